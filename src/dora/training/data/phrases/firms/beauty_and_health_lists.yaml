# Invented price lists, each with its customers' words. All of it is model-written.
high-street-hair-salon-list:
  services:
  - name: Ladies Cut & Finish
    asked:
    - my ends are all split and I need two inches off
    - my bob has grown out and lost its shape
    - Hiya, not been since the baby arrived and I'm desperate to have my layers put back in. Any chance of Thursday?
    - womans haircut pls
  - name: Blow Dry
    asked:
    - just want it washed and made bouncy for tonight, nothing off
    - can someone shampoo it and smooth it out with a round brush
    - I've a work dinner on Friday and can never get it sleek myself. Could you wash and style it about four?
    - blowdry only
  - name: Root Tint
    asked:
    - the grey is coming through along my parting
    - I've an inch of regrowth that needs matching to the brown
    - It's been six weeks since you covered my greys and they're back already, have you anything Tuesday morning?
    - need roots doing
  - name: Half Head Foils
    asked:
    - I'd like blonde streaks on the top and sides only
    - some lighter pieces through the crown, leave the underneath alone
    - Off to Spain soon and fancy my highlights freshened, only the top section though. Is Saturday free?
    - half hed highlites
  - name: Full Head Foils
    asked:
    - I want blonde streaks all the way through, underneath too
    - highlights everywhere please, right down to the nape
    - I wear it up a lot and the back looks so dark, so this time I want the highlights all over. Next Wednesday?
    - foils for whole hair
  - name: Children's Cut (under 12)
    asked:
    - my six year old can't see out from under her hair
    - my little boy's mop needs tidying before school photos
    - Term starts next week and my daughter, she's nine, wants hers up to her shoulders. Could we come Monday after three?
    - kid haircut 5 yrs
  - name: Occasion Hair Up
    asked:
    - I need it pinned in a chignon for a ball
    - can you do a fancy plaited bun for prom
    - I'm a bridesmaid on the 14th and we've all been told to have it off the neck and pinned. Could you do nine that morning?
    - updo for weding
  unserved:
  - do you fit hair extensions
  - can you treat my children for head lice
  - I'd like an eyelash tint
  - I need my hair doing
  - have you anything on Friday
  - can I book in with the same girl as last time
texture-hair-studio-list:
  services:
  - name: Silk Press
    description: Natural hair washed and flat ironed, no chemicals
    asked:
    - I want my natural hair straight for a couple weeks without chemicals
    - can you blow out and flat iron my 4c hair
    - Graduation is Saturday and I want it bone straight, but my curls have to come back after. Got anything Friday?
    - need a press
  - name: Knotless Braids - Shoulder Length
    description: Individual braids, hair included
    asked:
    - I want individual plaits that stop around my collarbone
    - looking for a protective style, singles in a bob
    - Last time my braids were so long they got in the way at work, so I want them short this round. Is Sunday open?
    - short knotless
  - name: Knotless Braids - Waist Length
    description: Long individual braids, hair included
    asked:
    - I want individual plaits all the way down my back
    - can you do singles that reach my belt
    - Going on a cruise and I want really long braids, like down to my hips. Could I come early on the 9th?
    - long notless braid how much
  - name: Starter Locs
    description: Comb coils or twists to begin locs
    asked:
    - I have a four inch afro and I'm ready to get dreads
    - my hair is loose now and I want to begin locking it
    - Been thinking about it for years and I'm finally going to loc my hair. Can we get it going next Saturday?
    - wanna start dreds
  - name: Loc Retwist
    description: Maintenance on established locs
    asked:
    - my dreads are fuzzy at the roots
    - I've got two months of new growth and my dreads are joining together
    - I've had my locs three years and just moved here. The parts have disappeared and I interview Thursday, so Wednesday?
    - re twist asap
  - name: Sew-In Install
    description: Wefts stitched onto a braided base
    asked:
    - I have three bundles that need putting in
    - I want tracks stitched in with some leave out
    - My bundles and closure finally got delivered and my birthday is this weekend, can you do Thursday evening?
    - weave put in pls
  - name: Curly Cut
    description: Shaped dry, curl by curl
    asked:
    - my ringlets sit like a triangle and need shape
    - I need layers from someone who understands coils and shrinkage
    - Every stylist straightens me before trimming and it ends up uneven when I wear it natural. Could you shape it Tuesday?
    - haircut for curls
  unserved:
  - do you teach a class on doing braids
  - can you repair the lace on my wig, it needs someone who can sew
  - I want my locs bleached blonde
  - I need a new look
  - any openings this weekend
  - trying to get on your books
corner-barber-list:
  services:
  - name: Gents Scissor Cut
    asked:
    - it's over my ears, needs a tidy but no clippers
    - keep it longish and just take some weight out by hand
    - Alright mate, been growing it since spring and want it neatened without the machine going near it. Thursday after work?
    - mens sissor trim
  - name: Skin Fade
    asked:
    - bald at the sides blended up into the top
    - take the back down to nothing and graduate it up
    - Night out Saturday and I need the sides foiled to zero and blended sharp, got owt Friday?
    - high fade bro
  - name: Clipper Cut (one grade)
    asked:
    - number two all over
    - just run the machine over my whole head, same length
    - Not much left up top these days so I only have a number one everywhere. Can you do tomorrow lunchtime?
    - buzz it all
  - name: Beard Trim
    asked:
    - my facial hair has got bushy and needs shaping
    - can you neaten my goatee and tash
    - The wife says I look like a castaway. I'm keeping the whiskers but they need lining up, Saturday morning if you can.
    - beard only make shorter
  - name: Hot Towel Shave
    asked:
    - I want my face completely smooth with a cut-throat razor
    - can you get all this stubble off the old fashioned way with lather
    - Getting married Saturday and I'd love the proper open razor treatment that morning, around nine?
    - wet shave plz
  - name: Boys Under 14
    asked:
    - my lad is eight and needs a short back and sides
    - school says my son's hair is too long, he's in year 4
    - My grandson's five and a bit of a wriggler, could you tidy him up Wednesday after school?
    - haircut for small boy
  unserved:
  - can you dye my beard
  - do you sharpen clipper blades
  - can you remove a skin tag on my neck
  - got a chair free today
  - need smartening up
  - the usual please
strip-mall-nail-bar-list:
  services:
  - name: Classic Manicure
    description: Shape, cuticles and regular polish
    asked:
    - just want my fingernails filed and painted with normal polish
    - my cuticles are ragged and my hands need a tidy, nothing under the lamp
    - I like changing my color at home so ordinary polish is fine, I only want my hands neat for an interview. Monday at noon?
    - basic mani
  - name: Gel Manicure
    description: Lamp-cured color on natural nails
    asked:
    - I want color on my own fingernails that won't chip for two weeks
    - the shiny polish you cure under the light, on my hands
    - Leaving for vacation and regular polish never survives on my fingers. No added length. Is Thursday open?
    - gel for hands
  - name: Acrylic Full Set
    description: New extensions in any shape
    asked:
    - I bite mine and want long fake ones
    - I have nothing on right now and want coffin shaped extensions
    - Homecoming is Saturday and I've never had tips before, I want them long and pointy. Friday after school?
    - new acrilics
  - name: Acrylic Fill
    description: Rebalancing grown-out extensions
    asked:
    - there's a gap between my cuticle and the fake nail
    - my extensions have grown out but I want to keep them
    - You did my set three weeks ago and I still love it, only the regrowth is showing. Can I stop by Tuesday?
    - need refill nails
  - name: Spa Pedicure
    description: Foot soak, scrub and polish
    asked:
    - my heels are rough and my toes need painting
    - I want my feet ready for sandals
    - I waitress doubles and my feet deserve a soak and some pretty color. Anything Sunday afternoon?
    - pedi pls
  - name: Soak-Off Removal
    description: Product taken off, nothing reapplied
    asked:
    - I want these fake nails gone
    - need to go back to bare nails before my surgery
    - I start nursing school Monday and can't have anything on my fingers, could you get my acrylics off Saturday?
    - take off gel only
  unserved:
  - can you treat nail fungus
  - do you sell acrylic powder wholesale
  - I need laser hair removal
  - I want my nails done
  - do you have room for two at 3
  - hi can I come today
country-day-spa-list:
  services:
  - name: Back, Neck & Shoulder Massage 30 mins
    asked:
    - I've only half an hour and my upper body is in knots
    - a quick rub for the tightness between my shoulder blades
    - I've been hunched at a laptop all month and just want the top half loosened in my lunch break. Wednesday at one?
    - short back masage
  - name: Full Body Massage 60 mins
    asked:
    - I ache from head to toe and want an hour of being kneaded
    - a relaxing oil rub all over, legs and arms included
    - We've just moved house and every bit of me is stiff, I'd love a whole hour on the table on Saturday.
    - 1 hr massage
  - name: Hot Stone Therapy
    asked:
    - the one where they lay warm pebbles on you
    - I'd like heated rocks worked over my muscles
    - On holiday I had a treatment with smooth heated basalt and nodded off. Could I have that on Sunday?
    - stones massage pls
  - name: Mum-to-Be Massage
    asked:
    - I'm 28 weeks and my hips and back are aching
    - something soothing I can have lying on my side with a bump
    - My wife is due in March and so uncomfortable, I'd like to treat her to a rub down next Friday.
    - masage for pregnant
  - name: Hydrating Facial
    asked:
    - my cheeks are dry and flaky
    - my complexion looks dull and feels tight
    - The central heating has left my face like paper and I've a party coming up. Anything Thursday evening?
    - face treatment moisture
  - name: Thermal Suite Pass
    asked:
    - I only want to use the sauna and steam room
    - can I come and sit in the jacuzzi without having a treatment
    - I've a rare day off on Monday and would love to drift between the pool and the sauna all morning.
    - thermal entry 1 person
  unserved:
  - do you do facial fillers
  - can you service my hot tub
  - I'd like to train in massage
  - I need pampering
  - I have a voucher to use
  - I'd like a treatment on Saturday
family-dental-office-list:
  services:
  - name: New Patient Exam
    description: First visit with full X-rays
    asked:
    - just moved here and need to get established with a dentist
    - never been to your office, nothing hurts, I want everything looked over
    - We relocated from Ohio and my insurance finally kicked in, so I'd like a first visit. Any Tuesday morning works.
    - first time here check teeth
  - name: Six-Month Recall Exam
    description: Routine check for current patients
    asked:
    - got your postcard saying I'm due again
    - time for my regular twice a year visit
    - I saw the doctor in January and he said come back in July, no problems since. Do you have the 12th?
    - 6 month chekup
  - name: Emergency Visit
    description: Same-day care for pain, swelling or injury
    asked:
    - my tooth is throbbing and my cheek has swollen
    - I fell and snapped my front tooth, it's bleeding
    - I was up all night with my jaw pounding and ibuprofen isn't touching it. Can anyone see me this morning?
    - tooth big pain urgent
  - name: Composite Filling
    description: Tooth-colored repair of decay
    asked:
    - I was told I have a cavity that needs fixing
    - the dentist found a small hole in my molar and said to schedule the repair
    - At my last visit you spotted some decay on the lower left and I've put off getting it drilled. Next Thursday?
    - white filing one tooth
  - name: Crown
    description: Preparing and fitting a full cover for a tooth
    asked:
    - I need a cap on my back tooth
    - my root canal is done and now the tooth needs its permanent cover
    - The specialist said my molar will split unless it gets a porcelain cap, and my benefits run out soon. Monday possible?
    - make crwon for tooth
  - name: In-Office Whitening
    description: One-hour bleaching
    asked:
    - my teeth look yellow in pictures
    - I want my smile a few shades brighter
    - My wedding is in June and the drugstore strips did nothing. Could I get the professional version on a Friday?
    - bleach teeth price
  unserved:
  - I want braces to straighten my teeth
  - do you do an eye exam
  - can you make a gold grill to go over my crown
  - I need to see the dentist
  - calling to set something up for next week
  - it's about my teeth
direct-access-hygienist-list:
  services:
  - name: Scale & Polish 30 min
    asked:
    - there's a little tartar behind my bottom teeth
    - I'm due my ordinary six monthly clean
    - I come twice a year and my gums are fine, just want the usual half hour descale. Tuesday before work?
    - normal teeth clean
  - name: Extended Scale & Polish 60 min
    asked:
    - not had them cleaned for ten years and the build-up is heavy
    - there was too much tartar to finish in one slot so I need a double
    - Bit embarrassed, it's been ages and they're really crusted, so I think I'll need the whole hour. Friday afternoon?
    - long clean 1 hour
  - name: Air Polish Stain Removal
    asked:
    - coffee and red wine have left brown marks on my teeth
    - I want the powder jet that blasts off tobacco marks
    - I gave up smoking at last and would love the dark patches off my front teeth before a christening. Thursday?
    - tea stains off pls
  - name: Periodontal Therapy
    asked:
    - my dentist says I have gum disease with deep pockets
    - I need the roots cleaned under the gumline with numbing
    - I've been told I'm losing bone and have six millimetre pockets, which frightened me. Can we start on Monday?
    - perio treatmant
  - name: Implant Maintenance
    asked:
    - I need a clean around my screw-in teeth
    - food collects round the titanium posts under my bridge
    - I had four implants placed abroad last year and was told to get them looked after regularly. Anything on the 20th?
    - clean for implant
  - name: Child Hygiene Visit
    asked:
    - my seven year old needs showing how to brush
    - my daughter is ten and has lots of plaque
    - We battle every night over my little boy's brushing and his teeth look furry. Could you see him in half term?
    - kids teeth clean
  unserved:
  - I want an implant put in
  - my child needs a tooth pulled
  - do you run food hygiene courses
  - can I get an appointment
  - my dentist told me to contact you
  - anything late on Thursday
village-optician-list:
  services:
  - name: Adult Eye Examination
    description: Sight test and prescription
    asked:
    - I'm holding menus at arm's length these days
    - road signs have slowly got blurry over the last year
    - I'm 52 and it's been three years since anyone checked my prescription. Could I come Saturday morning?
    - eye test for me
  - name: Under 16s Eye Examination
    description: Sight test for children
    asked:
    - my son can't read the whiteboard
    - my four year old sits right up against the telly and squints
    - Her teacher thinks my daughter may be short sighted, she's nine. Have you anything after school on Tuesday?
    - child eye chek
  - name: Contact Lens Fitting
    description: Trial and teaching for new wearers
    asked:
    - I'd like to try going without specs for football
    - never worn contacts and need showing how to put them in
    - I don't want glasses in my wedding photos so I'm finally brave enough to try dailies. Next Wednesday?
    - want start lenses first time
  - name: Contact Lens Aftercare
    description: Yearly review for current wearers
    asked:
    - my supplier won't send more monthlies until I've had a review
    - I already wear dailies and they're due their yearly check
    - Worn contacts for years with no bother, but your reminder says it's been twelve months. Thursday lunchtime?
    - contacts checkup
  - name: Dry Eye Clinic
    description: Tear assessment and lid treatment
    asked:
    - my eyes feel gritty all day
    - I'm forever putting in drops and they still feel like sandpaper
    - For months my eyes have been scratchy by teatime and I was told my tears are poor. Is Monday any good?
    - eyes very dryness
  - name: Frame Repair & Adjustment
    description: Screws, pads and realignment
    asked:
    - I sat on my glasses
    - my specs keep sliding down my nose
    - The toddler grabbed my glasses and now one arm is hanging off. Could I pop in this afternoon?
    - fix spectacle screw
  unserved:
  - I want laser eye surgery
  - can you repair a camera lens
  - do you do a hearing examination
  - I got a letter from you
  - can I come in on Friday
  - I'd like to see someone please
sports-physio-list:
  services:
  - name: Initial Assessment
    asked:
    - I twisted my knee on Sunday and nobody has looked at it
    - never been before, my shoulder hurts when I reach up
    - I've had a sore Achilles for a month and it's time I found out why. I'd be new to you. Tuesday evening?
    - first physio apointment
  - name: Follow-up Treatment
    asked:
    - I came last week about my elbow and was told to come back
    - I've done the exercises you gave me and need the next lot
    - The ankle's much better since you strapped it, and you wanted another look in a fortnight. Is the 18th free?
    - 2nd session same problem
  - name: Sports Massage
    asked:
    - no injury, my legs are just tight from training
    - I need someone to dig the knots out of my calves
    - Doing a marathon on Sunday and I know my quads will want a good rub afterwards. Monday at six?
    - deep masage legs
  - name: Post-operative Rehab
    asked:
    - I had a hip replacement three weeks ago
    - my surgeon gave me a protocol after my ACL reconstruction
    - Mum's just out of hospital with a new knee and needs to get it bending. Could I bring her Thursday?
    - physio after operation
  - name: Pelvic Health Appointment
    asked:
    - I leak when I sneeze or jump
    - my tummy muscles separated when I was pregnant
    - Had my second baby in May and there's a heavy dragging feeling down below. Could I see a woman on Friday?
    - pelvic flor help
  - name: Running Gait Analysis
    asked:
    - can you film me on a treadmill and check my form
    - I want to know whether I overstride
    - Nothing hurts, but my club mates say I land heavily on my heels and I'd like my technique looked at. Saturday?
    - check my run style
  unserved:
  - I need an autism assessment
  - can you take an x-ray of my sports injury
  - do you sell running shoes
  - have you any slots tomorrow
  - a friend recommended you
  - I'd like to book using my insurance
town-podiatry-list:
  services:
  - name: Toenail Cutting
    description: Simple trim and file
    asked:
    - I can't reach my feet to clip them any more
    - Dad's nails are so long they catch on his socks
    - I'm 84 and my hands are too weak for the clippers now. Nothing is sore. Might I come Wednesday morning?
    - cut toe nail only
  - name: Corn & Callus Treatment
    description: Removal of hard skin
    asked:
    - the skin on my heels is thick and cracked
    - there's a hard lump on my little toe where my shoe rubs
    - I stand all day in work boots and have built up a big yellow patch under the ball of my foot. Friday late on?
    - corns remove
  - name: Ingrown Nail Surgery
    description: Part of the nail removed under local anaesthetic
    asked:
    - the edge of my big toenail keeps digging in and I want it gone for good
    - my GP says the side of the nail needs taking out
    - My son's had three lots of antibiotics for a nail growing into the flesh and we want it sorted permanently. Half term?
    - ingrowing toe op
  - name: Verruca Treatment
    description: Freezing or acid
    asked:
    - I have a wart on my sole
    - picked up something with black dots on my foot at the swimming baths
    - I've used the chemist's gel on this foot wart for a year and now there are three. Could you freeze them Tuesday?
    - veruka
  - name: Biomechanics & Orthotics
    description: Walking assessment and custom insoles
    asked:
    - my arches have dropped and my ankles roll in
    - I need made to measure inserts for my shoes
    - I've always been flat footed and wear my shoes down on one side. Could someone watch me walk on Thursday?
    - insoles make for me
  - name: Diabetic Foot Check
    description: Circulation and sensation screening
    asked:
    - I'm type 2 and need the feeling in my feet tested
    - I take insulin and my yearly foot screening is overdue
    - My sugars have been high and the nurse wants the pulses and nerves in my feet looked at. Monday would suit.
    - diabetis feet
  unserved:
  - do you do bunion surgery
  - I'd like gel nail extensions
  - I need my diabetic eye screening
  - it's about my feet
  - I need the chiropodist
  - is there anything next week
suburban-chiropractor-list:
  services:
  - name: New Patient Consultation
    asked:
    - never seen a chiropractor but my low back is killing me
    - I'd be coming for the first time, my neck is stiff from desk work
    - My coworker swears by you. I tweaked my back raking leaves and haven't been to your office before. Thursday?
    - first visit back hurt
  - name: Routine Adjustment
    asked:
    - I'm due for my monthly crack
    - I come all the time and just need popping back in line
    - Hey, it's been three weeks since Doc straightened me out and I'm ready for my regular tune-up. Friday at five?
    - quick adjust, existing pt
  - name: Prenatal Adjustment
    asked:
    - I'm seven months along and my pelvis feels out of line
    - do you have the table with room for a baby bump, my hips hurt
    - My midwife suggested getting aligned before my due date in April. Could I come Monday morning?
    - chiro for pregnant lady
  - name: Spinal Decompression
    asked:
    - I want the machine that stretches your back
    - I was recommended traction for a bulging disc
    - We went over my MRI and you said the pulling table would take pressure off L5. Can I start Wednesday?
    - decompresion session
  - name: Auto Injury Evaluation
    asked:
    - I got rear-ended and can't turn my head
    - I have whiplash and the insurer wants it documented
    - A truck hit my car on Saturday and I've been more sore each day. I have a claim number. Anything tomorrow?
    - car acident check
  - name: DOT Physical
    asked:
    - my CDL medical card is about to expire
    - I need the exam to be cleared to drive a semi
    - Starting with a trucking outfit on the first and they need my medical certificate beforehand. Early Tuesday work?
    - dot exam
  unserved:
  - can you give me a spinal steroid injection
  - I need a lawyer for my auto injury
  - do you do prenatal ultrasounds
  - is the doctor in today
  - I'd like to get on the schedule
  - what have you got after four
private-gp-list:
  services:
  - name: Standard GP Appointment (15 min)
    description: One problem, at the surgery
    asked:
    - I've had a cough for three weeks and want my chest listened to
    - can I come in and have a doctor look in my sore ear
    - I've an itchy rash on my arm, only the one thing so it'll be quick. Could I pop in before work tomorrow?
    - see docter short visit
  - name: Extended GP Appointment (30 min)
    description: Several or complex problems
    asked:
    - I have a list of four things to go through
    - it's complicated and a quarter of an hour won't be enough
    - I want to talk about my sleep, my stomach and my tablets without being rushed. Have you a double slot Thursday?
    - long gp appt
  - name: Home Visit
    description: A doctor comes to you
    asked:
    - my mother is bedbound and needs a doctor
    - I can't get out of the house, can someone come to me
    - Dad's 90 and has a water infection again, and we can't get him down the stairs. Could someone call round this afternoon?
    - doctor come my flat
  - name: Travel Vaccinations
    description: Advice and injections for trips abroad
    asked:
    - what jabs do I need for Kenya
    - I need typhoid and hep A before I fly
    - We're backpacking round Asia from January and haven't had any injections yet. Is Saturday possible?
    - holiday vacine
  - name: Flu Vaccination
    description: Seasonal injection
    asked:
    - I'd like my usual winter jab
    - can I be immunised against influenza
    - I was in bed for a fortnight last December so I want this season's jab early. Monday lunchtime?
    - flu shot pls
  - name: Blood Tests
    description: Sample taken by the nurse
    asked:
    - I want my iron and thyroid levels measured
    - can you find out my cholesterol
    - My consultant wants my liver numbers repeated and I have to fast first, so as early as you can on Wednesday please.
    - need bloods done
  - name: Taxi & HGV Medical
    description: Examination and licensing form
    asked:
    - I need my D4 filled in
    - the council wants a doctor's form for my private hire badge
    - I turn 45 next month and can't renew my lorry licence until I'm signed off as fit. Anything Friday?
    - medical for cab driver
  unserved:
  - I'd like to donate blood
  - my dog needs travel vaccinations
  - can you find my mum a care home
  - I need an appointment
  - are you open Saturday, I'd like to come
  - can you fit me in
neighborhood-vet-list:
  services:
  - name: Annual Wellness Exam
    asked:
    - my dog is fine, just due for his yearly once-over
    - got a reminder that it's been twelve months since my cat was seen
    - Our beagle is six and healthy as a horse, but we like him looked over every fall. Saturday morning?
    - yearly checkup cat
  - name: Sick Pet Visit
    asked:
    - my cat has been throwing up since yesterday
    - he keeps shaking his head and his ear smells
    - Our lab hasn't touched her food in two days and is just lying around. Can you see her this afternoon?
    - dog is ill diarea
  - name: Puppy & Kitten Vaccines
    asked:
    - he's eight weeks old and hasn't had any shots
    - our twelve week old needs her second round for parvo
    - We brought home a tiny tabby on Sunday and the shelter said her next distemper is due. How's Thursday?
    - pupy shots
  - name: Spay (Female)
    asked:
    - I want her fixed before she goes into heat
    - we don't want our girl having another litter
    - Our girl cat is six months now and the toms are already at the door. Could she have the operation on a Friday?
    - sterilize girl dog
  - name: Neuter (Male)
    asked:
    - he needs the snip
    - I want my tomcat fixed
    - Daycare won't take our boy after seven months unless he's been altered. Can I drop him off Tuesday?
    - castrate boy dog
  - name: Dental Cleaning
    asked:
    - her teeth are brown and her breath is awful
    - my dog needs the tartar scraped off
    - The vet mentioned a lot of plaque last time and said he'd go under to have it scaled. Any Wednesday is good.
    - cat teeth clean
  - name: Euthanasia
    asked:
    - I think it's time to let our old girl go
    - we need to have our cat put to sleep
    - His cancer has spread and we've decided as a family to say goodbye. Could we have the last slot on Friday?
    - put dog down
  unserved:
  - do you run puppy obedience classes
  - can you board my pet for a week
  - my horse needs dental work
  - I need to bring my dog in
  - is the vet there Monday
  - appointment for two cats
dog-grooming-parlour-list:
  services:
  - name: Full Groom - Small Dog
    description: Bath and haircut, up to 10kg
    asked:
    - my shih tzu needs a wash and haircut
    - our yorkie is so shaggy he needs clipping all over
    - Our bichon's turned into a cloud, she's only six kilos under it all. Could she be washed and clipped Tuesday?
    - groom litle dog
  - name: Full Groom - Large Dog
    description: Bath and haircut, over 25kg
    asked:
    - my standard poodle needs a wash and clip
    - I've a 35 kilo doodle whose coat needs taking short
    - Our Old English sheepdog is suffering in this heat and wants the lot off. Have you room Friday?
    - big dog haircut
  - name: Bath & Brush
    description: Wash and dry, no clipping
    asked:
    - he's rolled in fox poo
    - she just needs a shampoo, nothing cut
    - We had a very muddy walk and the in-laws arrive tomorrow. Could you get our staffie smelling nice this afternoon?
    - dog wash only
  - name: De-shedding Treatment
    description: Loose undercoat removed
    asked:
    - my husky is moulting everywhere
    - the undercoat is coming out in clumps
    - I'm hoovering twice a day because our shepherd is blowing his coat. Can you get the dead fur out on Saturday?
    - deshed pls
  - name: Hand Stripping
    description: For wire coats
    asked:
    - my border terrier's coat needs plucking rather than clipping
    - I want his wiry jacket pulled to keep the texture
    - The breeder said never to use clippers on our wire fox terrier, and his coat's ready to pull. Next Thursday?
    - strip terrier
  - name: Puppy Introduction
    description: Gentle first visit under six months
    asked:
    - she's fourteen weeks and I want her used to the dryer
    - a gentle first go on the table for our four month old
    - Our baby cockapoo has just finished his jabs and I'd like him to learn you're not scary. Monday morning?
    - pup first time
  - name: Nail Clip
    description: Claws only
    asked:
    - her claws are clicking on the floor
    - his dew claw is curling round
    - I daren't do his claws myself as they're black and he wriggles. Could we pop by for five minutes tomorrow?
    - cut dog nails
  unserved:
  - can you groom my rabbit
  - I need a dog walker
  - do you do puppy vaccinations
  - my dog needs doing
  - any spaces before Christmas
  - same as last time for Biscuit
independent-gym-list:
  services:
  - name: Day Pass
    asked:
    - I'm in town for one night and want to lift
    - can I work out once without joining
    - Visiting my sister this weekend and hate to miss leg day. Could I pay at the door and use the place Saturday?
    - 1 day entry
  - name: New Member Orientation
    asked:
    - I just signed up and don't know how the machines work
    - can someone walk me around the equipment now that I've joined
    - I joined online last night and the email said I get shown the ropes first. Is Monday at six okay?
    - gym induction
  - name: Personal Training 30 min
    asked:
    - I want a coach to myself for half an hour
    - a quick one on one workout that fits in a short lunch break
    - I've only got from 7 to 7.30 before the school run but I need somebody pushing me. Tuesday?
    - short pt sesh
  - name: Personal Training 60 min
    asked:
    - I want a coach to myself for a whole hour
    - an hour of one on one work on my squat and deadlift
    - I've hit a plateau and the half sessions aren't enough, so I'd like the longer one with a trainer Thursday.
    - 1hr trainer
  - name: Indoor Cycling Class
    asked:
    - can I reserve a bike for spin
    - I want the group workout where you pedal to music
    - It's too icy to ride outside so I'd like to join the group on the bikes Wednesday night.
    - spining tonight
  - name: Body Composition Scan
    asked:
    - I want to know my fat percentage
    - can you measure how much muscle I have
    - Eight weeks into my cut and the scale hasn't moved, I'd love to see what's lean and what isn't. Friday morning?
    - body scan
  unserved:
  - is there an indoor pool where I can take swim lessons
  - I need a bone density scan
  - do you do personal injury rehab
  - I want to get in shape
  - I'd like a session
  - put me down for Tuesday
community-yoga-list:
  services:
  - name: Beginners Yoga
    description: Basic postures taught slowly
    asked:
    - I've never set foot on a mat
    - I don't know any of the poses and want to learn from scratch
    - I'm 40, can't touch my toes and have never tried it, but would like to start with other novices. Monday evening?
    - yoga for begginer
  - name: Vinyasa Flow Level 2
    description: Strong, fast class for experienced students
    asked:
    - I've practised for years and want something sweaty
    - looking for a dynamic group with arm balances
    - Just moved here and I'm missing my fast, challenging morning practice. Is there a mat free Wednesday at seven?
    - vinyassa tmrw
  - name: Yin & Restorative
    description: Long, supported floor holds
    asked:
    - I want to lie on bolsters and unwind
    - the very slow one where you hold stretches for minutes
    - It's been a horrid week and all I can face is blankets and long quiet holds. Sunday night please?
    - yin class
  - name: Pregnancy Yoga
    description: From 14 weeks
    asked:
    - I'm 20 weeks and want to keep moving safely
    - stretching and breathing to get ready for labour
    - Expecting my first in August and I'd love to meet others with bumps. Any room on Thursday?
    - prenatal clas
  - name: Parent & Baby Yoga
    description: Six weeks to crawling
    asked:
    - can I bring my three month old along
    - something I can do together with my newborn
    - I'm on maternity leave and need to get us both out of the house, he's ten weeks. Is Tuesday morning running?
    - mum n baby
  - name: Chair Yoga
    description: Seated class for limited mobility
    asked:
    - I can't get down on the floor
    - is there anything I can do sitting down
    - My mother is 82 and uses a frame but would enjoy some seated stretching. Could she come Friday?
    - yoga seated for old people
  - name: Private Lesson
    description: One-to-one with a teacher
    asked:
    - I'd like a teacher all to myself
    - groups make me anxious, can I be taught alone
    - I'd like individual attention on my alignment with nobody else in the room. Is Saturday at two possible?
    - 1 to 1 yoga
  unserved:
  - do you run yoga teacher training
  - I'm after baby swimming
  - is there a beginners karate class
  - I want to do a class
  - what's on tonight
  - save me a space please
brow-lash-wax-list:
  services:
  - name: Brow Shape
    asked:
    - my eyebrows are meeting in the middle
    - I need the strays taken off and my arches defined
    - I've left the tweezers alone for months and now have two caterpillars over my eyes. Can you tidy them Thursday?
    - eyebrow tidy
  - name: Lash Lift
    asked:
    - my own eyelashes point straight down
    - I want a lasting curl without anything glued on
    - I'm sick of using curlers every morning and heard you can perm them. Anything Saturday?
    - lashes perm
  - name: Lash Extensions - New Set
    asked:
    - I want individual falsies put on, I've none at the moment
    - mine are short and sparse and I'd like long ones added
    - Hen do next weekend and I've never had the semi permanent fluttery ones before. Could you do Wednesday?
    - full set eyelash
  - name: Lash Extensions - Infill
    asked:
    - some of the ones you put on have dropped and it's gappy
    - my falsies need a top up
    - Had my lashes put on a fortnight ago and the left eye is looking thin already. Friday after five?
    - infils pls
  - name: Half Leg Wax
    asked:
    - I want the hair off from the knee down
    - just my shins and calves need de-fuzzing
    - Wearing a midi dress on Sunday so only the bottom bit of my legs needs stripping. Are you in Friday?
    - wax lower legs
  - name: Full Leg Wax
    asked:
    - hair off from ankle to the top of the thigh
    - I want calves and thighs both smooth without shaving
    - I'll be in shorts for two weeks in Greece so I need my legs done all the way up. Monday morning?
    - whole legs waxing
  - name: Spray Tan
    asked:
    - I'm so pale and want to look bronzed by the weekend
    - can you make me golden without a sunbed
    - I always go streaky with the mousse at home and I've a ball on Saturday. Could you do me Thursday night?
    - fake tan
  unserved:
  - do you do ear wax removal
  - I want my brow pierced
  - can I have ten minutes on a sunbed to tan
  - I need a wax
  - want to get holiday ready
  - are you free tomorrow hun
hearing-centre-list:
  services:
  - name: Adult Hearing Test
    description: Full assessment with audiogram
    asked:
    - my wife says I have the telly too loud
    - I struggle to follow conversation in restaurants
    - I'm 68 and everyone seems to mumble nowadays, so I'd better find out how bad it is. Tuesday morning?
    - check my hear
  - name: Child Hearing Test
    description: Ages 3 to 16
    asked:
    - my four year old doesn't turn round when we call him
    - the speech therapist wants to rule out deafness in my daughter
    - School says our son misses instructions unless he's at the front. He's seven. Anything in half term?
    - ear test for kid
  - name: Microsuction Wax Removal
    description: One or both ears
    asked:
    - my ear is blocked and olive oil hasn't shifted it
    - I need my ears syringing
    - The nurse said I'm completely bunged up on the left but they don't clear them any more. Can you do Friday?
    - ear cleaning wax
  - name: Hearing Aid Repair
    description: Servicing, tubing and faults
    asked:
    - my left one has gone dead even with a new battery
    - the device I wear behind my ear keeps cutting out
    - Mum wore hers in the shower and now it only crackles, she's lost without it. Could I bring it today?
    - aid broken
  - name: Tinnitus Consultation
    description: Assessment and coping plan
    asked:
    - there's a constant ringing in my ears
    - a high whine in my head keeps me awake
    - Ever since a gig last year I've had a hiss that never stops and it's getting me down. Thursday afternoon?
    - tinitus help
  - name: Custom Ear Plugs
    description: Impressions for music, sleep or swimming
    asked:
    - I'm a drummer and need moulded protection
    - I want something made to fit that keeps water out when I swim
    - My husband snores and the foam things fall out by midnight. Could you take moulds on Saturday?
    - earplug made for me
  unserved:
  - do you do ear piercing
  - can you repair my wireless headphones
  - I need a sight test
  - it's about my ears
  - I'd like to see the audiologist
  - can I come Wednesday
med-spa-list:
  services:
  - name: Wrinkle Relaxer
    asked:
    - I want the frown lines between my brows frozen
    - can you inject my forehead and crow's feet
    - My reunion is next month and I look angry in every photo thanks to my elevens. Could I get a few units Friday?
    - tox for wrinkels
  - name: Lip Filler
    asked:
    - I'd like a fuller pout
    - my mouth is thin on top and I want more volume
    - I had half a syringe in my lips last year and it's all faded. Could you plump them again Thursday?
    - make lips bigger
  - name: Laser Hair Removal - Small Area
    asked:
    - I want my chin hairs gone for good
    - something permanent so I can stop shaving my underarms
    - I've been waxing my mustache for twenty years and I'm ready to zap it. Do you have Tuesday at lunch?
    - lazer armpit
  - name: Laser Hair Removal - Large Area
    asked:
    - I never want to shave my legs again
    - my whole back is hairy and I want it gone permanently
    - I swim competitively and I'm tired of shaving my chest and stomach. Could I start getting zapped Saturday?
    - laser both legs
  - name: Chemical Peel
    asked:
    - I want the acid treatment that sheds the top layer of skin
    - do you do glycolic or TCA for dullness
    - My face is blotchy after summer and the acid solution worked great last time. Friday, so I can flake over the weekend?
    - face peeling
  - name: Microneedling
    asked:
    - I want the pen with tiny pins for my acne scars
    - the collagen treatment that pricks the skin all over
    - I've used a derma roller at home on my pitted cheeks and want the professional version. Is Monday open?
    - needling face
  unserved:
  - do you do tattoo removal
  - I need a hair transplant
  - I'm looking for laser vision correction
  - I want to look fresher
  - can I use my gift card this week
  - interested in a treatment
dietitian-practice-list:
  services:
  - name: Weight Management - First Visit
    description: History, goals and a starting plan
    asked:
    - I need to lose forty pounds and don't know where to begin
    - every diet fails and I'd like to start with a professional
    - I've gone up three sizes since my divorce and I'm ready to get help, never seen you before. Monday evening?
    - want loose weight, new client
  - name: Weight Management - Follow-up
    description: Progress review for current clients
    asked:
    - I've been on your slimming plan a month and it's time to check in
    - I lost six pounds since we met and now I've stalled
    - You asked me to come back with my food log after four weeks, and my jeans are already looser! Thursday?
    - next weigh in
  - name: Diabetes Nutrition
    description: Eating for blood sugar control
    asked:
    - my A1C came back high
    - I need to learn to count carbs for my insulin
    - I was just diagnosed type 2 and now I'm scared to eat anything. Could my wife and I come Wednesday?
    - food for sugar disease
  - name: Gut Health & IBS
    description: Elimination diets including low FODMAP
    asked:
    - I bloat after every meal
    - I want to find out which foods give me cramps and diarrhea
    - My GI found nothing on the scope and suggested low FODMAP, but it's so confusing. Anything Friday?
    - ibs diet help
  - name: Sports Nutrition
    description: Fueling training and competition
    asked:
    - I keep running out of energy at mile eighteen
    - what should I eat around my lifting to build muscle
    - I signed up for my first long triathlon and have no idea how to fuel on the bike. Saturday afternoon?
    - diet for athlete
  - name: Pediatric Nutrition
    description: Picky eating and growth, ages 1 to 12
    asked:
    - my toddler only eats crackers
    - my five year old refuses meals and is dropping off the growth chart
    - Dinner ends in tears every night because our second grader accepts about four foods. Could we come Tuesday after school?
    - kid fussy eating
  unserved:
  - can you prescribe weight loss injections
  - I need nutrition advice for my dog
  - can you do a sports physical
  - my doctor referred me
  - I'd like to talk to someone about food
  - do you have evenings available
