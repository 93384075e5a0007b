# Invented businesses, each with its FAQ, its services and its customers' words. All of it is model-written.
barber:
  about: skin fade, scissor cut, buzz cut, beard trim, hot towel shave, under 12s cut
  services:
  - name: Skin fade
    asked:
    - sides down to nothing and blended up into the top
    - I want it bald round the ears, getting gradually longer
    - high taper from a zero please
  - name: Scissor cut
    asked:
    - my hair's collar length and I don't want clippers near it
    - keeping it long, just some layers put in by hand
    - tidy my curtains without using the machine
  - name: Buzz cut
    asked:
    - number two all over
    - one guard for the whole head, army style
    - just run the clippers over the lot, same length
  - name: Beard trim
    asked:
    - my goatee needs shaping
    - facial hair's got bushy, I want it neater but not gone
    - tidy my moustache and line up the cheeks
  - name: Hot towel shave
    asked:
    - I want the beard off completely with a cut-throat
    - face properly smooth for my wedding morning
    - the old-fashioned lather and razor treatment
  - name: Under 12s cut
    asked:
    - my six year old needs a trim
    - little lad's hair is in his eyes
    - smarten my son up before he starts primary school
  faq:
  - question: Walk-ins
    answer: Welcome on weekdays. Put your name on the chalkboard and expect a wait of about half an hour.
    asked:
    - appointment only?
    - can i just come without book
    - I'm passing at lunchtime, could I turn up on the off chance for a buzz cut?
    - Great, and how long would I be sat there if I haven't reserved a chair?
  - question: How can I pay?
    answer: Cash or any card except Amex. Tips can be added on the reader.
    asked:
    - contactless?
    - u take card or i need bring money
    - Your lad did a cracking fade last time. Can I leave him a bit extra without cash?
    - I've only got American Express on me, is that a problem?
  - question: Running late
    answer: We hold your chair for ten minutes, then it goes to the next person.
    asked:
    - grace period?
    - bus is slow i be there 5 min after ok
    - Will you give my slot to a walk-in if I'm stuck in traffic?
    - I finish work at five so might not be there on the dot. How long will you wait?
  - question: Parking
    answer: An hour free on the street, or pay and display behind the library.
    asked:
    - car park nearby?
    - where i put the van
    - Do I have to pay to leave the car outside?
    - Lovely, and will I get a ticket if I'm on your road for forty minutes?
  - question: Any discounts?
    answer: Students and over 65s get £4 off with ID. Every tenth visit is free with a stamp card.
    asked:
    - OAP rate?
    - im at uni is cheaper for me
    - I come in every fortnight, do you have a loyalty card?
    - Does my dad get anything off a scissor cut? He's seventy.
  - question: Can you cut Afro hair?
    answer: Yes, two of our barbers specialise in coily and textured hair.
    asked:
    - 4C hair ok?
    - you have barber know african hair
    - My son's mixed race and the last place made a mess. Are you used to his hair type?
    - Before I book the fade, is anyone there good with really tight curls?
  - question: Should I wash my hair first?
    answer: Please come with it clean, dry and free of gel or wax. We have no basins.
    asked:
    - shampoo beforehand?
    - i have gel in the hair is problem
    - I'm coming straight off a building site, can you rinse the dust out for me?
    - Is it easier for you to cut if I turn up with it wet?
  - question: Hygiene
    answer: Every customer gets a new blade. Clippers and combs are disinfected between cuts.
    asked:
    - tools sterilised?
    - razor is new for each person?
    - I caught ringworm from another shop. How do you wash your clippers?
    - With the hot towel shave, has the blade been on anyone else?
  - question: What if my cut isn't right?
    answer: Come back within five days and we'll fix it free.
    asked:
    - free fix?
    - one side more long than other what i do
    - Got home and saw a line in my fade. Do I pay again to have it sorted?
    - If the wife says it's wonky, how many days have I got to pop back?
  - question: Products
    answer: We sell clay, pomade and beard oil at the till.
    asked:
    - sell pomade?
    - can buy the oil for beard from you
    - That stuff you put in after my cut was great, can I take a tub home?
    - I've run out of wax. Have you any styling bits on the shelf?
  unanswered:
  - Do you sell gift cards?
  - Can I bring my dog in while I wait?
  - Is there a step at the door?
  - Are you taking on apprentice barbers?
  - Could you come to my dad's care home to cut his hair?
  - Did I leave my cap on the chair yesterday?
  - How much is a skin fade?
  - How late are you open on Thursdays?
  - Any chairs free at ten tomorrow?
  - How long does a beard trim take?
  - Can you book me in for Saturday?
  - What would I pay for the hot towel shave?
  unserved:
  - I want my hair bleached white
  - can you put cornrows in
  - I need a toupee fitted
  - my back needs waxing
hair-salon:
  about: cut and style, blowout, root touch-up, balayage, keratin treatment, special occasion updo
  services:
  - name: Cut and style
    description: Shampoo, haircut and finish
    asked:
    - my split ends have to go
    - I'm ready to chop it into a bob
    - two inches off and some bangs
  - name: Blowout
    description: Wash and round-brush dry, worn down
    asked:
    - just want it bouncy for dinner tonight, no scissors
    - shampoo and dry only
    - could someone wash it and give it some volume before my interview
  - name: Root touch-up
    description: Single color on new growth
    asked:
    - grays are showing along my part
    - an inch has grown in since I last dyed it
    - need my regrowth matched to the rest
  - name: Balayage
    description: Hand-painted lightening
    asked:
    - I want that sun-kissed look
    - dark on top melting into blonde ends
    - soft caramel pieces that grow out naturally
  - name: Keratin treatment
    description: Smoothing that lasts about three months
    asked:
    - humidity turns me into a frizz ball and I want a lasting fix
    - sick of flat ironing every morning
    - Brazilian straightening
  - name: Special occasion updo
    description: Pinned formal styling
    asked:
    - my daughter wants a fancy bun for prom
    - I'm a bridesmaid and need it pinned off my neck
    - a French twist for a gala
  faq:
  - question: Cancellations
    answer: Give us 24 hours to cancel or move a visit, or we charge half. No-shows pay in full.
    asked:
    - no-show fee?
    - if i cant come same day i pay?
    - My sitter is flaky. What happens if I have to drop my color that morning?
    - Perfect, and how much notice do you need to switch days?
  - question: Deposits
    answer: Color and keratin need $40 down, which comes off your bill.
    asked:
    - anything up front?
    - must pay before for keep the place?
    - Does the forty dollars I put down count toward my balayage?
    - Will my card be charged when I reserve the keratin?
  - question: Gratuity
    answer: Tips are optional and not included. Cash or Venmo only, please.
    asked:
    - tip included?
    - how i give extra money for the girl
    - Loved my blowout! Can I Venmo my stylist a thank-you?
    - Should I bring cash if I want to add twenty percent?
  - question: Can I bring my kids?
    answer: Babies in strollers are fine. Older children need another adult to watch them.
    asked:
    - babies allowed?
    - my son 5 can wait with me there?
    - Daycare canceled on me, could my toddler tag along?
    - Is there room for a stroller next to the chair while I get my roots done?
  - question: Gift cards
    answer: Sold at the desk or by email in any amount. They never expire.
    asked:
    - gift certificates?
    - want buy present for my wife from salon
    - I found a card from two Christmases ago, is it still good?
    - Can I email my sister a voucher toward a blowout?
  - question: Do I need a patch test?
    answer: New color clients need one 48 hours ahead. It's free and takes five minutes.
    asked:
    - allergy test?
    - you try the dye on skin first?
    - I've colored at home for years without a reaction, can I skip the dab behind the ear?
    - How far ahead of my roots do I stop by for the skin check?
  - question: Box dye and henna
    answer: Tell us about any home color in the past two years. We can't lighten over henna.
    asked:
    - henna a problem?
    - i paint my hair black at home before, is matter?
    - Would balayage still work over the drugstore color I used in March?
    - I did a kit in my bathroom last year. Does my stylist need to know?
  - question: Which brands do you use?
    answer: Our own vegan, cruelty-free line, with no sulfates, ammonia or formaldehyde.
    asked:
    - vegan products?
    - your shampoo is test on animal?
    - Is there formaldehyde in the keratin?
    - Sounds good, and is the dye ammonia free?
  - question: Is there a private room?
    answer: Yes, with a female stylist, for anyone who covers her hair or has hair loss.
    asked:
    - hijab friendly?
    - i need place where no man see my hair
    - I have alopecia and feel self-conscious. Can I sit away from other clients?
    - Could my cut be done behind a closed door?
  - question: Hair donation
    answer: We mail clean, unbleached ponytails of ten inches or more to a wig charity.
    asked:
    - donate my ponytail?
    - i want give my hairs for cancer childs
    - How many inches do you have to cut for it to be made into a wig?
    - Will the charity take it if it's been bleached?
  unanswered:
  - Where do I park?
  - Do you rent chairs to stylists?
  - Can I bring my dog?
  - Is there wifi so I can work while my color sets?
  - Can I return a shampoo I bought?
  - Will you post photos of my hair online?
  - What does balayage run?
  - Are you open Mondays?
  - Any openings for a blowout Friday?
  - How many hours is the keratin treatment?
  - I'd like to book my usual color next week
  - What time do you close tonight?
  unserved:
  - I want tape-in extensions
  - a spiral perm
  - can you start locs for me
  - gel manicure
massage-studio:
  about: Swedish massage, deep tissue, prenatal massage, hot stone, reflexology, couples massage
  services:
  - name: Swedish massage
    description: Light, flowing full-body relaxation
    asked:
    - I just want to unwind, nothing that hurts
    - something gentle head to toe
    - the classic soothing one with long soft strokes
  - name: Deep tissue
    description: Firm work on chronic tension
    asked:
    - my shoulders are full of knots, really dig in
    - I want elbows and heavy pressure
    - back is like concrete and light rubbing does nothing
  - name: Prenatal massage
    description: Side-lying, from the second trimester
    asked:
    - I'm 28 weeks along and my hips ache
    - something for my expecting wife
    - this bump is killing my lower back
  - name: Hot stone
    description: Heated basalt on the back and limbs
    asked:
    - the one with warm rocks
    - I want those heated pebbles down my spine
    - loved the toasty volcanic things I had at a resort
  - name: Reflexology
    description: Pressure points on the feet
    asked:
    - just a foot rub
    - work on my soles only
    - where you press spots on the toes that link to organs
  - name: Couples massage
    description: Two tables in one room
    asked:
    - my husband and I want to go side by side
    - anniversary treat for both of us together
    - me and my girlfriend, same room, same time
  faq:
  - question: What do I wear?
    answer: Undress as far as you like. You stay under a sheet throughout.
    asked:
    - clothes off?
    - i must be naked or no
    - I'm a bit shy. Will I be covered during the Swedish?
    - Okay, and can I keep my bra on?
  - question: Can I choose my therapist?
    answer: Yes, request anyone by name, or ask for a man or a woman.
    asked:
    - female therapist?
    - i want only lady do it
    - The guy I had for deep tissue was great. Can I request him again?
    - My husband would rather not have a man. Do we get a say?
  - question: Oils
    answer: We use almond oil, with nut-free unscented lotion on request.
    asked:
    - fragrance free?
    - what cream you put on the body
    - I have a tree nut allergy, is that a problem?
    - Lavender gives me headaches. Can you use something plain for the hot stone?
  - question: When should I avoid massage?
    answer: With a fever, a contagious rash or a blood clot, or within six weeks of surgery.
    asked:
    - contraindications?
    - i have temperature today is safe come?
    - I had my knee replaced last month, am I okay to get on the table?
    - My doctor found a DVT. Should I hold off on deep tissue?
  - question: Is it normal to be sore afterward?
    answer: For a day or two, yes. Drink water, take a warm bath and skip hard workouts.
    asked:
    - aftercare?
    - yesterday massage today all hurt is ok?
    - Can I hit the gym right after my session?
    - Will I feel beat up the morning after deep tissue?
  - question: Insurance
    answer: We don't bill insurers, but we take HSA and FSA cards and provide receipts.
    asked:
    - HSA ok?
    - my health plan can pay this?
    - My doctor recommended massage. Do you send the claim in for me?
    - Can I put the prenatal on my flex spending card?
  - question: Arrival
    answer: Come 15 minutes early the first time to fill out a health form. Late sessions still end on time.
    asked:
    - how early?
    - if i come late i get full hour?
    - Is there paperwork before I get on the table?
    - I've never been in. For a three o'clock, when should I show up?
  - question: Membership
    answer: $79 a month covers one session. Unused sessions roll over and you can quit any time.
    asked:
    - monthly plan?
    - have subscription for come regular?
    - If I skip July, do I lose that month's credit?
    - Am I locked in once I join, or can I cancel?
  - question: Cancellation policy
    answer: Free until 6pm the day before, then $35.
    asked:
    - late cancel fee?
    - i not come tomorow, you charge?
    - I'm on call that week. What do I owe if I have to bail last minute?
    - What's the cutoff for calling off our couples session?
  - question: Showers and lockers
    answer: We have two showers with towels, and free lockers.
    asked:
    - showers?
    - where i leave my bag safe
    - Can I rinse the oil off before heading back to work?
    - I'm biking over and will be sweaty. Anywhere to freshen up?
  unanswered:
  - How much should I tip my therapist?
  - Do you sell gift cards?
  - Is parking free?
  - Is there a weight limit on the tables?
  - Can a therapist come to my hotel?
  - Can I pick the music?
  - How much is the hot stone?
  - How early do you open on Sundays?
  - Anything available this afternoon?
  - How long is reflexology?
  - Book me a Swedish for the 9th
  - What's the price for couples?
  unserved:
  - I want my spine cracked
  - acupuncture for migraines
  - a facial for dry skin
  - an hour in a float tank
osteopath:
  about: new patient assessment, follow-up treatment, baby cranial osteopathy, dry needling, shockwave therapy, workstation assessment
  services:
  - name: New patient assessment
    description: History, examination and first treatment for adults
    asked:
    - I've put my back out and never been to you before
    - first time here, can't turn my neck
    - pain down my leg and nobody has looked at it yet
  - name: Follow-up treatment
    description: Continuing care for existing patients
    asked:
    - you saw me last week and said to come back
    - next session for the same shoulder
    - I'm due my regular maintenance visit
  - name: Baby cranial osteopathy
    description: Very gentle hands-on care for infants
    asked:
    - my newborn only turns her head one way
    - six week old unsettled since a forceps delivery
    - the midwife suggested you for our colicky little one
  - name: Dry needling
    description: Fine needles into muscle trigger points
    asked:
    - western acupuncture
    - the pins you stick in tight muscles
    - I'd like my calf knots jabbed with those thin pins
  - name: Shockwave therapy
    description: Acoustic pulses for stubborn tendon and heel pain
    asked:
    - the pulsing machine for plantar fasciitis
    - consultant recommended ESWT
    - that sound gun thing for my Achilles
  - name: Workstation assessment
    description: Ergonomic review of your desk
    asked:
    - can someone check my chair and monitor height
    - I think my home office is set up wrong
    - HR want a DSE report
  faq:
  - question: Do I need a referral?
    answer: No, you can come to us directly.
    asked:
    - self refer?
    - need paper from gp first?
    - My surgery has a three week wait. Must I see them before you?
    - Does a doctor have to send me for shockwave?
  - question: Health insurance
    answer: Most insurers and cash plans cover us. You pay on the day and claim with our receipt.
    asked:
    - insurers accepted?
    - my work policy pay for this?
    - I've an authorisation code, do you invoice them or me?
    - Great, and can I claim follow-ups back on my cash plan?
  - question: What to wear
    answer: Shorts or leggings and a vest. We may ask you to remove your top, and gowns are available.
    asked:
    - need to undress?
    - jeans is ok for appointment?
    - I'm coming from the office in a suit, should I bring a change?
    - Will I be in my underwear for the assessment?
  - question: Will you click my joints?
    answer: Only with your consent. The pop is harmless gas, and there are gentler alternatives.
    asked:
    - do you crack backs?
    - i scared of the neck crunch, must do?
    - Can I have treatment without the sudden twisting bit?
    - What actually makes that noise when you push on my spine?
  - question: How many sessions will I need?
    answer: Most people need three to six, a week or two apart.
    asked:
    - number of visits?
    - one time is enough for fix?
    - I don't want to be coming forever. What's typical for a bad back?
    - How far apart are the follow-ups usually spaced?
  - question: X-rays and scans
    answer: Rarely needed. Bring any reports you have. We can refer you for a private MRI.
    asked:
    - MRI first?
    - i have picture of spine from hospital, bring it?
    - Could you refer me for imaging if it doesn't settle?
    - Do you need an X-ray before you'll touch my neck?
  - question: Are you registered?
    answer: All our osteopaths hold a four-year degree and are on the statutory register.
    asked:
    - qualifications?
    - you have real licence for this
    - What training has the person treating my baby had?
    - No offence, but is osteopathy regulated?
  - question: Access
    answer: Ground floor with a ramp, a disabled toilet and couches that lower.
    asked:
    - wheelchair friendly?
    - is there stairs i walk bad
    - With my hip I can't climb onto a high bed. Will I manage?
    - Would Mum get her mobility scooter through the door?
  - question: Can I bring someone?
    answer: Yes, anyone may bring a chaperone. Under 16s must have a parent present.
    asked:
    - chaperone?
    - my wife can come inside for translate?
    - My son's fifteen, can I just drop him off?
    - I'm nervous about the needling. Could a friend sit in?
  - question: Missed appointments
    answer: The full fee is due with less than 24 hours' notice.
    asked:
    - cancellation charge?
    - i forgot come today must pay?
    - If my back clears up by itself, how late can I pull out?
    - Is there a penalty for moving my session on the day?
  unanswered:
  - Can you write me a sick note?
  - Where's the nearest car park?
  - Do you sell orthopaedic pillows?
  - Can I drive after treatment?
  - Is there a pensioner discount?
  - Which bus stops near the clinic?
  - How much is a follow-up?
  - How long is the first session?
  - Can you fit me in today?
  - Do you open on Saturdays?
  - What does shockwave cost?
  - I need an appointment after five on Tuesday
  unserved:
  - a steroid injection in my knee
  - my ingrown toenail needs removing
  - I want a bone density test
  - my horse has a stiff back
counsellor:
  about: individual counselling, couples counselling, young person's session, bereavement support, EMDR, clinical supervision
  services:
  - name: Individual counselling
    asked:
    - I've been low for months and need to talk to someone
    - one to one help with constant worrying
    - work stress is getting on top of me
  - name: Couples counselling
    asked:
    - my wife and I can't stop arguing
    - we want to rebuild things after an affair
    - marriage guidance
  - name: Young person's session
    asked:
    - my fourteen year old has shut down
    - someone for my teenage son to talk to
    - daughter's being bullied in year nine and is very anxious
  - name: Bereavement support
    asked:
    - Mum died in spring and I'm not coping
    - help with grief
    - I've been lost since I was widowed
  - name: EMDR
    asked:
    - the eye movement therapy
    - I keep having flashbacks of the crash
    - reprocessing for PTSD
  - name: Clinical supervision
    asked:
    - I'm a therapist and need to discuss my caseload
    - trainee on placement needing my monthly oversight hours
    - looking for a senior practitioner to review my client work
  faq:
  - question: Is it confidential?
    answer: Yes. I tell nobody, including your GP or family, unless someone is at serious risk or a court orders it.
    asked:
    - is it private?
    - you tell my husband what i say?
    - Will my doctor find out I've been coming?
    - If I'm paying for my son's sessions, do I hear what he talks about?
  - question: Online and phone
    answer: I work by video or telephone with clients anywhere in the UK.
    asked:
    - video sessions?
    - can do from my house by call
    - I'm moving to Aberdeen, could we carry on remotely?
    - My partner works away. Could he join on his laptop?
  - question: Concessions
    answer: I keep four half-price places for students and people on benefits.
    asked:
    - sliding scale?
    - i have no job, possible pay less?
    - I really want help but I'm on Universal Credit. Is there any leeway?
    - Thanks, and is anything knocked off if I'm at college?
  - question: In a crisis
    answer: I'm not an emergency service. Ring 999 if you're in danger, or Samaritans on 116 123 at any hour.
    asked:
    - emergency number?
    - who i call if very bad in the night
    - What do I do if I feel unsafe between sessions?
    - I don't think I can hold on until Thursday. Who can I phone right now?
  - question: How long will I need to come for?
    answer: It's up to you. We review after six weeks and you can stop whenever you like.
    asked:
    - minimum commitment?
    - how many month until finish therapy
    - Am I tied in to a block once we start?
    - Do people with grief tend to come for weeks or years?
  - question: What happens the first time?
    answer: We talk about what brings you and agree some goals. There's nothing to prepare.
    asked:
    - what to expect?
    - never did before, how it start
    - Should I write anything down ahead of our opening session?
    - I'm worried I won't know what to say on day one. What will you ask?
  - question: Training
    answer: I have an MA in counselling, professional accreditation and fifteen years in practice.
    asked:
    - accredited?
    - what diploma you have
    - How long have you been doing this work?
    - My employer wants to know if you belong to a professional body.
  - question: Can you prescribe or diagnose?
    answer: No. Please see your GP or a psychiatrist for medication or a diagnosis.
    asked:
    - antidepressants?
    - you can give pills for sleep?
    - After a few sessions could you tell me officially if I'm bipolar?
    - My GP is useless. Could you up my dose instead?
  - question: Cancelling
    answer: Please give 48 hours' notice or the fee is due. Holidays agreed in advance are free.
    asked:
    - notice period?
    - i miss one week still pay?
    - We're in Spain for a fortnight, am I charged for those slots?
    - What do I owe if I wake up poorly and can't face it?
  - question: Finding the room
    answer: Use the unmarked green door beside the florist and press buzzer 2. There is no waiting area.
    asked:
    - which buzzer?
    - im outside cant see the entrance
    - If I'm early, is there somewhere to sit?
    - Is there a sign on the door saying counselling?
  unanswered:
  - Do you take health insurance?
  - Can I pay by bank transfer?
  - Do you speak Polish?
  - Can you recommend a book on anxiety?
  - Is there parking near the room?
  - Could I bring my dog to sessions?
  - How long is one session?
  - What's your fee for couples?
  - Have you an evening free next week?
  - Do you work weekends?
  - Can I book for Monday at two?
  - How much is EMDR?
  unserved:
  - hypnosis to stop smoking
  - a dyslexia assessment
  - a residential alcohol detox
  - legal advice on my divorce
dietitian:
  about: weight management, diabetes nutrition, gut health consult, sports nutrition, pediatric feeding visit, grocery store tour
  services:
  - name: Weight management
    description: Sustainable loss without crash diets
    asked:
    - I need to drop forty pounds
    - everything I lose comes right back
    - help slimming down after menopause
  - name: Diabetes nutrition
    description: Eating for blood glucose control
    asked:
    - my A1C came back high
    - just found out I'm type 2
    - need to learn carb counting for my insulin
  - name: Gut health consult
    description: IBS, reflux and the low FODMAP diet
    asked:
    - I'm bloated after every meal
    - can't work out which foods send me to the bathroom
    - constant heartburn and gas
  - name: Sports nutrition
    description: Fueling training and recovery
    asked:
    - I hit the wall at mile eighteen
    - what to eat for an Ironman
    - college rower, running out of energy at practice
  - name: Pediatric feeding visit
    description: Picky eating and growth in children
    asked:
    - my four year old lives on crackers
    - toddler is falling off the growth chart
    - our kid gags at any vegetable
  - name: Grocery store tour
    description: Guided shopping and label reading
    asked:
    - walk the supermarket aisles with me
    - show me in person what to put in my cart
    - come along while I shop and explain the packages
  faq:
  - question: Do you take insurance?
    answer: We're in network with most major plans and Medicare, but not Medicaid. Many plans have no copay.
    asked:
    - Medicare?
    - my plan from job cover this?
    - Would I owe a copay for the diabetes visit?
    - I just switched carriers. Are you in network?
  - question: Referrals
    answer: Only Medicare patients need one. Your doctor can fax it to us.
    asked:
    - referral needed?
    - doctor must send me or i come myself
    - I'm on Medicare, does my physician have to write an order?
    - How should the pediatrician's office get the referral to you?
  - question: Telehealth
    answer: Video visits are open to anyone located in Ohio or Indiana.
    asked:
    - virtual visits?
    - can do on computer i live far
    - I winter in Florida, can we still meet from there?
    - Could the gut consult be done without driving in?
  - question: What should I bring?
    answer: A three-day food diary, recent lab results and your medication list.
    asked:
    - any prep?
    - i need write what i eat before come?
    - My doctor ran bloodwork in May, do you want a copy?
    - Great, and should I have the names of my pills with me?
  - question: Dietitian or nutritionist?
    answer: Registered dietitians have a degree, supervised practice and a state license. The title nutritionist guarantees none of these.
    asked:
    - what's an RD?
    - you are same like nutritionist?
    - How are you different from the diet coach at my gym?
    - Are you actually licensed to advise on diabetes?
  - question: Will I be weighed?
    answer: Only if you agree, and you can face away from the number.
    asked:
    - weigh-ins?
    - i no like go on the scale
    - Can I do weight management without being told how heavy I am?
    - Scales make me anxious. Is that part optional?
  - question: Meal plans
    answer: You get a seven-day menu with recipes, adapted to vegan, halal, kosher or any cuisine.
    asked:
    - recipes included?
    - i eat only indian food you can make menu?
    - Will I leave with something listing each breakfast, lunch and dinner?
    - We keep kosher, can you work around that?
  - question: Supplements
    answer: We sell none and take no commission, but will review what you already take.
    asked:
    - sell vitamins?
    - you make me buy shakes?
    - Could you look over my pile of probiotics and tell me which are pointless?
    - My last coach pushed powders for a kickback. Do you?
  - question: Between visits
    answer: Message us free in the portal. We reply in two business days.
    asked:
    - portal messaging?
    - if i have question after, can write you?
    - I sent a note about my menu yesterday, when will I hear back?
    - Do you bill for a quick check-in midweek?
  - question: Cancellations
    answer: There's a $50 fee inside 24 hours, which insurance won't pay.
    asked:
    - no-show fee?
    - cant come today what happen
    - My shifts change a lot. How late can I reschedule for free?
    - Why was I billed fifty dollars for a visit I missed?
  unanswered:
  - Is the office wheelchair accessible?
  - Do you have a Spanish interpreter?
  - Can my husband sit in on the visit?
  - Do you take dietetic interns?
  - Do you validate parking?
  - Is there a senior discount?
  - What's the price of the grocery tour?
  - How long is a gut consult?
  - When's your next opening?
  - Are you open past six?
  - Put me down for Wednesday morning
  - How much is sports nutrition?
  unserved:
  - I want a prescription for the weight loss shots
  - skin prick allergy testing
  - a chef to cook my dinners
  - I need a colonoscopy
travel-vaccination-clinic:
  about: travel risk consultation, yellow fever vaccine, rabies course, hepatitis A and typhoid, malaria tablets, meningitis ACWY
  services:
  - name: Travel risk consultation
    description: A nurse reviews your itinerary and advises
    asked:
    - off round Asia and no idea what I need
    - can someone go through my route and tell me which jabs
    - honeymoon in Peru, where do I start health-wise
  - name: Yellow fever vaccine
    description: Single dose with international certificate
    asked:
    - the jab Ghana won't let you in without
    - I need the YF injection
    - the mosquito virus one you get a border certificate for
  - name: Rabies course
    description: Three doses before travel
    asked:
    - I'll be volunteering with street dogs in India
    - protection in case a monkey bites me
    - going to be handling bats abroad
  - name: Hepatitis A and typhoid
    description: Cover for food and waterborne infections
    asked:
    - the jabs for dodgy food and water
    - hep A booster
    - injection so I don't catch something from street food
  - name: Malaria tablets
    description: Preventive medicine for your trip
    asked:
    - the mosquito pills for safari
    - I need atovaquone for Tanzania
    - the daily ones you swallow before, during and after Africa
  - name: Meningitis ACWY
    description: With certificate for pilgrims
    asked:
    - the jab for Hajj
    - going on Umrah and need the required injection
    - meningococcal dose for Mecca
  faq:
  - question: How far ahead should I come?
    answer: Six to eight weeks before departure is ideal, but last minute is still worthwhile.
    asked:
    - how soon before travel?
    - i fly friday is too late?
    - We go in November. When ought we to start the rabies?
    - Is there any point having jabs with only days to go?
  - question: Is anything free on the NHS?
    answer: We are private and charge for everything. Your GP may give some vaccines free.
    asked:
    - NHS or private?
    - i have exemption card, still pay?
    - Could I get the typhoid for nothing at my own surgery?
    - I'm over sixty and don't pay for prescriptions. Does that apply to your tablets?
  - question: What to bring
    answer: Your passport, itinerary, medicines list and any vaccination records.
    asked:
    - ID needed?
    - which papers i take with me
    - Mum's found my old red book, is it any use to the nurse?
    - Do you need to see my passport for the yellow fever?
  - question: Side effects
    answer: A sore arm or mild fever for a day or two is common. Paracetamol helps.
    asked:
    - any reactions?
    - arm is hot after injection normal?
    - Will I be fit for work the morning after the typhoid?
    - I've a slight fever since yesterday's jab, can I take something?
  - question: Lost certificates
    answer: We reissue certificates for vaccines given here for £15.
    asked:
    - duplicate certificate?
    - i cant find my yellow card
    - My meningitis proof went through the wash. Can you print another?
    - You did mine in 2019 but the booklet vanished when we moved. What now?
  - question: Children
    answer: We vaccinate from nine months old, with a parent present.
    asked:
    - minimum age?
    - my baby 1 year can have?
    - Can Grandma bring the twins for their hepatitis jabs?
    - Great, and do you see kids as well?
  - question: Pregnancy and medical conditions
    answer: Live vaccines may be unsuitable if you are pregnant, breastfeeding or immunosuppressed. Tell the nurse first.
    asked:
    - safe if pregnant?
    - i give breast milk, can take vaccine?
    - I'm on methotrexate, does that rule out yellow fever?
    - Dad's just finished chemo. Is he all right to have them?
  - question: Afraid of needles?
    answer: You can lie down, and we have numbing cream.
    asked:
    - needle phobia
    - i very scare of injection you help?
    - I passed out at my last blood test. Can I have it done flat?
    - Is there anything to stop the rabies one stinging going in?
  - question: Payment
    answer: Card only, dose by dose. We can invoice employers.
    asked:
    - cash ok?
    - my company can pay direct?
    - Do I settle for all three rabies doses up front?
    - It's a work trip, could the bill go to our accounts team?
  - question: Will you tell my GP?
    answer: With your consent we send your surgery a record within a week.
    asked:
    - GP notified?
    - my doctor will see this in his system?
    - Will these jabs end up on my NHS record?
    - I'd rather my surgery didn't know, is that allowed?
  unanswered:
  - Do you sell mosquito nets?
  - Is there parking at the clinic?
  - Do I need a visa for Kenya?
  - Is there a group discount?
  - What's your cancellation fee?
  - Is there a lift?
  - How much is yellow fever?
  - Any appointments before Friday?
  - Are you open on bank holidays?
  - How long does the consultation take?
  - Can I book two of us for Saturday?
  - What do malaria tablets cost?
  unserved:
  - my cat needs jabs for a pet passport
  - a chest X-ray for an immigration medical
  - a fit-to-fly PCR swab
  - my winter flu jab
laser-and-skin-clinic:
  about: laser hair removal, tattoo removal, chemical peel, microneedling, vein and redness laser, wrinkle relaxer
  services:
  - name: Laser hair removal
    description: Long-term reduction on face or body
    asked:
    - I never want to shave my legs again
    - done with waxing my bikini line
    - zap the whiskers on my chin for good
  - name: Tattoo removal
    description: Breaks down unwanted ink
    asked:
    - get my ex's name off my arm
    - fade an old piece for a cover-up
    - I regret the butterfly on my ankle
  - name: Chemical peel
    description: Acid exfoliation for dull, uneven skin
    asked:
    - a glycolic treatment to brighten my face
    - the solution that makes the top layer flake off
    - I'd like TCA for my dull complexion
  - name: Microneedling
    description: Collagen induction for scars and texture
    asked:
    - pitted cheeks from teenage acne
    - the pen with all the tiny pins
    - professional version of a derma roller
  - name: Vein and redness laser
    description: Treats visible vessels and flushing
    asked:
    - broken capillaries around my nose
    - my rosacea makes me look sunburned
    - little purple spidery lines on my cheeks
  - name: Wrinkle relaxer
    description: Injections that soften expression lines
    asked:
    - Botox
    - freeze my forehead
    - the elevens between my brows make me look mad
  faq:
  - question: Does it hurt?
    answer: Most say it's like a rubber band snap. We use cold air and offer numbing cream.
    asked:
    - painful?
    - is much pain the laser
    - Is taking a tattoo off worse than getting it?
    - I'm a wimp. Can you numb me for microneedling?
  - question: Sun and tanning
    answer: No sunbathing, tanning beds or self-tanner for four weeks before or after.
    asked:
    - spray tan ok?
    - i go beach next week after laser is ok?
    - I just got back from Cancun really bronzed. Should I wait?
    - How soon after a peel can I lie by the pool?
  - question: Is laser safe on dark skin?
    answer: Yes, our Nd-YAG laser suits every natural skin tone.
    asked:
    - Fitzpatrick 6?
    - i am brown skin it will burn me?
    - I'm Black and another place turned me away for hair removal. Would you?
    - Does your machine work on a naturally deep complexion?
  - question: Should I shave first?
    answer: Shave the night before. Don't wax or pluck for a month.
    asked:
    - shave beforehand?
    - i must let hair grow before come?
    - Can I keep tweezing between sessions?
    - I got waxed last week, does that mess up my laser?
  - question: Downtime
    answer: Expect redness for one to three days, and flaking for a week after peels. No makeup for 24 hours.
    asked:
    - recovery time?
    - how many day my face stay red
    - Will I look presentable at the office the day after microneedling?
    - When can I put foundation back on?
  - question: Medications
    answer: Stop retinol five days ahead. We can't treat during antibiotics or within six months of isotretinoin.
    asked:
    - Accutane ok?
    - i take doxycycline now is problem?
    - Do I have to pause my tretinoin cream before the peel?
    - I finished my acne pills in June. Am I clear to start?
  - question: Financing
    answer: Bills over $500 can be split into six interest-free payments.
    asked:
    - payment plans?
    - can pay little each month
    - My whole sleeve will add up. Does it all have to be paid at once?
    - Nice, and is there interest if I spread it out?
  - question: Who performs treatments?
    answer: Registered nurses, supervised by a board-certified dermatologist.
    asked:
    - doctor on site?
    - the person have medical license?
    - Is it an esthetician or a nurse doing the injections?
    - What training does whoever runs the laser have?
  - question: Age limit
    answer: Clients must be 18, or 16 with a parent's consent for hair removal.
    asked:
    - minors?
    - im 17 can i do
    - My daughter is a high school sophomore and hates her lip hair. Is she old enough?
    - Would my mom have to sign for me?
  - question: Refunds
    answer: Unused prepaid sessions are refundable for a year. Completed treatments are not.
    asked:
    - money back?
    - i paid 6 used 2, can return rest?
    - I'm moving away with sessions left over. Do I lose what I paid?
    - If the veins don't fade, will you reimburse me?
  unanswered:
  - Can I see before and after photos?
  - Do you sell gift cards?
  - Is there a parking garage?
  - Are you hiring nurses?
  - Can I bring a friend into the room?
  - Which bus gets me to the clinic?
  - How much is a chemical peel?
  - How long is a microneedling appointment?
  - Do you have time Thursday for laser?
  - What are your weekend hours?
  - Schedule me for the 12th please
  - What do you charge for tattoo removal?
  unserved:
  - I want fuller lips
  - a mole needs a biopsy
  - freeze my belly fat
  - laser surgery so I can ditch my glasses
hearing-clinic:
  about: hearing test, wax microsuction, hearing aid fitting, hearing aid repair, tinnitus consultation, custom earplugs
  services:
  - name: Hearing test
    asked:
    - everyone seems to mumble these days
    - wife says I have the telly too loud
    - I need an audiogram
  - name: Wax microsuction
    asked:
    - my ears need syringing
    - nurse says it's all bunged up in there
    - get the gunk hoovered out
  - name: Hearing aid fitting
    asked:
    - my new devices have arrived and need setting up
    - I've chosen a pair and am ready to have them put in
    - collecting the ones I ordered and getting them programmed
  - name: Hearing aid repair
    asked:
    - left one's gone dead even with a fresh battery
    - the wire has snapped on Dad's earpiece
    - wore them in the shower and now they crackle
  - name: Tinnitus consultation
    asked:
    - constant ringing keeps me awake
    - there's a hiss nobody else can hear
    - buzzing in my head for months
  - name: Custom earplugs
    asked:
    - I'm a drummer and want moulded protection
    - something made to measure to keep water out when I swim
    - foam ones fall out under my motorbike helmet
  faq:
  - question: Should I use drops first?
    answer: Use olive oil twice a day for three days before wax removal. No cotton buds.
    asked:
    - olive oil?
    - what i put in ear before come
    - Does the wax need softening ahead of Friday?
    - I've only managed one night of the spray, is that enough?
  - question: Home visits
    answer: We visit houses and care homes within fifteen miles for an extra £30.
    asked:
    - call-outs?
    - you come to my house?
    - Mum's bedbound, could her test be done where she lives?
    - We're ten miles out and don't drive. Would someone travel to us?
  - question: Can I try aids before deciding?
    answer: You have sixty days to return them for a full refund.
    asked:
    - trial period?
    - if i dont like can give back?
    - My last pair ended up in a drawer. Am I stuck with these if I don't get on with them?
    - How long after the fitting can I change my mind?
  - question: Warranty
    answer: Our aids are guaranteed for five years against faults, but not loss or accidental damage.
    asked:
    - guarantee?
    - bought 2 year ago still is covered?
    - If the dog chews one, do you replace it free?
    - Great, and how many years am I protected if they go wrong?
  - question: NHS aids
    answer: We are private and can't supply or service NHS aids. Contact your hospital audiology team.
    asked:
    - are you NHS?
    - i got mine from hospital you can look?
    - Can I get the free government ones through you?
    - Would you retube a pair the health service gave me?
  - question: Batteries and spares
    answer: Batteries, domes and wax guards are sold at reception or by post.
    asked:
    - size 312 in stock?
    - need buy the small rubber tips
    - I'm out of wax filters, could you send some?
    - Can I pop in for a pack of batteries?
  - question: Do aids work with my phone?
    answer: Most stream calls, music and TV by Bluetooth and have a volume app.
    asked:
    - Bluetooth?
    - can connect to iphone
    - Could I get the telly sound straight into them?
    - Is there a way to turn them up from my mobile?
  - question: Spreading the cost
    answer: Aids can be paid for over 24 months at 0%, with a 10% deposit.
    asked:
    - finance?
    - possible pay by month
    - I'm on a pension and can't find it all in one go. Any options?
    - How much would I put down if I went for instalments?
  - question: Do you see children?
    answer: We see adults only. Please ask your GP about under 18s.
    asked:
    - age limit?
    - my girl 7 years can come?
    - Would you do swimming plugs for a ten year old?
    - My grandson's still at school, is he too young for microsuction?
  - question: Parking
    answer: Six free spaces at the rear, two for Blue Badge holders.
    asked:
    - car park?
    - where i leave car
    - I'm driving Dad to his fitting, is there a disabled bay?
    - Will I need coins for a meter?
  unanswered:
  - Does anyone there use sign language?
  - Do I need a GP referral?
  - Can I donate my late husband's aids?
  - Is there a cancellation charge?
  - Does microsuction hurt?
  - Have you a customer toilet?
  - How much is wax removal?
  - How long does the hearing test take?
  - Anything free on Tuesday morning?
  - Do you shut for lunch?
  - I'd like to book for next week
  - What do custom earplugs cost?
  unserved:
  - I want my ears pierced
  - cochlear implant surgery
  - antibiotics for an ear infection
  - I need my eyes tested
personal-trainer:
  about: one-on-one training, partner training, postpartum strength, senior balance and mobility, boxing pad work, body composition scan
  services:
  - name: One-on-one training
    description: Private strength and conditioning
    asked:
    - just me and a coach, learning to lift
    - I want someone's full attention on my squat and deadlift
    - need somebody to push me through a private workout
  - name: Partner training
    description: Two people share a session
    asked:
    - my roommate and I want to work out together
    - can you coach me and my husband at once
    - buddy workout
  - name: Postpartum strength
    description: Core and pelvic floor after birth
    asked:
    - getting back to exercise after my C-section
    - my abs separated when I had the twins
    - new mom wanting to rebuild safely
  - name: Senior balance and mobility
    description: Gentle exercise for over 65s
    asked:
    - Dad is 80 and unsteady on his feet
    - I'm retired and scared of falling
    - Grandma struggles to get out of her chair
  - name: Boxing pad work
    description: Non-contact combinations and footwork
    asked:
    - I want to punch something
    - teach me jabs and hooks
    - glove up and hit the mitts
  - name: Body composition scan
    description: Measures fat and lean mass
    asked:
    - what's my fat percentage
    - find out how much of my weight is muscle
    - the machine you stand on for a lean mass printout
  faq:
  - question: Do I need a gym membership?
    answer: No. We train in my private studio and there is no joining fee.
    asked:
    - membership required?
    - i must join gym also?
    - Are there club dues on top of the one-on-one?
    - Cool, and is there a sign-up fee?
  - question: I'm out of shape. Is that okay?
    answer: Absolutely. Most clients start as beginners and everything is scaled to you.
    asked:
    - beginners ok?
    - i never do sport, too hard for me?
    - I can't manage a single push-up. Should I get fitter before starting?
    - Would I keep up with boxing after ten years on the couch?
  - question: What to bring
    answer: Clean sneakers, comfortable clothes and water. I supply towels, mats and gloves.
    asked:
    - gear needed?
    - what shoes i wear
    - Do I have to buy my own gloves for pad work?
    - Should I pack a towel?
  - question: Injuries and conditions
    answer: I adapt around most injuries. Heart conditions or recent surgery need a doctor's clearance.
    asked:
    - bad knee ok?
    - i have hernia disc can train?
    - I had a stent put in. Do you need a note from my cardiologist?
    - Can you work around a torn rotator cuff?
  - question: Do you help with diet?
    answer: I set calorie and protein targets free, but don't write meal plans.
    asked:
    - macros included?
    - you tell me what eat?
    - After the scan, will you work out how many calories I need?
    - Does training come with a weekly menu?
  - question: How soon will I see results?
    answer: Training twice a week, most feel stronger in a month and look different in three.
    asked:
    - results timeline?
    - how fast i get muscle
    - My wedding is in twelve weeks, will anyone notice a change by then?
    - Is twice a week enough to make progress?
  - question: Session packs
    answer: Buy ten and save 10%. Packs last six months and can be shared with family.
    asked:
    - bulk discount?
    - more cheap if buy many?
    - Could my partner use up the sessions I have left?
    - I bought ten in January, when do they run out?
  - question: Cancellations
    answer: Text me twelve hours ahead or the session counts as used.
    asked:
    - cancel policy?
    - if i oversleep i lose it?
    - If a meeting pops up that morning, does it still come off my pack?
    - How much warning do you need when I can't make it?
  - question: Will you come to me?
    answer: Yes, to homes and parks within eight miles, and I bring the equipment.
    asked:
    - house calls?
    - can do in my garage?
    - Our building has its own gym, could you meet us there?
    - Mom doesn't drive. Could her balance work be in her living room?
  - question: Certifications
    answer: I have a kinesiology degree, CPR and pre- and postnatal certificates, and liability insurance.
    asked:
    - certified?
    - you study for this job?
    - What qualifies you to train postpartum women?
    - Do you carry insurance in case I get injured?
  unanswered:
  - Is there a shower at the studio?
  - Can I pay with Venmo?
  - Where should I park?
  - Do you sell protein powder?
  - Can I bring my dog?
  - Is the studio air conditioned?
  - How much is partner training?
  - How long does the scan take?
  - Got a 6am open this week?
  - Do you work Sundays?
  - Sign me up for boxing on Tuesday
  - What's your rate for a single session?
  unserved:
  - swimming lessons
  - a sports massage
  - reformer Pilates class
  - help with my tennis serve
