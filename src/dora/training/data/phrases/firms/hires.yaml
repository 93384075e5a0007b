# Invented businesses, each with its services, its FAQ and its customers' words. All of it is model-written.
rehearsal-rooms-r:
  services:
  - name: Standard band room
    description: Up to five players, three hours, PA and backline
    asked:
    - four of us need somewhere to make a racket before our first gig
    - Hiya, we're a punk trio and the neighbours have finally had enough of the garage. Anything Tuesday evening?
    - normal room for band practise pls 4 ppl
    - How much is the ordinary three hour slot that fits five?
  - name: Showcase stage
    description: Big room with stage and lights, up to 20
    asked:
    - we want to run the whole tour set under lights like it's the real thing
    - I lead a fourteen piece swing band and we've outgrown the church hall. Could you fit us in on Sunday?
    - the big room whit stage is free?
    - What do you charge for the largest space, with the lighting rig?
  - name: Solo drum booth
    description: One player, by the hour
    asked:
    - I live in a flat and need a real kit to practise on by myself
    - My grade 6 drums exam is in a fortnight and I've only got pads at home. Could I come for an hour after work tomorrow?
    - drumming just me 1hr
    - What's the hourly rate for the little one with only a kit in it?
  - name: Piano room
    description: Upright piano, for practice or teaching
    asked:
    - I need some proper acoustic keys to go over my Chopin
    - Hello, I'm in town for work with a recital coming up and no instrument at the hotel. Is the upright free Wednesday morning?
    - i want rent pianno for practice
    - How much is an hour in the one with the upright?
  - name: Demo recording day
    description: Eight hours with an engineer
    asked:
    - we've got three songs we want to get down and send to promoters
    - We've been gigging a year and still have nothing on Spotify. Would love a Saturday with your engineer in March.
    - wanna record sum tracks
    - What does it cost when someone mics us all up and we leave with the songs?
  - name: Overnight lockout
    description: Sole use of a room for 24 hours, gear left set up
    asked:
    - can we have a room to ourselves right round the clock with our own key
    - We're writing the album and lose an hour every time we pack down. Could we take a room Friday noon to Saturday noon and leave it all plugged in?
    - 24hr lock out pls
    - What's the price of the one where the room stays ours all day and all night?
  unserved:
  - I need someone to come and tune my piano
  - do you give drum lessons to beginners
  - looking for a band to play at our wedding
  - hi, after some studio time
  - A mate said I should try you lot
  faq:
  - question: What should drummers bring?
    answer: Sticks, snare, cymbals and a kick pedal. Shells, stands and a stool are provided.
    asked:
    - breakables needed?
    - We'll take Thursday. Does our drummer have to bring anything of his own?
    - is there a stool with the kit
  - question: Cancellations
    answer: Free with 48 hours' notice. After that the whole session is payable.
    asked:
    - cancel fee?
    - Our singer has lost her voice. Do we still pay if we pull out tonight?
    - is two days enough notice to drop a session
  - question: Loading and parking
    answer: There are six free spaces in the yard and a trolley by the shutter door.
    asked:
    - where 2 park
    - We're coming in a Transit. Where do we unload?
    - got a trolley for a heavy bass cab?
  - question: Do you sell spares?
    answer: Reception has strings, picks, batteries and earplugs.
    asked:
    - sell strings?
    - I always snap something mid song. Can I buy replacements there?
    - can I get earplugs at the desk
  - question: Can we bring alcohol?
    answer: A few cans are fine. No glass, and keep drinks off the amps.
    asked:
    - beers ok?
    - Room for Friday please, and are we allowed a drink while we play?
    - are glass bottles banned in the rooms
  - question: Under 18s
    answer: Players aged 16 or 17 can come alone. Younger ones need an adult in the building.
    asked:
    - age limit?
    - My son and his bandmates are 14. Do I have to stay?
    - can a 17 year old use the drum booth unsupervised
  unanswered:
  - do you sell second hand amps
  - is there air conditioning in the rooms
  - can we bring the dog
  - what time do you shut on Sundays
  - can you put us down for 7 instead of 6
beach-huts-r:
  services:
  - name: Classic hut, one day
    asked:
    - just want a basic place to change and keep our towels for a day by the sea
    - We're driving down with the kids on Saturday and home that night. Nothing fancy, is one of your ordinary huts going?
    - clasic hut 1 day
    - How much is the plain one from morning till evening?
  - name: Classic hut, full week
    asked:
    - we need a base on the sand for all seven days of our holiday
    - We've taken a cottage from the 8th to the 15th of August and would love a standard hut for the whole stay.
    - weekly hut rent pls
    - What's it cost to keep an ordinary one Saturday to Saturday?
  - name: Deluxe hut with kitchenette
    asked:
    - we'd like one where we can cook a bit of lunch and wash up
    - It's Mum's seventieth on the 12th so we want your poshest hut, the one with the hob. Is it free?
    - delux cabin with small kitchen
    - What do you charge for the smart one with a sink and cooker?
  - name: Wheelchair accessible hut
    asked:
    - my husband can't do steps so we need one with a ramp
    - Dad hasn't been to the seaside since his stroke and he's on a mobility scooter now. Have you a hut he could get into on Thursday?
    - disabled acess hut please
    - When is the step free one with wide doors next available?
  - name: Winter season let
    asked:
    - I swim through the cold months and want somewhere of my own to change until spring
    - Three of us dip every morning and we're sick of shivering in the car park. Could we take a hut from November to March?
    - hut for all the winter time is possible?
    - How much to have one for the entire off season?
  - name: Deckchair and windbreak set
    asked:
    - we only need something to sit on and something to keep the breeze off
    - Coming by train tomorrow so can't carry much. Could you put aside two of the stripy seats and a wind screen?
    - deck chairs n windbreaker
    - What's the price for just the folding seats and the canvas shelter?
  unserved:
  - I'd like to buy a beach hut
  - can you repaint my own hut before winter
  - do you repair wheelchairs
  - we're coming to the coast, what have you got
  - hello, enquiring about hire
  faq:
  - question: Collecting the key
    answer: It is in a lockbox beside the door. We text the code the evening before.
    asked:
    - key where
    - All paid for Saturday. How do we get in when we arrive?
    - when does the code get texted
  - question: Can we sleep in the hut?
    answer: No, council bylaws forbid staying overnight.
    asked:
    - sleep there ok?
    - The kids would love to wake up by the sea. Could we stay the night in it?
    - if I have it for the full week can I use it as a bedroom
  - question: Dogs
    answer: Welcome in the huts, but banned from the sand between May and September.
    asked:
    - dog friendly?
    - I'd like Tuesday, and can our spaniel come too?
    - which months is the puppy allowed on the beach
  - question: What if it rains?
    answer: We don't refund for weather, but will move your date if there is an amber warning.
    asked:
    - rain refund?
    - The forecast looks grim. Do we lose our money if it pours?
    - there's an amber wind warning for our day, what happens
  - question: Toilets and showers
    answer: The public block is 80 metres along the prom and has a cold outdoor shower.
    asked:
    - nearest loo
    - We're potty training at the moment. How far is the toilet?
    - anywhere to rinse the salt off
  - question: Barbecues
    answer: Allowed on the shingle after 6pm, never on the decking.
    asked:
    - bbq allowed
    - We've got the deluxe on Friday. Can we grill sausages over charcoal outside?
    - can I light a disposable on the deck
  unanswered:
  - is there a lifeguard on the beach
  - do the huts get any phone signal
  - what time is high tide in the evening
  - anything left for the bank holiday
  - can you send me your prices
river-boat-hire-r:
  services:
  - name: Rowing boat
    description: By the hour, seats four
    asked:
    - fancy taking the oars and splashing about for an hour
    - My grandson has been reading Wind in the Willows and wants to learn to row. Could we have a go Sunday morning?
    - rowboat 4 two
    - How much are the little wooden ones with oars?
  - name: Self-drive electric launch
    description: Two hours, seats six
    asked:
    - we want something small with a motor that we can steer ourselves for a couple of hours
    - The in-laws are visiting and none of us is fit enough to row. Is a battery boat free at two on Saturday?
    - electrik boat i drive myself
    - What's the price of the quiet six seater with the steering wheel?
  - name: Day narrowboat
    description: 9 to 5, up to ten, galley and toilet
    asked:
    - nine of us want to potter along the canal and be back by teatime
    - It's our team outing on the 20th and we'd like a barge with a loo and a kettle, just until five.
    - narow boat one day only
    - How much is the long one that takes ten people from morning to evening?
  - name: Narrowboat short break
    description: Three nights, four berths
    asked:
    - we'd like to live aboard for a long weekend
    - My wife and I have always fancied a canal holiday. Have you anything Friday to Monday in May?
    - barge with beds 3 nites
    - What does the one you sleep on cost?
  - name: Skippered sunset cruise
    description: 90 minutes with fizz, we do the driving
    asked:
    - I want an evening on the water with someone else at the wheel
    - I'm planning to propose and thought champagne on the river as the light goes. Could your captain take us Friday?
    - sun set trip with driver
    - How long is the evening one where you get bubbly?
  - name: Canadian canoe
    description: Half a day, two or three paddlers
    asked:
    - two of us would like to paddle upstream for the morning
    - Did some paddling in the Scouts years ago and want to take my daughter. Anything Saturday afternoon?
    - canoo rent
    - What do the open ones with single paddles cost?
  unserved:
  - I need a permanent mooring for my narrowboat
  - can you fix the electrics on my boat
  - looking for a rowing coach to get me race fit
  - we'd like to get out on the river
  - what sort of boats do you do
  faq:
  - question: Do I need a licence or experience?
    answer: Neither. We show you the controls and take you through your first lock.
    asked:
    - licence needed?
    - I'd like the launch on Sunday but I've never steered anything. Is that a problem?
    - will someone show us how locks work
  - question: Life jackets
    answer: Supplied free in every size from baby to XXL.
    asked:
    - lifejackets incl?
    - My partner can't swim. Do you give out buoyancy aids?
    - have you a vest small enough for a one year old
  - question: Damage deposit
    answer: We hold £100 on a card and release it within three days.
    asked:
    - deposit amount
    - Happy to go ahead. Do you hold any money in case we bump it?
    - when do I get my £100 back
  - question: High water
    answer: When the red boards are up no boats go out, and we refund in full.
    asked:
    - river flooded u still going?
    - It's rained all week. What happens if the current is too strong?
    - what do red boards mean for my canoe trip
  - question: Stag and hen parties
    answer: Only on skippered trips, and by prior agreement.
    asked:
    - hen dos ok?
    - I'm best man for my brother. Do you accept stag groups?
    - can a hen party take a self-drive
  - question: Where can we park?
    answer: Use the pay and display behind the mill, two minutes' walk away.
    asked:
    - car park?
    - We're coming in three cars. Where should we leave them?
    - is parking free for hirers
  unanswered:
  - can we fish from the boat
  - is the river clean enough to swim in
  - which pubs are near the first lock
  - what time do you open on Saturday
  - I need to add a day to my booking
rv-rental-r:
  services:
  - name: Camper van (sleeps 2)
    asked:
    - just me and my girlfriend, we want something small to drive with a bed in back
    - We're flying in June 3rd to try van life for a week, only the two of us. Got anything?
    - campervan 2 person
    - What's the nightly rate on the little converted Sprinter for couples?
  - name: Class C family motorhome (sleeps 6)
    asked:
    - need something I can drive that has beds for us and four kids
    - We promised the children Yellowstone this summer and there are six of us with no tow vehicle. Is July 10 open?
    - famly motor home c class
    - How much is the one with the bunk over the cab?
  - name: Class A luxury coach
    asked:
    - we want the biggest, fanciest rig on your lot
    - I just retired and we'd like to travel like rock stars for once. Is the bus style one free in October?
    - luxery rv bus
    - What does the top of the line forty footer run per night?
  - name: Teardrop trailer
    asked:
    - I need a tiny sleeper light enough to pull behind a Subaru
    - I'm done with tents but only have a small crossover. Could I get that little towable pod next weekend?
    - tear drop camper to tow
    - How much is the little rounded one with the kitchen in the back hatch?
  - name: Delivered and set up travel trailer
    asked:
    - we don't want to drive or tow, just have it waiting at our campsite
    - We have site 42 at the state park for Labor Day and no truck. Can you bring a camper out and hook it up?
    - you deliver trailer to camping for me?
    - What's the cost when you drop it off and level it for us?
  - name: Tent camping kit
    asked:
    - we need sleeping bags, pads and a shelter to pitch
    - Taking my son for his first night outdoors Friday and I own zero gear. Can I rent the tent and the rest?
    - tent n stuff rental
    - How much is the bundle with the tent and stove?
  unserved:
  - the roof on my motorhome leaks, can you reseal it
  - I need a cargo van for moving apartments
  - do you store trailers over winter
  - planning a road trip, where do I start
  - I'd like to rent something
  faq:
  - question: Mileage
    answer: 100 miles a night are included, then 40 cents a mile.
    asked:
    - unlimited miles?
    - We're thinking of going all the way to the coast. Is there a cap on distance?
    - what do I owe if I go over 100 a day
  - question: Who can drive?
    answer: Anyone 25 or older with a regular license. Foreign licenses are accepted.
    asked:
    - min age driver
    - I'd like the Class A in May. Do I need a CDL?
    - is my German license good with you
  - question: Do I have to dump the tanks?
    answer: Return gray and black tanks empty, or we do it for $75.
    asked:
    - dump fee?
    - I'm a bit squeamish. Can you deal with the sewage when we get back?
    - does the gray water need to be drained at return
  - question: Pets
    answer: Up to two dogs for $60 a trip. No cats.
    asked:
    - dogs ok
    - Put us down for the van. Can our Lab ride along?
    - could my cat stay in the trailer
  - question: Insurance and breakdowns
    answer: Coverage with a $1,500 deductible and 24 hour roadside help is included.
    asked:
    - insurance included?
    - We'll be pretty remote. What if we get a flat?
    - how big is the deductible
  - question: Is bedding provided?
    answer: Sheets, pillows and towels are $25 a person, or bring your own.
    asked:
    - linens?
    - We only have carry-ons. Do the beds come made up?
    - are there towels in the motorhome
  unanswered:
  - how many miles per gallon does it get
  - can I drive it into Mexico
  - is there a TV by the bed
  - what's available over spring break
  - are you open Sundays
farm-park-r:
  services:
  - name: General admission
    description: Day entry to the barns, paddocks and play areas
    asked:
    - we just want to come in and wander round the animals
    - Hello! Grandchildren are with us for half term and we'd like ordinary tickets for Wednesday, two adults and two little ones.
    - entry tikets x3
    - How much is it just to get in for the day?
  - name: Lamb bottle feeding
    description: 20 minutes, spring only
    asked:
    - my daughter is desperate to give a baby sheep its milk
    - We saw the orphan lambs on your page and melted. Could we help with their bottles on Saturday?
    - feed the lambs pls
    - What times is the thing where you give milk to the newborns?
  - name: Alpaca walk
    description: One hour leading your own alpaca
    asked:
    - I'd love to take one of the fluffy long necked ones out on a lead
    - My wife is obsessed with alpacas and turns forty on the 9th. Could we take a pair for a stroll that morning?
    - lama trekking for 2
    - How long is the one where you lead a woolly friend round the fields?
  - name: Junior farmer morning
    description: Ages 8 to 14, work alongside the staff
    asked:
    - my ten year old wants to muck out and do the real jobs
    - Our son is 12 and set on working with livestock. Could he shadow your staff one day at Easter?
    - kid be a farmer experiance
    - What does it cost for the one where children help with the chores?
  - name: Barn birthday party
    description: Two hours, lunch and tractor ride, 12 children
    asked:
    - she's turning five and wants to celebrate with her friends and the animals
    - We can't face a dozen six year olds in the house again. Could you host Alfie's big day on 14 June?
    - bday do in the barn
    - How much is the package for twelve kids with lunch and the tractor?
  - name: School visit
    description: Guided, with a curriculum workshop
    asked:
    - I'd like to bring thirty Year 2s to learn where food comes from
    - I teach Reception and our summer topic is animals. Have you a Tuesday in May for two classes?
    - shcool trip booking
    - What's the price per pupil for the guided educational day?
  unserved:
  - can I buy half a lamb for the freezer
  - my alpacas need shearing
  - could we get married in your barn
  - looking for something to do with the kids
  - what experiences are there
  faq:
  - question: Visiting when pregnant
    answer: You are welcome, but please avoid contact with sheep and goats at lambing time.
    asked:
    - pregnant ok?
    - I'd like tickets for Sunday. I'm 20 weeks along, is there any risk?
    - should an expectant mum stay out of the lamb feeding
  - question: Can we bring a picnic?
    answer: Yes, there are tables in the orchard and under cover.
    asked:
    - own food allowed
    - We're on a budget this month. Is it all right to bring sandwiches?
    - is there a covered spot to eat a packed lunch
  - question: Dogs
    answer: Assistance dogs only. Please don't leave pets in cars.
    asked:
    - can dog come
    - We're passing on our way home from holiday. Is our terrier allowed in on a lead?
    - what about a guide dog
  - question: Buggies and wheelchairs
    answer: The main paths are level concrete, and we lend two wheelchairs free.
    asked:
    - pram friendly?
    - Nan isn't good on her feet. Could we borrow a wheelchair?
    - are the paths flat
  - question: What to wear
    answer: Wellies or closed shoes, and clothes that can get muddy.
    asked:
    - need wellies?
    - First visit tomorrow! How should I dress the children?
    - are sandals all right for the alpaca walk
  - question: Can we bring treats for the animals?
    answer: Please don't. Only our pellets are safe, £1 a bag at the gate.
    asked:
    - animal feed for sale?
    - We've a glut of carrots. May we give them to the goats?
    - how much is a bag of pellets
  unanswered:
  - do you have any pigs at the moment
  - is there a bus that stops at the gate
  - where can I change a nappy
  - when is last entry
  - can I swap our tickets to Friday
winery-r:
  services:
  - name: Signature flight
    asked:
    - we just want to try a few of your regular wines
    - First time in the valley and we're no experts. Could two of us do your basic tasting Saturday around one?
    - signiture tasting for 2
    - How much is the standard lineup of pours?
  - name: Reserve and library tasting
    asked:
    - I'd like to sample your older, rarer vintages
    - I collect Cabernet and hear you still open the 2009. Any chance on Friday afternoon?
    - reserv wines taste
    - What's the fee for the one with the aged top shelf bottles?
  - name: Vineyard and cellar tour
    asked:
    - we'd like to see where the grapes grow and how it all gets made
    - My dad's an engineer and cares more about the tanks and barrels than the drinking. Can someone show us around Sunday?
    - visit of the vines and cave with guide
    - How long is the walk through the rows and the barrel room?
  - name: Wine and cheese pairing
    asked:
    - we'd love each glass matched with a bite of something from the creamery
    - My sister is a total brie addict and she's visiting on the 6th. Can we do the one with the matched board?
    - chese and wine thing
    - What does it cost with a different cheese for every pour?
  - name: Blend your own bottle
    asked:
    - I want to play winemaker and mix a red to take home
    - For our anniversary we thought it'd be fun to create a wine with our names on it. Is there space May 18?
    - blending class pls
    - How long is the one with the beakers where you make your own mix?
  - name: Harvest grape stomp
    asked:
    - I've always wanted to climb in a vat and squish fruit with my feet
    - My girlfriends and I want our I Love Lucy barefoot moment. Any spots in late September?
    - grape stomping tix
    - When's the one where you crush them barefoot?
  unserved:
  - can you appraise my late father's wine cellar
  - I want to buy grape vines for my yard
  - do you run a cheese making class
  - we'd like to come by this weekend
  - what do you recommend for a couple
  faq:
  - question: Are children allowed?
    answer: Kids are welcome on the lawn with a parent. Indoors is 21 and over.
    asked:
    - kids ok?
    - We'd like Saturday but have no sitter. Can the baby come?
    - can my 19 year old sit inside with us
  - question: Shipping
    answer: We ship to 38 states. An adult must sign, and we hold orders in hot weather.
    asked:
    - do u ship
    - We're flying home with no checked bags. Can you mail what we buy?
    - does someone have to sign for the box
  - question: Is the fee waived with a purchase?
    answer: One tasting fee is waived for every three bottles bought.
    asked:
    - fee waived if i buy?
    - We'll probably leave with a case. Does that come off the tasting?
    - how many bottles make the flight free
  - question: Designated drivers
    answer: Non-drinkers join free and get our sparkling grape juice.
    asked:
    - DD pay?
    - Four for Sunday please, but one isn't drinking. Is she charged?
    - is there anything alcohol free to sip
  - question: Wine club
    answer: Six bottles twice a year at 20% off. Quit any time after two releases.
    asked:
    - membership perks?
    - We loved the Syrah last time. How does your club work?
    - how soon can a member quit
  - question: Limos and buses
    answer: Vehicles over 24 feet can't turn in our lane and must drop off at the lower gate.
    asked:
    - limo ok?
    - We've hired a party bus for the day. Can it come up to the door?
    - what's the longest vehicle your lane takes
  unanswered:
  - are your wines vegan
  - can we fly a drone over the lawn
  - do you take empty bottles back
  - how late are you open Friday
  - anything free at 3 tomorrow
seaside-sauna-r:
  services:
  - name: Communal session
    description: One seat for 50 minutes, mixed
    asked:
    - just me, happy to share the bench with whoever's there
    - I swim off the slip most mornings and would love to thaw out after. Is there a single seat in the mixed one on Thursday?
    - shared sauna 1 person
    - How much is a spot in the one that's open to everybody?
  - name: Private hire
    description: The whole sauna, up to eight
    asked:
    - we want the place to ourselves, no strangers
    - Six old uni friends are down for the weekend and we'd like it just for us on Saturday at four.
    - privat sauna for my group
    - What does it cost to take all eight seats?
  - name: Women's hour
    description: Shared, women only
    asked:
    - I'd only be comfortable with no men there
    - My sister and I cover for religious reasons and heard you have a female only slot. Is there room this week?
    - ladies sesion
    - When's the one that's just for us girls?
  - name: Aufguss ritual
    description: Guided steam, essential oils and towel waving
    asked:
    - I'd like someone to pour scented water on the stones and waft the heat at us
    - Had an amazing ceremony in Germany with a sauna master swirling a towel. Can I join yours on Sunday?
    - aufgus 2 places
    - How long is the one with the oils and the towel flapping?
  - name: Leaf whisking treatment
    description: One to one with birch and oak bundles
    asked:
    - I want to be beaten with birch twigs like in a banya
    - My Lithuanian grandad swore by a going over with oak branches. Could I try it Friday evening?
    - venik whisk massage
    - What's the price of the one where you lie down and get patted with leaves?
  - name: Cold plunge introduction
    description: Coached breathing and first ice bath
    asked:
    - I want to try freezing water but need someone to talk me through it
    - I keep hearing about ice baths and I panic even in a cool shower. Is your beginners' coaching on next Saturday?
    - cold plunging for begginer
    - How much is the lesson where you learn to breathe in the icy tub?
  unserved:
  - can you build a sauna in my garden
  - I want to buy a cold plunge tub
  - do you do facial treatments
  - I need to unwind, what's on
  - hi can I book a session
  faq:
  - question: What to bring
    answer: Two towels, flip flops and a bottle of water.
    asked:
    - bring what
    - Booked for tomorrow, first timer. What should I pack?
    - is one towel enough
  - question: Is swimwear required?
    answer: Yes, at all times, including private hire.
    asked:
    - nude ok?
    - I'm from Finland where we go without. Must I wear a costume?
    - can we go naked if it's a private hire
  - question: Health conditions
    answer: Ask your GP first if you are pregnant or have heart or blood pressure trouble.
    asked:
    - safe in pregnancy?
    - I'd like to come Friday but I have angina. Is that all right?
    - I'm on blood pressure tablets, can I do the plunge
  - question: How hot is it?
    answer: Between 80 and 90 degrees. The lower bench is cooler.
    asked:
    - sauna temp?
    - I found the one at my gym a bit feeble. How hot does yours get?
    - is there a cooler place to sit
  - question: Running late
    answer: You can join late, but we finish on time and don't refund missed minutes.
    asked:
    - gonna be 10 min late ok?
    - Stuck behind a tractor. Will you still let me in after it starts?
    - if we miss the beginning can we stay on longer
  - question: Gift vouchers
    answer: Emailed in any amount and valid for twelve months.
    asked:
    - giftcards?
    - My brother would love this. Can I give it as a present?
    - when does my voucher run out
  unanswered:
  - is there a hot shower afterwards
  - what wood do you burn
  - can I bring my eight year old
  - what's your earliest slot
  - please move me to next week
planetarium-r:
  services:
  - name: Tonight's Sky live show
    asked:
    - I'd like a presenter to point out which constellations are up this month
    - We keep wondering what that bright thing over our house is. Are there seats for the live star talk in the dome Saturday?
    - tonite sky show 2 tix
    - How long is the dome one where someone explains what's overhead right now?
  - name: Little Stargazers (ages 3-6)
    asked:
    - something gentle for a preschooler who loves the moon
    - My four year old wears his astronaut pajamas everywhere. Is there a show for his age on Tuesday morning?
    - litle kids star show
    - What time is the one for the tiny ones?
  - name: Laser rock night
    asked:
    - I want to lie back and watch beams of light to Pink Floyd
    - My dad went to the Zeppelin light shows in the seventies and I'd love to take him. Anything this Friday?
    - lazer music show
    - How much is the late one with the loud guitars and lights?
  - name: Rooftop telescope viewing
    asked:
    - I want to see Saturn's rings through an eyepiece with my own eyes
    - We've done the dome and now want the real thing outdoors. Can we go up top and look at Jupiter on Thursday?
    - look in telescop on roof
    - When is the one where you go upstairs and use the big scope?
  - name: School field trip
    asked:
    - I have sixty fifth graders studying the solar system
    - I teach middle school science and our space unit ends in April. Could we bring two classes on a Wednesday?
    - feild trip for my class
    - What's the per student rate when a teacher brings a group?
  - name: Private dome rental
    asked:
    - I want the whole theater for just the two of us so I can propose
    - Our company is looking for somewhere unusual for a launch. Could we take over the dome on the evening of the 12th?
    - rent dome privately
    - What would it cost to have it closed to everyone but our guests?
  - name: Family museum sleepover
    asked:
    - the kids want to spend the night there in sleeping bags
    - My twins just saw Night at the Museum and won't stop asking. Is there room for us to stay over in March?
    - sleep over at musuem
    - How much is the one where you camp by the exhibits until breakfast?
  unserved:
  - can you repair my telescope
  - I want to name a star after my mom
  - do you have laser tag
  - two tickets please
  - what's good to see there
  faq:
  - question: Late seating
    answer: Doors lock when the lights go down, so arrive 15 minutes early. There is no re-entry.
    asked:
    - late entry?
    - We're coming straight from work. How early do we need to be there?
    - if I step out mid show can I get back in
  - question: What if it's cloudy?
    answer: Dome shows run in any weather. Rooftop tickets get a rain check.
    asked:
    - overcast, still on?
    - We're booked tonight and it looks like storms. What happens?
    - do I get a rain check for the telescope
  - question: Motion sickness and flashing lights
    answer: Back rows feel the least movement. Only the laser shows use strobes.
    asked:
    - any strobes
    - I'd like to come but I get dizzy at IMAX. Will I feel sick?
    - is laser night safe with epilepsy
  - question: Food and drink
    answer: Only capped water in the dome. Snacks can be eaten in the lobby.
    asked:
    - popcorn allowed?
    - We'll be there over lunch. Can the kids eat during the show?
    - may I take my water bottle in
  - question: Hearing assistance
    answer: Caption glasses and listening headsets are free at the desk.
    asked:
    - subtitles?
    - Three for Sunday please. My mother is hard of hearing, can you help her follow it?
    - do the headsets cost anything
  - question: Parking
    answer: Use the Alder Street garage. We validate for three hours.
    asked:
    - where park
    - We're driving in from the suburbs. Is there somewhere for the car?
    - do you validate
  unanswered:
  - can I take photos in the dome
  - are any shows in Spanish
  - I left my glasses on a seat, were they handed in
  - are you open Mondays
  - any seats left at 2
soft-play-parties-r:
  services:
  - name: Open play session
    description: 90 minutes on the frame
    asked:
    - my two just need to burn off some energy
    - It's chucking it down and my six year old is climbing the walls. Can we pop in for a normal play at two?
    - softplay 1 child today
    - How much is it for an ordinary hour and a half on the slides?
  - name: Toddler morning
    description: Under 4s only, with song time
    asked:
    - I want to bring my 18 month old when there are no big kids about
    - I'm off on Wednesdays with my two year old and she loves nursery rhymes. Is there space in the tots' one?
    - todler group
    - When's the one for under fours with the singing?
  - name: Classic party
    description: Ten children, shared play, hot meal
    asked:
    - simple birthday for ten kids with food, we don't mind the public being in
    - Maya is six on the 3rd and we're keeping it low key. Could we have your basic package that Saturday?
    - standard bday party 10 kids
    - What's your cheapest birthday with a play and then nuggets?
  - name: Exclusive party
    description: Whole venue, up to 40 children
    asked:
    - we want the building closed to everyone except our guests
    - The twins have invited both their classes, 38 in all. Could we take over the place on a Sunday evening?
    - exclusiv hire whole place
    - How much is the birthday where nobody else is let in?
  - name: Character party
    description: Hosted by a princess or superhero
    asked:
    - she wants a snow queen to turn up and lead the games for her birthday
    - My son's turning four and lives in his cape. Could a superhero host it on 9 March?
    - princes party pls
    - What's the price of the one with somebody in costume?
  - name: SEN quiet session
    description: Low numbers, no music, dimmed lights
    asked:
    - my son is autistic and can't cope with crowds and noise
    - We had to leave last time because it overwhelmed her. Have you a calmer slot this Sunday?
    - special needs sesh
    - When's the one with the music off and the lights low?
  unserved:
  - can you bring a bouncy castle to a party in our garden
  - I need childcare for my toddler while I'm at work
  - do you sell used play equipment
  - hi it's about my daughter
  - what packages have you got
  faq:
  - question: Socks
    answer: Everyone on the frame must wear them. Grip socks are £2 at the till.
    asked:
    - socks needed?
    - We've come out in sandals. Can they go barefoot?
    - do you sell the grippy ones
  - question: Can we bring a cake?
    answer: Please do, as we don't supply one. Candles are fine but no sparklers.
    asked:
    - own cake ok
    - We'd like the classic party. Is the cake included or do I sort that?
    - are we allowed to light candles
  - question: Allergies
    answer: Our kitchen is nut free and can do gluten or dairy free with notice.
    asked:
    - nut free?
    - One of the guests is coeliac. Can you feed her?
    - can the hot meal be made without milk
  - question: Do adults pay?
    answer: Two adults per child come in free. Extra adults are £1.50.
    asked:
    - parents free?
    - Both grandparents want to come along with us. Is there a charge for them?
    - what does a third grown up cost
  - question: Party deposit
    answer: £50 secures the date and isn't refundable. The balance is due a week before.
    asked:
    - deposit?
    - The 14th suits us. How much do you need up front?
    - when do I pay the rest for the party
  - question: Poorly children
    answer: Stay home for 48 hours after sickness or diarrhoea. We will move your session free.
    asked:
    - kid got a bug, what now
    - He threw up last night but seems fine. Can he still come?
    - how long after diarrhoea before she's allowed to play
  unanswered:
  - do you supply party invitations
  - is there wifi for the adults
  - how often is the ball pit cleaned
  - what time do you close today
  - have you got the 21st free
meeting-rooms-r:
  services:
  - name: Hot desk day pass
    asked:
    - I just need a seat in the shared area to work on my laptop
    - My internet's out and they're tearing up my street. Could I grab a spot in the open space tomorrow?
    - hotdesk 1 day
    - How much to drop in and sit wherever's free?
  - name: Private day office
    asked:
    - I need to work alone behind a closed door from nine to five
    - I'm an attorney in town Thursday with confidential calls all day. Do you have an office just for me?
    - privet office for one day
    - What's the daily rate for a room of my own with a desk?
  - name: Huddle room (4 people)
    asked:
    - three of us need a small space to talk for an hour
    - My partner and I are interviewing one candidate Monday at ten. Anything little with a table?
    - small meeting room 4 ppl
    - How much is the one that seats four?
  - name: Boardroom (14 people)
    asked:
    - we need twelve directors around one table
    - Our trustees meet quarterly and there are thirteen of us. Is the afternoon of the 18th open?
    - bord room booking
    - What do you charge for the formal one with the long table?
  - name: Training room (40 people)
    asked:
    - I'm teaching a workshop to thirty and need classroom seating
    - We're onboarding 35 new hires in January and our place is too small. Could you take us on the 8th?
    - room for trainning seminar
    - How much is your biggest one, with the rows of desks?
  - name: Podcast booth
    asked:
    - I need good mics and somewhere soundproof to tape an interview
    - My cohost and I are sick of the echo in my kitchen. Can we record episode five there on Friday?
    - pod cast studio 2 hrs
    - What's the hourly for the padded one with microphones?
  unserved:
  - I need Excel training for my staff
  - can you edit my podcast episodes
  - do you sell office desks
  - I need some space next week
  - hi, looking for a room
  faq:
  - question: Wi-Fi
    answer: Free gigabit fiber throughout, with ethernet on request.
    asked:
    - wifi speed
    - I upload huge video files. Is your internet up to it?
    - can I get a wired connection
  - question: Catering
    answer: Coffee and tea are free. Order lunch by noon the day before, or bring your own.
    asked:
    - free coffee?
    - We'll take the boardroom. Can you lay on sandwiches?
    - what's the deadline for lunch orders
  - question: Screens and video calls
    answer: Every meeting room has a display and a webcam, with HDMI and USB-C.
    asked:
    - hdmi?
    - Two people are joining remotely. Can we Zoom them in?
    - can I show slides from my MacBook in the huddle room
  - question: Can I print?
    answer: Ten pages are free, then 15 cents each. Scanning is free.
    asked:
    - printer there?
    - I forgot my handouts. Can I run off copies when I arrive?
    - is there a charge to scan a contract
  - question: What if we run over?
    answer: If nobody is waiting, extra time is billed in 15 minute blocks.
    asked:
    - overtime charge
    - Our chair is a talker. What happens if we don't finish on time?
    - is ten extra minutes billed as a full hour
  - question: Cancellation policy
    answer: Full refund up to 24 hours ahead, half after that.
    asked:
    - refundable?
    - My client is flaky. Do I get my money back if it's called off?
    - what do I lose by canceling the same morning
  unanswered:
  - can I have my mail delivered there
  - is there a shower for cyclists
  - can I bring my dog to the office
  - what are your weekend hours
  - is anything open at 3 today
glamping-r:
  services:
  - name: Shepherd's hut
    description: Sleeps two, wood burner
    asked:
    - we fancy the little wagon on wheels with a stove
    - My husband and I want two quiet nights in November, and that tin hut with the log burner looks perfect. Is the 14th free?
    - shepards hut 2 nights
    - How much is the one for couples on the iron wheels?
  - name: Bell tent
    description: Furnished, sleeps four
    asked:
    - we want a simple round canvas one that's already up with beds in
    - Taking our two girls away in July and they love those pointy cream tents with bunting. Any left on the 20th?
    - belltent for 4
    - What's a night in the teepee looking one?
  - name: Safari lodge
    description: Sleeps eight, own kitchen and bathroom
    asked:
    - there are seven of us and we want to be under one roof
    - We're two families holidaying together, eight in all, and need our own kitchen. Have you got May half term?
    - big safary tent
    - What does the largest one cost, the African style one?
  - name: Treehouse with hot tub
    description: Adults only, sleeps two
    asked:
    - we want to sleep up in the branches and soak under the stars
    - It's our tenth anniversary on 2 June and I'd love to surprise her with the one up the oak. Is it free?
    - tree house w jacuzzi
    - How much is the one on stilts with the bubbling bath?
  - name: Grass pitch
    description: Bring your own tent, no electric
    asked:
    - we've got our own tent and only need a patch of field
    - I'm walking the coast path with a one man tent and reach you on Tuesday. Room for me?
    - place for put my tent on grass
    - What's it cost to camp with our own gear, no power?
  - name: Hardstanding with hook-up
    description: Campervans and caravans
    asked:
    - need somewhere to park the motorhome overnight and plug in
    - We're touring in our VW and would like a firm spot with mains for Friday and Saturday.
    - caravan pitch electric hookup
    - How much are the gravel bays with power?
  unserved:
  - can you put up bell tents at my wedding venue
  - I want a treehouse built for my kids
  - do you rent out campervans
  - we'd love a little getaway
  - have you got anywhere to stay
  faq:
  - question: Check-in and check-out
    answer: Arrive between 3pm and 8pm and leave by 10.30am.
    asked:
    - checkout time
    - We're setting off early. How soon can we get in?
    - is 9pm too late to arrive
  - question: Are campfires allowed?
    answer: In our fire pits only. Logs are £7 a net.
    asked:
    - fires ok?
    - The kids have their hearts set on toasting marshmallows. Can we?
    - do you sell logs
  - question: Dogs
    answer: £10 a stay, on leads because of the sheep. Not in the treehouse.
    asked:
    - pets?
    - We'd like the hut in April. Can our whippet come?
    - does he have to stay on a lead
  - question: Quiet hours
    answer: No noise from 10pm to 8am, and no speakers at any time.
    asked:
    - noise curfew?
    - I'm a light sleeper. Does it get rowdy at night?
    - can we play music on a bluetooth speaker
  - question: Wash block
    answer: Free hot showers and flushing toilets, with hairdryers.
    asked:
    - showers?
    - My wife refuses to use a compost loo. Are yours proper ones?
    - should I pack a hairdryer
  - question: Can we drive to our spot?
    answer: Only vans and caravans can. Cars stay at the top, where there are wheelbarrows for bags.
    asked:
    - car next to tent?
    - We never travel light. How do we get our luggage down from the car?
    - are there barrows to borrow
  unanswered:
  - can we charge an electric car
  - is there a pub within walking distance
  - do you have a freezer for ice packs
  - what's left in August
  - I'd like to extend by a night
camera-rental-r:
  services:
  - name: Mirrorless stills kit
    asked:
    - I need a good camera for taking photos on vacation
    - I'm shooting portraits for my cousin Saturday and my own body just died. Can I get a full frame with a standard zoom?
    - mirorless photo camera rent
    - What's the day rate for the Sony setup for photographs?
  - name: Cinema camera package
    asked:
    - we're making a short film and need a proper movie rig
    - My thesis film shoots March 3 to 6 and the DP wants an Alexa or similar. What's free then?
    - cine cam pakage
    - How much is the one for features with the matte box and follow focus?
  - name: Super telephoto lens
    asked:
    - I need way more reach to shoot eagles across a lake
    - Going on safari on the 10th and my longest glass is 200mm. Could I take a 600 for two weeks?
    - long tele lense
    - What does the giant white one for wildlife cost?
  - name: Three-light LED kit
    asked:
    - my interview location is really dark and faces look awful
    - Filming our CEO in a windowless room on Tuesday. Could I pick up a key, fill and backlight Monday night?
    - led lighting w stands
    - How much for the set of three panels?
  - name: Wireless audio kit
    asked:
    - I need to hear two people clearly while they walk and talk on video
    - Last shoot the dialogue was all wind and traffic. Can I get a pair of lavs for this weekend?
    - wireles mics
    - What do the little clip on ones with transmitters go for?
  - name: Gimbal stabilizer
    asked:
    - my footage is shaky whenever I walk
    - I've got a house walkthrough to film Thursday and want that smooth floating look. Anything available?
    - gimble for 1 day
    - How much is the motorized handle that keeps the camera steady?
  unserved:
  - I dropped my lens and need it repaired
  - can I hire a camera operator for my event
  - do you develop 35mm film
  - need some gear for a project
  - what do you guys have in stock
  faq:
  - question: What do I need for a first rental?
    answer: Government photo ID and a credit card in the same name.
    asked:
    - id required?
    - I've never rented from you. What paperwork should I bring?
    - will a passport do at pickup
  - question: Damage waiver
    answer: An optional 12% caps accidental damage at $250. It doesn't cover theft or water.
    asked:
    - insurance?
    - I'll take the telephoto, but I'm clumsy. What do I owe if I break it?
    - am I covered if it's stolen from my car
  - question: Batteries and cards
    answer: Cameras come with two charged batteries and a charger. Bring your own memory cards.
    asked:
    - sd card included?
    - We'll be out all day with no outlets. How many batteries do we get?
    - does the stills kit come with a charger
  - question: Late returns
    answer: Gear is due by 11am. After that we charge another day.
    asked:
    - late fee
    - We may wrap behind schedule. What if I bring it back in the afternoon?
    - what time is it due back
  - question: Can I take gear abroad?
    answer: Yes, with notice. It must fly as carry-on and we supply a serial list for customs.
    asked:
    - overseas ok?
    - The job is in Iceland. Am I allowed to fly with your equipment?
    - can I get the serial numbers for customs
  - question: Student discount
    answer: 25% off with a current school ID.
    asked:
    - student rate?
    - I'm in film school and broke. Any break on the price?
    - does my college card get me money off
  unanswered:
  - do you ever sell off old rental gear
  - can you recover files from a damaged card
  - can you courier it to our set
  - are you open Saturday
  - can you send me a rate sheet
mine-museum-r:
  services:
  - name: Surface museum ticket
    description: Galleries and engine house, self-guided
    asked:
    - we'd like to look round the exhibits without going below
    - My wife won't set foot down a shaft but we'd enjoy the displays. Can we come on Thursday just for those?
    - musium only 2 adult
    - How much is it for only the bits above ground?
  - name: Underground tour
    description: One hour's walk with a former miner
    asked:
    - we want to ride the cage down and be shown round the tunnels
    - We're in the area with the kids on Saturday and would love the regular trip down the pit. Anything about eleven?
    - under ground visit with guide
    - How long is the one where an old miner walks you round?
  - name: Deep level adventure
    description: Four hours of ladders, crawling and wading, 16+
    asked:
    - I want the hardcore one, squeezing through flooded passages
    - Four of us did the normal trip and found it tame. Could we do the ladders and harness one on the 22nd?
    - deep extreme caving trip
    - What's the price of the half day where you crawl and get soaked?
  - name: Gold panning
    description: 30 minutes, keep what you find
    asked:
    - the kids want to swish gravel about and look for treasure
    - My grandson thinks he's going to strike it rich. Could he try prospecting on Sunday afternoon?
    - pan for gold x2
    - How much is the thing with the dish where you keep the shiny bits?
  - name: Lantern ghost walk
    description: Evenings, adults only
    asked:
    - we're after something spooky after dark
    - My friends and I love anything haunted and heard about the knockers. Any places near Halloween?
    - gost tour
    - What time is the scary one by lamplight?
  - name: Archive research appointment
    description: Two hours with the archivist
    asked:
    - I'm trying to trace my great grandfather who worked there
    - I'm over from Australia in May doing the family tree. Could I look through the wage books on the 7th?
    - see old records in archiv
    - What's the fee to sit with someone and go through the ledgers?
  unserved:
  - can you value a gold ring for me
  - I need an underground survey before buying a house
  - could someone investigate a ghost at my home
  - we're thinking of visiting
  - which one is best
  faq:
  - question: What should I wear?
    answer: Sturdy shoes and a warm layer, as it is 10 degrees below ground all year. We supply helmets.
    asked:
    - is it cold down there
    - We're coming straight from the beach. Will flip flops do?
    - do you provide hard hats
  - question: Claustrophobia
    answer: The main route is wide and lit, and a guide can bring you up at any point.
    asked:
    - bit claustrophobic, ok?
    - I'd like to book but tight spaces worry me. How narrow is the main route?
    - can I come back up early if I panic
  - question: Photography
    answer: Welcome for personal use. No tripods or selfie sticks.
    asked:
    - pics allowed
    - I'm a keen snapper. May I use my camera inside?
    - can I take a tripod on the underground tour
  - question: Cafe
    answer: The Crib Room serves pasties, soup and cakes, with vegan choices. No ticket needed.
    asked:
    - food on site?
    - Our tour ends at one. Is there somewhere for lunch?
    - do you do a vegan pasty
  - question: Do carers go free?
    answer: One carer is free with each disabled visitor. Bring a PIP letter or Access Card.
    asked:
    - carer ticket?
    - I support a young man who'd love this. Do I pay as well?
    - is a PIP letter enough proof
  - question: Getting here by bus
    answer: The 17 from the railway station stops at our gate every hour.
    asked:
    - which bus
    - We don't drive. Can we reach you on public transport?
    - how often does the 17 run
  unanswered:
  - are there toilets below ground
  - can I donate my dad's old helmet
  - is there a locker for my rucksack
  - are you open in January
  - can I add one more to our booking
lake-marina-r:
  services:
  - name: Pontoon, half day
    asked:
    - we want a flat party boat for about four hours
    - The grandparents are in town and we'd like a slow cruise on a pontoon Saturday morning, back by lunch.
    - pontoon 1/2 day
    - How much is the one with the couches for just the afternoon?
  - name: Pontoon, full day
    asked:
    - ten of us want to lounge on a party barge from morning until sundown
    - Family reunion is July 6 and we plan to anchor in a cove the entire day. Have a pontoon for us?
    - pontton all day
    - What's eight hours on the flat one with the canopy?
  - name: Wake and ski boat
    asked:
    - we need something fast enough to pull the teenagers on a board
    - I grew up waterskiing and want to see if I can still get up. Got a tow boat Friday?
    - speedboat for wakebording
    - How much is the one with the tower and tow rope?
  - name: Jet Ski, hourly
    asked:
    - I want to rip around on one of those water motorcycles
    - My brother and I have never tried a WaveRunner. Could we get two tomorrow at noon?
    - jetski 1hr
    - What do the Sea-Doo things cost?
  - name: Fishing skiff
    asked:
    - just need a little outboard to go after bass
    - My dad and I want to drop a line at dawn on Sunday. Do you have a jon boat for us?
    - small boat for catch fish
    - How much is the aluminum one with rod holders?
  - name: Houseboat, per night
    asked:
    - we'd like to sleep out on the lake
    - Two couples here, hoping to live on the water for three days in August. Is the 9th open?
    - house boat weekend
    - What's the rate for the one with bedrooms and a kitchen?
  - name: Stand-up paddleboard
    asked:
    - I want one of those boards you stand on and push yourself along
    - It's supposed to be glassy tomorrow and I'd love to try SUP. Can I get one at eight?
    - padle board rent
    - How much is the big surfboard thing with the long oar?
  unserved:
  - can you winterize my jet ski
  - I need a slip for my own pontoon
  - looking to hire a fly fishing instructor
  - we want to get on the lake
  - need a boat
  faq:
  - question: Is fuel included?
    answer: No. You leave full and pay pump price for what you burn.
    asked:
    - gas extra?
    - We'll take the ski boat. Do we have to fill it before we return?
    - do you mark up the fuel
  - question: Boater card and age
    answer: Drivers must be 21 and hold a boater safety card. You can take the temporary test at our dock.
    asked:
    - need boat license?
    - My son is 18 and keen. Is he allowed to drive?
    - can I do the safety test when I get there
  - question: Storms
    answer: If there is lightning we call everyone in and credit the unused time.
    asked:
    - bad weather policy
    - The forecast says thunder after two. What happens then?
    - do we get credit if you call us in early
  - question: Coolers and alcohol
    answer: Coolers are welcome and passengers may drink. No glass. The driver stays sober.
    asked:
    - byob?
    - It's my buddy's thirtieth. Can we have beer on board?
    - is a glass wine bottle okay on the pontoon
  - question: Life vests
    answer: Free in all sizes. Kids under 13 must wear one at all times.
    asked:
    - pfds provided?
    - We have a toddler coming. Should we buy her a life jacket?
    - does my 11 year old have to keep the vest on
  - question: Payment
    answer: All major cards, Apple Pay or cash. No checks.
    asked:
    - take amex?
    - Saturday works. Can I pay cash at the dock?
    - is a personal check okay
  unanswered:
  - do I need a fishing license
  - how warm is the water right now
  - can we buy ice at the dock
  - when do you open for the season
  - anything left on the Fourth
photo-studio-hire-r:
  services:
  - name: Daylight loft
    description: Big windows, brick and wood floors
    asked:
    - I shoot with natural light and need somewhere bright and airy
    - I've a linen lookbook to do and love your top floor with the exposed brick. Is Tuesday morning free?
    - day light studio 3hrs
    - How much is the one with the huge windows?
  - name: Infinity cove
    description: Seamless white, drive-in access
    asked:
    - I need a pure white background with no corners or edges
    - We're photographing a motorbike and want it floating in white. Could we roll it in on the 11th?
    - white cyc wall hire
    - What's the rate for the one where the wall curves into the floor?
  - name: Green screen stage
    description: Pre-lit for chroma key
    asked:
    - we need to swap the background for something else in post
    - Our music video is set on Mars and the budget isn't. Can we film against green on Friday?
    - greenscreen room
    - How much is the one set up for keying?
  - name: Kitchen set
    description: Working hob and oven, for food shoots
    asked:
    - I need to film myself cooking recipes
    - My first baking book is due and my own oven is in a dark corner. Could we shoot at yours for two days in June?
    - kitchin studio for food video
    - What does the one with the island and working hob cost?
  - name: Self-portrait booth
    description: 30 minutes, camera and remote provided
    asked:
    - we'd like to take our own pictures with a clicker and nobody watching
    - My boyfriend freezes in front of photographers. Can we do the do it yourself one on Saturday?
    - selfie studio 2 ppl
    - How long do you get in the one where you press the button yourself?
  - name: Darkroom
    description: Enlarger and chemicals, by the hour
    asked:
    - I want to make prints from my black and white negatives
    - I've gone back to film after twenty years and miss the trays. Could I use an enlarger on Thursday evening?
    - dark room use
    - What's an hour in the one with the red light?
  unserved:
  - can you paint my portrait in oils
  - I need a kitchen fitted
  - can you restore a torn old photo
  - I've got a shoot coming up
  - how does hiring a studio work
  faq:
  - question: Is lighting included?
    answer: Three flash heads, softboxes and a universal trigger come with every studio.
    asked:
    - lights incl?
    - I'm coming by tube. Do I need to lug my own strobes?
    - will your trigger fire from a Fuji
  - question: Setting up and clearing away
    answer: Both must fit within your booked hours.
    asked:
    - setup time free?
    - We have ten till two. Can we get in earlier to rig?
    - does packing down count as part of the hire
  - question: Hair, make-up and changing
    answer: There is a dressing room with lit mirrors, a rail and a steamer.
    asked:
    - changing room?
    - I'd like the loft on Monday. Is there somewhere for my MUA to work?
    - have you got a clothes steamer
  - question: Glitter, smoke and mess
    answer: No glitter or smoke machines. Confetti and paint carry a £60 cleaning fee.
    asked:
    - haze allowed?
    - We've a fun idea involving confetti cannons. Would you mind?
    - what's the cleaning charge if we splash paint
  - question: Invoices
    answer: We email a VAT invoice after each hire and can add a PO number.
    asked:
    - vat receipt pls
    - My client is covering this. Can I get paperwork for expenses?
    - can you put our PO number on it
  - question: Access
    answer: Step free from the street, with a goods lift that takes 500kg.
    asked:
    - is there a lift
    - Our model uses a wheelchair. Can she get in all right?
    - how would we get a heavy sofa up to the loft
  unanswered:
  - can you recommend a model agency
  - can we bring a horse into the studio
  - are the floors heated
  - how late can I book until
  - what's free on Wednesday
tool-hire-r:
  services:
  - name: Mini digger 1.5 tonne
    asked:
    - I've got footings to excavate for an extension
    - We're putting in a big pond and my back won't survive doing it by spade. Can I have a machine this weekend?
    - small excavater hire
    - How much is the little tracked thing with the bucket arm?
  - name: Cement mixer
    asked:
    - I need to knock up a load of mortar for a garden wall
    - Pouring a shed base on Saturday and don't fancy turning it all over with a shovel. Got anything?
    - concreet mixer 2 days
    - What's the rate for the orange spinning drum?
  - name: Plate compactor
    asked:
    - I need to flatten hardcore before the slabs go down
    - Doing my own block paving and the sub base arrives Thursday. Can I get something to tamp it on Friday?
    - wacker plate
    - How much is the vibrating one you push over gravel?
  - name: Floor sander and edger
    asked:
    - want to strip old varnish off my boards
    - We pulled up the carpet and found lovely pine, all covered in paint. Could I have the machines over the bank holiday?
    - sanding machine for wood floor
    - What's it cost for the big one that takes boards back to bare wood?
  - name: Carpet cleaner
    asked:
    - the puppy has ruined the lounge and it needs a deep shampoo
    - Moving out on the 30th and the landlord will go spare about the stains on the stair carpet. Can I have a machine the day before?
    - carpet washer rent
    - How much is the one that sprays your rugs and sucks the dirt out?
  - name: Scaffold tower
    asked:
    - I need a safe platform to paint the upstairs windows
    - The fascias need replacing and I hate ladders. Could I get something to stand on for all next week?
    - scafolding on wheels
    - What's a week for the tall aluminium frame you clip together?
  - name: Industrial dehumidifier
    asked:
    - a pipe burst and the walls are soaking
    - The plasterer's finished but nothing is drying and the decorator comes Monday. Can I collect something today?
    - dehumidifer big one
    - How much is the box that pulls damp out of the air?
  unserved:
  - can you send someone to fit a carpet
  - my own mixer needs a new motor
  - I want a quote for tiling a floor
  - doing a bit of DIY and need some kit
  - hiya, after a machine for the weekend
  faq:
  - question: Delivery
    answer: £20 each way within 12 miles, to the kerb only.
    asked:
    - u deliver?
    - I'll have the compactor but it won't go in my Fiesta. Can you drop it round?
    - will the driver carry it into the back garden
  - question: ID and deposit
    answer: Bring photo ID and a recent bill. Deposits start at £50, on a card.
    asked:
    - what id
    - I'm coming in at lunchtime. Do I have to leave any security?
    - does a gas bill count as proof of address
  - question: Will you show me how to use it?
    answer: Every hire includes a demonstration and a safety sheet.
    asked:
    - demo given?
    - I'm a complete novice. Does someone run through the controls?
    - does the digger come with written instructions
  - question: Sandpaper, shampoo and other consumables
    answer: Sold separately. We refund any you bring back unopened.
    asked:
    - sandpaper included?
    - No idea how much I'll get through. Can I return the sheets I don't use?
    - is the shampoo extra with the carpet cleaner
  - question: Do I have to clean it?
    answer: Please hose it down. We charge £30 for caked mud or set concrete.
    asked:
    - return dirty ok?
    - It's a swamp out there. Do I need to wash it before it goes back?
    - what if cement has gone hard in the drum
  - question: If it breaks down
    answer: Stop and ring us. We swap it the same day and don't charge for lost time.
    asked:
    - machine wont start
    - I'm on a tight schedule. What happens if it packs up halfway?
    - do I pay for the hours it wasn't working
  unanswered:
  - do I need a council permit to put it on the pavement
  - do you sell safety boots
  - can I open a trade account
  - what time do you open Saturday
  - can I keep my booking but start Tuesday
