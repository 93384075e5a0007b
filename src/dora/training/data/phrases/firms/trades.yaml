# Invented businesses, each with its FAQ, its services and its customers' words. All of it is model-written.
locksmith:
  about: lockout entry, lock change, uPVC mechanism repair, broken key extraction, safe opening, key safe fitting
  services:
  - name: Lockout entry
    description: Getting you back into your home
    asked:
    - the door slammed behind me and my keys are on the kitchen table
    - stuck on my own doorstep in my slippers
    - went to put the bins out and now I can't get in
  - name: Lock change
    description: New cylinder or mortice fitted
    asked:
    - my ex still has a key and I don't want it to work
    - just bought a house and no idea who else can let themselves in
    - handbag was stolen with my keys and address in it
  - name: uPVC mechanism repair
    description: Multipoint gearboxes, hooks and rollers
    asked:
    - the handle on the plastic back door won't lift any more
    - conservatory handle went crunch and now just flops
    - the hooks down the edge of the double glazed door don't come out
  - name: Broken key extraction
    asked:
    - it snapped as I turned it and half is still in there
    - there's a bit of metal stuck in the keyhole
    - my Yale sheared off in the barrel
  - name: Safe opening
    asked:
    - we've forgotten the combination and the passports are inside
    - need to get into my late father's strongbox
    - the keypad died on the steel box where we keep the takings
  - name: Key safe fitting
    description: A coded wall box, supplied and installed
    asked:
    - mum's carers need a way to let themselves in
    - I want a little box with a code by the porch
    - somewhere secure outside to leave the spare for holiday guests
  faq:
  - question: Proof of address
    answer: We need photo ID and a bill or tenancy agreement. If they are indoors, show us once the door is open.
    asked:
    - ID needed?
    - how i show you is my house
    - My licence is in the flat along with my keys. Will you still let me in?
    - Great, and would a council tax bill convince you I live there?
  - question: Will you damage my door?
    answer: We pick or bypass first, and drill only as a last resort with your permission.
    asked:
    - do you drill
    - u gonna break the door??
    - It's a rented place, so will a lockout entry leave any marks?
    - I've just had it painted. Can you pick it rather than force it?
  - question: Areas covered
    answer: Leeds, Otley and Wetherby, and anywhere within 15 miles of the city centre.
    asked:
    - cover Otley?
    - you are coming to my village also
    - The address is about twelve miles out. Is that too far?
    - I need a lock change at my mum's in Wetherby, do you get over that way?
  - question: Payment
    answer: Card, cash or bank transfer when the job is finished. No cheques.
    asked:
    - cards ok?
    - can i pay u cash
    - My wallet's indoors, so can I settle up after you've got the door open?
    - Dad still uses a chequebook, will that do for the bill?
  - question: Are your locks insurance approved?
    answer: We fit BS3621 mortices and three-star anti-snap cylinders, as home insurers require.
    asked:
    - BS3621?
    - insurance company will accept this lock?
    - My policy says British Standard on every outside door. Do yours count?
    - Next door's got snapped by burglars. Would your cylinders stand up to that?
  - question: How many keys do I get?
    answer: Three with each new lock. Extras are cut in the van for £5 each.
    asked:
    - spares included?
    - how much key come with new one
    - There are five of us, so can we have a couple more with the lock change?
    - Fine, and what would you add for a fourth key?
  - question: Can one key work all my doors?
    answer: Yes, cylinders can be keyed alike at no extra cost.
    asked:
    - keyed alike?
    - i want same key front and back is possible
    - I carry so many keys. Could the garage match the house?
    - If you do three doors, must each have a different key?
  - question: Guarantee
    answer: Parts and workmanship are covered for twelve months.
    asked:
    - warranty?
    - if it stop working after you fix free?
    - The lock you fitted in spring is sticking. Am I covered?
    - How long do you stand behind a mechanism repair?
  - question: Cancelling
    answer: Free until we set off. After that it is £30.
    asked:
    - cancellation fee
    - i dont need no more, must pay?
    - If my flatmate turns up with a key while you're driving over, what do I owe?
    - Can I call off the safe opening if I remember the code?
  - question: Are your staff vetted?
    answer: Everyone is DBS checked and wears a uniform and a photo badge.
    asked:
    - DBS checked?
    - the man has no criminal record yes?
    - Will your chap have ID he can show my mother?
    - I live alone. How will I know the person at the door is from you?
  unanswered:
  - Will you bill my insurance company directly?
  - Do the cylinders come in brass?
  - Do you keep a copy of my key?
  - Where do you need to park the van?
  - Can the old locks be recycled?
  - Are you taking on staff?
  - How much is a lock change?
  - Can someone come at four today?
  - How long does safe opening take?
  - Are you open on Sundays?
  - Book me a key safe fitting for Tuesday
  - What's the price of a uPVC repair?
  unserved:
  - I need a new fob programmed for my car
  - can you install a burglar alarm
  - the glass in my front door is smashed
  - the motor on our electric gates has died
piano-tuner:
  about: standard tuning, pitch raise, action regulation, voicing, key repair, pre-purchase inspection
  services:
  - name: Standard tuning
    description: For pianos serviced within the last two years
    asked:
    - it's time for our upright's yearly visit
    - you did it last spring and a few notes have drifted
    - just the usual six month touch-up
  - name: Pitch raise
    description: Brings a long-neglected piano back up to A440
    asked:
    - nobody has touched grandma's spinet in twenty years
    - the whole thing is a half step flat
    - every note is way lower than my daughter's flute
  - name: Action regulation
    description: Adjusting the mechanism for an even touch
    asked:
    - the keyboard feels heavy and uneven from top to bottom
    - fast repeated notes can't keep up with my fingers
    - there's a lot of slack before the hammers start moving
  - name: Voicing
    description: Shaping and needling hammer felt to change the tone
    asked:
    - it's in tune but harsh and tinny
    - I'd like a warmer, mellower sound
    - the treble is so bright it hurts
  - name: Key repair
    asked:
    - middle C goes down and stays down
    - my toddler chipped two of the ivories
    - one of the black ones snapped off
  - name: Pre-purchase inspection
    asked:
    - found a used baby grand online and want to know if it's a lemon
    - could you look one over before I make an offer
    - is the upright at this estate sale worth buying
  faq:
  - question: How often should a piano be tuned?
    answer: Twice a year at home, and four times in a new piano's first year.
    asked:
    - how often?
    - how many time in year i must tune
    - We hardly play. Is it bad to leave long gaps between visits?
    - Ours is brand new, does it need you more frequently?
  - question: After a move
    answer: Let the piano settle for three weeks in its new room before tuning.
    asked:
    - wait after moving?
    - piano arrive yesterday, is too early?
    - The movers bring it Friday. How long should it sit before a standard tuning?
    - Does it have to get used to the new house first?
  - question: Where should my piano stand?
    answer: On an inside wall, away from vents and sunlight, at 40 to 50 percent humidity.
    asked:
    - ideal humidity?
    - near window is ok for piano?
    - We're moving the furniture around. Is next to the heating vent a bad spot?
    - Thanks, and would a damp basement harm it?
  - question: Do you need silence?
    answer: Talking is fine, but please no TV, vacuum or power tools.
    asked:
    - noise ok?
    - we must be quiet when u work?
    - The cleaner will be in the room next door. Can she vacuum?
    - Would the kids' cartoons bother you during the voicing?
  - question: Getting ready
    answer: Clear everything off the lid and leave three feet of room in front.
    asked:
    - any prep?
    - what i do before you coming
    - There are photos and a lamp on top. Should I move them?
    - It stands in a tight corner, how much space do you need?
  - question: Payment
    answer: Check, cash or Venmo at the end of the visit. No cards.
    asked:
    - Venmo?
    - u take credit card
    - Can I leave a check on the piano?
    - Do you want the money for the pitch raise up front or afterward?
  - question: Cancellations
    answer: Give 24 hours' notice or there is a $40 fee.
    asked:
    - cancellation policy
    - if i cancel same day i pay?
    - My son may be getting sick. How late can I back out?
    - Is there a charge if I forget you're coming?
  - question: Travel
    answer: Free within 25 miles of Dayton, then $1 a mile.
    asked:
    - mileage fee?
    - i live far, you come?
    - The piano I might buy is forty miles off. Is the drive extra?
    - We've moved out of Dayton, are we still in your range?
  - question: Discounts
    answer: Teachers, schools and churches get 15 percent off.
    asked:
    - any deals?
    - is more cheap for church?
    - I give lessons at home. Do I get a break on the payment?
    - This is for our school's music room, is there a special rate?
  - question: What if a string breaks?
    answer: Old, rusty strings can snap under tension. I replace them for the cost of the wire, with no labor charge.
    asked:
    - string breakage risk?
    - if wire snap when you tuning who pays
    - It's pretty rusty inside. Could a pitch raise break something?
    - Would I be charged labor if a string went while you worked?
  unanswered:
  - Do you tune by ear or with an app?
  - What polish should I use on the lid?
  - Can you recommend a teacher?
  - Do you sell gift certificates?
  - Are you okay with cats in the room?
  - Is it legal to sell old ivory?
  - What does a standard tuning cost?
  - Anything open next Thursday?
  - How long does regulation take?
  - Do you work Saturdays?
  - I'd like to schedule an inspection
  - What time is your last visit of the day?
  unserved:
  - I need my grand carried up two flights
  - my digital keyboard won't power on
  - I want beginner lessons
  - can you strip and refinish the cabinet
boiler-engineer:
  about: annual boiler service, breakdown call-out, landlord gas certificate, power flush, new boiler survey, thermostat installation
  services:
  - name: Annual boiler service
    asked:
    - it's running fine but due its yearly once-over
    - the manufacturer wants it looked at every twelve months
    - routine maintenance on the combi before winter
  - name: Breakdown call-out
    asked:
    - no heating and no hot water since last night
    - it's flashing F22 and won't fire
    - the combi bangs and then cuts out
  - name: Landlord gas certificate
    asked:
    - I need a CP12
    - tenants move in soon and the agent wants the safety paperwork
    - the legal check for a flat I let out
  - name: Power flush
    asked:
    - the radiators are all cold along the bottom
    - black water comes out when I bleed them
    - I'm told the pipes are full of sludge
  - name: New boiler survey
    asked:
    - ours is twenty-five years old and we want rid of it
    - thinking of swapping the tank for a combi
    - can someone size us up for a replacement
  - name: Thermostat installation
    asked:
    - I want to control the heating from my phone
    - bought a Hive and need it wired in
    - swap the old dial in the hall for a programmable one
  faq:
  - question: Are you Gas Safe registered?
    answer: Yes, every engineer is, and will show you their card.
    asked:
    - Gas Safe?
    - you have licence for gas work
    - Is the person doing the landlord certificate properly qualified?
    - Can I see the engineer's card before he starts?
  - question: If you smell gas
    answer: Turn it off at the meter, open the windows, touch no switches and ring the national gas emergency line.
    asked:
    - gas leak what to do
    - kitchen is smelling gas help
    - There's a whiff of rotten eggs by the meter. Am I safe?
    - I can smell something like gas, should I leave the lights alone?
  - question: Which makes do you work on?
    answer: Worcester, Vaillant, Ideal and Baxi, on mains gas or LPG.
    asked:
    - Vaillant?
    - mine is baxi you know this one?
    - We're not on mains gas, it's LPG. Can you still help?
    - Does your annual service cover all brands?
  - question: Parts
    answer: Common spares are on the van. Others arrive the next working day and are charged on top of labour.
    asked:
    - parts included?
    - u have spares with u?
    - If the call-out shows it needs a fan, how long to get one in?
    - Right, and would a new valve be on top of that?
  - question: Can I spread the cost?
    answer: Work over £1,000 can be paid over 24 months, interest free.
    asked:
    - finance?
    - can pay little bit each month?
    - I can't find the money for a new boiler all at once. What are my options?
    - Is there any interest on instalments?
  - question: Guarantee
    answer: Repairs are guaranteed for a year and boilers we install for ten.
    asked:
    - warranty length
    - same problem come back, i pay again?
    - The part you fitted in March has failed. Is that on you?
    - How many years would a new boiler be covered for?
  - question: Does someone need to be in?
    answer: Yes, an adult over 18. A tenant or neighbour is fine.
    asked:
    - must I be home?
    - i am at work, my friend can open door?
    - Could my sixteen-year-old let the engineer in?
    - I'm the landlord and live abroad. Is it enough if the tenant's there?
  - question: Boilers in lofts
    answer: We need a fixed ladder, a light and a boarded walkway.
    asked:
    - attic access
    - boiler is up in roof, problem?
    - It's above the landing and we've only a stepladder. Will that do?
    - Does someone need to board over the joists before you go up?
  - question: Parking
    answer: Please supply a visitor permit if needed. Meter charges are added to the bill.
    asked:
    - parking?
    - no place for van in my street
    - It's residents only here. Should I sort a permit?
    - Who feeds the meter outside while you do the power flush?
  - question: Changing an appointment
    answer: Move or cancel free until noon the day before. Later than that costs £35.
    asked:
    - cancellation charge?
    - how much notice for change the day
    - If it starts working again by itself, can I call you off for free?
    - My shifts change a lot. Is there a penalty for rearranging?
  unanswered:
  - Are there government grants for boilers?
  - Which gas supplier is cheapest?
  - Do you sell carbon monoxide alarms?
  - Do you take on apprentices?
  - What temperature should I set the hot water to?
  - Can I box the boiler in with a cupboard?
  - How much is the annual service?
  - Have you an engineer free tomorrow?
  - How long does a power flush take?
  - What time do you open?
  - Put me down for a survey on Monday
  - What do you charge for a landlord certificate?
  unserved:
  - my toilet is blocked
  - I need the chimney swept
  - can you put in air conditioning
  - the electric oven has stopped heating
pest-control:
  about: rodent control, termite treatment, bed bug heat treatment, wasp nest removal, roach and ant treatment, wildlife removal
  services:
  - name: Rodent control
    description: Trapping mice and rats and sealing their holes
    asked:
    - little black droppings in the pantry and chewed cereal boxes
    - a mouse just ran under the couch
    - we have rats in the garage
  - name: Termite treatment
    description: A soil barrier against wood-destroying insects
    asked:
    - there are mud tubes running up the foundation
    - something's eating the joists hollow
    - piles of shed wings and the baseboard is crumbling
  - name: Bed bug heat treatment
    asked:
    - I wake up with rows of itchy bites
    - tiny blood spots along the mattress seam
    - we brought something home from a motel and it's living in the headboard
  - name: Wasp nest removal
    asked:
    - yellow jackets keep flying out of the eaves
    - a gray papery ball on the porch and my kid got stung
    - hornets by the shed
  - name: Roach and ant treatment
    description: Gel bait and crack spray
    asked:
    - brown things scatter when I turn on the kitchen light
    - a line of tiny insects marching to the sugar
    - palmetto bugs under the sink
  - name: Wildlife removal
    asked:
    - a raccoon moved into the attic
    - there's a skunk under our deck
    - possum in the crawl space
  faq:
  - question: Is it safe for pets and children?
    answer: Yes, once dry. Bait goes in locked boxes. Cover fish tanks.
    asked:
    - pet safe?
    - poison is danger for my baby?
    - Our beagle eats anything. Could he get at the rat bait?
    - Okay, and what about the aquarium?
  - question: Do we have to leave the house?
    answer: Stay out two hours after spraying and eight after heat.
    asked:
    - re-entry time
    - we must go outside how long
    - Can we sleep there the night of the bed bug treatment?
    - I work from home. Can I stay while you spray?
  - question: Preparation
    answer: Put away food, empty low cabinets, bag laundry and remove candles and aerosols.
    asked:
    - prep list?
    - what i need do before u come
    - Should the kitchen cabinets be emptied for the roach treatment?
    - Do I leave my clothes in the drawers or bag them?
  - question: What if they come back?
    answer: We re-treat free within 90 days.
    asked:
    - guarantee?
    - bugs is back again, i pay again?
    - You sprayed last month and I just saw another. Is that covered?
    - Say the wasp removal doesn't work, what then?
  - question: Discretion
    answer: Our trucks and uniforms are unmarked.
    asked:
    - unmarked trucks?
    - i dont want neighbor know
    - I run a cafe. Will customers be able to tell who you are?
    - This is embarrassing, is there a big bug logo on the van?
  - question: What happens to trapped animals?
    answer: Larger animals are caught alive and released where the law allows. Rats and mice are killed.
    asked:
    - humane?
    - you kill the animal or no
    - My children are worried about the raccoon. Will it be hurt?
    - After a wildlife removal, where do you take them?
  - question: Contracts
    answer: None required. You can have a single visit and stop at any time.
    asked:
    - contract required?
    - i want only one time no subscription ok?
    - The last company kept coming back and billing us. Would I be tied in?
    - Does rodent control commit me to a whole year?
  - question: Payment
    answer: All major cards and checks, due on the day.
    asked:
    - Amex?
    - how i can pay
    - Can I hand the technician a check?
    - Is the money due before you leave the house?
  - question: Renters
    answer: We need your landlord's written consent, and can invoice them directly.
    asked:
    - landlord permission?
    - apartment is not mine, can i order
    - Could the bill go to my property manager?
    - We lease the house. Does the owner have to sign off?
  - question: Rain
    answer: Outdoor work is moved at no charge in heavy rain or wind. Indoor work goes ahead.
    asked:
    - bad weather?
    - if raining you still come
    - Storms are forecast. Will the termite treatment go ahead?
    - Do I pay extra if it's too windy to spray?
  unanswered:
  - Are you licensed by the state?
  - Can I buy the bait from you?
  - Do you have a veterans discount?
  - Does homeowners insurance cover termites?
  - Do your technicians speak Spanish?
  - What diseases do rats carry?
  - How much is wasp nest removal?
  - Can you come Friday morning?
  - Are you open Labor Day?
  - What's the price of the heat treatment?
  - Schedule rodent control for the 9th
  - How late is the office open?
  unserved:
  - my daughter has head lice
  - black mold all over the bathroom
  - the lawn is full of weeds
  - my dog needs a flea bath
carpet-cleaner:
  about: room carpet clean, stairs and landing, rug wash, upholstery clean, pet odour treatment, stain protection
  services:
  - name: Room carpet clean
    description: Hot water extraction for fitted carpet
    asked:
    - the lounge floor has gone grey where we walk
    - two bedrooms need shampooing
    - the fitted beige in the dining room is filthy
  - name: Stairs and landing
    asked:
    - the steps up to the first floor are grubby
    - just one flight and the bit at the top
    - every tread is black along the edge
  - name: Rug wash
    description: Loose rugs washed at our unit
    asked:
    - my Persian is looking dull
    - an old kilim with dirty fringes
    - the big shaggy mat under the coffee table needs doing
  - name: Upholstery clean
    description: Fabric sofas and chairs
    asked:
    - the settee arms are greasy
    - freshen up our three-piece suite
    - six dining seats covered in baby food
  - name: Pet odour treatment
    description: Enzyme treatment for urine
    asked:
    - the cat keeps weeing in one corner and it reeks
    - puppy accidents have left a stink
    - the whole place smells of the last owner's dog
  - name: Stain protection
    asked:
    - can you put something on so spills bead up
    - I want it Scotchgarded
    - a coating to keep the new cream one from marking
  faq:
  - question: Drying time
    answer: Four to six hours. Open a window, and walk on it only in the overshoes we leave.
    asked:
    - how long to dry
    - it stay wet all day?
    - Guests come at seven. Will the sofa still be damp if you finish at noon?
    - How soon can we walk on the stairs afterwards?
  - question: Do you move furniture?
    answer: We shift sofas and tables, but not beds, wardrobes or pianos.
    asked:
    - furniture moving?
    - room must be empty?
    - I've a bad back. Would you pull the sofa out yourselves?
    - Great, and can you get the wardrobe out of the way?
  - question: Will every stain come out?
    answer: Most do. Bleach, hair dye and turmeric are usually permanent.
    asked:
    - stains guaranteed?
    - curry mark will go or no
    - My daughter dripped hair dye on the landing. Any hope?
    - Can you promise the rug wash will shift everything?
  - question: Our products
    answer: Plant based, fragrance free and safe for children and animals.
    asked:
    - eco friendly?
    - you use strong chemical?
    - Is the stain protection safe with a crawling baby?
    - Perfume sets off my asthma. Is your shampoo scented?
  - question: Water and power
    answer: We need a cold tap and one socket.
    asked:
    - need electricity?
    - you bring own water?
    - The flat's empty and the supply is cut off. Can you manage?
    - The boiler's broken, does your machine need our hot tap?
  - question: Should I vacuum first?
    answer: No need, we do that as part of every job.
    asked:
    - hoover first?
    - i must sweeping before you come?
    - There's pet hair everywhere. Shall I get it up beforehand?
    - Is vacuuming part of the room clean?
  - question: Minimum charge
    answer: £60 a visit, however small the job.
    asked:
    - minimum spend?
    - very small job also you come?
    - It's only a footstool. Is there a least amount you come out for?
    - Must the order reach a certain total?
  - question: Paying
    answer: Card or transfer on completion, with no deposit. We email a receipt.
    asked:
    - deposit?
    - can pay by bank
    - My letting agent wants proof it was done. Do I get a receipt?
    - Will you bring a card machine?
  - question: Are you insured?
    answer: Yes, for £2 million, including the items we work on.
    asked:
    - insured?
    - if you damage who pay
    - The rug's an heirloom. Am I covered if it shrinks?
    - What if you scratch the furniture while moving it?
  - question: Cancellations
    answer: Free with two days' notice, otherwise £25.
    asked:
    - cancellation terms
    - i change my mind there is fee?
    - Our moving date may slip. How much warning do you need?
    - Is there a charge for dropping out the night before?
  unanswered:
  - Can I hire your machine for the weekend?
  - Which vacuum do you recommend?
  - How often should carpets be cleaned?
  - Do you need a parking space?
  - Can I ask for a female cleaner?
  - Is there a pensioner discount?
  - How much for stairs and landing?
  - Any slots on Saturday?
  - How long is an upholstery clean appointment?
  - What are your hours?
  - Can I book a rug wash for the 3rd?
  - What does stain protection cost?
  unserved:
  - I need new carpet laid
  - can you sand my floorboards
  - the oven needs a deep clean
  - I want my armchair re-covered in velvet
tyre-fitter:
  about: new tyre fitting, puncture repair, wheel alignment, wheel balancing, TPMS sensor replacement, seasonal wheel swap
  services:
  - name: New tyre fitting
    asked:
    - both fronts are bald
    - failed the MOT on tread depth
    - there's a bulge in the sidewall
  - name: Puncture repair
    asked:
    - picked up a screw in the middle of the tread
    - one keeps going soft every few days
    - can you plug a nail hole
  - name: Wheel alignment
    asked:
    - the car pulls to the left
    - need the tracking done
    - steering sits off centre since I hit a kerb
  - name: Wheel balancing
    asked:
    - the steering shakes at sixty
    - one of those little stick-on weights fell off
    - I get a vibration only on the motorway
  - name: TPMS sensor replacement
    asked:
    - the pressure light stays on though they're all pumped up
    - dash shows no reading for the rear left
    - the battery in the electronic valve has died
  - name: Seasonal wheel swap
    asked:
    - time to put my winters on
    - I want my summer set back on the car
    - change over to the snow set before we drive to the Alps
  faq:
  - question: How do I find my tyre size?
    answer: It is on the sidewall, like 205/55 R16, or give us your registration.
    asked:
    - what size?
    - i dont know which number my tyre is
    - Can you tell what I need from the reg?
    - Before the fitting, where do I look for the measurements?
  - question: Can I supply my own tyres?
    answer: Yes, if they are unused. We do not fit part-worns.
    asked:
    - own tyres ok?
    - i buy from internet you put them?
    - My brother gave me two second-hand ones. Would you fit those?
    - I found my size cheaper elsewhere, can I bring them along?
  - question: Old tyres
    answer: We recycle them at no charge.
    asked:
    - disposal fee?
    - what you do with old one
    - Do I have to take the worn pair to the tip myself?
    - Is getting rid of the old ones included in new tyre fitting?
  - question: Locking wheel nuts
    answer: Bring the key. If it is lost we can remove them for £15 each.
    asked:
    - lost locking nut key
    - i no have special adapter for bolt
    - Do you need that little security socket for wheel balancing?
    - The car came without the anti-theft key. Can you still get the wheels off?
  - question: Waiting room
    answer: There are seats, free coffee, wifi and a toilet.
    asked:
    - wifi?
    - can i sit somewhere while u do it
    - Could I work on my laptop during the alignment?
    - I'll have a toddler with me, is there a loo?
  - question: Brands
    answer: Michelin, Continental and Hankook, plus a budget range.
    asked:
    - stock Michelin?
    - which make you selling
    - It's an old car. Do you carry a no-name range?
    - I've Continentals on the back, can you match them?
  - question: Do you come out to me?
    answer: No, all work is done at our depot.
    asked:
    - mobile fitting?
    - you can come my house?
    - I'm waiting in a lay-by. Do you do roadside?
    - Could the puncture repair be done in my office car park?
  - question: Tyre storage
    answer: We keep your off-season set for £40 per six months.
    asked:
    - tyre hotel?
    - can leave winter ones with you
    - I've no garage. Where can the other four go after the swap?
    - What do you charge to hold my old set until spring?
  - question: Payment
    answer: Cash, cards and Apple Pay, or three interest-free instalments.
    asked:
    - Apple Pay?
    - can i pay in 3 part
    - Four at once is a lot before payday. Can I split it?
    - Lovely, and is cash all right?
  - question: Vans and larger vehicles
    answer: Anything up to 3.5 tonnes and 2.8 metres high.
    asked:
    - vans?
    - my transit is too big for u?
    - Will a vehicle of that size get under your door? It's a high-top camper.
    - What weight can your ramp take?
  unanswered:
  - Do you fill with nitrogen?
  - What pressure should my tyres be?
  - Is there a warranty against potholes?
  - Do you have a courtesy car?
  - Which bus stops near the depot?
  - Do you buy old alloys?
  - How much is wheel alignment?
  - Can you fit me in at two?
  - How long does a puncture repair take?
  - Open on bank holidays?
  - Book a wheel swap for Saturday please
  - What time do you shut?
  unserved:
  - my brakes are grinding
  - I want my scuffed alloys resprayed
  - the exhaust is hanging off
  - there's a chip in my windscreen
motorcycle-workshop:
  about: oil and filter change, chain and sprockets, fork seal replacement, carburetor cleaning, brake service, electrical diagnosis
  services:
  - name: Oil and filter change
    asked:
    - the stuff in the sight glass has gone black
    - drain the engine and refill with synthetic
    - it's due for fresh 10W-40
  - name: Chain and sprockets
    description: Replacing the final drive set
    asked:
    - the rear teeth look like shark fins
    - kinked links and no adjustment left
    - my final drive is worn out
  - name: Fork seal replacement
    description: New seals and fluid in the front suspension
    asked:
    - oil is running down the front legs
    - the front shocks are weeping
    - wet rings on the stanchions after each ride
  - name: Carburetor cleaning
    asked:
    - sat all winter with old gas and only runs on choke
    - the jets are gummed up
    - float's stuck and fuel pours out of the overflow
  - name: Brake service
    description: Pads, fluid and calipers
    asked:
    - it takes forever to stop
    - the right lever is spongy and comes back to the bar
    - my pads are down to metal
  - name: Electrical diagnosis
    asked:
    - new battery keeps dying overnight
    - it blows a fuse when I signal
    - lights and dash cut out at random
  faq:
  - question: What bikes do you work on?
    answer: Japanese, European and American makes of any age, and scooters over 50cc.
    asked:
    - Ducati ok?
    - you fix also scooter?
    - Mine's a 1974 Honda. Is that too old for you?
    - Would you do a brake service on a Harley?
  - question: Pickup
    answer: We trailer bikes in from up to 30 miles away for $60.
    asked:
    - towing?
    - bike no start, you come take it?
    - It isn't safe to ride with those forks. How do I get it to you?
    - I don't own a pickup, could you haul it?
  - question: Can I bring my own parts?
    answer: Yes, but we don't warranty parts we didn't supply.
    asked:
    - customer parts?
    - i buyed kit online u install?
    - I already have the oil and filter. Will you use mine?
    - Great, and is it okay if I supply the sprockets?
  - question: Estimates
    answer: We call for approval before going over the quote.
    asked:
    - surprise charges?
    - you ask me first if more expensive?
    - If the diagnosis turns up something else, do you just go ahead?
    - The last shop doubled my bill with extra parts. Would you check with me?
  - question: Warranty
    answer: Our labor is covered for six months or 3,000 miles.
    asked:
    - work guaranteed?
    - if leak again u fix free?
    - The seals you did in May are dripping. Am I covered?
    - Is there a mileage limit on your guarantee?
  - question: Leaving your bike with us
    answer: Bikes are locked indoors. Three days are free after the work is done, then $10 a day.
    asked:
    - storage fee?
    - bike stay outside in night?
    - I can't pick up until next week. Can it stay there?
    - Will it be locked up while you wait for parts?
  - question: After-hours drop-off
    answer: Park behind the gate and put the key through the slot.
    asked:
    - key drop?
    - can i bring when shop is close
    - My shift starts at five. Can I drop it before anyone's in?
    - If I ride over at midnight, where does the key go?
  - question: Test rides
    answer: An insured mechanic rides each bike about five miles. Leave some gas in the tank.
    asked:
    - road test?
    - somebody will drive my moto?
    - Why were there extra miles on the clock at pickup?
    - Does it need fuel in it for you to try it afterward?
  - question: Loaners
    answer: We have no loaner bikes, but can drive you to the train station.
    asked:
    - loaner?
    - u give me other bike meanwhile?
    - It's my only transport. Is there something I can ride while you work?
    - After I drop it off, could someone give me a lift?
  - question: Payment
    answer: Cash or card. Credit cards carry a 3 percent fee.
    asked:
    - debit ok?
    - card is cost more?
    - Can I use my Visa at pickup?
    - Do I save anything by bringing cash?
  unanswered:
  - Can I watch the mechanic work?
  - Do you sell helmets?
  - Can I keep my old parts?
  - Do you buy used bikes?
  - Is there a military discount?
  - Do you organize group rides?
  - How much is a fork seal replacement?
  - Got any openings Wednesday?
  - How long is an oil change?
  - Are you open Mondays?
  - Sign me up for a brake service at ten
  - What does carb cleaning run?
  unserved:
  - I want flames painted on my tank
  - I need riding lessons
  - my seat is torn and needs re-covering
  - can you weld a cracked frame
appliance-repair:
  about: washer repair, dryer repair, refrigerator repair, dishwasher repair, oven and range repair, dryer vent cleaning
  services:
  - name: Washer repair
    asked:
    - my clothes are sitting in a drum full of water
    - the front loader won't spin
    - laundry machine leaks during the rinse
  - name: Dryer repair
    asked:
    - it tumbles but there's no heat
    - the belt snapped on the thing that dries our clothes
    - the tumbler squeals and stops
  - name: Refrigerator repair
    asked:
    - the milk is warm and the ice cream's melting
    - our ice maker quit
    - the fridge keeps clicking
  - name: Dishwasher repair
    asked:
    - plates come out as dirty as they went in
    - the spray arm under the top rack doesn't turn
    - the soap pod never dissolves and the glasses are gritty
  - name: Oven and range repair
    asked:
    - the burners click but won't light
    - set it to 400 and the chicken's still raw
    - my broiler is dead
  - name: Dryer vent cleaning
    asked:
    - the duct to the outside is packed with lint
    - hardly any air comes out of the flap on the wall
    - I want the fluff cleared from the exhaust hose before it catches fire
  faq:
  - question: Brands
    answer: Whirlpool, GE, LG, Samsung and Bosch. We don't service Sub-Zero or Viking.
    asked:
    - LG?
    - you fixing samsung also?
    - Does your refrigerator repair extend to a Sub-Zero?
    - It's a German make, Bosch. Is that a problem?
  - question: Is the trip fee credited?
    answer: Yes, it comes off the bill if you go ahead. You still pay it if you decline.
    asked:
    - trip fee waived?
    - if i say no to fix i still pay?
    - Is the visit charge on top of the washer repair or part of it?
    - Suppose you look and I decide to buy new. Do I owe anything?
  - question: Our guarantee
    answer: 90 days on labor and a year on parts.
    asked:
    - repairs guaranteed?
    - broke again after u came, is free?
    - The pump you put in six months ago died. Is it under warranty?
    - How long do you stand by an oven repair?
  - question: Manufacturer and home warranties
    answer: We aren't factory authorized and can't bill warranty companies.
    asked:
    - factory authorized?
    - i have protection plan from store u accept
    - It's only eight months old. Can you charge the maker?
    - Would you send the bill to my home warranty people?
  - question: Where is my model number?
    answer: On a sticker inside the door frame. Text us a photo.
    asked:
    - serial number location
    - i cant find what model is
    - You asked which dishwasher it is. Where's the label?
    - Should I send a picture of the sticker ahead of time?
  - question: Parts
    answer: We use original parts only. Special orders take three to five days.
    asked:
    - OEM parts?
    - how long for part to arriving
    - If my model needs a control board, what's the wait to get one?
    - Are the replacements genuine or knockoffs?
  - question: Will you call ahead?
    answer: The technician texts 30 minutes before arriving, with a tracking link.
    asked:
    - heads-up text?
    - u tell me when he is near?
    - I work around the corner. Can I get enough warning to run home?
    - Is there a way to see where the truck is?
  - question: Pets
    answer: Please shut them in another room while we work.
    asked:
    - dogs ok?
    - my cat is problem for technician?
    - Our lab sleeps by the dryer. Should I crate him?
    - He's friendly but he barks, can he stay loose?
  - question: Do you haul away old appliances?
    answer: Yes, for $45. They are recycled.
    asked:
    - haul away?
    - u can take the dead machine?
    - If it's beyond repair, can you get rid of it?
    - There's an old freezer in the garage too. Would you take it when you go?
  - question: Payment
    answer: Card, check or Zelle when the work is done.
    asked:
    - Zelle?
    - i pay before or after
    - Can my husband give the technician a check?
    - Sounds good, and can the bill go on a Mastercard?
  unanswered:
  - Which brand of washer should I buy?
  - Do you sell refurbished appliances?
  - Will you pay for my spoiled food?
  - Are your technicians background checked?
  - Is there a senior discount?
  - Has my model been recalled?
  - What does dryer vent cleaning cost?
  - Is anyone available tomorrow afternoon?
  - How long does a dishwasher repair take?
  - Do you work weekends?
  - I'd like an appointment on the 14th
  - When do you open in the morning?
  unserved:
  - my TV has no picture
  - the central air is blowing warm
  - our water heater is leaking
  - the vacuum has lost suction
knife-sharpener:
  about: kitchen knife sharpening, Japanese whetstone sharpening, chip and tip repair, scissor sharpening, garden tool sharpening, handle replacement
  services:
  - name: Kitchen knife sharpening
    description: Western cooking knives, on the belt
    asked:
    - my Sabatier just squashes tomatoes
    - everything in the block is blunt
    - the carver won't get through the Sunday roast
  - name: Japanese whetstone sharpening
    description: By hand, single or double bevel
    asked:
    - my yanagiba is tearing the fish
    - a gyuto I brought back from Osaka has gone dull
    - single bevel sushi blade needs doing by hand
  - name: Chip and tip repair
    asked:
    - dropped it and the point snapped off
    - hit a bone and there's a chunk missing from the edge
    - I bent the very end prising a lid
  - name: Scissor sharpening
    description: Household, dressmaking and salon
    asked:
    - my dressmaking pair chew the fabric
    - I'm a barber and mine are folding the hair
    - pinking shears have stopped cutting
  - name: Garden tool sharpening
    asked:
    - secateurs are crushing the rose stems
    - mower blade is ripping the grass
    - my loppers and axe are blunt
  - name: Handle replacement
    asked:
    - the wooden grip has split
    - rivets came out and the bit you hold fell off
    - I'd like new walnut scales on grandad's cleaver
  faq:
  - question: How should I carry them to you?
    answer: Wrapped in cardboard or a tea towel, inside a closed bag.
    asked:
    - how to transport
    - how i bring knifes safe on bus
    - I've no knife roll. Is a tea towel enough?
    - I'm walking from the post office, should they be wrapped?
  - question: Postal service
    answer: Send them in a rigid box. Tracked return is £7.
    asked:
    - mail order?
    - i live far can send by parcel?
    - Could you ship them back after the whetstone sharpening?
    - I'm up in Orkney. What's the return postage?
  - question: Serrated and ceramic blades
    answer: We accept serrated, but not ceramic.
    asked:
    - ceramic?
    - knife with teeth you do also?
    - Can a bread knife go in with the kitchen sharpening?
    - One has a wavy edge. Is that a problem?
  - question: Keeping the edge
    answer: Wash by hand, use a wooden board and hone weekly.
    asked:
    - aftercare
    - how make it stay sharp more long
    - Once they're back, can they go in the dishwasher?
    - Is my glass chopping board undoing your work?
  - question: Will I lose much metal?
    answer: Under half a millimetre, unless we have to grind past damage.
    asked:
    - how much steel removed?
    - knife become smaller after?
    - Will it be noticeably narrower after a chip repair?
    - The last man ground mine down to a sliver. Do you?
  - question: Loan knives
    answer: Borrow up to three free while we have yours.
    asked:
    - loaners?
    - u lend me one for meantime?
    - I've a restaurant to run. What do we chop with while they're away?
    - If I post you my whole set, can I borrow something?
  - question: Bulk discount
    answer: Ten percent off for eight items or more.
    asked:
    - multi-buy?
    - many pieces is cheaper?
    - Our salon has twelve pairs. Anything off for that?
    - If the neighbours and I pool our garden tools, do we save?
  - question: Age limit
    answer: We only hand blades to over-18s and may ask for ID.
    asked:
    - ID required?
    - i am 17 catering student is ok?
    - Could my teenage son carry them home for me?
    - Do I have to prove how old I am at collection?
  - question: Where to find us
    answer: Stall 14 in the covered market, opposite the fishmonger.
    asked:
    - address?
    - where is ur shop
    - I'm at the market entrance with my knives. Which way?
    - Remind me what you're next to?
  - question: Payment
    answer: Cash or contactless on collection.
    asked:
    - contactless?
    - i pay when bring or when take
    - I don't carry cash. Is that all right?
    - Do you want anything up front for a handle replacement?
  unanswered:
  - Do you sell knives?
  - Is there parking at the market?
  - Do you do gift vouchers?
  - Which steel is best for a first chef's knife?
  - Can you dispose of old blades?
  - How long have you been in the trade?
  - How much is scissor sharpening?
  - Have you a slot this Saturday?
  - How long does a tip repair take?
  - When do you close?
  - Book me in for Thursday at eleven
  - What's the price of a new handle?
  unserved:
  - my ice skates need grinding
  - can you engrave a name on the blade
  - I want a knife forged from scratch
  - my cutlery needs silver plating
dry-cleaner:
  about: suit cleaning, shirt laundry, wedding gown preservation, leather and suede care, comforter cleaning, alterations
  services:
  - name: Suit cleaning
    description: Jacket and pants, cleaned and pressed
    asked:
    - my navy two-piece needs freshening for an interview
    - the tux smells of cigars
    - wool blazer and matching slacks are grubby
  - name: Shirt laundry
    description: Washed and pressed
    asked:
    - five button-downs washed and ironed
    - my work oxfords have ring around the collar
    - a week's worth of white Brooks Brothers button-ups
  - name: Wedding gown preservation
    description: Cleaned and boxed in acid-free tissue
    asked:
    - I got married in June and want to keep the dress for my daughter
    - stop my bridal outfit from yellowing
    - box up my dress and veil as a keepsake
  - name: Leather and suede care
    asked:
    - my biker jacket is stiff and grimy
    - rain spots on a nubuck skirt
    - the shearling coat has mildew
  - name: Comforter cleaning
    asked:
    - the king duvet won't fit in my machine
    - kid threw up on the down quilt
    - our bedspread is musty
  - name: Alterations
    description: Hems, waists and zippers
    asked:
    - these pants are two inches too long
    - lost weight and my skirt needs taking in
    - the zipper on my dress is busted
  faq:
  - question: Pickup and delivery
    answer: Free within three miles on orders over $30.
    asked:
    - deliver?
    - u come take clothes from my home?
    - I can't get a comforter on the bus. Could you fetch it?
    - Can the shirts be brought to my office when they're done?
  - question: I lost my ticket
    answer: We can find your order with your phone number and photo ID.
    asked:
    - no ticket
    - i lose the little paper what now
    - The stub went through the wash. Can I still pick up?
    - Can you look my suit up by phone number?
  - question: Unclaimed items
    answer: We hold orders for 90 days, then donate them.
    asked:
    - how long do you hold
    - i forgot coat since 2 month, still there?
    - I'm abroad until spring. Can pickup wait that long?
    - What happens to clothes nobody comes back for?
  - question: Do you use perc?
    answer: No. We use an odorless silicone solvent that is gentle on skin.
    asked:
    - solvent used?
    - is toxic the chemical?
    - I have eczema. Will what you use on suits irritate it?
    - Do things come back with that chemical smell?
  - question: Stains
    answer: Point them out and don't rub or treat them at home. We can't promise removal.
    asked:
    - stain removal guaranteed?
    - red wine will come out?
    - Should I put club soda on it before I bring it?
    - There's ink on the leather. What are my chances?
  - question: Damage or loss
    answer: Tell us within seven days and we repair the item or pay its current value.
    asked:
    - damage claims
    - if u lose my jacket u pay?
    - My sweater came back two sizes smaller. What will you do about it?
    - I have my ticket, but one shirt is missing. Am I compensated?
  - question: Starch
    answer: None, light or heavy, at no extra charge.
    asked:
    - starch options
    - can make collar very hard?
    - I like them soft. Can the shirt laundry skip the stiffener?
    - Is extra crisp an extra charge?
  - question: Can I return hangers?
    answer: Yes, we reuse hangers and recycle the plastic covers.
    asked:
    - hanger recycling
    - u want back the wire things?
    - I have a closet full of your plastic bags. Will you take them?
    - Can the driver take my old hangers on the next delivery?
  - question: Things left in pockets
    answer: We check every pocket and keep what we find in an envelope at the counter.
    asked:
    - check pockets?
    - i forget money inside pant
    - I think I lost my earbuds in the blazer I dropped off. Would you have found them?
    - My concert ticket's still in that coat, is it safe?
  - question: Payment
    answer: Cash or card at pickup. Gowns need half up front.
    asked:
    - cards?
    - pay now or when is ready
    - Is there a deposit for the wedding gown preservation?
    - Okay, and can I settle up in cash?
  unanswered:
  - Is there parking out front?
  - Do you have a loyalty card?
  - Do you sell garment bags?
  - What does the triangle on a care label mean?
  - Is the entrance wheelchair accessible?
  - Is the cleaning done on site?
  - How much is suit cleaning?
  - What time do you close tonight?
  - Can I get an alterations appointment Friday?
  - What's the price per shirt?
  - Are you open Thanksgiving?
  - How long do alterations take?
  unserved:
  - my boots need new soles
  - I want to rent a tuxedo
  - can you dye this dress black
  - the living room carpet needs shampooing
tree-surgeon:
  about: tree felling, crown reduction, crown lifting, stump grinding, hedge cutting, tree safety report
  services:
  - name: Tree felling
    asked:
    - I want the sycamore gone altogether
    - take a dead ash right down to the ground
    - the old pine has to be chopped down
  - name: Crown reduction
    asked:
    - love the beech but it's got too tall
    - take a couple of metres off the oak all round
    - keep the willow, just make it smaller
  - name: Crown lifting
    asked:
    - the low branches scrape the car roof
    - we have to duck under the cherry to use the path
    - take off the bottom limbs so I can mow beneath it
  - name: Stump grinding
    asked:
    - it was cut down years ago and we trip over what's left
    - get rid of the base so we can turf over
    - there's a foot of old trunk left where the patio's going
  - name: Hedge cutting
    asked:
    - the privet is spilling over the pavement
    - our row of laurel needs a trim
    - square up the leylandii along the boundary
  - name: Tree safety report
    asked:
    - the mortgage lender wants something in writing about the oak
    - there's fungus at the base and I want to know if it's dangerous
    - need an expert opinion on whether it might fall
  faq:
  - question: Do I need council permission?
    answer: Only for protected trees or in conservation areas. We check and apply for you free.
    asked:
    - TPO?
    - is allowed to cut or i must ask council
    - We're in a conservation area. Who does the forms for a crown reduction?
    - How do I find out whether it's protected?
  - question: Nesting birds
    answer: From March to August we check first, and postpone if a nest is in use.
    asked:
    - nesting season?
    - there is baby bird inside, can cut?
    - Blackbirds keep going in and out. Does hedge cutting have to wait?
    - What if you get up there and find eggs?
  - question: What happens to the waste?
    answer: We take it all and rake up, or leave you logs and woodchip if you like.
    asked:
    - waste removed?
    - u take branches or leave mess
    - We've a wood burner. Can we keep the logs from the felling?
    - Will I need to hire a skip?
  - question: My neighbour's tree
    answer: We can cut back to your boundary. Anything more needs the owner's agreement.
    asked:
    - overhang from next door?
    - tree is not mine but come in my garden, can cut?
    - Do I need permission from next door to trim their branches on my side?
    - He won't answer my letters. How much of his birch can I legally take off?
  - question: Insurance
    answer: We carry £5 million public liability.
    asked:
    - insured?
    - if branch fall on my roof who pay
    - Suppose you flatten the neighbour's greenhouse. Is that covered?
    - The managing agent wants to know your liability limit.
  - question: Qualifications
    answer: All our climbers hold NPTC chainsaw and aerial rescue certificates.
    asked:
    - NPTC?
    - ur guys is trained?
    - Anyone can buy a chainsaw. What tickets do your lads hold?
    - Is whoever does the crown lifting certified to climb?
  - question: Access
    answer: Our machines need a gap of 75 cm and cannot go through the house.
    asked:
    - gate width?
    - my side path very narrow, machine can pass?
    - We're mid-terrace. Could the stump grinder come through the kitchen?
    - Will I have to take out a fence panel to get your kit in?
  - question: Weather
    answer: We work in rain, but rebook free in high wind or ice.
    asked:
    - work in rain?
    - if big wind u still coming?
    - Gales are forecast. Will the felling go ahead?
    - Do I pay anything if it's too frosty to climb?
  - question: Power lines
    answer: We arrange a shutdown with the network operator, which takes about four weeks.
    asked:
    - overhead cables?
    - electric wire is touching branch, problem?
    - Who gets the supply switched off if the crown's in the lines?
    - It's right by a pylon. Does that hold things up?
  - question: Payment
    answer: Bank transfer within 14 days of the invoice. No deposit.
    asked:
    - deposit?
    - how i pay u
    - A man at the door wanted cash up front. Do you?
    - Could the bill wait a week until my pension's in?
  unanswered:
  - How noisy is the chipper?
  - Do I need to be at home?
  - Will the crew need our toilet?
  - Which trees grow well in clay?
  - Do you offer work experience?
  - Do you give a discount if my neighbour books too?
  - How much is stump grinding?
  - When's your next free day?
  - How long does a crown reduction take?
  - Do you work Saturdays?
  - Book the hedge cutting for the 20th
  - What does a safety report cost?
  unserved:
  - my lawn needs mowing every fortnight
  - I want a new fence put up
  - roots have blocked our drain
  - can you build the kids a treehouse
caravan-servicing:
  about: full annual service, chassis service, damp test, motor mover fitting, solar panel fitting, exterior valet
  services:
  - name: Full annual service
    description: Running gear, gas, electrics and water
    asked:
    - the whole yearly check, inside and underneath
    - go over everything from the brakes to the cooker
    - it's due its twelve-month top-to-bottom
  - name: Chassis service
    description: Brakes, hitch and bearings only
    asked:
    - just the running gear so it's safe to tow
    - the brakes snatch and the hitch is stiff
    - only the bearings and underneath, nothing indoors
  - name: Damp test
    description: Meter readings throughout
    asked:
    - it smells musty and the wall feels soft
    - I think water's getting in by the front window
    - can you take moisture readings
  - name: Motor mover fitting
    asked:
    - we're too old to push it up the drive
    - I want to park it by remote control
    - those powered rollers that turn the wheels
  - name: Solar panel fitting
    asked:
    - we want to camp off grid without the battery dying
    - something on the roof to charge from the sun
    - I'd like to make our own power on sites with no hook-up
  - name: Exterior valet
    description: Wash and polish, roof included
    asked:
    - it's gone green over the winter
    - black streaks all down the sides
    - want the outside gleaming before we sell
  faq:
  - question: Do you come to us?
    answer: Yes, at home, in storage or on a pitch within 30 miles of Taunton, on level ground.
    asked:
    - mobile?
    - i have no towbar u can come?
    - It lives in a storage compound. Can the damp test be done there?
    - We're on a campsite twenty miles away, is that in range?
  - question: Will my warranty stay valid?
    answer: Yes. We are an approved workshop and stamp your service book.
    asked:
    - approved workshop?
    - u put stamp in book?
    - The dealer says I must go back to them for the annual service. Must I?
    - It's only two years old. Will the manufacturer accept your work?
  - question: What should I leave in the van?
    answer: A gas bottle, a charged battery and the wheel lock keys. Empty the lockers and toilet cassette.
    asked:
    - how to prepare
    - must take out all my stuffs?
    - Do you need gas in the bottle for the full service?
    - Right, and should the loo be emptied first?
  - question: If we find a fault
    answer: We send photos and a quote, and do nothing extra until you agree.
    asked:
    - extra work approval
    - u tell me before fix more things?
    - If the chassis service shows worn shoes, will you just add them to the bill?
    - Can I see pictures of anything that's wrong?
  - question: Motorhomes and statics
    answer: We take tourers and folding campers only, not motorhomes or static caravans.
    asked:
    - motorhomes?
    - u do also campervan
    - Ours is a static on a holiday park. Do you deal with those?
    - Would you take a folding camper for a chassis service?
  - question: How old is too old for tyres?
    answer: Replace at five years, and never use them past seven, whatever the tread.
    asked:
    - tyre age limit
    - tyre look new but 8 years is ok?
    - We only tow twice a year. Do the tyres still expire?
    - There's plenty of tread, so when should they be changed?
  - question: Winter advice
    answer: Drain the water, leave taps open, take out the battery and leave the handbrake off.
    asked:
    - winterising tips
    - how stop pipes freezing when not use
    - It's going into storage until March. Handbrake on or off?
    - Should I leave the battery in the van over the cold months?
  - question: Will accessories affect my payload?
    answer: Yes. A mover weighs about 35 kg and a panel about 8 kg.
    asked:
    - added weight?
    - mover is how much heavy
    - We're near our limit already. Would solar panel fitting tip us over?
    - How many kilos of luggage would I lose to the rollers?
  - question: Payment
    answer: Card or transfer on the day. Accessories need a 25 percent deposit.
    asked:
    - take cards?
    - i pay something before?
    - How much do you want down for the motor mover?
    - I won't be at the compound. Can I settle by online banking?
  - question: Cancellations
    answer: Free with three days' notice, otherwise £40.
    asked:
    - cancellation fee?
    - if i change date is problem?
    - We might stay away an extra week. How late can I rearrange?
    - If it sells before the valet, do I still owe you?
  unanswered:
  - What licence do I need to tow?
  - Do you sell gas bottles?
  - Can you recommend a storage site?
  - What's my caravan worth?
  - Which insurer is best for tourers?
  - Do you stock second-hand awnings?
  - How much is a full annual service?
  - Any dates free before Easter?
  - How long does a damp test take?
  - Are you open on Sundays?
  - I'd like to book a valet for Friday
  - What does motor mover fitting cost?
  unserved:
  - I need a towbar on my car
  - the awning canvas is ripped
  - we want to hire a caravan for a week
  - can you re-cover the seat cushions
