# Invented businesses, each with its FAQ, its services and its customers' words. All of it is model-written.
go-kart-track:
  about: arrive and drive, cadet session, grand prix, team endurance, kids' party, driver coaching
  services:
  - name: Arrive and drive
    description: Casual timed laps for adults, with no racing
    asked:
    - just fancy a few laps on my own after work
    - I'm 30 and want a quick spin, nothing competitive
    - some casual practice for me and the wife
  - name: Cadet session
    description: Lower-powered karts for ages 8 to 12
    asked:
    - my nine year old wants a go
    - something slower for two primary school boys
    - laps in the little karts for my daughter
  - name: Grand prix
    description: Qualifying, heats and a final, with a podium
    asked:
    - stag do, every man for himself, with a winner at the end
    - we want to qualify and line up on a grid like F1
    - ten of us need to settle who's fastest in a proper final
  - name: Team endurance
    description: A long relay race with pit stops and driver changes
    asked:
    - the one where you share a kart and swap over
    - a Le Mans sort of thing for the office
    - relay racing in threes
  - name: Kids' party
    description: Track time, food and a private room
    asked:
    - he's turning ten and wants his whole class there
    - birthday do for my little girl
    - racing then cake for eight children
  - name: Driver coaching
    description: One-to-one tuition on lines and braking
    asked:
    - I keep losing a second at the hairpin and don't know why
    - someone to teach me the racing line
    - need an instructor to get my times down
  faq:
  - question: Height and weight limits
    answer: Drivers must be at least 125cm tall and under 20 stone.
    asked:
    - min height?
    - i am big man 115 kilo, is ok for drive
    - She's old enough for the cadet session but tiny. Will that matter?
    - Great, and is anyone too heavy for the grand prix?
  - question: What should I wear?
    answer: Flat, closed shoes. We lend suits, gloves and helmets.
    asked:
    - sandals ok?
    - must i bring own helmet or u give
    - We're driving straight from the office. Have you got overalls?
    - Will my hands get sore, should I buy gloves first?
  - question: Parking
    answer: Forty free spaces behind the unit, plus a coach bay.
    asked:
    - car park?
    - were do i leave the car
    - The party's arriving by coach, is there room for it?
    - If I drive over, will I need change for a meter?
  - question: Cancellations
    answer: Full refund with seven days' notice. After that we offer credit.
    asked:
    - refund policy
    - we cant come no more, money back?
    - If the stag do falls through, do I lose what I paid?
    - How late can we pull out of the endurance race?
  - question: Do I need a driving licence?
    answer: No licence is needed for any of our karts.
    asked:
    - licence required?
    - i never pass driving exam can i still
    - I'm only on a provisional. Is arrive and drive open to me?
    - My brother's banned from the roads, does that stop him racing?
  - question: Can people watch?
    answer: Spectators go free on our heated balcony.
    asked:
    - spectators?
    - my mum only look not drive, she pay?
    - Where do the parents stand during the party?
    - Nan wants to see him race. Will she be warm enough?
  - question: How fast are the karts?
    answer: Adult karts reach 45mph and cadets 25mph. All are electric.
    asked:
    - top speed
    - r they petrol or battery
    - What sort of mph would my son be doing as a cadet?
    - Lovely. Are they properly quick down the straight?
  - question: Alcohol
    answer: Nobody drives after drinking. The bar serves you once you've finished.
    asked:
    - got a bar?
    - one beer befor is problem?
    - We're having a pub lunch first, will you still let us race?
    - Can we get a pint after the podium?
  - question: Lap times
    answer: Everyone gets a printout, and results are emailed that night.
    asked:
    - results sheet?
    - how i see my best lap after
    - We raced yesterday and can't agree who was fastest. Is there a record?
    - Does he get anything on paper showing how he did?
  - question: Gift vouchers
    answer: Sold online in any amount and valid for a year.
    asked:
    - gift cards?
    - my vocher how long is good
    - Can I give coaching as a present and let him pick the day?
    - I was given a certificate last Christmas, has it run out?
  unanswered:
  - Can I wear a camera on my helmet?
  - Are there lockers for our bags?
  - Do any karts have hand controls?
  - Can I drive while pregnant?
  - Is the track hiring marshals?
  - Which bus stops near you?
  - How much is the grand prix?
  - Any cadet slots on Saturday?
  - How long does team endurance last?
  - What time do you close on Sundays?
  - Book four of us in for Friday
  - whats the party cost for ten
  unserved:
  - my own kart needs an engine rebuild
  - quad biking through the woods
  - lessons to pass my road test
  - I'd like to drive a Ferrari round a circuit
axe-throwing:
  about: lane rental, league night, knife throwing, corporate event, mobile trailer, trick shot clinic
  services:
  - name: Lane rental
    asked:
    - me and my girlfriend just want to toss some hatchets
    - a target for four friends, just for fun
    - first timers looking to chuck a few on date night
  - name: League night
    asked:
    - I want to compete every week
    - sign me up for the season with standings and playoffs
    - regular ranked matches
  - name: Knife throwing
    asked:
    - I'd like to try smaller blades instead of hatchets
    - teach me to stick a dagger
    - the thing with the bowies
  - name: Corporate event
    asked:
    - team building for our sales department
    - office holiday outing
    - my boss wants to entertain thirty clients at your place
  - name: Mobile trailer
    asked:
    - bring the targets to our wedding
    - can you set up in my backyard
    - we need an attraction at the county fair
  - name: Trick shot clinic
    asked:
    - I want to learn two at once
    - show me the fancy underhand stuff
    - bullseyes got boring, teach me something flashy
  faq:
  - question: Is there an age limit?
    answer: Ages 12 and up. Under 18s need an adult present.
    asked:
    - minimum age
    - my son have 13 years he can?
    - Could I drop my teens at a lane and go shopping?
    - Cool, and is a third grader too young for knives?
  - question: Footwear
    answer: Closed-toe shoes only, no heels. We keep loaner boots.
    asked:
    - flip flops?
    - wat shoes i need
    - We're coming from a wedding in stilettos, is that a problem?
    - If I forget my sneakers, can I borrow something?
  - question: Waivers
    answer: Every thrower signs online or at our kiosk.
    asked:
    - release form?
    - where i sign the paper
    - Can my staff do the paperwork before the corporate event?
    - Do adults have to sign anything too?
  - question: Can I bring my own axe?
    answer: Yes, if it's under three pounds and passes inspection.
    asked:
    - personal axes allowed?
    - i got hatchet at home can use it
    - How heavy can mine be for league night?
    - I'd like to bring Grandpa's tomahawk. Would you have to look it over?
  - question: Food
    answer: We have no kitchen. Outside food and deliveries are welcome.
    asked:
    - snacks?
    - u have somthing for eat
    - Can I bring my own cake?
    - Okay if we get pizza sent to our lane?
  - question: Do you serve beer?
    answer: Beer and cider, two per thrower. No outside alcohol.
    asked:
    - BYOB?
    - how many drink is allow
    - We're bringing food, so can we bring wine too?
    - Nice, and is there cider on tap?
  - question: Is it safe?
    answer: Lanes are fully caged and a coach watches every throw.
    asked:
    - dangerous?
    - im scare the axe come back and hit
    - HR is worried about injuries. What precautions do you take?
    - What stops a wild throw from the next lane reaching us?
  - question: Do I need to be strong?
    answer: No. It's all technique, and we have one-pound axes.
    asked:
    - strength needed?
    - my arms very weak can i do
    - Mom's petite. Do you have a lighter axe for her?
    - I never work out, will I even get it to stick?
  - question: Deposits
    answer: Groups pay 25% up front and the rest on the day.
    asked:
    - down payment?
    - must pay all before?
    - How much do you need now to hold the trailer?
    - When is the balance due for our group?
  - question: Accessibility
    answer: The building and restrooms are step-free, and you can throw seated.
    asked:
    - ADA access?
    - my freind in wheelchair can play?
    - I can't stand for long. Could I throw from a stool?
    - Any stairs between the door and the lanes?
  unanswered:
  - Do you sell axes?
  - Can I bring my dog?
  - Is there a military discount?
  - Where do we park?
  - Can we pick the music in our lane?
  - What wood are the targets made of?
  - How much is a lane for two?
  - Is the trailer free June 8?
  - How long is the trick shot clinic?
  - Are you open Mondays?
  - Put me down for knives tomorrow
  - what does league cost
  unserved:
  - archery lessons
  - a room where we smash plates
  - my splitting maul needs sharpening
  - someone to chop down a dead oak
boxing-coach:
  about: one-to-one pads, beginners' class, junior boxing, supervised sparring, fight camp, women's boxfit
  services:
  - name: One-to-one pads
    description: Private technique work with the coach
    asked:
    - just me and you working on combinations
    - I hate groups and want private tuition
    - someone to hold the mitts for me
  - name: Beginners' class
    description: Stance, guard and basic punches in a mixed adult group
    asked:
    - never thrown a punch, want to learn with other newbies
    - a group for a 40 year old bloke starting from scratch
    - my husband and I want to join others learning the basics
  - name: Junior boxing
    description: Ages 7 to 15
    asked:
    - my lad's ten and needs some discipline
    - after school training for my daughter
    - anything for kids
  - name: Supervised sparring
    description: Controlled rounds with a matched partner
    asked:
    - I want to practise against someone who hits back
    - a few live rounds in the ring
    - looking for partners my size to move around with
  - name: Fight camp
    description: Eight weeks' preparation for a bout
    asked:
    - I've signed up for a white collar match in May
    - get me ready for my amateur debut
    - two months until my bout and I've no plan
  - name: Women's boxfit
    description: Non-contact cardio circuits
    asked:
    - ladies only workout
    - me and the other mums want to sweat on the bags
    - punchy cardio with no men around
  faq:
  - question: Do I need my own gloves?
    answer: Gloves are lent free. Hand wraps are £5 at the desk.
    asked:
    - gloves provided?
    - i dont have the bandage for hands, u sell?
    - Should I buy kit before the beginners' class?
    - Can I borrow a pair if I leave mine at home?
  - question: Will I get hit?
    answer: Only in sparring and fight camp. Everything else is non-contact.
    asked:
    - is it contact?
    - i no want punch in face
    - Will my son take blows to the head in juniors?
    - I work on reception, is there any risk of a black eye from pads?
  - question: Showers
    answer: Separate changing rooms with showers and lockers. Bring a towel.
    asked:
    - lockers?
    - is there place for wash after
    - I'd come to boxfit in my work clothes, where do I change?
    - Great, and do I need my own towel?
  - question: Missed sessions
    answer: Give 24 hours' notice or the session is charged.
    asked:
    - cancellation fee?
    - if i not come i still pay?
    - My shifts change last minute. How much warning do you need?
    - I slept through pads this morning, have I lost the money?
  - question: How do I pay?
    answer: Cash, card or monthly direct debit.
    asked:
    - cash ok?
    - can pay by the card
    - Could her junior fees come out of my bank each month?
    - Is it contactless at the desk?
  - question: Are you qualified?
    answer: I'm a level 2 coach, insured and DBS checked, with 40 amateur bouts.
    asked:
    - credentials?
    - u have police check for childrens
    - Have you ever been in a real fight camp and competed yourself?
    - Before I start, are you insured to teach?
  - question: How fit must I be?
    answer: Any level. You rest whenever you need to.
    asked:
    - too unfit?
    - im fat and get tired quick is ok
    - Should I take up running before trying boxfit?
    - What if I'm out of puff halfway through the class?
  - question: Do you help with making weight?
    answer: I give meal plans and weekly weigh-ins, but no dehydration cuts.
    asked:
    - diet advice?
    - u tell me wat to eat?
    - Does fight camp cover getting down to 70 kilos?
    - Would you have me sweat off water before the scales?
  - question: Gumshields and headguards
    answer: Both are compulsory for sparring. Dentist-fitted shields are best.
    asked:
    - mouthguard needed?
    - must wear the helmet in ring?
    - I've got gloves. What protection do I want for my teeth?
    - Can I spar without headgear if we go light?
  - question: Finding the gym
    answer: We're above the tyre shop on Mill Lane. Ring the red buzzer.
    asked:
    - address?
    - were is gym
    - I'm here for my class but all I can see is tyres.
    - The door's locked, how do I get in?
  unanswered:
  - Do you give student discounts?
  - Can I film my rounds?
  - Is there parking at the gym?
  - Can I train in contact lenses?
  - Do you sell tickets for fight nights?
  - Is there a creche?
  - How much is one-to-one?
  - Any space in juniors this week?
  - How long is boxfit?
  - How early does the gym open?
  - Book me in for sparring Thursday
  - price of fight camp pls
  unserved:
  - I want to learn kicks and elbows
  - jiu jitsu groundwork
  - physio for my sore shoulder
  - hire a ring for our charity night
sailing-school:
  about: taster sail, adult dinghy level 1, youth summer week, day skipper practical, powerboat level 2, race coaching
  services:
  - name: Taster sail
    description: A short first trip with an instructor
    asked:
    - just want to see if I like it
    - a quick go on the water before committing
    - one-off try for a curious landlubber
  - name: Adult dinghy level 1
    description: Beginners' certificate in small boats
    asked:
    - I'm 45 and want to properly learn small boats from scratch
    - first certificate for a grown-up novice
    - a beginner's course on tacking and rigging for my wife and me
  - name: Youth summer week
    description: Holiday course for ages 8 to 16
    asked:
    - something for the kids in August
    - holiday club on the water
    - keep my twelve year old busy Monday to Friday when school's out
  - name: Day skipper practical
    description: Learn to take charge of a cruising yacht
    asked:
    - need the ticket to charter a yacht in Greece
    - I've crewed for years and want to be in charge
    - learn to captain a 36 footer
  - name: Powerboat level 2
    description: Handling small motor craft
    asked:
    - just bought a RIB and can't berth it
    - speedboat licence
    - learn to drive something with an outboard
  - name: Race coaching
    description: Starts, tactics and boat speed
    asked:
    - I always finish last at my club
    - help before the regatta
    - we lose places at every windward mark
  faq:
  - question: Must I be able to swim?
    answer: No, but you should be happy in water wearing a buoyancy aid.
    asked:
    - non-swimmers ok?
    - i swim very bad is problem
    - My son can only manage a width. Can he do the youth week?
    - Is there a swimming test before level 1?
  - question: Bad weather
    answer: We sail in rain. In gales or flat calm we rebook you free.
    asked:
    - if it rains?
    - no wind tomorow wat happen
    - There's a storm forecast for my taster. Is it still on?
    - Do I pay again if you cancel for high winds?
  - question: What kit is provided?
    answer: Wetsuits, waterproofs and lifejackets. Bring old trainers and a towel.
    asked:
    - wetsuit included?
    - what i must bring
    - Do I need to buy a rain jacket for day skipper?
    - Great, and what goes on her feet?
  - question: Will I capsize?
    answer: Possibly, in a dinghy. We practise righting it with a safety boat alongside.
    asked:
    - do they tip over?
    - boat go upside down who help me
    - I can swim fine, but how do I get it back upright?
    - Is there a rescue crew near the children if they flip?
  - question: Lunch
    answer: Bring a packed lunch or use our cafe. Yacht courses include meals.
    asked:
    - cafe?
    - food is include?
    - Should I send sandwiches for the summer week?
    - Are we fed on day skipper?
  - question: Accommodation
    answer: Yacht students sleep aboard. Others can camp in our field.
    asked:
    - camping?
    - where i sleep in the night
    - I live hours away, can I stay over for the powerboat course?
    - Do we get a bunk on the yacht?
  - question: Are certificates recognised abroad?
    answer: Yes, by most charter firms. We can help you apply for an ICC.
    asked:
    - ICC?
    - my paper is valid in croatia?
    - Once I pass powerboat, will it count in Spain?
    - Would a foreign hire company accept your qualification?
  - question: Seasickness
    answer: It's rare in the estuary. If prone, take tablets an hour before.
    asked:
    - will I be queasy?
    - i vomit on boats wat can do
    - Ferries turn me green. Any tips for the taster?
    - Should she take travel pills with breakfast?
  - question: Can I use my own boat?
    answer: Yes, if it's insured. Our slipway is free for students.
    asked:
    - own dinghy ok?
    - i have boat, can learn in this one
    - Is there a launch fee if I tow mine down for race coaching?
    - Does my RIB need insurance to be used on the course?
  - question: Paying for your course
    answer: A 30% deposit, with the balance due four weeks before.
    asked:
    - deposit?
    - can pay some now some later
    - When do you need the rest for the youth week?
    - Do you take the whole amount up front?
  unanswered:
  - Can my dog come on the boat?
  - Is the water quality tested?
  - Do you sell old dinghies?
  - Is there a station nearby?
  - Do instructors speak French?
  - Have you a hoist for wheelchair users?
  - How much is day skipper?
  - Any tasters free on Sunday?
  - How many days is powerboat level 2?
  - When does the office open?
  - Book two on the youth week
  - race coaching hourly rate?
  unserved:
  - kitesurfing lessons
  - a winter mooring for my yacht
  - my mainsail's torn and needs stitching
  - learn to scuba dive
fishing-guide:
  about: bass boat trip, fly casting lesson, trout float trip, night catfishing, ice fishing, kids' panfish outing
  services:
  - name: Bass boat trip
    asked:
    - I want a trophy largemouth
    - take me out on the lake after smallies
    - topwater action for bucketmouths
  - name: Fly casting lesson
    asked:
    - my loops keep collapsing
    - teach me the double haul
    - got a five weight and can't get the line out
  - name: Trout float trip
    asked:
    - drift the river for browns
    - go downstream in a raft after rainbows
    - a day in the drift boat during the hatch
  - name: Night catfishing
    asked:
    - big flatheads after dark
    - chase some whiskers at midnight
    - go for blues and channels after sundown
  - name: Ice fishing
    asked:
    - drill a hole and sit in a shanty
    - get out on the frozen lake
    - tip-ups in January
  - name: Kids' panfish outing
    asked:
    - my five year old has never caught anything
    - bobbers and bluegill with the grandchildren
    - something easy for little ones
  faq:
  - question: Do I need a license?
    answer: Everyone 16 and over needs one. Buy it on the state website.
    asked:
    - permit needed?
    - where i buy the lisence
    - I'm from out of state, what paperwork do I need for trout?
    - My son's 14. Does he have to have a license too?
  - question: Is tackle included?
    answer: Rods, reels, bait and waders are supplied. Your own are welcome.
    asked:
    - rods provided?
    - i no have any gear
    - Should I pick up worms for the kids' outing?
    - Can I use my own reel on the bass boat?
  - question: Can we keep our catch?
    answer: Bass and trout go back. I fillet and bag other fish free.
    asked:
    - catch and release?
    - can take fish home for eat
    - Will you clean the catfish for us?
    - If I land a big trout, does it have to go back?
  - question: What if we catch nothing?
    answer: Get skunked and your next trip is half off.
    asked:
    - fish guaranteed?
    - no fish i still pay?
    - Last guide we had, we never got a bite. Do you make that right?
    - Is there any money off if we strike out?
  - question: Tipping
    answer: Never required. Most guests leave 15 to 20 percent.
    asked:
    - gratuity?
    - how much extra is normal give guide
    - Great, and should I bring cash to thank you with?
    - Is something on top of the trip price expected?
  - question: Weather
    answer: We fish in rain. Lightning or high wind means a free reschedule.
    asked:
    - rain policy
    - storm coming we still go?
    - Do I lose my money if you call off the float for wind?
    - What happens if it starts thundering?
  - question: Where do we meet?
    answer: At the Cedar Point ramp, or I can pick up at hotels in town.
    asked:
    - which ramp?
    - were i find you in morning
    - We flew in and have no car. Can you come get us?
    - What do I put in the GPS for the bass trip?
  - question: How many can come?
    answer: Three guests per boat, including non-anglers.
    asked:
    - max group size
    - we are 5 person all fit?
    - My wife only wants to read. Does she take up a spot?
    - Is there room for one more buddy on the float?
  - question: Restrooms
    answer: There's no toilet aboard, but I'll run to shore any time.
    asked:
    - bathroom?
    - boat have wc?
    - What if my daughter needs to pee during the outing?
    - I drink a lot of coffee. Can we make pit stops?
  - question: Food and drinks
    answer: I supply water and a cooler. Bring lunch. Beer is fine in cans.
    asked:
    - lunch included?
    - can i bring beers
    - Is there somewhere to keep our sandwiches cold?
    - Do we need to pack our own water?
  unanswered:
  - Do you take credit cards?
  - Can my dog ride in the boat?
  - Do you take pictures of our catch?
  - Can I smoke on board?
  - Is there a veterans discount?
  - Know a good hotel in town?
  - How much is the float trip?
  - Are you free Saturday for bass?
  - How long is a casting lesson?
  - What hours do you work?
  - Book us for catfish on the 12th
  - ice fishing rate for two
  unserved:
  - offshore charter for marlin
  - guided duck hunt
  - mount my walleye for the wall
  - my outboard won't start
clay-shooting-ground:
  about: have-a-go session, private tuition, pay and play sporting, gun fitting, simulated game day, young shots
  services:
  - name: Have-a-go session
    description: A first try for adult novices
    asked:
    - never held a shotgun and fancy trying
    - a bit of fun for a hen do, all beginners
    - a taster for me and my dad
  - name: Private tuition
    description: One-to-one coaching to improve your scores
    asked:
    - I keep missing behind on crossers
    - my scores have stalled and I need a coach
    - an instructor to myself to fix my swing
  - name: Pay and play sporting
    description: Unaccompanied practice for certificate holders
    asked:
    - just want to go round the stands by myself
    - a hundred birds, no instructor
    - practice round with my own twelve bore
  - name: Gun fitting
    description: Stock measurement and pattern plate check
    asked:
    - I think my stock's too long
    - check the cast and drop on my new over and under
    - get measured so it points where I look
  - name: Simulated game day
    description: Driven clays from pegs for a team of guns
    asked:
    - like a pheasant shoot without live birds
    - eight of us on pegs for several drives
    - mock driven grouse for our syndicate
  - name: Young shots
    description: Coaching for ages 10 to 17
    asked:
    - my teenager wants to learn
    - half term activity for a boy of twelve
    - a junior club
  faq:
  - question: Do I need a shotgun certificate?
    answer: Not with an instructor. You need one to shoot unaccompanied.
    asked:
    - licence needed?
    - i have no gun permit can i shoot
    - Mine has lapsed. Can I still do pay and play?
    - Do the hens need anything from the police for the have-a-go?
  - question: Does the recoil hurt?
    answer: Very little. We use light loads and padded vests.
    asked:
    - much kick?
    - gun make pain in sholder?
    - I'm a bridesmaid next day, will I be bruised?
    - Will it knock my son backwards at young shots?
  - question: Eye and ear protection
    answer: Glasses, plugs and a cap are compulsory and lent free.
    asked:
    - earplugs supplied?
    - is very loud, u give somthing?
    - Do I have to wear safety specs for tuition?
    - Great, and should we buy defenders first?
  - question: Cartridges
    answer: Fibre wad only, 28g maximum. We sell 12 and 20 bore.
    asked:
    - plastic wads ok?
    - can buy ammo there
    - I've some 32 gram left over, can I use them on the sim day?
    - Do you stock shells for a twenty?
  - question: Can I hire a gun?
    answer: Yes, £10 a visit, with left-handed models available.
    asked:
    - gun rental?
    - i dont have shotgun can borrow
    - I've a certificate but mine's at the repairer. Got a spare?
    - Is there one for a leftie?
  - question: Dogs
    answer: Welcome on a lead, including in the clubhouse.
    asked:
    - pets allowed?
    - can come with my puppy
    - I'd like to get my spaniel used to bangs while I shoot. All right?
    - Can the lab sit indoors with us at lunch?
  - question: Clubhouse cafe
    answer: Breakfasts, hot lunches and tea, with vegetarian choices.
    asked:
    - food on site?
    - somwhere for drink coffee?
    - Can we get a bacon roll before our session?
    - One of our guns doesn't eat meat. Anything for her?
  - question: What if it rains?
    answer: Most stands are covered. We only stop for fog or lightning.
    asked:
    - wet weather?
    - is foggy today we still shoot?
    - Forecast's awful for my tuition, is there shelter?
    - Would a thunderstorm cancel the game day?
  - question: Changing a booking
    answer: Move or cancel free up to 72 hours before.
    asked:
    - cancellation terms
    - if i change date is there charge
    - How much notice do you need to call off a fitting?
    - If I'm ill on the day do I get a refund?
  - question: Dress code
    answer: No tweed required. Wear boots, and no camouflage please.
    asked:
    - what to wear?
    - jeans is ok?
    - Are breeks and a tie expected on the simulated day?
    - Will I want wellies to walk round?
  unanswered:
  - Can you store my gun?
  - Are the clays biodegradable?
  - Do you sell gift vouchers?
  - Can I charge my car at the clubhouse?
  - Can I shoot while pregnant?
  - Is there an annual membership?
  - How much is private tuition?
  - Any have-a-go spaces Saturday?
  - How long does a fitting take?
  - Is the ground open on Mondays?
  - Book my son on young shots
  - cost of a simulated day?
  unserved:
  - zero my deer rifle
  - paintball for twelve
  - train my gundog to retrieve
  - pistol target practice
circus-school:
  about: aerial silks, flying trapeze, juggling and props, handstands, partner acrobatics, tiny tumblers
  services:
  - name: Aerial silks
    description: Climbs, wraps and drops on fabric
    asked:
    - the one with long ribbons from the ceiling
    - I want to climb the fabric and spin down
    - dancing in hanging curtains
  - name: Flying trapeze
    description: Swing over the net and work toward a catch
    asked:
    - jump off the platform and have someone catch me
    - swing on the bar way up high
    - I want to soar over the net
  - name: Juggling and props
    description: Balls, clubs, diabolo and plates
    asked:
    - keep three balls in the air
    - learn plate spinning
    - I can't get past two clubs
  - name: Handstands
    description: Alignment and balance upside down
    asked:
    - hold myself upside down without the wall
    - work on my inversions
    - I kick up and fall right over
  - name: Partner acrobatics
    description: Lifts and balances in pairs
    asked:
    - learn to lift my girlfriend overhead
    - basing and flying with another person
    - standing on each other's shoulders
  - name: Tiny tumblers
    description: Circus play for ages 2 to 5
    asked:
    - my toddler climbs everything
    - something for a preschooler
    - rolling and bouncing for a three year old
  faq:
  - question: What do I wear?
    answer: Fitted clothes covering knees and armpits. No zippers or jewelry. Bare feet.
    asked:
    - shorts ok?
    - wich clothes for class
    - Do I have to take my rings off for silks?
    - Awesome, and do I need special shoes?
  - question: I'm afraid of heights
    answer: You start low and never go higher than you choose.
    asked:
    - scared of heights
    - i have fear to be up, must i go top?
    - Ladders make me panic. Can I stay near the floor in silks?
    - Will the coach push me higher than I'm comfortable with?
  - question: Is there a weight limit?
    answer: 230 pounds for flying trapeze. None for other classes.
    asked:
    - max weight
    - im 110 kg is too much?
    - I'm plus size, will the fabric hold me?
    - My husband's built like a linebacker. Is he too big for trapeze?
  - question: Do I need to be flexible or strong?
    answer: No. You build both in class.
    asked:
    - fitness required?
    - cant touch my toes is problem
    - I can't do one pull-up. Is aerial hopeless?
    - Should I lift weights for a while before handstands?
  - question: Make-up classes
    answer: Tell us 12 hours ahead and take another class that month.
    asked:
    - missed class policy
    - i was sick can do other day insted
    - We're away for one week of tumblers. Do we lose it?
    - How much notice do I give to skip juggling and keep the credit?
  - question: Can parents stay?
    answer: Yes, watch from the lobby window. Under fours need an adult on the mat.
    asked:
    - parent viewing?
    - i can leave my child and go?
    - Do I join in with my two year old at tumblers?
    - Is there a spot where Grandma can see her class?
  - question: Do students perform?
    answer: There are optional showcases in June and December.
    asked:
    - recitals?
    - we do show for public?
    - I love class but hate audiences. Must I go on stage?
    - When could my family see me do a silks routine?
  - question: Rigging safety
    answer: An engineer inspects it yearly, and staff check lines and mats daily.
    asked:
    - equipment inspected?
    - how i know rope not break
    - Heights don't bother me, but who checks the trapeze?
    - How often does someone look at those ceiling anchors?
  - question: Financial aid
    answer: Sliding-scale places are available. Apply with a short online form.
    asked:
    - scholarships?
    - i have low income any help
    - I lost my job but want to keep up handstands. Any options?
    - Is there a reduced rate for families who can't afford it?
  - question: Parking
    answer: Use the free lot on Foundry Street. Bike racks are by the door.
    asked:
    - where to park
    - is place for car?
    - Can I lock up my bicycle during class?
    - Will I have to feed a meter while we're flying?
  unanswered:
  - Do you have showers?
  - Do you sell juggling balls?
  - Is the studio air conditioned?
  - Can I do aerial while pregnant?
  - Are you hiring coaches?
  - Did anyone find a blue water bottle?
  - How much is flying trapeze?
  - Any spots in silks tonight?
  - How long is tiny tumblers?
  - Are you open Sundays?
  - Sign us up for partner acrobatics
  - handstand class price
  unserved:
  - hire a clown for a birthday
  - learn fire breathing
  - install a rig in my garage
  - card magic lessons
singing-teacher:
  about: adult beginner lesson, children's lesson, audition preparation, grade exam coaching, vocal technique reset, harmony group
  services:
  - name: Adult beginner lesson
    asked:
    - I'm fifty and have only ever sung in the shower
    - retired and want to start from nothing
    - never had training, just want to survive karaoke with my colleagues
  - name: Children's lesson
    asked:
    - my eight year old belts Disney all day
    - something fun for my little boy's voice
    - she's in year four and wants to start
  - name: Audition preparation
    asked:
    - I'm trying out for the lead in a musical
    - need sixteen bars ready for drama school
    - got a callback next week
  - name: Grade exam coaching
    asked:
    - working towards ABRSM 5
    - help with my set pieces and aural tests
    - I want a distinction in my Trinity
  - name: Vocal technique reset
    asked:
    - I'm hoarse after every gig
    - years of bad habits and I strain at the top
    - I front a band and need to unlearn pushing from my throat
  - name: Harmony group
    asked:
    - I'd like to sing with other people
    - a small choir sort of thing
    - holding an alto line in an ensemble
  faq:
  - question: Do I need to read music?
    answer: No. I can teach entirely by ear.
    asked:
    - notation needed?
    - i dont understand the notes on paper
    - Will I be lost in harmony group if I can't follow a score?
    - Could I just pick songs up by listening?
  - question: What if I'm tone deaf?
    answer: Almost nobody is. Pitch matching can be learned.
    asked:
    - can anyone learn?
    - everybody say i sing out of tune, is hope?
    - At school I was told to mime. Am I a lost cause?
    - I can read music but never hit the note. Is that fixable?
  - question: Online lessons
    answer: Any solo lesson can be by video call. Use headphones.
    asked:
    - Zoom?
    - can do from my home by camera
    - I'm on tour, could we do audition prep remotely?
    - Great, and what do I need for a video lesson?
  - question: Can I choose my songs?
    answer: Yes, any style from opera to metal.
    asked:
    - which genres?
    - i want only pop is ok
    - Will you make my daughter do classical?
    - May I bring a number I wrote myself?
  - question: Colds and sore throats
    answer: Please stay home and rest. I'll move your lesson free.
    asked:
    - got a cough, come anyway?
    - i have flu today what do
    - He's woken with tonsillitis. Will you charge if we cancel?
    - Is it bad to sing while I'm bunged up?
  - question: Payment
    answer: Bank transfer, either weekly or by the half term.
    asked:
    - how to pay?
    - i pay each time or all together
    - Can I settle the exam coaching straight from my bank?
    - Do I have to pay for a whole block in advance?
  - question: Can I record my lesson?
    answer: Yes, audio or video on your phone, for your own use.
    asked:
    - recording allowed?
    - can i film for remember
    - I forget the warm-ups, mind if I take a voice memo?
    - Could my phone be running while we do the audition piece?
  - question: How much should I practise?
    answer: Fifteen minutes, five days a week.
    asked:
    - homework?
    - how many minute at home every day
    - How much work between lessons does a grade take?
    - I'm busy. Is once a week on my own enough?
  - question: Accompaniment
    answer: I play piano in lessons and exams, and supply backing tracks.
    asked:
    - backing tracks?
    - u play piano when i sing?
    - Must we find a pianist for her grade exam?
    - Can you send an instrumental for me to practise to?
  - question: Where do you teach?
    answer: In my garden studio on Larch Road. Use the side gate.
    asked:
    - address
    - were is ur studio
    - Do I knock at the house when I come for my lesson?
    - Which street do I drop my son at?
  unanswered:
  - Is there a sibling discount?
  - Have you a cat? I'm allergic.
  - Do your pupils give concerts?
  - Are you DBS checked?
  - Which microphone should I buy?
  - Do you do gift vouchers?
  - How much is a children's lesson?
  - Anything free Tuesday after five?
  - How long is audition preparation?
  - Do you work Saturdays?
  - Book me into harmony group
  - exam coaching price?
  unserved:
  - learn the guitar
  - a soloist for our wedding
  - therapy for my stammer
  - mix and master my album
chess-coach:
  about: beginner lesson, game analysis, opening repertoire, endgame training, tournament prep, scholastic group
  services:
  - name: Beginner lesson
    description: Rules and first principles, one to one
    asked:
    - I don't know how the horse moves
    - just got a set and need the rules explained
    - total newbie at 60
  - name: Game analysis
    description: A move-by-move review of games you played
    asked:
    - go over my losses and tell me what went wrong
    - look through my scoresheets from last weekend
    - I was winning yesterday and can't see where I blew it
  - name: Opening repertoire
    description: A set of lines for White and Black
    asked:
    - I need an answer to the Sicilian
    - I'm always worse by move eight
    - what should I play against d4
  - name: Endgame training
    description: Technique with few pieces left
    asked:
    - I can't convert king and pawn positions
    - keep stalemating when the board is nearly empty
    - teach me Lucena and Philidor rook technique
  - name: Tournament prep
    description: Clock handling, nerves and opponent research
    asked:
    - state championship is in three weeks
    - get me ready for my first rated event
    - scout the people I'll face at nationals
  - name: Scholastic group
    description: A weekly class for grades K to 8
    asked:
    - after school club for my second grader
    - my son wants to learn with other kids
    - a children's class where she can make friends
  faq:
  - question: What is your rating?
    answer: I'm a National Master rated 2260, and have coached for twelve years.
    asked:
    - your Elo?
    - u are grandmaster?
    - Before I trust you with my openings, how strong are you?
    - How long have you been teaching kids?
  - question: Online or in person?
    answer: Both. We use video with a shared board, or meet at the Elm Street library.
    asked:
    - remote ok?
    - where is lesson happen
    - We live in another state, can he still do tournament prep?
    - I'd rather sit across a real board. Possible?
  - question: Is there homework?
    answer: About twenty puzzles a week, chosen for you.
    asked:
    - assignments?
    - u give exercise for home?
    - Will she have tactics to solve between group classes?
    - Great, and what do I do the rest of the week?
  - question: How fast will I improve?
    answer: No promises, but steady students often gain 200 points a year.
    asked:
    - results guaranteed?
    - how soon i become 1500
    - My rating's 900. Where could it be by next summer?
    - Do your students usually climb much?
  - question: Do I need a board or books?
    answer: No. I supply sets, clocks and all reading.
    asked:
    - materials included?
    - must buy the chess set?
    - Should he bring his own clock to the group?
    - Is there a textbook I have to order for endgames?
  - question: How do I send my games?
    answer: Email a PGN, a link or a scoresheet photo two days ahead.
    asked:
    - PGN ok?
    - how give u my matches
    - Mine are handwritten. Will a picture do for analysis?
    - How far ahead do you need the files?
  - question: Cancellations
    answer: Free with a day's notice, otherwise half the fee.
    asked:
    - no-show fee?
    - if i cancel same day wat happen
    - If his soccer game runs over and we miss you, do we owe?
    - How late can I drop a lesson without paying?
  - question: Packages
    answer: Buy ten lessons and get one free. Siblings can share a pack.
    asked:
    - bulk discount?
    - more cheap if i take many?
    - Can my two girls split a bundle?
    - Any deal if I commit to months of endgame training?
  - question: Languages
    answer: I teach in English, Spanish and Polish.
    asked:
    - Spanish?
    - my english not good, other language have?
    - Could Grandpa take his beginner lesson in Polish?
    - What do you speak besides English?
  - question: Do I need federation membership?
    answer: Only for rated events. I can help you register.
    asked:
    - USCF ID needed?
    - must join federation for lessons?
    - Does she have to be a member of anything to get a rating?
    - Can you walk us through getting a player number?
  unanswered:
  - Do you take Venmo?
  - Are lessons recorded?
  - Is there parking at the library?
  - Do you have a background check?
  - Will you write a college recommendation?
  - Are snacks served at the group?
  - How much is game analysis?
  - Any openings Thursday?
  - How long is a beginner lesson?
  - How late do you teach?
  - Enroll my son in the scholastic group
  - tournament prep cost
  unserved:
  - teach me poker
  - appraise my antique chess set
  - algebra tutoring
  - I need an arbiter to run our event
foraging-walks:
  about: fungi foray, spring greens walk, seashore forage, hedgerow harvest, forage and cook day, private land survey
  services:
  - name: Fungi foray
    asked:
    - I want to find ceps and chanterelles
    - mushroom hunting in the woods
    - learn which toadstools are edible
  - name: Spring greens walk
    asked:
    - picking wild garlic
    - nettles and young leaves in April
    - the first salad shoots of the year
  - name: Seashore forage
    asked:
    - learn about edible seaweed
    - cockles and mussels at low tide
    - what can I eat from rock pools
  - name: Hedgerow harvest
    asked:
    - sloes for my gin
    - autumn berries and nuts
    - rosehips and crab apples along the lanes
  - name: Forage and cook day
    asked:
    - gather things and then make a meal of them
    - I want to learn recipes over a campfire
    - pick it, prepare it, sit down to a feast
  - name: Private land survey
    asked:
    - come and tell me what's edible in my garden
    - we've bought six acres and don't know what grows there
    - list the wild food on our farm
  faq:
  - question: How hard is the walking?
    answer: About two slow miles, with mud and stiles. Not suited to wheels.
    asked:
    - distance?
    - my knee is bad, is difficult path?
    - Would a mobility scooter manage the hedgerow route?
    - Mum's eighty. Is there much clambering on the foray?
  - question: Can I take home what I pick?
    answer: Yes, a small basketful for your own use, never for sale.
    asked:
    - keep our finds?
    - how much i can bring to my house
    - Could I gather extra garlic to sell on my stall?
    - Do the mushrooms go home with us or with you?
  - question: Could I be poisoned?
    answer: Your guide checks every find before anyone tastes it.
    asked:
    - is it safe?
    - im afraid eat wrong one
    - What if I put a death cap in my basket by mistake?
    - Does someone look over everything before we cook it?
  - question: Dogs
    answer: Sorry, assistance dogs only.
    asked:
    - dog friendly?
    - can my puppy come to
    - He's good on a lead. Can the collie join the seashore one?
    - I have a guide dog, is she allowed?
  - question: Can children come?
    answer: Over sevens are welcome with an adult, at half price.
    asked:
    - minimum age
    - kids is allowed?
    - Does my ten year old pay the same as me for the foray?
    - Lovely, and could we bring the toddler?
  - question: What should I bring?
    answer: Boots, waterproofs, a basket and scissors.
    asked:
    - kit list
    - i need knife or bag?
    - What's best on my feet for the seashore?
    - Do you hand out baskets or should I take one from home?
  - question: Is foraging legal?
    answer: Yes, for personal use without uprooting. We have each landowner's permission.
    asked:
    - is it lawful?
    - police can fine us for picking?
    - Does the farmer know we're in his hedgerows?
    - Am I breaking any rules if I dig up roots?
  - question: Allergies and diets
    answer: Tastings can be vegan, nut-free or gluten-free if you tell us.
    asked:
    - vegan ok?
    - i cant eat nuts is problem
    - My partner's coeliac. Can she eat on the cook day?
    - Is there something for veggies when the others try shellfish?
  - question: Meeting point
    answer: We email a map pin three days before.
    asked:
    - where do we start?
    - i not get the location yet
    - Which wood do I drive to for the foray?
    - I've paid, when will I hear where to go?
  - question: Refunds
    answer: Full refund up to 14 days before. You can always send a friend instead.
    asked:
    - cancellation policy
    - cant come, money back pls?
    - Could my sister take my place on the spring walk?
    - If I drop out a week before, what do I lose?
  unanswered:
  - Are there toilets on the walk?
  - Do you sell a field guide?
  - How many are in a group?
  - Are ticks a problem there?
  - Can I buy a gift voucher?
  - Do we get a certificate?
  - How much is the fungi foray?
  - Any places on Sunday's seashore forage?
  - How long is the cook day?
  - What hours is your office open?
  - Book two for hedgerow harvest
  - land survey cost?
  unserved:
  - learn to snare and skin rabbits
  - get rid of my knotweed
  - supply my restaurant with truffles weekly
  - a guided birdwatching morning
beekeeping-courses:
  about: hive experience, beginners' course, swarm control workshop, queen rearing, honey extraction workshop, home apiary mentoring
  services:
  - name: Hive experience
    description: Suit up and look inside a colony for the first time
    asked:
    - just curious to peek inside once
    - a one-off for my wife, who loves bees but won't keep any
    - put on the suit and hold a frame for fun
  - name: Beginners' course
    description: Everything for your first year
    asked:
    - I'm getting bees next spring and know nothing
    - learn the whole thing from scratch
    - proper grounding before I start on my allotment
  - name: Swarm control workshop
    description: Reading the signs and splitting colonies
    asked:
    - half my bees clear off every May
    - learn to do a split
    - how to stop them decamping to next door's chimney
  - name: Queen rearing
    description: Grafting, cell raising and mating nucs
    asked:
    - I want to breed from my gentlest colony
    - learn to graft larvae
    - setting up mating nucs
  - name: Honey extraction workshop
    description: Uncapping, spinning and jarring
    asked:
    - supers are full and I don't know what's next
    - how to get it from comb to jar
    - learn to use a spinner
  - name: Home apiary mentoring
    description: A tutor inspects your own hives with you
    asked:
    - could someone come and go through my colony with me
    - a second pair of eyes in my garden
    - I'd like an expert beside me when I open mine
  faq:
  - question: Will I get stung?
    answer: It's uncommon, as our bees are gentle, but it can happen.
    asked:
    - stings likely?
    - the bees they bite me?
    - Can they get you through the suit?
    - How bad-tempered are the colonies on the hive experience?
  - question: Allergies
    answer: If you've had a severe reaction, ask your GP first and bring your adrenaline pen.
    asked:
    - EpiPen?
    - i am alergic can i come
    - I was in hospital after a sting once. Should I do the course?
    - My husband reacts badly to wasps, does he need a doctor's say-so?
  - question: Protective clothing
    answer: We lend suits up to 4XL and gloves. Bring wellies.
    asked:
    - suits provided?
    - wat i wear
    - I'm very large, will you have one that fits?
    - Should I buy a veil before the beginners' course?
  - question: Do you sell bees?
    answer: Five-frame nucs are £220, from May, for past students.
    asked:
    - nucs for sale?
    - where i buy colony
    - After the course, can I get my first stock from you?
    - What would a starter box of bees set me back?
  - question: Wet weather
    answer: Hives stay shut in rain or cold. We rearrange the practical free.
    asked:
    - if it rains?
    - is cold tomorow we still open hive?
    - It's pouring. Is queen rearing going ahead?
    - Do we get another date if the day's a washout?
  - question: Is my garden big enough?
    answer: Usually. Allow three metres square and a tall screen facing neighbours.
    asked:
    - space needed?
    - i have small yard is possible keep hive
    - We're in a terrace. Is there any point taking the course with so little room?
    - How do I site them so they don't bother next door?
  - question: Children
    answer: Welcome from age nine with a paying adult.
    asked:
    - age limit?
    - my girl 7 can come?
    - Could my grandson do the hive experience with me?
    - Can I leave my teenager with you for the workshop?
  - question: Do I get a certificate?
    answer: Yes, of attendance. It isn't a formal qualification.
    asked:
    - accredited?
    - i get paper after finish?
    - The allotment committee wants proof I've trained. Will I have any?
    - Does the beginners' course make me officially qualified?
  - question: Refreshments
    answer: Tea, coffee and honey cake are included. Bring your own lunch.
    asked:
    - lunch?
    - is there food or i bring
    - Great, and will there be a cuppa at the workshop?
    - Should I pack sandwiches as well as wellies?
  - question: Gift vouchers
    answer: Posted or emailed, and valid for 18 months.
    asked:
    - gift card?
    - my vouchr when expire
    - Can I give the hive experience as a present with no date?
    - It's Dad's birthday tomorrow, can you email something to print?
  unanswered:
  - Can I park at the apiary?
  - Do you sell beeswax candles?
  - Is the apiary wheelchair accessible?
  - Can I pay in instalments?
  - Do I need insurance to keep bees?
  - Can I bring my dog?
  - How much is queen rearing?
  - Any places on the April beginners' course?
  - How long is the hive experience?
  - Are you open bank holidays?
  - Book me a mentoring visit
  - extraction workshop price
  unserved:
  - remove a wasp nest from my loft
  - learn to keep chickens
  - rent hives to pollinate my orchard
  - a mead brewing class
flight-simulator:
  about: airliner experience, fighter jet dogfight, helicopter session, fear of flying session, airline interview prep, instrument practice
  services:
  - name: Airliner experience
    description: Captain a 737 for fun
    asked:
    - Dad always dreamed of landing a passenger jet
    - I want to sit in a Boeing cockpit and try it
    - play captain on a big plane
  - name: Fighter jet dogfight
    description: Head-to-head air combat
    asked:
    - the Top Gun thing
    - my brother and I want to shoot each other down
    - missiles and barrel rolls
  - name: Helicopter session
    description: Hovering and rooftop landings
    asked:
    - I'd like to try a chopper
    - see if I can hover
    - something with rotors
  - name: Fear of flying session
    description: A calm walk through turbulence and cabin noises
    asked:
    - I panic at takeoff and have a trip coming
    - turbulence terrifies my wife
    - haven't dared board a plane in ten years
  - name: Airline interview prep
    description: Rehearsal for a pilot's hiring assessment
    asked:
    - I have a sim eval with a regional next week
    - get me ready for a first officer screening
    - a carrier called me in for an assessment
  - name: Instrument practice
    description: Approaches and holds for licensed pilots
    asked:
    - need six approaches to stay current
    - my IFR skills are rusty
    - shoot some ILSs in a Cessna panel
  faq:
  - question: Do I need experience?
    answer: None for the fun flights. An instructor sits beside you.
    asked:
    - beginners ok?
    - i never fly before can do?
    - I've not even played a video game. Will I manage the airliner?
    - Does someone talk me through the controls?
  - question: Does it move?
    answer: The fighter is full motion, which we can turn off. The others are fixed.
    asked:
    - full motion?
    - it shake like real?
    - I get carsick, can you keep the dogfight still?
    - Will I feel the helicopter tilt?
  - question: Can I log the time?
    answer: Only in our FAA-approved instrument trainer. We sign your logbook.
    asked:
    - loggable?
    - hours count for my license?
    - Will the instructor endorse my book after instrument practice?
    - Is the 737 an approved device?
  - question: Can I pick the airport?
    answer: Yes, any of 24,000, in any weather, day or night.
    asked:
    - choose route?
    - can i land in my city manila
    - Could Dad try Hong Kong in a thunderstorm?
    - Cool, and can we make it dark outside?
  - question: Guests
    answer: Two guests can ride in the jump seats free.
    asked:
    - spectators?
    - my wife can sit behind and look?
    - Do the kids pay if they only watch me fly?
    - Could a friend come in for support at the fear of flying session?
  - question: Age and size
    answer: Ten and up, at least 4 foot 6 and under 300 pounds.
    asked:
    - minimum age
    - im very heavy man is ok
    - Is my eight year old allowed to take the controls?
    - How tall does she have to be for the fighter?
  - question: Videos
    answer: A cockpit recording is $20. Your own photos are free.
    asked:
    - photos allowed?
    - i can get film of my fly?
    - Could I buy footage of his landing?
    - Is my guest okay snapping pictures?
  - question: Rescheduling
    answer: Free up to 48 hours before, then $30.
    asked:
    - change fee?
    - if i move my day it cost?
    - The airline may shift my interview. How late can I switch?
    - Is there a penalty for changing the night before?
  - question: Gift certificates
    answer: Emailed instantly, transferable and good for a year.
    asked:
    - vouchers?
    - want buy for present how
    - I was given the helicopter session. Can my son use it instead?
    - Is last Father's Day's gift still good?
  - question: When should I arrive?
    answer: Fifteen minutes early for a briefing. Lateness comes out of your flight.
    asked:
    - check-in time?
    - how much early i come
    - If traffic holds us up, do we still get the full dogfight?
    - Do I need to be there ahead of my slot for instructions?
  unanswered:
  - Is there parking?
  - Can a wheelchair get into the cockpit?
  - Do you have a cafe for guests?
  - Is there a veteran discount?
  - Are you hiring instructors?
  - Can I pay cash?
  - How much is the dogfight?
  - Any airliner slots Saturday?
  - How long is the fear of flying session?
  - What time do you close?
  - Book me instrument practice on Monday
  - interview prep rate
  unserved:
  - a lesson in a real airplane
  - indoor skydiving
  - drone pilot certification
  - build me a cockpit at home
