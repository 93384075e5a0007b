# Children's ages, the day a stay ends, second choices, people who join, a party in two pieces, arrival remarks and stays of a week, each beside its lookalikes; model-written and model-labelled.
# 1. A child's age, and questions about an age limit.
- scenes: site told
  domains: business
  turns: |
    Can a [age:five year old] [asked:do the high ropes]?{+amenity}
    what can she do at [age:13]{+list}{*among}
    Isla's [age:6] and her brother is [age:nearly 4]. Could {people:they both} come to [wanted:[term:forest school]] on {day}?{+book}{*availability}{*also}
    My grandson will be [age:eight] by then. Would he be [asked:[age:too young]] for the [wanted:[term:falconry morning]]?{+amenity}
    [asked:[age:how old do you have to be]] for [wanted:[term:paintball]]{+amenity}
    Hello, my son he has [age:11 years], which course is good for him?{+list}{*among}{*greet}
    Do y'all have an [asked:[age:age requirement]] for the [wanted:[term:jet ski rental]]? My stepson's [age:15].{+amenity}
    need a [wanted:[term:kids cut]] for a wriggly [age:3yo] {day}{+book}
    We have girls of [age:seven and ten] and a wet week ahead of us. What would you suggest?{+list}
    [asked:[age:From what age]] do you teach [wanted:[term:cello]]?{+amenity}
    Please enrol my daughter, aged [age:9], in [wanted:[term:junior fencing]] on {day}.{+book}
    is there a [asked:[age:cut off age]] for soft play, my eldest is [age:12] and huge{+amenity}
    Which of your classes take [age:4 year olds]?{+among}{*list}
    Theo turned [age:ten] last week and has birthday money burning a hole. Any [wanted:[term:karting]] free {day}?{+availability}
    [asked:How much] is it for a child of [age:six]?{?price}{+price}
    im [age:16] can i [asked:come without a parent]{+amenity}
    My wee boy's only [age:two and a half], is that [asked:[age:too little]] for [wanted:[term:mini kickers]]?{+amenity}
    Kids are [age:5, 8 and 14]. Anything they could all do together {day}?{+availability}{*list}{*among}
    I look after a young man of [age:fifteen] who would dearly like to [wanted:learn to sail]. Have you a place on {day}?{+availability}{*book}
    [asked:[age:What's the youngest you'll take]] on the [wanted:[term:cave tour]]?{+amenity}
    Do you do [asked:eye tests for little ones]? She's [age:3].{+amenity}{+offers}
    Madam, my ward is [age:14 years of age] and requires [wanted:[term:physics tuition]]. Kindly book {day} at {time}.{+book}
    [wanted:[term:trampoline session]] {day}, {people:2 kids}, [age:7 & 9]{+book}
    Is the [wanted:[term:ghost walk]] [asked:suitable] for an [age:eight-year-old] who scares easily?{+amenity}
    I'm 47, is it [asked:too late to start] [wanted:[term:ballet]]?{+amenity}
    Our collie is 9 and getting stiff. Could he have [wanted:[term:hydrotherapy]] on {day}?{+book}{*availability}
    The baby's 7 months, can she [asked:come in the pool with me]{+amenity}
    The boiler is twelve years old and [wanted:bangs when it starts up]. Please come {day}.{+book}
    My daughter finishes at 3, so a [wanted:[term:flute lesson]] at {time:4} please{+book}
    My son is 34 and still can't drive. I'm buying him a [wanted:[term:starter lesson]], {day} if you can.{+book}
    She's a size 5, do you have [asked:skates that small]?{+amenity}
    [asked:How old] are the [asked:hire bikes]? The last lot we rented fell apart.{+amenity}
    my lad's on grade 3, got any [wanted:[term:trumpet lessons]] {day}{+availability}
    We've been coming for 11 years. {people:Four} for [wanted:[term:crazy golf]] on {day}, please.{+book}
    I've a five year old Golf that's due its [wanted:[term:MOT]], anything {day}?{+availability}
    Mother is ninety-one. Would she [asked:manage the steps onto the boat]?{+amenity}
    There are {people:7} children for [wanted:[term:pottery painting]] on {day}, have you room?{+availability}
    He's 4 foot 2, is he [asked:tall enough for the big slide]{+amenity}
- scenes: offered answered checked confirming
  domains: business
  turns: |
    Hang on, he's [age:9]. Is that [asked:allowed]?{+amenity}{*hold}
    Is she [asked:[age:old enough]] though{+amenity}{*hold}
    any [asked:[age:age limit]] on that one?{+amenity}
    Yes please. She's [age:eleven], if you need that for the form.{+affirm}{*book}
    Would they let a [age:13 yr old] [asked:do it alone]?{+amenity}
    That sounds a bit babyish, he's [age:12]. What else is there?{+another}{*decline}{*list}
    [asked:[age:What ages]] is it meant for?{+amenity}
    Only if it's [asked:ok] for a [age:six year old]{+hedge}{+amenity}{*affirm}{*hold}
    My twins are [age:17], do they [asked:pay the adult price]?{+price}{*amenity}{?price}
    The small one is [age:4 years], the big one [age:10]. They can [asked:go in same group]?{+amenity}
    Do they need to be [asked:[age:over a certain age]]?{+amenity}
    I do hope she isn't [asked:[age:too old]] for it at [age:fourteen]. Is she?{+amenity}
    go ahead, and [note:Noah is [age:5] and a bit shy]{+affirm}{*book}
    Sorry, I told you wrong, she's [age:8] now. Does that [asked:change anything]?{+amenity}
    Yes please. He's 13, so [note:go gently on his back legs, he's an old dog]{+affirm}{*book}
    Is there [asked:a limit on numbers]?{+amenity}
    Hang on, he's at football till 9. Could it be {time:10}?{*change}{*decline}{*availability}
    Is an hour [asked:long enough] for a beginner?{+amenity}
    I'm 72 but fit as a flea, so yes{+affirm}{*book}
    What's the [asked:minimum group size]{+amenity}
    She's 18 months, will she [asked:need her own seat]?{+amenity}
    [asked:how old is the instructor], just curious{+amenity}
- scenes: listed
  domains: business
  turns: |
    Which of those could a [age:7 year old] do?{+among}{*compare}
    He's [age:ten], so whichever suits that{+any}{*book}
    the [wanted:[term:improvers]], she's [age:12] and has done a term already{*book}
    Do any of them have [asked:[age:a lower age limit]]?{*among}{+amenity}{*compare}
    For kids of [age:6 and 9], what would you pick?{*any}{*compare}{*list}
    the [wanted:[term:senior groom]], she's 12 and mostly sleeps in her basket{*book}
    I'm fifty-five, so the [wanted:[term:gentle flow]] I think{*book}
    The [wanted:[term:12 year old malt tasting]] please{*book}
- scenes: asking
  domains: business
  turns: |
    {people:Two} children, they're [age:8 and 11]{*book}
    {day} please. He's [age:seven] by the way{*book}
    [people:me and my [age:10 year old]]{*book}
    {people:just the one}, age [age:6]{*book}
    [people:One adult and a child of [age:nine]], at {time}{*book}
    {people:3} kids - Ava [age:5], Leo [age:7], Mia [age:12]{*book}
    She's at school till half three, she's only [age:6], so {time:4.15}{*book}
    {people:six}, and {time:eleven} if you have it{*book}
    {people:Three} of us, all in our sixties{*book}
    The kids are free at {time:10}{*book}
    he's off on {day:the 9th}{*book}
- scenes: site told answered checked
  domains: hotel
  turns: |
    Does a [age:two year old] [asked:stay free]?{+amenity}{+price}
    We've a boy of [age:13]. Can he [asked:have a room to himself]?{+amenity}
    [asked:[age:Up to what age]] do they count as children?{+amenity}
    room for {people:2 adults 2 kids} from {day}, kids are [age:4 and 7]{+book}{*availability}
    Is there a [asked:[age:minimum age]] for the spa? Our daughter is [age:15] and desperate to go in.{+amenity}
    Our childs are [age:3 and 6 years old]. You have [asked:small beds] for them?{+amenity}
    Would a [age:17-year-old] be able to [asked:check in before we get there]?{+amenity}
    [asked:How old is the building]? My husband loves a bit of history.{+amenity}
    Our son's 26 and snores, is there [asked:a sofa bed] we can put him on{+amenity}
    We've a ten week old, do you have [asked:a bottle steriliser]?{+amenity}
    The whippet is three and very clean. Is she [asked:allowed in the lounge]?{+amenity}
    The children were in 12 last time, could they [asked:have that room again]?{+amenity}
- scenes: site told answered confirming made
  domains: restaurant
  turns: |
    Can my [age:14 year old] [asked:order off the kids menu]{+amenity}
    [asked:[age:How old do children need to be]] to sit in the bar?{+amenity}
    She'll be [age:seven] that day, do you [asked:do anything for birthdays]?{+amenity}
    We have a toddler, just gone [age:2]. Is there [asked:room for a buggy]?{+amenity}
    would a picky [age:9 y/o] [asked:find anything to eat]{+amenity}
    Nan will be 85 that day, can we [asked:bring a cake]?{+amenity}
    Are children [asked:allowed after 8]?{+amenity}
    My kids eat at 5, is the [asked:kitchen open] by then?{?openhours}{+hours}
    it's our 10 year anniversary, do you [asked:do flowers]{+amenity}{*offers}
- scenes: made recalled
  domains: business
  turns: |
    Should have said, [note:the youngest is only [age:4]]{*change}{*message}
    Now one for his sister, she's [age:11], same day{+book}{+another}{+also}
    I never checked, is [age:six] [asked:[age:old enough]] for that?{+amenity}
    I put him in the wrong group, he's [age:thirteen]. Can you move him to [wanted:[term:teen climbing]]?{+change}
    Thanks, she's [age:5] and will not sleep tonight for excitement{+thanks}{*bye}
    Should have said, [note:the cat is 15 and deaf]{*change}{*message}
    Thanks, not bad for a man of eighty on a computer{+thanks}{*bye}
    she's got a party at 2, can we make it {time:11}{+change}
# 2. The day on which a stay ends.
- scenes: site told
  domains: hotel business
  turns: |
    We'd arrive {day:Friday} and leave on [end:[day:Monday]], {people} of us{+book}{*availability}
    in {day:thurs} out [end:[day:sun]], anything?{+availability}
    Check in {day:June 3}, check out [end:[day:June 8]], {people:two adults}. Please book it.{+book}
    We should like to come on {day:the 14th} and would be going home on [end:[day:the 19th]]. Have you a vacancy?{+availability}
    Hello, I come {day:2 May} and my flight back is [end:[day:6 May]], I need room for this time{+book}{*greet}
    Got anywhere for {people} from {day}? We'd be gone by [end:[day:the 28th]].{+availability}
    Arrival: {day:11 August}. Departure: [end:[day:18 August]]. Guests: {people:4}.{+book}{*availability}
    Need a bed from {day:tonight}, heading off [end:[day:Wednesday]] first thing{+book}
    We have to be out on [end:[day:Sunday]], but could get to you {day:Thursday}. Is there space?{+availability}
    Rolling in {day:Tuesday} and hitting the road again [end:[day:Saturday]]. Y'all got room for {people}?{+availability}
    I start a job nearby on {day:Monday} so I'd want to stay from then, checking out [end:[day:Friday]]{+book}{*availability}
    [asked:How much] would it be if we came {day:the 20th} and left [end:[day:the 23rd]]?{?price}{+price}{+total}{*availability}
    Is it possible a stay of {stay:three} nights with departure on [end:[day:Sunday]]?{+availability}
    coming down {day:sat}, back home [end:[day:tues]], {people:me and the kids}{+book}{*availability}
    I've a booking already and want to check out on [end:[day:{~day}]] now{+has_booking}{+change}
    We're staying with you at the moment. Any chance we could hang on until [end:[day:Thursday]]?{+has_booking}{+change}{*availability}{*also}
    Have you anything [day:Friday to Monday] for {people}?{+availability}
    [day:3rd-7th July], {people} guests, pls book{+book}
    We leave Glasgow on Tuesday and should reach you {day:Wednesday}. {stay:Two} nights please.{+book}
    I can't get away until {day:Saturday}, is there room from then?{+availability}
    My leave starts on {day:the 9th}, so {stay} nights from that day please{+book}
    Term ends on Friday so we'd come {day:Sunday} for {stay:five} nights{+book}{*availability}
    What time is [asked:check-out] on a [*day:Sunday]?{+amenity}
    We checked out on Monday and I think my glasses are still there{+message}
    Looking at [day:Thursday through Sunday], any vacancies?{+availability}
    We check out of another place on {day:the 12th} and need somewhere from that night{+book}{*availability}
- scenes: asking
  domains: hotel business
  turns: |
    leaving [end:[day:Sunday]]{*book}
    until [end:[day:the 17th]]{*book}
    We go home on [end:[day:Tuesday]], however many nights that makes{*book}
    Get there {day:Friday}, away [end:[day:Monday]] after breakfast{*book}
    till [end:[day:thursday]] pls{*book}
    Our ferry back is on [end:[day:the 30th]], so up to then{*book}
    We shall arrive on {day} and depart on [end:[day:the following Saturday]].{*book}
    checkout [end:[day:Oct 12]]{*book}
    {people} of us, and we'd be off on [end:[day:Wednesday]]{*book}
    I stay up to [end:[day:21 March]], then I go to London{*book}
    First night {day:the 4th}, and we hand the keys back on [end:[day:the 11th]]{*book}
    through [end:[day:Friday]] I guess{*book}
    {stay:Four} nights, so out on [end:[day:Monday]]{*book}
    [day:Monday to Thursday]{*book}
    not until {day:Sunday}{*book}
    We set off on {day:Saturday} and will be with you the same day{*book}
    {day:the last Friday in May}, {stay} nights{*book}
    Arriving {day:Monday}. Don't know when we're leaving yet.{*book}
    [day:the 8th till the 10th]{*book}
    {day:the end of the month}{*book}
    I finish work on Thursday so from {day:Friday}{*book}
- scenes: checked confirming
  domains: hotel business
  turns: |
    No, we leave on [end:[day:Monday]]{*decline}{*change}
    can we check out [end:[day:Saturday]] instead{*change}{*decline}
    The arrival's right but it should end on [end:[day:the 9th]]{*change}{*decline}
    Could we stop on till [end:[day:Tuesday]]? It's a bank holiday.{*change}{*availability}{*also}
    Departure is not 15, is [end:[day:16 April]]{*change}{*decline}
    What if we went home [end:[day:Friday]], [asked:what would that come to]?{?price}{+price}{+total}{*change}
    Make it in on {day:Wednesday} and out on [end:[day:Sunday]]{*change}{*decline}
    my wife has work so we gotta be gone [end:[day:thursday]]{*change}{*decline}
    Yes, that's right, home on [end:[day:the 22nd]]{+affirm}{*book}
    No, we arrive on {day:Monday}{*decline}{*change}
    can we check in {day:Saturday} instead{*change}{*decline}
    Leave it with me till Friday, I need to ask the others{+hold}
    Make it [day:Wednesday to Sunday]{*change}{*decline}
    Could we [asked:leave the car with you] after we check out?{+amenity}
    Yes, leave it as {day:Tuesday}{+affirm}{*book}
    Have I got until Monday to [asked:pay the balance]?{+amenity}{*price}
- scenes: made changed recalled
  domains: hotel business
  turns: |
    Can we leave on [end:[day:Sunday]] instead?{+change}
    We'd like to stay on until [end:[day:the 25th]] if nobody's after it{+change}{*availability}{*also}
    change checkout to [end:[day:{~day}]]{+change}
    My return flight moved, so now I go away on [end:[day:Wednesday]]. Please correct.{+change}
    Same arrival, but we'll be clearing off on [end:[day:Friday]] now{+change}
    I have been called back for a funeral and must cut the visit short. We shall go on [end:[day:the 6th]].{+change}
    extend to [end:[day:monday]] pls{+change}{*also}
    Push our departure out to [end:[day:July 9th]], would you{+change}{*also}
    We'll come {day:Thursday} now and still go home [end:[day:Sunday]]{+change}
    Would it be free if we didn't leave till [end:[day:Tuesday]]? Don't alter it yet.{+availability}{+hold}{*change}{*also}
    not out on [was:Saturday], out on [end:[day:Sunday]]{+change}
    We can't come until {day:Sunday} now{+change}
    Which day do we leave again?{+recall}
    Put the whole stay off till {day:the 25th}{+change}
    We'll be leaving home on {day:Friday} rather than [was:Thursday], so start it then{+change}
    could we leave [shift:a day early]{+change}
    Shift it to [day:12 to 16 June] please{+change}
    Is there [asked:somewhere to leave our bags] on the last day?{+amenity}
    Thanks, see you Friday, we'll be sorry to leave I expect{+thanks}{*bye}
- scenes: site told asking
  domains: business
  turns: |
    I'd drop Biscuit at the kennels on {day:the 2nd} and collect him on [end:[day:the 10th]]{*book}{*availability}
    [wanted:[term:campervan]], pick up {day:Friday}, bring it back [end:[day:Tuesday]]{*book}{*availability}
    Could the cat come in on {day}? We're home on [end:[day:the 27th]] and would fetch her that day.{*book}{*availability}
    We'd take the [wanted:[term:narrowboat]] out on {day:Saturday} and return her on [end:[day:Wednesday]].{*book}{*availability}
    pitching up {day:thursday} packing up [end:[day:monday]], one [wanted:[term:tent pitch]]{*book}{*availability}
    I leave for Canada on Friday so I need the [wanted:[term:haircut]] on {day:Wednesday}{*book}{*availability}
    My insurance ends on the 30th, could the [wanted:[term:survey]] be {day:the 24th}?{*book}{*availability}
    We go home on Sunday so the [wanted:[term:boat trip]] would have to be {day:Saturday}{*book}{*availability}
- scenes: opening narrowing
  domains: train
  turns: |
    We check out on {day:Monday} and need a train to {destination} that day
    I'm leaving on {day:Sunday}, from {departure}
    going home {day:Friday}, train to {destination} please
    Our stay ends on {day}, so a train out of {departure} then
# 3. A second choice of day or time.
- scenes: site told asking
  domains: restaurant business
  turns: |
    {day} at {time:7}, or failing that [fallback:[time:8]]{*book}{*availability}
    {day:Friday} ideally, [fallback:[day:Saturday]] if not{*book}{*availability}
    {time} if you have it, otherwise [fallback:[time:{~time}]]{*book}{*availability}
    My first choice would be {day:Tuesday}, though I could manage [fallback:[day:Thursday]] at a pinch.{*book}{*availability}
    {time:6} pls, if thats gone then [fallback:[time:half 6]]{*book}{*availability}
    We prefer {day}. If is full, then [fallback:[day:{~day}]] is also possible.{*book}{*availability}
    Shoot for {time:noon}, with [fallback:[time:1:30]] as a backup{*book}{*availability}
    Try {day:tomorrow} [time:morning], and if there's nothing, [fallback:[day:Monday] [time:afternoon]]{*book}{*availability}
    I could do [fallback:[day:Wednesday]] if I had to, but I'd much rather {day:Monday}{*book}{*availability}
    {day:sat} {time:2pm}. plan b [fallback:[day:sun] [time:11am]]{*book}{*availability}
    Should {time:half past ten} be taken, [fallback:[time:a quarter to twelve]] would serve.{*book}{*availability}
    {people} of us, {day}, {time:7.30} for preference but we'd settle for [fallback:[time:9]]{*book}{*availability}
    {day:the 14th}, worst case [fallback:[day:the 15th]]{*book}{*availability}
    Hoping for {time:5}. [fallback:[time:Anything after 7]] as a last resort.{*book}{*availability}
    Kindly allot {day} at {time}, or else [fallback:[time:{~time}]] in case of non availability{*book}{*availability}
    {day:Thursday} unless you're full, in which case [fallback:[day:Friday]]{*book}{*availability}
    {day:Tuesday} or [day:Wednesday], either's fine{*book}{*availability}{*any}
    {time:7} or [time:8], makes no odds{*book}{*availability}{*any}
    {day:Friday}, if not too much trouble{*book}{*availability}
    Saturday, no sorry, {day:Sunday}{*book}{*availability}{*change}
    {time:6} please, otherwise we'll miss the last bus at 9{*book}{*availability}
    [time:between 2 and 4] on {day}{*book}{*availability}
    {day} at {time}, and if that's gone I'll try somewhere else{*book}{*availability}
    Monday was my first choice but I'm working now, so {day:Thursday}{*book}{*availability}
    {time:half five} or so{*book}{*availability}
    ideally {day} around {time}{*book}{*availability}
    I'm free {day:Monday}, [day:Wednesday] or [day:Friday]{*book}{*availability}{*any}
- scenes: site told
  domains: restaurant
  turns: |
    Table for {people} on {day} at {time:8} please, or [fallback:[time:8.30]] if you can't{+book}
    Any room {day:tonight}? If not, how about [fallback:[day:tomorrow]]?{+availability}
    It's Dad's birthday on {day:the 9th} so that's the day we want, but [fallback:[day:the 10th]] would do if you're booked up. {people} of us.{+book}{*availability}
    Party of {people}, {day}, {time:6:30}. If that's a no go we'll take [fallback:[time:5:45]].{+book}
    Is {time:1pm} free {day:Sunday}? Second choice [fallback:[time:2.30]]{+availability}
    Book {people} for {day} at {time}, [note:outside, or failing that by a window]{+book}
    Have you a table {day:Friday} or [day:Saturday] for {people}?{+availability}
    Table for {people} at {time:7}, the others are coming on at 8 for a drink{+book}
    We need to eat at {time:6} on {day} or else the kids turn feral. {people} of us.{+book}
- scenes: site told
  domains: business
  turns: |
    Can I get a [wanted:[term:beard trim]] {day:today}, and if you're rammed then [fallback:[day:Friday]]{+book}{*availability}
    [wanted:[term:Squash court]] at {time:6} on {day}. No luck at 6, give me [fallback:[time:7.20]].{+book}
    I'd like the [wanted:[term:chimney sweep]] on {day:Monday}. Should that prove impossible I am also at home on [fallback:[day:the 18th]].{+book}
    does [wanted:[term:Femi]] have {time:4}? if no then [fallback:[time:5]]{+availability}{*book}
    My daughter's [age:8], could she have a [wanted:[term:riding lesson]] on {day:Saturday}, or [fallback:[day:Sunday]] if Saturday's full?{+book}{*availability}
    Best for me is {day} [time:before work] for the [wanted:[term:blood test]]. When not possible, [fallback:[time:lunchtime]].{+book}{*availability}
    Book me with [wanted:[term:Carla]] on {day}, or failing that [*wanted:[term:Jun]]{+book}
    I keep failing that hill start. Another [wanted:[term:driving lesson]] {day} at {time} please{+book}
    [wanted:[term:Massage]] on {day:Monday} and another on [day:Thursday]{+book}{+also}
    I need [wanted:a backup of my laptop], is {day} free{+availability}
    Is it [asked:quieter] at [*time:10] or at [*time:2]?{+amenity}{*compare}
- scenes: retimed refused checked
  domains: restaurant business
  turns: |
    Try {day:Thursday} then, and if that's no better, [fallback:[day:Friday]]{*change}{*availability}{*decline}{*book}
    What about {time:5}? Or [fallback:[time:5.30]] if 5's gone too{*change}{+availability}{*decline}
    Hmm. {day:Next Monday} would be my preference, with [fallback:[day:the Wednesday]] in reserve.{*change}{*availability}{*decline}{*book}
    see if theres a {time:9}, else [fallback:[time:10]]{*change}{+availability}{*decline}
    Then please check {day}, and only if nothing, [fallback:[day:{~day}]]{*change}{+availability}{*decline}
    I'd love {time:7:15} but can live with [fallback:[time:8:45]] if need be{*change}{*availability}{*book}
    Is there a {time:2 o'clock}? If there isn't I'll have the [fallback:[time:4.30]] you mentioned.{+availability}{*book}{*change}{*hedge}
    If 7's gone then {time:8}{*change}{*book}{*availability}
    Oh well, {day:Saturday} will have to do{*change}{*book}{*availability}
    Not my first choice but I'll take the {time}{*affirm}{*book}{*hedge}
    In that case {day}, same time{*change}{*book}{*availability}{+same_time}
    Anything at {time:5} or [time:6]?{+availability}{*change}{*decline}
    Try {day}, and if not, forget it{*change}{*availability}{*decline}{*book}
    failing that, what have you got {day}{+availability}{*change}{*decline}
- scenes: made recalled changing
  domains: restaurant business
  turns: |
    Could you move it to {day:Friday}, or [fallback:[day:Monday]] if Friday's full?{+change}
    make it {time:3} if poss, [fallback:[time:4]] if not{+change}
    I need to switch to {day}. Fallback would be [fallback:[day:{~day}]].{+change}
    We'd prefer {time:half past six} now, but rather than lose it we would come at [fallback:[time:eight]].{+change}
    Can [was:Tuesday] become {day:Wednesday}? [fallback:[day:Thursday]] also works if you're stuck{+change}
    Please change for {time:18:00}. In case it's occupied, [fallback:[time:19:00]].{+change}
    Move it to {time:3} if you can, otherwise leave it at [was:2]{+change}{*availability}{*hedge}
    not [was:6], {time:7}{+change}
    Could it go to {day:Monday} or [day:Tuesday]? No preference.{+change}{*any}{*availability}
    Change it to {day}, and if you can't, cancel it{+change}{*cancel}{*hedge}
    If I can't make it, could I [asked:come another day] instead?{+amenity}
- scenes: site asking retimed
  domains: hotel
  turns: |
    {stay:Two} nights from {day:Friday}, or from [fallback:[day:Saturday]] if Friday's taken{*book}{*availability}
    We're aiming for {day:the 12th}. If you're sold out, [fallback:[day:the 19th]].{*book}{*availability}
    {day:next weekend} if u have it, [fallback:[day:the one after]] if u dont{*book}{*availability}
    Our preferred dates are [day:3 to 6 May], and our second choice [fallback:[day:10 to 13 May]].{*book}{*availability}
    Arrive {day:Thursday}, or at worst [fallback:[day:Friday]], and leave [end:[day:Monday]] either way{*book}{*availability}
    {day:the 12th} or [day:the 19th], we're easy{*book}{*availability}{*any}
    From {day} for {stay} nights, [note:a sea view or failing that the garden side]{*book}{*availability}
    We had wanted Easter but it fell through, so {day:the 2nd of May}{*book}{*availability}
# 4. Somebody joins the party.
- scenes: made changed recalled
  domains: restaurant hotel business
  turns: |
    [shift:My sister's joining us]{+change}{+join}
    oh and [shift:Dave's in] now{+change}{+join}
    Could you [shift:put my mother down as well]? She'd hate to be left out.{+change}{+join}
    [shift:+1] pls{+change}{+join}
    My husband has got the day off after all, so [shift:count him in]{+change}{+join}
    We've picked up [shift:a couple more] since I booked{+change}{+join}
    [shift:One friend more] comes with us, is ok?{+change}{+join}
    Looks like [shift:my roommate's tagging along], can you fix that{+change}{+join}
    I wonder whether you could [shift:include my late brother's wife]. She is on her own a good deal.{+change}{+join}
    room for a little one? [shift:my nephew wants to come], he's [age:8]{+change}{+join}{*availability}
    [shift:Both my parents are coming too] now, sorry to mess you about{+change}{+join}
    Priya's changed her mind so [shift:stick her back on]{+change}{+join}
    I forgot to count Grandad! [shift:Add him] please{+change}{+join}
    [shift:im bringing my bf] now{+change}{+join}
    Kindly [shift:accommodate my colleague also] in the same booking{+change}{+join}
    [shift:Three others] have asked to come along, and can we move it to {day}?{+change}{+join}
    Our au pair will be with us, so that's [shift:an extra adult]{+change}{+join}
    Can you [shift:squeeze in my cousin]? She's flying in from Denver.{+change}{+join}
    [shift:The baby's godmother is going to be there too], and [note:she uses a stick]{+change}{+join}
    My sister's joining us so we're {people:five}{+change}
    [shift:My sister's not joining us] after all{+change}
    oh and [note:the dog's coming too]{*change}{*message}
    [shift:Dave's out]{+change}
    we've grown to {people}{+change}
    My husband is coming in place of my son, so the numbers are the same{*message}{*hold}{*change}
    Please [shift:take my mother off], she isn't up to it{+change}
    My friend wants to come as well but on her own booking, {day} please{+book}{+another}{+also}
    How do I [asked:join your loyalty scheme]?{+amenity}
    Could you add my wife's number too, [phone:07700 900573]{*change}
    Did I include my brother when I gave you the numbers?{+recall}
    Nobody else is coming, leave it as it is{+hold}{*decline}
    With the neighbours that makes {people} altogether{+change}
    [shift:minus one], Jo's got a migraine{+change}
- scenes: checked confirming naming
  domains: restaurant hotel business
  turns: |
    Wait, [shift:my son wants to come too]{*change}{+join}
    Yes, and [shift:add my wife]{*affirm}{*change}{*book}{+join}
    hang on [shift:Kez just said shes coming]{*change}{+join}
    Before you do, there'll be [shift:one more of us]{*change}{+join}
    Would it still be free if [shift:my dad came along]?{+availability}{*change}{+join}
    Sorry, I forgot my mother-in-law. [shift:She comes also].{*change}{+join}
    [shift:Plus my two nieces], I should have said{*change}{+join}
    Oh, and [shift:we'll have Harold with us], he's back from hospital{*change}{+join}
    Scratch that, [shift:my buddy and his girlfriend want in]{*change}{+join}{*decline}
    Wait, my son wants to come too, so {people:4}{*change}
    Yes, and add a note that [note:my wife is deaf]{+affirm}{*book}
    hang on [shift:Kez just said she cant]{*change}
    Is it okay if [asked:our spaniel comes along]?{+amenity}
    That's right, my dad's already counted in that{+affirm}{*book}
    Let me see whether my brother's coming before I say yes{+hold}
    No, it's {people} with the children{*change}{*decline}
- scenes: site told
  domains: restaurant hotel business
  turns: |
    We're booked for [was:{~day}] and [shift:my daughter would like to join us]{+has_booking}{+change}{+join}
    ref [reference:<code>], [shift:one extra coming]{+has_booking}{+change}{+join}
    Hi, it's [person:<first-name> <surname>]. Can you [shift:put another name on] our reservation? My aunt's in town.{+has_booking}{+change}{+join}{*greet}
    I have reservation [was:tomorrow] and now [shift:my boss wants come with me]{+has_booking}{+change}{+join}
    Since I booked, [shift:two old school friends have said they'll come]. Can you fit them in?{+has_booking}{+change}{+join}{*availability}
    My sister's joining me for the weekend so I'd like to book for {people:two} on {day}{+book}
    We're booked for [was:{~day}] but [shift:my daughter has dropped out]{+has_booking}{+change}
    ref [reference:<code>], now {people} coming{+has_booking}{+change}
    Can I [asked:join the waiting list] for {day}?{+amenity}{*availability}
- scenes: made recalled confirming
  domains: restaurant
  turns: |
    [shift:Set another place], Uncle Mo's invited himself{*change}{+join}
    we'll need [shift:an extra seat] for my flatmate{*change}{+join}
    [shift:The vicar will be dining with us] as well{*change}{+join}
    [shift:My toddler's coming] after all, [note:high chair please]{*change}{+join}
    [note:we'll need an extra seat for the cello], believe it or not{*change}{*message}
    Could you [note:join the two tables together]?{*change}{*message}{*amenity}
    One of the six will be joining us late, just so you know{+message}
- scenes: made recalled confirming
  domains: business
  turns: |
    [shift:another player] has turned up for our game{*change}{+join}
    Her best friend wants to do it with her, can you [shift:add her on]? She's [age:10] as well.{*change}{+join}
    [shift:My wife fancies the tour too], so a ticket for her please{*change}{+join}{*also}
    [shift:one more paddler], my brother-in-law{*change}{+join}
    My wife will come too but only to watch, is there [asked:somewhere to sit]?{+amenity}{*join}
    can you add a [wanted:[term:brow tint]] to that{*change}{*book}{+also}
    Do I have to [asked:join the club] to play?{+amenity}
# 5. A party told in two pieces.
- scenes: site told
  domains: business
  turns: |
    [people:My wife and I] would like to bring [people:our son] to the [wanted:[term:owl encounter]] on {day}{+book}
    [people:I]'m taking [people:my three grandchildren] out on {day}. Is there room on the [wanted:[term:steam train ride]]?{+availability}
    [people:2 adults] for [wanted:[term:kayaking]] {day}, oh and [people:2 kids]{+book}
    [people:Me and Jas] want the [wanted:[term:escape room]] at {time} and we're bringing [people:her brother]{+book}
    We are [people:two teachers] and we come with [people:eighteen pupils]. Is {day} possible for the [wanted:[term:mill tour]]?{+availability}{*book}
    [people:My husband and I] are after a cottage from {day} for {stay} nights, and [people:his mother] will be with us{+book}{*availability}
    There's [people:four of us] driving up and [people:two more] coming by train. Got a lodge from {day}?{+availability}
    [people:My partner and I] want to take [people:our daughter], who's [age:6], on the [wanted:[term:seal trip]] {day}{+book}
    {people:My wife and I} would like the [wanted:[term:wine tasting]] on {day}, our son gave us a voucher{+book}
    {people:Two of us} for the [wanted:[term:coast walk]] {day}, and [note:we're bringing our terrier]{+book}
    My husband and I would like to book {people:our son} a [wanted:[term:surf lesson]] on {day}{+book}
    {people:me and my mate} for [wanted:[term:snooker]] at {time}, the other two bailed{+book}
- scenes: site told
  domains: restaurant
  turns: |
    [people:My wife and I] would like to bring [people:our two boys] for lunch on {day}{+book}
    [people:Three of us] from the office are taking [people:a client] out {day} at {time}, can you do a table?{+book}{*availability}
    table for [people:4 adults] {day} {time}, plus [people:a toddler]{+book}
    [people:My sister and I] are treating [people:our parents] on {day}. Anything at {time}?{+availability}
    {people:My sister and I} want a table {day} to plan our parents' anniversary{+book}
    Table for {people:five} on {day}, two of them are children{+book}
    {people:Just us two} {day} at {time}, the kids are at their gran's{+book}
- scenes: site told
  domains: hotel
  turns: |
    [people:My husband and I] hope to come on {day} for {stay} nights, along with [people:our granddaughter].{+book}{*availability}
    Room for [people:me and my wife] from {day}, and we'll have [people:the twins] with us, they're [age:9]{+book}
    [people:I] will travel with [people:my two colleagues], we need {stay} nights from {day}{+book}
    [people:Two adults] checking in {day}, leaving [end:[day:the 20th]], with [people:one teenager] in tow{+book}
    {people:My husband and I} are visiting our granddaughter at university and need {stay} nights from {day}{+book}
    Room for {people:one} on {day}, my wife and son are staying with friends{+book}
- scenes: asking
  domains: restaurant hotel business
  turns: |
    [people:Me and my husband], and then there's [people:the three children]{*book}
    [people:two grown-ups], and we'd be bringing [people:one little one]{*book}
    Well, there's [people:myself], and I shall have [people:my two sisters] with me.{*book}
    [people:us two] on {day}, with [people:my mum]{*book}
    [people:6 adults] for sure. Also [people:3 kids].{*book}
    [people:My girlfriend and me], and from Spain are coming [people:her parents]{*book}
    [people:A married couple], travelling with [people:one friend]{*book}
    [people:the wife and I], not forgetting [people:our lad]{*book}
    {people:Four}, that's us and the two boys{*book}
    {people:Me and my husband}, the children have left home{*book}
    {people:two grown-ups}, and [note:we'd be bringing a small dog]{*book}
    {people:6} including the kids{*book}
    It was to be my wife and I, but it's {people:only me} now{*book}
# 6. When a guest will arrive is a note, and no time.
- scenes: site told
  domains: hotel
  turns: |
    A room for {people} on {day} please, [note:we'll get there about 6]{+book}
    {stay} nights from {day}. [note:Arriving around 9pm]{+book}{*availability}
    I should like a room on {day}. [note:I expect to be with you by four o'clock].{+book}
    need a bed {day:tonight}, [note:eta 11.30]{+book}
    Hello, I reserve for {day}, {people} persons. [note:We arrive at 22:00 with the car].{+book}{*greet}
    Book us in {day} for {stay} nights, [note:we should roll in mid afternoon]{+book}
    Have you a room {day}? [note:We wouldn't be there till half ten at night]{+availability}
    Can we [asked:check in at 1]?{+amenity}
    Is [asked:8pm too late to arrive]?{+amenity}
    A room for {people} please, we'll get there on {day:the 6th}{+book}
- scenes: asking checked confirming
  domains: hotel
  turns: |
    {day}, [note:probably about 5ish]{*book}{*change}
    {people} of us, and [note:we'll turn up at 7 or so]{*book}{*change}
    {stay} nights. [note:Our train gets in at 8.40 so we'll be there by 9].{*book}{*change}
    Coming {day:Friday}, [note:we'll be with you after work, say half seven], and going [end:[day:Sunday]]{*book}{*change}
    [note:expect us around teatime]{*book}{*change}{*message}
    What's the [asked:earliest we can get into the room]?{+amenity}
    We'll be {people:6}, arriving {day}{*book}{*change}
- scenes: confirming checked
  domains: hotel
  turns: |
    Yes please. [note:We'll arrive at about 3].{+affirm}{*book}
    yep, [note:be there 10pm]{+affirm}{*book}
    All correct. [note:We land at noon and should reach you by two].{+affirm}{*book}
    Yes, if we can [asked:arrive as late as 11]{+affirm}{+hedge}{+amenity}{*book}
- scenes: made recalled
  domains: hotel
  turns: |
    Lovely. [note:We'll be arriving at 4.30].{*change}{*message}{*thanks}
    fyi [note:getting in around 8]{*change}{*message}
    Please put down that [note:we shall come at about six in the evening]{*change}{*message}
    [note:It'll be more like 9 than 7 when we get there]{*change}{*message}
    We'll be arriving {day:Saturday} instead{+change}
    Is [asked:breakfast still on at 10]?{+amenity}{*hours}
- scenes: site told asking
  domains: business
  turns: |
    We'd like [wanted:[term:Wren Cottage]] from {day} for {stay} nights, [note:we'd get to you about 5]{+book}
    [wanted:[term:yurt]] for {stay:2} nights from {day}, [note:arriving 7ish]{+book}
    A cabin for {people}, {stay} nights starting {day}. [note:We'll pull in around 8 PM].{+book}
    Staying {stay:three} nights from {day}, and [note:we hope to have the caravan on site by 2]{*book}
    I take the apartment from {day} for {stay} nights. [note:My bus arrives 19:45, so I come at 20h].{+book}
    [wanted:[term:Sauna]] for {people} on {day}, we'd get to you about {time:5}{+book}
    I'll bring the car in on {day}, arriving {time:8.30}{*book}
    We're staying in a cottage nearby and would like the [wanted:[term:farm tour]] at {time:2} on {day}{+book}
    {day} for the [wanted:[term:fitting]], I can be there by {time:four}{*book}
- scenes: site asking
  domains: restaurant
  turns: |
    {people} of us {day}, we'll get there about {time:6}{*book}
    We'd be arriving around {time:9pm} on {day}{*book}
    We check in to our hotel at 5 so expect us at {time:half seven}{*book}
# 7. A week or a fortnight as the length of a stay.
- scenes: site told
  domains: hotel business
  turns: |
    We'd like {stay:a week} from {day}, {people} of us{+book}
    Have you got {stay:a fortnight} free starting {day}?{+availability}
    {stay:a week} in [day:August], anything left?{+availability}
    We are hoping to stay {stay:a fortnight}, arriving on {day}.{+book}{*availability}
    [asked:How much] is {stay:a week}?{?price}{+price}{*total}
    Can we book {stay:one week} beginning {day}{+book}
    I want stay {stay:two weeks}, I come {day}{+book}
    Fancy {stay:a week} by the sea, {people:my sister and me}. What's free from {day}?{+availability}
    {day}, {stay:1 wk}, {people} ppl{+book}{*availability}
    We need {stay:a fortnight's} accommodation from {day} while the roof is done{+book}
    Looking to spend {stay:a whole week} with y'all starting {day}{+book}{*availability}
    Have you anything {day:a week on Friday}, for {stay:two} nights?{+availability}
    I booked a fortnight ago and haven't heard a thing{+has_booking}{*recall}{*message}
    We'd be coming {day:in a fortnight}, just the {stay:one} night{+book}{*availability}
    What a week I've had. {stay:Two} nights from {day} please{+book}
    I'm in town once a week for work, do you do [asked:a regular's rate]?{+amenity}{+price}
    We're doing a fortnight in Scotland and want {stay:3} nights of it with you, from {day}{+book}
- scenes: asking
  domains: hotel business
  turns: |
    {stay:a week}{*book}
    {stay:A fortnight}, please.{*book}
    oh, {stay:the full week} I think{*book}
    {stay:fortnight}{*book}
    {day}, and we'll stop {stay:a week}{*book}
    {people} of us, {stay:two weeks}{*book}
    Just {stay:the one week} this year{*book}
    {day:a week today}{*book}
    {day:a fortnight on Saturday}{*book}
    Give me a week to find out{+hold}
    Not a whole week, {stay:five} nights{*book}
- scenes: checked confirming made recalled
  domains: hotel business
  turns: |
    Make it {stay:a week}{*change}
    Could we have {stay:a fortnight} instead? It's such a long way to come.{*change}{*availability}
    no not 2 nights, {stay:a week}{*change}{*decline}
    We've decided on {stay:a week} rather than ten days{*change}
    Make it [shift:a week later]{*change}
    Could we come [shift:a fortnight earlier]?{*change}{*availability}
    Is the [asked:balance due a week before]?{+amenity}{*price}
    Do you [asked:change the sheets once a week]?{+amenity}
- scenes: site told
  domains: business
  turns: |
    The rabbits need {stay:a fortnight} boarding from {day}{+book}
    [wanted:[term:Puffin Cottage]], {stay:a week}, from {day}. [note:We'd arrive about 4].{+book}
    can i have the [wanted:[term:motorhome]] {stay:a week} from {day:the 6th}{+book}{*availability}
    [wanted:My tooth has been aching] a week now, anything {day}?{+availability}
    I have my [wanted:[term:nails]] done once a fortnight and I'm due. {day} at {time}?{+book}{*availability}
# 8. The same, at other points of the talk.
- scenes: naming phoning
  domains: business
  turns: |
    It's for Freya, she's [age:7]. I'm her dad, [person:<first-name> <surname>], [phone:07700 900287]{*book}
    [person:<first-name> <surname>], [phone:555-0132], and the patient is my son, age [age:12]{*book}
    Before I give you that, do you [asked:take them] as young as [age:four]?{+amenity}{*hold}
    [person:<first-name> <surname>], [phone:07700 900493]. Oh and [shift:my neighbour's coming with me]{*book}{*change}{+join}
    It's for Pepper, she's 7, a tabby. I'm [person:<first-name> <surname>], [phone:07700 900156]{*book}
    [person:<first-name> <surname>], flat 9, [phone:07700 900738]{*book}
    Try [phone:07700 900821], or failing that ring my office{*book}
- scenes: naming phoning noted
  domains: hotel
  turns: |
    [person:<first-name> <surname>], [phone:07700 900365]. [note:We'll be there for 7].{*book}
    [phone:555-0146], and [note:we won't make it in before 10 PM]{*book}
    Sorry, one thing, we're going home on [end:[day:the 13th]], not the 12th{*change}
    Oh, and [shift:our eldest is coming with us] now. He's [age:16].{*change}{+join}
    actually can it be {stay:a week}{*change}
    [phone:07700 900709], but I'm away until Thursday so leave a message{*book}
    Sorry, one thing, we're coming on {day:the 13th}, not the 12th{*change}
    [phone:555-0194], call any time after 6{*book}
- scenes: stumped told answered
  domains: business
  turns: |
    Let me put it differently. Would you [asked:turn away] a [age:ten year old]?{+amenity}
    and for a [age:15 year old]?{+echo}{*amenity}
    what about my younger one, shes [age:5]{+echo}{*amenity}
    So [asked:[age:what age can they start]]?{+amenity}
    Is it [asked:[age:over 18s only]]{+amenity}
    Good, he's [age:nine] so he just scrapes in. {day} please, or [fallback:[day:{~day}]] if that's full.{+book}
    Grand. I'll take {time:11}, and if someone's beaten me to it, [fallback:[time:12]]{+book}
    and for a 15 minute one?{+echo}{*amenity}
    what about my other dog, shes 5{+echo}{*amenity}
    Is there [asked:a discount for over 65s]?{+amenity}{+price}
    It's been ages since I rode, is there [asked:a refresher]?{+amenity}{+offers}
    Grand. I'll take {time:11}, I have to be gone by 12{+book}
- scenes: offered listed nomatch
  domains: hotel
  turns: |
    That one then, from {day}, and we'd leave on [end:[day:the 16th]]{*book}{*affirm}
    Is it free if we come {day:Sunday} and go [end:[day:Thursday]]?{+availability}
    We'd want it {stay:a fortnight}, from {day}{*book}{*availability}
    Would any of them sleep [people:my wife and me] as well as [people:our two girls]?{+among}{*availability}
    Which would suit a family with a [age:three year old]?{+among}{*compare}
    Try {day:the 5th}, and [fallback:[day:the 12th]] if there's nothing doing{*availability}{*change}{*book}
    Is it free [day:Sunday to Thursday]?{+availability}
    That one then, from {day}, and we'll leave the dog at home{*book}{*affirm}
    Try {day:the week after}{*availability}{*change}{*book}
    Which would suit a couple in their eighties?{+among}{*compare}
- scenes: changing cancelling
  domains: hotel business
  turns: |
    No, keep the first day, it's the last I want changed, to [end:[day:Saturday]]{+change}{*decline}
    Don't cancel all of it, we'll just go home on [end:[day:Wednesday]]{+change}{*decline}{*hold}
    yes and we're out on [end:[day:the 3rd]] now{+affirm}{+change}
    Yes, and while you're in there [shift:add my father-in-law]{+affirm}{+change}{+join}
    No no, nobody's cancelling, [shift:my sister's coming as well]{+decline}{+change}{+join}{*hold}
    Rather than cancel, could we have {day}, or [fallback:[day:{~day}]] if that's no good?{+change}{*decline}
    No, keep the last day, it's the first I want changed, to {day:Saturday}{+change}{*decline}
    Yes, cancel. My sister was going to join us but now nobody can come.{+affirm}{+cancel}
    No, leave it, I'll decide on Wednesday{+decline}{+hold}
    Yes, and while you're in there add that [note:my father-in-law is diabetic]{+affirm}{*change}
- scenes: site
  domains: hotel business
  turns: |
    Hi! [people:My partner and I] plus [people:our little girl], who's [age:4], arriving {day:July 12} and leaving [end:[day:July 16]]. Anything available?{+availability}{*greet}
    Good evening. We would like {stay:a week} from {day:the 7th}, or from [fallback:[day:the 14th]] should that be let.{+book}{*greet}{*availability}
    staying from {day:fri}, [note:should be there by 8], leaving [end:[day:sun]], {people:2} ppl{+book}
    We have your barn booked and now [shift:my brother and his wife are coming too]. Could we also stay till [end:[day:Monday]]?{+has_booking}{+change}{+join}{*also}
    The day I must return to my country is [end:[day:30 September]]. I want to stay with you from {day:the 22nd}.{+book}
    Hi! We're a family of {people:four} hoping for [day:July 12-16]. Anything available?{+availability}{*greet}
    We came a week last Tuesday and loved it. {stay:Three} nights from {day} this time please.{+book}
    My contract runs out on Friday, so I could come and stay from {day:Saturday}{+book}{*availability}
    Our boy has just left for university so it's {people:the two of us}, {stay} nights from {day}{+book}
- scenes: confirming checked
  domains: restaurant business
  turns: |
    Is there a {time:6.30} by any chance? If not, [fallback:[time:7]] as you have it is fine.{+availability}{*change}{*affirm}{*hedge}
    I'd sooner {day:Sunday}, and only [fallback:[day:Saturday]] if I must{*change}{*decline}{*availability}
    actually try {time:12} first, then [fallback:[time:1]]{*change}{*availability}{*decline}
    See if you can do {day}. Barring that, [fallback:[day:{~day}]].{*change}{*availability}{*decline}
    ooh [shift:Mum says she'll come too]{*change}{+join}
    That leaves out [shift:my stepdaughter, who's coming as well]{*change}{+join}{*decline}
    [shift:got another taker], can u up it{*change}{+join}
    You've only counted [people:my husband and me], there's [people:our son] too{*change}{*decline}{*join}
    I'd sooner {day:Sunday} than Saturday{*change}{*decline}{*availability}
    actually {time:12} not 1{*change}{*decline}
    If you've nothing else then yes, {time} will do{+affirm}{*book}{+hedge}
    ooh Mum says she'll pay, so yes{+affirm}{*book}
    {people:Eight} now, two more have said yes{*change}
    Fine. My stepdaughter's dropping us off, is there [asked:somewhere to pull in]?{*affirm}{*book}{+amenity}
- scenes: site told
  domains: restaurant
  turns: |
    Lunch on {day} for [people:2 adults and a [age:5 year old]] please{+book}
    My son's turning [age:sixteen] and wants steak. {people} of us, {day}, {time}.{+book}
    Table {day} at {time} for {people}, [note:the children are [age:3 and 6] so crayons would be welcome]{+book}
    My son's turning thirty and wants steak. Could you seat {people} on {day}?{+book}{*availability}
    Table {day} for {people:sixteen}, the children are eating at {time:5} with us{+book}
