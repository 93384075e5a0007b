# Invented businesses, each with its services, its FAQ and its customers' words. All of it is model-written.
hair-salon-uk-t:
  services:
  - name: Ladies Cut & Finish
    asked:
    - I'm a woman with hair down to my waist and I want six inches off
    - Hiya, my wife's ends are in a state and she's asked me to get her in for a chop, Thursday if you can
    - lady haircutting pls
    - What do you charge women for a wash, trim and style?
  - name: Gents Cut
    asked:
    - short back and sides please
    - My husband has an interview on Monday and he's looking shaggy, could you tidy him up Saturday?
    - haircut for man today possible
    - How long does a bloke's trim take?
  - name: Children under 12
    asked:
    - my six year old can't see out from under his hair
    - School photos are next week and my daughter, she's 8, needs a trim. Anything after half three?
    - kids hair cut x1
    - How much is it to cut a toddler's hair?
  - name: Root Tint
    asked:
    - the grey is coming through along my parting
    - It's been six weeks since I had it dyed brown and I've an inch of regrowth, any chance of Friday morning?
    - need my roots doin
    - What's the price when you only colour the bit that's grown out?
  - name: Half Head Highlights
    asked:
    - I'd like blonde foils through just the top and sides
    - I always wear it down so no need to lighten the underneath, just streaks on the top half. Is Tuesday free?
    - 1/2 head hilights
    - How long is the foils appointment where you leave the under layers?
  - name: Blow Dry
    asked:
    - I just want it washed and made big and bouncy, nothing off
    - We're out for our anniversary on Saturday and I'd love my hair dried nice and smooth, about four?
    - blowout tmrw
    - How much for only a shampoo and styling with the round brush?
  unserved:
  - Can you cut and restyle my wig?
  - I'd like my eyelashes tinted
  - my children need treating for head lice
  - I need something doing with my hair
  - Hello, can I get booked in please
  faq:
  - question: Do I need a skin test?
    answer: Yes, at least 48 hours before any colour, and again every six months. Just pop in, it's free.
    asked:
    - patch test needed?
    - I'd like my roots done Friday. Do you have to check I'm not allergic to the dye first?
    - I had the dab behind my ear last year, does that still count?
  - question: Cancellations
    answer: Please give 24 hours' notice or we charge half the price.
    asked:
    - fee if i cancel
    - My shifts change a lot. What happens if I have to drop out on the day?
    - Is it true you take half the money for a missed appointment?
  - question: Where can I park?
    answer: In the pay and display behind the library. It's free after 3pm.
    asked:
    - any parking
    - I'm driving over for a blow dry, where's best to leave the car?
    - Do I need a ticket for the car in the late afternoon?
  - question: Should I wash my hair first?
    answer: No need. For colour, day-old hair without dry shampoo is best.
    asked:
    - come with clean hair or dirty
    - I'll be straight from the gym. Does it matter if my hair's greasy?
    - Is dry shampoo OK the morning of a tint?
  - question: Payment
    answer: Cash and all cards except Amex. Tips in cash only please.
    asked:
    - u take card?
    - Gents cut at two please, and can I pay with notes?
    - Can I add a tip on the machine?
  - question: Can I donate my hair?
    answer: Yes, if it is 12 inches or longer. We plait it and post it to a children's wig charity.
    asked:
    - hair donation
    - I'm going for a bob at last. Could my ponytail go to a good cause?
    - How many inches do they need to make a child's wig?
  unanswered:
  - Which brand of colour do you use?
  - Can I bring my dog while I have my hair washed?
  - Do you sell gift cards?
  - What time do you shut on Saturdays?
  - Have you anything free tomorrow afternoon?
hair-salon-us-t:
  services:
  - name: Curly Cut
    description: Dry, curl-by-curl shaping
    asked:
    - my ringlets have grown into a triangle and need some shape
    - I went natural last year and haven't found anyone who knows how to trim 3C coils. Got anything Saturday?
    - haircut for curls
    - How much is the one where you snip each curl while it's dry?
  - name: Bang Trim
    description: 10 minutes, between cuts
    asked:
    - the front pieces keep falling in my eyes, the rest is fine
    - I tried doing my own fringe and it's crooked, lol. Can I run in at lunch to get it evened out?
    - bangs to long need cut
    - What's the charge to snip only the bit over my forehead?
  - name: Balayage
    description: Hand-painted lightening
    asked:
    - I want a sun-kissed look that fades from dark to lighter ends
    - I'm a brunette headed to Mexico next month and I'd love soft painted-on blonde. Do you have a Friday?
    - baliage appt
    - How many hours is the freehand highlighting?
  - name: Color Correction
    description: Fixing a dye job gone wrong
    asked:
    - I used box bleach and now I'm orange and patchy
    - Another place turned my hair green and I've been crying all night. Can somebody fix it tomorrow?
    - please correct my colour is very bad
    - What does it run to undo a botched home dye?
  - name: Keratin Smoothing
    description: Lasts about 3 months
    asked:
    - I need something lasting for my frizz
    - The humidity is killing me and I'm sick of flat ironing every day. Could I get the straightening treatment next week?
    - keratine for make hair smooth
    - How much is the thing that keeps it sleek for months?
  - name: Extension Consultation
    description: Color match and quote for new clients
    asked:
    - I'm thinking about adding length and want to talk through the options
    - Never had tape-ins and not sure my hair is thick enough. Could someone take a look Wednesday?
    - consult about extentions
    - Does it cost anything to come get matched and quoted for wefts?
  - name: Extension Move-Up
    description: Refitting grown-out extensions
    asked:
    - my tape-ins have grown out and the tabs are showing
    - It's been eight weeks and my wefts are hanging low, can you reset them Thursday evening?
    - extensions moving up pls
    - How long does it take to put my rows back up by the scalp?
  unserved:
  - I want a perm to make my straight hair curly
  - Do you do eyelash extensions?
  - I need a beard trim and hot shave
  - I'm ready for a new look
  - hey what do you guys offer
  faq:
  - question: Deposits
    answer: Services over two hours need $50 down, which comes off your total.
    asked:
    - deposit required?
    - I'd like balayage on the 12th. Do I pay anything up front?
    - Does the fifty dollars count toward my bill?
  - question: What if I'm running late?
    answer: We hold your chair for 15 minutes, then need to reschedule.
    asked:
    - gonna be late is that ok
    - The freeway is a mess right now. How long will you wait for me?
    - Do I lose my chair after ten minutes?
  - question: Can I bring my kids?
    answer: Only guests with appointments, please, though nursing babies are welcome.
    asked:
    - children allowed?
    - My sitter bailed. Can my son sit in the lobby during my color?
    - I'm breastfeeding, may she come along?
  - question: Not happy with your result?
    answer: Tell us within 10 days and we'll adjust it for free. We don't refund services.
    asked:
    - redo policy
    - I'm nervous about going lighter. What if I hate it afterward?
    - Would I get my money back if the cut came out wrong?
  - question: Keratin aftercare
    answer: No washing, swimming or ponytails for 72 hours. Use sulfate-free shampoo.
    asked:
    - when can i wash after keratin
    - I want the smoothing on Friday. Can I get in the pool that weekend?
    - Is it okay to tie it back the day after the treatment?
  - question: Where does your extension hair come from?
    answer: It is 100% human Remy hair from paid donors. We never use synthetic.
    asked:
    - is it real hair
    - Before I set up a consult, are your wefts ethically sourced?
    - Are the extensions synthetic?
  unanswered:
  - Is keratin safe while pregnant?
  - Do you rent chairs to stylists?
  - Can I bring my own lunch?
  - How late are you open Thursday?
  - Can I get a spot on the 14th?
dog-groomer-uk-t:
  services:
  - name: Full Groom - Small Dog
    description: Bath and haircut, under 10kg
    asked:
    - my shih tzu is overgrown and needs clipping all over
    - We've a little bichon who looks like a sheep at the mo. Could she have a wash and haircut on Tuesday?
    - grooming for yorkie, everything
    - How much to bath and clip a 6kg dog?
  - name: Full Groom - Large Dog
    description: Bath and haircut, over 25kg
    asked:
    - our standard poodle needs his coat taking right down
    - Murphy is a 35 kilo labradoodle and is boiling in this weather, can he get a haircut Friday?
    - big dog full grooming
    - How long do you need to wash and clip an Old English sheepdog?
  - name: Bath & Brush
    description: No clipping
    asked:
    - he's rolled in fox poo and stinks
    - We had a very muddy walk and the in-laws are coming, could you just shampoo her tomorrow morning?
    - dog washing only no cut
    - What's the price for just getting him clean and dry?
  - name: Puppy Introduction
    description: Gentle first visit, up to 6 months
    asked:
    - she's 14 weeks and I want her to get used to the dryer and table
    - We've just got a baby cockapoo and he's never been to a groomer. Could he come for a taster on Saturday?
    - pup first time intro
    - How much is the getting-to-know-you session for young ones?
  - name: Hand Stripping
    description: For wire coats
    asked:
    - my border terrier's dead coat needs pulling out
    - Our wire fox terrier is shown so he mustn't be clippered, only plucked. Anything next week?
    - handstrip for terrier
    - What do you charge for the one where you pluck the coat with your fingers?
  - name: Nail Clip
    description: Ten minutes
    asked:
    - I can hear her claws tapping on the floor
    - I daren't do his dewclaws myself as they're black, could I nip in after work?
    - cut dogs toenails
    - How much for only shortening the claws?
  unserved:
  - Can you groom my rabbit?
  - I'm looking for puppy training classes
  - I need someone to walk my large dog at lunchtimes
  - my dog needs an appointment
  - Hi, a friend said to try you
  faq:
  - question: Can I stay with my dog?
    answer: Dogs settle better without you. We text 15 minutes before they're ready.
    asked:
    - can i stay n watch
    - She's very clingy. Am I allowed in the room while you do her?
    - How will I know when he's ready?
  - question: Matted coats
    answer: Badly matted dogs are shaved short for their welfare, with a £15 surcharge.
    asked:
    - extra for matts?
    - I'd like a full groom but I should warn you he's very knotty. Is that a problem?
    - Will you have to shave her if the tangles won't brush out?
  - question: Fleas
    answer: If we find fleas we use a medicated shampoo and add £10 for cleaning the salon.
    asked:
    - dog has flees can he still come
    - She's been scratching all week. What happens if you spot something living on her?
    - Why would I be charged for cleaning the salon?
  - question: Do you collect?
    answer: Yes, within three miles for £6 return, in a crated van.
    asked:
    - pick up service?
    - I don't drive any more. Could you fetch him and bring him home?
    - Do they travel in a crate in your van?
  - question: How do I pay?
    answer: Cash or bank transfer on the day. We have no card machine.
    asked:
    - cash only?
    - Nail clip on Monday please. Is contactless all right?
    - Can I send it from my banking app?
  - question: Missed appointments
    answer: No-shows and cancellations within 48 hours are charged £20.
    asked:
    - cancelation charge
    - We might be going away. How much notice do you need if we can't come?
    - I forgot to bring him yesterday, do I owe you anything?
  unanswered:
  - Can my dog come while she's in season?
  - Is your shampoo vegan?
  - What brush should I buy for home?
  - Are you open Sundays?
  - When's your next free slot?
dog-groomer-us-t:
  services:
  - name: De-Shedding Treatment
    asked:
    - my husky is leaving fur all over the house
    - It's spring and our shepherd is blowing his coat like crazy. Can you get the loose stuff out Saturday?
    - deshed for lab
    - How much is the one where you blast out all the undercoat?
  - name: Face, Feet & Fanny Trim
    asked:
    - she just needs tidying around the eyes, paws and rear
    - His body length is still fine but he can't see and his butt gets messy. Quick cleanup on Wednesday?
    - only trimming face and foots
    - What's the in-between touch-up for eyes, pads and sanitary area cost?
  - name: Doodle Haircut
    asked:
    - I want my golden poodle mix cut like a teddy bear all over
    - Our bernedoodle hasn't been clipped since Christmas and he's a giant mop. Anything Friday morning?
    - goldendoodel hair cutting
    - How long does a whole-body clip take on a lab poodle cross?
  - name: Skunk Bath
    asked:
    - my dog got sprayed last night and the smell is unbearable
    - So Daisy met a black and white friend under the porch and tomato juice did nothing. Can you take her today?
    - deskunk asap
    - What do you charge to get skunk odor out?
  - name: Self-Serve Wash
    asked:
    - I'd like to use your tub and bathe him myself
    - Our apartment only has a shower stall, so could I come shampoo her on my own Sunday around noon?
    - diy dog washing station
    - How much is it if I do the scrubbing?
  - name: Teeth Brushing
    asked:
    - his breath is awful, can you freshen it
    - She won't let me near her mouth with the toothpaste. Could you have a try Thursday?
    - brush tooths of dog
    - What's the price for scrubbing his chompers?
  - name: Cat Lion Cut
    asked:
    - my Persian needs shaving down
    - Our long-haired kitty is miserable in summer and we'd like her buzzed except the head. Is Monday open?
    - shave cat like lion
    - How much is the style where the cat keeps just a mane and a tail puff?
  unserved:
  - My dog needs two teeth pulled
  - Can you board my cat over the weekend?
  - I'm looking for a doodle puppy to buy
  - I have two dogs I'd like to bring in
  - need something done for my pet
  faq:
  - question: Required shots
    answer: We need proof of rabies. A photo of the vet's certificate is fine, a collar tag is not.
    asked:
    - vaccines needed?
    - We're new in town and want a haircut Friday. What records should I bring?
    - Is the tag on his collar enough proof?
  - question: Do you sedate?
    answer: Never. For anxious pets we go slowly, and you may give calming medicine from your vet at home.
    asked:
    - do u drug the dogs
    - He shakes at the sound of clippers. How do you deal with scared ones?
    - Can I give her trazodone before we come?
  - question: Do you use cage dryers?
    answer: No. Every pet is dried by hand with unheated air.
    asked:
    - kennel drying?
    - I read a horrible news story. Are they left in a box with a blower on?
    - Is the air hot when you dry my pug after his bath?
  - question: Late pickup
    answer: After a one-hour grace period we charge $10 an hour.
    asked:
    - fee for picking up late
    - I'll be stuck in meetings. Can he hang out there a while after he's done?
    - How long is the grace period?
  - question: Any discounts?
    answer: 10% off a second pet, and 15% for military and seniors.
    asked:
    - got any deals
    - I'd like to bring both of mine Tuesday. Do I get a break on the second one?
    - I'm a veteran, does that take anything off?
  - question: Location
    answer: In Alder Plaza next to the hardware store. Use the side door.
    asked:
    - where r u
    - First time coming and my GPS is confused. How do I find you?
    - Which door do I use?
  unanswered:
  - Do you take photos of the pets afterward?
  - Should I feed him at home before we come?
  - Are your groomers insured?
  - What time do you open tomorrow?
  - Can you send me your prices?
garage-uk-t:
  services:
  - name: MOT
    asked:
    - my car's annual test is due
    - Just went to tax the car and found the certificate runs out on Friday. Can you test it before then?
    - m.o.t for fiesta pls
    - How much is the yearly roadworthiness check?
  - name: Interim Service
    asked:
    - it's due the small six-month oil and filter
    - I do a lot of miles so I like a basic oil change between the big ones. Is Wednesday any good?
    - minor servicing golf
    - What do you charge for the smaller of the two services?
  - name: Full Service
    asked:
    - I want all the filters, plugs and fluids done, the works
    - Bought it second hand and it's not been looked after for two years, so I'd like the big service. Next Monday?
    - car need complete servicing
    - How long does the major yearly one with all the filters take?
  - name: Diagnostic Check
    asked:
    - the engine light has come on
    - It went into limp mode on the bypass and there's an orange symbol on the dash, could you plug it in tomorrow?
    - diagnose warning lite
    - How much to read the fault codes?
  - name: Brake Pads & Discs
    asked:
    - there's a grinding noise whenever I slow down
    - It's been squealing every time I stop and the pedal judders. Could I leave it with you Thursday?
    - new breaks front
    - What would it cost to replace worn rotors and pads?
  - name: Air Con Regas
    asked:
    - the vents only blow warm on the cold setting
    - We're driving to France in July and the car won't cool down any more. Any slots on Saturday?
    - ac gas refill
    - How much to top up the refrigerant?
  - name: Wheel Alignment
    asked:
    - the car pulls to the left
    - I clipped a kerb last week and now the steering sits off centre, could you sort it Friday afternoon?
    - wheels need aligning
    - How long does it take to do the tracking?
  unserved:
  - I want my alloy wheels resprayed
  - Can you do a full valet inside and out?
  - my gas boiler needs a service
  - something's up with my car
  - Can I bring the motor in?
  faq:
  - question: Courtesy car
    answer: Free if reserved ahead. Drivers must be over 25 and replace the fuel used.
    asked:
    - loan car?
    - I need a service but I've the school run to do. Can you lend me something?
    - I'm 22, could I drive your spare one?
  - question: What if it fails the MOT?
    answer: The retest is free within ten working days.
    asked:
    - retest free?
    - It's an old banger, to be honest. Do I pay twice if it doesn't pass?
    - How many days do I get to bring it back after a fail?
  - question: Can I supply my own parts?
    answer: Sorry, we only fit parts that we have ordered ourselves.
    asked:
    - fit my parts?
    - I've already bought pads online. Would you put those on?
    - Will you do labour only if I bring the discs?
  - question: Is your work guaranteed?
    answer: Parts and labour are covered for 12 months or 12,000 miles.
    asked:
    - warranty on repairs
    - I've been stung before. What if the same fault comes back in a month?
    - Is there a mileage limit on the cover?
  - question: Early drop-off
    answer: Leave the car on the forecourt and post the keys through the red box, any time.
    asked:
    - key drop?
    - My train's at six in the morning. Can I leave it the night before?
    - What's the red box for?
  - question: Can I wait?
    answer: Yes, there's a waiting room with wifi and free tea.
    asked:
    - somewhere to sit?
    - MOT at ten please, and is it OK to hang around while it's done?
    - Is there wifi so I can work?
  unanswered:
  - Do you buy old cars for parts?
  - Can I pay for the work in instalments?
  - Do you take on apprentices?
  - Are you open on the bank holiday?
  - What's your earliest slot?
garage-us-t:
  services:
  - name: Synthetic Oil Change
    description: Up to 5 quarts and filter
    asked:
    - I'm 500 miles past the number on my windshield sticker
    - The dash says oil life 5% and we leave on a road trip Sunday. Can you squeeze me in Friday?
    - changing oil camry
    - How much to drain it and put in fresh 0W-20?
  - name: Tire Rotation
    description: Includes pressure check
    asked:
    - I need the fronts swapped to the back
    - My dad keeps nagging me to move the wheels around so they wear evenly. Is Saturday morning open?
    - rotate tyres
    - How long does it take to switch the tires' positions?
  - name: Flat Repair
    description: Plug and patch
    asked:
    - I ran over a nail
    - My rear tire keeps losing air and I've filled it three times this week. Could I come by at lunch?
    - tire have hole pls fix
    - What do you charge to patch a puncture?
  - name: Battery Replacement
    description: Tested and installed
    asked:
    - I've needed a jump start three mornings in a row
    - It just clicks when it's cold and the parts store says it won't hold a charge. Can you put a new one in today?
    - new batery for truck
    - How much for a fresh 12 volt, installed?
  - name: Pre-Purchase Inspection
    description: Used vehicle checkover
    asked:
    - I want a mechanic to look at a car before I buy it
    - Found a used Jeep online and the seller will let me borrow it Tuesday. Could you tell me if it's a lemon?
    - inspect car i am purchasing
    - What's the cost to go over a vehicle I'm about to make an offer on?
  - name: Smog Check
    description: State emissions certificate
    asked:
    - the DMV says I need a test to renew my tags
    - My registration is due on the 30th and it needs emissions this year. Anything tomorrow?
    - need car smogged
    - How much is the tailpipe test?
  - name: Transmission Flush
    description: Automatic fluid exchange
    asked:
    - my gearbox fluid is dark and due for replacing
    - We just hit 60k and the manual says to change the ATF. Could I drop it off Monday?
    - tranny fluid flushed
    - How long to swap out all the fluid in an automatic?
  unserved:
  - I need a windshield replacement
  - Can you repair a dent in my door?
  - I want a new battery put in my laptop
  - my truck needs some work
  - Is there a mechanic I can see?
  faq:
  - question: Do you offer financing?
    answer: Six months with no interest on bills over $300, subject to a credit check.
    asked:
    - payment plans?
    - Money's tight until next month. Can I spread the bill out?
    - Do you run a credit check?
  - question: Towing
    answer: Our partner tows to the shop day or night for $75 within ten miles.
    asked:
    - u have tow truck
    - It's dead in my driveway. How do I get it over to you?
    - Could someone haul it in at 2am?
  - question: Do you work on hybrids and EVs?
    answer: Hybrids, yes. On fully electric cars we only do tires.
    asked:
    - electric cars ok?
    - I need an oil change but it's a Prius. Do you take those?
    - Are your techs able to work on a plug-in?
  - question: Will you call before doing extra work?
    answer: Always. We text an estimate with photos and wait for your OK.
    asked:
    - no surprise charges right
    - The last shop added $400 without asking. Do I get to approve things first?
    - Do you send pictures of what you find?
  - question: Shuttle
    answer: Free rides within five miles on weekdays.
    asked:
    - ride home?
    - I'll drop it at eight. Can someone run me to my office?
    - My house is four miles off, would your driver go that far?
  - question: Forms of payment
    answer: Cash, debit and credit. Credit adds 3%. No personal checks.
    asked:
    - take debit?
    - Put me down for a smog Friday. Can I write you a check?
    - Is there a surcharge for using my Visa?
  unanswered:
  - Can I drop off used oil for recycling?
  - Do you have an EV charger I can use?
  - Can you store my winter tires?
  - What are your Saturday hours?
  - Any openings this afternoon?
dentist-uk-t:
  services:
  - name: New Patient Examination
    description: First visit, with X-rays
    asked:
    - I've just moved here and want to register and have my teeth looked at
    - I've not seen a dentist in ten years and never been to you. Could I come for a once-over on Monday?
    - i am new, first checkup
    - How much is the initial visit for someone joining the practice?
  - name: Routine Check-up
    description: Existing patients
    asked:
    - I got your reminder that my six months are up
    - I've been with you for years and I'm due my usual look-over, is there an early one on Thursday?
    - regular checking, already patient
    - How long is the normal twice-a-year visit?
  - name: Hygienist
    description: Scale and polish
    asked:
    - I've a lot of tartar behind my bottom teeth
    - I was told my gums bleed because of plaque and I need a good clean. Any Friday afternoons?
    - hygeine appt
    - What do you charge for the scrape and polish?
  - name: Emergency Appointment
    description: Same-day pain relief
    asked:
    - my face is swollen and the toothache is unbearable
    - I've been up all night in agony with a back tooth, please can someone see me this morning?
    - urgent tooth very pain
    - How much to be seen today for an abscess?
  - name: White Filling
    description: Composite
    asked:
    - I was told I have a small cavity that needs doing
    - At my last visit she found a bit of decay and said to come back and have it drilled. Is Tuesday possible?
    - need hole in tooth filled
    - What's the price of the tooth-coloured stuff instead of silver?
  - name: Teeth Whitening
    description: Home trays and gel
    asked:
    - my smile has gone yellow and I want it brighter
    - I'm getting married in June and would love to go a few shades lighter. Could I start next week?
    - make teeth more white
    - How much is the bleaching with the trays?
  unserved:
  - I'd like lip filler
  - My dog's teeth need a scale and polish
  - I need an eye examination
  - It's about my teeth
  - Could I make an appointment for my mum?
  faq:
  - question: Do you take NHS patients?
    answer: Only under-18s at present. Adults are seen privately.
    asked:
    - nhs?
    - We're new to the area. Are you private only?
    - Can my ten year old be seen on the health service?
  - question: Nervous patients
    answer: Tell us and we'll allow extra time. Sedation is available and you can bring a friend.
    asked:
    - scared of dentist
    - I need a filling but I panic in the chair. Is there anything you can do?
    - Can I be sedated?
  - question: Access
    answer: There's a ramp, a ground-floor surgery and a disabled toilet.
    asked:
    - wheelchair ok?
    - Dad needs a check-up but can't manage stairs. Will he be all right?
    - Is there an accessible loo?
  - question: Is there a membership plan?
    answer: £17 a month covers two check-ups and two hygiene visits a year.
    asked:
    - monthly plan?
    - I'd rather budget for it. Have you a direct debit scheme?
    - How many hygienist visits do members get?
  - question: Can I be treated while pregnant?
    answer: Yes, though we put off X-rays and whitening until after the birth.
    asked:
    - pregnant ok to come?
    - I'm 20 weeks along. Is it safe to keep my appointment?
    - Would an X-ray harm the baby?
  - question: Failure to attend
    answer: We charge £30 for a missed visit or less than a day's notice.
    asked:
    - no show fee
    - Work may call me in. Will it cost me to cancel that morning?
    - Why have I had a £30 bill when I didn't even come?
  unanswered:
  - Can you send my X-rays to another practice?
  - Do you sell electric toothbrushes?
  - Is there parking for patients?
  - Do you close for lunch?
  - Is there anything on the 9th?
dentist-us-t:
  services:
  - name: Adult Cleaning & Exam
    asked:
    - I'm due for my six-month visit
    - I finally have a day off and want my teeth polished and checked, nothing hurts. Is Friday open?
    - clean my teeths and checkup
    - How long is the regular checkup for a grown-up?
  - name: Child Cleaning & Exam
    asked:
    - my five year old needs her first dental visit
    - The school sent home a form saying my second grader needs his teeth checked. Anything after 3?
    - kids teeth clean
    - What does a checkup cost for a little one?
  - name: Deep Cleaning (Scaling & Root Planing)
    asked:
    - I was told I have gum disease with 6mm pockets that need treating
    - My last office said a regular one won't do and they'd have to go below the gumline. Can I start Tuesday?
    - deep clean gums
    - How much per quadrant for the one where you numb me and scrape under the gums?
  - name: Root Canal
    asked:
    - the nerve in my molar is infected and I want to save the tooth
    - I was referred for endo on a lower tooth and just finished the antibiotics. Could you do Thursday?
    - rootcanal tretment
    - How long does it take when you remove the dead pulp?
  - name: Crown
    asked:
    - I need a cap on a cracked molar
    - The doctor said my tooth is too worn and needs a porcelain cover. Any mornings next week?
    - get tooth crowned
    - What do you charge to cap one tooth?
  - name: Extraction
    asked:
    - I need a tooth pulled
    - My wisdom tooth has been trouble for a year and I just want it gone. Friday, so I have the weekend?
    - extract back tooth pls
    - How much to take one out?
  - name: Clear Aligner Consult
    asked:
    - my front teeth are crooked and I don't want metal
    - I quit wearing my retainer in college and everything shifted. Can I come talk about straightening on Monday?
    - invisible braces info appt
    - Is it free to find out if the see-through trays would work for me?
  unserved:
  - My dentures need relining
  - I need my ears cleaned out
  - My child needs a sports physical exam
  - I need some dental work
  - Can I see the doctor?
  faq:
  - question: Insurance
    answer: We accept most PPO plans and file claims for you. We don't take Medicaid or HMOs.
    asked:
    - do u take medicaid
    - I'd like a cleaning next week. Are you in network with my PPO?
    - Do I have to send in the claim myself?
  - question: Can I pay over time?
    answer: Yes, up to 12 interest-free monthly payments on treatment over $500.
    asked:
    - financing?
    - I know I need a crown but can't afford it all at once. Any options?
    - Do you add interest?
  - question: What should I bring to my first visit?
    answer: Photo ID and a list of your medications. Come 15 minutes early for forms.
    asked:
    - what to bring
    - I'm booked for Monday. Should I show up early for paperwork?
    - Do you need a list of my pills?
  - question: Do you have laughing gas?
    answer: Yes, nitrous is $60. It wears off in minutes, so you can drive home.
    asked:
    - nitrous?
    - Needles terrify me. Can I have something to relax?
    - Can I drive after the gas?
  - question: Eating after treatment
    answer: Wait until the numbness is gone. After an extraction, soft foods and no straws for three days.
    asked:
    - when can i eat
    - I've got a dinner that night. Will I be able to chew?
    - Can I use a straw after having a tooth pulled?
  - question: How often do you take X-rays?
    answer: Once a year, with low-dose digital sensors. You may decline them.
    asked:
    - xrays every visit?
    - I'll come for the exam but I worry about radiation. Is it a lot?
    - Am I allowed to refuse the imaging?
  unanswered:
  - Can I get a note for work after my visit?
  - Does anyone there speak Spanish?
  - Which toothpaste should I use at home?
  - Are you open Fridays?
  - I need to move my appointment to next week
vet-uk-t:
  services:
  - name: Vet Consultation
    asked:
    - my cat has been sick for two days and is off her food
    - Our spaniel's been limping since his walk on Sunday, could someone look at him this afternoon?
    - consult doctor, dog ear is red
    - How much is it to have a lump looked at?
  - name: Puppy / Kitten Primary Vaccinations
    asked:
    - he's eight weeks old and hasn't had any jabs
    - We pick up our baby Labrador on Saturday and she'll need her first injections. Is Monday OK?
    - vaccinate new kitty
    - What's the cost of the starter course of two injections?
  - name: Annual Booster
    asked:
    - my dog's yearly jabs are due
    - The cattery says Mabel's vaccines need renewing before we go away. Anything Thursday?
    - boosters for 5yr old cat
    - How much is the once-a-year top-up injection?
  - name: Cat Neutering
    asked:
    - I don't want her having kittens
    - Our tom is six months and has started spraying, so it's time for the snip. Could you do a Tuesday?
    - cat need nutered
    - What do you charge to spay a female cat?
  - name: Dog Neutering
    asked:
    - I'd like my beagle castrated
    - Our collie finished her season three months ago and we want her spayed. Is there a day next week?
    - sterilise my dog
    - How much is the op to stop her having puppies?
  - name: Microchipping
    asked:
    - I want him to be traceable if he gets lost and someone scans him
    - I've just heard cats have to have an ID implant by law. Can I bring mine on Friday?
    - get dog chipped
    - What's the price for the little tag that goes under the skin?
  - name: Animal Health Certificate
    asked:
    - we're taking the dog to France and need the paperwork
    - Our ferry to Spain is on the 20th and Alfie's coming too. Can we get his documents done the week before?
    - pet passport cert for EU
    - How much is the form for taking a pet abroad?
  unserved:
  - I need my horse vaccinated
  - Have you any kittens for adoption?
  - My dog needs a haircut
  - It's about my cat
  - hello i have pet, want come
  faq:
  - question: Out of hours
    answer: At night and on Sundays ring our usual number and you'll be put through to the emergency hospital.
    asked:
    - night time emergency number
    - She's elderly and I worry. Who do I call when you're shut?
    - Does anyone pick up the phone on a Sunday?
  - question: Repeat prescriptions
    answer: Order by phone with two working days' notice. We must have seen your pet in the last six months.
    asked:
    - more tablets how
    - His thyroid pills run out on Friday. How do I reorder?
    - How recently must she have been seen to get her medicine?
  - question: Should my pet fast before an operation?
    answer: No food after 10pm the night before. Water is fine. Never starve rabbits.
    asked:
    - feed before op?
    - He's being neutered tomorrow. Can he have breakfast?
    - Do I take her water bowl away overnight?
  - question: Do you claim from insurers directly?
    answer: For bills over £300, yes. You pay the excess and a £15 admin fee.
    asked:
    - direct claims?
    - We've got a pet policy. Do I pay first and get it back?
    - Who do I give the excess to?
  - question: Parking
    answer: Eight free spaces at the rear, off Mill Lane.
    asked:
    - car park?
    - I'm bringing a heavy carrier. Can I leave the car close by?
    - Is the way in for cars on Mill Lane?
  - question: Is there a separate area for cats?
    answer: Yes, a quiet waiting room with shelves for carriers.
    asked:
    - cat only waiting room?
    - She needs her booster but hates barking. Will we have to sit with dogs?
    - Is there somewhere off the floor to put his basket?
  unanswered:
  - Which insurer would you recommend?
  - Can I donate leftover food?
  - Do you offer work experience?
  - Any appointments left today?
  - What time do you open on Monday?
vet-us-t:
  services:
  - name: Wellness Exam
    description: Yearly physical for healthy pets under 8
    asked:
    - nothing's wrong, my three year old lab just needs his annual
    - We adopted a young cat last spring and she's doing great, just due for a checkup. Saturday morning?
    - well visit for dog
    - How much is a routine nose-to-tail physical?
  - name: Senior Pet Exam
    description: Age 8 and up, with bloodwork
    asked:
    - my cat is fifteen and due for her checkup and labs
    - Buster just turned twelve and we'd like an old-age screening to be safe. Do you have Wednesday?
    - old dog check up
    - What's the cost of the geriatric physical with the blood panel?
  - name: Sick Visit
    description: Illness or injury
    asked:
    - my dog has had diarrhea since yesterday
    - She's been hiding under the bed, sneezing and not eating. Can we get in today?
    - puppy is sik, vomit
    - How much to have an infected paw seen?
  - name: Dental Cleaning
    description: Under anesthesia
    asked:
    - his teeth are brown with buildup
    - Last time the doctor said her tartar needs to come off. Could we drop her off on a Thursday?
    - clean cat teeth
    - What does it run to put him under and scale his teeth?
  - name: Exotic Pet Exam
    description: Birds, reptiles and small mammals
    asked:
    - my bearded dragon needs to be seen
    - We got a cockatiel for our daughter and want him looked over. Anything Friday after school?
    - exotics vet for guinea pig
    - What's the fee to see a snake?
  - name: In-Home Euthanasia
    description: A peaceful goodbye at home
    asked:
    - it's time to let her go and we want it to be in her own bed
    - His cancer has spread and we've made the decision. Could the doctor come to the house Friday evening?
    - put dog to sleep at my house
    - How much is it for you to come out and put our cat down?
  unserved:
  - I need in-home pet sitting
  - Can you come examine my cattle?
  - I want obedience lessons for my senior dog
  - I'd like to bring Bella in
  - do you have a vet for me
  faq:
  - question: When is payment due?
    answer: At the time of service, by cash or card. We don't bill later.
    asked:
    - can i pay later
    - I get paid on the first. Could you mail me an invoice?
    - Is cash okay at checkout?
  - question: Transferring records
    answer: Give us your old clinic's name and we'll request them.
    asked:
    - how to send records
    - We just moved from Ohio. How do you get her history?
    - Do I need to call my old clinic myself?
  - question: Do I need to bring a stool sample?
    answer: Yes, for every exam. A teaspoon, under 12 hours old, in a sealed bag.
    asked:
    - bring poop?
    - We're coming for a wellness Tuesday. Do you want a fecal from him?
    - Is one from last night fresh enough to test?
  - question: Cremation
    answer: Private or communal. Ashes come back in a week with a clay paw print.
    asked:
    - can we get ashes back
    - We're planning to say goodbye soon. What happens to his body?
    - Do you make a paw print keepsake?
  - question: Is anesthesia safe?
    answer: The risk is low. We run blood tests first and a technician monitors heart and oxygen throughout.
    asked:
    - anesthetic risks
    - I want the dental done but I'm scared she won't wake up. How likely is that?
    - Does someone watch his heart while he's under?
  - question: Leashes and carriers
    answer: Dogs must be leashed and other pets in carriers. We have loaners at the desk.
    asked:
    - carrier required?
    - My cat's very calm. Can I just hold her in the lobby?
    - Can I borrow a leash?
  unanswered:
  - Do you sell prescription food?
  - Can my kids come in the exam room?
  - Where can I take an injured wild bird?
  - How late are you open tonight?
  - Is there a slot Tuesday at 4?
beauty-salon-uk-t:
  services:
  - name: Gel Manicure
    description: Hands, lasts 2-3 weeks
    asked:
    - I want a colour on my fingernails that won't chip
    - Off to a hen do on Saturday and my hands are a disgrace, could I get shellac on Friday?
    - gels on fingers pls
    - How much is the hand polish that sets under the lamp?
  - name: Luxury Pedicure
    description: Soak, hard skin removal and polish
    asked:
    - my heels are cracked and my toes need painting
    - Sandal weather's here and my feet aren't ready! Anything Wednesday?
    - pedi tomoz?
    - How long is the one with the foot soak and scrub?
  - name: Brow Shape & Tint
    description: Wax and colour
    asked:
    - my eyebrows are bushy and too pale
    - I've let my arches go wild and want them tidied and darkened, can you do a lunchtime this week?
    - eyebrow shaping and dye
    - What's it cost to have my eyebrows neatened and coloured in?
  - name: Lash Lift
    description: Curls your natural lashes
    asked:
    - my eyelashes are dead straight and I want them to curl
    - I don't fancy false ones, just my own permed upwards before my holiday. Is Thursday free?
    - lifting for eyelash
    - How much is the one that means I can bin my curlers?
  - name: Half Leg Wax
    description: Ankle to knee
    asked:
    - I need the hair off from the knee down
    - Wearing a midi dress on Sunday so only my shins and calves need de-fuzzing. Friday after five?
    - lower legs waxing
    - What do you charge to wax just up to the knee?
  - name: Full Leg Wax
    description: Ankle to top of thigh
    asked:
    - I want the hair gone from my thighs right down to my ankles
    - Beach holiday next week and I'm sick of shaving, can you do my whole legs on Monday?
    - waxing all the leg
    - How long does it take to strip both legs top to bottom?
  - name: Spray Tan
    description: Whole body
    asked:
    - I'm pasty and want to look bronzed by the weekend
    - I'm a bridesmaid on Saturday and need a bit of a glow all over, could I come Thursday evening?
    - fake tanning
    - How much is the one where you stand in a tent and get misted brown?
  unserved:
  - I need ear wax removal
  - Can I get laser on my legs?
  - I'd like my brow pierced
  - I fancy a bit of pampering
  - What treatments have you got?
  faq:
  - question: Patch tests
    answer: Needed 24 hours before any tint or lash lift.
    asked:
    - allergy test first?
    - I'd like my brows done Friday. Must I pop in beforehand to check for a reaction?
    - Can the tint test be on the same day?
  - question: How long should hair be for waxing?
    answer: About a grain of rice. Don't shave for two weeks.
    asked:
    - how much regrowth for wax
    - I shaved on Sunday. Will there be enough to grip by Friday?
    - When do I have to stop using my razor?
  - question: Preparing for your tan
    answer: Exfoliate the day before, skip deodorant and wear loose dark clothes.
    asked:
    - tan prep?
    - It's my first spray tan. What should I turn up wearing?
    - Can I put deodorant on that morning?
  - question: Gift vouchers
    answer: Any amount, by email or in the salon. Valid for a year.
    asked:
    - do u do vouchers
    - It's my sister's birthday. Can I buy her a pedicure as a present?
    - I was given one last March, has it expired?
  - question: Is there an age limit?
    answer: Under-16s need a parent present and can only have nail treatments.
    asked:
    - minimum age
    - My daughter's 14 and has a school disco. Is she old enough to come?
    - Does a parent have to stay with a teenager?
  - question: Booking fee
    answer: We take £10 when you book, returned if you cancel with 48 hours' notice.
    asked:
    - deposit?
    - Saturday at ten would be great. Do you need anything paying now?
    - Do I get my tenner back if I cancel?
  unanswered:
  - Is your wax vegan?
  - Can I buy the gel polish to use at home?
  - Do you run training courses?
  - Which is your late night?
  - Could I see a price list?
beauty-salon-us-t:
  services:
  - name: Express Facial (30 min)
    asked:
    - I want a quick cleanse and mask, half an hour tops
    - I only get a short lunch break but my face needs a refresh. Could you do Tuesday at noon?
    - mini facial
    - How much is the shorter face treatment?
  - name: Acne Facial
    asked:
    - I keep breaking out along my jaw
    - My son is 17 and really down about his pimples and blackheads. Can he come in after school Thursday?
    - face treatment for zits
    - What's the price of the one with extractions for clogged pores?
  - name: Dermaplaning
    asked:
    - I want the peach fuzz off my cheeks
    - My foundation catches on all the tiny hairs and my friend said you can scrape them off. Friday?
    - dermaplane appt
    - How long is the one where you exfoliate with a little blade?
  - name: Lash Extensions - Full Set
    asked:
    - I have nothing on now and want long fake eyelashes that stay
    - I've never had them before but I'd love to skip mascara on my honeymoon. Can I get some put on the 8th?
    - new set eyelash extention
    - How much to have individual lashes glued on from scratch?
  - name: Lash Fill
    asked:
    - my extensions are getting gappy
    - You did my lashes three weeks ago and some have dropped. Could I get them topped off Monday?
    - lashes refill
    - What's the cost to replace just the ones that fell out?
  - name: Microblading
    asked:
    - I overplucked in the 90s and want brows tattooed on
    - I'm so tired of penciling in my eyebrows every morning and want something semi-permanent. Any Saturdays?
    - microblade eyebrow
    - How much is the one where you ink tiny hair strokes?
  - name: Event Makeup
    asked:
    - I need my face done for a gala
    - My daughter has prom on the 3rd and wants full glam, could you take her around two?
    - make up for party
    - What do you charge for foundation, contour and a smoky eye for a night out?
  unserved:
  - I want my old microblading lasered off
  - Can you prescribe acne medication?
  - I need a full set of acrylic nails
  - I want to treat myself
  - hi interested in an appt
  faq:
  - question: Should I stop retinol?
    answer: Yes, five days before any skin service. Wait six months after isotretinoin.
    asked:
    - retinol before ok?
    - I'd like dermaplaning Friday but I use tretinoin every night. Should I pause it?
    - I finished isotretinoin in May, how long must I wait?
  - question: Caring for your lashes
    answer: Keep them dry for 24 hours, brush daily and avoid oil-based cleansers.
    asked:
    - lash aftercare
    - I'm getting a set Friday morning. Can I shower that night?
    - Will oily makeup remover loosen my extensions?
  - question: Does microblading hurt?
    answer: Most people feel light scratching. We apply numbing cream first.
    asked:
    - brow tattoo painful?
    - I'm a total wimp. How bad does the brow thing feel?
    - Do you use numbing cream?
  - question: Gratuity
    answer: Not included. 18 to 20% is customary, in cash or on your card.
    asked:
    - tip included?
    - I've never been to a spa. What do people usually leave the esthetician?
    - Can the extra 20% go on my card?
  - question: Cancellation policy
    answer: Free up to 24 hours ahead, then 50%. We waive it if you're sick.
    asked:
    - late cancel fee
    - Book me for Thursday, but what if I have to back out?
    - I woke up with a fever, will I still be charged?
  - question: Do you see men?
    answer: Yes, all genders are welcome for every service.
    asked:
    - guys ok?
    - My husband's curious about a facial. Is it women only?
    - I'm nonbinary, would I be welcome?
  unanswered:
  - Are your cleansers cruelty free?
  - Can I wear contacts during my lash appointment?
  - Is there a parking garage nearby?
  - Are you open Mondays?
  - Who has availability this weekend?
driving-school-uk-t:
  services:
  - name: Manual Lesson
    asked:
    - I want to learn in a car with gears
    - Just turned 17 and Mum's car has a clutch so I need to learn on that. Have you got Tuesday after college?
    - stick shift lessons
    - How much an hour to learn with a gearstick?
  - name: Automatic Lesson
    asked:
    - I'd like to learn without having to change gear
    - I gave up years ago because I kept stalling and want to try with no clutch this time. Mornings suit me
    - auto lessons pls
    - What's the hourly rate in the two-pedal car?
  - name: Intensive Course
    asked:
    - I need to go from nothing to passing in a fortnight
    - I've a job offer that needs a licence and I've taken the week of the 10th off to drive all day. Can you do it?
    - crash course
    - How much is the one where you cram it all into a week?
  - name: Mock Test
    asked:
    - I want someone to mark me like an examiner would
    - My practical is in three weeks and I'd like a dry run under exam conditions, maybe Saturday?
    - practise test driving, not real one
    - How long is the pretend exam?
  - name: Motorway Lesson
    asked:
    - I've passed but I'm scared of slip roads and joining at 70
    - My new commute is down the M6 and I've never been on it. Could someone take me out on Sunday?
    - highway driving lesson
    - What do you charge to teach merging and overtaking on the M1?
  - name: Refresher Session
    asked:
    - I've a licence but haven't driven for ten years
    - My husband always did the driving and I've got very rusty since I passed. Could I go out on Wednesday?
    - refresh my driving
    - How much is the one for qualified people getting back behind the wheel?
  unserved:
  - I want motorbike lessons
  - Do you run a forklift course?
  - I need an HGV test
  - I'm enquiring about driving
  - Hi, it's for my son
  faq:
  - question: What do I need before I start?
    answer: A provisional licence, and to be able to read a number plate at 20 metres.
    asked:
    - need provisional first?
    - I'd love to begin next week. Are there documents I should sort out?
    - Is there an eyesight requirement?
  - question: Pick-ups
    answer: From home, work or college anywhere in town. We can drop you somewhere different.
    asked:
    - do u come to my house
    - Four o'clock would be good. Can you meet me outside my office?
    - Can the lesson finish at a different place?
  - question: Do you have female instructors?
    answer: Yes, two. Just ask when you book.
    asked:
    - lady teacher?
    - My daughter's quite shy. Could she be taught by a woman?
    - Are all the instructors men?
  - question: Pass rate
    answer: 71% of our pupils passed first time last year.
    asked:
    - how many pass
    - I'm comparing a few schools. What are your results like?
    - What share get through the test at the first go?
  - question: Block discounts
    answer: Pay for ten hours and save £25. Unused hours are refunded.
    asked:
    - cheaper in bulk?
    - I'll be needing loads of lessons. Is there a deal for paying up front?
    - Do I get money back for hours I don't use?
  - question: Cancelling
    answer: Give 48 hours' notice by text or the lesson is charged in full.
    asked:
    - cancel notice?
    - My rota changes weekly. Do I still pay if I pull out the night before?
    - Is a text enough to call a lesson off?
  unanswered:
  - What make of car do you teach in?
  - How do I become an instructor?
  - Can my friend sit in the back during the lesson?
  - Do you work Sundays?
  - How soon is your next space?
driving-school-us-t:
  services:
  - name: Teen Driver's Ed
    description: 30-hour classroom course
    asked:
    - my 15 year old needs the class to get her permit
    - My sophomore is off for the summer and has to learn the rules of the road in a classroom. Any June sessions?
    - drivers education for teenager
    - How much are the thirty hours of theory for high schoolers?
  - name: Teen Behind-the-Wheel
    description: In-car training, under 18
    asked:
    - my son has his permit at 16 and needs his hours with an instructor
    - She's 17, finished the classroom part and is dying to get on the road. Do you have Saturdays?
    - teenager in car driving practice
    - What's the cost of the part where my kid actually drives?
  - name: Adult Private Lesson
    description: Two hours in-car, 18+
    asked:
    - I'm 34 and never learned to drive
    - I always took the subway but we moved to the suburbs and my wife and I need me driving. Weekday evenings?
    - i am adult want learn drive car
    - How much is one-on-one instruction for someone in their forties?
  - name: Road Test Car Rental
    description: Our car at your DMV exam
    asked:
    - I have no vehicle to take my exam in
    - My DMV appointment is the 14th at nine and my uncle's truck won't qualify. Can I use one of yours?
    - rent car for test day
    - What do you charge to borrow a car for the license exam?
  - name: Defensive Driving
    description: Ticket dismissal and point reduction
    asked:
    - I got a speeding ticket and want it off my record
    - The judge gave me 60 days to finish traffic school. Is there one this Saturday?
    - defense driver class
    - How long is the course that takes points off?
  - name: Parking Clinic
    description: Parallel and reverse parking
    asked:
    - I can't back into a space to save my life
    - I drive fine but keep hitting the cones when I parallel. Could I work on only that Thursday?
    - learn how to park
    - How much is the session on squeezing in between two cars at the curb?
  unserved:
  - I need a rental car for my vacation
  - Do you offer CDL truck driver training?
  - I want to take a race driving class
  - I need to sign up
  - looking for info on your programs
  faq:
  - question: Are you state approved?
    answer: Yes, we're licensed by the DMV and every instructor is background checked.
    asked:
    - dmv licensed?
    - I got burned by an online outfit. Is your school officially recognized?
    - Do you run background checks on staff?
  - question: Certificates
    answer: Mailed within three business days of finishing. Duplicates are $15.
    asked:
    - when do i get certificate
    - I finished Saturday. How soon will I have proof of completion?
    - I lost mine, can I get another copy?
  - question: Do your cars have dual controls?
    answer: Yes, each has a passenger-side brake and a dash camera.
    asked:
    - instructor brake?
    - I'm scared I'll hit something. Can the teacher stop the car?
    - Is there a camera in the vehicle?
  - question: Bad weather
    answer: We drive in rain. For snow or ice we call by 7am and rebook for free.
    asked:
    - still on if it snows?
    - There's a storm coming Thursday. Will my lesson go ahead?
    - Do you go out when it's raining?
  - question: Refunds
    answer: Full refund before your first session, prorated afterward, less $25.
    asked:
    - money back?
    - We may be moving. What happens to what we paid if he quits halfway?
    - Is it prorated if I stop early?
  - question: Languages
    answer: We teach in English, Spanish and Korean.
    asked:
    - habla espanol
    - My mother wants lessons but her English is limited. Can anyone teach her?
    - Is there a Korean-speaking instructor?
  unanswered:
  - Can I wear sandals in the car?
  - How long is the line at the DMV?
  - Is lunch provided in class?
  - What are your office hours?
  - Anything open next Wednesday?
photographer-uk-t:
  services:
  - name: Newborn Session
    description: First three weeks
    asked:
    - our baby is five days old and we'd love some pictures
    - I'm due on the 12th and want those sleepy curled-up shots once he arrives. Could you pencil in the week after?
    - new born pics
    - How long is the one where the tiny baby is wrapped up in a basket?
  - name: Maternity Shoot
    description: 30 to 36 weeks
    asked:
    - I'd like pictures of my bump
    - I'm 32 weeks with our last and want to remember being this round. Are you free on Sunday?
    - pregnant photoshoot
    - How much for portraits while I'm expecting?
  - name: Cake Smash
    description: First birthday
    asked:
    - my little boy's turning one and I want messy photos
    - She's one next month and I've seen those pictures covered in icing, could we do a Friday morning?
    - baby smashing cake
    - What's the price of the one where they destroy a sponge?
  - name: Family Portrait
    description: Up to eight people
    asked:
    - we want a nice picture of us all with the kids and grandparents
    - All three children are home from uni for once and I'd love one of us together for the wall. Saturday?
    - familly foto
    - How much to photograph two parents and two kids?
  - name: Business Headshots
    description: Three edited images
    asked:
    - I need a decent picture for LinkedIn
    - I'm starting at a law firm and they want a photo for the website, can I come one lunchtime?
    - head shot for work
    - What do you charge for a professional profile picture?
  - name: Passport & Visa Photos
    description: Printed or digital code
    asked:
    - the booth picture got rejected on my renewal
    - We fly in six weeks and the embassy wants two 2x2 pictures on white. Can I pop in today?
    - pasport pic
    - How much for the little official ID ones?
  unserved:
  - Can you restore an old family photo?
  - I'd like to order a birthday cake
  - I want a portrait painted in oils
  - I'm after some photos
  - Can I book a shoot?
  faq:
  - question: When will my photos be ready?
    answer: Your online gallery arrives in two weeks, or in three days for £40 extra.
    asked:
    - turnaround time
    - They're for Mum's birthday. How soon after do we see them?
    - Can I pay to have them rushed?
  - question: What to wear
    answer: Plain, soft colours without logos. We have gowns and baby outfits to borrow.
    asked:
    - outfit tips?
    - We're coming on Saturday. Should we all dress to match?
    - Have you got maternity gowns I could use?
  - question: Do you retouch?
    answer: We remove spots and scratches as standard, but don't change body shape.
    asked:
    - do u photoshop
    - I've woken up with a huge pimple. Can you edit it out?
    - Could you make me look slimmer?
  - question: Can we bring the dog?
    answer: Well-behaved pets are welcome if you warn us first.
    asked:
    - pets allowed
    - We'd like a family portrait. Can our spaniel be in it?
    - Do I need to tell you before turning up with the cat?
  - question: Deposit
    answer: £50 secures your date and the balance is due on the day.
    asked:
    - pay upfront?
    - The 6th suits us. What do you need to hold it?
    - When is the balance due?
  - question: Finding the studio
    answer: Above the florist on Bridge Street. There's a lift for prams.
    asked:
    - address pls
    - We're walking from the station. Whereabouts are you?
    - Can I get a pram up to you?
  unanswered:
  - What camera do you use?
  - Can I hire the studio for my own photos?
  - Is there a microwave to warm a baby bottle?
  - Are you open on Sundays?
  - What dates have you got in May?
photographer-us-t:
  services:
  - name: Full-Day Wedding
    asked:
    - we need coverage from getting ready through the last dance
    - We're tying the knot October 11 with 180 guests and want you there morning to midnight. Are you free?
    - weding photographer whole day
    - How much for ten hours, ceremony and reception?
  - name: Elopement
    asked:
    - it's just the two of us getting married at the courthouse
    - We're skipping the big party and saying our vows on a cliff with two witnesses. Could you do June 3?
    - we are eloping need pics
    - What's your rate for an hour at a tiny city hall ceremony?
  - name: Engagement Session
    asked:
    - we need pictures for our save-the-dates
    - He proposed last weekend and we'd love some shots with the ring. Any evenings in April?
    - just got engaged photos
    - How long is the couples shoot people do before they marry?
  - name: High School Senior Portraits
    asked:
    - my daughter needs her twelfth grade yearbook picture
    - Our son graduates in May and wants shots in his letterman jacket. Do you have a Saturday?
    - senior pics
    - What do cap and gown photos cost?
  - name: Real Estate Listing
    asked:
    - I'm selling my house and need it photographed
    - I'm an agent with a three-bed going on the MLS Friday, can you shoot it Wednesday morning?
    - realtor fotos for condo
    - How much for interior and exterior shots of a home for sale?
  - name: Product Photography
    asked:
    - I need my candles shot on white for my online store
    - I'm launching a jewelry line and have twenty pieces for the catalog. Could we do next Tuesday?
    - pics of my products
    - What do you charge per item for e-commerce images?
  - name: Corporate Event Coverage
    asked:
    - we need someone to shoot our annual conference
    - Our firm has an awards dinner December 5 and wants candids and the speakers. Are you available?
    - company party photografer
    - What's the hourly rate to photograph a trade show?
  unserved:
  - We need a wedding DJ
  - I'd like to take a photography class
  - Can you appraise my real estate?
  - I need a photographer
  - Love your work, how do we get started?
  faq:
  - question: Do you travel?
    answer: The first 40 miles are free, then 70 cents a mile, plus a hotel if overnight.
    asked:
    - travel fee?
    - Our venue is three hours upstate. Would you come that far?
    - Do we have to cover your hotel?
  - question: Can I have the RAW files?
    answer: No, we only deliver edited high-resolution JPEGs.
    asked:
    - raws?
    - I like to do my own editing. Will you hand over the untouched originals?
    - What file format do they come in?
  - question: Usage rights
    answer: You may print and post your images anywhere. We keep the copyright.
    asked:
    - who owns the pics
    - I'd like senior portraits. Can I get copies made at the drugstore afterward?
    - Am I allowed to put them on Instagram?
  - question: What if it rains?
    answer: Outdoor sessions move to a new date for free. For weddings we bring clear umbrellas.
    asked:
    - bad weather plan
    - The forecast for our engagement shoot looks awful. What happens then?
    - Do you supply umbrellas?
  - question: Retainer
    answer: 30% and a signed contract hold your date. It is non-refundable.
    asked:
    - how much down
    - We want September 20. What does it take to lock it in?
    - Do we get the 30% back if we call it off?
  - question: Are you insured?
    answer: Yes, for $2 million in liability. We can send your venue a certificate.
    asked:
    - liability insurance?
    - The hotel is strict about vendors. Do you carry coverage?
    - Can you email our venue a COI?
  unanswered:
  - Do we need to feed you at the wedding?
  - Can you recommend a venue?
  - How many years do you keep the files?
  - Do you work weekends?
  - What are your rates?
