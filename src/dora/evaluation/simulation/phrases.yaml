# What simulated users say. Alternatives are separated by " | ", and the first is the plainest.
# {v} is a value, {on} a day with its preposition, {it} a thing wanted, {x} a list of slot phrases.

noun:
  restaurant: restaurant | place to eat | spot for a meal | restaurant | eatery
  hotel: place to stay | room somewhere | place to sleep | bed for the night
  attraction: attraction | place to visit | thing to go and see | sight worth seeing
  train: train | train | rail connection | train service
  taxi: taxi | cab | minicab | taxi
  hospital: hospital
  police: police station
keyword: {restaurant: restaurant, hotel: accommodation, attraction: attraction, train: train, taxi: taxi, hospital: hospital, police: police}
booked: {restaurant: table, hotel: room, train: train, taxi: taxi}

hello: Hiya. | Morning! | Hello there. | Hi, quick one. | Good morning, | Hey,
next: Next thing. | One more job. | Lovely. | While I have you, | Right. | On a separate note, | Ta.

search: >-
  Please find me {it}. | I'm after {it}. | Could you dig out {it}? | Have you got {it}? |
  We're hoping to find {it}. | Any chance of {it}? | I could do with {it}. | Do you know of {it}? |
  Help me track down {it}. | What I need is {it}. | Is there such a thing as {it}? |
  Can you sort me out with {it}?
named: >-
  I'm interested in the {noun} called {v}. | What have you got on {v}? | A friend told me to try {v}. |
  Do you have {v} on your books? | Look up {v} for me, would you? | I keep hearing about {v}. |
  I've got my eye on {v}.
search_and_book: >-
  Please book {it} {x}. | I'd like to reserve {it} {x}. | Can you book us {it} {x}? |
  Could I get a booking for {it} {x}?
named_and_book: >-
  Please book {v} {x}. | Could you reserve a {booked} at {v} {x}? | Book us in at {v} {x}. |
  I'd like to make a booking at {v} {x}.

# In front of the noun.
before:
  pricerange: "{v}"
  food: "{v}"
  stars: "{v} star | {v}-star"
# After the noun, or in a list.
after:
  name: called {v}
  food: serving {v} food | that does {v} | with {v} cooking | for {v} food
  area: in {v} | around {v} | over in {v} | somewhere in {v}
  pricerange: in the {v} price range | in the {v} bracket | at the {v} end
  type: that is {a} | of the {v} sort
  stars: with {v} stars | rated {v} stars
  parking: with parking | where I can park | that has a car park | with free parking
  internet: with wifi | with internet access | that has wi-fi | with free wifi
  department: with {a} department | for {v}
  departure: from {v} | leaving from {v} | starting at {v} | out of {v}
  destination: to {v} | going to {v} | over to {v} | heading for {v}
  day: "{on} | {on} | for {v}"
  time: at {v} | at {v} | for {v} sharp
  leave: leaving after {v} | leaving at {v} | setting off at {v} | departing from {v} onwards
  arrive: arriving by {v} | getting in by {v} | to be there by {v} | that gets there no later than {v}
  people: for {party}
  stay: for {nights} | staying {nights}
ride:
  departure: from {v} | picking up at {v} | collecting us from {v}
  destination: to {v} | dropping off at {v} | over to {v}
  leave: leaving at {v} | at {v} | with pickup at {v}
# As an answer by itself.
alone:
  food: "{v} food | {v}, I think | We fancy {v} | Let's say {v}"
  area: In {v} | {v} would suit | Ideally {v} | Let's say {v}
  pricerange: Something {v} | {v}, ideally | Keep it {v}
  type: "{a} | {a} would be ideal | I was thinking of {a}"
  name: "{v} | The one called {v} | I mean {v}"
  day: "{on} | {v} | {v}, if possible | Make it {v}"
  time: At {v} | {v} | Let's say {v} | {v} would suit
  people: For {party} | It's for {party} | {party}
  stay: For {nights} | {nights} | We'll stay {nights}
terse:
  food: "{v}"
  area: "{v}"
  pricerange: "{v}"
  type: "{v}"
  name: "{v}"
  stars: "{v} star"
  parking: parking
  internet: wifi
  department: "{v}"
  departure: from {v}
  destination: to {v}
  day: "{v}"
  time: "{v} | at {v}"
  leave: leaving {v} | leave at {v}
  arrive: arrive by {v} | by {v}
  people: "{v} people | for {v} | {v} ppl"
  stay: "{nights}"
same:
  area: in the same area as the {v} | in the same part of town | in the same area
  day: on the same day as the {v} | on the same day | that same day
  people: for the same number of people | for the same group | for the same party as the {v}

dontcare: I don't mind about the {v}. | Doesn't matter. | Not fussed. | Whatever you have. | No strong feelings on that. | Any {v} will do.
excluded:
  food: Not {v} food. | Anything except {v}. | No {v}, though. | I can't stand {v}.
  area: Not in {v}. | Anywhere except {v}. | I'd rather avoid {v}.
topic:
  {food: cuisine, pricerange: price, stars: star rating, internet: wifi, type: kind, leave: time, arrive: time}

tell: I'd like one {x}. | It should be one {x}. | Preferably {x}. | Oh, and {x}. | Ideally one {x}.
answer: "{x}. | {x}, please. | That would be {x}. | Let's say {x}."
rethink: >-
  Change of plan, I'd like one {x} instead. | On second thoughts, try one {x}. |
  Hmm, what about one {x} instead? | Scrap that, make it {x}. | Let's switch to one {x}.
correct: No, I asked for one {x}. | That's not right, it needs to be {x}. | I did say {x}.
suggest: Please recommend one. | Just pick one for me. | Which would you go for? | Give me a name, any will do.
another: Is there a different one? | Not that one. What else is there? | I've been there. Got any others? | Show me another.
pick: I'd like {v}. | {v}, please. | Let's go with {v}. | {v} sounds best.
pick_position: The {v} one. | I'll take the {v} one. | The {v}, please.
agree: Yes, please. | Go on then. | That'll do. | Yes, that works. | OK, fine by me.
decline: No, don't book it. | No booking for now, thanks. | Not just yet. | No need to reserve anything.
ask: >-
  What is {x}? | Could I have {x}? | Let me have {x}, please. | Do you happen to know {x}? |
  I'll need {x}. | Mind telling me {x}?
fact:
  address: the address | their street address | its address
  phone: the phone number | a contact number | their telephone number | a number to ring
  postcode: the postcode | their postal code | its post code
  food: the type of food | their cuisine
  area: the area | the part of town it's in
  pricerange: the price range | its price bracket
  stars: the star rating | its number of stars
  price: the price | the cost of a ticket
  openhours: the opening hours | its opening times
  duration: the travel time | the length of the journey
  leave: the departure time
  arrive: the arrival time
  car: the type of car | the make of the car
question:
  address: Where exactly is it? | What street is it on?
  phone: How do I ring them?
  food: What sort of food do they do?
  area: Which part of town is that in?
  pricerange: How pricey is it?
  stars: How many stars has it got?
  parking: Does it have parking? | Can I park there? | Is there a car park?
  internet: Does it have wifi? | Will I get internet there? | Is wifi included?
  price: How much is it? | What does it cost?
  openhours: When is it open? | What hours does it keep?
  duration: How long does it take?
  leave: When does it leave?
  arrive: What time does it get in?
  car: What car should I look out for?
terse_fact:
  {phone: phone | phone number, pricerange: price range, internet: wifi, openhours: opening hours, duration: travel time, leave: departure time, arrive: arrival time, car: car type}
book: >-
  Please book it {x}. | Could you reserve that {x}? | Let's get that booked {x}. |
  I'd like to make a booking {x}. | Go ahead and book {x}. | Put us down for that {x}.
accept: Yes, please book it {x}. | Yes please {x}. | Please do {x}. | Go for it {x}. | Yep {x}.
change: >-
  Please change the {booked} booking so it's {x}. | Sorry, can you amend that booking? It should be {x}. |
  Something's come up, could we make it {x} instead? | Can I alter that to be {x}?
cancel: >-
  Please cancel the {booked} booking. | Sorry, we can't make it after all. Cancel that, please. |
  I need to call off that booking. | On reflection, cancel the {booked}.
recall: >-
  What is my booking reference? | Sorry, I lost the reference. What was it? |
  Could you read me the confirmation code once more? | Remind me of the reference number?
bye: That's everything, goodbye. | Brilliant, thanks for your help. | Cheers, that's me done. | Nothing else, thank you. | All sorted, bye now.

# Whole turns of a terse user.
curt:
  search_and_book: book {it} {x}
  named_and_book: book {v} {x}
  named: "{v}"
  search: "{it} | need {it}"
  tell: "{x}"
  answer: "{x}"
  rethink: "{x} instead | actually {x} | try {x}"
  dontcare: any | dont mind | whatever
  suggest: you pick | suggest one
  another: another one | any others
  pick: "{v}"
  pick_position: "{v} one | the {v}"
  agree: "yes | ok | yep"
  decline: "no | no thanks | nah"
  book: book it {x} | book {x} | reserve {x}
  accept: "yes {x} | yes pls {x} | yeah {x}"
  change: change to {x} | make it {x} instead
  cancel: cancel it | cancel booking
  recall: reference again? | whats my ref
  bye: thanks bye | thx | ta, bye

contact:
  name: My name is {v}. | This is {v}. | It's under {v}. | The name's {v}.
  phone: My number is {v}. | You can ring me on {v}. | Phone {v}.
  email: My email is {v}. | Write to {v}.

# Whole turns of a visit to one venue. {v} is its name.
visit:
  about: Tell me about {v}. | I have a question about {v}. | I'm interested in {v}.
  flag: Does it have {x}? | What about {x}? | Can you tell me about {x} there?
  fact: What is the {x}? | Could you tell me the {x}?
  book_place: Please book {v} {x}. | I'd like to make a booking at {v} {x}. | Can you book us into {v} {x}?
  book_appointment: Please book {v} {x}. | I'd like to book {v} {x}. | Can you put me down for {v} {x}?
  room_place: >-
    Is there space at {v} {x}? | Just checking, does {v} have availability {x}? |
    Would there be room at {v} {x}?
  room_appointment: Is there a slot for {v} {x}? | Just checking, is {v} available {x}?
  only_asking: No thanks, not for now. | No, leave it for the moment. | No, I was only asking.
  regret: Sorry, undo that. | Wait, I didn't mean to book it. | Oh no, please take that back.
  come_back: >-
    Please cancel booking {x}. | Hello, I need to cancel. The reference is {x}. |
    We can't come after all, so please call off {x}.
