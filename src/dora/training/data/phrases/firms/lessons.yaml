# Invented businesses, each with its services, its FAQ and its customers' words. All of it is model-written.
bagpipe-teacher-l:
  services:
  - name: Chanter taster
    description: Half an hour for complete beginners
    asked:
    - I've never played a note and just want one go to see if I take to it
    - Got home from the Highland games all inspired. No experience at all, could I come and try it out on Saturday?
    - hello i like to do tasting lesson of bagpipe
    - How much is the half hour where you have a first try?
  - name: Private lesson (adult)
    description: One to one, 60 minutes
    asked:
    - My doublings are a mess and I need an hour with a teacher on my own
    - I'm 58, played in my twenties and want to get back to it with individual tuition. Are Tuesday evenings any good?
    - privat lessn for myself pls, im 34
    - What do you charge a grown-up for an hour, just me and you?
  - name: Junior piping
    description: Ages 8 to 15
    asked:
    - My nine year old is desperate to learn
    - Our son's been marching round the kitchen since he saw the tattoo on telly. He's 11. Anything after school on Wednesdays?
    - kids bagpipes
    - How long are the sessions you run for schoolchildren?
  - name: Piobaireachd coaching
    description: The classical music of the pipes
    asked:
    - I want to move on from light music and learn ceol mor
    - I've played marches and reels for years but never the big classical tunes. Could we make a start on Sunday?
    - pibroch lessons?
    - What's the fee for the one where you study the ground and its variations?
  - name: Pipe set-up and reeding
    description: Leaks, joints and reeds sorted
    asked:
    - My bag is losing air and the drones keep cutting out
    - I've inherited my uncle's set and they've sat in a loft for ten years. Could you get them going on Friday?
    - need new reeds put in and setting up
    - What does it cost to have you go over my instrument and make it airtight?
  - name: Scottish smallpipes lesson
    description: Bellows technique
    asked:
    - I can't get the hang of pumping the bellows with my elbow
    - I've bought a quiet bellows-blown set for pub sessions and need showing how. Is Monday free?
    - small pipe teaching you do?
    - How much to learn the little indoor ones that you don't blow with your mouth?
  unserved:
  - I need a piper to play the bride down the aisle
  - Can you reed and service my oboe?
  - Do you give Scottish country dancing lessons?
  - I'd like to book something please
  - Hi, it's about the pipes
  faq:
  - question: Do I need my own instrument?
    answer: Not at first. I lend practice chanters for a month against a £20 deposit.
    asked:
    - dont own any pipes is that ok
    - I'd like to start next week. Must I buy something to play on beforehand?
    - How long can I keep the borrowed chanter?
  - question: Cancellations
    answer: Give 24 hours' notice or the full fee is due. Illness is excused once a term.
    asked:
    - notice to cancel?
    - My shifts change a lot. What happens if I have to drop out on the day?
    - Am I still charged if I wake up with flu?
  - question: Will it annoy the neighbours?
    answer: Home practice is about as loud as a recorder. Wear earplugs once you are on the full pipes.
    asked:
    - how noisy is it
    - I'm keen, but I live in a tenement with thin walls. Can I practise without complaints?
    - Should I be protecting my hearing?
  - question: Must I read music?
    answer: No, I teach notation as we go and send recordings of every tune.
    asked:
    - cant read notes, problem?
    - Put me down for Thursday. Does it matter that sheet music means nothing to me?
    - Do I get audio of the tunes to play along with?
  - question: Payment
    answer: Cash or bank transfer on the day. No cards.
    asked:
    - u take card
    - See you on Monday then. How do I settle up?
    - Can I send the lesson money from my bank?
  - question: Parking
    answer: Free behind the drill hall. Please keep the gate clear.
    asked:
    - where to park
    - I'm driving in from the coast, is there somewhere to leave the car?
    - Is the space behind the hall pay and display?
  unanswered:
  - Can I take my instrument on a plane as hand luggage?
  - Is there a toilet in the hall?
  - Do you enter pupils for music exams?
  - What have you got free next week?
  - What time do you finish on Fridays?
flying-trapeze-school-l:
  services:
  - name: Intro to Flying
    asked:
    - I've never done trapeze and want to swing off that platform once in my life
    - It's on my bucket list and I turn 40 next week. Total newbie. Got a spot Saturday morning?
    - first time fly class pls
    - How much is the one where first-timers get to swing over the net?
  - name: Advanced Flying
    asked:
    - I already throw layouts out of lines and want to work on my double
    - Just moved here after six years on another rig, and I need a class for experienced flyers. Thursday night?
    - advance level flyer, want class
    - When is the session for people who already do big tricks to the catcher?
  - name: Aerial Silks
    asked:
    - I want to learn to climb those long hanging fabrics
    - Saw a woman wrap herself in cloth and drop from the ceiling at a show and I'm hooked. Anything Tuesday?
    - arial silk class
    - What's the price of the one with the two long ribbons you hang from?
  - name: Lyra
    asked:
    - I'd love to learn poses in the aerial hoop
    - My roommate does that spinning metal ring in the air and I want in. Is there a Sunday class?
    - lira begginer
    - How long is the class where you sit in a big suspended circle?
  - name: Kids Circus (6-12)
    asked:
    - My seven year old climbs everything and needs a weekly outlet
    - Our daughter quit gymnastics but misses being upside down. She's in third grade. Anything after school Monday?
    - circus for childs 8 years
    - What do the classes for elementary schoolers cost?
  - name: Private Rig Party
    asked:
    - We want the whole place to ourselves for a bachelorette
    - My sister's turning 30 and ten of us want to celebrate with our own session. Is June 14 open?
    - bday partys on the trapeze
    - How much to rent out the entire setup for my group?
  unserved:
  - Can you install an aerial rig in my garage?
  - I want flying lessons in a small plane
  - Can I hire a circus clown to come to our house?
  - Looking for a class
  - My friend told me to message you guys
  faq:
  - question: What should I wear?
    answer: Fitted leggings and socks. No jewelry or zippers, and tie long hair back.
    asked:
    - shorts ok?
    - Sign me up for Saturday. How should I dress?
    - Do my earrings have to come out for silks?
  - question: Weight limit
    answer: 230 lb on all equipment. Belts fit waists up to 44 inches.
    asked:
    - max weight
    - I'd love to come but I'm a big guy, 245. Am I too heavy?
    - Will the belt go around a 42 inch waist?
  - question: What if I'm scared of heights?
    answer: Lots of us are. You are clipped in from the ladder onward and may climb down at any point.
    asked:
    - terrified of hights
    - My wife talked me into this. What if I freeze at the top?
    - Am I attached to anything while I go up the ladder?
  - question: Weather
    answer: We call off outdoor sessions for rain or high wind, text you two hours ahead and credit your account.
    asked:
    - what if rains
    - We're booked tomorrow and the forecast looks stormy. Will it go ahead?
    - How early do you tell us if it's too windy to fly?
  - question: Can people watch?
    answer: Yes, free, from the bleachers. Photos are welcome.
    asked:
    - spectators allowed?
    - I want the noon class. Can my mom tag along just to look?
    - Can my boyfriend take pictures of me flying?
  - question: Gift cards
    answer: Any amount, sent by email, good for two years.
    asked:
    - gift certs?
    - My niece would adore this. Can I give it as a present and let her choose the day?
    - When does the voucher I got last Christmas expire?
  unanswered:
  - Are there lockers for my watch and phone?
  - Can I bring my dog onto the bleachers?
  - Is there a shower to use after class?
  - Are you open Labor Day?
  - I need to move my booking to Sunday
glassblowing-studio-l:
  services:
  - name: Blow a bauble
    description: 20 minute taster
    asked:
    - I'd like to make my own ornament for the Christmas tree
    - We're in town for the market and fancy making one of those hanging glass balls. Anything about two on Saturday?
    - bobble blowing x2
    - How much is the quick one where you puff a tree decoration?
  - name: Paperweight workshop
    description: One hour
    asked:
    - I want to make a solid glass dome with swirls in it for my desk
    - My gran collected those heavy round things you put on letters and I'd love to make one. Is Friday possible?
    - paper wait making
    - How long does the one take where you shape a solid lump with colours inside?
  - name: Full day at the furnace
    description: Make a tumbler, bowl and vase
    asked:
    - I want to come away with a vase and a drinking glass I've blown myself
    - I did a short go on holiday and now want a proper morning-to-evening session. Any Sundays in March?
    - all day glass blow
    - What's the cost of the long one where you make three pieces?
  - name: Lampwork beads
    description: At the bench torch
    asked:
    - I'd like to melt rods over a flame to make bits for a necklace
    - I string my own bracelets and I'm tired of buying the glass parts. Could I learn on a Wednesday?
    - bead makeing class
    - When's the next one where you sit at a little torch?
  - name: Eight-week evening course
    description: Weekly, for adults
    asked:
    - I want to take this up as a regular hobby after work
    - I finish at five and would like something every week for a couple of months. Is there a Tuesday group from September?
    - nite course 8 wks
    - How much for the whole term of night classes?
  - name: Children's fusing club
    description: Ages 6 to 12, cold glass only
    asked:
    - Is there something my seven year old can make?
    - Half term's looming and my twins, who are 9, love crafts. Could they come Thursday morning?
    - kids fused glass
    - What do you charge for the one where youngsters arrange coloured bits to be melted later?
  unserved:
  - Can you replace the blown glass in my double glazing?
  - I need an old lamp rewired
  - Could you value my antique paperweight?
  - I'd like to make something
  - Have you got any workshops on?
  faq:
  - question: When can I take my piece home?
    answer: It cools overnight, so collect after 48 hours. We hold work for three months.
    asked:
    - get it same day?
    - Lovely time yesterday, thanks. When will mine be ready to pick up?
    - How long will you keep my bauble if I can't fetch it yet?
  - question: Postage
    answer: £7 within the UK. We don't send abroad.
    asked:
    - can u post it
    - I'd like to book but we live 200 miles off. Could you send what we make?
    - Would you ship a paperweight to Canada?
  - question: Clothing
    answer: Cotton and closed shoes, no fleece or nylon. We supply eye protection.
    asked:
    - sandals ok
    - I'm coming straight from the gym. Is there anything I shouldn't have on?
    - Do you provide goggles?
  - question: What if it cracks?
    answer: If work breaks in our kiln, you can remake it free or we will make one for you.
    asked:
    - if mine breaks?
    - I've heard glass is temperamental. Do I lose out if it shatters while cooling?
    - Would I pay again to redo a split vase?
  - question: Access
    answer: Step-free throughout, with one bench adapted for wheelchairs.
    asked:
    - wheelchair frendly?
    - I want to book for Dad, who's unsteady on his feet. Are there stairs?
    - Is there an adapted bench for disabled people?
  - question: Refunds
    answer: In full up to seven days before. After that you may send someone in your place.
    asked:
    - money back if cancel?
    - Something's come up on our date next month. Can we be reimbursed?
    - Could my sister go instead of me?
  unanswered:
  - Can my piece go in the dishwasher at home?
  - Do you take old bottles for melting down?
  - Is there a cafe where we can wait?
  - Any spaces this weekend?
  - When do you open on Sundays?
sign-language-school-l:
  services:
  - name: BSL Level 1
    asked:
    - I'm starting from scratch and want the first qualification
    - We've a new Deaf colleague and I'd like to do the proper beginners' certificate. Is there a Monday evening group?
    - bsl lvl one
    - How many weeks is the entry-level certificate course?
  - name: BSL Level 2
    asked:
    - I've passed my first certificate and want the next stage
    - Finished Level 1 in June and loved it, so I'm ready to move up. Do you run it on Thursdays?
    - second level signing enrol
    - What's the fee for the course that follows the beginners' one?
  - name: Baby signing
    asked:
    - I'd like my eight month old to be able to tell me when she wants milk
    - I'm on maternity leave and looking for something to do with my little boy before he talks. Friday mornings?
    - babys sign class
    - How much is the one for mums and infants?
  - name: Workplace Deaf awareness
    asked:
    - Our reception staff don't know how to deal with customers who can't hear
    - I manage a surgery and we have a training afternoon on the 12th. Could you come and talk to the team?
    - deaf aware training for company
    - What would you charge to run a session at our office?
  - name: One-to-one tuition
    asked:
    - Groups make me anxious and I'd like a tutor to myself
    - I keep falling behind with fingerspelling and want some individual help. Is anyone free Wednesday lunchtime?
    - 121 tutor pls
    - What's the hourly rate if it's only me and the teacher?
  - name: Conversation cafe
    asked:
    - I'm getting rusty and just need people to chat with in sign
    - I qualified years ago and miss having an informal natter over coffee. Is the meetup on this Saturday?
    - convo practise group
    - When's the next casual get-together where everyone chats?
  unserved:
  - I need a BSL interpreter for a hospital appointment
  - Can you test whether my baby is deaf?
  - Do you teach sign writing for shopfronts?
  - I'm interested in your courses
  - Hello, can I enrol?
  faq:
  - question: Are your tutors Deaf?
    answer: Yes, all are Deaf native signers with teaching qualifications.
    asked:
    - teachers deaf or hearing
    - It matters to me to learn from the community. Who takes the classes?
    - Has the Level 2 tutor signed since childhood?
  - question: Instalments
    answer: Spread fees over four monthly direct debits, with no interest.
    asked:
    - pay monthly?
    - I'd like to join in January but money's tight. Can I split the cost?
    - Is there interest on the direct debit?
  - question: How are exams done?
    answer: Short filmed tasks, nothing written. A resit is £35.
    asked:
    - whats the test like
    - I'm dyslexic and a bit worried. Is there a written paper?
    - Can I try again if I fail Level 1?
  - question: Is BSL the same as ASL or Makaton?
    answer: No. ASL is a separate language, and Makaton uses signs to support speech.
    asked:
    - bsl vs makaton
    - My cousin in Ohio signs. Would she understand what I learn here?
    - Is signing the same in every country?
  - question: Missed classes
    answer: We email a catch-up video, but cannot refund missed weeks.
    asked:
    - if i miss a week?
    - Please put me down for autumn. I'm away for two sessions though, how do I keep up?
    - Do you send a video when someone's off sick?
  - question: Finding us
    answer: Above the library on Tanner Row. The 14 bus stops outside.
    asked:
    - adress pls
    - It's my first night tonight, whereabouts are you?
    - Which bus goes to the cafe sessions?
  unanswered:
  - Is there a lift in the library building?
  - Which textbook should I buy for classes?
  - Are you hiring tutors?
  - Is the office open on Saturday?
  - Can you send me all your prices?
blacksmith-school-l:
  services:
  - name: Try the Anvil
    description: Two hours, forge a coat hook
    asked:
    - I just want a couple hours hitting hot metal to see if I like it
    - Never held a hammer but I'm curious. Got a short sampler Friday after work?
    - anvil tryout
    - How much is the quick one where you make a hook?
  - name: Knife Making Weekend
    description: Forge, grind and fit a handle
    asked:
    - I want to make my own hunting blade
    - I cook for a living and dream of using a chef's blade I made. Got a Saturday and Sunday in October?
    - knive class
    - What's the two-day one cost where you grind an edge and put a handle on?
  - name: Damascus Intensive
    description: Pattern welding for experienced smiths
    asked:
    - My billets keep delaminating and I need help with layered steel
    - I've been smithing four years and I'm ready for ladder and twist patterns. Anything in May?
    - damaskus course
    - How long is the one where you fold steel to get wavy lines?
  - name: Axe Forging
    description: One day
    asked:
    - I'd like to make a hatchet for camping
    - My brother and I do Viking reenactment and want to make tomahawks. Is the 9th open?
    - ax makin
    - What do you charge for the day where you make a wood chopper?
  - name: Young Smiths
    description: Ages 12 to 17
    asked:
    - My teenager wants to learn metalwork with others his age
    - We homeschool and our 14 year old is obsessed with forging videos. Could she start on Wednesdays?
    - youth smithing
    - When does the group for high schoolers meet?
  - name: Open Forge
    description: Shop time without instruction
    asked:
    - I know what I'm doing, I only need a fire and an anvil to use
    - Moved into an apartment and had to sell my setup. Could I work on my own project at your place Sunday?
    - rent forge few hours no teacher
    - What's the hourly rate to use the shop on my own?
  unserved:
  - Can you sharpen my kitchen knives?
  - We want to book axe throwing
  - I need a smith to come shoe my horse
  - What classes you got?
  - Want to set something up for next month
  faq:
  - question: Do I have to be strong?
    answer: No. Technique matters more, and our hammers start at a pound and a half.
    asked:
    - need muscles?
    - I'm a small woman of 63 and would love to sign up. Will I manage physically?
    - What's your lightest hammer?
  - question: Safety gear
    answer: We supply glasses, aprons and earplugs. Bring leather boots.
    asked:
    - ppe provided?
    - All set for Saturday. Should I buy any protective stuff?
    - Are sneakers all right in the forge?
  - question: Coal or gas?
    answer: All six stations burn propane, so there is very little smoke.
    asked:
    - what fuel u use
    - I'm planning a home shop and want to learn on the same thing. Are your fires coal?
    - Does it get smoky in there?
  - question: Deposits
    answer: Half down holds your seat, with the balance due on arrival.
    asked:
    - how much down
    - I'd like the June date. Do I have to pay it all up front?
    - When is the rest due for the knife weekend?
  - question: Lunch
    answer: Not included. We have a fridge and microwave, and there's a diner across the road.
    asked:
    - food included?
    - We'll be there all day, so should we pack sandwiches?
    - Is there somewhere to heat up my soup?
  - question: Where can I stay?
    answer: Students camp free in our pasture. The nearest motel is six miles away.
    asked:
    - hotels nearby
    - I'm coming from out of state. Any place to sleep close by?
    - Can I pitch a tent during the Damascus class?
  unanswered:
  - Do you sell used hammers?
  - Where's the nearest gas station?
  - Is it legal to carry my knife across state lines?
  - How late are you open?
  - Did my booking go through?
harp-studio-l:
  services:
  - name: Meet the Harp
    asked:
    - I've never touched one and would love a single try before committing
    - I heard one at a wedding and can't stop thinking about it. Could I pop by Saturday just to see how it feels?
    - trial for meeting harp
    - What does the first get-acquainted visit cost?
  - name: Lever Harp Lesson
    asked:
    - I have a Celtic folk instrument and need a teacher
    - I bought a 34-string Irish one last year and videos only got me so far. Do you have Tuesdays?
    - leaver harp teach me
    - How much is instruction on the smaller kind with flip-up catches?
  - name: Pedal Harp Lesson
    asked:
    - I need help with footwork on my concert grand
    - I played the big orchestral kind in college and want to study again. Thursday afternoons are best.
    - lesson for harp with pedals
    - What's your rate for the full-size one you work with your feet?
  - name: Little Harpers (4-7)
    asked:
    - My kindergartner wants to play
    - Our five year old plucks rubber bands all day long. Is there something for her Saturday mornings?
    - harp for little kid age 6
    - How long is the class for preschoolers?
  - name: Harp Ensemble
    asked:
    - I'm tired of playing alone and want to make music with others
    - I've got three years behind me and would love to join your circle of players. Do you rehearse this Sunday?
    - ensamble join
    - When does the group that plays in parts get together?
  - name: Audition Coaching
    asked:
    - I have to get my excerpts ready for conservatory entrance
    - My youth orchestra tryout is in three weeks and I'm panicking. Could you hear my program Friday?
    - help for audtion
    - What do you charge to prepare someone to play for an admissions panel?
  unserved:
  - Do you teach blues harp, as in harmonica?
  - My harp's soundboard has cracked, can you rebuild it?
  - I'd like to hire an ensemble for our cocktail hour
  - I'm after some lessons
  - Hi, could I get on your calendar?
  faq:
  - question: Can I rent an instrument?
    answer: Students can rent for $55 a month. Six months' rent counts toward a purchase.
    asked:
    - harp rental?
    - I'd like to start in fall but can't buy one yet. Is there one I could have at home?
    - Do the monthly payments go toward owning it?
  - question: Fingernails
    answer: Keep them short. Polish is fine but acrylics get in the way.
    asked:
    - long nails ok
    - Book me for Monday. Will I have to give up my acrylics?
    - Can I wear polish to a lesson?
  - question: Will my fingers hurt?
    answer: A little at first. Calluses form in about three weeks; rest if you blister.
    asked:
    - is it painful
    - I quit guitar because of sore fingertips. Is this the same?
    - Should I keep playing on a blister?
  - question: Make-up policy
    answer: Two make-ups per semester, with a day's notice.
    asked:
    - makeups allowed?
    - I travel for work a lot. Can skipped weeks be taken later?
    - How many lessons can I reschedule each semester?
  - question: Online option
    answer: Any private lesson can be on Zoom. Set your camera on your left.
    asked:
    - do u zoom
    - I'm three hours away, sadly. Could we do this remotely?
    - Where should I put my webcam?
  - question: Pets in the studio
    answer: Two cats live here. Tell me about allergies and I'll shut them upstairs.
    asked:
    - any animals there
    - Before I book, my son is allergic to cats. Is that an issue?
    - Could your pets be kept out of the room?
  unanswered:
  - Will the instrument fit in a hatchback?
  - Is there parking at the studio?
  - Which tuning app do you recommend?
  - What's your next opening?
  - Do you work evenings?
magic-school-l:
  services:
  - name: Card sleights
    description: Small adult class
    asked:
    - I want to learn false shuffles and how to find someone's ace
    - I always have a deck in my pocket but know just one trick. Is there a group on Monday nights?
    - card trics class
    - How much is the one where you learn to handle a deck?
  - name: Coin magic
    description: Palms and vanishes
    asked:
    - I'd like to be able to pull 50p from behind an ear
    - I work behind a bar and want to make people's change disappear. Anything on a Sunday?
    - trick with coins learn
    - How long is the class on vanishing loose change?
  - name: Mentalism workshop
    description: Predictions and thought reading
    asked:
    - I want to look as if I can read minds
    - Saw a chap guess a stranger's PIN on stage and I have to learn how. Are you doing that in April?
    - mentalist corse
    - What's the price of the one where you predict what people are thinking?
  - name: Young Wizards
    description: Saturday club, 7 to 13
    asked:
    - My eight year old got a box of tricks and wants to learn more
    - My grandson is ten and rather shy, and I think this would bring him out. Could he start this Saturday?
    - wizard club for kid
    - What time is the children's group?
  - name: Act direction
    description: Private feedback for performers
    asked:
    - My twenty minute set drags and I need an expert eye on it
    - I've got my first cruise contract and the patter isn't landing. Could you watch my show on Thursday?
    - need director for my act
    - What do you charge to critique a working magician's routine?
  - name: Escapology day
    description: Ropes, cuffs and straitjacket
    asked:
    - I'd love to learn to get out of handcuffs on stage
    - I've been a Houdini fan since I was small and want a go at the straitjacket. Any dates in July?
    - escape artist lesson
    - How much is the one where you're tied up and wriggle free?
  unserved:
  - Can I hire a wizard to entertain at my daughter's party?
  - I'd like my tarot cards read
  - Do you have an escape room for six people?
  - I want to learn some magic
  - Hiya, what's on?
  faq:
  - question: Are props included?
    answer: Yes, everything is supplied, and you keep a starter kit.
    asked:
    - need to bring anything?
    - I'm booked for the 3rd. Should I be buying equipment first?
    - Do we get to keep the cards and coins?
  - question: Secrecy
    answer: Students promise not to reveal methods. No filming in class.
    asked:
    - can i film
    - My husband's bound to ask. Am I allowed to tell him how it's done?
    - May I explain the methods on my channel?
  - question: Small hands or left-handed?
    answer: Neither matters. We mirror the moves and have narrower decks.
    asked:
    - im a lefty ok?
    - I'd like to sign up but my fingers are really short. Will that hold me back?
    - Have you got narrower cards?
  - question: Safeguarding
    answer: All tutors hold enhanced DBS checks and two adults are always present.
    asked:
    - dbs checked?
    - I'd be leaving my daughter with you. How are your staff vetted?
    - How many adults are in the room at Young Wizards?
  - question: Discounts
    answer: 15% off for siblings, students and over-65s.
    asked:
    - any concessions
    - I'd like to book both my boys. Is the second one cheaper?
    - Do pensioners get anything off?
  - question: Running late
    answer: Ring the side bell. We can't admit anyone after 20 minutes.
    asked:
    - gonna be late
    - My train gets in just as you start. Can I slip in ten minutes after?
    - Which bell do I ring if class has already begun?
  unanswered:
  - Do students get a certificate?
  - Do you use live rabbits in class?
  - I left my scarf behind, has it been handed in?
  - Are you open on bank holidays?
  - Please cancel my place on Monday
foraging-school-l:
  services:
  - name: Fungi foray
    asked:
    - I want to know which mushrooms are safe to pick
    - Our local woods are full of toadstools and I daren't touch them. Are you taking people out in October?
    - funghi walk 2 person
    - How much is the one where you hunt for ceps and chanterelles?
  - name: Seashore forage
    asked:
    - I'd like to learn about edible seaweed and cockles
    - We've just moved to the coast and wonder what's for dinner in the rock pools. Anything next Sunday?
    - beach forageing
    - How long is the one at low tide?
  - name: Spring greens walk
    asked:
    - I want to find wild garlic and young nettles
    - I'd love to make pesto from the leaves that come up in the hedges. Have you a morning in April?
    - walk for green leafs in spring
    - What's the price of the stroll where you gather salad plants?
  - name: Family forage
    asked:
    - Is there an outing that suits us and our two small children?
    - Trying to get the kids off their tablets, they're 5 and 8. Could we all come at half term?
    - familly ticket forage
    - How much is the one for parents and little ones together?
  - name: Pickling and preserving class
    asked:
    - I've a glut of berries and no idea how to make them last
    - My last batch of ferments went furry and I'd like to be shown properly. Is there a Saturday in your kitchen?
    - pickel and jam lesson
    - When is the indoor one where you put things in jars?
  - name: Private walk on your land
    asked:
    - Could someone come and show me what's edible on our smallholding?
    - We've bought four acres and don't know what's growing there. Could you visit one Friday?
    - you come my land show plants privately
    - What do you charge to go round a customer's own fields?
  unserved:
  - Can you treat the fungus in my floor joists?
  - I'm after a private dog walk twice a week
  - Can you supply my restaurant with 5 kg of greens weekly?
  - I'd like to come on a walk
  - Looking for something to do in the summer
  faq:
  - question: Dogs
    answer: Welcome on a lead, except from March to July when birds are nesting.
    asked:
    - dog ok?
    - Two places for Sunday please. Could our spaniel come too?
    - Would he have to stay on the lead?
  - question: How hard is the walking?
    answer: About two slow miles, with mud and stiles. Not suitable for buggies.
    asked:
    - how far is it
    - Mum's keen but has a bad knee. Is the ground rough?
    - Could I get a pushchair round the family forage?
  - question: Is foraging legal?
    answer: Picking for your own use generally is. Uprooting needs the landowner's consent, which we have.
    asked:
    - is it even allowed
    - A man told me off for picking in the park. Was I breaking the law?
    - Do I need permission to dig up roots?
  - question: Do we eat what we find?
    answer: Yes, we end with a small cook-up. Vegan and gluten-free on request.
    asked:
    - any tasting?
    - We're booked for eleven. Will we be fed at the end?
    - Can you cater for a coeliac?
  - question: Bad weather
    answer: We go out in rain. Gales mean a new date.
    asked:
    - still on if raining
    - Tomorrow looks filthy. Do you ever call it off?
    - What happens to the seashore trip in a gale?
  - question: Meeting point
    answer: We email a map pin three days ahead.
    asked:
    - where do we meet
    - I've paid but can't see a location anywhere. Where do I go?
    - When does the map get sent?
  unanswered:
  - Are there toilets along the walking route?
  - Do I need to worry about ticks?
  - Which field guide should I buy?
  - Which dates still have places?
  - Can I add one more person to my booking?
dj-academy-l:
  services:
  - name: DJ Fundamentals
    description: Six-week beginner group
    asked:
    - I don't know how to blend one song into the next and want to start from zero
    - Always been the playlist guy at parties and I'd like to learn for real with other newbies. Tuesday nights work?
    - basic dj corse
    - How much is the six weeks for people who've never mixed?
  - name: Scratch Lab
    description: Turntablism
    asked:
    - I want to get my chirps and flares clean
    - Grew up on 90s hip hop and I've always wanted to cut records like that. Anything Saturday?
    - skratching lessons
    - When's the one where you push the record back and forth?
  - name: Beat Production
    description: Make tracks in Ableton
    asked:
    - I want to write my own music on my laptop
    - I've got fifty unfinished loops and would love to complete a song. Could I start Thursday?
    - learn produce beats
    - What does the Ableton one cost?
  - name: Kids Spin Camp
    description: One week, ages 9 to 14
    asked:
    - I need something for my 11 year old over summer break
    - My daughter's in sixth grade and wants to be a DJ. Do you have the second week of July?
    - childrens dj camp
    - How much is the week-long thing for middle schoolers?
  - name: Private Mentoring
    description: One-on-one hour
    asked:
    - My first club gig is coming and I want a pro to go through my set with me
    - I've plateaued and classes aren't my thing. Could I get an instructor to myself Monday?
    - 1 on 1 mentor
    - What's an hour alone with a coach run?
  - name: Practice Booth
    description: Club gear, no instructor
    asked:
    - I just need some time on CDJs by myself
    - My neighbors are sick of me, so I need somewhere to rehearse. Is a room free tonight at 8?
    - book booth for practise
    - How much an hour just to use the decks?
  unserved:
  - I need a DJ for my wedding
  - Can you fix a scratched record?
  - Do you rent photo booths?
  - yo how do I sign up
  - I'd like to get into music
  faq:
  - question: What do I bring?
    answer: Headphones and a USB stick. We have everything else.
    asked:
    - need own headphones?
    - First class is tomorrow and I'm pumped. What should be in my bag?
    - Should I have a USB stick with me for the booth?
  - question: Where do I get songs?
    answer: Students get our library of 2,000 licensed tracks. Streaming accounts won't work on our gear.
    asked:
    - music provided?
    - I want to enroll but I don't own any tracks. What would I play?
    - Can I mix off my Spotify?
  - question: Do students get gigs?
    answer: Graduates play our quarterly showcase. We don't promise paid work.
    asked:
    - help finding gigs?
    - I'm hoping to make this a side job. Will you line up work after?
    - How often is the graduate showcase?
  - question: Payment plans
    answer: Courses can be split into three payments with no credit check.
    asked:
    - installments?
    - Put me in for March. Can I pay a bit at a time?
    - Do you run my credit?
  - question: Refund policy
    answer: Full refund before the second class, none after.
    asked:
    - refunds?
    - I'm not sure it's for me. If I quit do I get my money back?
    - Is it too late to be reimbursed after week three?
  - question: Getting here
    answer: Two blocks from Alder Street station. Metered parking only.
    asked:
    - nearest subway
    - I'll be driving in for my lesson. Where do I leave the car?
    - Do you have your own lot?
  unanswered:
  - Do students get a discount at gear stores?
  - Can I bring beer?
  - Is there wifi in the classroom?
  - What time do you close tonight?
  - Got anything open Friday?
welsh-tutor-l:
  services:
  - name: Beginners' Welsh class
    asked:
    - I know nothing beyond bore da and want to learn with a group
    - We moved to Gwynedd last month and I can't even say the road signs. Is there a starter group on Mondays?
    - welsh begginer
    - How much is the course for people starting from nothing?
  - name: Advanced grammar class
    asked:
    - I speak fluently but my mutations are all over the place
    - I've been learning eight years and want to get the formal written rules right at last. Wednesday evenings?
    - high level gramar
    - When is the one that goes deep into tenses and sentence structure?
  - name: GCSE tutoring
    asked:
    - My son's in Year 11 and failed his mock
    - Our daughter sits her school exam in May and is dreading the oral. Could you see her Thursdays at five?
    - gcse tuter
    - What do you charge to help a sixteen year old revise for exams?
  - name: Job interview preparation
    asked:
    - I've applied for a council post and the panel will question me in Welsh
    - I've been shortlisted for a bilingual role, eek. Could we do a mock run before Friday?
    - interveiw practice for work
    - How much to rehearse what an employer might ask me?
  - name: Pronunciation for singers
    asked:
    - Our choir is doing Myfanwy and we're mangling the words
    - I'm a soprano with two Welsh songs in a recital and need the sounds right. Any time on Tuesday?
    - how pronounce lyrics for singing, need lesson
    - What's the fee for going through the words of a hymn I'm performing?
  - name: Immersion weekend
    asked:
    - I want a couple of days away with no English at all
    - Weekly classes aren't enough and I fancy being thrown in at the deep end Friday to Sunday. Anything in June?
    - imersive wkend
    - How much is the residential one?
  unserved:
  - Can you translate our website into Welsh?
  - I need GCSE maths help
  - Do you train singers to reach higher notes?
  - Shwmae, I'm after some help
  - Can I put my name down for something?
  faq:
  - question: North or South Welsh?
    answer: I teach the northern form and point out southern differences. You'll be understood everywhere.
    asked:
    - which dialect
    - My in-laws are from Swansea. Will they follow the kind you teach?
    - Is the beginners' class northern?
  - question: How long until I'm fluent?
    answer: Expect simple chats in six months and fluency in about three years, with 20 minutes' practice daily.
    asked:
    - how fast can i learn
    - I'm an impatient sort. When could I hold a conversation?
    - How much should I practise each day?
  - question: Course books
    answer: £12 from me, audio download included. Second-hand copies are fine.
    asked:
    - which textbook
    - I'd like to join in September. Is there a book to get first?
    - Can I use my friend's old copy?
  - question: Class sizes
    answer: Eight at most. A class needs three to run.
    asked:
    - how many ppl
    - I clam up in crowds. Are the groups big?
    - Does it go ahead if only two sign up?
  - question: Can my employer pay?
    answer: Yes, I invoice on 30-day terms and accept purchase orders.
    asked:
    - invoice my work?
    - My boss says she'll fund it. Can the bill go to her?
    - Do you accept a PO number?
  - question: Can I join by video?
    answer: Weekday sessions are also on Teams.
    asked:
    - online?
    - I live in Canada but my nain was Welsh. Can I take part from here?
    - Is it Teams or Zoom?
  unanswered:
  - Is there a creche during class?
  - Do you teach from a ground floor room?
  - Can you recommend Welsh TV programmes?
  - What slots are left on Thursday?
  - Are you working over Easter?
mermaid-school-l:
  services:
  - name: Discover Mermaiding
    description: First swim in a tail, adults
    asked:
    - I'm 32 and have always wanted to try swimming in a tail
    - Childhood dream here, though I'm all grown up and never tried it. Any chance this Sunday?
    - adult first time mermaid
    - What's the intro for grown-ups cost?
  - name: Guppies Class
    description: Ages 7 to 12
    asked:
    - My eight year old wants lessons to swim like Ariel
    - Our daughter is 10 and practically lives in the pool. Could she come weekly on Wednesdays?
    - guppy class for kid
    - How long are the children's lessons?
  - name: Breath-Hold Clinic
    description: Stay under longer
    asked:
    - I run out of air after fifteen seconds
    - I love being underwater but keep having to pop up. Could I work on my lungs Thursday?
    - holding breathe training
    - When's the one that teaches you to stay down longer?
  - name: Pro Performer Track
    description: Tank show training
    asked:
    - I want to do this for a living at an aquarium
    - I've been tail swimming three years and I'm ready to train for paid shows. Is there a January start?
    - proffesional mermaid program
    - What's tuition for the career course?
  - name: Underwater Photo Session
    description: Posing help and ten images
    asked:
    - I'd love some pictures of me below the surface in my tail
    - Just got a gorgeous silicone tail and need shots for my page. Is Friday morning open?
    - under water fotoshoot
    - How much is the one where you pose and get ten images?
  - name: Birthday Splash
    description: Party for up to eight
    asked:
    - My girl is turning nine and wants to celebrate with her friends in tails
    - We did the trampoline park last year and need a new party idea for seven kids. Is May 3 free?
    - mermaid bday
    - What's the party package run?
  unserved:
  - Can you sew me a custom mermaid tail?
  - I want an underwater scuba certification
  - Do you sell guppies for a fish tank?
  - Hi, saw you on Instagram!
  - Can I reserve a spot?
  faq:
  - question: How well do I need to swim?
    answer: You must swim 25 yards unaided and tread water for a minute.
    asked:
    - non swimmer ok?
    - I'd like to book my niece but she still uses floaties. Can she take part?
    - How long do I have to tread water?
  - question: Tails
    answer: We lend fabric tails from child 6 to adult 3XL.
    asked:
    - tail provided?
    - Excited for Sunday! Do I have to buy the costume?
    - Do your loaners come in plus sizes?
  - question: Can boys and men join?
    answer: Of course. Everyone is welcome.
    asked:
    - mermen?
    - My son is worried it's only for girls. Is it?
    - Could my husband do the Discover class too?
  - question: The pool
    answer: Indoor saltwater, 86 degrees, four to ten feet deep.
    asked:
    - is it heated
    - I get chilly really easily. How warm is the water?
    - How deep does it go?
  - question: Changing rooms
    answer: Private stalls, showers and free lockers. Bring a towel.
    asked:
    - showers?
    - I'm heading to work right after. Is there somewhere to get dressed?
    - Where can I lock up my purse?
  - question: Waivers
    answer: Sign online before you arrive. A parent must sign for under-18s.
    asked:
    - any forms
    - We're booked for Saturday. Is there paperwork to do first?
    - Can grandma sign the release?
  unanswered:
  - Can I swim with contact lenses in?
  - Are there snacks for sale at the pool?
  - Which bus stops near you?
  - What are your weekend hours?
  - Can I switch my 2pm to 4pm?
bookbinding-school-l:
  services:
  - name: Pamphlet stitch taster
    asked:
    - I'd just like a short first go at sewing a simple booklet
    - I make zines and I'm fed up with staples. Have you a quick intro on Thursday evening?
    - pamflet stiching
    - How much is the little try-it-out session?
  - name: Hardback journal day
    asked:
    - I want to make my own cloth-covered notebook with stiff boards
    - I get through a diary a year and thought I'd make the next one myself. Any Saturdays in November?
    - hard cover jornal class
    - When does the one where you make a proper blank notebook start and finish?
  - name: Leather binding course
    asked:
    - I'd like to learn to pare goatskin and cover a volume in it
    - I've done plenty in cloth and feel ready for calf and morocco. Is there a spring intake?
    - lether books course
    - What's the fee for the one where you work with hide?
  - name: Paper marbling
    asked:
    - I want to make those swirly patterned endpapers
    - Saw someone in Florence combing colours on a tray of water and I'm itching to try. Sunday?
    - marbeling paper 2 places
    - How long is the one where you float paint and lay a sheet on top?
  - name: Repair your own book
    asked:
    - My old cookery book is falling apart and I'd like to learn to mend it
    - The spine has come off my childhood atlas. Could you show me how to fix it one Wednesday?
    - learn repairing my broke book
    - How much is the class where you bring a damaged one and put it right?
  - name: Gold tooling private tuition
    asked:
    - I can't get gilt lettering straight on my spines
    - I've bought a set of brass finishing tools and some leaf and need showing. Are you free on the 18th?
    - golden letters on cover lesson
    - What do you charge to teach pressing shiny titles on with hot tools?
  unserved:
  - Can you print and bind my thesis by tomorrow?
  - I need a leather sofa repaired
  - Do you run a course on writing a book?
  - I'd like to do one of your classes
  - Something crafty for me and a friend?
  faq:
  - question: Are materials included?
    answer: Yes, apart from skins and gold leaf, which are charged at cost.
    asked:
    - materials extra?
    - I'd like the June date. Will there be supplies to pay for on top?
    - Is the gold leaf covered by the fee?
  - question: Animal products
    answer: We use hide glue and beeswax, but can swap to wheat paste and plain thread if told ahead.
    asked:
    - vegan glue?
    - Please book me in. I avoid anything from animals, can you work round that?
    - Is there beeswax on the thread?
  - question: Arthritis and dexterity
    answer: We have easy-grip tools and can do the heavy cutting for you.
    asked:
    - bad hands can i do it
    - I'd love to come but my fingers are stiff these days. Would I cope?
    - Could someone cut the boards for me?
  - question: Minimum age
    answer: Sixteen, or twelve with an adult, because of the knives.
    asked:
    - age limit
    - My daughter's 13 and mad about stationery. Is she old enough?
    - Must a fourteen year old be accompanied for marbling?
  - question: Vouchers
    answer: Posted in a handmade card and valid for twelve months.
    asked:
    - gift vouchers?
    - My wife's birthday is coming. Can I buy her a class without fixing a date?
    - Does the voucher arrive in the post?
  - question: Refreshments
    answer: Tea, coffee and biscuits are free. Bring lunch, and keep it off the benches.
    asked:
    - lunch provided
    - See you Saturday. Should I bring a flask?
    - Can I eat at my bench?
  unanswered:
  - Do you sell tools by post?
  - Can I leave my bike inside?
  - Do you take on apprentices?
  - Are you open Mondays?
  - Could I see a price list?
auctioneer-school-l:
  services:
  - name: Bid Calling Basics
    description: One-day chant workshop
    asked:
    - I want to learn to talk fast like they do at sales
    - Been mimicking that rapid patter in my truck for years. Got a one-day thing on a Saturday?
    - basic bid caller class
    - How much is the day where you learn the chant?
  - name: Pre-License Course
    description: 80 state-approved hours
    asked:
    - I need the required schooling before I can take the state exam
    - I'm changing careers and want to become a legal, working auctioneer. Does a session start in August?
    - corse for get licence
    - What's tuition on the 80-hour program?
  - name: Continuing Education
    description: Six renewal hours
    asked:
    - My license is about to lapse and I'm short on credits
    - Been selling twenty years and the board says I owe six hours by December. Anything next Friday?
    - CE hours
    - How much is the one for renewing?
  - name: Ringman Training
    description: Working the floor
    asked:
    - I want to be the one in the crowd spotting bids and hollering
    - My uncle needs help catching hands on the floor at his cattle sales. Could I train in March?
    - ring man class
    - How long is the course for bid spotters?
  - name: Benefit Auction Seminar
    description: Galas and fundraisers
    asked:
    - I've been roped into running the bidding at our charity gala and need to learn how
    - I mostly sell farm equipment but want to branch into nonprofit events. Is there a spring date?
    - fundraiser auctions training
    - What's the cost of the one covering paddle raises for good causes?
  - name: Junior Auctioneers
    description: Ages 10 to 17
    asked:
    - My twelve year old wants to learn to call a sale
    - Our boy's in 4-H and copies the fellow at the county fair. Do you take kids in June?
    - jr auction program
    - When does the youth group meet?
  unserved:
  - Can you auction off my late mother's furniture?
  - I need a real estate pre-license course
  - What would my diamond ring bring at auction?
  - Howdy, need some information
  - Thinking about going back to school
  faq:
  - question: Will it hurt my voice?
    answer: Not with good breathing. We warm up daily and use microphones.
    asked:
    - hard on throat?
    - I'm interested, but I go hoarse at ball games. Will I hold up?
    - Do students use a mic?
  - question: Other states
    answer: Our hours are accepted in 14 states, including Texas and Ohio.
    asked:
    - reciprocity?
    - We may move next year. Will my training count elsewhere?
    - Does Texas accept your pre-license hours?
  - question: Do we sell at a real auction?
    answer: Yes, each student sells five lots at our public Thursday sale. Family may attend.
    asked:
    - any live practice
    - I learn by doing. Will I get in front of actual buyers?
    - Can my wife come see me sell my lots?
  - question: Financial aid
    answer: We accept veterans' benefits and give two scholarships a year.
    asked:
    - scholarships?
    - I want to enroll but got laid off. Is there help with the cost?
    - Can I use my GI Bill?
  - question: Lodging
    answer: Not included. The inn next door has a $69 student rate with breakfast.
    asked:
    - where to stay
    - Sign me up for August. Do you put us up overnight?
    - Does the inn serve breakfast?
  - question: Dress code
    answer: Collared shirt and clean jeans. Hats are fine.
    asked:
    - what to wear
    - I'm packing tonight. Do I need a suit?
    - Can I keep my cowboy hat on in class?
  unanswered:
  - Is there a shuttle from the airport to the inn?
  - Do students get a gavel?
  - Does a criminal record stop me enrolling?
  - When does your office open?
  - Any seats left next month?
spinning-and-weaving-l:
  services:
  - name: Drop spindle taster
    asked:
    - I'd like to try twisting yarn by hand on one of those dangling sticks
    - I knit loads and fancy a quick go at making wool with just the little hand tool. Saturday morning?
    - spindel try out
    - How much is the short one with the thing like a spinning top?
  - name: Wheel spinning day
    asked:
    - I've inherited an Ashford and can't treadle without it running backwards
    - My aunt left me her wheel and I'd love to get yarn out of it. Have you a Friday?
    - learn spin on weel
    - How long is the one where you pedal and it winds onto a bobbin?
  - name: Weave a scarf
    asked:
    - I want to make something on a loom to wear round my neck
    - I'd like to make Dad a woolly muffler for Christmas. Could I come in late November?
    - scarfe weaving
    - What's the price of the one where you go home wearing a neck warmer?
  - name: Tapestry course
    asked:
    - I'd like to weave a picture to hang on the wall
    - I paint landscapes and want to try turning them into woven hangings. Are there Tuesday sessions?
    - tapistry lessons
    - How many weeks is the one where you build up an image on a frame?
  - name: Natural dyeing
    asked:
    - I want to colour my yarn with plants
    - I've grown woad and saved a sack of onion skins. Could I learn what to do with them in August?
    - naturel dye class
    - How much is the day with the indigo and madder pots?
  - name: Children's felt making
    asked:
    - Is there anything woolly for a six year old to do?
    - I've got the grandchildren over Easter, 7 and 9, and they love a mess. Wednesday morning?
    - kids felting
    - What does the one cost where youngsters rub soapy wool into shapes?
  unserved:
  - Do you have a spin bike class at 6am?
  - I want a hair weave fitted
  - Can you clean an antique tapestry for me?
  - I'd like to do something with wool
  - Hello, have you any places?
  faq:
  - question: Can I bring my own fleece?
    answer: Yes, sheep or alpaca, if it is washed and free of moth.
    asked:
    - own fleece ok
    - We keep three alpacas. Could I use their fibre when I come?
    - Does my fleece have to be washed beforehand?
  - question: Wool allergy
    answer: We can substitute cotton or silk, though there is lanolin throughout the barn.
    asked:
    - allergic to wool
    - I'd like the scarf day but wool brings me out in a rash. Is there an alternative?
    - Will I come into contact with lanolin?
  - question: Equipment hire
    answer: Past students can take a wheel or table loom home for £25 a month.
    asked:
    - rent a loom?
    - Loved last week. Could I borrow the kit to carry on at home?
    - What's the monthly charge for a wheel?
  - question: Directions
    answer: Turn left after the chapel. Ignore your satnav, which takes you through the ford.
    asked:
    - how to find u
    - We're setting off now. Which turning is the farm?
    - Can I trust the satnav?
  - question: Is the barn heated?
    answer: There's a wood stove, but bring a jumper in winter.
    asked:
    - is it cold
    - I'm thinking of January. Will I freeze?
    - Will I need an extra jumper indoors?
  - question: Changing your date
    answer: Free with two weeks' notice, otherwise £10.
    asked:
    - fee to rebook?
    - I'm waiting on a hospital date. If it clashes, am I allowed to swap?
    - How much notice avoids the £10?
  unanswered:
  - Can we feed the sheep?
  - Can I hire the barn for a wedding?
  - Do you take card payments?
  - What time do you shut?
  - What's available in the first week of May?
comedy-school-l:
  services:
  - name: Stand-Up 101
    description: Six weeks to your first five minutes
    asked:
    - I want to tell jokes on stage and have never done it
    - Everyone at work says I should try an open mic, but I've no clue how to build a set. Monday nights?
    - standup begginers
    - How much is the one where you end up with your first five minutes?
  - name: Improv Drop-In
    description: Games, no commitment
    asked:
    - I'd like to play some make-it-up-on-the-spot games
    - I'm new in town and love those unscripted yes-and shows. Can I just swing by Wednesday?
    - improve drop in tonite
    - What's one night of the no-script games cost?
  - name: Sketch Writing
    description: Short comic scenes
    asked:
    - I want to script funny skits like on late night TV
    - I have a notebook of characters and parody ads but I'm no performer. Is there a Sunday writers' class?
    - write skeches class
    - How long is the course where you put short scenes on paper?
  - name: Teen Comedy
    description: Ages 13 to 17
    asked:
    - My fifteen year old is the class clown and needs somewhere to put it
    - Our daughter's a sophomore and hilarious. Do you have anything for her after school Thursday?
    - teenager funny class
    - When do the high schoolers meet?
  - name: Wedding Toast Coaching
    description: Private hour
    asked:
    - I'm best man and my speech isn't funny
    - My sister gets married on the 20th and I'm maid of honor with a blank page. Can someone help Tuesday?
    - help for marriage speach
    - What do you charge to punch up a father of the bride's remarks?
  - name: Corporate Workshop
    description: Team building at your office
    asked:
    - My department needs to loosen up and work together better
    - We've got 25 engineers at an offsite on October 6. Could you lead something that afternoon?
    - company teambuilding
    - How much to run a session for our staff?
  unserved:
  - I want to hire a stand-up for our holiday party
  - Do you teach pencil sketching?
  - Can you officiate our wedding?
  - I want to be funnier
  - Hey, which class has room?
  faq:
  - question: Do I have to perform?
    answer: The end-of-term show is optional, and you can decide on the night.
    asked:
    - is the show mandatory
    - I'd like to enroll but have awful stage fright. Can I skip going in front of an audience?
    - Can I back out of the 101 showcase at the last minute?
  - question: Is anything off limits?
    answer: Swearing is fine in adult classes. No slurs or jokes about classmates.
    asked:
    - can i curse
    - My stuff is pretty dark. Are there rules on content?
    - Is it okay to roast the other students?
  - question: Who owns my material?
    answer: You do. Using another student's joke gets you removed.
    asked:
    - do i keep rights
    - I've got a bit I'm proud of. What if somebody in class steals it?
    - Can I sell a sketch I wrote in your course?
  - question: Absences
    answer: You may miss two weeks and make them up in another section.
    asked:
    - can i miss one
    - I want the spring term but I'm away week three. Is that a problem?
    - Can I sit in on another section to catch up?
  - question: Accessibility
    answer: We have an elevator and a stage ramp. ASL interpreters need a week's notice.
    asked:
    - wheelchair access
    - I'm Deaf and want to sign up. Can you provide an interpreter?
    - Is there a ramp to the stage?
  - question: Alcohol
    answer: None in class. The bar opens for shows, 21 and over.
    asked:
    - byob?
    - I'm funnier after a beer. Can I have one during the lesson?
    - Is the bar open on show nights?
  unanswered:
  - Is there parking for the show?
  - Do teachers introduce students to agents?
  - Is the classroom air conditioned?
  - What are your hours on Sunday?
  - Can you confirm what time I booked?
puppetry-school-l:
  services:
  - name: Ventriloquism for Beginners
    description: Voice and lip control
    asked:
    - I want to talk without moving my lips
    - Found my grandpa's old dummy in the attic and I'd love to make him speak. Anything on Monday nights?
    - ventrilokist lesson
    - How much is the one where you throw your voice?
  - name: Marionette Technique
    description: Working string figures
    asked:
    - I can't make my string puppet walk without tangling
    - I brought a wooden jester home from Prague and can't work the crossbar. Could I come Saturday?
    - marionet class
    - How long is the one where you control them from above with strings?
  - name: Build a Foam Puppet
    description: Two-day making workshop
    asked:
    - I want to make my own fuzzy character with a big moving mouth
    - I've sketched a furry monster and need help constructing him. Got a weekend in April?
    - pupet building
    - What's the cost of the one where you glue and sew your own creature?
  - name: Shadow Theater
    description: Cutouts, light and screen
    asked:
    - I'd like to tell stories with silhouettes
    - Saw a show in Java done with cutouts behind a lit sheet and was spellbound. Is there a Thursday class?
    - shadows play learn
    - When's the one with the lamp and the white screen?
  - name: Sock Puppet Club
    description: Ages 4 to 8
    asked:
    - My five year old does voices for all her toys and needs a class
    - Looking for something for my first grader, who loves googly eyes. Wednesday after school?
    - socks puppets for kid
    - How much is the group for little ones?
  - name: On-Camera Coaching
    description: Private, with TV monitors
    asked:
    - I have a puppeteer audition for a TV show and my eyelines are off
    - I've only worked on stage and now need to perform for video. Could I get an hour alone with a coach Friday?
    - coach for puppet on camra
    - What's your rate for the session where you work while watching a monitor?
  unserved:
  - Can you put on a puppet show at our library?
  - I need foam cut for my couch cushions
  - Do you teach how to use a DSLR camera?
  - I'm interested in puppets
  - Hi, can I book for two?
  faq:
  - question: Do I need my own puppet?
    answer: No, we have forty to borrow in class. They stay in the building.
    asked:
    - puppets provided?
    - I'd like to start Monday. Should I buy a figure first?
    - Can I take a loaner marionette home to practice?
  - question: Shoulder and arm strain
    answer: We stretch first, rest every ten minutes and can set you up seated.
    asked:
    - hard on the arms?
    - I'm eager, but I had rotator cuff surgery last year. Can I manage?
    - Can I do it sitting down?
  - question: Latex and glue fumes
    answer: We are latex-free. Contact cement is only used under the extractor, with masks supplied.
    asked:
    - latex allergy
    - Sign me up for April. I have asthma, are there strong chemical smells?
    - Do you supply masks for gluing foam?
  - question: Do parents stay?
    answer: Stay with children under six. Older ones can be dropped off.
    asked:
    - drop off ok?
    - I'd like to enroll my son. Can I run errands while he's there?
    - Must I sit in on the sock club with my four year old?
  - question: Snow days
    answer: We close when the public schools do and add a week at the end.
    asked:
    - class on if snow?
    - There's a blizzard coming. How do I know if you're canceling?
    - If the schools shut, do we lose that lesson?
  - question: Ways to pay
    answer: Cards, checks or Venmo, due by the first class.
    asked:
    - venmo?
    - Great, save my place. How do I get the money to you?
    - When is payment due?
  unanswered:
  - Do you pay volunteers who help with shows?
  - Is there parking near the building?
  - Are the children's snacks nut-free?
  - Are you open the day after Thanksgiving?
  - What times are free on the 8th?
