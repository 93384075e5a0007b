# Invented businesses, each with its FAQ, its services and its customers' words. All of it is model-written.
chiropodist:
  about: routine nail cut, corn and callus removal, verruca treatment, ingrown toenail surgery, fungal nail treatment, biomechanical assessment
  services:
  - name: Routine nail cut
    description: Trimming and filing of healthy toenails
    asked:
    - I can't bend to reach my toes since my hip was done
    - Dad's toenails have got so long they snag his socks
    - just need them clipped, nothing wrong with them
  - name: Corn and callus removal
    description: Painless paring of hard skin, including heels
    asked:
    - my heels are thick, dry and splitting
    - there's a hard little plug on my small toe where the shoe rubs
    - I want the dead skin shaved off my soles
  - name: Verruca treatment
    description: Freezing or acid therapy
    asked:
    - my son picked up something with black dots on his foot at the swimming baths
    - plantar wart that won't shift
    - I've a cluster of warts under my big toe
  - name: Ingrown toenail surgery
    description: Permanent removal of the nail edge under local anaesthetic
    asked:
    - the corner keeps digging into the flesh and I want it sorted for good
    - big toe is red and weeping where the nail cuts in
    - doctor says the side of the nail has to come out
  - name: Fungal nail treatment
    description: Testing, reduction and medication of infected nails
    asked:
    - my toenails have gone yellow and crumbly
    - athlete's foot seems to have spread under the nail
    - three of them are discoloured and chalky and it's spreading
  - name: Biomechanical assessment
    description: Gait analysis with advice on orthotics
    asked:
    - my arches ache whenever I run
    - I think I need insoles for flat feet
    - my ankles roll inwards when I walk
  faq:
  - question: Parking
    answer: Two free spaces behind the clinic, and a pay and display on Mill Lane.
    asked:
    - car park?
    - where i can leave the car
    - My daughter's driving me to the surgery appointment. Is there a space for her?
    - Lovely, and will I need coins for a meter?
  - question: Do you make home visits?
    answer: Yes, within six miles for an extra £12, including care homes.
    asked:
    - house calls?
    - my mother no can go out, you come to her?
    - Grandad is in a nursing home. Could his nail cut be done there?
    - I don't drive any more, so how far out will you travel?
  - question: Cancellations
    answer: Please give 24 hours' notice or we charge £20.
    asked:
    - missed appointment fee
    - if i cancell same day do i pay
    - If I have to call off the home visit, how much warning do you need?
    - My shifts change a lot. Would I be charged for dropping out?
  - question: How can I pay?
    answer: Cash, card or cheque on the day.
    asked:
    - cards accepted?
    - is ok pay with cash
    - I've no insurance, so could I write you a cheque?
    - Right, and do I settle up at the appointment or beforehand?
  - question: Health insurance
    answer: Most cash plans cover us. We give you an itemised receipt to claim with.
    asked:
    - insurance receipt?
    - can i claim back of my health plan
    - I have a cash plan through work. Does it cover corn removal?
    - If I pay by card, will I get paperwork for my insurer?
  - question: Can I drive after nail surgery?
    answer: Not until the anaesthetic wears off, about four hours. Arrange a lift.
    asked:
    - driving after surgery
    - after toe injection i can drive?
    - I was going to park outside and take myself home after the operation. Is that wise?
    - With a numb toe, will I need my wife to fetch me?
  - question: Should I take off nail varnish?
    answer: Yes, remove polish and gel the night before so we can see the nail.
    asked:
    - polish off first?
    - i got gel on toes is it problem
    - I've been painting over the fungal nail to hide it. Can that stay on?
    - Just had a red pedicure for a wedding, will you need them bare?
  - question: I have diabetes or take blood thinners. Can you treat me?
    answer: Yes. Tell us first and bring your medication list.
    asked:
    - diabetics ok?
    - i take warfrin is it safe
    - Is callus removal all right for someone with type 2?
    - I'm on tablets to stop clots. Do you want a list of them?
  - question: Are your instruments sterile?
    answer: Every set is autoclaved and blades are used once.
    asked:
    - tool hygiene
    - you clean the clipper between peoples?
    - Could I catch someone else's verruca from your equipment?
    - Sorry to ask, but is it a fresh scalpel every time?
  - question: Will it hurt?
    answer: Most care is painless. Freezing stings briefly and the anaesthetic is a short scratch.
    asked:
    - painful?
    - does it hurts alot
    - My lad's nervous about the verruca. Will he feel much?
    - How bad is the injection before nail surgery?
  unanswered:
  - Is there a step at the front door?
  - Do you sell foot cream?
  - Can I fly after nail surgery?
  - Is there a pensioners' discount?
  - Which bus stops nearest?
  - Can I ask for a female chiropodist?
  - How much is a nail cut?
  - Anything free on Thursday?
  - How long does the assessment take?
  - Are you open Saturdays?
  - Book me in for my verruca please
  - What does nail surgery cost?
  unserved:
  - I need my bunion operated on
  - I'd like a reflexology session
  - I think my ankle's broken and needs an X-ray
  - acrylic extensions on my fingers
acupuncturist:
  about: pain relief acupuncture, fertility acupuncture, facial acupuncture, ear acupuncture, cupping, herbal consultation
  services:
  - name: Pain relief acupuncture
    description: Needling for joints, muscles and headaches
    asked:
    - my sciatica is flaring up again
    - I get migraines twice a week
    - want to try needles for my arthritic knee
  - name: Fertility acupuncture
    description: Support for natural or assisted conception
    asked:
    - we've been trying for a baby for a year
    - my embryo transfer is coming up
    - something to go alongside IVF
  - name: Facial acupuncture
    description: Cosmetic needling for tone and fine lines
    asked:
    - looking for a natural alternative to Botox
    - my jawline is starting to sag
    - I'd like to soften my crow's feet
  - name: Ear acupuncture
    description: Seated five-point protocol for cravings and addiction
    asked:
    - I'm trying to quit smoking
    - auricular therapy
    - need help with the urge to drink now I'm sober
  - name: Cupping
    description: Suction therapy on the back and shoulders
    asked:
    - the thing swimmers get that leaves purple circles
    - I want the heated glass jars on my back
    - that vacuum treatment for tight muscles
  - name: Herbal consultation
    description: A custom Chinese medicine formula
    asked:
    - I'd like a tea blended for my digestion
    - can someone prescribe plant remedies for me
    - I'm after traditional roots and powders to take at home
  faq:
  - question: Do you take insurance?
    answer: We are out of network but provide a superbill for reimbursement.
    asked:
    - in network?
    - my insurence pay for this?
    - My doctor referred me for back pain, so will you bill my plan?
    - Great, and can I get a superbill afterward?
  - question: Sliding scale
    answer: Students, veterans and low-income patients get up to 40 percent off.
    asked:
    - student discount
    - i have little money, is cheaper possible
    - I lost my job and my insurance. Do you adjust fees by income?
    - My husband served in the Navy. Does he get a break on cupping?
  - question: Running late
    answer: We hold your room for 15 minutes, then have to rebook you.
    asked:
    - grace period?
    - stuck in trafic 10 min, still ok?
    - If parking takes a while, will you still see me?
    - I'm coming straight from work and may be a bit behind.
  - question: Where are you?
    answer: Suite 4 at 210 Alder Street, above the bakery.
    asked:
    - address
    - were is you clinic
    - I'm early and standing by the bakery. Which door is yours?
    - Which suite do I go to for the herbal consultation?
  - question: Do I need a referral?
    answer: No, anyone can come to us directly.
    asked:
    - referral required?
    - must doctor send me first
    - I'm paying without insurance. Do I still need a physician's note?
    - Can I start the fertility sessions without a letter from my OB?
  - question: Do the needles hurt?
    answer: They are hair-thin. Expect a tiny pinch or a dull ache.
    asked:
    - is it painful
    - im scare of needle it hurt?
    - I hate shots. Does ear acupuncture feel like one?
    - How thick are the things you put in?
  - question: What should I wear?
    answer: Loose clothes that roll above the knee and elbow. We have gowns too.
    asked:
    - clothing?
    - i must take off cloths?
    - I'll be in a tight suit from the office. Is there something to change into?
    - Can you get the needles in if I have jeans on?
  - question: Should I eat beforehand?
    answer: Have a light meal an hour or two before and skip coffee.
    asked:
    - fast first?
    - can come with empty stomack
    - You're above a bakery, so is a muffin before my session okay?
    - Okay, and should I hold off on my morning espresso?
  - question: How many sessions will I need?
    answer: Usually six weekly visits, and most notice a change by the third.
    asked:
    - number of treatments
    - one time is enough or no
    - How soon should I expect the pain to ease?
    - For facial acupuncture, how often would I have to come back?
  - question: Will cupping leave marks?
    answer: Yes, round marks that fade in three to ten days.
    asked:
    - bruising from cups?
    - how long red circle stay
    - I'm wearing a backless dress two days after. Will anything show?
    - The spots from Monday are still purple. Is that normal?
  unanswered:
  - Are the needles single use?
  - Do you treat children?
  - Is there parking by the bakery?
  - Can I give blood after a session?
  - Are your herbs vegan?
  - Do you sell gift cards?
  - What does cupping cost?
  - How long is a fertility session?
  - Are you open late on Tuesdays?
  - Any openings tomorrow?
  - I'd like to schedule ear acupuncture
  - What time do you open?
  unserved:
  - I want my spine cracked and adjusted
  - hypnosis for fear of flying
  - I need a cortisone shot
  - acupuncture for my elderly dog
private-gp:
  about: GP consultation, full health screen, travel clinic, driver medical, menopause review, sexual health screen, joint injection
  services:
  - name: GP consultation
    description: See a doctor about any new illness or symptom
    asked:
    - I've had a cough for three weeks
    - there's an itchy rash on my arm I want looked at
    - earache and a temperature since Sunday
  - name: Full health screen
    description: Examination, ECG and a wide blood panel
    asked:
    - I'm turning fifty and want a body MOT
    - I feel fine but would like everything checked
    - annual top to toe check-up
  - name: Travel clinic
    description: Vaccines and malaria advice for trips abroad
    asked:
    - off to Kenya and need my jabs
    - what shots for backpacking round Vietnam
    - I need typhoid and yellow fever before my holiday
  - name: Driver medical
    description: Examination and forms for HGV, bus and taxi licences
    asked:
    - my lorry licence is up for renewal
    - need a D4 filled in
    - the council wants me signed fit to run a minicab
  - name: Menopause review
    description: Symptoms and hormone replacement options
    asked:
    - hot flushes are keeping me up all night
    - I want to talk about HRT
    - I'm 49, periods all over the place and drenched in sweat
  - name: Sexual health screen
    description: Swabs and bloods for common STIs
    asked:
    - my ex has told me he has chlamydia
    - I'd like an HIV test
    - had unprotected sex and want to be sure I caught nothing
  - name: Joint injection
    description: Steroid for an inflamed knee, hip or shoulder
    asked:
    - cortisone for my frozen shoulder
    - the jab in my knee has worn off and I need another
    - physio suggested a steroid shot for my bursitis
  faq:
  - question: Do I have to register?
    answer: No membership is needed, and overseas visitors are welcome.
    asked:
    - members only?
    - i am tourist can see doctor?
    - I've never been on your list. Can I still use the travel clinic?
    - Is there a joining process before a first consultation?
  - question: Will you tell my NHS doctor?
    answer: Only with your consent. Your notes are never shared with employers or family.
    asked:
    - confidential?
    - my wife can find out i came?
    - Would the sexual health results end up on my NHS record?
    - Work is paying, so do they get to see my notes?
  - question: Payment
    answer: By card at the end of your visit. We do not accept cash or Amex.
    asked:
    - amex?
    - can i pay cash money
    - Do I pay for the driver medical up front or after?
    - Thanks, and is a debit card all right?
  - question: Accessibility
    answer: Level entrance, a lift, an accessible toilet and a hearing loop.
    asked:
    - wheelchair access
    - is there stair, i walk bad
    - With this knee I can't climb to the injection room. Is there a lift?
    - Mum wears hearing aids. Is reception set up for that?
  - question: Cancelling
    answer: Free until noon the day before, and half the fee after that.
    asked:
    - cancellation charge
    - wat happen if i dont come
    - If I feel better by morning, do I still have to pay?
    - My trip may be off. How late can I drop the vaccine appointment?
  - question: When will I get my results?
    answer: Most come by secure email in two working days.
    asked:
    - results turnaround
    - how many day for blood answer
    - After the health screen, do you ring or email with the findings?
    - I had swabs on Monday and have heard nothing yet.
  - question: Prescriptions
    answer: We write private prescriptions for any pharmacy. The medicine is charged separately.
    asked:
    - medicine included?
    - can i take script to any chemist
    - I get free NHS prescriptions. Will I pay for tablets you give me?
    - If the doctor suggests HRT, where do I collect it?
  - question: Do I need to fast?
    answer: Only for the full health screen. Water only for ten hours.
    asked:
    - fasting?
    - can eat before blood taking
    - My screen is at eleven. Is tea and toast all right first?
    - Am I allowed water on the morning of the tests?
  - question: Can you refer me to a specialist?
    answer: Yes, letters for consultants and scans are written the same day at no charge.
    asked:
    - referral letters
    - you can send me to hospital specialist?
    - My insurer wants a GP letter before I see a dermatologist. Can you do that?
    - If the results show something, can you pass me on for an MRI?
  - question: Chaperones
    answer: A trained chaperone can attend any examination, or bring someone you trust.
    asked:
    - chaperone available?
    - can my sister stay in room with me
    - I'd rather not be alone with the doctor for an intimate exam.
    - Could a nurse sit in during the screen?
  unanswered:
  - Is there parking at the surgery?
  - Do any of your doctors speak Polish?
  - Can I drive after a joint injection?
  - Do I bring my glasses to the medical?
  - How do I make a complaint?
  - Are you recruiting nurses?
  - How much is the full screen?
  - Can I see a doctor today?
  - How long is a consultation?
  - Are you open on Sunday?
  - Put me down for the travel clinic on Friday
  - What's the fee for a driver medical?
  unserved:
  - I've lost a filling
  - I want a vasectomy
  - need new contact lenses fitted
  - lip filler please
midwife-baby-scans:
  about: early pregnancy scan, gender scan, 4D bonding scan, growth and position scan, birth preparation class, feeding support
  services:
  - name: Early pregnancy scan
    description: Confirms heartbeat and dates from 6 to 12 weeks
    asked:
    - just had a positive test and want to know all is well
    - I'm seven weeks and want to see a heartbeat
    - I've no idea how far along I am, maybe two months
  - name: Gender scan
    description: Find out the sex from 16 weeks
    asked:
    - boy or girl, we can't wait
    - we need to know for our reveal party
    - want to know whether to buy pink or blue
  - name: 4D bonding scan
    description: Lifelike moving images from 26 to 32 weeks
    asked:
    - we'd love to see her face properly
    - the golden one where you watch them yawn
    - I want to see if he's got his dad's nose
  - name: Growth and position scan
    description: Estimated weight, fluid and presentation in late pregnancy
    asked:
    - I think the baby might be breech
    - my bump is measuring small
    - how heavy is he going to be
  - name: Birth preparation class
    description: Labour, breathing and pain relief with a midwife
    asked:
    - first baby and we know nothing about labour
    - antenatal lessons for me and my partner
    - I want to learn how to cope with contractions
  - name: Feeding support
    description: One-to-one help with breast or bottle
    asked:
    - my newborn won't latch
    - nursing is agony and my nipples are cracked
    - worried I'm not making enough milk
  faq:
  - question: Who can I bring?
    answer: Up to four guests, and children are welcome.
    asked:
    - guest limit
    - my husband and mother can come inside?
    - Both grans want to watch the 4D. Is there room?
    - I've no sitter for my toddler, is that a problem?
  - question: Deposits
    answer: £20 secures your slot and is refunded with 48 hours' notice.
    asked:
    - deposit amount
    - i must pay somthing before?
    - If I cancel the gender scan, do I get my twenty pounds back?
    - Perfect, and how much do you take up front?
  - question: Parking
    answer: Free outside the door, with wide bays.
    asked:
    - parking free?
    - were to put car
    - My guests are driving separately. Is there space for them?
    - I'm huge now. Will I be able to get out of the car in your bays?
  - question: Gift vouchers
    answer: Sold online in any amount and valid for nine months.
    asked:
    - vouchers?
    - i want buy scan for present my sister
    - Could I give the birth class as a baby shower gift?
    - I was given a gift card in March. Has it run out?
  - question: Are your staff qualified?
    answer: All are registered midwives or sonographers with hospital experience.
    asked:
    - qualifications
    - is real midwife doing it?
    - Has the person doing the growth scan had the same training as at the hospital?
    - No offence, but are your sonographers registered?
  - question: Do I need a full bladder?
    answer: Before 14 weeks, drink a pint of water an hour ahead. Later on there is no need.
    asked:
    - full bladder?
    - how much water i drink before
    - Can I go for a wee before the early scan?
    - I'm 28 weeks now, do I still have to turn up bursting?
  - question: What if baby won't cooperate?
    answer: We send you for a walk and try again, or rescan free another day.
    asked:
    - free rescan?
    - if baby hiding what happen
    - Suppose the legs are crossed at the gender scan, do we pay again?
    - She's always facing my spine. What if you can't get a picture?
  - question: Pictures and video
    answer: You get two prints, and all images and clips are sent to your phone.
    asked:
    - photos included?
    - we get foto to take home?
    - My mum can't come as a guest. Will there be a clip I can send her?
    - How many printouts come with the bonding scan?
  - question: Is ultrasound safe?
    answer: It uses sound waves, not radiation, and has no known harmful effects.
    asked:
    - scan risks
    - machine is danger for baby?
    - I've had three at the hospital already. Could another do harm?
    - Does the 4D give off any radiation?
  - question: Does this replace my NHS scans?
    answer: No. Please keep all your hospital appointments.
    asked:
    - instead of NHS?
    - i still need go hospital scan after?
    - As your sonographers are qualified, can I skip my 20 week one?
    - Should I cancel my hospital dating appointment if I come to you?
  unanswered:
  - Do you charge more for twins?
  - Is there a baby changing table?
  - Do you sell confetti cannons?
  - Can I come if I'm under 18?
  - How far are you from the station?
  - Can I hire a breast pump?
  - How much is a gender scan?
  - Have you a slot on Saturday?
  - How long is the birth class?
  - Do you open in the evenings?
  - I'd like to book the 4D
  - What's the price of feeding support?
  unserved:
  - I want a midwife to deliver my baby at home
  - we need a paternity test
  - ultrasound of my gallbladder
  - looking for a night nanny
pilates-studio:
  about: mat class, intro to reformer, advanced reformer, prenatal pilates, postnatal pilates, private rehab session
  services:
  - name: Mat class
    description: Group floor work using body weight
    asked:
    - I just want the floor kind, no machines
    - a group core workout without apparatus
    - the classic bodyweight exercises lying on the ground
  - name: Intro to reformer
    description: Learn the carriage, springs and straps
    asked:
    - never been on the sliding bed and want to try
    - I need someone to show me how the machine works
    - total newbie curious about the thing with springs
  - name: Advanced reformer
    description: Fast, demanding sequences for experienced clients
    asked:
    - five years on the machines and I want a challenge
    - your toughest workout on the carriage
    - I've outgrown intermediate apparatus classes
  - name: Prenatal pilates
    description: Safe strength work during pregnancy
    asked:
    - I'm 22 weeks and want to stay active
    - something gentle with a bump
    - exercise for expecting moms
  - name: Postnatal pilates
    description: Rebuilding core and pelvic floor after birth
    asked:
    - had a baby three months ago and my middle is jelly
    - my abs separated and haven't closed since delivery
    - getting back in shape after a C-section
  - name: Private rehab session
    description: One-on-one work around an injury
    asked:
    - I have a herniated disc and need individual attention
    - just finished physical therapy for my hip replacement
    - a teacher to myself while my shoulder heals
  faq:
  - question: Late cancels
    answer: Cancel 12 hours ahead or lose the class credit.
    asked:
    - no-show policy
    - i cant come tonite do i loose class
    - If I drop out after getting a spot from the waitlist, is my credit gone?
    - My kid's sick a lot. How much notice do you need?
  - question: Do class packs expire?
    answer: After 90 days. We can freeze them once for travel or illness.
    asked:
    - pack expiry
    - how long my 10 class is good for
    - I don't want to cancel, just pause my credits while I'm in Spain.
    - I bought reformer sessions in January. Can I still use them?
  - question: Showers and lockers
    answer: One shower with towels, and free keypad lockers.
    asked:
    - showers?
    - is there place for lock my bag
    - I go to the office right after mat class. Can I wash up?
    - Cool, and should I bring a padlock?
  - question: Parking
    answer: We validate two hours in the Juniper Street garage.
    asked:
    - validate parking?
    - where is parkin
    - I don't want to be late circling the block. Is there a lot?
    - If I stay to shower, how long is the garage free?
  - question: Minimum age
    answer: 14 with a parent, or 16 alone.
    asked:
    - age limit
    - my dauter 15 can join?
    - Could my teenager take the intro without me there?
    - Is a seventh grader too young for mat class?
  - question: Do I need grip socks?
    answer: Yes, in every class. We sell them for $14.
    asked:
    - socks required?
    - can i do with bare foots
    - Are sneakers okay on the reformer?
    - I left my sticky socks in a locker somewhere. Can I buy a pair?
  - question: Should I bring a mat?
    answer: No, mats, rings and bands are all provided.
    asked:
    - mats provided?
    - i dont have matt is ok
    - Besides socks, is there equipment I have to buy?
    - Do you supply the bands and rings for prenatal?
  - question: How big are classes?
    answer: Eight people on reformers and twelve on mats.
    asked:
    - class size
    - how many peoples in group
    - I get lost in a crowd. How many share one teacher?
    - Is the advanced group smaller than the mat one?
  - question: How does the waitlist work?
    answer: You are added automatically when a spot opens and we text you.
    asked:
    - waitlist?
    - im number 2 in waiting list what now
    - If someone cancels, how will I know I got in?
    - Do I have to confirm when I come off standby?
  - question: Is there a height or weight limit?
    answer: Our reformers take up to 350 pounds and 6 feet 6.
    asked:
    - max weight
    - i am very big man machine is ok?
    - My husband's six four. Will he fit on the reformer?
    - I'm plus size and nervous. Will the carriage hold me?
  unanswered:
  - Do you have childcare?
  - Can I share my pack with a friend?
  - Is the studio air conditioned?
  - Are your teachers certified?
  - Do you sell used reformers?
  - Is the music loud in class?
  - How much is a mat class?
  - Any spots at six tomorrow?
  - How long is the intro?
  - When do you close on Fridays?
  - Sign me up for prenatal
  - What does a private session run?
  unserved:
  - I'm looking for hot yoga
  - I want to train as an instructor
  - a spin class
  - deep tissue massage for my legs
piercing-studio:
  about: earlobe piercing, ear cartilage piercing, nose piercing, navel piercing, lip or tongue piercing, jewellery change, healing check
  services:
  - name: Earlobe piercing
    asked:
    - my daughter wants her very first earrings
    - second holes in the soft bit of my ears
    - just the ordinary pair at the bottom of the ear
  - name: Ear cartilage piercing
    asked:
    - I'd like my helix done
    - thinking of a tragus or a daith
    - a new stud through the hard part at the top of my ear
  - name: Nose piercing
    asked:
    - I want my septum done
    - a tiny gem in my left nostril
    - I fancy one of those bull rings
  - name: Navel piercing
    asked:
    - belly button please
    - I want my tummy done before summer
    - getting a belly bar for the first time
  - name: Lip or tongue piercing
    asked:
    - snake bites
    - I'm after a labret
    - a medusa just above my mouth
  - name: Jewellery change
    asked:
    - I can't unscrew the ball and want a hoop put in
    - time to downsize my bar
    - need my stud swapped for a retainer before an MRI
  - name: Healing check
    asked:
    - there's a bump next to my helix
    - it's red and crusty and I want someone to look
    - I think my bar is growing out
  faq:
  - question: Age limits
    answer: Lobes from 8 and most others from 14 with a parent present. 16 and over can come alone.
    asked:
    - minimum age
    - im 15 do i need my mum
    - My girl is nine and has a passport. Is she old enough for lobes?
    - Can a sixteen year old get a navel done without a parent?
  - question: What ID do you accept?
    answer: A passport or driving licence, original only.
    asked:
    - ID needed?
    - foto of pasport on phone is ok?
    - I'm 19 but look younger. Will a student card do as proof?
    - Cool, and which documents do I bring?
  - question: Payment
    answer: Card or phone only. We keep no cash.
    asked:
    - cash ok?
    - can i tap w my fone
    - She wants to pay for her lobes with birthday notes. Can she?
    - If I add a gold top, can it go on my card?
  - question: Can I bring a friend?
    answer: One person can come in with you. Others wait in the shop.
    asked:
    - plus one?
    - can my bf come in room
    - Needles make me wobbly. Can someone hold my hand?
    - There'll be four of us. Can they all watch?
  - question: Returns
    answer: Jewellery cannot be returned, but faulty pieces are replaced for a year.
    asked:
    - jewellery refunds
    - stone fall out from stud i buy
    - I've changed my mind about the titanium hoop. Will you take it back?
    - Is there a guarantee if the clasp breaks?
  - question: Needle or gun?
    answer: Only single-use sterile needles, never guns.
    asked:
    - do you use guns
    - is needle new for each person
    - For a child's lobes, is it that clicker thing like at the chemist?
    - What do you actually make the hole with?
  - question: What metals do you use?
    answer: Implant-grade titanium and solid 14 carat gold, both nickel safe.
    asked:
    - titanium?
    - i have alergy to nickle
    - Cheap earrings bring me out in a rash. What are yours made of?
    - Is the gold for nose studs solid or plated?
  - question: Aftercare
    answer: Spray with saline twice a day and do not twist it.
    asked:
    - cleaning advice
    - what i put on it after
    - Nan says to turn the studs every night while they heal. Should I?
    - How often do I use the salt spray on my navel?
  - question: When can I swim?
    answer: Stay out of pools, hot tubs and the sea for six weeks.
    asked:
    - swimming after?
    - can go in sea with new piercing
    - If I clean it straight afterwards, is a hot tub all right?
    - She has pool lessons at school. Must she miss them after her lobes?
  - question: Do you numb it first?
    answer: No, and please do not apply numbing cream as it changes the skin.
    asked:
    - numbing spray?
    - can i put numb creme before
    - Is there any anaesthetic before the needle goes in?
    - I'm a wimp. Can you freeze the area for cartilage?
  unanswered:
  - Can I be pierced while pregnant?
  - Do you take apprentices?
  - Where can I park?
  - Will it set off airport scanners?
  - Do you buy old gold jewellery?
  - Do you do gift cards?
  - How much for a nose piercing?
  - Any space this afternoon?
  - How long is a lobe appointment?
  - Are you open Mondays?
  - Book two of us for Saturday
  - What do you charge for a jewellery change?
  unserved:
  - a small tattoo on my wrist
  - my torn lobe needs stitching
  - I want my wedding ring resized
  - a gem glued on my tooth
lash-brow-bar:
  about: classic lash set, volume lash set, lash fill, lash lift, brow shape, brow lamination, microblading
  services:
  - name: Classic lash set
    description: One extension per natural lash for a subtle look
    asked:
    - extensions that look like I was born with them
    - first time getting individuals, nothing dramatic
    - the one-to-one kind, very understated
  - name: Volume lash set
    description: Handmade fans for a dense, dramatic look
    asked:
    - I want them huge and fluffy
    - Russian fans please
    - full glam eyes, as thick as you can go
  - name: Lash fill
    description: Replacing shed extensions at two to three weeks
    asked:
    - my extensions have gotten gappy
    - about half have fallen out since last time
    - need a top-up on the set you did
  - name: Lash lift
    description: A lasting curl for your own lashes
    asked:
    - mine point straight down and I don't want falsies
    - an eyelash perm
    - I'd love to throw away my curler
  - name: Brow shape
    description: Wax or thread with a trim
    asked:
    - I'm growing a unibrow
    - threading to clean up my arches
    - get rid of the strays above my eyes
  - name: Brow lamination
    description: Sets the hairs in a brushed-up position
    asked:
    - that slicked upward soap look but lasting
    - my eyebrow hairs grow every which way and won't lie flat
    - an eyebrow perm
  - name: Microblading
    description: Semi-permanent pigment in hair-like strokes
    asked:
    - I overplucked in the nineties and have nothing left
    - eyebrow tattoo
    - I want them inked so I never pencil them in again
  faq:
  - question: Deposits
    answer: We take $25 when you book and subtract it from your total.
    asked:
    - deposit?
    - i need pay befor to hold spot?
    - Does the money I put down count toward my microblading?
    - Awesome, and is anything due today?
  - question: Can I bring my kids?
    answer: Sorry, no children or guests, as your eyes will be closed.
    asked:
    - kids allowed?
    - my baby can stay with me?
    - Could my sister sit and chat during my fill?
    - The sitter canceled. What if my son waits quietly with a tablet?
  - question: Tipping
    answer: Optional, in cash or added to your card.
    asked:
    - gratuity?
    - how i give tip for the girl
    - Can I add something for my artist on the card I used for the deposit?
    - Is twenty percent on top expected?
  - question: What if I'm not happy?
    answer: Tell us within 72 hours and we will fix it free. No refunds.
    asked:
    - refunds?
    - i dont like result, you fix?
    - Yesterday's brow shape is uneven. Do I have to pay to get it corrected?
    - If the set looks wrong, how long do I have to tell you?
  - question: Rewards
    answer: Every sixth visit is half off, and you get $15 for referring someone.
    asked:
    - loyalty program
    - i send frend, i get something?
    - I come for fills all the time. Any perks for regulars?
    - My coworker booked because of me. Is there a credit for that?
  - question: Patch tests
    answer: New clients need a free test of glue and pigment 48 hours ahead.
    asked:
    - allergy test?
    - my skin sensitiv can try glue first
    - Another salon's adhesive made me swell. Can you check I won't react?
    - Do I have to stop by two days before my first lift?
  - question: When can I get them wet?
    answer: Avoid water, steam and sweat for 24 hours, or ten days after microblading.
    asked:
    - showering after
    - when i can wash face
    - I have hot yoga the night of my lamination. Is that bad?
    - How soon can I hit the pool with a new set?
  - question: Do you fill other salons' work?
    answer: No, we remove it and start fresh.
    asked:
    - foreign fills?
    - my lash from other place you can refill?
    - I just moved and my old tech did this set. Will you work over it?
    - I wasn't happy with the salon down the street. Must theirs come off first?
  - question: Can I wear mascara?
    answer: Arrive without eye makeup. Never use it on extensions, though it is fine on a lift.
    asked:
    - mascara ok?
    - i come with eye make up or no
    - Would a waterproof formula ruin my classics?
    - I'm coming from work in full eyeliner. Should I take it off?
  - question: Contact lenses
    answer: Take them out for all lash services. Bring a case or your glasses.
    asked:
    - contacts in?
    - i wear lens is problem?
    - My eyes are closed for the lift anyway, so can my dailies stay in?
    - Should I wear glasses to the appointment instead?
  unanswered:
  - Are your lashes real mink?
  - Is there parking nearby?
  - Do you sell growth serum?
  - Can I get microblading while pregnant?
  - Do you need models for trainees?
  - Can you come to my hotel?
  - How much is a volume set?
  - Anything open Friday?
  - How long does a fill take?
  - What are your Sunday hours?
  - Put me in for lamination at three
  - Price for a brow shape?
  unserved:
  - Botox for my forehead
  - I need full bridal makeup
  - a gel manicure
  - laser off an old tattoo
tanning-waxing-salon:
  about: spray tan, sunbed session, leg wax, bikini line wax, Hollywood wax, back and chest wax, facial wax
  services:
  - name: Spray tan
    description: UV-free colour applied by hand
    asked:
    - I want to be brown for Saturday without any UV
    - fake bake for a wedding
    - get me airbrushed bronze
  - name: Sunbed session
    description: Stand-up or lie-down UV booth
    asked:
    - ten minutes under the lamps
    - I'd like to use the solarium
    - a real colour from the tubes, not out of a bottle
  - name: Leg wax
    description: Ankle to thigh with strip wax
    asked:
    - sick of shaving my shins
    - I'm a cyclist and want smooth calves
    - hair off from thighs to ankles
  - name: Bikini line wax
    description: Only the hair outside the knicker line
    asked:
    - just the sides so nothing shows in a swimsuit
    - a tidy round the edge of my pants
    - neaten up down there but leave most of it
  - name: Hollywood wax
    description: All intimate hair removed with hot wax
    asked:
    - everything off down below
    - completely bare downstairs
    - like a Brazilian but with no strip left
  - name: Back and chest wax
    description: Full torso including shoulders
    asked:
    - my husband's like a gorilla with his shirt off
    - hairy shoulders need sorting
    - want a smooth torso for the beach
  - name: Facial wax
    description: Upper lip, chin and cheeks
    asked:
    - I've got a bit of a moustache
    - whiskers on my chin
    - get rid of my fuzzy sideburns
  faq:
  - question: Age policy
    answer: Sunbeds and intimate waxing are 18 plus. Everything else is from 16.
    asked:
    - over 18s only?
    - im 17 can i use beds
    - My daughter's sixteen and has her prom. Is she allowed a spray tan?
    - How old do you have to be for a Hollywood?
  - question: Cancellations
    answer: Under 24 hours' notice costs half the treatment price.
    asked:
    - cancellation fee
    - if i no come i pay?
    - If my holiday falls through, can I drop the wax without a charge?
    - What would I owe for pulling out on the morning?
  - question: Ways to pay
    answer: Cash or card, with a £5 card minimum.
    asked:
    - contactless?
    - u take cash
    - Can I put just three quid of sunbed minutes on my card?
    - Fab, and do I need to stop at a cashpoint?
  - question: Finding us
    answer: We are at 8 Tanyard Row, behind the post office.
    asked:
    - location
    - wich street you are
    - I'm outside the post office for my leg wax and can't see you.
    - What do I put in the satnav?
  - question: Do you treat men?
    answer: Yes, for everything except intimate waxing.
    asked:
    - male clients?
    - is only for ladys?
    - Could my boyfriend get a spray tan too?
    - I'm a bloke. Would you do a Hollywood on me?
  - question: How long should the hair be?
    answer: About half a centimetre, or three weeks since shaving.
    asked:
    - hair length
    - i shave last week is enough grow?
    - How long before my leg wax do I put the razor down?
    - It's only stubble. Will there be enough to grip?
  - question: Preparing for a spray tan
    answer: Exfoliate the day before, skip deodorant and moisturiser, and wear loose dark clothes.
    asked:
    - spray tan prep
    - can i put deoderant before spray
    - What should I wear so it doesn't rub off going home?
    - Do I need a scrub the night before I'm bronzed?
  - question: How long does a spray tan last?
    answer: Five to seven days if you moisturise.
    asked:
    - when does it fade
    - how many day colour stay
    - If I'm sprayed on Wednesday, will I still be brown on Sunday?
    - Will the fake tan see me through a week away?
  - question: Can I wax and tan on the same day?
    answer: No. Wax first and leave 48 hours before any tanning.
    asked:
    - wax or tan first?
    - can do both in one visit wax n tan
    - Could I hop on the sunbed straight after my bikini line?
    - How long a gap do I need between legs and spray?
  - question: Eye protection
    answer: Goggles are compulsory on sunbeds and we lend them free.
    asked:
    - goggles?
    - can i just close eyes in bed
    - I hate panda marks. Must I wear those things under the lamps?
    - Do I pay extra to borrow eye covers?
  unanswered:
  - Can I be waxed on my period?
  - Is the spray solution vegan?
  - Do you have a shower?
  - How new are the sunbed tubes?
  - Is there a car park?
  - Do you sell vouchers?
  - How much is a Hollywood?
  - Got anything at five today?
  - How long does a leg wax take?
  - What time do you shut?
  - Book me a spray tan for Thursday
  - What's a sunbed session cost?
  unserved:
  - permanent laser hair removal
  - I'd like my teeth whitened
  - a cut and blow dry
  - tanning injections
speech-therapist:
  about: early language evaluation, articulation therapy, fluency therapy, voice therapy, aphasia therapy, swallowing evaluation, accent coaching
  services:
  - name: Early language evaluation
    description: Play-based assessment for children under four
    asked:
    - my two year old isn't talking yet
    - our toddler only points and grunts
    - she's 30 months and has maybe ten words
  - name: Articulation therapy
    description: Learning to produce speech sounds clearly
    asked:
    - he's seven and says wabbit for rabbit
    - my daughter has a lisp
    - my second grader swaps his K and T
  - name: Fluency therapy
    description: Support for stuttering at any age
    asked:
    - I get stuck on the start of words
    - my son repeats syllables like b-b-ball
    - I stammer badly on the phone
  - name: Voice therapy
    description: For hoarseness, strain and vocal cord problems
    asked:
    - I teach and I'm raspy by noon every day
    - the ENT found nodules
    - my throat gives out whenever I talk for long
  - name: Aphasia therapy
    description: Rebuilding language after stroke or brain injury
    asked:
    - Dad can't find his words since the stroke
    - my wife has trouble forming sentences after her head injury
    - since the brain bleed he calls things by the wrong names
  - name: Swallowing evaluation
    description: Assessment of safe eating and drinking
    asked:
    - Mom coughs every time she drinks water
    - food keeps going down the wrong way
    - the doctor mentioned dysphagia
  - name: Accent coaching
    description: American English pronunciation for non-native speakers
    asked:
    - English is my second language and coworkers ask me to repeat
    - I want to sound more like a native
    - I moved from Brazil and want clearer pronunciation for interviews
  faq:
  - question: Insurance
    answer: We bill most major plans and Medicare, but not Medicaid.
    asked:
    - take Medicare?
    - my plan cover the therapy?
    - The school won't fund it, so can you bill our health plan?
    - Okay, and would Dad's aphasia sessions be covered?
  - question: Do you offer online sessions?
    answer: Yes, by video for anyone in the state aged five or older.
    asked:
    - teletherapy?
    - can do by video call
    - We live two hours away. Can he do articulation from home?
    - Could I do voice therapy on my laptop at lunch?
  - question: Illness and cancellations
    answer: There is a $40 fee for under a day's notice, waived for fever or sickness.
    asked:
    - cancellation fee
    - son is sick today i must pay?
    - If we miss an online session, are we still charged?
    - How much notice do you need when we skip a week?
  - question: Do I need a doctor's referral?
    answer: Only for voice and swallowing work.
    asked:
    - referral?
    - need paper from docter first?
    - Does the pediatrician have to send us for the evaluation?
    - Can I start fluency therapy without a prescription?
  - question: Credentials
    answer: Our clinicians are state licensed and hold master's degrees.
    asked:
    - licensed?
    - what diploma have therapist
    - Is she trained to the same level as the one at school?
    - Before we commit, what are your qualifications?
  - question: Can parents stay?
    answer: Yes, in the room or behind our one-way mirror.
    asked:
    - parents in room?
    - i can sit with my child?
    - He acts up around me. Can I watch without him seeing?
    - She's clingy. Do I have to wait outside for the evaluation?
  - question: Is there homework?
    answer: About ten minutes of daily practice, with materials we supply.
    asked:
    - home practice?
    - we must do exercise in house?
    - As a parent, what will I need to do between sessions?
    - Do you send worksheets home for the R sound?
  - question: Do you work with schools?
    answer: With your consent we talk to teachers and attend IEP meetings.
    asked:
    - IEP meetings?
    - you can speak with his teacher?
    - Could you coordinate goals with her classroom aide?
    - The district is reviewing his support. Would you come along?
  - question: Will I get a written report?
    answer: Yes, within two weeks of any evaluation, at no extra cost.
    asked:
    - report included?
    - when i recieve result paper
    - Will I have the findings in writing to show our doctor?
    - Is the write-up after the swallowing evaluation extra?
  - question: We speak two languages. Is that a problem?
    answer: No. Being bilingual does not cause delays, so keep using both.
    asked:
    - bilingual kids
    - should we stop speak spanish with him
    - Grandma only uses Korean at home. Is that confusing her?
    - Will hearing French and English slow his progress in therapy?
  unanswered:
  - Is there a play area for siblings?
  - Do you offer payment plans?
  - Where do I park?
  - Can students shadow you?
  - Is the office wheelchair accessible?
  - Can we switch to a different therapist?
  - What does an evaluation cost?
  - Any after-school openings?
  - How long is a voice session?
  - Are you open Saturdays?
  - I'd like to schedule accent coaching
  - How much is fluency therapy per visit?
  unserved:
  - I need hearing aids fitted
  - singing lessons for my daughter
  - help with my son's handwriting
  - we want an ADHD diagnosis
cattery-pet-care:
  about: single cat boarding, family suite boarding, cat sitting visit, small animal boarding, dog walk, cat grooming
  services:
  - name: Single cat boarding
    asked:
    - somewhere for my tabby to stay while we're in Spain
    - can you put up one moggy for a week
    - I'm going into hospital and need to leave my Siamese with you
  - name: Family suite boarding
    asked:
    - our three cats need to stay together
    - a big pen for a brother and sister to share
    - two kitties who can't be split up while we're away
  - name: Cat sitting visit
    asked:
    - someone to pop in and feed her at ours
    - he hates leaving home, could you call round and do his tray
    - a daily drop-in for my kitten at the flat
  - name: Small animal boarding
    asked:
    - the guinea pigs need a holiday home
    - can you have our rabbit for a fortnight
    - somewhere to leave the hamster
  - name: Dog walk
    asked:
    - my spaniel needs a run while I'm at work
    - someone to take the lab round the park
    - lunchtime exercise for our collie
  - name: Cat grooming
    asked:
    - my Persian is full of mats
    - she needs a good brush and her claws clipped
    - our Maine Coon's coat is all knots
  faq:
  - question: Deposits
    answer: A quarter when you book, refundable until 14 days before. The balance is due on collection.
    asked:
    - deposit?
    - how much i pay in advanse
    - If our flights are cancelled, do we get the down payment back?
    - Lovely, and when is the rest due?
  - question: Can I look round first?
    answer: Of course. Viewings are welcome without an appointment.
    asked:
    - viewings?
    - i can see the place before?
    - Could we visit the family suite before deciding?
    - I've never left him anywhere. May I inspect the pens?
  - question: Are you licensed and insured?
    answer: We hold a five star council licence and full cover, including lost keys.
    asked:
    - licensed?
    - you have insurence?
    - What if your sitter loses my door key?
    - How did the council rate you when they looked round?
  - question: Pet taxi
    answer: We fetch and return within ten miles for £8 each way.
    asked:
    - do you collect
    - no car, you can take cat from my house?
    - Could you drop the rabbits home after their stay?
    - We're seven miles out. What would you charge to fetch her?
  - question: Will I get updates?
    answer: We message a photo every other day.
    asked:
    - photo updates?
    - you send me pic of my cat?
    - I'll fret the whole holiday. Will I hear how he's settling?
    - The kids would love to see the guinea pigs while we're away.
  - question: Vaccinations
    answer: Cats need flu and enteritis boosters within the past year. Bring the card.
    asked:
    - jabs required?
    - cat no have vaccine is ok?
    - She's an indoor cat and hasn't had injections for years. Can she board?
    - Do you need to see the record card from the vet?
  - question: Can you give medication?
    answer: Tablets and drops are free. Insulin is £2 a day.
    asked:
    - give tablets?
    - he is diabetic you do injection?
    - Her thyroid pill has to be hidden in food. Can you manage that?
    - The vet has put him on eye drops. Is that extra?
  - question: Food
    answer: We stock most wet and dry brands. Please supply prescription diets.
    asked:
    - food included?
    - what you give for eat
    - He's on special kidney biscuits from the vet. Shall I pack them?
    - She'll only touch fish in jelly. Have you got that?
  - question: What if my pet falls ill?
    answer: We ring you and take them to our local vet at your expense.
    asked:
    - vet emergencies
    - if cat get sick what you do
    - He isn't insured. Who pays if he needs treatment while boarding?
    - Would you phone me abroad if she took a turn?
  - question: Are the pens heated?
    answer: Each has a heated bedroom kept at 18 degrees, and fans in summer.
    asked:
    - heating?
    - is cold at nite for cats?
    - She's old and thin. Will she be warm enough in January?
    - How do you keep the suites cool in a heatwave?
  unanswered:
  - Do you take unneutered toms?
  - Can she bring her own scratching post?
  - Have you any kittens for sale?
  - What litter do you use?
  - Does he have to be microchipped?
  - Do you take volunteers?
  - How much is boarding per night?
  - Any room over Easter?
  - How long is a dog walk?
  - What time do you open on Sunday?
  - I'd like to book grooming
  - What does a sitting visit cost?
  unserved:
  - overnight kennels for my Alsatian
  - my cat needs spaying
  - puppy obedience lessons
  - someone to muck out my horse
wig-salon:
  about: medical wig consultation, custom wig design, topper fitting, men's hair system, lace front install, wash and restyle, wig repair
  services:
  - name: Medical wig consultation
    description: Choosing a wig for hair loss from illness or treatment
    asked:
    - I start chemo next month
    - just diagnosed with alopecia and don't know where to begin
    - radiation is making my hair fall out
  - name: Custom wig design
    description: Made to measure from a mold of your head
    asked:
    - nothing off the shelf fits my tiny head
    - I want one built from scratch for me
    - can you make one from my sister's ponytail
  - name: Topper fitting
    description: Clip-in coverage for women's thinning at the crown
    asked:
    - my part keeps getting wider
    - I only need a little clip-on piece for the crown
    - my mom's scalp shows on top but the rest is fine
  - name: Men's hair system
    description: A bonded piece blended with your own hair
    asked:
    - I'm a guy going bald and don't want surgery
    - a toupee that looks real
    - something for my husband's receding hairline
  - name: Lace front install
    description: Braid down, adhesive and hairline styling
    asked:
    - I bought a unit and need it glued down
    - can you melt my frontal and lay the edges
    - cornrow me and put my unit on
  - name: Wash and restyle
    description: Shampoo, condition and set for your wig
    asked:
    - mine's gotten dull and smells of smoke
    - the curls have dropped out of my piece
    - it needs a shampoo and set
  - name: Wig repair
    description: Mending caps, lace and elastic and adding hair
    asked:
    - I tore the cap pulling it off
    - the elastic is shot and a comb came loose
    - my old one has a bald patch that needs re-knotting
  faq:
  - question: Will insurance pay?
    answer: Often, with a prescription for a cranial prosthesis. We give you a coded receipt.
    asked:
    - insurance?
    - my health plan pay for wig?
    - What should my oncologist write so I can be reimbursed?
    - Thanks, and will the receipt have the codes for my claim?
  - question: Returns
    answer: Unworn, uncut stock wigs can be exchanged within seven days. Custom work is final.
    asked:
    - return policy
    - color is wrong can i change it back to you
    - If I don't love the custom one, do I get my money back?
    - The tags are still on my topper. Can I swap it?
  - question: Payment plans
    answer: Purchases over $400 can be split into four interest-free payments.
    asked:
    - financing?
    - can pay little each month
    - Insurance turned me down. Can I spread the cost?
    - Is there interest if I do the hair system in installments?
  - question: Is it private?
    answer: Fittings are in a closed room, and there is a discreet side entrance.
    asked:
    - private room?
    - other people will see me no hair?
    - I wear hijab. Can the consultation be out of anyone's view?
    - I'd hate to bump into a neighbor. Is there another way in?
  - question: Shipping
    answer: We ship anywhere in the US for $15 in a plain box.
    asked:
    - do you ship
    - can send by post to texas
    - Could you mail it back once the repair is done?
    - Will the package give away what's inside?
  - question: Human hair or synthetic?
    answer: Human hair looks most natural but needs styling. Synthetic is lighter and holds its shape.
    asked:
    - real vs synthetic
    - what is diffrence fake hair and real
    - I won't have much energy during treatment. Which type is less work?
    - Which material looks more believable in a topper?
  - question: How long does a wig last?
    answer: With daily wear, six months for synthetic and up to two years for human hair.
    asked:
    - wig lifespan
    - how many month until need new
    - If I pay more for human hair, how many years will I get?
    - I'd wear it every day. How often would I be replacing it?
  - question: Can I use heat on it?
    answer: Up to 350 degrees on human hair. Never on standard synthetic.
    asked:
    - flat iron ok?
    - i can use hair dryer on it?
    - Will a curling wand melt a synthetic one?
    - If I restyle it at home, how hot can my tools be?
  - question: Can I swim or exercise in it?
    answer: Workouts are fine with a grip band. Keep it out of chlorine and salt water.
    asked:
    - swimming?
    - it fall off if i go gym?
    - Will the hair system last through a game of tennis?
    - We're going on a cruise. Can I wear it in the ocean?
  - question: Donations
    answer: We clean used wigs and pass them to patients in need.
    asked:
    - donate a wig
    - i have old wigs, somebody can use?
    - My hair grew back and I don't want a refund. Could mine go to another patient?
    - Mom passed and left three. Do you know a good home for them?
  unanswered:
  - Do you rent wigs?
  - Where does your human hair come from?
  - Can I bring my daughter along?
  - Is there parking by the side entrance?
  - Do you sell scarves?
  - Can I sleep in it?
  - How much is a lace front install?
  - Any openings Wednesday?
  - How long does a topper fitting take?
  - Are you open weekends?
  - I want to book a wash and restyle
  - What's the charge for a repair?
  unserved:
  - I want a hair transplant
  - highlights on my own hair
  - scalp micropigmentation
  - a fake beard for a stage play
flotation-centre:
  about: pod float, open pool float, couples float, overnight float, infrared sauna, cold plunge
  services:
  - name: Pod float
    description: An hour alone in an enclosed salt water tank
    asked:
    - I want to try the sensory deprivation tank
    - the big egg with the lid
    - an hour shut away in the dark in salt water
  - name: Open pool float
    description: A solo float in a high-ceilinged room with no lid
    asked:
    - I'd like to try it but I'm claustrophobic
    - the one where nothing closes over you
    - just me, in the roomy bath rather than a capsule
  - name: Couples float
    description: A double-width pool for two
    asked:
    - my wife and I want to go in together
    - something side by side for our anniversary
    - one tank for both of us
  - name: Overnight float
    description: Six hours from midnight for experienced floaters
    asked:
    - I'd love to stay in until morning
    - an hour's never enough, I want the really long one
    - can I spend the whole night in the tank
  - name: Infrared sauna
    description: Dry radiant heat in a private cabin
    asked:
    - I want a good sweat
    - the hot wooden cabin
    - some dry heat for my stiff muscles
  - name: Cold plunge
    description: Guided immersion at four degrees
    asked:
    - ice bath after my marathon
    - I want to try a freezing dip
    - the icy tub athletes use to recover
  faq:
  - question: What should I bring?
    answer: Nothing. Towels, robes, shampoo and hairdryers are provided.
    asked:
    - towels provided?
    - i need take shampoo with me?
    - I'm going out after the sauna. Is there a hairdryer?
    - Great, and should I pack a dressing gown?
  - question: Changing your booking
    answer: Move or cancel free up to 24 hours before. After that the session is lost.
    asked:
    - cancellation terms
    - is fee for change day?
    - If my partner's ill, do we lose the couples float?
    - How late can I move it without paying?
  - question: Gift cards
    answer: Sent by email or post and valid for a year.
    asked:
    - vouchers?
    - want give float as present
    - Can you post something I can wrap for Mum's birthday?
    - I got a pod float last Christmas. Is it still valid?
  - question: Getting here
    answer: Five minutes on foot from the station, with free parking in the yard.
    asked:
    - parking?
    - is near from train?
    - Can my car stay in the yard during the overnight float?
    - I won't be bringing the car. Is it walkable from the station?
  - question: Age limit
    answer: 16 and over, or from 12 with a parent in the building.
    asked:
    - minimum age
    - kids can do it?
    - My son's fourteen and a strong swimmer. Is he allowed in the pod?
    - If my teenager floats, must I stay on the premises?
  - question: How is the water cleaned?
    answer: It is filtered three times and UV treated between guests.
    asked:
    - water hygiene
    - is same water as other person?
    - If people go in naked, how do you keep it sanitary?
    - What happens to the pool between one guest and the next?
  - question: What if I can't swim or fall asleep?
    answer: The water is 25 cm deep and the salt holds you face up, so you cannot sink.
    asked:
    - could I drown
    - i no swim is danger?
    - Is it safe to nod off in the pod?
    - I sink like a stone at the baths. How deep is it?
  - question: Do I wear a swimsuit?
    answer: It's up to you. Rooms are private and most people wear nothing.
    asked:
    - naked?
    - must wear bikini or no
    - I forgot to bring my trunks. Does it matter?
    - Can I keep my costume on in the open pool?
  - question: Hair dye, fake tan and tattoos
    answer: Wait ten days after colour or tan, and four weeks after a tattoo.
    asked:
    - dyed hair ok?
    - new tatoo can i go in
    - I went red on Tuesday. Will my hair stain the water?
    - How long after a spray tan before I can use the pod?
  - question: Will water get in my ears?
    answer: We supply earplugs. Ask your doctor first if you have grommets or a perforation.
    asked:
    - earplugs?
    - water go inside ear?
    - I get earache whenever I swim. Can I keep the salt out?
    - Is floating all right with a burst eardrum?
  unanswered:
  - Can I float while pregnant?
  - Can I play my own music in the pod?
  - Is there a hoist for wheelchair users?
  - Do you sell the salts?
  - Is there a cafe?
  - Should I eat first?
  - How much is a couples float?
  - Any pods free tonight?
  - How long is a sauna session?
  - Are you open bank holidays?
  - Book me a cold plunge for Sunday
  - What does the overnight float cost?
  unserved:
  - I'd like swimming lessons
  - a hot stone massage
  - hydrotherapy for my dog
  - I'm after a hyperbaric oxygen chamber
