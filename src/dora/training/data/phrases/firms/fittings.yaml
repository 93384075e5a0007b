# Invented businesses, each with its services, its FAQ and its customers' words. All of it is model-written.
shoemaker-f:
  services:
  - name: Bespoke consultation and measure
    description: First visit, feet traced and style chosen
    asked:
    - nothing in the shops fits my feet so I'd like a pair made from scratch
    - I've promised myself handmade brogues for my fiftieth. Never been to you before, could I come and get things started on a Friday?
    - want mesure my foots for custom shoe
    - how long is the visit where you draw round my feet and I pick a style?
  - name: Trial pair fitting
    description: Try the mock-up before we make the real pair
    asked:
    - got your message that the test shoes are ready for me to walk about in
    - You took my measurements in March and I gather the rough version is done. I'm in town on the 12th if that suits.
    - need try on my trail pair
    - any slots next week for the bit where I put the prototypes on?
  - name: Full resole
    asked:
    - I've worn a hole right through the bottom of my oxfords
    - My boots have done six winters and the uppers are lovely but underneath they're shot. Can I bring them Saturday?
    - new soles pls mens size 10
    - what do you charge to replace the whole underside of a shoe?
  - name: Heel replacement
    description: New top pieces or tips
    asked:
    - the little rubber end has come off my stiletto and it's down to the metal
    - I walk to work and my loafers have worn to a slope at the back, the rest is fine. Tomorrow lunchtime any good?
    - reheel 2 pair ladys shoe
    - how much for just new tips on court shoes?
  - name: Stretching
    description: Easing tight shoes
    asked:
    - my new shoes pinch horribly across the bunion
    - Bought some lovely boots in the sale and they're a touch narrow, can't return them. Could I drop them in Monday?
    - can u strech shoes bit wider
    - what's the price for putting them on the machine that makes them roomier?
  - name: Orthopaedic raise
    description: Building up one shoe
    asked:
    - my left leg is 2cm shorter and I need my trainer adapted
    - Since Dad's hip operation he's been lopsided and the physio wants 15mm added under one shoe. Is Wednesday possible?
    - one shoe make more high for short leg
    - cost of a build-up to even out leg length?
  unserved:
  - can you dye my wedding shoes navy
  - I need the hard skin taken off my heels
  - I'd like a lesson in making my own pair of sandals
  - hello, it's about some shoes
  - got a little job for you
  faq:
  - question: Deposits
    answer: Half is due when you order a bespoke pair and the rest when it is finished. Repairs need nothing up front.
    asked:
    - deposit how much
    - I'd like to be measured on Tuesday. Will I have to put money down?
    - do I pay for a resole in advance?
  - question: Where can I park?
    answer: There is a pay and display behind the library, free after 3pm.
    asked:
    - parking nr shop?
    - I'm driving over from the coast, where do I leave the car?
    - is the one behind the library free in the afternoon?
  - question: Can I post shoes to you?
    answer: Yes, enclose your phone number. Tracked return is £9.
    asked:
    - repairs by mail?
    - I've moved to Orkney sadly. Could I send my boots in a parcel?
    - are they tracked on the way back to me?
  - question: Do you keep my lasts?
    answer: We store your wooden lasts for fifteen years, so you can reorder without being measured again.
    asked:
    - u still got my lasts
    - Love the pair you made me. Do you hang on to the wooden forms of my feet?
    - would a second pair mean getting measured all over again?
  - question: Vegan materials
    answer: We can use cactus or microfibre uppers and our glue is synthetic.
    asked:
    - non leather option?
    - Keen to order, but I don't wear anything from animals. Is that a problem?
    - is your glue animal based?
  - question: What should I wear to be measured?
    answer: Your usual socks. Bring any insoles and a well-worn pair of shoes.
    asked:
    - which socks to wear
    - I'm booked for Thursday, anything I ought to have with me?
    - should my orthotic insoles come along too?
  unanswered:
  - which polish is best for cordovan leather?
  - do you sell socks?
  - is there a cafe near the car park?
  - are you open on bank holidays?
  - can I move my Thursday slot to four?
corsetiere-f:
  services:
  - name: Made-to-measure corset consultation
    asked:
    - ready-made ones never suit my long torso, I want one designed for my body
    - I go to a lot of Victorian events and have finally saved up for a custom piece. Could we talk it over on Saturday?
    - corset made for my mesurements, first meeting pls
    - how much is the first chat about having one drafted just for me?
  - name: Bridal corset consultation
    asked:
    - I need something boned made to go under my wedding dress
    - Getting married in September and dreaming of an ivory laced bodice. Are you free one evening to discuss it?
    - i am bride, want corset for marriage day
    - how long is the appointment for planning one for my big day?
  - name: Toile fitting
    asked:
    - you said my calico mock-up is ready to try
    - I was measured last month and had your email about the practice version. Would Tuesday morning work?
    - twall fitting book pls
    - when are you free for the stage where you pin the plain cotton one on me?
  - name: Off-the-peg sizing
    asked:
    - I'd like to try on what you have in stock and take one home
    - Party this weekend so no time to have anything made. Can I come Thursday and see which ready-made one fits?
    - what size am i in ur off the rack ones, can come try
    - is there a charge for trying the ready to wear range?
  - name: Boning and busk repair
    asked:
    - a steel has poked through and is stabbing my ribs
    - I do burlesque and the front clasp of my favourite snapped mid show. Could I leave it with you Monday?
    - corset bone broke need fix
    - what would it cost to replace the metal fastening strip down the front?
  - name: Corset alterations
    asked:
    - I've lost two stone and it laces shut with room to spare
    - Found a gorgeous underbust second hand but it's too tight at the hips. Can I bring it in Friday to be let out?
    - alter my corset more smaller
    - price for taking one in a couple of inches?
  - name: Lacing lesson
    asked:
    - I can't work out how to do it up by myself
    - My husband ties me in like a parcel, bless him. Could you teach us properly some Sunday?
    - learn how lace up corset
    - how long's the session where you show me how to tighten it behind my back?
  unserved:
  - do you do nursing bra fittings
  - I need alterations to a pair of suit trousers
  - can you repair an antique lace veil
  - I'm interested in corsets
  - could I come in and see you about something
  faq:
  - question: Can I bring someone?
    answer: One adult guest is welcome. No children, as there are pins everywhere.
    asked:
    - can friend come
    - Saturday at two please, and is it all right if Mum sits in?
    - would my toddler be OK in the studio?
  - question: Payment plans
    answer: Spread the cost over four months, interest free.
    asked:
    - instalments?
    - I really want one but money's tight. Could I pay a bit each month?
    - do you add interest?
  - question: Returns
    answer: Unworn stock can be returned within 14 days. Custom work cannot.
    asked:
    - refund if i change mind?
    - It's a present for my wife. Can it go back if she hates it?
    - is made-to-measure returnable?
  - question: Will I have to undress?
    answer: We measure over a thin vest and leggings in a private room.
    asked:
    - do i need to strip
    - I'd like to book but I'm very shy. How much do I have to take off?
    - can my leggings stay on at the fitting?
  - question: Do you work with men and trans clients?
    answer: Gladly. Every gender is welcome.
    asked:
    - ok for blokes?
    - I've just begun transitioning and I'm nervous. Would I be welcome?
    - are your consultations women only?
  - question: Breaking in
    answer: Wear it loosely for two hours a day for a fortnight before lacing tightly.
    asked:
    - how to season new corset
    - Mine came home yesterday, so pleased! Can I wear it all day straight away?
    - how soon is tight lacing OK?
  unanswered:
  - can a corset go in the washing machine?
  - is it OK to wear one on a plane?
  - can I pay in euros?
  - what time do you shut on Saturdays?
  - any cancellations this week?
hatter-f:
  services:
  - name: Custom Felt Hat Fitting
    description: Head mapped, color and shape chosen
    asked:
    - I want a beaver fedora built just for me
    - Retiring from the ranch and treating myself to a handmade fur cowboy hat. Got anything Saturday morning?
    - custom hat in felt, need head measure
    - what's it run to have a winter hat made from scratch?
  - name: Custom Straw Hat Fitting
    description: Panama and palm leaf, made to order
    asked:
    - I'd like a woven summer hat made to my size
    - We're wintering in Key West and I've always wanted a real Panama made for me. Is Thursday open?
    - order strawhat for my head
    - how long is the appointment to get a palm leaf one made?
  - name: Clean and Reblock
    description: Full wash and new shape on the block
    asked:
    - my hat is filthy, sweat stained and has lost all its form
    - Found Grandpa's homburg in the barn, covered in grime and mashed flat. Can I bring it by Friday?
    - hat cleaning and blocking pls
    - how much for the full treatment where you wash it and put it back on the wooden form?
  - name: Steam and Shape
    description: Brim or crease, while you wait
    asked:
    - I just want the sides of my brim curled up more
    - Bought an open crown at the rodeo and need a cattleman crease put in. Could I swing by at noon?
    - quick steaming for brim
    - price for the while-you-wait crease touch up?
  - name: Sweatband Replacement
    description: New inner leather
    asked:
    - the leather strip inside is cracked and falling out
    - Outside of my hat looks great but the part against my forehead has rotted. Any time Tuesday?
    - need new sweat band
    - what do you get for sewing in a fresh inner band?
  - name: Resizing
    description: Up or down one size
    asked:
    - my hat's so tight it gives me a headache
    - Inherited my uncle's bowler and it drops over my ears. Could you snug it up Wednesday?
    - hat too big make size smaller
    - cost to stretch a 7 to a 7 1/8?
  unserved:
  - can you embroider custom logos on 50 ball caps
  - I need my suede jacket steam cleaned
  - looking to get fitted for a riding helmet
  - need some help with a hat
  - howdy, what can y'all do for me
  faq:
  - question: Gift cards
    answer: Any amount, on paper or by email. They never expire.
    asked:
    - gift certs?
    - Dad turns seventy soon. Can I buy him a voucher so he picks his own?
    - is the card I got three Christmases ago still good?
  - question: Do you ship?
    answer: Anywhere in the US and Canada for $25, boxed and insured.
    asked:
    - shipping avail?
    - I'd like a fitting while I'm on vacation there. Can you mail the hat home after?
    - is it insured in transit?
  - question: Running late
    answer: We hold your spot for 15 minutes, then have to rebook.
    asked:
    - what if im late
    - Traffic's awful on the interstate. Will you still see me ten minutes behind?
    - how long do you hold my spot?
  - question: Beaver or rabbit?
    answer: Beaver is denser and lasts decades. Rabbit costs less and suits dress wear.
    asked:
    - beaver vs rabbit
    - I'm new to all this. Which fur should I go for?
    - which felt holds up the longest?
  - question: What if my hat gets wet?
    answer: Shake it off and let it air dry. Never use a heater or dryer.
    asked:
    - hat soaked what do i do
    - Got caught in a downpour last night. How should I dry it?
    - is a blow dryer safe on felt?
  - question: Storage
    answer: Rest it on its crown or keep it boxed with cedar against moths.
    asked:
    - how 2 store hat
    - I won't wear it until fall. Where's best to keep it?
    - should I set it down on the brim or the crown?
  unanswered:
  - where does your rabbit fur come from?
  - can you gift wrap?
  - do you buy old beaver hats?
  - open Sundays?
  - I need to cancel tomorrow's appointment
bookbinder-f:
  services:
  - name: Thesis binding, standard (5 days)
    asked:
    - my dissertation needs hard covers, it's not due until next month
    - Passed my viva! The library wants two bound copies but there's no hurry. Can I come in Tuesday?
    - bind phd thesis normal speed
    - how much for a dissertation on the slower turnaround?
  - name: Thesis binding, same day
    asked:
    - I have to hand my dissertation in at five today and it's still loose sheets
    - Bit of a panic, my supervisor only just signed off and the deadline's tonight. Could I come at ten?
    - urgent thesis bind today pls
    - what's the price to have my PhD done in a few hours?
  - name: Repair assessment
    asked:
    - my old book is falling apart and I want to know if it can be saved
    - We've inherited the family Bible and the spine has come away. Could someone look it over on Thursday?
    - assess broken book for repairing
    - do you charge to examine a damaged volume and quote?
  - name: Full leather rebind
    asked:
    - I'd like my favourite novel given a new calfskin cover
    - For our anniversary I want her paperback of poems redone in red goatskin. Can I bring it on Friday?
    - rebinding in lether
    - how much to swap an ordinary cover for real hide?
  - name: Clamshell box
    asked:
    - I need a protective case made for a first edition
    - I've a fragile atlas that I want left untouched, just housed in something fitted. Could you measure it Monday?
    - clam shell for rare book
    - what do those hinged archival cases cost?
  - name: Gold blocking
    asked:
    - can you stamp my initials on a diary
    - My goddaughter's being confirmed and I'd love her name in shiny letters on her prayer book. Wednesday perhaps?
    - golden letters on cover pls
    - price per line for foil lettering?
  unserved:
  - can you proofread my thesis
  - my leather armchair needs repair
  - I want to sell a box of old paperbacks
  - I've got a book here
  - enquiry about binding
  faq:
  - question: Student discount
    answer: Ten per cent off with a valid university or college card.
    asked:
    - student rate?
    - I'd like to come Monday. Is it any cheaper as I'm at uni?
    - does my college card get me anything off?
  - question: Is the workshop accessible?
    answer: We are up 18 stairs with no lift. Ring the bell and we will come down.
    asked:
    - wheelchair ok?
    - I'm on crutches at the moment, will I manage to get in?
    - could someone meet me at street level?
  - question: Can someone else collect?
    answer: Yes, if they have your ticket number.
    asked:
    - can flatmate pick up
    - I'll be abroad when it's done. May my sister fetch it?
    - what would my friend have to show to get my thesis?
  - question: Files and margins
    answer: Send a single PDF with a 35mm inside margin.
    asked:
    - pdf or word
    - Just finishing my layout. How much space should I leave on the left?
    - can the chapters be separate files?
  - question: Are books insured while with you?
    answer: Up to £10,000 each against fire, flood and theft.
    asked:
    - insured?
    - It's worth a lot and I'm anxious about leaving it. Am I covered?
    - what if it's stolen from your workshop?
  - question: Mould and bookworm
    answer: Seal affected books in a bag and warn us first. We quarantine them for two weeks.
    asked:
    - accept mouldy books?
    - It's been in a damp cellar and has gone furry. Should I take precautions bringing it?
    - how long is the quarantine?
  unanswered:
  - do you offer student work placements?
  - is your paper recycled?
  - do you collect stamps or old maps yourselves?
  - what time do you open tomorrow?
  - can I change my booking to the afternoon?
blacksmith-f:
  services:
  - name: Gate and Railing Site Measure
    description: We come out and quote
    asked:
    - we need an iron handrail for our porch steps
    - Just finished the driveway and want something wrought across the entrance. Could you come look Thursday?
    - come mesure for new gates
    - is there a fee for coming to the house to size up a balcony rail?
  - name: Custom Piece Consultation
    description: Hardware, fire tools and decor
    asked:
    - I have a sketch of a pot rack I'd like made
    - We're redoing the den and want a one of a kind poker and tongs. Can I stop in Friday to talk designs?
    - consult for custom iron hooks
    - how long is the sit-down about commissioning a chandelier?
  - name: Edge Tool Sharpening
    description: Axes, chisels, drawknives
    asked:
    - my axe just bounces off the wood
    - Picked up some dull old chisels at an estate sale. Could I leave them Monday to be ground?
    - sharpen hatchet pls
    - what do you charge to get a blunt drawknife cutting again?
  - name: Ironwork Repair Drop-off
    asked:
    - a leg snapped off my metal garden bench
    - The strap hinge on our barn door is bent and cracked. It's in my truck, is Saturday okay?
    - iron thing broke need weld fix
    - how much to mend a busted fire grate if I bring it?
  - name: Intro Forging Class
    description: Group of six, make a bottle opener
    asked:
    - I'd love to try hammering hot metal with other beginners
    - My buddy and I watch those smithing shows and want to join a group. Two spots this weekend?
    - begginer forge class
    - when's the next one where everybody makes a bottle opener?
  - name: Private Forge Lesson
    description: One on one
    asked:
    - I want the smith to myself to coach my technique
    - I have my own anvil but my tapers are awful. Could I get individual instruction Wednesday?
    - lesson privat only me
    - hourly rate for one to one teaching?
  unserved:
  - my mare threw a shoe, can you come out
  - the remote for my electric gate needs programming
  - do you have a glassblowing class
  - I have a project in mind
  - need a blacksmith
  faq:
  - question: Cancellations
    answer: Full refund with 72 hours' notice. No refund after that.
    asked:
    - cancel policy
    - I want Saturday but I might get called in to work. Would I lose my money?
    - is two days' notice enough for a refund on the class?
  - question: How can I pay?
    answer: Cash, check or card. Cards carry a 3% fee.
    asked:
    - take cards?
    - I'm old fashioned, okay if I write a check?
    - is there a surcharge for credit?
  - question: How far do you travel?
    answer: Up to 60 miles from the shop, in state only.
    asked:
    - service area
    - We're way out past the lake, about fifty miles. Too far for you?
    - will you cross the state line for a site measure?
  - question: What to wear
    answer: Cotton and closed leather boots, nothing synthetic. We supply safety glasses.
    asked:
    - sneakers ok?
    - Sign me up for Sunday. How should I dress?
    - do I need my own eye protection?
  - question: Will it rust?
    answer: Outdoor work is galvanized and painted. Indoor pieces need wax once a year.
    asked:
    - does it go rusty
    - We live right by the ocean. Will your ironwork corrode?
    - how often should I wax my hooks?
  - question: Minimum age at the forge
    answer: Fourteen with a parent present, eighteen alone.
    asked:
    - age limit
    - My son's twelve and obsessed. Is he old enough?
    - do I have to stay with my 16 year old during the lesson?
  unanswered:
  - do you pay for scrap iron?
  - what fuel does your forge burn?
  - can I travel by bus to get there?
  - what are your winter hours?
  - did my booking go through?
gunsmith-f:
  services:
  - name: Shotgun strip and clean
    asked:
    - my over and under is due its yearly going-over
    - Season's finished and the twelve bore has had a wet, muddy winter. Can I drop it in Friday for a service?
    - shotgun cleaning pls
    - how much to take a side by side apart, degrease and oil it?
  - name: Air rifle service
    asked:
    - my PCP is losing pressure overnight
    - I've dug out my old .177 springer for the club and it needs new seals. Any time Saturday?
    - airgun servicing
    - what's the cost of overhauling a pellet gun?
  - name: Gun fitting
    asked:
    - the stock feels too long for me and bruises my cheek
    - My clay coach reckons I miss left because the cast is wrong for me. Could you measure me on Tuesday?
    - get shotgun fitted to my body
    - how long is the session with the try-gun and pattern plate?
  - name: Scope mounting and zeroing
    asked:
    - I've bought a new telescopic sight and need it put on and set up
    - Off stalking next month and my optic has been out since I knocked it. Could you sight it in Thursday?
    - zero my scope
    - price to attach an optic and get it bang on at 100 yards?
  - name: Stock refinishing
    asked:
    - the woodwork is scratched and the varnish is peeling
    - Father's gun has lovely walnut under all the dents. Could I bring it Monday to be brought back to a shine?
    - refinish wood part of gun
    - what do you charge for a hand-rubbed oil finish?
  - name: Written valuation
    asked:
    - my insurer wants to know what my pair of sidelocks is worth
    - I'm executor for my uncle and need figures on his guns for probate. Is Wednesday free?
    - value my shotgun with paper
    - fee for a letter stating what it would fetch?
  unserved:
  - I'd like a clay shooting lesson
  - can you service my nail gun
  - need a pair of antlers mounting on a shield
  - got a gun I'd like to ask about
  - can I pop in sometime
  faq:
  - question: Do I need my certificate?
    answer: Bring the original at drop-off and collection. We cannot accept copies.
    asked:
    - bring licence?
    - Friday at ten suits. What paperwork do you need to see?
    - will a photo of my certificate do?
  - question: Bringing a gun into the shop
    answer: Unloaded and in a slip, please. Use the side door and press the buzzer.
    asked:
    - need a gun case to come in?
    - First visit and I don't want to alarm anyone. How should I carry it in?
    - which door do I use?
  - question: Can you store guns?
    answer: Yes, in our alarmed armoury at £12 a month each.
    asked:
    - gun storage?
    - We're between houses and I've no cabinet. Could you hold them for a while?
    - is the armoury alarmed?
  - question: Guarantee
    answer: Parts and labour are covered for twelve months.
    asked:
    - warranty on work?
    - You did mine in spring. If the fault comes back, do I pay again?
    - are the new seals covered after a service?
  - question: Are dogs allowed?
    answer: Yes, on a lead. There is a water bowl by the counter.
    asked:
    - dog friendly?
    - I'll be coming straight from the field, can the spaniel come in?
    - does my lab have to be on a lead?
  - question: Payment
    answer: Card or bank transfer on collection. No cheques.
    asked:
    - card ok
    - Book me in for Monday. Do I settle up then or when I fetch it?
    - can I do a bank transfer?
  unanswered:
  - do you sell gun cabinets?
  - can you recommend a gun dog trainer?
  - how long are the police taking over certificate renewals?
  - do you close for lunch?
  - what's your earliest free slot?
bike-fitter-f:
  services:
  - name: Road Fit
    description: Full position on a drop-bar bike
    asked:
    - my neck and back ache after an hour in the drops
    - Training for my first century on my road bike and never had my position checked. Anything Saturday?
    - roadbike fitting pls
    - how much is the full session for a regular drop-bar bike?
  - name: Tri / TT Fit
    description: Aero position
    asked:
    - I can't hold my position on the aerobars
    - I've got a 70.3 in June and want to get lower and still run well off the bike. Is Friday open?
    - triatlon bike fiting
    - how long is the one for time trial bikes?
  - name: Mountain Bike Fit
    description: Trail and XC position
    asked:
    - my hands go numb on singletrack and my reach feels wrong
    - Just got a full suspension rig and feel cramped on climbs. Could you dial in my position Thursday?
    - mtb fit
    - what's the price to get set up on my hardtail?
  - name: Pre-Purchase Sizing
    description: Find your frame before you buy
    asked:
    - I don't know whether to order a 54 or a 56
    - About to spend a lot on a bike online and I'm between a medium and a large. Can I come Monday before I commit?
    - which size bike i should buy, measure me
    - cost of the one on the jig for people who haven't bought yet?
  - name: Cleat Setup
    description: Shoes and pedals only
    asked:
    - got new clip-in shoes and my feet point the wrong way
    - Switching to clipless this spring and just need the bits under my shoes lined up. Tuesday after work?
    - cleets adjust
    - how much for only the shoe and pedal part?
  - name: Saddle Pressure Mapping
    asked:
    - every seat I try leaves me sore and numb
    - I've been through four seats this year and my sit bones still hurt. Could you find me the right one Wednesday?
    - sadle pressure test
    - how long is the thing where I sit on a sensor pad?
  - name: Follow-Up
    description: Tweaks after a fit with us
    asked:
    - you set me up last month and one thing still feels off
    - I've put in 200 miles since seeing you, like you said. Can I come back Friday for the recheck?
    - folow up from my fit
    - any openings for the second visit where you fine tune your changes?
  unserved:
  - can you fit new brake pads and a chain
  - I need the seat lowered on my motorcycle
  - looking for a triathlon swim coach
  - I want to get faster
  - hi, need an appointment for my bike
  faq:
  - question: What should I bring?
    answer: Your bike, riding shoes, padded shorts and a water bottle.
    asked:
    - what 2 bring
    - Put me down for Saturday. What should I pack?
    - do I need my bibs?
  - question: Insurance and HSA
    answer: We don't bill health insurers, but HSA and FSA cards work.
    asked:
    - fsa ok?
    - My doctor suggested you. Will my health plan pay?
    - can a road fit go on my HSA card?
  - question: Are parts included?
    answer: Stems, bars and saddles cost extra. Installation is free.
    asked:
    - parts extra?
    - I'm on a budget. If you swap my stem does that go on top?
    - is there a labor charge to install the bars you recommend?
  - question: Do I get my numbers?
    answer: We email a report with measurements and video within two days.
    asked:
    - fit report?
    - I travel with my bike a lot. Will I have the measurements written down?
    - can I get the video of me pedaling?
  - question: Showers
    answer: We have a changing room and a shower. Towels are provided.
    asked:
    - shower there?
    - I'd be heading to the office afterward. Anywhere to wash up?
    - do you have towels?
  - question: No-shows
    answer: Missed appointments are charged $60 unless you tell us a day ahead.
    asked:
    - no show fee
    - My schedule is unpredictable. What happens if I can't make it?
    - why was I charged sixty dollars for the day I missed?
  unanswered:
  - do you sell bike theft insurance?
  - will you buy my old parts?
  - is the changing room wheelchair accessible?
  - how late are you open?
  - can I see your price list?
auctioneer-f:
  services:
  - name: Jewellery and watch valuation
    asked:
    - what might my grandmother's diamond ring fetch
    - I've a gold wristwatch and some brooches sat in a drawer and I'm thinking of selling. Could I bring them Tuesday?
    - value my neckless and earings
    - when is your gemstone specialist next free?
  - name: Picture valuation
    asked:
    - I have a signed oil of a harbour and wonder if it's worth anything
    - Bought a watercolour at a boot fair and a friend thinks it's rather good. Can someone see it Thursday?
    - how much worth my painting
    - any slots with the person who looks at art and prints?
  - name: Coins and medals valuation
    asked:
    - I'd like to know what my sovereigns are worth
    - We found Grandad's war decorations and a tin of old shillings. Could an expert look on Friday?
    - old coin collection valueing
    - how long is the appointment to appraise military awards?
  - name: Probate valuation
    asked:
    - the solicitor needs a figure for my late mother's belongings
    - My aunt died in January and I'm doing the inheritance tax forms. Could you list her contents next week?
    - probait value for dads things
    - what's the fee for the report an executor needs?
  - name: House clearance visit
    asked:
    - we need a whole bungalow emptied
    - We're emigrating and everything has to go, attic to shed. Could you come round Monday and quote for taking it all?
    - clear my house all furnitures
    - do you charge to come and see about emptying a property?
  - name: Consignment drop-off
    asked:
    - I've agreed the estimate and want to bring my things in for the sale
    - You valued my vases last week and I've decided to go ahead. Can I leave them with you Wednesday?
    - droping off items to consign
    - what times can sellers hand their pieces over?
  - name: Lot collection
    asked:
    - I won a mirror yesterday and need to fetch it
    - Delighted to have got the oak dresser! I've a van on Saturday morning if that works.
    - collect lot 214
    - what slots are there for buyers picking up?
  unserved:
  - I need a valuation of my flat for a remortgage
  - can you repair my watch
  - could you reframe a picture for me
  - I've got some old bits and pieces
  - I'd like something looked at
  faq:
  - question: Seller's commission
    answer: We take 15% plus VAT, and £5 a lot for photography.
    asked:
    - ur cut if i sell?
    - Thinking of entering a few things. What percentage do you keep?
    - do I pay for the catalogue photos?
  - question: Buyer's premium
    answer: 24% is added to the hammer price.
    asked:
    - buyers fees
    - I've my eye on a rug. What goes on top of my winning bid?
    - why is my invoice more than the hammer price?
  - question: When do I get paid?
    answer: By bank transfer 21 days after the sale.
    asked:
    - payout when
    - So glad my clock sold. How soon will I see the money?
    - do my proceeds come as a cheque?
  - question: What if it doesn't sell?
    answer: We offer it again with a lower reserve, or you take it home at no charge.
    asked:
    - unsold items?
    - I'd like to consign, but what happens if nobody bids?
    - would you drop the reserve second time round?
  - question: Identification
    answer: New clients need photo ID and a recent utility bill.
    asked:
    - id needed?
    - Tuesday's fine. Should I have my passport with me?
    - will a gas bill do as proof of address?
  - question: Parking and loading
    answer: Free parking in the yard, with a porter at the rear bay for heavy things.
    asked:
    - car park?
    - I'm coming in a long van, where should I pull up?
    - will anyone help me lift it?
  unanswered:
  - can I bid by telephone?
  - do you have any paid porter jobs going?
  - are children allowed at the sale?
  - are you open Easter Monday?
  - please cancel my 11 o'clock
mobility-shop-f:
  services:
  - name: Scooter assessment
    description: Advice and test drive
    asked:
    - I can't walk to the shops any more and want something electric to ride
    - Dad's given up the car and fancies one of those pavement buggies. Could he try a few on Tuesday?
    - want try scooter for buy
    - how long is the appointment where you test drive them?
  - name: Scooter service
    description: Annual check and repairs
    asked:
    - my buggy keeps cutting out on hills
    - I bought my scooter a year ago and it's due its once-over. Can my son run it in Friday?
    - scooter servising
    - what's the yearly check on a four wheeler cost?
  - name: Wheelchair measuring
    description: Manual chairs
    asked:
    - I need a self-propelled chair that's the right width for me
    - My wife's been in a borrowed hospital chair and it's far too big. We'd like to buy her own, could you size her Thursday?
    - mesure for wheel chair
    - is there a fee for being sized for a lightweight chair I push myself?
  - name: Stairlift home survey
    asked:
    - Mum can't get up to her bedroom any more
    - My knees are so bad I'm going up the steps on all fours. Could someone come and look at the staircase Monday?
    - stair lift quote at house
    - do you charge to see if one of those seats on a rail would fit?
  - name: Riser recliner fitting
    description: Made to your height
    asked:
    - I struggle to get up out of my armchair
    - Nan needs one of those seats that tips you onto your feet, and she's only tiny. Is Saturday free?
    - rise and recline chair try
    - how long does it take to be sized for an electric armchair?
  - name: Walking aid fitting
    description: Sticks, frames and rollators
    asked:
    - I'm unsteady on my feet and need something to lean on
    - I had a fall and the nurse suggested a wheeled frame with brakes. Can I come Wednesday morning?
    - need walker right height
    - what does it cost to have a stick chosen and cut to length?
  unserved:
  - do you do hearing aid fittings
  - my 50cc scooter needs an MOT
  - I need a home survey for damp
  - looking for something to help my mother
  - I'm not as young as I was, what do you suggest
  faq:
  - question: VAT relief
    answer: With a long-term illness or disability you pay no VAT. Sign our form; no doctor's note is needed.
    asked:
    - vat exempt?
    - I have MS and heard I needn't pay the tax. Is that right?
    - must my GP sign the form?
  - question: Do you deliver?
    answer: Free within 20 miles, with set-up and packaging taken away.
    asked:
    - delivery?
    - We've only a small car. Can you bring it to the house if we buy?
    - will they take the cardboard with them?
  - question: Part exchange
    answer: We take working equipment under five years old against a new purchase.
    asked:
    - trade in?
    - I'd like to upgrade. Would you knock something off for my old one?
    - is a seven year old scooter too old to swap?
  - question: Do I need a licence for a scooter?
    answer: No, but 8mph road models must be registered with the DVLA.
    asked:
    - licence needed?
    - I never passed my driving test. Am I allowed to use one?
    - does the DVLA have to be told?
  - question: Battery care
    answer: Charge overnight after each use, and monthly when stored.
    asked:
    - how often charge
    - I'm away all winter. How do I stop the battery dying?
    - is it OK left plugged in all night?
  - question: Toilets
    answer: We have an accessible toilet with grab rails and a hoist.
    asked:
    - disabled loo?
    - It's a long drive for Dad. Is there a lavatory he can use?
    - does your WC have a hoist?
  unanswered:
  - can I take a scooter on the train?
  - where do I recycle hearing aid batteries?
  - what's your VAT number?
  - open Saturday afternoons?
  - could I make my appointment an hour later?
funeral-home-f:
  services:
  - name: Burial Arrangement Conference
    asked:
    - my father died last night and wanted to be laid in the family plot
    - Mom passed on Sunday and we'd like a casket and a graveside service. Could my brother and I come tomorrow?
    - my uncle die, we need arrange bury him
    - how long is the meeting to plan my late wife's interment?
  - name: Cremation Arrangement Conference
    asked:
    - my husband just passed and he wanted his ashes scattered, not a grave
    - We lost my sister at hospice this morning. She asked to be cremated. Is there time this afternoon to go over it?
    - need cremate my grandmother she pass yesterday
    - when could we sit down about having Dad cremated?
  - name: Pre-Planning Consultation
    asked:
    - I want my own wishes settled so the kids don't have to decide
    - We're both healthy but turning eighty and like to be organized. Could we talk about our funerals next Tuesday?
    - preplan my funeral
    - is there a charge to meet about arranging things years ahead?
  - name: Private Family Viewing
    asked:
    - I'd like to see my mother one last time
    - My son flies in Thursday and wants a quiet goodbye with his grandpa, just us. Would four be possible?
    - we want view the body only family
    - how long can we have to sit with him alone?
  - name: Clothing Drop-Off
    asked:
    - I have the suit we'd like him to wear
    - We've finally chosen Mom's blue dress and her shoes. May I bring them by in the morning?
    - bring clothes for my aunt
    - what times can I leave her outfit with you?
  - name: Cremated Remains Pickup
    asked:
    - you called to say Dad's ashes are ready
    - It's taken me a few weeks, but I feel able to bring my wife's urn home now. Is Friday all right?
    - pick up ashs of my brother
    - when can I come for her ashes?
  unserved:
  - can you cremate our dog
  - I need a consultation to draw up my will
  - could you clean the family headstone
  - I don't really know where to start
  - I need to speak with somebody please
  faq:
  - question: Death certificates
    answer: We order certified copies for you at $20 each. Most families need ten.
    asked:
    - death cert copies
    - The bank is asking for official proof he died. How do I get that?
    - would five copies be enough?
  - question: Veterans
    answer: Bring the DD-214 and we will request a flag, honors and VA benefits.
    asked:
    - va benefits?
    - Dad served in the Navy. Is he entitled to anything?
    - do you need his discharge papers to get the flag?
  - question: Is embalming required?
    answer: Not by law. We ask for it only for a public open casket.
    asked:
    - have to embalm?
    - She hated the idea of chemicals. Can we skip preserving her?
    - must he be embalmed for a private viewing?
  - question: Paying
    answer: We accept cards, checks and life insurance assignments, or twelve monthly payments.
    asked:
    - payment plan?
    - We'd like to come tomorrow but don't have it all up front. Can we spread it out?
    - can it come out of his life policy?
  - question: Parking
    answer: Our lot holds 70 cars, with overflow at the church next door.
    asked:
    - where park
    - We expect a big crowd. Is there room for everyone's cars?
    - can guests use the church lot?
  - question: Do you speak other languages?
    answer: We have Spanish and Vietnamese speakers and can book an ASL interpreter.
    asked:
    - spanish speaker?
    - My mother will be with me and has little English. Can anyone translate?
    - can you get someone to sign for my deaf brother?
  unanswered:
  - how do I get a copy of a birth certificate?
  - can we bring food for the guests?
  - is it legal to scatter ashes in a state park?
  - what are your office hours?
  - what time was our appointment again?
clockmaker-f:
  services:
  - name: Grandfather Clock House Call
    description: Floor clocks serviced at home
    asked:
    - the six foot clock in our hall has stopped
    - Our tall case has quit chiming and it's way too big to bring in. Could you come out Thursday?
    - grandfater clock fix in my home
    - what's the charge to come oil a floor clock?
  - name: Mantel and Wall Clock Overhaul
    description: Movement cleaned and rebuilt
    asked:
    - the wind-up clock over my fireplace runs ten minutes and quits
    - I have an old schoolhouse regulator that hasn't ticked in years. Can I bring it Saturday?
    - mantle clock not work
    - how much to rebuild the works of a shelf clock?
  - name: Cuckoo Clock Repair
    description: Bellows, chains and music
    asked:
    - the little bird won't come out anymore
    - We brought it back from the Black Forest in 1985 and now the dancers are stuck. Is Tuesday open?
    - coo coo clock broke
    - price to fix the kind with pine cone weights and a bird?
  - name: Clock Moving and Setup
    description: Packed, carried and leveled
    asked:
    - we're relocating and need the grandfather clock taken to the new place safely
    - Mom's giving me her floor clock and it has to get across town. Could you do it on the 14th?
    - move big clock to other house
    - what do you charge to pack one, haul it and level it again?
  - name: Dial Restoration
    description: Repainting and resilvering
    asked:
    - the numbers have flaked off the face
    - It keeps perfect time but the painted moon and numerals are badly faded. Could I show you Friday?
    - restore dial paint
    - how much to resilver a tarnished face?
  - name: Appraisal
    description: Written age and value
    asked:
    - I'd like to know how old my clock is and what it's worth
    - My insurance agent wants a figure on our French carriage clock. Any time Wednesday?
    - apraise antique clock
    - fee for putting its value in writing?
  unserved:
  - my smartwatch screen needs repair
  - the clock on my oven keeps flashing
  - can you move our piano
  - I have an old clock
  - hoping you can help me out
  faq:
  - question: Warranty
    answer: Two years on our work, except broken mainsprings.
    asked:
    - work guaranteed?
    - I'd like to book, but what if it stops again in six months?
    - are mainsprings covered?
  - question: Unclaimed items
    answer: After 60 days we charge $2 a day. After a year we may sell the clock.
    asked:
    - late pickup fee?
    - We're in Arizona until April. How long will you hold it?
    - would you really sell my clock if I left it?
  - question: Payment methods
    answer: Cash, checks and all major cards.
    asked:
    - amex?
    - Thursday works. Do I need to have cash ready?
    - is a personal check okay for a house call?
  - question: How often should I wind it?
    answer: Eight-day clocks weekly and thirty-hour clocks daily, until the key feels firm.
    asked:
    - wind how often
    - Just got my first mechanical. Does it need the key every day?
    - how do I know when to stop turning the key?
  - question: Daylight saving time
    answer: Never turn the hands backward. In fall, stop the pendulum for an hour.
    asked:
    - dst how to set
    - The time changes Sunday. What's the safe way to lose an hour?
    - can I push the minute hand counterclockwise?
  - question: Carrying a clock to the shop
    answer: Remove the pendulum and lay the clock on its back in a towel. Bring the key.
    asked:
    - pendulum off for car?
    - See you Saturday. How do I keep it safe on the drive over?
    - should it ride upright or lying down?
  unanswered:
  - do you sell spare winding keys?
  - do you take on apprentices at the shop?
  - can I pay to advertise in your window?
  - what time do you close today?
  - got any openings next week?
picture-framer-f:
  services:
  - name: Bespoke framing consultation
    asked:
    - I've a print that needs something nice round it to go on the wall
    - We brought a watercolour home from Cornwall and have no idea what would suit. Could we look at mouldings Saturday?
    - want frame for my poster choose colour
    - how long is the appointment where I pick from the corner samples?
  - name: Sports shirt framing
    asked:
    - I want my signed football top displayed behind glass
    - My son wore this jersey for his county debut and I'd love it on his wall. Can I bring it Thursday?
    - frame rugby shirt
    - what's the price for putting a team kit on show?
  - name: Box framing for medals and keepsakes
    asked:
    - I'd like Grandad's war decorations displayed together
    - I've kept my daughter's first shoes and hospital bracelet and want them in a deep display. Friday morning?
    - shadowbox for medal
    - how much are the deep ones that hold objects?
  - name: Canvas stretching
    asked:
    - my painting came rolled in a tube and needs putting on bars
    - Bought a big acrylic in Bali, it's just floppy cloth at the moment. Could you make it taut on Monday?
    - strech canvas 60x90
    - cost of pulling an oil tight over a wooden support?
  - name: Reglazing
    asked:
    - my picture fell and the glass smashed
    - The cat knocked our wedding photo off. Frame's fine but the front is cracked. Can I pop in tomorrow?
    - reglaze pic new glass only
    - how much for just a fresh pane in an A3?
  - name: Mount cutting
    asked:
    - I only need the card border to go round a photo
    - I've got frames already but my sketches are too small for them. Could you do some cream surrounds on Wednesday?
    - cut 3 mounts pls
    - price for the bevelled cardboard window bit?
  - name: Home hanging service
    asked:
    - I need someone to put a heavy mirror up
    - We've moved in and twenty pictures are still leaning on the skirting. Could you come with a drill Tuesday?
    - hang paintings in my flat
    - what do you charge to come and put up a gallery wall?
  unserved:
  - my kitchen window needs reglazing
  - can you mend my glasses frames
  - could you print my holiday snaps on canvas
  - I've got something to bring in
  - after a quote please
  faq:
  - question: Which glass should I choose?
    answer: UV glass stops fading, museum glass cuts glare, and acrylic is safest for children's rooms.
    asked:
    - glass types?
    - It'll be opposite a sunny window. What stops it fading?
    - is acrylic safer over a cot?
  - question: Will my artwork be glued?
    answer: Never. We use acid-free, reversible hinges and hand stitching.
    asked:
    - acid free?
    - It's irreplaceable. Could it be taken out unharmed later on?
    - is the shirt stuck down or sewn?
  - question: Size limits
    answer: We can work up to 2.4 by 1.5 metres. There is no minimum.
    asked:
    - max size
    - I'd like to come Friday with a huge map. Is two metres too big?
    - is a postage stamp too small for you?
  - question: Deposit
    answer: We take 30% on ordering, refundable until we cut the wood.
    asked:
    - pay upfront?
    - Saturday's good. Will you want some money on the day I order?
    - do I get my 30% back if I change my mind?
  - question: Discounts for artists
    answer: Artists and photographers get 15% off five or more pieces.
    asked:
    - trade discount
    - I've an exhibition coming up. Any deal for a dozen?
    - do photographers get the reduction too?
  - question: Finding us
    answer: Through the arch beside the bakery. The 27 bus stops outside.
    asked:
    - where r u
    - I'm on the high street and can't see you. Which way?
    - which bus goes past?
  unanswered:
  - do you sell work by local artists?
  - what should I clean the glass with?
  - is your wood sustainably sourced?
  - are you open Mondays?
  - can I rebook for next week?
wig-studio-f:
  services:
  - name: Medical Hair Loss Consultation
    description: For chemo and alopecia
    asked:
    - I start cancer treatment soon and want to be ready before it falls out
    - My alopecia has gotten much worse and my dermatologist suggested you. Could I come Tuesday?
    - wig for chemo pls
    - how long is the first visit for someone going bald from radiation?
  - name: Fashion Wig Try-On
    description: Browse colors and styles
    asked:
    - I want to go platinum for fun without bleaching
    - My own hair's fine, I just love switching looks. Could I play with a few styles Saturday?
    - try some fashion wigs
    - is there a fee to sample different looks just for nights out?
  - name: Topper Fitting
    description: Clip-in coverage for the crown
    asked:
    - my part is getting wide and I want to cover only that
    - Since menopause I'm thin on top but don't need a whole wig. Anything Thursday?
    - hair toper fit
    - how much is the appointment for the small clip-in pieces?
  - name: Men's Hair System Fitting
    description: Bonded hairpiece
    asked:
    - I'm a guy with a bald crown and want a natural looking toupee
    - My husband's been receding since thirty and is ready to try a glued-on piece. Is Friday evening free?
    - hair sistem for man
    - what's it cost to get one of those stick-on units for guys?
  - name: Wash and Restyle
    description: Drop-off care
    asked:
    - my wig is tangled and smells of smoke
    - I've worn her daily for two months and the curls have dropped. Can I leave her Monday for a freshen up?
    - wig washing
    - price to have mine shampooed and set?
  - name: Wig Cut
    description: Trimmed while you wear it
    asked:
    - the bangs on my new one hang in my eyes
    - Ordered a long one online and I'd like it taken up to a bob. Wednesday at lunch?
    - cutting my wig shorter
    - how much to add layers to one I own?
  unserved:
  - I'd like a hair transplant consultation
  - can you do highlights on my natural hair
  - do you fit eyelash extensions
  - I have a question about wigs
  - a friend told me to get in touch
  faq:
  - question: Will insurance pay?
    answer: Often, with a prescription for a cranial prosthesis. We give you a coded receipt.
    asked:
    - insurance?
    - I'd like Tuesday. Might my health plan reimburse me?
    - what should my doctor write on the prescription?
  - question: Privacy
    answer: You are seen in a closed room, and our door and bags are unmarked.
    asked:
    - is it discreet
    - Nobody knows I wear one. Will other customers see me?
    - does the bag have your logo on it?
  - question: Exchanges
    answer: Within seven days if unworn and the lace is uncut.
    asked:
    - can i swap it
    - Got it home and the shade's wrong. Will you take it back?
    - can I still return it after trimming the lace?
  - question: Human hair or synthetic?
    answer: Human hair takes heat and lasts over a year. Synthetic is cheaper and lasts about six months.
    asked:
    - real vs fake hair
    - I'm totally new to this. Which material is better?
    - which kind can take a curling iron?
  - question: Swimming and exercise
    answer: Use a grip band at the gym. Keep wigs out of chlorine and salt water.
    asked:
    - swim in it?
    - I do spin class most days. Can I work out wearing one?
    - will the ocean ruin it?
  - question: Guests
    answer: Bring up to two people.
    asked:
    - plus one ok
    - Thursday please, and may my daughter come for support?
    - are four friends too many for a try-on?
  unanswered:
  - can I donate my hair?
  - will a wig set off airport security?
  - is there wifi for guests?
  - what days are you open?
  - I need to push back my 3pm
saddler-f:
  services:
  - name: New saddle fitting
    asked:
    - I've just bought a horse and have nothing to ride him in
    - We're moving up to dressage and I'm ready to buy something for my mare. Could you bring a selection Thursday?
    - want buy sadle, come fit my horse
    - how much is the visit where I ride in several and choose one?
  - name: Existing saddle check
    asked:
    - my gelding's changed shape and what I ride in now slips sideways
    - She's put on weight over summer and I want to be sure her current saddle isn't pinching. Are you our way Monday?
    - chek my old saddle still fits
    - price for the six-monthly look at the one I already own?
  - name: Full reflock
    asked:
    - the panels have gone hard and lumpy
    - The wool hasn't been changed in ten years and it's flat as a pancake. Can I drop it in Friday?
    - reflocking pls
    - what does it cost to have all the stuffing replaced?
  - name: Bit and bridle fitting
    asked:
    - he tosses his head and I think the mouthpiece is wrong
    - My cob's between sizes and the noseband rubs. Could you sort out his headgear on Wednesday?
    - bitting help for pony
    - how long's the session where we try different snaffles?
  - name: Tack repair drop-off
    asked:
    - the stitching has gone on my stirrup leathers
    - He trod on his reins and snapped them, the idiot. Can I leave them for mending Saturday?
    - repair broke girth strap
    - how much to sew a buckle back on a headcollar?
  - name: Hat and body protector fitting
    asked:
    - my daughter needs a riding helmet in the right size
    - I'm starting cross country and have to have a safety vest. Could I be measured after work Tuesday?
    - body protecter fit
    - how long does it take to get sized for a skull cap?
  unserved:
  - my bicycle saddle needs re-covering
  - can you check my horse's teeth
  - do you wash turnout rugs
  - can you help with my pony
  - need a fitting of some sort
  faq:
  - question: Mileage
    answer: Free within 15 miles, then 50p a mile, split between owners at one yard.
    asked:
    - travel charge?
    - We're forty miles off. Is there extra for your fuel?
    - can three of us share the mileage?
  - question: What do you need at the yard?
    answer: A clean, dry horse, level hard standing and somewhere to ride.
    asked:
    - need an arena?
    - Thursday's great. What should I have ready when you arrive?
    - does it matter if he's muddy?
  - question: Trial period
    answer: Try any saddle for seven days. Cover the stirrup leathers to avoid marks.
    asked:
    - try before buy?
    - He's fussy and one ride won't tell me. Could I keep it a few days?
    - how do I avoid marking it during the week's trial?
  - question: Do you sell on my behalf?
    answer: Yes, English leather saddles only, for 20% commission.
    asked:
    - sell my saddle 4 me?
    - My old boy's retired. Could you find a buyer for his saddle?
    - would you take a synthetic on commission?
  - question: Bad weather
    answer: In snow, ice or heavy rain we rearrange at no cost.
    asked:
    - what if it rains
    - Forecast's dreadful for Monday. Will you still come?
    - am I charged if we're snowed in?
  - question: Finance
    answer: Interest-free over ten months on purchases above £500.
    asked:
    - pay monthly?
    - The vet's just cleaned me out. Can I spread the cost?
    - is there a minimum spend for credit?
  unanswered:
  - what's the best oil for English leather?
  - do you know a livery yard with spaces?
  - do you sell hay?
  - when does the shop close?
  - who have I got booked for Friday?
guitar-luthier-f:
  services:
  - name: Electric Setup
    description: Action, neck relief and intonation
    asked:
    - my solid body buzzes and plays sharp up the neck
    - Switched my electric to heavier strings and now the action's a mile high. Can I drop it Thursday?
    - set up eletric guitar
    - how much to get a Strat-style dialed in and playing easy?
  - name: Acoustic Setup
    description: Action, nut and saddle
    asked:
    - the strings on my dreadnought sit so high my fingers hurt
    - I play unplugged at church and barre chords on my flattop are a fight. Could you lower things Saturday?
    - acustic guitar setting up
    - what's the price to bring down the action on a folk guitar?
  - name: Refret
    description: All new fret wire
    asked:
    - the metal bars on the neck are worn down to nothing
    - Thirty years of gigs have left deep grooves and I'm ready for stainless jumbos. Is Monday open?
    - need new frets all
    - cost to pull and replace every wire on the fingerboard?
  - name: Crack and Break Repair
    description: Tops, sides and headstocks
    asked:
    - it fell off the stand and the head snapped clean off
    - The airline got hold of my guitar and there's a split down the top. Can I bring it tomorrow?
    - guitar wood is craked
    - how much to glue a broken neck?
  - name: Pickup Installation
    asked:
    - I want to be able to plug my acoustic into an amp
    - Got a pair of humbuckers for my birthday and can't solder. Could you put them in Friday?
    - instal pick ups
    - what's the labor to swap in hotter single coils?
  - name: Custom Build Consultation
    description: Plan a handmade instrument
    asked:
    - I'd like you to make me a guitar from scratch
    - I'm a lefty and have dreamed for years of a rosewood parlor made for me. Could we talk Wednesday?
    - custom guitar building talk
    - how long is the meeting where we pick woods and a body shape?
  unserved:
  - my tube amp needs repair
  - do you give acoustic guitar lessons
  - can you set up a PA for our gig
  - something's up with my guitar
  - looking to get some work done
  faq:
  - question: Are strings included?
    answer: No. Bring your own or buy a set here for $10.
    asked:
    - strings incl?
    - Thursday's good. Should I bring a fresh pack?
    - can you use my own flatwounds in the setup?
  - question: Humidity
    answer: Keep instruments at 45 to 55 percent and away from radiators.
    asked:
    - best humidity
    - Our house gets really dry in winter. How do I protect my guitar?
    - is it bad to hang it near a radiator?
  - question: Loaners
    answer: We lend a guitar free while yours is in. We hold a card on file.
    asked:
    - loaner avail?
    - I have a show Saturday. Anything I can borrow meanwhile?
    - why do you need my card to lend me one?
  - question: Rush jobs
    answer: Jump the line for an extra $50.
    asked:
    - rush fee
    - We leave on tour soon. Can I pay more to have it faster?
    - any way to skip the line?
  - question: Is our work guaranteed?
    answer: Adjustments are free for 90 days. Glue joints are covered for life.
    asked:
    - warranty
    - You did mine last month and it's drifted. Is a tweak free?
    - what if the glued crack opens again in five years?
  - question: Where do I park?
    answer: Use the two green spaces in the alley. Street meters take quarters.
    asked:
    - parking
    - I'm hauling three cases. Can I get the car close?
    - do the meters need coins?
  unanswered:
  - do you recycle old strings?
  - can I sell my guitar through you?
  - where did you learn this work?
  - you open Labor Day?
  - soonest appointment you have?
ski-boot-fitter-f:
  services:
  - name: New Alpine Boot Fitting
    asked:
    - I'm done with rentals and want my own pair for the resort
    - I ski groomers twenty days a year and my boots are ancient. Could I get measured for new downhill ones Saturday?
    - buy new ski boot for piste, need fit
    - how long is the appointment to pick out regular downhill boots?
  - name: New Touring Boot Fitting
    asked:
    - I need a pair with walk mode for skinning uphill
    - Getting into backcountry this winter and have pin bindings but no boots. Is Friday open?
    - boots for ski tour fit me
    - what's the fee to get sized for lightweight AT boots?
  - name: Junior Boot Fitting (under 14)
    asked:
    - my eight year old has outgrown last season's pair
    - The twins are ten and start ski team in December. Can I bring them after school Tuesday?
    - kid ski boots fiting
    - how long does it take to size a first grader?
  - name: Custom Footbeds
    asked:
    - my arches collapse and I need support inside my boots
    - My instructor says molded insoles would help my flat feet. Could you make some Thursday?
    - custom foot bed
    - price of the inserts you shape to the bottom of my foot?
  - name: Shell Punch and Grind
    asked:
    - the plastic presses on my ankle bone and it's agony
    - Love my boots except for one spot crushing my little toe. Can you push it out tomorrow morning?
    - punch out boot for bunion
    - how much to widen the hard outer in one place?
  - name: Liner Heat Molding
    asked:
    - I bought new inners and need them baked to my feet
    - Ordered thermo liners online and don't trust my own oven. Can I come by Monday?
    - heatmold linners
    - how long is the thing where you warm the soft inside part and I stand in it?
  - name: Stance Alignment and Canting
    asked:
    - I'm knock-kneed and can't get my skis to run flat
    - My coach says I'm bowlegged and always riding the outside edges. Could you assess that Wednesday?
    - cant check and align my legs
    - cost for the one where you plumb my knees and angle the soles?
  unserved:
  - can you grind and wax my ski bases
  - I need hockey skates sharpened
  - do you run junior ski lessons
  - got a boot question
  - going skiing soon and need some help
  faq:
  - question: Fit guarantee
    answer: Boots bought here get free adjustments for two seasons.
    asked:
    - fit guaranteed?
    - It's a lot of money. What if they hurt once I'm on the hill?
    - is a punch free if I bought them from you last winter?
  - question: Socks and clothing
    answer: Wear one thin ski sock and pants that roll above the knee.
    asked:
    - thick or thin socks
    - Book me for Saturday. What should I wear?
    - will skinny jeans be a problem?
  - question: Boots from other stores
    answer: We work on any brand from any seller, including used boots.
    asked:
    - ok if bought elsewhere
    - I got mine on the internet, sorry. Will you still touch them?
    - do you work on secondhand ones?
  - question: How should I dry my boots?
    answer: Pull the liners nightly and air them. Keep them away from the fire.
    asked:
    - drying tips
    - Mine are still damp every morning. What should I do overnight?
    - can the liners sit by the fireplace?
  - question: Cancellation policy
    answer: Give 24 hours' notice or pay $40. We waive it if the pass is closed.
    asked:
    - cancelation fee
    - I'd like Friday but plans may change. How much notice do you need?
    - do I still owe if snow shuts the road?
  - question: Tipping
    answer: Never expected, always appreciated. You can add it to your card.
    asked:
    - do i tip
    - My fitter was amazing. Is a gratuity customary?
    - can I put a little extra for the staff on my card?
  unanswered:
  - can I fly with boots as a carry-on?
  - do you sell lift passes?
  - can I store my skis with you overnight?
  - are you open in summer?
  - anything free this afternoon?
