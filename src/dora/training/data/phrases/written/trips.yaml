# Visitors' turns to a town guide, where a value is copied, ruled out, only mentioned or meant for another task, with lookalikes; model-written and model-labelled.
# A day taken from another task, against a day said outright and a task that is only mentioned.
- scenes: elsewhere
  domains: restaurant
  turns: |
    I'd like to eat somewhere {pricerange} on the same day as my train{day@train.day}.
    table at {name}, same day as the train{day@train.day}, {time}, {people} of us{+book}
    We'll be starving when we step off, so find us {food} food for the day we travel{day@train.day}
    Would you be good enough to reserve luncheon at {name} on the date shown on our rail tickets{day@train.day}?{+book}
    Now dinner, for the night we check in{day@hotel.day}. Something in the {area}
    Please also one restaurant, the day is same like my hotel{day@hotel.day}, we are {people} persons{*book}
    Can y'all get us a table for our first night at the hotel{day@hotel.day}? Around {time}{+book}
    I'd like to eat somewhere {pricerange} on {day}, the day before my train.
    Is there a {food} restaurant that's quick? I've a train to catch
    The train's sorted, so now a table at {name} for {day}{+book}
    We'll skip the hotel's dining room. Where's good for {food}?
- scenes: narrowing asking offered
  domains: restaurant
  turns: |
    The same day as my train{day@train.day}, please.{*book}{*affirm}
    whatever day i put for the train{day@train.day}{*book}
    It's for the day we come down on the train{day@train.day}, at about {time}{*book}
    Make it the day the hotel booking starts{day@hotel.day}, and we're {people}{*book}{*affirm}
    We'd eat the evening we get our room{day@hotel.day}{*book}
    Oh, I forget the date. It's the one on the train booking{day@train.day}{*book}
    same date as hotel{day@hotel.day} {time}{*book}
    Book it for my travel day{day@train.day}, {people} people at {time}{+book}{*affirm}
    Is there a table free on the day of our train{day@train.day}?{+availability}
    {day}, which isn't the day of my train, mind{*book}
    Not the same day as the hotel, we'll be too tired. {day}.{*book}{*decline}
    The same number as on the train{people@train.people}, but on {day}{*book}
    We're coming straight from the train so {time} would be about right{*book}
- scenes: confirming checked refused booked
  domains: restaurant
  turns: |
    Hang on, that ought to be the same day as my train{day@train.day}{*change}{*decline}
    I gave you the wrong day. Use the one from the hotel{day@hotel.day}{*change}{*decline}
    can u switch the table to the day we travel{day@train.day}{+change}{*decline}
    On reflection we had better dine on the day we check in{day@hotel.day}, at the same hour.{*change}{*decline}{+same_time}
    Try the day of the train instead{day@train.day}{*change}{*decline}{*book}
    Let's move dinner to {day} and leave the train alone{+change}{*decline}
    Is that the same day as my train? I've lost track{*recall}
- scenes: elsewhere
  domains: hotel
  turns: |
    And a room from the same day as my train{day@train.day}, {stay} nights{*book}
    We'll need somewhere to sleep the night we get off the train{day@train.day}, in the {area} if possible
    Book {name} starting the day of the restaurant booking{day@restaurant.day}, for {people}{+book}
    nobody's driving home after that meal so find us a {type:guesthouse} for that night{day@restaurant.day}
    I require lodgings commencing on the day of my railway journey{day@train.day}.{*book}
    Need also room, check in is the day when we have the table{day@restaurant.day}, {stay} nights{*book}
    We'll need somewhere to sleep from {day}, we're coming ahead of the others on the train{*book}
    A {pricerange} place to stay, please. We have trains to catch so nowhere [unwanted:remote]
    Book {name} for {day}, that's the night after the dinner{+book}
- scenes: narrowing asking offered
  domains: hotel
  turns: |
    From the same day as my train{day@train.day}.{*book}{*affirm}
    We check in the day we travel{day@train.day} and stay {stay} nights{*book}{*affirm}
    same day as the restaurant{day@restaurant.day}{*book}
    Starting the night of our dinner{day@restaurant.day}, {people} guests{*book}{*affirm}
    You've already got the date from my train tickets{day@train.day}, use that{*book}
    Reserve it from whenever the table's booked for{day@restaurant.day}, just {stay:one} night{+book}{*affirm}
    Have they a room on the day our train comes in{day@train.day}?{+availability}
    We arrive the day of the train{day@train.day} and check out on [end:[day:Sunday]]{*book}
    From {day}. The train's another day altogether{*book}
    Same people as the restaurant{people@restaurant.people}, {stay} nights{*book}{*affirm}
    {stay} nights, and then it's the train home{*book}
- scenes: confirming checked refused booked
  domains: hotel
  turns: |
    No wait, the room has to start on the same day as my train{day@train.day}{*change}{*decline}
    Change the check-in so it matches the dinner reservation{day@restaurant.day}{+change}{*decline}
    oops wrong date, should be the day im travelling up{day@train.day}{*change}{*decline}
    What if we came on the day of the meal instead{day@restaurant.day}?{*change}{*decline}{*availability}
    Change the check-in to {day}, the dinner can stay where it is{+change}{*decline}
    Good, that's the same day as the train, so it all fits{*affirm}{*thanks}{*book}
- scenes: elsewhere
  domains: train
  turns: |
    I need a train to {destination} on the same day as my hotel{day@hotel.day}
    Now get me here from {departure} by rail on the day the table's booked{day@restaurant.day}
    trains {departure} to {destination}, day of check in{day@hotel.day}
    My sister's coming for that dinner, so is there a train from {departure} that day{day@restaurant.day}, in by {arrive}?
    We shall want a train from {departure} on the first day of our stay{day@hotel.day}.
    I need a train to {destination} on {day}, once we're done with the hotel
    Is there a train from {departure} with a restaurant car, on {day}?{*amenity}{*among}
- scenes: narrowing asking offered
  domains: train
  turns: |
    The same day as my hotel booking{day@hotel.day}.
    same day as dinner{day@restaurant.day}, from {departure}
    I'd be travelling the day I check in{day@hotel.day}, after {leave}
    It needs to be on the day we're eating out{day@restaurant.day}, and get in by {arrive}
    Look at my room reservation, it's that date{day@hotel.day}
    The day of restaurant{day@restaurant.day}, and I go to {destination}
    {day}. I know the hotel's for a different day, that's deliberate
    I'm going to {destination}, the hotel's sending someone to meet me
- scenes: offered answered nomatch confirming listed
  domains: train
  turns: |
    Sorry, I've muddled my days. The train should be the same day as the hotel{day@hotel.day}{*change}{*decline}
    Can you look on the day of our restaurant booking instead{day@restaurant.day}?{*change}{*decline}{*another}
    actually make it check in day{day@hotel.day}, no point coming early{*change}{*decline}
    Same time, but on the day we have the table{day@restaurant.day}{*change}{*decline}{+same_time}
    Sorry, I've muddled my days. The train should be {day}, the hotel's right as it is{*change}{*decline}
- scenes: elsewhere narrowing asking
  domains: taxi
  turns: |
    The taxi's for the same day as my train{day@train.day}, at {leave}{*book}
    I'll want the cab on the night of the dinner{day@restaurant.day}, from {departure}{*book}
    cab to {destination} on the day we check in{day@hotel.day} pls{*book}
    The taxi's for {day}, nothing to do with the train{*book}
# A value that is ruled out, against a no that is only to us.
- scenes: opening elsewhere
  domains: restaurant
  turns: |
    What's the [rank:least {~pricerange:expensive}]{pricerange=cheap} restaurant in the {area}?{+price}
    I want the [rank:least {~pricerange:expensive}]{pricerange=cheap} {food} place you know
    Dinner for a broke student, the [rank:least {~pricerange:pricey}]{pricerange=cheap} you can find
    I want the [rank:most {pricerange:expensive}] {food} place you know, it's on the firm
    Somewhere to eat, nothing too {!pricerange:pricey}
    We'd like {food} for supper but nothing too {!pricerange:fancy}, we're in walking boots
    We'd like {food} for supper, somewhere really {pricerange:fancy} for once
    A restaurant anywhere but the {!area:north}
    lunch, any part of town except {!area}
    I'm after {food:Thai}, not [unwanted:{~food:Greek}]
    I'm after a restaurant, not {!food:Greek}, we've just come back from Corfu
    Looking for {food} food, definitely not [unwanted:{~food}]
    Not [unwanted:{~food}] again. Find us a {food} restaurant
    I haven't had {food} in years, is there a restaurant that does it?
    You don't happen to know a {food} restaurant, do you?
    My husband cannot eat {!food}, where else we can go for dinner?
    Isn't there somewhere {pricerange} to eat in the {area}?
- scenes: narrowing nomatch
  domains: restaurant
  turns: |
    {food:Thai}, not [unwanted:{~food:Greek}]
    {food}, please, and not [unwanted:{~food}] whatever you do
    not [unwanted:{~food}], {food}
    Anything other than {!food}
    no {!food} pls
    No, {food} please{*decline}
    Not really, I'd like {food:Greek}{*decline}
    not really no. {food} maybe{*decline}
    Not really {!food}, it's too heavy at lunchtime
    Not especially, though {food} is always nice{*decline}
    I'm not keen on {!food}
    I'm not sure, {food} I suppose
    We can't abide {!food}, otherwise we're easy
    We can't resist {food}
    I wouldn't say no to {food}
    I'd have to say no to {!food}
    Why not {food}?
    Nope, just {food}{*decline}
    The children won't eat {!food}, so rule that out
    The children won't eat anything but {food}
    Nothing but {food} will do, I've been craving it all week
    I don't know, is there any {food}?
    skip the {!food} places
    No idea! {food}?
    Never {!food}, not after last time
    Never tried {food}, let's have that
- scenes: offered answered listed
  domains: restaurant
  turns: |
    Not really, I'd like {food:Greek}{*decline}{*another}
    No thanks, {food} would suit us better{+decline}{*another}{*thanks}
    nah i want {food}{*decline}{*another}
    Not quite, we were thinking {food}{*decline}{*another}
    No {!food}, thanks. What else is there?{*decline}{+another}{*list}
    That's not it. I asked for {food}, not [unwanted:{~food}]{*decline}{*another}
    I don't think so, dear. Have you anything {food}?{*decline}{*another}{*among}
    I don't think I could face {!food} tonight{*decline}{*another}
    No no, {food} food, in the {area}{*decline}{*another}
    Something that isn't {!food}, if you've got it{*decline}{*another}
- scenes: narrowing nomatch listed
  domains: restaurant hotel
  turns: |
    The [rank:least {~pricerange:expensive}]{pricerange=cheap}, please.
    whichever is [rank:least {~pricerange:expensive}]{pricerange=cheap}{+any}
    I'm on a pension, so the [rank:least {~pricerange:costly}]{pricerange=cheap} one in the {area}
    Let's go with the [rank:least {~pricerange:pricey}]{pricerange=cheap} option
    The one what is [rank:less {~pricerange:expensive}]{pricerange=cheap} of all
    Give me the [rank:lowest priced]{pricerange=cheap} you've got
    {pricerange:Expensive}, please. At least this once.
    Nothing too {!pricerange:pricey}
    nothing too {!pricerange:expensive}, and in the {area}
    Nowhere {!pricerange:posh}, I haven't packed a tie
    Just not the {!pricerange:cheap} end, we've been stung before
    Steer clear of the {!pricerange:expensive} ones
    I'd rather it wasn't terribly {!pricerange:upmarket}
    No, {pricerange} is what I'm after{*decline}
    Not really, something {pricerange} would do{*decline}
    It's not a special occasion so {pricerange:moderate}
    Nothing's too good for my mum, go {pricerange:expensive}
    can't do {!pricerange:high-end} this month
    can't go wrong with {pricerange}
- scenes: narrowing nomatch offered
  domains: restaurant hotel attraction
  turns: |
    Anywhere but the {!area:north}{*another}{*decline}
    Anywhere in the {area:north}{*another}
    anywhere at all bar the {!area}{*another}{*decline}
    Keep us out of the {!area}, it's all hills{*another}{*decline}
    So long as it's not in the {!area}{*another}{*decline}{*hedge}
    The {area}, not the [unwanted:{~area}]{*another}{*decline}
    Not the [unwanted:{~area}], the {area}{*another}{*decline}
    No, the {area}{*another}{*decline}
    Not really, the {area} is handier for us{*another}{*decline}
    nope, {area}{*another}{*decline}
    All zones are ok, only not {!area}{*another}{*decline}
    We've not seen the {area} yet, so look there{*another}{*decline}
    We've seen quite enough of the {!area}{*another}{*decline}
    Nowhere but the {area}, my legs won't go further{*another}{*decline}
    I don't want to leave the {area}{*another}{*decline}
    I don't want to go back to the {!area}{*another}{*decline}
- scenes: opening elsewhere
  domains: hotel
  turns: |
    Find me the [rank:least {~pricerange:expensive}]{pricerange=cheap} place to stay with wifi{internet=yes}
    Which is the [rank:least {~pricerange:expensive}]{pricerange=cheap} {type:guesthouse}?{+price}
    need a bed in the {area}, nothing too {!pricerange:pricey}
    We're looking to stay anywhere but the {!area:north}, with {stars} stars
    No, that's all for that. Now a {pricerange} place to stay{*decline}
    I can't find a room in the {area} anywhere, can you?
- scenes: narrowing offered nomatch
  domains: attraction
  turns: |
    A {type}, not a [unwanted:{~type}]{*another}{*decline}
    Not really, I'd like a {type}{*another}{*decline}
    Please, not a {!type}{*another}{*decline}
    No, a {type}{*another}{*decline}
    We haven't been to a {type} for ages{*another}{*decline}
    If I see one more {!type} I shall scream{*another}{*decline}
# Any time after a stated hour, against any time at all.
- scenes: narrowing asking
  domains: train taxi
  turns: |
    I finish at {leave}, so any time after that{*book}
    The meeting ends at {leave}. Any time after that is fine.{*book}
    im free from {leave}, whenever after that{*book}
    {leave} or any time after{*book}
    Lunch should be over by {leave}, and after that I really don't mind{*book}
    Doesn't matter when, so long as it's after {leave}{*book}
    My class finish {leave}, after that every time is good for me{*book}
    We check out at {leave}, anytime from then on works{*book}
    I'm not fussy once it's gone {leave}{*book}
    The matinee lets out at {leave} and we can go whenever you like thereafter{*book}
    I'm due there at {arrive}, any time before that{*book}
    Whenever, provided I'm there by {arrive}{*book}
    Doors open at {arrive} so anything up to then is ok{*book}
- scenes: narrowing asking
  domains: train
  turns: |
    Any time is fine{leave=dontcare}
    I finish early that day, so any time at all{leave=dontcare}
    any time, ive got the day off after all{leave=dontcare}
    It's {day}, and the hour really doesn't matter{leave=dontcare}
    Whenever there's one going{leave=dontcare}, I'll look after the rest{*soonest}{*any}
    We've nothing planned after that, so arrival can be any time{arrive=dontcare}
    Any time after that.
    oh, any time after that would do
    Anything from then onwards suits me
    {day}, to {destination}. I'm done at {leave} and any time after that works
    Before or after lunch, makes no odds to me{leave=dontcare}
- scenes: offered answered listed nomatch
  domains: train
  turns: |
    I can't make that one, but any time after that is fine{+later}{*decline}{*another}
    too early. anything after that{+later}{*decline}{*another}
    Any train after that one would suit{+later}{*decline}{*another}{*any}
    I've just heard I'm working till {leave}. Any time after that?{*later}{*decline}{*another}
    Forget the time I gave you, any time will do{leave=dontcare}{*decline}{*another}
    Any time before that would be better{+earlier}{*decline}{*another}
- scenes: opening elsewhere
  domains: train
  turns: |
    I need a train to {destination} on {day}. I get off work at {leave}, so any time after that.
    The wedding's over by {leave}, and we'd take a train from {departure} any time after
    train {departure} to {destination} {day}, exam ends {leave}, whenever after that
    I need a train to {destination} on {day}, any time will do{leave=dontcare}
    After that I'll need a train to {destination}, any time of day{leave=dontcare}
# The earliest they can set off, against the latest they can get there.
- scenes: narrowing asking
  domains: train taxi
  turns: |
    I can't get away before {leave:7}{*book}
    cant get away til {leave}{*book}
    There's no escaping the office before {leave}{*book}
    I shan't be ready before {leave}, I'm afraid{*book}
    They won't let me out until {leave}{*book}
    Before {leave} is impossible, I am still in the work{*book}
    No way I can head out before {leave}{*book}
    I've got the kids till {leave}{*book}
    We won't have finished eating before {leave}{*book}
    Nothing before {leave}, I'm on shift{*book}
    I have to shut up the shop first, so {leave} at the earliest{*book}
    My hands are tied until {leave}, then I'm off to {destination}{*book}
    I can't be in {destination} any later than {arrive}{*book}
    I've got to get there before {arrive:7}{*book}
    cant turn up after {arrive} or they give my place away{*book}
    They won't let me in after {arrive}{*book}
    I must be before {arrive} there, is for interview{*book}
    I've got to collect the kids at the other end by {arrive}{*book}
    I can get away whenever, it's being there before {arrive} that counts{*book}
    Can't leave before {leave}, can't arrive after {arrive}. Good luck{*book}
- scenes: opening elsewhere
  domains: train
  turns: |
    Train to {destination} on {day}, please. I can't get away before {leave:7}.
    I'm stuck in {departure} till {leave} on {day}, what trains are there?{*list}
    My carer doesn't come before {leave}, so I'd need a train to {destination} once she's been
    need the train to {destination}, boss wont let me go before {leave}
    Train to {destination} on {day}, please. I have to be there before {arrive:7}.
    We're getting away for the weekend and need a train that reaches {destination} before {arrive}
    I can't get away before {day}, so what trains go to {destination} then?{*list}
    What's the [rank:last] train to {destination} on {day}? I can't get away early{+last}
- scenes: offered answered listed
  domains: train
  turns: |
    That's no good, I can't get away before {leave}{*decline}{*later}{*another}
    I'd never make it, I don't clock off till {leave}{*decline}{*later}{*another}
    Sorry, forgot to say I'm not free before {leave}{*decline}{*later}{*another}
    That's no good, I need to be there before {arrive}{*decline}{*earlier}{*another}
    Does it get in before {~arrive}?{?arrive}
    It doesn't go before {~leave}, does it?{?leave}
- scenes: elsewhere
  domains: taxi
  turns: |
    I'll need a cab from {departure}, but I can't get away before {leave}{*book}
    Book a taxi to {destination}. The speeches won't be over before {leave}{+book}
    Book a taxi to {destination}. The speeches start at {arrive} and I'm giving one{+book}
# A hotel as the kind of place, against the word for the place in hand.
- scenes: narrowing nomatch listed
  domains: hotel
  turns: |
    A {type:hotel}, I mean the hotel type
    {type:hotel}, as in the type of place
    By {type:hotel} I do mean an actual one, with a reception
    type should be {type:hotel}
    I meant {type:hotel} literally, not just anywhere with beds
    The kind that calls itself a {type:hotel}, please
    A {type:hotel} hotel, if you see what I mean
    For the category I choose {type:hotel}, with {stars} stars
    Only show me the ones listed as {type:hotels}{*list}
    We'd like it to be a {type:hotel}. My wife feels awkward in people's houses
    The {~type:hotel} needs to be in the {area}
    I'd like the {~type:hotel} to be {pricerange}, I mean for what you get
    as long as the {~type:hotel} has wifi{internet=yes} im happy
    Our last {~type:hotel} had {~stars:two} stars and it showed, so {stars:four} this time
    Which {~type:hotel} would you pick?{*any}{*compare}
    Whichever {~type:hotel} you think best{+any}{*book}
- scenes: opening elsewhere
  domains: hotel
  turns: |
    I'm looking for a {type:hotel}, I mean the hotel type, in the {area}
    Somewhere to stay please, type {type:hotel}, price {pricerange}
    I need a {type:hotel}, and I do mean hotel, with parking{parking=yes}
    We want a bona fide {type:hotel}, lobby, elevators, the works
    Accommodation of the {type:hotel} variety, if you please, with {stars} stars
    I'm looking for a {%type:hotel}, I mean for my parents, in the {area}
    What's the [asked:address] of the {~type:hotel} called {name}?{?address}
    Do you know a {~type:hotel} by the name of {name}?
- scenes: offered answered booked
  domains: hotel
  turns: |
    What's that {~type:hotel}'s [asked:address]?{?address}
    that {~type:hotel}s [asked:phone number] pls{?phone}
    Could I have the {~type:hotel}'s [asked:postcode]?{?postcode}
    [asked:Where] is this {~type:hotel}, exactly?{?address}
    Does that {~type:hotel} have [asked:wifi]?{?internet}
    How many [asked:stars] did you say the {~type:hotel} had?{?stars}
    Is it an [asked:expensive] {~type:hotel}?{?pricerange}{+price}
    I mean the {~type:hotel}, what's its [asked:number]?{?phone}
    What's the [asked:{~type:hotel} type]?{?type}
    Please, the [asked:address] of {~type:hotel}, I must write it on the form{?address}
    That {~type:hotel} sounds lovely, thank you{*affirm}{+thanks}
    Does the {~type:hotel} [asked:charge for breakfast] or is it in the rate?{+amenity}{+price}{+covers}
- scenes: offered answered
  domains: hotel
  turns: |
    No, I wanted a {type:hotel}, I mean the hotel type{*decline}{*another}
    When I said {type:hotel} I meant that sort specifically. Is there one?{*decline}{*another}
    Same area, but can it be a {type:hotel} proper?{*decline}{*another}
    is there one thats an actual {type:hotel} tho{*decline}{*another}{*among}
    Book that {~type:hotel} for {stay} nights from {day}{+book}{*affirm}
    That's the {~type:hotel} for us. {people} people{*book}{+affirm}
    I don't like the sound of that {~type:hotel}. Any others?{+another}{*decline}
# A name with its kind after it, against the kind as a wish.
- scenes: opening elsewhere
  domains: hotel
  turns: |
    I'm looking for the {name:Acorn} {~type:guesthouse}
    Can you tell me about the {name:<proper>} {~type:guesthouse}?
    {name:<proper>} {~type:guest house}, do you know it
    Book the {name:<proper>} {~type:guesthouse} for {people} from {day}, {stay} nights{+book}
    My aunt always stopped at {name:Larkfield Guest House}. Is it still going?
    whats the [asked:number] for {name:<proper>} {~type:guesthouse}{?phone}
    I search the {~type:guesthouse} {name:<proper>}, my colleague sleeps there
    Has the {name:<proper>} {~type:B&B} any rooms on {day}?{+availability}
    We were recommended {name:Hollybank Guesthouse} by a couple on the ferry
    Does the {name:<proper>} {~type:guesthouse} have [asked:parking]?{?parking}
    I'd like a room at {name:Rosewood} {~type:bed and breakfast}, please{+book}
    Information on the {name:<proper>} {~type:hotel}, please
    I'm looking for a {pricerange} {type:guesthouse}
    Can you tell me about a nice little {type:guesthouse}?
    {area} {type:guest house}, do you know any{*list}
    Book a {stars} star {type:guesthouse} for {people} from {day}{+book}
    My aunt always stopped at some {type:guest house} or other and I'd like to do the same
    I'd like a [wanted:family run] {type:guesthouse}, any will do{*any}
    Is there a Victorian sort of {type:guesthouse} anywhere?
- scenes: listed offered nomatch narrowing
  domains: hotel
  turns: |
    The {name:<proper>} {~type:guesthouse}, please{*book}{*another}
    What about {name:Alder House} {~type:guesthouse}?{*another}{*decline}
    lets go with {name:<proper>} {~type:guest house}, {stay} nights{*book}{*another}
    I've heard good things of {name:Bramley Guest House}, try that{*another}{*decline}{*book}
    What's the [asked:address] of the {name:<proper>} {~type:guesthouse}?{?address}
    [asked:How much] is the {name:<proper>} {~type:B&B}?{?pricerange}{+price}
    Actually I know the one I want, it's {name:<proper>} {~type:guesthouse}{*another}{*decline}{*book}
    Not the {!name:<proper>} {~type:guesthouse}, we had bedbugs there{*another}{*decline}
    What about some other {type:guesthouse}?{+another}{*decline}
    I haven't a name in mind, just a {type:guesthouse}{*another}{*decline}
    lets go with a {type:guest house} in the {area}{*another}{*decline}
    Any decent {type:B&B} would be nicer, I think{*another}{*decline}
# Both kinds named as a way of saying somewhere to stay, against a choice of one.
- scenes: opening elsewhere
  domains: hotel
  turns: |
    I need a {~type:guesthouse} or {~type:hotel} in the {area}
    Looking for a {~type:hotel} or {~type:guesthouse} with free parking{parking=yes}
    any {pricerange} {~type:hotels} or {~type:guest houses}?{*list}
    Could you recommend a {~type:guesthouse} or a {~type:hotel} for {people:two elderly sisters}?{*book}
    {~type:hotel}/{~type:guesthouse}, {stars} stars, {area}
    We want some {~type:hotel} or {~type:guesthouse} for {stay} nights from {day}{*book}
    Is there a {~type:B&B} or {~type:hotel} round here that has wifi{internet=yes}?{*among}
    Please find for me {~type:guesthouse} or {~type:hotel}, not {!pricerange:expensive}
    Gonna need a {~type:motel} or {~type:hotel} or something for {day}{*book}
    What {~type:hotels} and {~type:guesthouses} have you got in the {area}?{+list}
    Book me into a {~type:guesthouse} or {~type:hotel}, {pricerange}, from {day}{+book}
    I need a {type:guesthouse} in the {area} or thereabouts
    Looking for a {type:guesthouse}, or I'll end up on my brother's sofa
    We dithered over {~type:guesthouse} or {~type:hotel} and settled on a {type:guesthouse}
    A {type:guesthouse} for {stay:two} nights or so{*book}
- scenes: narrowing nomatch
  domains: hotel
  turns: |
    Just a {~type:guesthouse} or {~type:hotel} in the {area}
    a {pricerange} {~type:hotel} or {~type:guesthouse}
    Some {~type:guest house} or {~type:hotel} with {stars} stars, then
    Is there a {~type:guesthouse} or {~type:hotel} with parking{parking=yes}, at least?{*among}
    Guesthouse or hotel, I honestly don't care which{type=dontcare}{*any}
    hotel, guesthouse, makes no difference{type=dontcare}{*any}
    {~type:Guesthouse} or {~type:hotel}? {type:Guesthouse}, I think
    If it's {~type:guesthouse} or {~type:hotel}, then {type:hotel} every time
- scenes: offered answered
  domains: hotel
  turns: |
    Is that a [asked:{~type:guesthouse} or {~type:hotel}]?{?type}
    [asked:{~type:hotel} or {~type:guesthouse}]?{?type}
    Is there any other {~type:guesthouse} or {~type:hotel} nearby?{+another}{*decline}
    Remind me, was it a [asked:{~type:hotel} or a {~type:B&B}], and what's the [asked:postcode]?{?type}{?postcode}
# A street that says where a place is, against a name or a station.
- scenes: offered answered listed
  domains: restaurant hotel attraction
  turns: |
    Is that the one on Mill Road?{?address}
    The one on Mill Road, what's its [asked:phone number]?{?phone}
    I mean the one on {~train.departure:<town>} Road{*back}{*affirm}
    is it the place on {~name:<noun>} Street{?address}
    Oh, the one on Station Road! I've walked past it{*affirm}{*book}
    What's the [asked:postcode] for the one in {~train.destination:<town>} Lane?{?postcode}
    Would that be the one at the top of Castle Hill, opposite the chemist?{?address}
    Tell me more about the one on Regent Street{*back}
    This is the one in the street {~train.departure:<town>} Avenue, yes?{?address}
    the one over on 5th and Main, does it have [asked:a ramp]{+amenity}
    Is the one on King's Parade [asked:open on Sundays]?{?openhours}{+hours}
    I mean the one called {name}{*back}{*another}
    {name}, the one on Mill Road{*book}{*another}
    What's the [asked:phone number] for {name} on {~train.departure:<town>} Road?{?phone}
    The one in the {area}, please{*book}{*another}
- scenes: offered answered listed
  domains: restaurant
  turns: |
    Book the one on Mill Road for {people} at {time}{+book}{*affirm}
    we'll take the one on {~train.destination:<town>} Road, {day}{+book}{*affirm}
    Has the one on Bridge Street got a table {day}?{+availability}
    Book {name:The Mill} for {people} at {time}{+book}{*another}
    Has {name:Bridge Street Kitchen} got a table {day}?{+availability}{*another}
- scenes: offered answered listed
  domains: hotel
  turns: |
    The one on {~train.departure:London} Road will do. {stay} nights from {day}{+book}{*affirm}
    Does the one on Mill Road have [asked:wifi]?{?internet}
    I'd like the one you said was on Chapel Row, for {people}{+book}{*affirm}{*back}
    {name:Mill Road Lodge} will do. {stay} nights from {day}{+book}{*another}{*affirm}
- scenes: offered answered
  domains: train
  turns: |
    Which station is that, the one on Mill Road?{*amenity}
    Does it go from the one on {~departure:<town>} Road? That's the only station I know{*amenity}
    My office is on {~destination:<town>} Street, so that's handy. Book {people} seats{+book}{*affirm}
    Could I go from {departure:<town> Road} instead?{*another}{*decline}{*change}
- scenes: narrowing
  domains: train
  turns: |
    From {departure}, the one on Mill Road
    I live on {~departure:<town>} Road so I'd get on at {departure}
    to {destination}, my daughter's just off the High Street there
    From {departure:<town> Road} station
- scenes: asking narrowing
  domains: taxi
  turns: |
    Pick us up at the restaurant{departure@restaurant.focus}, the one on Mill Road{*book}
    To the hotel{destination@hotel.focus}, that one on {~train.destination:<town>} Road{*book}
    Pick us up at {departure:14 Mill Road}{*book}
# A car park is the hotel's parking, against a park to walk in.
- scenes: offered answered booked asking
  domains: hotel
  turns: |
    Is there a [asked:car {~attraction.type:park}]?{?parking}
    is there a [asked:carpark]{?parking}
    And is there a [asked:car {~attraction.type:park}] we could use?{?parking}
    We're driving up, so is there a [asked:car {~attraction.type:park}] at all?{?parking}
    [asked:car {~attraction.type:park}]?{?parking}
    Have they a [asked:car {~attraction.type:park}]? My husband won't leave the Rover on the street.{?parking}
    Is there a [asked:parking lot] or do I feed a meter?{?parking}
    Exists a [asked:{~attraction.type:park} for the car] there?{?parking}
    Where's the nearest place to [asked:{~attraction.type:park}], do they have their own?{?parking}
    Is there a [asked:car {~attraction.type:park}], and is there [asked:wifi]?{?parking}{?internet}
    Do guests pay for the [asked:car {~attraction.type:park}]?{?parking}{+price}{*covers}
    One more thing, is there a [asked:garage] or anywhere for the car overnight?{?parking}
    Is there a [asked:lift]?{+amenity}
    Is there a [asked:car hire desk]?{+amenity}
    Do the rooms [asked:look over the park]?{+amenity}
    Is there a [asked:bar]? We won't be driving{+amenity}
- scenes: narrowing listed nomatch
  domains: hotel
  turns: |
    It must have a car {~attraction.type:park}{parking=yes}
    Is there one with a car {~attraction.type:park}{parking=yes}?{+among}{*list}
    which of them has a car {~attraction.type:park}{parking=yes}{+among}{*list}
    The {area}, and a car {~attraction.type:park} is essential{parking=yes}
    We can manage without a car {~attraction.type:park}{parking=dontcare}
    Is there a [asked:car {~attraction.type:park}] at {name}?{?parking}
    Somewhere [wanted:near a park], for the dog's sake
- scenes: elsewhere
  domains: attraction
  turns: |
    Is there a {type:park}?
    is there a {type:park} near the hotel{area@hotel.area} where the kids can run about
    Once we've parked the car, is there a {type:park} to stroll round?
    Is there a {type:car museum}? My dad would love it
    Is there a {type:theme park} in the {area}?
    Any {type:parks} worth the drive?{*list}
- scenes: offered answered
  domains: restaurant attraction
  turns: |
    Is there a [asked:car {~attraction.type:park}] there?{?parking}
    do they have their own [asked:car {~attraction.type:park}] or is it street only{?parking}
# One venue's postcode beside a new task, against the postcode of the new task's own venue.
- scenes: offered answered booked
  domains: hotel
  turns: |
    What's the [asked:postcode]?{?postcode} I also need a train to {train.destination} on {train.day}.
    Give me their [asked:postcode]{?postcode}, and then find me a {restaurant.food} restaurant
    [asked:postcode] pls{?postcode}. also any {attraction.type} to visit in the {attraction.area}
    May I have the {~type:guesthouse}'s [asked:postcode]?{?postcode} After that we should like somewhere {restaurant.pricerange} to dine.
    I need a train from {train.departure} as well, but first what's the {~type:hotel}'s [asked:zip code]?{?postcode}
    Find us a restaurant in the {restaurant.area}, oh and I never got the [asked:postcode] for where we're staying{?postcode}
    What's the [asked:postcode]?{?postcode} And book it for {stay} nights from {day}.{+book}{*affirm}
    What's the [asked:postcode]? I need it for the taxi driver{?postcode}
    [asked:postcode] pls, my sister's meeting us there off the train{?postcode}
- scenes: offered answered booked
  domains: restaurant
  turns: |
    Can I get the [asked:postcode] for that?{?postcode} I'm also looking for a {hotel.type} in the {hotel.area}.
    Just the [asked:postcode], thanks.{?postcode}{*thanks} Next, a train to {train.destination} after {train.leave}
    whats their [asked:post code]{?postcode} and is there a {attraction.type} we could see beforehand
    Tell me please [asked:postal code] of restaurant{?postcode}, and also I search place to stay with {hotel.stars} stars
    We'll need a room with parking{hotel.parking=yes} too. And the restaurant's [asked:postcode], before I forget{?postcode}
    [asked:Address] and [asked:postcode], please{?address}{?postcode}, then trains from {train.departure} on {train.day}
    Can I get the [asked:postcode] for that? We'll be walking over from the hotel{?postcode}
    Just the [asked:postcode], thanks, and what [asked:sort of food] it is{?postcode}{?food}{*thanks}
- scenes: offered answered
  domains: attraction
  turns: |
    What's its [asked:postcode]?{?postcode} And I want a {restaurant.pricerange} restaurant for afterwards.
    Sounds good, send the [asked:postcode]{?postcode}{*affirm}. I also have to find a {hotel.pricerange} place to stay
    I'll jot down the [asked:postcode] if you have it{?postcode}, and then could you look up a train to {train.destination}?
    need the [asked:postcode] for there{?postcode} + somewhere that does {restaurant.food} for lunch
    What's its [asked:postcode]? We'll go after the restaurant{?postcode}
    I'll have the [asked:postcode], and is there another {type} close by?{?postcode}{+another}
- scenes: elsewhere
  domains: restaurant
  turns: |
    Now I need a {food} restaurant, and its [asked:postcode]{?postcode}
    Also find somewhere {pricerange} to eat and give me the [asked:postcode] of it{?postcode}
    I've got that postcode, thanks.{*thanks} Now a restaurant in the {area}
- scenes: elsewhere
  domains: hotel
  turns: |
    Next, a {type:guesthouse} in the {area}. I'll want the [asked:postcode]{?postcode}
    Never mind the postcode, I need a place to stay with {stars} stars
- scenes: elsewhere
  domains: train
  turns: |
    I can look up the postcode myself. What trains go to {destination} on {day}?{*list}
# An order for something else while we are asking, against an answer to what we asked.
- scenes: interrupted
  domains: hotel
  turns: |
    book {name:Autumn House} for {people:three}{+book}
    Book {name:<proper> Lodge} for {people}{+book}
    Before that, reserve {name} for {people} people, {stay} nights{+book}
    Hold on, get us rooms at {name} first. There's {people} of us{+book}{*hold}
    {people} for {name:<proper> Guest House} from {day}, please{*book}
    actually can u do the hotel first, {people} ppl {stay} nights{*book}{*hold}
    I'll come back to the tickets. I need a room for {people} at {name}{+book}{*hold}
    Would you kindly put {people:my wife and me} into the {name:<proper>} {~type:guesthouse} on {day}?{+book}
    Please make reservation in {name:<proper> Inn}, {people} persons{+book}
    We need beds for {people} more urgently than that. Anything {pricerange}?{*book}{*hold}
    Sorry, my mind's on where we'll sleep. Has {name} got room for {people}?{+availability}{*hold}
    Gimme a room for {people} at {name:Maple Court Hotel}{+book}
    Make it {stay} nights at {name} for {people}{+book}
    Can you book {name:Fernlea House} for {people:the four of us} while I count who's travelling{+book}{*hold}
    reserve {name:<proper> Suites}, {people} adults, checking in {day}{+book}
    Oh, and {name:Willow Bank B&B} for {people:two}, please{+book}
- scenes: interrupted
  domains: restaurant
  turns: |
    book {name:Golden Lantern} for {people:three}{+book}
    A table for {people} at {name}, please{+book}
    Wait, dinner first. {name}, {people} of us, {time}{+book}{*hold}
    Reserve {name:<proper> Bistro} for {people} on {day}{+book}
    {people} for lunch at {name} {day}{*book}
    Leave that a sec, can you get {people} of us into {name:Casa <Word>} at {time}{+book}{*hold}
    I don't know how many are travelling yet, but it's {people} for dinner at {name}, so book that{+book}{*hold}
    First I want table in {name} for {people} persons, after we continue{+book}{*hold}
    While I think of it, we ought to reserve {name:<proper> Grill} for {people} before it fills up{+book}
    party of {people} at a {food} place, {time}{*book}
    Could {name} seat {people} on {day}?{+availability}{*book}
    Put {people:me and the boys} down to eat at {name}{+book}
- scenes: interrupted
  domains: train
  turns: |
    book the train to {destination} for {people:three}{+book}
    Before the booking, I need {people} tickets from {departure} to {destination}{+book}{*hold}
    {people} seats on a train to {destination} {day}, do that first{+book}{*hold}
    Hang on, the rail fares go up at midnight. Get {people} of us to {destination} on {day}{+book}{*hold}
    Let's sort the journey out before that. A train from {departure} for {people}{*book}{*hold}
    sorry, other thing: {people} singles to {destination} after {leave}{*book}{*hold}
    I must buy first the train for {people} persons, direction {destination}{+book}{*hold}
- scenes: interrupted
  domains: taxi
  turns: |
    Book a taxi to {destination} for {leave:three}{+book}
    First get me a cab from {departure}, it's starting to pour{+book}{*hold}
    can u order a car to {destination} by {arrive} and we'll finish this after{+book}{*hold}
- scenes: interrupted
  domains: attraction
  turns: |
    Before I answer, is there a {type} that would suit three teenagers?{*hold}{*among}
    How much would [asked:tickets] be for {name:<proper> Museum}?{?price}{+price}
- scenes: asking
  domains: train
  turns: |
    book it for {people:three}{+book}{*affirm}
    Book that train for {people}{+book}{*affirm}
    {people}, please. We're all staying at {~hotel.name:Autumn House}{*book}{*affirm}
    {people} tickets, and I'll see to the hotel later{*book}{*affirm}
    The same lot as at {~hotel.name}{people@hotel.people}{*book}{*affirm}
    Only {people} on the train, the rest are meeting us at {~restaurant.name}{*book}{*affirm}
    seats for {people} pls{*book}{*affirm}
    Reserve for {people:Autumn, her brother and me}{+book}{*affirm}
    There's {people} in our house, so that many{*book}{*affirm}
    {people} of us. What does that [asked:come to]?{*book}{*affirm}{?price}{+price}{+total}
    Book {people}, and we'll get dinner when we arrive{+book}{*affirm}
    We are {people} passengers{*book}{*affirm}
- scenes: asking
  domains: restaurant
  turns: |
    book it for {people:three}, we'll walk over from {~hotel.name}{+book}{*affirm}
    {people}, if everyone's train is on time{*book}{*affirm}{*hedge}
    Table for {people}. Two of them aren't at the hotel with us{*book}{*affirm}
    Put {people} down, at {time}, straight from {~attraction.name}{*book}{*affirm}
    Make that {people}, my cousin's got a ticket after all{*book}{*affirm}{*change}{*join}
    It's {people} for the meal, never mind what I said for the rooms{*book}{*affirm}
- scenes: asking
  domains: hotel
  turns: |
    book it for {people:three}, {stay} nights{+book}{*affirm}
    {people} of us, and we'll be in late after dinner at {~restaurant.name}{*book}{*affirm}
    Rooms for {people}. We've already got our train tickets{*book}{*affirm}
    Just {people:two} sleeping over, the others get the train back{*book}{*affirm}
    {people} guests from {day}, we're in town to see {~attraction.name}{*book}{*affirm}
    As many as I booked seats for{people@train.people}{*book}{*affirm}
# Several of these at once, and in longer turns.
- scenes: elsewhere interrupted
  domains: hotel
  turns: |
    Book the {name:<proper>} {~type:guesthouse} for {people}, from the same day as my train{day@train.day}{+book}
    We'll want a {~type:guesthouse} or {~type:hotel} for the night of the meal{day@restaurant.day}, nothing too {!pricerange:pricey}{*book}
    The [rank:least {~pricerange:expensive}]{pricerange=cheap} room going, anywhere but the {!area}, and it needs a car {~attraction.type:park}{parking=yes}
    My son says to ask for {name:<proper> House}, the one on Mill Road, and to book it for {people}{+book}
    Now a {type:hotel}, the hotel type that is, starting the day we travel{day@train.day}{*book}
    My son says the trains are dreadful on Sundays, so we'll stay over. A room from {day} for {people}, please{+book}
    No, nothing more there. I do need a {type:guesthouse} though, in the {area}{*decline}
- scenes: elsewhere interrupted
  domains: restaurant
  turns: |
    {food}, not [unwanted:{~food}], and we'd eat on the day we check in{day@hotel.day}{*book}
    Book the [rank:least {~pricerange:expensive}]{pricerange=cheap} {food} restaurant for {people}, same day as my train{day@train.day}{+book}{*any}
    We've not eaten since the train and can't wait much longer, where does {food}?
    Not now, I'd like to find a {food} restaurant first{*decline}{*hold}
    Any restaurant that isn't in the {!area} and isn't {!pricerange:expensive}
- scenes: elsewhere interrupted
  domains: train
  turns: |
    A train to {destination} the same day as the restaurant{day@restaurant.day}. I can't get away before {leave}, any time after that.
    I'm coming from {departure} on check-in day{day@hotel.day} and I'm not let off till {leave}
    No, that's plenty. Just a train to {destination} now, on {day}, in before {arrive}{*decline}
    We'll be walking from the one on Mill Road to the station, so a train to {destination} no sooner than {leave}
- scenes: asking offered narrowing
  domains: restaurant hotel
  turns: |
    I can't recall the date offhand, but it's the day of my train{day@train.day}{*book}
    Go by the rail booking for the day{day@train.day}. There'll be {people} of us{*book}{*affirm}
    is the same day of the train{day@train.day}, i told before{*book}
    Well, we get the train that morning, so that same day{day@train.day}{*book}
    Well, we get the train the morning after, so {day}{*book}
    {day}, and I'll have to change my train to suit{*book}
    I haven't picked a train yet, so let's say {day}{*book}
- scenes: answered offered
  domains: hotel
  turns: |
    Is that {~type:hotel} the one on Mill Road, and is there a [asked:car {~attraction.type:park}]?{?address}{?parking}
    Not really, I'd like a {type:guesthouse}{*decline}{*another}
    Not really a {!type:guesthouse} person, to be honest{*decline}{*another}
    No, I'd prefer something {pricerange}{*decline}{*another}
    Is that the [rank:least {~pricerange:expensive}] one they have?{+price}{*another}{*compare}
    It's not too [asked:{~pricerange:pricey}], is it?{?pricerange}{+price}
    That's not in the [asked:{~area}], is it?{?area}
    That's not too {~pricerange:expensive} at all. Book it for {stay} nights{+book}{*affirm}
- scenes: answered offered
  domains: restaurant
  turns: |
    It isn't [asked:{~food}], is it? I only ask because of my stomach{?food}
    No, that's fine, I like the sound of it. Table for {people}{+book}{*affirm}{*decline}
    Not bad! What's the [asked:address]?{?address}{*affirm}
    Not really in the mood for that. Is there anything {food} in the {area}?{*decline}{*another}{*among}
