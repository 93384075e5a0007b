# Invented businesses, each with its FAQ, its services and its customers' words. All of it is model-written.
cobbler:
  about: reheel, full resole, stitching repair, shoe stretching, boot zip replacement, clean and polish
  services:
  - name: Reheel
    description: New rubber top pieces or stiletto tips
    asked:
    - my stilettos are down to the metal pin and click on the pavement
    - the blocks at the back of my work shoes have worn to a slope
    - little rubber tip came off my court shoe
  - name: Full resole
    description: The whole sole replaced in leather or rubber
    asked:
    - there's a hole under the ball of my foot and my socks get wet
    - my walking boots have no tread left from front to back
    - need whole new bottoms on my brogues
  - name: Stitching repair
    description: Split seams and loose straps sewn
    asked:
    - the thread has gone along the side of my loafer and it's gaping
    - sandal strap needs sewing back on
    - the tongue is coming away from my boot
  - name: Shoe stretching
    description: Easing tight footwear in width or length
    asked:
    - my new oxfords pinch my little toes
    - I need a bit more room for my bunion
    - bought them half a size too small and can't return them
  - name: Boot zip replacement
    description: A new zip fitted to ankle or long boots
    asked:
    - my knee-highs won't do up, the teeth keep splitting apart
    - the slider came right off the side fastener
    - zipper's bust on my left one
  - name: Clean and polish
    description: Leather washed, fed and buffed
    asked:
    - white salt marks all over my black leather pair
    - I want a mirror shine for a parade
    - they look dull and grubby and I have an interview
  faq:
  - question: Payment
    answer: Cash or card, paid when you collect. There is a £5 minimum on cards and we can't take Amex.
    asked:
    - cash only?
    - i pay before or after is finish
    - If I leave my boots for a resole, do you need the money up front?
    - Lovely, and is American Express all right when I collect?
  - question: I've lost my ticket. What now?
    answer: Bring photo ID and describe the pair, and we'll find them in the book.
    asked:
    - lost ticket
    - i no find the small paper you give me
    - My stub went through the wash. Can I still collect my shoes?
    - Would my driving licence do in place of the slip?
  - question: How long do you keep finished repairs?
    answer: Three months. Anything unclaimed after that goes to the hospice shop.
    asked:
    - unclaimed shoes
    - forgot my boots since 6 weeks u still have them
    - I'm abroad until May. Will you hang on to them once they're reheeled?
    - Is it true things go to charity if nobody comes back?
  - question: Is your work guaranteed?
    answer: If anything we fitted comes loose within six months we redo it free. Ordinary wear isn't covered.
    asked:
    - warranty?
    - new heel fall off after one week you fix free?
    - The sole you put on last month is peeling. Do I have to pay again?
    - Sounds good, but what if the stitching doesn't hold?
  - question: Finding us
    answer: Stall 14 in the covered market, beside the fishmonger. Use the Corn Street entrance.
    asked:
    - address
    - were is ur shop
    - I've got my ticket but my wife dropped them off. Whereabouts are you?
    - Which door of the market is closest to you?
  - question: Can I post shoes to you?
    answer: Yes. Put your name and number in the box. Tracked return postage is £7.
    asked:
    - mail order repairs?
    - i live far can send by parcel
    - What would you charge to send them back after the resole?
    - I'm boxing up my brogues now. Should I put a note inside?
  - question: Do you have vegan materials?
    answer: We keep synthetic soles, plant waxes and glue with no animal content. Just ask.
    asked:
    - vegan options
    - i dont want nothing from animal on my shoe possible?
    - Could the clean and polish be done without beeswax?
    - Great, and is your glue plant based?
  - question: Will you do just one shoe?
    answer: Heels and soles are only done in pairs so that you walk level. For other jobs one shoe is enough.
    asked:
    - single shoe ok?
    - only left is broke i must bring both?
    - The right heel is perfectly fine. Does it have to be replaced too?
    - Do you need the other boot as well when you do the zip?
  - question: Designer shoes
    answer: We handle luxury makes and can match red soles. We are independent, so the maker's own warranty may lapse.
    asked:
    - luxury brands?
    - u work on expensive italian designer heels
    - Can you keep the underside red when you resole them?
    - Would coming to you void the guarantee from the manufacturer?
  - question: What do you sell over the counter?
    answer: Laces, insoles, cedar shoe trees, creams and waterproofing spray.
    asked:
    - got laces?
    - can buy the spray for rain there
    - I'd like to polish them myself at home. Do you stock a tan cream?
    - While I'm collecting, could I pick up some insoles?
  unanswered:
  - Do you take on apprentices?
  - Can I borrow a pair of shoes while mine are in?
  - Is there a discount for pensioners?
  - Is there a toilet in the market?
  - Do you buy second-hand designer shoes?
  - can i bring my dog
  - How much is a full resole?
  - How long does shoe stretching take?
  - Are you open on Saturday afternoon?
  - Any slots tomorrow for a reheel?
  - price for boot zip pls
  - Can I book two pairs in for Monday?
  unserved:
  - I need a spare front door key cut
  - I want a pair of brogues made from scratch
  - can you dye my ivory wedding shoes navy
  - the wheel has snapped off my suitcase

phone-and-laptop-repair:
  about: phone screen replacement, laptop screen replacement, battery swap, charging port repair, liquid damage treatment, data recovery, malware removal
  services:
  - name: Phone screen replacement
    asked:
    - dropped my cell and the front glass is a spiderweb
    - green lines down my iPhone and touch doesn't respond
    - my Android's display is shattered
  - name: Laptop screen replacement
    asked:
    - shut my MacBook on a pen and now there's a black blotch
    - my notebook only shows a picture on an external monitor
    - kid stepped on the Chromebook and cracked the LCD
  - name: Battery swap
    asked:
    - it goes from full to dead in two hours
    - shuts off at 30 percent every day
    - my computer dies the second I unplug it
  - name: Charging port repair
    asked:
    - I have to hold the cable at an angle to get any power
    - the plug keeps falling out of the bottom
    - bent pins in the USB-C socket
  - name: Liquid damage treatment
    asked:
    - it fell in the toilet
    - knocked a latte over my computer
    - went swimming with it in my pocket
  - name: Data recovery
    asked:
    - I erased all our baby pictures by accident
    - my thesis is on a drive that just clicks
    - need my contacts pulled off a dead handset
  - name: Malware removal
    asked:
    - pop-ups everywhere since I clicked a link
    - I think I've got a virus
    - my browser keeps sending me to weird sites
  faq:
  - question: Warranty
    answer: Parts and labor are covered for 90 days. New drops and spills are excluded.
    asked:
    - repairs guaranteed?
    - if same problem come back next month i pay again?
    - The battery you put in three weeks ago is acting up. Am I covered?
    - Cool, and if I drop the new screen, is that on me?
  - question: Do you need my passcode?
    answer: Only for testing. You can keep it to yourself and test with us at pickup. We never open photos or messages.
    asked:
    - PIN required?
    - i dont want give password is ok
    - Will the tech be able to read my texts during the screen replacement?
    - There's private stuff on there. Does anybody look through it?
  - question: Should I back up first?
    answer: Yes. Hardware repairs don't normally erase anything, but save a copy to the cloud in case.
    asked:
    - backup needed?
    - my foto will be delete when u fix?
    - Does a battery swap wipe my data?
    - Before I come in, is it worth copying everything to the cloud?
  - question: Are your parts original?
    answer: You choose between manufacturer parts and high-grade aftermarket ones. Both are new, never salvaged.
    asked:
    - OEM parts?
    - is real screen or copy one
    - I don't want a knockoff battery. What kind do you put in?
    - Do your components come out of other people's old phones?
  - question: What if you can't fix it?
    answer: You owe nothing. We don't charge for an unsuccessful attempt.
    asked:
    - no fix no fee?
    - if cannot repair still i must pay
    - Say the data recovery turns up nothing. Do I get a bill?
    - It may be too far gone. Am I out any money if you try and fail?
  - question: Loaner phones
    answer: Borrow a basic handset for your SIM with a refundable $50 deposit.
    asked:
    - loaner available?
    - u have other phone for me meanwhile
    - I'm on call for work and can't be unreachable while you have mine. Any options?
    - Do I get the deposit back when I return the spare?
  - question: How can I pay?
    answer: Cards, cash and mobile wallets. Bills over $200 can be split into four installments. No checks.
    asked:
    - Apple Pay?
    - can pay litle by litle
    - Money's tight. Could I spread the laptop screen over a few payments?
    - Thanks, and can my grandma write you a check?
  - question: Parking
    answer: The plaza lot behind the store is free for two hours.
    asked:
    - parking lot?
    - where i put the car
    - Will I get ticketed out back while I wait for my phone?
    - I'm driving over with the laptop. Do I need quarters for a meter?
  - question: Can someone else pick up my device?
    answer: Yes, if you give us their name at drop-off and they show ID.
    asked:
    - pickup by a friend?
    - my brother come take it for me ok
    - I'm stuck at work, so could my wife grab the laptop?
    - What does my son have to show you to get my phone?
  - question: Recycling old electronics
    answer: Leave dead devices, cables and batteries with us at no charge. Drives are shredded.
    asked:
    - e-waste drop-off?
    - can i throw old broken tablet at ur store
    - I've got a drawer full of dead batteries and chargers. Will you take them?
    - If I junk my old laptop with you, what happens to the drive?
  unanswered:
  - Do you sell refurbished phones?
  - Can you bill my insurance directly?
  - Does a technician ever come to the house?
  - Is there a student discount on parts?
  - Is there wifi I can use while I wait?
  - Are you hiring repair techs?
  - What's a phone screen replacement cost?
  - How long does a battery swap take?
  - what time do u close today
  - Can I get my laptop in at noon Friday?
  - Are you open Sundays for pickup?
  - Any openings for malware removal this week?
  unserved:
  - my game console won't read discs
  - I want my phone unlocked for another carrier
  - the office printer keeps jamming
  - I need someone to set up my home router

tailor-and-alterations:
  about: trouser hemming, waist adjustment, sleeve shortening, bridal alterations, new zip, invisible mending, relining
  services:
  - name: Trouser hemming
    description: Legs taken up or let down
    asked:
    - my jeans drag on the floor
    - these chinos need two inches off the bottom
    - my son's shot up and his school trousers are above his ankles
  - name: Waist adjustment
    description: Trousers and skirts taken in or let out
    asked:
    - I've lost weight and my trousers fall down without a belt
    - can't do up the button on my skirt any more
    - my jeans fit on the hips but gape at the back
  - name: Sleeve shortening
    description: For jackets, coats and shirts
    asked:
    - my blazer comes down over my knuckles
    - the arms on this coat are too long
    - I'd like a bit of shirt cuff to show under my jacket
  - name: Bridal alterations
    description: Fitting, hem and bustle for wedding gowns
    asked:
    - I'm getting married in June and the bodice is loose
    - I need a way to hook up my train for the first dance
    - want to wear mum's gown down the aisle but it doesn't fit
  - name: New zip
    description: Replacement on any garment
    asked:
    - my fly won't stay up
    - the teeth on my parka come apart when I fasten it
    - slider's come off the back of my dress
  - name: Invisible mending
    description: Holes and tears rewoven
    asked:
    - moths have been at my cashmere
    - caught my suit on a nail and don't want the repair to show
    - there's a cigarette burn in my tweed
  - name: Relining
    description: A complete new lining for a coat, jacket or skirt
    asked:
    - the silky inside of my overcoat is in shreds
    - outside of the jacket is fine but the inner layer has perished
    - I'd like the satin inside my blazer swapped for something bright
  faq:
  - question: What should I bring to a fitting?
    answer: The shoes, belt and underwear you plan to wear with the garment.
    asked:
    - what to bring
    - i need take my heels with me?
    - Does it matter which bra I have on for the bridal fitting?
    - I'm coming straight from the gym. Will trainers do when you pin the hem?
  - question: Must clothes be clean?
    answer: Yes, freshly washed or dry cleaned. Wash new denim once first, as it shrinks.
    asked:
    - wash first?
    - coat is little dirty its problem?
    - The jeans are brand new. Should they go through the machine before hemming?
    - I wore the suit last night. Will you accept it as it is?
  - question: Deposits
    answer: We ask for half up front on work over £60, with the balance on collection.
    asked:
    - deposit needed?
    - how much money i give in advance
    - Do I have to put anything down for the relining?
    - Right, and when is the other half due?
  - question: What if it doesn't fit afterwards?
    answer: Come back within 14 days and we'll adjust our work for nothing.
    asked:
    - free readjustment?
    - u made too tight can do again
    - I tried them on at home and one leg you hemmed is longer. What now?
    - How many days have I got to tell you if I'm not happy?
  - question: Can I pin it myself?
    answer: Yes. Use safety pins, or leave a garment that fits well for us to copy.
    asked:
    - own measurements ok?
    - i mark at home and just drop it ok?
    - My husband won't come to a fitting. Could you go by his old trousers?
    - Could you match the sleeves to another jacket if I bring it?
  - question: Leather, suede and fur
    answer: We sew leather and suede on a special machine. We don't handle real fur.
    asked:
    - suede ok?
    - u can sew on lether
    - It's a cowhide biker jacket that needs the zip. Can your machines cope?
    - I've inherited a mink. Is that a material you'd touch?
  - question: Access
    answer: We're on the first floor, up twelve stairs with no lift. Ring the bell and we'll see you in the ground-floor room.
    asked:
    - wheelchair access?
    - have elevator? my knee bad
    - Mum uses a walking frame. How would she get to her fitting?
    - Will I have to carry the pushchair up any steps?
  - question: Can I ask for a female fitter?
    answer: Of course. All pinning is done in a private room with a locking door.
    asked:
    - woman tailor?
    - i prefer lady for measure me
    - For religious reasons I can't have a man pin my waist. Is that all right?
    - I'm a bit shy. Is there somewhere private to change?
  - question: How will I know it's ready?
    answer: We text you when it's finished, or ring if you only have a landline.
    asked:
    - text when done?
    - u msg me when finish?
    - Should I keep ringing about my coat or will you get in touch?
    - I haven't got a mobile, so how will you tell me to collect?
  - question: Can I supply my own fabric or trimmings?
    answer: Yes, bring your own cloth, lace or buttons. We return all the offcuts.
    asked:
    - own fabric?
    - i have already the buttons u can use them
    - I found a lovely paisley silk. Could you use that for the relining?
    - Do I get the leftover material back?
  unanswered:
  - Do you run sewing classes?
  - Is there parking near the shop?
  - Can I pay the balance by cheque?
  - Do you sell gift vouchers?
  - Can you deliver it to my office?
  - What make of sewing machine would you recommend?
  - How much to hem two pairs of trousers?
  - Can I book a fitting for Thursday?
  - How long is a bridal appointment?
  - open late any night?
  - What do you charge for a new zip?
  - Have you anything free on Saturday morning?
  unserved:
  - I want a three-piece suit made to measure
  - I need to hire a dinner jacket
  - can you get red wine out of a silk blouse
  - twenty polo shirts embroidered with our logo

car-garage:
  about: MOT test, full service, oil and filter change, brake pads and discs, wheel alignment, air con regas, clutch replacement, engine diagnostics
  services:
  - name: MOT test
    description: The annual legal roadworthiness test
    asked:
    - my certificate runs out next week and I can't tax the car
    - it's turning three so it needs its first legal check
    - need the yearly roadworthiness thing
  - name: Full service
    description: All fluids, filters and plugs with a 60-point check
    asked:
    - it's due the big 24,000 mile one
    - no maintenance in two years, I want everything gone over
    - give it the works, plugs, fluids, the lot
  - name: Oil and filter change
    description: Engine oil drained and renewed
    asked:
    - the stuff on the dipstick is black
    - just want it drained and fresh 5W-30 put in
    - quick lube job and nothing else
  - name: Brake pads and discs
    description: Worn friction parts renewed, per axle
    asked:
    - horrible grinding whenever I slow down
    - it squeals as I stop at the lights
    - takes much longer to stop than it used to
  - name: Wheel alignment
    description: Laser tracking adjustment
    asked:
    - it drifts left on a straight road
    - steering's been off centre since I hit a kerb
    - front tyres are wearing on the inside edge only
  - name: Air con regas
    description: Refrigerant recharge and leak check
    asked:
    - the vents blow warm even on the coldest setting
    - we're roasting in there, it won't cool down
    - AC needs topping up
  - name: Clutch replacement
    description: New plate, cover and release bearing
    asked:
    - the revs climb but the car doesn't go any faster
    - biting point is right at the top
    - left pedal is slipping and it smells burnt on hill starts
  - name: Engine diagnostics
    description: Fault codes read and traced
    asked:
    - an amber warning light has come on
    - it keeps going into limp mode and I don't know why
    - can you plug it into the computer and see what's wrong
  faq:
  - question: Courtesy cars
    answer: We lend two small automatics free to drivers over 25. Just replace the fuel.
    asked:
    - loan car?
    - u give me other car when mine in garage
    - How do I do the school run while you've got mine for the clutch?
    - I'm 23. Am I old enough to borrow one of yours?
  - question: Can I wait on site?
    answer: Yes, there's a heated lounge with coffee, wifi and a toilet.
    asked:
    - waiting room?
    - can i sit there til its done
    - Is there anywhere to work on my laptop during the MOT?
    - Brilliant, and can I get a hot drink while you do the oil?
  - question: What happens if my car fails its MOT?
    answer: We give you the list of defects. The retest is free within ten working days.
    asked:
    - free retest?
    - if not pass i pay second time?
    - It failed on a bulb on Monday. How long have I got to bring it back?
    - Will I be told exactly why if it doesn't get through?
  - question: Will you do extra work without asking?
    answer: Never. We send a video and a quote and wait for your approval.
    asked:
    - surprise charges?
    - u call me first if find more problem?
    - If you spot worn brakes during the service, will you just go ahead?
    - My last garage doubled the bill without a word. Could that happen here?
  - question: Will using you affect my manufacturer's warranty?
    answer: No. We follow the maker's schedule and update your book or digital record.
    asked:
    - dealer warranty still valid?
    - u put stamp in the book?
    - The car's only a year old. Do I lose my cover by not going to the main dealer?
    - Will the full service show up in its online history?
  - question: Can I supply my own parts?
    answer: Sorry, no. We only fit parts and fluids from our own suppliers.
    asked:
    - customer-supplied parts?
    - i buyed pads online u fit them?
    - I've five litres of the right oil in the shed. Can you use that?
    - My mate can get a clutch kit cheap. Would you do labour only?
  - question: Key drop
    answer: When we're closed, leave the car on the forecourt and post the keys through the red box by the shutter.
    asked:
    - overnight drop-off?
    - nobody there where i put key
    - My shift starts at five. Can I leave it with you the night before the MOT?
    - Is the red box by the shutter the one I should use?
  - question: Electric and hybrid vehicles
    answer: Two of our technicians are high-voltage qualified, so both are welcome.
    asked:
    - EVs?
    - u know work on hybrid car
    - Mine's a plug-in. Are you able to do the brakes on those?
    - Is anyone there trained for high voltage systems?
  - question: Paying
    answer: Card or bank transfer before the car leaves. Interest-free finance is available above £300.
    asked:
    - take credit cards?
    - can i do monthly instalment
    - I can't afford the clutch in one go. Any way to spread it?
    - Could I drive it home and transfer the money on Friday?
  - question: Cancellations
    answer: Give us 24 hours' notice and there's no fee. Missed appointments are £25.
    asked:
    - cancellation fee?
    - if i dont come u charge me?
    - I might sell the car before the service. How much notice do you need?
    - I clean forgot yesterday's MOT. Do I owe you anything?
  unanswered:
  - Do you have any used cars for sale?
  - Will you wash it before I pick it up?
  - Can I keep the old parts?
  - Do you offer fleet accounts?
  - Which bus goes past the garage?
  - Can my son do work experience with your technicians?
  - How much is an MOT?
  - How long does a full service take?
  - Can you fit my car in on Tuesday?
  - what time u open saturday
  - What's the earliest slot for a regas?
  - Price for front pads and discs?
  unserved:
  - there's a dent in the door that needs respraying
  - a stone has chipped my windscreen
  - I'm stranded on the motorway and need a tow
  - I want the rear windows tinted

picture-framer:
  about: custom print framing, canvas stretching, shadow box, jersey framing, glass replacement, mat cutting, antique frame restoration
  services:
  - name: Custom print framing
    asked:
    - I have a concert poster I want behind glass on my wall
    - my diploma's still in its envelope and I'd like it up in the office
    - bought an odd-size lithograph and nothing ready-made fits
  - name: Canvas stretching
    asked:
    - brought an oil painting home rolled in a tube and it needs to go on bars
    - my painting sags and ripples in the middle
    - I want a gallery wrap for a loose acrylic on cloth
  - name: Shadow box
    asked:
    - I'd like to display Grandpa's medals and pocket watch together
    - something deep enough for my dried wedding bouquet
    - a keepsake case for baby shoes and the hospital bracelet
  - name: Jersey framing
    asked:
    - got a signed football shirt for the den wall
    - my daughter's hockey sweater, with the number showing
    - want to hang up my old team uniform top
  - name: Glass replacement
    asked:
    - it fell off the wall and the pane shattered, the wood is fine
    - there's a crack across the front of our wedding picture
    - the plexi is all scratched and needs swapping
  - name: Mat cutting
    asked:
    - I only need the white cardboard border
    - need a card surround with three openings
    - a bevelled window so a 5x7 sits in the 8x10 I already own
  - name: Antique frame restoration
    asked:
    - the gold leaf is flaking off a Victorian surround
    - chunks of carved plaster have broken off the corners
    - great-grandma's ornate molding needs regilding
  faq:
  - question: Will my art fade or yellow?
    answer: We use acid-free boards and glazing that blocks 99% of UV. Avoid direct sun all the same.
    asked:
    - UV protection?
    - the colour go away with sun?
    - Are the mats you cut acid-free?
    - It's going opposite a bright window. Will the autograph on the jersey last?
  - question: Is my piece insured while you have it?
    answer: Yes, up to $10,000 against fire, theft and accidents in the shop.
    asked:
    - insured?
    - if u damage my painting who pay
    - The canvas is worth about eight grand. What if you have a break-in?
    - I'm nervous leaving an original. Is it covered if there's a fire?
  - question: Can you help me choose?
    answer: Design advice is free. Bring a photo of the room and borrow up to three corner samples.
    asked:
    - design advice?
    - i dont know wich color look good u help
    - Could I take a couple of molding samples home to see against the paint?
    - I have no eye for this. Will somebody suggest a mat?
  - question: Deposits
    answer: We take 50% with the order and the rest at pickup.
    asked:
    - down payment?
    - i pay all now or half
    - Do you need money before you start on the shadow box?
    - Okay, and when do I owe the remainder?
  - question: Returns and changes
    answer: You can change or cancel within 48 hours. After that materials are cut and we can't refund.
    asked:
    - refund policy
    - i order yesterday black but now want white can change?
    - If I call off the order tomorrow, do I get my deposit back?
    - What if I get it home and decide I don't like the style?
  - question: Is there a size limit?
    answer: We go up to 60 by 96 inches. Nothing is too small.
    asked:
    - max dimensions?
    - my map very big 2 meter is possible
    - The canvas is seven feet wide. Can your shop handle that?
    - It's only a postage stamp. Is that too tiny for you?
  - question: Does it come ready to hang?
    answer: Yes, with wire and bumpers fitted, plus wall hooks rated for the weight.
    asked:
    - hardware included?
    - have the string on back already?
    - Do I need to buy hooks for the jersey once it's done?
    - Perfect, and will there be a wire on it when I pick up?
  - question: Delivery
    answer: Our van delivers in the county for $30. We don't ship by carrier.
    asked:
    - do you deliver
    - can bring to my house when finish
    - That size won't fit in my car. How do I get it home?
    - Could you mail the finished print to my sister in Oregon?
  - question: Discounts
    answer: Working artists, students and veterans get 15% off, as does any order of five or more pieces.
    asked:
    - military discount?
    - more cheap if i do many?
    - I'm a painter getting ready for a show. Any break on the stretching?
    - Does my college ID get me anything off?
  - question: Can the mounting be undone?
    answer: Yes. We use paper hinges and hand stitching, never permanent glue or tape.
    asked:
    - reversible mounting?
    - u put glue on my picture?
    - Could I take the jersey out and wear it again someday?
    - Will the medals be stuck down for good?
  unanswered:
  - Would you show my art in your window?
  - Where do I park?
  - Do you teach a framing class?
  - Is your wood sustainably sourced?
  - Do you sell gift cards?
  - Can I have your scrap mat board for my school?
  - How much is a shadow box?
  - How long does canvas stretching take?
  - Are you open Monday?
  - Can I book a time for tomorrow afternoon?
  - cost of glass replacement
  - Any appointments left this weekend?
  unserved:
  - I need a painting appraised for an estate
  - can you retouch a torn old photograph
  - I want a portrait painted of my dog
  - I need passport pictures taken

guitar-repair-workshop:
  about: full setup, restring, refret, headstock repair, pickup installation, electronics repair, bridge reglue
  services:
  - name: Full setup
    description: Action, truss rod and intonation adjusted
    asked:
    - the strings sit so high it hurts to play
    - it's in tune open but sharp at the twelfth
    - I want the action lowered and the neck relief dialed in
  - name: Restring
    description: Old strings off, new ones on and tuned
    asked:
    - snapped my high E and don't know how to change it
    - just need a fresh set of tens put on
    - the wires are rusty and sound dead
  - name: Refret
    description: All fret wire pulled and replaced
    asked:
    - the metal bars on the neck are worn almost flat
    - I'd like to switch to stainless jumbos
    - deep grooves under the cowboy chords and nothing left to file
  - name: Headstock repair
    description: Breaks glued, splinted and touched up
    asked:
    - it fell off the stand and the top of the neck snapped
    - the part with the tuning pegs is hanging off
    - there's a split in the wood just behind the nut
  - name: Pickup installation
    description: New pickups fitted to electrics or acoustics
    asked:
    - I bought a pair of humbuckers and need them put in
    - I want to be able to plug in my acoustic
    - swap my single coils for something hotter
  - name: Electronics repair
    description: Faulty jacks, pots, switches and wiring
    asked:
    - the volume knob crackles
    - sound cuts out when I wiggle the cable
    - the selector switch is dead in the middle position
  - name: Bridge reglue
    description: A lifting acoustic bridge removed and reattached
    asked:
    - the wooden piece holding the strings is peeling off the body
    - I can slide paper under the block where the pins go
    - the tie block on my classical popped clean off the top
  faq:
  - question: Which instruments do you take?
    answer: Guitars, basses, ukuleles, banjos and mandolins, left- or right-handed. Nothing played with a bow.
    asked:
    - banjos?
    - u fix also ukelele or only guitar
    - Would you do a setup on a five-string bass?
    - I'm a lefty. Is that a problem for you?
  - question: Are strings included?
    answer: Strings are extra, from $8 a set, or bring your favorite brand.
    asked:
    - strings extra?
    - i can bring my own string?
    - Does the setup come with a new set or is that on top?
    - I've already got a pack of flatwounds. Okay to use those?
  - question: Do I need a case?
    answer: Please leave it in a hard case or gig bag. We have spares if you own neither.
    asked:
    - case required?
    - i have no bag for guitar is ok
    - Is a soft cover good enough when I drop it off for the refret?
    - Should I take the hardshell home or leave it with you?
  - question: Vintage instruments
    answer: We use hide glue and period-correct methods, and return every original part to protect the value.
    asked:
    - vintage experience?
    - guitar very old from 1959 u are careful with this?
    - Do I get the original pots back after the electronics work?
    - It's a prewar collector's piece. Would you use hide glue on it?
  - question: Estimates
    answer: Looking it over is free, with a written quote and no obligation.
    asked:
    - free quote?
    - cost money just for look at it?
    - If you check the headstock and I decide against it, do I owe anything?
    - Can I get the number in writing before you start?
  - question: Do you stand behind your work?
    answer: Structural repairs are guaranteed for a year, and we tweak setups free for 30 days.
    asked:
    - guarantee?
    - if glue open again u fix for free?
    - You set it up two weeks ago and it's started buzzing. Can I bring it back?
    - Nice, and how long am I covered on the bridge?
  - question: Payment methods
    answer: Cash, debit or credit, with a 3% fee on credit. We don't take gear in trade.
    asked:
    - cards ok?
    - how i can pay u
    - Could I give you a couple of pedals toward the refret?
    - Is there a surcharge if I use Visa at pickup?
  - question: Where is the workshop?
    answer: In the alley behind 40 Alder Street, above the print shop. Buzz at the green door.
    asked:
    - location?
    - cant find ur place wich door
    - I'm outside with my guitar and all I see is a print shop. Am I close?
    - What do I put in the GPS when I come for the estimate?
  - question: How should I store my guitar?
    answer: At 45 to 55 percent humidity, away from heaters, and never in a parked car.
    asked:
    - humidity advice
    - is bad keep guitar near radiator?
    - Is it okay in the trunk all day as long as it's in its case?
    - My apartment gets really dry in winter. How do I stop it cracking?
  - question: Can I try it before I take it home?
    answer: Please do. We have a soundproof booth with amps, or bring your own rig.
    asked:
    - test room?
    - i can play it there for check?
    - Is there an amp I can hear the new pickups through before I pay?
    - Mind if I bring my pedalboard to test it when it's done?
  unanswered:
  - Do you sell used guitars?
  - Can I rent an instrument while mine's in?
  - Can I watch you work on it?
  - Do you ship guitars out of state?
  - Got any gift certificates?
  - Can I put up a flyer for my band?
  - How much is a full setup?
  - How long does a refret take?
  - Is the workshop open Sunday?
  - any bench time free this week
  - Book me a restring for Friday at four
  - What's the price on a bridge reglue?
  unserved:
  - my tube amp blew a fuse
  - I'd like beginner lessons
  - I want the whole body repainted surf green
  - can you build me a custom guitar from scratch

furniture-restorer:
  about: French polishing, strip and refinish, chair regluing, veneer repair, recaning, reupholstery, woodworm treatment
  services:
  - name: French polishing
    description: A traditional shellac finish applied by hand
    asked:
    - I'd like the mirror gloss back on my Georgian mahogany table
    - the shellac on the piano lid has gone cloudy
    - want that deep hand-rubbed shine on an antique bureau
  - name: Strip and refinish
    description: Old paint or varnish removed, then oiled or waxed
    asked:
    - somebody painted my pine dresser grey and I want it bare again
    - get the sticky orange varnish off and oil it
    - take this dark oak back to its natural colour
  - name: Chair regluing
    description: Loose joints taken apart, glued and clamped
    asked:
    - our dining seats wobble when anyone sits down
    - the rungs keep popping out of the legs
    - my Windsor creaks and sways at every joint
  - name: Veneer repair
    description: Lifting or missing veneer and inlay relaid
    asked:
    - the thin top layer of wood is peeling off my sideboard
    - bits of the marquetry have dropped out
    - the walnut surface has bubbled up and chipped at the edge
  - name: Recaning
    description: Cane seats and backs rewoven
    asked:
    - my grandson put his foot through the woven seat
    - the rattan lattice has split
    - the honeycomb mesh on my bentwood rocker has given way
  - name: Reupholstery
    description: New springs, stuffing and covers
    asked:
    - the cat has shredded the fabric on my wingback
    - springs are poking through and the stuffing's gone flat
    - I want my chaise longue covered in green velvet
  - name: Woodworm treatment
    description: Infestation killed and holes filled
    asked:
    - lots of tiny holes with fresh dust underneath
    - something is eating my wardrobe
    - little beetles are crawling out of the chest
  faq:
  - question: Collection and delivery
    answer: Two of us will fetch and return pieces within 25 miles for £45, stairs included.
    asked:
    - do you collect
    - wardrobe too big for my car u can take?
    - We're in a third-floor flat. Would your people carry the sofa down?
    - Lovely, and how does the table get back to me after polishing?
  - question: Can you quote from photographs?
    answer: Yes. Email a full view, close-ups of the damage and the measurements for a free estimate.
    asked:
    - photo estimate?
    - i send picture u tell price ok?
    - Do you have to see the veneer in person to give me a figure?
    - Which shots would be useful in my email?
  - question: Will restoration reduce an antique's value?
    answer: Sympathetic work rarely does. We keep the patina and tell you if a piece is best left alone.
    asked:
    - affect resale value?
    - after fix it worth less money?
    - I may auction it one day. Would stripping it put buyers off?
    - I love its age and character. You won't make it look brand new, will you?
  - question: Aftercare
    answer: Dust with a dry cloth, wax yearly and avoid silicone sprays. Put nothing on a new finish for two weeks.
    asked:
    - care instructions
    - how i clean it after at home
    - Can I use a supermarket spray on French polish?
    - Once it's delivered, how soon can we put plates on it?
  - question: Deposits
    answer: A third when you accept the quote, and the remainder on completion.
    asked:
    - deposit amount?
    - must pay something before u start?
    - I'm happy with the quote. What do you need up front?
    - Is the rest due only when the chairs are finished?
  - question: Are your finishes safe for children and pets?
    answer: Once cured, our oils and waxes are toy-safe and food-safe, and treated timber is harmless to animals.
    asked:
    - non-toxic?
    - baby bite the wood is dangerous?
    - Will the woodworm treatment harm my cat?
    - Can we roll pastry straight on the table once it's oiled?
  - question: Can you match my other furniture?
    answer: We mix stains by hand. Lend us a drawer or shelf to match the colour against.
    asked:
    - colour matching?
    - can make same brown like my other table
    - You're only doing one chair of six. Will it be a different shade from the rest?
    - Would it help to bring a drawer so you can copy the tone?
  - question: Storage
    answer: Finished pieces are kept free for a fortnight, then at £10 a week.
    asked:
    - storage fees?
    - can stay with u some weeks after finish
    - Our house move has slipped. Could you hang on to the dresser until March?
    - What happens if I'm late collecting?
  - question: Do you take insurance claims?
    answer: Yes. We write reports on flood, fire and removal damage and can invoice the insurer directly.
    asked:
    - insurance work?
    - u make letter for my insurance company
    - The loss adjuster wants a written report on the sideboard. Can you do one?
    - It was damaged in the flood. Can the bill go straight to my insurer?
  - question: Handles, locks and keys
    answer: We hold a stock of reclaimed brass fittings and can have missing ones cast to match.
    asked:
    - spare handles?
    - one knob missing u have same?
    - While it's in for the veneer, could you find a key for the drawer?
    - Can you get a copy made of a brass hinge?
  unanswered:
  - Do you buy antique furniture?
  - Do you run weekend restoration courses?
  - Can I pay by credit card?
  - Is there parking at the workshop?
  - Could you lend us a table in the meantime?
  - How many years have you been trading?
  - What does recaning cost?
  - How long does French polishing take?
  - Are you open on bank holidays?
  - When's your next free slot for reupholstery?
  - id like to book 4 chairs in
  - What time do you shut on Fridays?
  unserved:
  - my grandfather clock has stopped chiming
  - I need a flat-pack wardrobe put together
  - can you sand our floorboards
  - I'd like fitted bookcases built in an alcove

camera-repair:
  about: sensor cleaning, shutter replacement, lens fungus removal, autofocus calibration, film camera overhaul, light seal replacement, LCD repair
  services:
  - name: Sensor cleaning
    asked:
    - dark specks in the same place in every sky, whichever lens I use
    - dust got inside my mirrorless body when I swapped lenses
    - I keep cloning out the same spots at f/16
  - name: Shutter replacement
    asked:
    - my DSLR hit 300,000 clicks and won't fire anymore
    - a blade is hanging down behind the mirror
    - the curtain in my digital body is mangled
  - name: Lens fungus removal
    asked:
    - there's something like cobwebs growing inside the glass
    - my zoom got moldy in the basement
    - white branching threads between the elements
  - name: Autofocus calibration
    asked:
    - I aim at the eyes and the ears come out sharp
    - my 85mm always locks on just behind the subject
    - it beeps to confirm but consistently misses by an inch
  - name: Film camera overhaul
    asked:
    - Dad's old 35mm sat for thirty years and everything is stiff
    - my mechanical rangefinder needs a CLA
    - the wind lever is gummy and the slow speeds drag
  - name: Light seal replacement
    asked:
    - orange streaks across my negatives
    - the foam around the back door has turned to goo
    - every roll comes back fogged along one edge
  - name: LCD repair
    asked:
    - the rear screen is cracked
    - flip-out display goes black when I tilt it
    - can't see menus or playback, the monitor is just white
  faq:
  - question: Which brands do you work on?
    answer: All major Japanese and German makes, plus Soviet and medium format gear.
    asked:
    - Pentax ok?
    - u repair russian camera?
    - Would you take a Hasselblad for an overhaul?
    - Mine's a Fuji. Is that a make you clean sensors on?
  - question: Inspection fee
    answer: We charge $25 to assess your gear, credited to the repair if you go ahead.
    asked:
    - bench fee?
    - i pay only for checking?
    - If I turn down the shutter quote, what do I owe?
    - Does the twenty-five dollars come off the final bill?
  - question: Can I mail in my gear?
    answer: Yes. Double-box it with two inches of padding. We ship back insured to US addresses only.
    asked:
    - mail-in repairs?
    - i am in canada can send to u?
    - How should I pack a lens so it gets to you in one piece?
    - I'm three states away. Is it insured on the trip back?
  - question: What should I leave with the camera?
    answer: A charged battery and the lens you use most. Keep your strap, memory cards and film.
    asked:
    - include accessories?
    - need give u battery also?
    - Should I take the SD card out before the sensor cleaning?
    - Do you want my lens too, or only the body?
  - question: Warranty on repairs
    answer: Six months on the fault we fixed, excluding impact, sand and water.
    asked:
    - work guaranteed?
    - broke again same thing after 2 month is free?
    - If the shutter you put in fails this summer, am I covered?
    - Good to know. Would a trip to the beach void your coverage?
  - question: What if parts are discontinued?
    answer: We use donor cameras or machine small parts ourselves, and tell you first.
    asked:
    - obsolete parts?
    - factory no make the piece anymore what u do
    - The manufacturer says that LCD is no longer made. Can you still source one?
    - Do you ever salvage bits from dead bodies of the same model?
  - question: Can I jump the line?
    answer: Rush handling puts you first on the bench for an extra 40%.
    asked:
    - rush option?
    - very urgent can pay more for faster
    - I'm shooting a wedding in three days. Any way to get priority?
    - What's the surcharge to expedite it?
  - question: Do you buy used equipment?
    answer: Yes, working or broken, for cash or 20% more in store credit.
    asked:
    - trade-ins?
    - i want sell my old lens u take?
    - If it isn't worth repairing, would you make me an offer for it?
    - My late uncle left a trunk of cameras. Interested?
  - question: Checking on your repair
    answer: Enter your job number on our status page. We also email when it's ready.
    asked:
    - repair status
    - how i know my camera is finish
    - I mailed my lens last week. Where can I see how it's coming along?
    - Where do I type in this job number?
  - question: Parking and transit
    answer: There are meters out front, and the Elm Street light rail stop is a block away.
    asked:
    - nearest station?
    - is place for car near u
    - I'm hauling a heavy lens case. Can I pull up close to the door?
    - I don't drive. Can I get to you by train for the drop-off?
  unanswered:
  - Do you rent out lenses?
  - Do you sell film?
  - Which camera should a beginner buy?
  - Can I pay with PayPal?
  - Is there a discount for photography students?
  - Will my custom settings be reset?
  - How much is a sensor cleaning?
  - How long does a film camera overhaul take?
  - open saturdays?
  - Can I book a calibration for Wednesday?
  - What do new light seals cost?
  - Do you have any slots this afternoon?
  unserved:
  - I have three rolls that need developing
  - my drone crashed and broke a propeller arm
  - can you transfer old camcorder tapes to digital
  - I need professional headshots

lawnmower-servicing:
  about: petrol mower service, ride-on service, robot mower service, blade sharpen and balance, cylinder regrind, carburettor clean, pull cord replacement
  services:
  - name: Petrol mower service
    description: Oil, plug and air filter for walk-behind machines
    asked:
    - my push-along four-stroke is due its yearly once-over
    - new oil and spark plug for the walk-behind
    - routine spring check for my little rotary, it runs on unleaded
  - name: Ride-on service
    description: Engine, belts and deck on garden tractors
    asked:
    - my garden tractor needs its annual going-over
    - the sit-on one has done a hundred hours
    - yearly maintenance for a zero-turn
  - name: Robot mower service
    description: Clean, battery test and software update
    asked:
    - the little automatic one that drives itself needs a check-up
    - firmware update and winter check for my self-docking machine
    - our app-controlled grass cutter is due its maintenance
  - name: Blade sharpen and balance
    description: For rotary mowers
    asked:
    - my rotary tears the grass instead of cutting it
    - clipped a stone and the cutting edge is nicked
    - the spinning knife underneath is blunt
  - name: Cylinder regrind
    description: Reel and bottom blade ground true
    asked:
    - the reel on our bowling green machine won't cut paper any more
    - the spiral cutters at the front have lost their edge
    - backlapping isn't enough now, the reel needs truing
  - name: Carburettor clean
    description: Ultrasonic bath to clear stale fuel and blocked jets
    asked:
    - left old fuel in over winter and now it splutters and dies
    - the engine surges up and down
    - it only runs with the choke on
  - name: Pull cord replacement
    description: New starter rope and recoil spring
    asked:
    - the string snapped when I yanked it
    - starter rope hangs out and won't wind back
    - the handle you tug to start it came off in my hand
  faq:
  - question: Can you pick my mower up?
    answer: We collect and return within 15 miles, £15 for walk-behinds and £40 for ride-ons. You needn't be in.
    asked:
    - collection?
    - no have van can u come take it
    - I've no trailer. How do I get the ride-on to you?
    - I'll be at work. Can your driver fetch it from the side passage?
  - question: Should I drain or clean it first?
    answer: Leave a little fuel in for testing, turn the tap off and keep the grass box at home. We wash it for you.
    asked:
    - empty the tank?
    - its very muddy i must wash before bring?
    - Do you need the grass box when it comes in for a service?
    - There's half a tank of petrol in it. Is that all right for drop-off?
  - question: Which fuel should I use?
    answer: Fresh E5 super unleaded or alkylate. E10 goes stale in about a month unless you add stabiliser.
    asked:
    - E10 ok?
    - wich petrol is best for mower
    - After the carburettor clean, what should I be filling it with?
    - Is stabiliser worth adding to the can?
  - question: Makes we work on
    answer: Any make, wherever you bought it, including supermarket own brands.
    asked:
    - all brands?
    - is cheap one from internet no name u accept?
    - I didn't buy it from you. Will you still service it?
    - It's a Honda. Do you deal with those?
  - question: What if it's not worth repairing?
    answer: We ring you before the bill passes half its value, and will scrap it for you free.
    asked:
    - scrap old mower?
    - if too expensive for fix u tell me first?
    - It's twenty years old. Will you warn me if I'd be better off with a new one?
    - If the engine's had it, can you get rid of it for me?
  - question: Payment
    answer: Card, cash or bank transfer once the work is done. Contractors can have a 30-day account.
    asked:
    - take cards?
    - can pay by bank
    - I run a gardening firm. Could you invoice us monthly for servicing?
    - Grand, and do I settle up before or after?
  - question: Guarantee
    answer: Our parts and labour are covered for three months.
    asked:
    - warranty on work?
    - u fixed last week now same problem is free?
    - The pull cord you fitted in April has gone already. Will I be charged?
    - What comeback have I got if it plays up after the service?
  - question: Do you lend machines?
    answer: We have a few push mowers to lend free while yours is with us, but no ride-ons.
    asked:
    - loan mower?
    - can borow one until mine ready
    - The lawn will be knee high by the time it's back. Have you a spare?
    - Would I get a courtesy tractor while you have mine?
  - question: How often does a mower need servicing?
    answer: Yearly or every 50 hours of use. Winter is the best time.
    asked:
    - service interval?
    - every how many month i should bring
    - I only have a small lawn. Can I skip a year?
    - Is it better to have it done before spring or after the last cut?
  - question: Spares counter
    answer: We sell plugs, belts, blades, oil and strimmer line. Bring your model number.
    asked:
    - sell spares?
    - i want only buy belt and fit myself
    - Have you got a litre of oil I could buy when I collect?
    - What details do you need to sell me the right blade?
  unanswered:
  - Which grass seed is best for shade?
  - Have you any jobs going for a mechanic?
  - Can you keep my mower in your shed over winter?
  - Do you give pensioners a discount?
  - What's your postcode?
  - Do you send a reminder when the service is due?
  - How much is a ride-on service?
  - How long does a blade sharpen take?
  - Are you open Sunday mornings?
  - can i book mower in for thursday
  - What's the price of a cylinder regrind?
  - Have you got any space next week?
  unserved:
  - I need someone to cut my lawn every fortnight
  - my chainsaw chain is blunt
  - the pressure washer is leaking
  - can you lay new turf in the back garden

ski-and-snowboard-workshop:
  about: hot wax, edge sharpening, base repair, stone grind, binding mount, binding release test, boot punching
  services:
  - name: Hot wax
    description: Hand ironed, scraped and brushed
    asked:
    - I keep sticking on the flats while my friends glide past
    - the bottom of my board looks dry and chalky
    - just want them slick and fast for the weekend
  - name: Edge sharpening
    description: Side and base edges filed and deburred
    asked:
    - I can't get any grip on ice
    - the metal sides are rusty and dull
    - my skis wash out when I carve on hardpack
  - name: Base repair
    description: Gouges and core shots filled with P-tex
    asked:
    - hit a rock and I can see the wood
    - there's a deep gash in the bottom of my board
    - a stump tore a chunk out underneath
  - name: Stone grind
    description: Bases machined flat and given fresh structure
    asked:
    - the bottoms are concave and need flattening
    - I want a new structure pattern cut for spring snow
    - my true bar shows they're railed
  - name: Binding mount
    description: Drilling and fitting bindings
    asked:
    - bought flat skis and the clamps are still in the box
    - need my new powder pair drilled
    - I want my touring toe and heel pieces moved onto different skis
  - name: Binding release test
    description: DIN set and torque checked on the machine
    asked:
    - my skis pop off in the middle of ordinary turns
    - I gained thirty pounds and need my DIN checked
    - I crashed and they didn't let go
  - name: Boot punching
    description: Shells heated and stretched at pressure points
    asked:
    - the shell crushes my ankle bone
    - I need more room for a bunion
    - my wide feet are in agony after two runs
  faq:
  - question: What do I need to bring for binding work?
    answer: One ski boot, plus the skier's height, weight, age and ability level.
    asked:
    - need my boot too?
    - what info u need for do the binding
    - Can you do the mount from just my shoe size?
    - They're my son's skis. Should I weigh and measure him before the release test?
  - question: Older bindings
    answer: We only work on models on the manufacturers' current indemnified list, usually under 15 years old.
    asked:
    - indemnified list?
    - binding from 1998 u still touch?
    - I found these at a garage sale. Could they be too old for you to test?
    - Another shop refused my dad's vintage bindings. Would you?
  - question: After-hours lockers
    answer: Drop off or pick up any time from the porch lockers. We text you a code.
    asked:
    - night drop?
    - shop closed how i get my board
    - We get into town at midnight. Is there somewhere to leave them for a wax?
    - Awesome, and how do I get the code for pickup?
  - question: Is your wax fluoro-free?
    answer: Yes, all of it, so it's race legal. We have a biodegradable plant blend too.
    asked:
    - PFAS free?
    - ur wax is bad for nature?
    - My daughter's league bans fluoros. Will your hot wax pass?
    - Do you have anything plant based to put on my board?
  - question: Discounts
    answer: Season pass holders get 10% off. Instructors and patrollers get 20%.
    asked:
    - any deals?
    - i am ski teacher is cheaper for me?
    - Does my season pass knock anything off a stone grind?
    - I'm on patrol up at the mountain. Is there a pro rate?
  - question: Getting here
    answer: We're in the village beside the gondola, at shuttle stop 3, with 20-minute parking out front.
    asked:
    - where are you
    - wich bus stop for ur shop
    - Can I leave the truck outside while I carry four pairs in?
    - Are you walkable from the gondola in ski boots?
  - question: Cancellations
    answer: Cancel free until the evening before. No-shows pay $15, waived if the pass road is closed.
    asked:
    - no-show fee?
    - if i cancel i lose money?
    - There's a storm coming. Am I charged if the road shuts and I miss my slot?
    - How late can I back out of the boot punching?
  - question: Do you rent gear while mine is in?
    answer: Demo skis and boards are half price for workshop customers, helmet included.
    asked:
    - rentals?
    - u have board i can use meantime
    - I don't want to miss a powder day during the base repair. What can I ride?
    - Does a helmet come with the demos?
  - question: How should I store my gear over summer?
    answer: Dry it, leave a thick unscraped coat of wax on, buckle the boots and keep it all somewhere cool.
    asked:
    - off-season storage tips
    - how keep ski good until next winter
    - Is a hot attic okay for my board until November?
    - Should I scrape the wax off before I put them away?
  - question: Not happy with your tune?
    answer: Bring it back within seven days and we'll redo it at no charge.
    asked:
    - satisfaction guarantee?
    - ski feel worse after ur work u do again?
    - The edges you did yesterday are way too grabby. Can you put that right?
    - Your patch fell out on the first run. Do I pay twice?
  unanswered:
  - Do you sell lift passes?
  - How's the snow up top today?
  - Can I pay with a credit card?
  - Do you teach a wax clinic?
  - Will you sell my old skis on consignment?
  - Should I tip the tech?
  - How much is a hot wax?
  - How long does a binding mount take?
  - What time do you open tomorrow?
  - any boot punching slots saturday
  - Can I book two boards in for edges?
  - What do you charge for a stone grind?
  unserved:
  - I'd like a snowboard lesson for my kid
  - my ski jacket has a ripped sleeve
  - my surfboard has a ding
  - I snapped a carbon pole and want it fixed
