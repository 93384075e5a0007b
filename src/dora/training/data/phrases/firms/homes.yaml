# Invented businesses, each with its services, its FAQ and its customers' words. All of it is model-written.
roofer-h:
  services:
  - name: Tile and slate replacement
    description: Up to ten slipped or broken tiles
    asked:
    - the wind took a few bits off the top of the house and they're in pieces on the patio
    - Morning, our neighbour has just pointed out that two slates have slid down at the back. Any chance of Thursday?
    - 3 tile is broke need put new
    - what do you charge to swap a handful of cracked tiles
  - name: Re-roof quotation visit
    description: Measure up and price a complete new roof
    asked:
    - It's ninety years old and past patching. I want a figure for stripping the lot and starting again.
    - We've finally saved enough for a whole new roof, could someone come and price it next week?
    - need qoute for reroofing bungalow
    - how long is the appointment where you measure up for a full replacement?
  - name: Flat roof repair
    description: Felt, rubber or fibreglass
    asked:
    - the felt on my garage has blistered and split
    - Hi, our kitchen extension has a rubber top and one seam is lifting. I'm home Mondays if that helps.
    - flatroof have small hole pls fix
    - Roughly how much to patch the fibreglass over a dormer?
  - name: Gutter clearance
    description: Gutters and downpipes emptied
    asked:
    - every time it rains water pours over the edge, I think it's all clogged with leaves
    - We live under a big sycamore and I'm too old for ladders now. Could you empty the gutters on Friday?
    - guttering blocked needs cleanin
    - price for scooping the muck out of the troughs and downpipes on a semi?
  - name: Chimney flashing
    description: New leadwork around the stack
    asked:
    - the lead has peeled away where the stack meets the roof
    - Our survey says the metal seal round the chimney has perished. We get the keys on the 4th, can you do that week?
    - chimny needs reflashed
    - How long does it take to redo the lead round a stack?
  - name: Emergency make-safe
    description: Same-day temporary sheeting
    asked:
    - A branch has come through and rain is pouring into the bedroom right now
    - Sorry to message so late, the storm's left a huge hole and we've a baby in the house. Can you cover it tonight?
    - emergancy!! need tarp on roof now
    - what's the call-out for coming straight away and sheeting it over?
  unserved:
  - I need my chimney swept before we light the fire
  - can you replace the tiles in my shower
  - want a roof rack fitted on my van
  - I need a roofer
  - got a job for you if you're interested
  faq:
  - question: Is your work guaranteed?
    answer: Repairs for two years, new roofs for twenty. The guarantee passes to the next owner.
    asked:
    - any warranty
    - The last lot vanished on us. If it fails again next winter will you put it right?
    - If we sell, does the buyer keep the cover?
  - question: Payment
    answer: Bank transfer or card on completion. Nothing up front on jobs under £1,000.
    asked:
    - take card?
    - Friday suits me. How do I pay you?
    - do you want money in advance for a small repair
  - question: Where do you work?
    answer: Shrewsbury and twenty miles around, including Telford.
    asked:
    - areas covered
    - We're a bit out in the sticks, how far will you travel?
    - Is Telford ok for a gutter job?
  - question: Will I need scaffolding?
    answer: Only for chimneys and full roofs. We arrange it, and the council licence if it stands on the pavement.
    asked:
    - scafold needed?
    - It's a tall house. Can you manage off ladders or does a tower have to go up?
    - who gets the licence if the poles are on the pavement
  - question: Bad weather
    answer: We stay off roofs in ice, heavy rain or high winds and rebook you first.
    asked:
    - what if it rains
    - I'm down for Tuesday but the forecast is awful, will you still come?
    - Can you replace slates when it's icy?
  - question: Nesting birds and bats
    answer: We cannot disturb an active nest or roost. Work waits until the chicks have flown.
    asked:
    - bats in roof, problem?
    - I'd like to book, though there are starlings living under the eaves. Does that matter?
    - do we have to wait for the chicks to leave
  unanswered:
  - Is your scaffolding alarmed?
  - Do you sell reclaimed slates?
  - will the work knock out my satellite signal
  - what time do you open
  - Anything free next Wednesday?
handyman-h:
  services:
  - name: TV Mounting (up to 55")
    asked:
    - I want my 43 inch Samsung up on the wall
    - Hey, just got a 50 inch for the bedroom and I don't trust myself with a drill. Saturday morning?
    - mount small tv 32in
    - what's it cost to hang a forty inch television
  - name: TV Mounting (over 55")
    asked:
    - Got an 85 inch screen that has to go on the living room wall
    - We're hosting the big game and the new 75 inch is still on the floor. Can you hang it Friday?
    - big tv 65 need mounted
    - how long does it take to hang one of the really huge televisions?
  - name: Furniture Assembly
    asked:
    - I have a dresser in three boxes and the instructions make no sense
    - Baby's due next month and we still haven't built the crib. Could you come Sunday?
    - assemble ikea bed pls
    - How much to put together a desk and a bookcase?
  - name: Drywall Patch
    asked:
    - the doorknob punched a hole in the wall
    - My lease is up soon and my son put his foot through the hallway wall. Any time before the 30th?
    - sheetrock hole need patching
    - what do you charge to fill and smooth a fist size hole
  - name: Faucet Swap
    asked:
    - The thing the water comes out of at my kitchen sink is corroded and I bought a new one
    - We're freshening up the bathroom and picked out brushed nickel taps. Can you put them in Tuesday?
    - change fawcet kitchen
    - how long to take the old tap out and install mine?
  - name: Door Adjustment
    asked:
    - I have to shoulder my way into the bathroom, it sticks in the frame
    - Ever since the humid weather our bedroom door won't latch. I work from home Wednesdays.
    - door rubbing floor can u adjust
    - price to fix a door that sags on its hinges?
  unserved:
  - my TV has sound but no picture
  - I need my furniture reupholstered
  - garage door spring snapped, need a new one wound
  - I've got a few things around the house
  - need some help with a project
  faq:
  - question: Are you insured?
    answer: Yes, $1 million liability. I can email a certificate to your building manager.
    asked:
    - insured?
    - Monday works. Are you covered if something gets damaged?
    - my condo office wants a COI first
  - question: Cancellations
    answer: Free until 6 pm the day before, then $40.
    asked:
    - cancel fee
    - My shifts change a lot. What happens if I have to back out?
    - Do I owe anything if I call off the assembly that morning?
  - question: Do I need to be home?
    answer: No, a lockbox or keypad code is fine.
    asked:
    - do i gotta be there
    - I'd take the 10 am but I'll be at the office. Is that a problem?
    - can I just give you the door code
  - question: Who supplies the parts?
    answer: I bring screws and anchors. You supply brackets and fixtures, or I pick them up for $25.
    asked:
    - parts included?
    - I'm new at this. Is there anything I should buy before you come?
    - Do you bring the TV bracket?
  - question: Hauling
    answer: Cardboard goes with me free. Old fixtures are $15 each.
    asked:
    - u take the trash after?
    - Our bins are tiny, so could you leave with the boxes?
    - will you get rid of the old faucet
  - question: Brick, plaster and metal studs
    answer: I can drill all three. Masonry adds $30.
    asked:
    - can u drill brick
    - It's a 1920s house with lath and plaster. Can you fasten things to that?
    - is there an upcharge for masonry walls
  unanswered:
  - Do you bill my home insurance directly?
  - Can I borrow your drill?
  - are you hiring a part time helper
  - Do you work Sundays?
  - I'd like to move my appointment to 3
surveyor-h:
  services:
  - name: Level 2 HomeBuyer Survey
    description: For conventional homes in fair order
    asked:
    - We're buying an ordinary 1990s semi and want it checked over
    - Offer accepted on a modern terrace, hooray! It looks in good nick so the standard report will do. Next week?
    - home buyers report pls
    - How much is the mid-range one with the traffic light ratings?
  - name: Level 3 Building Survey
    description: In depth, for old, altered or run-down homes
    asked:
    - I'm buying a dilapidated 1780s farmhouse and need to know everything that's wrong
    - We've fallen for a much extended Victorian wreck and want your most thorough inspection, before the 20th if possible.
    - full structual survey lvl 3
    - how long does the really detailed one for old houses take
  - name: Valuation
    description: Probate, divorce or shared ownership
    asked:
    - I need an official figure for what my late mother's house is worth
    - My husband and I are separating and the solicitors want the market value. Could you come on a Friday?
    - flat valueing for staircasing
    - what's your fee for putting a price on a house for inheritance tax?
  - name: Snagging inspection
    description: New-build defects list
    asked:
    - Our house is brand new and I want all the builder's mistakes written down
    - The developer hands over on the 12th and the finish next door was shocking. Can you go round on the 10th?
    - snag list newbuild
    - cost of the one where you find faults for the developer to put right?
  - name: Party wall award
    description: Acting for either neighbour
    asked:
    - next door have served me a notice about digging beside our house
    - We're converting the loft and steels go into the shared wall. The neighbours have dissented, so can we meet Monday?
    - need partywall agreement
    - What do you charge for the legal document between neighbours before building work?
  - name: Damp and timber report
    description: Moisture, rot and woodworm
    asked:
    - there's a musty smell and tide marks along the bottom of the walls
    - Lifted the carpet and found little holes all over the joists. Could someone look on Thursday?
    - dampness checking for my house
    - how much is the visit where you only test for moisture and rot
  unserved:
  - I'd like a valuation of my grandmother's jewellery
  - Can you build a garden wall?
  - need someone to run a customer survey for my shop
  - I was told to contact a surveyor
  - It's about a property
  faq:
  - question: When will I get my report?
    answer: By email within five working days. A bound copy is £20.
    asked:
    - report turnaround?
    - We're hoping to exchange soon. How long after the visit do we hear?
    - can I have it printed as well
  - question: Paying
    answer: In full by transfer two days before the visit.
    asked:
    - pay before or after
    - Happy to go ahead. When is the money due?
    - Is a bank transfer all right for the valuation?
  - question: What if my purchase falls through?
    answer: Full refund if we have not yet visited, or move the fee to another house.
    asked:
    - refund if sale collapses?
    - The seller is wobbling a bit. Do I lose my money if they pull out?
    - could I put the fee towards a different house
  - question: Access
    answer: We arrange keys with the estate agent or seller.
    asked:
    - who gets keys
    - Book me in, but the place is empty. How will you get inside?
    - Do I need to ring the estate agent myself?
  - question: Do you look in the loft and under floors?
    answer: We enter lofts with a safe hatch. We do not lift carpets or boards.
    asked:
    - attic checked?
    - The vendor has laid new flooring everywhere. Will you see what's beneath it?
    - do you pull up boards when looking for damp
  - question: Qualifications
    answer: All our surveyors are chartered members of RICS.
    asked:
    - rics?
    - My lender is fussy. What credentials do you hold?
    - Will the person doing the survey be chartered?
  unanswered:
  - Can the report be translated into Polish?
  - which estate agent would you recommend for selling
  - Do you take on students for work experience?
  - What's your earliest slot?
  - is the office open Saturdays
removals-h:
  services:
  - name: Man and van (2 hours)
    asked:
    - bought a sofa online and need it fetching from across town
    - Hiya, I've only a bed and six boxes going round the corner, one bloke would do. Saturday?
    - man with van couple hrs
    - how much for just a driver to shift a few bits
  - name: House move, 1-2 bedrooms
    asked:
    - Everything in my one bed flat has to go to the new place
    - My partner and I complete on the 9th and we're leaving a two bed terrace. Are you free?
    - moving 2 bedrom apartment
    - What does it cost to move the whole of a one-bedroom home?
  - name: House move, 3+ bedrooms
    asked:
    - We're a family of six relocating from a five bed detached
    - After thirty years we're leaving our four bedroom house, ideally the last Friday in May.
    - big house 4 bed removal
    - how long does it take you to move a three bed semi?
  - name: Packing service
    asked:
    - I've no time to wrap everything and put it in boxes
    - The lorry's sorted but I've broken my wrist. Could your people box up the kitchen on Wednesday?
    - u pack my stuffs for me
    - Price for the one where you come the day before and wrap it all?
  - name: Piano move
    asked:
    - I've inherited an upright Yamaha and need to get it home
    - Our daughter's passed grade 5 and we've bought her a baby grand. Can you fetch it on the 3rd?
    - pianno transport
    - what would you charge to shift a piano two miles
  - name: House clearance
    asked:
    - My uncle has died and everything in his bungalow needs getting rid of
    - Tenants left the place full of junk and I've viewings soon. Can you empty it Monday?
    - clear out flat all to tip
    - How much to take the entire contents away for charity or the dump?
  unserved:
  - I want to hire a van and drive it myself
  - my piano needs tuning
  - wasp nest removal please
  - Can I get a quote?
  - hello I might need you next month
  faq:
  - question: Are my things insured?
    answer: Up to £30,000 in transit. Report damage within seven days.
    asked:
    - what if u break somthing
    - We have some nice antiques. Are they covered on the lorry?
    - how many days do I have to report a scratch
  - question: Deposit
    answer: Twenty per cent holds the date, the balance on the day.
    asked:
    - deposit?
    - I'd like the 14th. Do you need anything up front?
    - When is the rest of the money due?
  - question: Changing your date
    answer: Free with three days' notice, otherwise £75.
    asked:
    - fee to postpone?
    - Our chain is shaky, so what happens if completion slips a week?
    - how much notice do you need to move the move
  - question: What won't you carry?
    answer: Gas bottles, paint, fuel, pets or passengers.
    asked:
    - any banned items
    - We're sorting the shed. Can the barbecue gas go on?
    - Can I ride along in the van?
  - question: Do you dismantle furniture?
    answer: Yes, beds and wardrobes are taken apart and rebuilt.
    asked:
    - u take apart wardrobe?
    - The bunks won't go through the door whole. Can your lads deal with that?
    - will the bed be put back together at the other end
  - question: Waiting for keys
    answer: Free until 2 pm, then £40 an hour.
    asked:
    - late keys charge?
    - Solicitors being what they are, what if we're stuck outside the new house for hours?
    - Does the waiting fee start at two?
  unanswered:
  - Do you buy furniture?
  - can you redirect my post to the new house
  - Are your vans electric?
  - have you got the 22nd free
  - What hours is the office open?
auto-glass-h:
  services:
  - name: Rock Chip Repair
    description: Resin fill for damage smaller than a quarter
    asked:
    - a pebble left a tiny star in my windshield
    - Got behind a gravel truck yesterday and now there's a little ding in the glass. Can I swing by at lunch?
    - small chipped spot windsheild
    - how much is the thing where you inject resin
  - name: Windshield Replacement
    description: New front glass
    asked:
    - There's a crack running all the way across in front of me when I drive
    - Hail totally wrecked the front glass on my Civic and I have a road trip Sunday. Friday possible?
    - need new windsheld f150
    - How long does it take to put in a whole new front window?
  - name: Door Glass Replacement
    description: Driver or passenger windows
    asked:
    - somebody smashed my passenger window and took my bag
    - Came out of the gym to find the driver's side window in pieces. Anything tomorrow morning?
    - side glass broke replace pls
    - what's a new roll-down window cost for a Camry
  - name: Back Glass Replacement
    description: Rear window with defroster
    asked:
    - I reversed into a ladder and the window in the hatch shattered
    - My kid threw a baseball through the rear windshield, of course. Can you do Monday?
    - backglass busted
    - Price on the rear one with the defroster lines?
  - name: ADAS Calibration
    description: Re-aim the safety camera
    asked:
    - my lane keeping has been off since another shop changed the glass
    - The dealer says the camera behind my mirror needs re-aiming but they're booked solid. Do you have Thursday?
    - recalibrate camera subaru
    - How long is the one where you line up the driver assist sensors?
  - name: Window Regulator Repair
    description: Power window motors and tracks
    asked:
    - I press the switch and it grinds but nothing goes up
    - My window slid down inside the door, not broken, just stuck. Rain's coming so today would be great.
    - window moter dead
    - what do you charge to fix the mechanism that raises the window
  unserved:
  - Can you repair paint chips on my hood?
  - I need the glass in my shower door replaced
  - looking to get my windows tinted
  - something's wrong with my car
  - need an estimate
  faq:
  - question: Do you bill insurance?
    answer: Yes, we file the claim. You pay only your deductible.
    asked:
    - take insurance?
    - I'd like Tuesday. Will you handle the claim or do I?
    - Do I just pay my deductible?
  - question: Mobile service
    answer: We come to your home or work within 25 miles at no charge.
    asked:
    - u come to me?
    - I can't get away from my desk. Could it be done in the office lot?
    - is 20 miles too far for your van
  - question: Warranty
    answer: Leaks and wind noise are covered as long as you own the vehicle.
    asked:
    - is it guaranteed
    - Had a bad install once. Do you stand behind your work?
    - What if the new windshield whistles on the highway?
  - question: How soon can I drive?
    answer: After one hour. Leave the tape on a day and avoid car washes for two.
    asked:
    - glue dry time
    - I have school pickup at three. Can I use the car right after?
    - when can I go through a car wash
  - question: OEM or aftermarket?
    answer: Aftermarket is standard. Factory glass takes three days to order.
    asked:
    - oem available?
    - It's a lease, so I need genuine manufacturer parts. Can you get those?
    - How long to order in factory glass?
  - question: Stickers and toll tags
    answer: We transfer inspection stickers, permits and toll tags.
    asked:
    - do i lose my sticker
    - Ten o'clock is fine. Will my toll pass get moved over?
    - my parking permit is stuck to the old windshield, can you save it
  unanswered:
  - Do you have a loaner car I can drive?
  - is the old glass recycled
  - Which insurance company has the cheapest premiums?
  - how late are you open
  - Any openings this afternoon?
dog-walker-h:
  services:
  - name: Group walk (1 hour)
    asked:
    - My spaniel loves other dogs and needs a good run with some pals
    - I'm back in the office from March and Biscuit is very sociable. Could he join your pack on Tuesdays?
    - walking with other dogs grup
    - how much is the one where several go out together
  - name: Solo walk (30 min)
    asked:
    - She's old and hates other dogs, so just a short potter by herself
    - Hello, I've had a knee op and Alfie needs half an hour out on his own. Mornings if you can.
    - 30min walk alone
    - What's the shorter one-to-one cost?
  - name: Solo walk (60 min)
    asked:
    - my shepherd is reactive and needs a full hour out with nobody else
    - We've a bouncy rescue who can't mix yet. Could you take him for an hour by himself on Friday?
    - 1hr private walkies
    - when are you free for the longer individual one?
  - name: Puppy pop-in
    asked:
    - He's ten weeks old and needs lunch and a wee in the garden while I'm out
    - We've just brought home a baby cockapoo who can't go out yet. Could you call in around noon on weekdays?
    - pup visit midday
    - price for dropping by to play with a puppy?
  - name: Cat visit
    asked:
    - need someone to feed Mittens and do her litter tray
    - We're off to Spain on the 6th and our two tabbies are staying home. Could you look in each morning?
    - kitty feeding wkend
    - How much a day to check on a cat?
  - name: Overnight house sit
    asked:
    - I need somebody to sleep at ours with the dogs
    - We've a wedding in Scotland and Nell can't cope with kennels. Could you stay here Saturday night?
    - housesitting 3 nite
    - what's the rate when you stop over till morning
  unserved:
  - Do you run puppy obedience classes?
  - my cat needs her jabs
  - looking for a guided hill walk for our ramblers group
  - I need help with my pet
  - hi, a friend gave me your name
  faq:
  - question: Are you insured and police checked?
    answer: Yes, public liability cover and a current DBS.
    asked:
    - dbs?
    - You'd be in my home, so have you had a background check?
    - do you have liability cover on walks
  - question: Cancelling
    answer: No charge with 24 hours' notice, otherwise the full fee.
    asked:
    - cancelation policy
    - Put us down for Monday. Do I still pay if I end up at home that day?
    - Is a day's notice enough to drop a walk?
  - question: How do I pay?
    answer: I invoice monthly, by bank transfer. No cash.
    asked:
    - cash ok?
    - That all sounds lovely. How do we settle up?
    - are invoices weekly or monthly
  - question: Off lead
    answer: Only with your written consent and reliable recall.
    asked:
    - do u let them off leash
    - He bolts after squirrels. Will he be kept on?
    - Do I sign something so she can run loose with the group?
  - question: Hot days
    answer: Above 24 degrees walks become indoor play visits.
    asked:
    - heatwave?
    - She's a pug and I worry in summer. Do you still take them out?
    - what temperature is too high for a walk
  - question: Dogs in season
    answer: No group outings for three weeks. Solo is fine.
    asked:
    - bitch on heat ok?
    - Luna isn't spayed and has just started bleeding. Can she still come?
    - How long must she stay out of the group after her season starts?
  unanswered:
  - Which lead would you recommend I buy?
  - do you send photos from the walk
  - What pet insurance is best for a lab?
  - any spaces Thursday
  - Can I see all your prices?
farrier-h:
  services:
  - name: Barefoot trim
    description: Unshod horses and ponies
    asked:
    - my mare doesn't wear anything on her feet and they're getting long
    - Our two Shetlands are overdue a tidy-up, neither is shod. Are you passing on Wednesday?
    - pony hoofs trimming only
    - how much just to cut back and rasp, no shoes
  - name: Front shoes
    description: One pair, hinds trimmed
    asked:
    - He's footy on stones so I'd like him shod on the forefeet only
    - We're doing a bit more hacking now and she needs a pair in front, bare behind. Monday any good?
    - just fronts pls
    - What's a half set cost?
  - name: Full set
    description: Four new shoes
    asked:
    - My gelding needs shoeing all round
    - Hunting starts soon and all four of his are worn thin. Could you do Friday early?
    - 4 new shoe for horse
    - how long does it take when you do fronts and hinds
  - name: Lost shoe refit
    description: One shoe put back on
    asked:
    - she's come in from the field with one missing
    - Typical, he's pulled his near fore in the mud and we compete Sunday. Can you get here tomorrow?
    - horse thrown a shoe
    - What do you charge to tack one back on?
  - name: Remedial shoeing
    description: Laminitis, navicular and similar
    asked:
    - The vet says he needs heart bars
    - My cob has been diagnosed with navicular and they've suggested wedges. Could you come next week?
    - corrective shoes for laminitic
    - price of the special orthopaedic ones for a lame horse?
  - name: Foal assessment
    description: Limb check and first handling
    asked:
    - our six week old colt's legs look a bit crooked
    - We had a filly born in April and I'd like her feet looked at for the first time. Any Saturday.
    - baby horse feet check
    - How much to see whether a newborn is standing straight?
  unserved:
  - I need a full body clip for my horse
  - can you resole my riding shoes
  - want a set of iron gates forged
  - Can you come out to the yard?
  - got a new horse, need to book something
  faq:
  - question: Payment
    answer: Cash or transfer on the day. No cheques.
    asked:
    - how do i pay
    - See you Tuesday. Shall I bring cash?
    - will a cheque do for the trim
  - question: How far do you travel?
    answer: Thirty miles from Ludlow. Mileage is charged beyond fifteen.
    asked:
    - what area
    - We're changing yards soon. Would you come over the Welsh border?
    - Do you add anything for mileage?
  - question: Missed appointments
    answer: £25 if cancelled on the day or nobody turns up.
    asked:
    - no show fee?
    - I'm a nurse and get called in. What if I have to cancel that morning?
    - is there a charge if I forget you're coming
  - question: What do you need at the yard?
    answer: Level hard standing, good light, and the horse caught with clean dry legs.
    asked:
    - what to get ready
    - We've only a muddy field. Do you have to have concrete?
    - Should I wash her legs before shoeing?
  - question: Nervous horses
    answer: I take my time. Any sedation must come from your vet.
    asked:
    - he kicks is that ok
    - I'd like to book, but she's terrified of men. Are you patient with difficult ones?
    - can you sedate him yourself
  - question: How often?
    answer: Every six weeks if shod, about eight if barefoot.
    asked:
    - weeks between visits?
    - First time owner here. How regularly should I be getting you out?
    - Can a barefoot pony go longer between trims?
  unanswered:
  - Can I keep the old shoes for a wedding?
  - do you know a yard with a spare stable
  - Are you taking an apprentice?
  - what's your first free day
  - What time do you start in the morning?
will-writer-h:
  services:
  - name: Single will
    asked:
    - I live alone and want to put in writing who gets my things when I die
    - I've just turned seventy, I'm a widow and have never made a will. Is Tuesday morning free?
    - make testament for me only
    - how much for one person's will
  - name: Mirror wills
    asked:
    - My wife and I want to leave everything to each other and then the kids
    - We've just married and bought a house so we both ought to make wills. An evening would be best.
    - couple will x2 same
    - What's the price of the matching pair for partners?
  - name: Codicil / will update
    asked:
    - I need to add my new grandson to what I signed in 2018
    - My executor has emigrated so I'd like to name my niece instead. Could I pop in Thursday?
    - small change to old will
    - cost of amending one clause?
  - name: LPA - property and finance
    asked:
    - I want my son to be able to run my bank accounts if I lose my marbles
    - Dad's getting forgetful and would like me authorised to pay his bills. Can we come next week?
    - power of atorney for money
    - How much is the form that lets someone manage your savings and house?
  - name: LPA - health and welfare
    asked:
    - I'd like my daughter to make medical decisions if I can't speak for myself
    - After my stroke scare I want my partner to have the say on care and treatment. Friday if possible.
    - medical power attorny
    - what do you charge for the one about care homes and life support
  - name: Probate assistance
    asked:
    - My mother died last month and I don't know how to deal with her estate
    - I'm executor for my late brother and the bank wants a grant. Could we talk on Monday?
    - probait help father passed
    - What are your fees for the paperwork after someone has died?
  unserved:
  - I need conveyancing on a property I'm buying
  - can you sell me health insurance
  - want someone to write a eulogy
  - I need to get some paperwork sorted
  - could I have an appointment
  faq:
  - question: Home visits
    answer: We visit homes, hospitals and care homes at no extra cost.
    asked:
    - can u come to house
    - Wednesday is good but I no longer drive. Must I come to you?
    - Would you see my aunt on the ward?
  - question: Can I pay in instalments?
    answer: Yes, over three months, interest free.
    asked:
    - payment plan?
    - I'm on a pension. Could I spread the cost?
    - is there interest if I pay monthly
  - question: What should I bring?
    answer: Photo ID, a recent bill and full names and addresses of everyone to be named.
    asked:
    - docs needed
    - We're booked for Friday. Anything we should dig out beforehand?
    - Do you need the addresses of my beneficiaries?
  - question: Witnesses
    answer: You need two adults who do not inherit. We can provide both.
    asked:
    - who can witness
    - I don't know my neighbours. Can your staff watch me sign?
    - can my son countersign if he's in the will
  - question: Storage
    answer: Originals are kept in our fireproof safe for £15 a year. Retrieval is free.
    asked:
    - do u keep it safe
    - I lose everything. Could you hold on to the original?
    - Is there a fee to get my will back out?
  - question: Are you solicitors?
    answer: No. We are trained will writers and follow a professional code of practice.
    asked:
    - r u lawyers
    - My son told me to ask what qualifications you have.
    - do you follow a code of practice
  unanswered:
  - Can I bring my dog to the office?
  - is my home country going to recognise it
  - Do you have a hearing loop?
  - when do you close today
  - Is there a slot on the 18th?
bookkeeper-h:
  services:
  - name: Monthly Bookkeeping
    description: Ongoing categorizing and reconciling
    asked:
    - I want someone to keep my accounts current from here on out
    - I run a bakery and I'm tired of spending every Sunday on receipts. Could you take it over regularly, starting in June?
    - book keeper every month
    - what's the ongoing rate to reconcile my accounts
  - name: Catch-Up and Cleanup
    description: Overdue or messy books
    asked:
    - I haven't recorded a thing in two years
    - Embarrassing, but last year's books are a disaster and my CPA won't touch them. Can we start this week?
    - books way behind need catching up
    - How much to untangle eighteen months of backlog?
  - name: QuickBooks Setup
    description: New company file and bank feeds
    asked:
    - I'm on spreadsheets and want you to get me onto real accounting software
    - Just opened my LLC and bought QBO but it's blank. Could you configure it Thursday?
    - set up quick books new company
    - price to build the chart of accounts and connect my bank?
  - name: QuickBooks Training
    description: One hour, one on one
    asked:
    - I have the software but need someone to show me how to use it
    - Our new office manager has never used QuickBooks. Could you teach her Tuesday afternoon?
    - quickbook lesson
    - How long is the session where you walk me through doing it myself?
  - name: Payroll
    description: Up to ten employees
    asked:
    - I hired my first two people and need to get them paychecks
    - We've got seven staff at the salon and withholding gives me hives. Can you take over on the first?
    - pay roll 4 worker
    - what do you charge to run wages every two weeks
  - name: 1099 Filing
    description: Year-end contractor forms
    asked:
    - I paid some freelancers last year and have to send them tax forms
    - January snuck up on me and I have six subs waiting on their forms. Any time this week?
    - 1099s need filed
    - How much per contractor for the year-end form?
  unserved:
  - I need help filing for bankruptcy
  - can you set up my office printer
  - looking for an editor to clean up my book
  - I have a small business and need some help
  - Can we talk numbers?
  faq:
  - question: Is there a contract?
    answer: Month to month. Cancel with 30 days' notice.
    asked:
    - min commitment?
    - I'd like to start, but am I locked in for a year?
    - how much notice to stop payroll
  - question: Remote or in person?
    answer: Everything is done on Zoom, for clients in any state.
    asked:
    - zoom ok
    - Thursday works. Do I come to an office?
    - Can you work with someone in another state?
  - question: Billing
    answer: ACH autopay on the first. Cards add 3%.
    asked:
    - how do i pay u
    - I like my airline points. Can I put your fee on a card?
    - what day does autopay come out
  - question: Do you need my bank password?
    answer: Never. We use read-only access and cannot move money.
    asked:
    - need my bank login?
    - I've been burned before. How much access to my accounts do you get?
    - Could you transfer funds out of my checking?
  - question: Sending receipts
    answer: Upload photos to our portal. No paper, please.
    asked:
    - where send reciepts
    - I've got a shoebox full. Should I mail it?
    - are phone pictures good enough for the cleanup
  - question: Will you work with my CPA?
    answer: Yes, we send them a year-end package free.
    asked:
    - u talk to my accountant?
    - I already have a tax guy I love. Can you coordinate with him?
    - Is the year-end package for my preparer extra?
  unanswered:
  - Which bank is best for a small business?
  - do you pay for referrals
  - Does anyone on your team speak Korean?
  - what are your hours
  - Got anything open Friday?
maths-tutor-h:
  services:
  - name: Primary maths (ages 7-11)
    asked:
    - my eight year old can't get the hang of times tables
    - Hello, Evie's in Year 4 and cries over her fractions homework. Have you anything after school on Mondays?
    - math for child 9 yrs
    - How much are lessons for junior school children?
  - name: 11+ preparation
    asked:
    - We want our son to get into the grammar school
    - Her entrance exam is in September and she's never seen a reasoning paper. Could you do Saturdays?
    - eleven plus prep
    - what do you charge for coaching for the selective school test
  - name: GCSE one-to-one
    asked:
    - My Year 11 got a 3 in his mocks and needs individual attention
    - She's fifteen, doing the higher paper and too shy for a class. Is Wednesday at five free?
    - gcse privat lesson
    - What's the price for a Year 10 on their own with you?
  - name: GCSE small group
    asked:
    - He's in Year 11 and would revise better alongside a few others
    - My twins sit their GCSEs in June and fancy joining your class. Is there room on Thursday?
    - gcse groupe class
    - when does the shared session for Year 11s run
  - name: A level maths
    asked:
    - I'm in sixth form and lost with integration
    - My son needs an A for engineering at uni and Year 13 mechanics is sinking him. Sundays would suit.
    - alevel pure n stats help
    - How much an hour for a Year 12 student?
  - name: Adult numeracy
    asked:
    - I'm 44 and have always been frightened of numbers
    - I left school decades ago and now need percentages for my job. Could I come one evening?
    - basic maths for grown up
    - cost of the lessons for older people brushing up their sums?
  unserved:
  - Do you teach GCSE French?
  - adult swimming lessons
  - I need preparation for my driving theory test
  - looking for a tutor
  - my child needs some extra help
  faq:
  - question: Online lessons
    answer: Yes, by video with a shared whiteboard. A tablet helps.
    asked:
    - do u do online
    - Tuesday's fine but we can't get across town. Could it be a video call?
    - Would she need a tablet?
  - question: Missed lessons
    answer: Charged unless you give 48 hours' notice. Illness is excused once a term.
    asked:
    - cancel rules
    - He has football fixtures at short notice. Do we pay if he can't come?
    - what if she wakes up poorly on the day
  - question: Do you have a DBS check?
    answer: Yes, enhanced. Parents may also sit in.
    asked:
    - dbs checked?
    - We've not used a tutor before. Are you vetted to work with children?
    - Can I stay in the room?
  - question: Which exam boards?
    answer: AQA, Edexcel and OCR.
    asked:
    - edexcel?
    - He's changed schools and the syllabus is different. Which ones do you know?
    - do you cover OCR at A level
  - question: Homework
    answer: About thirty minutes a week, marked free.
    asked:
    - is there hw
    - She's already snowed under. Will you set extra between sessions?
    - Do you charge for marking?
  - question: Dyscalculia and other needs
    answer: I am trained in dyscalculia and experienced with ADHD and autism. I do not diagnose.
    asked:
    - sen experience?
    - I'd like to book for my son, who's autistic. Have you taught children like him?
    - can you diagnose dyscalculia
  unanswered:
  - Where can I sit the exam as a private candidate?
  - which calculator should we buy for lessons
  - Is there a sibling discount?
  - What slots have you got left?
  - need to swap this week to Friday
passport-photos-h:
  services:
  - name: US Passport Photos (printed)
    description: Two 2x2 prints
    asked:
    - I'm mailing in my DS-82 and need pictures to staple on
    - We're going to Italy and my US passport's expired. Can I get the two prints around noon tomorrow?
    - american pasport pic on paper
    - how much for the pair of two by twos
  - name: Digital Passport Photo
    description: File for online renewal
    asked:
    - I'm renewing on the website and need something to upload
    - The online form keeps refusing my selfies. Could you take one and email me the file today?
    - passport foto jpg only
    - What's the electronic version cost?
  - name: Infant Passport Photo
    description: Under two years
    asked:
    - My newborn needs a picture for her travel documents
    - We're taking our four month old to meet his grandparents abroad. Could we come after his nap, about two?
    - baby pasport picture
    - how long does the one for little ones who can't sit up take
  - name: Foreign Visa and Passport Photos
    description: Sized to any country's rules
    asked:
    - the Chinese consulate wants 33 by 48 millimeters
    - I'm Canadian and renewing from down here, and they're picky about size. Do you have Saturday?
    - schengen visa foto
    - What do you charge for other countries' sizes?
  - name: Business Headshot
    description: One retouched portrait
    asked:
    - I need to look professional on LinkedIn
    - Starting at a law firm next month and they want a portrait for their site. Thursday after five?
    - head shot for work
    - price for the polished corporate picture?
  - name: Ink Fingerprinting
    description: FD-258 cards
    asked:
    - the nursing board wants my fingers rolled on a card
    - We're adopting and need FBI cards done for the background check. Can we both come Monday?
    - finger prints 2 card
    - How long does it take to do the FD-258?
  unserved:
  - I need a photographer for my wedding photos
  - can you restore an old printed photo
  - I want legal advice about my visa refusal
  - need some pictures
  - hi I have an application to do
  faq:
  - question: Do you take walk-ins?
    answer: Yes, but appointments go first.
    asked:
    - walk in ok?
    - I'm just down the street. Can I show up without booking?
    - do people with appointments get seen ahead of me
  - question: Parking
    answer: Free lot behind the building, with one accessible space.
    asked:
    - where park
    - Eleven is good. Is there somewhere to leave the car?
    - Is there a handicap spot?
  - question: Forms of payment
    answer: Cash, cards and Apple Pay.
    asked:
    - apple pay?
    - I never carry bills anymore. Is debit okay?
    - can I pay cash for the prints
  - question: What if my photo is rejected?
    answer: We retake it free or refund you. Bring the letter.
    asked:
    - acceptance guarantee?
    - The drugstore ones got sent back. What happens if yours do too?
    - Do I need the letter to get a retake?
  - question: What to wear
    answer: Dark everyday clothes. No glasses, uniforms or hats. Religious coverings are fine.
    asked:
    - glasses ok?
    - I'll be coming straight from work in scrubs. Should I change?
    - can I keep my hijab on for the passport photo
  - question: Can I smile?
    answer: Keep a neutral face or a slight closed-mouth smile, with eyes open.
    asked:
    - smiling allowed
    - I always look like a convict in these. Do I have to keep a straight face?
    - Can my teeth show?
  unanswered:
  - How long is the government taking to issue passports?
  - do you sell photo frames
  - Is there a restroom?
  - open sunday?
  - What's the next available time?
tree-surgeon-h:
  services:
  - name: Crown reduction
    asked:
    - Our beech has got too big and blocks the light but we want to keep it
    - We love the old oak, it just needs a couple of metres off all round. Could you come in November?
    - reduce tree make smaller not remove
    - how much to take a third off the top of a birch
  - name: Felling
    asked:
    - there's a dead ash that has to come down completely
    - We're building an extension and the sycamore needs to go altogether. Any dates before April?
    - cut down tree fell it
    - What would it cost to take a forty foot pine to the ground?
  - name: Stump grinding
    asked:
    - I keep hitting what's left of an old cherry with the mower
    - Someone took our willow out years ago and left the base. We're turfing soon, so is next week possible?
    - 2 stumps grind out
    - price for the machine that chews up the bit left in the ground?
  - name: Hedge cutting
    asked:
    - the privet is spilling right over the pavement
    - My husband used to do the long row of laurel but it's beyond him now. A Friday would be nice.
    - hedges trimed
    - How long to clip twenty metres of leylandii?
  - name: Fruit tree pruning
    asked:
    - Our apples are all tangled and hardly crop any more
    - We've inherited a little orchard of pears and plums, badly neglected. Could you see to them in January?
    - prune appel tree
    - what do you charge to cut back a pear so it fruits better
  - name: Tree safety report
    asked:
    - my mortgage lender wants something in writing about the poplar near the house
    - I'm a school caretaker and our insurers want the trees inspected and documented. Half term is ideal.
    - arborist reprot needed
    - How much for a written opinion on whether it's dangerous?
  unserved:
  - Do you sell Christmas trees?
  - I want my grass cutting every fortnight
  - can you plant a new hedge for me
  - I've got a tree
  - need some work done outside
  faq:
  - question: Insurance and certificates
    answer: £5 million public liability. All climbers hold chainsaw certificates.
    asked:
    - r u insured
    - It's right by the greenhouse. Who pays if a limb lands on it?
    - Are your climbers certified?
  - question: Are quotes free?
    answer: Yes, and valid for ninety days.
    asked:
    - free estimate?
    - I'm getting three firms round. Do you charge to come and look?
    - how long does the quote stand
  - question: When do I pay?
    answer: Within fourteen days of the invoice, by transfer.
    asked:
    - payment terms
    - The 8th is fine. Do you want the money on the day?
    - Can I have a fortnight to settle the invoice?
  - question: Protected trees
    answer: We check for preservation orders and apply to the council. Allow eight weeks.
    asked:
    - tpo?
    - We're in a conservation area. Do we need permission?
    - how long does the council take to approve felling
  - question: What happens to the wood?
    answer: We take it all, or leave logs and chippings if you like.
    asked:
    - waste removed?
    - We've a stove, so could we keep the logs?
    - Can you leave the chippings for my borders?
  - question: Neighbours' trees
    answer: We can cut overhang back to your boundary. Anything more needs the owner's consent.
    asked:
    - can u cut next doors branches
    - It's not ours but it hangs over our drive. Are we allowed to touch it?
    - do I need the owner's consent to go past the boundary
  unanswered:
  - Do you sharpen chainsaws?
  - how noisy is the chipper
  - Will your lads need to use our toilet?
  - Are you working bank holiday Monday?
  - when's your next gap
lawn-care-h:
  services:
  - name: Weekly Mowing
    description: Cut, edge and blow
    asked:
    - I need someone to keep the grass short all summer
    - Our teenager left for college and took the free labor with him. Can you cut the yard every Thursday?
    - mow lawn each week
    - what's the rate for a regular cut and edge
  - name: Core Aeration
    description: Relieves compacted soil
    asked:
    - The ground is packed so hard that water just runs off
    - We have heavy clay and my neighbor swears by having holes punched in it. Any day in September?
    - airate my yard
    - How much is the one that pulls out little plugs of dirt?
  - name: Overseeding
    description: Thickens thin turf
    asked:
    - my grass is thin with bare spots all over
    - The kids wore the backyard patchy and I'd like new seed put down. Could you come next week?
    - reseed lawn pls
    - cost to spread fescue seed over what's there?
  - name: Weed and Feed
    description: Fertilizer and broadleaf control
    asked:
    - dandelions and clover are taking over
    - The HOA sent a letter about our weeds, and the turf looks hungry too. Can you spray Monday?
    - fertilize and kill weed
    - What do you charge for the treatment that greens it up and kills the dandelions?
  - name: Fall Leaf Cleanup
    description: Raked and hauled away
    asked:
    - I can't see my yard under everything the maples dropped
    - Family's coming for Thanksgiving and we're ankle deep in leaves. Could you make it that Tuesday?
    - leafs pick up
    - how much to rake it all and haul it off
  - name: Sprinkler Winterization
    description: Lines blown out
    asked:
    - I don't want my irrigation pipes to freeze and burst
    - First frost is forecast and our system's still full of water. Can you get here by Friday?
    - sprinkler blowout
    - Price for pushing air through six zones?
  unserved:
  - my lawn mower won't start, can you fix it
  - I need fire sprinklers inspected in my restaurant
  - Do you install artificial turf?
  - my yard needs help
  - interested in your services
  faq:
  - question: How does billing work?
    answer: We charge your card on file after each visit. Prepay the season and save 5%.
    asked:
    - how do i pay
    - Sign me up. Do I leave a check under the mat?
    - Is there a discount for prepaying?
  - question: Service area
    answer: Dayton, Kettering and Beavercreek.
    asked:
    - what towns
    - We just moved south of the city. Do you come out this far?
    - do you mow in Kettering
  - question: Skipping or canceling
    answer: No contract. Text by the night before to skip a visit.
    asked:
    - can i skip a week
    - We may sell this summer. Can I quit whenever?
    - How late can I text to call off a mow?
  - question: Is it safe for kids and pets?
    answer: Keep them off treated grass until dry, about two hours.
    asked:
    - toxic to dogs?
    - My toddler puts everything in her mouth. Should I worry about the chemicals?
    - how long after weed and feed can the cat go out
  - question: Rain days
    answer: The route slides to the next dry day.
    asked:
    - what if raining
    - It's pouring here and today's my day. Is the crew still coming?
    - Do you mow when the grass is soaked?
  - question: Gates
    answer: Leave them unlocked. Our machines need a 36 inch opening.
    asked:
    - gate width?
    - Wednesday's good, but the back is padlocked. Should I leave it open?
    - will the aerator fit through a three foot gap
  unanswered:
  - What kind of grass do I have?
  - do you sell gift cards
  - Are your mowers battery powered?
  - what time does the office open
  - Can you send a price list?
locksmith-h:
  services:
  - name: Emergency lockout
    asked:
    - I'm on the doorstep and my keys are on the kitchen table
    - Popped out to the bins and the door slammed behind me, I'm in my slippers! Can you come now?
    - lockd out of flat help
    - how much to come and get me back into my house
  - name: Lock change
    asked:
    - My ex still has a key and I don't want it to work
    - We move in on Friday and who knows who has copies. Could you put new barrels in that afternoon?
    - changing locks front n back
    - What's the cost of swapping a cylinder for a new one?
  - name: uPVC mechanism repair
    asked:
    - the handle on my white plastic door won't lift so the hooks don't catch
    - Our double glazed back door has been stiff for months and now the handle just flops. Is Tuesday possible?
    - upvc door gearbox broke
    - price to fix the long multipoint strip down the door edge?
  - name: Key safe fitting
    asked:
    - Mum's carers need a way to let themselves in with a code
    - We're starting a holiday let and want one of those little combination boxes on the wall. Next week?
    - fit keybox outside
    - how long to put up the coded box that holds a spare
  - name: Safe opening
    asked:
    - I've forgotten the combination and our passports are inside
    - We found a locked strongbox bolted in Grandad's wardrobe and nobody has the code. Could you come Saturday?
    - cant open my safe battery dead
    - What do you charge to get into a jammed home safe?
  - name: Home security check
    asked:
    - There have been burglaries on our road and I'd like to know our weak spots
    - I've started living alone and would feel better if someone looked over the doors and windows. Any morning.
    - securty assessment house
    - is there a fee for the visit where you walk round and advise
  unserved:
  - I need a new car key programmed
  - locked out of my email account
  - Can you supply a security guard for a party?
  - problem with my door
  - are you the locksmith
  faq:
  - question: Payment methods
    answer: Card, cash or transfer once the job is done.
    asked:
    - card ok
    - My purse is indoors. Can I pay you afterwards?
    - do you take a transfer for a lock change
  - question: Guarantee
    answer: Twelve months on parts and labour.
    asked:
    - warrenty?
    - Thursday's fine. What if it plays up in a few months?
    - Is labour covered as well as parts if it fails?
  - question: Areas
    answer: All Leeds postcodes, plus Otley and Wetherby.
    asked:
    - cover LS17?
    - I'm a little way out of town. How far do you go?
    - would you fit a key safe in Otley
  - question: Do I need to prove I live there?
    answer: Yes, photo ID or a tenancy agreement. You can show it once inside.
    asked:
    - id needed?
    - Everything with my name on is in the house. Will you still help?
    - Is a tenancy agreement enough proof?
  - question: Will you damage my door?
    answer: We pick first and drill only as a last resort, with your permission.
    asked:
    - do u have to drill
    - It's an original Edwardian door. Will it be marked?
    - can you pick it rather than break it
  - question: Do your locks meet insurance standards?
    answer: Yes, BS3621 deadlocks and three-star anti-snap cylinders.
    asked:
    - bs3621?
    - My policy is fussy about what's fitted. Are yours approved?
    - Are the cylinders anti-snap?
  unanswered:
  - Do you run lock picking courses?
  - will my landlord pay me back
  - Is your van unmarked?
  - What are your hours at Christmas?
  - can I book for half four
car-detailing-h:
  services:
  - name: Express Wash
    description: Outside only, by hand
    asked:
    - it's covered in pollen and I just want the outside rinsed off
    - Picking up a client at three and the car's dusty. Can you do a quick once-over outside at one?
    - fast carwash
    - how long is the basic soap and dry
  - name: Interior Detail
    description: Seats, carpets and trim
    asked:
    - The kids have ground crackers and juice into every seat
    - Back from camping and the cabin's full of sand and dog hair. Outside is fine. Thursday?
    - inside clean only deep
    - What's it cost to shampoo the carpets and upholstery?
  - name: Full Detail
    description: Inside and out, with wax
    asked:
    - I'm selling it and want the whole thing spotless, cabin and body
    - It's my wife's birthday and I'd love her SUV to get the works, inside and out. Saturday open?
    - complete detailing in and out
    - how much for the one where you clean everything
  - name: Paint Correction
    description: Machine polish for swirls
    asked:
    - in the sun my black hood is covered in fine spiderweb scratches
    - Years of drive-through washes have left swirls all over. Could you buff them out next week?
    - correct paint buffing
    - How many hours does the machine polishing take?
  - name: Ceramic Coating
    description: Three-year protection
    asked:
    - I want something that protects the finish for years and makes water bead
    - Taking delivery of a new truck on the 5th and I'd like that hard nano layer put on right away.
    - ceramik coat tesla
    - price on the long lasting glassy sealant?
  - name: Headlight Restoration
    description: Clears cloudy lenses
    asked:
    - my front lamps have gone yellow and foggy
    - I can barely see at night because the lenses are so hazy. Could you fit me in Monday?
    - restore head lights
    - What do you charge to make the plastic over the lights clear again?
  unserved:
  - my headlight bulb is out
  - I want the whole car painted red
  - Can you pressure wash my driveway?
  - what packages do you have
  - want to bring my car in
  faq:
  - question: Can I wait there?
    answer: Yes, our lounge has Wi-Fi and coffee.
    asked:
    - waiting room?
    - I'll take the 9 am but have no ride. Anywhere to sit?
    - is there wifi
  - question: Running late
    answer: We hold your spot for fifteen minutes, then rebook.
    asked:
    - grace period?
    - Traffic's awful over here. What happens if I'm ten minutes behind?
    - How long do you hold my wash slot?
  - question: Gift cards
    answer: Sold in any amount. They never expire.
    asked:
    - gift cert?
    - My dad's a car nut. Can I buy him a voucher?
    - is the card I got two Christmases ago still good
  - question: Should I empty my car?
    answer: Please remove belongings and child seats. We cannot reinstall child seats.
    asked:
    - take my stuff out first?
    - See you Friday. Can the golf clubs stay in the trunk?
    - Will you put the baby seat back in?
  - question: Oversize vehicles
    answer: Trucks and three-row SUVs add $30. RVs do not fit our bay.
    asked:
    - suv surcharge?
    - I drive a Suburban. Is it more because it's big?
    - would a motorhome fit in your bay
  - question: Wraps and matte finishes
    answer: We use wrap-safe products and never polish matte surfaces.
    asked:
    - vinyl wrap ok?
    - Mine is satin gray and I don't want it turning shiny. Can you handle that?
    - Is your soap safe on matte paint?
  unanswered:
  - Can I charge my EV while I wait?
  - do you sell the wax you use
  - Do you have cameras on the lot?
  - anything open tomorrow
  - When do you close on Saturday?
chimney-sweep-h:
  services:
  - name: Open fire sweep
    asked:
    - soot keeps dropping into the grate in our ordinary fireplace
    - We've a traditional coal fire in the front room, no stove, and it's due its yearly brush. Tuesday?
    - sweeping for open fireplace
    - how much to do the chimney above a normal open hearth
  - name: Stove sweep
    asked:
    - Our log burner's flue hasn't been cleaned for two years
    - We ran the woodburner every night last winter and I'd like it brushed through. Any Friday in September.
    - multifuel stove need sweeped
    - What's the price for cleaning the liner on a wood burner?
  - name: Stove service
    asked:
    - the rope round my burner's door is hanging off and the firebricks are cracked
    - The flue's been done but the stove itself needs new seals and a going-over. Could you come Monday?
    - woodburner servicing
    - cost of the one where you renew the seals and check the baffle?
  - name: Nest removal
    asked:
    - jackdaws have stuffed the chimney with twigs
    - The birds have gone now but sticks keep falling down and it's blocked solid. Can you come this week?
    - old bird nest in chimny take out
    - How long does it take to pull out what the crows built?
  - name: Cowl fitting
    asked:
    - Rain comes straight down the pot and I'd like something on top
    - We're fed up with pigeons falling in. Could you put a guard on before spring?
    - fit chimney cap
    - what do you charge for the metal hat that goes on the pot
  - name: CCTV flue inspection
    asked:
    - I want to see whether the lining is cracked inside
    - We had a small chimney fire and the insurer wants footage of the inside. Is Thursday free?
    - camera check flu
    - How much is the one where you send a camera up?
  unserved:
  - I want CCTV put up over my drive
  - my gas boiler needs a service
  - Can you take down the whole chimney stack?
  - It's about my chimney
  - can you fit me in
  faq:
  - question: Will it make a mess?
    answer: No. We seal the opening, sheet the floor and use a filtered vacuum.
    asked:
    - is it messy
    - We've just had cream carpets laid. Should I be worried?
    - Do you bring your own dust sheets?
  - question: Before we arrive
    answer: No fire for 24 hours. Empty the ash and clear the mantelpiece.
    asked:
    - any prep
    - You're coming at ten tomorrow. Can we light it tonight?
    - should I move the ornaments off the mantelpiece
  - question: Certificates
    answer: Emailed after every sweep and accepted by insurers.
    asked:
    - do i get a cert
    - My landlord is a stickler. Will I have proof it was done?
    - Will my insurer accept your paperwork?
  - question: How can I pay?
    answer: Card or cash on the day.
    asked:
    - contactless?
    - Wednesday's lovely. Do I need to go to the cashpoint?
    - can I pay for the cowl by card
  - question: Parking
    answer: We need a space near the door. Please supply a permit if your street has them.
    asked:
    - need parking?
    - We've no drive, I'm afraid. Where will you put the van?
    - Shall I get you a visitor permit?
  - question: Discounts
    answer: £10 off for pensioners, or when neighbours book the same day.
    asked:
    - oap rate?
    - Money's a bit tight this year. Any offers on?
    - is it cheaper if next door has a sweep too
  unanswered:
  - Do you appear at weddings for luck?
  - can I put the soot on my garden
  - Where can I buy dry logs for the fire?
  - do you work weekends
  - What's the soonest you could come?
