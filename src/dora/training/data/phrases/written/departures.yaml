# The day a stay ends and second choices, set against each other and against corrections, ranges and equal options, and children's ages beside other numbers; model-written and model-labelled.
# 1. The day on which a stay ends.
- scenes: site told
  domains: hotel business
  turns: |
    I'd like to check in on {day} and check out on [end:[day:{~day}]]{+book}
    can i book a room, arriving {day} leaving [end:[day:{~day}]]{+book}
    arr {day:3 Nov} dep [end:[day:6 Nov]], {people:1} adult{+book}{*availability}
    We land {day:Wednesday} and fly out [end:[day:Saturday]]. Got anything?{+availability}
    My niece is getting married just up the road, which we never thought we'd see, so we'd come over on {day:the 16th}, do the wedding, sleep it off and drive back on [end:[day:the 19th]]. Could you put us up?{+book}{*availability}
    Entry {day:7 July}, exit [end:[day:12 July]], {people:2} persons. Is free?{+availability}
    Start date {day}, end date [end:[day:{~day}]]{+book}{*availability}
    chekc in {day:fri} chek out [end:[day:mon]]{+book}{*availability}
    Gettin into town {day:Thursday}, outta there [end:[day:Sunday]], need a room for {people}{+book}
    I shall be reaching on {day:4th January} and vacating on [end:[day:9th January]]. Kindly confirm the availability.{+availability}
    Could you have us from {day:Monday}? We'd be out of your hair on [end:[day:Friday]].{+availability}{*book}
    [end:[day:The 21st]] is when we'd go home, and {day:the 17th} is when we'd come. Any room?{+availability}
    The builders say we can move back in on [end:[day:the 26th]], so we need somewhere from {day:tomorrow} up to that morning{+book}{*availability}
    up {day:Saturday}, back [end:[day:Wednesday]], {people:two} of us, any vacancies{+availability}
    Is anything open for a {day:Friday} arrival and a [end:[day:Tuesday]] departure?{+availability}
    I've a reservation with you and need to bring the leaving day forward to [end:[day:{~day}]]{+has_booking}{+change}
    ref [reference:<code>], new checkout date [end:[day:Aug 14]]{+has_booking}{+change}
    We're in number 6 and having such a nice time. Can we keep it till [end:[day:Saturday]]?{+has_booking}{+change}{*availability}{*also}
    I'd like to book [day:from the 16th to the 19th]{+book}
    [day:fri-mon], {people:2} ppl, any vacancies{+availability}
    We fly out of Boston Tuesday and land {day:Wednesday}, so a room from then{+book}{*availability}
    Checking in {day:Friday} or [day:Saturday], whichever you have, for {stay} nights{+book}{*availability}{*any}
    The builders are in till Thursday and I can't leave them, so it'd be {day:Friday} for {stay:two} nights{+book}{*availability}
    Is possible a room [day:since 7 July until 12 July]?{+availability}
    I'm back from Dubai on {day:the 26th} and need a bed that night{+book}
    Our ship departs Monday so we just want {day:Sunday} night{+book}{*availability}
    Wanted to check out your place {day:next weekend}, got room for {people}?{+availability}
    I'd like to check in on Tuesday, sorry, {day:Wednesday}, for {stay} nights{+book}
    I have to move out of my flat on {day:the 21st} and need {stay:four} nights from then{+book}
- scenes: asking
  domains: hotel business
  turns: |
    out [end:[day:Friday]]{*book}
    til [end:[day:the 5th]]{*book}
    home [end:[day:Monday]]{*book}
    [end:[day:Sunday]] checkout{*book}
    We're leaving on [end:[day:{~day}]]{*book}
    checking out on [end:[day:{~day}]]{*book}
    We'll stay until [end:[day:{~day}]].{*book}
    just till [end:[day:tomorrow]]{*book}
    leavin [end:[day:weds]]{*book}
    I'm no good at sums, dear, but our coach takes us home on [end:[day:the 18th]]{*book}
    We'd head out [end:[day:Thursday]] morning{*book}
    [end:[day:Saturday]] is the day we go{*book}
    My stay finish [end:[day:2 February]]{*book}
    ending [end:[day:March 9]]{*book}
    {day}, going back [end:[day:{~day}]]{*book}
    {people:2} adults, departing [end:[day:the 27th]]{*book}
    come {day:tues} go [end:[day:fri]]{*book}
    We move on to the next place on [end:[day:Wednesday]], so till then{*book}
    in {day:Friday}{*book}
    [day:Sunday til Wednesday]{*book}
    [day:the 5th thru the 9th]{*book}
    [day:Friday and Saturday] nights{*book}
    {day:Sunday} check-in{*book}
    we can't get there till {day:the 5th}{*book}
    Our coach leaves Leeds on {day:the 18th} and gets to you that evening{*book}
    Schools are out Friday so {day:Saturday}{*book}
    won't know til Monday{+hold}
- scenes: checked confirming changing
  domains: hotel business
  turns: |
    no, out on [end:[day:the 8th]]{*decline}{*change}
    Checkout should be [end:[day:{~day}]]{*change}{*decline}
    You've got us going a day too soon. We're there till [end:[day:Monday]].{*change}{*decline}
    leaving Saturday, no wait, [end:[day:Sunday]]{*change}{*decline}
    Oops, I gave you the wrong leaving date, it's [end:[day:the 23rd]]{*change}{*decline}
    Start's fine. Finish on [end:[day:Thursday]] though.{*change}{*decline}
    Can we stretch it to [end:[day:Wednesday]]?{*change}{*availability}{*also}
    The going out day is wrong, must be [end:[day:19 June]]{*change}{*decline}
    Nah, we're bouncing [end:[day:Friday]], got a game to get home for{*change}{*decline}
    Would it be [asked:any less] if we went back on [end:[day:Saturday]]?{+price}{?price}{*total}{*change}
    Leave on [end:[day:{~day}]] instead please{*change}{*decline}
    no, in on {day:the 8th}{*decline}{*change}
    arriving Saturday, no wait, {day:Sunday}{*change}{*decline}
    Oops, I gave you the wrong date, it's {day:the 23rd}{*change}{*decline}
    Finish is fine. Start on {day:Thursday} though.{*change}{*decline}
    should be [day:the 8th to the 11th]{*change}{*decline}
    Turns out we're stuck at home till Wednesday, so begin it {day:Thursday}{*change}{*decline}
    Can I leave it until tomorrow to decide?{+hold}
    Do we have to [asked:strip the beds the day we leave]?{+amenity}
- scenes: made changed recalled noted
  domains: hotel business
  turns: |
    I need to change my checkout date to [end:[day:{~day}]]{+change}
    Can we stay until [end:[day:{~day}]]?{+change}{*availability}{*also}
    we're off [end:[day:thursday]] now not [was:friday]{+change}
    cut it short, home [end:[day:Tuesday]]{+change}
    Work's just rung and they want me in on the Monday, which is typical, first break I've had all year, so we'll have to pack up on [end:[day:Sunday]] I'm afraid{+change}
    I want prolong until [end:[day:14 October]]{+change}{*also}
    Please prepone my checkout to [end:[day:the 10th]]{+change}
    Any way to bump our checkout from [was:Saturday] to [end:[day:Monday]]?{+change}{*availability}{*also}
    The weather's set fair, so might we remain with you until [end:[day:Friday]]?{+change}{*availability}{*also}
    Have it run to [end:[day:the 29th]] instead{+change}{*also}
    gonna dip out early, [end:[day:Wednesday]]{+change}
    New dates, get there {day:the 2nd}, say goodbye [end:[day:the 7th]]{+change}
    I need to change my check-in date to {day}{+change}
    Any way to bump our arrival from [was:Saturday] to {day:Monday}?{+change}{*availability}
    we're coming {day:thursday} now not [was:friday]{+change}
    New dates, [day:the 2nd through the 7th]{+change}
    I want postpone all until {day:14 October}{+change}
    whats my checkout date{+recall}
    Work won't let me go until {day:Sunday}, so we'll come then instead{+change}
    could we go home [shift:two days sooner]{+change}
    I'm out of the office till Monday so [note:email the receipt to my assistant]{*change}{*message}
- scenes: site told asking
  domains: business
  turns: |
    [wanted:[term:dog boarding]], drop off {day:Friday} pick up [end:[day:Monday]]{*book}{*availability}
    The guinea pigs would come to you on {day:the 3rd} and my daughter will get them on [end:[day:the 12th]]{*book}{*availability}
    Need the [wanted:[term:RV site]] starting {day:Thursday}, pulling out [end:[day:Sunday]]{*book}{*availability}
    [wanted:[term:visitor berth]] from {day:tomorrow}, we sail on [end:[day:Saturday]]{*book}{*availability}
    I leave the car in [wanted:[term:long stay parking]] on {day:5 May} and I take it again [end:[day:15 May]]{*book}{*availability}
    Mum would come in for [wanted:[term:respite care]] on {day:Monday} and be home again on [end:[day:the 20th]]{*book}{*availability}
    [wanted:[term:shepherd's hut]] {day:sat} pls, tent's had it. we'd clear out [end:[day:tues]]{*book}{*availability}
    We'd collect the [wanted:[term:camper]] {day} and have it back to you [end:[day:{~day}]]{*book}{*availability}
    [wanted:[term:dog boarding]] [day:Friday to Monday]{*book}{*availability}
    We sail on Saturday so I'd like the [wanted:[term:engine service]] {day:tomorrow}{*book}{*availability}
    Our tenants leave on the 12th, can you do the [wanted:[term:deep clean]] on {day:the 13th}{*book}{*availability}
    I'm away until the 20th, so a [wanted:[term:hearing test]] on {day:the 22nd}{*book}{*availability}
    We check out of our hotel {day:Sunday} and fancy the [wanted:[term:distillery tour]] that day before we drive home{*book}{*availability}
    My daughter goes back to college Monday, could she have her [wanted:[term:highlights]] {day:Saturday}{*book}{*availability}
- scenes: offered answered listed
  domains: hotel
  turns: |
    Sounds good. {people} people, in on {day}, out on [end:[day:{~day}]].{*affirm}{+book}
    Could they take us {day:tonight} and keep us till [end:[day:Thursday]]?{+availability}{*book}
    book it, {day:monday} arrival, [end:[day:wednesday]] departure{+book}{*affirm}
    My conference wraps up on [end:[day:Friday]] and I'd leave that day, so reserve it from {day:Tuesday}{+book}{*affirm}
    book it, [day:monday thru wednesday]{+book}{*affirm}
    My conference wraps up on Friday and I'd come on to them {day:Saturday}, {stay} nights{*book}{*affirm}
- scenes: site asking
  domains: restaurant
  turns: |
    We fly home Sunday so we'd like a last dinner on {day:Saturday}, {time}{*book}
    It's a leaving do, she finishes on the 30th, so {day:the 29th} for {people}{*book}
    We're in town until Friday. {day:Thursday} at {time}?{*book}{*availability}
- scenes: opening narrowing
  domains: train
  turns: |
    train departing {day:Tuesday} for {destination}
    We head home on {day}, I need a train from {departure}
    I'm here till {day:Thursday} and want a train to {destination} that day
# 2. A second choice of day or time.
- scenes: site told asking
  domains: restaurant business
  turns: |
    {day}, or [fallback:[day:{~day}]] if that's not available{*book}{*availability}
    {time} please. If not, [fallback:[time:{~time}]].{*book}{*availability}
    {time:7}, else [fallback:[time:7.30]]{*book}{*availability}
    {day:fri}, backup [fallback:[day:sat]]{*book}{*availability}
    preferably {day}, but [fallback:[day:{~day}]] is ok too{*book}{*availability}
    1st pref {time:10am}, 2nd pref [fallback:[time:2pm]]{*book}{*availability}
    {day:Wednesday}, or [fallback:[day:Thursday]] if push comes to shove{*book}{*availability}
    {time:6}'s the dream but I could stretch to [fallback:[time:7.15]]{*book}{*availability}
    {day:Monday} is better. If no have, [fallback:[day:Tuesday]].{*book}{*availability}
    {time:half 4} if poss, othewise [fallback:[time:5]]{*book}{*availability}
    My neighbour drives me, you see, and her good day is {day:Tuesday}, so that is the one I'm after, but she did say that if you had nothing she would give up her bridge on [fallback:[day:Friday]].{*book}{*availability}
    Let's go for {time:5:30}, and [fallback:[time:6:15]] if we strike out{*book}{*availability}
    Only put me on [fallback:[day:Sunday]] if {day:Saturday} is totally full{*book}{*availability}
    If you can't do {time:11}, I'll take [fallback:[time:12]]{*book}{*availability}
    {day:tmrw}? [fallback:[day:thurs]] at a push{*book}{*availability}
    {day} at {time}, alternatively [fallback:[time:{~time}]] if already occupied{*book}{*availability}
    [time:Morning] by choice, [fallback:[time:after 3]] if the morning's all gone{*book}{*availability}
    {day:The 8th} is top of the list, next best [fallback:[day:the 11th]]{*book}{*availability}
    {day:Thursday} at {time:6}, and if that's a bust, [fallback:[day:Friday] at [time:5]]{*book}{*availability}
    [fallback:[time:2]] would be bearable but {time:1} is what I really want{*book}{*availability}
    {day:today} if humanly possible, [fallback:[day:tomorrow]] if it isn't{*book}{*availability}
    {time:8} first, then [fallback:[time:8.30]], then [fallback:[time:9]], in that order of preference{*book}{*availability}
    {day} or [day:{~day}]{*book}{*availability}{*any}
    {time} or [time:{~time}], I don't mind{*book}{*availability}{*any}
    {day:fri} or [day:sat], same diff{*book}{*availability}{*any}
    {time:10am} works and so does [time:2pm]{*book}{*availability}{*any}
    {day:Monday} is good, [day:Tuesday] is good also, for me is equal{*book}{*availability}{*any}
    7, oops, {time:7.30}{*book}{*availability}{*change}
    Wednesday, or rather {day:Thursday}{*book}{*availability}{*change}
    [time:anywhere from 5:30 to 6:15]{*book}{*availability}
    {day} if possible{*book}{*availability}
    preferably {time}{*book}{*availability}
    {day:Tuesday}, because if not my neighbour can't drive me and there's no bus till Friday{*book}{*availability}
    I can't do 11, I'll take {time:12}{*book}{*availability}
    {day:Saturday} please, Sunday's no use to me at all{*book}{*availability}
    {time:4} if you have it, if not no worries{*book}{*availability}
    Plan A was Friday but the sitter bailed, so {day:Sunday}{*book}{*availability}
    any day [day:between the 8th and the 11th]{*book}{*availability}
- scenes: site told
  domains: restaurant
  turns: |
    I'd like a table for {people} at {time} on {day}. If that's taken, [fallback:[time:{~time}]] is fine.{+book}
    {people:4} top {day:tonight} at {time:7}? we'd do [fallback:[time:9]] if youre slammed{+availability}{*book}
    It's our anniversary on {day:Thursday} and I've left it late as usual, so I'd love a table for {people:two} that night, though I dare say she'd forgive [fallback:[day:Friday]] if you're chock-a-block{+book}{*availability}
    We want to dine at {time:20:00}, {people} persons. If it doesn't go, then [fallback:[time:21:00]].{+book}
    Brunch {day:Sunday} for {people}, aiming at {time:10:30}, worst comes to worst [fallback:[time:noon]]{+book}
    Can you do {day} for {people}? And if you can't, can you do [fallback:[day:{~day}]]?{+availability}{*book}
    Luncheon for {people} at {time:one}, please, or [fallback:[time:half past]] should one be spoken for.{+book}
    Table for {people} on {day}, {time:7} or [time:7.30], both suit{+book}{*any}
    {people} of us {day} at {time:8}, but if the film overruns we might be ten minutes late{+book}
    Table {day} at {time} for {people}, [note:a booth if you have one, otherwise the patio]{+book}
    The other place failed us for Thursday so can you do {day:Friday}, {people} people{+availability}{*book}
    We want to dine [time:from 20:00 until 22:00], {people} persons{+book}
    Brunch Saturday, scratch that, {day:Sunday}, for {people}{+book}
- scenes: site told
  domains: business
  turns: |
    Can I book a [wanted:[term:dental check-up]] on {day}? If there's nothing then [fallback:[day:{~day}]].{+book}
    [wanted:[term:oil change]] {day:tomorrow} at {time:8}, or [fallback:[time:11]] if the early one's been snagged{+book}
    any chance of [wanted:[term:gel nails]] {day:2day}, if u cant then [fallback:[day:sat]] x{+availability}{*book}
    I would like the [wanted:[term:piano tuning]] done on {day:the 6th}. In the event that he is engaged, [fallback:[day:the 13th]].{+book}
    [wanted:[term:Tee time]] for {people} on {day}, {time:7:40} is our pick, runner-up [fallback:[time:8:20]]{+book}
    [wanted:My back has gone again] so {day:today} really, though I suppose I could hold out until [fallback:[day:Wednesday]] if you've nothing{+book}{*availability}
    I need [wanted:[term:passport photos]] at {time:9}. When 9 is not free I can come also [fallback:[time:13:00]].{+book}
    [wanted:[term:Five-a-side pitch]] {day:Monday}. No joy Monday, stick us on [fallback:[day:Tuesday]].{+book}
    We're after {time:2} for the [wanted:[term:bridal fitting]], with [fallback:[time:4]] up our sleeve in case{+book}{*availability}
    My van failed its test on Monday, can you do the [wanted:[term:retest]] {day:Wednesday}{+book}{*availability}
    [wanted:[term:oil change]] {day:tomorrow} or [day:Friday], you pick{+book}{*any}
    [wanted:[term:Swedish massage]] {day} at {time}, or [*wanted:[term:hot stones]] if she doesn't do Swedish{+book}
    [wanted:[term:Tennis court]] at {time:6} and a second one at [time:7]{+book}{+also}
    [wanted:The sink is backed up], can someone come {day:today}, otherwise we can't open Saturday{+book}{*availability}
    If it rains on the day, is there [asked:a backup date]?{+amenity}
- scenes: retimed refused
  domains: restaurant business
  turns: |
    ok {time:6} then, or [fallback:[time:6.30]] if thats gone as well{*change}{*availability}{*book}{*decline}
    How about {day}? If not, [fallback:[day:{~day}]].{*change}{+availability}{*decline}
    Ugh. Look at {day:Sunday} for me, and [fallback:[day:Monday]] if you draw a blank{*change}{+availability}{*decline}
    {time:noon}? otherwise [fallback:[time:1]]{*change}{*availability}{*decline}{*book}
    Then my next wish is {time:17:00}, and if also this is busy, [fallback:[time:18:30]]{*change}{*availability}{*decline}{*book}
    Dang. Give {day:the 19th} a shot, and we can fall back on [fallback:[day:the 20th]].{*change}{*availability}{*decline}{*book}
    I'll put up with [fallback:[time:9.15]] if there's truly no {time:8.30}{*change}{*availability}{*book}{*hedge}
    Oh dear. {day:Friday}, perhaps, and if I am unlucky again, [fallback:[day:next Tuesday]].{*change}{*availability}{*decline}{*book}
    if not then {time:6.30}{*change}{*availability}{*book}{*decline}
    Otherwise {day}?{*change}{*availability}{*decline}
    Guess we'll fall back on {day:the 20th} then{*change}{*book}{*availability}
    Since Friday's full, {day:Saturday}{*change}{*book}{*availability}
    My second choice was {time:5}, is that free?{*change}{+availability}{*decline}
    how about {day:Sunday} or [day:Monday], not fussed which{*change}{+availability}{*decline}{*any}
    I can put up with {time:9.15}{*affirm}{*book}{*change}
    anything [time:between noon and 1]{*change}{+availability}{*decline}
- scenes: made recalled changed
  domains: restaurant business
  turns: |
    Can I change it to {time}? If that's not free, [fallback:[time:{~time}]].{+change}
    reschedule to {day:weds} pls, or [fallback:[day:thurs]] if no space{+change}
    The hospital's moved my scan, so [was:Monday] is out of the window. {day:Friday} would be perfect and [fallback:[day:Saturday]] would just about do.{+change}
    Bump us to {time:8}, or [fallback:[time:7:45]] if that's the best you can swing{+change}
    Kindly shift the same to {day}, failing which [fallback:[day:{~day}]]{+change}
    swap [was:10] for {time:11}, last resort [fallback:[time:3]]{+change}
    Can I change it from [was:4] to {time:5}?{+change}
    reschedule to weds, sorry i mean {day:thurs}{+change}
    {day:Friday} and [day:Saturday] are equally good, just get it off [was:Monday]{+change}{*any}
    Bump us to {time:8} if you can, and if you can't we'll manage{+change}{*availability}{*hedge}
    If I'm not there by ten past, ring me{*message}{*change}
- scenes: checked confirming naming
  domains: restaurant business
  turns: |
    Actually {day} would be better. If it's full go with [fallback:[day:{~day}]].{*change}{*availability}{*decline}
    wait can u get {time:3}, or [fallback:[time:3.30]] if u cant{*change}{*availability}{*decline}
    Before we go on, I'd rather have {time:ten}, and [fallback:[time:eleven]] only as a standby{*change}{*availability}{*decline}
    Hold up, wife says {day:Saturday}, and [fallback:[day:Sunday]] if Saturday's a no{*change}{*availability}{*decline}
    Hold up, wife says {day:Saturday}, Sunday's a no{*change}{*decline}
    wait its {time:3.30} not 3{*change}{*decline}
    Either {time:ten} or [time:eleven] would be better than that{*change}{*availability}{*decline}{*any}
# 3. The two together: a second day that ends the stay, stands in reserve, is as good, or puts the first right.
- scenes: site told asking
  domains: hotel business
  turns: |
    Arriving {day:Tuesday}, and then off on [end:[day:Thursday]]{*book}{*availability}
    Arriving {day:Tuesday}, and if not then on [fallback:[day:Thursday]]{*book}{*availability}
    Arriving {day:Tuesday} or [day:Thursday], all the same to us{*book}{*availability}{*any}
    Arriving Tuesday, or no, hang on, {day:Thursday}{*book}{*availability}{*change}
    Staying [day:Tuesday until Thursday]{*book}{*availability}
    {day:the 10th} if you have it, leaving [end:[day:the 13th]]{*book}{*availability}
    {day:the 10th} if you have it, [fallback:[day:the 13th]] if you haven't{*book}{*availability}
    [day:the 10th to the 13th] if you have it{*book}{*availability}
    Ideally we'd come {day:Friday} and go [end:[day:Sunday]]{*book}{*availability}
    Ideally we'd come {day:Friday} but could go for [fallback:[day:Sunday]]{*book}{*availability}
    Ideally we'd come {day:Friday}, as the traffic's awful on a Saturday{*book}{*availability}
    check in {day:May 2}, worst case [fallback:[day:May 3]], check out [end:[day:May 7]]{*book}{*availability}
    {day:Saturday} for {stay:3} nights, and if Saturday's out, [fallback:[day:Monday]]{*book}{*availability}
    {day:Saturday} for {stay:3} nights, and we're out [end:[day:Tuesday]]{*book}{*availability}
    Friday's out, so {day:Saturday} for {stay:3} nights{*book}{*availability}
    [day:Mon-Thu] for preference, otherwise [fallback:[day:Tue-Fri]]{*book}{*availability}
    [day:Mon-Thu] or [day:Tue-Fri], both work{*book}{*availability}{*any}
    We come {day:20 August}. If this day is complete, we wait until [fallback:[day:22 August]].{*book}{*availability}
    We come {day:20 August}. If is possible, we rest until [end:[day:22 August]].{*book}{*availability}
    We must be home on [end:[day:the 9th]] whatever happens. We'd like to come on {day:the 4th}, but [fallback:[day:the 5th]] would do.{*book}{*availability}
    {day:tonight}, and I'll be gone [end:[day:tomorrow]]{*book}{*availability}
    {day:tonight}, and if that's gone, [fallback:[day:tomorrow]]{*book}{*availability}
    {day:tonight}, tomorrow's too late{*book}{*availability}
    From {day:Wednesday}, and if it's no bother we'd stop till [end:[day:Saturday]]{*book}{*availability}
    From {day:Wednesday}, or we can leave it till [fallback:[day:Saturday]] if you're full{*book}{*availability}
    First day {day:June 1}, last day [end:[day:June 6]]{*book}{*availability}
    First choice {day:June 1}, second [fallback:[day:June 6]]{*book}{*availability}
    First I said June 1 but it's really {day:June 6}{*book}{*availability}{*change}
- scenes: retimed refused
  domains: hotel
  turns: |
    Then we'll come {day:Sunday} and leave [end:[day:Wednesday]]{*change}{*availability}{*book}
    Then we'll come {day:Sunday}, or [fallback:[day:Wednesday]] if that's booked solid too{*change}{*availability}{*book}
    Then we'll come [day:Sunday to Wednesday]{*change}{*availability}{*book}
    what if we were out by [end:[day:Friday]]{*change}{+availability}
    what if we held off till {day:Friday}{*change}{+availability}
    If the Saturday night's the trouble we could go home on [end:[day:Saturday]]{*change}{*availability}
    If Saturday's no good we could come on {day:Monday}{*change}{*availability}
    try {day:the 15th}, otherwise [fallback:[day:the 22nd]], still {stay:2} nights{*change}{*availability}{*book}
    try {day:the 15th} w checkout on [end:[day:the 17th]]{*change}{*availability}{*book}
    Failing that, {day:the 22nd}{*change}{*availability}{*book}
- scenes: made recalled confirming
  domains: hotel business
  turns: |
    Could we stay on till [end:[day:Tuesday]], or [fallback:[*end:[day:Monday]]] if the room's needed?{*change}{*availability}{*also}
    Move the arrival to {day:Thursday}, or [fallback:[day:Friday]] if you must{*change}
    Move the arrival to {day:Thursday} and the departure to [end:[day:Sunday]]{*change}
    If it's allowed we'd go on [end:[day:the 12th]], and if not never mind{*change}{*availability}{*hedge}
    not leaving [was:Monday] after all, make that [end:[day:Wednesday]]{*change}
    not coming [was:Monday] after all, make that {day:Wednesday}{*change}
    Could it start {day:the 6th} instead? We can do [fallback:[day:the 7th]] in a pinch. Still out on [end:[day:the 10th]].{*change}{*availability}
    Could it start {day:the 6th} or [day:the 7th] instead? Doesn't matter which.{*change}{*availability}{*any}
    Make it [day:Thursday till Sunday], otherwise it's all correct{*change}
# 4. A child's age.
- scenes: site told
  domains: business
  turns: |
    My son is [age:7]. Can I book him a [wanted:[term:swimming lesson]] on {day}?{+book}
    [wanted:[term:eye test]] for my daughter, [age:9], {day} pls{+book}
    Do you [asked:take] [age:3 year olds]?{+amenity}{*offers}
    got anything for a [age:12yr old]{+list}{*among}
    [asked:[age:min age]]?{+amenity}
    [asked:[age:whats the age range]] for [wanted:[term:gymnastics]]{+amenity}
    My kiddo just hit [age:five] and is bouncing off the walls. Any [wanted:[term:karate]] openings {day}?{+availability}
    The bairn's [age:four], can she [asked:go on the ponies]?{+amenity}
    We're down for half term with my sister's lot and it's forecast to pour, and her Alfie, who's all of [age:eleven] and knows everything, has set his heart on the [wanted:[term:zip wire]]. Is there space {day}?{+availability}
    My daughter is running [age:13 years], she can [asked:attend the evening batch]?{+amenity}
    [asked:[age:With how many years]] can a child begin the [wanted:[term:ski school]]?{+amenity}
    my dauther is [age:8 yrs] can she [asked:get her ears peirced]{+amenity}{*offers}
    Is a lad of [age:fourteen] [asked:allowed to shoot]?{+amenity}
    [wanted:[term:haircut]] x2 {day}, boys, [age:6 n 10]{+book}{*also}
    I'm [age:15] and want to book a [wanted:[term:guitar lesson]] for {day}{+book}
    At [age:six], is my great-granddaughter [asked:[age:of an age]] to try the [wanted:[term:potter's wheel]]?{+amenity}
    Do kids [asked:[age:age out]] of the [wanted:[term:summer camp]] at some point? Mine's [age:going on 13].{+amenity}
    [asked:[age:How young can they be]] for [wanted:[term:laser tag]]?{+amenity}
    Our youngest, [age:three next month], needs her first [wanted:[term:check-up]]. {day} at {time}?{+book}{*availability}
    parent of a [age:10-year-old] here, [asked:what does it cost] for her{?price}{+price}
    Sam is [age:9] and finishes school at 3, so [wanted:[term:maths tutoring]] at {time:4} on {day}{+book}
    {people:5} kids, all [age:8], [wanted:[term:bowling]] at {time:6}{+book}
    My son is 40 next week. Can I book him a [wanted:[term:track day]] on {day}?{+book}
    [wanted:[term:booster jab]] for my beagle, 9, {day} pls{+book}
    Do you [asked:take 3 wheelers]?{+amenity}{*offers}
    My mare's rising five and needs [wanted:[term:shoeing]], any openings {day}?{+availability}
    my laptop is 8 yrs old can u still [asked:get parts]{+amenity}{*offers}
    My daughter's in year 6 and needs [wanted:[term:English tuition]], {day} if you can{+book}
    I'm 63 and want to book a [wanted:[term:guitar lesson]] for {day}{+book}
    Our youngest is 10 weeks, can we [asked:bring the pram in]?{+amenity}
    [asked:min spend]?{+amenity}{*price}
    She's 6 feet tall, do you have [asked:a wetsuit long enough]?{+amenity}
    My son is 7 minutes from you by bike. Can I book him a [wanted:[term:trim]] on {day}?{+book}
    I've had this piano 12 years and it wants [wanted:[term:tuning]]. {day}?{+book}{*availability}
    My boy plays off 14 and wants a [wanted:[term:putting lesson]] on {day}{+book}
- scenes: asking
  domains: restaurant hotel business
  turns: |
    {people:2 adults, 1 child}, age [age:5]{*book}
    {people:four}, kids r [age:3 n 8]{*book}
    {people:3} of us, one's [age:six]{*book}
    [people:Myself and a small boy of [age:seven]]{*book}
    We are {people:5}. The smallest has [age:2 years].{*book}
    {people:4} counting the [age:9 year old]{*book}
    {day}, that's the day she turns [age:ten]{*book}
    {people:Six}, with two teens, [age:14 and 16]{*book}
    {people:2} adults, both 35{*book}
    {people:3} of us, one's eighty-six{*book}
    We are {people:5}. The smallest has 4 months.{*book}
    {day}, that's the day he turns fifty{*book}
    {people:9} counting the children{*book}
    the kids make it {people:7}{*book}
- scenes: offered answered checked confirming
  domains: business
  turns: |
    she's only [age:5], is that [asked:ok]{+amenity}{*hold}
    [asked:ok] for [age:7yo]?{+amenity}
    Is there an [asked:[age:age restriction]]?{+amenity}
    Yep book it, he's [age:12] btw{+affirm}{+book}
    [asked:[age:Which age group]] is that?{+amenity}
    He looks older but he's [age:thirteen]. Will he [asked:need ID]?{+amenity}
    Would [age:4] be [asked:[age:a bit young]]?{+amenity}
    Is there an [asked:[age:upper age limit]]? She's a tall [age:eleven].{+amenity}
    That'd go right over the head of a [age:six-year-old]. Got something else?{+another}{*decline}
    Yes, so long as they'll [asked:take her] at [age:nine]{+affirm}{+hedge}{*amenity}{*book}
    do u [asked:[age:have to be 16]]{+amenity}
    [age:10]'s [asked:[age:not too old]], is it?{+amenity}
    she's only free at {time:5}, is that ok{*change}{*availability}
    Is there a [asked:weight restriction]?{+amenity}
    Yep book it, he's 12 kilos btw{+affirm}{+book}
    Would {time:4} be a bit early for you?{*change}{*availability}
    I'm 80, is it [asked:very strenuous]?{+amenity}
    [asked:How long have you been going]? Ten years?{+amenity}
    Yes please, she's nine and has never been clipped, she's a rescue poodle{+affirm}{*book}
    Is the [asked:boat big enough] for a wheelchair?{+amenity}
- scenes: listed
  domains: business
  turns: |
    which ones ok for age [age:8]{+among}{*compare}
    She's just turned [age:7], so the [wanted:[term:juniors]]{*book}
    You choose, he's [age:five] and likes anything muddy{+any}{*book}
    Which has the [asked:[age:lowest starting age]]?{*among}{*compare}{*amenity}
    He's just turned 7, so the [wanted:[term:older cat check]]{*book}
    the [wanted:[term:level 3]], she passed 2 in the spring{*book}
    The [wanted:[term:full service]], she's eleven years old with 140k on the clock{*book}
- scenes: site told answered offered
  domains: hotel
  turns: |
    Our daughter is [age:6], can she [asked:share our bed]?{+amenity}
    is a [age:12 yr old] [asked:charged as an adult]{+amenity}{+price}
    [asked:[age:What age]] is the kids club for?{+amenity}
    Traveling with a [age:4-year-old], is the [asked:pool fenced]?{+amenity}
    In {day:Friday}, out [end:[day:Monday]], {people:2 adults and 2 children} aged [age:5 and 11]{+book}{*availability}
    The grandchildren, [age:eight and twelve], would like [asked:bunks]. Have you any?{+amenity}
    [asked:[age:Until which age]] the child [asked:sleeps for free]?{+amenity}{+price}
    Our daughter is in room 6, can we [asked:be on the same floor]?{+amenity}
    Traveling with a 4-year-old Lab, is the [asked:yard fenced]?{+amenity}
    We last came eight or twelve years ago. Have you still [asked:the croquet lawn]?{+amenity}
    My father is 88, is there [asked:a lift]?{+amenity}
    The kids are up at 6, is there [asked:a kettle in the room]?{+amenity}
- scenes: site told answered
  domains: restaurant
  turns: |
    Can we [asked:bring] our [age:3 year old]?{+amenity}
    Table for {people:4} at {time:6} {day}, kids are [age:6 and 4]{+book}
    My daughter's [age:16], can she [asked:have a cider with her meal]?{+amenity}
    kids menu goes [asked:[age:up to what age]]{+amenity}
    Birthday tea for a newly minted [age:nine year old], {people} of us, {day:Saturday}, or [fallback:[day:Sunday]] if you're full{+book}
    Little man is [age:2], y'all got [asked:booster seats]?{+amenity}
    Can we [asked:bring our own 20 year old port]?{+amenity}
    Table for {people:4} at {time:6} {day}, the kids are coming from swimming at 5{+book}
    My daughter's 21 on {day}, table for {people:16} please{+book}
    Little man is 8 months, can you [asked:warm a bottle]?{+amenity}
- scenes: made recalled naming noted
  domains: business
  turns: |
    oh he's [age:8] not 9, does that [asked:matter]{+amenity}{*change}
    Please tell the teacher [note:she's [age:six] and has never been in deep water]{*change}{*message}
    Can her brother [asked:watch]? He's [age:3].{+amenity}
    Just realised she'll still be [age:11] on the day. Is that [asked:[age:under the age limit]]?{+amenity}
    [shift:My nephew's coming too], [age:ten years old]{*change}{+join}
    oh it's {time:8} not 9{*change}
    Please tell the groomer [note:she's six and hates the dryer]{*change}{*message}
    Just realised she'll still be at school at 11. Can it be {time:4}?{*change}{*availability}
- scenes: answered told
  domains: hotel business
  turns: |
    and at [age:14]?{+echo}{*amenity}
    how about a [age:2 yr old]{+echo}{*amenity}
    And his sister, [age:twelve]?{+echo}{*amenity}
    same q for ages [age:5 and 7]{+echo}{*amenity}
    and for a 70 year old?{+echo}{*amenity}
    how about a 2 yr old spaniel{+echo}{*amenity}
# 5. All three, at other points of the talk.
- scenes: naming phoning
  domains: hotel business
  turns: |
    [person:<first-name> <surname>]. And can you make the checkout [end:[day:Thursday]]{*book}{*change}
    [phone:07700 900412]. We're going back on [end:[day:the 15th]], by the way, I think I said the 14th.{*book}{*change}
    one sec, hubby says we leave [end:[day:sunday]]{*change}
    It's [person:<first-name> <surname>], and the boy is [age:seven]{*book}
    [phone:555-0171]. Kids are [age:10 and 13] if you need that.{*book}
    [phone:07700 900634] until Friday, after that I'm abroad{*book}
    one sec, hubby says we get in {day:sunday}{*change}
    [phone:555-0118], and if no answer try again Monday{*book}
    It's [person:<first-name> <surname>], at number seven{*book}
- scenes: stumped told site
  domains: hotel business
  turns: |
    What I mean is we turn up {day:Monday} and we go away again [end:[day:Thursday]]{*book}{*availability}
    no no. ARRIVE {day:5th}. LEAVE [end:[day:9th]].{*book}{*availability}
    Sorry for my English. I sleep there from {day:Friday}, and [end:[day:Monday]] I give back the key.{*book}{*availability}
    Inbound {day:Sept 3}, outbound [end:[day:Sept 7]], {people:one} guest{+book}{*availability}
    I'm on a course that starts {day:Tuesday}, so I'd want a bed that night, and I'll be making tracks on [end:[day:Friday]] once the exam's done{+book}{*availability}
    [asked:whats the total] arriving {day:thurs} departing [end:[day:sun]]{?price}{+price}{+total}{*availability}
    We'd descend on you on {day:the 23rd} and take our leave on [end:[day:the 27th]]{+book}{*availability}
    What I mean is {day:Monday} if there's room, and only if there isn't, [fallback:[day:Thursday]]{*book}{*availability}
    no no. I WANT {day:the 5th}. [fallback:[day:the 9th]] is just in case.{*book}{*availability}
    Fingers crossed for {day:Friday}, but we wouldn't say no to [fallback:[day:Saturday]] if it's that or nothing{*book}{*availability}
    Option one is {day:Sept 3}. Sold out? Then [fallback:[day:Sept 10]].{*book}{*availability}
    What I mean is {day:Monday} or [day:Thursday], it's six of one{*book}{*availability}{*any}
    no no. NOT the 5th. {day:the 9th}.{*book}{*availability}{*change}
    Our dates are [day:Sept 3 - Sept 7], {people:one} guest{*book}{*availability}
    The sale on our house goes through Friday and we hand over the keys {day:Monday}, so we need a bed from that night{+book}{*availability}
    We left on Sunday and I still haven't had a receipt{+message}
- scenes: asking
  domains: hotel business
  turns: |
    gone by [end:[day:Tuesday]]{*book}
    depart [end:[day:16th]]{*book}
    untill [end:[day:saterday]]{*book}
    Our flight home is [end:[day:Monday]], so that's when we'd check out{*book}
    We need it up until [end:[day:{~day}]]{*book}
    back to reality on [end:[day:the 2nd]], sadly{*book}
    {day:the 3rd}, or [fallback:[day:the 4th]] if need be{*book}
    {day} hopefully, [fallback:[day:{~day}]] otherwise{*book}
    there by {day:Tuesday}{*book}
    Our flight in is {day:Monday}{*book}
    {day:the 3rd} or [day:the 4th]{*book}{*any}
    the 3rd, I tell a lie, {day:the 4th}{*book}{*change}
- scenes: asking offered
  domains: restaurant business
  turns: |
    {time:5}, failing that [fallback:[time:6]]{*book}
    {time:1ish}, or [fallback:[time:2]] if ur busy{*book}
    {day:sun} if not [fallback:[day:mon]]{*book}
    {time} would be best, but I can do [fallback:[time:{~time}]] if needed{*book}
    {day} if you can fit us in, and if you can't then [fallback:[day:{~day}]]{*book}{*availability}
    Put us down for {time:quarter past six}. Missing that, [fallback:[time:seven]].{*book}
    I'm leaning {day:Thursday}, with [fallback:[day:Monday]] as my safety net{*book}
    {time:9} is my favorite, [fallback:[time:10]] only if there's no other way{*book}
    [time:Evening] if there's one going, or I could take [fallback:[time:lunchtime]] at a stretch{*book}{*availability}
    Assuming {day:Saturday}'s not packed, that. If it is, [fallback:[day:Sunday]].{*book}{*availability}
    {time:5} or [time:6]{*book}{*any}
    [time:1 to 2ish]{*book}
    not sun, {day:mon}{*book}
    {time} would be best{*book}
    {time:quarter past six}, or I'll be missing my programme at eight{*book}
    I'm leaning {day:Thursday}, since Monday's a holiday{*book}
    {time:9}, and if that's not possible let me know{*book}{*availability}
    make that {time:10}, 9 was a typo{*book}{*change}
- scenes: cancelling changing cancelled
  domains: restaurant business
  turns: |
    Wait, could I move it instead? {day:Tuesday}, or [fallback:[day:Wednesday]] if there's no room.{+change}{*decline}
    no, try for {time:4} and use [fallback:[time:5]] if that doesnt work{*change}{*decline}{*availability}
    We might still manage it on {day:the 18th}, or in the worst case [fallback:[day:the 25th]]{*change}{*availability}{*book}
    Wait, could I move it instead? {day:Tuesday} or [day:Wednesday], either one.{+change}{*decline}{*any}
    no, {time:4}, 5 doesnt work{*change}{*decline}
- scenes: cancelling changing
  domains: hotel business
  turns: |
    Not the whole thing! We just want to go home on [end:[day:Friday]].{+decline}{+change}{*hold}
    no i only meant knock the end off, so we finish [end:[day:the 11th]]{+decline}{+change}
    Yes, and the new checkout is [end:[day:{~day}]]{+affirm}{+change}
    Not the whole thing! We just can't be there until {day:Friday}.{+decline}{+change}{*hold}
    no i only meant knock the start off, so we begin {day:the 11th}{+decline}{+change}
- scenes: site told
  domains: business
  turns: |
    [wanted:[term:Physio]] {day:Monday} would suit me down to the ground. No slots? [fallback:[day:Wednesday]], then.{+book}{*availability}
    My son, [age:11], needs [wanted:his brace tightening]. {time:4} on {day}, or [fallback:[time:4.30]] if that's taken.{+book}
    [wanted:[term:tyre fitting]] {day:sat} if u got a gap, if not ill do [fallback:[day:mon]]{+book}{*availability}
    [wanted:[term:Pony camp]] for a girl of [age:ten], dropping her {day:Monday} and fetching her [end:[day:Friday]]{+book}
    what do u have for [age:6-8 year olds]{+list}{*among}
    My foster son is [age:twelve] and has never been on a bike. Could he have a [wanted:[term:cycling lesson]] {day}?{+book}{*availability}
    [asked:[age:How old must she be]] to [asked:have acrylics]?{+amenity}
    Is there [asked:[age:a youngest age]] for the [wanted:[term:snorkel trip]]{+amenity}
    Jayden, age [age:4], [wanted:[term:first haircut]], {day}{+book}
    Two grandsons, one [age:nine] and the other [age:barely five]. Would they both [asked:be let on the go-karts]?{+amenity}
    My third grader is [age:8] and wants to try [wanted:[term:ice skating]]. Any spots {day}?{+availability}
    Hello, it's for child [age:7 years], [wanted:[term:violin lesson]], is there place {day}?{+availability}{*greet}
    [wanted:My little girl has had earache] for 3 days, she's [age:5], can someone see her {day:today}{+book}{*availability}
    [wanted:My little girl has had earache] for 5 days, can someone see her {day:today}{+book}{*availability}
    what do u have for 6-8 week old puppies{+list}{*among}
    The oak is about fifteen years old and needs [wanted:[term:crown thinning]]. {day}?{+book}{*availability}
    [asked:How old can a car be] and still get the warranty service?{+amenity}
    Jayden, size 4, [wanted:[term:boot fitting]], {day}{+book}
    My grandson's twenty-nine and I'd like to treat him to a [wanted:[term:hot shave]] on {day}{+book}
    My tortoise is 12, is he [asked:too old for an anaesthetic]?{+amenity}
- scenes: retimed refused
  domains: restaurant business
  turns: |
    That's past bedtime, she's [age:4]. {time:5}, or [fallback:[time:5.30]] if there's no 5?{*change}{*availability}{*decline}{*earlier}
    can't keep a [age:6 year old] waiting that long, anything sooner{+earlier}{*decline}{*availability}
    He's [age:15], he won't be up by then. Try {time:noon}.{*change}{*decline}{*availability}{*later}
    That's past her bedtime, she goes down at 7. {time:5}?{*change}{*availability}{*decline}{*earlier}
    He's on nights till 6, he won't be up by then. Try {time:noon}.{*change}{*decline}{*availability}{*later}
    At 84 I don't go out after dark. Have you {time:2}?{*change}{*decline}{+availability}{*earlier}
- scenes: made recalled
  domains: restaurant hotel
  turns: |
    Forgot to say [note:one of us is [age:3] and will need a cushion]{*change}{*message}
    Does it [asked:matter] that my stepson's [age:17]?{+amenity}
    [note:It's her birthday, she'll be [age:twelve]], in case you do candles{*change}{*message}
    [note:It's her birthday, she'll be sixty], in case you do candles{*change}{*message}
    Forgot to say [note:3 of us are vegetarian]{*change}{*message}
- scenes: nomatch offered
  domains: hotel
  turns: |
    Fine, that one. We get in {day} and ship out [end:[day:{~day}]].{*affirm}{*book}
    See if they have {day:Friday} for {stay} nights, and if they don't, [fallback:[day:Sunday]]{+availability}
    Fine, that one, [day:Friday through Sunday]{*affirm}{*book}
