# Invented price lists, each with its customers' words. All of it is model-written.
driving-lessons-list:
  services:
  - name: Beginner lesson (manual)
    asked:
    - I've never been behind a wheel and want to learn with gears
    - just got my provisional, need to start from scratch in a car with a clutch
    - My son turned 17 last week and he'll be sharing our stick shift, so could he have his first go on Saturday?
    - first time drive manual pls
  - name: Automatic lesson
    asked:
    - I want to learn in a car with no clutch
    - I've given up on gears, can you teach me without them
    - We've only got an electric car at home so there's no point me learning to change gear. Any Tuesday evenings?
    - u teach auto?
  - name: Motorway tuition
    asked:
    - I've passed but joining from a slip road at 70 terrifies me
    - need someone beside me the first time I go on the M6
    - My new job means the M25 every day and I've only ever driven round town. Could we go out on Sunday?
    - i have licence, want practise highway
  - name: Mock test
    asked:
    - can you mark me like an examiner would
    - I want a dry run to see if I'd pass
    - The real thing is on the 20th and I go to pieces under pressure, so could we do a full rehearsal next Monday?
    - pretend test how much
  - name: Intensive course (30 hours)
    asked:
    - I need to go from nothing to a licence as fast as possible
    - can I cram all my learning into one week
    - I've booked a fortnight off in July and want to be out every day until I'm ready to pass. Could I start on the 7th?
    - crash course plz
  - name: Trailer towing lesson
    asked:
    - I can't reverse my caravan
    - need to learn to hitch up and pull a horsebox
    - We've bought a little boat and I'm dreading getting it to the coast behind the car. Could you show me on Friday?
    - learn to tow
  unserved:
  - I need motorbike lessons for my CBT
  - can you do the MOT test on my car
  - I want to hire a trailer for a tip run
  - I want a lesson
  - anything free Thursday after 4?
  - hi, my friend gave me your number
music-school-list:
  services:
  - name: Private piano, 30 minutes
    description: One-on-one keyboard instruction for ages 6 and up
    asked:
    - we inherited an upright and my eight-year-old wants to play it
    - I'd like to learn Chopin nocturnes with both hands
    - My daughter keeps picking out tunes on her keyboard and I think she's ready for a teacher. Wednesdays after school?
    - pianno for my son
  - name: Guitar lesson
    description: Acoustic or electric, any level
    asked:
    - I want to strum a few chords around the campfire
    - bought a Stratocaster and have no clue what to do with it
    - I've been teaching myself from tabs for a year and barre chords are killing me. Got anything Thursday night?
    - gitar teacher have?
  - name: Voice coaching
    description: Range, breath and pitch for singers
    asked:
    - I crack on every high note
    - I want to stop singing flat
    - I just joined the altos at church and run out of breath mid-phrase. Could somebody work with me Saturday morning?
    - want learn sing
  - name: Drum lesson
    description: On a full studio kit
    asked:
    - my kick and hi-hat keep falling out of time
    - I want to learn rock beats and fills
    - Our teenager got sticks and a snare for Christmas and we'd love it to sound like something. Is Monday at five open?
    - drumming 4 beginer
  - name: Toddler music circle
    description: Songs and shakers for under-4s with a grown-up
    asked:
    - anything for a two-year-old who loves nursery rhymes
    - looking for a sing-along I can bring my baby to
    - I watch my 18-month-old grandson on Fridays and he bops to everything. Could we join in this week?
    - baby music group
  - name: Theory tutoring
    description: Notation, harmony and written exams
    asked:
    - key signatures and intervals make no sense to me
    - I need help with four-part harmony homework
    - My son has a written college placement exam on chord analysis and he's lost. Could he come in Sunday?
    - help for theory exam
  unserved:
  - my piano needs tuning
  - can you fix the cracked neck on my guitar
  - do you sell drum kits
  - I'd like to take up an instrument
  - do you have openings on Saturdays
  - calling about lessons
pottery-classes-list:
  services:
  - name: Wheel taster
    asked:
    - I want one go at the spinning thing like in Ghost
    - I'd like to try throwing a bowl just the once
    - My sister's visiting and we fancy a one-off go at throwing pots, neither of us has touched clay. Saturday afternoon?
    - try wheel one time
  - name: Eight-week throwing course
    asked:
    - I want to come regularly and get properly good on the wheel
    - after a term of classes on centring, pulling and trimming
    - I loved my one go on the wheel and now I'd like to keep at it for a couple of months. Are Tuesday nights full?
    - the 8 wk one pls
  - name: Hand-building workshop
    asked:
    - I'd like to make coil and pinch pots
    - can I learn to make a planter out of slabs
    - I'm more of a sculptor at heart and would rather shape clay with my fingers, no machine. Anything on Sunday?
    - make clay by hand no wheel
  - name: Paint a pot
    asked:
    - can we decorate a mug that's already made
    - I want to put my own design on a blank plate
    - Mum's not keen on wet clay but she'd love to pick something off the shelf and do flowers on it. Friday at 11?
    - ceramic painting x2
  - name: Kids' clay club
    asked:
    - something after school for my seven year old
    - my little boy would love making model animals every week with other children
    - My twins are nine and have outgrown play dough, could they start coming on Wednesdays at four?
    - childs club space?
  - name: Raku firing day
    asked:
    - I want to do the thing where pots come out red hot and go in sawdust
    - keen to learn that smoky Japanese crackle finish
    - I saw your video of people outdoors with tongs and flaming bins and I have to try it. Is there one in June?
    - rakoo day
  unserved:
  - can you mend a broken pot
  - I want to buy a second-hand wheel
  - do you run a glass blowing workshop
  - I fancy doing something creative
  - room for two on Saturday?
  - I have a voucher to use
photo-school-list:
  services:
  - name: Camera basics
    description: Aperture, shutter speed and ISO for new owners
    asked:
    - I want to get off auto mode
    - no idea what all the dials on my DSLR do
    - I got a mirrorless for my birthday and the manual may as well be Greek. Do you have a class this Saturday?
    - basic class for new camra
  - name: Smartphone photography
    description: Better pictures with your phone
    asked:
    - I only have an iPhone and want nicer shots
    - how do I get the most out of the lenses on my Android
    - We're off to Italy and I'm just taking my cell, so I'd love some pointers first. Is next Tuesday possible?
    - mobile foto class
  - name: Studio lighting workshop
    description: Strobes and modifiers for portraits
    asked:
    - my flash leaves harsh shadows on faces
    - I want to learn to set up softboxes
    - I'm starting to shoot headshots in my garage and the two strobes I bought baffle me. Any evening next week?
    - learn studio lite
  - name: Digital editing class
    description: Lightroom and Photoshop
    asked:
    - I have thousands of RAW files and can't process them
    - teach me to retouch and fix color on my computer
    - I'm happy with my shooting but get lost in Lightroom's sliders. Could I bring my laptop Thursday?
    - how edit pics lesson
  - name: Darkroom day
    description: Develop and print black-and-white film
    asked:
    - I want to learn to develop my own rolls
    - can you show me how to print from negatives with an enlarger
    - I've been shooting my grandpa's old 35mm and want to try the chemicals and trays myself. Any Sunday spots?
    - dark room class
  - name: Wildlife field session
    description: A morning on the marsh with long lenses
    asked:
    - my birds in flight always come out blurry
    - I want coaching on shooting deer and foxes outdoors
    - I just retired and would love one decent picture of a heron. Could I go out with you early Friday?
    - wild animal photo trip
  unserved:
  - my camera needs repair, the shutter is stuck
  - I need wedding photography in May
  - can you scan my old slides to digital
  - what classes are coming up
  - I'd like to sign up
  - is there anything this weekend
tennis-coaching-list:
  services:
  - name: Mini tennis (ages 4-8)
    asked:
    - my five year old wants to hit a ball about with other little ones
    - do you do the sponge ball sessions for infants
    - Our daughter's in Year 1 and has been swinging a toy racket since Wimbledon. Could she join on Saturday mornings?
    - tennis small kid 6 yrs
  - name: Teen squad
    asked:
    - my 15 year old needs others his age to train with
    - is there a group for secondary school players
    - My daughter's fourteen, plays for her school and wants regular team training. Is there room on Thursdays?
    - teenager group pls
  - name: Adult beginners' group
    asked:
    - I'm 45, never held a racket and want to learn alongside others
    - is there a class for grown-ups starting from zero
    - My wife and I have just retired and want to take up the game with fellow novices. Are Monday mornings running?
    - begginer class im 32
  - name: Private coaching hour
    asked:
    - I want someone all to myself to sort out my backhand
    - need one to one help with my volleys
    - I've a league match coming and would like sixty minutes with just me and the pro. Wednesday lunchtime?
    - privat lesson 1hr
  - name: Cardio tennis
    asked:
    - I just want a sweaty workout on court
    - is there a fitness session with running drills to music
    - I'm bored of the gym and care more about burning calories than technique. Could I come on Tuesday at seven?
    - the cardio one
  - name: Video serve analysis
    asked:
    - can you film me and show me why I double fault
    - I'd like to see my toss and swing in slow motion
    - A clubmate said watching the footage back with you transformed his serving. Could you record mine on Sunday?
    - video my serv
  unserved:
  - I need my tennis racket restrung
  - do you treat tennis elbow
  - do you offer squash coaching
  - I'd like some lessons
  - can I come down on Friday
  - how do I get booked in
ice-skating-school-list:
  services:
  - name: Tots on ice
    description: Ages 3 to 5, with push-along supports
    asked:
    - can my three-year-old start learning
    - looking for a class for a preschooler who's never stood on blades
    - My four-year-old is obsessed with Frozen and wants to glide like Elsa. Any room Saturday morning?
    - toddler skate
  - name: Adult learn to skate
    description: Group class for first-timers over 18
    asked:
    - I'm 38 and can't let go of the wall
    - grown man here who needs to know how to stay upright
    - My kids zip around while I sit in the bleachers, and I'm finally ready to try. Is there a Tuesday night class?
    - adult begginer never skate
  - name: Private figure coaching
    description: Jumps, spins and programs
    asked:
    - I can't land my axel
    - my spins keep traveling and I need one-on-one help
    - My daughter competes in March and her program needs polishing. Is anyone free before school Thursday?
    - figure coach pls
  - name: Hockey skills clinic
    description: Stickhandling, passing and shooting
    asked:
    - my slap shot is weak
    - my son keeps losing the puck
    - I joined a beer league and I can't make a pass to save my life. Can I get in Sunday evening?
    - hocky practice
  - name: Speed skating intro
    description: Short track technique
    asked:
    - I want to race laps on those long blades
    - can I try short track
    - I watched the Olympic racers leaning into the corners with a hand down and I'm hooked. Anything next Friday?
    - try speed skate
  - name: Curling taster
    description: Two hours with stones and brooms
    asked:
    - we want to try the game with the brooms
    - can we have a go at sliding stones at the target
    - Six of us from the office want to do that sport with all the sweeping and yelling. Is the 12th open?
    - curlin for 4 ppl
  unserved:
  - I need my skates sharpened
  - do you teach roller skating
  - I want tickets to the hockey game
  - I want to get on the ice
  - any classes Monday
  - need to book for two
kayak-centre-list:
  services:
  - name: One-hour kayak taster
    asked:
    - never paddled and just want a quick go in a little boat
    - I'd like a short try on the lake to see if I like it
    - We're camping nearby with only sixty minutes to spare and have never been in one of your boats. Tomorrow at ten?
    - try kyak 1 hr
  - name: Rolling clinic
    asked:
    - I can't get back upright when I capsize
    - want to learn to flip myself back up without swimming
    - I've paddled for two years and still bail out every time I go over. Is there a pool slot on Wednesday?
    - learn roll
  - name: Full-day sea kayak trip
    asked:
    - we'd love to paddle along the coast to the caves
    - can you take us out round the headland to see the seals
    - It's our anniversary and we fancy morning till teatime on the ocean with lunch on a beach. Is Saturday on?
    - sea tour all day
  - name: White water course
    asked:
    - I want to learn to run rapids
    - need to get better at catching eddies on fast rivers
    - I'm fine on the flat but my mates all do grade 3 and I can't join them. Anything the first weekend of October?
    - whitewater lesons
  - name: Paddleboard lesson
    asked:
    - I bought a SUP and keep falling off
    - I want to try the one where you stand up
    - My niece gave me one of those big inflatable boards and I can't get off my knees. Could you help on Sunday?
    - padle board teach me
  - name: Family canoe session
    asked:
    - can two adults and two kids all go in one boat
    - we want an open boat we can share with the children
    - It's half term and I'd love me, Grandad and the boys all paddling the same big boat. Thursday morning?
    - canoo with kids
  unserved:
  - can you patch a hole in my kayak
  - I want a sea fishing trip
  - do you give sailing lessons
  - we'd like to get on the water
  - any spaces tomorrow
  - hello I want to book an activity
cooking-school-list:
  services:
  - name: Knife skills
    description: Slice, dice and mince safely
    asked:
    - it takes me ten minutes to chop an onion
    - I keep nicking my fingers cutting vegetables
    - I'd love to dice and julienne like the TV chefs since prep takes me all night. Anything Monday evening?
    - how use knive class
  - name: Fresh pasta night
    description: Roll, cut and fill your own
    asked:
    - I want to make ravioli from scratch
    - my homemade fettuccine turns into a clump
    - We got back from Bologna and can't stop thinking about the tortellini. Could two of us learn on Friday?
    - make spagetti class
  - name: Sourdough workshop
    description: Starter care, shaping and baking
    asked:
    - my loaves come out like bricks
    - I can't keep a starter alive
    - A neighbor gave me a jar of bubbly goo and I'd love to turn it into a crusty loaf. Is Sunday open?
    - bread class
  - name: Sushi making
    description: Rice, maki and nigiri
    asked:
    - my California rolls fall apart
    - teach me to do the rice and seaweed thing
    - My boyfriend spends a fortune on nigiri so I figured we should learn how. Any spots on the 14th?
    - suchi lesson 2 person
  - name: Junior chefs camp
    description: Five summer mornings for ages 8 to 13
    asked:
    - my ten-year-old wants a week in the kitchen over the break
    - do you have a summer program for children
    - School's out in June and my daughter, who's eleven, wants to make dinner by herself. Is the week of the 16th full?
    - kids camp
  - name: Cake decorating
    description: Buttercream, piping and fondant
    asked:
    - I can never get my frosting smooth
    - I want to learn to pipe roses
    - I promised to make the tiers for my sister's shower and I've never touched fondant. Could I come Saturday?
    - icing cakes class
  unserved:
  - I want to order a birthday cake
  - do you do knife sharpening
  - can I get sushi delivered
  - I want to take a cooking class
  - what's on Thursday
  - looking for a present for my wife
drama-studio-list:
  services:
  - name: Youth theatre (7-16)
    asked:
    - my nine year old wants to be in plays
    - is there a weekly acting group for schoolchildren
    - My son's twelve and hasn't stopped performing since the school show. Could he join on Saturdays?
    - kids drama club
  - name: Improv for adults
    asked:
    - I want to make up funny scenes on the spot
    - anything unscripted, with games, for grown-ups
    - I'm 40, love those shows where the audience shouts suggestions, and want a go. Is Wednesday night on?
    - impro class
  - name: Audition coaching
    asked:
    - I need my two monologues ready for drama school
    - got a recall next week and want help with my piece
    - I'm trying out for Lady Macbeth on the 9th and want someone to go through my speech. Are you free Monday?
    - help for audtion
  - name: Accent and dialect session
    asked:
    - I have to sound like I'm from New York for a part
    - my Irish keeps drifting into Scottish
    - I've been cast as a Geordie and I'm from Surrey, so you see the trouble. Could I come on Thursday?
    - learn british accent
  - name: Screen acting workshop
    asked:
    - I'm told I'm too big on camera
    - I want to move from theatre into TV and film
    - I've done years of rep but know nothing about close-ups or hitting marks. Is there one next weekend?
    - movie acting class
  - name: Public speaking
    asked:
    - I freeze during presentations at work
    - I'm best man and terrified of delivering the speech
    - I've been asked to address 300 people at a conference and my voice shakes. Could we meet Friday lunchtime?
    - speak front of people help
  unserved:
  - can I hire theatre costumes
  - I want an agent to find me acting work
  - do you run a set building workshop
  - I'm interested in classes
  - could I pop in on Tuesday
  - when does the next one start
coding-academy-list:
  services:
  - name: Scratch for kids
    description: Drag-and-drop programming for ages 7 to 11
    asked:
    - my second grader wants to make cartoons move on the computer
    - anything with drag and drop blocks for an eight-year-old
    - My daughter's nine and loved the thing with the orange cat at school. Can she keep going on Saturdays?
    - scrach class
  - name: Teen robotics lab
    description: Build and program robots, ages 12 to 17
    asked:
    - my high schooler wants to work with motors and sensors
    - my 14-year-old wants to build a machine that drives itself
    - Our son is thirteen and has Arduino parts all over his bedroom. Any room Thursday afternoons?
    - robot class
  - name: Python fundamentals
    description: A first language for adults
    asked:
    - I want to write scripts to automate boring tasks
    - I'm an adult and need to learn loops and variables from zero
    - I work in a lab where everyone uses Jupyter and I've never written a line. Is there a Monday night group?
    - pyton begginer
  - name: Web development bootcamp
    description: Twelve weeks of HTML, CSS and JavaScript
    asked:
    - I want to change careers and build sites for a living
    - I need to learn React and front end properly
    - I got laid off and have three months to go all in on HTML and JavaScript. Can I start in January?
    - learn make website
  - name: SQL workshop
    description: Querying databases in one day
    asked:
    - joins confuse me completely
    - I need to pull my own reports from our database
    - I'm in marketing and tired of waiting for an analyst to write my queries. Do you have a Friday date?
    - sequel query class
  - name: Mock technical interview
    description: Whiteboard practice with feedback
    asked:
    - I blank when asked to solve algorithms in front of someone
    - want a dry run before my onsite
    - I made the final round for an engineering job and need someone to grill me first. Tomorrow evening?
    - interveiw practice
  unserved:
  - I need web hosting for my store
  - can you give me technical support for my printer
  - do you teach medical billing and coding
  - I'd like to enroll
  - do you have evening slots
  - I'm interested in a course
martial-arts-dojo-list:
  services:
  - name: Children's karate
    asked:
    - my six-year-old needs discipline and wants to earn belts
    - something for a third grader who loves ninjas
    - Our boy is seven and chops every cushion in the house. Could he start Tuesday after school?
    - karati for kid
  - name: Brazilian jiu-jitsu
    asked:
    - I want to learn ground grappling
    - looking to roll and work on chokes and armbars
    - I wrestled in college and want to get into submissions in a gi. Is there a Thursday night class?
    - jujitsu pls
  - name: Kickboxing
    asked:
    - I want to hit pads with my fists and shins
    - I'm 28 and after a striking workout on the heavy bags
    - I did some Muay Thai years ago and miss throwing combos. Anything at 6am Monday?
    - kick box class
  - name: Women's self-defense
    asked:
    - I feel unsafe walking to my car at night as a woman
    - my girlfriends and I want to know what to do if someone grabs us
    - My daughter leaves for college soon and I want her able to get away from an attacker. Is there one Saturday?
    - ladies defence
  - name: Tai chi
    asked:
    - I'm 74 and want something slow for my balance
    - do you teach those gentle flowing moves people do in parks
    - My doctor suggested calm, meditative movement with no contact at all. Could I try Wednesday morning?
    - taichi
  - name: Black belt grading
    asked:
    - sensei says I'm ready to test for first dan
    - I need to sign up for my shodan exam
    - I've been a brown belt for two years and it's finally time to go for the next one. Is the December panel full?
    - black belt test
  unserved:
  - I want to buy a karate uniform
  - do you teach firearms for home defense
  - can I hire a black belt as a bodyguard
  - I'd like to try a class
  - are you open Friday
  - I want to get started
balloon-flights-list:
  services:
  - name: Shared sunrise flight
    description: A place in the big basket at dawn
    asked:
    - I'd love to be up there at dawn, happy to go with others
    - two places on the early morning group trip please
    - Dad's always up with the lark and would enjoy daybreak from the sky with a bit of company. Is 3 June free?
    - sunrise 1 ticket
  - name: Shared sunset flight
    description: A place in the big basket in the evening
    asked:
    - can we join a group going up in the evening
    - I'd like one place to float about at dusk
    - We're hopeless at mornings and don't mind other passengers, so is there room on Friday as the sun goes down?
    - sun set ride x3
  - name: Exclusive flight for two
    description: Just you and the pilot, with champagne
    asked:
    - I want to propose in the air with no strangers there
    - can my wife and I have the basket to ourselves
    - It's our ruby wedding and I'd like it to be only us and some bubbly. Could you do the 18th?
    - private ride couple
  - name: Tethered rides for events
    description: Short lifts on ropes at your venue
    asked:
    - can you come to our fete and take people up and down on a rope
    - we want guests to go up a few metres while it's tied to the ground
    - I'm organising the company fun day and we've a big field for quick anchored lifts. Are you free on 12 July?
    - tether baloon for festival
  - name: Trial pilot lesson
    description: Take the controls with an instructor
    asked:
    - I want to work the burner myself
    - thinking of getting my own licence and want a first go
    - I've been a passenger three times and now I'd like to be taught to fly the thing. Any weekday in May?
    - learn be pilot
  - name: Ground crew experience
    description: Help inflate, chase and pack away
    asked:
    - I hate heights but would love to help with the launch
    - can I ride in the chase vehicle and help pack up
    - My husband won't leave terra firma but he'd adore mucking in with the rigging. Could he come on Sunday?
    - crew helper day
  unserved:
  - I need helium balloons for a party
  - do you do helicopter flights
  - I'm after a tandem skydive experience
  - I'd like to go up sometime
  - I've been given a voucher
  - what dates have you got
zoo-experiences-list:
  services:
  - name: Keeper for a day (18+)
    asked:
    - I'm 35 and want to work a whole shift with your staff
    - can my wife spend nine to five mucking out and preparing feeds
    - I've sat in an office for twenty years wishing I had your job and want to try it, start to finish. Any Monday in April?
    - be zookeeper adult
  - name: Junior keeper morning
    asked:
    - my ten year old wants to help look after the animals
    - can a child shadow your staff for a few hours
    - Our granddaughter is twelve and would love to do the rounds with a bucket and broom. Anything at half term?
    - kid zookeeper
  - name: Giraffe feeding
    asked:
    - can I hold out leaves for the ones with long necks
    - I want to give your tallest animals their lunch
    - Mum saw people on the high platform offering branches to those long blue tongues and wants a turn. Sunday?
    - feed girafe
  - name: Penguin encounter
    asked:
    - can I throw fish to the little waddling birds
    - I'd love to get close to your Humboldts
    - My girlfriend has watched Happy Feet fifty times and I want her to meet the real thing. Is the 14th free?
    - meet pengwins
  - name: Reptile handling
    asked:
    - I want to hold a snake
    - can we touch the lizards
    - My brother's dream is to have a python round his shoulders and he's visiting soon. Saturday afternoon?
    - hold reptils
  - name: Overnight safari camp
    asked:
    - can we sleep at the zoo
    - we'd like to stay in a tent and wake up to the lions
    - The family fancy a torchlit walk and bedding down on site until breakfast. Any Fridays left in August?
    - night stay 4 ppl
  unserved:
  - can you take in my unwanted reptile
  - do you have a swim with dolphins encounter
  - I want to book a safari in Kenya
  - I'd like one of the experiences
  - we're coming on Saturday, what can we book
  - something for an animal lover
winery-tastings-list:
  services:
  - name: Classic tasting flight
    description: Five current releases at the bar
    asked:
    - we just want to sample a few of your regular pours
    - can we stop by the bar and try what's new this year
    - We're driving through and would love a simple sip of your everyday lineup, nothing fancy. Saturday at two?
    - basic tasting 2 ppl
  - name: Reserve library tasting
    description: Rare older vintages, seated
    asked:
    - I'd like to try your oldest, rarest bottles
    - can we compare your top cabernet across past decades
    - My father collects and he'd be thrilled to sample the aged stuff you hold back. Is Friday afternoon open?
    - the reserve one
  - name: Vineyard and cellar tour
    description: A guided walk from vine to barrel
    asked:
    - can someone show us where the grapes grow
    - I want to see the tanks and barrels and how it's made
    - My in-laws are curious about what goes on behind the scenes and love a walk. Could you take us around Sunday?
    - vinyard visit with guide
  - name: Wine and cheese pairing
    description: Four glasses with local cheeses
    asked:
    - I want to learn what to drink with brie
    - do you match each glass with something from the creamery
    - My book club lives on gouda and cheddar and we'd love to find out what goes with what. Thursday at five?
    - the one with chese
  - name: Blending workshop
    description: Create and label your own bottle
    asked:
    - can I mix my own red and take it home
    - we'd like to play with beakers and come up with a custom bottle
    - My fiance wants to combine merlot and cab to his own recipe and put our names on it. Any spots on the 21st?
    - make own blend
  - name: Harvest grape stomp
    description: Pick and tread in the fall
    asked:
    - can we squish fruit with our bare feet
    - I want to climb in the vat like Lucy did
    - My girlfriends and I have always wanted to pick a basket and get purple toes. Any September weekends left?
    - stomping grapes
  unserved:
  - do you have a whiskey tasting
  - can you build a wine cellar in my basement
  - I need someone to prune my grape vines
  - we'd like to visit Saturday
  - do you have room for six
  - I want to make a reservation
city-walks-list:
  services:
  - name: Old town history walk
    asked:
    - we'd like to hear how the city grew from Roman times
    - can someone show us the medieval walls and cathedral
    - It's our first visit and my husband loves kings, sieges and old buildings. Anything tomorrow morning?
    - historic tour 2 adult
  - name: Ghost walk
    asked:
    - we want something spooky after dark
    - do you go round the haunted places
    - My teenagers are only interested if there are graveyards and a good scare. Any places on Friday night?
    - gost tour
  - name: Market food tour
    asked:
    - we want to eat our way round the stalls
    - can a guide take us to sample local specialities
    - We plan every holiday around our stomachs and would love to nibble as we go. Saturday lunchtime?
    - foodie walk
  - name: Street art trail
    asked:
    - I want to see the best murals
    - can someone explain the graffiti round here
    - My daughter's mad about stencils and spray paint and wants to see the big walls. Is Sunday running?
    - art on street tour
  - name: Pub crawl
    asked:
    - we'd like to be taken round some good boozers
    - want a guided evening with a pint at every stop
    - There are eight of us up for my brother's fortieth and we're all into real ale. Can you do the 6th?
    - bar crawl tonite
  - name: Private guide, full day
    asked:
    - we want someone to ourselves from morning till evening
    - can you do a bespoke route for only our family, nine to five
    - We've eight hours off our cruise ship and want our own person and our own itinerary. Is 9 May available?
    - privat guide all day
  unserved:
  - do you do an open top bus tour
  - I need someone to walk my dog
  - how do I rent a market stall
  - two tickets please
  - what's going out tomorrow
  - we'd like to do a tour
surf-school-list:
  services:
  - name: First-timer group lesson
    description: Adults on foam boards in small waves
    asked:
    - I'm 30, never caught a wave and happy to learn with others
    - can three adults join a class for total newbies
    - We're here from Ohio for a college reunion and none of us has ever stood on a board. Room in tomorrow's class?
    - begginer group surf
  - name: Private surf lesson
    description: One student, one instructor
    asked:
    - I want an instructor all to myself
    - I'd like one-on-one help with my pop-up
    - I get self-conscious in a crowd and would rather it be just me and a teacher. Thursday at eight?
    - privet lesson only me
  - name: Kids' surf camp
    description: Monday to Friday, ages 7 to 14
    asked:
    - I need a week of beach activity for my nine-year-old
    - do you have a summer program for children
    - I'm working all July and my two, 8 and 11, would live in the ocean. Is the second week open?
    - camp for childs
  - name: Advanced video clinic
    description: Filmed session with review
    asked:
    - can you film my cutbacks and break them down
    - I'm experienced and want footage of my turns critiqued
    - Ten years in and I've plateaued, I think I need to watch myself on screen. Anything with Sunday's swell?
    - video coaching
  - name: Bodyboarding lesson
    description: Ride prone with fins
    asked:
    - I'd rather ride waves lying on my belly
    - teach me to use a boogie board properly
    - My knees won't let me stand up but I've got fins and a short sponge. Could someone take me out Friday?
    - body bord
  - name: Ocean safety class
    description: Rips, tides and self-rescue
    asked:
    - I want to know how to spot a rip current
    - what do I do if I get pulled out, can you teach that
    - We just moved to the coast and I'd like to understand the tides and hazards before we swim. Saturday morning?
    - sea safety course
  unserved:
  - can you repair a ding in my surfboard
  - I want a kite surfing lesson
  - can I camp overnight in my RV
  - I want a lesson
  - got anything tomorrow
  - hey what can I book
riding-stables-list:
  services:
  - name: Lead-rein pony ride
    asked:
    - can my three year old sit on one while someone walks her round
    - my toddler wants ten minutes on a Shetland
    - Our little boy turns four and would love a plod round the yard with somebody holding on. Sunday morning?
    - small kid poney ride
  - name: Adult beginner lesson
    asked:
    - I'm 50 and have never been on a horse
    - grown-up here wanting to learn to mount, steer and stop
    - I wasn't allowed as a girl and now I'm retired I'd like to learn from scratch. Any Tuesdays?
    - first lesson im 29
  - name: Show jumping lesson
    asked:
    - my mare keeps refusing at oxers
    - I want to start going over poles and fences
    - We've entered the 90cm next month and keep knocking rails down. Could you help on Thursday evening?
    - jump lesson
  - name: Dressage training
    asked:
    - I need help with leg yield and half pass
    - my flatwork test scores are stuck
    - The judge said our twenty metre circles were egg-shaped and our transitions rushed. Are you free Friday?
    - dresage coach
  - name: Two-hour woodland hack
    asked:
    - we'd like to ride out through the forest
    - I can canter and fancy getting out on the bridleways
    - My friend and I both ride and would love an afternoon among the trees while we're on holiday. Wednesday?
    - trail ride 2 hr
  - name: Stable management course
    asked:
    - I want to learn grooming, feeding and mucking out
    - teach me to look after a horse before I buy one
    - We're getting our first cob on loan and know nothing about rugs, hooves or hay. Anything on Saturdays?
    - horse care course
  unserved:
  - have you got a stable to rent for my gelding
  - my pony needs new shoes
  - can you value my jumping saddle
  - I'd like to ride
  - have you space at the weekend
  - enquiring about lessons
dance-studio-lessons-list:
  services:
  - name: Wedding first dance
    asked:
    - we're getting married and don't want to just sway
    - can you choreograph our song for the reception
    - My fiance has two left feet and the big day is June 8. Could we come Thursday evenings?
    - bride groom dance help
  - name: Pre-ballet (ages 3-5)
    asked:
    - my preschooler wants to twirl in a tutu
    - anything for a four-year-old who walks around on tiptoe
    - My daughter just turned three and is begging for pink slippers. Any Saturday morning spots?
    - baby balet
  - name: Adult ballet
    asked:
    - I'm 42 and want to get back to the barre
    - is there a class where grown-ups learn plies and pirouettes
    - I gave up pointe at sixteen and twenty years on I still miss it. Is there something Monday night?
    - ballet for me age 35
  - name: Salsa and bachata
    asked:
    - I want to hold my own at Latin nights
    - we'd like to learn Cuban partner moves
    - My girlfriend's family is Dominican and I sit out at every party. Could I start Friday?
    - salza class
  - name: Hip-hop
    asked:
    - I want to learn popping and locking
    - my teen wants to move like they do in rap videos
    - My son copies breaking and street routines in his room all day. Can he try Wednesday at five?
    - hiphop
  - name: Tap
    asked:
    - I want to do the one with metal on the shoes
    - can you teach me shuffles and time steps
    - I grew up on old movie musicals and always wanted to make that clickety sound with my feet. Tuesday afternoon?
    - tapdance lesson
  unserved:
  - I need a wedding DJ
  - do you sell ballet shoes
  - do you teach pole dance
  - I want to learn to dance
  - what's on tonight
  - can I bring a friend Saturday
swim-lessons-list:
  services:
  - name: Parent and baby swim
    description: From 3 months to 2 years
    asked:
    - I'd like to get my six month old used to the water
    - can I come in the pool with my one year old
    - I'm on maternity leave and she adores bath time, so is there something for us both on Tuesday mornings?
    - baby swiming
  - name: Children's stages 1-4
    description: Small groups for ages 4 to 10
    asked:
    - my six year old still needs armbands
    - I want my daughter to get her ten metre badge
    - My son's in Year 2 and can only doggy paddle. Any places after school on Thursday?
    - lesson for kid 7 yr
  - name: Adult water confidence
    description: For nervous non-swimmers
    asked:
    - I'm 55 and scared to put my face in
    - I never learned and panic when my feet leave the bottom
    - I had a fright as a child and have avoided pools for forty years, but I'm ready. Is Monday evening quiet?
    - adult cant swim afraid
  - name: Stroke improvement
    description: Technique for lane swimmers
    asked:
    - my front crawl is slow and my legs sink
    - I want to sort out my butterfly technique
    - I do forty lengths most days but my breathing's a mess. Could someone take a look on Friday at seven?
    - improve my strok
  - name: Open water induction
    description: A first coached session in the lake
    asked:
    - I want to start going in lakes safely
    - I've only done pools and my triathlon is in a reservoir
    - My friends all go wild swimming and I've bought a wetsuit, but need showing the ropes. Sunday morning?
    - outdoor lake swim intro
  - name: Lifeguard qualification
    description: Five days of rescue training and assessment
    asked:
    - I need the certificate to work poolside
    - I want to train to rescue people as a job
    - My son's been offered summer work in the high chair at the lido if he gets certified. Anything at Easter?
    - life guard corse
  unserved:
  - can you clean my swimming pool
  - do you do scuba diving certification
  - I need to hire a lifeguard for a party
  - I'm asking about lessons
  - is there a slot on Wednesday
  - can you put us on the list
sewing-school-list:
  services:
  - name: Meet your sewing machine
    description: Threading, bobbins and straight seams
    asked:
    - I can't even wind a bobbin
    - I need someone to show me how to thread the thing and stitch a straight line
    - I got one for Christmas and it's still in the box because I'm scared of the pedal. Could I bring it Saturday?
    - how use machine
  - name: Dressmaking course
    description: Six weeks from pattern to garment
    asked:
    - I want to make my own clothes
    - I need to learn to follow a pattern and put in darts and sleeves
    - Nothing in stores fits me so I'd like to learn to cut and sew a skirt and blouse. Are Tuesday nights open?
    - make dress class
  - name: Quilting workshop
    description: Piecing, batting and binding
    asked:
    - I want to learn patchwork
    - teach me to turn fabric squares into a bedspread
    - I've saved a tub of scraps and want to piece a crib cover for my grandbaby. Anything Sunday?
    - quilt lesson
  - name: Visible mending
    description: Learn darning and patching
    asked:
    - show me how to darn my socks
    - I want to learn to patch the knees of my jeans
    - Moths got my favorite sweater and I'd like to fix the holes myself in bright colors. Thursday evening?
    - mend class
  - name: Hand embroidery
    description: Decorative stitches in a hoop
    asked:
    - I want to stitch little flowers in a hoop
    - I can't do French knots
    - My grandmother monogrammed pillowcases with floss and I'd love to carry it on. Is Friday morning free?
    - embrodery
  - name: Learn to knit
    description: Cast on, purl and bind off
    asked:
    - I have yarn and two needles and no idea
    - I keep dropping stitches when I purl
    - I'd like to make a wool scarf before winter but can't cast on. Could I come Wednesday at noon?
    - nitting for beginer
  unserved:
  - my sewing machine needs a new motor
  - can you hem my prom dress for me
  - I need logo embroidery on fifty shirts
  - I'd like to take a class
  - any seats left Saturday
  - I want to learn something crafty
