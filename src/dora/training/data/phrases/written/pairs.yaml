# Two services ordered or checked in one turn, beside one service with "and" in its name, swaps and somebody joining; model-written and model-labelled.
# 1. Two services ordered, both in the catalogue.
- scenes: site site site site told
  domains: business
  turns: |
    [wanted:[term:haircut]] and [wanted:[term:shave]] on {day:tuesday}{+book}{+also}
    [wanted:[term:manicure]] and [wanted:[term:pedicure]] {day}{+book}{+also}
    [wanted:[term:mot]] and [wanted:[term:service]] on {day} please{+book}{+also}
    [wanted:[term:check-up]] and [wanted:[term:x-ray]] on {day} at {time}{+book}{+also}
    [wanted:[term:lashes]] and [wanted:[term:brows]]{*book}{+also}
    [wanted:[term:massage]] and [wanted:[term:facial]] please{+book}{+also}
    book [wanted:[term:sauna]] and [wanted:[term:swim]] for {day}{+book}{+also}
    book a [wanted:[term:vaccination]] and a [wanted:[term:dental check]] on {day}{+book}{+also}
    I'd like a [wanted:[term:blow dry]] and a [wanted:[term:manicure]] on {day}{+book}{+also}
    I want a [wanted:[term:tune-up]] and a [wanted:[term:wheel true]] {day} at {time}{+book}{+also}
    I need an [wanted:[term:oil change]] and a [wanted:[term:brake inspection]]{+book}{+also}
    Can I book a [wanted:[term:leg wax]] and a [wanted:[term:spray tan]] for {day}?{+book}{+also}
    can i get a [wanted:[term:fade]] and a [wanted:[term:line up]] {day} at {time}{+book}{*availability}{+also}
    Could I have the [wanted:[term:body scrub]] and the [wanted:[term:mud wrap]] on {day}, please?{+book}{*availability}{+also}
    {day} at {time}, [wanted:[term:highlights]] and [wanted:[term:trim]]{+book}{+also}
    {day} [wanted:[term:eye test]] and [wanted:[term:hearing test]]{+book}{+also}
    On {day} I'd like [wanted:[term:reiki]] and [wanted:[term:reflexology]].{+book}{+also}
    for {day:friday} a [wanted:[term:full groom]] and a [wanted:[term:flea treatment]]{+book}{+also}
    Hi, [wanted:[term:boiler service]] and [wanted:[term:gas safety check]] on {day} please{+book}{*greet}{+also}
    hello id like to book [wanted:[term:acupuncture]] and [wanted:[term:cupping]]{+book}{*greet}{+also}
    [wanted:[term:gel polish]] & [wanted:[term:brow tint]] {day} {time}{+book}{+also}
    [wanted:[term:wash]]+[wanted:[term:tyre change]] {day}{+book}{+also}
    [wanted:[term:piano lesson]], [wanted:[term:theory class]], {day}{+book}{+also}
    [wanted:[term:cleaning]] n [wanted:[term:whitening]] {day} pls{+book}{+also}
    [wanted:[term:physio]] adn [wanted:[term:sports massage]] on {day}{+book}{+also}
    [wanted:[term:root tint]] an a [wanted:[term:fringe trim]] {day:thurs}{+book}{+also}
    [wanted:[term:diagnostic]] nd [wanted:[term:aircon regas]] {day:2moro}{+book}{+also}
    one [wanted:[term:wet shave]] and one [wanted:[term:buzz cut]], {day}{+book}{+also}
    Put me down for [wanted:[term:yoga]] and [wanted:[term:pilates]] on {day}.{+book}{+also}
    Sign me up for [wanted:[term:spin]] and [wanted:[term:boxfit]] {day}{+book}{+also}
    I'd like to make an appointment for a [wanted:[term:consultation]] and a [wanted:[term:patch test]].{+book}{+also}
    Appointment for [wanted:[term:blood test]] and [wanted:[term:travel vaccine]], {day} [time:morning]{+book}{+also}
    Need to schedule a [wanted:[term:smog check]] and a [wanted:[term:tire rotation]] for {day}{+book}{+also}
    Lemme get a [wanted:[term:taper]] and a [wanted:[term:hot towel]] {day} at {time}{+book}{+also}
    Please reserve [wanted:[term:kayak hire]] and [wanted:[term:guided tour]] for {people} on {day}{+book}{+also}
    [wanted:[term:karting]] and [wanted:[term:laser tag]] for {people}, {day}{+book}{+also}
    We'd like [wanted:[term:bowling]] and [wanted:[term:mini golf]] on {day} at {time}{+book}{+also}
    I am wanting [wanted:[term:threading]] and [wanted:[term:henna]] on {day}, kindly confirm{+book}{+also}
    I would like reserve [wanted:[term:ski lesson]] and [wanted:[term:boot fitting]] for the {day:Monday}{+book}{+also}
    Is for [wanted:[term:visa photo]] and [wanted:[term:document translation]], I come {day}{+book}{+also}
    Good afternoon. I require a [wanted:[term:chiropody appointment]] and an [wanted:[term:insole fitting]], on {day} for preference.{+book}{*greet}{+also}
    after a [wanted:[term:regrip]] and a [wanted:[term:swing analysis]] {day} mate{+book}{+also}
    Looking to book [wanted:[term:lawn mowing]] and [wanted:[term:hedge trimming]] for {day}{+book}{+also}
    [wanted:[term:carpet clean]] and [wanted:[term:upholstery clean]] {day}, name's [person:<surname>]{+book}{+also}
    This is [person:<first-name> <surname>], [phone:07700 900631]. [wanted:[term:Balayage]] and [wanted:[term:toner]] on {day} at {time}.{+book}{+also}
    [wanted:[term:colour]] and [wanted:[term:blow dry]] with [wanted:[term:Nadia]] on {day}{+book}{+also}
    I'd like [wanted:[term:Tom]] for a [wanted:[term:clipper cut]] and a [wanted:[term:beard shape]], {day} at {time}{+book}{+also}
    My dog needs a [wanted:[term:bath]] and a [wanted:[term:nail trim]] on {day}{+book}{+also}
    the van's due its [wanted:[term:service]] and its [wanted:[term:MOT]], can I bring it {day}{+book}{*availability}{+also}
    My daughter would like [wanted:[term:ballet]] and [wanted:[term:tap]] on {day}. She's [age:7].{+book}{+also}
    both a [wanted:[term:facial]] and a [wanted:[term:back massage]] on {day}{+book}{+also}
    [wanted:[term:deep tissue]] and also [wanted:[term:dry needling]], {day}{+book}{+also}
    a [wanted:[term:pedicure]] plus a [wanted:[term:shin wax]] for {day}{+book}{+also}
    [wanted:[term:restring]] and [wanted:[term:setup]] too, {day} if you can{+book}{*availability}{+also}
    I'll have a [wanted:[term:sweep]] and a [wanted:[term:smoke test]] as well, {day}{+book}{+also}
    A [wanted:[term:mini valet]] with a [wanted:[term:headlight polish]] thrown in, {day}{+book}{+also}
    2 things {day}: [wanted:[term:ear piercing]], [wanted:[term:jewellery change]]{+book}{+also}
    [wanted:[term:wax]], [wanted:[term:tint]] and [wanted:[term:facial]] on {day}{+book}{+also}
    [wanted:[term:swim]], [wanted:[term:sauna]], [wanted:[term:massage]]. {day}. thanks{+book}{+also}{*thanks}
    a [wanted:[term:hygienist visit]] on {day} and a [wanted:[term:filling]]{+book}{+also}
    [wanted:[term:bike fit]] {day} at {time} and a [wanted:[term:gear service]]{+book}{+also}
    [wanted:[term:haircut]] for me and [wanted:[term:kids cut]] for my son on {day}{+book}{+also}
    Sorry for the late message, we've only just got back from my mother's and the diary is a mess, but I need a [wanted:[term:wheel alignment]] and a [wanted:[term:battery check]] on {day} if you'd be so good{+book}{*availability}{+also}
    I've got a do at the weekend and I look like I've been dragged through a hedge so [wanted:[term:restyle]] and [wanted:[term:brow shape]] {day} please, save me{+book}{+also}
    We're selling the house and the agent says we must have an [wanted:[term:energy survey]] and an [wanted:[term:electrical inspection]], so could you send somebody {day}?{+book}{*availability}{+also}
    Got a voucher off the kids and fancy spending it on the [wanted:[term:float]] and the [wanted:[term:head massage]], {day} ideally{+book}{+also}
    [wanted:[term:shellac]] and [wanted:[term:lash lift]] asap{+book}{+also}{+soonest}{*availability}
    [wanted:[term:puncture repair]] and [wanted:[term:brake bleed]], first slot you've got{+book}{+also}{+soonest}{*availability}
    [wanted:[term:skin fade]] and [wanted:[term:beard trim]] {day}, last appointment of the day{+book}{+also}{+last}{*availability}
    [wanted:[term:microchip]] and [wanted:[term:booster]] on {day:Monday}, or failing that [fallback:[day:Wednesday]]{+book}{+also}
    [wanted:[term:tasting]] and [wanted:[term:distillery tour]] on {day} for {people}, and is there [asked:parking]?{+book}{+also}{?parking}
    [wanted:[term:scale and polish]] and [wanted:[term:check-up]] on {day}{+book}{+also}
    [wanted:[term:cut and blow dry]] and [wanted:[term:eyebrow wax]] {day} at {time}{+book}{+also}
    a [wanted:[term:manicure]] and a [wanted:[term:wash and set]] on {day} please{+book}{+also}
    [wanted:[term:wash and vac]] and [wanted:[term:clay and seal]], {day}{+book}{+also}
    pencil me in for [wanted:[term:squash]] and [wanted:[term:steam room]] {day}{+book}{+also}
    Kill two birds: [wanted:[term:tax return]] and [wanted:[term:payroll review]], {day} at {time}{+book}{+also}
    [wanted:[term:drum lesson]] as well as [wanted:[term:studio hire]] on {day}{+book}{+also}
# 2. Two services ordered, one in the catalogue.
- scenes: site site site site told
  domains: business
  turns: |
    [wanted:[term:haircut]] and [wanted:beard] on {day:tuesday}{+book}{+also}
    [wanted:nails] and [wanted:[term:lash tint]] on {day}{+book}{+also}
    [wanted:[term:mot]] and [wanted:tyres] {day}{+book}{+also}
    [wanted:brakes] and [wanted:[term:oil change]] on {day} at {time}{+book}{+also}
    [wanted:[term:facial]] and [wanted:eyebrows] please{+book}{+also}
    [wanted:jabs] and [wanted:[term:nail clip]] {day} pls{+book}{+also}
    book [wanted:[term:massage]] and [wanted:steam] for {day}{+book}{+also}
    book me a [wanted:clean] and a [wanted:[term:check-up]] on {day}{+book}{+also}
    I'd like a [wanted:[term:pedicure]] and a [wanted:leg wax] on {day}{+book}{+also}
    I'd like [wanted:highlights] and a [wanted:[term:blow dry]] on {day} at {time}{+book}{+also}
    I need a [wanted:[term:full service]] and [wanted:new wipers]{+book}{+also}
    i need [wanted:a new chain] and a [wanted:[term:safety check]] {day}{+book}{+also}
    Can I book an [wanted:[term:eye test]] and [wanted:a glasses repair] for {day}?{+book}{+also}
    Can I get [wanted:my roots done] and a [wanted:[term:trim]] {day}?{+book}{*availability}{+also}
    could i have a [wanted:[term:spray tan]] and [wanted:my toes painted] on {day}{+book}{*availability}{+also}
    {day}, [wanted:[term:window cleaning]] and [wanted:gutters]{+book}{+also}
    {day} at {time} for [wanted:a shave] and a [wanted:[term:head massage]]{+book}{+also}
    [wanted:[term:tennis lesson]] and [wanted:ball machine] {day}{+book}{+also}
    [wanted:mani] and [wanted:[term:pedicure]] {day} {time}{+book}{+also}
    [wanted:[term:manicure]] and [wanted:pedi] on {day}{+book}{+also}
    [wanted:masage] and [wanted:[term:reflexology]] on {day}{+book}{+also}
    [wanted:[term:colour]] and [wanted:blowdry] {day:sat}{+book}{+also}
    [wanted:[term:boiler service]] & [wanted:radiator flush] {day}{+book}{+also}
    [wanted:tracking] + [wanted:[term:tyre fitting]] {day}{+book}{+also}
    Hiya, [wanted:[term:gel nails]] and [wanted:a lip wax] {day} if poss x{+book}{*availability}{*greet}{+also}
    Hey there, I need a [wanted:detail] and a [wanted:[term:state inspection]] on {day}.{+book}{*greet}{+also}
    Please I need [wanted:[term:screen repair]] and [wanted:change the battery], {day}{+book}{+also}
    I want [wanted:paint the hair] and [wanted:[term:keratin]] for {day}{+book}{+also}
    I should like a [wanted:[term:hearing test]] and [wanted:my ears cleaned out], please, on {day}.{+book}{+also}
    The cat wants [wanted:worming] and her [wanted:[term:annual booster]]. {day}?{+book}{*availability}{+also}
    [wanted:[term:puppy groom]] and [wanted:teeth] for Biscuit on {day}{+book}{+also}
    [wanted:[term:surf lesson]] and [wanted:wetsuit hire] for {people} on {day}{+book}{+also}
    [wanted:paddleboarding] and [wanted:[term:coasteering]] {day}, {people} of us{+book}{+also}
    schedule [wanted:[term:gutter cleaning]] and [wanted:power washing] for {day}{+book}{+also}
    One [wanted:[term:dress fitting]] and one [wanted:veil alteration], {day} at {time}{+book}{+also}
    [wanted:lowlights] and [wanted:[term:cut and finish]] on {day}{+book}{+also}
    [wanted:[term:shampoo and set]] and [wanted:a manicure], {day}, thank you dear{+book}{+also}{*thanks}
    [wanted:[term:osteopathy]] plus [wanted:some taping] {day}{+book}{+also}
    [wanted:hot stones] and the [wanted:[term:express facial]] too, on {day}{+book}{+also}
    [wanted:[term:skate hire]] and [wanted:a lesson] on {day} at {time}{+book}{+also}
    Get me in for [wanted:an adjustment] and a [wanted:[term:posture scan]] {day}{+book}{+also}
    [wanted:[term:piano tuning]] on {day} and [wanted:a sticky key fixed]{+book}{+also}
    [wanted:ears] and [wanted:[term:nose piercing]] with [wanted:[term:Jade]], {day}{+book}{+also}
    [wanted:[term:wax]], [wanted:tint] and [wanted:thread] {day}{+book}{+also}
    It's been making a horrible noise since the pothole and the light's come on, so I think [wanted:suspension looked at] and a [wanted:[term:diagnostic]] on {day}{+book}{+also}
    We've the in-laws descending and I can't face it, so an [wanted:[term:oven clean]] and [wanted:the fridge done], {day} please{+book}{+also}
    [wanted:[term:ski wax]] and [wanted:edges], dropping off {day}{+book}{+also}
    [wanted:photos] and [wanted:[term:fingerprinting]] on {day} under [person:<first-name> <surname>]{+book}{+also}
# 3. Two services ordered, neither in the catalogue.
- scenes: site site site site told
  domains: business
  turns: |
    [wanted:haircut] and [wanted:shave] on {day}{+book}{+also}
    [wanted:massage] and [wanted:facial] on {day:tuesday}{+book}{+also}
    [wanted:nails] and [wanted:brows] {day}{+book}{+also}
    [wanted:service] and [wanted:mot] {day} at {time}{+book}{+also}
    [wanted:tyres] and [wanted:exhaust] on {day} please{+book}{+also}
    [wanted:hair] and [wanted:nails] pls{*book}{+also}
    [wanted:checkup] and [wanted:cleaning] {day}{+book}{+also}
    book [wanted:tennis] and [wanted:sauna] on {day}{+book}{+also}
    book a [wanted:wax] and a [wanted:tan] for {day} at {time}{+book}{+also}
    I'd like a [wanted:perm] and a [wanted:manicure] on {day}{+book}{+also}
    I need [wanted:a filling] and [wanted:a polish]{+book}{+also}
    I want [wanted:my lashes done] and [wanted:my legs waxed] on {day}{+book}{+also}
    Can I book [wanted:a groom] and [wanted:a worming] for {day}?{+book}{+also}
    can i get [wanted:an oil change] and [wanted:my tires rotated] {day}{+book}{*availability}{+also}
    {day} for [wanted:gears] and [wanted:brakes]{+book}{+also}
    {day} {time} [wanted:physio] and [wanted:ultrasound]{+book}{+also}
    [wanted:windows] and [wanted:gutters] on {day}{+book}{+also}
    [wanted:lawn] & [wanted:hedges] {day} thanks{+book}{+also}{*thanks}
    [wanted:eyes] and [wanted:ears] tested on {day} please{+book}{+also}
    [wanted:pedicur] and [wanted:manicur] {day:wensday}{+book}{+also}
    [wanted:swim] + [wanted:gym] {day}{+book}{+also}
    [wanted:archery] and [wanted:climbing] for {people} on {day}{+book}{+also}
    Morning! [wanted:Vaccinations] and [wanted:a microchip] for the kitten, {day}.{+book}{*greet}{+also}
    Could someone [wanted:fix the tap] and [wanted:unblock the shower] on {day}?{+book}{*availability}{+also}
    Come {day} to [wanted:sweep the flue] and [wanted:fit a cowl] please{+book}{+also}
    Need my [wanted:boots resoled] and [wanted:a key cut], {day}{+book}{+also}
    I need make [wanted:depilation] and [wanted:massage of back], {day}{+book}{+also}
    Kindly arrange [wanted:AC servicing] and [wanted:geyser repair] on {day}.{+book}{+also}
    I'd be obliged if you would [wanted:see to my corns] and [wanted:cut my toenails] on {day}.{+book}{+also}
    wanna get [wanted:a tattoo touched up] n [wanted:my septum pierced] {day}{+book}{+also}
    a [wanted:maths lesson] and a [wanted:physics lesson] on {day} for my [age:15 year old]{+book}{+also}
    [wanted:guitar] and [wanted:singing] {day} [time:after 4]{+book}{+also}
    [wanted:dents] and [wanted:a respray], {day}{+book}{+also}
    Put us in for [wanted:pottery] and [wanted:glass painting] on {day} at {time}{+book}{+also}
    [wanted:braids] plus [wanted:a scalp treatment] {day}{+book}{+also}
    [wanted:a will] and [wanted:a power of attorney], could we come in {day}{+book}{*availability}{+also}
    [wanted:botox], [wanted:filler], {day}{+book}{+also}
    The pony needs [wanted:shoeing] and [wanted:clipping] on {day}{+book}{+also}
    Right, so the laptop died in the middle of my essay and my phone's been cracked since June, I'd like [wanted:the data recovered] and [wanted:a new screen], {day} if that works{+book}{*availability}{+also}
    my moms flying in and i want to look human so [wanted:a blowout] and [wanted:a fill] {day} at {time}{+book}{+also}
    [wanted:headshots] and [wanted:a family portrait] on {day}{+book}{+also}
    [wanted:cupping] and [wanted:stretch] with [wanted:[term:Leo]] {day}{+book}{+also}
# 4. Two services checked.
- scenes: site site site told answered
  domains: business
  turns: |
    any space for [wanted:[term:haircut]] and [wanted:[term:beard trim]] on {day}?{+availability}{+also}
    Is there a slot for a [wanted:[term:massage]] and a [wanted:[term:pedicure]] on {day}?{+availability}{+also}
    Do you have anything {day} for an [wanted:[term:MOT]] and an [wanted:[term:interim service]]?{+availability}{+also}
    are [wanted:[term:sauna]] and [wanted:[term:hot tub]] free {day}{+availability}{+also}
    Are the [wanted:[term:studio]] and the [wanted:[term:editing suite]] available on {day} at {time}?{+availability}{+also}
    is [wanted:[term:padel]] and [wanted:[term:squash]] available {day}{+availability}{+also}
    availability for [wanted:[term:lash lift]] and [wanted:[term:brow lamination]] {day}{+availability}{+also}
    When could you do a [wanted:[term:check-up]] and a [wanted:[term:scale and polish]]?{+availability}{+also}
    What times have you got on {day} for [wanted:[term:colour]] and [wanted:[term:cut]]?{+availability}{+also}
    Any openings {day} for a [wanted:[term:cleaning]] and [wanted:[term:x-rays]]?{+availability}{+also}
    [wanted:[term:facial]] and [wanted:[term:manicure]] {day}, anything free?{+availability}{+also}
    [wanted:[term:tyre change]] and [wanted:[term:alignment]] on {day} possible?{+availability}{*book}{+also}
    Could you fit in a [wanted:[term:bath]] and a [wanted:[term:de-shed]] on {day}?{+availability}{*book}{+also}
    check [wanted:[term:yoga]] and [wanted:[term:meditation]] for {day}{+availability}{+also}
    Have you place for [wanted:[term:hammam]] and [wanted:[term:peeling]] on {day}?{+availability}{+also}
    Not booking yet, but is there room for [wanted:[term:abseiling]] and [wanted:[term:caving]] on {day}?{+availability}{+hold}{+also}
    whens the soonest for [wanted:[term:eye test]] and [wanted:[term:retinal scan]]{+availability}{+soonest}{+also}
    How's {day} looking for a [wanted:[term:tune-up]] and a [wanted:[term:tubeless setup]]?{+availability}{+also}
    Does [wanted:[term:Priya]] have time for a [wanted:[term:wax]] and a [wanted:[term:tint]] on {day}?{+availability}{+also}
    Would {time} on {day} be free for a [wanted:[term:wash and cut]] and a [wanted:[term:shave]]?{+availability}{+also}
    any slots {day} for [wanted:[term:gel nails]] and [wanted:toes]{+availability}{+also}
    Have you got room for [wanted:a trim] and a [wanted:[term:root tint]] on {day}?{+availability}{+also}
    is there time for a [wanted:[term:service]] and [wanted:front pads] {day}{+availability}{+also}
    u free {day} for [wanted:beard] and [wanted:[term:skin fade]]?{+availability}{*book}{+also}
    Anything available for [wanted:[term:physiotherapy]] and [wanted:a scan] on {day}?{+availability}{+also}
    What's open {day} for [wanted:a bath] and a [wanted:[term:nail grind]]?{+availability}{+also}
    when can i come for [wanted:bloods] and a [wanted:[term:flu jab]]{+availability}{*book}{+also}
    I was wondering whether you might have a vacancy on {day} for a [wanted:[term:perm]] and [wanted:my eyebrows].{+availability}{+also}
    Just checking if {day} works for [wanted:carpets] and an [wanted:[term:oven clean]]{+availability}{*hold}{+also}
    [wanted:canoes] and [wanted:[term:zip wire]] for {people}, any spaces {day}?{+availability}{+also}
    got any gaps {day} for [wanted:[term:massage]] & [wanted:cupping]{+availability}{+also}
    any availabilty for [wanted:highlites] and [wanted:[term:blow dry]] {day}{+availability}{+also}
    anything on {day} for [wanted:hair] and [wanted:lashes]?{+availability}{+also}
    Do you have time for [wanted:brakes] and [wanted:an alignment] on {day}?{+availability}{+also}
    Is {day} free for [wanted:a massage] and [wanted:a body wrap]?{+availability}{+also}
    space for [wanted:badminton] and [wanted:table tennis] {day} at {time}?{+availability}{+also}
    When are you next free to [wanted:prune the apple tree] and [wanted:lay some turf]?{+availability}{+soonest}{*book}{+also}
    Is possible [wanted:dentist] and [wanted:hygienist] on {day}?{+availability}{*book}{+also}
    what have u got {day} for [wanted:wax] n [wanted:nails]{+availability}{+also}
    My shifts only came out this morning so I know it's a long shot, but is there anything left {day} for [wanted:a colour] and [wanted:a pedicure]?{+availability}{+also}
- scenes: site site told
  domains: hotel
  turns: |
    [wanted:[term:double]] and [wanted:[term:twin]] on {day} for {stay} nights{+book}{+also}
    the [wanted:[term:Garden Room]] and the [wanted:[term:Attic]] from {day} please{+book}{+also}
    [wanted:[term:family room]] and [wanted:a single] {day}, {stay} nights{+book}{+also}
    [wanted:a cabin] and [wanted:a tent pitch] from {day}{+book}{+also}
    are [wanted:[term:Heron]] and [wanted:[term:Kestrel]] free on {day}{+availability}{+also}
    Any availability for [wanted:a dorm bed] and a [wanted:[term:private room]] on {day}?{+availability}{+also}
- scenes: site site told
  domains: restaurant
  turns: |
    [wanted:[term:afternoon tea]] and [wanted:[term:gin tasting]] on {day} for {people}{+book}{+also}
    [wanted:[term:cookery class]] and [wanted:a table] {day}, {people} of us{+book}{+also}
    Are the [wanted:[term:terrace]] and the [wanted:[term:private room]] free on {day}? We need the two.{+availability}{+also}
# 5. A further service later in the talk, with no word on its order.
- scenes: listed asking offered answered
  domains: business
  turns: |
    [wanted:[term:trim]] and [wanted:[term:toner]]{*book}{*affirm}{+also}
    [wanted:[term:small service]] and [wanted:[term:MOT]] on {day}{*book}{*affirm}{+also}
    the [wanted:[term:peel]] and the [wanted:[term:LED mask]] please{*book}{*affirm}{+also}
    [wanted:[term:swim]] and [wanted:sauna], {day} at {time}{*book}{*affirm}{+also}
    [wanted:feet] and [wanted:hands]{*book}{*affirm}{+also}
    ok [wanted:[term:consultation]] and [wanted:[term:x-ray]] then{*book}{*affirm}{+also}
    that one and a [wanted:[term:neck shave]]{*book}{*affirm}{+also}
    this plus [wanted:wipers]{*book}{*affirm}{+also}
    I'll go with the [wanted:[term:taster]] and the [wanted:[term:gear hire]]{+book}{*affirm}{+also}
    gimme the [wanted:[term:inspection]] and [wanted:a flush]{+book}{*affirm}{+also}
- scenes: confirming checked
  domains: business
  turns: |
    yes and a [wanted:[term:shave]]{+affirm}{+book}{+also}
    yes and [wanted:brows]{+affirm}{+book}{+also}
    ok add [wanted:[term:fluoride]]{+affirm}{+book}{*change}{+also}
    Yeah, [wanted:[term:tyre check]] too{+affirm}{+book}{+also}
    Fine. Chuck in [wanted:a chain clean].{+affirm}{+book}{*change}{+also}
    no, [wanted:[term:cut]] and [wanted:[term:colour]], two things{+decline}{*book}{*change}{+also}
    I said [wanted:[term:massage]] AND [wanted:[term:facial]]{*decline}{*book}{*change}{+also}
    Where's the [wanted:[term:nail trim]]? I want that with it.{*decline}{*book}{*change}{+also}
    yes, my brother wants his own [wanted:[term:haircut]] that day{+affirm}{+book}{*another}{+also}
    Sounds good, and my wife needs a separate appointment{+affirm}{+book}{*another}{+also}
    is a [wanted:[term:pedicure]] free that day as well{+availability}{*book}{+also}
- scenes: made made booked changed
  domains: business
  turns: |
    and a [wanted:[term:facial]]{+book}{*another}{+also}
    [wanted:[term:beard trim]] too{+book}{*another}{+also}
    also [wanted:an oil change]{+book}{*another}{+also}
    add a [wanted:[term:lash tint]]{*book}{*change}{+also}
    plus [wanted:[term:aqua fit]] on {day}{+book}{*another}{+also}
    Can I get a [wanted:[term:wormer]] as well?{+book}{*another}{*availability}{+also}
    I also need [wanted:the tracking done]{+book}{*another}{+also}
    Now [wanted:[term:zumba]] and [wanted:[term:barre]] on {day}{+book}{*another}{+also}
    my sister wants a [wanted:[term:manicure]] too{+book}{*another}{+also}
    My friend is coming in as well and needs a slot of her own{+book}{*another}{+also}
    Leave the [wanted:[term:massage]] in and book a [wanted:[term:body scrub]] to go with it{+book}{*change}{+also}
    Cheers. While it's on the ramp, [wanted:do the rear shocks].{+book}{*change}{*thanks}{+also}
    Almost forgot the [wanted:[term:patch test]], need that and all{+book}{*another}{+also}
# The same pairs, where it is said that one follows the other.
- scenes: site site told
  domains: business
  turns: |
    [wanted:[term:haircut]] and straight after a [wanted:[term:shave]], {day}{+book}{+also}{+straight_after}
    [wanted:[term:manicure]] and [wanted:[term:pedicure]] back to back on {day}{+book}{+also}{+straight_after}
    [wanted:[term:sauna]] on {day} at {time} and [wanted:a massage] right after it{+book}{+also}{+straight_after}
    [wanted:physio] followed by [wanted:pilates] on {day}{+book}{+also}{+straight_after}
    any space {day} for [wanted:[term:check-up]] and [wanted:[term:hygienist]] one after the other?{+availability}{+also}{+straight_after}
    [wanted:wax] and [wanted:[term:spray tan]] {day}, the second as soon as the first is done{+book}{+also}{+straight_after}
    [wanted:[term:swim lesson]] and [wanted:[term:diving class]] in consecutive slots, {day}{+book}{+also}{+straight_after}
# 6. One service with "and" in its name.
- scenes: site site site site told
  domains: business
  turns: |
    [wanted:[term:cut and blow dry]] on {day:tuesday}{+book}
    [wanted:[term:wash and go]] {day}{+book}
    [wanted:[term:shape and polish]] on {day} please{+book}
    [wanted:[term:health and safety course]] on {day} at {time}{+book}
    [wanted:[term:nail and paw care]]{*book}
    [wanted:[term:neck and shoulder massage]] please{+book}
    book [wanted:[term:stretch and tone]] for {day}{+book}
    book a [wanted:[term:drain and refill]] on {day}{+book}
    I'd like a [wanted:[term:file and paint]] on {day}{+book}
    I want a [wanted:[term:strip and rebuild]] {day} at {time}{+book}
    I need a [wanted:[term:test and tag]]{+book}
    Can I book a [wanted:[term:soak off and reapply]] for {day}?{+book}
    can i get a [wanted:[term:cut and style]] {day} at {time}{+book}{*availability}
    Could I have the [wanted:[term:Rest and Restore]] on {day}, please?{+book}{*availability}
    {day} at {time}, [wanted:[term:mother and baby yoga]]{+book}
    {day} [wanted:[term:pitch and putt]]{+book}
    On {day} I'd like [wanted:[term:bumps and babies]].{+book}
    Hi, [wanted:[term:supply and fit]] on {day} please{+book}{*greet}
    hello id like to book [wanted:[term:stay and play]]{+book}{*greet}
    [wanted:[term:wash & wax]] {day} {time}{+book}
    [wanted:[term:lift + tint]] {day}{+book}
    [wanted:[term:rock n roll dance class]] {day} pls{+book}
    one [wanted:[term:meet and greet]], {day}{+book}
    Put me down for [wanted:[term:bars and beams]] on {day}.{+book}
    Need to schedule a [wanted:[term:lube, oil and filter]] for {day}{+book}
    [wanted:[term:track and field camp]] for {people}, {day}{+book}
    I would like reserve [wanted:[term:wine and tapas tour]] for the {day:Monday}{+book}
    [wanted:[term:cut and colour]] with [wanted:[term:Nadia]] on {day}{+book}
    My dog needs a [wanted:[term:bath and blow out]] on {day}{+book}
    My daughter would like [wanted:[term:arts and crafts]] on {day}. She's [age:7].{+book}
    [wanted:[term:man and van]] asap{+book}{+soonest}{*availability}
    I've been putting it off since Easter and my knees are telling me about it, so the [wanted:[term:hip and knee assessment]] on {day} please{+book}
    [wanted:[term:Bride and Groom First Dance]] for {people:the two of us}, {day}{+book}
    [wanted:[term:wash, dry and iron]] {day}{+book}
    just the [wanted:[term:brow wax and tint]], {day}{+book}
    [wanted:[term:Hot Towel And Razor Shave]] {day} at {time}, name's [person:<surname>]{+book}
    [wanted:short back and sides] on {day}{+book}
    a [wanted:wash and set] {day} please{+book}
    [wanted:pick up and drop off service] {day}{+book}
    I need a [wanted:hit and run damage estimate] on {day}{+book}
    book [wanted:mum and baby swimming] for {day}{+book}
    [wanted:black and white portrait] {day} at {time}{+book}
    [wanted:rhythm and blues guitar lesson] on {day}{+book}
    can i get a [wanted:black and grey tattoo] {day}{+book}{*availability}
    [wanted:pink and white acrylics] {day} pls{+book}
    an [wanted:ear nose and throat appointment] on {day}{+book}
    [wanted:[term:massage]] for my neck and shoulders on {day}{+book}
- scenes: site site site told answered
  domains: business
  turns: |
    any space for [wanted:[term:cut and finish]] on {day}?{+availability}
    Is there a slot for a [wanted:[term:scale and polish]] on {day}?{+availability}
    Do you have anything {day} for a [wanted:[term:mount and balance]]?{+availability}
    is [wanted:[term:splash and play]] available {day}{+availability}
    availability for [wanted:[term:cleanse and glow]] {day}{+availability}
    When could you do a [wanted:[term:clip and tidy]]?{+availability}
    What times have you got on {day} for [wanted:[term:abs and core]]?{+availability}
    [wanted:[term:mow and blow]] {day}, anything free?{+availability}
    check [wanted:[term:mind and body]] for {day}{+availability}
    Have you place for [wanted:[term:steam and scrub ritual]] on {day}?{+availability}
    u free {day} for [wanted:a quick wash and brush up]?{+availability}{*book}
    space in [wanted:song and rhyme time] {day}?{+availability}
- scenes: listed asking offered
  domains: business
  turns: |
    [wanted:[term:trim and tidy]]{*book}{*affirm}
    the [wanted:[term:inside and out]] please{*book}{*affirm}
    ok [wanted:[term:check and adjust]] then, on {day}{*book}{*affirm}
    I'll go with the [wanted:[term:hand and arm massage]]{+book}{*affirm}
- scenes: site site told
  domains: hotel
  turns: |
    [wanted:[term:room and breakfast]] on {day} for {stay} nights{+book}
    the [wanted:[term:Rose and Crown Room]] from {day} please{+book}
    is [wanted:[term:park and fly]] free on {day}{+availability}
- scenes: site site told
  domains: restaurant
  turns: |
    [wanted:[term:steak and wine night]] on {day} for {people}{+book}
    table for [wanted:fish and chips] {day}, {people} of us{+book}
# One service, and something that is no second one.
- scenes: site site site told
  domains: business
  turns: |
    [wanted:[term:haircut]] and thats it, {day}{+book}
    [wanted:[term:massage]] on {day} and at {time} please{+book}
    [wanted:[term:manicure]] with [wanted:[term:Linh]] on {day}{+book}
    [wanted:[term:physio]] {day} and I'd like [wanted:[term:Owen]] to do it{+book}
    [wanted:[term:mot]] on {day} and my name is [person:<first-name> <surname>]{+book}
    [wanted:[term:facial]] {day} and [asked:how much] is it{+book}{?price}{+price}
    [wanted:[term:eye test]] on {day} and [asked:where are you]{+book}{?address}
    [wanted:[term:full groom]] on {day} and [note:she hates the dryer]{+book}
    [wanted:[term:escape room]] for {people:me and my wife} on {day}{+book}
    {people:2 adults and 2 kids} for [wanted:[term:bowling]] {day}{+book}
    [wanted:[term:tyre fitting]] {day} [time:between 2 and 4]{+book}
    [wanted:[term:trim]] or [wanted:[term:restyle]] on {day}, not sure yet which{*book}{*compare}
    [wanted:[term:yoga]] or [wanted:[term:pilates]] {day}, either is fine{*book}{*availability}{+any}
    any space for [wanted:[term:squash]] or [wanted:badminton] on {day}?{+availability}{*any}
    [wanted:[term:cut]] and no [unwanted:[term:blow dry]], {day}{+book}
    [wanted:[term:service]] but not the [unwanted:[term:MOT]] on {day}{+book}
    [wanted:[term:pedicure]] without [unwanted:[term:polish]] {day}{+book}
    difference between [wanted:[term:gel]] and [wanted:[term:shellac]]?{+compare}
    [wanted:[term:swedish]] and [wanted:[term:deep tissue]], which is better for a bad back{+compare}
    do you do [wanted:perms] and [wanted:extensions]{*amenity}{+offers}{*also}
    cancel my [term:wax] and [term:tint] on [was:{~day}]{+cancel}{+has_booking}{*every}
    its cracked and wont charge, [wanted:phone repair] {day}{+book}
    I'll come and get a [wanted:[term:shave]] on {day}{+book}
    go ahead and book a [wanted:[term:tune-up]] for {day}{+book}
    nice and early {day} for a [wanted:[term:valet]] please{+book}{*availability}{*soonest}
# 7. One service in place of another.
- scenes: made made booked changed recalled
  domains: business
  turns: |
    a [wanted:[term:facial]] instead{+change}
    make it a [wanted:[term:beard trim]]{+change}
    change it to [wanted:[term:pedicure]] please{+change}
    swap [unwanted:[term:massage]] for [wanted:[term:reflexology]]{+change}
    [wanted:[term:full service]] not [unwanted:[term:interim]]{+change}
    not [unwanted:[term:yoga]], [wanted:[term:pilates]]{+change}
    Drop the [unwanted:[term:colour]] and do a [wanted:[term:cut]]{+change}{*cancel}
    scrap the [unwanted:[term:wax]] and give me [wanted:threading]{+change}{*cancel}
    Can I switch to the [wanted:[term:deluxe wash]]?{+change}
    Replace the [unwanted:[term:check-up]] with a [wanted:[term:filling]], it's started hurting{+change}
    oops wrong one, i meant [wanted:acrylics]{+change}
    Upgrade me to the [wanted:[term:ninety minute massage]]{+change}
    I've gone off the idea of [unwanted:highlights] and would like [wanted:a tint] in their place.{+change}
    Please change, I no want [unwanted:[term:sauna]], I want [wanted:[term:hammam]]{+change}
    Could we make that a [wanted:[term:cut and finish]] on {day}?{+change}
    [wanted:[term:kayak]] insted of [unwanted:[term:paddleboard]]{+change}
    My physio says I'm not to do the [unwanted:[term:circuits]] and that [wanted:[term:aqua fit]] would be kinder, so can you move me over{+change}
- scenes: confirming confirming checked changing
  domains: business
  turns: |
    no a [wanted:[term:shave]]{+decline}{*change}{*book}
    actually [wanted:brows]{*change}{*decline}{*book}
    [wanted:[term:tyre check]] rather than [unwanted:[term:alignment]]{*change}{*decline}{*book}
    Forget the [unwanted:[term:scrub]] and book the [wanted:[term:wrap]]{*change}{*decline}{+book}
    yes but make it the [wanted:[term:express groom]]{*affirm}{*change}{*book}{*hedge}
    no, [wanted:[term:wash and cut]], not [unwanted:[term:dry cut]]{+decline}{*change}{*book}
    On second thoughts I'll have the [wanted:[term:private lesson]].{*change}{*decline}{*book}
    sub the [unwanted:[term:rotation]] out for [wanted:an oil change]{*change}{*decline}{*book}
    is a [wanted:[term:pedicure]] free instead{+availability}{*change}{*decline}
    Take off the [unwanted:[term:polish]] and put [wanted:[term:gel]]{*change}{*decline}{*book}
    not [unwanted:[term:manicure]] and [unwanted:[term:pedicure]], only [wanted:[term:manicure]]{*change}{*decline}{*book}
- scenes: site site told
  domains: business
  turns: |
    change my [unwanted:[term:haircut]] to a [wanted:[term:shave]] on [was:tuesday]{+has_booking}{+change}
    I've a [unwanted:[term:massage]] on [was:{~day}] and want a [wanted:[term:facial]] instead{+has_booking}{+change}
    booked [unwanted:[term:mot]] and meant [wanted:[term:service]], ref [reference:<code>]{+has_booking}{+change}
    Can my [unwanted:nails] appointment become [wanted:lashes]?{+has_booking}{+change}
    I usually have a [unwanted:[term:trim]] and this time want a [wanted:[term:restyle]], {day}{+book}
    [wanted:[term:swim]] instead of my usual [unwanted:[term:gym session]] on {day}{*book}{*change}{*has_booking}
- scenes: refused retimed
  domains: business
  turns: |
    try [wanted:[term:reiki]] then{*book}{*availability}{*change}{*decline}
    ok skip the [unwanted:[term:colour]] and just do the [wanted:[term:blow dry]]{*book}{*change}{*decline}
    what about [wanted:a basic clean] in its place{*availability}{*book}{*change}{*decline}
- scenes: made confirming
  domains: hotel
  turns: |
    [wanted:[term:twin]] instead of [unwanted:[term:double]]{*change}{*decline}
    give up the [unwanted:[term:Attic]] and put us in the [wanted:[term:Garden Room]]{*change}{*decline}
# 8. Somebody joins the party.
- scenes: made made booked changed recalled
  domains: business
  turns: |
    and [shift:my sister's coming]{+change}{+join}
    [shift:my wife is coming too]{+change}{+join}
    [shift:add my son]{+change}{+join}
    [shift:plus one]{+change}{+join}
    [shift:one more person] please{+change}{+join}
    also [shift:my friend will join]{+change}{+join}
    Can [shift:my brother come as well]?{*change}{*amenity}{+join}
    [shift:Dev and Anna are joining us]{+change}{+join}
    [shift:my mum and dad want to come along]{+change}{+join}
    can u [shift:add another player]{+change}{+join}
    [shift:Count my niece in] for the [term:kayak tour]{+change}{+join}
    [shift:My husband will be joining me] on the [term:wine and cheese tasting].{+change}{+join}
    [shift:Comes also my cousin], same group{+change}{+join}
    we've roped in [shift:another two]{+change}{+join}
    [shift:my flatmates comin aswell]{+change}{+join}
    Bringing [shift:a buddy], put him on our lane{+change}{+join}
    I mentioned it at work and now [shift:Shona from accounts is dead set on coming with us], can you put her on ours{+change}{+join}
    [shift:My grandson is to be one of the party] after all. He is [age:12].{+change}{+join}
    [shift:extra person] for the [term:escape room]{+change}{+join}
    my sister's coming too so {people:three} of us{+change}{*join}
- scenes: confirming confirming checked
  domains: business
  turns: |
    yes and [shift:my partner's coming with me]{*affirm}{*change}{*book}{+join}
    ok [shift:add one person]{*affirm}{*change}{*book}{+join}
    Yeah, [shift:my daughter's joining in too]{*affirm}{*change}{*book}{+join}
    wait, [shift:Sam's in as well]{*change}{*decline}{+join}
    Fine. Chuck [shift:my brother] in the boat with us.{*affirm}{*change}{*book}{+join}
    is there room for [shift:one more in our group]{+availability}{*change}{+join}
    You've left out [shift:my wife, she's with us]{*change}{*decline}{+join}
    yes plus my dad, so {people:4}{*affirm}{*change}{*book}{*join}
- scenes: site site told
  domains: business
  turns: |
    I booked [term:karting] on [was:{~day}] and [shift:my nephew wants to join]{+has_booking}{+change}{+join}
    [shift:add my girlfriend] to my [term:pottery class] on [was:tuesday]{+has_booking}{+change}{+join}
    We have the [term:cave tour] booked and [shift:two friends are coming too]{+has_booking}{+change}{+join}
    [reference:<code>] [shift:one more rider] pls{+has_booking}{+change}{+join}
    Hi, can [shift:my colleague join] our [term:paint and sip] on [was:{~day}]?{+has_booking}{+change}{*availability}{*greet}{+join}
- scenes: made booked changed confirming
  domains: restaurant hotel
  turns: |
    and [shift:my aunt's coming along]{*change}{+join}
    [shift:our son is joining us] as well{*change}{+join}
    [shift:add one adult and one child]{*change}{+join}
    [shift:Pete and his wife are with us] now too{*change}{+join}
    also [shift:one more guest]{*change}{+join}
    can we squeeze [shift:my mother] in with us{*change}{*availability}{+join}
    [shift:+1], my cousin's in town{*change}{+join}
# 9. The plainest first turns: two services, then their lookalikes.
- scenes: site
  domains: business
  turns: |
    [wanted:[term:cut]] and [wanted:[term:colour]] on {day:tuesday}{+book}{+also}
    [wanted:[term:wash]] and [wanted:[term:polish]] on {day:wednesday}{+book}{+also}
    [wanted:[term:swim]] and [wanted:[term:steam]] {day:tomorrow}{+book}{+also}
    [wanted:[term:tint]] and [wanted:[term:wax]] {day:next friday} at {time}{+book}{+also}
    a [wanted:[term:lesson]] and a [wanted:[term:mock test]] on {day}{+book}{+also}
    [wanted:[term:hearing check]] and [wanted:[term:wax removal]] for {day}{+book}{+also}
    need [wanted:[term:bloods]] and [wanted:[term:ecg]] {day}{+book}{+also}
    want [wanted:[term:archery]] and [wanted:[term:air rifles]] on {day}{+book}{+also}
    please book [wanted:[term:tarot]] and [wanted:[term:palm reading]] on {day}{+book}{+also}
    can we do [wanted:[term:climbing]] and [wanted:[term:high ropes]] {day}{+book}{*availability}{+also}
    I'll take a [wanted:[term:shoe shine]] and a [wanted:[term:heel repair]], {day}{+book}{+also}
    {day} [time:afternoon] [wanted:[term:dermaplaning]] and [wanted:[term:brow tint]]{+book}{+also}
    [wanted:[term:sauna]] and [wanted:plunge] on {day:tuesday}{+book}{+also}
    [wanted:fringe] and [wanted:[term:gloss]] on {day:monday}{+book}{+also}
    [wanted:[term:groom]] and [wanted:nails] {day:tomorrow} at {time}{+book}{+also}
    [wanted:bulbs] and [wanted:[term:mot]] on {day}{+book}{+also}
    a [wanted:[term:consultation]] and an [wanted:xray] {day}{+book}{+also}
    need [wanted:a tow bar fitted] and a [wanted:[term:winter check]] {day}{+book}{+also}
    please book [wanted:[term:riding lesson]] and [wanted:pony grooming] for {day}{+book}{+also}
    can we do [wanted:snorkelling] and the [wanted:[term:boat trip]] on {day}{+book}{*availability}{+also}
    {day} [time:morning] [wanted:[term:hygienist]] and [wanted:whitening]{+book}{+also}
    [wanted:ironing] and [wanted:[term:regular clean]] for {day}{+book}{+also}
    [wanted:pilates] and [wanted:massage] on {day:thursday}{+book}{+also}
    [wanted:tan] and [wanted:lashes] {day:tomorrow}{+book}{+also}
    [wanted:clutch] and [wanted:cambelt] for {day}{+book}{+also}
    a [wanted:haircut] and a [wanted:facial] on {day} at {time}{+book}{+also}
    need [wanted:hems] and [wanted:a zip] done {day}{+book}{+also}
    please book [wanted:golf] and [wanted:spa] for {day}{+book}{+also}
    {day} [wanted:vaccines] and [wanted:flea treatment]{+book}{+also}
    want [wanted:makeup] and [wanted:an updo] on {day}{+book}{+also}
    is {day} ok for [wanted:[term:shave]] and [wanted:[term:facial]]{+availability}{*book}{+also}
    any times for [wanted:[term:spin]] and [wanted:[term:sauna]] on {day}{+availability}{+also}
    can you do [wanted:[term:valet]] and [wanted:[term:service]] on {day}?{+availability}{*book}{+also}
    free slots [wanted:[term:tennis]] and [wanted:[term:swim]] {day}?{+availability}{+also}
    Is there availability on {day} for a [wanted:[term:wrap]] and a [wanted:[term:scrub]]?{+availability}{+also}
    any appointments for [wanted:[term:trim]] and [wanted:colour] on {day}{+availability}{+also}
    can you do [wanted:keys] and a [wanted:[term:lock change]] {day}?{+availability}{*book}{+also}
    is {day} at {time} free for [wanted:[term:reflexology]] and [wanted:reiki]{+availability}{+also}
    any appointments {day} for [wanted:a cleaning] and [wanted:a crown]{+availability}{+also}
    do you have room for [wanted:daycare] and [wanted:a bath] on {day}{+availability}{+also}
    [wanted:[term:tint and shape]] on {day:tuesday}{+book}
    [wanted:[term:sand and seal]] on {day:wednesday}{+book}
    [wanted:[term:swim and gym pass]] {day:tomorrow}{+book}
    a [wanted:[term:fit and flex]] on {day} at {time}{+book}
    need [wanted:[term:collect and return]] {day}{+book}
    please book [wanted:[term:tea and tour]] on {day}{+book}
    can we do [wanted:[term:bounce and tumble]] {day}{+book}{*availability}
    {day} [time:afternoon] [wanted:[term:cleanse and tone facial]]{+book}
    is {day} ok for [wanted:[term:hose and shine]]{+availability}{*book}
    any times for [wanted:[term:barre and balance]] on {day}{+availability}
    can you do [wanted:[term:weed and feed]] on {day}?{+availability}{*book}
    [wanted:stop and go driving practice] on {day}{+book}
    [wanted:learn and play golf] for {day}{+book}
    any appointments for a [wanted:foot and ankle specialist] on {day}{+availability}
    a [wanted:[term:haircut]] on {day:tuesday} and thanks{+book}{*thanks}
    {people:me and Jo} for [wanted:[term:tennis]] on {day}{+book}
    [wanted:[term:sauna]] for {people:mum and me} {day}{+book}
    [wanted:[term:shave]] or [wanted:[term:facial]] on {day:tuesday}{*book}{*availability}{*any}
    any times for [wanted:[term:spin]] or [wanted:[term:sauna]] on {day}{+availability}{*any}
    [wanted:[term:colour]] with [wanted:[term:Bea]] on {day:tuesday}{+book}
    switch my [unwanted:[term:spin]] to [wanted:[term:yoga]] please{+has_booking}{+change}
    im down for a [unwanted:[term:wash]] and need it to be a [wanted:[term:valet]]{+has_booking}{+change}
    cancel the [unwanted:[term:tint]] and book a [wanted:[term:lash lift]] in its place{+has_booking}{*change}{*cancel}{*book}
    Could the [unwanted:[term:group lesson]] I booked be exchanged for [wanted:a one to one]?{+has_booking}{+change}
    have [unwanted:[term:tennis]] on [was:tuesday], want [wanted:[term:padel]] instead{+has_booking}{+change}
    booked [term:bowling] for [was:tuesday] and [shift:my dad's coming too]{+has_booking}{+change}{+join}
    [shift:add a friend] to my booking{+has_booking}{+change}{+join}
    [shift:my wife and son are joining] my [term:boat trip] on [was:{~day}]{+has_booking}{+change}{+join}
    hi we have [term:axe throwing] [was:tonight] and theres [shift:one more of us] now{+has_booking}{+change}{*greet}{+join}
    Please put [shift:my sister] on our [term:walking tour] as well, ref [reference:<code>]{+has_booking}{+change}{+join}
