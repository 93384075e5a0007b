"""Latency and state size against the turn number, as an SVG. It stands for DORA's Figure 7."""

import math
from collections.abc import Mapping, Sequence

from dora.evaluation.bench.figures import Point

_WIDTH, _HEIGHT = 380, 290  # of one panel
_LEFT, _RIGHT, _TOP, _BOTTOM = 62, 360, 60, 245  # its frame
_COLOURS = ("#0072b2", "#d55e00")

Series = Mapping[str, Sequence[tuple[int, float]]]


def plot(points: Sequence[Point]) -> str:
    latency = {
        "DORA": [(p.turn, p.ms) for p in points],
        "t5-small": [(p.turn, p.t5_ms) for p in points if p.t5_ms],
    }
    size = {
        "DORA's state": [(p.turn, p.state_bytes) for p in points],
        "The history": [(p.turn, p.history_bytes) for p in points],
    }
    return "\n".join(
        [
            f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {2 * _WIDTH} {_HEIGHT}" '
            'role="img" font-family="sans-serif" font-size="12" fill="#222">',
            "<title>Latency and state size against turn number</title>",
            '<rect width="100%" height="100%" fill="#fff"/>',
            *("<g>", *_panel("Milliseconds a turn (log scale)", latency, log=True), "</g>"),
            f'<g transform="translate({_WIDTH})">',
            *_panel("Bytes that a conversation keeps", size, log=False),
            "</g>",
            "</svg>\n",
        ]
    )


def _panel(title: str, series: Series, *, log: bool) -> list[str]:
    turns, values = zip(*(point for points in series.values() for point in points), strict=True)
    ticks = _decades(min(values), max(values)) if log else _even_steps(max(values))
    scale = math.log10 if log else float
    low, high = scale(ticks[0]), scale(ticks[-1])

    def x(turn: int) -> float:
        return round(_LEFT + (_RIGHT - _LEFT) * (turn - 1) / max(1, max(turns) - 1), 1)

    def y(value: float) -> float:
        return round(_BOTTOM - (_BOTTOM - _TOP) * (scale(value) - low) / (high - low), 1)

    parts = [f'<text x="{_LEFT}" y="22" font-weight="bold" font-size="14">{title}</text>']
    for tick in ticks:
        parts.append(f'<path d="M{_LEFT} {y(tick)}H{_RIGHT}" stroke="#ddd"/>')
        parts.append(_label(_LEFT - 8, y(tick) + 4, f"{tick:,g}", anchor="end"))
    parts += [_label(x(turn), _BOTTOM + 17, str(turn)) for turn in range(1, max(turns) + 1, 5)]
    parts.append(_label((_LEFT + _RIGHT) / 2, _BOTTOM + 36, "Turn number"))
    for at, ((name, points), colour) in enumerate(zip(series.items(), _COLOURS, strict=True)):
        if points:
            line = " ".join(f"{x(turn)},{y(value)}" for turn, value in points)
            stroke = f'fill="none" stroke="{colour}" stroke-width="2"'
            key = _LEFT + 130 * at
            parts.append(f'<polyline points="{line}" {stroke}/>')
            parts.append(f'<path d="M{key} 40h20" {stroke}/>')
            parts.append(_label(key + 26, 44, name, anchor="start"))
    return parts


def _label(x: float, y: float, text: str, *, anchor: str = "middle") -> str:
    return f'<text x="{x:g}" y="{y:g}" text-anchor="{anchor}">{text}</text>'


def _decades(low: float, high: float) -> list[float]:
    first, last = math.floor(math.log10(low)), math.floor(math.log10(high)) + 1
    return [10.0**power for power in range(first, last + 1)]


def _even_steps(high: float) -> list[float]:
    unit = 10.0 ** math.floor(math.log10(high / 5))
    step = next(factor * unit for factor in (1, 2, 5, 10) if 5 * factor * unit >= high)
    return [step * count for count in range(math.ceil(high / step) + 1)]
