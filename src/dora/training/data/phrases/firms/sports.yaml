# Invented businesses, each with its services, its FAQ and its customers' words. All of it is model-written.
tennis-club-s:
  services:
  - name: Outdoor court hire
    asked:
    - my brother and I just want somewhere to have a hit in the open air
    - Hi! The forecast is lovely for once and four of us fancy some doubles outside. Anything on Sunday morning?
    - want rent one court outside pls
    - How much is an hour on the uncovered courts?
  - name: Indoor court hire
    asked:
    - we need somewhere to play our match under a roof
    - We've been rained off three weeks running and I've had enough. Could we get a court inside on Thursday at 7?
    - inside court 2 ppl tmrw
    - When are the covered ones free?
  - name: Private coaching
    asked:
    - I keep double faulting and want someone to work on it with just me
    - I've moved up to the second team and my backhand is getting found out. Could I have an hour on my own with a pro on Friday?
    - 1 to 1 with coach possible?
    - What do you charge for an individual lesson?
  - name: Adult beginners course
    asked:
    - I'm 44, have never held a racket and would like to learn with other people
    - My wife and I got hooked watching it on telly but neither of us has played. Is there a group starting on a weeknight?
    - begginer classes for grown ups
    - How many weeks is the one where adults learn from scratch?
  - name: Mini tennis (4-8 years)
    asked:
    - my five year old wants to start playing
    - Our twins are in Year 2 and keep whacking balls at the garage door. Have you something for them on Saturdays?
    - tenis for small kid age 6
    - What's the price of the little ones' group with the sponge balls?
  - name: Junior squad (9-16 years)
    asked:
    - my teenager needs regular training with others her age
    - We've just moved here and my son, who's 12, trained twice a week at his old club. Could he join in on Wednesday?
    - juniors group 14yo
    - How long do the older children train for?
  - name: Racket restring
    asked:
    - I snapped a string in the middle of a match
    - The tension has completely gone in my racket and I've a tournament coming up. Can I drop it in on Monday?
    - need restringing asap
    - What does it cost to have new strings put in?
  unserved:
  - can I hire a squash court
  - I'm after table tennis coaching
  - could you resurface the court in our garden
  - I'd like to book something for next week
  - hi, it's about tennis
  faq:
  - question: Do I have to be a member?
    answer: No, visitors are welcome. Members can book 14 days ahead and visitors 3.
    asked:
    - non members ok?
    - I'd like a court on Saturday. Does it matter that I haven't joined the club?
    - How far in advance can a visitor book?
  - question: Cancellations
    answer: Cancel 24 hours ahead for a full refund. After that the fee is lost.
    asked:
    - how late can i cancel
    - My partner has a dodgy knee. If we pull out, do we get our money back?
    - Do I lose the coaching fee if I call it off that morning?
  - question: Parking
    answer: Thirty free spaces behind the clubhouse, two of them for Blue Badge holders.
    asked:
    - car park?
    - We're driving over for the match, where do we leave the car?
    - Is there a disabled bay?
  - question: What shoes should I wear?
    answer: Flat, non-marking tennis shoes. Running trainers damage the surface.
    asked:
    - footwear rules
    - Sign me up for the beginners course. Do I need special shoes?
    - Are running trainers allowed on the indoor courts?
  - question: Floodlights
    answer: Courts 1 to 4 are lit until 10pm. Tokens are £3 from the bar.
    asked:
    - u got lights
    - I don't finish work till late. Can you still play outside after dark?
    - Where do I get tokens?
  - question: Can I borrow a racket?
    answer: Yes, we lend adult and child rackets free. Balls are £6 a tube.
    asked:
    - dont own a racket, got spares?
    - My friend is visiting with no kit at all. Can you lend her something to play with?
    - Do you sell balls?
  unanswered:
  - Can my dog sit beside the court?
  - Are there showers in the clubhouse?
  - Has anyone handed in a pair of blue shoes?
  - Is anything free at six tonight?
  - What time do you open on Sundays?
five-a-side-centre-s:
  services:
  - name: 5-a-side pitch
    description: One hour on a small caged 3G pitch
    asked:
    - ten of us want a kickabout after work
    - Alright mate, our usual place has shut and we play five against five. Got anything Tuesday at 8?
    - fives 2nite?
    - How much is an hour in one of the small cages?
  - name: 7-a-side pitch
    description: One hour, up to 14 players
    asked:
    - there are fourteen of us and we need somewhere to play
    - Our group has grown so it's seven on each team now. Could we come Thursday evening?
    - 7v7 field rent
    - When's the one for sevens free?
  - name: Full-size pitch
    description: 11-a-side, two hours
    asked:
    - we need a ground for a proper ninety minute match
    - Our Sunday side's home ground is waterlogged and we've a cup tie. Can we play it at yours at 10.30?
    - big pitch 11v11 pls
    - What do you charge for the one that takes 22 players?
  - name: Walking football
    description: Gentle weekly session for over 55s
    asked:
    - I'm 68 and miss playing but I can't run any more
    - Dad's just retired and wants a gentle game with people his own age. Could he come along this week?
    - walk footy for seniors
    - How long is the session where nobody's allowed to run?
  - name: Kids' football party
    description: Coach-led games and party room
    asked:
    - my son turns eight and wants to celebrate with a match
    - Hello, my daughter is football mad and we've twelve children coming for her birthday. Is the 14th free?
    - bday partys for 9 yr old
    - What's the cost of the one with games and then a room for the cake?
  - name: Holiday camp
    description: Ages 6-13, 9am to 3pm in school holidays
    asked:
    - I need something to keep my boy busy over half term
    - I'm working all through Easter and my two would play all day if they could. Any places Monday to Wednesday?
    - summer soccer camp kids
    - How much per day is the thing you run when the schools are off?
  - name: League team entry
    description: Ten-week season with referees
    asked:
    - our team wants competitive fixtures every week
    - We've got a side together at the office and fancy playing for a trophy. Can we get into the next Monday division?
    - enter team in leage
    - What does a season cost in the one with refs and a table?
  unserved:
  - do you have a cricket pitch we can hire
  - I want to pitch a tent for the holiday weekend
  - I'd like to qualify as a football referee
  - need a pitch
  - what have you got going on
  faq:
  - question: Boots
    answer: Moulded studs or astro trainers only. No metal studs or blades.
    asked:
    - studs ok?
    - We're playing on Friday for the first time. What should the lads wear on their feet?
    - Are blades allowed on the full-size pitch?
  - question: Do you supply balls and bibs?
    answer: Yes, free from reception if you leave a set of keys.
    asked:
    - bibs included?
    - Book us in for 7pm. Do we have to bring our own ball?
    - Why does reception want my keys?
  - question: What if the weather is bad?
    answer: We play through rain. If we close for snow, ice or lightning you get a credit.
    asked:
    - still on if raining?
    - It's meant to be minus four tomorrow. What happens if the surface freezes?
    - Do we get a credit if lightning stops our league game?
  - question: Payment
    answer: Card only, before kick-off. Players can split the bill through a link.
    asked:
    - take cash?
    - I'm sick of chasing everyone for a fiver. Can we each pay our own share?
    - Do we settle up before or after the game?
  - question: Changing rooms
    answer: Four changing rooms with hot showers. Lockers take a £1 coin.
    asked:
    - showers there?
    - We're coming straight from the office, is there somewhere to get changed?
    - Do I need a coin for the lockers?
  - question: Can we cancel or move a booking?
    answer: Yes, free with 48 hours' notice. Later than that you pay in full.
    asked:
    - cancelation policy
    - Half the team is ill. Will we be charged if we drop out?
    - How much notice do you need to move a party?
  unanswered:
  - Is there a bar showing the football afterwards?
  - Can we film our game with a drone?
  - Is there a baby changing table?
  - What slots are left on Wednesday?
  - What time do you shut?
aquatic-center-s:
  services:
  - name: Lap lane reservation
    asked:
    - I want to get in a mile of freestyle on my own
    - I'm back to working out and like to swim lengths before the office. Anything at 6 tomorrow morning?
    - reserve lane for do laps
    - How long do I get when I book a lane to myself?
  - name: Family open swim
    asked:
    - we just want to bring the kids to splash around
    - It's going to be 98 out and the grandchildren are staying. Can five of us come play in the water Saturday?
    - famly swimming tickets 4
    - What times is the pool open for everyone to just have fun?
  - name: Parent and baby class
    asked:
    - I'd like to get my eight month old used to the water
    - I'm on maternity leave and my little guy loves bath time. Is there something we can do together on Tuesdays?
    - mommy n me swim
    - How much is the one where you get in with your infant?
  - name: Youth group lessons
    asked:
    - my seven year old needs to learn to swim and does best with other kids
    - We have a lake trip in July and my girls, 6 and 9, still use floaties. Any after-school classes with room?
    - kids swiming class group
    - What's the price for the children's classes where several learn together?
  - name: Adult private lesson
    asked:
    - I'm 52, can't swim and don't want anyone else there while I learn
    - A bit embarrassing, but I never learned and my honeymoon is in May. Could I get a teacher to myself on Thursday?
    - i am adult want teacher only for me
    - What does one-on-one instruction run for a grown-up?
  - name: Water aerobics
    asked:
    - I'm looking for a workout class that's easy on my knees
    - My neighbor swears by your exercise class in the shallow end. Can I join her on Wednesday?
    - aquafit signup
    - How long is the one where you exercise to music?
  - name: Lifeguard certification
    asked:
    - I need to qualify for a summer job guarding a pool
    - My son's been offered work at the beach if he gets his rescue card. Do you have a course over spring break?
    - life gaurd training
    - How many days is the course where you learn to do rescues?
  unserved:
  - do you teach scuba certification
  - I need someone to open and clean my backyard pool
  - can my dog come for a swim session
  - I'm interested in lessons
  - hello, can I sign up
  faq:
  - question: How warm is the water?
    answer: The lap pool is 81°F and the teaching pool is 89°F.
    asked:
    - pool temp
    - I'd like to start next week but I get chilly easily. Is it heated?
    - Is the teaching pool warmer than the lap pool?
  - question: Swim diapers
    answer: Required for children under 3. We sell them at the desk for $2.
    asked:
    - diaper rule?
    - We're coming Sunday and my toddler isn't potty trained. What should he wear?
    - Can I buy a swim diaper there before baby class?
  - question: Do children need an adult with them?
    answer: Under 12s must be with an adult, at most three children per adult.
    asked:
    - can kids come alone
    - I have errands to run. Could I drop my ten year old off and come back later?
    - How many children can one grown-up bring to open swim?
  - question: Missed classes
    answer: One free make-up per term. We do not refund absences.
    asked:
    - makeups?
    - She woke up with an earache. Can she take today's class another day?
    - Do I get money back for the lesson we skip on vacation?
  - question: Accessibility
    answer: Step-free entry, a chair lift at both pools and an accessible changing room.
    asked:
    - wheelchair friendly?
    - Mom wants to try aerobics but can't manage a ladder. How would she get in?
    - Do you have a chair lift?
  - question: Lockers and towels
    answer: Lockers are free with your own padlock. Towels rent for $1.
    asked:
    - towels provided?
    - I'll be coming with my laptop. Is there somewhere safe to leave it?
    - Should I bring a padlock?
  unanswered:
  - Is the water chlorine or salt?
  - Do adults have to wear a swim cap?
  - Can children bring snacks on the deck?
  - Are you open Labor Day?
  - Can I get a spot at noon?
golf-range-s:
  services:
  - name: Range bay
    description: One hour with 100 balls
    asked:
    - I just want to come and hit some balls
    - Got a society day coming up and need to knock the rust off by myself. Any space tonight about 7?
    - driving range 1 person
    - How much for an hour and a bucket?
  - name: Simulator hire
    description: Play famous courses indoors
    asked:
    - we'd like to play a virtual round
    - Too wet for the course, so three of us thought we'd do eighteen holes on the screen. Saturday afternoon?
    - sim for 2 hrs
    - What's the rate for the one where you hit into a big screen?
  - name: Swing lesson
    description: 45 minutes with the pro
    asked:
    - I slice every drive and need someone to sort it out
    - I've been topping my irons since Christmas and videos have made it worse. Could the pro look at me on Friday?
    - teacher for fix my swinging
    - How long is the session where he films your swing and corrects it?
  - name: Short game lesson
    description: Putting, chipping and bunkers
    asked:
    - I three-putt nearly every green
    - Fine off the tee, but put me in sand and I'm there all day. Can I get some help on Monday?
    - chiping lesson pls
    - What do you charge for coaching on and around the greens?
  - name: Custom fitting
    description: Find the right heads, shafts and lie
    asked:
    - I'm buying new irons and want to be measured for them
    - I'm six foot five and have always used my dad's old set. Could I come Saturday and find out what suits me?
    - get fitted for driver
    - How long does it take when you try different shafts to see which to buy?
  - name: Regripping
    description: Per club, grip included
    asked:
    - the rubber on my handles has gone shiny and slippery
    - The seven iron flew out of my hands yesterday, the grips are that worn. Can I bring the set in tomorrow?
    - new grips x9
    - What's it cost per club to replace the bit you hold?
  unserved:
  - can you repair my electric golf trolley
  - do you have a flight simulator
  - I want to hire a buggy for a wedding
  - I need help with my golf
  - can I buy a session
  faq:
  - question: Can I borrow clubs?
    answer: Yes, loan clubs are free, including left-handed and ladies' sets.
    asked:
    - no clubs, problem?
    - Book me a bay for six. My mate hasn't got any gear, can he use yours?
    - Have you anything for a left-hander to use?
  - question: Dress code
    answer: None. Jeans and trainers are fine.
    asked:
    - what to wear
    - I've been turned away from posh clubs before. Do I need a collared shirt?
    - Can I have my lesson in jeans?
  - question: Are the bays covered?
    answer: All 24 have a roof and ten have heaters.
    asked:
    - undercover?
    - It's chucking it down here. Will I get wet if I come and practise?
    - Is there any heating on the range?
  - question: Gift vouchers
    answer: Any amount, sent by email, valid for 12 months.
    asked:
    - do u do giftcards
    - It's my husband's sixtieth. Can I give him credit to spend with you?
    - When does my fitting voucher run out?
  - question: Food and drink
    answer: The cafe serves coffee, bacon rolls and beer. Please don't bring your own alcohol.
    asked:
    - cafe on site?
    - We'll be there over lunch. Can we get a bite to eat?
    - Can we bring our own cans into the simulator?
  - question: Running late
    answer: We hold bookings for 15 minutes, and they still finish on time.
    asked:
    - what if im late
    - Stuck behind a tractor. How long will you keep my slot?
    - Will my lesson be extended if I miss the start?
  unanswered:
  - Do you buy second-hand clubs?
  - Can I charge my electric car while I'm in the bay?
  - How many yards long is the range?
  - When do you close tonight?
  - Could you send me your prices?
archery-range-s:
  services:
  - name: Have-a-go session
    asked:
    - I've never shot a bow and would like to try it once
    - We're in the area for the weekend and thought it'd be a laugh to try for an hour. Room for two on Saturday?
    - archery taster x3
    - How much is the one-off for people who just want a try?
  - name: Six-week beginners course
    asked:
    - I want to learn properly so I can join a club
    - Tried it on holiday and loved it, so now I'd like weekly classes from the basics up. Is there an evening intake soon?
    - 6 wk begginers
    - What's the fee for the one that runs over a month and a half?
  - name: Practice lane
    asked:
    - I have my own kit and only need a target to shoot at
    - My club's field is shut for winter and I want to keep my eye in, no tuition needed. Wednesday at 6?
    - lane for practising myself
    - What's the hourly rate for experienced archers shooting on their own?
  - name: One-to-one coaching
    asked:
    - I've got target panic and need personal help
    - My scores have stalled and the county shoot is in June. Could someone go over my form with me on Sunday?
    - private coach for my release
    - How much is an hour with an instructor all to myself?
  - name: Bow set-up and tuning
    asked:
    - my new recurve is still in the box and I don't know how to put it together
    - I changed limbs and now the arrows fishtail, so I think the rest and nocking point need adjusting. Can I bring it Friday?
    - tune my compund
    - How long do you need to get a bow adjusted right?
  - name: Archery tag
    asked:
    - we want to shoot each other with foam arrows
    - I'm sorting a stag do for twelve and heard you do something like paintball with bows. Is the 9th free?
    - tag game 10 ppl
    - What's the price each for the team battle with the masks?
  unserved:
  - do you do laser tag
  - I need my violin bow rehaired
  - can I book a lane for air rifle practice
  - looking for something to do
  - I have an archery enquiry
  faq:
  - question: Minimum age
    answer: Eight for target shooting and twelve for tag. Under 16s need an adult present.
    asked:
    - age limit?
    - I'd like to bring the family on Sunday. Is six too young?
    - Does a parent have to stay with a 14 year old?
  - question: What should I wear?
    answer: Close-fitting sleeves and closed shoes. Tie long hair back and remove dangling jewellery.
    asked:
    - clothing?
    - I'm coming straight from the beach. Are flip flops all right?
    - Do I have to take my earrings out for the course?
  - question: Are crossbows or broadheads allowed?
    answer: Neither. Field points only, and bows up to 60 lb.
    asked:
    - crossbow ok?
    - I'd like a lane on Monday. Can I use hunting tips?
    - What's the maximum draw weight you permit?
  - question: Spectators
    answer: Friends may watch free from the benches behind the red line.
    asked:
    - can ppl watch
    - Gran's coming but won't shoot. Is there somewhere she can sit and see us?
    - Is there a charge for only watching the tag?
  - question: Deposits
    answer: Groups of six or more pay 25% on booking and the balance on the day.
    asked:
    - deposit needed?
    - There'll be nine of us. How much do you want up front?
    - When is the rest of the money due?
  - question: How do we find you?
    answer: Unit 4, Tanner's Yard, behind the tyre depot. The 17 bus stops at the gate.
    asked:
    - address pls
    - We're on the estate and going round in circles. Which unit are you?
    - Which bus goes to the range?
  unanswered:
  - Can I store my bow with you between visits?
  - Is it safe to shoot while pregnant?
  - Do you sell arrows?
  - Are you open bank holiday Monday?
  - Can I change my booking to 3pm?
batting-cages-s:
  services:
  - name: Machine cage rental
    description: 30 minutes with a pitching machine
    asked:
    - I just want to take some swings against automatic pitches
    - Beer league starts next week and I haven't hit since fall. Can I get a half hour on the machine tonight?
    - rent batting cage w machine
    - How much is the one that fires balls at you?
  - name: Hitting lesson
    description: Private instruction at the plate
    asked:
    - my son keeps striking out and needs a coach
    - My kid's in a slump and pops everything up. Could someone work on his swing Thursday after school?
    - batting lessons for 11yo
    - What do you charge to have an instructor fix a swing?
  - name: Baseball pitching lesson
    description: Overhand mechanics, command and velocity
    asked:
    - my boy wants to learn a curveball
    - He's starting on the mound for JV this year but walks too many. Any coach free Saturday?
    - baseball pitcher coach need
    - How long is the session for throwing a harder overhand fastball?
  - name: Softball pitching lesson
    description: Fastpitch windmill
    asked:
    - my daughter wants to learn the windmill
    - Her 12U fastpitch team needs someone in the circle and she volunteered. Can she start Monday?
    - softbal pitcher training
    - What's the rate for coaching on the underhand delivery?
  - name: Catching clinic
    description: Small group, blocking and framing
    asked:
    - too many balls get past my kid behind the plate
    - Coach just handed my son the mask and shin guards and he has no clue. Is there a group this Sunday?
    - catchers camp
    - How much is the one where they work on blocking and throwing down to second?
  - name: Full facility team rental
    description: All cages and turf, two hours
    asked:
    - our whole roster needs somewhere indoors to practice
    - I coach a travel club and our diamond is under snow. Could we take over the building Wednesday at 6?
    - rent hole place for team
    - What would it run to have every cage plus the turf?
  unserved:
  - do you rent pitching machines to take home
  - can you install a batting cage in my yard
  - I need a lacrosse clinic
  - my kid needs a lesson
  - hey what do you guys offer
  faq:
  - question: Helmets and bats
    answer: Helmets are mandatory. We loan helmets and bats free, or bring your own.
    asked:
    - helmet required?
    - Put me down for 5pm. I don't own a bat, do you have some?
    - Can I use my own composite in the cage?
  - question: How fast do the machines go?
    answer: From 30 to 85 mph in 5 mph steps.
    asked:
    - top speed?
    - My nephew's only seven and a little scared. Can you slow the pitches down?
    - Can the machine be set to 70?
  - question: Can we wear cleats?
    answer: No cleats of any kind. Sneakers or turf shoes only.
    asked:
    - spikes allowed
    - We're coming right from a game. Does he need to change his shoes?
    - Are sneakers fine for a pitching lesson?
  - question: Waivers
    answer: Everyone signs online once a year. A parent signs for anyone under 18.
    asked:
    - any forms to sign
    - I'm bringing my son's friend too. Does his mom need to fill something out?
    - Is the release I signed in March still good?
  - question: Do you offer discounts?
    answer: Siblings and military families get 10% off.
    asked:
    - any deals
    - I'm signing up both my boys. Is the second one cheaper?
    - Is there a military rate on lessons?
  - question: No-shows and cancellations
    answer: Give us 12 hours' notice or the session is charged in full.
    asked:
    - fee to cancel?
    - Her game might get moved to that night. How soon must I tell you if we can't come?
    - Do I still pay if we forgot to show up?
  unanswered:
  - Is there a vending machine?
  - Do you buy used bats?
  - How fast is your wifi?
  - What are your weekend hours?
  - Anything open at 4 today?
ski-rental-s:
  services:
  - name: Standard ski package
    asked:
    - it's my first time skiing and I need the basic gear
    - My husband and I stick to the greens and don't need anything fancy. Can we get skis, boots and poles for Friday?
    - regular skis rent 1 adult
    - What's the daily rate on your entry-level adult skis?
  - name: Demo ski package
    asked:
    - I'm an expert and want to try this year's top models
    - Big storm coming and I'm thinking of buying high-end powder skis. Could I test a few pairs Saturday?
    - demos for 2 days
    - How much are the premium skis you can test before buying?
  - name: Junior ski package
    asked:
    - my six year old needs gear for ski school
    - We're up for Presidents' weekend with two kids, 7 and 10, who've outgrown their skis. Can we reserve some?
    - child skis n boots
    - What do the little kids' skis cost for a week?
  - name: Snowboard package
    asked:
    - I ride goofy and need a setup for three days
    - The airline lost my board and boots and I'm only here till Sunday. Can I pick some up in the morning?
    - snow bord rent
    - How much per day for a board with bindings?
  - name: Snowshoe rental
    asked:
    - I want to hike the trails without sinking to my knees
    - Mom doesn't ski but would love a walk in the woods while we're out. Anything for her feet on Tuesday?
    - 2 pair shoes for walk on snow
    - What do you charge for the things you strap on to hike in deep snow?
  - name: Wax and edge tune
    asked:
    - my skis feel slow and won't grip on ice
    - My pair has sat in the garage two years and the edges are rusty. Could you have them ready by tomorrow?
    - waxing + sharpen
    - How long does it take to get my own skis sharpened?
  - name: Custom boot fitting
    asked:
    - my own boots crush my toes
    - I bought boots online and my ankle is killing me by lunch. Can somebody punch them out this afternoon?
    - bootfitter appt
    - What's the price to have my liners heat molded?
  unserved:
  - do you have snowmobile rentals
  - I want to book ski lessons
  - looking for a jet ski package
  - need some gear
  - we're coming up in February
  faq:
  - question: Can I pick up the night before?
    answer: Yes, after 3pm at no extra charge.
    asked:
    - early pickup?
    - We want first chair on Saturday. Could we grab everything on Friday evening?
    - Does collecting at 4 the day before count as another rental day?
  - question: Damage and theft
    answer: Our $4 a day waiver covers breakage. Stolen equipment is charged at replacement cost.
    asked:
    - insurance?
    - Cover looks thin up there. What if I hit a rock and wreck one?
    - Who pays if the snowboard gets stolen off the rack?
  - question: What do you need to size me?
    answer: Your height, weight, shoe size and ability level.
    asked:
    - what measurements u need
    - I'm reserving for my whole family. What should I find out about each of them?
    - Do I have to tell you my weight?
  - question: ID and cards
    answer: Bring a photo ID and a credit card. We place a $200 hold.
    asked:
    - need id?
    - I'm visiting from Chile. Is my passport enough to rent with?
    - How much do you hold on my card?
  - question: Do you deliver?
    answer: Free to hotels and condos in the village, and we collect afterward.
    asked:
    - delivery avail?
    - We won't have a car. Can you bring it all to our condo?
    - Will you fetch the skis from the hotel when we're done?
  - question: Refunds
    answer: Unused days are refunded if the lifts close or you have a doctor's note.
    asked:
    - money back for unused days?
    - I twisted my knee on day two of five. Can I get the rest back?
    - Am I still charged if wind shuts the lifts?
  unanswered:
  - Do you sell lift tickets?
  - Do I need snow chains to reach the village?
  - Can I leave my suitcase at the shop?
  - How early do you open?
  - Can you confirm my reservation went through?
river-boat-hire-s:
  services:
  - name: Single kayak
    description: One-seat sit-on-top, two hours
    asked:
    - I'd like to go for a sit-down paddle by myself
    - I've a day off and nobody to share it with, so a one-seater would do nicely. Thursday at ten?
    - kyak for 1
    - How much is the solo one you sit on?
  - name: Double kayak
    description: Two-seat sit-on-top, two hours
    asked:
    - my girlfriend and I want to share one kayak
    - My son's not confident alone so I'd rather he sat in front of me on a two-seater. Any on Sunday?
    - tandem kayack pls
    - What's the price of the sit-on-top that takes two?
  - name: Canadian canoe
    description: Open boat for up to four
    asked:
    - we want to paddle as a family of four all in one boat
    - Two adults, two children and a picnic hamper, and we're happy to paddle. Have you something open-topped for Saturday?
    - canoing hire
    - How long do you get in the big open one with single-bladed paddles?
  - name: Paddleboard
    description: Board, paddle and leash
    asked:
    - I'd like to take a SUP out
    - I did some stand-up paddling in Cornwall and want to keep it going. Could I have a board tomorrow morning?
    - padle bording x2
    - What does the one you stand up on cost?
  - name: Electric day boat
    description: Self-drive, seats eight
    asked:
    - we want to cruise the river without any rowing or paddling
    - It's Mum's eightieth and seven of us would like to potter along under power. Is the 21st free?
    - motor boat rent i drive
    - How much is the one with the steering wheel?
  - name: Guided sunset paddle
    description: Evening wildlife trip with a leader
    asked:
    - I'd love someone to take us out to look for beavers at dusk
    - A friend went on your evening trip with a leader and saw an otter. Any places this Friday?
    - sun set tour with guide
    - How long is the group outing as the light goes?
  unserved:
  - can I moor my own boat with you for the winter
  - my kayak has a crack that needs mending
  - I want a narrowboat to sleep on for a week
  - we'd like to get on the water
  - hi can I hire something
  faq:
  - question: Do I need to be able to swim?
    answer: Paddlers must swim 25 metres. Everyone gets a buoyancy aid.
    asked:
    - non swimmers ok?
    - We'd like to come Saturday but my wife's a weak swimmer. Is that a problem?
    - Are life jackets provided?
  - question: Dogs
    answer: Welcome in canoes and day boats, two at most, free.
    asked:
    - dog friendly?
    - We can't leave our spaniel at the cottage. Can he come aboard?
    - Is it extra to take a pet in the canoe?
  - question: River conditions
    answer: We cancel and refund in floods or strong wind, and text you by 8am.
    asked:
    - river too high today?
    - There's been a lot of rain this week. How will I know if it's called off?
    - Do paddleboards still go out when it's very windy?
  - question: How far can we go?
    answer: Upstream to the mill or downstream to the lock. Do not go through the lock.
    asked:
    - which routes
    - We'd like to make a proper trip of it. Where do we have to turn round?
    - Can we take the day boat through the lock?
  - question: Valuables
    answer: Leave keys at the kiosk or borrow a dry bag free.
    asked:
    - got dry bags?
    - I'm bound to fall in. How do I keep my phone from getting wet?
    - Will you look after my car keys?
  - question: Where can I park?
    answer: Use the council car park on Ferry Lane, £4 all day.
    asked:
    - parking nearby
    - We're coming in three cars. Where should we put them?
    - What does Ferry Lane charge for the day?
  unanswered:
  - Can we fish from the boat?
  - Are there toilets at the kiosk?
  - Is the river water tested for sewage?
  - What time's the last hire?
  - Do you have anything left for Sunday?
kart-track-s:
  services:
  - name: Adult arrive and drive
    asked:
    - I just want to turn up and do a few laps, I'm 30
    - Me and a mate from work have an hour to kill and fancy a quick blast, no proper race. Tonight at 8?
    - 2 adults go karting quick drive
    - How much is the basic timed session for grown-ups?
  - name: Cadet session (8-12)
    asked:
    - my nine year old wants a go
    - My grandson is ten and car mad, and I've got him on Saturday. Could he drive in the morning?
    - cadets karts 11yr
    - How long do the children get in the smaller karts?
  - name: Grand Prix
    asked:
    - we want a proper race with qualifying and a podium
    - Ten of us need to settle who's quickest, with heats, a final and trophies. Can you do the 18th?
    - gp for 8 drivers
    - What's the price of the one where you start on a grid and the winner gets a cup?
  - name: Team endurance race
    asked:
    - we'd like a long relay with driver changes
    - Our department wants to split into threes and do two hours with pit stops. Any Friday in May?
    - enduro 4 teams
    - How long is the one where you take turns in the same kart?
  - name: Driver coaching
    asked:
    - I'm two seconds off the pace and can't work out why
    - I come most weeks but keep losing time at the hairpin. Could someone go through my lines on Tuesday?
    - coach for be more fast
    - What does it cost to have an instructor teach you braking points?
  - name: Exclusive track hire
    asked:
    - we want the whole place to ourselves
    - We're shooting a music video and need the circuit closed to the public. Is Monday morning possible?
    - privat hire all track
    - What's the hourly rate to shut the circuit just for us?
  unserved:
  - I need driving lessons to pass my test
  - can you rebuild the engine on my own kart
  - do you sell Grand Prix tickets for the Formula One
  - thinking about karting
  - got a group, what can you do
  faq:
  - question: Height and weight limits
    answer: Drivers must be at least 125cm tall and under 130kg.
    asked:
    - min height?
    - I'd like to book but I'm a big lad, about 19 stone. Will I be allowed?
    - Is 120cm tall enough for a cadet kart?
  - question: Is kit provided?
    answer: Suit, helmet and gloves are included. Your own full-face helmet is fine.
    asked:
    - overalls included?
    - None of us has any racing gear. Do you supply it?
    - Can I wear my motorbike helmet?
  - question: Alcohol
    answer: None before driving. We breathalyse and refuse anyone who has been drinking.
    asked:
    - beer before ok?
    - It's a stag do and we're at the pub first. Does one pint matter?
    - Do you breath test drivers?
  - question: When should we arrive?
    answer: Thirty minutes early, for sign-in and the compulsory safety briefing.
    asked:
    - how early get there
    - We're booked for two o'clock. Is turning up at five to all right?
    - Can I skip the briefing if I've raced before?
  - question: How fast are the karts?
    answer: They are electric. Adult karts reach 45mph and cadet karts 25mph.
    asked:
    - max mph
    - My wife's a bit nervous. What sort of speed do they get up to?
    - Are they petrol or electric?
  - question: Changing your date
    answer: Free up to seven days before, then £5 per driver.
    asked:
    - reschedule fee?
    - The groom might be working that weekend. Are we able to move it later on?
    - What would switching our race with three days to go cost?
  unanswered:
  - Can I fix a camera to the kart?
  - Is there any food at the track?
  - Is it safe with a pacemaker?
  - Are you open Boxing Day?
  - Any slots after five?
balloon-flights-s:
  services:
  - name: Shared sunrise flight
    description: One hour at dawn, up to 12 passengers
    asked:
    - I'd like to go up first thing in the morning and don't mind other people
    - It's been on my bucket list forever and I'm an early riser. Any seats with a group at dawn Saturday?
    - sun rise baloon 2 seats group
    - How much per person is the early one with other passengers?
  - name: Shared sunset flight
    description: One hour in the evening, up to 12 passengers
    asked:
    - we aren't morning people and would join a group later in the day
    - My sister's in town and we'd love to see the sun go down from up there. Two spots on Friday's trip?
    - evening balloon ride shared
    - What's the fare on the group one at dusk?
  - name: Private flight for two
    description: Just you and the pilot
    asked:
    - I want to propose in the air with no strangers around
    - It's our 25th anniversary and I'd like the basket to ourselves. Is June 8 open?
    - privat ride only me and wife
    - What does it cost if it's only a couple and the pilot?
  - name: Tethered rides at your event
    description: Balloon on ropes at your venue
    asked:
    - we'd like a balloon at our school fair taking people up and down
    - I'm planning the company picnic and want one tied to the ground for guests to try. Are you free September 12?
    - tether balloon for festival
    - How much is the one that stays on ropes?
  - name: Pilot training lesson
    description: Hands-on instruction toward a certificate
    asked:
    - I want to learn to fly one myself
    - I've crewed for three summers and I'm ready to work toward my license. Could I start next month?
    - lessons for become balloon pilot
    - What's the hourly rate when you teach me to work the burner?
  - name: Chase van seat
    description: Follow the flight with the ground crew
    asked:
    - I'm scared of heights but want to follow my wife on the ground
    - Dad flies on Sunday and I'd love to ride along with the crew and see him land. Is there room?
    - seat in chasing car
    - What do you charge to go in the vehicle that follows the balloon?
  unserved:
  - I need a balloon arch for my event
  - do you do private helicopter flights
  - can I book a tandem skydive at sunrise
  - I'd like to fly
  - looking for something special
  faq:
  - question: Weather cancellations
    answer: The pilot decides three hours before launch. You may rebook or take a refund.
    asked:
    - what if its windy
    - We're only here two days and storms are forecast. Do we get our money back if you can't go?
    - When does the pilot make the call?
  - question: Who can fly?
    answer: Anyone 7 or older who can stand for an hour. We cannot take pregnant passengers.
    asked:
    - min age
    - I'd like two seats in May, when I'll be five months pregnant. Is that allowed?
    - Does my mother have to be able to stand the whole flight?
  - question: How high do you go?
    answer: From treetop level to about 3,000 feet.
    asked:
    - altitude?
    - My husband's a little jittery. How far off the ground will we be?
    - Do you get above 2,000 feet?
  - question: What to wear
    answer: Layers, long pants and flat closed shoes. A hat helps with burner heat.
    asked:
    - dress warm?
    - I want to look nice for the pictures. Are heels and a skirt okay?
    - Do I need a jacket for the sunrise flight?
  - question: Gift certificates
    answer: Good for two years and transferable.
    asked:
    - sell vouchers?
    - My parents have everything. Can I give this as a present and let them pick the date?
    - Can I pass my certificate on to my niece?
  - question: Tipping
    answer: Not included and never required. About 10% is usual, shared among the crew.
    asked:
    - gratuity included?
    - We're from England and never know the custom. Should we give the crew something?
    - What's a normal tip for the pilot?
  unanswered:
  - Can I bring a big camera on the flight?
  - Could we scatter ashes from the basket?
  - Do you pick up from hotels?
  - What dates are open in October?
  - When is your office open?
city-walking-tours-s:
  services:
  - name: Old Town highlights walk
    asked:
    - it's our first visit and we want to be shown the main sights
    - We're off the train at ten with only a few hours and would like a general introduction. Can we join a group on Tuesday?
    - old city sightseeing walk 2 person
    - How long is the one that covers the cathedral and main landmarks?
  - name: Ghost walk
    asked:
    - we want to hear about the haunted places
    - My teenagers love anything creepy and we're here for Halloween. Four places on Friday night?
    - gost tour tonite
    - How much is the spooky one?
  - name: Food tasting tour
    asked:
    - I want to eat my way round the local specialities
    - We're both greedy and would love to sample the market and the cheese shops. Is Saturday lunchtime free?
    - foodie walk tickets
    - What's the price of the one where you stop for nibbles?
  - name: Historic pubs tour
    asked:
    - we'd like to be taken round the oldest inns for a few ales
    - My father-in-law is into real ale and local history. Could three of us come on Thursday evening?
    - pub crawl w guide
    - When does the one with the beer stops run?
  - name: Street art walk
    asked:
    - I want to see the best murals and hear who painted them
    - I'm a design student, over for the weekend, and keen on graffiti. Anything on Sunday?
    - grafiti tour
    - How long is the one about the spray-painted walls?
  - name: Private guide, half day
    asked:
    - we'd like someone to show just our family round for a morning
    - My parents like their own pace and we've about four hours. Could we have a guide to ourselves on the 3rd?
    - personal guide 4 hrs
    - What do you charge for an afternoon with nobody else in the group?
  - name: Private guide, full day
    asked:
    - we want someone with only us from breakfast until dinner
    - I'm hosting two clients and need them shown round from nine till five, just them. Is Wednesday possible?
    - own guide whole day
    - How much is eight hours with a guide of our own?
  unserved:
  - do you run an open-top bus tour
  - I need someone for dog walking in the Old Town
  - can I book an art class
  - we'd like a tour
  - visiting next week, any ideas
  faq:
  - question: Meeting point
    answer: By the Market Cross. Look for the guide with the yellow umbrella.
    asked:
    - where do we meet
    - We've just got to the square and it's packed. How do we recognise our guide?
    - Where does the ghost walk set off from?
  - question: Are the routes accessible?
    answer: All are step-free, about two miles, with some cobbles.
    asked:
    - wheelchair ok?
    - Two for tomorrow please. Will we manage with a pushchair?
    - Are there many steps on the Old Town walk?
  - question: Do tours run in the rain?
    answer: Yes, in all weathers. We hand out free ponchos.
    asked:
    - raining, still going?
    - The forecast looks grim for Saturday. Would you call it off?
    - Do you give out ponchos?
  - question: Languages
    answer: Group tours are in English. French, German and Spanish are available privately.
    asked:
    - in spanish possible?
    - My in-laws have very little English. Does anyone speak French?
    - Can the private guide do it in German?
  - question: Dietary needs
    answer: Vegetarian and gluten-free tastings with two days' notice. We cannot guarantee nut-free.
    asked:
    - veggie options
    - I'd love to book but I'm coeliac. Would there be anything I can eat?
    - Is the food tour safe with a nut allergy?
  - question: Tickets
    answer: Show your confirmation email on your phone. There is no need to print it.
    asked:
    - need to print?
    - We've booked and the hotel has no printer. Is my phone enough?
    - What do I show to prove I've paid?
  unanswered:
  - Is there somewhere to leave luggage during the tour?
  - Are your guides paid a living wage?
  - May I record the guide talking?
  - Any spaces tomorrow?
  - What's your cheapest ticket?
running-coach-s:
  services:
  - name: Free intro call
    description: 15 minutes by phone
    asked:
    - I'd like to talk first and see if we're a good fit
    - I've never had a coach and want a quick chat before I commit. Could you ring me Monday at lunch?
    - introduction phonecall
    - How long is the no-obligation conversation?
  - name: Gait analysis
    description: Slow-motion video of your stride
    asked:
    - I think I overstride and want someone to film me
    - People say I land hard on my heels and I'd like to see it for myself. Can I come in Thursday?
    - analize my running form
    - How much is the one where you record me on the treadmill?
  - name: Couch to 5K group
    description: Nine weeks for new runners
    asked:
    - I can't jog for a minute and want to start with other beginners
    - I haven't exercised since high school but promised my daughter I'd do the turkey trot. Is there an evening group?
    - c25k signup
    - How many weeks is the one that builds you up to three miles?
  - name: Half marathon plan
    description: Written 12-week schedule
    asked:
    - I need a schedule to get me to 13.1
    - I've done a few 10Ks and just entered my first half. Could you have something written by Monday?
    - program for 21km
    - What's the price of the twelve-week schedule for a half?
  - name: Marathon plan
    description: Written 18-week schedule
    asked:
    - I need to know what to run each week to be ready for 26.2
    - I got into Chicago through the lottery and now I'm panicking. Can you map out my training starting in June?
    - full marathon shedule
    - How much is the program for the full 42K?
  - name: Private track session
    description: One hour of coached speed work
    asked:
    - I want someone there with a stopwatch pushing me through intervals
    - I'm chasing a six minute mile and slack off on repeats alone. Could you meet me at the oval Saturday?
    - 1on1 speedwork at track
    - What's an hour of in-person sprint work cost?
  - name: VO2 max test
    description: Lab test with heart rate zones
    asked:
    - I want my aerobic capacity measured properly
    - I don't trust the heart rate zones my watch gives me. Can I get them measured on Friday morning?
    - v02 testing
    - How long is the one where you run with a mask on?
  unserved:
  - can you get me a marathon entry
  - I need a swim stroke analysis
  - do you provide chip timing for our 5K
  - I want to get better
  - hi, a friend gave me your name
  faq:
  - question: Am I too slow?
    answer: No. Every pace is welcome, walk breaks are fine and nobody is left behind.
    asked:
    - minimum pace?
    - I'd like to join but I'm always last. Will I hold everyone up?
    - Is it okay to stop and walk in the group?
  - question: What if I get injured?
    answer: I pause your plan free for up to eight weeks while you recover.
    asked:
    - hurt, can i pause
    - My doctor says no running for a month. Do I lose what I paid for?
    - How long can a marathon plan be put on hold?
  - question: Watches and apps
    answer: A GPS watch is optional. Workouts sync to Garmin and Strava.
    asked:
    - works w strava?
    - I only have my phone. Do I need to buy a GPS thing?
    - Will the plan show up on my Garmin?
  - question: How do I pay?
    answer: By card or bank transfer. Anything over $150 can be split in two.
    asked:
    - cards ok
    - Money's tight this month. Could I do installments?
    - Can I send a bank transfer for the test?
  - question: Qualifications
    answer: I am a certified endurance coach with a kinesiology degree and 12 years of coaching.
    asked:
    - r u certified
    - My last trainer turned out to have no training at all. What's your background?
    - How many years have you been coaching?
  - question: Where do we meet?
    answer: Outdoor sessions are at Alder Park. Testing is in my studio at 40 Canal Street.
    asked:
    - location?
    - I'm booked for Saturday and new in town. Where should I go?
    - What's the address for gait analysis?
  unanswered:
  - Can I bring a jogging stroller to the group?
  - Which running shoes do you recommend?
  - Are there restrooms at the park?
  - Do you work Sundays?
  - Can I see your rates?
ice-rink-s:
  services:
  - name: Public skating
    asked:
    - we just want to come and go round the ice for a bit
    - It's the school holidays and the four of us fancy an ordinary daytime skate. Is there room tomorrow at two?
    - genral skate tickets x3
    - How long is the normal session that's open to anyone?
  - name: Disco night
    asked:
    - we want to come when there's a DJ and coloured lights
    - My daughter and her friends heard about your evening with the music and glitter ball. Six for this Friday?
    - ice disco tix
    - How much is the one where you turn the lights down and play tunes?
  - name: Learn to skate course
    asked:
    - I can't let go of the barrier and want weekly classes
    - My son and I both fell over nonstop at Christmas and want to be taught the basics. Is a group starting on Saturdays?
    - beginer skating classes
    - How many weeks is the one that teaches you to stand up and stop?
  - name: Private figure lesson
    asked:
    - I need a coach to help me land my axel
    - My daughter has a test coming up and her spins need individual attention. Anything before school on Tuesday?
    - figure skate teacher 1-1
    - What's half an hour of one-to-one on jumps and spins?
  - name: Stick and puck
    asked:
    - I want some ice time to practise my slapshot
    - I've just joined a rec hockey team and need to work on my shooting. Can I drop in Wednesday lunchtime?
    - stick n puck 2moro
    - When's the session where you can bring hockey gear?
  - name: Blade sharpening
    asked:
    - my skates are blunt and slide sideways
    - I walked across concrete without my guards and wrecked the edges. Could you do them by Saturday?
    - sharpen skates pls
    - What do you charge for a regrind?
  unserved:
  - do you do roller skating
  - can you sharpen kitchen knife blades
  - I want skateboard lessons
  - I'd like to make a booking
  - what's on
  faq:
  - question: Is skate hire included?
    answer: Yes, from child size 6 to adult 14. It is £2 less if you bring your own.
    asked:
    - skates included?
    - I'd like two tickets but I've enormous feet. Do you have a 13?
    - Is it cheaper if I've got my own pair?
  - question: Skating aids
    answer: Push-along penguins for children under 1.2m are £5 a session.
    asked:
    - got penguins?
    - My four year old is very wobbly. Is there something she can hold on to?
    - How tall is too tall for the push-along things?
  - question: What should I wear?
    answer: Warm clothes, thick socks and gloves. Gloves are compulsory.
    asked:
    - gloves needed?
    - It's boiling outside. Should we still wrap up?
    - Do I need thick socks for the course?
  - question: Can I just watch?
    answer: Yes, the stands and balcony are free.
    asked:
    - spectator fee
    - I'm bringing the kids but staying off the ice. Do I need a ticket?
    - Can parents sit on the balcony during lessons?
  - question: Refunds
    answer: Tickets are non-refundable but can be exchanged up to the day before.
    asked:
    - refund poss?
    - One of ours has chickenpox. Can we use the tickets another week?
    - What's the deadline for exchanging disco tickets?
  - question: Carers
    answer: One carer goes free with proof, such as a benefits letter.
    asked:
    - carer ticket?
    - My brother is disabled and comes with a support worker. Does she pay as well?
    - What proof do I need for a free companion place?
  unanswered:
  - Can I take my phone on the ice?
  - Do you sell second-hand skates?
  - Did anyone find a red glove yesterday?
  - Are you open New Year's Day?
  - Is Saturday sold out?
fishing-charter-s:
  services:
  - name: Inshore half day
    description: Four hours in the bay for redfish and trout
    asked:
    - we'd like a few hours fishing calm water close to land
    - My dad and I have one free morning and would love to get on some redfish. Is Tuesday open?
    - bay fishing 4 hr
    - How much is the short trip for speckled trout?
  - name: Offshore full day
    description: Ten hours for mahi, tuna and wahoo
    asked:
    - we want to head way out and troll for big game
    - Four buddies coming down who've always wanted mahi, sunup to supper. Got the 16th?
    - deep sea all day
    - What's the rate for the ten hour blue water trip?
  - name: Overnight swordfish trip
    description: 30 hours, bunks aboard
    asked:
    - I want to stay out all night and sleep on the boat
    - I turn fifty in August and a broadbill is the one fish I've never caught. Can we go around the full moon?
    - over night sword fishing
    - How much is the one where you come back the next day?
  - name: Kids' fishing trip
    description: Two easy hours for ages 4-10
    asked:
    - my five year old wants to catch his first fish
    - We've got three little ones with short attention spans who'd love to reel something in. Thursday morning?
    - fishing for childs
    - How long is the easy one meant for small children?
  - name: Dolphin cruise
    description: Wildlife watching, no fishing
    asked:
    - we don't want to fish, only to see some sea life
    - Grandma's visiting and has never seen a dolphin in the wild. Could you take us Sunday?
    - dolfin watching
    - What's the price of the ride where you look for wildlife?
  - name: Ash scattering at sea
    description: Private memorial voyage
    asked:
    - my father wanted his remains put in the ocean
    - We lost Mom in the spring and the family would like to say goodbye on the water. Is October 4 available?
    - scatter ashes boat
    - How long is the memorial trip?
  unserved:
  - can I rent your boat for a half day without a captain
  - I want to swim with dolphins
  - do you guide fly fishing trips on mountain streams
  - looking at a trip
  - hey captain, got a question
  faq:
  - question: Do I need a fishing license?
    answer: No, the boat's license covers everyone aboard.
    asked:
    - license needed?
    - We're coming from Ohio. Should we buy a permit before we get there?
    - Does the boat's license cover my teenager too?
  - question: Can we keep our catch?
    answer: Yes, within legal limits. We fillet and bag it free.
    asked:
    - keep the fish?
    - We're hoping to grill that night. Do we get to take home what we land?
    - Will you fillet the tuna for us?
  - question: Seasickness
    answer: Take a pill the night before and again that morning. No refund for turning back early.
    asked:
    - i get sea sick, tips?
    - I'd like to book but my wife gets queasy on ferries. What should she do?
    - Do we get money back if someone throws up and we head in?
  - question: Food and drinks
    answer: Bring your own. We supply ice and water. Beer is fine, but no glass.
    asked:
    - byob?
    - We're booked for Friday. Should we pack sandwiches?
    - Are glass bottles allowed on the cruise?
  - question: Deposit
    answer: A 30% deposit holds your date, refundable until 14 days before.
    asked:
    - how much down
    - I'm still waiting on my vacation days. What does it take to hold a date?
    - Is my deposit returned if I cancel three weeks out?
  - question: How many people can come?
    answer: Six passengers at most, children included.
    asked:
    - max ppl
    - Our group just grew to eight. Can we all fit?
    - Does a toddler count toward the passenger limit?
  unanswered:
  - Is there a bathroom on the boat?
  - Can I bring my own fishing rod?
  - Can people smoke aboard?
  - What days are open next week?
  - What time does the office close?
clay-shooting-ground-s:
  services:
  - name: First-timer experience
    asked:
    - I've never fired a gun and would like a try
    - My wife and I are staying nearby and neither of us has done it before. Could we have a go on Saturday?
    - first time clay pigeon 2 adults
    - How much is the taster for complete novices?
  - name: Improver lesson
    asked:
    - I keep missing behind on crossers
    - I've shot for three years and I'm stuck on sixty per cent. Could an instructor take a look on Thursday?
    - lesson for improve my score
    - What's an hour's tuition for someone who already shoots?
  - name: Pay and play, 50 clays
    asked:
    - I've got my own gun and want a quick fifty
    - I've only an hour spare, so just a fifty bird round with no instructor. Is Friday at 3 all right?
    - 50 birds pls
    - What does the shorter practice round cost?
  - name: Pay and play, 100 clays
    asked:
    - I'd like to shoot a hundred targets on my own
    - There's a competition next month so I want the full hundred for practice. Sunday morning?
    - 100 sporting round
    - How long does the bigger practice round take?
  - name: Gun fitting
    asked:
    - my stock feels too long and bruises my cheek
    - I inherited Grandad's side-by-side and it doesn't point where I look. Could you measure me on Tuesday?
    - get shotgun fitted
    - How much is it to have cast and length checked on the pattern plate?
  - name: Corporate day
    asked:
    - I'm organising a team outing for twenty colleagues
    - Our firm entertains clients every summer and we're bored of golf. Have you a Friday in July?
    - company event shooting 25 staff
    - What's the price per head for a works do?
  - name: Young shots club
    asked:
    - my thirteen year old wants to take it up with others his age
    - Our daughter is 15 and caught the bug at Scouts. Is there a group she can join at half term?
    - youth shooting club
    - When does the teenagers' group meet?
  unserved:
  - do you do clay pottery lessons
  - I'd like a deer stalking day
  - can I have a pistol shooting experience
  - want to come shooting
  - after some info please
  faq:
  - question: Do I need a shotgun certificate?
    answer: Not with an instructor. You must show one to shoot unaccompanied.
    asked:
    - licence required?
    - I'd like to book for Saturday but I hold no gun permit. Does that matter?
    - Must I show my certificate for pay and play?
  - question: Cartridges
    answer: Fibre wad only, 28g maximum. We sell 12 and 20 bore.
    asked:
    - plastic wads ok?
    - I'm coming on Sunday and I'm out of ammo. Can I buy some there?
    - Are 32 gram loads allowed?
  - question: Will the recoil hurt?
    answer: It should not. We use light guns, soft loads and shoulder pads.
    asked:
    - does it kick
    - I'm quite petite and a bit worried. Will I be sore afterwards?
    - Have you a shoulder pad for first-timers?
  - question: Ear and eye protection
    answer: Compulsory for everyone, spectators too. We lend both free.
    asked:
    - ear plugs provided?
    - My husband is only watching. Does he need defenders as well?
    - Do I have to buy safety glasses?
  - question: Dogs
    answer: Welcome on a lead, including in the lodge.
    asked:
    - dogs allowed
    - I'm getting my young lab used to bangs. May she come round with me?
    - Can my terrier go in the lodge?
  - question: Cancellation policy
    answer: Full refund with three days' notice, or two weeks for groups over ten.
    asked:
    - can i cancel n get refund
    - I may be called in to work. How late can I back out?
    - How much notice do you need to call off a corporate day?
  unanswered:
  - Can you store my shotgun for me?
  - Does the lodge serve breakfast?
  - Are the clays biodegradable?
  - Which days are you open?
  - Is there a slot at eleven?
padel-and-pickleball-club-s:
  services:
  - name: Pickleball court
    description: One hour, your own group
    asked:
    - my foursome needs somewhere to play pickleball
    - The park is always packed and we'd like a pickleball net to ourselves for once. Tomorrow at 9?
    - pickle ball cort rent
    - How much is an hour on the court with the kitchen line?
  - name: Padel court
    description: 90 minutes, glass-walled court
    asked:
    - four of us want to play the game where the ball comes off the walls
    - I got hooked on padel in Madrid and finally found three friends who play. Anything Thursday night?
    - rent padle court 4 ppl
    - When are the glass ones free?
  - name: Open play
    description: Drop in and rotate partners
    asked:
    - I have nobody to play with and want some casual games
    - I just moved here and would love to show up and mix in with whoever's around. Is there a session Friday?
    - dropin open session
    - What's it cost for the one where you rotate in with strangers?
  - name: Pickleball 101
    description: Group class for new players
    asked:
    - I've never played pickleball and don't understand the scoring
    - Everyone at church is playing pickleball and we feel left out. Can two total newbies take a class Saturday?
    - begginer pickle class
    - How long is the group class that teaches the pickleball rules?
  - name: Advanced drill clinic
    description: Group drills for 4.0 and up
    asked:
    - I'm a 4.5 and want tough group work on resets
    - I've medaled in a few tournaments and need to drill with strong players. Any room on Wednesday?
    - advance drilling group
    - What's the fee for the high-level group workout?
  - name: Private lesson
    description: One hour with a pro
    asked:
    - I'd like a coach all to myself
    - My backhand falls apart under pressure and classes are too crowded to fix it. Is a pro free Monday at noon?
    - 1on1 lessons
    - What does individual instruction cost?
  - name: Ball machine rental
    description: Solo practice, court included
    asked:
    - I want to hit hundreds of shots alone with something feeding me
    - My partner's away and I'd like to groove my drop shot against the robot. Sunday at 8?
    - machine that throw balls
    - How much is the automatic feeder per hour?
  unserved:
  - do you have a basketball court
  - I'm looking for a paddleboard lesson
  - is there a sports injury clinic I can book
  - need a court
  - I'd like to get started
  faq:
  - question: Do you rent paddles?
    answer: Paddles and padel rackets are $5. Balls are free to use.
    asked:
    - loaner paddles?
    - Book us for six o'clock. Two of us have no equipment, can we get some there?
    - Do we need to bring balls to open play?
  - question: How do I find out my rating?
    answer: Take the self-rating quiz on our site, or ask any pro to watch a game.
    asked:
    - whats my level
    - I've played for a year but never competed. How can I tell if I'm a 3.0 or a 3.5?
    - Where's the skill quiz?
  - question: Are the courts indoors?
    answer: All ten are indoors and air-conditioned.
    asked:
    - inside or outside
    - It's supposed to pour on Friday. Will that affect our game?
    - Is there AC on the padel courts?
  - question: Guests
    answer: Members may bring three guests at $8 each, up to four times a month.
    asked:
    - guest fee?
    - My sister's in town and doesn't belong to the club. Can she play with me?
    - How many times a month can I bring a friend?
  - question: Waitlist
    answer: Join it in the app. We text when a spot opens and hold it for 30 minutes.
    asked:
    - is there a wait list
    - The class I wanted is full. Can you let me know if someone drops?
    - How long do I have to claim a spot after the text?
  - question: Childcare
    answer: Our playroom takes ages 2 to 9 on weekday mornings, $6 an hour.
    asked:
    - babysitting?
    - I'd love to come Tuesday but I'll have my three year old. Can someone watch her?
    - What ages does the playroom take?
  unanswered:
  - Can I play my own music on the court?
  - Do you repair cracked paddles?
  - Is there a sauna for members?
  - How late are you open?
  - Can I move my 5pm to 6?
