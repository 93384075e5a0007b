# Menus: whether a job is done at all, which of several has something, leaving the choice to us, a question repeated for another thing, and a wrong phone number, beside their near misses; model-written and model-labelled.
# A kind of job, against an amenity or a policy asked about in the same words.
- scenes: site site site told answered
  domains: business
  turns: |
    Do you do [asked:alterations]?{+amenity}{+offers}
    Do you do [asked:Apple Pay]?{+amenity}{*price}
    do you do [asked:fillings]{+amenity}{+offers}
    do you do [asked:loyalty cards]{+amenity}
    Do you offer [asked:swimming lessons]?{+amenity}{+offers}
    Do you offer [asked:a courtesy car]?{+amenity}
    do you have [asked:yoga]{+amenity}{+offers}
    do you have [asked:wifi]{?internet}
    Do you have [asked:badminton]?{+amenity}{+offers}
    Do you have [asked:a baby change]?{+amenity}
    Do you sell [asked:vouchers]?{+amenity}
    do you fix [asked:dishwashers]{+amenity}{+offers}
    Do you take [asked:wedding dresses for cleaning]?{+amenity}{+offers}
    Do you take [asked:checks]?{+amenity}{*price}
    Do you provide [asked:sign language interpreting for court hearings]?{+amenity}{+offers}
    Do you provide [asked:mats]?{+amenity}
    Do you guys [asked:tint windows]{+amenity}{+offers}
    Do you guys [asked:validate parking]{+amenity}{*price}
    do you cut [asked:afro hair]{+amenity}{+offers}
    do you let [asked:parents stay and watch]{+amenity}
    Do you treat [asked:verrucas]?{+amenity}{+offers}
    Do you require [asked:a referral]?{+amenity}
    d'you lot do [asked:aircon regas]{+amenity}{+offers}
    d'you lot have [asked:a bike rack]{+amenity}
    [asked:passport photos]?{+amenity}{+offers}
    [asked:disabled loo]?{+amenity}
    any [asked:archery]{+amenity}{+offers}
    any [asked:vending machines]{+amenity}
    doyou do [asked:micro blading]{+amenity}{+offers}
    do yuo repiar [asked:e scooters]{+amenity}{+offers}
    do yuo acept [asked:cash]{+amenity}{*price}
    Is this a place where I can get [asked:a watch battery changed]?{+amenity}{+offers}
    Is this a place where I can [asked:bring a pram in]?{+amenity}
    Does your shop mess with [asked:transmissions]?{+amenity}{+offers}
    Is [asked:lime plastering] up your street?{+amenity}{+offers}
    Ever do [asked:pet portraits]?{+amenity}{+offers}
    Do your talents stretch to [asked:reupholstering a chaise longue]?{+amenity}{+offers}
    Are you doing [asked:threading of face] in this salon?{+amenity}{+offers}
    Are you having [asked:prayer room] in this building?{+amenity}
    Kindly confirm whether [asked:IELTS coaching] is provided at your centre.{+amenity}{+offers}
    Kindly confirm whether [asked:drinking water] is provided at your centre.{+amenity}
    We moved in last spring and the people before us let everything go, there's a sycamore practically in the kitchen, so I wondered if [asked:tree felling] is a thing you get involved in, my wife says it's all lawns with you.{+amenity}{+offers}
    My neighbour swears by you, she's been coming for years, but I'm on two sticks since the operation so I wondered if [asked:a ramp] is a thing you have, she couldn't remember.{+amenity}
    Am I barking up the wrong tree asking you about [asked:chimney lining]?{+amenity}{+offers}
    do u deal with [asked:wasp nests]{+amenity}{+offers}
    do u deal with [asked:my insurer directly]{+amenity}{*price}
    Do you cover [asked:the Ashby side of town]?{+amenity}{*offers}
    Do you do [wanted:[term:MOTs]]?{*amenity}{+offers}
    you offer [wanted:[term:sports massage]] right{*amenity}{+offers}
    is there [wanted:[term:zumba]] at this gym{*amenity}{+offers}
    is there [asked:a water fountain] at this gym{+amenity}
    Hiya, do you do [wanted:[term:spray tans]] at all x{*greet}{*amenity}{+offers}
    Hiya, do you do [asked:Klarna] at all x{*greet}{+amenity}{*price}
    Would [asked:tax returns for landlords] fall within your remit?{+amenity}{+offers}
    Not sure if you do [asked:saxophone repads]{+amenity}{+offers}
    Do you do [asked:refunds if it's rained off]?{+amenity}{+price}{*forfeit}
    Do you do [asked:late nights]?{?openhours}{*availability}{+hours}
    can you get [asked:ears pierced] here{+amenity}{+offers}
    can you get [asked:a coffee] here{+amenity}
- scenes: offered listed narrowing nomatch stumped
  domains: business
  turns: |
    do you do [asked:highlights]{+amenity}{+offers}
    do you do [asked:pensioner rates]{+amenity}{+price}
    That's all dogs. You don't [asked:clip guinea pigs' claws]?{+amenity}{+offers}
    You don't [asked:mind a nervous dog]?{+amenity}
    no [asked:table tennis]?{+amenity}{+offers}
    no [asked:showers]?{+amenity}
    Let me put it another way. If I turned up with [asked:a broken accordion], could you do anything with it?{+amenity}{+offers}
    I was hoping for [asked:wheel throwing], is that not on the menu{+amenity}{+offers}
    I take it [asked:stump grinding] is out of the question{+amenity}{+offers}
    I take it [asked:smoking] is out of the question{+amenity}
    simple question mate, [asked:clutches], do you or dont you{+amenity}{+offers}
    Your van says [asked:roofing] on the side. Do you not do that any more?{+amenity}{+offers}
    Sorry my english. I ask if here they [asked:put the braces for teeth]{+amenity}{+offers}
    Sorry my english. I ask if here they [asked:speak Polish]{+amenity}
    Okay but do y'all carry out [asked:smog checks]{+amenity}{+offers}
    Okay but do y'all have [asked:a night drop for keys]{+amenity}
    Do you even teach [asked:drums]?{+amenity}{+offers}
    is [wanted:[term:dry needling]] offered{*amenity}{+offers}
    is [asked:a payment plan] offered{+amenity}{*price}
    Have you branched out into [asked:heat pumps] yet?{+amenity}{+offers}
    what kind of stuff do you do{+list}
    Do you do anything on {day}?{+availability}{*hours}
- scenes: made made booked noted changed recalled
  domains: business
  turns: |
    Do you do [asked:pedicures]?{+amenity}{+offers}
    Do you do [asked:text reminders]?{+amenity}
    cheers. random one, do you [asked:sharpen ice skates]{*thanks}{+amenity}{+offers}
    cheers. random one, do you [asked:have a phone charger I can use]{*thanks}{+amenity}
    My mother-in-law wants to know if you [asked:fit hearing aids]{+amenity}{+offers}
    My mother-in-law wants to know if you [asked:have chairs with arms]{+amenity}
    For future reference, are [asked:boiler installs] part of what you do?{+amenity}{+offers}
    Awesome. Y'all ever offer [asked:trail rides]?{+amenity}{+offers}
    Awesome. Y'all ever offer [asked:military discounts]?{+amenity}{+price}
    ps do you [asked:board parrots]{+amenity}{+offers}
    ps do you [asked:supply goggles]{+amenity}
    It's only just occurred to me, with the wedding coming up in the autumn and nobody sorted, you wouldn't be in the business of [asked:bridal make-up], would you?{+amenity}{+offers}
    Can a person get [asked:a will drawn up] through your office?{+amenity}{+offers}
    Do you need [asked:to see ID]?{+amenity}
    Is there also by you [asked:course for sailing]?{+amenity}{+offers}
    do you do [asked:a bit off for regulars]{+amenity}{+price}
- scenes: asking confirming checked naming
  domains: business
  turns: |
    quick q first, do you [asked:bleed hydraulic brakes]{*hold}{+amenity}{+offers}
    quick q first, do you [asked:have a waiting area]{*hold}{+amenity}
    Do you do [asked:teeth whitening], by the way?{+amenity}{+offers}
    Do you do [asked:gift wrapping], by the way?{+amenity}{*offers}
    I should have checked, you do work on [asked:hybrids]?{+amenity}{+offers}
    I should have checked, you do allow [asked:spectators]?{+amenity}
    do you offer [asked:couples counselling]{+amenity}{+offers}
    do you offer [asked:a creche]{+amenity}{*offers}
    One sec. Is [asked:rug cleaning] in your wheelhouse?{*hold}{+amenity}{+offers}
    Do you do {time}?{+availability}{*book}{*change}
- scenes: opening
  domains: business
  turns: |
    hi do you do [asked:braids]{*greet}{+amenity}{+offers}
    Good morning. Does your firm [asked:move pianos]?{*greet}{+amenity}{+offers}
    You guys [asked:rent kayaks]?{+amenity}{+offers}
    hello are you able to [asked:recover data off a dead laptop]{*greet}{+amenity}{+offers}{*book}
    hi do you do [asked:gift certificates]{*greet}{+amenity}
- scenes: site told answered made
  domains: restaurant
  turns: |
    do you do [asked:wine tastings]{+amenity}{+offers}
    do you do [asked:doggy bags]{+amenity}
    Would you ever [asked:cater a christening at our house]?{+amenity}{+offers}
    Do you make [asked:wedding cakes to order]?{+amenity}{+offers}
    Do you do [asked:separate bills]?{+amenity}{*price}
    Do you have [asked:a dress code]?{+amenity}
    y'all run [asked:cocktail classes]?{+amenity}{+offers}
- scenes: site told answered made
  domains: hotel
  turns: |
    Do you host [asked:conferences]?{+amenity}{+offers}
    Do you provide [asked:cots]?{+amenity}
    The hotel organises [asked:guided hikes]?{+amenity}{+offers}
    do you do [asked:spa days for non residents]{+amenity}{+offers}
    do you do [asked:wake up calls]{+amenity}
    Do you do [asked:non smoking floors]?{+amenity}
# Which of several has something, against the one in hand and the place as a whole.
- scenes: site site told answered offered
  domains: business
  turns: |
    which rooms have [wanted:a tv]{+list}{*amenity}{+among}
    Which room has [wanted:a balcony]?{+list}{*amenity}{+among}
    Which cabins are [wanted:dog friendly]?{+list}{*amenity}{+among}
    Do any rooms have [wanted:air conditioning]?{*list}{*amenity}{+among}
    Do the rooms have [asked:air conditioning]?{+amenity}{*among}
    [wanted:hot tub] ones?{*list}{*amenity}{+among}
    any with [wanted:bunks]{*list}{*amenity}{+among}
    whcih lodge has [wanted:a bbq]{+list}{*amenity}{+among}
    is ther [asked:a bbq area]{+amenity}
    Point me to the studios that come with [wanted:a drum kit]{+list}{*amenity}{+among}
    What are my options if I need [wanted:a projector]?{+list}{*amenity}{+among}
    What are my options [asked:for parking]?{?parking}
    How many of your cottages have [wanted:an open fire]?{*list}{*amenity}{+among}
    Is there [asked:an open fire in the bar]?{+amenity}
    In what apartments it is allowed [wanted:the cat]?{+list}{*amenity}{+among}
    It is allowed [asked:the cat] in this apartment?{+amenity}
    We stayed with you years ago, before the children, and what I remember is lying in bed looking at the estuary, only I've no idea what it was called, so which would be the ones [wanted:facing the water]?{+list}{*amenity}{+among}
    We stayed with you years ago, before the children, and what I remember is a little path down to the estuary, so is there still [asked:a way down to the water]?{+amenity}
    Y'all got a bay with [wanted:a launch monitor]?{*list}{*amenity}{+among}
    Y'all got [asked:a snack bar]?{+amenity}
    [wanted:Step-free] is which ones?{+list}{*amenity}{+among}
    Is there a treatment that's [wanted:safe in pregnancy]?{*list}{*amenity}{+among}
    Is this treatment [asked:safe in pregnancy]?{+amenity}
    which classes are [wanted:for total beginners]{+list}{*amenity}{+among}
    which [asked:entrance do i use]{+amenity}
    Does any car in your fleet have [wanted:isofix]?{*list}{*amenity}{+among}
    Name me a narrowboat with [wanted:two loos], if there is one{*list}{*amenity}{+among}
    What should I be booking to get [wanted:a private bathroom]?{*list}{*amenity}{+among}
    Which of your escape rooms [wanted:aren't scary]? Got a wimp in the group{+list}{*amenity}{+among}
    Which of your escape rooms are open {day} at {time}?{+availability}{*list}{*hours}
    Kindly advise which halls are equipped with [wanted:a hearing loop].{+list}{*amenity}{+among}
    Kindly advise which hall is the [rank:largest].
    can i get [wanted:a kitchenette] in any of the units{*list}{*amenity}{+among}
    can i get a unit with [wanted:a kitchenette] for {day}{+book}{*availability}
    What kennels come with [wanted:an outdoor run]?{+list}{*amenity}{+among}
    Is there a room for [asked:storing bikes]?{+amenity}
- scenes: answered answered told offered listed stumped
  domains: business
  turns: |
    which ones have [wanted:wifi]{+list}{*amenity}{+among}
    any that do?{*list}{*amenity}{*another}{+among}
    which does then{*list}{*amenity}{*another}{+among}
    does it though{*amenity}
    Bummer. Got any that [wanted:allow dogs]?{*list}{*amenity}{*another}{+among}
    Bummer. Does it at least [asked:allow dogs on the porch]?{+amenity}
    Is there a different one that has [wanted:an oven]?{*list}{*amenity}{*another}{+among}
    Is there [asked:an oven] in that one?{+amenity}
    So if not that, then where do I find [wanted:a walk-in shower]?{*list}{*amenity}{*another}{+among}
    not a single one with [wanted:a bath]??{*list}{*amenity}{+among}
    not even [asked:a kettle] in it??{+amenity}
    Other rooms, they have [wanted:the heating]?{*list}{*amenity}{*another}{+among}
    Surely one of them must have [wanted:blackout curtains]{*list}{*amenity}{+among}
    Surely it must have [asked:blackout curtains]{+amenity}
    Narrow it down to those with [wanted:a whiteboard], which are they?{+list}{*amenity}{+among}
    Of that lot, what's [wanted:buggy friendly]?{+list}{*amenity}{+among}
    Of that lot, what's [rank:cheapest]?{+price}{*compare}
    anything else [wanted:lakeside]?{*list}{*amenity}{*another}{+among}
    anything else [asked:I need to know]?{+amenity}
    My knees won't thank me for a ladder, and Derek's are worse, so before we get carried away is there one in the bunch with [wanted:the bed at ground level]?{*list}{*amenity}{*another}{*hold}{+among}
    Do the rest have [wanted:nets up]?{*list}{*amenity}{*another}{+among}
    what else has it got{+amenity}
    what else has got [wanted:a patio]{+list}{*amenity}{*another}{+among}
    Has either of the two got [asked:a patio]?{+amenity}{+compare}
    do both have [asked:a fridge]{+amenity}{+compare}
- scenes: asking confirming checked refused made recalled
  domains: business
  turns: |
    Which rooms have [wanted:a sea view]?{+list}{*amenity}{+among}
    Does my room have [asked:a sea view]?{+amenity}{*has_booking}
    hold up, any of the tents got [wanted:real beds]{*hold}{*list}{*amenity}{+among}
    hold up, this tent got [asked:real beds]?{*hold}{+amenity}
    Do you have any rooms with [wanted:a cot]?{*list}{*amenity}{+among}
    Do you have any rooms on {day}?{+availability}{*change}
    Just so I know what I'm missing, what other suites have [wanted:a jacuzzi]?{+list}{*amenity}{*another}{+among}
    is there a pitch [wanted:near the toilet block]{*list}{*amenity}{+among}
    is the pitch [asked:near the toilet block]{+amenity}
    My colleague ask which office has [wanted:two monitor]{+list}{*amenity}{+among}
    which tables are [wanted:full size]? snooker i mean{+list}{*amenity}{+among}
    Are there any other sessions where [wanted:kit is supplied]?{*list}{*amenity}{*another}{+among}
    Are there any other sessions that day?{+availability}
    Which [asked:key opens the gate]?{+amenity}
- scenes: opening elsewhere listed offered answered narrowing
  domains: hotel
  turns: |
    Which hotels have [wanted:a pool]?{*list}{*amenity}{+among}
    any of these [wanted:pet friendly]{*list}{*amenity}{+among}
    Know of anyplace with [wanted:laundry facilities]?{*list}{*amenity}{+among}
    which ones got wifi{internet=yes}{*list}{+among}
    There is some hotel in the {area} where is [wanted:reception all the night]?{*list}{*amenity}{+among}
    We're cycling the whole way and the bikes cost more than the car, so what I really need to find out is which of the {type:guesthouses} have [wanted:a lockable shed].{*list}{*amenity}{+among}
    I need a {pricerange} place with [wanted:a lockable shed]
    Which {%type:hotel} is [rank:cheapest]?{+price}
    Does {name} have [asked:room service]?{+amenity}
    Who does [wanted:room service]?{*list}{*amenity}{+among}
- scenes: opening elsewhere listed offered answered narrowing
  domains: restaurant
  turns: |
    which places have [wanted:outdoor seating]{*list}{*amenity}{+among}
    Any of them [wanted:kosher]?{*list}{*amenity}{+among}
    Where's got [wanted:a telly for the match]?{*list}{*amenity}{+among}
    Is there a {food} joint with [wanted:booths]?{*list}{*amenity}{+among}
    wich resturants do [wanted:gluten free]{*list}{*amenity}{+among}
    wich resturants are in the {area}{+list}
    has {name} got [asked:booths]{+amenity}
    after somewhere {pricerange} with [wanted:outdoor seating]
- scenes: opening listed offered answered
  domains: attraction
  turns: |
    Do any of the {type:colleges} [wanted:let you climb the tower]?{*list}{*amenity}{+among}
    which of these has [wanted:stuff for toddlers]{*list}{*amenity}{+among}
    Has {name} got [asked:stuff for toddlers]?{+amenity}
- scenes: site told made
  domains: hotel
  turns: |
    any rooms w [wanted:a microwave]{*list}{*amenity}{+among}
    What room types come with [wanted:a roll-in shower]?{*list}{*amenity}{+among}
    any [asked:ice machine]{+amenity}
# Leaving the choice to us, against neither, giving up and having a preference.
- scenes: listed listed listed narrowing
  domains: business
  turns: |
    either{*book}{+any}
    neither{+decline}
    any{*book}{+any}
    none{+decline}
    Either is fine{*book}{+any}
    Neither is any good{+decline}{*another}
    whichever{*book}{+any}
    I don't mind{*book}{+any}
    I don't want them{+decline}
    doesn't matter which{*book}{+any}
    doesn't matter, I'll go somewhere else{+decline}{*hold}{*bye}
    up to you{*book}{+any}
    It's up to my boss, I'll have to ask{+hold}
    not bothered{*book}{+any}
    don't bother{+decline}{*hold}
    cant be bothered with this, bye{*decline}{*hold}{+bye}
    eithers fien{*book}{+any}
    niether thx{+decline}{*thanks}
    u choose{*book}{+any}
    i choose [wanted:[term:Kingfisher]]{+book}
    You're the expert{*book}{+any}
    I'm in your hands{*book}{+any}
    I leave it with you to pick, dear{*book}{+any}
    I'll leave it, thanks{+decline}{*hold}{*thanks}
    Pot luck is fine by me{*book}{+any}
    Pull one out of a hat{*book}{+any}
    Whatever floats your boat, I just need the truck looked at{*book}{+any}
    Whatever, I'll just do it myself{+decline}{*hold}
    I'm not picky{*book}{+any}
    I'm picky, so the [wanted:[term:senior stylist]] please{*book}
    Much of a muchness, aren't they? Stick me down for one.{+book}{+any}
    Much of a muchness, and none of them what I'm after.{+decline}{*another}
    Is equal for me{*book}{+any}
    Anyone is okay, as you wish sir{*book}{+any}
    No one is okay for me, sorry{+decline}
    I have not preference{*book}{+any}
    I have preference for [wanted:[term:Studio A]]{*book}
    I've been going back and forth between them all through lunch and my husband's no help at all, so do you know what, you decide and we'll be delighted with it.{*book}{+any}
    I've been going back and forth between them all through lunch and my husband's no help at all, so do you know what, we'll skip it this year.{+decline}{*hold}
    Either would do but I'd sooner have the [wanted:[term:Hayloft]]{*book}
    the [rank:cheaper] of the two, whichever that is{*book}{+any}
    Whichever one's [rank:quickest], I'm on my lunch break{*book}{+any}
    Which one's [rank:quickest]? I'm on my lunch break{*compare}{?duration}
    any except [unwanted:[term:Court 1]]{*book}{+any}
    Both are fine, just need the one{*book}{+any}
    Both, one each{*book}{+also}
    not really fussed either way{*book}{+any}
    not really keen on either{+decline}{*another}
    Couldn't care less which, {day} at {time}{*book}{+any}
    the second, definitely{*book}
    Beggars can't be choosers, I'll have what's going{*book}{+any}
    I give up{*decline}{*hold}{*person}
- scenes: retimed retimed checked
  domains: business restaurant
  turns: |
    either works{*book}{*affirm}{+any}
    neither works{+decline}
    Any of them{*book}{*affirm}{+any}
    None of them{+decline}
    I can make both so you say{*book}{*affirm}{+any}
    I can't make either, so never mind{+decline}{*hold}
    dont mind which{*book}{*affirm}{+any}
    never mind then{+decline}{*hold}
    Slot me in wherever it helps your diary{+book}{*affirm}{+any}
    We're flexible, take your pick{*book}{*affirm}{+any}
    We're not flexible, it's {time} or nothing{*book}{*decline}{*availability}
    All those hours are convenient to me, put which you want{+book}{*affirm}{+any}
    this slot or that one, same difference{*book}{*affirm}{+any}
    I'm good with whatever{*book}{*affirm}{+any}
    Nah I'm good{+decline}
    Either's possible but {time} suits me better{*book}{*affirm}
    I've nothing on that day except the man coming about the meter, and he never turns up, so whichever of those you'd like to fill.{*book}{*affirm}{+any}
    Oh, it doesn't matter. We'll try another week.{+decline}{*hold}
    Oh, it doesn't matter. Book one of those.{+book}{*affirm}{+any}
    anything [time:before noon]{*book}{*availability}{*decline}{*change}
- scenes: listed listed offered narrowing
  domains: restaurant hotel
  turns: |
    any one will do{*book}{+any}
    none of these will do{+decline}{*another}
    You choose for us{*book}{+any}
    We'll choose ourselves later{+hold}
    They all sound great, go with your gut{*book}{+any}
    They all sound awful{+decline}{*another}
    whichever, just book it for {day}{+book}{+any}
    Pick one at random{*book}{+any}
    Whichever you'd send your own mother to{*book}{+any}
    No real favorite here, so go ahead and reserve one for {people}{+book}{+any}
    My favorite of those is {name}{*book}
    Forget all of them{+decline}{*hold}{*restart}
    anything but {!name}, other than that you pick{*book}{+any}
    Is any one of them better than the rest?{*compare}
- scenes: listed
  domains: attraction
  turns: |
    dont mind, just give me one and its [asked:phone number]{?phone}{+any}
    Any of them would pass an afternoon. You say.{+any}
    None of them appeals, to be honest{+decline}{*another}
- scenes: site asking told refused
  domains: business
  turns: |
    Any stylist is fine{*book}{+any}
    any room, we only need it to sleep in, {stay} nights from {day}{+book}{+any}
    book me a lane {day} at {time}, no matter which{+book}{+any}
    Whoever's around can do it, I've no favourites{*book}{+any}
    It has to be [wanted:[term:<first-name>]], nobody else{*book}
    [wanted:[term:Swedish]] or [wanted:[term:aromatherapy]], therapist's choice, {day}{*book}{+any}
    Shove us in any old cabin{+book}{+any}
    Either way, [asked:how much] is it?{?price}{+price}
    I don't mind [asked:stairs], are there many?{+amenity}
# The last question again, against a whole question, an order and a counter-offer.
- scenes: answered answered told
  domains: business
  turns: |
    what about the [wanted:[term:double]]{+echo}
    What about a [wanted:[term:full service]]?{+echo}
    and a [wanted:[term:blow dry]]?{+echo}
    and a [wanted:[term:blow dry]] too please, put that on{+book}{+also}
    & [wanted:[term:shellac]]?{+echo}
    wat bout [wanted:[term:Otter Cabin]]{+echo}
    adn the [wanted:[term:sauna]]{+echo}
    [wanted:[term:Maple]] same?{+echo}
    Same again but for the [wanted:[term:minibus]], what's the answer there?{+echo}
    Same again for my brother, book him in too{+book}{+also}
    versus the [wanted:[term:Penthouse]]?{*compare}{+echo}
    Any different for a [wanted:[term:root tint]]?{*amenity}{+echo}
    Does the same apply to [asked:non-members]?{*amenity}{+echo}
    What if it's [wanted:a Great Dane]?{*amenity}{+echo}
    What if [asked:it rains]?{+amenity}
    And regarding [wanted:[term:theory lesson]]?{+echo}
    And regarding [asked:the payment], how I must do it?{+amenity}{*price}
    That's handy to know, because we haven't settled on one yet and my sister keeps changing her mind, so what about the [wanted:[term:Granary]]?{+echo}
    That's handy to know, because we haven't settled on one yet and my sister keeps changing her mind, so I'll get back to you.{+hold}{*thanks}{*bye}
    While you're at it, the [wanted:[term:Snug]]?{+echo}
    I meant for the [wanted:[term:tandem]]{+echo}
    Cool cool. And [wanted:[term:oil changes]]?{+echo}
    Cool cool. And [asked:where are you located]?{?address}
    And the [wanted:smaller] one?{*another}{+echo}
    and that last one you mentioned?{*another}{*back}{+echo}
    And {day:Saturday}?{*availability}{*hours}{+echo}
    And {day:Saturday} is when I'd like to come, so book that{+book}
    what about {day:tomorrow}{*availability}{*hours}{+echo}
    {day:fridays} too?{*availability}{*hours}{+echo}
    [day:weekdays]?{*availability}{*hours}{+echo}
    Even on {day:a Sunday}?{*availability}{*hours}{+echo}
    And over [asked:Easter]?{*amenity}{*availability}{*hours}{+echo}
    and [asked:kids]{*amenity}{+echo}
    and [asked:do kids need a helmet]{+amenity}
    How about for [asked:seniors]?{*amenity}{+echo}
    How about [asked:a price list], have you got one?{+price}{?price}
    what about with {people} of us{*availability}{+echo}
    And my youngest, who's [age:4]?{*amenity}{+echo}
    Say it was {stay} nights?{*availability}{+echo}
    With [wanted:[term:<first-name>]] also is so?{*amenity}{+echo}
    And the [wanted:[term:Tack Room]], pray?{+echo}
    And the [wanted:[term:Tack Room]] is the one I want.{*book}
    and [asked:is there a lift]{+amenity}
    And [asked:who] takes that class?{+amenity}{+staff}
    and [asked:how much] is a [wanted:[term:scale and polish]]{?price}{+price}
    And are you [asked:open] on {day:Sundays}?{?openhours}{+hours}
    and then?{*help}
    Same to you!{*thanks}{*bye}
    And thank you for your patience{+thanks}
    what about my booking, is it still on{+recall}{+has_booking}
    How about I talk to a real person{+person}
    and which rooms have [wanted:a safe]{+list}{*amenity}{+among}
    And do you do [asked:henna]?{+amenity}{+offers}
- scenes: answered answered told
  domains: restaurant hotel attraction
  turns: |
    and for {name}{+echo}
    wot about {name}{+echo}
    {name} too?{*also}{+echo}
    Ditto {name}?{+echo}
    OK now {name}, same thing{+echo}
    Would the answer be any different at {name}?{*amenity}{+echo}
    I've jotted that down on the back of an envelope, thank you. And the other one my niece mentioned, {name}?{*thanks}{+echo}
    And what is with {name}?{+echo}
    how about the first place{*back}{*another}{+echo}
    and whats the [asked:phone number] there{?phone}
    And [asked:where] exactly is {name}?{?address}
    And that's everything, ta{+bye}{*thanks}
    What about it makes it [asked:worth the trip]?{+amenity}
- scenes: told told answered
  domains: restaurant
  turns: |
    and [asked:nuts]?{+amenity}{+echo}
    what about [asked:vegans]{+amenity}{+echo}
    [day:Weekends] as well?{*availability}{*hours}{+echo}
    And for [asked:the kids' menu]?{*amenity}{+echo}
    And can we [asked:bring our own cake]?{+amenity}
    and a table for {people} please{+book}
- scenes: told told answered
  domains: hotel
  turns: |
    And the [wanted:suites]?{*amenity}{+echo}
    same for [asked:a camper van]?{*amenity}{+echo}
    and in [asked:low season]{*amenity}{+echo}
    And do I [asked:need to bring towels]?{+amenity}
- scenes: answered
  domains: train
  turns: |
    how about {day}, same answer?{+echo}
    and to {destination}?{+echo}
    And coming back?{*return}{+echo}
    And [asked:how long] is the journey?{?duration}
- scenes: refused retimed retimed
  domains: business restaurant
  turns: |
    what about {day:tomorrow}{*availability}{*book}{*change}{*decline}
    And {day:Saturday}?{*availability}{*book}{*change}{*decline}
    wat bout {time}{*availability}{*book}{*change}{*decline}
    Rats. Say we made it {time}?{*availability}{*book}{*change}{*decline}
    What if it's {day} instead?{*availability}{*book}{*change}{*decline}
    ok and the [time:afternoon]?{*availability}{*book}{*change}{*decline}
- scenes: offered confirming
  domains: business
  turns: |
    hmm what about the [wanted:[term:double]] instead{*decline}{*another}{*change}{*book}
    How about a bit later?{+later}{*availability}{*change}{*decline}
# Their own phone number is wrong, against other slips and other numbers.
- scenes: confirming
  domains: business restaurant hotel
  turns: |
    wrong [asked:phone]{+mistyped}{+reopen}{*change}{*decline}
    My [asked:phone number] is incorrect{+mistyped}{+reopen}{*change}{*decline}
    wrong [asked:day]{+reopen}{*change}{*decline}
    *[phone:07700 900372] sorry typo{+mistyped}{*change}{*decline}
    my numbr is rong its [phone:07700 900561]{+mistyped}{*change}{*decline}
    Whose [asked:mobile] is that? Not mine{+mistyped}{+reopen}{*change}{*decline}
    I goofed on the callback number. [phone:406-555-0134]{+mistyped}{*change}{*decline}
    I goofed on the head count. {people} of us{*change}{*decline}
    Reading it back without my glasses I nearly said yes, but that's a double four in the middle and it wants to be a double five, [phone:01632 960551].{+mistyped}{*change}{*decline}
    The [asked:contact no.] is wrongly entered by me{+mistyped}{+reopen}{*change}{*decline}
    The [asked:no. of guests] is wrongly entered by me{+reopen}{*change}{*decline}
    close, but I'm on [phone:07700 900683], not 638{+mistyped}{*change}{*decline}
    That [asked:phone number]'s a digit short{+mistyped}{+reopen}{*change}{*decline}
    Yes, that's my number{+affirm}{*book}
    Number's fine, it's my [asked:surname] I mistyped{+reopen}{*change}{*decline}
    typo in my email, [email:d.okoro@example.com]{*change}{*decline}
    ugh muscle memory, thats the phone i had at uni. [phone:07700 900214]{+mistyped}{*change}{*decline}
- scenes: made
  domains: business restaurant hotel
  turns: |
    I gave you the wrong [asked:phone number]{+mistyped}{+reopen}{*change}
    I gave you the wrong [asked:date]{+reopen}{*change}
    oh no my [asked:mobile]'s wrong{+mistyped}{+reopen}{*change}
    wrong cell, [phone:720-555-0188]{+mistyped}{+change}
    The reminder's going to go to some poor stranger, I hit 8 for 0. [phone:07700 900407]{+mistyped}{+change}
    I've made a pig's ear of my [asked:telephone number]{+mistyped}{+reopen}{*change}
    I've made a pig's ear of the numbers, there'll be {people} of us{+change}
    Thank you so much, that's a weight off, only I've just checked the sticker on the back of my phone and what I told you isn't it at all, it's [phone:07700 900929].{+mistyped}{+change}{*thanks}
    I am sorry, I wrote bad my number of mobile. Good one is [phone:+44 7700 900148]{+mistyped}{+change}
    Can I fix my [asked:phone #]? Fat-fingered it{+mistyped}{+reopen}{*change}
    scrap the number i gave, it was off by one. [phone:07700 900795]{+mistyped}{+change}
    That should have been [phone:01632 960317], my mistake{+mistyped}{+change}
    That should have been {time}, my mistake{+change}
    I think I copied the [asked:reference number] down wrong, what was it?{+recall}
    what [asked:number do I ring] if something goes wrong{?phone}
    My phone's broken so don't be surprised if I don't pick up{+message}
    you've got my [asked:digits] jumbled{+mistyped}{+reopen}{*change}
- scenes: site
  domains: business restaurant hotel
  turns: |
    wrong [asked:phone number] on my booking{+mistyped}{+has_booking}{+reopen}{*change}
    wrong [asked:number of people] on my booking{+has_booking}{+reopen}{*change}
    Hi, I entered my number incorrectly when I booked. It should be [phone:07700 900652].{+mistyped}{+has_booking}{+change}{*greet}
    Never got a confirmation text, turns out I botched my cell. It's [phone:919-555-0107]{+mistyped}{+has_booking}{+change}
    Never got a confirmation text, did my booking go through?{+has_booking}{+recall}
    ref [reference:<code>], typo in mobile, shd b [phone:07700 900276]{+mistyped}{+has_booking}{+change}
    ref [reference:<code>], typo in name, shd b [person:<first-name> <surname>]{+has_booking}{+change}
    I did the booking on the bus last night with the baby on my knee, and looking at it now the [asked:phone number] is half mine and half my mum's.{+mistyped}{+has_booking}{+reopen}{*change}
    Good day. Yesterday I reserve but my [asked:phone] I put with one cipher false.{+mistyped}{+has_booking}{+reopen}{*change}{*greet}
    This is [person:<first-name> <surname>]. The number you hold for my reservation is not right; I am on [phone:01632 960884].{+mistyped}{+has_booking}{+change}
    i put my [asked:number] in wrong{+mistyped}{*has_booking}{+reopen}{*change}
    The [asked:phone number] on your website is wrong, what's the right one?{?phone}
    I keep dialling you and getting a wrong number. Have I got [asked:your phone] right?{?phone}
    sorry wrong number{*bye}{*mistyped}
    Booked for [was:Thursday] and left a dud [asked:contact number], can I give you the real one{+mistyped}{+has_booking}{+reopen}{*change}
    Can you look up my booking? My number is [phone:07700 900341]{+has_booking}{+recall}
# The same questions and answers at other points of the talk.
- scenes: cancelled changed noted stumped
  domains: business
  turns: |
    Different matter altogether, do you [asked:repoint brickwork]?{+amenity}{+offers}
    Different matter altogether, do you [asked:keep lost property]?{+amenity}
    do you guys do [asked:physio]{+amenity}{+offers}
    do you guys do [asked:punch cards]{+amenity}
    Might I find [asked:ballroom dancing] on your books?{+amenity}{+offers}
    heard you started doing [asked:puppy training], true?{+amenity}{+offers}
    heard you stopped [asked:allowing under 16s], true?{+amenity}
    If we came in the spring, which caravans have [wanted:central heating]?{+list}{*amenity}{+among}
    is there any studio got [wanted:a green screen]{*list}{*amenity}{+among}
    is there any [asked:loading bay]{+amenity}
    What other boats have [wanted:a sun canopy]?{+list}{*amenity}{*another}{+among}
    Which of the walks are [wanted:free of stiles]?{+list}{*amenity}{+among}
- scenes: listed listed narrowing
  domains: business
  turns: |
    which one has [wanted:the bath]{*list}{*amenity}{*compare}{+among}
    the one with [wanted:the bath]{*book}
    Are any of those [wanted:soundproofed]?{*list}{*amenity}{+among}
    Any of those, honestly{*book}{+any}
    Not any of those, honestly{+decline}{*another}
    meh, w/e one{*book}{+any}
    meh, pass{+decline}
    You tell me, I'll go along with it{*book}{+any}
    One's as good as another{*book}{+any}
    One's as bad as the other{+decline}{*another}
    Go ahead and make the call for me{*book}{+any}
    I'm leaning towards the [wanted:[term:half day]]{*book}
    don't care{*book}{+any}
    don't care for either{+decline}{*another}
- scenes: answered told told
  domains: business
  turns: |
    And the [wanted:[term:cottage]]?{+echo}
    what about [wanted:[term:lowlights]]{+echo}
    how bout for [wanted:a pickup truck]{+echo}
    for [asked:students]?{*amenity}{+echo}
    Is {day} the same?{*availability}{*hours}{+echo}
    Ta. And [day:midweek]?{*thanks}{*availability}{*hours}{+echo}
    same q, [wanted:[term:Pitch 4]]{+echo}
    And [asked:in the school holidays], likewise?{*amenity}{*hours}{+echo}
    Does that hold for the [wanted:[term:advanced course]]?{*amenity}{+echo}
    Can you hold the [wanted:[term:advanced course]] for me?{*book}{*hold}
    and if not, no worries{*thanks}
    Which of the treatments can be done [wanted:sitting up]?{+list}{*amenity}{+among}
    And are there any lodges with [wanted:a games console]?{*list}{*amenity}{+among}
    And do you [asked:fit dash cams] at all?{+amenity}{+offers}
