# Invented businesses, each with its FAQ, its services and its customers' words. All of it is model-written.
riding-school:
  about: lead-rein pony ride, private beginner lesson, jumping lesson, dressage coaching, woodland hack, own a pony day
  services:
  - name: Lead-rein pony ride
    description: A short led walk for children aged three to six
    asked:
    - my toddler wants to sit on a horse while someone walks her round
    - a gentle little plod for a four year old
    - something for my preschooler where a grown-up holds the animal the whole time
  - name: Private beginner lesson
    description: One-to-one teaching of mounting, steering, walk and trot
    asked:
    - I'm 45, never been on a horse and want to learn without an audience
    - need the basics, just me and a teacher
    - my teenager has to start from scratch, how to get on and steer
  - name: Jumping lesson
    description: Poles, grids and courses of fences
    asked:
    - I want to get confident over fences
    - keep getting my stride wrong coming into an oxer
    - she's ready to move up from cross poles
  - name: Dressage coaching
    description: Flatwork and test preparation
    asked:
    - got a prelim test next month and my circles are egg shaped
    - help with leg yield and shoulder-in
    - I'd like better marks for my flatwork
  - name: Woodland hack
    description: An escorted ride on forest bridleways
    asked:
    - we fancy a trek through the countryside
    - no teaching, just a canter among the trees
    - do you take people out on the trails
  - name: Own a pony day
    description: Children groom, feed, muck out and ride
    asked:
    - my daughter wants to find out what looking after one is really like
    - half term activity with brushing and mucking out
    - he's begging us to buy him a horse so I want him to try the chores
  faq:
  - question: Is there a weight limit?
    answer: Our horses carry up to 15 stone. Everyone is weighed discreetly at reception.
    asked:
    - max rider weight
    - i am 102 kilo is too much for horse?
    - My husband's a big rugby type. Would you have anything that could carry him on the hack?
    - Bit embarrassing, but will I have to get on the scales?
  - question: Hats
    answer: We lend approved riding hats free. Cycle helmets are not accepted.
    asked:
    - helmet hire?
    - dont have riding hat u got one
    - Could she wear the one she uses on her bike to protect her head?
    - I've sorted boots, but must I buy headgear as well?
  - question: What should I wear?
    answer: Long stretchy trousers and boots with a small heel. No trainers or shorts.
    asked:
    - dress code
    - wich shoes i must put
    - I've got my own hat. Will leggings do for the rest?
    - It's going to be hot for the hack, are shorts OK?
  - question: Cancellations
    answer: Give 48 hours' notice to cancel or move, otherwise the full fee is due.
    asked:
    - cancellation policy
    - if i cant come tomoro do i loose money
    - Should she wake up poorly on her pony day, would we still have to pay?
    - Great, and how much warning do you need if our plans change?
  - question: Do you ride in bad weather?
    answer: Yes. In rain or frost we move to the indoor school.
    asked:
    - if it rains?
    - is snowing, lesson still happen?
    - The forecast is foul. Are you likely to cancel on us?
    - Is there somewhere under cover for jumping in winter?
  - question: Can I choose my horse?
    answer: Request a favourite and we will try, but the instructor has the last word.
    asked:
    - request a particular horse
    - can i hav same pony like last time
    - She fell in love with the little grey on her lead-rein ride. Could she have him again?
    - Who decides which one I'm put on?
  - question: Treats for the horses
    answer: Please don't feed by hand. Leave carrots and apples in the bucket by the office.
    asked:
    - can we bring carrots
    - ok give apple to pony?
    - My son wants to thank his favourite horse with a mint afterwards. Is that allowed?
    - We've a sack of windfalls for the animals, where should I leave it?
  - question: Parking
    answer: Park free in the field opposite. The lane must be kept clear for tractors.
    asked:
    - car park?
    - were i put the car
    - Can I pull up on the lane while I watch her lesson?
    - Lovely, and do I pay to leave the van there?
  - question: Can I watch?
    answer: Families are welcome in the heated viewing gallery.
    asked:
    - spectators
    - can mum stay and look the lesson
    - Granny isn't riding but feels the cold. Is there somewhere warm she can see from?
    - Do I have to wait in the car park while he's jumping?
  - question: How do I pay?
    answer: By card or bank transfer before you ride. We don't take cash or cheques.
    asked:
    - cards accepted?
    - can pay cash wen i come
    - Do I settle up before the hack or when we get back?
    - Happy with the fee. Would a bank transfer suit you?
  unanswered:
  - Can I ride while pregnant?
  - Do I need my own rider insurance?
  - Can we bring the dog to the yard?
  - Do you sell gift vouchers?
  - Is there a bus that stops near the lane?
  - Can my teenager volunteer with the horses?
  - How much is a jumping lesson?
  - Any space on Saturday's hack?
  - How long is the pony ride?
  - What time does the yard open?
  - Can I book dressage for Tuesday?
  - What would I pay for a private lesson?
  unserved:
  - I need somewhere to stable my mare
  - my gelding has thrown a shoe
  - a horse and carriage for our wedding
  - I'd like to learn polo
surf-school:
  about: first-timer group lesson, private surf coaching, grom camp, paddleboard tour, board rental, video analysis
  services:
  - name: First-timer group lesson
    description: Learn to pop up in the whitewater with other beginners
    asked:
    - never surfed, happy to join a class
    - four of us from Ohio want to try catching a wave
    - I wanna learn to stand up alongside other newbies
  - name: Private surf coaching
    description: One instructor in the water just for you
    asked:
    - I want a teacher all to myself
    - one on one help getting into green waves
    - need somebody out there focused only on my takeoff
  - name: Grom camp
    description: A summer week of surfing for kids 7 to 14
    asked:
    - something to keep my ten year old in the ocean all week
    - summer program for kids
    - Monday to Friday drop-off for my boys while school's out
  - name: Paddleboard tour
    description: A guided flatwater trip around the lagoon
    asked:
    - guided SUP trip
    - we'd prefer gliding around calm water and seeing birds
    - that thing where you stand up with an oar and explore the lagoon
  - name: Board rental
    description: Longboards and shortboards without instruction
    asked:
    - I know what I'm doing, just flew in without my gear
    - need a nine footer for the afternoon
    - can I borrow a foamie and go out by myself
  - name: Video analysis
    description: We film you from shore and review the footage together
    asked:
    - film me and tell me what I'm doing wrong
    - I'd like my cutback broken down frame by frame
    - want to watch my technique back on a screen with a pro
  faq:
  - question: Do I need to know how to swim?
    answer: Yes, you must swim 50 yards unaided and tread water for a minute.
    asked:
    - non-swimmers ok?
    - i no swim good is problem?
    - My son can only dog paddle. Is that enough for camp?
    - How many yards should I be able to manage without a board?
  - question: Wetsuits
    answer: Included free, from kids' sizes to 3XL. Wear a swimsuit underneath.
    asked:
    - wetsuit included?
    - wat i wear under the suit
    - I'm six five and 280. Will you have neoprene that fits?
    - Cool, and does the rental come with something to keep me warm in the water?
  - question: What if there are no waves?
    answer: If it's flat or dangerously big we text by 7am and reschedule free.
    asked:
    - flat day policy
    - if sea is to rough what happen
    - There's a huge swell coming. Will you cancel the lesson?
    - When would I hear if conditions are no good?
  - question: Are there sharks?
    answer: Sightings are very rare. Stingrays are more common, so shuffle your feet.
    asked:
    - shark risk
    - is dangerous animal in the water?
    - My kid can swim fine but he's scared something will bite him. Should he be?
    - I stepped on a ray once. Do you get those here?
  - question: Where do we meet?
    answer: At the yellow tent by lifeguard tower 6, fifteen minutes early.
    asked:
    - meeting point
    - how i find you on beach
    - Once we've parked, which tower do we head for?
    - How far ahead of the lesson should we show up?
  - question: Parking
    answer: The city lot is $3 an hour. Side streets are free.
    asked:
    - parking nearby?
    - were can i leave car for free
    - Is there a lot close to where we meet?
    - Will I need to feed a meter during the tour?
  - question: Valuables
    answer: We keep keys, phones and wallets in a locked box while you surf.
    asked:
    - lockers?
    - were i put my fone when in water
    - After I park, what do I do with my car key?
    - I'm coming alone. Can somebody hang on to my wallet?
  - question: Refunds
    answer: Cancel 24 hours ahead for a full refund. No-shows are charged.
    asked:
    - refund policy
    - i cancel i get money back?
    - The waves look great but our flight may get scrapped. Would we be out of pocket?
    - If my buddy oversleeps and misses it, is he still charged?
  - question: What if I damage a board?
    answer: Small dings are on us. Snapped boards cost $200 and lost fins $20.
    asked:
    - damage fee
    - if i brake the board i pay?
    - Am I on the hook if a rental comes back missing a fin?
    - Last place kept my money over a tiny ding. Do you do that?
  - question: Should I tip?
    answer: It's optional. Most guests give their instructor 15 to 20 percent.
    asked:
    - gratuity
    - is normal give extra money to teacher?
    - What do folks usually slip the coach after a private?
    - Awesome, and should I bring a few bucks to thank the guide?
  unanswered:
  - Are there showers at the beach?
  - Can I wear contacts in the water?
  - Do any instructors speak Spanish?
  - Is lunch provided at camp?
  - Do you have a military discount?
  - Will you pick us up from our hotel?
  - What does a board cost for the day?
  - Any lesson spots tomorrow morning?
  - How long is the paddleboard tour?
  - Are you open Sundays?
  - Sign me up for Friday at nine
  - How much is a week of camp?
  unserved:
  - can you fix the crack in my own longboard
  - I want to learn kiteboarding
  - looking to rent a jet ski
  - need a custom board shaped
climbing-wall:
  about: taster session, belay course, lead climbing course, bouldering pass, junior club, birthday party, technique coaching
  services:
  - name: Taster session
    asked:
    - never climbed, just want a go to see if I like it
    - a one-off try for two total novices
    - curious whether it's for me before I sign up to anything
  - name: Belay course
    asked:
    - I need to learn to hold the rope for my partner
    - teach me tying in and top roping
    - want to be able to lower my son safely myself
  - name: Lead climbing course
    asked:
    - fine on top rope, now I want to clip as I go
    - learning quickdraws and taking proper falls
    - I'm ready for the sharp end
  - name: Bouldering pass
    asked:
    - just entry to the low walls with the crash mats
    - I'm experienced and only want the no-ropes area
    - dropping in to try the new problems on my own
  - name: Junior club
    asked:
    - something weekly after school for my nine year old
    - regular kids' group where they earn badges
    - my daughter wants to come every week with others her age
  - name: Birthday party
    asked:
    - he's turning eight and wants ten mates along
    - a celebration with cake for my twins
    - somewhere to take her class when she turns eleven
  - name: Technique coaching
    asked:
    - been stuck at 6b for a year
    - my footwork is awful and I get pumped straight away
    - want someone to watch me on overhangs and fix how I move
  faq:
  - question: Shoe and harness hire
    answer: Shoes are £4 and harnesses £3. Both are free on instructed sessions.
    asked:
    - kit hire
    - i dont hav climbing shoe can rent?
    - Do I need to buy a harness before the belay course?
    - I've got chalk but nothing for my feet. Can you help?
  - question: Chalk
    answer: Chalk balls and liquid only. Loose powder is banned.
    asked:
    - loose chalk ok?
    - can use magnesium powder for hands
    - I get sweaty palms bouldering. What am I allowed to put on them?
    - Got my own shoes and harness. Does it have to be the liquid stuff in my bag?
  - question: Minimum age
    answer: Children can climb from five.
    asked:
    - age limit
    - my boy 4 years he can climb?
    - One of the party guests is only three. Could she join in?
    - How old does his little sister need to be to have a go?
  - question: Can I supervise a friend?
    answer: Registered adult climbers may sign in two novices and must stay with them.
    asked:
    - signing in guests
    - can i bring begginer friend and i look after him
    - I've passed the belay course. How many newbies can I take in with me?
    - Can I wander off once I've signed my mate in?
  - question: How often are routes reset?
    answer: One section changes every Tuesday, and the whole centre every eight weeks.
    asked:
    - reset schedule
    - when u put new problems
    - I've done everything in the bouldering room. When will it change?
    - Which day are the setters in?
  - question: Do you have auto-belays?
    answer: Yes, eight, so you can use the tall walls with no partner.
    asked:
    - auto belays?
    - u have machine that lower you down
    - My friend's dropped out. Can I still get on the high walls alone?
    - I've a harness but nobody to hold the rope, is that a problem?
  - question: Waiver
    answer: Everyone completes our online risk form first. A parent signs for under-18s.
    asked:
    - consent form
    - must i sign paper before come
    - I'm bringing my nephew. Can I do his paperwork or must his mum?
    - Great, and is there anything to fill in ahead of the taster?
  - question: Changing rooms
    answer: We have showers and lockers, which take a £1 coin.
    asked:
    - showers?
    - is there place for change cloths
    - Can I wash the chalk off before I go back to the office?
    - Do I need a coin to lock my bag away?
  - question: Concessions
    answer: Students, over-65s and NHS staff get 15% off with ID.
    asked:
    - student discount
    - is cheaper for pensioner?
    - I'm a nurse, does that knock anything off the lead course?
    - Is there a reduced rate once you reach a certain age?
  - question: Is there a cafe?
    answer: Yes, with coffee, toasties, vegan cake and free wifi.
    asked:
    - food on site?
    - can buy cofee there
    - Could I get online and work while she's at junior club?
    - We'll be starving after. Anything for a vegan?
  unanswered:
  - How high are the walls?
  - Where can I lock my bike?
  - Is there a weight limit?
  - Has anyone handed in a pair of shoes?
  - Can I climb with a bad shoulder?
  - What notice do you need for cancelling?
  - How much is the belay course?
  - When do you shut tonight?
  - Any places left in junior club?
  - How long does a party last?
  - Book two for a taster on Sunday please
  - What's the price of a bouldering pass?
  unserved:
  - my shoes need resoling
  - a guide to take me ice climbing in Scotland
  - rope access ticket for window cleaning work
  - can you build a wall in my garage
golf-coach:
  about: full swing lesson, short game lesson, putting lesson, nine-hole playing lesson, club fitting, junior clinic
  services:
  - name: Full swing lesson
    description: Driver and irons on the range
    asked:
    - I slice every drive into the trees
    - keep topping my long irons
    - I want twenty more yards off the tee
  - name: Short game lesson
    description: Chipping, pitching and bunker play
    asked:
    - takes me three tries to get out of the sand
    - I blade my chips across the green
    - hopeless with a wedge from forty yards
  - name: Putting lesson
    description: Stroke, pace and green reading
    asked:
    - I miss everything from four feet
    - can't read a break to save my life
    - my lag speed on the greens is terrible
  - name: Nine-hole playing lesson
    description: Strategy and decisions out on the course
    asked:
    - come out on the course with me and see where I waste shots
    - need help with course management
    - I'd like a pro alongside me during a real round
  - name: Club fitting
    description: Finding the right shaft, loft and lie
    asked:
    - I'm very tall and think my irons are too short
    - stiff or regular shaft, which should I get
    - measure me before I buy a new set
  - name: Junior clinic
    description: Group instruction for ages 6 to 15
    asked:
    - my eight year old wants to take up golf
    - a class for kids
    - somewhere my granddaughter can learn with other children
  faq:
  - question: Do I need my own clubs?
    answer: No. Loaner sets are free, including left-handed and kids' sizes.
    asked:
    - loaner clubs
    - i have no sticks can borrow?
    - My son's a lefty. Have you got something he could use at the clinic?
    - I'm flying in without my bag, is that a problem?
  - question: Do I have to be a member?
    answer: No. The course is private but coaching is open to the public.
    asked:
    - members only?
    - i not belong to club can i still come
    - I see you teach at a country club. Will they let an outsider in?
    - Must I join before taking a putting lesson?
  - question: Dress code
    answer: Collared shirts, no denim. Sneakers or soft spikes are fine.
    asked:
    - attire
    - jeans is ok?
    - I don't own golf shoes. Will the club mind sneakers?
    - Can I wear a T-shirt if we're only on the range?
  - question: Are balls and green fees included?
    answer: Range balls are included. On-course sessions add a $30 green fee, cart included.
    asked:
    - green fee extra?
    - i pay for the balls also?
    - Does the course charge me anything on top for the playing lesson?
    - Great, and do I need to buy a bucket when I get there?
  - question: Rain
    answer: We move to the heated indoor bay, so lessons run in any weather.
    asked:
    - bad weather
    - if raining we still do?
    - Storms are forecast. Will you be canceling?
    - Where do you teach when it's freezing out?
  - question: Cancellation policy
    answer: Cancel or move 24 hours ahead, or half the fee is due.
    asked:
    - late cancel fee
    - wat if i cant make it
    - Work sometimes calls me in that same morning. What would I owe?
    - How much notice do you need to move a fitting?
  - question: Do you use a launch monitor?
    answer: Yes, radar and slow-motion video. I email your numbers and clips afterward.
    asked:
    - launch monitor?
    - u have machine for mesure ball speed
    - Will I get footage of my swing to take home?
    - Can I see my spin numbers after the fitting?
  - question: Your coach
    answer: I am a certified teaching professional with 18 years' experience and played in college.
    asked:
    - credentials
    - are u real pro
    - How long have you been giving lessons?
    - Before I sign up, did you ever compete yourself?
  - question: Can I share a lesson?
    answer: Yes, bring one other person for $25 more.
    asked:
    - semi-private?
    - me and wife together same lesson possible
    - My buddy's chipping is as bad as mine. Could he tag along?
    - What's the add-on for a second person in my slot?
  - question: Gift certificates
    answer: Available in any amount by email and good for a year.
    asked:
    - gift cards
    - want buy lesson for present to my dad
    - I was given a fitting last Christmas. Has it expired?
    - Could you email something I can put in her birthday card?
  unanswered:
  - Can I get lunch at the club?
  - Do you take checks?
  - Where do I park?
  - How do I get an official handicap?
  - Which brand of balls do you recommend?
  - Is the range wheelchair accessible?
  - What's the fee for a club fitting?
  - How long is a putting lesson?
  - Got anything Thursday after five?
  - Do you work Mondays?
  - Put my son down for the next clinic
  - How much is a swing lesson?
  unserved:
  - my grips are worn and need replacing
  - I need a caddie for a tournament
  - my cart's battery is dead
  - install a practice green in my backyard
alpaca-walks:
  about: meadow trek, meet and feed, afternoon tea with the herd, keeper for a day, needle felting workshop, school visit
  services:
  - name: Meadow trek
    description: Lead an alpaca around our fields
    asked:
    - we want to take one for a stroll
    - a ramble with a fluffy friend on a halter
    - the one where you lead them round the countryside
  - name: Meet and feed
    description: A short paddock visit with no walking
    asked:
    - just want to say hello and give them some nibbles
    - Mum can't go far but would love to stroke one
    - a quick pat and a handful of pellets
  - name: Afternoon tea with the herd
    description: Sandwiches and scones beside the paddock
    asked:
    - scones and a cuppa with the animals around us
    - a sit-down treat with cakes for Mother's Day
    - the thing with finger sandwiches
  - name: Keeper for a day
    description: Hands-on husbandry with the farmer
    asked:
    - thinking of getting my own and need to learn their care
    - I'd love to muck in behind the scenes
    - can I shadow the farmer doing the chores
  - name: Needle felting workshop
    description: Make a small figure from our fleece
    asked:
    - a craft class using the wool
    - I want to make a little model to take home
    - that hobby where you stab fluff into shapes
  - name: School visit
    description: An educational trip for classes
    asked:
    - I teach Year 2 and we're doing farms
    - outing for thirty pupils
    - a curriculum trip for our reception class
  faq:
  - question: Do they spit?
    answer: Rarely, and mostly at each other. They are gentle and don't bite.
    asked:
    - spitting?
    - alpaca is agressive or no
    - My daughter's worried she'll get nipped while feeding them. Could she?
    - Am I going to get a faceful of green goo?
  - question: Can we ride them?
    answer: No. Their backs cannot carry even a small child.
    asked:
    - riding allowed?
    - my kid can sit on it?
    - If my toddler tires on the trek, can the alpaca carry him?
    - Could I pop her on its back for one photo?
  - question: Dogs
    answer: No dogs on the farm, even in cars, as they frighten the herd.
    asked:
    - dog friendly?
    - can bring puppy
    - Our spaniel is gentle and never bites. Can he join the walk?
    - Could the labrador wait in the car while we have tea?
  - question: How old must children be?
    answer: Any age may visit, but you must be eight to hold a lead rope.
    asked:
    - minimum age
    - baby can come?
    - Would my six year old be allowed to lead one herself?
    - Lovely, and is two too young for the meet and feed?
  - question: What to wear
    answer: Wellies or boots and a waterproof. The fields get muddy.
    asked:
    - footwear
    - i need boots or sneaker ok
    - It's rained all week. Should we bring wellies?
    - Would sandals be daft on the trek?
  - question: Accessibility
    answer: The yard and paddock suit wheelchairs and buggies. The meadow route has two stiles.
    asked:
    - wheelchair access
    - can go with pram there
    - Dad rides a mobility scooter. How much could he get to?
    - Is there anything to clamber over on the walk?
  - question: Weather
    answer: We go out in rain but postpone in gales or above 28 degrees.
    asked:
    - rain policy
    - if very hot day you still go?
    - We've got waterproofs, but would high winds stop it?
    - Will you call off the trek if it's drizzling?
  - question: Can we take photos?
    answer: Snap as many as you like, but no flash or drones.
    asked:
    - cameras ok?
    - can i make selfie with them
    - Could I fly my drone over the meadow while we walk?
    - Does a flash frighten the herd?
  - question: Dietary needs
    answer: We cater for vegan, gluten-free and nut-free diets with three days' notice.
    asked:
    - gluten free?
    - my freind no eat egg or milk is ok
    - Can you feed a coeliac at the afternoon tea?
    - How much notice do you need of a nut allergy?
  - question: Vouchers
    answer: Gift vouchers are posted or emailed and last twelve months.
    asked:
    - gift voucher
    - can i buy for present and she pick date
    - I was given a trek last spring. Is it still valid?
    - Could you post something for my sister to open on her birthday?
  unanswered:
  - Are there toilets on the farm?
  - When are the babies born?
  - Do you sell yarn?
  - Can we get to you by train?
  - Do I get a refund if I'm ill?
  - Can we pay cash?
  - How much is the trek for two?
  - How long does felting take?
  - Any tables for tea on Sunday?
  - Are you open on Wednesdays?
  - I'd like to book a meet and feed
  - What does keeper for a day cost?
  unserved:
  - my three alpacas need shearing
  - bring a couple to our wedding venue
  - we'd like to camp overnight on the farm
  - looking for a stud male for my female
gliding-club:
  about: trial flight, aerobatic flight, five-day solo course, cross-country coaching, simulator session, annual check flight
  services:
  - name: Trial flight
    asked:
    - I'd like to go up once and see what it's like
    - a gentle first time in the air for my dad
    - never been in a glider and fancy a taster
  - name: Aerobatic flight
    asked:
    - I want to loop the loop
    - she's a thrill seeker and wants to go upside down
    - the one with rolls and lots of g
  - name: Five-day solo course
    asked:
    - I've a week off and want to learn to fly on my own
    - intensive training from scratch
    - Monday to Friday tuition until I don't need an instructor
  - name: Cross-country coaching
    asked:
    - I'm qualified but have never dared leave the local area
    - help preparing for my Silver distance
    - want to get faster between thermals on a 300k task
  - name: Simulator session
    asked:
    - try the controls without leaving the ground
    - the mock cockpit with the screens
    - I'd like some virtual practice indoors
  - name: Annual check flight
    asked:
    - my yearly sign-off is due
    - need an instructor to renew my currency for the season
    - it's twelve months since my last spin and cable break refresher
  faq:
  - question: Weight and height limits
    answer: You must weigh between 7 and 16 stone and be under 6ft 5in.
    asked:
    - max weight
    - im 198cm will i fit
    - My daughter's old enough but very slight. Could she be too light?
    - Is eighteen stone too much for the trial flight?
  - question: Is there an age limit?
    answer: You can fly from 12 and go solo at 14. There is no upper limit.
    asked:
    - minimum age
    - grandpa is 88 to old?
    - My son is tall for ten. Can he go up?
    - Would a fifteen year old be allowed to fly alone after the course?
  - question: How do you get airborne?
    answer: By winch to 1,200 feet, or behind a tug plane to 2,500 feet.
    asked:
    - winch or aerotow?
    - no engine so how it go up
    - What height do we reach before the cable comes off?
    - Does another aircraft pull us on the trial flight?
  - question: Weather
    answer: We can't fly in rain, low cloud or strong wind. Ring at 8.30 and we will rebook you free if needed.
    asked:
    - if it's raining?
    - to windy today or we fly
    - How do I check it's going ahead before I drive over?
    - Do I lose my money if the cloud's too low to get airborne?
  - question: Do I need a medical?
    answer: Just a signed declaration. If you are fit to drive, you are usually fit to fly.
    asked:
    - medical required?
    - need paper from docter?
    - At my age I'm on blood pressure tablets. Does that rule me out?
    - Must my GP sign anything before the solo course?
  - question: Will I feel sick?
    answer: Few people do. Eat lightly, and we will land early if you feel queasy.
    asked:
    - airsickness
    - i vomit in boats, same here?
    - Should I skip breakfast before the aerobatics?
    - If my stomach turns, can we come straight down?
  - question: Can two of us fly together?
    answer: No. Each glider seats you and the instructor, so friends take turns.
    asked:
    - passenger seats
    - me and wife in same plane?
    - We're both well under the weight limit, so could we share a glider?
    - Can I sit with my son while he's up there?
  - question: Spectators
    answer: Guests may watch free from the clubhouse terrace.
    asked:
    - can people watch
    - family come only for look ok?
    - My wife won't fly. Where can she see me land from?
    - Is there a charge for friends who stay on the ground?
  - question: Staying overnight
    answer: Bunk rooms are £20 a night and camping is £8.
    asked:
    - accommodation
    - can sleep at airfield?
    - I live too far away to commute for the five days. Have you any beds?
    - Great, and could I pitch a tent behind the clubhouse?
  - question: Finding us
    answer: Use the north gate on Windmill Lane. Satnavs lead to a locked entrance.
    asked:
    - directions
    - wich gate i go in
    - Will the postcode get me to the clubhouse?
    - We're driving over together, which road is the entrance on?
  unanswered:
  - Can I take a camera up?
  - Will I wear a parachute?
  - Does the clubhouse do lunches?
  - Can I bring my dog to the airfield?
  - Do you sell vouchers?
  - What shoes should I fly in?
  - How much is the aerobatic flight?
  - How long is a simulator session?
  - Any course places in July?
  - Which days is the club open?
  - Book my check flight for Saturday
  - What's the price of a trial flight?
  unserved:
  - I want to do a tandem skydive
  - hot air balloon ride for two
  - paragliding lessons off a hill
  - my glider's canopy needs repairing
archery-range:
  about: intro class, lane rental, private coaching, bow tuning, 3D course round, archery tag
  services:
  - name: Intro class
    description: Safety and basics for first-time shooters
    asked:
    - never held a bow and want to try
    - we're total newbies, show us how it's done
    - a starter session to learn the basics
  - name: Lane rental
    description: Indoor practice at 20 yards
    asked:
    - just need a spot inside to practice
    - I've got my gear and want to shoot paper for an hour
    - reserve me a target at twenty yards
  - name: Private coaching
    description: One-on-one work on form and competition skills
    asked:
    - I've developed target panic
    - somebody to fix my release before state
    - my anchor is inconsistent and I want expert eyes on it
  - name: Bow tuning
    description: Cam timing, rest and sight adjustment by our technician
    asked:
    - my cams are out of sync
    - getting a left tear through paper and think the rest moved
    - my new compound needs setting up
  - name: 3D course round
    description: Twenty foam animals along a wooded trail
    asked:
    - I want to walk the woods and shoot fake deer
    - realistic outdoor practice before hunting season
    - the trail with the foam critters
  - name: Archery tag
    description: A team game with padded arrows
    asked:
    - that game like dodgeball with bows
    - we want to shoot at each other with the soft tips
    - a paintball style battle for our office
  faq:
  - question: Is equipment provided?
    answer: We lend recurves, arrows and arm guards free, right- or left-handed.
    asked:
    - loaner gear
    - i dont own bow u give one?
    - Have you got something a lefty can use in the intro class?
    - Should I buy an arm guard before I come?
  - question: Crossbows
    answer: Allowed outdoors only, up to 400 feet per second.
    asked:
    - crossbow ok?
    - can i shoot xbow inside
    - I have my own equipment, but it's a crossbow. Can it go on the 3D course?
    - Is there a speed cap on bolts?
  - question: Can I use broadheads?
    answer: No, field points only. Blades destroy our targets.
    asked:
    - broadheads allowed?
    - wich arrow tip is permit
    - Deer season's close. Can I shoot my hunting heads at the foam animals?
    - Do I need to swap to field points for the lanes?
  - question: Kids
    answer: Ages eight and up. An adult must stay with anyone under 16.
    asked:
    - minimum age
    - my son 6 can shoot?
    - Can I drop my thirteen year old at tag and run errands?
    - Great, and is a second grader old enough for the class?
  - question: What should I wear?
    answer: Closed-toe shoes and a fitted top. Tie back long hair.
    asked:
    - clothing rules
    - flip flop is ok?
    - Will a baggy hoodie get in the way of the string?
    - Anything my daughter should do with her hair before class?
  - question: Lost or broken arrows
    answer: We charge $8 for each of our arrows you lose or break.
    asked:
    - lost arrow fee
    - if i snap arrow i must pay?
    - Say I miss on the trail and can't find the one I borrowed. What then?
    - What do you charge if I wreck one of your shafts?
  - question: Waivers
    answer: All shooters sign one online, good for a year. Guardians sign for minors.
    asked:
    - release form
    - need sign somthing first?
    - I'm bringing the neighbor's kids. Do their parents have paperwork to do?
    - I filled one out in March. Do I need to again?
  - question: Alcohol
    answer: None on the premises, and nobody who has been drinking may shoot.
    asked:
    - BYOB?
    - can we bring beers
    - We're coming to tag straight from a brewery. Is that an issue?
    - Everyone's over 21, so is a champagne toast okay?
  - question: Can I store my bow there?
    answer: Yes, lockers are $15 a month.
    asked:
    - bow storage
    - can leave my stuff at range always
    - I ride the bus and hate hauling my equipment. Could it live with you?
    - What's the monthly rental on a locker?
  - question: Deposits
    answer: Groups of six or more pay 25% up front, refundable until three days before.
    asked:
    - deposit required?
    - we 10 people must pay before?
    - How much do I put down to hold tag for the whole team?
    - If our group backs out, is the down payment lost?
  unanswered:
  - Do I need a hunting license to shoot here?
  - Is the indoor range air conditioned?
  - Can I shoot from a wheelchair?
  - Do you sell used bows?
  - Is there a veterans discount?
  - Can we order pizza in?
  - How much is a lane per hour?
  - How long does tuning take?
  - Any room in Saturday's class?
  - How late are you open?
  - Book tag for twelve on Friday
  - What do you charge for coaching?
  unserved:
  - we want to try axe throwing
  - need to sight in my rifle
  - a guided elk hunt
  - can you mount the buck I shot
scuba-centre:
  about: try dive, open water course, advanced course, refresher, guided wreck dive, cylinder fill, regulator service
  services:
  - name: Try dive
    description: A first experience in the pool
    asked:
    - I just want to see what breathing underwater feels like
    - a one-off go with no commitment
    - taster to find out if I'd panic
  - name: Open water course
    description: The entry-level qualification to 18 metres
    asked:
    - I want to get certified from scratch
    - need my first scuba licence before Egypt
    - beginner training that ends with a card
  - name: Advanced course
    description: Deep, night and navigation training to 30 metres
    asked:
    - I've got the basic ticket and want the next level
    - need to be qualified for thirty metres
    - like to learn compass work and going down after dark
  - name: Refresher
    description: A skills review for lapsed divers
    asked:
    - qualified ten years ago and not been in since
    - I'm really rusty
    - have my card but forgotten how to set up the kit
  - name: Guided wreck dive
    description: A boat trip for qualified divers
    asked:
    - take me out to the sunken steamer
    - we're certified and want to see an old ship
    - a divemaster to show us round the trawler on the seabed
  - name: Cylinder fill
    description: Air or nitrox
    asked:
    - my tanks are empty
    - need a twelve litre pumping to 232 bar
    - top up with nitrox 32
  - name: Regulator service
    description: Strip, clean and rebuild
    asked:
    - my octopus keeps free-flowing
    - first stage is hissing
    - my demand valve is hard to breathe from
  faq:
  - question: Medical conditions
    answer: Everyone completes a health form. Asthma, diabetes or heart trouble needs a diving doctor's approval.
    asked:
    - asthma ok?
    - i have diabetis can dive?
    - I use an inhaler now and then. Does that matter for a try dive?
    - Will I need a doctor's note for the course?
  - question: How well must I swim?
    answer: You need to manage 200 metres, any stroke, and float for ten minutes.
    asked:
    - swim test
    - i am bad swimer is problem
    - I'm healthy but only do a slow breaststroke. Is that enough?
    - How many lengths must I do to pass open water?
  - question: Flying after diving
    answer: Leave 24 hours between your last dive and a flight.
    asked:
    - no-fly time
    - i have plane next morning is ok?
    - We jet off on Sunday night. Is the wreck that morning too close?
    - Great, and how long must I wait before heading to the airport?
  - question: Can I wear glasses?
    answer: Not under a mask. Soft contacts are fine, and we lend prescription masks.
    asked:
    - contact lenses?
    - i not see good without spectacle what to do
    - I'm minus five in both eyes. How will I read the gauge?
    - Does your hire kit include anything for short-sighted people?
  - question: Is kit included?
    answer: All equipment is included in training. On boat trips a full set is £35.
    asked:
    - gear hire
    - must i buy fins and suit
    - I've nothing of my own. What's the extra to borrow it all for the wreck?
    - Do you supply the regulator and cylinder on the refresher?
  - question: How cold is the water?
    answer: The pool is 29 degrees. The sea ranges from 8 in March to 17 in September.
    asked:
    - sea temperature
    - water is very cold?
    - I've only dived in Thailand. How chilly will the wreck be?
    - Is the pool you use heated?
  - question: Is my qualification recognised abroad?
    answer: Yes, our certificates are accepted worldwide and never expire.
    asked:
    - valid overseas?
    - ur card work in mexico also?
    - We fly to Bali in June. Will centres there accept what I get from you?
    - Once I pass the advanced, does it ever run out?
  - question: Minimum age
    answer: Eight in the pool and twelve in the sea.
    asked:
    - age limit
    - doughter is 9 she can do?
    - My son swims brilliantly but he's only seven. Can he have a go?
    - How old do kids have to be to go in the sea with you?
  - question: Can I pay in instalments?
    answer: Yes, courses can be split into three interest-free monthly payments.
    asked:
    - payment plan
    - can pay little each month
    - Does the open water fee have to be paid all in one go?
    - Is there interest if I spread the cost?
  - question: Cancelling
    answer: Full refund with seven days' notice, and none after that.
    asked:
    - refund terms
    - i want cancel, money come back?
    - If my shifts change two days before the boat trip, do I lose it all?
    - What's the latest I can pull out without paying?
  unanswered:
  - Is there a toilet on the boat?
  - Will we see seals?
  - Do I need dive insurance?
  - Can I hire an underwater camera?
  - Where do I park for the pool?
  - Is the course book available in Polish?
  - How much is a fill?
  - How many days is the open water course?
  - Any spaces on Sunday's wreck dive?
  - What time does the shop open?
  - Can I book a refresher next week?
  - What does a regulator service cost?
  unserved:
  - I need a diver to scrub my yacht's hull
  - teach me freediving on one breath
  - my drysuit zip is broken
  - commercial underwater welding training
vineyard-tours:
  about: vineyard walk, classic tasting, cellar and barrel tour, blending workshop, harvest stomp, winemaker's dinner
  services:
  - name: Vineyard walk
    asked:
    - we'd like to stroll the rows with a guide
    - show me how the grapes are grown
    - something outdoors learning about soil and pruning
  - name: Classic tasting
    asked:
    - just want to sit and try a few wines
    - a flight at the bar, no tour
    - sample your regular lineup
  - name: Cellar and barrel tour
    asked:
    - I want to see where it's aged
    - take us down into the caves
    - curious about the tanks and the oak casks
  - name: Blending workshop
    asked:
    - I'd love to mix my own red
    - the class where you create a bottle to take home
    - play around combining cab and merlot to my liking
  - name: Harvest stomp
    asked:
    - we want to squish grapes with our feet
    - the barefoot in a vat thing
    - can we help pick and tread the fruit this fall
  - name: Winemaker's dinner
    asked:
    - a multi-course meal with pairings
    - fancy supper hosted by the person who makes it
    - an evening of fine dining for our anniversary
  faq:
  - question: Are children allowed?
    answer: Yes, with a parent until 5pm. Evenings are adults only.
    asked:
    - kid friendly?
    - can come with baby
    - Our sitter canceled. Could our ten year old come to the dinner?
    - We'd have the dog at home but the twins with us, is that all right?
  - question: Pets
    answer: Leashed dogs are welcome outdoors but not in the buildings.
    asked:
    - dogs ok?
    - i bring my puppy yes?
    - Can our beagle come down to the cellar with us?
    - He's great with children. Does he still need a leash on the walk?
  - question: Do you ship?
    answer: To 38 states, free on twelve bottles or more.
    asked:
    - shipping
    - can u send wine to texas
    - We're flying with carry-ons only. How do we get what we buy home?
    - Is delivery free if I take a whole case after the tasting?
  - question: Designated drivers
    answer: Non-drinkers join free and get our grape juice.
    asked:
    - non-alcoholic options
    - my husband no drink he pay also?
    - My sister's pregnant. Is there anything she can sip at the tasting?
    - I'm the one behind the wheel, so do I need a ticket?
  - question: Can we bring a picnic?
    answer: Yes, on the lawn. No outside alcohol, please.
    asked:
    - outside food
    - ok to take own sandwich
    - Could we spread a blanket and eat our lunch after the walk?
    - One of us prefers beer. Can he bring a six-pack?
  - question: Getting here without a car
    answer: A free shuttle leaves the town square hourly. Rideshares are scarce.
    asked:
    - shuttle?
    - no car how i come to you
    - None of us wants to be the designated driver. How else can we get back to town?
    - Will I be able to get a cab out there?
  - question: Wine club
    answer: Members receive six bottles each quarter and 20% off everything. Leave any time.
    asked:
    - membership perks
    - how work the subscription
    - If I join, do I save on the blending workshop?
    - Am I locked in once I sign up for the quarterly shipments?
  - question: Are your wines vegan?
    answer: Yes. They are also certified organic and low in sulfites.
    asked:
    - vegan wine?
    - u use egg or fish for make the wine
    - Sulfites give me headaches. Are yours heavy on them?
    - Great, and are the grapes we'll be tasting grown organically?
  - question: Do I need ID?
    answer: Yes, everyone drinking must show photo ID proving they are 21. Passports are fine.
    asked:
    - ID required?
    - foreign pasport is accept?
    - I'm fifty and gray. Will you really card me?
    - My son just turned 21. What should he bring to prove it?
  - question: Accessibility
    answer: The buildings are step-free, with an elevator to the cellar. A cart is available among the vines.
    asked:
    - wheelchair access
    - many stairs? my knee bad
    - Mom uses a walker. Could she get down to see the barrels?
    - Can Grandpa ride instead of going on foot through the vines?
  unanswered:
  - Do you have EV chargers?
  - Which stores carry your wine?
  - Is there a dress code for dinner?
  - Can I smoke a cigar on the lawn?
  - What's your cancellation policy?
  - Should we tip the guide?
  - How much is the classic tasting?
  - How long is the cellar tour?
  - Any seats for Friday's dinner?
  - Are you open Mondays?
  - Reserve the stomp for four of us
  - What does the blending workshop cost?
  unserved:
  - we need a venue for our wedding ceremony
  - can you appraise my late father's bottles
  - a room to stay the night
  - a whiskey distillery tour
swim-school:
  about: parent and baby class, children's stage lessons, adult beginners, stroke clinic, holiday crash course, SEN one-to-one, rookie lifesaver
  services:
  - name: Parent and baby class
    description: Songs and water play for under-threes with a grown-up
    asked:
    - want to get my six month old used to the water
    - splashing and nursery rhymes with my little one
    - something to do in the pool together on maternity leave
  - name: Children's stage lessons
    description: Weekly term-time groups for ages four to eleven
    asked:
    - my five year old needs to learn, once a week after school
    - regular group to get her out of armbands
    - ongoing Saturday teaching for my seven year old
  - name: Adult beginners
    description: For grown-ups who cannot swim yet
    asked:
    - I'm 52 and never learned
    - I'm a grandad and still scared to put my face in
    - my wife can't float and wants to change that
  - name: Stroke clinic
    description: Technique for confident swimmers
    asked:
    - my front crawl is too slow for my triathlon
    - want to master butterfly
    - I do lengths but can't get bilateral breathing right
  - name: Holiday crash course
    description: Five mornings in a row during school breaks
    asked:
    - every day over half term to bring him on quickly
    - an intensive week for the kids at Easter
    - she needs a fast boost while school's out
  - name: SEN one-to-one
    description: Individual teaching for children with additional needs
    asked:
    - my son is autistic and can't cope in groups
    - a teacher who understands sensory difficulties
    - my daughter has Down's syndrome and needs individual support
  - name: Rookie lifesaver
    description: Rescue and survival skills for strong young swimmers
    asked:
    - my twelve year old wants to be a lifeguard one day
    - teach the kids how to help someone who's drowning
    - he's done all his badges and fancies rescue skills
  faq:
  - question: Nappies
    answer: Children not yet toilet trained need a disposable swim nappy with a neoprene cover.
    asked:
    - swim nappy rules
    - baby need special diaper?
    - She's nearly potty trained. Can she go in with only a costume?
    - Is a disposable enough or does he need something over it?
  - question: Hats and goggles
    answer: Hats are compulsory and your first is free. Goggles are optional.
    asked:
    - swim cap needed?
    - must buy gogles?
    - He hates anything on his head. Can he go without in lessons?
    - Great, and do you give out the caps or do I get one?
  - question: How warm is the pool?
    answer: We keep the water at 32 degrees all year.
    asked:
    - pool temperature
    - water is cold or no
    - My baby turned blue at the leisure centre. Is yours any warmer?
    - Will I be shivering in the adult class in January?
  - question: Missed lessons
    answer: We don't refund absences but offer two catch-up sessions a term.
    asked:
    - make-up lessons
    - we miss one week can do other day?
    - We're on holiday for a fortnight. Do we lose those classes?
    - She was off ill on Tuesday, do I get that money back?
  - question: Illness
    answer: Stay away for 48 hours after sickness or diarrhoea. Colds and covered verrucas are fine.
    asked:
    - verruca ok?
    - he vomit yesterday can swim today?
    - I'd hate her to miss a lesson, but she's got a runny nose. Should she come?
    - How long after a tummy bug before we can return?
  - question: How big are the classes?
    answer: No more than five swimmers to a teacher.
    asked:
    - class size
    - how many kid in one group
    - What's the teacher ratio on the crash course?
    - He got overlooked among twelve at his last place. Would it be that crowded?
  - question: Moving up
    answer: We assess every six weeks and award a badge for each stage passed.
    asked:
    - assessments
    - when she go next level
    - He's been in the same class for ages. How do you decide he's ready?
    - Do they get anything to show for finishing a stage?
  - question: Can parents watch?
    answer: Yes, from the poolside seats. Parents of under-eights must stay in the building.
    asked:
    - viewing area
    - can i sit and see my son
    - Could I nip to the shops during my six year old's lesson?
    - Is there a seat for Nana while I'm in with the baby?
  - question: Changing rooms
    answer: We have private family cubicles, showers, changing tables and hairdryers.
    asked:
    - showers?
    - is there privat place for undress
    - I'm a dad bringing two girls. Where do we get them dressed?
    - Is there a table to lay the baby on when I do her nappy?
  - question: Paying
    answer: Fees are collected by direct debit on the first of the month. Give a month's notice to stop.
    asked:
    - direct debit?
    - wich day u take the money
    - We're moving house. How do I end the payments?
    - Do I pay for the whole term of lessons up front?
  unanswered:
  - How deep is the pool?
  - Is there a sibling discount?
  - Are your teachers DBS checked?
  - Is the pool chlorine or salt?
  - Where do parents park?
  - Can I ask for a female teacher?
  - How much are the baby classes?
  - How long is a stroke clinic?
  - Any spaces for adults on Mondays?
  - Are you open on Sundays?
  - Can I book the Easter crash course?
  - What's the fee for a one-to-one?
  unserved:
  - I'm after aqua aerobics
  - hire the pool for a birthday party
  - hydrotherapy for my dog
  - learning to dive off the high board
