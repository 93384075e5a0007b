# Near misses in visitors' turns to a town guide of hotels, restaurants, sights and trains; model-written and model-labelled.
# A hotel proper, a guesthouse, or any place to stay.
- scenes: opening elsewhere
  domains: hotel
  turns: |
    I'm after an actual {type:hotel}, not a [unwanted:guesthouse], somewhere in the {area}
    I'm after a {%type:hotel} somewhere in the {area}, we land on the late flight
    It has to be a real {type:hotel} with a front desk and all, none of your [unwanted:B&Bs]
    can u find me a {%type:hotel}, has to be {pricerange}
    A {type:guesthouse} please, not a [unwanted:hotel]. We like a landlady who knows the town
    Somewhere to stay, of the {type:hotel} type, with {stars} stars
    What type of {%type:hotel} could I get in the {area}?{?type}{*list}
    need a room, anything but a {!type:guesthouse}
    need a room, anything but a {!type:hotel}, i live in them all week for work
    My firm only reimburses if it's classed as a {type:hotel}, so no [unwanted:guest houses]
    My firm is sending me for a training course and I need a {%type:hotel} with wifi{internet=yes}
    Please I look for hotel, but the kind {type:guesthouse}, it is more like family
    Please I look for {%type:hotel} for my parents, price {pricerange}
    I need a hotel in the {area}, and make it a {type:guesthouse} if you would
    We'd prefer a {type:hotel} to a [unwanted:guesthouse], Derek likes a bar downstairs
    We'd prefer a {type:guest house} to a [unwanted:hotel], Derek likes a home-cooked breakfast
    Hotel or guesthouse, it's all one to me{type=dontcare}, provided it's {pricerange}
    Could you help with lodging? No {!type:guesthouses}, I don't wanna tiptoe around somebody's home
    Could you help with lodging? {pricerange}, over in the {area}
    Rather than a [unwanted:guesthouse] I'd like a {pricerange} {type:hotel}
    Rather than drive home I'd like a {pricerange} {%type:hotel}
    Strictly a {type:hotel}, {stars} stars, parking on site{parking=yes}
    Got any info on {%type:hotels} round here?{*list}
    {type:Hotels} only please, leave the [unwanted:guesthouses] off the list{*list}
    We've had our fill of big {!type:hotels}. Where else could we sleep in the {area}?
    a bed for my nephew, b&b, hotel, whatever{type=dontcare}, he's 22 and will sleep on anything
- scenes: narrowing nomatch listed
  domains: hotel
  turns: |
    I do mean a {type:hotel}, by the way, as opposed to a [unwanted:guesthouse]
    When I said hotel I only meant somewhere to stay, either kind is fine{type=dontcare}{*any}
    Just so it isn't a {!type:guesthouse}
    It needn't be a guesthouse{type=dontcare}
    It does need to be a {type:guesthouse}
    doesnt have to be a hotel{type=dontcare}, just a roof
    does have to be a {type:hotel} im afraid, wifes orders
    The hotel should be in the {area}
    The hotel should be a {type:guesthouse}, ideally
    Keep to proper {type:hotels}, and {pricerange} ones at that
    I'd like the hotel to have {stars} stars
    Cross off anything that's a {!type:bed and breakfast}
    ok try {type:hotels} instead of [unwanted:guesthouses]
    ok try {type:guesthouses} instead of [unwanted:hotels]
    No preference between the two sorts of lodging{type=dontcare}, but the {area} is a must{*any}
- scenes: offered answered
  domains: hotel
  turns: |
    That's a [unwanted:guesthouse] though. I asked for a {type:hotel}{*another}{*decline}
    Is that a guesthouse or a proper hotel?{?type}
    Hmm, I'd sooner not stay in a {!type:guesthouse}. What else is there?{+another}{*decline}{*list}
    A guesthouse is fine by me. What's their phone number?{?phone}{*affirm}
    Have you something similar that's a real {type:hotel}?{*another}{*decline}{*among}
    Does the hotel have its own car park?{?parking}
    Too corporate for us. Is there a little {type:guesthouse} instead?{*another}{*decline}{*among}
    what type of hotel is it{?type}
    Sorry, should have said, it can't be a {!type:hotel}. Mum hates lifts and long corridors{*another}{*decline}
    How many stars has this guesthouse got?{?stars}
# Not minding, against asking.
- scenes: narrowing
  domains: restaurant hotel attraction
  turns: |
    I couldn't tell one end of this town from the other, so put us wherever you like{area=dontcare}
    North, south, it makes no odds, we've hired a car{area=dontcare}
    The area really isn't something I've any feelings about{area=dontcare}
    The area I've got my eye on is the {area}
    not fussed what side of town tbh{area=dontcare}
    I have no particular neighborhood in mind, we'll just Uber{area=dontcare}
    For me is equal which zone of the city{area=dontcare}
    Whichever part of town you think best, I'm in your hands{area=dontcare}{*any}
    Which parts of town are there?{+list}{?area}
    Oh, we're great walkers, it can be as far out or as central as it likes{area=dontcare}
    Location is neither here nor there{area=dontcare}
    I do mind where, as it happens. The {area}
    I wouldn't mind the {area}
    I wouldn't mind where it was{area=dontcare}
    Don't care where{area=dontcare}, you pick{*any}
    Don't much care for the {!area}
    Stick a pin in the map, honestly{area=dontcare}
    Doesn't matter what area it's in{area=dontcare}, just give me the address and postcode of one{?address}{?postcode}
- scenes: narrowing nomatch
  domains: restaurant hotel
  turns: |
    It's all going on expenses so I shan't be looking at the bill{pricerange=dontcare}
    Cheap, dear, in between, I'm easy{pricerange=dontcare}
    I'm easy on area{area=dontcare} but it's got to be {pricerange}
    I'm easy on price{pricerange=dontcare} but it's got to be the {area}
    We haven't set a budget, it's once in a lifetime{pricerange=dontcare}
    We have set a budget and it's firmly {pricerange}
    the price range is not important for me{pricerange=dontcare}
    Cost is of no consequence whatever{pricerange=dontcare}
    It doesn't have to be cheap{pricerange=dontcare}
    It does have to be {pricerange:cheap}, sadly
    i dont mind something {pricerange}
    i dont mind what it costs{pricerange=dontcare}
    Neither the price nor the part of town bothers me{pricerange=dontcare}{area=dontcare}
    I'm flexible on the dollars, just find me something{pricerange=dontcare}
    Whatever price range gets us a result{pricerange=dontcare}
- scenes: narrowing nomatch
  domains: hotel
  turns: |
    I've never understood star ratings and I don't intend to start{stars=dontcare}
    One star or five, a bed's a bed{stars=dontcare}
    {stars:Five} stars, a bed's not just a bed at my age
    how many stars is up to you{stars=dontcare}{*any}
    Needn't have any particular rating{stars=dontcare}, but I'd like the {area}
    Not hung up on stars{stars=dontcare} or price{pricerange=dontcare}
    wouldnt say no to {stars} stars
    The number of stars is immaterial{stars=dontcare}, though we must be able to park{parking=yes}
- scenes: narrowing nomatch
  domains: restaurant
  turns: |
    We're dustbins, the lot of us, any sort of cooking goes down{food=dontcare}
    What kind of food? Whatever's hot{food=dontcare}
    What kinds of food are there?{+list}{?food}
    I'm not craving any one cuisine{food=dontcare}
    I'm kinda craving {food}
    Surprise me on the food{food=dontcare}, but keep it {pricerange}{*any}
    we eat all, type of kitchen no problem{food=dontcare}
    Don't mind {food} at all, that'd do nicely
    It needn't be {~food}, I'm open to anything edible{food=dontcare}
    No preference as to cuisine{food=dontcare} or whereabouts{area=dontcare}
- scenes: narrowing asking
  domains: train
  turns: |
    I'm retired, I can set off at any hour you please{leave=dontcare}
    Doesn't matter when it leaves{leave=dontcare} as long as I'm in by {arrive}
    Doesn't matter when it gets in{arrive=dontcare} as long as it goes after {leave}
    no ones meeting me so arrival time is whatever{arrive=dontcare}
    I've the whole of {day} free, so I'm not fussy about when we go{leave=dontcare}
    Departure time's wide open{leave=dontcare}
    For me is not important the hour of leaving{leave=dontcare}, only that it is {day}
    We're in no hurry to arrive, any time suits at that end{arrive=dontcare}
    Morning, noon or night, I'll leave whenever there's a train{leave=dontcare}
    I wouldn't mind leaving around {leave}
- scenes: offered answered
  domains: restaurant hotel attraction
  turns: |
    And which area would that be in?{?area}
    I don't know the town at all, what part is that?{?area}
    Would you mind telling me the area?{?area}
    what side of town we talking{?area}
    Is that in the {~area}, or further out?{?area}
    Is there one in the {area} instead?{*another}{*decline}{*among}
    In which zone of the city it is, please?{?area}
    It needn't be in that area, you know, anywhere would do{area=dontcare}{*another}
    I didn't catch the neighborhood{?area}
- scenes: offered answered
  domains: restaurant hotel
  turns: |
    I've no idea what price range that is{?pricerange}{+price}
    Do you mind checking what sort of prices they charge?{?pricerange}{+price}
    Would you call it {~pricerange}?{?pricerange}{+price}
    Never mind keeping to that price range{pricerange=dontcare}, what else have you got?{+another}{*list}{*decline}
# Not needing parking or wifi, against wanting it and asking after it.
- scenes: opening elsewhere
  domains: hotel
  turns: |
    Looking for a {pricerange} place to stay. It doesn't need to have parking{parking=dontcare}
    Looking for a {pricerange} place to stay. It does need to have parking{parking=yes}
    a {type:guesthouse} in the {area}, wifi not required{internet=dontcare}
    a {type:guesthouse} in the {area}, wifi required{internet=yes}
    Neither of us drives so a car park's wasted on us{parking=dontcare}. Where can we stay with {stars} stars?
    Both of us are driving so I can't book anywhere without a car park{parking=yes}. Where can we stay?
    I need a room in the {area} and I don't need internet{internet=dontcare}, I've loads of data
    I need a room in the {area} and I can't do without internet{internet=yes}, I've no data left
    I search accommodation, parking is not necessary{parking=dontcare} but wifi is very necessary{internet=yes}
    Need a {%type:hotel} with free parking{parking=yes}. Could care less about wifi{internet=dontcare}
    somewhere to sleep, {stars} stars, with or without parking{parking=dontcare}
- scenes: narrowing nomatch
  domains: hotel
  turns: |
    We won't be needing parking{parking=dontcare}
    We will be needing parking{parking=yes}
    It doesn't have to include internet{internet=dontcare}
    It'd have to include internet{internet=yes}
    Parking's no concern, my son's dropping me off{parking=dontcare}
    Parking's my main concern, it's a long wheelbase Transit{parking=yes}
    i can take or leave the wifi{internet=dontcare}
    the teenagers will mutiny if theres no wifi{internet=yes}
    No wifi is no hardship, I've brought three novels{internet=dontcare}
    No wifi is a dealbreaker{internet=yes}
    I don't care whether there's parking or not{parking=dontcare}
    I don't care where it is{area=dontcare} so long as there's parking{parking=yes}
    Don't need parking{parking=dontcare}, don't need wifi{internet=dontcare}, just need it {pricerange}
    We sold the car in March, so you can leave parking out of it{parking=dontcare}
    Don't leave parking out of it, whatever you do{parking=yes}
    Internet isn't essential{internet=dontcare}. Somewhere for the motorbike is{parking=yes}
    I shall have no use for the internet{internet=dontcare}, but I should like {stars} stars
    I don't want to be hunting for a parking spot at midnight, so they need their own lot{parking=yes}
    we can manage on the street if they've no parking{parking=dontcare}
    I actually want a place with NO wifi{internet=no}, it's meant to be a digital detox
- scenes: offered answered
  domains: hotel
  turns: |
    I need to know if they've got parking{?parking}
    It's no good to me without parking{parking=yes}. Find one that has it{+another}{*decline}
    No parking's fine, we don't need it{parking=dontcare}. What's the address?{?address}{*affirm}
    Would I need to bring a dongle or is there wifi?{?internet}
    Wifi doesn't matter{internet=dontcare}, go ahead and reserve it for {stay} nights{+book}{*affirm}
    Is there a different one that does have internet{internet=yes}?{+another}{*decline}{+among}
    u didnt say if it has wifi or parking{?internet}{?parking}
# Leaving against arriving.
- scenes: opening elsewhere
  domains: train
  turns: |
    I need a train to {destination} on {day} but I can't get away before {leave}
    I need a train to {destination} on {day} and I can't get there any later than {arrive}
    Train from {departure}, please. I must be in {destination} by {arrive}
    Train from {departure}, please. I'm stuck in a meeting until {leave}
    My shift ends at {leave}, what trains are there to {destination} after that?
    My shift in {destination} starts at {arrive}, what train gets me there for it?
    got to be off the train in {destination} by {arrive} {day} or i miss kickoff
    got to be on a train out of {departure} at {leave} {day} or thereabouts
    I should like to reach {destination} by rail no later than {arrive}, travelling from {departure}
    I should like to quit {departure} by rail no sooner than {leave}, bound for {destination}
    Please, train for {destination}, I must to be there at {arrive}
    Please, train for {destination}, I can start from {departure} only after {leave}
    My daughter's collecting me from {destination} station at {arrive}, so I need a train that's in by then
    My daughter's dropping me at {departure} station at {leave}, so I need a train from then on
    Looking for a train that pulls into {destination} around {arrive} on {day}
    Looking for a train that pulls out of {departure} around {leave} on {day}
    I'm leaving {departure} by train on {day} and have to have arrived by {arrive}
    I want to arrive in {destination} on {day}, on a train that goes after {leave}
    Check-in for our flight closes at {arrive}, so we need a train to {destination} that beats that
    We don't check out till {leave}, so we need a train to {destination} some time after
- scenes: narrowing asking
  domains: train
  turns: |
    I can't get away before {leave}
    I can't get there after {arrive}, they lock the doors
    I must be there by {arrive}
    I must be here until {leave}
    The earliest I could be on the platform is {leave}
    The latest I could turn up at the other end is {arrive}
    not free till {leave}
    theyre expecting me at {arrive}
    The lecture finishes at {leave}, so any time after
    The lecture begins at {arrive}, so any time that gets me there before
    I'd like to be on my way at about {leave}
    I'd like the journey over and done with by {arrive}
    Whatever lands me in {destination} ahead of {arrive}
    Whatever gets me out of {departure} once it's gone {leave}
    The sitter doesn't come till {leave}, can't budge before that
    I have to take over from the sitter at {arrive}, need to be back by then
    It's less about when I leave than being there for {arrive}
    It's less about when I arrive than not setting off until {leave}
    gotta hit the rails {leave} or later on {day}
    gotta make it there by {arrive} on {day}
    No point showing me anything that goes before {leave}, I'll still be at the dentist
    No point showing me anything that gets in after {arrive}, I'll have missed the vows
    Leave early enough that I'm there at {arrive}
    I'll get to {departure} station by {leave}, so the first one I can catch from then{*soonest}
    I am finishing the work at {leave}, after this I can travel
    My appointment in there is at {arrive}, I cannot be late
    off after {leave}, in by {arrive}
    I'm due there at {arrive} but can't slip out till {leave}
    {arrive} at the very latest, that's arriving
    {leave}, and that's setting off, not getting there
- scenes: offered answered nomatch listed
  domains: train
  turns: |
    No, {arrive} is when I have to BE there, not when I leave{*decline}{*change}
    No, {leave} is when I can LEAVE, not when I need to be there{*decline}{*change}
    Turns out I'm tied up until {leave}. What goes after that?{*later}{*decline}{*another}
    Turns out they want me there for {arrive}. What would do that?{*earlier}{*decline}{*another}
    I could push the arrival to {arrive} at a pinch{*later}
    I could be out the door at {leave} at a pinch{*earlier}
- scenes: offered answered
  domains: train
  turns: |
    When would that have me there by?{?arrive}
    When would I need to be on the platform for it?{?leave}
    what time should i tell my sister to meet me off it{?arrive}
    And it sets off when, exactly?{?leave}
# Taken from another booking, against said outright.
- scenes: elsewhere
  domains: restaurant
  turns: |
    We'll want dinner the evening we check in{day@hotel.day}, somewhere {pricerange}
    We'll want dinner on {day}, somewhere {pricerange}
    Now a table for everyone who's on the hotel booking{people@hotel.people}, at {time}{+book}
    Now a table for {people}, not everyone at the hotel is coming{+book}
    {food} food, a short stagger from where we're sleeping{area@hotel.area}
    {food} food, and it needn't be anywhere near the hotel{area=dontcare}
    Is there a restaurant in the same bracket as the hotel, pricewise?{pricerange@hotel.pricerange}
    We saved on the hotel so the restaurant can be {pricerange:expensive}
    lunch somewhere in whatever part of town that museum's in{area@attraction.area}
    Get us a table at {name} at {time}, same crowd{people@}, same day{day@}{+book}
    Get us a table at {name} at {time}, same crowd{people@} but on {day}{+book}
    Please a restaurant with same zone and same price like my hotel{area@hotel.area}{pricerange@hotel.pricerange}
    Reserve {name} for dinner the day of our train{day@train.day}, one seat per ticket{people@train.people}{+book}
    I don't want to cross town again after the gallery, so find me a meal in that neighborhood{area@attraction.area}
- scenes: elsewhere
  domains: hotel
  turns: |
    We'll need beds the night of the meal{day@restaurant.day}, for all those dining{people@restaurant.people}{*book}
    We'll need beds on {day} for {people}, the rest go home after the meal{*book}
    a {%type:hotel} we can walk to from the restaurant{area@restaurant.area}
    Somewhere to stay that costs about what the restaurant does, relatively speaking{pricerange@restaurant.pricerange}
    Put the same lot{people@} into {name} for {stay} nights, starting the day we travel{day@train.day}{+book}
    Now a {type:guesthouse}. Keep the area as it was for dinner{area@restaurant.area} but make it {pricerange}
    Now a {type:guesthouse}. Keep the price as it was for dinner{pricerange@restaurant.pricerange} but make it the {area}
    I should like lodgings in the vicinity of that attraction{area@attraction.area}, with parking{parking=yes}
    room for as many as i got train tickets for{people@train.people}, {stay} nights{*book}
    And a place to stay, match the restaurant on budget and location{pricerange@restaurant.pricerange}{area@restaurant.area}
- scenes: elsewhere
  domains: train
  turns: |
    Now a train from {departure} to get us here the day the room starts{day@hotel.day}
    Now a train from {departure} on {day}, the room can wait
    We'll come in by train on the day of the dinner{day@restaurant.day}, arriving by {arrive}
    train to {destination}, same date as that{day@}, same bunch of us{people@}{*book}
    Sort out rail tickets for the whole hotel party{people@hotel.people}, {departure} to {destination}{+book}
    I need also train, the day is like for the restaurant{day@restaurant.day}, from {departure}
    Is there a train out of {departure} after {leave} on our check-in day?{day@hotel.day}
    Everybody at that table needs a train seat too{people@restaurant.people}, going to {destination} on {day}{*book}
- scenes: elsewhere
  domains: attraction
  turns: |
    Anything to look at round the corner from the restaurant?{area@restaurant.area}
    A {type} on the hotel's side of town, so we can drop the bags first{area@hotel.area}
    A {type} in the {area}, doesn't matter that the hotel's elsewhere
    what's there to do in that same neck of the woods{area@}
    We've an hour to kill before we eat, is there a {type} in the area we'll be dining in?{area@restaurant.area}
- scenes: asking
  domains: restaurant hotel train
  turns: |
    Same headcount as my other booking{people@}{*book}{*affirm}
    Not the same headcount this time, it's {people}{*book}{*affirm}
    the day I gave you for the other thing{day@}{*book}{*affirm}
    A different day from the other thing, {day}{*book}{*affirm}
    Just copy the day and the numbers over from before{day@}{people@}{*book}{*affirm}
    Nobody's dropped out, so as many as last time{people@}, on {day}{*book}{*affirm}
    That very same date{day@}, but we'll be {people}{*book}{*affirm}
    ditto on the party size{people@}{*book}{*affirm}
- scenes: narrowing
  domains: restaurant attraction
  turns: |
    Wherever the hotel is{area@hotel.area}
    Wherever, it needn't be by the hotel{area=dontcare}
    lets stay in the bit of town we're sleeping in{area@hotel.area}
- scenes: narrowing
  domains: hotel
  turns: |
    Whatever price range the restaurant was{pricerange@restaurant.pricerange}
    Whatever price range, the restaurant was the only thing I was watching{pricerange=dontcare}
    As near to where we're eating as you can manage{area@restaurant.area}
- scenes: narrowing
  domains: train
  turns: |
    Whichever day I booked the room from{day@hotel.day}
    It has to tie in with the table, so that day{day@restaurant.day}, going to {destination}
# A party of one, against parties that sound like it.
- scenes: asking
  domains: restaurant hotel train
  turns: |
    I'll be {people:on my own}{*book}{*affirm}
    I won't be on my own, there's {people} of us{*book}{*affirm}
    It's {people:only me}, nobody else could get the time off{*book}{*affirm}
    It's only {people:me and my husband}, nobody else could get the time off{*book}{*affirm}
    flying {people:solo} this trip{*book}{*affirm}
    {people:just myself} thanks{*book}{*affirm}{*thanks}
    just {people:myself and a colleague} thanks{*book}{*affirm}{*thanks}
    Party of {people:one}, sad as that sounds{*book}{*affirm}
    I am {people:alone}, my wife stays in Porto{*book}{*affirm}
    I shall be {people:by myself}, on {day}{*book}{*affirm}
    nobody but {people:me}{*book}{*affirm}
    {people:Me plus one}{*book}{*affirm}
    No plus one, {people:just me}{*book}{*affirm}
    There were going to be four but they've all bailed, so {people:one}{*book}{*affirm}
    It was going to be just me but now we're {people:four}{*book}{*affirm}
    It's for my father, he'll be {people:on his own}{*book}{*affirm}
    {people:1} adult and thats your lot{*book}{*affirm}
    {people:Just the one} of me{*book}{*affirm}
- scenes: offered answered
  domains: train
  turns: |
    {people:One} seat on that, I'm travelling light{+book}{*affirm}
    That one, for {people}{+book}{*affirm}
    I'm going {people:alone} so grab me a ticket{+book}{*affirm}
    How much would it be for one?{?price}{+price}{*total}
    a ticket for {people:me and me only}{+book}{*affirm}
- scenes: offered answered
  domains: hotel
  turns: |
    I'll have it for {stay:one} night, {people} of us{+book}{*affirm}
    I'll have it for {people:one}, {stay} nights{+book}{*affirm}
    Check me in from {day}, I'm coming {people:by myself}{+book}{*affirm}
    I can ring them myself if you give me the number{?phone}{*hold}{*decline}
- scenes: offered answered
  domains: restaurant
  turns: |
    Save me a corner on {day} at {time}, I'm dining {people:alone}{+book}{*affirm}
    Table for {people:one} at {time}, me and a paperback{+book}{*affirm}
    Table at {time:one} for {people}{+book}{*affirm}
    just tell me where it is, i'll walk over by myself{?address}{*hold}{*decline}
# Orders that never say "book", against turns that order nothing.
- scenes: offered answered
  domains: train
  turns: |
    Please arrange travel for {people:7}{+book}{*affirm}
    I'll arrange the travel myself, I only wanted the times{+hold}{*decline}
    Put us down for that one, {people} passengers{+book}{*affirm}
    Let me put that down on paper. What was the train number?{?id}
    We'll take it. {people} seats{+book}{+affirm}
    How long will it take?{?duration}
    get {people} of us on it{+book}{*affirm}
    could {people} of us get on it or is it full{+availability}{*book}
    That'll work, I need passage for {people}{+book}{+affirm}
    That might work, I need to ask the others first{+hold}{*affirm}{*decline}
    Go ahead and purchase {people} tickets and shoot me the confirmation number{+book}{*affirm}{?reference}
    What would {people} tickets come to? Don't purchase anything yet{?price}{+hold}{+price}{+total}
    Kindly secure places for my party of {people}{+book}{*affirm}
    yes make me {people} tickets for this train please{+book}{+affirm}
    Sign us up, we're {people}{+book}{*affirm}
    {people} tickets on that, and what time does it get in?{+book}{*affirm}{?arrive}
- scenes: offered answered
  domains: hotel
  turns: |
    We'll take it for {stay:3} nights{+book}{*affirm}
    We'll take it under advisement{+hold}{*decline}
    Put us down from {day}, {people} people, {stay} nights{+book}{*affirm}
    Could they put up {people} people from {day}? I'm only asking for now{+availability}{+hold}
    Sold. {people} of us, rolling in {day}{+book}{+affirm}
    Tell them to expect {people} of us on {day} for {stay} nights{+book}{*affirm}{*message}
    lock it in, {stay} nights starting {day}{+book}{*affirm}
    dont lock anything in, im still looking around{+hold}{*decline}
    Please make the necessary arrangements for {people} guests from {day}{+book}{*affirm}
    Set me up there for {stay} nights, would ya{+book}{*affirm}
    Good, we sleep there. {people} persons, {stay} nights, from {day}{+book}{+affirm}
    Fix us up with rooms there on {day}, provided they have [asked:parking]{+book}{+hedge}{?parking}{*affirm}
    Are there rooms going there on {day}?{+availability}
- scenes: offered answered
  domains: restaurant
  turns: |
    Put us down for {time} on {day}{+book}{*affirm}
    Put that down as a maybe{+hold}{*decline}
    Have them lay a table for {people} on {day}{+book}{*affirm}
    Have they a table for {people} on {day}, do you know?{+availability}{*book}
    that's the one, get us in at {time}, {people} heads{+book}{+affirm}
    is it hard to get in at {time}?{+availability}
    Count us in, {people} for {day}{+book}{*affirm}
    Snag us a spot {day} at {time} and send me the reference{+book}{*affirm}{?reference}
    We'll just wander by and chance it, no need to hold a table{+hold}{*decline}
    I should be grateful if you would see to it for {people} at {time}{+book}{*affirm}
- scenes: listed
  domains: restaurant hotel
  turns: |
    {name} it is. Put {people} of us down for {day}{+book}{*affirm}
    {name} sounds nicest, where is it?{?address}{*affirm}
    You choose, and get us in on {day}{+book}{+any}
    sort us out at {name}, we're {people}{+book}
- scenes: refused
  domains: hotel
  turns: |
    Then we'll take it for {stay} nights instead{+book}{*affirm}{*change}{*decline}
    Shift us to {day} and put it through{+book}{*affirm}{*change}{*decline}
    Then leave it, we'll stop with relatives{+hold}{*decline}
    Try a different place, a real {type:hotel} this time{+another}{*book}{*decline}
    Any other in the same price range will do, I don't mind the area{area=dontcare}{+another}{*book}{*decline}
- scenes: refused
  domains: restaurant
  turns: |
    fine stick us in at {time} then{+book}{*affirm}{*change}{*decline}
    The others can fend for themselves, put it through for {people:just me}{+book}{*change}{*decline}{*affirm}
    Give me their number and address and I'll try my charm in person{?phone}{?address}{*hold}{*decline}
- scenes: opening elsewhere
  domains: train
  turns: |
    Arrange rail travel for {people} from {departure} to {destination} on {day}{+book}
    I'm arranging a trip and wondered what trains run from {departure} to {destination}{*list}
    Get {people} of us on a train to {destination}, there by {arrive}{+book}
    Put me on a train out of {departure} after {leave}, I'm {people:on my own}{+book}
# All the details, or several facts at once.
- scenes: offered answered
  domains: restaurant hotel attraction
  turns: |
    Let me have all their details{?address}{?phone}
    Send over everything you've got on the place{?address}{?phone}
    Could I trouble you for the full particulars?{?address}{?phone}
    gimme all the deets{?address}{?phone}
    Please, all informations about this place{?address}{?phone}
    I don't need all the details, just the postcode{?postcode}
    All the details please, postcode included{?address}{?phone}{?postcode}
    That's all the details I need, thank you{+thanks}{*bye}
    Address, postcode and phone number, if you'd be so good{?address}{?postcode}{?phone}
    I've got the address already, it's the phone and postcode I'm missing{?phone}{?postcode}
    Skip the phone number, I only want the area and the street address{?area}{?address}
    [asked:Where do I find it] and [asked:how do I get hold of them]?{?address}{?phone}
    zip + phone pls{?postcode}{?phone}
    What part of town is that, and what do I [asked:type into the satnav]?{?postcode}{?area}
- scenes: offered answered
  domains: restaurant
  turns: |
    What [asked:do they cook], [asked:how dear] is it and [asked:which end of town]?{?food}{?pricerange}{?area}{+price}
    I'll need the cuisine and the postcode for the invitation{?food}{?postcode}
    price range, address, phone. no table yet{?pricerange}{?address}{?phone}{+hold}{*decline}{+price}
    The food type doesn't interest me, only the address and price range{?address}{?pricerange}{+price}
    When are they open, and what number do I call if we're lost?{?openhours}{?phone}{+hours}
- scenes: offered answered
  domains: hotel
  turns: |
    Three things: stars, parking, wifi?{?stars}{?parking}{?internet}
    Could you confirm the hotel type, the area and the price range?{?type}{?area}{?pricerange}{+price}
    My wife wants the star rating and I want to know about the parking{?stars}{?parking}
    whats the postcode and do they have internet{?postcode}{?internet}
    Before I decide I'd like the address, the rates and whether it's a [asked:guesthouse]{?address}{?pricerange}{?type}{*hold}{+price}
- scenes: offered answered
  domains: attraction
  turns: |
    Entrance fee, opening hours and postcode, please{?price}{?openhours}{?postcode}{+price}{+hours}
    What sort of attraction is it, and what area's it in?{?type}{?area}
    how much to get in n whats their number{?price}{?phone}{+price}
    It's for a school letter, so I need the address, the admission and a contact number{?address}{?price}{?phone}{+price}
    Never mind the fee, where is it and when does it close?{?address}{?openhours}{+hours}
- scenes: offered answered
  domains: train
  turns: |
    Train ID, fare and travel time please{?id}{?price}{?duration}{+price}
    When does it leave, when does it arrive, and how much is it?{?leave}{?arrive}{?price}{+price}
    No tickets today, I just need the departure time and the journey length{?leave}{?duration}{+hold}{*decline}
    I know when it leaves. What I need is the arrival time and the price{?arrive}{?price}{+price}
    [asked:how long am i sat on it] and [asked:whats it cost]{?duration}{?price}{+price}
    For my expenses form I require the train number and the ticket price{?id}{?price}{+price}
- scenes: opening elsewhere
  domains: attraction
  turns: |
    We're visiting {name} and I'd like all the details you hold{?address}{?phone}
    Pick me any {type} in the {area} and give me its postcode and entrance fee{?postcode}{?price}{+price}{*any}
- scenes: opening elsewhere
  domains: train
  turns: |
    Fare and journey time for the train from {departure} to {destination} on {day}?{?price}{?duration}{+price}
    I must be in {destination} by {arrive}. Give me the train ID and its departure time{?id}{?leave}
