import random

from dora.dialogue.schema import DOMAINS
from dora.dialogue.state import State, clip


def test_a_state_full_of_noise_stays_under_a_kilobyte_and_keeps_the_domain_in_hand():
    rng = random.Random(0)

    def noise():
        return clip(
            "".join(chr(rng.choice((97, 1072, 20000)) + rng.randrange(26)) for _ in range(40))
        )

    belief = {name: {slot: noise() for slot in d.slots} for name, d in DOMAINS.items() if d.slots}
    state = State(
        domains=("hotel",),
        belief=belief,
        excluded=tuple(("hotel", "area", noise()) for _ in range(4)),
        proposal={f"food#{at}": noise() for at in range(4)},
    )
    assert len(state.encode()) > 1024 > len(state.bounded().encode())
    assert state.bounded().belief["hotel"] == belief["hotel"]
