# True cases and lookalikes of each qualifier, kept out of training; model-written and model-labelled.
- scenes: site told answered
  domains: business
  turns: |
    whats the damage for a [wanted:[term:clutch replacement]]{?price}{+price}
    Hi, what are you asking for a [wanted:[term:puppy groom]] these days?{?price}{*greet}{+price}
    Do NHS staff get [asked:money off]?{+amenity}{+price}
    Is the first [wanted:[term:consultation]] [asked:on the house] or do I pay?{?price}{*amenity}{+price}
    Please, one hour of [wanted:[term:maths tutoring]] is [asked:how many pounds]?{?price}{+price}
    would 40 quid be enough for a [wanted:[term:restring]]{?price}{+price}
    I have only my pension, so could you give me some idea of [asked:your terms] for [wanted:clearing a gutter]?{?price}{+price}
    Ballpark on [wanted:a water heater install]?{?price}{+price}
    have your [asked:rates gone up] since january{?price}{*amenity}{+price}
- scenes: checked confirming
  domains: business hotel restaurant
  turns: |
    do i need to [asked:put anything down] to hold it{+amenity}{*hold}{+price}
    Hang on, you haven't said [asked:what it is per head]{?price}{*hold}{+price}
    Is there a [asked:booking fee]?{+amenity}{+price}
- scenes: site told listed
  domains: hotel
  turns: |
    what does the [wanted:[term:attic room]] [asked:go for] a night{?price}{+price}
    Do [asked:under 5s pay]?{+amenity}{+price}
    Which of your rooms is [rank:easiest on the wallet]?{*compare}{*list}{?price}{+price}
- scenes: site told answered
  domains: business
  turns: |
    is [wanted:[term:Tasha]] free at {time:3} {day:tomorrow}{+availability}
    [asked:How much notice] do you need for a cake?{+amenity}
    Can I [asked:charge my scooter] while I wait?{+amenity}
    I want a [wanted:[term:valet]] {day}, nothing [bound:over £30]{+book}
    how much [asked:hair do i need] for extensions{+amenity}
- scenes: checked confirming
  domains: business hotel restaurant
  turns: |
    blimey thats steep, no ta{+decline}{*hold}
    Cheaper than I expected! Go ahead.{+affirm}{*book}
    Yes, the name's [person:Alan Price]{+affirm}{*book}
    Is the building [asked:smoke free]?{+amenity}
    I get paid Friday so ill book then{+hold}{*decline}
- scenes: checked confirming made
  domains: business
  turns: |
    so whats that all in{?price}{+price}{+total}
    And with the two treatments I'm looking at what?{?price}{+price}{+total}
    Can you [asked:tot that up] for me{?price}{+price}{+total}
    [asked:How much cash should I bring] for the lot?{?price}{+price}{+total}
    For all five persons together, what is the [asked:sum]?{?price}{+price}{+total}
    What's my [asked:bottom line] here?{?price}{+price}{+total}
    both dogs, [asked:how much] in the end{?price}{+price}{+total}
    Would you tell me [asked:the full amount], so that I may write the cheque?{?price}{+price}{+total}
- scenes: checked confirming made
  domains: hotel
  turns: |
    whats the [asked:bill] going to be for the whole week{?price}{+price}{+total}
    Thats per night right? what about start to finish{?price}{+price}{+total}
    [asked:grand total] pls{?price}{+price}{+total}
    What will we [asked:owe] for the two rooms when we leave?{?price}{+price}{+total}
    So three nights [asked:works out at] what?{?price}{+price}{+total}
- scenes: recalled made
  domains: restaurant business
  turns: |
    I'm collecting from everyone, what's the [asked:figure for the whole group]?{?price}{+price}{+total}
    remind me what it all [asked:adds up to]{?price}{*recall}{+price}{+total}
- scenes: checked confirming made
  domains: business hotel
  turns: |
    and [asked:how much] is that each?{?price}{+price}
    We're {people:six} in total{*change}{*book}
    [asked:How long] will it be altogether?{?duration}
    thats totally fine{*affirm}{*book}
    Which [asked:entrance do I come to]?{+amenity}
    What's the [asked:daily rate]?{?price}{+price}
    Can we [asked:all sit together]?{+amenity}
    120 all in is fine by me{*affirm}{*book}
    how much is the [asked:parking] on its own{?price}{*amenity}{+price}
    Could you read the whole thing back to me?{+recall}
- scenes: answered told checked
  domains: business
  turns: |
    is that [asked:parts and labour] or just labour{+amenity}{+price}{+covers}
    Do the [asked:skates come with it] or do we hire them separately?{+amenity}{+price}{+covers}
    [asked:plus vat]?{+amenity}{+price}{+covers}
    What exactly [asked:am I getting for the 85]?{+amenity}{+price}{+covers}
    The [asked:clay and firing] is inside this price?{+amenity}{+price}{+covers}
    Will I be billed for [asked:the x-rays on top]?{+amenity}{+price}{+covers}
    any [asked:hidden extras] i should know about{+amenity}{+price}{+covers}
    Is [asked:haul-away] baked into that quote?{+amenity}{+price}{+covers}
    Does the fee take in [asked:the blow dry], or is that another few pounds?{+amenity}{+price}{+covers}
- scenes: answered told checked
  domains: hotel
  turns: |
    is [asked:brekkie thrown in]{+amenity}{+price}{+covers}
    Is that [asked:before or after taxes and resort fees]?{+amenity}{+price}{+covers}
    Are [asked:logs and electricity] part of the rent?{+amenity}{+price}{+covers}
    Is that rate [asked:room only]?{+amenity}{+price}{+covers}
- scenes: answered told
  domains: restaurant
  turns: |
    does the 35 a head [asked:get us any wine]{+amenity}{+price}{+covers}
    Is [asked:gratuity already in there]?{+amenity}{+price}{+covers}
- scenes: answered told site
  domains: business
  turns: |
    What [asked:topics] does the first aid day cover?{+amenity}
    do you [asked:cover the Stockport area]{+amenity}
    There's {people:7} of us including the birthday girl{*book}
    Are the courts [asked:covered] if it rains?{+amenity}
    [asked:How much] is a [wanted:[term:surf lesson]] with the wetsuit included?{?price}{+price}
    Should I [asked:bring extra socks]?{+amenity}
- scenes: answered told site
  domains: hotel
  turns: |
    What time is [asked:breakfast]?{+amenity}{*hours}
    I want a room with [wanted:breakfast included] for {day}{+book}
    does it come with [asked:a hairdryer]{+amenity}
    Please include [note:our company name] on the invoice{*message}{*change}
- scenes: made confirming told
  domains: business hotel restaurant
  turns: |
    if the kids get sick and we cant come am i [asked:stuck paying]{+amenity}{*hold}{+price}{+forfeit}
    Is there a [asked:no-show fee]?{+amenity}{+price}{+forfeit}
    Would it [asked:cost anything to switch dates] later on?{+amenity}{*hold}{+price}{+forfeit}
    If I not arrive, you [asked:take money from my card]?{+amenity}{+price}{+forfeit}
    Do I [asked:kiss the deposit goodbye] if we back out?{+amenity}{*hold}{+price}{+forfeit}
    Should my husband be too unwell to travel, would our [asked:payment be returned]?{+amenity}{*hold}{+price}{+forfeit}
    how late can i [asked:bail without getting stung]{+amenity}{*hold}{+price}{+forfeit}
    Do you guys [asked:ding me for rescheduling] same day?{+amenity}{*hold}{+price}{+forfeit}
    is it [asked:money back or just credit] if we call it off{+amenity}{*hold}{+price}{+forfeit}
- scenes: site told
  domains: business hotel
  turns: |
    I missed my slot yesterday, [asked:do I owe you for it]?{+amenity}{*has_booking}{+price}{+forfeit}
    We're booked [was:next Friday] but theres a train strike. [asked:what do we lose] if we dont make it{+amenity}{+has_booking}{*hold}{+price}{+forfeit}
    what's your [asked:late cancellation penalty]{+amenity}{+price}{+forfeit}
    Cancelled on Monday with plenty of notice, am I [asked:due my 20 back]?{+amenity}{*has_booking}{+price}{+forfeit}
- scenes: cancelling
  domains: business hotel restaurant
  turns: |
    wait will i be [asked:charged for this]{+amenity}{*hold}{+price}{+forfeit}
    Depends. [asked:How much of it do I get back]?{+amenity}{*hold}{+price}{+forfeit}
- scenes: site told made
  domains: business hotel
  turns: |
    pls cancel, keep the deposit i dont care{+cancel}{*has_booking}
    If I need to cancel do I [asked:ring or email]?{+amenity}{*hold}
    How much is the [asked:deposit]?{+amenity}{+price}
    Will I [asked:lose my slot if I'm ten minutes late]?{+amenity}
    Can you text me if you get a cancellation?{*message}{*availability}{*amenity}
    I need to move it to {day}, happy to pay the difference{+change}{*has_booking}
    Has my booking been cancelled? I got a strange email{+recall}{+has_booking}
- scenes: site told
  domains: business
  turns: |
    The strap you sold me snapped in a week, can I get [asked:a refund]?{+amenity}{+price}
    do you [asked:cancel the class if it snows]{+amenity}
    What do you charge to [wanted:move a piano]?{?price}{+price}
- scenes: site told answered
  domains: business
  turns: |
    r u [asked:open] {day:tmrw}{?openhours}{+hours}
    If I got there for half five would the [asked:doors still be unlocked]?{?openhours}{+hours}
    [asked:what time do you guys wrap up] on {day:Fridays}{?openhours}{+hours}
    Do you [asked:close for lunch]?{?openhours}{+hours}
    [asked:Which evening] is the [wanted:[term:life drawing]]?{?openhours}{+hours}
    are you [asked:trading over Easter]{?openhours}{*amenity}{+hours}
    From [asked:what hour] you are working in the morning?{?openhours}{+hours}
    I came by at nine and the shutters were down. [asked:When do you actually start]?{?openhours}{+hours}
    [asked:opening times] pls{?openhours}{+hours}
    Does [wanted:[term:junior judo]] [asked:run in the school holidays]?{?openhours}{*amenity}{+hours}
    [asked:how early] can i get in the gym{?openhours}{+hours}
    [asked:How many hours] does a [wanted:[term:full head of foils]] take?{?duration}
    any open slots {day}{+availability}
    what time is my appointment again{+recall}{+has_booking}
    Is it [asked:£30 an hour] or for the session?{?price}{+price}
    are you [asked:close to the tram]{+amenity}
    I'd like [length:two hours] on a court {day}{+book}
- scenes: site told
  domains: restaurant
  turns: |
    [asked:how late is the kitchen going] {day:tonight}{?openhours}{+hours}
    Is {day:Monday} your [asked:day off]?{?openhours}{+hours}
    Hi, are you [asked:open right now]?{*greet}{?openhours}{+hours}
- scenes: answered offered
  domains: attraction
  turns: |
    And [asked:when do they chuck everyone out]?{?openhours}{+hours}
    is it [asked:open air]{+amenity}
- scenes: site told
  domains: hotel
  turns: |
    [asked:What time do we have to be out of the room]?{+amenity}
- scenes: opening
  domains: restaurant
  turns: |
    need somewhere to eat thats [wanted:open late]
- scenes: answered offered
  domains: train
  turns: |
    what time does it [asked:leave]{?leave}
- scenes: site told answered
  domains: business
  turns: |
    [asked:whos cutting] {day:today}{+amenity}{+staff}{*hours}
    Is [wanted:[term:Bernadette]] [asked:in] on {day:Thursday}?{*amenity}{*availability}{+staff}{+hours}
    [asked:Who would be doing] the [wanted:[term:sports massage]]?{+amenity}{+staff}
    does [wanted:[term:Kofi]] [asked:still work there]{+amenity}{+staff}
    [asked:Which vet is on] this afternoon?{+amenity}{+staff}{*hours}
    [asked:what days] does [wanted:[term:Shaz]] do{?openhours}{+staff}{+hours}
    [asked:Who will I be seeing]?{+amenity}{+staff}{*recall}
    Is it [asked:[term:Marco]] that takes the [wanted:[term:spin class]]?{+amenity}{+staff}
    Please, what is [asked:the name of the teacher] for [wanted:[term:violin]]?{+amenity}{+staff}
    Is [wanted:[term:Dr Lindgren]] [asked:back from maternity leave] yet?{+amenity}{+staff}
    [asked:which of the girls] does [wanted:[term:brows]]{+amenity}{*list}{+staff}
    who are the [asked:instructors]{*list}{*amenity}{+staff}
    is [wanted:[term:jamie]] [asked:around] at all{*amenity}{*availability}{+staff}
    I forget the name of the nice young man who does the [wanted:[term:hearing tests]]. [asked:Who is it]?{+amenity}{+staff}
    [asked:Who've y'all got] working the {day:Saturday} shift?{+amenity}{+staff}{*hours}
    Book me with [wanted:[term:Bernadette]] {day} at {time}{+book}
    can i speak to a member of staff{+person}
    Are your [asked:therapists all qualified]?{+amenity}
    [asked:Who is the class aimed at]?{+amenity}
    [wanted:[term:Kofi]] did a great job last time, thanks{*thanks}{*message}
    [asked:who do I make the cheque out to]{+amenity}{*price}
    It's for my mum who works nights, so {day} [time:afternoon]{*book}{*availability}
    Are you [asked:hiring any staff]?{*amenity}{*offtopic}
    Tell [term:Shaz] I'm running five minutes late{+message}{+has_booking}
    is the [asked:lift working]{+amenity}
- scenes: asking checked retimed
  domains: restaurant business
  turns: |
    [rank:as late as you've got]{*book}{*availability}{*later}{+last}
    whats the [rank:very last] one{+availability}{*later}{+last}
    Put me in [time:right before you close]{+book}{*later}{+last}
    the later the better, whatever your [rank:final] time is{*book}{*availability}{*later}{+last}
    [time:last thing] please{*book}{*availability}{*later}{+last}
    I want the [rank:ultimate] hour of the day what is free{*book}{*availability}{*later}{+last}
    a bit later than that?{+later}{*availability}{*decline}{*change}
    [time:7 at the latest]{*book}{*availability}
    [asked:how long does it last]{?duration}
    last name is [person:Okonkwo]{*book}
- scenes: site told
  domains: business
  turns: |
    Can I get your [rank:final] appointment on {day}?{+book}{*availability}{*later}{+last}
    [rank:latest] [wanted:[term:mot]] u can do {day}{+availability}{*later}{+last}
    I'd like to be your [rank:last] customer {day}, I'm coming from work{+book}{*later}{+last}
    Is the [time:end of day slot] still going {day}?{+availability}{*later}{+last}
    I came in last week and need a [wanted:[term:follow-up]] {day}{+book}
    whats the latest you're [asked:open]{?openhours}{+hours}
    Sorry it's so last minute, anything {day:today}?{+availability}
- scenes: site told
  domains: restaurant
  turns: |
    table for {people} {day}, [rank:as late as you'll seat us]{+book}{*later}{+last}
- scenes: made recalled
  domains: restaurant business
  turns: |
    could you shove it to the [rank:last] time going that day{+change}{*later}{+last}
    we might be late, sorry{+message}
- scenes: opening offered narrowing
  domains: train
  turns: |
    when's the [rank:last] train to {destination}{*later}{+last}
    What's the [rank:latest] one I can get from {departure} on {day}?{*later}{+last}
    I want the [rank:final] service of the night to {destination}{*later}{+last}
    need to be in {destination} by {arrive} at the latest
- scenes: listed
  domains: business
  turns: |
    the last one you said{*book}
- scenes: site
  domains: business
  turns: |
    can i get my [wanted:brows] and [wanted:lashes] done {day}{+book}{+also}{*availability}
    Car needs an [wanted:[term:MOT]] plus an [wanted:[term:aircon regas]], {day} please{+book}{+also}
    I'd like [wanted:[term:dental checks]] for me and one for my son on {day}{+book}{+also}
    Is there time {day} for a [wanted:[term:facial]] followed by a [wanted:[term:back massage]]?{+availability}{+also}{*straight_after}
    One [wanted:[term:wash and blow dry]] on {day} please{+book}
    either a [wanted:[term:kayak]] or a [wanted:[term:paddleboard]] for {day}, whichever's free{+any}{*book}{*availability}
- scenes: confirming checked
  domains: business
  turns: |
    Yes, and chuck in a [wanted:[term:nail trim]] while he's there{+affirm}{+also}{*book}
    could she do my [wanted:toes] while shes at it{+also}{*book}{*availability}{*change}
    We'll need the court next door too, there's a lot of us{+also}{*book}{*change}
    make it a [wanted:[term:hot shave]] rather than the [unwanted:[term:haircut]]{*change}{*decline}
    Yes. Also, do you [asked:have showers]?{+affirm}{*book}{+amenity}
    yes and also [note:he's scared of clippers]{+affirm}{*book}
- scenes: listed
  domains: business
  turns: |
    I'll have the pair of them actually{+also}{*book}
    the [wanted:[term:sauna]] with the [wanted:[term:mud wrap]] on top{+also}{*book}
    Which is better, the [wanted:[term:sauna]] or the [wanted:[term:steam room]]?{+compare}
    are they both [asked:an hour long]{?duration}{*compare}
- scenes: made
  domains: business
  turns: |
    My husband wants one now. Can you do him too?{+book}{+also}
    ok now the other spaniel{+book}{+also}
    Could I tack a [wanted:[term:fringe trim]] onto that?{+also}{*book}{*change}
    [shift:My cousin is coming as well], so one extra{+change}{+join}
- scenes: made confirming
  domains: hotel
  turns: |
    We'd like to keep the room for [day:the Monday night] on top of that{+also}{*change}
    and a [wanted:[term:single]] for my mother in law, same dates{+also}{*book}
    I need one more room for the driver please{+also}{*book}
    Could we have the [wanted:[term:loft room]] in place of that one?{*change}{*another}
    can you also put down that [note:we're arriving late]{*change}{*message}
- scenes: site told
  domains: restaurant business
  turns: |
    what time u [asked:on till] {day:tonight}{?openhours}{+hours}
    Will anybody [asked:be there] if I call by at [*time:8 in the morning]?{?openhours}{+hours}
    Do you [asked:work [*day:Saturdays]]?{?openhours}{+hours}
    Are you [asked:closed] for {day:Easter Monday} this year?{?openhours}{+hours}
    When do the [asked:doors open]?{?openhours}{+hours}
    Please, what is your [asked:timetable] in the weekend?{?openhours}{+hours}
    have you [asked:shut for the day] already{?openhours}{+hours}
    I finish at six, are you [asked:still going] then?{?openhours}{+hours}
    Any openings {day} [time:afternoon]?{+availability}
    what time did i book for{+has_booking}{+recall}
    Is {time} still open on {day}?{+availability}
    How many years have you [asked:been open]?{+amenity}
- scenes: site told
  domains: business
  turns: |
    [asked:What night] is [wanted:[term:beginners salsa]] on?{+hours}{*availability}{*amenity}
    [asked:which days] is [wanted:[term:Carla]] in{+hours}{+staff}{*availability}{*amenity}
    [asked:When does] the [wanted:[term:toddler swim]] run?{+hours}{*availability}{*amenity}
    Does the farrier [asked:do [*day:Sundays]]?{+hours}{*staff}{*amenity}
    [asked:How many hours] does a [wanted:[term:full head of foils]] take?{?duration}
    What's your [asked:rate per hour]?{?price}{+price}
    I'd like to hire the [wanted:[term:studio]] for two hours on {day}{+book}
- scenes: site told
  domains: restaurant
  turns: |
    [asked:When does the kitchen stop] on a {day:Sunday}?{?openhours}{+hours}
    do you [asked:do lunches midweek] or evenings only{?openhours}{+hours}
    What's the latest table you have free {day}?{+availability}{+last}
- scenes: site told
  domains: hotel
  turns: |
    Is [asked:reception manned] all night?{+hours}{*amenity}
    From what time can we [asked:check in]?{+amenity}
    when do we have to [asked:vacate the room]{+amenity}
- scenes: site told answered listed
  domains: hotel
  turns: |
    Which of your rooms have [asked:a balcony]?{+amenity}{+among}
    any of them [asked:on the ground floor]?{+amenity}{+among}
    Have you got one with [asked:a proper bathtub]?{+amenity}{+among}
    In what rooms is possible [asked:put a baby cot]?{+amenity}{+among}
    Do any of the others [asked:look onto the harbour]?{+amenity}{+among}
    what rooms can i [asked:bring my dog] in{+amenity}{+among}
    Is there a bedroom that [asked:doesn't face the road]?{+amenity}{+among}
    Does the hotel have [asked:a gym]?{+amenity}
    Which room is the [rank:cheapest]?{+price}{*list}{*compare}
    I want a room with [wanted:a sea view]{*book}
    which rooms are free {day}{+availability}{*list}
- scenes: site told answered listed
  domains: business
  turns: |
    Which lodges come with [asked:a hot tub]?{+amenity}{+among}
    are any of the courts [asked:under cover]{+amenity}{+among}
    What treatments are [asked:OK when you're pregnant]?{+amenity}{+among}
    Which of the boats has [asked:a loo on board]?{+amenity}{+among}
    Is there a meeting room with [asked:a projector]?{+amenity}{+among}
    Apart from that one, what has [asked:a log burner]?{+amenity}{+among}
    Do any of your vans have [asked:a tail lift]?{+amenity}{+among}
    which tours can u do [asked:in a wheelchair]{+amenity}{+among}
    Do you have [asked:changing rooms]?{+amenity}
    Which times are left on {day}?{+availability}
    What classes do you run?{+list}
- scenes: offered answered
  domains: hotel business
  turns: |
    Has that one got [asked:a balcony]?{+amenity}
    is it [asked:dog friendly]{+amenity}
    Does either of those two have [asked:a kitchen]?{+compare}{*amenity}
- scenes: listed
  domains: business
  turns: |
    honestly they all sound fine, surprise me{+any}{*book}
    Don't mind who, I just need it cut{+any}{*book}
    I'll go with whatever you'd have yourself{+any}{*book}
    either of them x{+any}{*book}
    whichever one [rank:costs less]{+any}{*book}
    For me is the same, you can decide{+any}{*book}
    I have no strong feelings on the matter, so do put me with whoever is least busy.{+any}{*book}
    flip a coin lol{+any}{*book}
    Do either of them [asked:take card]?{+amenity}{*compare}{*price}
    neither really{+decline}{*another}
    I can't choose, what's the difference?{+compare}
    any of them free [time:after 5]?{+availability}
    I'll let my wife pick and come back to you{+hold}
- scenes: listed
  domains: hotel
  turns: |
    Any of those is fine, we're only sleeping there{+any}{*book}
    not bothered which room tbh{+any}{*book}
    Dealer's choice{+any}{*book}
    Just give us one of them, doesn't matter{+any}{*book}
    have you got any with [wanted:a balcony]{+among}{*list}
    I do mind which, actually. The [wanted:[term:Orchard Room]] please.{*book}
- scenes: retimed
  domains: restaurant business
  turns: |
    both work for us so up to you{+any}{*book}{*affirm}
    Whichever's easier for you guys{+any}{*book}{*affirm}
    i can do all of those, stick me in one{+any}{*book}{*affirm}
    cant do either sorry{+decline}
    [time:any time after 6] would be better{*change}{*availability}{*decline}
    whatever, forget it{+decline}
- scenes: confirming
  domains: restaurant hotel business
  turns: |
    last digit of my mobile should be a 7{+mistyped}{*change}{*decline}{*reopen}
    Thats not my [asked:number]{+mistyped}{+reopen}{*decline}{*change}
    Oops I swapped two digits, it's [phone:07700 900361]{+mistyped}{*change}{*decline}
    All fine except you won't reach me on that, I left a 0 out. [phone:07700 900408]{+mistyped}{*change}{*affirm}
    wrong area code, my cell is [phone:415-555-0136]{+mistyped}{*change}{*decline}
    Sorry, the [asked:telephone] I wrote is not correct{+mistyped}{+reopen}{*change}{*decline}
    [phone:07700 900925] not 952{+mistyped}{*change}{*decline}
    wrong number, there's {people:5} of us{*change}{*decline}
    I mistyped my email, it's [email:n.okafor@example.com]{*change}{*decline}
    Yep that's my number, go ahead{+affirm}{*book}
    typo in my surname, should be [person:Whitaker]{*change}{*decline}
- scenes: made recalled noted
  domains: restaurant hotel business
  turns: |
    just noticed i gave u a dud [asked:number]{+mistyped}{+reopen}{*change}
    Oh dear, I have given you the number of our old house. We are now on [phone:01632 960337].{+mistyped}{*change}
    autofill put my ex's phone in 🙈 mine is [phone:07700 900644]{+mistyped}{*change}
    The [asked:contact number] has one too many 5s in it{+mistyped}{+reopen}{*change}
    No wonder I got no text, my mobile's down wrong. Should be [phone:07700 900172]{+mistyped}{*change}
    fat fingered the phone, [phone:206-555-0149] is right{+mistyped}{*change}
    which number did i give you{+recall}
    I think I've got the wrong [asked:number] for you, it just rings out{?phone}
    Sorry, wrong reference number, it's [reference:<code>]{*has_booking}{*recall}
    my phone's playing up so I might not see the text{*message}{*offtopic}
- scenes: site
  domains: restaurant hotel business
  turns: |
    Hi, booked this morning and I think I put my phone number in wrong{+mistyped}{+has_booking}{*change}{*reopen}{*greet}
    The confirmation for [reference:<code>] shows a mobile ending 18 but mine ends 81{+mistyped}{+has_booking}{*change}{*reopen}
    The phone number on your website has a digit missing{*message}{?phone}
    I put the wrong number of guests on my booking, should be {people:3}{+has_booking}{+change}
- scenes: site told answered
  domains: business
  turns: |
    my daughter is [age:7], can she [asked:do the] [wanted:[term:treetop course]]{+amenity}
    Looking for [wanted:drum lessons] for an [age:11 year old], anything on {day}?{+availability}{*book}
    Is there a [asked:[age:lower age limit]] for the [wanted:[term:go karts]]?{+amenity}
    The boys are [age:13 and 15]. Do I have to [asked:stay with them]?{+amenity}
    [asked:[age:How old do you have to be]] to get [wanted:your ears pierced]?{+amenity}
    She'll be [age:six] in March, is she [asked:[age:too little]] for [wanted:[term:pony club]]?{+amenity}
    what have you got for a [age:4yo]{+list}{*among}
    My grandson, [age:nine], would like to try [wanted:[term:archery]] on {day} at {time:10}.{+book}
    my kid has [age:8 years], he can [asked:enter in the big pool]?{+amenity}
    [asked:[age:From what age]] do you take them for [wanted:[term:ski school]]?{+amenity}
- scenes: site told
  domains: restaurant hotel
  turns: |
    Does a [age:3 year old] [asked:have to be paid for]?{+amenity}{+price}
    {people:4} of us on {day}, kids are [age:5 and 10]{+book}{*availability}
    Our son's [age:fourteen], is he [asked:allowed in the bar]?{+amenity}
- scenes: asking
  domains: business restaurant
  turns: |
    {people:three}, one of them's only [age:2]{*book}{*affirm}
    {time:4} please, she's [age:12] and doesn't get out of school till half 3{*book}{*affirm}
- scenes: site told answered
  domains: business
  turns: |
    My lab is 9 and a bit stiff, can he still have [wanted:[term:hydrotherapy]]?{+amenity}
    I'm 67, will I [asked:keep up] in [wanted:[term:walking football]]?{+amenity}
    car's 12 years old, needs an [wanted:[term:MOT]] {day}{+book}
    The baby is 7 months. Is there a [asked:changing table]?{+amenity}
    Is there a [asked:minimum height] for the [wanted:[term:zip wire]]?{+amenity}
    {people:7 kids} at {time:11} on {day} for [wanted:[term:soft play]]{+book}
    I've been coming for 8 years, do I get a [asked:loyalty discount]?{+amenity}{+price}
    She's on grade 5 and needs a [wanted:[term:flute lesson]] before the exam, {day}?{+book}{*availability}
- scenes: site told
  domains: restaurant hotel
  turns: |
    [asked:How old is the building]?{+amenity}
    [note:Dad turns 80] on {day}, can we book for {people:6}{+book}{*availability}
- scenes: site asking told
  domains: hotel
  turns: |
    We'd get there {day:Thursday} and head home [end:[day:Sunday]].{*book}{*availability}
    check in {day:12 June}, check out [end:[day:15 June]], {people:2} adults{*book}{*availability}
    Arriving {day:tomorrow}. We have to be gone by [end:[day:Saturday]].{*book}{*availability}
    I come {day:the 3rd} and my departure is [end:[day:the 8th]]{*book}{*availability}
    Our flight out is on [end:[day:Tuesday]] so we'd leave you then, and we land {day:Friday}{*book}{*availability}
    need a room {day:tonight}, leaving [end:[day:weds]]{+book}{*availability}
- scenes: made recalled
  domains: hotel
  turns: |
    Could we stay on until [end:{day:Monday}]?{+change}{*also}{*availability}
    we need to leave on [end:{day:the 19th}] now, sorry{+change}
    Please change the checkout to [end:{day:Friday}].{+change}
    Any chance of extending through to [end:{day:Sunday}]?{+change}{*also}{*availability}
- scenes: confirming checked
  domains: hotel
  turns: |
    No, we go home on [end:{day:Thursday}]{+decline}{*change}{*book}
    Arrival's right but departure should be [end:{day:2 May}].{*change}{*decline}{*book}
- scenes: site asking
  domains: business
  turns: |
    I'd drop the cat off {day:Monday} and collect her on [end:[day:Friday]]{*book}{*availability}
    Want the [wanted:[term:campervan]] from {day:the 9th}, bringing it back [end:[day:the 16th]].{+book}
    Pitching up {day:Saturday}, packing up [end:[day:Tuesday]]. Got room?{+availability}{*book}
- scenes: site asking told
  domains: hotel
  turns: |
    [day:Thursday to Sunday] for {people:two} please{*book}{*availability}
    anything [day:12-15 June]{+availability}
    We leave home on {day:Friday} and would be with you that evening, {stay:2} nights.{*book}{*availability}
    What time is [asked:checkout on a Sunday]?{+amenity}
    We can't get there until {day:Monday}, then {stay:three} nights{*book}{*availability}
    My course ends on {day:Wednesday} so I'd want a room that night.{*book}{*availability}
- scenes: made recalled
  domains: hotel
  turns: |
    Could we arrive {day:Saturday} instead?{+change}
    Can we [asked:leave our bags after we check out]?{+amenity}
- scenes: opening
  domains: train
  turns: |
    I need a train to {destination} leaving on {day:Sunday}{*book}
- scenes: site
  domains: business
  turns: |
    I'm away till Tuesday, so a [wanted:[term:cut and finish]] on {day:Wednesday} please{+book}
- scenes: site asking told
  domains: restaurant business
  turns: |
    {day:Friday} ideally, otherwise [fallback:[day:Saturday]]{*book}{*availability}
    {time:7.30} if you have it, if not [fallback:[time:8.15]]{*book}{*availability}
    We'd like {day:the 14th}. If that's full we could manage [fallback:[day:the 21st]].{*book}{*availability}
    {day:tomorrow} at {time:10}, or [fallback:[time:2]] at a push{*book}{*availability}
    First choice {day:Tuesday}, second choice [fallback:[day:Thursday]].{*book}{*availability}
    Is {time:6} free on {day}? Worst case we'd take [fallback:[time:9]].{+availability}{*book}
    I prefer {day:Monday}, but if is not possible then [fallback:[day:Wednesday]]{*book}{*availability}
    {time:noon} pls, backup [fallback:[time:1pm]]{*book}{*availability}
    Should {time:eleven} be taken, [fallback:[time:half past two]] would do.{*book}{*availability}
    [fallback:[day:Sunday]] only if you've nothing {day:Saturday}{*book}{*availability}
- scenes: made recalled
  domains: restaurant business
  turns: |
    Can you move it to {time:5}? Or [fallback:[time:6]] if 5's gone.{+change}
    switch me to {day:thursday}, else [fallback:[day:friday]]{+change}
- scenes: retimed refused
  domains: restaurant business
  turns: |
    Try {day:Wednesday}, and if no luck there, [fallback:[day:next Monday]].{*availability}{*book}{*change}{*decline}
- scenes: site asking
  domains: hotel
  turns: |
    {stay:2} nights from {day:9 May}, or from [fallback:[day:16 May]] if you're booked up{*book}{*availability}
    Hoping for {day:Saturday} but we'd settle for [fallback:[day:Friday]].{*book}{*availability}
- scenes: site asking told
  domains: restaurant business
  turns: |
    [day:Friday or Saturday], don't mind which{*book}{*availability}{*any}
    anything at [time:7 or 8]?{+availability}
    Tuesday, sorry no, {day:Thursday}{*book}
    {day:Monday} at {time:4}. If not, never mind.{*book}{*availability}
    Is {time:6} free {day:tonight}? Otherwise I'll try somewhere else.{+availability}{*book}
    {day:Sunday} if it's not too much trouble{*book}{*availability}
    Sometime [time:between 2 and 5] on {day}{*book}{*availability}
- scenes: retimed refused
  domains: restaurant business
  turns: |
    If 7's gone then {time:8} is fine{*book}{*affirm}{*change}
    oh well, {day:Wednesday} will have to do{*book}{*affirm}{*change}
- scenes: phoning
  domains: restaurant business
  turns: |
    [phone:07700 900471], or if I don't pick up [email:j.marsh@example.com]{*book}{*affirm}
- scenes: made recalled changed
  domains: restaurant business
  turns: |
    My mum wants to come too, can you add her?{+change}{+join}
    can we squeeze in [shift:one more]{+change}{+join}{*availability}
    Turns out Dave is tagging along{+change}{+join}
    We've picked up [shift:two extra] since I booked.{+change}{+join}
    Would it be all right if my neighbour came with us? She's on her own that day.{*change}{+join}{*availability}{*amenity}
    my boyfriend also will come, please put him{+change}{+join}
    Count my brother in as well.{+change}{+join}
- scenes: confirming checked
  domains: restaurant business
  turns: |
    wait, [shift:plus one], my flatmate's just said yes{*change}{*decline}{*book}{+join}
    Oh and I'm bringing a friend{*change}{*book}{*affirm}{+join}
    Forgot about Grandma, she's coming as well.{*change}{*decline}{*book}{+join}
- scenes: site told
  domains: restaurant business
  turns: |
    We're booked for [was:Friday] and a colleague would like to come along. Can you fit him in?{+change}{+has_booking}{+join}{*availability}
    need to add [shift:3 people] to booking [reference:<code>]{+change}{+has_booking}{+join}
- scenes: made recalled
  domains: hotel
  turns: |
    Our daughter has decided to come with us after all.{+change}{+join}
    my wife's flying out to be with me so put her on the room too{+change}{+join}
    There'll be [shift:another guest] staying.{+change}{+join}
- scenes: made recalled changed
  domains: restaurant business
  turns: |
    My mum can't come now, take her off{+change}
    make it {people:7} please{+change}
    We're bringing [note:the dog] as well{*change}{*message}
    [shift:one less], Dave's bailed{+change}
    My brother's coming instead of me, is that [asked:allowed]?{+amenity}{*change}
    Can you add that [note:it's a birthday]?{*change}{*message}
    One of us will be joining late, about 20 minutes{+message}
- scenes: site told
  domains: business
  turns: |
    How do I [asked:join the gym]?{+amenity}
    I'd like to join the [wanted:[term:beginners' class]] on {day}{+book}
- scenes: made recalled
  domains: hotel
  turns: |
    Can we add [shift:one more night]?{+change}{+also}
- scenes: site
  domains: business
  turns: |
    hi could i get an [wanted:[term:oil change]] and have the [wanted:tyres rotated] while its there, {day:friday}{+book}{*availability}{*greet}{+also}
    Two spaniels, each needing a [wanted:[term:bath and brush]]. {day:Tuesday} if you can{+book}{*availability}{+also}
    I'm in on [was:Thursday] for my colour, can you stick a [wanted:[term:fringe trim]] on that{+has_booking}{*change}{*book}{+also}
    [wanted:[term:eye test]] for me plus one for my husband please{+book}{+also}
    Can I book a [wanted:[term:wash and set]] for {day:Wednesday}{+book}{*availability}
    Either a [wanted:[term:sports massage]] or [wanted:[term:reflexology]], what have you got {day:Monday}?{+availability}{*book}
    What's the difference between the [wanted:[term:interim service]] and the [wanted:[term:full service]]?{+compare}
- scenes: confirming checked
  domains: business
  turns: |
    yep and do my [wanted:brows] while im there{+affirm}{+book}{+also}
    Yes. We'll need a second [wanted:court], there's too many of us for one{+affirm}{+book}{+also}
    Great, and my flatmate wants one too{+affirm}{*book}{+also}
    Could you throw in a [wanted:[term:scale and polish]] on top?{*book}{*affirm}{+also}
    make it a [wanted:[term:pedicure]] rather than the [unwanted:manicure]{*change}{*book}{*decline}
    Yes please. Also, where do I [asked:park]?{+affirm}{*book}{?parking}
    yes and also note that [note:he bites when nervous]{+affirm}{*book}
- scenes: listed
  domains: business
  turns: |
    I'll have the two of them actually{*book}{*affirm}{+also}
    the first and the third pls{*book}{*affirm}{+also}
    Are both of those [asked:ok for sensitive skin]?{+amenity}{*compare}
- scenes: made
  domains: business
  turns: |
    Thanks! Now my son needs the same doing{+book}{*thanks}{+also}
    While he's at the house could he [wanted:clear the gutters] too?{*book}{*availability}{+also}
    My niece is coming as well so we're {people:4} now{+change}{*join}
    Thanks, and one more thing, what's your [asked:address]?{?address}{*thanks}
- scenes: made confirming
  domains: hotel
  turns: |
    can we tag [shift:the monday night] on the end{*change}{*book}{+also}
    We'd want a [wanted:[term:single]] for my mother besides{+book}{+also}
    I need also one more room for the driver{+book}{+also}
    Could we also get a [asked:late checkout]?{+amenity}
- scenes: made
  domains: business
  turns: |
    Can my daughter go in as soon as I'm done?{*book}{*availability}{+also}{+straight_after}
    and a [wanted:[term:beard trim]] directly after that pls{+book}{+also}{+straight_after}
    Put my husband in the next slot along so we only make one trip{+book}{+also}{+straight_after}
    id like a [wanted:[term:sauna]] when the massage finishes{+book}{+also}{+straight_after}
    Could we keep the court for the hour that follows on?{*book}{*availability}{*change}{+also}{+straight_after}
    Now the other cat, immediately behind the first one please{+book}{+also}{+straight_after}
    Can I [asked:drive straight after]?{+amenity}
    And another one [shift:the week after] please{+book}{+also}
    Is there anywhere to [asked:get a coffee afterwards]?{+amenity}
    sorry can we move it to [shift:the day after]{+change}
- scenes: site
  domains: business
  turns: |
    two [wanted:[term:piano lessons]] back to back on {day:saturday} for my boys{+book}{+also}{+straight_after}
    I'd like a [wanted:[term:check-up]] followed by the [wanted:[term:hygienist]], no gap in between{+book}{+also}{+straight_after}
    My wife's with you at [was:2] on {day:Friday}, can you see me once she's out?{+has_booking}{*book}{*availability}{+also}{+straight_after}
    Need consecutive [wanted:[term:eye tests]] for {people:me and my mum}{+book}{+also}{+straight_after}
    [wanted:[term:facial]] then [wanted:[term:lash tint]] running on from it, {day:tomorrow}{+book}{+also}{+straight_after}
    anything [time:straight after work] on {day:thursday}?{+availability}
    [wanted:[term:Back massage]] {day:Monday}, some time [time:after 3]{+book}
    Can you fit me in right away? [wanted:My tooth's cracked]{+availability}{*book}{+soonest}
    Who [asked:looks after the dogs overnight]?{+amenity}{*staff}
- scenes: asking
  domains: business
  turns: |
    whenever my other appointment ends{*book}{*affirm}{+straight_after}
    Right on the heels of the first one, if you can{*book}{*affirm}{+straight_after}
    Just after my sister's, so she's not waiting about{*book}{*affirm}{+straight_after}
    when finish the lesson of my son, then start mine{*book}{*affirm}{+straight_after}
    [time:Just after lunch] would be best{*book}{*affirm}
    {day:The following Tuesday}{*book}{*affirm}
- scenes: made recalled
  domains: business restaurant
  turns: |
    can u shift it to {day:weds}, leave the time as is{+change}{+same_time}
    Wrong day, sorry! {day:Saturday}, but the hour's right{+change}{+same_time}
    Could we do [time:that time] again on {day:the 24th} as well?{+book}{*availability}{+also}{+same_time}
    Only the date needs changing, to {day:next Friday}. Everything else stays.{+change}{+same_time}
    Push it [shift:a week], [time:same slot]{+change}{*later}{+same_time}
    [day:Same day] but {time:5.30} please{+change}
    Is that the same [asked:address] as last time?{?address}
    While I've got you, I was wondering at the same time whether you [asked:sell vouchers]{+amenity}
- scenes: retimed checked
  domains: business restaurant
  turns: |
    what about {day:thursday} at [time:that time]{+availability}{*decline}{*book}{+same_time}
    I can't change the hour. Which other day has it free?{+availability}{*decline}{+same_time}
    Try {day:Sunday}, [time:same time] as I said{*availability}{*book}{*decline}{+same_time}
    {day:Tomorrow} in [time:the same hour] is possible?{+availability}{*book}{*decline}{+same_time}
    Stick with my time and go for {day:Monday} instead{*book}{*change}{*decline}{+same_time}
    Keep the day, just make it later{+later}{*decline}{*book}
    {day:Friday} then, any time{*book}{*availability}{*decline}
    It's all the same to me, book it{+affirm}{*book}{*any}
- scenes: site
  domains: business
  turns: |
    Can {people:me and my friend} have [wanted:[term:pedicures]] side by side, both at once?{*book}{*availability}{+also}{+same_time}
    2 [wanted:[term:haircuts]] simultaneously on {day:sat}, me and my lad, got two barbers free?{+availability}{*book}{+also}{+same_time}
    I have a lesson [was:Tuesday at 4], want it on {day:Thursday} at [time:the identical time]{+change}{+has_booking}{+same_time}
    [wanted:Same treatment] as before please, {day:Friday} at {time:10}{+book}
    Do you [asked:close at the same time] every day?{?openhours}{+hours}
- scenes: asking
  domains: business
  turns: |
    whatever time my wife's is, so we go in together{*book}{*affirm}{+same_time}
    [time:Match the time of the other one] please{*book}{*affirm}{+same_time}
    same number of people, {time:7pm}{*book}{*affirm}
    A different time this go, say {time:11}{*book}{*affirm}
- scenes: site told answered
  domains: hotel
  turns: |
    which of the lodges have a [wanted:log burner]{+list}{*amenity}{+among}
    Do any of your rooms come with a [wanted:kitchenette]?{*list}{*amenity}{+among}
    Mum can't climb into a tub. Is there one with a [wanted:walk-in shower]?{*list}{*amenity}{+among}
    what rooms [wanted:face away from the road]?{+list}{*amenity}{+among}
    Hi, in which apartment there is [wanted:washing machine]?{+list}{*amenity}{*greet}{+among}
    Are any of the yurts [wanted:heated]{*list}{*amenity}{+among}
- scenes: offered answered
  domains: hotel
  turns: |
    Shame. Have any of the others got a [wanted:balcony]?{*another}{*list}{*amenity}{*decline}{+among}
    ok so where else could we [wanted:fit a travel cot]{*another}{*list}{*amenity}{+among}
    Is that the only one with [wanted:air con] or are there more?{*another}{*list}{*amenity}{+among}
- scenes: site told listed
  domains: business
  turns: |
    Which classes are [wanted:ok with a bad knee]?{+list}{*amenity}{+among}
    do any of the meeting rooms have a [wanted:projector]{*list}{*amenity}{+among}
    Is there a tour that [wanted:goes inside the lighthouse]?{*list}{*amenity}{+among}
    What pitches have [wanted:floodlights]?{+list}{*amenity}{+among}
- scenes: listed
  domains: restaurant
  turns: |
    any of these do a [wanted:kids menu]?{*list}{*amenity}{+among}
    Which ones can you [wanted:sit outside] at?{*list}{*amenity}{+among}
- scenes: offered answered
  domains: hotel
  turns: |
    Does that room have a [asked:kettle]?{+amenity}
    is there a [asked:safe] in it{+amenity}
    Do either of them have a [asked:sofa bed]?{+amenity}{+compare}
- scenes: site told
  domains: hotel
  turns: |
    Do you have [asked:EV charging]?{+amenity}
    Which room is the [rank:biggest]?{*list}{*compare}
    I want a room with a [wanted:four poster] for {day:Saturday}{+book}
    Which nights have you got free [day:next week]?{+availability}
- scenes: site told
  domains: business
  turns: |
    which times are left {day:tomorrow}{+availability}
    Are there [asked:lockers] anywhere?{+amenity}
- scenes: opening
  domains: restaurant
  turns: |
    Looking for a {food:Greek} restaurant with [wanted:a garden]
- scenes: site site told
  domains: business
  turns: |
    Hi do you sharpen [asked:garden shears]?{+amenity}{*greet}{+offers}
    can you guys [asked:tint windows] or is it just repairs{+amenity}{+offers}
    Is [asked:microneedling] available at your clinic?{+amenity}{+offers}
    I've got a [asked:leather jacket with a torn lining], is that your sort of thing?{+amenity}{+offers}
    Do you see [asked:tortoises]?{+amenity}{+offers}
    anyone there teach [asked:banjo]?{+amenity}{+offers}{*staff}
    Just wondering if you run [asked:adult beginner swimming] at all{+amenity}{+offers}
    You make also [asked:translation of documents]?{+amenity}{+offers}
    Would you take on a [asked:flat roof]? Two firms have said no{+amenity}{+offers}
    [asked:pickleball]? or only tennis{+amenity}{+offers}
    I don't suppose you still [asked:develop 35mm film]?{+amenity}{+offers}
    Do y'all handle [asked:small business payroll]?{+amenity}{+offers}
    Couldn't see [asked:henna brows] on the list, is it something you offer{+amenity}{+offers}
- scenes: listed answered
  domains: business
  turns: |
    So no [asked:e-bike servicing] then?{+amenity}{+offers}
    Do you also [asked:clean rugs]{+amenity}{+offers}
- scenes: site site told
  domains: business
  turns: |
    Do you do [asked:gift cards]?{+amenity}
    what sort of things do you offer{+list}
    Can you do {day:Thursday} at {time:4}?{+availability}{*book}
    Do you have [asked:a waiting room]?{+amenity}
    do you take [asked:amex]{+amenity}{*price}
    Have you got any [wanted:[term:yoga]] spaces left {day:tonight}?{+availability}
    I saw you do [wanted:[term:ear piercing]], please book my daughter in for {day:Saturday}{+book}
    Do you [asked:allow dogs] in the shop?{+amenity}
    [asked:How much] do you do a [wanted:[term:full service]] for?{?price}{+price}
    Any [asked:special offers] on at the moment?{+amenity}{+price}
- scenes: answered told
  domains: business
  turns: |
    and for a [wanted:[term:half head]]?{+echo}
    What about {day:Saturdays}?{+echo}
    how about the [wanted:[term:90 minute]] one{+echo}
    And the [wanted:[term:large van]]?{+echo}
    same for [wanted:[term:pilates]]?{+echo}
    ok and on {day:bank holidays}{+echo}
    [wanted:[term:gel toes]]?{+echo}
    Thanks. And with [wanted:[term:Monika]]?{*thanks}{+echo}
- scenes: answered told
  domains: hotel
  turns: |
    And the [wanted:[term:Garden Room]]?{+echo}
    wb the [wanted:[term:family suite]]{+echo}
    Same question for the [wanted:[term:annexe]] please{+echo}
    and the other one?{+echo}
- scenes: answered
  domains: restaurant attraction
  turns: |
    What about {name}?{+echo}
    and at {name}{+echo}
    And on a [day:Sunday]?{+echo}
- scenes: retimed refused
  domains: business restaurant
  turns: |
    How about {time:half 7} then?{*availability}{*book}{*change}{*decline}
    what about {day:Wednesday} instead{*availability}{*book}{*change}{*decline}
    And if we came at {time:5}?{+availability}{*change}{*decline}
- scenes: answered told
  domains: business
  turns: |
    And do I need to [asked:bring a towel]?{+amenity}
    and [asked:where are you based]{?address}
    And can you book me in for {day:Friday}?{+book}{*availability}
    And that's everything, thanks{+thanks}{*bye}
    Sorry, can you say that again?{*help}
- scenes: answered told
  domains: hotel
  turns: |
    And is there [asked:a hairdryer] in the room?{+amenity}
    The [wanted:[term:Garden Room]] then please{*book}{*affirm}
- scenes: site told answered
  domains: business
  turns: |
    hi [asked:how much] r u for a [wanted:[term:gutter clean]], 3 bed semi{?price}{+price}{*greet}
    What would I be [asked:looking at] to [wanted:get a zip replaced] on a winter coat?{?price}{+price}
    Is there a [asked:surcharge on bank holidays]?{+amenity}{+price}
    do nurses get [asked:anything off]{+amenity}{+price}
    Could you tell me your [asked:hourly rate], please?{?price}{+price}
    Would [asked:fifty quid be enough] for a [wanted:[term:bike service]]?{?price}{+price}
    Do I have to [asked:put money down] to hold the date?{+amenity}{+price}
    The [wanted:[term:trial lesson]] is [asked:gratis or I must pay]?{?price}{+price}
    Have your [asked:prices gone up] since last summer?{?price}{+price}
    what's a [wanted:[term:60 minute float]] [asked:run] these days{?price}{+price}
    I need a [wanted:[term:boiler service]], nothing over the top, [bound:under £90]{*book}{*list}
    Is {time} free {day}?{+availability}
    [asked:How much notice] do you need?{+amenity}
    I paid last time and it was worth every penny. Same again {day} please{+book}
    can i [asked:charge my phone] while i wait{+amenity}
    Blimey, that's steep. I'll leave it{+decline}
    Are your cakes [asked:gluten free]?{+amenity}
- scenes: site told answered
  domains: hotel
  turns: |
    Is it [asked:any cheaper if we book direct]?{+amenity}{+price}
    [asked:whats a twin go for] in october{?pricerange}{+price}
    Do [asked:children stay for nothing] if they share with us?{+amenity}{+price}
    We're on a tight budget so a {pricerange:cheap} room for {day} please{+book}
    How do guests [asked:rate] the place?{?stars}
- scenes: offered answered
  domains: train
  turns: |
    and [asked:the fare]?{?price}{+price}{*echo}
    Do I [asked:save anything with a railcard]?{+amenity}{+price}
    [asked:how much time] does it take{?duration}
- scenes: checked confirming made
  domains: business
  turns: |
    So what's [asked:the bill] going to be for the lot?{?price}{+price}{+total}
    [asked:how much all together]{?price}{+price}{+total}
    Can you [asked:add that up] for me?{?price}{+price}{+total}
    With both dogs, [asked:what do I owe you]?{?price}{+price}{+total}{*also}
    What's the [asked:bottom line], out the door?{?price}{+price}{+total}
    and for all of us it [asked:makes how much]?{?price}{+price}{+total}
    I'd like to bring the exact money. What is the [asked:full amount]?{?price}{+price}{+total}
    [asked:grand total]?{?price}{+price}{+total}
    Is that [asked:price each]?{?price}{+price}
    We're {people} in total{*change}{*book}
    [asked:How long] will it take altogether?{?duration}
    [asked:how much] is just the [wanted:[term:wash]] on its own{?price}{+price}
    Totally fine, book it{+affirm}{+book}
- scenes: checked confirming made
  domains: hotel
  turns: |
    What does the [asked:whole stay work out at]?{?pricerange}{+price}{+total}
    so 3 nights is [asked:gonna be what]{?pricerange}{+price}{+total}
    Could you give me [asked:one figure for both rooms] for the week? It's for my expenses{?pricerange}{+price}{+total}
    [asked:How much will go on my card] in the end?{?pricerange}{+price}{+total}
    And that's [asked:how much a night]?{?pricerange}{+price}
    Can we all [asked:come to] breakfast together?{+amenity}
    What's the [asked:deposit]?{+amenity}{+price}
- scenes: offered confirming booked
  domains: train
  turns: |
    [asked:What's that come to] for the five tickets?{?price}{+price}{+total}
    whats the [asked:damage] for everyone combined{?price}{+price}{+total}
    Please, [asked:the sum] for all the family is how much?{?price}{+price}{+total}
    What's the [asked:total journey time]?{?duration}
    [asked:how much] for one adult{?price}{+price}
- scenes: site told answered
  domains: business
  turns: |
    do u guys do [asked:lash tinting]{+amenity}{+offers}
    Is [asked:re-stringing a cello] something you'd tackle?{+amenity}{+offers}
    Can you [asked:cut car keys] or only house ones?{+amenity}{+offers}
    I was wondering if you [asked:teach adults to swim] at all{+amenity}{+offers}
    Any chance you [asked:repair hearing aids]?{+amenity}{+offers}
    Y'all [asked:work on motorcycles]?{+amenity}{+offers}
    You make also [asked:translation of documents]?{+amenity}{+offers}
    Have you got [asked:pickleball] there or is it just tennis{+amenity}{+offers}
    My old place did [asked:dry needling]. Do you?{+amenity}{+offers}
    [asked:wedding dress alterations], is that you or do I need a specialist{+amenity}{+offers}
    Does your firm [asked:handle probate]?{+amenity}{+offers}
    Would you [asked:clip a guinea pig's nails]?{+amenity}{+offers}
    Are [asked:kids parties] a thing at your place?{+amenity}{+offers}
    I don't suppose you still [asked:develop 35mm film]{+amenity}{+offers}
    is [asked:aircon regassing] one of your services{+amenity}{+offers}
    Do you take [asked:Apple Pay]?{+amenity}{*price}
    What do you offer?{+list}
    Can you do {day} at {time}?{+availability}{*book}
    do you do [asked:gift cards]{+amenity}
    Do you have [asked:a waiting room]?{+amenity}
    Any [asked:offers on] this month?{+amenity}{+price}
    Could you do my [wanted:[term:highlights]] {day} please{+book}
    Do you [asked:open Saturdays]?{?openhours}{+hours}
    Do you [asked:allow dogs] in the shop?{+amenity}
    Have you got any [wanted:[term:squash courts]] left {day:tonight}?{+availability}
