# Visitors' turns to a town guide of restaurants, hotels and sights; model-written and model-labelled.
- scenes: opening elsewhere
  domains: restaurant
  turns: |
    Just off a six hour coach and we could eat a horse. Anything {pricerange} in the {area}?
    My daughter spent a year abroad and now won't touch anything but {food} food. Where do I take her?
    {food:Thai} or [wanted:Greek] tonight, surprise me{*any}
    who's still serving food, needs to be [bound:open now]
    Our gig finishes late, is there a kitchen [bound:open at 1am]?{*among}
    Would you be so kind as to suggest a restaurant [wanted:with a terrace]? My wife does like to sit outside.
    dinner [bound:under £20 a head], go
    Please, I am searching restaurant of {food} kitchen, in {area} part of city
    whats the [rank:best rated] {food} place
    We had {!food} two nights running so any restaurant but that
    Taking a client to lunch and it has to impress, so {pricerange:upmarket} and [wanted:quiet enough to talk]
    somewhere [wanted:dog friendly] for a bite, he's only a whippet
    Y'all got any decent {food:barbecue} around here?
    I'm a student with about nine quid to my name, [rank:cheapest] hot meal in town?{*price}
    The kids are demanding {food:pizza} and I've no fight left in me
    Where do the locals eat in the {area}?
    need a resturant with [wanted:gluten free options], son is coeliac
    Our rental has no oven, it turns out. {food} in the {area}, please
    lunch spot, {area}, [wanted:wheelchair access]
    Any restaurants [bound:rated 4.5 or above]? I've been burned before
    Thinking of proposing over dinner so it had better be [wanted:romantic]. She loves {food}
    I'd sell my soul for a bowl of {food:ramen}
    Anywhere to eat except the {!area}, the traffic there is murder
    We don't mind where it is{area=dontcare} so long as the food's {food}
    Mother is 88 and suspicious of spice, so no {!food:Indian}. Where else could we dine?
    hiya{*greet} after a {pricerange} tea somewhere, we're famished
    Good evening.{*greet} Is there a {food} restaurant in this town at all?
    A colleague raved about a restaurant called {name}, do you know it?
    what's the [asked:number] for {name} restaurant{?phone}
    We're meeting friends for dinner at {name} and I've lost the [asked:address]{?address}
    Does {name} do a [asked:children's menu]?{+amenity}
    For dinner, which is [rank:cheaper], {name} or {~name}?{+compare}{+price}
    Torn between eating at {name} and {~name}. What's the difference?{+compare}
    breakfast place [bound:open before 7], we've an early flight
    I'll eat anything{food=dontcare}, just make it {pricerange} and in the {area}
    Is there a restaurant [wanted:by the river] that does {food}?{*among}
    {food:sushi} near the {area} pls
    He wants {food:steak}, I want [wanted:seafood], either will do if it stops the argument{*any}
    Which restaurant [rank:stays open latest]?
    looking for dinner with [wanted:live music], [bound:no more than 40 each]
    Run me through the {food} restaurants you know of{+list}
    Find {people} of us a {food} place for {day}{*book}
    Could you reserve a table at {name} for {day}, {time}? It'll be {people:my parents and me}{+book}
    Has {name} got a table going {day} around {time}? Only wondering at this stage{+availability}{+hold}
    Right, food next. Something {pricerange}, not {!food}
    After all that walking we'll want feeding. What's in the {area}?
    my husband is vegan since march so we need restaurant with [wanted:vegan dishes]
    Somewhere for supper that's not {!pricerange:expensive}, we've overspent already
    A {food:pub} with [wanted:a log fire] would be heaven
    I lived in Lisbon for ten years and I miss {food:Portuguese} cooking terribly. Any hope?
    Team dinner, boss is paying, what's the [rank:fanciest] restaurant you've got
    eat. {area}. {pricerange}.
    Is any restaurant [bound:open on Mondays]? Everything seems shut{*among}
    We're after a [wanted:kid-friendly] lunch, with [wanted:high chairs], somewhere in the {area}
    Neither {!food:Chinese} nor [unwanted:Italian], we get plenty at home. What other restaurants are there?{*list}
    Where's a guy get a good {food:burger} in this town
    Could do with a {food:curry} after the match, we'll be over in the {area}
    Book us into any {pricerange} {food} restaurant, {day} at {time}, {people} people{+book}{*any}
    dining alone and don't want anywhere [unwanted:noisy], maybe {food}
    What [asked:time does the kitchen shut] at {name}?{?openhours}{+hours}
    I want make dinner for my professor, restaurant {pricerange}, with [wanted:private room]
    Any [wanted:halal] places to eat in the {area}?{*among}
    {food} food, mains [bound:between £10 and £18]
    Not bothered about price{pricerange=dontcare}, I just want the [rank:best] meal in the {area}
    is there anywhere to get {food:fish and chips} thats [bound:still open]
    Gran turns ninety this year and has never tried {food} food. We mean to put that right.
    table for {people} at {name} {day} pls{+book}
    We've got a voucher for dinner at {name}. Is it [asked:pricey], and what's the [asked:postcode]?{?pricerange}{?postcode}{+price}
    Coffee and cake somewhere [wanted:with a garden]?{*among}
    I was going to say {~food} but no, make it a {food} restaurant
- scenes: opening elsewhere
  domains: hotel
  turns: |
    Missed the last train home and I need a bed, anything {pricerange}
    We're driving down from Aberdeen so the hotel must have parking{parking=yes}
    {stars} star hotel with [wanted:a pool], the kids insist
    My niece is getting married in the {area} and we'd like to stay close by
    I'd much prefer a small {type:guesthouse} to one of those chains. Is there one in the {area}?
    rooms [bound:under £90 a night]?
    Hello,{*greet} I look for accommodation with wifi{internet=yes} because I must work in the evenings
    What's the [rank:cheapest] place to sleep in town? Not fussy{+price}
    Somewhere to stay that's [wanted:pet friendly], we can't leave the cat with anyone
    Company's paying so find me an {pricerange:expensive} hotel with [wanted:a gym]
    hotel, {area}, parking{parking=yes}, wifi{internet=yes}
    Our boiler's packed in and we need somewhere to stay until it's fixed. {pricerange} if you can
    Might you know of a respectable {type:bed and breakfast} with [wanted:a ground floor room]? Stairs are beyond me now.{*among}
    Any hotel with reviews [bound:above 8 out of 10]
    We stayed in the {!area} last time and hated it, so a hotel anywhere else
    Need lodging for a conference, {stars} stars, don't care what part of town{area=dontcare}
    honeymoon!! whats the [rank:most luxurious] hotel
    A hotel in the {area:north} or the [wanted:east], whichever{*any}
    Flight lands at midnight so I need a hotel with [wanted:24 hour reception]
    My in-laws are visiting and they are NOT staying with us. Find them a {pricerange} {type:guesthouse}
    Tell me about the hotel called {name}
    Is there [asked:parking] for overnight guests at {name}?{?parking}
    I left a charger in my hotel room at {name}, what's their [asked:phone number]?{?phone}{*message}
    Should we stay at {name} or {~name}?{+compare}
    Which hotel has [rank:better reviews], {name} or {~name}{+compare}
    Does {name} have [asked:adjoining bedrooms]?{+amenity}
    any {type:b&b} with [wanted:bike storage]? cycling coast to coast{+among}
    Now for somewhere to sleep. Nothing {!pricerange:pricey}
    We'll need a hotel too, with space for the van{parking=yes}
    I want a proper {type:hotel}, not a [unwanted:hostel], I'm too old for bunk beds
    Looking for a place to stay [wanted:near the station], [bound:max 120 per night]
    acommodation in {area} with free internet{internet=yes}
    Reserve a room at {name} for {stay} nights from {day}, please{+book}
    Would {name} have any rooms left {day}? I know it's graduation week{+availability}
    {people:My brother and I} need a hotel {day} for {stay} nights, {area} ideally{*book}
    What hotels are there in the {area}? Give me the lot{+list}
    Spa weekend with the girls, so a hotel with [wanted:a sauna] and [bound:at least 4 stars]
    My dad uses a wheelchair. Which hotels have [wanted:step-free access] and a car park{parking=yes}?{*list}{+among}
    where can i crash for [bound:less than 50 bucks]
    I'm a light sleeper, is there a [wanted:quiet] {type:guest house} away from the {!area}?{*among}
    A {stars}-star place to stay would suit us nicely, {pricerange} if such a thing exists
    Hotel with [wanted:EV charging]?{*among}
    We are family from Chile, first time here, we need hotel {pricerange} with [wanted:breakfast included]
    Job interview in the {area} at nine, so I'd better sleep over. What's there?
    [rank:top rated] {type:guesthouse} please
    Not a {!type:guesthouse}, I can't face small talk over breakfast. Where else can I stay?
    Got a hotel with [wanted:air conditioning]? We're from Arizona and we can't sleep without it{+among}
    The Airbnb cancelled on us an hour ago. Need a room, any price{pricerange=dontcare}, any area{area=dontcare}
    I've got video calls all week so the hotel has to have decent broadband{internet=yes}, and [wanted:a desk]
    put {people} of us in {name} {day}, {stay} nights{+book}
    We're coming by train so parking's irrelevant{parking=dontcare}, just a {pricerange} hotel
    What's the [asked:postcode] of the hotel {name}? The satnav's asking{?postcode}
    overnight stay, [wanted:sea view], {stars} stars
    It's our ruby wedding and I'd like to stay somewhere with [wanted:a four-poster bed], [bound:up to £250]
    Which is the [rank:closest] hotel to the hospital?
    Are the bedrooms at {name} [asked:expensive]?{?pricerange}{+price}
    any hotels that take [wanted:big dogs], we have two labs{+among}
    I'd like to sleep in the {area}, somewhere with wi-fi{internet=yes} and off-street parking{parking=yes}
    A {type:guesthouse} or a [wanted:hotel], I really don't mind, so long as it's {pricerange}{*any}
- scenes: opening elsewhere
  domains: attraction
  turns: |
    It's chucking it down. Is there a {type:museum} we can hide in?
    Three hours between trains, what's worth a look in the {area}?
    things to do with [wanted:free entry]
    My son is obsessed with dinosaurs, is there a {type:museum} that's [wanted:good for kids]?{*among}
    What's the [rank:most popular] sight in town?
    a {type:park} or a [wanted:garden], somewhere to stretch our legs
    We've done every {!type:church} in the county. What else is there to see?{*list}{*another}
    Any attractions [bound:open now]?
    I am architecture student and I wish to visit some {type:college} in {area}
    Could you recommend a {type} for two elderly ladies? We'd need [wanted:somewhere to sit down]
    sightseeing ideas [bound:under a tenner]
    Stag do needs a {type:nightclub} that's [bound:open at 2am]
    The teenagers say everything's boring. Prove them wrong, something to do in the {area}
    How much are [asked:tickets] to look round {name}?{?price}{+price}
    We'd like to visit {name} before we leave. When does it [asked:open]?{?openhours}{+hours}
    Which is [rank:better] for a day out, {name} or {~name}?{+compare}
    Is there a {type} in the {area}? I dimly remember one from a school trip in 1974
    [wanted:indoor] activities pls, forecast is grim
    What are the must-see sights? We only have the one day{*list}
    I'd love to catch something at a {type:theatre} while we're over
    somewhere to visit where [wanted:dogs are allowed]
    And to fill the afternoon, is there a {type} at all?
    Hey there!{*greet} We're from Ohio and we want to see something [wanted:historic]
    Anything to see outside the {!area}? Can't stand crowds
    where can i go for a swim, like a {type:swimming pool}
    List the sights in the {area} for me, would you{+list}
    I teach year 5 and I'm scouting a class trip. A {type} with [wanted:a picnic area] would be ideal
    [rank:cheapest] attraction?{*price}
    My wife's at a conference all day and I'm at a loose end. Any sort of attraction{type=dontcare}, {area}
    Are the exhibits at {name} [asked:suitable for toddlers]?{+amenity}
    Is there an {type:art gallery} that's [bound:open after 6]{*among}
    want to see a {type}, dont care where{area=dontcare}
    Keen photographer here. Which sight has the [rank:best views]?
    Something to visit that's [wanted:wheelchair friendly] and [bound:less than £15] to get in
    What's the [asked:address] of {name}? We're going sightseeing on foot{?address}
    No {!type:museums}, no [unwanted:galleries]. What does that leave for a day out?
    fancy a film, wheres there a {type:cinema}
    We need to tire out a [age:four year old]. {type:Playground}, anything, in the {area}
    Attractions [bound:rated 4 or more]?
    Guidebook says we mustn't miss seeing {name}. What is it exactly?
    Please what can tourist see here [wanted:without paying]
    I'm told there's a rather fine {type} hereabouts, though I've forgotten what it's called
    Something [wanted:outdoors] to do while the sun lasts
    Do any of the sights run [wanted:guided tours]?{*list}{+among}
    We'd like to get out on the water, a {type:boat} trip or similar
    whats the [rank:oldest] {type} u have
    What's [asked:admission] at {name}, and is there [asked:anywhere to park]?{?price}{?parking}{+price}
    First date, want to go and look at something so we don't have to talk. A {type} maybe?
    Any {type:concert hall} in the {area:centre} or the [wanted:west]?
    A bit of culture wouldn't kill us. What would you go and see?
- scenes: narrowing
  domains: restaurant hotel attraction
  turns: |
    The {area}, I suppose, as that's where the coach drops us
    I don't know the town at all so anywhere{area=dontcare}
    {area} would save my knees
    anywhere but the {!area}, my ex lives there
    We've got bus passes, location's no object{area=dontcare}
    {area:south} or [wanted:centre], either's walkable{*any}
    Which areas do I have to choose from?{+list}
    Don't mind the area{area=dontcare} but it must be [wanted:wheelchair accessible]
    just give me the [rank:best reviewed] one{*any}
    erm {area} i think? thats where my sister said she'd meet us
    Let's try the {area}. We have not been over that way yet
    Not the {~area}, sorry, I meant the {area}
    Whichever's [rank:nearest]{*any}
    in {area} is more comfortable for us
    Could you just show me them all and I'll pick{+list}
    Keep it to the {area}, and [wanted:dog friendly] if poss
    Wherever you like{area=dontcare}, you're the expert{*any}
    I'd as soon avoid the {!area}, what with the roadworks
    {area} side, [bound:4.5 rating or better]
    The part of town matters less{area=dontcare} than it being [wanted:good with children]
- scenes: narrowing
  domains: restaurant
  turns: |
    ooh {food}, haven't had that in ages
    We've taken a vote and it's {food}
    Anything except {!food}, it disagrees with me
    {pricerange}, it's the week before payday
    No strong feelings on cuisine{food=dontcare}, but [wanted:outdoor seating] would be nice
    {food:Korean}, failing that [wanted:Japanese]
    about [bound:£25 a head] tops
    {pricerange:Middle of the road}, nothing with a sommelier
    My husband says {~food} but I'm the one typing so {food}
    We're not picky eaters{food=dontcare}. {area} though
    What sorts are there? I can't think when I'm hungry{+list}
    Hang the expense{pricerange=dontcare}, it's a celebration
    {food} n {pricerange}
    Something like {food:tapas}, we like to share
    I had {!food} for lunch so not that, otherwise up to you{*any}
    As long as it's [bound:open past 10] I don't care what they cook{food=dontcare}
    We'd like to push the boat out, so {pricerange:high end}, and {food} for preference
    the [rank:least expensive] you have
    {food} please, with [wanted:vegetarian options] for my granddaughter
    maybe {food}? in the {area} if there is one
    I am liking very much the {food} food
    Not {!pricerange:cheap}, I'm trying to make a good impression
    {food}. It's for {people} of us on {day} if that makes a difference{*book}
    whatever's [bound:open right now] tbh
    Budget's [bound:60 dollars] for the two courses, cuisine's whatever{food=dontcare}
- scenes: narrowing
  domains: hotel
  turns: |
    {pricerange}, we'll only be there to sleep
    {stars} stars would do us
    Stars mean nothing to me{stars=dontcare} as long as it's [wanted:clean]
    We can stretch to [bound:£140 a night] but no further
    {area}, and I'll have the car with me so parking too{parking=yes}
    A {type:guesthouse} if there is one, they're friendlier
    Work's reimbursing it so price isn't an issue{pricerange=dontcare}
    The teenagers will mutiny without wifi{internet=yes}. Other than that, {pricerange}
    [bound:three stars or up]
    {pricerange:budget} end please, pension doesn't go far
    no car so dont need parking{parking=dontcare}, {area} is best
    Somewhere {pricerange} with [wanted:a lift], I've a bad hip
    Either sort is fine{type=dontcare}, we just want [wanted:a bath] rather than a [unwanted:shower]{*any}
    {stars} star, {area}, wifi{internet=yes}. That's the wish list
    not too {!pricerange:dear}
    I'd like it in the {area} and [bound:below 100 euros], if that's realistic
    price {pricerange} and is important the parking{parking=yes}
    Whichever has the [rank:most stars]{*any}
    We're there {stay} nights so it'd better be {pricerange}{*book}
    Can live without internet{internet=dontcare}, can't live without [wanted:a cooked breakfast]
- scenes: narrowing
  domains: attraction
  turns: |
    A {type} sounds about our speed
    anything [wanted:free]
    No idea, what kinds have you got?{+list}
    Not another {!type}, I beg you
    {type:museum} or [wanted:theatre], something with a roof
    We're open to anything{type=dontcare} in the {area}
    The little one's asking for a {type}, so that's decided
    something [wanted:hands-on], they get fidgety
    probably a {type}, tickets [bound:under £8]
    I'm a retired history teacher so something [wanted:old], a {type:castle} perhaps
    any type{type=dontcare} thats [bound:open on Sunday]
    {type}, {area}, and preferably [wanted:with a cafe]
    Whatever's [rank:most famous], we want the photo{*any}
    I'd say {type}, though my partner would sooner stay in bed
    Nothing [unwanted:strenuous]. A {type}?
- scenes: listed
  domains: restaurant hotel attraction
  turns: |
    Which of those is [rank:cheapest]? We're counting pennies{+price}
    {name} rings a bell, tell me more
    How does {name} stack up against {~name}?{+compare}
    Is that all of them or are there more?{+list}{*another}
    None of those grab me. What else?{+another}{*decline}{*list}
    Of the two, which is [rank:closer]?{+compare}
    do any of them [wanted:allow dogs]{*amenity}{+among}
    Let's hear about {name}, I like the sound of it
    Not {!name}, we went last year and it was a letdown{*another}{*decline}
    Just the ones in the {area}, please{*list}
    I can't tell them apart. What's the actual difference?{+compare}
    which has [rank:the best reviews]
    What's the [asked:address] for {name}?{?address}
    Is {name} [rank:dearer] than {~name}?{+compare}{+price}
    My wife fancies {name} and I fancy {~name}. Settle it for us{+compare}
    Knock out any that aren't [wanted:step free], Mum's in a chair{*list}{*among}
    Put them in order of [rank:rating] for me{*list}
    Too many! Which is the [rank:most popular]?
    Does {name} have [asked:baby changing]?{+amenity}
    gimme the [asked:number] for {name}, ill ring them{?phone}
    Between those two, which is [rank:better] with small children?{+compare}
    Only ones [bound:rated over 4], thanks{*thanks}
    Keep going, I've not seen the one yet{+list}{*another}
    Could you compare their [asked:prices]?{+compare}{+price}
    Please which is [rank:more near] from station, {name} or {~name}{+compare}
    Those are all miles from us. Anything in the {area}?{*another}
    {name}. Is it easy to [asked:park] there?{?parking}
    Let me show these to my husband before we decide{+hold}
    {name} vs {~name}, pros and cons{+compare}
    I've read mixed things about {!name}, so any of the others{*another}
- scenes: listed
  domains: restaurant
  turns: |
    {name} will do nicely. Table for {people}, {day} at {time}{+book}
    which of them is [bound:open now]{*hours}{+among}
    Can {name} fit {people} in at {time}?{+availability}{*book}
    Any of those got [wanted:a beer garden]?{*amenity}{+among}
    Book whichever is [rank:cheapest] for {day}{+book}{+any}
    On reflection I've gone off {!food}. What else is there?{*list}{*another}
    Which one [rank:closes latest]? The play doesn't finish till ten{*hours}
    We'll try {name}, get us in for {time} would you{+book}
    Are any of these {pricerange}?{*price}{*among}
    Is {name} any good for [asked:a nut allergy]? It's a serious one{+amenity}
    is {name} [asked:open for lunch]{?openhours}{+hours}
    Which is [rank:quieter], {name} or {~name}? Dad's hearing aid whistles in a crowd{+compare}
    Forget those, the kids have now decided they want {food}{*decline}{*another}
    See if {name} has anything {day} [time:evening]{+availability}
    any where i'd spend [bound:less than 15 quid]{*price}{*among}
- scenes: listed
  domains: hotel
  turns: |
    Which ones have parking{parking=yes}? I'm not dragging cases through the streets{*list}{+among}
    {name} please, {stay} nights from {day}{+book}
    Are any of them [bound:under 80 a night]{*price}{*among}
    Has {name} got space for {people} on {day}?{+availability}
    Narrow it to {stars} stars{*list}
    Which has the [rank:bigger rooms], {name} or {~name}?{+compare}
    I'll take the [rank:cheaper] one, {people:just me}, arriving {day}{+book}
    any with [wanted:a hot tub]{+among}
    Is one of those a {type:guesthouse}? We prefer them{*among}
    What would {name} [asked:cost] us, roughly?{?pricerange}{+price}
    Does {name} do [asked:late checkout]? We'll be at a wedding the night before{+amenity}
    Should have said, I need wifi{internet=yes} as well
    We stayed at {name} on our honeymoon, would you believe. Book that one{+book}
    All a bit grand for us. Something {pricerange}?{*another}{*decline}
- scenes: listed
  domains: attraction
  turns: |
    Which of those are [wanted:free]?{*list}{+price}{+among}
    How much to [asked:get into] {name}?{?price}{+price}
    We've only time for one, so {name} or {~name}?{+compare}
    which [rank:opens earliest]{*hours}
    Is there a {type} among them?{*among}
    We did {!name} this morning. What else?{+another}{*list}
    Any that'll [bound:still be open at 5]?{*hours}{+among}
    Would {name} [asked:keep a [age:six year old] amused]?{+amenity}
    What are the [asked:hours] at {name}, and the [asked:postcode]?{?openhours}{?postcode}{+hours}
    Which is the [rank:biggest]? We want to make a day of it
    Those all sound a bit worthy. Anything [wanted:fun for teenagers]?{*another}{*decline}{*among}
- scenes: offered answered
  domains: restaurant hotel attraction
  turns: |
    Is it [asked:wheelchair accessible]? My father can't manage steps{+amenity}
    Can we [asked:bring the dog]? She's very well behaved{+amenity}
    Sounds promising. [asked:Where is it] exactly?{?address}{*affirm}
    [asked:postcode]? for the satnav{?postcode}
    I'd sooner ring them myself, have you a [asked:telephone number]?{?phone}{*decline}{*hold}
    Jot down the [asked:address] and [asked:phone] for me{?address}{?phone}
    Hmm, what else have you got{+list}{*another}{*decline}
    My cousin went there and wasn't impressed. Another, please{+another}{*decline}
    Is there anything [rank:cheaper] than that?{*another}{*decline}{*price}
    How's it compare with {~name}?{+compare}
    We'll be in a hire car, is there [asked:somewhere to leave it]?{?parking}
    do they take [asked:amex]{+amenity}
    That's the wrong end of town for us. Anything similar in the {area}?{*another}{*decline}
    Is that the [rank:best] there is, or just the first you thought of?{*another}
    Will we get [asked:a double buggy] through the door?{+amenity}
    next{+another}{*decline}
    What about {name} instead? Someone on the bus mentioned it{*decline}{*another}
    Is it [rank:better] than the one you said before?{+compare}
    Do the staff [asked:speak Spanish]? My mother has no English{+amenity}
    Been there, done that. Somewhere different?{+another}{*decline}
    I'd want one with [rank:higher ratings] to be honest{*another}{*decline}
    Does it get [asked:very crowded] at weekends?{+amenity}
    Lovely, that's just the thing. Much obliged{+thanks}{*affirm}
    Hang on, I'll ask the others what they think{+hold}
    can u find one thats [wanted:dog friendly] instead{*another}{*decline}
    Excuse me, in [asked:which street] I can find it?{?address}
    Is there [asked:a bus stop nearby]? We don't drive{+amenity}
    Show me the rest before I commit{+list}{*another}{*hold}
    Not in the {!area}, I did say{*decline}{*another}
    Have they got [asked:a hearing loop]?{+amenity}
- scenes: offered answered
  domains: restaurant
  turns: |
    Do they do [asked:anything vegan]? There's always one{+amenity}
    Is there a [asked:dress code]? We've only packed walking gear{+amenity}
    Get us a table there {day} at {time}, we're {people}{+book}{*affirm}
    Would they have room for {people} on {day}?{+availability}
    What time do they [asked:stop serving]?{?openhours}{+hours}
    Am I going to [asked:need a second mortgage] to eat there?{?pricerange}{+price}
    can we [asked:bring our own wine]{+amenity}
    That'll do. {people:Me and the wife}, {time:half seven}, {day}{+book}{*affirm}
    Actually could we look at {food} instead? Sorry to mess you about{*decline}{*another}
    Have they [asked:tables outside]? It's such a nice evening{+amenity}
    any chance they're free {day} about {time}{+availability}{*book}
    Please reserve it for {people} persons on {day}. [note:One guest has a shellfish allergy]{+book}{*affirm}
    Too posh for us. Somewhere {pricerange}?{*another}{*decline}
    Are they [asked:open on bank holidays]?{?openhours}{+hours}
    Is there one like it that's [bound:open after midnight]?{*another}{*among}
    Would they mind if we [asked:brought a birthday cake]?{+amenity}
    My mouth's watering. Book it for {time}{+book}{*affirm}
    Don't book yet, but is {day} at {time} even possible there?{+availability}{+hold}
    do they do [asked:takeout]{+amenity}{*offers}
    How [asked:spicy] is the food? My husband thinks pepper is adventurous{+amenity}
    What's the earliest they could seat {people} of us?{+soonest}{*availability}
    I'd like a table there under [person:<first-name> <surname>], {day}, {time}{+book}{*affirm}
    Another {food} place, but [wanted:with a view]{+another}{*decline}
    We only eat [asked:kosher], would that be a problem there?{+amenity}
    [asked:price range] and [asked:opening times] pls{?pricerange}{?openhours}{+price}{+hours}
    Put {people:the six of us} down for {day}, [note:by the window if they can]{+book}{*affirm}
    Is there something [bound:under £30 each]? That one's a stretch{*another}{*decline}
- scenes: offered answered
  domains: hotel
  turns: |
    Is [asked:breakfast included]?{+amenity}{+price}{+covers}
    What time's [asked:check-in]? Our ferry gets in at dawn{+amenity}
    We'll have it. {stay} nights from {day}, {people} guests{+book}{*affirm}
    Have they any vacancies {day}?{+availability}
    does it have [asked:a pool]{+amenity}
    Could they [asked:put a cot in the room]? Baby's seven months{+amenity}
    Is the [asked:car park] their own or is it on the street?{?parking}
    Got the same sort of thing but {stars} stars?{*another}{*decline}
    Kindly reserve a room for {people:my wife and myself}, arriving {day}{+book}{*affirm}
    If our plans change, can we [asked:cancel for free]?{+amenity}{+price}{+forfeit}
    I need one with parking{parking=yes}, find me another{+another}{*decline}
    could they do {stay} nights from {day}? just checking for now{+availability}{+hold}
    Are the rooms [asked:en suite]? I'm not queueing in a dressing gown{+amenity}
    What sort of [asked:rates] do they charge?{?pricerange}{+price}
    Can we [asked:leave our bags] after we check out?{+amenity}
    book it {day} {stay} nites{+book}{*affirm}
    I was hoping for more of a {type:guesthouse}{*another}{*decline}
    Is it [asked:noisy at night]? Last place was over a club{+amenity}
    Over budget, I'm afraid. It has to be [bound:£75 or less]{*another}{*decline}
    Get me a room there for {stay:a week}, [note:top floor if possible]{+book}{*affirm}
    Would there be space for {people:2 adults and 3 kids} over {day:the weekend}?{+availability}
    Is there [asked:an airport shuttle]?{+amenity}
- scenes: offered answered
  domains: attraction
  turns: |
    What do they [asked:charge to go in]?{?price}{+price}
    When's [asked:last entry]? We're running behind{?openhours}{+hours}
    Are you allowed to [asked:take photos] inside?{+amenity}
    is there [asked:a gift shop], my daughter has pocket money to burn{+amenity}
    Do we need to [asked:book ahead] or can we just turn up?{+amenity}
    Is it [asked:free]?{?price}{+price}
    Any [asked:discount for pensioners]?{+amenity}{+price}
    Not really our cup of tea. Is there a {type}?{*decline}{*another}
    Is it [asked:open on Mondays]? So many aren't{?openhours}{+hours}
    Is most of it [asked:under cover]? Looks like rain{+amenity}
    And what else could we see after that?{+list}{*another}
    Could we [asked:eat our sandwiches] there?{+amenity}
    [asked:ticket price] and [asked:address] please{?price}{?address}{+price}
    Something similar but [wanted:free to get in]?{*another}{*decline}{*among}
    Do they have [asked:audio guides in German]?{+amenity}
    The kids would riot. Anything that isn't a {!type}?{*another}{*decline}
- scenes: nomatch
  domains: restaurant hotel attraction
  turns: |
    Oh well. Try the {area} then
    Widen it to the whole town{area=dontcare}, we can get a cab
    So what DO you have?{+list}
    Nothing at all? Not even in the {area}?
    Drop the location{area=dontcare}, that was only a nice-to-have
    Pity. Just give me the [rank:highest rated] of whatever there is{*any}
    ok {area:east} or [wanted:south] then
    Never mind, we'll wander about and see what we find. Cheers{+thanks}{*bye}{*decline}
    Let's start from scratch, I was being too fussy{+restart}
    What about {name}? I saw it on a poster
- scenes: nomatch
  domains: restaurant
  turns: |
    Shame, I'd set my heart on it. {food} then
    Any cuisine will do at this point{food=dontcare}, we're wasting away
    what if we went up to {pricerange}
    Would {food:Lebanese} or [wanted:Turkish] get us anywhere?
    Fine, raise it to [bound:£35 a head]
    Keep the {food} but look in the {area}
    literally anything [bound:open now]
    I suppose it's a small town. Whatever you have that isn't {!food}
    Forget what it costs{pricerange=dontcare}, is there {food} anywhere{area=dontcare}?
    ok no problem, maybe exists {food} restaurant?
    We could do without the garden so long as it's [wanted:dog friendly]
- scenes: nomatch
  domains: hotel
  turns: |
    We could drop to {stars} stars
    I'll leave the car at the park and ride, so forget parking{parking=dontcare}
    Try a {type:guesthouse} instead
    Go on then, [bound:up to £160], but don't tell my wife
    I can tether to my phone, skip the wifi{internet=dontcare}
    any rating{stars=dontcare}, just needs parking{parking=yes}
    How about something {pricerange} in the {area}?
    At this rate we'll be sleeping in the car. Any kind of place{type=dontcare}, any price{pricerange=dontcare}
    No pool then, but is there one with [wanted:a gym]?{+among}
- scenes: nomatch
  domains: attraction
  turns: |
    A {type} would be the next best thing
    Anything at all to look at in the {area}, then{type=dontcare}
    We don't mind paying a bit, say [bound:under £12]
    He'll be gutted. Is there something else [wanted:with animals]?{*another}{+among}
    how bout a {type} in the {area}
    Well, anything bar a {!type}
- scenes: elsewhere
  domains: restaurant
  turns: |
    That's one job done. Now, where does one get a decent {food} dinner?
    My wife's just pointed out we haven't thought about eating. Something in the {area}, not too {!pricerange:expensive}
    ok and food? [wanted:veggie friendly]
    Leave that for a minute, the children are starving and I need a restaurant that's [bound:open now]
    Brilliant, thanks.{*thanks} We'd also like a {pricerange} lunch somewhere [wanted:with a courtyard]
    Afterwards we'll want supper, and it'll be late, so somewhere [bound:serving after 11pm]
    Different question: [rank:best value] {food} food?
    While I have you, an old school friend is joining us and she only eats {food}. Is there a restaurant for that?{*among}
    also need dinner sorted, {area}, [bound:30 quid each max]
    And is {name} [asked:dear] for an evening meal?{?pricerange}{+price}
    Next on my list is a table at {name}, {day}, {people} of us{+book}
    One more thing please, where we can eat {food:dumplings}?
    We'll have earned a meal by then. Anything but {!food}, and nowhere [unwanted:with loud music]
    What about {food:brunch}, anywhere [wanted:with a rooftop]?{*among}
    Oh, and the restaurant {name}, do they [asked:take walk-ins]?{+amenity}
    Now the important bit, dinner. {food:French} or [wanted:Spanish], in the {area}
    Before I forget, my brother-in-law is diabetic and has to eat early, so a restaurant [bound:open by 5]
    any {food:ice cream} places for after
- scenes: elsewhere
  domains: hotel
  turns: |
    Come to think of it we won't want to drive home after. Is there a {pricerange} hotel?
    now a bed for the night, {area}
    Grand. We've decided to make a weekend of it, so we'll need a {type:guesthouse} with parking{parking=yes}
    Thank you kindly.{*thanks} Might I also trouble you for somewhere to stay, [bound:no more than £100]?
    My sister's now saying her spare room is full of boxes, so I need a hotel after all. {stars} stars or thereabouts
    and hotels? [rank:cheapest] first{*list}
    Switching gears, we need lodging with [wanted:a laundry room], we've been on the road three weeks
    Also a room at {name} from {day}, {stay} nights, if you'd book that{+book}
    Is also needed place for sleeping, with internet{internet=yes}, not {!pricerange:expensive}
    Put that to one side. Which hotel in the {area} is [rank:best reviewed]?
    Could we stay over at {name} on {day}, do they have rooms?{+availability}{*book}
    Nearly forgot accommodation! Somewhere [wanted:family friendly] with [wanted:a kitchenette]
    The grandparents are coming too and they want their own hotel, {pricerange}, well away from the {!area}
    what about a {type:hostel}, we're backpacking
    Does the hotel {name} have [asked:a lift]?{+amenity}
    Last thing, a hotel with [wanted:a bar] and somewhere for the motorbike{parking=yes}
- scenes: elsewhere
  domains: attraction
  turns: |
    That leaves the morning empty. What's there to see in the {area}?
    cool. anything fun to do thats [wanted:free]
    We'll need to walk it off afterwards, is there a {type:park}?
    Now, my husband will sulk unless he gets to look round a {type}. Have you one?
    Ta.{*thanks} And which sight is the [rank:best rated]?
    Seems a waste to come all this way and see nothing. A {type}, maybe, [bound:£10 or under]
    Separately, what's the [asked:entrance fee] at {name}?{?price}{+price}
    also sightseeing, but no {!type:museums}
    On the last day we've hours to kill before the flight, so something to visit [wanted:with luggage lockers]
    And for tourism, what you recommend in {area}?
    What could we go and see that's [bound:open before 9]? Jet lag has us up at five
    Is there a {type} as well? I promised my nephew
    Park that for now. For sightseeing, is {name} or {~name} [rank:more interesting]?{+compare}
    Anywhere to take the twins that's [wanted:buggy friendly] and [wanted:indoors]?{*among}
- scenes: offered answered
  domains: restaurant
  turns: |
    We've a toddler who throws things, so be honest, is it the sort of place that [asked:welcomes children]?{+amenity}
    I've just read that out to the car and everyone cheered, so please book {people} of us in for {day}{+book}{*affirm}
    Is [asked:service included] or do we tip? We're never sure over here{+amenity}{+price}{+covers}
    It sounds nice but we ate {!food} on the boat and I'd like a change, what else is there?{+another}{*decline}{*list}
    Our train gets in a bit before, so could you see whether they have anything at {time} for {people}?{+availability}{*book}
    do they show [asked:the football]{+amenity}
    Have they a [asked:set lunch]?{+amenity}
    Yep, lock it in, {time} {day}{+book}{+affirm}
    It's for a wake, so we'd want to be on our own. Is there a [asked:function room]?{+amenity}
    I should be most grateful if you would secure us a table there on {day}; we shall be {people}{+book}{*affirm}
    Is there a [rank:livelier] one? It's a hen do{*another}{*decline}
    reckon they'd have space {day:tonight}?{+availability}
    Can we [asked:split the bill] there{+amenity}
    I'd rather {food} than {~food} if I'm honest, is there any?{*another}{*decline}
- scenes: offered answered
  domains: hotel
  turns: |
    I'm travelling on my own and arriving after dark. Is [asked:reception staffed all night]?{+amenity}
    That'll suit us down to the ground. Book {people} of us in from {day} for {stay} nights, [note:twin beds please]{+book}{+affirm}
    daft question but do they have [asked:tea making things]{+amenity}
    My husband is six foot seven, do they have [asked:king size beds]?{+amenity}
    Before I get attached to it, is there actually a room free on {day} for {stay} nights?{+availability}{*hold}
    We stayed there in 2019 and the walls were like paper. Is there another in the {area}?{+another}{*decline}
    Do they want [asked:a deposit]?{+amenity}{+price}
    Yes I take it, {people} adults, since {day} for {stay} nights{+book}{+affirm}
    Anything [rank:nearer] the shops?{*another}{*decline}
    Is it [asked:adults only]? We're escaping ours{+amenity}
    When's the soonest they have a room?{+soonest}{*availability}
    I need their [asked:full address] for my visa form, and the [asked:zip code] too{?address}{?postcode}
    Is that or {~name} [rank:better value]?{+compare}{*price}
    room for {stay:one} night {day:tomorrow}, name's [person:<first-name> <surname>]{+book}{*affirm}
- scenes: offered answered
  domains: attraction
  turns: |
    My son is autistic and finds crowds hard. Do they run [asked:quiet sessions]?{+amenity}
    are there [asked:toilets]{+amenity}
    There's a whole minibus of us, so what would we be [asked:paying each] on the door?{?price}{+price}
    Is there [asked:a lot of walking]? I had my knee done in the spring{+amenity}
    We saw that on our last trip and once was plenty. What other ones are there?{+another}{*list}{*decline}
    what time do they [asked:kick you out]{?openhours}{+hours}
    Can you [asked:climb the tower]?{+amenity}
    I'd like to ring and ask about a school visit, what's the [asked:number]?{?phone}
    Is it [rank:more fun] than {~name} for a [age:ten year old]?{+compare}
    Can you [asked:hire a wheelchair] there?{+amenity}
    One that's [bound:open till 8] would suit us better, we're late risers{*another}{*decline}
    Is there [asked:coach parking]?{?parking}
    Perfect, we'll head over after breakfast. Thanks a million{+thanks}{*affirm}{*bye}
    any more like that{+list}{*another}
