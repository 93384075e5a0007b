# Invented businesses, each with its FAQ, its services and its customers' words. All of it is model-written.
accountant:
  about: self assessment return, limited company year-end accounts, VAT return, payroll setup, company formation, HMRC enquiry support
  services:
  - name: Self assessment return
    description: Preparing and filing a personal tax return
    asked:
    - I'm a sole trader and need last year's earnings declared by January
    - started letting out my flat and have to report the rent
    - need my personal tax done
  - name: Limited company year-end accounts
    description: Statutory accounts and the corporation tax return
    asked:
    - Companies House says our annual figures are due
    - our corporation tax needs working out
    - my Ltd has traded twelve months and needs its balance sheet filed
  - name: VAT return
    description: Checking and submitting your quarterly VAT
    asked:
    - the quarter's ended and I need to send in the 20% we charged customers
    - need our input and output tax submitted
    - want to claim back the value added tax on this quarter's stock
  - name: Payroll setup
    description: PAYE registration, payslips and workplace pension
    asked:
    - taking on my first employee and no idea how to pay her
    - we need to start giving the lads payslips
    - I have to get staff wages onto PAYE
  - name: Company formation
    description: Registering a new company and issuing shares
    asked:
    - I want to stop being a sole trader and go limited
    - my sister and I would like to incorporate
    - need a new Ltd registered
  - name: HMRC enquiry support
    description: Representation during a tax investigation
    asked:
    - the taxman is investigating me
    - had a letter about a compliance check and I'm frightened
    - an inspector wants to go through three years of my books
  faq:
  - question: What should I bring?
    answer: Photo ID, a recent utility bill, your UTR number and the year's bank statements.
    asked:
    - documents needed?
    - what paper i must take for first meeting
    - Great, and will you want to see my passport?
    - I'm coming in about my self assessment. Should I print off the bank statements?
  - question: Can I switch from another accountant?
    answer: Yes, at any point in the year. We write to them and collect your records for you.
    asked:
    - changing accountants
    - i have other accountant but not happy, can move to you
    - My old firm still has all the paperwork. Who gets it off them?
    - We're halfway to our year-end, is that a bad moment to move over?
  - question: Software
    answer: We work with Xero, QuickBooks and plain spreadsheets.
    asked:
    - Xero ok?
    - u work with quickbook
    - I keep my VAT records in Excel, will that do?
    - Would I have to switch to a different bookkeeping app?
  - question: Paying our fees
    answer: By bank transfer, card or monthly direct debit. We do not take cheques.
    asked:
    - payment methods
    - can i pay u by the card
    - Cash flow's tight. Could I spread your bill across the year?
    - Once the return's filed, can I post you a cheque?
  - question: Parking
    answer: There are three visitor bays behind the office.
    asked:
    - car park?
    - where i put the car
    - I'm bringing the company van, is there somewhere to leave it?
    - Thanks. Can visitors use the bays round the back?
  - question: Can we meet remotely?
    answer: Any meeting can be by phone or video, and you can sign electronically.
    asked:
    - video meetings?
    - i live far, is possible by zoom
    - Do I have to come in just to sign the accounts?
    - I can't leave the shop, so could we do it over the phone?
  - question: Are you chartered?
    answer: Both partners are chartered accountants and the practice holds indemnity insurance.
    asked:
    - qualifications?
    - you are real certified accountant?
    - My last accountant had no letters after his name. Have you?
    - Are you insured if you get my return wrong?
  - question: I have missed a deadline
    answer: Late filing brings a £100 penalty at first. We can appeal it if you had a reasonable excuse.
    asked:
    - late filing fine
    - i forgot send tax in january what happen now
    - I was in hospital when it was due. Can the penalty be cancelled?
    - How much does HMRC charge if my self assessment is overdue?
  - question: How long should I keep records?
    answer: Six years. Scans and photos are as good as paper.
    asked:
    - keeping old receipts
    - how many year i must save invoices
    - The loft's full of old bank statements. When can I shred them?
    - If I photograph a receipt can I bin the original?
  - question: Cancellations
    answer: Give us one working day's notice to move or cancel a meeting, otherwise we charge £30.
    asked:
    - cancellation policy
    - if i cant come do i loose money
    - Is there a penalty if I miss our meeting?
    - My shifts change a lot. How much warning do you need to rearrange?
  unanswered:
  - Is the office wheelchair accessible?
  - Do either of the partners speak Polish?
  - Can I claim parking as a business expense?
  - Can I use your office as my registered address?
  - Do I get anything for referring a friend?
  - How long does HMRC take to pay a refund?
  - What's your fee for a VAT return?
  - Can I book a meeting on Tuesday?
  - How long is the payroll setup appointment?
  - Are you open Saturdays in January?
  - any slots left before the deadline
  - How much to form a company?
  unserved:
  - I want advice on which shares to put my pension in
  - need a will drawn up
  - a customer won't pay and I want the debt collected
  - I need to file with the IRS in America
mortgage-adviser:
  about: first-time buyer appointment, remortgage review, buy-to-let advice, home mover appointment, equity release consultation, protection review
  services:
  - name: First-time buyer appointment
    asked:
    - we've always rented and want a place of our own
    - trying to get on the property ladder
    - I live with my parents and have saved up for a flat, never owned before
  - name: Remortgage review
    asked:
    - my fixed rate ends in April
    - we're staying put but want a cheaper lender
    - dropped onto the variable rate and the payments have shot up
  - name: Buy-to-let advice
    asked:
    - I want to become a landlord
    - need a loan on a terrace I'll rent to students
    - adding another rental to my portfolio
  - name: Home mover appointment
    asked:
    - we're selling up and getting somewhere bigger
    - relocating to Leeds and want to port our deal to the new house
    - outgrown the flat we own and have found a semi
  - name: Equity release consultation
    asked:
    - I'm 74 and want some cash out of the bungalow without selling
    - interested in a lifetime mortgage
    - we're retired, own the house outright and want to unlock its value
  - name: Protection review
    asked:
    - I want the house paid off if I die
    - need life insurance
    - looking for cover in case I get too ill to work
  faq:
  - question: Are you whole of market?
    answer: Yes. We are tied to no bank and compare over ninety lenders, including building societies.
    asked:
    - independent?
    - you work with one bank only or many
    - For a remortgage, how many lenders would you look at?
    - Good, and do you search the little building societies too?
  - question: Bad credit
    answer: We can often help after defaults, CCJs or a discharged bankruptcy.
    asked:
    - CCJ a problem?
    - my score is very low can i still get morgage
    - I missed some card payments two years ago. Am I wasting your time?
    - We're first-time buyers but my husband was once bankrupt, does that rule us out?
  - question: How big a deposit do I need?
    answer: At least 5% for your own home and 25% for a rental. Gifts from family are accepted.
    asked:
    - minimum deposit
    - how much percent i must have saved
    - What would I have to put down on a buy-to-let?
    - Mum's giving us twenty thousand. Will the bank count that?
  - question: I am self-employed
    answer: Most lenders want two years' trading, though a few accept one.
    asked:
    - freelancers ok?
    - i work for myself taxi driver, bank will accept?
    - I don't get payslips as I run my own business. Can I still borrow?
    - I've only been trading fourteen months, is that long enough?
  - question: Will talking to you affect my credit file?
    answer: No. We run only a soft search until you make a full application.
    asked:
    - hard or soft search?
    - appointment make my score go down?
    - My credit's good and I'd like to keep it so. Do your checks leave a mark?
    - Will other lenders be able to see you've looked me up?
  - question: What to bring
    answer: Passport, three months' payslips and three months' bank statements.
    asked:
    - paperwork list
    - wich documents u need from me
    - Lovely, and how far back should the statements go?
    - Do you need ID at the home mover appointment?
  - question: Do you get commission?
    answer: The lender pays us about 0.35% on completion. We always disclose the amount.
    asked:
    - commission?
    - bank give you money for my loan?
    - Do you get a kickback from whoever you recommend?
    - Will I be told what the lender pays you?
  - question: Home and video appointments
    answer: We can visit within fifteen miles or meet by video call.
    asked:
    - home visits?
    - can we do on teams not office
    - Dad's housebound. Could you come to him about equity release?
    - My wife works away, can she join from her laptop?
  - question: Complaints
    answer: Write to our principal. If it is unresolved after eight weeks you can go to the Financial Ombudsman.
    asked:
    - complaints procedure
    - not happy with adviser who i tell
    - If the advice turns out to be bad, what comeback do I have?
    - At what point can I involve the ombudsman?
  - question: Can I bring children?
    answer: Of course. We have a toy box and room for a pram.
    asked:
    - kids welcome?
    - no babysiter, ok if son come with
    - We're moving because of the twins. Can they come to the meeting?
    - Will a buggy fit in your office?
  unanswered:
  - Is there parking at the office?
  - Can you recommend a solicitor?
  - How much stamp duty will I pay?
  - Do lenders accept people on a work visa?
  - How long does a mortgage offer stay valid?
  - Do you think rates will fall next year?
  - What do you charge for a remortgage review?
  - Can I get an appointment on Thursday evening?
  - How long does the first-time buyer appointment take?
  - what time do you close
  - Is an adviser free tomorrow?
  - Price of the protection review please
  unserved:
  - I need a structural survey on a cottage
  - looking for finance on a car
  - want someone to do the conveyancing
  - can you market my house and run the viewings
language-tutor:
  about: beginner Spanish, conversation practice, business Spanish, DELE exam prep, Spanish for kids, pronunciation clinic
  services:
  - name: Beginner Spanish
    description: First steps for adults
    asked:
    - I'm forty and don't know a word beyond hola
    - want to start from scratch now I'm retired
    - never studied a language and need the very basics
  - name: Conversation practice
    description: Informal speaking for intermediate learners
    asked:
    - I read fine but freeze when somebody talks to me
    - just want someone to chat with so I don't get rusty
    - I know the grammar, I need to get talking
  - name: Business Spanish
    description: Meetings, emails and negotiation
    asked:
    - I have to present to clients in Monterrey
    - my emails to our Madrid office need to sound professional
    - need the vocabulary to negotiate with suppliers
  - name: DELE exam prep
    description: Practice papers for the official diplomas
    asked:
    - I'm taking the B2 in May
    - need to pass the Cervantes test
    - want mock papers for the official diploma
  - name: Spanish for kids
    description: Games and songs for ages 5 to 11
    asked:
    - something fun for my six-year-old
    - I'd like my second grader to pick up the language
    - our little girl wants to talk to her abuela
  - name: Pronunciation clinic
    description: Sounds, stress and rhythm
    asked:
    - I can't roll my r's
    - my accent is painfully American
    - I keep stressing the wrong syllable
  faq:
  - question: Are you a native speaker?
    answer: Yes, I grew up in Colombia and moved to Denver at twenty-five.
    asked:
    - native teacher?
    - spanish is you mother tongue?
    - Your English is great. Where are you from originally?
    - For conversation practice I'd like someone raised with the language. Were you?
  - question: Latin American or European Spanish?
    answer: I teach Latin American by default and can cover vosotros and Castilian usage on request.
    asked:
    - which dialect?
    - u teach the spain kind or mexico kind
    - We're moving to Seville. Will I learn it the way they speak there?
    - Does the beginner course include vosotros?
  - question: How do I find my level?
    answer: I email a free placement quiz before we start.
    asked:
    - placement test?
    - i dont know what level i am
    - I had three years in high school. How do I tell whether I count as a beginner?
    - Great, and do you assess people before the first lesson?
  - question: Textbooks
    answer: There is nothing to buy. I supply all materials as PDFs.
    asked:
    - required book?
    - must i buy some book
    - Are the materials for DELE prep included?
    - I was about to order a workbook online, should I bother?
  - question: Homework
    answer: About twenty minutes a day, optional. I correct it free.
    asked:
    - any homework?
    - you give exercise for do at home?
    - I work long hours. How much study is expected between lessons?
    - If I write something during the week, will you correct it?
  - question: Online lessons
    answer: Every lesson is available on Zoom and I can send you a recording.
    asked:
    - Zoom?
    - can learn by internet from my house
    - I travel for business, so could I join from a hotel?
    - Can I rewatch the video call afterward?
  - question: Rescheduling
    answer: Free with 24 hours' notice. Later than that, the lesson is forfeited.
    asked:
    - cancellation rules
    - if i sick same day i lose lesson?
    - My boss springs meetings on me. How late can I move a session?
    - Do I still pay if I don't show up?
  - question: How can I pay?
    answer: Venmo, Zelle or card, before each lesson.
    asked:
    - Venmo ok?
    - how i send you the money
    - Sounds good. Do I settle up before or after class?
    - Can I put the kids' lessons on my Visa?
  - question: Can I share a lesson?
    answer: One friend or partner may join for an extra $15.
    asked:
    - couples?
    - me and freind want study together ok?
    - My husband's at the same level. Could he sit in too?
    - What's the surcharge for a second person?
  - question: Gift certificates
    answer: Available in any amount and good for a year.
    asked:
    - gift cards?
    - want give lessons like present for wife
    - Can I pay for some classes as a birthday surprise for a friend?
    - I got a certificate last Christmas. Has it expired?
  unanswered:
  - Where do I park?
  - Do you have pets in the house?
  - Which language app do you recommend?
  - Is there a student discount?
  - Where is the nearest DELE test center?
  - Can I get college credit for these lessons?
  - How much is business Spanish?
  - Any lessons open Monday at six?
  - How long is a kids' lesson?
  - Do you teach on Sundays?
  - Book me for conversation next week
  - whats the earliest you start in the morning
  unserved:
  - I need a birth certificate translated
  - want to learn Portuguese
  - looking for an interpreter for a court hearing
  - my mother needs English classes
maths-tutor:
  about: primary maths, 11-plus preparation, GCSE maths, A-level maths, adult numeracy, university statistics
  services:
  - name: Primary maths
    description: Number confidence for Years 1 to 6
    asked:
    - my seven-year-old still counts on her fingers
    - he's in Year 4 and can't get his times tables
    - the infant school says she's behind with adding up
  - name: 11-plus preparation
    description: Practice for selective school entry
    asked:
    - we're hoping she gets into the grammar
    - he has an entrance test for Year 7
    - coaching for the selective secondary exam
  - name: GCSE maths
    description: Foundation and higher tier
    asked:
    - my son's in Year 11 and got a 3 in his mock
    - she wants to move up from foundation to higher
    - fifteen-year-old with exams next summer, lost in algebra
  - name: A-level maths
    description: Pure, mechanics and statistics
    asked:
    - I'm in sixth form and calculus is killing me
    - Year 13, struggling with mechanics
    - she needs an A in pure for her uni offer
  - name: Adult numeracy
    description: Everyday maths and Functional Skills
    asked:
    - I'm 45 and have never understood percentages
    - work wants me to get Functional Skills level 2
    - I panic giving change on the till at my job
  - name: University statistics
    description: Data analysis for degree students
    asked:
    - stuck on the regression in my dissertation
    - psychology undergrad, don't understand p-values
    - need ANOVA explained for my master's
  faq:
  - question: Are you DBS checked?
    answer: Yes, enhanced, and I renew my safeguarding training yearly.
    asked:
    - DBS?
    - you have police check for work with childs
    - Before I leave her with you, have you been vetted?
    - Is your safeguarding certificate up to date?
  - question: Which exam boards do you cover?
    answer: AQA, Edexcel and OCR.
    asked:
    - Edexcel?
    - school do aqa is that ok
    - His A-level is with OCR. Do you know their papers?
    - She's changed schools and it's another syllabus. Which ones do you teach?
  - question: Can parents stay?
    answer: You are welcome to sit in or wait in the kitchen.
    asked:
    - can I sit in?
    - mother can be in room also?
    - It's too far to go home and back. Is there somewhere for me to wait?
    - He's shy, so may I watch his first primary lesson?
  - question: Additional needs
    answer: I am trained to support dyscalculia, dyslexia, ADHD and autism.
    asked:
    - SEN experience?
    - my boy have adhd you can teach him
    - She's doing GCSE and was just diagnosed with dyscalculia. Have you worked with that?
    - Can you adapt things for an autistic child?
  - question: Progress reports
    answer: I email a summary after each lesson and a predicted grade each half term.
    asked:
    - feedback to parents?
    - how i know if she get better
    - He tells me nothing. Will you let me know what you covered?
    - Do you give an idea of the grade she's heading for?
  - question: Do you guarantee results?
    answer: No honest tutor can, and I do not refund on exam results.
    asked:
    - pass guaranteed?
    - you promise he will pass?
    - If she fails the 11-plus do we get our money back?
    - Can you assure me it'll be at least a grade 7?
  - question: Equipment
    answer: Bring a scientific calculator and a school exercise book. I provide pens and paper.
    asked:
    - what to bring
    - he need take calculater?
    - Great, and should she pack her school books?
    - Do you supply paper and pens or do we?
  - question: Missed lessons
    answer: I ask for 48 hours' notice, but never charge for illness.
    asked:
    - cancellation notice
    - daughter have fever, we pay still?
    - If a school trip clashes, how early must I tell you?
    - What happens if he forgets to turn up?
  - question: Do you travel to pupils?
    answer: Within four miles, for £5 extra.
    asked:
    - home tuition?
    - can u come our house
    - I don't drive. Could the GCSE lessons be at ours?
    - Is there a mileage charge to the next village?
  - question: Sibling discount
    answer: A second child from the same family gets 15% off.
    asked:
    - family rate?
    - i have 2 kids is more cheap?
    - Her brother needs help too. Would you knock anything off?
    - We've twins sitting the 11-plus, do both pay in full?
  unanswered:
  - Can I pay with childcare vouchers?
  - Which bus stops near you?
  - Do you set homework?
  - Which grammar school is the best round here?
  - Can lessons be done online?
  - When do exam results come out?
  - How much is an A-level lesson?
  - Have you a slot after school on Wednesday?
  - How long are primary lessons?
  - Are you open at weekends?
  - I'd like to book two GCSE sessions
  - what time is your last lesson
  unserved:
  - my son needs help with his Macbeth essay
  - looking for chemistry tuition
  - I want a formal dyscalculia diagnosis
  - need someone to sit my online test for me
dog-trainer:
  about: puppy foundations, loose-leash walking, recall training, reactive dog session, separation anxiety consult, intro to agility
  services:
  - name: Puppy foundations
    asked:
    - just brought home a ten-week-old lab
    - our new baby beagle needs potty training and socializing
    - she's three months old and nips everything
  - name: Loose-leash walking
    asked:
    - he drags me down the sidewalk
    - my shoulder hurts from all the pulling
    - I want her to stay at heel around the block
  - name: Recall training
    asked:
    - she won't come when I call
    - he takes off at the park and ignores the whistle
    - takes me an hour to get him back once he's loose
  - name: Reactive dog session
    asked:
    - he lunges and snarls at other dogs
    - she goes ballistic when a jogger passes
    - my shepherd growls at every stranger on the street
  - name: Separation anxiety consult
    asked:
    - neighbors say he howls all day while I'm at work
    - she claws the door the minute I leave
    - can't be home alone without panicking
  - name: Intro to agility
    asked:
    - want to try jumps and tunnels
    - my collie would love an obstacle course
    - we'd like to learn weave poles
  faq:
  - question: What methods do you use?
    answer: Rewards only. No shock, prong or choke collars.
    asked:
    - force free?
    - you hit or punish the dog?
    - Would you put an e-collar on him for recall?
    - Our last trainer was all about being the alpha. What's your approach?
  - question: Vaccinations
    answer: We need proof of rabies and distemper-parvo. Puppies can start a week after their first round.
    asked:
    - shots required?
    - need show vacine paper?
    - She's only had one set from the vet. Can she do puppy foundations yet?
    - Should I bring his rabies certificate?
  - question: Dogs in heat
    answer: Females in heat must stay home for three weeks. Dogs do not have to be spayed or neutered.
    asked:
    - in heat ok?
    - my girl dog have her period can she come
    - He hasn't been fixed. Is he still allowed?
    - Her cycle began right before agility. How long do we stay away?
  - question: What should I bring?
    answer: A six-foot leash, a harness and soft treats. No retractables.
    asked:
    - gear list
    - i bring snacks for dog or no
    - Is a retractable okay for the loose-leash class?
    - Perfect, and do I need to buy a harness first?
  - question: Do you take all breeds?
    answer: Every breed and size is welcome.
    asked:
    - breed restrictions?
    - pitbull is allowed?
    - Daycare turned our Rottweiler away on sight. Would you?
    - She only weighs four pounds, is that too tiny?
  - question: Bad weather
    answer: In rain, snow or heat over 85 degrees we move into the barn.
    asked:
    - rain plan?
    - if snowing class still happen?
    - He doesn't cope with heat. Do you go indoors on hot days?
    - Storms are forecast, will you cancel?
  - question: Can my family come?
    answer: Up to three people per dog. Children must be at least six.
    asked:
    - kids allowed?
    - wife want come also ok
    - It's really my eight-year-old's puppy. Can she join in?
    - How many of us can we bring?
  - question: Refunds
    answer: Full refund if you cancel three days ahead, credit only after that.
    asked:
    - refund policy
    - i cant come, money back?
    - If a family thing comes up the day before, do I lose what I paid?
    - How much notice do you need if we drop out?
  - question: Are you certified?
    answer: All our trainers are professionally certified, with at least eight years' experience.
    asked:
    - credentials?
    - trainer have diploma?
    - Anybody can call themselves a behaviorist. What training have you had?
    - How long have you been working with dogs?
  - question: Parking
    answer: Use the gravel lot by the gate, which has room for trucks.
    asked:
    - where to park
    - is place for car there
    - Thanks, and do I leave the car by the barn or the gate?
    - I haul his crate in a big pickup. Will it fit in your lot?
  unanswered:
  - What food is best for a puppy?
  - Does pet insurance cover training?
  - Is there a restroom on site?
  - Can you recommend a vet?
  - Do you give rescue dogs a discount?
  - Can I pay by check?
  - How much is recall training?
  - Any openings Saturday morning?
  - How long does the reactive session run?
  - What are your winter hours?
  - Sign us up for agility on the 12th
  - when is the next free puppy slot
  unserved:
  - need somewhere to board him over Thanksgiving
  - her coat is matted and needs clipping
  - I want a guide dog trained for my blind uncle
  - my cat scratches the couch
garden-designer:
  about: full garden design, planting plan, front garden design, balcony and roof terrace design, lighting scheme, garden MOT
  services:
  - name: Full garden design
    description: A scaled layout for the whole back garden
    asked:
    - new build with nothing but mud out the back
    - we want to rip it all out and start again
    - need the entire plot rethought, patio, paths, lawn and all
  - name: Planting plan
    description: What to grow where in existing beds
    asked:
    - the layout's fine but the borders are dull
    - I want a list of shrubs for an empty shady bed
    - need flowers chosen for colour all year
  - name: Front garden design
    description: Entrances, driveways and bin storage
    asked:
    - the house has no kerb appeal
    - want the bit between the pavement and our door to look smart
    - need to fit a drive and hide the bins from the street
  - name: Balcony and roof terrace design
    description: Containers and screening for spaces above ground
    asked:
    - I'm on the sixth floor with a windy little outside space
    - want greenery on top of our building
    - penthouse deck needs pots and privacy
  - name: Lighting scheme
    description: Positions and fittings for outdoor lights
    asked:
    - it's pitch black out there after sunset
    - I'd love the trees to glow at night
    - we can't see the steps in the evening
  - name: Garden MOT
    description: A walk round with advice on caring for what you have
    asked:
    - just moved in and don't know what's a weed
    - want someone to stroll round and tell me what to prune when
    - things keep dying and I'd like to know what I'm doing wrong
  faq:
  - question: Do you build the garden too?
    answer: No. I introduce three trusted landscapers who quote from my drawings.
    asked:
    - construction included?
    - you do the digging also or only draw
    - Once the design's finished, who lays the patio?
    - Can you put me in touch with a decent contractor?
  - question: Areas covered
    answer: Shropshire and Herefordshire, up to forty miles from Ludlow.
    asked:
    - coverage area
    - u come to hereford?
    - The cottage is near Shrewsbury. Too far for a garden MOT?
    - How far afield will you travel?
  - question: Revisions
    answer: Two rounds of changes are included. Further ones are £45 an hour.
    asked:
    - amendments included?
    - if i no like the drawing you change?
    - We're terribly indecisive. How many goes do we get?
    - Would I pay extra to tweak the planting plan?
  - question: Will I need planning permission?
    answer: Rarely, but fences over two metres, raised decks and listed properties may need it. I check for you.
    asked:
    - council consent?
    - need permision for high fence?
    - The house is Grade II. Does the plan have to be approved?
    - Are we legally allowed to put in a raised deck?
  - question: Can you supply plants?
    answer: Yes, from peat-free nurseries. Any that fail within a year are replaced.
    asked:
    - plant sourcing
    - i buy flowers myself or from you
    - What if a shrub you sold me dies over winter?
    - Lovely, and is your stock grown without peat?
  - question: Pets and children
    answer: I can leave out toxic plants and allow for play and paws.
    asked:
    - dog-safe planting?
    - baby eat everything, can be no poison plants?
    - We've two cats. Can you keep lilies and the like out of it?
    - Will the design stand up to boys playing football?
  - question: Deposits
    answer: 30% on commissioning and the balance when the drawings are delivered.
    asked:
    - deposit?
    - how much i pay before you start
    - Do you want the whole fee up front for a full design?
    - When does the final payment fall due?
  - question: Do I need to be home?
    answer: For the first visit, yes. For measuring, just leave the side gate unlocked.
    asked:
    - must I be in?
    - i at work when you come is problem?
    - Could you let yourself in round the side to measure?
    - We're away that week. Can the visit go ahead without us?
  - question: What format are the drawings?
    answer: Two A1 prints and a PDF, with 3D views.
    asked:
    - 3D visuals?
    - i get paper or computer file
    - I can't read flat plans. Will I see how it'll really look?
    - Is there a printed copy I can hand to the landscaper?
  - question: Can I see past work?
    answer: My portfolio is on the website and former clients will give references.
    asked:
    - portfolio?
    - have foto of gardens you did before
    - Could I speak to someone you've designed for?
    - Got any pictures of roof terraces you've finished?
  unanswered:
  - Are you insured?
  - Do you take credit cards?
  - Do you offer work experience to students?
  - Will a new garden add value to my house?
  - Do you sell gift vouchers?
  - Is there a hosepipe ban at the moment?
  - What does a planting plan cost?
  - Could you visit on Friday?
  - How long does the garden MOT last?
  - Do you work Saturdays?
  - earliest date you have in March?
  - How much for a front garden design?
  unserved:
  - need the lawn mown every fortnight
  - there's a dead oak that wants felling
  - moles are everywhere, I want them gone
  - I need bouquets for a wedding
kitchen-showroom:
  about: showroom tour, kitchen design session, home measure, countertop consultation, appliance demo, cabinet refacing consultation
  services:
  - name: Showroom tour
    description: A guided look at our displays
    asked:
    - just starting out and want to browse for ideas
    - could someone walk us around what's on display
    - we'd like a first look at your styles
  - name: Kitchen design session
    description: Plan a new layout in 3D with a designer
    asked:
    - I have the dimensions and want to work out where everything goes
    - we're gutting the room and need a floor plan
    - want to see a rendering with an island
  - name: Home measure
    description: We take exact dimensions at your house
    asked:
    - can someone come out and size up the room
    - I don't trust myself with a tape
    - our walls are crooked and need proper dimensions taken
  - name: Countertop consultation
    description: Choosing a work surface and edge
    asked:
    - can't decide between quartz and granite
    - the laminate is peeling and I want stone
    - need help picking a slab
  - name: Appliance demo
    description: Cook on our live ranges and ovens
    asked:
    - I'd like to try induction before giving up gas
    - want to see the steam oven working
    - can I test drive a range
  - name: Cabinet refacing consultation
    description: New doors and fronts on your existing boxes
    asked:
    - the cupboards are solid but the doors look so dated
    - only want to swap the drawer fronts
    - keep the boxes, lose the orange oak
  faq:
  - question: Financing
    answer: Twelve months interest-free on orders over $5,000, subject to credit.
    asked:
    - payment plans?
    - can pay little every month?
    - We can't do it all at once. Is there a zero percent option?
    - Would a countertop order be big enough to finance?
  - question: Who does the installation?
    answer: Our own licensed crew, including plumbing and electrical. You may use your own contractor.
    asked:
    - do you install?
    - your guys fit it or i find someone
    - My brother's a carpenter. Can he hang the cabinets instead?
    - Do I need to hire a plumber for the sink?
  - question: Lead times
    answer: Stock cabinets arrive in three weeks and custom in ten.
    asked:
    - delivery wait?
    - how many week until cabinet come
    - If we order in September, will it be here by Thanksgiving?
    - Great, and does custom take much longer to ship?
  - question: Warranty
    answer: Lifetime on cabinets and hinges, two years on labor.
    asked:
    - guarantee?
    - if door broke after 3 year you fix free?
    - Is the installation work covered if something goes wrong later?
    - Our last hinges gave out fast. Do you stand behind yours?
  - question: Can I borrow samples?
    answer: Take up to four doors or stone pieces home for a week.
    asked:
    - samples?
    - can i take piece home for see color
    - I'd like to see the quartz in my own light. Possible?
    - When do I have to return the door you lent me?
  - question: Do you remove the old kitchen?
    answer: Yes, we haul away everything and donate what is usable.
    asked:
    - haul away?
    - who take old cabinets to trash
    - Will I need a dumpster during installation?
    - Our current units are decent. Could they go to charity?
  - question: Returns
    answer: Unopened stock items within 30 days, less 15% restocking. Custom orders are final.
    asked:
    - return policy
    - bought wrong faucet can give back?
    - If I hate the custom color once it arrives, can I get a refund?
    - Is there a fee for sending back spare handles?
  - question: Do you price match?
    answer: We match any written local quote for the same products.
    asked:
    - price match?
    - other store more cheap, you do same?
    - I've got a lower quote on that oven across town. Can you meet it?
    - Do you need the competitor's number in writing?
  - question: Accessibility
    answer: The showroom is on one level, with a ramp and an accessible restroom.
    asked:
    - wheelchair access?
    - there is stairs? i have bad leg
    - Mom uses a walker. Can she manage the tour?
    - Could I get a mobility scooter through your door?
  - question: Parking
    answer: Free customer spaces are right out front.
    asked:
    - parking lot?
    - where i leave car
    - We're driving in for the design session. Do we need to feed a meter?
    - Thanks, are there spots near the entrance?
  unanswered:
  - Can I bring my dog into the showroom?
  - Do you sell off the old displays?
  - Where are your cabinets made?
  - Do I need a permit to remodel?
  - Are you hiring installers?
  - How do I get a wine stain out of marble?
  - What's the price of a home measure?
  - Is a designer free Saturday?
  - How long does the appliance demo take?
  - Is the showroom open Sundays?
  - Put us down for a tour at two
  - how late are you open tonight
  unserved:
  - my dishwasher won't drain and needs repairing
  - we want the shower and tub redone
  - need a commercial kitchen to rent for my catering
  - I want my knives sharpened
recording-studio:
  about: vocal session, full band tracking, mixing, mastering, podcast recording, voiceover session
  services:
  - name: Vocal session
    asked:
    - I've got a beat and want to rap over it
    - want to sing to a backing track for my nan
    - need to lay down a topline and harmonies
  - name: Full band tracking
    asked:
    - five of us want to cut an EP playing live
    - drums, bass and two guitars all at once
    - our punk trio needs a demo recorded
  - name: Mixing
    asked:
    - I've forty stems that need balancing
    - recorded at home and the guitars drown out the singer
    - need levels, panning and reverb sorted on my multitrack
  - name: Mastering
    asked:
    - the stereo file's finished but too quiet next to everything on Spotify
    - album needs its final polish before pressing
    - need a DDP for the CD plant
  - name: Podcast recording
    asked:
    - me and a mate are starting a weekly chat show
    - I'm interviewing two guests for my next episode
    - need mics round a table for our true crime series
  - name: Voiceover session
    asked:
    - I'm narrating an audiobook
    - have a radio advert script to read
    - need to do the spoken commentary for a training video
  faq:
  - question: Is an engineer included?
    answer: Yes, one of ours runs every session. You may bring your own instead.
    asked:
    - engineer provided?
    - somebody help with buttons or i am alone
    - I've never used a desk. Who works it during the podcast?
    - Can we bring our own sound guy to run things?
  - question: Backline
    answer: A drum kit, guitar and bass amps and an upright piano are free to use. Bring cymbals and sticks.
    asked:
    - house kit?
    - u have piano there
    - For band tracking, must we lug our own amps?
    - Our drummer's coming by train. What does he need to carry?
  - question: Who owns the recordings?
    answer: You do, outright. We take no royalties.
    asked:
    - copyright?
    - song is 100% mine after?
    - If the single takes off, do you get a cut?
    - Do you keep any rights in the masters?
  - question: Getting your files
    answer: We send WAV and MP3 links the next day and keep backups for a year.
    asked:
    - file formats?
    - how i get my song after, usb?
    - My laptop died. Would you still have our session from March?
    - Brilliant, and how soon do you send the audio over?
  - question: Revisions
    answer: Three rounds of changes are included with any mix or master.
    asked:
    - free tweaks?
    - if i dont like result you do again?
    - Say the snare's too loud when the mix comes back. Do I pay to alter it?
    - How many times can we send notes on the master?
  - question: Loading and parking
    answer: Unload at the ground-floor shutter, then park free in the yard.
    asked:
    - load-in?
    - were to put van
    - Our amps weigh a ton. Can we pull up by the door?
    - Will the car get a ticket if it's outside all session?
  - question: Deposits
    answer: Half is due on booking, refundable until seven days before.
    asked:
    - deposit amount
    - must pay something before?
    - If our singer pulls out, do we get the advance payment back?
    - How much do you need up front to hold a date?
  - question: Food, drink and smoking
    answer: Eat and drink in the lounge only. No alcohol. Smoke or vape outside.
    asked:
    - can I vape?
    - ok to bring beers
    - It'll be a long day. Can we get pizza sent in?
    - Am I allowed a cup of tea in the vocal booth?
  - question: Guests
    answer: Up to three people who are not performing may come along.
    asked:
    - visitors allowed?
    - my girlfrend can come watch?
    - I get nervous singing. Can I bring a couple of mates?
    - Is there a limit on hangers-on in the control room?
  - question: Can you find session musicians?
    answer: Yes, we can arrange drummers, string players and backing singers.
    asked:
    - players for hire?
    - i need someone play violin on my song, you know?
    - I've no band of my own. Could you get a drummer in?
    - Can you line up people to do backing vocals?
  unanswered:
  - Is there wifi in the lounge?
  - Do you do student rates?
  - Which software do you record on?
  - Do you take interns?
  - Has anyone famous recorded there?
  - What's the nearest station?
  - How much is mastering?
  - Is the studio free on Friday night?
  - How long is a vocal session?
  - What time do you shut?
  - Book us in for a podcast on the 9th
  - whats the rate for band tracking
  unserved:
  - we want a music video shot
  - I'm after guitar lessons
  - need a PA for a wedding
  - my valve amp hums and needs fixing
chimney-sweep:
  about: open fire sweep, stove sweep, CCTV flue survey, nest removal, cowl fitting, stove service
  services:
  - name: Open fire sweep
    description: Brush and vacuum for a traditional fireplace
    asked:
    - we burn coal in the grate and it's due a clean
    - soot keeps dropping into our old inglenook, no burner in it
    - ordinary Victorian fireplace needs its yearly brush
  - name: Stove sweep
    description: Cleaning the flue of a wood or multi-fuel stove
    asked:
    - the log burner's flue needs cleaning
    - get the soot out of the woodburner liner
    - annual brush for our multi-fuel
  - name: CCTV flue survey
    description: Camera inspection with a written report
    asked:
    - I think the liner's cracked and want it looked at inside
    - can you put a camera up it
    - buying a house and need a report on the chimney's condition
  - name: Nest removal
    description: Clearing twigs and debris left by birds
    asked:
    - jackdaws have packed it with sticks
    - twigs keep landing in the hearth
    - the birds have gone but left it blocked
  - name: Cowl fitting
    description: Caps and guards for chimney pots
    asked:
    - rain comes straight down the pot
    - want a guard on top to keep pigeons out
    - need a cap to stop the downdraught
  - name: Stove service
    description: Replacing seals, glass and firebricks
    asked:
    - the rope round the burner door has come away
    - cracked glass on my woodburner
    - the firebricks are crumbling
  faq:
  - question: Will it make a mess?
    answer: No. We seal the opening, lay dust sheets and use a filtered vacuum.
    asked:
    - is it messy?
    - black dust go in my room?
    - We've just had a cream carpet laid. Should I be worried?
    - Do you put your own sheets down for an open fire sweep?
  - question: How should I prepare?
    answer: No fire for 24 hours. Empty the ash and clear the mantelpiece.
    asked:
    - prep needed?
    - what i do before you arrive
    - It's freezing. Can we light the stove the night before?
    - Great, and shall I move the ornaments?
  - question: Certificates
    answer: Every sweep comes with a certificate accepted by home insurers.
    asked:
    - certificate given?
    - i get paper for show landlord?
    - My insurance company wants proof it's been done. Can you supply that?
    - Is there anything in writing after a stove sweep?
  - question: How often should I sweep?
    answer: Once a year for smokeless fuel and twice for wood or house coal.
    asked:
    - sweeping frequency
    - how many time in year is need
    - We burn logs most nights. Is annually enough?
    - It was done last spring, when's it next due?
  - question: What should I burn?
    answer: Dry hardwood under 20% moisture or smokeless fuel. Never painted or treated timber.
    asked:
    - best fuel?
    - can i put old pallet in fire
    - How dry do logs have to be for the stove?
    - We've taken down a painted fence. Is it safe as firewood?
  - question: Nesting season
    answer: By law we cannot disturb an active nest, usually March to August.
    asked:
    - nesting law?
    - is allowed take out nest with babies in
    - I can hear chicks. Does the removal have to wait?
    - Which months are the birds protected?
  - question: Where do you work?
    answer: Skipton and everywhere within twenty miles.
    asked:
    - areas covered
    - do u come ilkley
    - We're on a farm up the dale. Are we on your patch?
    - How far would you drive to fit a cowl?
  - question: Payment
    answer: Cash or card on the day, or we can invoice landlords.
    asked:
    - cards taken?
    - i pay cash ok?
    - The tenant will let you in, but can the bill come to me?
    - Do I settle up there and then?
  - question: Are you insured?
    answer: Yes, with £5 million public liability cover.
    asked:
    - liability cover?
    - you have insurence?
    - If you break a roof tile, who pays?
    - Our managing agent asks what cover contractors carry. What's yours?
  - question: Cancelling
    answer: Free until noon the day before. It is £25 if we arrive and nobody is in.
    asked:
    - cancellation fee
    - i need change day, it cost?
    - What if I'm stuck at work and miss you at the door?
    - How late can I call off the survey?
  unanswered:
  - Do you sell logs?
  - Is there a discount for pensioners?
  - Where should a carbon monoxide alarm go?
  - Do you need a parking space for the van?
  - Can I put the soot on my garden?
  - Is my street in a smoke control area?
  - How much is a stove sweep?
  - Can you come on Monday morning?
  - How long does the CCTV survey take?
  - Do you work Saturdays?
  - any slots before Christmas
  - What's the price for fitting a cowl?
  unserved:
  - the stack is leaning and needs rebuilding
  - my gas boiler needs servicing
  - gutters are full of leaves
  - I want a brand new woodburner installed
dance-teacher:
  about: wedding first dance, private ballroom lesson, salsa and bachata, children's ballet, adult ballet, audition coaching, tap
  services:
  - name: Wedding first dance
    description: Choreography to your own song
    asked:
    - we get married in June and don't want to just sway
    - my fiance and I need a routine for the reception
    - bride and groom with four left feet
  - name: Private ballroom lesson
    description: Waltz, foxtrot and quickstep
    asked:
    - I'd like to learn to waltz before our cruise
    - our foxtrot needs work
    - want to glide around like in the old movies, quickstep and all
  - name: Salsa and bachata
    description: Social Latin partner dancing
    asked:
    - I want to hold my own at Latin club nights
    - going to Havana and want the moves
    - love to learn that Dominican partner style
  - name: Children's ballet
    description: Ages 3 to 10
    asked:
    - my four-year-old lives in her tutu
    - our kindergartner wants to be a ballerina
    - plies and twirls for my little boy
  - name: Adult ballet
    description: Barre and center work for grown-ups
    asked:
    - I'm 38 and want to get back to the barre
    - always dreamed of doing pirouettes, now I'm retired
    - classical technique for a grown-up beginner
  - name: Audition coaching
    description: Preparing solos for schools, teams and shows
    asked:
    - my daughter has dance team tryouts
    - need a solo polished for my conservatory application
    - I've got a callback for a musical
  - name: Tap
    description: Rhythm and footwork
    asked:
    - I want to learn shuffles and time steps
    - the kind with metal plates on your shoes
    - I'd love to make rhythms with my feet, Broadway hoofer style
  faq:
  - question: Do I need a partner?
    answer: No. Come alone and you will dance with the teacher.
    asked:
    - singles ok?
    - i have nobody for dance with, can come?
    - My husband refuses to try salsa. Can I do it without him?
    - Who would I be paired with if I show up by myself?
  - question: What to wear
    answer: Comfortable clothes and clean, smooth-soled shoes. No stilettos.
    asked:
    - dress code
    - sneakers is ok?
    - Do I have to buy a leotard for adult ballet?
    - Great, and can I practice in my spike heels?
  - question: Recitals
    answer: We hold an optional show each June. Costumes are $40 and tickets are free.
    asked:
    - annual show?
    - kids do performance on stage?
    - She's shy. Does she have to be in the June concert?
    - Will I have to pay for a costume?
  - question: Can parents watch?
    answer: Yes, through the lobby window.
    asked:
    - parent viewing?
    - i can look my daughter in class?
    - Grandma's visiting. Can she see the children's ballet lesson?
    - Is there a window so I can keep an eye on him?
  - question: Can I film my lesson?
    answer: Yes, record the steps on your phone, as long as no other students are in the shot.
    asked:
    - video allowed?
    - can i record with fone for remember
    - We'll forget the wedding routine by morning. Could we tape it?
    - May I shoot a clip to watch at home?
  - question: Injuries and pregnancy
    answer: Get your doctor's okay and tell me beforehand, and I will adapt the steps.
    asked:
    - ok if pregnant?
    - my knee is bad can i still dance
    - I had a hip replaced last year. Is ballroom safe for me?
    - Can you go easy on jumps while my ankle heals?
  - question: Can you edit our music?
    answer: Yes, I shorten, blend or slow down tracks for free.
    asked:
    - song editing?
    - our song too long you can cut?
    - For the first dance we'd like two tunes mashed together. Doable?
    - My audition track has to be ninety seconds. Can you trim it?
  - question: Cancellations and make-ups
    answer: With 24 hours' notice you can make up the lesson within a month.
    asked:
    - make-up policy
    - if i miss class i lose money?
    - We'll be on vacation for one of her lessons. Can she take it later?
    - How much warning do you need if my partner and I can't come?
  - question: Payment
    answer: Cash, check or card at the start of the lesson.
    asked:
    - take checks?
    - how i can pay you
    - Is a credit card fine for tap?
    - Okay, should I stop at an ATM on the way?
  - question: Parking
    answer: Park free behind the bakery next door.
    asked:
    - parking?
    - where car can stay
    - I'll be dropping off and waiting. Which lot do I use?
    - Will I get towed if I leave it at the bakery?
  unanswered:
  - Is there a shower at the studio?
  - Do you sell gift cards?
  - Is the studio air conditioned?
  - Where did you train?
  - Can you recommend a wedding DJ?
  - Is there a sibling discount?
  - How much is a private ballroom lesson?
  - Any space in salsa on Thursday?
  - How long is children's ballet?
  - Are you open Sundays?
  - Book my partner and me for Friday at seven
  - what does audition coaching cost
  unserved:
  - I want to learn breakdancing
  - looking for pole fitness
  - need singing lessons for a musical
  - we want to hire performers for a company party
