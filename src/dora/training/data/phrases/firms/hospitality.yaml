# Invented businesses, each with its FAQ, its services and its customers' words. All of it is model-written.
sushi-restaurant:
  about: restaurant
  faq:
  - question: What is omakase?
    answer: The chef chooses twelve courses from the day's catch and serves them one by one at the counter. It is $95 a person.
    asked:
    - omakase?
    - what is the one where chef decide for you
    - Great, and can we skip ordering and just let the kitchen surprise us?
    - I heard you do twelve courses at the counter. What does that run per head?
  - question: Is everything raw?
    answer: Not at all. We have chicken teriyaki, shrimp tempura, grilled eel and udon.
    asked:
    - cooked dishes?
    - my wife pregnant cant eat raw, u have other food
    - My dad is coming for my birthday and won't touch sushi. Will he go hungry?
    - Apart from the fish, do you do any chicken or noodles?
  - question: Where does your fish come from?
    answer: It is flown from Tokyo twice a week or landed in Monterey each morning. We never buy endangered species.
    asked:
    - fish sourcing
    - the tuna is from japan or local
    - I care about overfishing. Is what you serve at the counter sustainable?
    - How often do you get your seafood delivered?
  - question: Gluten
    answer: Ask for tamari in place of soy sauce. Our tempura and imitation crab contain wheat.
    asked:
    - gluten free?
    - im celiac wat can i eat
    - Does the crab in your rolls have any wheat in it?
    - Thanks. Should I bring my own soy sauce, or do you have tamari?
  - question: Do you have vegan rolls?
    answer: Yes, avocado, cucumber and sweet potato. Our miso soup is made with kelp, not bonito.
    asked:
    - plant based options
    - i no eat animal, have sushi for me?
    - Is there fish stock in the miso soup?
    - One of our party is vegetarian. What could she order?
  - question: Can I bring my own bottle?
    answer: Wine or sake is welcome for $20 a bottle, two bottles at most.
    asked:
    - corkage
    - can bring sake from my house?
    - We got champagne as an anniversary gift. Is there a fee to open it at the table?
    - Sounds good, and are you BYOB?
  - question: Parking
    answer: Use the garage on Alder Street. We validate for two hours.
    asked:
    - where to park
    - is there place for the car
    - We're driving in for the omakase. Do you validate?
    - Will you stamp my garage ticket when I pay the check?
  - question: Children
    answer: All ages are welcome at tables and we have booster seats. Counter guests must be twelve or older.
    asked:
    - kids ok?
    - can come with baby 1 year
    - My nine-year-old loves watching the chef. Is she allowed at the counter?
    - One of the four is a toddler. Have you got something to raise him up to the table?
  - question: What if we are late?
    answer: We hold your seats for fifteen minutes, then release them.
    asked:
    - grace period
    - stuck in trafic 10 min u keep table?
    - If parking takes us a while, will we lose our spot?
    - Our movie lets out right at seven. How long will you wait for us?
  - question: Cancellations
    answer: Free up to 24 hours ahead. After that, or for a no-show, we charge $30 a seat.
    asked:
    - no-show fee
    - if i not come i must pay?
    - If the sitter falls through on the day, what does backing out of the omakase cost?
    - Okay, and how late can I cancel for free?
  - question: Takeout and delivery
    answer: Rolls and party platters can be picked up, or delivered within three miles.
    asked:
    - to go?
    - u bring sushi to my home
    - Could I get a tray of vegan rolls sent over to the office?
    - We'd rather eat on the couch tonight. Can I swing by and grab an order?
  - question: The tatami room
    answer: Our private room seats ten on floor cushions, shoes off, with a $400 minimum spend.
    asked:
    - private dining
    - u have the room where sit on floor
    - I'm bringing clients. Is there somewhere we can eat with the door closed?
    - Do we need to take our shoes off in the back room?
  - question: Do I have to use chopsticks?
    answer: No. Forks and trainer chopsticks are available, and nigiri may be eaten by hand.
    asked:
    - forks?
    - i dont know how eat with the sticks
    - Is it rude to pick up the fish with my fingers?
    - Do you have those clip-together chopsticks for children?
  - question: Tipping
    answer: Tips are up to you, except for groups of six or more, where we add 20 percent.
    asked:
    - auto gratuity?
    - service is include in bill or no
    - There will be seven of us. Does anything get added to the check?
    - Should I leave something extra for the chef and servers?
  - question: Do you offer all-you-can-eat?
    answer: On Mondays only, at $38 each. Uneaten pieces are charged at $1.
    asked:
    - AYCE
    - have buffet unlimited sushi?
    - Is it true you charge for rolls left on the plate?
    - My teenagers are bottomless pits. Is there a flat price to keep ordering?
  unanswered:
  - Does the chef teach classes on making rolls?
  - Is there a charger for electric cars nearby?
  - Which sake do you have on the list?
  - I left my scarf at the counter, has anyone found it?
  - Can I bring my own cake?
  - Do you sell gift cards?
  - Table for two on Friday at seven, please
  - Any seats left tonight?
  - How late are you open on Saturday?
  - Can you move our reservation to eight?
  - Are you open for lunch on Mondays?
  - Put me down for four people tomorrow
american-diner:
  about: restaurant
  faq:
  - question: Is breakfast served all day?
    answer: You bet. Eggs, pancakes and waffles from open to close.
    asked:
    - breakfast cutoff
    - can i get pancake in the nite
    - I work the late shift. Can I still have eggs when everyone else is on dinner?
    - If we come at two, will we have missed the waffles?
  - question: Refills
    answer: Drip coffee, iced tea and fountain soda are bottomless. Juice and shakes are not.
    asked:
    - free refills?
    - second cup coffe i pay again?
    - If my kid finishes his orange juice, is the next glass free?
    - Cool, and do you keep the soda coming at no charge?
  - question: Can I buy a whole pie?
    answer: Apple, cherry and pecan are $24 each. Order two days ahead, or a week ahead for Thanksgiving.
    asked:
    - whole pies
    - want buy full cherry pie not slice
    - How early do I need to get my Thanksgiving dessert order in?
    - That pecan slice I had with lunch was heaven. How much for the entire thing?
  - question: Senior and military discounts
    answer: Ten percent off for anyone over 60, veterans and active duty. Just show ID.
    asked:
    - veteran discount
    - is cheaper for old peoples
    - I just turned 65. Does that get me anything off the blue plate?
    - My son's home from the Navy. What does he show to get the lower price?
  - question: Do kids eat free?
    answer: On Tuesdays, one child under ten eats free with each adult entree.
    asked:
    - kids eat free night
    - which day childs no pay
    - If I buy one dinner on Tuesday, are both my twins covered?
    - Is eleven too old for the free meal?
  - question: Payment
    answer: Cash or debit only. There is an ATM by the door, and we don't take checks.
    asked:
    - credit cards?
    - i have no cash is problem
    - Can I write a check for the pie?
    - Got it. Is there a machine there where I can get some bills out?
  - question: Truck and RV parking
    answer: Our free lot has car spaces out front and six pull-through bays behind. No overnight stays.
    asked:
    - semi parking
    - i drive big truck where i put
    - We're towing a camper. Will it fit in your lot?
    - After a late dinner, can I sleep in my rig out back?
  - question: The Big Stack Challenge
    answer: Finish a five-pound burger in 30 minutes and it's free, plus a T-shirt. Fail and it's $45.
    asked:
    - eating contest
    - what i win if eat the giant burger
    - What do I owe if I can't clean the five-pound plate?
    - My buddy says he ate free and got a shirt. How does that work?
  - question: What is the blue plate special?
    answer: A main and two sides for $11. Meatloaf Monday to Wednesday, pot roast Thursday, catfish Friday.
    asked:
    - daily specials
    - wat is the dish of day
    - Grandpa wants to know which day you do pot roast.
    - Does the eleven-dollar deal come with sides?
  - question: Substitutions
    answer: Swap any side for free. Egg whites or a veggie patty add $2.
    asked:
    - swap sides?
    - can change fries for salad
    - Could you make my breakfast omelet without the yolks?
    - Is it extra to have the burger with a meatless patty?
  - question: Do you cook with peanuts?
    answer: Our fryers use peanut oil, and peanut butter goes through the shake blender, so neither is safe for allergies.
    asked:
    - peanut allergy
    - what oil u use for frys
    - My daughter carries an EpiPen for nuts. Can she have a vanilla shake?
    - Is the fried catfish safe for someone who reacts to peanuts?
  - question: Dogs
    answer: Leashed dogs are welcome at the picnic tables. Only service animals may come inside.
    asked:
    - pet friendly?
    - can puppy come with
    - It's too hot to leave my beagle in the truck. Can he sit with us?
    - I'm a veteran with a service animal. Is she okay in a booth?
  - question: Wheelchair access
    answer: There is a ramp at the side door, two roll-up tables and an accessible restroom.
    asked:
    - ADA accessible?
    - my mom cant do stair how she enter
    - Is there a ramp from the parking lot?
    - My husband can't get out of his chair into a booth. Can you still seat him?
  - question: Does the jukebox work?
    answer: Sure does. A quarter buys two songs, all from the fifties and sixties.
    asked:
    - jukebox
    - can i choose music in the old machine
    - Should the kids bring quarters if they want to play a record?
    - How much does it cost to put a song on?
  - question: Can we split the check?
    answer: Yes, up to six ways. Tell your server before ordering.
    asked:
    - separate checks
    - we can pay each one his own?
    - Five coworkers, five debit cards. Is that going to be a pain?
    - Great, and can the other couple get their own bill?
  unanswered:
  - Are you hiring cooks for the breakfast shift?
  - Do you have showers for truck drivers?
  - What's the wifi password?
  - How many calories are in a slice of cherry pie?
  - Can I get a beer with my burger?
  - Could we film a student movie in one of your booths?
  - Save us a booth for four at noon
  - What time do you open on Sunday?
  - Got room for six on Tuesday night?
  - Are you open on Thanksgiving?
  - I need to cancel my breakfast reservation
  - Is there a table free right now?
fine-dining-restaurant:
  about: restaurant
  faq:
  - question: Dress code
    answer: Elegant, please. Jackets and ties are optional and dark denim is fine, but no shorts or trainers.
    asked:
    - what to wear
    - must i put suit
    - We're coming straight from the train. Will jeans be frowned upon?
    - Lovely, and does my husband need a tie for the tasting menu?
  - question: Must we all take the tasting menu?
    answer: It is served to the whole table only. Otherwise everyone may choose three courses from the carte.
    asked:
    - a la carte?
    - only me want tasting, my friend no, possible?
    - My mother has a small appetite. Can she order normally while we have all nine courses?
    - Can we pick our own dishes rather than leave it to the chef?
  - question: Wine pairings
    answer: Our sommelier matches a glass to each course for £85. An alcohol-free flight of teas and juices is £45.
    asked:
    - wine flight
    - somebody choose wine for every plate?
    - I'm driving. Is there a soft version of the matched drinks?
    - How much does it add to the tasting menu if the sommelier picks for us?
  - question: Corkage
    answer: You may bring one bottle that is not on our list, for £50.
    asked:
    - BYO?
    - i bring wine of my own ok
    - I've saved a claret from the year we married. Would your sommelier open it?
    - What's the charge for drinking something from my own cellar?
  - question: Why do you take a deposit?
    answer: We buy produce for each guest, so take £60 a head on booking and deduct it from the bill.
    asked:
    - deposit amount
    - why i pay before eat
    - Does what I paid up front come off the total on the night?
    - Before I confirm for four, will anything be taken from my card today?
  - question: Cancelling
    answer: With 72 hours' notice we refund in full. Later than that, the deposit is forfeited.
    asked:
    - cancellation terms
    - if we cant come money is back?
    - Do I lose the deposit if my wife is ill on the day?
    - Our plans are shaky. What's the last moment to pull out without penalty?
  - question: Dietary requirements
    answer: With two days' notice we cook vegetarian, pescatarian, gluten-free and nut-free menus. We cannot omit dairy or onion.
    asked:
    - allergies
    - i dont eat meat chef can change?
    - Can the tasting menu be done without butter or cream?
    - One guest is coeliac. How much notice does the kitchen need?
  - question: The chef's table
    answer: Four seats inside the kitchen, where the cooks present each dish. There is a £40 supplement each.
    asked:
    - chef's table
    - can sit in kitchen and see cooking
    - For his birthday he'd love to watch the brigade at work. Is that possible?
    - Is there a supplement for the seats by the pass?
  - question: Are children welcome?
    answer: From eight years old at lunch and fourteen at dinner. We cannot accommodate infants.
    asked:
    - minimum age
    - can i bring babby she sleep only
    - Our ten-year-old is an adventurous eater. Could he join us in the evening?
    - Is lunch adults only as well?
  - question: Celebrations
    answer: We can arrange flowers, a piped message on dessert or a discreetly delivered ring.
    asked:
    - special occasions
    - i want ask her to marry, you help?
    - Could the chef write happy anniversary on the plate?
    - Perfect, and can there be roses waiting at the table?
  - question: Service charge
    answer: A discretionary 15 per cent is added and shared among all staff.
    asked:
    - tip included?
    - what is this 15% in the bill
    - Does the kitchen get a share of the gratuity?
    - We're visiting from Boston. Should we leave extra for the waiter?
  - question: Gift vouchers
    answer: Available for any sum, posted or emailed, and valid for a year.
    asked:
    - vouchers
    - want give dinner as present how
    - I'd like to treat my parents for their anniversary and let them pick the date. Can I?
    - I was given a certificate last spring. Will it have expired?
  - question: May I take photographs?
    answer: Of your own table, gladly. No flash, lights or tripods.
    asked:
    - photos allowed?
    - ok to make video of food for insta
    - I write a wine blog. Would you mind a small ring light?
    - Will anyone object if I get my camera out between courses?
  - question: Can we stay overnight?
    answer: We have no bedrooms, but the inn across the green gives our diners a reduced rate.
    asked:
    - accommodation
    - u have bed for sleep after dinner
    - After the wine pairing neither of us can drive. Is there a hotel close by?
    - Do you have rooms above the restaurant?
  - question: Private dining
    answer: The Library seats up to sixteen and has a screen. Minimum spend is £1,500.
    asked:
    - private room?
    - we want eat alone no other customer 12 person
    - Is there somewhere our board could dine and see a few slides?
    - What would we have to spend to have the Library to ourselves?
  unanswered:
  - Does the chef have a cookbook?
  - Is there a lift to the lavatories?
  - Can I send my CV for the sommelier job?
  - Where do we leave the car?
  - Which farm supplies your lamb?
  - Is there live music at dinner?
  - I'd like a table for two on the 14th
  - When is your next free Saturday evening?
  - Do you open for lunch on Wednesdays?
  - What time is the last sitting?
  - Could you change our dinner booking from two to three people?
  - Anything at eight tomorrow?
tea-room:
  about: restaurant
  faq:
  - question: What comes with afternoon tea?
    answer: Four finger sandwiches, two scones, three little cakes and a pot of your choice.
    asked:
    - afternoon tea contents
    - what food is on the tower plate
    - Is there anything savoury on the stand, or is it all cake?
    - Lovely, and how many sandwiches do we each get?
  - question: What is a cream tea?
    answer: Simply two scones, clotted cream, jam and tea. No cream goes in the cup!
    asked:
    - cream tea meaning
    - creem tea is tea with cream inside?
    - The full afternoon tea is too much for me. Is there one that's only scones?
    - We're over from Ohio. What would we get if we ordered the cream tea?
  - question: Gluten-free baking
    answer: We bake gluten-free scones and lemon cake first thing, on separate trays, and keep a separate toaster.
    asked:
    - GF scones?
    - have cake with no wheat flour
    - My sister's coeliac. How careful are you about crumbs?
    - Can the afternoon tea be done for someone who can't have gluten?
  - question: Dairy-free milks
    answer: Oat, soya and almond, at no extra cost.
    asked:
    - oat milk?
    - cow milk make me sick u have other
    - Do you charge more for soya in a latte?
    - I'm lactose intolerant. What could I put in my tea?
  - question: Which teas do you serve?
    answer: Thirty loose-leaf teas, including Earl Grey, lapsang, green, and caffeine-free rooibos and peppermint.
    asked:
    - tea selection
    - do u hav green or herbal
    - It's for a baby shower and mum-to-be is off caffeine. Is there a brew for her?
    - Is it proper leaves in the pot or just bags?
  - question: Can we take leftovers home?
    answer: Of course. We will box up whatever you can't finish.
    asked:
    - doggy bag?
    - if too much food can take with me
    - I never get as far as the cakes. Do they go to waste?
    - Should I bring a tub for any scones we don't manage?
  - question: Dogs
    answer: Welcome in the garden and conservatory, with water and a biscuit.
    asked:
    - dogs allowed?
    - i come with small dog is ok
    - We'll be finishing a walk with the spaniel. Where can we sit?
    - If it rains, can our terrier come in from the garden?
  - question: Babies and pushchairs
    answer: We have three high chairs and a changing table. Please fold buggies in the porch.
    asked:
    - high chairs?
    - where i change nappy
    - Is there room for a pram beside the table?
    - Thanks, and is there a seat for my ten-month-old?
  - question: Do you host showers and hen parties?
    answer: Yes, for up to twenty in the parlour. Balloons and bunting are fine, confetti is not.
    asked:
    - hen do
    - can make baby shower party there
    - Could we put up decorations before the bride arrives?
    - How many guests will the parlour hold for a celebration?
  - question: Whole cakes to order
    answer: Any of our sponges can be made to collect, from £28, with four days' notice.
    asked:
    - order a cake
    - u make birthday cake for take home?
    - Could you bake me a full-size Victoria sponge for a party at my house?
    - How much notice would you need for an entire lemon drizzle?
  - question: Are you licensed?
    answer: Yes. Add prosecco for £7 or a gin and tonic for £8.
    asked:
    - alcohol?
    - have wine or only tea
    - Can we add a glass of fizz to the afternoon tea?
    - The hens will want something stronger than Earl Grey. Do you sell any?
  - question: Access
    answer: The ground floor is step-free from the garden gate. The toilet has grab rails.
    asked:
    - wheelchair friendly?
    - grandma use walker, is there stairs
    - It looks a very old building. Could Dad get in on his mobility scooter?
    - Is the loo suitable for a disabled person?
  - question: Parking
    answer: We have none of our own. The pay-and-display behind the church is two minutes away.
    asked:
    - car park?
    - where i can left my car
    - I'm collecting a cake. Do you have spaces outside?
    - Right, and how far is the walk from wherever we leave the car?
  - question: Can I work on my laptop?
    answer: On weekday mornings only. The wifi is free but there are no sockets.
    asked:
    - wifi?
    - can i sit with computer for study
    - Would you mind me doing emails over a pot of tea on Saturday?
    - Is there a table where I could plug in?
  - question: Do you sell your jam and china?
    answer: Our jams and the vintage cups on the dresser are for sale, and we can post them.
    asked:
    - buy jam
    - the pretty cups i can buy?
    - I adored the strawberry preserve on my scone. Could you send me a jar?
    - Is the crockery on the dresser just for show?
  unanswered:
  - Could I have your scone recipe?
  - Is there a dress code for afternoon tea?
  - Do you take American Express?
  - Which bus stops near the church?
  - Can I smoke in the garden?
  - Do you have any Saturday jobs going?
  - Can I book afternoon tea for three on Sunday?
  - What time do you close?
  - Is there a table free at half three?
  - Are you open on the bank holiday?
  - Please move our cream tea to Thursday
  - How early do you open on weekday mornings?
curry-house:
  about: restaurant
  faq:
  - question: How hot is the food?
    answer: Korma is mildest and phaal is fiercest. Any dish can be toned down or up.
    asked:
    - spice levels
    - i cant eat chilli u make not spicy?
    - I fancy the lamb madras but I'm a wimp. Can the chef go easy?
    - My mate thinks vindaloo is tame. Got anything to make him sweat?
  - question: Is your meat halal?
    answer: All our chicken and lamb is certified halal, and no pork enters the kitchen.
    asked:
    - halal?
    - we are muslim can eat the chiken?
    - Is any pork cooked on the premises?
    - We're planning an Eid meal. Is the lamb certified?
  - question: Bring your own drinks
    answer: We don't sell alcohol, but bring beer or wine and we supply glasses free. No spirits.
    asked:
    - BYOB
    - u sell beer or i bring
    - Do you charge for opening our wine?
    - It's a birthday, so could we bring a bottle of whisky?
  - question: Nuts
    answer: Korma, pasanda and peshwari naan contain almonds or cashews. Traces are possible in any dish.
    asked:
    - nut allergy
    - is cashew inside the sauce
    - My son wants something mild but reacts to almonds. Is korma safe?
    - Which naan should I avoid with a tree nut problem?
  - question: Vegan and Jain dishes
    answer: All our dals and vegetable curries can be made with oil instead of ghee, and without onion or garlic.
    asked:
    - vegan options
    - can cook no onion no garlic
    - Is there butter in the dal, and can you leave it out?
    - The rest of us want lamb, but my niece eats no animal products. Is she catered for?
  - question: Do you deliver?
    answer: Within four miles. It is free over £20, otherwise £2.50.
    asked:
    - delivery radius
    - can u send food to my flat
    - We're three miles out. Would your driver come this far?
    - How much do I have to spend to get it brought round free?
  - question: Collection discount
    answer: Pick up your own takeaway and get 15 per cent off.
    asked:
    - collection offer
    - is cheaper if i come take it
    - Do I save anything by fetching it instead of having it delivered?
    - I pass you on the way home. Any money off for picking up?
  - question: Banquet night
    answer: Every Wednesday, a starter, main, side and rice or naan for £16. King prawns are £4 extra.
    asked:
    - banquet deal
    - wat include the wensday offer
    - Is there a midweek set price for starter and main?
    - Do king prawns count in the sixteen-pound meal?
  - question: Sunday buffet
    answer: Help yourself to twelve dishes as often as you like for £14. Under-tens pay half.
    asked:
    - buffet?
    - u do eat all u can
    - Do children pay full price when it's help-yourself?
    - On Sundays, can we go back up for seconds?
  - question: Outside catering
    answer: We cook for 30 to 400 guests at your venue and can bring a tandoor and waiters.
    asked:
    - wedding catering
    - u can cook in our hall for 150 ppl
    - Could you make fresh naan in our garden for a big party?
    - Do you send serving staff along with the food for events?
  - question: Large tables
    answer: Groups of ten or more choose dishes the day before and pay £5 each up front.
    asked:
    - group rules
    - we 14 person need order before?
    - Is there a deposit if the whole rugby team comes?
    - For the office do, when do you need everyone's choices?
  - question: Paying
    answer: Cash, Visa, Mastercard and phone payments. We can't take Amex.
    asked:
    - cards accepted?
    - can pay with fone
    - Will my company American Express work for the banquet?
    - Cheers, and do I need to stop at a cashpoint first?
  - question: Parking
    answer: There are eight spaces behind us, and the street is free after six.
    asked:
    - parking?
    - were to put car
    - Will I get a ticket if I leave the van out front in the evening?
    - I'm collecting a takeaway. Are there spaces round the back?
  - question: Do you have English dishes?
    answer: Yes, omelette, scampi or chicken nuggets, all with chips.
    asked:
    - non-curry options
    - my son no like indian food, have chips?
    - Grandad won't even try a korma. Is there something like an omelette?
    - Do you do nuggets for fussy children?
  - question: Can we bring a birthday cake?
    answer: Please do. We will keep it chilled, light the candles and slice it at no charge.
    asked:
    - own cake ok?
    - i bring cake u keep in fridge?
    - We're bringing our own wine. Can we bring dessert and candles too?
    - Is there a fee for cutting up a gateau we've bought?
  unanswered:
  - What is your food hygiene rating?
  - Do you sell jars of your lime pickle?
  - Is there a step at the front door?
  - Do you show the cricket on a screen?
  - Does the chef give curry lessons?
  - Can I bring my own dog?
  - Table for five on Wednesday please
  - What time do you shut on Sunday?
  - Can you fit two of us in at nine?
  - Are you open Christmas Day?
  - Cancel my table for tonight
  - Have you space on Saturday for my birthday?
seaside-guesthouse:
  about: single room, courtyard double, sea-view double, twin room, family room, ground-floor accessible room
  services:
  - name: Single room
    description: One single bed, for one guest
    asked:
    - it's only me, a little bed will do
    - somewhere small for a solo walker
    - a bed for one person for the night
  - name: Courtyard double
    description: Our lower-priced double, facing the quiet yard at the back
    asked:
    - your cheapest for a couple sharing a bed
    - my wife and I would like to be at the back
    - one big bed, and we won't pay extra for a view
  - name: Sea-view double
    description: King bed and a bay window over the beach
    asked:
    - we'd love to wake up looking at the waves
    - one at the front overlooking the sands
    - the king bed with the bay window
  - name: Twin room
    description: Two single beds
    asked:
    - my sister and I want separate beds
    - two friends sharing a room but not a duvet
    - a bed each for me and my colleague
  - name: Family room
    description: A double bed and bunks, sleeping four
    asked:
    - two adults and two kids all in together
    - the one with bunks
    - somewhere for us and both grandchildren
  - name: Ground-floor accessible room
    description: Step-free, with a wet room and rails
    asked:
    - my husband uses a wheelchair
    - I can't manage stairs since my hip operation
    - we need a roll-in shower
  faq:
  - question: Breakfast
    answer: Included, from 8 to 9.30. Choose a full English, kippers or a vegetarian plate.
    asked:
    - breakfast included?
    - morning food what time
    - We'll take the twin. Do we get a fry-up with that?
    - I don't eat meat. What would I have in the morning?
  - question: Arriving and leaving
    answer: Rooms are ready from three and must be vacated by ten.
    asked:
    - check-in time
    - when we must go out of room last day
    - Can we go back up after breakfast, or do you need the key by then?
    - How soon on Friday can we get into the family room?
  - question: Can we leave luggage?
    answer: Yes, in our locked store, before or after your stay.
    asked:
    - bag storage
    - can keep suitcase with u some hours
    - We'd like a last swim after checking out. Where can our cases go?
    - Our train arrives at nine. Could we drop our things and wander?
  - question: Parking
    answer: We lend permits for the promenade at £4 a day.
    asked:
    - parking permit
    - where car go in night
    - Is it all meters along the seafront, or do guests get a pass?
    - Lovely, and what will it cost to leave the car?
  - question: How far is the beach?
    answer: Just across the road. It is sandy, with lifeguards from May to September.
    asked:
    - distance to beach
    - sea is near for walk?
    - Is it sand or pebbles in front of the sea-view rooms?
    - Does anyone watch over swimmers in July?
  - question: Wetsuits and sandy gear
    answer: Please use the outside tap and the heated drying shed rather than your shower.
    asked:
    - drying room?
    - where i hang wet swim cloths
    - Can we rinse off our boards when we get back from the beach?
    - Our boots will be soaked from the coast path. Anywhere warm to leave them?
  - question: Do you take dogs?
    answer: One per room at £10 a stay, but not in the dining room.
    asked:
    - pets?
    - my dog can sleep there too
    - Can our whippet sit under the table at breakfast?
    - Is it extra to have the Labrador in the courtyard double?
  - question: Is there a curfew?
    answer: No. Your key opens the front door at any hour.
    asked:
    - curfew
    - door is lock at night? we come back 1am
    - We're at a wedding until late. Will we have to wake you to get in?
    - Can I let myself out and back in for some night fishing?
  - question: Cancellations
    answer: Free until seven days before. After that we charge the first night.
    asked:
    - cancellation policy
    - if cancel i loose money?
    - If the forecast is awful and we call it off, what do we owe?
    - How close to arrival can I back out of the single?
  - question: Do you serve evening meals?
    answer: We don't, but you may eat takeaway fish and chips in the lounge.
    asked:
    - dinner available?
    - u cook in evening also
    - Is it only breakfast, or do you offer half board?
    - Would you mind us bringing a chippy supper back?
  unanswered:
  - Is there a hairdryer in the room?
  - Can you collect us from the station?
  - Where can we hire a wetsuit?
  - Do the rooms have wifi?
  - Can you recommend a vet for my dog?
  - Do you sell gift vouchers?
  - How much is the sea-view double?
  - Any rooms free this weekend?
  - I'd like the twin for three nights
  - Are you open in January?
  - What does the family room cost a night?
  - Can we move our stay to the 12th?
  unserved:
  - a beach hut for the day
  - a self-catering flat with its own kitchen
  - a hall for our wedding reception
  - somewhere to pitch a tent
city-motel:
  about: standard queen, two-queen room, king room, kitchenette studio, whirlpool suite, ADA room, day-use room
  services:
  - name: Standard queen
    asked:
    - just a basic bed for me tonight
    - one queen bed, nothing fancy
    - your plainest overnight room for one
  - name: Two-queen room
    asked:
    - my buddy and I each need our own bed
    - four of us in one room
    - a pair of beds for us and the kids
  - name: King room
    asked:
    - the biggest bed you have, no tub needed
    - a queen is too narrow for the two of us
    - one extra-wide bed
  - name: Kitchenette studio
    asked:
    - I want to cook my own meals
    - something with a stove and a sink
    - a unit set up like a little apartment
  - name: Whirlpool suite
    asked:
    - the one with the jacuzzi
    - we'd like a hot tub in the room
    - somewhere I can soak in a bath with jets
  - name: ADA room
    asked:
    - I use a wheelchair
    - Mom needs grab bars and a roll-in shower
    - handicap accessible, please
  - name: Day-use room
    asked:
    - a few hours' nap between flights this afternoon
    - I need to shower and rest but won't stay the night
    - somewhere to crash from ten until four
  faq:
  - question: Age and ID
    answer: You must be 21 and show a government photo ID. Passports are fine.
    asked:
    - minimum age
    - i hav only foreign pasport ok?
    - My son is nineteen. Can he check in by himself?
    - What do I need to show at the desk to prove who I am?
  - question: Why is there a hold on my card?
    answer: We authorize $100 for incidentals and release it within five days of checkout.
    asked:
    - security deposit
    - why u take 100 more from my bank
    - I checked out Monday and there's still a pending charge. When does it drop off?
    - Besides the king room itself, how much gets blocked on my debit card?
  - question: Can I arrive after midnight?
    answer: Yes. Ring the bell at the night window and the clerk will check you in.
    asked:
    - late arrival
    - my bus come 2am somebody there?
    - The lobby's locked and it's one in the morning. How do I get my key?
    - If my flight is delayed into the small hours, can I still get in?
  - question: Checkout
    answer: By 11 a.m., or 1 p.m. for another $20.
    asked:
    - late checkout
    - what hour i must leave
    - I'm arriving really late. Can I pay to sleep until noon?
    - Okay, and when do you need the studio back on the last day?
  - question: Parking
    answer: One free space outside your door. Box trucks and trailers use the camera-monitored back lot.
    asked:
    - free parking?
    - i have moving truck is space
    - Can I pull the car right up to the room?
    - My trailer's full of tools. Is the lot watched overnight?
  - question: Airport shuttle
    answer: Our free van runs every half hour from 5 a.m. and picks up at door 3.
    asked:
    - shuttle?
    - how i go from airport to u
    - I have a seven o'clock flight. Can you get me to the terminal?
    - Just landed. Which door do I wait at for the van?
  - question: Smoking
    answer: All rooms are smoke-free, including vapes and cannabis. The cleaning fee is $250.
    asked:
    - smoking rooms?
    - can vape inside
    - Would I get charged for a cigarette with the window open?
    - Weed's legal here, so is it okay in the suite?
  - question: Pets
    answer: Two cats or dogs under 50 pounds, $15 each a night. Never leave them alone in the room.
    asked:
    - pet fee
    - i travel with cat is ok
    - Is a seventy-pound shepherd too big for you?
    - Can my terrier stay in the studio while I'm at work?
  - question: Guest laundry
    answer: Coin washers and dryers are beside the office, $2 a load. We sell detergent.
    asked:
    - laundromat?
    - where wash my cloths
    - I'm here two weeks on a job. Do I need quarters to get my work shirts clean?
    - Does the front desk sell soap for the machines?
  - question: How often are rooms cleaned?
    answer: Every third day. Swap towels at the office any time.
    asked:
    - housekeeping
    - maid come everyday?
    - Do I have to wash the towels myself or can I get fresh ones?
    - If I stay a week, will someone come in and make up the room?
  unanswered:
  - Is there a pool?
  - Can I have a package mailed to the office?
  - Do you serve breakfast?
  - I left a charger in my room, did you find it?
  - Which channels are on the TV?
  - How much is a cab to the stadium?
  - Any vacancies tonight?
  - What's the rate for a king?
  - Book me two queens for Friday
  - How long do I get the day-use room for?
  - How much is the whirlpool suite on Saturday?
  - Can I add another night to my reservation?
  unserved:
  - a conference hall for eighty people
  - an RV site with hookups
  - a bunk in a shared dorm
  - an unfurnished apartment on a year's lease
holiday-cottages:
  about: shepherd's hut, one-bedroom cottage, two-bedroom cottage, hot tub lodge, accessible bungalow, farmhouse
  services:
  - name: Shepherd's hut
    description: A tiny off-grid hideaway on wheels
    asked:
    - we fancy a bit of glamping
    - the little wagon in the field
    - somewhere tiny with no mains power
  - name: One-bedroom cottage
    description: A stone cottage for two
    asked:
    - a proper little house for just the two of us
    - the stone place for a couple
    - I'm coming alone and want your smallest real house
  - name: Two-bedroom cottage
    description: A double and a twin, sleeping four
    asked:
    - us and two children, with their own room
    - a house that sleeps four
    - a double for us and a twin for the girls
  - name: Hot tub lodge
    description: A timber cabin with a private tub on the deck
    asked:
    - somewhere with a jacuzzi
    - we want to soak outdoors under the stars
    - the log cabin with the decking
  - name: Accessible bungalow
    description: All on one level, with a hoist and wet room
    asked:
    - my daughter uses a powerchair
    - Dad can't do any stairs
    - we need lifting equipment by the bed
  - name: Farmhouse
    description: Six bedrooms, sleeping twelve
    asked:
    - three families under one roof
    - your biggest place, for a reunion
    - there are eleven of us
  faq:
  - question: Are linen and towels provided?
    answer: Beds are made up and bath towels supplied. Bring your own for swimming.
    asked:
    - bedding included?
    - we must bring sheet?
    - Should we pack our own towels for the hot tub?
    - Great, and will the beds be ready made in the farmhouse?
  - question: When do I pay?
    answer: A quarter on booking and the balance six weeks before arrival.
    asked:
    - balance due date
    - i pay all now or part
    - I've sent the deposit. When do you want the rest?
    - How much do I put down to secure the lodge?
  - question: Breakages
    answer: We hold a £150 bond and return it within a week. We don't charge for the odd glass.
    asked:
    - damage bond
    - we broke a cup must pay?
    - We left on Friday. When does the security deposit come back?
    - With three boys, something may get smashed. What happens then?
  - question: Collecting keys
    answer: Each door has a key safe. We text the code on the day, so come as late as you like.
    asked:
    - key safe code
    - who give us the key
    - We won't arrive until eleven at night. How do we get in?
    - Does someone need to meet us at the bungalow?
  - question: Log burners
    answer: Every property has one. The first basket of wood is free, then £7.
    asked:
    - firewood
    - is there real fire in house
    - Do we pay for more logs once the basket's empty?
    - It'll be February. Does the hut have a stove we can light?
  - question: Dogs
    answer: Up to two at £25 each. Gardens are fenced, and leads are a must near sheep.
    asked:
    - dog friendly?
    - can bring 2 dog how much
    - Our lurcher is an escape artist. Is the garden enclosed?
    - Can the collie run loose around the farm animals?
  - question: Wifi and phone signal
    answer: There is fibre broadband everywhere but the hut. Mobile reception is poor.
    asked:
    - internet?
    - my fone will work there?
    - I'll have to join a video call from the two-bedroom. Will that work?
    - Can the teenagers stream films in the evening?
  - question: Where can we buy food?
    answer: The village shop is a mile away, and supermarkets deliver to the door.
    asked:
    - nearest shop
    - where buy milk and bred
    - Could we have groceries sent for the day we arrive?
    - Is there somewhere to walk to for supplies?
  - question: Can we meet the animals?
    answer: Join us at nine to feed the hens and goats, and bottle-feed lambs in spring.
    asked:
    - farm activities
    - kids can touch the goat?
    - We're coming at Easter. Might the children help with the lambs?
    - What time do the hens get their breakfast?
  - question: What should we do before leaving?
    answer: Wash up, empty the fridge and take rubbish to the yard bins. We do the rest.
    asked:
    - departure chores
    - we need clean house at end?
    - Are we expected to hoover and strip the linen on the last morning?
    - Where do the bin bags go when we head home?
  unanswered:
  - Can I charge an electric car at the cottage?
  - Do you provide a travel cot?
  - Are fireworks allowed in the garden?
  - Is there a washing machine?
  - Do I get a refund if I cancel?
  - Can we fish in the river?
  - Is the farmhouse free over New Year?
  - How much is a week in the lodge?
  - Book the hut for two nights please
  - What have you got left at half term?
  - What does the bungalow cost in May?
  - Are you open through the winter?
  unserved:
  - a pitch for our touring caravan
  - a barn for a wedding of two hundred
  - stabling for my horse
  - a city centre flat for the weekend
campsite:
  about: backpacker pitch, grass tent pitch, electric grass pitch, hardstanding pitch, fully serviced pitch, bell tent, seasonal pitch
  services:
  - name: Backpacker pitch
    description: One small tent, no vehicle
    asked:
    - I'm walking the trail with a one-man tent
    - cycling through and need a corner for the night
    - just me on foot with a bivvy
  - name: Grass tent pitch
    description: A tent and a car, without power
    asked:
    - family tent and a car, no hook-up needed
    - we're driving down with our tent and don't want electricity
    - a plain patch of field for our six-man and the estate
  - name: Electric grass pitch
    description: Grass with a 10 amp hook-up
    asked:
    - we want to plug in a coolbox in our tent
    - a tent spot with EHU
    - under canvas, but I need mains for my CPAP
  - name: Hardstanding pitch
    description: Level gravel with hook-up, for caravans and motorhomes
    asked:
    - our motorhome would sink on soft ground
    - gravel and power for the camper, no plumbing needed
    - a firm level base for the van
  - name: Fully serviced pitch
    description: Gravel with its own power, tap and drain
    asked:
    - we want our own water and waste connection
    - a super pitch for the caravan
    - I'd like to plumb the van in rather than carry barrels
  - name: Bell tent
    description: Ready pitched and furnished with beds
    asked:
    - we don't own any camping gear
    - glamping for two
    - something already put up with proper mattresses
  - name: Seasonal pitch
    description: Keep your caravan sited from March to October
    asked:
    - leave our tourer there all summer and come at weekends
    - a permanent spot from spring to autumn
    - we're sick of towing and want to site the van for months
  faq:
  - question: Campfires and barbecues
    answer: Allowed in raised fire pits, which we lend. Nothing disposable or on the ground.
    asked:
    - fires allowed?
    - can make bbq near tent
    - The kids want to toast marshmallows by the bell tent. Is that all right?
    - Will a foil throwaway grill be okay on the grass?
  - question: Showers and toilets
    answer: The heated block is always open, with free hot water and hairdryers.
    asked:
    - showers?
    - need coin for hot water?
    - Are the loos locked during quiet hours?
    - I'll be filthy after the trail. Can backpackers get a warm wash?
  - question: Quiet hours
    answer: Silence from 10.30 pm to 7 am. No speakers or generators at any time.
    asked:
    - noise rules
    - can play music in evning
    - If we skip the electric pitch, may we run a generator?
    - How late can we sit up singing round the fire?
  - question: Where do I empty my toilet cassette?
    answer: At the chemical disposal point behind the barn. Green fluids only.
    asked:
    - chemical waste point
    - where dump camper toilet
    - Is blue fluid okay in your disposal drain?
    - We're on the hardstanding and the van's loo is full. Where does it go?
  - question: Can we choose our spot?
    answer: We allocate pitches, but will put friends side by side or you by the stream if asked.
    asked:
    - pick own pitch?
    - we want be next to our frends
    - Last year we had number nine by the stream. Can I request it?
    - Do we just set up wherever we like when we arrive?
  - question: Awnings and gazebos
    answer: Awnings are free. A gazebo or pup tent is £4 a night.
    asked:
    - awning charge
    - can put small extra tent for son
    - Is it more if we add an event shelter to the grass pitch?
    - Fine, and may we put up the porch on the side of the caravan?
  - question: Dogs
    answer: Free, on leads. There is a fenced paddock for a run.
    asked:
    - dogs ok?
    - i pay for dog also?
    - Is there a field where our spaniel can go off the lead?
    - Can the puppy come if we take the electric pitch?
  - question: The site shop
    answer: We stock bread, milk, pegs, logs and gas refills.
    asked:
    - shop on site?
    - u sell gas bottel
    - Can we buy wood there for the campfire?
    - I've left the tent pegs at home. Do you have any?
  - question: What if the weather is bad?
    answer: We don't refund for rain, but if we close for floods or gales you get everything back.
    asked:
    - rain refund
    - if storm come i get my money?
    - The forecast's grim. Do we still pay if we stay home?
    - What happens to our booking if the stream floods the field?
  - question: Freezing and charging
    answer: Reception freezes ice packs for 50p and has lockers for charging phones.
    asked:
    - freezer?
    - where i charge mobile
    - We won't have a hook-up. How do we keep the cool blocks cold?
    - Can I leave a power bank plugged in somewhere safe?
  unanswered:
  - Is there a pub within walking distance?
  - Is the stream safe to swim in?
  - Do you have a playground?
  - Can I fly a drone over the field?
  - Is the lane wide enough for a big caravan?
  - Is there wifi on the pitches?
  - How much is an electric pitch per night?
  - Any space on the bank holiday?
  - When do you open for the year?
  - I'd like the bell tent from Friday to Sunday
  - What's the price of a seasonal pitch?
  - Can we shift our hardstanding booking by a week?
  unserved:
  - I want to buy a static caravan
  - an en-suite room with breakfast
  - I'd like to hire a campervan for a road trip
  - someone to repair my caravan's brakes
meeting-room-hire:
  about: solo call booth, interview room, huddle room, boardroom, training room, event hall, podcast studio
  services:
  - name: Solo call booth
    asked:
    - somewhere private for a Zoom, just me
    - a one-person pod
    - I need to phone my lawyer without being overheard
  - name: Interview room
    asked:
    - I'm seeing job candidates one at a time
    - a hiring chat with an applicant
    - we're screening people for a vacancy face to face
  - name: Huddle room
    asked:
    - four of us need a quick brainstorm
    - a small informal space for a team catch-up
    - a casual spot for three coworkers to plan a sprint
  - name: Boardroom
    asked:
    - twelve directors around one table
    - a formal setting for our trustees' quarterly meeting
    - an executive space with a long conference table
  - name: Training room
    asked:
    - I'm teaching a spreadsheet course to twenty
    - a classroom with desks
    - somewhere to run a first aid class
  - name: Event hall
    asked:
    - a product launch for a hundred guests
    - a big networking mixer
    - we need a stage and seating for the whole company
  - name: Podcast studio
    asked:
    - I want to record an episode of my show
    - somewhere with mics and a mixing desk
    - we're taping an audio series
  faq:
  - question: Screens and video calls
    answer: Every room has a display, webcam, and HDMI and USB-C cables at no charge.
    asked:
    - AV equipment
    - can conect macbook to tv
    - Two directors are remote. Can they join us in the boardroom by camera?
    - Should I bring an adapter to show my slides?
  - question: Catering
    answer: Coffee and water are free. Boxed lunches are $16 with a day's notice, or bring your own food.
    asked:
    - lunch options
    - coffe is include?
    - Could we have pizza delivered to the training room?
    - How much notice do you need to feed twenty people?
  - question: What if we run over?
    answer: If nobody is waiting you can stay, billed in 15-minute steps.
    asked:
    - overtime
    - meeting take more long what happen
    - If the last interview drags on, will we be kicked out?
    - Do you bill a whole hour if we finish ten minutes late?
  - question: Can I get in early to set up?
    answer: You get 20 free minutes before your start time.
    asked:
    - setup time
    - can come little before for prepare
    - Do I pay for the time I spend laying out handouts?
    - Great, and how far ahead of my guests can I get into the hall?
  - question: Room layouts
    answer: We arrange furniture in rows, a U-shape or small groups. Tell us the day before.
    asked:
    - seating arrangements
    - can move tables like circle
    - Could you set up the training room as a horseshoe?
    - Will the chairs be theater style, or is that up to us?
  - question: Will someone greet my guests?
    answer: Our receptionist signs them in, seats them in the lounge and texts you.
    asked:
    - reception service
    - who meet my visitor when he come
    - If a candidate shows up early, where does she wait?
    - How will I know my client has arrived?
  - question: Printing
    answer: Ten cents a page, or forty in color. Scanning is free.
    asked:
    - printer?
    - need make 30 copy possible
    - Can you run off color handouts for my class?
    - Once the contract's signed in the boardroom, can we scan it there?
  - question: Invoices and payment
    answer: Pay by card, or send a purchase order for 30-day terms. Receipts are emailed.
    asked:
    - pay by invoice?
    - my company can pay after?
    - Accounting wants to raise a PO for the hall. Does that work?
    - I'll be expensing the booth. Do I get proof of payment?
  - question: Cancellation policy
    answer: Free with 48 hours' notice. Otherwise half the fee is due.
    asked:
    - cancellation fee
    - meeting is off i get refund?
    - If my client bails that morning, will you still invoice me?
    - How much notice do you need to drop the studio without paying?
  - question: Do nonprofits get a discount?
    answer: Registered charities and public schools get 25 percent off.
    asked:
    - charity rate
    - we are ngo is more cheap?
    - We're a 501(c)(3). Any break on the boardroom?
    - It's training for our school district's teachers. Do we pay full price?
  unanswered:
  - Where can my guests park?
  - Is there an elevator to the rooms?
  - Can I use your address for my company mail?
  - Can we adjust the air conditioning?
  - Do I need liability insurance for an event?
  - Is there a nursing room for mothers?
  - How much is the boardroom per hour?
  - Is the huddle room free at three?
  - Book the podcast studio for Thursday
  - Are you open on Saturdays?
  - How long is a call booth slot?
  - Can I move my meeting to Monday morning?
  unserved:
  - a permanent office on a yearly lease
  - a commercial kitchen for a cooking class
  - a bedroom for our visiting speaker
  - a dance studio with mirrors
