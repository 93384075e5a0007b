# Questions about discounts, offers, deposits, what a thing costs and what an order comes to, in plain words and in idiom, beside turns that share their words; model-written and model-labelled.
# Nothing is in hand yet: discounts and offers.
- scenes: site site told answered
  domains: business
  turns: |
    Do you do a [asked:student discount]?{+amenity}{+price}
    [asked:nhs discount]?{+amenity}{+price}
    any [asked:offers on] at the moment{+amenity}{+price}
    Got any [asked:deals] this week?{+amenity}{+price}
    Are y'all running any [asked:specials] for new clients?{+amenity}{+price}
    is there a [asked:dicsount] for first timers{+amenity}{+price}
    Do [asked:locals get it for less]?{+amenity}{+price}
    [asked:OAP rates]?{+amenity}{+price}
    I have a Blue Light card, is that [asked:worth anything off] with you?{+amenity}{+price}
    You make [asked:some reduction] for big family?{+amenity}{+price}
    Is the [asked:two for one] still going?{+amenity}{+price}
    My neighbour said that if I mention her we both [asked:get a tenner off], is that right or has she got muddled?{+amenity}{+price}
    whens ur next [asked:sale]{+amenity}{+price}
    Anything doing for [asked:Black Friday, savings-wise]?{+amenity}{+price}
    Do you have a [asked:sliding scale] for people on low incomes?{+amenity}{+price}
    Is there a [asked:sibling rate] for the [wanted:[term:swimming lessons]]?{+amenity}{+price}
    any chance of [asked:mates rates] lol{+amenity}{+price}
    Would I [asked:save anything] by paying for the term in one go?{+amenity}{+price}
    I've been bringing my cars to you since your father had the place, and I don't like to ask, but is there [asked:a little something off for old customers]?{+amenity}{+price}
    Exist some [asked:promotion] now for the [wanted:[term:teeth whitening]]?{+amenity}{+price}
    Do [asked:carers go free]?{+amenity}{+price}
    Got a [asked:coupon code] I could use?{+amenity}{+price}
    [asked:how much off] do members get{+amenity}{+price}
    We're a registered charity. Might you [asked:waive the hire fee]?{+amenity}{+price}
    Is there an [asked:early bird] on the [wanted:[term:summer camp]]?{+amenity}{+price}
    What's the [asked:introductory offer] I keep seeing on the buses?{+amenity}{+price}
    Do you offer [asked:trade prices]?{+amenity}{+price}
    Is the tenth one [asked:free with the stamp card]?{+amenity}{+price}
    Do you offer [asked:reflexology]?{+amenity}{+offers}
    What's on offer here?{+list}
    Do you [asked:deal with wasp nests]?{+amenity}{+offers}
    Do you take [asked:student drivers who've never been behind a wheel]?{+amenity}{*offers}
    Are you an [asked:NHS practice]?{+amenity}{*price}
    Is there a [asked:class for seniors]?{+amenity}{+offers}
    I saw your offer on Facebook and I'd like a [wanted:[term:back massage]] on {day}{+book}
    I'm a student so it has to be {time:after 4}. [wanted:[term:skin fade]] pls{+book}
    Do you do [asked:crown reductions] on oak trees?{+amenity}{+offers}
    whats the [asked:code for the gate]{+amenity}
    Anything [asked:special I should wear]?{+amenity}
    Do I [asked:have to be a member]?{+amenity}
    Can you [asked:save the photos] off a dead laptop?{+amenity}{+offers}
    Can you [asked:get gum off suede]?{+amenity}{+offers}
    I got a promotion so I'm treating myself! [wanted:[term:spa day]] on {day} please{+book}
    Are you [asked:open on Black Friday]?{?openhours}{+hours}
    Can my [asked:carer come in with me]?{+amenity}
    Using my half price code for a [wanted:[term:lash lift]], {day} at {time}{+book}
    Do you cater for [asked:early birds, is anyone there at six]?{?openhours}{+hours}{*staff}
# Deposits.
- scenes: site told answered offered
  domains: business hotel
  turns: |
    Do you take a [asked:deposit]?{+amenity}{+price}
    [asked:deposit]?{+amenity}{+price}
    How much is the [asked:deposit]{+amenity}{+price}
    hw much [asked:depsoit] do u need{+amenity}{+price}
    Do I have to [asked:put anything down] to secure it?{+amenity}{+price}
    What kind of [asked:down payment] do you guys require?{+amenity}{+price}
    It is necessary to [asked:pay some advance]?{+amenity}{+price}
    Is there a [asked:bond] for breakages?{+amenity}{+price}
    Is it [asked:half now and half later]?{+amenity}{+price}
    Kindly advise the [asked:token amount] for blocking the date.{+amenity}{+price}
    Can I reserve with [asked:no money down]?{+amenity}{+price}
    When do we [asked:get the damage deposit back]?{+amenity}{+price}
    Does the [asked:deposit come off the final bill]?{+amenity}{+price}{*covers}
    What [asked:percentage do you want at booking]?{+amenity}{+price}
    I've sent the deposit over, just letting you know{+message}{*has_booking}
    Deposit's ready when you are. {people:Two} of us on {day} please{+book}{*affirm}
    Is there somewhere to [asked:put our bags down] when we arrive?{+amenity}
    How far [asked:in advance should I book]?{+amenity}
    Is the [asked:entrance up front] or round the back?{+amenity}
    Do you need [asked:any ID from me up front]?{+amenity}
    Can I pay by [asked:bank transfer]?{+amenity}{*price}
    do u take [asked:apple pay]{+amenity}{*price}
# What one thing costs.
- scenes: site site told
  domains: business
  turns: |
    [asked:How much] is a [wanted:[term:haircut]]?{?price}{+price}
    [wanted:[term:oil change]] [asked:cost]{?price}{+price}
    [asked:prices] pls{?price}{+price}{*list}
    What do you [asked:charge]?{?price}{+price}
    [asked:hm] for [wanted:[term:acrylics]]{?price}{+price}
    [asked:how mutch] is [wanted:[term:key cutting]]{?price}{+price}
    What would a [wanted:[term:gutter clean]] [asked:rush me]?{?price}{+price}
    How many [asked:bucks] for a [wanted:[term:smog check]]?{?price}{+price}
    Is [wanted:[term:laser hair removal]] going to cost me [asked:an arm and a leg]?{?price}{+price}
    What would I have to [asked:fork out] to get [wanted:a piano tuned]?{?price}{+price}
    [asked:How deep do my pockets need to be] for a [wanted:[term:balloon flight]]?{?price}{+price}
    Do I need to [asked:sell a kidney] for a [wanted:[term:new clutch]] or what{?price}{+price}
    What are you [asked:getting these days] for a [wanted:[term:cord of firewood]] delivered?{?price}{+price}
    Please, [asked:which is the cost] of one [wanted:[term:driving lesson]]?{?price}{+price}
    What are [asked:your charges] for [wanted:[term:eyebrow threading]], madam?{?price}{+price}
    Can I get a [asked:quote] for [wanted:taking up two curtains]?{?price}{+price}{*total}
    [wanted:[term:screen repair]] [asked:$$]?{?price}{+price}
    Our old spaniel has got himself in a dreadful state in the brambles and my hands aren't what they were, so I wondered [asked:what you'd want] for a [wanted:[term:full groom]]{?price}{+price}
    Would [asked:fifty quid do it] for a [wanted:[term:bike service]]?{?price}{+price}
    Is the [wanted:[term:taster session]] [asked:a freebie]?{?price}{+price}
    whats the [asked:least i could get away with spending] on a [wanted:[term:headshot session]]{?price}{+price}
    Is [wanted:[term:acupuncture]] very [asked:spendy]?{?price}{+price}
    What's the [asked:price tag] on a [wanted:[term:tandem skydive]]?{?price}{+price}
    Are your [asked:fees] within reach of a person on a widow's pension?{?price}{+price}{*amenity}
    so my landlord says the carpets have to be done before I hand the keys back, which is rich given the state they were in, anyway [asked:what sort of money] is a [wanted:[term:carpet clean]]{?price}{+price}
    [asked:How long] is a [wanted:[term:haircut]]?{?duration}
    [asked:How much notice] for a [wanted:[term:wedding cake]]?{+amenity}
    I want [wanted:an arm and a leg waxed], both legs actually, {day}{+book}{*also}
    Can you [asked:straighten a bent fork] on a road bike?{+amenity}{+offers}
    Could you [asked:make the pockets deeper] on a pair of trousers?{+amenity}{+offers}
    Do you [asked:engrave quotes] on watches?{+amenity}{+offers}
    Need a [wanted:[term:smog check]] {day}, got my forty bucks ready{+book}
    [asked:how mutch weight] can the ponies carry{+amenity}
    Last place cost me an arm and a leg so I'm trying you. [wanted:[term:Brake check]] on {day}?{+book}{*availability}
    What's your [asked:pass rate]?{+amenity}
    Do you [asked:re-gas and charge air con]?{+amenity}{+offers}
    A [wanted:[term:blow dry]] that won't break the bank, {day} at {time}{+book}{*price}
    Can you [asked:repair water damage]?{+amenity}{+offers}
    How many [asked:pounds] can a rider weigh?{+amenity}
    What should I [asked:expect] at a first [wanted:[term:acupuncture]] appointment?{+amenity}
    We spent a small fortune on the lawn and now it's all moss, so I'd like the [wanted:[term:scarifying]] done on {day}{+book}
# A whole order, priced before it is placed.
- scenes: site told answered
  domains: business
  turns: |
    [asked:How much] for a [wanted:[term:cut]] and a [wanted:[term:hot towel shave]] together?{?price}{+price}{+total}{+also}
    {people:2 adults 3 kids} [wanted:[term:mini golf]] [asked:total]?{?price}{+price}{+total}{*availability}
    There'd be {people:fourteen} of us for [wanted:[term:paintball]], so [asked:what do I need to collect off the lads] in all?{?price}{+price}{+total}{*availability}
    [wanted:[term:MOT]] plus [wanted:[term:interim service]], [asked:what's that stack up to]{?price}{+price}{+total}{+also}
    We are {people:five persons} for [wanted:[term:kayak tour]]. [asked:How much is all]?{?price}{+price}{+total}{*availability}
    What would ten [wanted:[term:piano lessons]] [asked:tally up to]?{?price}{+price}{+total}
    Hi there, it's my daughter's birthday and she has somehow invited the entire netball team, so that's {people:twelve} for the [wanted:[term:trampoline party]], and I need to know [asked:how bad it's going to be for my bank balance]{?price}{+price}{+total}{*greet}{*availability}
    [wanted:[term:cattery]] for {stay:12} nights [asked:comes to wot]{?price}{+price}{+total}{*availability}
    [wanted:[term:Bowling]] for {people:eight}, {day} at {time}. Book that and [asked:let me know the full cost]{+book}{?price}{+price}{+total}
    For a group of {people:twenty}, is there [asked:money off]?{+amenity}{+price}
    A [wanted:[term:cut]] and a [wanted:[term:hot towel shave]] together, [asked:how long] is that?{?duration}{+also}
    {people:2 adults 3 kids} total, [wanted:[term:mini golf]] {day}{+book}
    We are {people:five persons} for [wanted:[term:kayak tour]]. We can [asked:go all together]?{+amenity}{*availability}
    [asked:How many lessons in all] does it usually take?{+amenity}
    I totaled my truck and need a [wanted:[term:rental car]] {day}{+book}
    Do we [asked:get the whole place to ourselves]?{+amenity}
- scenes: site site told
  domains: hotel
  turns: |
    [asked:How much] is a room?{?price}{+price}
    [asked:rates]?{?price}{+price}
    Any [asked:midweek deals]?{+amenity}{+price}
    Is it [asked:cheaper booking direct] than through the app?{+amenity}{+price}
    Do you honor the [asked:government per diem]?{+amenity}{+price}
    We're with the Okafor wedding, I believe there's a [asked:special rate for guests]?{+amenity}{+price}
    is [asked:stay 3 pay 2] still on{+amenity}{+price}
    In low season the [asked:price is going down]?{?price}{+price}{*amenity}
    What would a night in the [wanted:[term:Shepherd's Hut]] [asked:knock me back]?{?price}{+price}
    Do you [asked:jack it up] for graduation weekend, the room rate I mean?{?price}{+price}{*amenity}
    [asked:What's it cost] to bring a dog?{+amenity}{+price}
    [asked:total] for {stay:3} nights {people:2} ppl{?price}{+price}{+total}{*availability}
    What would {stay:a week} in the [wanted:[term:Boathouse]] [asked:cost altogether]?{?price}{+price}{+total}{*availability}
    My late wife and I always came in June and I've a mind to come again, {stay:four} nights, just a [wanted:[term:single]]. [asked:What ought I to set aside] for the stay?{?price}{+price}{+total}{*availability}
    [asked:How big] is a room?{+amenity}
    Any midweek rooms going?{+availability}
    We're with the Okafor wedding, {stay:two} nights from {day} please{+book}
    How are you [asked:rated for cleanliness]?{+amenity}
    In low season the [asked:pool is working]?{+amenity}
    Is the hotel [asked:set back from the road]?{+amenity}
    I'd like the winter deal, {day}, {stay:3} nights, {people:2} of us{+book}
    Is the [asked:drive very steep]?{+amenity}
    [asked:How much luggage] fits in the shuttle?{+amenity}
- scenes: site told answered
  domains: restaurant
  turns: |
    [asked:How much] is the Sunday roast?{?price}{+price}
    Do you do a [asked:pre-theatre deal]?{+amenity}{+price}
    [asked:kids eat free] on mondays?{+amenity}{+price}
    What do we [asked:get off with a Tastecard]?{+amenity}{+price}
    Are [asked:drinks cheaper in happy hour]?{+amenity}{+price}
    Do big tables have to [asked:leave a deposit]?{+amenity}{+price}
    Is it the sort of place where you [asked:need a second mortgage]?{?price}{+price}
    Birthday girl get [asked:anything comped]?{+amenity}{+price}
    Set lunch for {people:ten} with a bottle or two, [asked:what's the check likely to be]?{?price}{+price}{+total}
    What are [asked:today's specials]?{+amenity}
    Do you offer [asked:high chairs]?{+amenity}
    Is the [asked:lamb very rich]?{+amenity}
    Can we [asked:all sit together]?{+amenity}
    Table for {people:two} at {time} on {day}, we've got a Tastecard{+book}
    Do you serve [asked:dim sum] at lunch?{+amenity}{*offers}
# Something has been offered or described.
- scenes: offered offered answered
  domains: business hotel
  turns: |
    [asked:How much]?{?price}{+price}
    [asked:how much] is that{?price}{+price}
    [asked:Cost]?{?price}{+price}
    and the [asked:prize] is? in pounds{?price}{+price}
    [asked:pricey]?{?price}{+price}
    Go on, [asked:how much is this going to sting]?{?price}{+price}{*total}
    What's that [asked:in money]?{?price}{+price}
    I daren't ask [asked:what it costs]. But I'm asking.{?price}{+price}
    I bet that's [asked:not cheap], is it?{?price}{+price}
    Is very [asked:costly] this one?{?price}{+price}
    Are we talking [asked:tens or hundreds of pounds]?{?price}{+price}
    What does one [asked:shell out] for a thing like that?{?price}{+price}
    Is that [asked:your best price]?{?price}{+price}{*amenity}
    [asked:last price] my friend?{?price}{+price}{*amenity}
    Could you [asked:sharpen your pencil] a bit on that figure?{+amenity}{+price}
    Can you [asked:do it for less]?{+amenity}{+price}
    is that one [asked:on offer], like reduced{+amenity}{+price}
    Is that [asked:with the discount] or without?{+amenity}{+price}{*covers}
    Does the [asked:20% off apply] to that one?{+amenity}{+price}
    So for {people:three} that'll [asked:be how much]?{?price}{+price}{+total}
    [asked:x4 is what], in £{?price}{+price}{+total}
    And if we had two of them, [asked:what's the outlay]?{?price}{+price}{+total}{*also}
    [asked:How far]?{+amenity}
    bit pricey{*decline}
    That's not cheap, but go on, {day}{+book}{*affirm}
    What a bargain! {day} for {people:two} please{+book}{*affirm}
    Is that your [rank:best] one?{*compare}{*amenity}{*another}
    Thanks for the offer but no{+decline}{*thanks}
    Is that [asked:any good]?{+amenity}
    That'd cost me a pretty penny. What else have you got?{+another}{*list}{*decline}
    I'll wait till you've a sale on{+hold}{*decline}
    Too rich for my blood{+decline}{*hold}
    I wouldn't discount it, let me talk to my partner{+hold}
- scenes: offered answered
  domains: business
  turns: |
    Is that [asked:going to hurt my wallet]?{?price}{+price}
    whats he [asked:charge]{?price}{+price}
    And [asked:what money do you take] for that?{?price}{+price}
    Do [asked:under fives pay]?{+amenity}{+price}
    If I bring my own dye do you [asked:take a bit off the bill]?{+amenity}{+price}
    Is there a [asked:bundle price] if I get a few?{+amenity}{+price}
    is it [asked:going to hurt]{+amenity}
    Can you just [asked:take a bit off the ends]?{+amenity}{*offers}
    [asked:What time] does that run to?{?duration}{*hours}
    [asked:How much mess] does it make?{+amenity}
    Does it [asked:do any damage] to the nail?{+amenity}
    Is the ride [asked:hard going for a beginner]?{+amenity}
# There is room, and nothing is booked yet.
- scenes: checked confirming
  domains: business business hotel
  turns: |
    What's the [asked:total]?{?price}{+price}{+total}
    [asked:How much altogether]?{?price}{+price}{+total}
    [asked:How much will that be]?{?price}{+price}{+total}
    [asked:totl]?{?price}{+price}{+total}
    [asked:all in]?{?price}{+price}{+total}{*covers}
    [asked:comes to]?{?price}{+price}{+total}
    [asked:final price] pls{?price}{+price}{+total}
    [asked:how much alltogether] is it{?price}{+price}{+total}
    So [asked:what am I paying]?{?price}{+price}{+total}
    Okay, [asked:ring me up], what's it say?{?price}{+price}{+total}{*affirm}{*book}
    [asked:What am I on the hook for] here?{?price}{+price}{+total}
    How much for [asked:the whole shebang]?{?price}{+price}{+total}
    [asked:Soup to nuts, what's it cost]?{?price}{+price}{+total}
    Hit me with [asked:the bad news, moneywise]{?price}{+price}{+total}
    [asked:How much lighter will my purse be] at the end of all this?{?price}{+price}{+total}
    right so [asked:what am i coughing up]{?price}{+price}{+total}
    Can you [asked:add that up] for me?{?price}{+price}{+total}
    [asked:Do the math] for me, how many dollars{?price}{+price}{+total}
    Please tell [asked:net amount payable].{?price}{+price}{+total}
    Everything together [asked:is costing how much]?{?price}{+price}{+total}
    What is the [asked:global price] for us?{?price}{+price}{+total}
    I make that [asked:186 pounds], do you?{?price}{+price}{+total}
    Does the lot [asked:stay under two hundred]?{?price}{+price}{+total}
    Could I have a [asked:breakdown and a total]?{?price}{+price}{+total}
    [asked:Where does that land us], dollar-wise?{?price}{+price}{+total}
    With the discount taken off, [asked:what's it come down to]?{?price}{+price}{+total}
    That all sounds right, and sorry to be a pain, it's only that the car insurance goes out the same week and I have to juggle, so [asked:what would the whole lot be]?{?price}{+price}{+total}{*hold}{*affirm}
    Not yet. [asked:Price for everything] first{+hold}{*decline}{?price}{+price}{+total}
    yes pls, [asked:how much in total]{+affirm}{*book}{?price}{+price}{+total}
    Sure, lock it in. [asked:What's that gonna total out to]?{+affirm}{*book}{?price}{+price}{+total}
    [asked:how much each]{?price}{+price}
    What's that [asked:apiece]?{?price}{+price}
    Never mind the total, [asked:what's it per person]?{?price}{+price}
    Any [asked:discount]?{+amenity}{+price}
    Can you [asked:cut me a deal]?{+amenity}{+price}
    Couldn't [asked:round it down] to the hundred, could you?{+amenity}{+price}
    A small [asked:rebate] is possible?{+amenity}{+price}
    does [asked:SPRING15 still get money off]{+amenity}{+price}
    Have you [asked:applied my member's reduction]?{+amenity}{+price}
    Meet me halfway, [asked:call it 80 quid]?{+amenity}{+price}{*total}
    Is there a [asked:deposit to pay]?{+amenity}{+price}
    [asked:anything due today]?{+amenity}{+price}
    How much of that [asked:do you need now]?{+amenity}{+price}
    Yes please. Will you be wanting [asked:something on account]?{+affirm}{*book}{+amenity}{+price}
    Yes, as long as there's [asked:no deposit]. Is there?{+hedge}{*affirm}{*book}{*hold}{+amenity}{+price}
    [asked:What's the total], and how much of it is [asked:deposit]?{?price}{+amenity}{+price}{+total}
    Deal!{+affirm}{*book}
    I'm all in{+affirm}{*book}
    sold, book it{+affirm}{*book}
    No deal, sorry{+decline}{*hold}
    Total looks right, go ahead{+affirm}{*book}
    That all adds up. Yes.{+affirm}{*book}
    Yes, the whole shebang{+affirm}{*book}
    With the discount that's not bad at all, yes please{+affirm}{*book}
    deposit's no problem, do it{+affirm}{*book}
    No, I don't pay deposits on principle{+decline}{*hold}
    Even with ten percent off it's beyond us{+decline}{*hold}
    I'll take you up on that offer{+affirm}{*book}
    Go on, I'll cough up{+affirm}{*book}
    Hang on, let me add it up myself{+hold}
    One sec, hunting for my coupon{+hold}
    Yes, and [note:I'll bring my student card] for the discount{+affirm}{*book}
    How many people is that altogether?{+recall}
    Can you run through the whole thing again?{+recall}
    Sum it up for me, what day and what time?{+recall}
    Can you round it up to {people:ten} people{*change}{*book}{*decline}
    Knock [shift:one person] off, Dave's out{*change}{*book}{*decline}
    the total is {people:six} not five{*change}{*book}{*decline}
    Yes. It's a big deal for us, first time out since the twins{+affirm}{*book}
    What's the [asked:deal with wheelchair access]?{+amenity}
    [asked:Anything I need to sign] today?{+amenity}
    [asked:How much longer] can you hold it for me?{+amenity}{*hold}
    Can I [asked:pay by card] when I get there?{+amenity}{*price}
- scenes: checked confirming
  domains: business
  turns: |
    [asked:How much] for the two of us?{?price}{+price}{+total}
    Parts, labour, the works: [asked:what's the number]?{?price}{+price}{+total}
    So [asked:both kids together costs] what{?price}{+price}{+total}{*also}
    Chuck in a [wanted:[term:wax polish]] as well and [asked:what am I up to] then?{?price}{+price}{+total}{+also}{*book}
    For the full two hours [asked:we pay what]?{?price}{+price}{+total}
    Does the second child [asked:go half price]?{+amenity}{+price}
    It's my birthday that day, does that [asked:make it any cheaper]?{+amenity}{+price}
    Do you need a [asked:retainer] before you start?{+amenity}{+price}
    Is there [asked:room in the boat] for the two of us?{+amenity}{*availability}
    Parts, labour, the works: [asked:how many hours]?{?duration}
    Chuck in a [wanted:[term:wax polish]] as well and that's me done{+also}{+book}{*affirm}
    Should I [asked:wear my retainer] to the appointment?{+amenity}
    Could you set it back [shift:half an hour]?{*change}{*later}{*earlier}{*book}{*decline}
    [asked:What's the total distance] we'd be walking?{+amenity}
- scenes: checked confirming
  domains: hotel
  turns: |
    [asked:How much] for the three nights?{?price}{+price}{+total}
    [asked:whole stay price]?{?price}{+price}{+total}
    Both rooms, all week, [asked:what's the hit]?{?price}{+price}{+total}
    Not by night please, [asked:how much for full period]?{?price}{+price}{+total}
    [asked:What will you be relieving us of] on the morning we leave?{?price}{+price}{+total}
    so thats [asked:what a night]{?price}{+price}
    Do we get a [asked:long-stay reduction]?{+amenity}{+price}
    Is the [asked:first night taken as a deposit]?{+amenity}{+price}
    Is it the [asked:same room for the whole stay]?{+amenity}
    Both rooms, all week, that's the one. Yes{+affirm}{*book}{*also}
    [asked:How much light] does it get in the morning?{+amenity}
    Three nights at that rate suits us nicely, thank you{+affirm}{*book}{*thanks}
- scenes: checked confirming made
  domains: restaurant
  turns: |
    [asked:What would the meal come to] for the eight of us?{?price}{+price}{+total}
    banquet menu for everyone, [asked:how big a bill] is that{?price}{+price}{+total}
    Do we still [asked:get the lunch offer] at that time?{+amenity}{+price}
    Is it [asked:so much a head to hold the table]?{+amenity}{+price}
    [asked:How big a table] is that?{+amenity}
    Can everyone [asked:have the banquet menu], or just some?{+amenity}
# A name or a number has been asked for.
- scenes: naming naming phoning
  domains: business hotel
  turns: |
    [asked:price] first{?price}{+price}{*total}{*hold}
    wait [asked:whats the total]{?price}{+price}{+total}{*hold}
    I'll tell you in a tick, but [asked:what does it all tot up to]?{?price}{+price}{+total}{*hold}
    Before I give, [asked:how much I will pay for all this]?{?price}{+price}{+total}{*hold}
    Do I get [asked:money off if I join the mailing list]?{+amenity}{+price}
    where do i put my [asked:discount code], does it still take 15 off{+amenity}{+price}
    Is this where you ask me for a [asked:deposit]?{+amenity}{+price}
    You won't [asked:send me offers] all the time, will you?{+amenity}
    hold on, my phone's nearly out of charge{+hold}
    Why do you need all that?{*amenity}{*help}
- scenes: naming
  domains: business hotel restaurant
  turns: |
    [person:<first-name> <surname>]. [asked:How much is it in total]?{*book}{*affirm}{?price}{+price}{+total}
    [person:kofi mensah] [phone:07700 900143] [asked:how much all in]{*book}{*affirm}{?price}{+price}{+total}
    My name is [person:Thi Lan Pham], and [asked:what is my amount to pay]?{*book}{*affirm}{?price}{+price}{+total}
    [person:<first-name> <surname>]. Is there a [asked:discount for teachers]?{*book}{*affirm}{+amenity}{+price}
    It's [person:Mr <surname>], I've been before. Do [asked:regulars get a better rate]?{*book}{*affirm}{+amenity}{+price}
    [person:<first-name>], [phone:07700 900266], do u want [asked:any money now]{*book}{*affirm}{+amenity}{+price}
    [person:Marjorie Deal]{*book}{*affirm}
    [person:Buck Sale], [phone:01632 960712]{*book}{*affirm}
    [person:<first-name> <surname>], same name as on the deposit{*book}{*affirm}
    [person:<first-name> <surname>], [phone:07700 900388], and no special offers by text please{*book}{*affirm}
    [person:<first-name> <surname>] from Total Fitness{*book}{*affirm}
    [person:<first-name> <surname>]. That's the lot, I think{*book}{*affirm}
- scenes: phoning
  domains: business hotel restaurant
  turns: |
    [phone:07700 900571]. [asked:What's the bill]?{*book}{*affirm}{?price}{+price}{+total}
    [phone:01632 960833], and [asked:how much deposit] will you be after?{*book}{*affirm}{+amenity}{+price}
    [phone:07700 900692], send the deposit link there{*book}{*affirm}
    The whole number is [phone:01632 960147]{*book}{*affirm}
# It has been booked.
- scenes: made made booked changed recalled
  domains: business business hotel
  turns: |
    Thanks! [asked:How much do I owe]?{?price}{+price}{+total}{*thanks}
    [asked:what was the total] again{?price}{+price}{+total}{*recall}
    [asked:amount due]?{?price}{+price}{+total}
    Great, and [asked:what did I just spend]?{?price}{+price}{+total}
    [asked:How much cash] should I have on me to clear it all?{?price}{+price}{+total}
    sweet. [asked:how broke am i now]{?price}{+price}{+total}
    My husband is bound to ask the minute I put this tablet down, he does all our accounts in a little red book, so you had better tell me [asked:what we've run up]{?price}{+price}{+total}
    And finally [asked:it makes how many francs]?{?price}{+price}{+total}
    After the deposit, [asked:what's still outstanding]?{?price}{+price}{+total}
    [asked:What do I Venmo you] for all of it?{?price}{+price}{+total}
    [asked:Cost of both bookings combined], please{?price}{+price}{+total}{*every}
    When do you need the [asked:deposit] by?{+amenity}{+price}
    Oh bother, I forgot to say I'm over 65. Is it too late for the [asked:reduced rate]?{+amenity}{+price}
    If it [asked:goes on sale next week do I get the difference]?{+amenity}{+price}
    do i get [asked:credit for refering a mate], like £ off{+amenity}{+price}
    Was there [asked:nothing to pay in advance], then?{+amenity}{+price}
    Cheers, great deal{+thanks}
    Thanks, you've saved me a fortune{+thanks}
    I'll send the deposit tonight. Bye for now{+bye}{*message}
    That's the lot, ta{*bye}{+thanks}
    Much obliged, and cheap at twice the price{+thanks}
    what was the time again{+recall}
    What have I got booked with you altogether?{+recall}{+every}
    Cancel it, I've found a better offer{+cancel}{*undo}
    Can you bring the total down to {people:three} people?{+change}
    Please tell the desk [note:the deposit is coming from my sister's account]{+message}
    [asked:What should I have on me] when I arrive, just the reference?{+amenity}
    Outstanding, thank you{+thanks}
- scenes: changing
  domains: business hotel
  turns: |
    [asked:new total]?{?price}{+price}{+total}{*hold}
    And [asked:how much is it all then], with the change?{?price}{+price}{+total}{*hold}
    yep. [asked:what do i owe now]{+affirm}{*change}{?price}{+price}{+total}
    Do I [asked:keep the offer price] on that date?{+amenity}{+price}{*forfeit}{*hold}
    Now we're more, do we [asked:qualify for the group rate]?{+amenity}{+price}{*hold}
    Would I have to [asked:top up the deposit]?{+amenity}{+price}{*forfeit}{*hold}
    Yes, never mind about the discount{+affirm}{*change}
    No, I'd sooner hang on to the deal I've got{+decline}{*hold}
    yes thats the new total, {people:7} of us{+affirm}{*change}
- scenes: cancelling
  domains: business hotel restaurant
  turns: |
    Hang on, [asked:how much was it going to be] all told?{?price}{+price}{+total}{*hold}
    If I keep it, could you [asked:do me a better price]?{+amenity}{+price}{*hold}
    [asked:deposit back] or no?{+amenity}{+price}{+forfeit}{*hold}
    Will I have to [asked:stump up] anyway?{+amenity}{+price}{+forfeit}{*hold}
    Yes, the whole lot{+affirm}{*cancel}{*every}
    yeah, got it cheaper on groupon{+affirm}{*cancel}
    No, keep it, I'd forgotten it was half price{+decline}{*hold}
# Details are still wanted, or another time is offered.
- scenes: asking
  domains: business
  turns: |
    [asked:how much] is it first{?price}{+price}{*total}{*hold}
    {day}. Any [asked:offers] that day?{*book}{*affirm}{+amenity}{+price}
    Is there a [asked:cheap day]?{+amenity}{+price}
    {people:Nine}. Is that enough for a [asked:group discount]?{*book}{*affirm}{+amenity}{+price}
    {people:5} so [asked:how much is that]{*book}{*affirm}{?price}{+price}{+total}
    {day} at {time}, {people:three} of us, and [asked:what will we be parting with] in all?{*book}{*affirm}{?price}{+price}{+total}
    Do [asked:mornings come any cheaper]?{?price}{+price}{*amenity}
    {time} please. Must I [asked:pay something before]?{*book}{*affirm}{+amenity}{+price}
    {day}, while the offer's still on{*book}{*affirm}
    {people:Nine}, counting the two students{*book}{*affirm}
    {people:5} all in{*book}{*affirm}
    Let me add up... {people:eleven}{*book}{*affirm}
    What times can you offer?{+availability}
    {day} is my day off so that one{*book}{*affirm}
    {time}, any earlier would cost me my lie-in{*book}{*affirm}
    Grand total of {people:two}, just me and Mum{*book}{*affirm}
- scenes: asking
  domains: hotel
  turns: |
    {stay:5} nights, [asked:how much would that be]?{*book}{*affirm}{?price}{+price}{+total}
    How many nights before a [asked:discount kicks in]?{+amenity}{+price}
    From {day}. Is that [asked:peak pricing]?{*book}{*affirm}{?price}{+price}{*amenity}
    {stay:Three} nights, to get the deal{*book}{*affirm}
    That comes to {stay:four} nights by my reckoning{*book}{*affirm}
- scenes: retimed refused
  domains: business
  turns: |
    Is it [asked:discounted] at that hour?{+amenity}{+price}
    ok that works, [asked:how much for all of us]{+affirm}{*book}{?price}{+price}{+total}
    Do I [asked:pay a premium] for that one?{?price}{+price}{*amenity}
    Would the [asked:weekday offer still hold]?{+amenity}{+price}
    Is that the best you can offer? Nothing later?{+later}{*availability}{*decline}
    Meet me halfway, {time:half past three}?{*book}{*availability}{*decline}
    That sets my whole day back, no{+decline}
    ok that works for all of us{+affirm}{*book}
# Several have been listed.
- scenes: listed
  domains: business hotel
  turns: |
    [asked:prices]?{?price}{+price}{*compare}
    Are any of those [asked:discounted]?{+amenity}{+price}{*among}{*compare}
    Which one's [asked:easiest on the pocket]?{?price}{+price}{*compare}
    What's the [asked:difference in cost]?{?price}{+price}{+compare}
    Which gives more [asked:bang for the buck]?{?price}{+price}{*compare}
    [asked:how much for all three] together{?price}{+price}{+total}{+also}
    Do I [asked:get something off] for taking the pair?{+amenity}{+price}{*also}{*total}
    The one that's on offer, please{*book}{*affirm}
    What's the difference in [asked:size]?{+compare}{*amenity}
    Is that all you offer?{+list}{*another}
    You choose, cost doesn't come into it{+any}{*book}{*affirm}
    both, and hang the cost{+also}{*book}{*affirm}
# After an answer, a note or a failure to answer.
- scenes: answered told stumped
  domains: business hotel
  turns: |
    ok but [asked:in total]{?price}{+price}{+total}
    That's for one. [asked:What about all of us together], how much?{?price}{+price}{+total}{*echo}
    No no, I want know [asked:the money for everything]{?price}{+price}{+total}{*decline}
    I meant [asked:how much MONEY]{?price}{+price}{*total}
    Let me put it another way. Is there any means of [asked:paying less]?{+amenity}{+price}
    What about [asked:military], any discount there?{+amenity}{+price}{*echo}
    And [asked:how long does that offer last]?{+amenity}{+price}
    Can I [asked:stack that with the student 10%]?{+amenity}{+price}
    That's a hefty deposit. Would you [asked:accept a smaller one]?{+amenity}{+price}
    No discounts, fair enough. {day} please{+book}
    I meant [asked:how much TIME] it takes{?duration}
    shame about the offer ending{*decline}{*message}
    Good to know about the deposit, thanks{+thanks}
    I'm not asking about money, I want the [asked:address]{?address}{*decline}
    That doesn't add up. Get me a real person{+person}
- scenes: noted made
  domains: business
  turns: |
    Thanks for noting that. Now then, [asked:what's the grand reckoning]?{?price}{+price}{+total}{*thanks}
    We had a whip-round at the office for her leaving do and got 140 in the envelope, mostly in coins would you believe. [asked:Is that enough for the lot]?{?price}{+price}{+total}
    My cousin Rosa came last month, she is very happy, she say to me there is [asked:more cheap price for the new client], it's true?{+amenity}{+price}
    So I was gonna do it myself, watched the videos, bought the sander, and well, here we are. Any [asked:break on the cost] if I do the prep?{+amenity}{+price}
    We had a whip-round at the office for her leaving do, so [note:please don't tell her what it cost]{*message}{*change}
    My cousin Rosa came last month with the discount, she is very happy, she say to me I must [asked:bring own towel], it's true?{+amenity}
    So I was gonna do it myself to save a few bucks, and well, here we are. Should I [asked:do any prep]?{+amenity}
# The town guide.
- scenes: offered answered confirming booked
  domains: train
  turns: |
    [asked:how much] is a ticket{?price}{+price}
    [asked:fare]?{?price}{+price}
    Do [asked:kids travel half fare]?{+amenity}{+price}
    Is there an [asked:off-peak saver]?{+amenity}{+price}
    [asked:What's that in total] for {people:three} of us?{?price}{+price}{+total}
    All the tickets together, [asked:what do I hand the conductor]?{?price}{+price}{+total}
    [asked:How many stops] in total?{+amenity}
    Can I [asked:charge my laptop] on board?{+amenity}
    Where do I [asked:get off] for the university?{+amenity}
- scenes: offered answered
  domains: attraction
  turns: |
    [asked:What do they sting you] at the door?{?price}{+price}
    Do [asked:students get in cheaper]?{+amenity}{+price}
    Is there a [asked:family ticket that saves a bit]?{+amenity}{+price}
    [asked:How much] to get all six of us in?{?price}{+price}{+total}
    Is there a [asked:concession stand] for snacks?{+amenity}
    Is it [asked:worth the trek]?{+amenity}
    What does it have to [asked:offer teenagers]?{+amenity}
- scenes: opening elsewhere
  domains: hotel restaurant
  turns: |
    Does {name} have any [asked:offers on]?{+amenity}{+price}
    Will {name} want a [asked:deposit]?{+amenity}{+price}
    Is {name} [asked:hard on the pocket]?{?pricerange}{+price}
    I've a discount card for {name}, what's their [asked:phone number]?{?phone}
    I'm on a shoestring so somewhere {pricerange:cheap} in the {area}
# Asked beside an order, or of a booking made earlier.
- scenes: site site told
  domains: business
  turns: |
    [wanted:[term:sports massage]] {day} at {time} please, and is there a [asked:discount for club members]?{+book}{+amenity}{+price}
    Put {people:four} of us down for [wanted:[term:archery]] on {day}. [asked:How much will it be altogether]?{+book}{?price}{+price}{+total}
    got a slot {day} for a [wanted:[term:tyre change]]? and [asked:how much]{+availability}{?price}{+price}
    I'd like the [wanted:[term:function room]] on {day}. What [asked:deposit] do you ask?{+book}{+amenity}{+price}
    I'm coming in on [was:{~day}] and can't for the life of me remember [asked:what it was all going to cost]{+has_booking}{?price}{+price}{+total}{*recall}
    [reference:<code>] [asked:total to pay]?{+has_booking}{?price}{+price}{+total}{*recall}
    I have reservation already. [asked:How much is the rest] that I must pay?{+has_booking}{?price}{+price}{+total}{*recall}
    already booked but just saw ur ad, can i still [asked:get the 25% off]{+has_booking}{+amenity}{+price}
    Morning! Do you do [asked:anything off for emergency services]?{+amenity}{+price}{*greet}
    Is it [asked:buy one get one] on the [wanted:[term:spray tan]]?{+amenity}{+price}
    Do you [asked:bill for the estimate]?{+amenity}{+price}
    [asked:Roughly what figure] should I have in mind for [wanted:reupholstering an armchair]?{?price}{+price}
    [wanted:[term:sports massage]] {day} at {time} please, I get the club discount{+book}
    I paid a deposit for [was:{~day}], can you check it's in the diary?{+has_booking}{+recall}
    I booked on the two for one and need to move it to {day}{+has_booking}{+change}
    Morning! Do you do [asked:emergency call-outs]?{+amenity}{+offers}{*greet}
    Can you give me [asked:an estimate of how long] a [wanted:[term:rewire]] takes?{?duration}
    Is [wanted:[term:Bill]] [asked:working] today?{+amenity}{+staff}{*hours}
    Do you teach [asked:figure skating]?{+amenity}{+offers}
    Can you [asked:shift limescale deposits] from a shower screen?{+amenity}{+offers}
- scenes: checked confirming made
  domains: business hotel
  turns: |
    [asked:What does it come to]?{?price}{+price}{+total}
    and [asked:the total cost] is{?price}{+price}{+total}
    [asked:how much 4 everything]{?price}{+price}{+total}
    [asked:What's the final tally], cash terms?{?price}{+price}{+total}
    Lock, stock and barrel, [asked:what's it costing us]?{?price}{+price}{+total}
    Can you [asked:shave a few dollars off]?{+amenity}{+price}
    Is that the [asked:sale price]?{?price}{+price}{*amenity}
    [asked:how much upfront]{+amenity}{+price}
    What day does that come to?{+recall}
    [asked:How much stuff] do we need to bring?{+amenity}
    Is everything [asked:on the one level]?{+amenity}
    Is there [asked:much of a wait] when we get there?{+amenity}
