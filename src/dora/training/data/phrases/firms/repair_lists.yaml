# Invented price lists, each with its customers' words. All of it is model-written.
cycle-workshop-list:
  services:
  - name: Puncture repair
    description: New inner tube fitted
    asked:
    - rode over some glass and the front has gone flat
    - I pump my tyre up and it's soft again in an hour
    - Hiya, picked up a thorn on the towpath and had to push it home. Could you sort it before work tomorrow?
    - need new tube back weel
  - name: Wheel truing
    description: Straightening a buckled wheel
    asked:
    - the rim wobbles side to side when I spin it
    - Hit a pothole and the back one isn't running straight any more
    - My son clipped a kerb on his paper round and the front wheel has a slight buckle. Any room on Saturday?
    - wheel little bit bent can u fix
  - name: Gear indexing
    asked:
    - it clicks and hesitates every time I change down
    - I can't shift onto the biggest cog for hills
    - Got it new in spring and I think the cable's stretched, the derailleur keeps jumping. Is Tuesday lunchtime OK?
    - gears no changing good
    description: Derailleurs adjusted for clean shifting
  - name: Hydraulic brake bleed
    description: Fresh fluid, per brake
    asked:
    - the lever pulls right back to the bar and feels spongy
    - I think there's air in the lines on my discs
    - Off to Wales riding next week and the brake fluid's never been changed. Could I drop it in Thursday?
    - bleed both ends how much
  - name: Full strip-down service
    description: Taken back to the frame, cleaned, greased and rebuilt
    asked:
    - I want everything taken apart, regreased and put back together
    - After five winters it needs a total overhaul, bearings and all
    - I've signed up for a coast to coast ride and want the most thorough going-over you offer. Early May if possible.
    - the full one for my racer pls
  - name: Boxed bike assembly
    description: Building a bike bought elsewhere
    asked:
    - ordered one online and it's turned up in pieces
    - Can someone put my new hybrid together? It's still in the carton
    - Our daughter's present has arrived with the pedals and bars off and we're hopeless with tools. Can you do it by Friday?
    - build new bicycle from box
  unserved:
  - can I hire a bike for the weekend
  - my carbon frame is cracked and needs a repair
  - do you refurbish alloy wheels for cars
  - Can I bring the bike in Friday?
  - something's making a noise
  - need a repair please
auto-shop-list:
  services:
  - name: Synthetic Oil Change
    asked:
    - It's been 5,000 miles and I'm due for fresh 0W-20 and a filter
    - the dipstick comes out black and I want it drained and refilled
    - Hey, we're driving to Denver Sunday and my oil life is at 5 percent. Got anything Friday morning?
    - oil n filter for camry
  - name: Brake Pads & Rotors
    asked:
    - there's a metal grinding sound whenever I stop
    - It squeals every time I slow down for a light
    - My brother-in-law had a look and says the pads are down to nothing. I'm off Wednesday if you can take it.
    - new breaks front
  - name: Four-Wheel Alignment
    asked:
    - my truck drifts right if I loosen my grip
    - Ever since I hit a curb the steering sits crooked going straight
    - Just bought new tires since the old ones wore on the inside, and they told me to get the toe set. Saturday work?
    - need aline the car
  - name: Tire Rotation
    asked:
    - can you swap the fronts to the back
    - I want them moved around so the tread wears evenly
    - My warranty says to switch the tires' positions every six months and I'm overdue. Could I wait on it Monday?
    - just a rotate
  - name: A/C Recharge
    asked:
    - vents only blow warm even on max cold
    - I think I'm low on refrigerant
    - It's 98 out and the kids are melting in the back because the van won't cool. Anything this afternoon?
    - put freon please
  - name: Check Engine Diagnostic
    asked:
    - a yellow motor symbol came on in my dash
    - Can you hook up a scanner and see what code it's throwing?
    - Runs fine, but that engine light's been on since Thanksgiving and I'd like to know why. Tomorrow at eight?
    - diagnostik for my honda
  unserved:
  - do you deliver heating oil
  - I need a whole engine swap
  - my home A/C quit
  - Can I drop the car off Monday?
  - what's your first opening
  - my truck needs some work
car-valeting-list:
  services:
  - name: Exterior wash and wax
    description: Outside only, by hand
    asked:
    - the bodywork's caked in mud but inside is fine
    - Just want the road salt and bird mess off it
    - We parked in a field all weekend and the outside is filthy. Could you give it a soap and shine on Monday?
    - wash outside only
  - name: Interior deep clean
    description: Seats and carpets shampooed
    asked:
    - my toddler's tipped milk all over the back seat
    - The footwells and upholstery are stained and full of dog hair
    - I drive a taxi and a passenger was sick in the back last night. Can you fit me in before my shift at four?
    - inside cleaning seats very dirty
  - name: Full valet
    description: Inside and out
    asked:
    - I'm selling it and need it spotless inside and out
    - Can you do the lot, cabin, boot and bodywork?
    - The lease car goes back on the 20th and both the inside and outside are a disgrace. Is the 19th free?
    - ful valay for golf
  - name: Machine polish
    description: Removes swirls and light scratches
    asked:
    - my black paint is covered in swirl marks in the sun
    - A hedge left fine scratches down the side, can they be buffed out?
    - I've inherited Dad's old estate and the red has gone dull and hazy. Could you cut it back next week?
    - polishing the paint how much
  - name: Ceramic coating
    description: Three-year paint protection
    asked:
    - I want something on the paint that protects it for years
    - Do you do that glassy layer that makes rain bead off?
    - Collecting a brand new car on the first and I'd like long-term protection on it straight away. Would the second suit?
    - ceramic on tesla price
  - name: Headlight restoration
    description: Cloudy lenses sanded and sealed
    asked:
    - the front lamps have gone yellow and foggy
    - Failed its MOT because the lenses are too cloudy
    - I can barely see at night as the plastic over my lights has turned milky. Any chance of Thursday?
    - head lights look old make clear
  unserved:
  - my headlight bulb has blown
  - do you do valet parking at the airport
  - can you deep clean my kitchen
  - car needs doing
  - Anything on Saturday morning?
  - I'd like to book one of your packages
cobbler-list:
  services:
  - name: Stiletto heel tips
    asked:
    - the little rubber bit came off my court shoes and the nail's showing
    - My high pointy ones click on the pavement, they're down to the metal pin
    - I danced all night at a wedding and lost the cap off one spike heel. Could I pop in at lunch tomorrow?
    - new tips for ladys shoe
  - name: Full leather resole
    asked:
    - I've worn a hole right through the bottom of my brogues
    - The undersides of my Oxfords are paper thin from toe to heel
    - Had these welted shoes twelve years and the tops are lovely but they need new bottoms. Can I bring them Saturday?
    - change sole lether
  - name: Boot zip replacement
    asked:
    - the fastener up the side of my knee-highs keeps bursting open
    - Teeth are missing so I can't do my wellies up
    - Getting my winter boots out and the left zip has completely gone. Could you have them done by Friday?
    - zipper broke
  - name: Shoe stretching
    asked:
    - my new loafers pinch across the toes
    - Can you make a pair a bit wider for my bunion?
    - Bought some in the sale half a size small and can't return them. I'd love them eased out before Thursday.
    - shoes too tight make more big
  - name: Suede clean and reproof
    asked:
    - my desert boots have salt marks on the nap
    - Spilt beer on my nubuck loafers and it's left a stain
    - Got caught in a downpour in my best suede pair and they've dried all blotchy. Is Monday any good?
    - swede shoes dirty
  - name: Key cutting
    asked:
    - I need a spare for my front door
    - Can you copy a Yale and a mortice?
    - We've a lodger moving in at the weekend and she'll need her own set to get in. Could I come at five today?
    - 2 copys of key
  unserved:
  - I've lost my key and I'm locked out
  - can you reupholster a leather sofa
  - do you treat heel pain
  - I've a pair that need looking at
  - can I pop in later
  - shoe repair please
alterations-list:
  services:
  - name: Pants Hem
    description: Shortened to your length
    asked:
    - my jeans drag on the ground
    - These slacks need two inches off the legs
    - I start a new job Monday and all three pairs of khakis are too long. Can I come by tonight?
    - make short my pant
  - name: Waist In or Out
    description: Pants and skirts
    asked:
    - I lost weight and my slacks fall down without a belt
    - Can't button my skirt anymore, is there room to make it bigger?
    - Retirement's been good to me and my dress pants are tight around the middle. Could you pin me Thursday?
    - waste too big on jeans
  - name: Jacket Sleeve Shortening
    description: Suit jackets and coats
    asked:
    - my blazer comes down over my knuckles
    - The arms on this sport coat are too long to show any cuff
    - My son has prom on the 12th and his hands disappear in the tux. Do you have time after school Tuesday?
    - sleves long on coat
  - name: Bridal Gown Fitting
    description: Bodice, hem and bustle
    asked:
    - I'm getting married in June and my dress gapes at the bust
    - Need a bustle added so I can dance at my reception
    - I'm wearing my mom's wedding dress down the aisle and it needs taking in. Could she and I come Saturday?
    - bride dress fix size
  - name: Zipper Replacement
    description: Any garment
    asked:
    - my fly won't stay up
    - The teeth on my parka split apart as soon as I close it
    - The slider came clean off my daughter's snowsuit and we ski this weekend. Can I drop it off Wednesday?
    - new zip for hoodie
  - name: Patch & Mend
    description: Holes and tears
    asked:
    - snagged my coat on a nail and ripped it
    - Moths ate through the elbow of my sweater
    - My favorite overalls finally wore through at the knee and I can't part with them. Is Friday okay?
    - small hole in shirt can u sew
  unserved:
  - do you rent bridal gowns
  - I need a jacket dry cleaned
  - can you make me custom pants from scratch
  - I have a few things that need altering
  - it doesn't fit right
  - Are you free around three?
jewellery-bench-list:
  services:
  - name: Ring resizing
    asked:
    - my wedding band won't go over my knuckle now
    - It spins round on my finger and I'm scared it'll slip off
    - I proposed on Sunday and she said yes, but I guessed her finger far too big! Can we come in Saturday?
    - make ring smaller
  - name: Claw re-tipping
    asked:
    - the prongs holding my diamond have worn flat
    - The little metal points round the stone keep snagging my jumpers
    - My insurer says the bits gripping the sapphire are too thin and need building up. Could you see it on Tuesday?
    - claws worn need doing
  - name: Chain solder
    asked:
    - the baby yanked my gold necklace and it snapped
    - A link has come apart in the middle of my bracelet
    - I've worn my St Christopher since I was ten and the chain broke at football. Could you join it by Friday?
    - chane broken in two
  - name: Pearl restringing
    asked:
    - the silk broke and Granny's beads went everywhere
    - The thread's gone grey and slack between the knots
    - I'd like to wear Mum's pearls at my graduation but the cord is fraying. May I bring them on Monday?
    - perls need new string
  - name: Rhodium plating
    asked:
    - my white gold is turning yellowish
    - I'd like the bright silvery finish put back on my band
    - Our tenth anniversary is coming and my white gold ring needs dipping again. Have you time next week?
    - replate ring white
  - name: Insurance valuation
    asked:
    - I need it in writing what my bracelet is worth
    - My contents policy wants a replacement figure for each piece
    - My aunt left me three brooches and I've no idea how much to cover them for. Could I come Thursday morning?
    - value my jewlery
  unserved:
  - can you engrave a date inside my ring
  - do you buy old gold chains
  - I need a valuation of my house
  - I've got a ring I'd like to bring in
  - is the goldsmith there Wednesday
  - something of my mum's needs mending
phone-repair-list:
  services:
  - name: Screen Replacement
    description: Front glass and display
    asked:
    - dropped it face down and the front is shattered
    - There are green lines across the display and touch is dead
    - My kid threw my Pixel and now I'm reading through a spiderweb of cracks. Can you do it on my lunch break?
    - scren broke iphone 13
  - name: Back Glass Replacement
    description: Rear panel only
    asked:
    - the rear is smashed but the display is fine
    - It's all splintered on the side with the logo
    - Took my case off for one day and cracked the back, of course. Do you have a slot after five?
    - behind of phone is broken
  - name: Battery Replacement
    description: New cell fitted and tested
    asked:
    - goes from full to dead in two hours
    - It shuts off at 30 percent
    - I drive deliveries and this four-year-old phone won't last half a shift anymore. Could I come tomorrow at nine?
    - new batery samsung
  - name: Charging Port Repair
    description: Socket cleaned or replaced
    asked:
    - I have to hold the cable at an angle to get any power
    - The cord won't click in and keeps falling out
    - I've tried three new cables and only the wireless pad works, so it must be the socket. Is Saturday open?
    - charger hole loose
  - name: Water Damage Treatment
    description: Opened, dried and cleaned of corrosion
    asked:
    - it fell in the toilet
    - My phone went through the laundry
    - Jumped in the lake with it in my pocket and it's been sitting in rice since. Can you see it today?
    - phone got wet help
  - name: Data Transfer
    description: Old handset to new
    asked:
    - I want my photos and contacts moved onto the new one
    - Switching from Android and don't want to lose my texts
    - My grandson bought me a new phone but everything is still on the old one. Could someone help Tuesday morning?
    - transfer my stuff pls
  unserved:
  - my TV screen is cracked
  - can I buy a data plan from you
  - need a battery for my car
  - my phone's acting up
  - how soon can you see me
  - I need a replacement part put in
computer-clinic-list:
  services:
  - name: Virus and malware removal
    asked:
    - pop-ups keep appearing and my browser goes to odd sites
    - I opened a dodgy attachment and think it's infected
    - Dad let a scam caller install something on his PC and we want it cleared off. Could I bring it tomorrow?
    - laptop have virus
  - name: Data recovery
    asked:
    - I've deleted ten years of photos by mistake
    - My external drive just clicks and I need the files off it
    - My dissertation is on a memory stick that won't open and it's due on Friday. Can you try today?
    - recover lost documents pls
  - name: SSD upgrade
    asked:
    - I'd like the old spinning disk swapped for a fast one
    - Can you fit a bigger drive? Mine's always full
    - My nephew reckons solid state storage would give this desktop a few more years. Is next Monday possible?
    - put 1tb ssd
  - name: Laptop keyboard replacement
    asked:
    - the E and the space bar have stopped typing
    - The cat's pulled half the letters off
    - I write for a living and a whole row of keys on my ThinkPad is dead. Could you take it Wednesday?
    - keybord not work
  - name: Fan clean and thermal paste
    asked:
    - it gets scorching hot and cuts out during games
    - Sounds like a hairdryer and the vents are full of dust
    - We have two huskies and the tower is so clogged with fluff it overheats. Any space on Saturday?
    - repaste cpu
  - name: New computer set-up
    asked:
    - just unboxed a PC and don't know where to begin
    - I've bought a Mac and need accounts and email put on it
    - We got Mum her first laptop for her eightieth and want it ready to use. Could it be done by the 9th?
    - setup for laptop i just buy
  unserved:
  - do you buy used laptops
  - my bathroom extractor fan has stopped
  - I'm after a course in data analysis
  - computer trouble, can you help
  - I'd like to drop it in Thursday
  - can I book a technician
violin-workshop-list:
  services:
  - name: Bow rehair
    description: Fresh horsehair
    asked:
    - half the strands have snapped off my stick
    - It slides without gripping however much rosin I use
    - I've an audition on the 14th and the horsehair is two years old and bald. Could I come on Monday?
    - new hair for bow
  - name: New bridge
    description: Cut and fitted
    asked:
    - the little wooden piece that holds the strings up has snapped
    - That thin maple bit standing in the middle has warped over
    - My daughter's teacher says her bridge is bent beyond saving. Might we come after school on Thursday?
    - brige broke
  - name: Soundpost adjustment
    description: Reset or moved for tone
    asked:
    - a small dowel is rolling around inside
    - The stick that stands inside the body has fallen over
    - My viola's sounded tight since winter and I'd like to play while you nudge the post. Is Friday afternoon free?
    - sound post fell down
  - name: Peg fitting
    description: For slipping or sticking pegs
    asked:
    - the tuning knobs unwind as soon as I let go
    - One of the black turners by the scroll is stuck solid
    - Since the heating went on I can't tune, as the A just spins back loose. Could you look on Saturday?
    - pegs sliping
  - name: Open seam gluing
    description: Plates reglued to the ribs
    asked:
    - the back is coming away from the side
    - There's a gap along the edge where the top joins on
    - I left my cello in a hot car and a joint has come unstuck at the lower bout. Any time before Sunday?
    - need glue, seam is open
  - name: Restring
    description: Full set fitted and tuned
    asked:
    - my E snapped and I daren't put another on
    - I'd like a fresh set of Dominants put on
    - I'm taking up the fiddle again after ten years and all four wires are rusty. Would Tuesday suit?
    - change strings violin
  unserved:
  - can you restring a tennis racket
  - I want to rent a half-size violin and bow
  - do you fix archery bows
  - my violin needs some attention
  - Could I call in on Wednesday?
  - my teacher told me to contact you
brass-shop-list:
  services:
  - name: Ultrasonic Cleaning - Trumpet or Cornet
    asked:
    - my trumpet is full of green gunk
    - The cornet smells awful inside and needs flushing
    - My son's played the same trumpet for three years and it's never had a bath. Can we come Monday after school?
    - clean trumpit
  - name: Ultrasonic Cleaning - Tuba or Euphonium
    asked:
    - there's years of crud in my tuba
    - I bought a used euph and want it sanitized before I play it
    - I direct a middle school band and our two tubas stink of mildew. Could you wash them over spring break?
    - tuba clean how much
  - name: Dent Removal
    asked:
    - I dropped my horn and the bell is crumpled
    - Can you smooth out a few dings?
    - Somebody backed into my daughter at marching practice and caved in her bell. Any way to get it in by Friday?
    - has big dent pls fix
  - name: Stuck Mouthpiece Pull
    asked:
    - the part you blow into is jammed and won't come out
    - My kid smacked the end in and now it won't twist off
    - He can't close his case because the mouthpiece is wedged tight, and I didn't dare use pliers. Can we stop by at four?
    - mouth peice wont come off
  - name: Trombone Slide Alignment
    asked:
    - it drags between fifth and seventh position
    - The long tubes on my bone aren't parallel and they scrape
    - I have a jazz gig Saturday and my trombone catches whenever I reach out, even freshly lubed. Is Thursday open?
    - slide not smooth tromboon
  - name: Valve Service
    asked:
    - the second button stays down after I press it
    - My pistons are sluggish no matter how much I oil them
    - I play French horn in a community band and the rotors have started sticking. Could I come Tuesday evening?
    - valvs sticky
  unserved:
  - can you get a dent out of my car door
  - I'm looking for trombone lessons
  - do you do ultrasonic teeth cleaning
  - my horn needs work
  - can I come by this week
  - the band director sent us
boatyard-list:
  services:
  - name: Antifouling
    description: Hull scrubbed and painted below the waterline
    asked:
    - I need something on the bottom to stop barnacles growing
    - Weed keeps building up underneath and she's due a new coat
    - We relaunch at Easter and my knees aren't up to painting under the hull this year. Could you do it in March?
    - antifoul 26ft
  - name: Outboard service
    description: Oil, plugs and impeller
    asked:
    - the 15hp on my dinghy is due plugs and an impeller
    - The little motor that clamps on the transom needs its annual once-over
    - We're taking the RIB to Cornwall and the Yamaha on the back hasn't been touched in two years. Can I drop it in Friday?
    - out board motor check
  - name: Inboard diesel service
    description: Oil, filters and belts
    asked:
    - the engine under my companionway is due oil and filters
    - My narrowboat's done 250 hours since the last oil change
    - We're crossing to France in June and I'd like the yacht's Volvo given new belts and fuel filters first. Any day in May?
    - deisel engine servis
  - name: Winterisation
    description: Systems drained and protected against frost
    asked:
    - I don't want the pipes freezing while she's laid up
    - Can you drain everything down and put antifreeze through?
    - That's our season over and we won't be back until April, so she needs putting to bed. Is late October possible?
    - make boat ready for winter
  - name: Gelcoat repair
    description: Chips and gouges in fibreglass
    asked:
    - clipped the pontoon and took a chip out of the bow
    - There's crazing in the shiny white surface of the deck
    - My brother borrowed her and came back with a gouge down the fibreglass. Could you look next Tuesday?
    - gel coat scratch
  - name: Standing rigging inspection
    description: Shrouds, stays and terminals, with a report
    asked:
    - I want the wires holding the mast up checked
    - My insurer's asking for a report on the shrouds and stays
    - Just bought a thirty-year-old sloop and nobody knows the age of the forestay. Could someone go aloft on Monday?
    - rig check pls
  unserved:
  - can you repair a torn mainsail
  - do you sell diesel by the can
  - I'd like to hire a boat with an outboard
  - she needs a few jobs doing
  - I want a service
  - is anyone at the yard on Sunday
plumber-list:
  services:
  - name: Drain Snaking
    asked:
    - I'm standing in ankle-deep water every time I shower
    - The kitchen sink is backed up and plunging does nothing
    - Three long-haired daughters here and the tub finally won't empty at all. Can someone come this afternoon?
    - drane cloged
  - name: Faucet Repair
    asked:
    - the bathroom tap drips all night
    - Water seeps from around the handle when I turn the sink on
    - Our kitchen spout won't shut all the way off and it's driving my husband nuts. We're home Thursday morning.
    - fawcet leaking
  - name: Toilet Rebuild
    asked:
    - it keeps running after you flush
    - I have to jiggle the handle or the tank never fills
    - Our bill doubled and I think it's the flapper and float in the upstairs commode. Is Monday available?
    - toilet water never stop
  - name: Water Heater Flush
    asked:
    - I'd like the sediment drained out of my hot tank
    - The tank in the basement rumbles from scale and needs rinsing out
    - We have really hard water and the manual says to empty the heater yearly. Could you do it next Friday?
    - flush heater 50 gal
  - name: Water Heater Replacement
    asked:
    - my hot tank has rusted through and I need a new one
    - Want to get rid of the old 40 gallon and put in a bigger one
    - Ours is nineteen years old and we were told it's beyond fixing. Cold showers till then, so is tomorrow possible?
    - install new hot water heeter
  - name: Garbage Disposal Install
    asked:
    - I want one of those food grinders under my sink
    - Bought a new InSinkErator and need it hooked up
    - We just moved in and really miss being able to grind scraps in the sink. Could you put a unit in Saturday?
    - put new disposer
  unserved:
  - can you haul away some garbage
  - I need a portable toilet for a party
  - my car's heater is blowing cold
  - I need a plumber
  - can you come out Tuesday
  - got a problem in the bathroom
electrician-list:
  services:
  - name: Extra socket
    description: One new double point
    asked:
    - there's nowhere to plug anything in by the bed
    - I'm sick of extension leads behind the telly
    - I've started working from the box room and need another power point by the desk. Are you about on Wednesday?
    - add 1 more plug in wall
  - name: Light fitting swap
    description: Your fitting put up in place of the old one
    asked:
    - I've bought a chandelier and need it hung
    - Can you take down a pendant and put up spots instead?
    - We've just decorated the hall and the new ceiling lantern is still in its box. Could you come Friday after two?
    - change lamp on cieling
  - name: Consumer unit upgrade
    description: Modern board with RCBOs
    asked:
    - our fuse box still takes wire and I want a modern one
    - I'd like the old board under the stairs replaced
    - The kitchen fitters won't start until our ancient fuseboard is changed. Have you a day before the 10th?
    - new fusebox price
  - name: EICR
    description: Electrical safety inspection and report
    asked:
    - I'm letting my flat and need the five-year certificate
    - Our buyer wants proof that the wiring is safe
    - New tenants move in on the first and the agent's chasing me for the safety paperwork. Can you do next week?
    - landlord electric cert
  - name: Fault finding
    description: First hour
    asked:
    - the power keeps tripping and I can't work out why
    - Half of upstairs has gone dead
    - Every time it rains the breaker goes and we lose the freezer. Could someone track it down tomorrow?
    - electric go off again again find problem
  - name: EV charger installation
    description: 7kW home wallbox
    asked:
    - I want to plug the car in on my drive
    - Getting a Leaf and need a wallbox
    - My company car's going electric next month and a three-pin lead won't be quick enough. Could you come on the 18th?
    - car charger fit at home
  unserved:
  - my laptop charger has broken
  - can you fix a fault on my gas boiler
  - do you hire out lights for discos
  - need a sparky
  - I've a couple of small jobs
  - Could you come round Monday?
window-repair-list:
  services:
  - name: Misted unit replacement
    asked:
    - there's condensation trapped between the two panes
    - My double glazing has gone foggy inside and I can't wipe it
    - We've a lovely view but the lounge glass has blown and it's permanently steamed up. Can you measure on Tuesday?
    - misty window x3
  - name: Broken pane reglaze
    asked:
    - a football has gone through the kitchen glass
    - There's a big crack right across the bedroom one
    - The strimmer flicked a stone and smashed the porch window, so it's cardboard for now. Could you come today?
    - glass is broke need new
  - name: Sash cord renewal
    asked:
    - the rope snapped and the weight dropped inside the frame
    - I have to prop the bottom half up with a book
    - We're in a Victorian terrace and two windows crash down like guillotines since the ropes went. Is Thursday any good?
    - new cords for sash
  - name: Handle and lock replacement
    asked:
    - the lever just spins and doesn't catch
    - The key's snapped off in the catch and I can't secure it
    - We're away from Saturday and the bit you turn to shut the bathroom window came off in my hand. Can you come before?
    - handel broken upvc
  - name: Draught-proofing
    asked:
    - cold air whistles in round the edges
    - The curtains move when it's windy even with everything shut
    - The nursery's freezing and I'd like brush strips put round the frames before the baby comes. Any time next week?
    - stop draft from window
  - name: Rotten sill repair
    asked:
    - the wooden ledge outside has gone soft and crumbly
    - I can push a screwdriver into the timber along the bottom
    - Our decorator won't paint until the decayed wood under the bay is cut out. Could you manage Monday?
    - cill is rotted
  unserved:
  - my car windscreen is broken
  - I need the cord replacing on my iron
  - do you do a monthly window cleaning round
  - one of my windows needs sorting
  - can somebody come and quote
  - I'm in all day Friday
sewing-machine-list:
  services:
  - name: Mechanical Machine Tune-Up
    description: Clean, oil and adjust for dial-operated models
    asked:
    - my basic Kenmore with the dials needs cleaning and oiling
    - It's a simple no-electronics model and it's due for maintenance
    - I sew costumes on a plain manual Janome and it's full of lint after the school play. Can I bring it Tuesday?
    - mechanical tuneup
  - name: Computerized Machine Tune-Up
    description: Clean, oil and calibrate for electronic and embroidery models
    asked:
    - my touchscreen Bernina says it's time for maintenance
    - The embroidery model has hit two million stitches and needs its annual care
    - I have a quilt retreat in April and want my digital Pfaff cleaned and calibrated first. Is the 3rd open?
    - service for computer type machine
  - name: Serger Service
    description: Loopers, knives and tensions
    asked:
    - my overlocker chews the edge instead of cutting
    - The loopers on my four-thread won't form a chain
    - I sell leggings at markets and my overlock is way overdue for a going-over. Could I drop it Thursday?
    - surger need fix
  - name: Hook Timing Reset
    description: Needle and hook brought back in step
    asked:
    - since I hit a pin the needle won't pick up the bobbin thread
    - After a bad jam the needle strikes metal underneath on every turn
    - I forced it through six layers of denim and now it won't catch the lower thread at all. Any time Friday?
    - timing is off
  - name: Antique Restoration
    description: Treadle and hand-crank machines
    asked:
    - I'd love to get Grandma's 1915 treadle running
    - Found a rusty black hand-crank and want it brought back to life
    - We cleared the farmhouse and found a hundred-year-old Singer, seized solid. Could I show you on Saturday?
    - restore very old machine
  - name: Scissor Sharpening
    description: Dressmaking and pinking shears
    asked:
    - my shears just fold the fabric
    - The pinkers have gone dull
    - My husband used my good Ginghers on cardboard and now they won't cut. Can I stop in at noon?
    - sharpen sissors
  unserved:
  - my washing machine won't spin
  - do you restore antique quilts
  - I want a class on using a serger
  - I need a tune-up
  - can I bring my machine in
  - what do you have Wednesday
rug-care-list:
  services:
  - name: Hand Wash - Up to 5x8
    asked:
    - my little 3 by 5 is looking dingy
    - I have a small bedside kilim that's dusty and gray
    - Our 4x6 by the front door took a beating from boots all winter. Could I bring it for a bath Saturday?
    - wash small rug
  - name: Hand Wash - Room Size
    asked:
    - the 9 by 12 in our living room is filthy
    - Our huge Persian hasn't been cleaned in twenty years
    - We're hosting Thanksgiving and the 10x14 under the dining table looks grimy. Can you take it the first week of November?
    - big carpet 8x10 washing
  - name: Pet Odor Treatment
    asked:
    - the puppy keeps peeing on it
    - It reeks of cat urine when the weather's humid
    - Our old beagle had a few accidents and now the whole den stinks. Could I drop it off tomorrow?
    - dog smell in rug
  - name: Fringe Replacement
    asked:
    - the vacuum ate the tassels
    - The white strings at both ends have worn to stubs
    - I love my mother's Turkish runner but the knotted tassels are mostly gone. Is Wednesday good to bring it by?
    - new frinj
  - name: Reweaving
    asked:
    - an ember burned a hole right through it
    - There's a piece missing in the middle and I want the pattern knotted back in
    - A planter rotted out a spot the size of my fist in our Heriz. Could your weaver see it Friday?
    - hole need weave again
  - name: Moth Treatment
    asked:
    - I found tiny larvae and webbing underneath
    - Little beige bugs fly out of the wool when I lift it
    - We unrolled it after two years in storage and something's living in it and eating the pile. Can you take it today?
    - moths in carpet
  unserved:
  - do you wash pets too
  - I need wall-to-wall carpet laid in one room
  - can you do a termite treatment on my house
  - I have a rug for you to look at
  - Is Thursday possible?
  - it needs some kind of treatment
watch-and-clock-list:
  services:
  - name: Watch battery and reseal
    description: Quartz watches
    asked:
    - my quartz has stopped
    - The second hand's jumping four seconds at a time
    - I'm a nurse and my fob watch died mid-shift, I expect it just wants a new cell. Can I pop in at half five?
    - battry for casio
  - name: Bracelet adjustment
    description: Links added or removed
    asked:
    - it slides halfway up my arm
    - I need two links taking out
    - My wife gave me a steel watch for my birthday and it's far too loose on the wrist. Are you in on Saturday?
    - metal strap too big
  - name: Crystal replacement
    description: New watch glass
    asked:
    - I knocked my wrist on a door and cracked the face
    - The clear cover's so scratched I can't read the dial
    - Came off my bike and my Seiko's still ticking but the glass is in bits. Could you do it by Thursday?
    - watch glass broke
  - name: Mechanical watch overhaul
    description: Movement stripped, cleaned and regulated
    asked:
    - my automatic loses five minutes a day
    - The wind-up Omega runs for an hour and then gives up
    - I've been left Grandad's hand-wound wristwatch and it hasn't been oiled since the seventies. May I come Tuesday?
    - overhall for rolex
  - name: Mantel clock service
    description: In our workshop
    asked:
    - the one over our fireplace has stopped chiming
    - Our little brass carriage timepiece won't keep going
    - My parents' wedding present sits on the shelf and hasn't ticked for years, though we wind it. Can I carry it in on Friday?
    - mantle clock no work
  - name: Longcase clock home visit
    description: Set up and serviced where it stands
    asked:
    - our grandfather's pendulum keeps stopping
    - The six-foot one in the hall strikes the wrong hour
    - We've moved house and need somebody to rehang the weights and get the grandfather clock going. Would Monday morning do?
    - tall floor clock come fix
  unserved:
  - my smart watch won't sync
  - can you mend a chipped crystal vase
  - I'd like to sell a clock
  - I've a watch for you to see
  - it needs a service
  - can I come tomorrow
appliance-repair-list:
  services:
  - name: Washer Repair
    asked:
    - my clothes come out sopping because it won't spin
    - The front loader stopped mid-cycle full of water
    - With twins we do laundry daily and the machine just quit agitating. Can anyone come tomorrow morning?
    - washing mashine broke
  - name: Dryer Repair
    asked:
    - it tumbles but there's no heat at all
    - The drum won't turn so I'm hanging towels on the porch
    - Our dryer squealed for a week and then I think the belt snapped. I'm home after three Thursday.
    - drier wont start
  - name: Dryer Vent Cleaning
    asked:
    - the duct to the outside is packed with lint
    - Birds nested in the laundry exhaust pipe
    - Our home inspector called the lint buildup in the wall a fire hazard. Could you clear it out Friday?
    - clean vent pls
  - name: Refrigerator Repair
    asked:
    - the milk's warm and everything is spoiling
    - The freezer's icing up and the bottom half won't stay cold
    - Just did a huge grocery run and came home to the fridge clicking and reading 55. Any chance today?
    - frige not cold
  - name: Dishwasher Repair
    asked:
    - plates come out as dirty as they went in
    - The spray arms don't turn and the soap pod never dissolves
    - We've been scrubbing pots by hand for a week since the Bosch under the counter died. Is Monday open?
    - dish machine leaking
  - name: Oven & Range Repair
    asked:
    - the burners click but never light
    - I set it to 400 and it barely gets warm
    - I'm baking for my sister's shower Sunday and the bottom element just burned out. Can you come before then?
    - stove no working
  unserved:
  - can you fix my pressure washer
  - do you sell used refrigerators
  - my hair dryer is sparking
  - one of my appliances died
  - I need a tech to come out
  - it's showing an error code
dry-cleaner-list:
  services:
  - name: Two-piece suit
    description: Dry cleaned and pressed
    asked:
    - my work jacket and matching trousers need freshening up
    - I got gravy down my pinstripes, top and bottom
    - I've an interview on Thursday and my navy suit smells of the wardrobe. Could I have it back Wednesday?
    - 1 suit clean
  - name: Shirt service
    description: Washed, ironed and hung
    asked:
    - I've five office button-downs to be washed and starched
    - Can you launder my work whites and get the collars and cuffs crisp?
    - My husband's off to a conference and I refuse to iron a week's shirts. Can I drop them in on Monday?
    - 10 shrits wash iron
  - name: Wedding dress clean and box
    description: Packed in acid-free tissue
    asked:
    - I got married last week and the train is black with mud
    - I'd like my gown preserved for my daughter's big day
    - We're back from honeymoon and my dress is still covered in confetti and prosecco. Could I bring it Saturday?
    - bridal dress cleaning
  - name: Duvet wash
    description: Feather or synthetic
    asked:
    - my king-size quilt won't fit in our machine
    - Spilt tea in bed and it's soaked into the goose down
    - The in-laws arrive on the 22nd and the spare 13 tog is musty. Could you turn it round by then?
    - dubet double size
  - name: Curtain cleaning
    description: Priced per pair
    asked:
    - the lined drapes in the lounge smell of smoke
    - There's mildew on the velvet pair from our bay window
    - We're taking everything off the poles while the painter's in and they're thick with dust. Is Tuesday all right?
    - curtins dirty
  - name: Leather and suede care
    description: Specialist clean and recondition
    asked:
    - my biker jacket has a greasy collar
    - Can you get marks off a sheepskin coat?
    - I found a gorgeous seventies suede skirt in a charity shop but it's grubby. Can I bring it Friday lunchtime?
    - lether jacket clean
  unserved:
  - can I hire a suit for a wedding
  - do you make curtains to measure
  - I'd like a logo printed on some shirts
  - I've a few bits to drop off
  - can you get a stain out
  - need it back by Friday
ski-tuning-list:
  services:
  - name: Hot Wax
    asked:
    - my skis feel sticky and I stall on the flats
    - The bottoms look dry and chalky and won't glide
    - Heading up for spring slush this weekend and I just want them slick and fast. Can I drop them Thursday night?
    - wax my board
  - name: Edge Sharpening
    asked:
    - I can't get any grip on ice
    - The metal sides are dull and full of burrs
    - My daughter races Sunday and keeps skidding out on hardpack. Could you file them to 88 degrees by Friday?
    - make edges sharp
  - name: Base Repair
    asked:
    - hit a rock and gouged it to the core
    - I've got deep scratches underneath that need P-tex
    - Went out too early in the season and a stump took a chunk from the bottom of my board. Is tomorrow okay?
    - hole in base
  - name: Binding Mount
    asked:
    - I bought flat skis and need them drilled
    - Can you put my new Markers on a fresh pair?
    - My powder skis finally shipped and the bindings are still in their own box. Could you install them before Saturday?
    - mount pls new skis
  - name: Binding Adjust & Release Test
    asked:
    - I keep popping out on easy turns
    - Need my DIN set for a new weight
    - My son's inheriting his sister's skis and his boots are too long to click in. Can we come after school Monday?
    - ajust bindings
  - name: Boot Punch
    asked:
    - the shell crushes my little toe
    - I need the plastic pushed out around my ankle bone
    - Love my new boots except for one spot on my bunion that kills by lunch. Is a fitter in Wednesday?
    - boot too narrow hurts
  unserved:
  - can I rent boots for the day
  - do you do leg waxing
  - I need my chainsaw sharpened
  - my skis need some love
  - can I drop off tonight
  - got a question about getting my board worked on
