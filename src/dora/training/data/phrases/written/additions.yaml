# A further service, room or night, one booking straight after another, and the same time kept, each beside its lookalikes; model-written and model-labelled.
# 1. Both of two that were listed.
- scenes: listed listed answered told
  domains: business
  turns: |
    both please{+book}{*affirm}{+also}
    Both{*book}{*affirm}{+also}
    Oh go on, I'll have the two of them{+book}{*affirm}{+also}
    Can I not have both?{*book}{*amenity}{+also}
    one of each pls{+book}{*affirm}{+also}
    I need the first and the second, {day} if you can{+book}{*availability}{+also}
    Why choose? Put me down for the pair.{+book}{+also}
    Both of those, on {day} at {time}{+book}{*affirm}{+also}
    I want the two, is possible in one visit?{+book}{*availability}{+also}
    Honestly the car's overdue for each of them, so do the lot{+book}{+also}
    The [wanted:[term:lash tint]] and the [wanted:[term:brow tint]]{*book}{*affirm}{+also}
    lets do em both{+book}{*affirm}{+also}
    I think I had better have both, dear, while I have the lift into town.{+book}{*affirm}{+also}
    Is there time to fit both in on {day}?{+availability}{*book}{+also}
    That one and the other one as well{*book}{*affirm}{+also}
    Sign me up for both, I'm only in town the one week{+book}{+also}
    [wanted:[term:tasting]] plus [wanted:[term:cellar tour]], {people} of us{+book}{+also}
    It's not one or the other, he needs the two things doing{*book}{*decline}{+also}
    all three please, its my birthday{+book}{*affirm}{+also}
    We'll take both. [asked:What does that come to]?{+book}{?price}{+also}{+price}{+total}
    bith{*book}{*affirm}{+also}
    The top one for me and the other for my wife{*book}{*affirm}{+also}
- scenes: listed listed answered
  domains: hotel
  turns: |
    We'll need them both, there's two families{+book}{*affirm}{+also}
    both rooms pls, {stay} nights from {day}{+book}{*affirm}{+also}
    [wanted:[term:Larch]] for us and [wanted:[term:Hazel]] for the teenagers{*book}{*affirm}{+also}
    Are the two of them free on {day}? We'd want the pair.{+availability}{*book}{+also}
    One of each, my father snores{*book}{*affirm}{+also}
    We take this and also this other, for my colleague{+book}{*affirm}{+also}
# One of those that were listed, or either.
- scenes: listed listed answered told
  domains: business
  turns: |
    either one, whatever's free {day}{*book}{*availability}{+any}
    Not both, just the [wanted:[term:lash tint]]{*book}{*decline}
    Both sound lovely but I'll go for the [wanted:[term:hot stone massage]]{+book}{*affirm}
    What's the difference between the two?{+compare}
    Do they both [asked:take an hour]?{?duration}{*compare}
    One or the other, I don't mind. You choose.{*book}{+any}
    neither tbh{+decline}{*another}
    The first one, for {people:both of us}{*book}{*affirm}
    I've had both before and I preferred the [wanted:[term:reflexology]], so that{*book}{*affirm}
    Are both [asked:suitable for beginners]?{+amenity}{*compare}
    I can only afford one, so the [wanted:[term:interim service]]{*book}{*affirm}
    Both are too dear for me, I'm afraid{+decline}{*hold}
    the second of the two please{*book}{*affirm}
    Both are fine by me, book whichever is [rank:shorter]{+book}{+any}
    Tell me a bit about both before I pick{*compare}{*list}{*hold}
    The [wanted:[term:wash and wax]] one{*book}{*affirm}
- scenes: listed listed answered
  domains: hotel
  turns: |
    Do both have [asked:a bath]?{+amenity}{*compare}
    [wanted:[term:Larch]] or [wanted:[term:Hazel]], makes no odds to us{*book}{+any}
    We'll both fit in the [wanted:[term:small double]], so just that{*book}{*affirm}
    [wanted:[term:Hazel]] please, for [length:both nights]{*book}{*affirm}
    are they both [asked:upstairs]{+amenity}{*compare}
# 2. Two services in one order.
- scenes: site site told answered
  domains: business
  turns: |
    A [wanted:[term:trim]] and a [wanted:[term:beard tidy]] on {day} at {time}, please{+book}{+also}
    [wanted:[term:MOT]] + [wanted:[term:oil change]] {day}{+book}{+also}
    Could I get [wanted:my eyebrows threaded] and [wanted:my top lip waxed] {day}?{+book}{*availability}{+also}
    Hi! I'd like to schedule a [wanted:[term:tire rotation]] along with an [wanted:[term:alignment]] for {day}.{+book}{*greet}{+also}
    I should like the [wanted:chimney swept] and, while the man is here, the [wanted:stove serviced]. Would {day} suit?{+book}{*availability}{+also}
    i need [wanted:[term:eye test]] n [wanted:[term:contact lens check]] {day} {time}{+book}{+also}
    Please, I want make [wanted:[term:manicure]] and also [wanted:[term:pedicure]], {day} in the [time:morning]{+book}{+also}
    Two things for the dog: a [wanted:[term:booster]] and a [wanted:[term:nail clip]]. {day} if poss.{+book}{*availability}{+also}
    Book me a [wanted:[term:facial]] with a [wanted:[term:scalp massage]] on top{+book}{+also}
    Have you got room {day} for a [wanted:[term:check-up]] as well as the [wanted:[term:hygienist]]?{+availability}{*book}{+also}
    We're moving out so it's the [wanted:[term:oven clean]] plus the [wanted:[term:carpet shampoo]], {day}{+book}{+also}
    can u do [wanted:[term:screen repair]] & [wanted:[term:battery swap]] {day:tmrw}{+book}{*availability}{+also}
    I'm getting married on Saturday so I want the works on {day:Friday}: [wanted:[term:spray tan]], [wanted:[term:gel nails]], [wanted:[term:lash lift]]{+book}{+also}
    Not only the [wanted:[term:gutter clearing]] but the [wanted:[term:window cleaning]], if you can come {day}{+book}{*availability}{+also}
    {people} of us want to do [wanted:[term:archery]] in the [time:morning] and [wanted:[term:axe throwing]] in the [time:afternoon], {day}{+book}{+also}
    My bike needs [wanted:new brake pads] and [wanted:the back wheel truing]. Can I drop it in {day}?{+book}{*availability}{+also}
    Both cats need their [wanted:jabs], is {day} any good?{+book}{*availability}{+also}
    I've two pianos, one at home and one at the chapel, and each wants [wanted:tuning]. {day} please.{+book}{+also}
    We need two [wanted:[term:badminton]] courts on {day} from {time}{+book}{+also}
    [wanted:[term:flu jab]] together with a [wanted:[term:blood pressure check]], {day}, [person:<first-name> <surname>]{+book}{+also}
    Kindly book one [wanted:[term:head massage]] and one [wanted:[term:hair spa]] for {day}.{+book}{+also}
    Gonna need a [wanted:[term:furnace tune-up]], and throw in the [wanted:[term:duct cleaning]] while you're at it{+book}{+also}
    A [wanted:[term:cut and finish]] and a [wanted:[term:conditioning treatment]] for {day} please{+book}{+also}
    I'd like the [wanted:[term:bath and brush]] for Milo and the [wanted:[term:full groom]] for Pepper{+book}{+also}
    Just seeing if you could do a [wanted:[term:passport photo]] and a [wanted:[term:headshot session]] in one go on {day}, don't book yet{+availability}{+hold}{+also}
    my [age:8 year old] wants a [wanted:[term:riding lesson]] and i fancy a [wanted:[term:hack]], {day}{+book}{+also}
    Can I combine a [wanted:[term:float]] with a [wanted:[term:sauna session]] on {day}?{+book}{*availability}{*amenity}{+also}
    I've trousers for [wanted:hemming] and a coat that needs [wanted:a new zip]. Could I bring them {day} at {time}?{+book}{*availability}{+also}
# One service with "and" in its name, either-or, and two of something else.
- scenes: site site told answered
  domains: business
  turns: |
    A [wanted:[term:cut and finish]] on {day} at {time}, please{+book}
    [wanted:[term:Scale and polish]] {day}{+book}
    Could Bramble have a [wanted:[term:Bath and Tidy]] {day}?{+book}{*availability}
    is there space in [wanted:[term:Legs, Bums and Tums]] {day:tonight}{+availability}
    I'd like the [wanted:[term:Back, Neck and Shoulder Massage]] for {day} at {time}{+book}
    We want to join [wanted:[term:Parent and Toddler Swim]] on {day}{+book}
    Book the [wanted:[term:Cheese and Wine Evening]] for {people}{+book}
    need the [wanted:[term:Wash & Fold]], dropping off {day}{+book}
    My usual [wanted:[term:Shampoo and set]], dear, on {day} if Pauline has room.{+book}{*availability}
    Can I get in the [wanted:[term:Strength and Conditioning]] class {day} at {time}?{+book}{*availability}
    I want the [wanted:[term:Hair and Make-up Trial]], is for my wedding{+book}
    [wanted:[term:Paint n Sip]] {day} for {people:me and my mom}{+book}
    A [wanted:[term:facial]] or a [wanted:[term:massage]], whichever you have free on {day}{*book}{*availability}{+any}
    I need either the [wanted:[term:interim service]] or the [wanted:[term:full service]], not sure which{*book}{*compare}
    Which lasts longer, [wanted:[term:gel]] or [wanted:[term:acrylics]]?{+compare}
    How do the [wanted:[term:taster]] and the [wanted:[term:private lesson]] differ?{+compare}
    The [wanted:[term:pottery class]] for {people:both of us} on {day}{+book}
    I'd like the [wanted:[term:squash court]] on {day} at {time}, we'll use both hours{+book}
    Book an [wanted:[term:MOT]] for {day}, and also is there [asked:a waiting room]?{+book}{+amenity}
    [wanted:[term:Hearing test]] please, it's both ears that are bad{+book}
    I'd like a [wanted:[term:dog walk]] {day} and please note [note:he pulls and barks at vans]{+book}
    {people:My son and his friend} would like the [wanted:[term:climbing taster]] on {day}{+book}
    I had a [unwanted:[term:cut]] and a [unwanted:[term:colour]] last month, this time only a [wanted:[term:blow dry]]{+book}
    A friend of mine goes to you and now I want a [wanted:[term:gait analysis]] too. {day}?{+book}{*availability}
    do you do [wanted:key cutting] as well or just shoes{*amenity}{*list}{+offers}
    The tap drips and squeals, can someone [wanted:fix it] {day}?{+book}{*availability}
# 3. Yes to what was read back, and a further one.
- scenes: confirming confirming checked
  domains: business
  turns: |
    Yes, and a [wanted:[term:brow wax]] too please{+affirm}{+book}{+also}
    yep. can u add a [wanted:[term:wheel balance]]{+affirm}{+book}{*change}{+also}
    That's right. While I'm there I'd like [wanted:my ears syringed].{+affirm}{+book}{+also}
    Perfect, book that, and then one for my husband on {day}{+affirm}{+book}{*another}{+also}
    Go ahead, and tack on a [wanted:[term:deep conditioning]] if there's time{+affirm}{+book}{*availability}{*hedge}{+also}
    Yes is correct. I want one more for my daughter, at {time}{+affirm}{+book}{*another}{+also}
    Sure, and do the other dog while you're at it{+affirm}{+book}{+also}
    ya plus [wanted:[term:toes]]{+affirm}{*book}{+also}
    Yes please. Might I have the [wanted:[term:paraffin treatment]] in addition?{+affirm}{+book}{*availability}{+also}
    All good. We'll want a second lane, there's a lot of us{+affirm}{+book}{*another}{+also}
    Confirm it, and put me in for {day} as well{+affirm}{+book}{*another}{+also}
    yes n my mate wants one{+affirm}{*book}{*another}{+also}
    Lovely. Could you see to [wanted:the back hedge] on that visit besides?{+affirm}{+book}{+also}
    That's the first one, yes. Now the [wanted:[term:theory lesson]].{+affirm}{+book}{*another}{+also}
    You've missed off the [wanted:[term:beard trim]], I asked for the two{*decline}{+book}{*change}{+also}
    No, not instead of the [wanted:[term:massage]], on top of it{+decline}{+book}{+also}
    OK, and is there a [wanted:[term:sauna]] slot I could have that day too?{+affirm}{+availability}{*book}{+also}
    Before you confirm, stick a [wanted:[term:valet]] on there with it{+book}{*change}{*hold}{+also}
- scenes: confirming confirming checked
  domains: hotel
  turns: |
    Yes, and a [wanted:[term:single]] for my mother, [day:same dates]{+affirm}{+book}{*another}{+also}
    Correct. We need one more room for the driver.{+affirm}{+book}{*another}{+also}
    yes book it, then the [wanted:[term:bunk room]] for the kids{+affirm}{+book}{*another}{+also}
    That's fine, and our friends will take the one next door{+affirm}{+book}{*another}{+also}
- scenes: confirming confirming checked
  domains: restaurant
  turns: |
    Yes, and a separate table for the children{+affirm}{+book}{*another}{+also}
    Spot on. Can we do {day} too? We're here all week.{+affirm}{+book}{*another}{*availability}{+also}
    yes and another for {people} at {time}, thats the night shift{+affirm}{+book}{*another}{+also}
# Yes and something that is no further order; or a swap.
- scenes: confirming confirming checked
  domains: business
  turns: |
    Yes, and can I [asked:pay by card]?{+affirm}{+amenity}{*book}
    Yes please, and also note that [note:I'm allergic to plasters]{+affirm}{*book}
    Make it a [wanted:[term:brow wax]] instead{*change}{*decline}{*book}
    yep, and [asked:where do i park]{+affirm}{?parking}{*book}
    Actually swap the [unwanted:[term:facial]] for a [wanted:[term:massage]]{*change}{*decline}{*book}
    Yes, and my sister's coming too so add her{*affirm}{*change}{*book}{+join}
    No, I said [wanted:[term:Cut and colour]], it's the one on your price list{+decline}{*change}{*book}
    Yes, that suits us both{+affirm}{*book}
    I'd rather the [wanted:[term:full valet]] than the [unwanted:[term:mini valet]], come to think of it{*change}{*decline}{*book}
    Might as well, go on{+affirm}{*book}
    Yes to both, the day and the time are right{+affirm}{*book}
    Sure. Add my email too: [email:t.brandt@example.com]{+affirm}{*book}
    Drop the [unwanted:[term:toner]], I only want the [wanted:[term:cut]]{*change}{*decline}{*book}
    Yes, we'll take both hours{+affirm}{*book}
    ok and thank you too{+affirm}{+thanks}{*book}
- scenes: confirming confirming checked
  domains: hotel restaurant
  turns: |
    Yes, and we'll need [note:a high chair] as well{+affirm}{*book}
    Right, but it's {people} of us, two more signed up{*affirm}{*change}{*book}{*hedge}{*join}
    yes, also do you [asked:take dogs]{+affirm}{+amenity}{*book}
    That's it. Put both our names on it, would you?{+affirm}{*book}
    Correct, and one more thing, [asked:what's your postcode]?{+affirm}{?postcode}{*book}
# 4. The same again for somebody else, just after a booking.
- scenes: made made booked
  domains: business
  turns: |
    Same again for my sister please{+book}{*another}{+also}
    and one for my husband{+book}{*another}{+also}
    Now the other cat, she's called Mabel{+book}{*another}{+also}
    Brilliant. My son needs the same thing, can he come {day}?{+book}{*another}{*availability}{*thanks}{+also}
    ditto for my flatmate, [person:<first-name> <surname>]{+book}{*another}{+also}
    Can you do my wife's car too?{+book}{*another}{*availability}{+also}
    Thank you. My neighbour Mrs Aldous has asked me to get her one while I am about it.{+book}{*another}{*thanks}{+also}
    Now please equal for my mother, she has no computer{+book}{*another}{+also}
    thats Alfie done, now his brother{+book}{*another}{+also}
    Could you duplicate that for my business partner at {time}?{+book}{*another}{+also}
    My daughter's just seen this and wants her own appointment. She's [age:14].{+book}{*another}{+also}
    One down, one to go. The spaniel needs [wanted:a clip] on {day}.{+book}{*another}{+also}
    Awesome, can I get another one of those for my roommate?{+book}{*another}{+also}
    oh and a [wanted:[term:pedicure]]{+book}{*another}{+also}
    I forgot, I need [wanted:the boiler looked at] as well{+book}{*another}{+also}
    Keep that, and give me a [wanted:[term:sports massage]] on {day} besides{+book}{*another}{+also}
    Would you have a slot for my dad that day too?{+availability}{*book}{*another}{+also}
    repeat that for the twin sister pls{+book}{*another}{+also}
    We've a second rabbit who's due hers{*book}{*another}{+also}
    And we'd like the court next to it{+book}{*another}{+also}
    While I've got you, book the follow-up for {day}{+book}{*another}{+also}
    Hubby says he'll have what I'm having{*book}{*another}{+also}
    Can I add [wanted:[term:nail art]] to that?{*book}{*change}{+also}
    I shall want a second lesson that week, on {day}, as my test is so near.{+book}{*another}{+also}
- scenes: made made booked
  domains: restaurant
  turns: |
    And a table for my parents on {day}, just {people:the two of them}{+book}{*another}{+also}
    Great, now do lunch on {day} for the same crowd{+book}{*another}{+also}
    my boss wants his own table that night, {people} people{+book}{*another}{+also}
    We'd better have a second one for the overflow{+book}{*another}{+also}
- scenes: recalled changed
  domains: business
  turns: |
    Good, leave that as it is and add a [wanted:[term:fringe trim]]{+book}{*change}{*has_booking}{+also}
    Thanks. My partner needs one now, has {day} got anything?{+availability}{*book}{*another}{*thanks}{+also}
    can the van have its [wanted:[term:MOT]] while its in{+book}{*change}{*has_booking}{+also}
- scenes: site site told
  domains: business
  turns: |
    I'm booked for a cut on [was:{~day}] and would like to add a [wanted:[term:gloss]]{+has_booking}{*book}{*change}{+also}
    Ref [reference:<code>]. Could my other dog be done on that visit too?{+has_booking}{+book}{*change}{*availability}{+also}
    Already have a lesson for my eldest, need one for the youngest now, {day}{+has_booking}{+book}{*another}{+also}
- scenes: naming
  domains: business
  turns: |
    [person:<first-name> <surname>], [phone:07700 900342]. And my wife wants one too.{*book}{*affirm}{*another}{+also}
    its [person:rhys powell], oh and add a [wanted:[term:hot towel shave]]{+book}{*affirm}{*change}{+also}
- scenes: asking offered
  domains: business
  turns: |
    {day} please, and can I have a [wanted:[term:lip wax]] with it{+book}{*affirm}{*availability}{+also}
    {time}. I've got two dogs by the way, each needs a slot{*book}{*affirm}{+also}
    That and the [wanted:[term:brake check]], on {day}{*book}{*affirm}{+also}
    Any time {day}, but it's for the [wanted:[term:x-ray]] in addition to this{*book}{*availability}{+also}
- scenes: changing
  domains: business
  turns: |
    No, don't replace it, I want the two{+decline}{+book}{+also}
    nooo keep the [wanted:[term:colour]], the [wanted:[term:blow dry]] is extra{+decline}{+book}{+also}
    Mine stays where it is. This one is for my nephew.{*decline}{+book}{*another}{+also}
# Just after a booking: a swap, a bigger party, a note or a question.
- scenes: made made booked
  domains: business
  turns: |
    Sorry, can that be a [wanted:[term:pedicure]] instead?{+change}
    It's for my sister actually, not me. Put it under [person:<first-name> <surname>].{+change}
    My brother wants to tag along, can you add him?{+change}{+join}
    also do i need to [asked:bring a towel]{+amenity}
    Could you also let them know [note:she's nervous of men]{*message}{*change}
    Same to you, have a nice day!{*thanks}{*bye}
    Wrong cat, sorry! It's Mabel who's coming, not Otis.{*change}{*message}
    Say that again for my husband, he wants to write it down{+recall}
    We'll both be there, thanks{+thanks}{*bye}
    Is the [asked:price the same for my mum], she's a pensioner{?price}{*amenity}{+price}
    Change it to the [wanted:[term:Wash and Blow Dry]], I don't need it cutting{+change}
    And [asked:how long] should I allow?{?duration}
    nothing else thanks, my wife goes somewhere else for hers{+thanks}{*decline}{*bye}
    Trade that for the [wanted:[term:synthetic oil change]], would ya{+change}
- scenes: made made booked
  domains: restaurant
  turns: |
    Oh, and Grandma's coming as well{+change}{+join}
    Could we have another table, that one's by the toilets{*change}{*another}
    add [shift:two more] pls{+change}{+join}
    And a [note:birthday candle in the pudding] too, if you would{*message}{*change}
- scenes: site site told
  domains: business
  turns: |
    You did my lawn last spring. Same again please, {day}.{+book}
    I came in with my sister once and now I'd like a [wanted:[term:reading]] of my own{+book}
    please cancel both my appointments{+cancel}{+has_booking}{+every}
- scenes: asking offered
  domains: business
  turns: |
    {people:Both of us}{*book}{*affirm}
    {day:Tuesday} or [day:Thursday], both are fine{*book}{*availability}{*any}
    {time}, and I may as well give you my name, [person:<first-name> <surname>]{*book}{*affirm}
    both hours please, starting {time}{*book}{*affirm}
- scenes: changing
  domains: business
  turns: |
    Yes, in place of the other, I don't want two{+affirm}{*change}
    yes just the new one{+affirm}{*change}
- scenes: elsewhere
  domains: hotel
  turns: |
    We'll need a hotel as well, something {pricerange}
    and also somewhere to sleep in the {area}
- scenes: elsewhere
  domains: restaurant
  turns: |
    Add a restaurant to that, {food} if there is one
    I'd like dinner sorted too, in the {area}
- scenes: elsewhere
  domains: taxi
  turns: |
    Can you get me a cab too?{*book}
    plus a taxi to {destination}{*book}
# 5. A second room.
- scenes: made made booked
  domains: hotel
  turns: |
    And a second room for my in-laws{+book}{*another}{+also}
    now the [wanted:[term:twin]] for the boys, [day:same nights]{+book}{*another}{+also}
    My colleague is travelling with me and needs her own room{+book}{*another}{+also}
    Is [wanted:[term:Sandpiper]] free then too? Our friends might come.{+availability}{*another}{*hold}{+also}
    One more like that, please, under [person:<first-name> <surname>]{+book}{*another}{+also}
    We need still one room for the grandmother, [wanted:ground floor]{+book}{*another}{+also}
    Could we take the pitch alongside for my brother's camper?{+book}{*another}{*availability}{+also}
    Great, that's us. The bridesmaids will want the [wanted:[term:loft]].{+book}{*another}{+also}
    make that two rooms{*book}{*change}{+also}
- scenes: site site told
  domains: hotel
  turns: |
    A [wanted:[term:double]] and a [wanted:[term:single]] for {stay} nights from {day}, please{+book}{+also}
    We'd like [wanted:[term:Teal]] for ourselves and [wanted:[term:Plover]] for our daughter, arriving {day}{+book}{+also}
    need a [wanted:[term:king]] plus a [wanted:[term:queen]] checking in {day}{+book}{+also}
    Are the [wanted:[term:yurt]] and the [wanted:[term:shepherd's hut]] both free on {day}? We'd take the two.{+availability}{*book}{+also}
    We have a room with you from [was:{~day}] and now require a further one for our carer.{+has_booking}{+book}{*another}{+also}
    Hello, I booked one room, [reference:<code>], but my friend don't want share. Second room is possible?{+has_booking}{+book}{*availability}{*another}{*greet}{+also}
# 6. One more named night.
- scenes: made recalled changed
  domains: hotel
  turns: |
    Add [shift:the Sunday night] please{+change}{+also}
    Could we have [shift:the Thursday too]? Flights are cheaper that day.{+change}{*availability}{+also}
    stick [shift:monday] on the end{+change}{+also}
    We might as well stop [shift:Saturday night] while we're there{+change}{+also}
    Is the room free on [shift:the Friday as well]?{+availability}{*change}{+also}
    I want sleep [shift:also the night of 14th]{+change}{+also}
    Can you tack [shift:Wednesday night] onto the front of that?{+change}{+also}
    On reflection we should like to remain for [shift:New Year's Eve] in addition.{+change}{+also}
    plus [shift:tues], meeting got extended{+change}{+also}
    Please include [shift:the bank holiday Monday] in our stay{+change}{+also}
- scenes: confirming checked
  domains: hotel
  turns: |
    Yes, and [shift:the Sunday] if it's going{*affirm}{*change}{*book}{*availability}{*hedge}{+also}
    What about having [shift:Friday night] on top of that?{*change}{*availability}{*book}{+also}
    we need [shift:the saturday aswell]{*change}{*book}{*decline}{+also}
- scenes: site site told
  domains: hotel
  turns: |
    We're booked for [was:Friday] and would love to keep the room for [shift:Saturday night too]{+has_booking}{+change}{*availability}{+also}
    [reference:<code>] - pls add [shift:the night of the 9th]{+has_booking}{+change}{+also}
    I'm in room 6 right now. Any way I can hang on to it [shift:tomorrow night] too?{+has_booking}{+change}{*availability}{+also}
# Another room or night in place of the first, or no further one.
- scenes: made recalled changed
  domains: hotel
  turns: |
    Make it {day:the Sunday night} instead{+change}
    Could we have a different room? The [wanted:[term:twin]], say.{+change}{*another}
    Take [shift:the Monday night off], we have to get back{+change}
    Is [asked:breakfast included on both mornings]?{+amenity}{+price}{+covers}
    We'll want [note:a cot in the room] as well{*message}{*change}
    My son's coming too, he can go on the sofa bed{+change}{+join}
    is the bar [asked:open on the sunday night too]{?openhours}{*amenity}{+hours}
    Not [was:Friday], {day:Saturday}. Still the one night.{+change}
    Can we [asked:bring the dog] as well?{+amenity}
    Move us to the second room you mentioned{+change}{*back}{*another}
    [asked:How much] is that for both nights?{?price}{+price}{+total}
- scenes: site site told
  domains: hotel
  turns: |
    [wanted:[term:Bed and breakfast]] for {people:two} on {day}, please{+book}
    A [wanted:[term:double]] or a [wanted:[term:twin]], we're not fussy, {stay} nights from {day}{+book}{+any}
    One room for {people:the both of us}, [day:Friday and Saturday night]{+book}
    I'd like the [wanted:[term:Dinner, Bed and Breakfast]] package from {day}{+book}
    room with [wanted:a bath] and [wanted:a sea view] for {day} pls{+book}{*availability}
    Is the [wanted:[term:Fox and Hounds Suite]] free {day}?{+availability}
# 7. To begin when another ends.
- scenes: made made booked
  domains: business
  turns: |
    Can my son go right after me?{+book}{*another}{*availability}{+also}{+straight_after}
    and a [wanted:[term:brow shape]] straight after{+book}{*another}{+also}{+straight_after}
    Put my husband in the following slot{+book}{*another}{+also}{+straight_after}
    I'd like a [wanted:[term:sauna]] as soon as that finishes{+book}{*another}{+also}{+straight_after}
    Do the other dog next, so I only make the one trip{+book}{*another}{+also}{+straight_after}
    is the slot after mine free? for my mum{+availability}{*book}{*another}{+also}{+straight_after}
    When mine ends, my friend begins. Please book for her.{+book}{*another}{+also}{+straight_after}
    Could we roll straight on into a second hour?{*book}{*change}{*availability}{+also}{+straight_after}
    Follow that with a [wanted:[term:scalp massage]], please{+book}{*another}{+also}{+straight_after}
    My wife will take the chair when I get out of it{+book}{*another}{+also}{+straight_after}
    another lesson b2b with that one pls{+book}{*another}{+also}{+straight_after}
    I wonder whether the [wanted:[term:hygienist]] could see me directly afterwards, as the buses are so infrequent.{*book}{+availability}{*another}{+also}{+straight_after}
    Now his sister, immediately following. She's [age:10].{+book}{*another}{+also}{+straight_after}
    Once he's done with the boiler can he go on to [wanted:service the gas fire]?{+book}{*another}{*availability}{+also}{+straight_after}
    Y'all got room for my buddy right behind me?{+availability}{*book}{*another}{+also}{+straight_after}
    And a [wanted:[term:wet shave]] on the end of it, no gap{+book}{*another}{+also}{+straight_after}
    same for my daughter after mine{+book}{*another}{+also}{+straight_after}
    Then [wanted:[term:toes]] the minute my hands are finished{+book}{*another}{+also}{+straight_after}
    Can you move it so it starts when my daughter's lesson ends?{+change}{+straight_after}
    Those two are an hour apart. Could the second come straight after the first?{+change}{*earlier}{+straight_after}
- scenes: confirming confirming checked
  domains: business
  turns: |
    Yes, and a [wanted:[term:lip wax]] after{+affirm}{+book}{+also}{+straight_after}
    yep then my brother next in line{+affirm}{+book}{*another}{+also}{+straight_after}
    That's good. Can I go from that right into a [wanted:[term:stretch session]]?{+affirm}{+book}{*availability}{+also}{+straight_after}
    Book it, with the [wanted:[term:contact lens fitting]] to follow{+affirm}{+book}{+also}{+straight_after}
    No, I wanted it straight after the other one{+decline}{*change}{*book}{*also}{+straight_after}
    That leaves me hanging about for ages. Can't they be back to back?{*decline}{*change}{*availability}{*also}{+straight_after}
    Not at the same time as mine, after mine. I have to hold the baby.{+decline}{*change}{*book}{*also}{+straight_after}
    Yes, and for my wife the next turn after me{+affirm}{+book}{*another}{+also}{+straight_after}
    Fine, and grab the half hour that follows for my other pupil{+affirm}{+book}{*another}{+also}{+straight_after}
- scenes: asking asking retimed
  domains: business
  turns: |
    Straight after the first one{*book}{*also}{+straight_after}
    whenever mine finishes{*book}{*also}{+straight_after}
    Right after my [term:massage], please{*book}{*also}{+straight_after}
    back to back if poss{*book}{*availability}{*also}{+straight_after}
    The slot following my husband's{*book}{*also}{+straight_after}
    Just run it on from the other appointment{*book}{*also}{+straight_after}
    One behind the other, so we don't wait{*book}{*also}{+straight_after}
    As soon as the [term:MOT] is done, the car will be there anyway{*book}{*also}{+straight_after}
    directly after hers{*book}{*also}{+straight_after}
    Consecutive, if that can be managed.{*book}{*availability}{*also}{+straight_after}
    Have it pick up where the first session leaves off{*book}{*also}{+straight_after}
    strait after pls{*book}{*also}{+straight_after}
- scenes: site site told answered
  domains: business
  turns: |
    A [wanted:[term:massage]] at {time} on {day}, followed by a [wanted:[term:facial]]{+book}{+also}{+straight_after}
    Two [wanted:[term:violin lessons]] back to back on {day}, one for each of my girls{+book}{+also}{+straight_after}
    [wanted:[term:colour]] then [wanted:[term:cut]], no waiting in between, {day} from {time}{+book}{+also}{+straight_after}
    Have you two consecutive [wanted:[term:eye tests]] on {day}? My wife and I share a car.{+availability}{*book}{+also}{+straight_after}
    I've got physio with you [was:{~day}] and want [wanted:[term:acupuncture]] right when it ends{+has_booking}{+book}{+also}{+straight_after}
    me first then my lad, [wanted:[term:skin fades]], {day} {time}{+book}{+also}{+straight_after}
    We'd like the [wanted:[term:safety briefing]] at {time} and go out on the [wanted:[term:quad bikes]] as soon as it's over{+book}{+also}{+straight_after}
    Hello, I need [wanted:[term:blood test]] and when is finished [wanted:[term:ECG]], {day}{+book}{*greet}{+also}{+straight_after}
    Could you see three ponies one after another on {day}? All for a [wanted:[term:trim]].{+book}{*availability}{+also}{+straight_after}
    My friend Jo has the [was:2 o'clock] on {day}. Can I have the one right after her?{+book}{*availability}{*has_booking}{*also}{+straight_after}
    Looking to do a [wanted:[term:batting cage]] session leading right into a [wanted:[term:pitching lesson]] {day}{+book}{+also}{+straight_after}
    Please shift my son's appointment so it follows on from mine{+has_booking}{+change}{+straight_after}
    Kindly give adjoining slots for myself and my father for [wanted:[term:dental cleaning]], {day}.{+book}{+also}{+straight_after}
- scenes: recalled changed
  domains: business
  turns: |
    Could I squeeze in a [wanted:[term:lash tint]] just after that?{+book}{*availability}{*has_booking}{+also}{+straight_after}
    good, now put the puppy on the tail of it{+book}{*another}{*has_booking}{+also}{+straight_after}
    And bring my wife's along so she's next after me{+change}{*has_booking}{+straight_after}
- scenes: listed
  domains: business
  turns: |
    Both, one after the other{+book}{*affirm}{+also}{+straight_after}
    The [wanted:[term:steam]] first and the [wanted:[term:scrub]] right on its heels{*book}{*affirm}{+also}{+straight_after}
    can i do the two back to back on {day}{+book}{*availability}{+also}{+straight_after}
- scenes: made
  domains: restaurant
  turns: |
    Could we have the [wanted:[term:karaoke room]] as soon as the meal's over?{+book}{*availability}{*another}{+also}{+straight_after}
    And the sitting right after ours for the second coach, {people} people{+book}{*another}{+also}{+straight_after}
# After something that is no booking, or not straight after.
- scenes: asking asking retimed
  domains: business restaurant
  turns: |
    [time:after 4] please{*book}{*availability}
    Straight after work, so {time:half five}{*book}
    right after school pickup, say {time:3.45}{*book}
    [shift:The day after] would be better{*book}{*availability}{*change}{*decline}
    Any time [time:after lunch]{*book}{*availability}
    {day:the following Monday}{*book}
    We'll come directly from church, about {time:noon}.{*book}
    As soon as you can{+soonest}{*book}{*availability}
    I'm in meetings back to back until five, so {time:6}{*book}
    [time:just after 2]{*book}{*availability}
    When the match finishes, {time:5ish}{*book}
    After all that, let's stick with {day}{*book}
    {time}, I have to dash off straight after{*book}
    whats the next slot you have{+soonest}{+availability}
- scenes: retimed checked
  domains: business
  turns: |
    Too early. What's the slot after that one?{+later}{+availability}{*decline}
    No, [shift:the week after]{+decline}{*availability}{*book}{*change}{*later}
    That's right after my night shift, I'd be asleep in the chair. Anything later?{+later}{+availability}{*decline}
    Yes, I'll come straight from the station{+affirm}{*book}
    I'll confirm right after I've spoken to my wife{+hold}{*decline}
    ok, ill pay straight after{+affirm}{*book}
- scenes: made made booked
  domains: business
  turns: |
    Can I [asked:drive straight after]?{+amenity}
    Is it ok to [asked:go swimming right afterwards]?{+amenity}
    Could you move it to [shift:the following day]?{+change}{*later}
    Will I [asked:get the results as soon as it's finished]?{+amenity}
    I've a train to catch after, [asked:how long] will it be?{?duration}
    Book my son in too, but [time:after 5], he's at college{+book}{*another}{+also}
    And another [shift:the week after] as well{+book}{*another}{+also}
    I'd like a [wanted:[term:facial]] too but not straight after, give me till {time:4}{+book}{*another}{+also}
    who [asked:looks after the dog] until i get back{+amenity}{*staff}
    Make it {time} after all{+change}
- scenes: site site told answered
  domains: business
  turns: |
    Can I get a [wanted:[term:haircut]] right after work on {day}?{+book}{*availability}
    I need a [wanted:[term:sports massage]] on {day}, the day after my marathon{+book}
    Following my operation I've been told to book [wanted:[term:physiotherapy]]{+book}
    [wanted:[term:After school club]] {day} for my [age:six year old]{+book}
    My [wanted:back] is playing up, can I come back in on {day}?{+book}{*availability}
    I'm after a [wanted:[term:keratin straightening]], {day} at {time}{+book}
    we land at 9 and can come straight over, [wanted:[term:car hire]] from {time:10} {day}{+book}
    I need a [wanted:[term:follow-up]] on {day}{+book}
    How soon after a [*wanted:[term:spray tan]] can I [asked:shower]?{+amenity}
    Anything free {day} straight after you open?{+availability}{*soonest}
- scenes: site told
  domains: restaurant
  turns: |
    Table for {people} right after the show, {time:10.15} on {day}{+book}
    We're coming on from the christening, {people} of us at {time} on {day}{+book}
# 8. The time in hand, on another day or for another order.
- scenes: made recalled changed
  domains: business restaurant
  turns: |
    Can we do [time:the same time] on {day} instead?{+change}{+same_time}
    Keep the hour, move the day to {day}{+change}{+same_time}
    {day} rather than [was:{~day}], time's fine as it is{+change}{+same_time}
    push it to {day}, dont touch the time{+change}{+same_time}
    Only the day is wrong, it should be {day}. The hour can stay.{+change}{+same_time}
    I need change for {day}, [time:equal hour]{+change}{+same_time}
    Could you bump it [shift:a week], [time:same slot]?{+change}{*later}{+same_time}
    Would [time:that time] be free on {day}?{+availability}{*change}{+same_time}
    Might we come on {day} instead, at [time:the hour already arranged]?{+change}{+same_time}
    [time:same time] {day} as well pls{+book}{*another}{+also}{+same_time}
    And again [shift:the week after], [time:at that time]{+book}{*another}{+also}{+same_time}
    Book a second one for {day}, I'd like the times to match{+book}{*another}{+also}{+same_time}
    switch to {day}, time unchanged{+change}{+same_time}
    [time:Same o'clock] but {day}, sorry, I read my rota wrong{+change}{+same_time}
- scenes: made made booked
  domains: business
  turns: |
    Can my friend be done at [time:the same time] as me?{+book}{*another}{*availability}{+also}{+same_time}
    And a [wanted:[term:pedicure]] for my mum while I'm having mine{+book}{*another}{+also}{+same_time}
    My husband wants one alongside me, if you've two people on{+book}{*another}{*availability}{*hedge}{+also}{+same_time}
    need a 2nd court for [time:that same hour]{+book}{*another}{+also}{+same_time}
    Could the other twin have her lesson simultaneously with a different teacher?{+book}{*another}{*availability}{+also}{+same_time}
    Swap it for a [wanted:[term:back massage]] but leave the time alone{+change}{+same_time}
    Put my sister in too, we want to sit next to each other and start together{+book}{*another}{+also}{+same_time}
    Make it with [wanted:[term:Imran]], in [time:the slot I've got]{+change}{*another}{+same_time}
    [time:same time] next week for another one{+book}{*another}{+also}{+same_time}
- scenes: retimed refused
  domains: business restaurant
  turns: |
    No, the time matters more than the day. Try it on {day}.{+decline}{*availability}{*book}{*change}{+same_time}
    what about {day} [time:same time]{*availability}{*book}{*change}{*decline}{+same_time}
    Is [time:the time I asked for] free [shift:the next day]?{+availability}{*decline}{*later}{+same_time}
    I can only come at [time:that hour], so which day has it?{+availability}{*decline}{+same_time}
    Then {day}, and the hour like before{*book}{*change}{*decline}{*availability}{+same_time}
    Shoot. Any other day at [time:that same time]?{+availability}{*decline}{+same_time}
    I'd sooner hold on to my time and come {day}{*book}{*change}{*decline}{*availability}{+same_time}
    ok {day} then, sametime{*book}{*change}{*availability}{+same_time}
- scenes: confirming checked changing
  domains: business restaurant
  turns: |
    Right time, wrong day. I meant {day}.{*decline}{*change}{*book}{+same_time}
    No, {day}, but keep the time{+decline}{*change}{*book}{+same_time}
    Could I have [time:that very slot] on {day} instead?{*decline}{*change}{*book}{*availability}{+same_time}
    Yes, and [time:the same time] on {day} too{+affirm}{+book}{*another}{+also}{+same_time}
    the times good, just make it {day}{*decline}{*change}{*book}{+same_time}
    I never asked you to alter the time. Leave it as it was and only change the day.{*decline}{*change}{+same_time}
    How does {day} look at [time:that hour]?{+availability}{*hold}{*change}{+same_time}
- scenes: asking
  domains: business restaurant
  turns: |
    [time:Same time] as the other one{*book}{+same_time}
    [time:the same as before]{*book}{+same_time}
    Whatever time it's at now, keep that{*book}{*change}{+same_time}
    {day}, at [time:the time we already have]{*book}{*change}{+same_time}
    no change to the time{*book}{*change}{+same_time}
    Match it to my wife's so we go in together{*book}{*also}{+same_time}
    [time:Same hour] like the first booking{*book}{+same_time}
- scenes: site site told answered
  domains: business
  turns: |
    Could you move my [was:Tuesday] lesson to {day:Thursday} and keep the time?{+has_booking}{+change}{+same_time}
    [reference:<code>] to {day} pls, [time:same slot]{+has_booking}{+change}{+same_time}
    Two [wanted:[term:massages]] side by side on {day}, one for me and one for my partner{+book}{+also}{+same_time}
    Can you do my daughter's [wanted:[term:blow dry]] and my [wanted:[term:updo]] at once? We're short of time on {day}.{+book}{*availability}{+also}{+same_time}
    I want a [wanted:[term:swim lesson]] for each of the boys, running in parallel, {day} at {time}{+book}{+also}{+same_time}
    Good morning. My appointment on [was:{~day}] clashes with a funeral. May I have [time:the identical time] on {day}?{+has_booking}{+change}{*greet}{+same_time}
    A [wanted:[term:driving lesson]] on {day:Monday} at {time} and one at [time:the same time] on [day:Wednesday]{+book}{+also}{+same_time}
    me n my cousin both want [wanted:[term:piercings]], can 2 people do us at [time:the same time] {day}{+book}{*availability}{*also}{+same_time}
    I need to reschedule to {day}. The time I have works fine.{+has_booking}{+change}{+same_time}
- scenes: site told
  domains: restaurant
  turns: |
    We're down for [was:Friday] but need {day:Saturday}, [time:same sitting]{+has_booking}{+change}{+same_time}
    I have a table on [was:{~day}]. Please book one more for [time:that time], for {people}.{+has_booking}{+book}{*another}{+also}{+same_time}
# Something else stays the same, or "at the same time" is a manner of speaking.
- scenes: made recalled changed
  domains: business restaurant
  turns: |
    [day:Same day], but {time}{+change}
    Keep the day, move the time to {time}{+change}
    Can we do {day}? Any time will do{+change}{*availability}
    Same number of people, just {day} at {time} now{+change}
    At the same time I wondered, is there [asked:step-free access]?{+amenity}
    Is the [asked:address] the same as last time?{?address}
    What time was that again?{+recall}
    not that time, can it be [shift:an hour later]{+change}{*later}
    Same name, different number, I gave you a wrong one: [phone:07700 900458]{*change}{+mistyped}
    I've just seen I have the doctor at the same time. Cancel it, sorry.{+cancel}
    Thanks all the same, that's everything{+thanks}{*bye}
    I'll try to be on time this time!{*thanks}{*bye}
    Please keep it, I was only checking{+hold}{*has_booking}
- scenes: retimed refused
  domains: business restaurant
  turns: |
    anything else on [day:the same day]?{+availability}{*decline}
    It's all the same to me, either time{*affirm}{*book}{+any}
    That's the same time I pick the kids up, so no{+decline}
    The day matters more than the hour. What's left [day:that day]?{+availability}{*decline}
    Same problem, I'm at work then{+decline}
    {day} at a different time, maybe {time}{*book}{*availability}{*change}{*decline}
    It's the same every time I try you, always full. Forget it.{+decline}{*hold}{*bye}
    some time on {day} then{*availability}{*book}{*decline}
    That time is fine{+affirm}{*book}
- scenes: confirming checked changing
  domains: business restaurant
  turns: |
    Right day, wrong time. I said {time}.{*decline}{*change}{*book}
    Yes, same phone number as before{+affirm}{*book}
    It's dear, but at the same time it is her birthday, so yes{+affirm}{*book}
    No, change the time as well, to {time}{+decline}{*change}{*book}
    yes and we'll all arrive at the same time dont worry{+affirm}{*book}
    Hold that time for a minute while I check my diary{+hold}
- scenes: asking
  domains: business restaurant
  turns: |
    [day:same day] as the other one{*book}
    Same as I told you, {people:four} people{*book}
    {time} this time{*book}
    Sometime in the [time:afternoon]{*book}{*availability}
- scenes: site site told answered
  domains: business
  turns: |
    Same stylist as last time please, on {day} at {time}{+book}
    Do you [asked:shut at the same time every day]?{?openhours}{+hours}
    I'd like the same service I had in the spring, the [wanted:[term:deep clean]], for {day}{+book}
    Do the [wanted:[term:half head]] and the [wanted:[term:full head]] take [asked:the same time]?{?duration}{+compare}
    Book a [wanted:[term:puncture repair]] for {day}, and at the same time could you tell me your [asked:address]?{+book}{?address}
    How many can [asked:be on the wall at the same time]?{+amenity}
    This time last year you [wanted:serviced my mower]. Could you do it on {day}?{+book}{*availability}
    is [wanted:[term:spin]] on at [asked:the same time each week]{?openhours}{+hours}
- scenes: made recalled
  domains: hotel
  turns: |
    Same room, but from {day}{+change}
    [day:Same dates], only make it the [wanted:[term:suite]]{+change}
    Is [asked:check-out the same time on Sundays]?{+amenity}
# 9. All three, at other points of a conversation.
- scenes: offered noted stumped
  domains: business
  turns: |
    I'll have that and a [wanted:[term:chain clean]]{+book}{*affirm}{+also}
    Can the [wanted:fridge be looked at] on the one call-out, seeing as he's coming for the washer?{*book}{*amenity}{+also}
    ok and put [wanted:[term:microchipping]] on the list for her{+book}{*change}{+also}
    My mother would like one of her own, if it is no trouble.{+book}{*another}{+also}
    We need a second kayak, I'm not sharing with him{*book}{*change}{+also}
    Then let me get the [wanted:[term:inspection]], with the [wanted:[term:emissions test]] right after it{+book}{+also}{+straight_after}
    Could my lodger be seen the moment you've finished with me?{+book}{*another}{*availability}{+also}{+straight_after}
    that first, [wanted:[term:cupping]] immediately after{*book}{*affirm}{+also}{+straight_after}
    Chain a [wanted:[term:mixing session]] onto the end of the recording, so we don't have to pack down{+book}{+also}{+straight_after}
    Give me the [wanted:[term:basic wash]] in its place, and stick with the time{+book}{*change}{+same_time}
    And one for my friend, starting when I start{+book}{*another}{+also}{+same_time}
    I'll take the [wanted:[term:group class]] instead if it can be at [time:the time I said]{*book}{*change}{*hedge}{*availability}{+same_time}
    I'll have that one rather than the [unwanted:[term:chain clean]]{+book}{*affirm}
    Tell him also that [note:the gate sticks]{*message}
    Do you sell [asked:gift cards] as well?{+amenity}
    My mother had that done and she loved it, so yes{*affirm}{*book}
    Do you do [wanted:fridges] too, or only washers?{*amenity}{+offers}
    Could somebody ring me straight after lunch?{*person}{*message}
    is that the same thing as a [*wanted:[term:dry cut]]{*compare}{*amenity}
    Is it the same person who does both?{*amenity}{+staff}
- scenes: refused retimed
  domains: business
  turns: |
    If they can't be together then do hers when mine is over{*book}{*change}{*decline}{*also}{+straight_after}
    No good, it has to butt up against the first appointment, right at the end of it{+decline}{*availability}{*also}{+straight_after}
    Is there any day you could take the two of us in a row?{+availability}{*decline}{*also}{+straight_after}
    fine, ill go second, soon as he's done{*book}{*change}{*also}{+straight_after}
    But I want that it starts when the first lesson is finish{*decline}{*book}{*also}{+straight_after}
    That'll do, and I still want the [wanted:[term:nail trim]] with it{+affirm}{+book}{+also}
    Has anyone else got [time:that slot]? It needn't be Marta.{+availability}{*another}{*decline}{+same_time}
    No, we have to be done together, at the one time, or it's no treat{+decline}{*availability}{*also}{+same_time}
    Try [shift:the day before] without changing the hour{*availability}{*book}{*earlier}{*decline}{+same_time}
    How about [time:that time] on {day}, my carer only comes then{+availability}{*book}{*decline}{+same_time}
    If you can't do both, just the [wanted:[term:cut]]{*book}{*change}{*decline}{*hedge}
    Both of those times are bad for me{+decline}
    Forget my sister's, just do mine{*book}{*decline}{*change}
    Try {time}, or failing that [fallback:[time:after 6]]{*availability}{*book}{*decline}
    {day} is full too?{+availability}
    one after that?{+later}{+availability}{*decline}
    Leave a good gap, I don't want them back to back. Say {time}.{*book}{*decline}{*change}
- scenes: cancelled undone
  domains: business restaurant
  turns: |
    Now rebook it for {day}, at [time:the time it was]{+book}{+same_time}
    can i have [time:the same slot] {day} instead{+book}{*availability}{+same_time}
    Thank you. I should like to come [shift:a fortnight later], at [time:the same hour].{+book}{*thanks}{+same_time}
    Cancel my wife's as well{+cancel}{*has_booking}
    same for the other booking, we cant make either{+cancel}{*has_booking}{*every}
    I'll rebook straight after the holidays{*hold}{*bye}
    Book {day} at {time} in its place{+book}
- scenes: cancelling
  domains: business
  turns: |
    No, don't cancel, just slide it to {day} with the time as is{+decline}{+change}{+same_time}
    No! I'm not dropping it, I'm adding a [wanted:[term:fluoride treatment]]{+decline}{+book}{+also}
    yes, both of them{+affirm}{*cancel}{*every}
    Yes, and the one after it too{+affirm}{+cancel}{*every}
- scenes: checked checked confirming
  domains: business
  turns: |
    And is the half hour after it open too? That would be for my son.{+availability}{*hold}{*another}{+also}{+straight_after}
    Would there be time for a [wanted:[term:wax]] once that's finished?{+availability}{*book}{+also}{+straight_after}
    Great, I'll take it and the very next one{+affirm}{+book}{+also}{+straight_after}
    si, and then continue directly with the [wanted:[term:conversation class]]{+affirm}{+book}{+also}{+straight_after}
    Is a second bay free at [time:that time]? There's two cars.{+availability}{*hold}{+also}{+same_time}
    Yes, and my fiance in the next chair while I'm in mine{+affirm}{+book}{*another}{+also}{+same_time}
    Could it be a [wanted:[term:gel fill]] instead? Time's perfect.{*change}{*book}{*decline}{+same_time}
    Yes. Repeat it on {day}, [time:same start time].{+affirm}{+book}{*another}{+also}{+same_time}
    Is the [wanted:[term:steam room]] free too? I'd want it in addition.{+availability}{*hold}{+also}
    Is {time} free too? I might prefer that.{+availability}{*hold}{*change}
    Yes, and is there [asked:a cafe for afterwards]?{+affirm}{+amenity}{*book}
    Is that for both hours?{*recall}{*amenity}{*hold}
    Yes, just that, no extras{+affirm}{*book}
    Fine by me, and by my wife too{+affirm}{*book}
    Will there be [asked:other people in at the same time]? He's reactive.{+amenity}{*hold}
- scenes: phoning naming
  domains: business
  turns: |
    [phone:07700 900519], and could you fit my daughter in right after?{+book}{*affirm}{*another}{*availability}{+also}{+straight_after}
    [phone:312-555-0164]. Oh, make it {day}, not today, but don't change the time{*change}{*book}{+same_time}
    [phone:07700 900288], and you can have the landline too if you like{*book}{*affirm}
    Same number as last time, [phone:01632 960377]{*book}{*affirm}
- scenes: site site told
  domains: restaurant
  turns: |
    We'd like lunch on {day:Saturday} and dinner on [day:Sunday], {people} of us each time{+book}{+also}
    Two separate tables on {day} at {time} please, the families don't get on{+book}{+also}{*same_time}
    The [wanted:[term:cocktail class]] at {time} and a table the minute it ends, {day}, {people} of us{+book}{+also}{+straight_after}
    A table {day} for {people}, and it's [note:both our birthdays]{+book}
    Can we book the [wanted:[term:Pie and Pint Night]] for {people}?{+book}
    {day:Friday} or [day:Saturday] at {time}, either suits, table for {people}{+book}{*availability}{*any}
