# Invented businesses, each with its FAQ, its services and its customers' words. All of it is model-written.
notary:
  about: Certified copy, Power of attorney, Apostille, Child travel consent, Statutory declaration, Company documents
  services:
  - name: Certified copy
    description: Confirming that a photocopy matches the original
    asked:
    - a bank in Canada wants a photocopy of my passport stamped as genuine
    - I need a true duplicate of my degree so I can keep the real one
    - someone has to confirm this scan matches my licence
  - name: Power of attorney
    description: Witnessing an individual's authority for someone to act overseas
    asked:
    - my brother is selling my flat in Spain on my behalf
    - I want to let my mum run my affairs in India
    - need to authorise a lawyer in Lisbon to sign for me
  - name: Apostille
    description: Government legalisation for use abroad
    asked:
    - Italy says my birth certificate needs the Hague stamp
    - it's been notarised but still has to be legalised
    - I need the Foreign Office sticker on my police check
  - name: Child travel consent
    description: A parent's letter of permission for a minor's journey
    asked:
    - my daughter is flying to Brazil with her gran
    - my ex needs my written OK to take our son on holiday
    - the airline wants a letter because our boy is going without us
  - name: Statutory declaration
    description: A formal sworn statement of fact
    asked:
    - I have to swear that I've never been married
    - need to state formally that both surnames are me
    - they want a sworn statement that I lost the deeds
  - name: Company documents
    description: Notarising corporate papers
    asked:
    - our board resolution has to be sealed for Dubai
    - we're opening a German branch and need the articles authenticated
    - my firm's incorporation papers need attesting for a tender
  faq:
  - question: What ID do I need?
    answer: A passport or photo driving licence, plus a utility bill from the last three months.
    asked:
    - accepted ID?
    - what i must show for prove who i am
    - My passport's away being renewed. Will my licence do?
    - Great, and is a gas bill from last year too old?
  - question: Should I sign beforehand?
    answer: No. Leave signatures and dates blank. If you have already signed, print a fresh one.
    asked:
    - sign first?
    - i alredy signed it is that bad
    - The power of attorney has a space for the date. Do I fill that in at home?
    - Would it save time if I put my name on each page tonight?
  - question: Foreign languages
    answer: We can notarise papers in any language if they come with an English translation.
    asked:
    - non-English papers OK?
    - my paper is all in polish, is problem
    - The lawyer posted it over in Greek. Can you still stamp it?
    - Will you need a translation of the company documents?
  - question: Do you make visits?
    answer: We come to homes, offices and hospitals within ten miles for an extra £60.
    asked:
    - home visits?
    - can notary come in my house
    - Dad has to sign but he's stuck on a hospital ward.
    - Our directors can't get away. Could you do it at our office?
  - question: Payment
    answer: Card or bank transfer on the day. No cash or cheques.
    asked:
    - cards accepted?
    - can i pay u cash
    - Thanks, and could I post you a cheque?
    - Do I settle up for the apostille on the day?
  - question: Cancellations
    answer: Free with 24 hours' notice, otherwise £25.
    asked:
    - cancellation fee?
    - if i cant come tomorow i must pay?
    - The papers haven't arrived. Will I be charged for calling it off?
    - How much warning do you want if the sale falls through and I don't need the slot?
  - question: Parking
    answer: There are two free client spaces behind the building.
    asked:
    - car park?
    - were do i leave car
    - I'm driving Mum to your office. Is there a space round the back?
    - Will I need to pay at a meter while I'm signing?
  - question: Can you send my papers on?
    answer: Yes, by tracked post in the UK or by courier worldwide, at cost.
    asked:
    - courier available?
    - u can send it direct to india after?
    - Once the apostille is on, must I collect it or can you mail it?
    - Will I get a tracking number for the certified copy?
  - question: Witnesses
    answer: If extra witnesses are required our staff can act at no charge. Relatives cannot.
    asked:
    - witnesses provided?
    - form say two witnes i have nobody
    - Can my wife be the second person who watches me sign?
    - Do I pay extra if your receptionist has to countersign?
  - question: Access
    answer: We are on the ground floor with a ramp and an accessible toilet.
    asked:
    - step-free?
    - wheelchair can go inside?
    - Dad would like to visit in person but can't manage stairs.
    - Lovely, and is there a disabled loo?
  unanswered:
  - How long do you keep a record of my papers?
  - Can I sign over a video call?
  - Which bus stops near the office?
  - Do you give pensioners a discount?
  - Is there a printer I could use?
  - Are you insured if something is wrong with the seal?
  - How much is an apostille?
  - Can I come in to sign on Friday?
  - What time does the office close?
  - How long is a power of attorney appointment?
  - Any cancellations this afternoon?
  - Book me in for two certified copies please.
  unserved:
  - I want my will written
  - I need someone to represent me in court
  - can you handle my divorce
  - I need a debt chased from a former client
immigration-adviser:
  about: Partner visa, Skilled Worker visa, Student visa, Indefinite leave to remain, Naturalisation, Refusal review
  services:
  - name: Partner visa
    asked:
    - I want to bring my wife over from Ghana to live
    - my fiance is in Turkey and we want a life together here
    - just married a British man and want to join him
  - name: Skilled Worker visa
    asked:
    - a Leeds firm has offered to sponsor me as an engineer
    - I've got a nursing job offer and need permission to take it
    - changing employer and I have a new certificate of sponsorship
  - name: Student visa
    asked:
    - I've been accepted on a master's in Bristol
    - the university has just sent my CAS
    - my son wants to come over for his degree
  - name: Indefinite leave to remain
    asked:
    - five years here and I want permanent residence
    - I'm ready to apply for settlement
    - tired of renewing, I'd like to stay with no time limit
  - name: Naturalisation
    asked:
    - I want to become British
    - I'm settled already and would like citizenship
    - I hope to get UK nationality so I can have the passport
  - name: Refusal review
    asked:
    - the Home Office turned me down
    - got a rejection letter and want to know if I can challenge it
    - they said no and I think they misread my evidence
  faq:
  - question: Are you regulated?
    answer: Yes, every adviser is registered with the national regulator. Our number is on our letters.
    asked:
    - registered advisers?
    - how i know you are legal not scam
    - My last agent vanished with the money. Who oversees you?
    - Are you actually authorised to advise on a partner visa?
  - question: Government fees
    answer: Home Office fees and the health surcharge are separate from ours and paid directly by you.
    asked:
    - Home Office fee included?
    - ur price have the goverment money inside?
    - Is the NHS surcharge on top of what I pay you?
    - For naturalisation, do I pay the official charge myself?
  - question: Can you guarantee success?
    answer: No adviser can. Our fee is for the work and is not refunded if you are refused.
    asked:
    - no win no fee?
    - is 100 percent sure i get visa?
    - If they refuse me, do I get your fee back?
    - I'd be giving up my job for this. Can you promise a yes?
  - question: Interpreters
    answer: We speak Urdu and Arabic and can arrange a phone interpreter for other languages.
    asked:
    - Urdu spoken?
    - my english no good somebody help talk?
    - My wife only has Mandarin. How will she follow the meeting?
    - Can the refusal review be explained to me in Arabic?
  - question: Instalments
    answer: You can split our fee over three months without interest.
    asked:
    - payment plan?
    - can pay little little each month
    - With the government fees too, I can't find it all at once. Can I spread yours?
    - Is there interest if I pay in three parts?
  - question: Is it confidential?
    answer: Yes. We share nothing with employers, family or the authorities without your consent, unless the law requires it.
    asked:
    - confidential?
    - you will tell my boss i came?
    - I've overstayed. Would you report me to the Home Office?
    - If my husband phones you, will he find out what I said?
  - question: Remote meetings
    answer: We meet by video or phone, wherever in the world you are.
    asked:
    - Zoom possible?
    - i am in nigeria now can we do online
    - Must I travel to your office for the student visa?
    - Great, and can my partner dial in from abroad?
  - question: What should I bring?
    answer: Current and old passports, any Home Office letters and six months of bank statements. Scans are fine.
    asked:
    - documents needed?
    - wich papers i take with me
    - Do you want to see my expired passport too?
    - How far back should the bank statements go for our meeting?
  - question: Can I travel while I wait?
    answer: Leaving the UK usually withdraws a pending application. Speak to us before booking any trip.
    asked:
    - travel while pending?
    - i can go my country before decision come?
    - My sister's wedding is in Lahore. Would going cancel my application?
    - Is a weekend in Paris safe once the forms are in?
  - question: Rescheduling
    answer: Move your meeting free up to two days before. Later changes cost £30.
    asked:
    - rescheduling fee?
    - is cost money to change meeting day
    - My shifts keep changing. How late can I move our video call?
    - If my documents are delayed, is there a penalty for postponing?
  unanswered:
  - Is there parking at the office?
  - Can I bring my baby to the meeting?
  - Do you take legal aid cases?
  - Where can I sit the English test?
  - Could I ask for a female adviser?
  - Do you have a prayer room?
  - What's your fee for a partner visa?
  - Is anyone free on Monday morning?
  - How long does the refusal review meeting last?
  - Are you open Saturdays?
  - I'd like to book a meeting for next week.
  - What does your naturalisation service cost?
  unserved:
  - I need to claim asylum
  - I want an American green card
  - can you find me a job
  - I need a Schengen visa for a holiday
careers-coach:
  about: Resume rewrite, LinkedIn makeover, Mock interview, Career change session, Salary negotiation, New manager coaching
  services:
  - name: Resume rewrite
    description: A fresh two-page resume
    asked:
    - my CV is six pages and ten years old
    - the document I attach to applications never gets past the screening software
    - I need my work history to look better on paper
  - name: LinkedIn makeover
    description: Headline, summary and profile keywords
    asked:
    - recruiters never find me online
    - my profile headline is embarrassing
    - my professional networking page is basically blank
  - name: Mock interview
    description: Realistic practice with feedback
    asked:
    - I freeze when they say tell me about yourself
    - facing a hiring panel Thursday and want a dry run
    - I need to rehearse behavioral questions
  - name: Career change session
    description: Finding a new direction
    asked:
    - I'm done with teaching but have no idea what else to do
    - forty-five and want out of my whole industry
    - help me figure out which field would suit me better
  - name: Salary negotiation
    description: Planning a conversation about compensation
    asked:
    - they lowballed me and I want to counter
    - how do I ask my boss for a raise
    - I want to push for more stock before accepting
  - name: New manager coaching
    description: Support for first-time leaders
    asked:
    - just got promoted and now my friends report to me
    - I have a team for the first time and can't delegate
    - never been a boss before and I start Monday
  faq:
  - question: Can my employer pay?
    answer: Yes, I can invoice your company or give you a receipt for a development stipend.
    asked:
    - company billing?
    - my work can pay for this?
    - I have a learning budget. Would you send HR the invoice?
    - Can I get a receipt to expense the new manager coaching?
  - question: Confidentiality
    answer: What you tell me stays between us, even when your employer is paying.
    asked:
    - is it private?
    - u wont tell my boss im leaving right
    - If my company pays, do they get a report on me?
    - We know some of the same people. Will this stay between us?
  - question: Revisions
    answer: Written work includes two rounds of edits within 30 days.
    asked:
    - edits included?
    - if i no like the text you fix again?
    - Can I ask for tweaks to the resume three weeks later?
    - How many drafts do I get with the LinkedIn makeover?
  - question: Do you guarantee a job?
    answer: No. Hiring decisions are outside my control, so I do not refund based on results.
    asked:
    - job guarantee?
    - for sure i get hired after?
    - If the resume brings no offers, do I get my money back?
    - Can you promise I'll be working by spring?
  - question: Which industries do you know?
    answer: Mostly tech, healthcare, education and nonprofits. I do not cover federal jobs.
    asked:
    - sectors covered?
    - u work with nurses ppl?
    - I'm a software developer. Would you understand my field in a mock interview?
    - Great, and do you know your way around federal hiring?
  - question: Where do we meet?
    answer: On video or in my downtown office above the library.
    asked:
    - virtual sessions?
    - where is you office
    - I'm out of state. Can salary negotiation be done remotely?
    - I'm sick of screens. Could we talk face to face?
  - question: Recordings
    answer: With your permission I record sessions and send a link that works for 60 days.
    asked:
    - sessions recorded?
    - can i watch it again after
    - I'd love to see my body language in the mock interview. Do I get the video?
    - When does the replay link expire?
  - question: How should I prepare?
    answer: Email your current resume and two job postings you like a day ahead.
    asked:
    - any prep?
    - what i send you before
    - Would it help to pick out some job ads before we meet?
    - How far ahead do you need my old resume?
  - question: Discounts
    answer: Students, veterans and anyone recently laid off get 20% off.
    asked:
    - student rate?
    - lost my job is cheaper for me?
    - I just left the Navy. Do I get a break on the price?
    - My employer let me go last week. Anything off for that?
  - question: Missed sessions
    answer: No-shows and cancellations within 24 hours are charged in full.
    asked:
    - no-show policy?
    - i forgot to come do i still pay
    - If a real interview comes up that morning and I cancel, am I charged?
    - How much notice do you need if I have to bail?
  unanswered:
  - Do you sell gift cards?
  - What coaching certification do you hold?
  - Can my spouse sit in?
  - Can you coach in Spanish?
  - Do you take Venmo?
  - Could I talk to a past client?
  - How much is a resume rewrite?
  - Got any sessions open Tuesday?
  - How long is the mock interview?
  - Do you work evenings?
  - Put me down for salary negotiation.
  - What's your earliest opening?
  unserved:
  - I want to sue my employer
  - I need a recruiter to fill three roles
  - write my college admission essay
  - I need professional headshots taken
letting-agent:
  about: Property viewing, Rental valuation, Tenancy signing, Check-in inventory, Check-out inspection, Landlord compliance review
  services:
  - name: Property viewing
    description: An accompanied look at a home to let
    asked:
    - I'd like to see the two-bed on Mill Lane
    - can someone show me round the studio you advertised
    - we spotted a flat in your window and want a look inside
  - name: Rental valuation
    description: An estimate of the monthly rent
    asked:
    - what could I get a month for my house
    - I've inherited a bungalow and wonder what tenants would pay
    - I think I'm undercharging for my flat
  - name: Tenancy signing
    description: Going through and completing the agreement
    asked:
    - we've been approved and need to do the contract
    - ready to put my name on the lease
    - references passed so we just have the agreement to finish
  - name: Check-in inventory
    description: Recording condition and contents at the start
    asked:
    - I want every mark noted before we move in
    - new tenants arrive soon and the furniture needs listing
    - need a record of the state of the place on day one
  - name: Check-out inspection
    description: Assessing condition at the end
    asked:
    - we're leaving on the 30th and need the final walk-through
    - my tenant has gone, can you look for damage
    - flat's emptied and ready for you to look over before I hand it back
  - name: Landlord compliance review
    description: Licences, certificates and legal duties
    asked:
    - not sure my house is legal to rent out
    - do I need an HMO licence for my four sharers
    - I own two flats and have lost track of the safety rules
  faq:
  - question: Deposits
    answer: Five weeks' rent, protected in a government scheme and returned within ten days of leaving.
    asked:
    - deposit amount?
    - when i get my bond money back
    - After the check-out inspection, how soon am I repaid?
    - Does the landlord keep my five weeks' money or is it protected?
  - question: Pets
    answer: Most of our landlords accept cats and dogs on written request.
    asked:
    - pets allowed?
    - i have small dog is ok for flat
    - Before I arrange a viewing, would my cat be a problem?
    - We'd like a puppy once we've moved in. Do we need permission?
  - question: Will I need a guarantor?
    answer: Only if you are a student or earn under 30 times the monthly rent a year. They must live in the UK.
    asked:
    - guarantor required?
    - my father in spain can guarantee me?
    - I'm at uni with no income. Does a parent have to back me?
    - How much must I earn to rent without someone co-signing?
  - question: Referencing
    answer: We run a credit check and contact your employer and last landlord. It takes about three days.
    asked:
    - credit check?
    - u gonna call my old landlord?
    - Will my boss be contacted before the tenancy signing?
    - Great, and how long until the background checks come back?
  - question: How do I report a repair?
    answer: Use the tenant portal, or ring the emergency line at night for leaks and loss of heating.
    asked:
    - report a fault?
    - boiler broke who i tell
    - Water's coming through the ceiling and your office is shut. What now?
    - The oven worked at check-in but has died. Where do I log it?
  - question: Are bills included?
    answer: No. Tenants pay council tax, energy, water and broadband.
    asked:
    - utilities included?
    - electric is inside the rent?
    - Is council tax down to me or the landlord?
    - Loved the viewing. Does the wifi come on top?
  - question: Paying rent
    answer: By standing order on the first of each month. We cannot take cash.
    asked:
    - rent due date?
    - can i bring rent in cash
    - My wages land on the 28th. When does the money go out to you?
    - Do I set up a standing order after signing?
  - question: Can I decorate?
    answer: Picture hooks are fine. Painting and shelves need the owner's written consent.
    asked:
    - painting allowed?
    - can i put nail in wall for photo
    - The inventory says magnolia. Could I make the bedroom green?
    - Would the landlord mind a few shelves going up?
  - question: Lost keys
    answer: Borrow our spare with photo ID. Replacements are £15.
    asked:
    - spare key?
    - im locked out help
    - I've dropped my fob down a drain. What do you charge for another?
    - Do I need ID to borrow the office set and let myself in?
  - question: Giving notice
    answer: Tenants must give two months' notice in writing. Email is fine.
    asked:
    - notice period?
    - i want leave flat how early i tell
    - We're buying a house. Is an email enough to end the tenancy?
    - How much warning does the landlord need before we go?
  unanswered:
  - Can I park outside your office?
  - Is smoking allowed in the flats?
  - Which day are the bins collected?
  - Can I sublet a room?
  - Do you offer contents insurance?
  - How do I make a complaint about your staff?
  - Any viewings free on Saturday?
  - What does a check-in inventory cost?
  - How long does a valuation take?
  - When does the office open?
  - Can I book the signing for noon?
  - How much is the compliance review?
  unserved:
  - I want to sell my house
  - I need a buy-to-let mortgage
  - looking for a removals van
  - I need a structural survey
antiques-valuer:
  about: Verbal appraisal, Insurance valuation, Probate valuation, Jewellery and watches, Picture attribution, Auction consignment
  services:
  - name: Verbal appraisal
    description: A quick spoken opinion of one item
    asked:
    - just curious what this car boot vase is worth
    - ballpark on an old teapot, nothing in writing
    - could someone have a quick look at my toby jug
  - name: Insurance valuation
    description: A written schedule of replacement values
    asked:
    - my broker wants figures for the furniture
    - I need proof of worth in case of fire or burglary
    - our contents policy is up and they want the antiques listed
  - name: Probate valuation
    description: Valuing the contents of an estate
    asked:
    - Mum died and the solicitor needs a figure for her things
    - I'm executor for my uncle's estate
    - need the chattels totted up for inheritance tax
  - name: Jewellery and watches
    description: Examination by our gemmologist
    asked:
    - are the stones in this ring real diamonds
    - I've an old gold brooch and don't know the carat
    - can someone look at my wind-up Swiss chronograph
  - name: Picture attribution
    description: Research into the artist of a work
    asked:
    - who painted this landscape
    - there's a signature on the canvas I can't identify
    - is my watercolour by the master or a follower
  - name: Auction consignment
    description: Entering your item in a suitable sale
    asked:
    - I want my dresser to go under the hammer
    - ready to sell my porcelain to the highest bidder
    - please put my clock in the next sale
  faq:
  - question: Do you buy items?
    answer: No. We never buy what we value, so our opinion stays independent.
    asked:
    - do you buy?
    - u give me cash for it?
    - After the appraisal, would you make me an offer yourself?
    - How do I know you won't price it low and snap it up?
  - question: Home visits
    answer: We travel up to 40 miles for large pieces or whole collections.
    asked:
    - house calls?
    - wardrobe too big u come to me?
    - For the probate valuation, would you drive thirty miles to the cottage?
    - There are two hundred figurines. Must I bring them all in?
  - question: Should I clean it first?
    answer: Please don't. Polishing and glue can reduce the value.
    asked:
    - polish first?
    - is very dirty i wash before?
    - The silver's gone black. Shall I shine it up for your visit?
    - The handle's off. Better to stick it back on before you see it?
  - question: Can I send photos?
    answer: Yes, email the front, back and any marks, and we will say if it merits an appointment.
    asked:
    - photos OK?
    - can i email pic first
    - Before I drive over, could you tell from a snap if it's worth the trip?
    - Do you want a shot of the back of the painting as well?
  - question: Ivory and restricted items
    answer: We do not handle ivory, rhino horn, tortoiseshell or firearms.
    asked:
    - ivory accepted?
    - i have elephant tusk carving u look?
    - Grandad's estate includes a revolver. Can that come too?
    - The jewellery box is tortoiseshell. Is that a problem?
  - question: Are my things safe with you?
    answer: Anything left is receipted, insured and locked in our strongroom.
    asked:
    - secure storage?
    - what if u lose my ring
    - Is the picture insured while you've got it?
    - I'm nervous leaving the watch. Where does it go overnight?
  - question: When will I get my report?
    answer: Within ten working days, as a PDF and a bound copy.
    asked:
    - report turnaround?
    - how many day until paper is ready
    - The solicitor's chasing. How soon after the visit is it written up?
    - Does the insurance valuation arrive by email or on paper?
  - question: Payment
    answer: Card, transfer or cheque. Estates may pay once funds are released.
    asked:
    - cheques taken?
    - can pay by card yes?
    - Mum's accounts are frozen until probate. Can the bill wait?
    - Fine, and may I settle by bank transfer?
  - question: Parking
    answer: Use the loading bay to unload, then the market square car park.
    asked:
    - where to park?
    - can i stop van outside
    - The clock's heavy. Can I pull up at the door?
    - Where does the car go while you do the appraisal?
  - question: Qualifications
    answer: Our valuers are chartered, each with over twenty years in salerooms.
    asked:
    - are you qualified?
    - how long u do this job
    - My insurer insists on someone chartered. Are you?
    - What experience has the person who'd see my things?
  unanswered:
  - Do you sell gift vouchers?
  - Can I bring my dog in?
  - Can I watch the auction online?
  - Do you give talks to clubs?
  - Is the office wheelchair accessible?
  - Do I need an export licence to send it abroad?
  - How much is a probate valuation?
  - Could I bring a vase in on Wednesday?
  - How long does a verbal appraisal take?
  - Are you open on market day?
  - What's the fee for picture attribution?
  - When's your next free appointment?
  unserved:
  - I need a chair reupholstered
  - can you get my clock ticking again
  - what's my house worth
  - I want a print framed
genealogist:
  about: Family tree research, DNA results review, Birth family search, Military records search, Dual citizenship records, Old handwriting transcription
  services:
  - name: Family tree research
    asked:
    - I want to know who my ancestors were
    - trace Dad's line back as far as it goes
    - I'd like five generations charted
  - name: DNA results review
    asked:
    - I did the spit test and can't make sense of it
    - what does 400 centimorgans mean
    - my ethnicity estimate and match list have me baffled
  - name: Birth family search
    asked:
    - I was adopted and want to find my mother
    - looking for the son I gave up in 1975
    - I want to locate my biological father
  - name: Military records search
    asked:
    - what did Grandpa do in the war
    - I want to know which regiment my ancestor fought with
    - trying to get my uncle's Navy file
  - name: Dual citizenship records
    asked:
    - I want an Italian passport through my grandfather
    - the Irish consulate needs proof of descent
    - need certificates to claim Polish nationality
  - name: Old handwriting transcription
    asked:
    - I can't read this will from 1790
    - a box of letters in faded cursive needs typing up
    - can you decipher my great-grandma's diary
  faq:
  - question: What if you find nothing?
    answer: You pay for my time either way and get a log of every source searched.
    asked:
    - results guaranteed?
    - if u dont find i still pay?
    - The courthouse burned in 1890. Do I get a refund if it's a dead end?
    - If the military search comes up empty, what do I have to show for it?
  - question: What do you need from me?
    answer: Any names, dates and places you know. Guesses and family stories help too.
    asked:
    - info needed?
    - what i must give for start
    - All I have is a surname and a town. Is that enough?
    - Should I write down Grandma's stories before we talk?
  - question: Which countries do you cover?
    answer: The US, Canada, Ireland, Italy and Poland.
    asked:
    - countries covered?
    - my family from mexico u can do?
    - The tree crosses into Quebec. Can you follow it there?
    - Do you work with archives in Japan?
  - question: Archive fees
    answer: Certificates and copying are billed at cost. I ask before spending over $30.
    asked:
    - certificate costs extra?
    - archive charge is include?
    - Who pays the county for copies of the citizenship records?
    - Will you check with me before ordering anything pricey?
  - question: Privacy
    answer: I never publish your tree or share your DNA data.
    asked:
    - kept private?
    - u put my family on internet?
    - Does anybody else get to see my DNA results?
    - There's a scandal back there. It won't end up on your blog, will it?
  - question: Will you contact living relatives?
    answer: Only at your request, with a discreet letter that you approve first.
    asked:
    - do you make contact?
    - can u write to my sister for me if found
    - If you find my birth mother, who makes the first approach?
    - I'm not ready for cousins to hear from anyone. Would you reach out without asking?
  - question: What do I receive?
    answer: A written report, a printable chart and a GEDCOM file.
    asked:
    - GEDCOM included?
    - what i get in the end
    - Will there be something to print and hang on the wall?
    - Can I load what you find into my own software?
  - question: Gift certificates
    answer: Available in any amount and good for two years.
    asked:
    - gift cards?
    - can buy this as present for mom
    - Dad turns 80 and loves family history. Is there a voucher I could wrap?
    - I was given one of your certificates last Christmas. Is it still good?
  - question: Retainer
    answer: Half is due up front and the rest on completion, by card or check.
    asked:
    - deposit required?
    - i pay all before or after
    - Do you need money down to start on the tree?
    - Great, and can I mail a check for the balance?
  - question: Original documents
    answer: Please don't mail originals. Send scans, or bring them and I will scan them while you wait.
    asked:
    - send originals?
    - scan is ok or u need real one
    - The family Bible is fragile. Would I have to leave it with you?
    - For the transcription, should I ship you the actual letters?
  unanswered:
  - Which DNA kit brand is best?
  - Is there parking at your place?
  - Are you board certified?
  - Do you teach classes?
  - Is there a senior discount?
  - What's your cancellation policy?
  - How much is a military records search?
  - Do you have time next Thursday?
  - How long is the DNA review?
  - What are your office hours?
  - I'd like to schedule family tree research.
  - What do you charge for transcription?
  unserved:
  - I need a court-approved paternity test
  - can you restore a torn photograph
  - design me a coat of arms
  - I want a headstone cleaned
wedding-venue:
  about: Private show-round, Virtual tour, Open evening, Menu tasting, Final details meeting, Supplier site visit
  services:
  - name: Private show-round
    description: A one-to-one walk around the barn and grounds
    asked:
    - just engaged and we'd love to come and see the place, only us
    - can someone walk the two of us through the barn
    - we want a look in person without other couples about
  - name: Virtual tour
    description: A live video walk-through
    asked:
    - we're in Sydney and can't get over to see it
    - could you show us the rooms on FaceTime
    - we'd like to look round from our sofa
  - name: Open evening
    description: A group event with the barn dressed and suppliers exhibiting
    asked:
    - we'd like to come to your showcase
    - we want to browse with other couples while it's all lit up
    - put us down for the wedding fair night
  - name: Menu tasting
    description: Sample dishes and wines
    asked:
    - we want to try the food
    - can't choose between lamb and beef until we've eaten them
    - time to sample the canapes and fizz
  - name: Final details meeting
    description: Timings and layout six weeks before the day
    asked:
    - we marry next month and need to nail down the running order
    - ready to go over the seating plan and last numbers
    - one last sit-down with the coordinator before the day
  - name: Supplier site visit
    description: Access for your wedding professionals
    asked:
    - our florist needs to measure the arch
    - I'm a photographer wanting a recce for a couple's day
    - the band want to check the power and stage
  faq:
  - question: Capacity
    answer: 120 seated and 180 in the evening. There is no minimum.
    asked:
    - max guests?
    - we are 150 peoples it fit?
    - Before we book a show-round, is thirty too small a party for you?
    - How many more can join us after the meal?
  - question: Can we marry on site?
    answer: The barn and garden pavilion are licensed for civil ceremonies. You book the registrar.
    asked:
    - ceremony licence?
    - can do the legal marriage there?
    - Could we say our vows in the garden?
    - Great, and who arranges the registrar?
  - question: Corkage
    answer: Bring your own wine for £12 a bottle. No outside spirits.
    asked:
    - BYO?
    - we can bring own alcohol?
    - If we don't like the wines at the tasting, can we supply ours?
    - My uncle makes gin. Could we put it on the tables?
  - question: Accommodation
    answer: Twelve bedrooms and a honeymoon cottage, with breakfast.
    asked:
    - bedrooms on site?
    - family can sleep there?
    - Half our guests are from Scotland. Can they stay over?
    - Is breakfast included the morning after?
  - question: Confetti and fireworks
    answer: Dried petals and sparklers are welcome. No fireworks or sky lanterns.
    asked:
    - confetti allowed?
    - can we do firework
    - Our photographer wants a sparkler shot. Is that OK?
    - Could we release lanterns in the evening?
  - question: Music
    answer: Bands and DJs may play until 11.30pm, with a 95 decibel limiter.
    asked:
    - noise limit?
    - til what time dj can play
    - Our band is a loud eight-piece. Will they get cut off?
    - When does the dancing have to stop?
  - question: Holding a date
    answer: We hold a date free for 14 days. A £1,000 deposit then confirms it.
    asked:
    - deposit?
    - can u keep date while we think
    - After the tour, how long do we have to decide before it's released?
    - What do we put down to make it ours?
  - question: Dogs
    answer: Welcome on a lead, at viewings and on the day.
    asked:
    - dog friendly?
    - can puppy come to look also
    - We'd like our spaniel to carry the rings at the ceremony.
    - May the lurcher tag along to the open evening?
  - question: Parking
    answer: Eighty free spaces and room for a coach. Cars may stay until 11am next day.
    asked:
    - parking?
    - is place for big bus?
    - Can guests who aren't staying leave their cars overnight?
    - Where do we pull in when we come for the tasting?
  - question: Dietary needs
    answer: We cater for vegan, halal and gluten-free diets and allergies with two weeks' notice.
    asked:
    - vegan options?
    - food can be halal?
    - My fiance is coeliac. Will he be all right at the menu tasting?
    - One guest reacts badly to nuts. When should we tell the chef?
  unanswered:
  - Is the barn heated in winter?
  - Do you have a hearing loop?
  - Can we fly a drone over the garden?
  - Do we need wedding insurance?
  - Are there high chairs for little guests?
  - Which is the nearest station?
  - Can we look round this Sunday?
  - How much is the menu tasting?
  - How long is the virtual tour?
  - What time does your office shut?
  - Any show-round slots after five?
  - Book our final details meeting for the 9th.
  unserved:
  - I need my dress taken in
  - we want first dance lessons
  - can you print our invitations
  - I'd like a bridal make-up trial
personal-stylist:
  about: Color analysis, Closet edit, Personal shopping trip, Special event styling, Travel capsule, Body shape consultation
  services:
  - name: Color analysis
    description: Draping to find your palette
    asked:
    - am I an autumn or a winter
    - some shades make me look washed out
    - I want to know which tones suit my skin
  - name: Closet edit
    description: Sorting what you own
    asked:
    - my wardrobe is bursting and half should go
    - help me decide what to keep and what to toss
    - drawers full of stuff I never wear
  - name: Personal shopping trip
    description: A guided outing to selected stores
    asked:
    - come to the mall with me
    - I need all new clothes and get lost in stores
    - I want someone beside me pulling things off the racks to buy
  - name: Special event styling
    description: One complete outfit for an occasion
    asked:
    - I have a black tie gala and nothing to wear
    - need a look for my son's wedding
    - I want to turn heads at my reunion
  - name: Travel capsule
    description: A mix-and-match packing plan
    asked:
    - two weeks in Europe with only a carry-on
    - I always overpack
    - what goes in my suitcase for a cruise
  - name: Body shape consultation
    description: Cuts and proportions that work for you
    asked:
    - which cuts flatter a pear figure
    - short waist and broad shoulders, nothing hangs right
    - I don't know what silhouettes suit me since the baby
  faq:
  - question: Do I need a big budget?
    answer: No minimum spend. I am as happy in thrift stores as in boutiques.
    asked:
    - minimum spend?
    - i dont have much money for clothe is ok
    - Would $200 go far enough at the stores on a shopping trip?
    - I can't afford designer. Will you do secondhand?
  - question: Do you earn commission?
    answer: Never. No store or brand pays me.
    asked:
    - any kickbacks?
    - shops pay u for bring me?
    - Do you get a cut of what I spend?
    - Are you tied to certain brands when you recommend things?
  - question: Who do you work with?
    answer: All genders and sizes, from age 16.
    asked:
    - men too?
    - im plus size is that ok
    - My daughter is 14. Is she old enough for color analysis?
    - Great, and would you take on my husband?
  - question: Makeup
    answer: Come barefaced for color appointments and skip self-tanner for a week.
    asked:
    - wear makeup?
    - i can keep foundation on?
    - I had a spray tan yesterday. Will that throw off the colors?
    - Should I take off my mascara before the draping?
  - question: Can I bring a friend?
    answer: One guest may watch for free.
    asked:
    - guests allowed?
    - my sister can come look?
    - Mom wants to tag along on the shopping trip. Is that extra?
    - I'd feel braver with my partner there.
  - question: What happens to clothes I don't keep?
    answer: I take up to five bags to charity or a consignment store.
    asked:
    - donation drop-off?
    - u take away old cloths?
    - After the closet edit, am I stuck with the bags?
    - Could my castoffs be resold?
  - question: Service area
    answer: I come to homes within 25 miles. Beyond that it is $1 a mile.
    asked:
    - travel fee?
    - u come to my apartment?
    - My closet is forty miles out of town. Too far?
    - Do you add mileage for the suburbs?
  - question: Cancellations
    answer: Give 48 hours' notice for a full refund. After that I keep half.
    asked:
    - cancellation policy?
    - if i cancel money come back?
    - If the event's called off the day before our session, what do I lose?
    - How late can I back out for free?
  - question: Gift cards
    answer: Sent by email and valid for a year on any service.
    asked:
    - vouchers?
    - i want gift this to my wife
    - Can I give my friend a closet edit for her birthday?
    - I got a card from my coworkers in March. When does it run out?
  - question: Will you post photos of me?
    answer: Only with written permission. Otherwise they stay in your private lookbook.
    asked:
    - photos private?
    - pls no instagram of me ok?
    - I saw your before-and-afters. Do I have to be one?
    - Who else sees the pictures you take of my outfits?
  unanswered:
  - Is there parking at the studio?
  - Where did you train?
  - Can I pay in installments?
  - Am I supposed to tip?
  - Are you allergic to cats?
  - Do you take interns?
  - How much is color analysis?
  - Are you free Saturday for shopping?
  - How many hours is a closet edit?
  - Do you work Sundays?
  - What's the price of the travel capsule?
  - Sign me up for the first slot in May.
  unserved:
  - I need pants hemmed
  - can you cut and dye my hair
  - I want a gown sewn from scratch
  - help me decorate my living room
architect:
  about: Extension consultation, Loft conversion consultation, New build feasibility, Measured survey, Planning application, Building regulations drawings
  services:
  - name: Extension consultation
    asked:
    - we want to push the kitchen out into the garden
    - thinking of adding a room on the side
    - we'd like to build over the garage
  - name: Loft conversion consultation
    asked:
    - could the attic become a bedroom
    - we fancy a dormer
    - I want to make use of the roof space
  - name: New build feasibility
    asked:
    - we've found a plot and wonder what would fit
    - could we knock down the bungalow and start again
    - dreaming of putting up our own house on the paddock
  - name: Measured survey
    asked:
    - I need accurate floor plans of the house as it stands
    - nobody has the dimensions of this place
    - can you draw up the existing layout to scale
  - name: Planning application
    asked:
    - the design's settled and we need the council's permission
    - I have to get retrospective consent for my annexe
    - we were refused by the committee and want to resubmit
  - name: Building regulations drawings
    asked:
    - we have permission and now need the technical details
    - the inspector wants plans showing insulation and drains
    - I need a construction set proving fire safety compliance
  faq:
  - question: Are you registered and insured?
    answer: Yes, we are registered architects with £2 million of professional indemnity cover.
    asked:
    - indemnity cover?
    - u are real architect or only draw
    - If there's a mistake in the drawings, are you covered?
    - My lender asks whether you're on the professional register.
  - question: Can you recommend a builder?
    answer: We suggest three local firms, but you are free to use your own.
    asked:
    - builder recommendations?
    - u know good bilder?
    - Can my brother-in-law do the work on the extension?
    - Once planning's through, will you point us to contractors?
  - question: Listed buildings
    answer: We regularly work on listed homes and in conservation areas.
    asked:
    - heritage experience?
    - house is very old and protected u can?
    - Ours is Grade II. Would that put you off the loft?
    - We're in a conservation area. Have you dealt with that before?
  - question: How do you bill?
    answer: We invoice at the end of each stage, payable by transfer within 14 days.
    asked:
    - payment terms?
    - must pay everything in start?
    - Is the money due before or after the survey?
    - Thanks, and how long do we get to settle an invoice?
  - question: Other people's fees
    answer: Council charges and structural engineers are paid separately by you.
    asked:
    - council fee included?
    - enginer cost is extra?
    - Does your planning price cover what the local authority charges?
    - Who pays for the steel calculations?
  - question: Where do you work?
    answer: Across Somerset and Dorset, within an hour of the studio.
    asked:
    - areas covered?
    - u come to yeovil?
    - The plot's just over in Devon. Is that too far?
    - Would you travel to the Dorset coast for a measured survey?
  - question: Design changes
    answer: Two rounds of changes are included. More are charged hourly.
    asked:
    - revisions included?
    - if we dont like drawing u redo?
    - My husband keeps changing his mind. Will that add to the bill?
    - Can we move a window after seeing the first draft?
  - question: Will we see it in 3D?
    answer: Every design comes with a 3D model you can explore on a tablet.
    asked:
    - 3D visuals?
    - can i see how it look like real
    - I'm hopeless at reading drawings. Is there another way to picture it?
    - Could we walk through the extension on screen?
  - question: Neighbours
    answer: Work near a shared wall needs a party wall notice two months ahead. We supply a template.
    asked:
    - party wall notice?
    - i must tell neighbor before build?
    - We're a semi. Does next door need a letter about the loft?
    - How much warning do the people on the other side of the wall get?
  - question: Who owns the drawings?
    answer: We keep copyright. You get PDF and CAD files and a licence for that site, which passes to any buyer.
    asked:
    - copyright?
    - can i have the cad file
    - If we sell before building, can the buyer use the plans?
    - Could my sister reuse our design on her house?
  unanswered:
  - Can we park at the studio?
  - Will we have to move out during the building work?
  - Are there grants for insulation?
  - Do you take work experience students?
  - Can we visit a house you've finished?
  - Should we tidy up before you come?
  - What does a measured survey cost?
  - Can you come out on Tuesday?
  - How long is the extension consultation?
  - Is the studio open at weekends?
  - What's your price for building regulations drawings?
  - I'd like your soonest appointment.
  unserved:
  - my roof is leaking and needs fixing
  - I want a planting scheme for my borders
  - I need a mortgage valuation
  - can you test for asbestos
travel-agent:
  about: Honeymoon planning, Cruise consultation, Theme park vacation, Group travel, Points and miles session, Passport and visa help
  services:
  - name: Honeymoon planning
    description: A tailored trip for newlyweds
    asked:
    - we marry in June and want to get away right after
    - somewhere romantic for our first trip as husband and wife
    - post-wedding escape, maybe an overwater bungalow
  - name: Cruise consultation
    description: Choosing a line, ship and cabin
    asked:
    - we want to see Alaska by ship
    - can't decide on a balcony or inside cabin
    - I'd love to sail down the Danube
  - name: Theme park vacation
    description: Tickets, hotels and ride plans
    asked:
    - the kids are begging to meet the princesses in Orlando
    - a week of roller coasters
    - need help with ride passes and character breakfasts
  - name: Group travel
    description: Trips for ten or more
    asked:
    - twenty-five of us want a reunion in Mexico
    - I'm taking our church choir to Ireland
    - need flights and a room block for the whole team
  - name: Points and miles session
    description: Getting the most from loyalty rewards
    asked:
    - I have tons of credit card rewards and no clue how to use them
    - can my frequent flyer balance get me business class
    - I never manage to find award seats
  - name: Passport and visa help
    description: Checking and submitting entry paperwork
    asked:
    - I need an entry permit for India
    - my little blue book expires before we fly
    - the Vietnamese embassy form has me stumped
  faq:
  - question: Travel insurance
    answer: Optional but recommended. We sell policies covering medical care, lost bags and existing conditions.
    asked:
    - insurance offered?
    - if i get sick there who pay hospital
    - Can I get coverage for the cruise with my heart condition?
    - Is there a policy in case my luggage goes missing?
  - question: Payment plans
    answer: Put 20% down and pay monthly. The balance is due 60 days before departure.
    asked:
    - installments?
    - can pay trip slowly by month
    - The wedding is draining us. How much of the honeymoon is due up front?
    - When does the last of the money need to be in?
  - question: What if something goes wrong while I'm away?
    answer: Call the 24-hour line on your itinerary and we will rebook you.
    asked:
    - emergency number?
    - stuck in airport at night who i call
    - If the airline cancels our connection mid-trip, are we on our own?
    - Can I reach anyone on a Sunday if the hotel has lost our room?
  - question: Canceling a trip
    answer: We pass on whatever the supplier refunds, less $50 per person.
    asked:
    - refund policy?
    - we dont go anymore money back?
    - If one of our group drops out, what does she lose?
    - I skipped the insurance. What do you charge if I call it off?
  - question: Do you price match?
    answer: Yes, for an identical trip found within 48 hours of booking.
    asked:
    - price match?
    - i see more cheap online u do same?
    - The cruise line's site has our cabin for $100 less. Can you meet that?
    - I paid yesterday and just spotted a better deal elsewhere.
  - question: Accessible travel
    answer: We arrange airport assistance, adapted rooms and scooter rental.
    asked:
    - wheelchair trips?
    - my mother cant walk far u arrange help?
    - Could Grandpa get a scooter at the theme park?
    - We'd need a roll-in shower at every hotel. Doable?
  - question: When do tickets arrive?
    answer: We email them three weeks before you leave. Printed copies are free on request.
    asked:
    - e-tickets?
    - when u send my ticket
    - We've paid the balance but have no documents yet. Is that normal?
    - I don't trust my phone. Can I have everything on paper?
  - question: Do I have to come in?
    answer: No, we also meet by phone or video.
    asked:
    - phone appointments?
    - can we do on zoom
    - My fiance is deployed. Could he join the honeymoon planning remotely?
    - Your office is a long drive. Can it all be done from home?
  - question: Vaccinations
    answer: We cannot give medical advice. See a travel clinic eight weeks before you go.
    asked:
    - shots needed?
    - need injection for kenya?
    - Along with the visa, should I be getting malaria pills?
    - How early should we see a doctor about yellow fever?
  - question: Parking
    answer: Free in the plaza lot in front of our office.
    asked:
    - parking?
    - where i put car for ur office
    - When I come in about the cruise, do I need quarters for a meter?
    - Great, and is the plaza lot OK to use?
  unanswered:
  - Do you sell gift certificates?
  - Can my dog fly in the cabin?
  - How much should we tip on board?
  - Are you hiring?
  - Will my phone work in Italy?
  - Is there a reward for referring a friend?
  - What's the fee for a points and miles session?
  - Can I come in Thursday at four?
  - How long is a cruise consultation?
  - Are you open on Labor Day?
  - How much is passport help?
  - Any appointments left this week?
  unserved:
  - I need to exchange dollars for euros
  - can you ship my furniture overseas
  - I want out of my timeshare
  - I need a house sitter while we're away
running-shop:
  about: Gait analysis, Custom insoles, Sports bra fitting, Trail shoe fitting, Junior spikes fitting, Training plan session
  services:
  - name: Gait analysis
    description: Treadmill video of how you run
    asked:
    - I think I overpronate
    - can you film my stride
    - I want to know how my feet land
  - name: Custom insoles
    description: Footbeds heat-moulded to your feet
    asked:
    - I want arch supports shaped to me
    - need moulded inserts for my trainers
    - off-the-shelf footbeds never match my flat feet
  - name: Sports bra fitting
    description: Measuring and trying high-impact styles
    asked:
    - too much bounce up top when I jog
    - my cup size has changed since the baby
    - the straps dig in and my chest hurts on runs
  - name: Trail shoe fitting
    description: Off-road footwear for your terrain
    asked:
    - I keep slipping in the mud
    - need something grippy for the fells
    - moving off tarmac and want the right footwear for rocks
  - name: Junior spikes fitting
    description: Track and cross-country footwear for under-16s
    asked:
    - my daughter's joined athletics and needs track shoes
    - my lad wants the ones with pins for sprinting
    - my ten-year-old needs footwear for school cross-country
  - name: Training plan session
    description: A week-by-week schedule built with our coach
    asked:
    - got a marathon place and no idea how to build up
    - I want a schedule to break 25 minutes for 5k
    - how many miles a week should I be doing for my half
  faq:
  - question: What should I bring?
    answer: Your old trainers, your usual socks and clothes you can jog in.
    asked:
    - what to wear?
    - i need bring old shoe?
    - I'm coming from work. Will a suit do for the gait analysis?
    - Should I have my own socks with me?
  - question: Returns
    answer: Swap shoes within 30 days, even if worn outside, with your receipt.
    asked:
    - returns policy?
    - shoe hurt after 2 run can i change
    - The trail shoes are muddy now but they rub. Will you take them back?
    - Do I need the receipt to swap sizes?
  - question: Do I have to buy?
    answer: No, there is no obligation. We will write down our suggestions for you.
    asked:
    - obligation to buy?
    - can i only test and not purchase
    - Is it awkward if I leave the bra fitting empty-handed?
    - Could I take your recommendations away and think about it?
  - question: I've never used a treadmill
    answer: No problem. It is 30 seconds at your own pace, or we can watch you on the pavement.
    asked:
    - treadmill compulsory?
    - im scared of the running machine
    - I'm really unfit. How fast will I have to go?
    - My balance is poor. Could you film me outside instead?
  - question: Discounts
    answer: Running club members and NHS staff get 10% off with a card.
    asked:
    - club discount?
    - nurse get cheaper?
    - I run with the Harriers. Anything off the insoles?
    - Great, and do I show my membership card for the ten percent?
  - question: Wide and large sizes
    answer: We stock up to size 15 and 4E width, and can order others in three days.
    asked:
    - wide fit?
    - u have size 14?
    - My feet are like flippers. Will you have anything at the fitting?
    - If mine's not in stock, how quickly can you get it?
  - question: Shoe recycling
    answer: Drop any brand in the bin by the till, tied in pairs.
    asked:
    - recycle trainers?
    - where i throw old shoes
    - Can I leave my worn-out pair with you after buying new?
    - My son's outgrown his spikes. Do you take donations?
  - question: Social runs
    answer: A free 5k leaves the shop on Wednesdays at 6.30pm. All paces welcome.
    asked:
    - group runs?
    - can i run with u guys
    - I'm new in town and not in a club. Do people meet at yours for a jog?
    - Would I be too slow for the Wednesday lot?
  - question: Parking
    answer: The Corn Street car park is free for an hour. There is a bike rack outside.
    asked:
    - parking nearby?
    - were to leave car
    - If I cycle to my fitting, is there somewhere to lock up?
    - Will I have to pay for the car while I try shoes?
  - question: Can I come if I'm injured?
    answer: Wait until you can jog without pain. We cannot diagnose, so see a physio first.
    asked:
    - OK if injured?
    - knee is hurting i still come?
    - I sprained my ankle on Sunday. Should I hold off on the treadmill?
    - Can your staff tell me if this shin pain is a fracture?
  unanswered:
  - Do you sell gift vouchers?
  - Can I bring my dog into the shop?
  - Do you deliver?
  - Is there a toilet?
  - Can I pay in instalments?
  - Would you sponsor our race?
  - How much is gait analysis?
  - Any bra fittings free on Saturday?
  - How long does the insole appointment take?
  - What time do you shut on Wednesdays?
  - Can I book two fittings back to back?
  - What does a training plan cost?
  unserved:
  - I need a sports massage
  - can you fit ski boots
  - my GPS watch needs repairing
  - I want an ingrown toenail treated
tarot-reader:
  about: One-question reading, Love spread, Career spread, Year ahead reading, Party booking, Beginner lesson
  services:
  - name: One-question reading
    asked:
    - I just need a quick yes or no
    - only one small thing I want to ask
    - a fast pull on a single issue
  - name: Love spread
    asked:
    - is my ex coming back
    - I want to know where things are going with my boyfriend
    - will I ever meet someone
  - name: Career spread
    asked:
    - should I quit my job
    - torn between two offers at work
    - what do the cards say about my promotion
  - name: Year ahead reading
    asked:
    - what do the next twelve months hold
    - it's my birthday and I want a look at what's coming until the next one
    - a month by month forecast starting in January
  - name: Party booking
    asked:
    - we want a fortune teller for a bachelorette
    - can you entertain fifteen guests on Halloween
    - need someone doing cards at our office mixer
  - name: Beginner lesson
    asked:
    - I bought a deck and don't know how to use it
    - teach me what the major arcana mean
    - I'd like to learn to do it myself
  faq:
  - question: Will you tell me something bad?
    answer: I am honest but gentle and never predict doom. The Death card just means change.
    asked:
    - is it scary?
    - im afraid u say terrible thing
    - What if Death turns up in my year ahead?
    - I'm an anxious person. How do you deliver bad news?
  - question: Topics I don't read on
    answer: Health, pregnancy, lawsuits and gambling.
    asked:
    - off-limits topics?
    - can u tell if im pregnant
    - Could my one question be about my biopsy?
    - Would you look at how my court case will go?
  - question: Can I record it?
    answer: Yes, record audio and photograph the cards if you like.
    asked:
    - recording allowed?
    - can i take foto of cards
    - I forget everything. Mind if my phone's taping?
    - I'd love to listen back to the love spread later.
  - question: Remote readings
    answer: Phone and video readings work just as well as in person.
    asked:
    - online readings?
    - i live far can do by call?
    - Is the career spread as good if I'm not in the room?
    - Great, and could we do it over video?
  - question: Age limit
    answer: Clients must be 18 or over, even with a parent present.
    asked:
    - minimum age?
    - im 16 can i come
    - A few party guests are in high school. Can they have a turn?
    - If I sit with my teenager, will you read for her?
  - question: Can someone sit in?
    answer: One friend may join you at no charge.
    asked:
    - bring a friend?
    - my cousin can stay in room with me?
    - Can my boyfriend listen during the love spread?
    - Does Mom pay if she's only watching?
  - question: Payment
    answer: Cash, card or payment app at the start. Tips are never expected.
    asked:
    - cash only?
    - do u take card
    - Do I pay before or after you lay the cards?
    - Is it customary to tip for a reading?
  - question: How often should I come?
    answer: Leave about three months before asking about the same thing again.
    asked:
    - how often?
    - can i come every week same question
    - I had a love spread last month. Too soon for another?
    - What gap do you suggest between visits?
  - question: Confidentiality
    answer: Nothing you say leaves the room, and I keep no notes.
    asked:
    - confidential?
    - u tell nobody right
    - My sister sees you too. Would she hear what I asked?
    - Do you keep any record of what I tell you?
  - question: Incense and allergies
    answer: I burn incense and have a cat. Tell me ahead and I will air the room and keep her out.
    asked:
    - scent-free option?
    - i have astma is there smoke
    - Are there animals in the reading room? They make me sneeze.
    - Strong smells give me migraines. Could you skip them?
  unanswered:
  - Is there parking nearby?
  - Which deck do you use?
  - Do you sell gift cards?
  - How did you learn to read?
  - Are there stairs up to the room?
  - What's the fee if I cancel?
  - How much is a love spread?
  - Any readings open tonight?
  - How long is the beginner lesson?
  - Are you open Sundays?
  - What do you charge for a party?
  - Can I get a video slot Friday at six?
  unserved:
  - I want to speak to my dead grandmother
  - can you lift a curse
  - I'd like my birth chart drawn up
  - I need a reiki healing
