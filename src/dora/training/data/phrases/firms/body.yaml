# Invented businesses, each with its services, its FAQ and its customers' words. All of it is model-written.
hair-salon-b:
  services:
  - name: Cut & blow dry
    asked:
    - my ends are ragged and I want a couple of inches off
    - Hiya, I've not been since Easter and my bob has lost all its shape. Could someone chop it and dry it nicely on Thursday?
    - i want cutting my hairs and drying
    - How much is it to have it washed, trimmed and styled?
  - name: Blow dry only
    asked:
    - I'd like it washed and made bouncy for tonight, nothing off the length
    - We've got a work do on Friday and I can never get it smooth myself. Any chance of a wash and style about four, no scissors?
    - just a blowdry pls no cutting
    - How long does the one take where you only shampoo it and style it with the round brush?
  - name: Root tint
    asked:
    - my greys are showing along the parting
    - It's been six weeks and I've got a proper badger stripe coming through. Can you cover the regrowth on Saturday morning?
    - need my roots doin
    - What do you charge to colour only the bit that's grown out?
  - name: Half head highlights
    asked:
    - I want blonde streaks through the top and sides but not underneath
    - I always wear it down so there's no point lightening the bottom layers. Could I have foils on the top section next Wednesday?
    - half hed of foils
    - What's the price when you put foils in just the upper part?
  - name: Full head highlights
    asked:
    - I'd like fine blonde streaks all the way through, underneath as well
    - Off to Crete soon and I'll have it tied up, so I want foils everywhere including the back. Is Tuesday any good?
    - hilights for whole head please
    - How many hours is the one where you foil all of it?
  - name: Keratin smoothing
    asked:
    - I want something that stops the frizz for a few months
    - I spend forty minutes with the straighteners every morning and I'm sick of it. Could I get that Brazilian treatment a week on Monday?
    - keratine for make hair straight
    - How much is the treatment you iron in that keeps it sleek for twelve weeks?
  unserved:
  - I want tape extensions fitted on my full head
  - can you do a spiral perm from the root
  - do you do head lice removal
  - I need something doing with my hair
  - fancy a change, can I come in
  faq:
  - question: Patch tests
    answer: New colour clients need an allergy test behind the ear 48 hours ahead. It is free and is repeated after six months away.
    asked:
    - skin test needed?
    - I'd like my roots done Friday. Do you have to check I'm not allergic first?
    - My last colour with you was eight months ago, do I need testing again?
  - question: Can you colour over box dye?
    answer: Usually, but we try a strand first. We cannot bleach over henna.
    asked:
    - dyed it at home is that a problem
    - Confession time, I used a supermarket black in June. Can you still work on it?
    - Will highlights take on hennaed hair?
  - question: What if I don't like the result?
    answer: Tell us within seven days and we will adjust it for free.
    asked:
    - not happy with my colour
    - Lovely staff, but one side has ended up longer. Will you put it right?
    - Is there a charge to correct a cut from five days ago?
  - question: Cancellations
    answer: Please give 24 hours' notice or half the price is due.
    asked:
    - cancelation fee?
    - Put me down for Monday, but my shifts change. What happens if I have to drop out?
    - Do I owe anything if I call it off on the morning?
  - question: Where can I park?
    answer: The pay and display behind the library allows four hours. Our street is permit holders only.
    asked:
    - any parking
    - I'm driving in for my highlights, where's best to leave the car?
    - Will I get a ticket on the road outside?
  - question: Do you sell gift vouchers?
    answer: Yes, in any amount from £15, valid for a year.
    asked:
    - giftcards?
    - It's my mum's sixtieth soon. Can I buy her a blow dry as a present?
    - How long have I got to spend the voucher I was given?
  unanswered:
  - Which brand of colour do you use?
  - Do you sell shampoo to take home?
  - Can I donate the hair you cut off to a wig charity?
  - Have you anything free on Saturday?
  - What time do you shut tonight?
barbershop-b:
  services:
  - name: Classic Cut
    description: Scissor cut and style, adults
    asked:
    - getting shaggy, I need it shorter on the sides and tidied on top
    - Got a job interview Monday and I look like a mop. Can I get a regular haircut, scissors mostly, Saturday morning?
    - normal mens haircut with scisors
    - What do you charge for a plain old gentleman's trim with shears?
  - name: Skin Fade
    description: Blended down to zero
    asked:
    - I want the sides taken to bald and blended up into the top
    - Just moved here and need a new guy. I usually get a high bald taper, anyone around Friday after five?
    - need a 0 fade bro
    - How long for the one that goes from nothing at the ears to longer up top?
  - name: Buzz Cut
    description: One guard all over
    asked:
    - just run a number two over my whole head
    - I'm thinning so I've decided to clipper it all to the same length. Could I swing by at lunch tomorrow?
    - buzz it all off
    - How much if it's only clippers, one length everywhere?
  - name: Kids Cut
    description: Age 12 and under
    asked:
    - my six year old can't see through his bangs
    - Picture day is Thursday and my second grader is a mess. Anything Wednesday after school?
    - haircut for my litle boy
    - What's the price for a nine year old?
  - name: Beard Trim
    description: Shape and line up
    asked:
    - my facial hair is out of control but I want to keep it
    - Been growing it since November and my wife says I look like a castaway. Can you shape my whiskers Sunday?
    - berd trimming and line
    - How much to just even out my goatee and mustache?
  - name: Hot Towel Shave
    description: Straight razor face shave
    asked:
    - I want my face completely smooth, done the old fashioned way
    - Getting married Saturday and I'd love the lather and straight razor treatment that morning, around nine.
    - shaving face with the blade and warm towl
    - How long is the one where you steam my face and take the stubble off with an open blade?
  unserved:
  - can you dye the gray out of my beard
  - I need my locs retwisted, not cut
  - do you remove skin tags
  - need to get cleaned up
  - can I get in with a barber
  faq:
  - question: Do you take walk-ins?
    answer: Yes. Sign the board by the door. Appointments get seated first.
    asked:
    - walkins ok?
    - I'm at the hardware store next door. Can I just show up without booking?
    - What's the board by the door for?
  - question: Payment
    answer: Cash, cards and Apple Pay. Tips in cash only, please.
    asked:
    - u take card
    - Book me a fade at three. Can I pay with my phone?
    - Can I add the tip onto my Visa?
  - question: Running late
    answer: We hold your chair for ten minutes, then it goes to the next person.
    asked:
    - gonna be 5 min late
    - Traffic on the bridge is awful. Will you still take me if I'm a bit behind?
    - How long do you hold the chair?
  - question: Should I wash my hair first?
    answer: Come with clean, dry hair and no gel or pomade.
    asked:
    - shampoo before i come?
    - I'll be heading over straight from the gym. Does my hair have to be clean?
    - Is it okay to have gel in when I come for my cut?
  - question: How do you clean your tools?
    answer: Clippers and combs are disinfected between clients and each razor gets a new blade.
    asked:
    - clippers sanitized?
    - I got a rash at my last shop. What's your hygiene like?
    - Is it a fresh blade for every shave?
  - question: Neck cleanups
    answer: Free within two weeks of any haircut with us.
    asked:
    - free neck touchup?
    - Great cut last week. Do you tidy the back of the neck between visits?
    - It's been ten days, is my neckline still on the house?
  unanswered:
  - What pomade brands do you sell?
  - Is there a booster chair for kids?
  - Do you have a loyalty punch card?
  - Are you open Sundays?
  - How much is a skin fade?
nail-studio-b:
  services:
  - name: Classic manicure
    asked:
    - I'd like my fingernails filed and painted with ordinary varnish
    - I like to be able to take it off myself at home, so just normal polish and a cuticle tidy on my hands. Is Tuesday lunchtime free?
    - basic mani reguler polish
    - How much is the hands one with the polish that dries in the air?
  - name: Gel manicure
    asked:
    - I want colour on my own fingernails that won't chip for a fortnight
    - Going away on Sunday and normal varnish lasts me a day. Could I get shellac on my hands on Friday?
    - gels on fingers plz
    - How long is the one where you cure the colour on my hands under the lamp?
  - name: Acrylic full set
    asked:
    - I bite mine and want long false ones put on
    - It's prom next week and I've never had extensions, I'm thinking long coffin shape. Anything Thursday after school?
    - new set acrilics
    - What does it cost to have tips put on all ten and built up with the powder?
  - name: Acrylic infills
    asked:
    - my extensions have grown out and there's a gap at the bottom
    - You did my false nails three weeks ago and they're still solid, they just need topping up by the cuticle. Saturday if poss?
    - need a refill on my acrylics
    - How much to fill in the regrowth on the set I've already got?
  - name: Soak off
    asked:
    - I want these taken off and nothing put back on
    - I start on the wards on Monday and have to have bare nails. Could you remove my gels on Friday evening?
    - soaking off old nails
    - How long does it take when you wrap them in foil to dissolve the old stuff?
  - name: Spa pedicure
    asked:
    - my feet need to be ready for sandals
    - I've been in boots all winter and fancy a foot scrub and my toes painted. Have you got Sunday afternoon?
    - pedi for toes
    - What's the price of the one with the foot bath and the heel buffing?
  unserved:
  - I need an ingrown nail cut out
  - do you run an acrylic course for beginners
  - I'm after a spa day with a sauna
  - can I get my nails done
  - I'd like to treat myself this week
  faq:
  - question: What if one chips or breaks?
    answer: We repair it free in the first five days, then it is £4 a nail.
    asked:
    - snapped a nail already
    - I love the colour but my thumb is peeling after two days. Do you fix that?
    - Is there a guarantee on a gel manicure?
  - question: Are your products HEMA free?
    answer: We keep a HEMA-free range for clients with allergies. All our polishes are vegan.
    asked:
    - hema free?
    - I'd like to book, but gel made my fingers itch and swell last time. Have you anything hypoallergenic?
    - Is the polish vegan?
  - question: Can I bring a design?
    answer: Yes, send us a photo the day before so we can check we have the colours and charms.
    asked:
    - can u copy a pic
    - I saw some gorgeous tortoiseshell ones online. Could you recreate them?
    - When do you need my inspo photo by?
  - question: Deposits
    answer: We take £10 when you book and deduct it from your bill.
    asked:
    - deposit how much
    - Friday at two suits me. Do I pay anything up front?
    - Does the tenner come off the total?
  - question: Children
    answer: We treat over-14s only, and cannot have younger children in the studio because of the fumes.
    asked:
    - age limit?
    - My childminder's off sick. Can my toddler sit with me?
    - Is twelve old enough for acrylics?
  - question: Accessibility
    answer: We are on the first floor, up 14 steps, with no lift.
    asked:
    - wheelchair access
    - I'd like to bring my nan but she uses a frame. Are there stairs?
    - Is there a lift up to the studio?
  unanswered:
  - Do you use an electric file or a hand one?
  - Can I buy a bottle of the polish?
  - Can I bring my dog to the studio?
  - Any slots tomorrow?
  - What do infills cost?
skin-clinic-b:
  services:
  - name: Skin Consultation
    description: Analysis and plan, no treatment
    asked:
    - I have no idea what my face needs and want an expert to look and advise
    - I've wasted hundreds on serums that do nothing. Could I sit down with someone Tuesday and just work out a routine?
    - consult about my skin only talking
    - How much is the visit where you analyze my complexion and make a plan?
  - name: Hydrating Facial
    description: For dry, dull skin
    asked:
    - my face is tight and flaky from the cold
    - Just got back from two weeks in the desert and my cheeks are parched. Any chance of something moisturizing on Saturday?
    - facial for hydratation
    - What's the price of the one that puts the moisture back in?
  - name: Acne Facial
    description: Deep cleanse with extractions
    asked:
    - I keep breaking out and my pores are all clogged
    - My chin has been covered in pimples since finals. Could somebody clear them out Thursday afternoon?
    - face cleaning for zits
    - How long is the one where you squeeze out the blackheads?
  - name: Chemical Peel
    description: Glycolic or TCA
    asked:
    - I want an acid treatment to lift off my sun spots
    - I had glycolic done in my old town and loved how even my tone got. Could I get the same next Friday?
    - peeling quimico for face
    - How much is the one where you brush on a solution and the top layer sheds?
  - name: Microneedling
    description: Collagen induction for scars and texture
    asked:
    - I've got pitted scars on my cheeks I'd like smoothed out
    - My sister had the collagen pen thing and her pockmarks look way better. Can I come in Monday for that?
    - micro needles treatment
    - What do you charge for the one that makes lots of tiny pricks?
  - name: Dermaplaning
    description: Blade exfoliation
    asked:
    - I want the peach fuzz off my face
    - My foundation catches on all the fine little hairs on my cheeks. Could you scrape them off Wednesday morning?
    - derma plane appt
    - How long does the one with the little scalpel take?
  unserved:
  - I need a skin cancer biopsy on a mole
  - do you inject facial fillers
  - can you laser a tattoo off my skin
  - I'd like to book a treatment
  - what facials have you got
  faq:
  - question: Is there downtime?
    answer: Expect redness for two days after needling and flaking for up to a week after a peel.
    asked:
    - recovery time?
    - I'm presenting at work the day after. Will I look red?
    - How many days will I be flaking after the peel?
  - question: Retinol and Accutane
    answer: Stop retinoids five days before. We cannot treat you within six months of isotretinoin.
    asked:
    - stop tret before?
    - I'd like a peel on the 9th. I use a retinol cream nightly, is that a problem?
    - I finished Accutane in the spring, how long must I wait?
  - question: Can I come while pregnant?
    answer: Facials and dermaplaning are fine. Peels and needling must wait until you have finished nursing.
    asked:
    - safe in pregnancy?
    - Just found out I'm expecting! Which treatments can I still have?
    - Is microneedling okay while breastfeeding?
  - question: Packages
    answer: Buy five of any treatment and the sixth is free. Packages may be shared with one friend.
    asked:
    - any bundle deals
    - I figure I'll need several rounds. Is it cheaper to buy a series?
    - Can my sister use some of my six sessions?
  - question: Product returns
    answer: Unopened products can be returned within 30 days with a receipt.
    asked:
    - return a serum
    - I bought two cleansers by mistake. Can I get my money back on one?
    - Do I need the receipt to bring back a moisturizer?
  - question: Should I tip?
    answer: Gratuity is welcome but never expected. Most guests leave 15 to 20 percent.
    asked:
    - tipping?
    - It's my first time somewhere like this. Do people leave something extra for the esthetician?
    - Is fifteen percent enough on a facial?
  unanswered:
  - Are your products tested on animals?
  - Is there a doctor on site during treatment?
  - Do you take before and after photos?
  - How late are you open Thursday?
  - I need to move my appointment to next week
massage-rooms-b:
  services:
  - name: Swedish massage 60 min
    asked:
    - I'm frazzled and want an hour of something gentle all over
    - It's been a horrid month and I just want to switch off, light pressure, for an hour. Is Friday evening possible?
    - sweedish 1 hr
    - How much is the hour-long relaxing one?
  - name: Swedish massage 90 min
    asked:
    - I'd like to unwind with something soothing for a good hour and a half
    - The hour always goes too quickly, so I'd like the longer gentle one this time. Sunday, maybe?
    - relax masage 1.5 hours
    - What does the longer version of the light full body one cost?
  - name: Deep tissue
    asked:
    - I'm full of knots and need really firm pressure
    - Spent the weekend laying a patio and my muscles have seized solid. Could someone really dig in on Tuesday?
    - strong deep massage pls
    - What's the price of the hard one where you use your elbows?
  - name: Pregnancy massage
    asked:
    - I'm 28 weeks and my hips and back are aching
    - My wife's due in May and is so uncomfortable. Could she come in for a rub on Saturday morning?
    - massage for pregnent lady
    - How long is the one for mums-to-be where you lie on your side?
  - name: Hot stones
    asked:
    - I'd love the heated pebbles along my spine
    - I'm always freezing in winter and a friend raved about your warm basalt treatment. Anything on Thursday?
    - the hot rock one
    - How much is the one where you put warm rocks on people?
  - name: Reflexology
    asked:
    - I'd like the pressure points on my feet worked on
    - My aunt swears by that foot zone therapy for her sleep. Could I try it Monday after work?
    - reflexologie for foots
    - How long is the one where you press bits of the sole that link to the organs?
  unserved:
  - do you teach baby massage classes
  - is there a hot tub I can hire
  - I need a pregnancy scan
  - I'd like a massage
  - looking to book something for my husband
  faq:
  - question: What do I wear?
    answer: Undress as far as you are comfortable and keep underwear on. You are covered by towels throughout.
    asked:
    - do i have to strip
    - Never had one before and I'm a bit shy. Can I keep my clothes on?
    - Will I be covered with a towel?
  - question: Which oils do you use?
    answer: Sweet almond as standard, or unscented grapeseed for anyone with allergies.
    asked:
    - what oil is it
    - Ten o'clock is great. I'm allergic to nuts, does that matter?
    - Have you got something fragrance free?
  - question: Can I choose a male or female therapist?
    answer: Of course. Tell us when you book.
    asked:
    - lady masseuse available?
    - I'd like Thursday, but for religious reasons it has to be a woman. Is that OK?
    - Can I ask for a man to do my deep tissue?
  - question: Arrival
    answer: Come ten minutes early to fill in a health form, and ring the top bell.
    asked:
    - how early shld i get there
    - I'm booked at six and coming from work. Is there paperwork to do first?
    - Which bell do I press?
  - question: Illness
    answer: Please stay at home with a cold or fever. We will move your booking at no charge.
    asked:
    - got a cold still come?
    - I was so looking forward to it but I've woken with a temperature. What should I do?
    - Will I be charged if I'm off with flu?
  - question: Do you do home visits?
    answer: Yes, within eight miles for an extra £20. We bring the table.
    asked:
    - r u mobile
    - Dad doesn't get out much now. Could someone go to his house?
    - Would I need my own massage table if you came to me?
  unanswered:
  - Is there a shower to get the oil off?
  - What's the weight limit of the table?
  - Can I choose the music?
  - Who's free at five today?
  - Are you open on the bank holiday?
family-dentist-b:
  services:
  - name: New Patient Exam
    description: First visit with full X-rays
    asked:
    - we just moved here and I need to get established with a dentist
    - I've never been to your office and haven't had my teeth looked at in five years. Nothing hurts. Could I come in some Tuesday?
    - first time pacient checkup
    - What does the initial visit with all the X-rays cost?
  - name: Routine Cleaning
    description: Scale and polish with the hygienist
    asked:
    - I've got tartar building up behind my bottom teeth
    - Got your postcard saying my six months are up. Is the hygienist in early on Thursday?
    - clean my teeths
    - How long is the one where you scrape off the plaque and polish?
  - name: Emergency Visit
    description: Same day for pain or injury
    asked:
    - my jaw is swollen and the toothache kept me up all night
    - I took an elbow at basketball an hour ago and my front tooth is hanging loose and bleeding. Can you see me today?
    - urgent tooth hurt very bad
    - What's the fee to be seen right away when you're in agony?
  - name: Composite Filling
    description: Tooth-colored cavity repair
    asked:
    - I have a small cavity that needs fixing
    - At my last visit the doctor found some decay in a back molar and said to come have it patched. Is Monday open?
    - fill hole in tooth
    - How much is it when you drill out the decay and put the white stuff in?
  - name: In-Office Whitening
    description: One-visit bleaching
    asked:
    - my teeth are yellow from years of coffee
    - My reunion is next month and I'd love a brighter smile for it. Do you have a Friday?
    - make teeth more white
    - What's the price of the one with the peroxide gel and blue light?
  - name: Night Guard Fitting
    description: Custom guard for grinding
    asked:
    - I grind my teeth in my sleep
    - My husband says he can hear me gnashing all night and I've chewed through the drugstore ones. Can I get molded for one Wednesday?
    - nite gaurd
    - How much is the plastic thing you wear to bed for clenching?
  unserved:
  - I want braces fitted
  - can you do a teeth cleaning for my dog
  - I need an implant for a missing tooth
  - I need a dentist appointment
  - calling about my teeth
  faq:
  - question: Insurance
    answer: We are in network with most PPO plans and file claims for you. We do not accept Medicaid.
    asked:
    - take medicaid?
    - I'd like a cleaning next week. Will my PPO from work be accepted?
    - Do I have to send in the claim myself?
  - question: Do you offer payment plans?
    answer: Bills over $400 can be spread over six months with no interest.
    asked:
    - financing?
    - Money is tight right now. Could I pay a bit each month?
    - Is there interest if I split up the whitening bill?
  - question: I'm scared of the dentist. Can you help?
    answer: We go at your pace and offer nitrous oxide. You can drive home afterward.
    asked:
    - laughing gas?
    - I need a filling but I panic in the chair. What do you do for anxious people?
    - Can I drive after nitrous?
  - question: Are X-rays safe?
    answer: Ours are digital and very low dose, and you wear a lead apron.
    asked:
    - xray radiation
    - I've had a lot of scans this year. Is it harmful to have more pictures taken?
    - Do you give me a lead apron?
  - question: Transferring records
    answer: Sign a release and we will request or send your chart within a week.
    asked:
    - get my old records
    - We're relocating to Ohio. Can you forward my file to the next office?
    - Can you get the X-rays from my previous dentist?
  - question: When can I eat afterward?
    answer: Once numbness wears off, about two hours. Avoid coffee and red wine for two days after whitening.
    asked:
    - how long til i can eat
    - Eleven works, but I have a lunch at noon. Will I be able to chew?
    - When can I have red wine again after whitening?
  unanswered:
  - Does anyone in the office speak Spanish?
  - Which electric toothbrush do you recommend?
  - Can I get a note for work after my visit?
  - What time do you open Monday?
  - What does a filling run?
optician-b:
  services:
  - name: Adult eye test
    asked:
    - I'm holding the menu further and further away to read it
    - It's been three years since I had my sight checked and road signs are getting fuzzy when I drive. Could I come Saturday?
    - testing my eyes for new glases
    - How much is the ordinary one where I read the letters off the chart?
  - name: Children's eye test
    asked:
    - my daughter can't see the whiteboard at school
    - Our five year old sits right up against the telly and squints. Could you check him in half term?
    - eye check for kid 7 yrs
    - How long is the sight check for little ones, with pictures instead of letters?
  - name: Contact lens first fitting
    asked:
    - I want to stop wearing specs for football and try dailies
    - I've never worn contacts but I'd like to for my wedding. Could someone get me started on Thursday?
    - first time try contacts
    - What's the cost of the session where you teach me to put them in and take them out?
  - name: Contact lens aftercare
    asked:
    - I already wear monthlies and I'm due my yearly review
    - The supplier won't send more contacts until my current ones have been rechecked. Anything Monday lunchtime?
    - anual check for my contacts
    - How long is the appointment where you see if my usual lenses still suit me?
  - name: Dry eye clinic
    asked:
    - my eyes feel gritty and sore by the end of every day
    - I'm on screens all week and putting drops in every hour for the scratchiness. Could someone look into it on Wednesday?
    - dryness in the eyes
    - How much is the one where you assess my tears and unblock the lid glands?
  - name: Frame repair and adjustment
    asked:
    - my glasses keep sliding down my nose
    - I sat on my specs last night and one arm is sticking out. Can I pop in this afternoon?
    - fix bended frame
    - What do you charge to put a screw back in and straighten them?
  unserved:
  - I want laser eye surgery
  - do you do a hearing test
  - can you repair a camera lens
  - I need to see the optician
  - got a reminder from you
  faq:
  - question: Am I entitled to NHS help?
    answer: The NHS pays for tests for under-16s, over-60s, diabetics and people on certain benefits.
    asked:
    - nhs free?
    - I'd like to book for Tuesday. I'm 67, do I have to pay?
    - Does having diabetes get me a free eye test?
  - question: How long do new glasses take?
    answer: About a week, or two for varifocals. We text when they are in.
    asked:
    - when will specs be ready
    - I fly on the 20th. Would a new pair arrive in time?
    - Are varifocals slower to come?
  - question: Can I drive afterwards?
    answer: Yes, unless we dilate your pupils. Then wait six hours.
    asked:
    - ok to drive after
    - I'm coming on my own in the car. Will I need a lift home?
    - How long until the dilating drops wear off?
  - question: Your prescription
    answer: You get a printed copy to use wherever you like. Replacements are emailed free.
    asked:
    - copy of prescription pls
    - No offence, but I buy my frames online. Can I take my numbers away with me?
    - I've lost the printout from my test, can you email it?
  - question: What should I bring?
    answer: Your current glasses and a list of any medicines.
    asked:
    - bring anything?
    - See you Friday. Should I have my old pair with me?
    - Do you need a list of my tablets?
  - question: Guarantee
    answer: Frames are covered against faults for two years. Scratches are not covered.
    asked:
    - warranty how long
    - The finish is flaking off the pair I bought last spring. Am I covered?
    - Does the guarantee include scratched lenses?
  unanswered:
  - Do you recycle old glasses?
  - Can I take some frames home to try?
  - Do you stock prescription swimming goggles?
  - Do you close for lunch?
  - What's your earliest appointment this week?
podiatry-b:
  services:
  - name: Routine chiropody
    description: Nails, corns and hard skin
    asked:
    - I've a corn on my little toe and thick callus on both heels
    - I'm on my feet all day in a shop and the hard skin has built up again. Could I have the full going-over on Wednesday?
    - chiropodist for corns
    - How much is the general one where you pare the callus and do the nails as well?
  - name: Nail cut only
    description: Simple toenail trim
    asked:
    - I can't bend to reach my toenails any more
    - Mum's 88 and her feet are fine, she just needs the nails clipping. Would a Tuesday morning do?
    - just cuting toenails
    - What's the price for the quick one where you only clip them?
  - name: Ingrown toenail surgery
    description: Removal under local anaesthetic
    asked:
    - the edge of my big toenail keeps growing into the flesh and I want it gone for good
    - My son's had three lots of antibiotics for a nail that digs in and the GP says the side must come out. Can you do a Friday?
    - operation for ingrowing nail
    - How much is it when you numb the toe and take a strip of nail away?
  - name: Verruca treatment
    description: Freezing or acid
    asked:
    - I've got a wart on the sole of my foot
    - Picked up one of those lumps with black dots at the swimming baths and the chemist's gel hasn't shifted it. Anything Monday?
    - veruca removel
    - What do you charge to freeze a plantar wart?
  - name: Biomechanical assessment
    description: Gait analysis and insole advice
    asked:
    - my arches have collapsed and my ankles roll in when I walk
    - I'm training for a half marathon and wear my shoes down on one side. Could you look at how I run, Thursday evening ideally?
    - biomechanics check for insoles
    - How long is the one where you film me on the treadmill?
  - name: Diabetic foot check
    description: Circulation and sensation tests
    asked:
    - I'm type 2 and was told to have my feet screened every year
    - Dad's on insulin and his annual review of the feeling in his toes is overdue. Could he come next week?
    - i have sugar diabetes need feet checking
    - How much is the one where you listen to the pulses and test for numbness?
  unserved:
  - I need bunion surgery
  - can I get gel nails on my toes
  - do you do diabetic eye screening
  - I've got trouble with my foot
  - can I see someone please
  faq:
  - question: Do I need a GP referral?
    answer: No, you can come to us directly.
    asked:
    - referal needed?
    - I'd like to come on Monday. Must I see my doctor first?
    - Will you do a foot check without a letter from the surgery?
  - question: Nail varnish
    answer: Please remove it before your visit so we can see the nail.
    asked:
    - polish off first?
    - I've just had my toes painted for a wedding. Can it stay on?
    - Can you do a nail cut with varnish on?
  - question: Are you qualified?
    answer: Both podiatrists hold degrees and are HCPC registered.
    asked:
    - hcpc reg?
    - I had a bad time with someone who'd done a weekend course. What training have you had?
    - Does the person doing the surgery have a degree?
  - question: What shoes should I wear?
    answer: Open sandals after surgery, to fit over the dressing. Bring your usual trainers to a gait assessment.
    asked:
    - what footwear
    - I'm having my toe done on Friday. Will I get a boot on afterwards?
    - Shall I bring my running trainers to the assessment?
  - question: Health cash plans
    answer: Pay on the day and we give you an itemised receipt to claim with.
    asked:
    - reciept for insurance
    - I've got a health scheme through work. Can I claim this back?
    - Do you bill my cash plan or do I pay first?
  - question: Getting here
    answer: We are beside the post office on Mill Lane. The number 14 bus stops outside.
    asked:
    - where r u
    - I gave up driving last year. Can I reach you on public transport?
    - Are you the place by the post office?
  unanswered:
  - Do you sell wide-fitting shoes?
  - Can my carer stay in the room during the visit?
  - Is there a toilet for patients?
  - Have you anything on Friday afternoon?
  - What's the cost of verruca treatment?
physical-therapy-b:
  services:
  - name: Initial Evaluation
    asked:
    - I hurt my shoulder last week and nobody has looked at it yet
    - I've never been to you before, but my lower back went out moving a couch. Could someone figure out what's wrong on Monday?
    - first eval for knee pain
    - How long is the first visit where you work out what the problem is?
  - name: Follow-Up Session
    asked:
    - I was in last week and need my next appointment
    - The elbow exercises you gave me are helping and you said to come back in ten days. Is Thursday at eight open?
    - folow up for my ankle
    - How much is each return visit once I've been assessed?
  - name: Post-Surgical Rehab
    asked:
    - I just had my knee replaced and need to get it bending
    - My ACL reconstruction is on the 3rd and the surgeon wants me moving right after. Can I start the following Monday?
    - rehabilitation after hip operation
    - What do you charge for the recovery sessions after a rotator cuff repair?
  - name: Dry Needling
    asked:
    - I want my trigger points released with those thin needles
    - My last therapist stuck pins in my tight calf and it worked wonders. Could I get that Friday?
    - dry needel for neck
    - How much is the acupuncture-like thing that makes the muscle twitch?
  - name: Pelvic Floor Therapy
    asked:
    - I leak when I sneeze or jump
    - Ever since my second baby I've had a heavy feeling down there and poor bladder control. Do you have a Wednesday morning?
    - pelvis muscles therapy for prolapse
    - How long is the session where you help with kegels and incontinence?
  - name: Vestibular Therapy
    asked:
    - the room spins when I roll over in bed
    - My doctor says the crystals in my inner ear are out of place and I'm dizzy all day. Can you fit me in tomorrow?
    - vertigo therapie
    - What's the cost of the one where you tilt my head around to stop the dizziness?
  unserved:
  - my son needs speech therapy
  - I need a psychological evaluation
  - do you have an alcohol rehab program
  - I'd like some information on what you do
  - can I get on the schedule for something
  faq:
  - question: Do I need a doctor's order?
    answer: Not for the first 30 days. After that we need a physician's referral.
    asked:
    - need a script?
    - I'd like to start Monday but can't see my primary until June. Can I come without a referral?
    - What happens after the first 30 days with no order?
  - question: Insurance and copays
    answer: We bill Medicare, workers' comp and most major plans. Copays are due at check-in.
    asked:
    - medicare ok
    - I got hurt at the warehouse. Do you handle workers' comp?
    - When do I hand over my copay?
  - question: What to wear
    answer: Loose clothes and sneakers, with shorts for leg problems. There is a changing room.
    asked:
    - dress code?
    - I'll be coming from the office in a suit. Is there somewhere to change?
    - Should I be in shorts for my knee evaluation?
  - question: Will I get home exercises?
    answer: Yes, as videos in our free app. Plan on 15 minutes a day.
    asked:
    - is there homework
    - I always forget the stretches once I leave. Do you send videos?
    - Does the app cost anything?
  - question: Is it normal to be sore afterward?
    answer: Mild aching for a day or two is normal and ice helps. Call us if the pain is sharp.
    asked:
    - achy after pt normal?
    - Good session yesterday, but I feel worse this morning. Should I worry?
    - Should I ice it after dry needling?
  - question: No-shows
    answer: A missed visit costs $50. After three we discharge you.
    asked:
    - no show fee
    - I'm so sorry, I completely forgot this morning. Do I owe you?
    - How many sessions can I miss before you drop me?
  unanswered:
  - Can I use your exercise equipment between visits?
  - Do you rent out crutches?
  - Will I get the same therapist each time?
  - Do you have anything before 8 am?
  - Please cancel my Tuesday visit
fertility-clinic-b:
  services:
  - name: Initial fertility consultation
    description: First meeting with a consultant
    asked:
    - we've been trying for a baby for two years and want to talk to a specialist
    - My partner and I are wondering about IVF but don't know where to begin. Could we meet a doctor one evening next week?
    - first consult, cant get pregnant
    - How much is the opening appointment where we go through our history and options?
  - name: AMH blood test
    description: Ovarian reserve
    asked:
    - I want to know how many eggs I have left
    - I'm 36 and not ready yet, but I'd like my egg count hormone measured. Can I come before work on Tuesday?
    - amh bloods
    - What's the price of the one where you take blood to see my reserve?
  - name: Semen analysis
    description: Count, motility and shape
    asked:
    - my husband needs his sperm checked
    - I had mumps as a teenager and want to know if my swimmers are all right. Could I give a sample on Friday?
    - seman test
    - How much is the man's test where you look at the sample under a microscope?
  - name: HyCoSy
    description: Fallopian tube check
    asked:
    - I need to find out whether my tubes are blocked
    - I had a pelvic infection years ago and my GP suggested the dye scan. Could I have it on the 12th?
    - hycosi tubes scan
    - How long is the one where you flush foam through to see if they're open?
  - name: Egg freezing consultation
    description: Planning fertility preservation
    asked:
    - I'm single and want to keep my chance of children for later
    - I turn 34 soon and my career's only just taking off, so I'm thinking of banking some eggs. Can I discuss it on Thursday?
    - want freeze my eggs
    - What does it cost to talk to someone about putting eggs on ice?
  - name: Early pregnancy scan
    description: 6 to 11 weeks
    asked:
    - I'm seven weeks along and want to see a heartbeat
    - We got a positive test three weeks ago and after last time I can't wait until twelve weeks. Could you have a look on Saturday?
    - ultrasound 8 week pregnant
    - How much is the reassurance one in the first couple of months?
  unserved:
  - I'd like a 4D scan at 30 weeks
  - I need a paternity blood test
  - do you do vasectomy reversal
  - we'd like some tests
  - a friend recommended you, can I book
  faq:
  - question: What are your success rates?
    answer: Last year 38% of transfers led to a birth for under-35s, and 14% for over-40s.
    asked:
    - sucess rate?
    - We're comparing three clinics. How many of your patients end up with a baby?
    - What are the odds for someone over forty?
  - question: When will I get results?
    answer: Within five working days, on the patient portal.
    asked:
    - results how long
    - I came in on Monday and I'm climbing the walls. When will I hear?
    - Will the semen analysis report show up on the portal?
  - question: Preparing to give a sample
    answer: Abstain for two to five days. You may produce it at home if it reaches us within an hour.
    asked:
    - how many days abstain
    - Book me in for Friday. Can I do the pot at home and bring it?
    - We live ninety minutes away, will the sample last the journey?
  - question: Do you treat same-sex couples and single people?
    answer: Yes, all families are welcome.
    asked:
    - lgbt friendly?
    - My wife and I are both women. Would you take us on?
    - Do I have to have a partner to be treated?
  - question: Confidentiality
    answer: We tell nobody, including your GP, without written consent. Our post is unmarked.
    asked:
    - is it confidential
    - My cousin works at my doctor's. Will they be told I came?
    - Will the clinic's name be on the envelope?
  - question: NHS funding
    answer: We are wholly private and cannot accept NHS-funded patients.
    asked:
    - on the nhs?
    - We've been approved for one funded round. Can we use it with you?
    - Is every consultation self-pay?
  unanswered:
  - Do you have a support group for patients?
  - Can I bring my toddler to the scan?
  - Can embryos be shipped here from a clinic abroad?
  - Are you open at weekends?
  - How much is the AMH test?
newborn-care-b:
  services:
  - name: Lactation Home Visit
    asked:
    - my baby won't latch and I need someone to come to the house
    - We got home from the hospital Sunday and nursing hurts so much. I can't drive yet, could you come over tomorrow?
    - breastfeed help in my home
    - How much is it for you to come to us and watch a feeding?
  - name: Virtual Lactation Consult
    asked:
    - I'm worried about my milk supply and can only do a video call
    - We live three hours out on a ranch and he keeps slipping off the breast. Could we Zoom on Wednesday?
    - lactacion help online
    - What's the price of the nursing help over webcam?
  - name: Prenatal Breastfeeding Class
    asked:
    - I'm due in March and want to learn to nurse before the baby comes
    - First pregnancy, 32 weeks, and I know nothing about feeding. Is there room in the Saturday group?
    - breast feeding lesson for pregnant
    - How long is the group session for expecting parents?
  - name: Pump Fitting
    asked:
    - I think my flanges are the wrong size
    - I go back to work in two weeks and expressing pinches and gets hardly anything. Could you check my setup Friday?
    - sizing for my breastpump
    - How much is the one where you measure me for the right shields?
  - name: Overnight Newborn Care
    asked:
    - we need someone to take the baby at night so we can rest
    - The twins are three weeks old and my husband is away. Could somebody stay Thursday evening until morning?
    - nite nanny for new born
    - What do you charge to stay from ten to six and handle the feeds?
  - name: Infant Sleep Consult
    asked:
    - my eight month old wakes every hour and I need a plan
    - She'll only nap on me and bedtime takes two hours of rocking. Could we talk through a routine on Monday?
    - sleep trainning advice baby
    - How much is the one where you teach us to get him to settle in the crib?
  unserved:
  - I'm looking for full time infant daycare
  - do you do newborn photos
  - I want a doula at the birth for a home delivery
  - I just had a baby and need help
  - can I set up a consult
  faq:
  - question: Will insurance pay?
    answer: Many plans reimburse lactation care. We provide a superbill and accept HSA and FSA cards.
    asked:
    - covered by insurence?
    - I'd like a visit Tuesday. Can I get reimbursed by my health plan?
    - Can I put the class on my FSA?
  - question: Service area
    answer: We travel 25 miles from downtown, and farther for $1 a mile.
    asked:
    - how far do u travel
    - We're out past the county line. Are we in your range?
    - Is there a mileage fee on a home visit?
  - question: Staff screening
    answer: Everyone is background checked, CPR certified and current on Tdap and flu shots.
    asked:
    - background checks?
    - I'm nervous about a stranger holding her. How do you vet your people?
    - Has the overnight person had a whooping cough vaccine?
  - question: Should I feed the baby before you see us?
    answer: Try not to for 90 minutes beforehand. A small snack is fine if baby is frantic.
    asked:
    - baby need to be hungry?
    - You're due at two and he's already screaming. Can I give him a little now?
    - How long before the consult should the last feeding be?
  - question: Are you against formula?
    answer: Not at all. We support combination feeding and whatever works for you.
    asked:
    - ok with formula?
    - The hospital made me feel awful for topping up. Will I get a lecture?
    - Do you support doing both breast and bottle?
  - question: Partners
    answer: One support person may join any class or visit for free.
    asked:
    - can dad come
    - Sign me up for Saturday. May my mother sit in too?
    - Does my wife need her own ticket for the class?
  unanswered:
  - Do you rent baby scales?
  - Where can I donate extra milk?
  - Should I put our dog away before the visit?
  - When's your next opening?
  - What are your office hours?
counselling-practice-b:
  services:
  - name: Introductory call
    description: Free, 15 minutes
    asked:
    - I'd like a quick chat to see if we're a good fit before I commit
    - I've never done anything like this and want to hear your voice and ask a couple of things first. Could you ring me tomorrow lunchtime?
    - free intro phonecall
    - When could I have the short no-obligation phone chat?
  - name: Individual counselling
    description: Adults, 50 minutes
    asked:
    - I've been low and anxious for months and need someone to talk to
    - Work has ground me down and I cry in the car most mornings. Could I have a session for myself on Tuesday evenings?
    - councelling just for me
    - How much is an ordinary one-to-one?
  - name: Couples counselling
    description: Both partners, 75 minutes
    asked:
    - my husband and I can't stop arguing
    - We're trying to rebuild things after an affair and have both agreed to come. Is there a Thursday after six?
    - therapy for marriage me and wife
    - What's the fee when my girlfriend and I come together?
  - name: Young person's counselling
    description: Ages 11 to 17
    asked:
    - my fourteen year old has shut down and won't go to school
    - Our daughter's in Year 10 and the exam stress is making her ill. Could she talk to somebody on Wednesdays at four?
    - counsellor for teenage son
    - How long are the sessions for secondary school kids?
  - name: EMDR
    description: Trauma processing
    asked:
    - I get flashbacks from a car crash and want to reprocess it
    - I've been diagnosed with PTSD and my psychiatrist suggested the eye movement therapy. Are Fridays possible?
    - edmr for trauma
    - How much is the one where you follow a light from side to side while remembering?
  - name: Bereavement group
    description: Weekly, up to eight people
    asked:
    - my wife died and I'd like to be around others who understand
    - It's a year since we lost Mum and I think sharing with other grieving people might help. Could I join on Monday?
    - grief suport group
    - When does the circle for people who've lost someone next have a space?
  unserved:
  - I need an adult ADHD diagnosis
  - do you do debt counselling
  - is there a group for stopping smoking
  - what sorts of therapy are there
  - I'm enquiring for someone else
  faq:
  - question: Is what I say private?
    answer: Yes, unless someone is at risk of serious harm. This applies to teenagers as well.
    asked:
    - confidential?
    - My employer suggested I come. Could they find out what I tell you?
    - Will you tell me what my son says in his sessions?
  - question: How many sessions will I need?
    answer: Most people come for six to twelve. There is no minimum and you can stop at any time.
    asked:
    - how many weeks does it take
    - I'd like to start but I don't want to be in therapy for years. What's typical?
    - Am I tied in to a minimum number?
  - question: Concessions
    answer: We keep some half-price places for students and people on low incomes.
    asked:
    - sliding scale?
    - I've just been made redundant. Is there a reduced rate?
    - Do students get money off individual counselling?
  - question: In a crisis
    answer: We are not an emergency service. Ring 999, or 111 for urgent mental health help at any hour.
    asked:
    - emergency number?
    - Nights are the worst for me. Who do I ring if I don't feel safe?
    - Can I call you at 3am if things get really bad?
  - question: Can we meet online?
    answer: Yes, by secure video, as long as you are in the UK.
    asked:
    - zoom ok?
    - Tuesday suits, but I find it hard to leave the house. Can it be remote?
    - Could I carry on by video while I'm in Spain?
  - question: Can I change counsellor?
    answer: Yes. Email the practice manager, and no reason is needed.
    asked:
    - switch therapist
    - She's perfectly nice but we haven't clicked. Could I try someone else?
    - Would I have to explain why I want a different person?
  unanswered:
  - Can I record my sessions?
  - Is there a waiting room where I can sit while she's in?
  - Would my counsellor write a letter for court?
  - Any evening slots left?
  - What's the fee for couples?
makeup-artist-b:
  services:
  - name: Bridal Makeup
    asked:
    - I'm getting married June 14 and need my face done that morning
    - We finally set a date! The ceremony is at three on October 5, could you get me ready around noon?
    - make up for bride on weding day
    - What's your rate for the bride on the big day itself?
  - name: Bridal Trial
    asked:
    - I want to test out my wedding look ahead of time
    - The wedding isn't until fall but I can't decide between soft and dramatic. Could we do a practice run next Sunday?
    - bride makeup try out before
    - How long is the run-through a few months before the wedding?
  - name: Special Event Glam
    asked:
    - I've got a black tie gala and want to look amazing
    - It's my fortieth on Saturday and we're going out somewhere fancy. Could you do a smoky eye and the works at five?
    - glam for party
    - How much to get my face done for prom?
  - name: Private Makeup Lesson
    asked:
    - I never learned to do my own face and want someone to show me one on one
    - I've worn the same look since college and can't do eyeliner. Could you teach just me on Tuesday evening?
    - teach me make up, only me
    - What's the price of the solo one where you do half my face and I copy it?
  - name: Group Makeup Class
    asked:
    - five of us want to learn contouring together
    - My book club thought a beauty tutorial would be a fun night. Could you teach the six of us on a Friday?
    - makeup clases with friends
    - How much per person is the workshop with several people?
  - name: Special Effects Makeup
    asked:
    - I need to look like a zombie
    - We're shooting a student horror film and need realistic burns and gashes. Are you around on the 18th?
    - sfx for haloween
    - What do you charge for the prosthetics and fake blood stuff?
  unserved:
  - do you tattoo permanent makeup
  - I need a bridal updo, hair only
  - can you alter a bridal gown
  - interested in your services
  - I have a date in mind, can we talk
  faq:
  - question: Do you work with all skin tones?
    answer: Yes, my kit has 60 foundation shades from very fair to very deep.
    asked:
    - shades for dark skin?
    - The last artist left me looking ashy. Will you be able to match me?
    - I'm extremely pale, should I bring my own foundation?
  - question: Are lashes included?
    answer: Strip lashes come free with every application. Individuals are $15 extra.
    asked:
    - falsies included?
    - Book me for Saturday. Do I need to buy my own eyelashes?
    - How much extra are individuals instead of a strip?
  - question: How long will it last?
    answer: Twelve hours or more. I use waterproof products and leave you a touch-up kit.
    asked:
    - stay on all nite?
    - I'm a big crier and it's outdoors in August. Will it hold up?
    - Do I get anything for touch-ups?
  - question: Retainer
    answer: A nonrefundable 30% holds your date. The balance is due a week before.
    asked:
    - down payment?
    - I'd love to lock in May 9. What do you need to hold it?
    - When is the rest of the bridal balance due?
  - question: Travel
    answer: I come to homes, hotels and venues, free within 20 miles.
    asked:
    - do u come to me
    - We're all getting ready at the hotel. Can you work there?
    - Is there a fee if the venue is ten miles away?
  - question: Will you post my photo?
    answer: Only with your written permission, and never before your event.
    asked:
    - dont put me on insta
    - I'm a teacher and pretty private. Do clients end up on your social media?
    - Could my fiance see pictures of the trial online?
  unanswered:
  - Are your products cruelty free?
  - How do you clean the brushes in your kit?
  - Can you recommend a wedding photographer?
  - Are you free on the 22nd?
  - How much is a trial?
lash-and-brow-bar-b:
  services:
  - name: Classic lash extensions
    description: One per natural lash, full set
    asked:
    - I want a natural-looking set of individual falsies that stay on for weeks
    - Never had a set before and I want them subtle, just single ones glued on. Could you do Thursday after work?
    - clasic lashes new set
    - How much is the one where you stick one onto each of mine?
  - name: Russian volume lashes
    description: Handmade fans, full set
    asked:
    - I want a really thick, fluffy, dramatic set
    - Ibiza on Saturday and I want them as big and full as you can go. Got anything on Friday?
    - russians full set pls hun
    - How long is the one with the little fans?
  - name: Lash infill
    description: Top-up within three weeks
    asked:
    - some of my extensions have dropped out and they look gappy
    - You did my set a fortnight ago and the left eye is getting sparse. Can I get them topped up on Monday?
    - refil lashes
    - What's the price to replace just the ones that have shed?
  - name: Lash lift
    description: Curls your own lashes
    asked:
    - my own eyelashes point straight down and I want them curled
    - I don't want anything glued on, I just want to bin my curlers. Any space on Wednesday morning?
    - lifting for eyelash
    - How much is the one that's like a perm for your eyes?
  - name: Brow shape and tint
    description: Wax or thread, plus colour
    asked:
    - my eyebrows are overgrown and so fair you can't see them
    - I've let my brows go wild and they could do with darkening too. Could I nip in on Saturday?
    - eyebrow threding and dye
    - How long does it take to tidy and colour them above the eyes?
  - name: Microblading
    description: Semi-permanent hair strokes
    asked:
    - I overplucked in the nineties and want eyebrows tattooed back on
    - I pencil mine in every single morning and I'd love something that lasts a year or two. Have you a Tuesday next month?
    - micro blade brows
    - What does it cost to have tiny strokes etched in with pigment?
  unserved:
  - I want a surgical brow lift
  - do you do hair extensions
  - can you laser off my old brow tattoo
  - need my lashes doing
  - what can you do for my eyes
  faq:
  - question: Aftercare
    answer: Keep the area dry for 24 hours, avoid steam, and use oil-free cleanser.
    asked:
    - when can i get them wet
    - Love them, thank you! How do I look after them?
    - Is a steam room OK the evening of my lash lift?
  - question: Does it hurt?
    answer: Lash treatments are painless. We use numbing cream for microblading.
    asked:
    - painfull?
    - I'm keen but I'm a total wimp. How bad does it feel?
    - Do you numb you for microblading?
  - question: Contact lenses
    answer: Take them out before lash work. Bring a case or your glasses.
    asked:
    - can i keep contacts in
    - Two o'clock is fine. I wear lenses, does that matter?
    - Should I bring my glasses to the infill?
  - question: Do you work over another salon's set?
    answer: No. We remove it first and start afresh.
    asked:
    - foreign fills?
    - My usual girl has moved away. Will you work on top of hers?
    - Can I have an infill if they were put on somewhere else?
  - question: Refer a friend
    answer: You each get £10 off after their first visit.
    asked:
    - referal discount
    - Everyone at work keeps asking who does mine. Do I get anything for sending them?
    - Does my friend get the £10 off too?
  - question: How can I pay?
    answer: Card or bank transfer. We keep no cash on the premises.
    asked:
    - cash ok?
    - I'm on my way now. Do I need to stop at a cashpoint?
    - Can I do a bank transfer?
  unanswered:
  - Is there latex in the lash glue?
  - Do you need models for training?
  - Is there wifi in the salon?
  - What time's your last appointment?
  - How much are Russians?
hearing-clinic-b:
  services:
  - name: Adult Hearing Test
    description: Full audiogram, 18 and over
    asked:
    - I keep asking people to repeat themselves
    - My wife says I have the TV way too loud and I'm lost in restaurants. Could I get checked Tuesday morning?
    - test my hearing im 58
    - How much is the one where I sit in the booth and press a button at the beeps?
  - name: Pediatric Hearing Test
    description: Ages 1 to 17
    asked:
    - my toddler doesn't turn around when we call her
    - Our son failed the screening at kindergarten and the nurse sent a note home. Do you have anything after three on Thursday?
    - hearing check for child
    - How long is the one for kids where they listen for sounds as a game?
  - name: Earwax Removal
    description: Microsuction, both ears
    asked:
    - my ear is plugged up with gunk
    - I pushed it all further in with a cotton swab and now the left side is blocked. Can you clear it today?
    - clean wax from ears
    - What do you charge to vacuum them out?
  - name: Hearing Aid Fitting
    description: Selecting and programming new devices
    asked:
    - I've been diagnosed with hearing loss and I'm ready to get devices
    - I've had my audiogram and finally given in, I'd like a pair of those tiny rechargeable ones. Could I come Friday?
    - want new hearing aids fit
    - How long is the visit where you set up my new pair for me?
  - name: Hearing Aid Repair
    description: Cleaning and fixing existing devices
    asked:
    - my right device whistles and keeps cutting out
    - Dad wore his aids into the shower and now one is dead. Could we bring it by tomorrow?
    - hearing aid broke no sound
    - How much to replace the cracked tube on the one I wear?
  - name: Tinnitus Consultation
    description: Assessment and coping plan
    asked:
    - there's a constant ringing in my ears
    - Ever since a concert in July I've had a high buzzing that keeps me awake. Can I see someone next week?
    - tinitus help
    - What's the fee for the appointment about noises only I can hear?
  unserved:
  - can you repair a torn earlobe
  - I need cochlear implant surgery
  - do you do ear piercing
  - it's about my ears
  - I want to bring my mother in
  faq:
  - question: Trial period
    answer: Return new aids within 45 days for a refund, less a $100 fee.
    asked:
    - can i return them
    - It's a lot of money. What if I can't get used to wearing them?
    - Is there a fee if I give the aids back after a month?
  - question: Should I use drops first?
    answer: Use olive oil drops for three days before wax removal, unless you have a perforated eardrum.
    asked:
    - oil in ears before?
    - Friday at ten is good. Do I need to soften it beforehand?
    - Are drops all right with a hole in my eardrum?
  - question: Do aids work with my phone?
    answer: Most stream calls and music by Bluetooth from iPhone and Android.
    asked:
    - bluetooth?
    - I'm on calls all day for work. Can they connect to my cell?
    - Can I stream music from an Android?
  - question: Veterans and seniors
    answer: Veterans and anyone over 65 get 10% off.
    asked:
    - senior discount
    - I did twenty years in the Navy. Do you take anything off for that?
    - Does being 70 make the hearing test cheaper?
  - question: Parking
    answer: Free in the rear lot, with two accessible spaces by the ramp.
    asked:
    - where to park
    - I'm driving my father over on Monday. Is there a handicapped spot?
    - Does the lot out back cost anything?
  - question: Bad weather
    answer: We close when the county schools close for snow, and text you to reschedule.
    asked:
    - snow closure?
    - They're calling for a blizzard on my appointment day. How will I know if it's off?
    - If the schools shut for snow, do you?
  unanswered:
  - Do you sell batteries by mail?
  - Can I donate my late husband's hearing aids?
  - Can you provide a sign language interpreter?
  - Any openings Wednesday afternoon?
  - What's the price of wax removal?
wax-and-tan-studio-b:
  services:
  - name: Half Leg Wax
    asked:
    - I want the hair gone from the knees down
    - My thighs are fine but my shins get razor burn every time. Could you strip just those on Thursday?
    - waxing lower legs only
    - How much is it for only the calves and shins?
  - name: Full Leg Wax
    asked:
    - I want to be smooth from my ankles to the tops of my thighs
    - Cruise next week and I don't want to pack a razor. Can you do my entire legs Friday morning?
    - wax all the leg
    - How long does it take when you include the thighs as well as the calves?
  - name: Bikini Line Wax
    asked:
    - I only want what shows outside my swimsuit removed
    - Pool party Sunday and I just need the edges tidied, nothing drastic. Anything Wednesday?
    - basic bikni sides
    - What's the price for just along the panty line?
  - name: Brazilian Wax
    asked:
    - I want everything off down there, front to back
    - Honeymoon's coming up and I'd like to go completely bare below. Is Tuesday after five open?
    - brazillian pls
    - How much is the intimate one where you take it all?
  - name: Back & Shoulders Wax
    asked:
    - my back is so hairy I won't take my shirt off
    - My boyfriend has finally agreed to lose the fur from his shoulders to his waistband. Can he come Saturday?
    - mens back waxing
    - What do you charge to strip a guy's back?
  - name: Spray Tan
    asked:
    - I'm ghostly pale and want some color without the sun
    - I'm a bridesmaid Saturday in a strapless dress and I'd love to be bronzed. Could I come Thursday night?
    - fake tanning with sprey
    - How long is the one where I stand in the tent and get airbrushed?
  unserved:
  - I want laser on my bikini line
  - can I get ten minutes on a tanning bed
  - do you do ear wax removal
  - I need a wax
  - getting ready for vacation, can I come in
  faq:
  - question: How long does the hair need to be?
    answer: A quarter inch, which is about two weeks without shaving.
    asked:
    - min hair length
    - I'd like Friday, but I shaved on Sunday. Will there be enough to grab?
    - Is a quarter inch okay for a leg wax?
  - question: Can I come on my period?
    answer: Yes, with a tampon or cup. You may be a little more sensitive.
    asked:
    - time of the month ok?
    - Bad timing, I started this morning. Can we still go ahead?
    - Can I have a Brazilian with a cup in?
  - question: After your tan
    answer: Wear loose dark clothes and wait eight hours to shower.
    asked:
    - when can i shower after tan
    - See you at six for the spray. What should I wear home?
    - Can I rinse the bronzer off after four hours?
  - question: Membership
    answer: $15 a month gets you 25% off everything. Cancel any time.
    asked:
    - monthly plan?
    - I come every four weeks like clockwork. Is there a club for regulars?
    - Am I locked in if I become a member?
  - question: Minors
    answer: Under 18s need a parent to sign in person. Intimate waxing is for adults only.
    asked:
    - min age?
    - I'd like to book my daughter's legs before swim season. Do I have to be there to sign?
    - Will you take parental consent over the phone?
  - question: Late arrivals
    answer: After ten minutes we have to rebook you, and a $20 fee applies.
    asked:
    - grace period?
    - My meeting ran over. Will you still see me if I'm 15 minutes behind?
    - Why was I charged $20 when I came in late?
  unanswered:
  - Do you use hard wax or soft?
  - Does the tan solution have a smell?
  - Do you sell anything for ingrown hair?
  - Are you open Mondays?
  - Got anything around noon tomorrow?
