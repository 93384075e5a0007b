# Invented businesses, each with its services, its FAQ and its customers' words. All of it is model-written.
upholsterer-w:
  services:
  - name: Drop-in seat re-cover
    description: Lift-out dining chair pads, each
    asked:
    - the pads that pop out of our dining chairs are stained and need new material
    - Hello, we've family coming for Easter and the six lift-out seats round the table are a disgrace. Could I bring them Monday?
    - recovering 4 dinning seats pls
    - What do you charge for the one where you just put new cloth on the removable seat bit?
  - name: Armchair reupholstery
    description: Stripped to the frame and rebuilt
    asked:
    - My wingback is threadbare all over and the stuffing is coming out
    - I've inherited Dad's fireside chair and would love it completely redone in green velvet. Is next week any good?
    - need upholster old arm chair, all of it
    - How long does it take when you strip an easy chair right back and redo it?
  - name: Sofa reupholstery
    description: Two and three seaters
    asked:
    - the cat has shredded our settee and we want the whole thing in new fabric
    - We've had our chesterfield thirty years and can't bear to part with it, so it's time it was re-covered. Can you take it in May?
    - couch upholstering 3 seat
    - Roughly what would it cost to have a two-seater completely redone?
  - name: Cushion refill
    description: New foam or feather in your covers
    asked:
    - The sofa covers are fine but the seats have gone flat as pancakes
    - Hi, my husband can hardly get off the settee now the foam has collapsed. Could I drop the three cushions in on Friday for new insides?
    - refilling cushons
    - how much to put firmer foam inside the covers I already have
  - name: Home fabric consultation
    description: We visit with sample books
    asked:
    - I can't choose a material without seeing it against my curtains, can someone come round?
    - We've just decorated and I'm torn between linen and wool. Would you pop over with your swatches on Thursday morning?
    - want consult at my house about fabrics
    - Is there a charge for the visit where you bring the pattern books?
  - name: Footstool class
    description: One day, for beginners
    asked:
    - I'd like to learn to upholster something myself
    - My sister and I have been glued to those restoration programmes and fancy having a go. Any Saturday places?
    - foot stool lesson 2 ppl
    - When's the next day where you make your own little stool?
  unserved:
  - Can you steam clean my sofa?
  - The motor in my electric armchair has stopped
  - I need a van seat frame welded
  - I've got some furniture that needs attention
  - hi, hoping you can help with a project
  faq:
  - question: Collection and delivery
    answer: We collect within 15 miles for £40 return. Two of us come, so stairs are no trouble.
    asked:
    - do u pick up
    - I'd like the sofa done but it won't go in my car. Can you fetch it?
    - We're on the third floor with no lift, is that a problem?
  - question: Do you take a deposit?
    answer: Half when the cloth is ordered and the rest on completion.
    asked:
    - deposit?
    - Happy to go ahead with the armchair. Do you want anything up front?
    - When is the balance due?
  - question: Guarantee
    answer: Our workmanship is covered for five years, including seams and springs.
    asked:
    - any warranty
    - The last firm let us down badly. Do you stand behind your work?
    - What if a seam splits next year?
  - question: Can I supply my own fabric?
    answer: Yes, if it is upholstery weight. Curtain material wears through too quickly.
    asked:
    - own material ok?
    - Book me in for four seats please. Can you use some tweed I've already bought?
    - Would my leftover curtain cloth do?
  - question: Fire regulations
    answer: All our foam meets UK fire rules, and we add a barrier cloth where needed.
    asked:
    - is it fire retardant
    - It's for a holiday let. Will it pass the flammability rules?
    - Why is there a barrier cloth on my quote?
  - question: Woodworm
    answer: Frames with active worm must be treated before they come in. Old holes are fine.
    asked:
    - got woodworm, still take it?
    - It's been in a barn for years and I think something is eating the frame. Does that matter?
    - Are tiny old holes in the armchair legs a problem?
  unanswered:
  - Is your fabric vegan?
  - Do you keep a collection of old chairs for sale?
  - Is there parking at the workshop?
  - What time do you shut today?
  - Anything free on the 14th?
engraver-w:
  services:
  - name: Inside ring inscription
    asked:
    - I want our wedding date put on the inner side of my band
    - We're getting married in June and would love a few secret words hidden inside both rings. Can we come by Saturday?
    - inscribe in ring pls
    - How much is it to have a name written inside a wedding band?
  - name: Hand-cut signet crest
    asked:
    - I'd like my family coat of arms on my pinky ring
    - My son turns 21 soon and we want the same heraldic lion on his signet that his grandfather had. Any time Tuesday?
    - family crest on signit
    - How long does the one take where you carve an emblem on the ring face for wax seals?
  - name: Trophy and plaque lettering
    asked:
    - This year's winner needs adding to our golf cup
    - I run a Little League and we have twelve awards that need the kids' names before the banquet. Can I stop in tomorrow?
    - letters on trophys
    - What do you charge to put wording on a brass plate for a memorial bench?
  - name: Glassware engraving
    asked:
    - Can you put initials on two champagne flutes?
    - My boss is retiring and we bought him a crystal decanter that needs a message on it. Is Thursday open?
    - engrave wine glass
    - price for etching names on whiskey tumblers?
  - name: Monogram design consultation
    asked:
    - I need help working out how our three initials could intertwine
    - I'm not ready to have anything cut, I'd just like to sit down and sketch some monogram ideas with you. Friday afternoon?
    - consult for design my monogramm
    - How long is the meeting where you draw up lettering options with me?
  - name: Intro to hand engraving class
    asked:
    - I want to learn to cut metal with a graver
    - I make jewelry as a hobby and have always wanted to be taught to do my own scrollwork. Got a weekend spot?
    - beginer engraver lessons
    - When is the next session where people practice on copper?
  unserved:
  - Can you make my ring two sizes bigger?
  - I need lettering painted on my truck
  - Do you cut glass shelves?
  - I'm after something for a gift
  - need some engraving done
  faq:
  - question: How can I pay?
    answer: Cash, cards or Venmo. We don't take checks.
    asked:
    - take amex?
    - I'll bring the cup tomorrow. Do I need cash?
    - Can our club write you a check?
  - question: Mail-in orders
    answer: Send items insured and tracked. We ship back by UPS to any US address.
    asked:
    - can i mail it
    - I love your work but I'm three states away. Could I send the piece to you?
    - Which carrier would my ring come back with?
  - question: Parking
    answer: Free lot behind the bakery. Street meters take quarters only.
    asked:
    - where to park
    - See you at two. Is there somewhere to leave the car?
    - Do I need coins for the meter?
  - question: Do I see a proof first?
    answer: We email a layout for approval. Check the spelling, as we cut exactly what you approve.
    asked:
    - get a preview?
    - I'm nervous as it's permanent. Can I look at a mock-up beforehand?
    - Who's responsible if a name on the plaque is misspelled?
  - question: Which metals can you cut?
    answer: Gold, silver, platinum, brass and steel. Not tungsten or titanium.
    asked:
    - stainless ok?
    - I'd like to book for Friday, but can you work on platinum?
    - His ring is tungsten, does that matter?
  - question: Other alphabets
    answer: We cut Hebrew, Greek, Arabic and Chinese from text you supply. We don't translate.
    asked:
    - u do arabic?
    - It's for my grandmother. Does it have to be in English?
    - Could you translate my inscription into Hebrew?
  unanswered:
  - Do you buy scrap metals?
  - Can I join your mailing list?
  - Is there a minimum age for the class?
  - Are you open Sundays?
  - I need to move my appointment
ceramics-restorer-w:
  services:
  - name: Chip repair
    description: Small losses filled and colour matched
    asked:
    - There's a little nick out of the rim of my plate
    - I caught Mum's best bowl on the tap and a tiny flake came off the edge. Might I bring it on Wednesday?
    - chiped cup fix
    - What's the cost for filling one small missing bit on a rim?
  - name: Invisible break restoration
    description: Rejoined and painted so no join shows
    asked:
    - My vase is in five pieces and I want it to look as if it never happened
    - The dog sent our anniversary platter flying and I'd like it put together so nobody can tell. Are you in tomorrow?
    - broke jug, restore invisibly pls
    - How long for the sort of mend where you can't see the joins?
  - name: Kintsugi repair
    description: We mend it with lacquer and gold
    asked:
    - I'd like you to put my bowl back together with golden seams
    - A teapot I brought back from Kyoto has smashed and I'd love you to mend it the Japanese way. Could I drop it off on Friday?
    - you do kintsuji on my plate?
    - How much do you charge to do the one where the cracks show in gold?
  - name: Figurine remodelling
    description: Missing parts sculpted
    asked:
    - My china shepherdess has lost her hand and we can't find it
    - Gran's porcelain horse has been without an ear since I was six, and I'd like a new one made. Any time next week?
    - model new fingers for figure
    - Price for sculpting a replacement tail on an ornament?
  - name: Condition assessment
    description: Examination and written report
    asked:
    - My insurer wants the damage to an urn described in writing
    - I bought a Delft charger at auction and suspect it's been mended before. Could you examine it on Monday?
    - asses condition of vase, only report
    - What's the fee for looking a piece over and writing up what's wrong?
  - name: Kintsugi workshop
    description: Three hours, bowl provided
    asked:
    - I want to learn to mend pots with gold myself
    - It's my friend's fortieth and we'd love to try our hand at that Japanese mending. Two places on a Saturday?
    - kintsugi class pls
    - When's the next afternoon where you teach the gold joins?
  unserved:
  - Can you repair a chip in my windscreen?
  - I'd like a workshop on the potter's wheel
  - My ceramic hob has cracked
  - I've had a bit of an accident with something
  - Is this the china person?
  faq:
  - question: Is my piece insured with you?
    answer: Yes, up to £5,000 against theft, fire and breakage.
    asked:
    - r u insured
    - It's rather precious. Am I covered while it's in your studio?
    - What if you have a break-in?
  - question: Cancellations
    answer: Full refund with seven days' notice. After that you may send a friend instead.
    asked:
    - cancel policy
    - I'd like a place but my shifts change. Do I get my money back if I drop out?
    - Could my sister take my workshop seat?
  - question: Access
    answer: The studio is up twelve stairs with no lift. Ring the bell and we'll come down.
    asked:
    - wheelchair ok?
    - I'm coming Tuesday and my hip is bad. Are there steps?
    - Could someone meet me at the street door?
  - question: Can I use it afterwards?
    answer: Mended pieces are for display only. No food, microwave or dishwasher.
    asked:
    - food safe after?
    - It's my favourite mug. Will I still be able to drink from it?
    - Can kintsugi go in the dishwasher?
  - question: Should I glue it first?
    answer: Please don't. Removing superglue or tape adds to the bill.
    asked:
    - shall i stick it myself meantime
    - Before I book, I confess my husband had a go with epoxy. Does that matter?
    - Is it all right to hold the break together with tape?
  - question: Packing the pieces
    answer: Wrap each fragment separately in tissue and put even the crumbs in an envelope.
    asked:
    - how to pack it
    - I'll come on the bus. What's the safest way to carry the bits?
    - Should I keep the really tiny chips?
  unanswered:
  - Do you sell the glue you use?
  - Can I use your kiln?
  - Do you have gift vouchers?
  - When's your next free slot?
  - Can I see your price list?
chair-caner-w:
  services:
  - name: Hand-woven cane seat
    description: Strand by strand through drilled holes
    asked:
    - My chair has little holes drilled all around the frame and the weave laced through them has broken
    - I have my great-aunt's Victorian chair, the type that has to be laced by hand, and the bottom gave out. May I bring it Tuesday?
    - hand caning 1 chair
    - What's the cost of the kind you weave one strand at a time?
  - name: Pressed cane replacement
    description: Sheet cane set in a groove
    asked:
    - The mesh panel that's glued into a groove on my chair has torn
    - We have four of those chrome Cesca chairs and the machine-made webbing is split. Saturday morning okay?
    - need new press in cane sheet
    - How long for the ready-woven sort held in by a spline?
  - name: Rush seat
    description: Natural or paper fiber
    asked:
    - My ladderback's twisted straw seat, the one with four triangles, is unraveling
    - Our farmhouse chairs have seats of twisted cattail and the puppy chewed one. Can I come Thursday?
    - re rushing two chairs
    - how much for the ropey grass seat that meets in the middle
  - name: Danish cord seat
    description: Mid-century chairs
    asked:
    - The string on my Wishbone chair has snapped
    - I scored some sixties Scandinavian teak chairs at an estate sale and they need restringing. Anything next week?
    - record denmark chair
    - What do you charge to redo the corded seat on a mid-century dining chair?
  - name: Wicker repair
    description: Porch and sunroom furniture
    asked:
    - The wrapping is coming off the legs of my rattan loveseat
    - We're opening the lake house and the white basketwork porch set has holes in the arms. Could you see it Friday?
    - wiker table broke
    - Price to patch basket-style sunroom furniture?
  - name: Weave your own seat class
    description: Two Saturdays
    asked:
    - I'd like to be taught to do the caning myself
    - Just retired with a garage full of bottomless chairs, so I figure I should learn. Room in October?
    - weaving lesson for chair
    - How much is the course where I redo my own chair?
  unserved:
  - I need a walking cane shortened
  - Can you replace the gas lift on an office chair?
  - Do you teach a tapestry weaving class?
  - I have a chair that needs help
  - got a few old pieces here
  faq:
  - question: When do I pay?
    answer: At pickup, by cash or check. No deposit is needed.
    asked:
    - pay now or later
    - I'll drop two off Monday. Do you need money down?
    - Is a personal check okay?
  - question: Finding the shop
    answer: We're the red barn past the feed store. GPS sends you to the neighbor's.
    asked:
    - where r u
    - I'm driving over this afternoon. What should I look out for?
    - Can I trust my GPS?
  - question: Unclaimed furniture
    answer: We hold finished work for 30 days, then charge $2 a day.
    asked:
    - storage fee?
    - We're in Florida until April. Can you hang on to them once they're done?
    - What happens if I'm six weeks late getting my chair?
  - question: Can you match the old color?
    answer: New cane is pale and darkens with age. We can stain it to match a set.
    asked:
    - will it match
    - Only one of the six is broken. Will it stick out next to the others?
    - Does new cane get darker over time?
  - question: Caring for cane
    answer: Mist the underside monthly, keep it away from radiators and never kneel on it.
    asked:
    - upkeep tips?
    - They look wonderful, thanks. How do I stop them drying out?
    - Is it bad to have the seat beside a heater?
  - question: Should I refinish the frame first?
    answer: Yes. Do any painting or varnishing before we weave and let it cure for a week.
    asked:
    - paint before or after
    - I'd like a rush seat, and I plan to sand the wood too. Which comes first?
    - How long should the varnish dry before I bring it?
  unanswered:
  - Where is your cane grown?
  - Is the shop hiring?
  - Can my dog come in with me?
  - What are your winter hours?
  - Is ten tomorrow available?
pen-repairer-w:
  services:
  - name: Clean and flush
    asked:
    - Ink has dried solid in my fountain pen and nothing comes through
    - I found my school pen in a drawer, all clogged after twenty years. Could you wash it out on Thursday?
    - pen cleening
    - How much just to get the old ink out?
  - name: Nib straightening and smoothing
    asked:
    - I dropped my pen on its point and now it scratches
    - My toddler got hold of my good pen and the tines are crossed. Might I pop in at lunchtime tomorrow?
    - nib bended, make straight
    - What's the charge to stop the tip catching on the paper?
  - name: Custom nib grind
    asked:
    - I'd like my broad turned into a cursive italic
    - It writes perfectly well but I've long fancied a stub for more line variation. Could you reshape it on Saturday?
    - grinding medium to extra fine
    - How long does it take to reshape the tip to an oblique?
  - name: Sac replacement
    asked:
    - I pull the lever and it won't suck up any ink
    - Grandad's 1940s pen has a rubber bladder that's crumbled to bits. Can I bring it next week?
    - resac pls
    - Price for a new rubber ink bag inside?
  - name: Barrel and cap crack repair
    asked:
    - The body of my pen has split near the threads
    - I sat on my jacket and now there's a hairline running up the pen's lid. Are you about on Monday?
    - craked barel
    - What would it cost to fuse a split in the celluloid casing?
  - name: Pen choosing consultation
    asked:
    - I want advice on which fountain pen would suit my hand
    - I'm treating myself after qualifying and haven't a clue what to buy. Could I try a few with you on Friday?
    - consult for choose first pen
    - How long is the sitting where you watch me write and recommend one?
  - name: Home pen maintenance class
    asked:
    - I'd like to learn to service my own collection
    - I keep buying old pens at boot fairs and it's time I was shown how to take them apart. Any evening places?
    - lesson for maintaining pens
    - When do you next teach people to do their own fixes?
  unserved:
  - My tablet's pen won't charge
  - Can you clean ink out of a silk shirt?
  - I want a class to improve my child's handwriting
  - Something's up with my pen
  - Hello, a friend gave me your name
  faq:
  - question: Postal repairs
    answer: Send it empty, in a rigid tube, by Special Delivery. Overseas is fine.
    asked:
    - can i post it
    - I'd like a grind but I live in Orkney. Must I come in person?
    - Should I empty the ink before sending?
  - question: Is the work guaranteed?
    answer: For twelve months, accidents excepted. Keep your ticket.
    asked:
    - guarentee?
    - Sounds good. And if the same fault comes back?
    - Would the new sac still be covered after ten months?
  - question: Gift vouchers
    answer: Any amount, sent by email and valid for two years.
    asked:
    - do u do giftcards
    - My wife is pen mad. Can I buy her some credit with you?
    - Has the voucher I got last Christmas run out?
  - question: Which ink should I use?
    answer: Any washable dye ink. Avoid shimmer in old pens, and never use India ink.
    asked:
    - best ink?
    - Glad it's working again. What should I fill it with?
    - Is the glittery stuff safe?
  - question: Are your spares original?
    answer: We use period parts from donor pens and ask before fitting a reproduction.
    asked:
    - genuine parts?
    - I'm a collector, so before booking, will everything you fit be authentic?
    - Would you tell me if the cap was a repro?
  - question: Makes we work on
    answer: All British, American, German and Japanese makes, except those with urushi lacquer.
    asked:
    - which brands
    - I could come on Friday. Do you handle German pens?
    - Mine has an urushi barrel, will you touch it?
  unanswered:
  - Can you recycle my empty ink bottles?
  - Do you gift wrap?
  - Will you lend me a spare while mine's away?
  - Open bank holiday Monday?
  - Please cancel my three o'clock
luthier-w:
  services:
  - name: Guitar setup
    description: Action, truss rod and intonation
    asked:
    - The strings sit so high my fingers hurt
    - Just got a used electric and it plays sharp up the neck, probably needs adjusting. Can I swing by Wednesday?
    - set up my gitar
    - What do you charge to lower the action and dial everything in?
  - name: Fret level and crown
    description: Existing frets dressed
    asked:
    - A few frets are uneven and I want them filed flat, not replaced
    - My teacher says there's plenty of metal left and the little dents just need dressing out. Got time Friday?
    - frets leveling
    - How much for the one where you sand the frets even and round them again?
  - name: Full refret
    description: All new wire
    asked:
    - My frets are worn down to nothing and all need replacing
    - After twenty years of gigs I'm ready to go to stainless jumbos. Could you take it after the 10th?
    - re-fretting bass
    - How long to pull all the old wire and put in new?
  - name: Headstock repair
    description: Breaks glued and splined
    asked:
    - It fell off the stand and the part with the tuners snapped off
    - The airline did a number on my guitar and the top of the neck is hanging by the strings. Can I come today?
    - head stock broke
    - cost to glue the peg end back on?
  - name: Pickup installation
    description: Electric or acoustic
    asked:
    - I want to be able to plug my acoustic into a PA
    - I bought a pair of humbuckers and don't trust myself with a soldering iron. Is Saturday open?
    - instal pick ups
    - What's the labor to swap my single coils?
  - name: Custom build consultation
    description: Plan a commissioned instrument
    asked:
    - I'd like to talk about having a guitar made for me
    - Turning fifty and finally ordering my dream parlor guitar. Could we meet Thursday to go over woods?
    - consult for costum guitar
    - Is there a fee for the meeting where we spec out a new instrument?
  - name: Build a ukulele course
    description: Five evenings
    asked:
    - I want to make an instrument with my own hands
    - My daughter and I would love to put together our own ukes this summer. Any room in July?
    - uke building class
    - When's the next one where you go home with a uke you made?
  unserved:
  - I want to learn to play ukulele
  - Can you repair my tube amp?
  - I need a home studio set up
  - My guitar needs some work
  - hey, question about an instrument
  faq:
  - question: Estimates
    answer: Free at the counter. We call before going over the figure agreed.
    asked:
    - quotes free?
    - I can come Monday. Do I owe anything if you look and I say no?
    - Will you phone me if the bill starts growing?
  - question: Do you offer payment plans?
    answer: Work over $400 can be split into three interest-free payments.
    asked:
    - financing?
    - I need the refret but money's tight. Can I spread it out?
    - Do you add interest?
  - question: Rush jobs
    answer: For 50% extra you go to the front of the line. Waived for touring players.
    asked:
    - can u expedite
    - I've got a show coming up. Can I pay more to skip the wait?
    - Do bands on tour get priority?
  - question: Are strings included?
    answer: No. Bring a set or buy one here, we stock 9s to 13s.
    asked:
    - strings extra?
    - Put me down for a setup. Should I bring a fresh pack?
    - Do you carry 11 gauge?
  - question: Humidity
    answer: Keep wooden instruments at 45 to 55 percent, with a soundhole humidifier in winter.
    asked:
    - ideal humidity?
    - We just moved to Arizona. Will the dry air hurt my acoustic?
    - Do I need one of those soundhole sponges?
  - question: Loaners
    answer: We lend a basic guitar free while yours is here. One is left-handed.
    asked:
    - got a loaner
    - I practice daily. Is there something I can borrow meanwhile?
    - Is there a lefty I could use during the repair?
  unanswered:
  - Do you sell guitars on consignment?
  - Is lunch included on the course?
  - Can I watch you work?
  - How late are you open?
  - any slots this week
lampshade-maker-w:
  services:
  - name: Bespoke drum shade
    asked:
    - I want a plain cylinder made for my ceiling light to match the blinds
    - We've done up the lounge and I'm after a modern, straight-sided round shade in mustard. Could I order on Tuesday?
    - drum lampshade 40cm make pls
    - What do you charge to make the simple stiff tube-shaped kind?
  - name: Hand-pleated silk shade
    asked:
    - I'd love one made with soft gathered folds, country house style
    - I've bought a pair of antique lamp bases that are crying out for new ruched silk. May I come on Friday?
    - order shade with pleets
    - How long do you take to make the sort with lots of tiny folds?
  - name: Relining
    asked:
    - The outside is perfect but the inner layer has split
    - My mother's standard lamp has gone brown and tattered on the inside only. Can I bring the shade on Monday?
    - new linning for shade
    - How much to replace just the white bit inside?
  - name: Fringe and trim replacement
    asked:
    - The tassels round the bottom are falling off
    - Our kitten has pulled all the bobbles off the bedside shade. Could you sew new ones on this week?
    - new fringing pls
    - Cost to change only the braid round the edge?
  - name: Size and shape consultation
    asked:
    - I've no idea what would look right on my lamp base
    - Everything I buy looks like a silly hat on this lamp. Could I bring it in on Thursday for your opinion?
    - consult which size i need
    - How long is the appointment where you try different frames on my base?
  - name: Group shade-making class
    asked:
    - I'd like to join some other beginners and make one myself
    - I'm new to the area and a crafty morning with other people sounds lovely. Any space on the 12th?
    - lampshade making groupe
    - When's the next one where everybody makes their own?
  - name: One-to-one tuition
    asked:
    - I'd like you to teach me on my own
    - I'm hoping to start selling shades and want a private day on technique. Are Wednesdays possible?
    - 1-1 tutoring
    - What's the rate for a lesson with just me?
  unserved:
  - Can you rewire my lamp?
  - I need a shade sail for the patio
  - Could you reline my winter coat?
  - I'm interested in lampshades
  - Want to do something about my living room
  faq:
  - question: Returns
    answer: Made-to-order shades can't be returned unless faulty. Tell us within 14 days.
    asked:
    - refunds?
    - I'm about to order, but what if I don't like it at home?
    - How long have I got to report a fault?
  - question: Do you deliver?
    answer: By courier across mainland UK for £12. Not abroad.
    asked:
    - postage?
    - I can't get back to collect. Could you send it?
    - Can a drum go to France?
  - question: Trade customers
    answer: Designers and hotels get 15% off, as does any order of ten or more.
    asked:
    - trade discount
    - I'm an interior designer with a client in mind. Do you do special terms?
    - Is it cheaper if I take a dozen?
  - question: Which bulbs are safe?
    answer: LED only, up to 10 watts. Halogens will scorch.
    asked:
    - max wattage
    - It's arrived and it's lovely. What bulb should go in?
    - Would a halogen burn the silk?
  - question: Can you use wallpaper or maps?
    answer: Yes, most papers laminate well, but not vinyl.
    asked:
    - wallpaper ok?
    - I'd like to book for Friday. Would an old sea chart work as the covering?
    - My spare roll is vinyl, is that any good?
  - question: Cleaning
    answer: Use a soft brush or a cool hairdryer. Never get a shade wet.
    asked:
    - how to dust it
    - It's going in the kitchen. Can it be washed?
    - How do I get fluff out of the pleats?
  unanswered:
  - Do you deliver talks to the WI?
  - Is it safe to leave my bike outside?
  - Is there tea at the class?
  - Are you open on Saturday afternoons?
  - Can I change my booking to Thursday?
kilt-maker-w:
  services:
  - name: Eight-yard hand-sewn kilt
    description: Full traditional weight
    asked:
    - I want the full traditional article made for my wedding
    - My son graduates next summer and we promised him a proper heavyweight kilt, all stitched by hand. Can he be measured on Saturday?
    - 8yd kilt order
    - How much is the formal one with the most cloth in it?
  - name: Five-yard casual kilt
    description: Lighter, machine finished
    asked:
    - I'm after something lighter to wear to the rugby
    - I do a lot of hillwalking and fancy an everyday kilt, nothing dressy. Could I come by on Friday?
    - 5 yrd casuel one
    - What's the price of the cheaper machine-stitched kind for men?
  - name: Child's kilt
    description: Up to age 12
    asked:
    - My wee boy is going to be a page and needs one made
    - Our grandson's turning five and we'd love to have him in the family tartan. Is after school on Tuesday OK?
    - kids kilt age 7
    - How long to make one for a toddler?
  - name: Kilt alterations
    description: Waist, length and straps
    asked:
    - I've put on two stone and the buckles won't meet
    - I've been left my uncle's kilt but he was far taller than me. Can I bring it Thursday to be taken up?
    - alter kilt smaller
    - What do you charge for letting one out?
  - name: Pleat press
    description: Basted and steamed
    asked:
    - It's been in a suitcase and the back is all crumpled
    - There's a ceilidh coming up and my kilt has lost its sharp creases. Could I drop it in tomorrow?
    - pleats ironing
    - How much to have the folds steamed crisp again?
  - name: Tartan consultation
    description: Trace or choose a sett
    asked:
    - I don't know which clan pattern I'm entitled to
    - We're over from Canada tracing our roots and would like help finding the family's plaid. Any time Monday?
    - consult about wich tartan
    - How long is the sit-down where you look up my surname and show swatches?
  - name: Kiltmaking weekend
    description: Learn to pleat and stitch
    asked:
    - I'd like to learn to sew one myself
    - I've done dressmaking for years and want to be taught how kilts are put together. Any places in March?
    - kilt making corse
    - What does the two-day class cost?
  unserved:
  - I want to hire a kilt for one night
  - Can you do alterations on a wedding dress?
  - Do you fit tartan carpet?
  - I've an event coming up
  - enquiring about kilts
  faq:
  - question: Deposits
    answer: We ask 40% on ordering, not refundable once the cloth is cut.
    asked:
    - how much upfront
    - I'm ready to order. Do I pay it all today?
    - If the wedding's called off, do I lose what I've put down?
  - question: Do you ship overseas?
    answer: Yes, worldwide and tracked. Import duty is yours to pay.
    asked:
    - ship to nz?
    - We fly home on Sunday. Can it be sent on after us?
    - Who pays the customs charges?
  - question: Can I bring someone?
    answer: Two guests are welcome, and so are dogs.
    asked:
    - can my mum come
    - Saturday suits. Is there room for my fiancee to sit in?
    - Is my spaniel allowed at the consultation?
  - question: What to wear for measuring
    answer: Thin trousers or shorts and flat shoes. Leave the belt off.
    asked:
    - wear what to fitting
    - I'll be straight from the building site. Does it matter what I've got on?
    - Can you measure over thick jeans?
  - question: Where is your cloth woven?
    answer: In two Borders mills, from pure new wool. We never use polyester.
    asked:
    - scottish made cloth?
    - I've seen a lot of imported tat. Where does yours come from?
    - Is there anything synthetic in the casual kilt?
  - question: Storage and moths
    answer: Air it overnight, then hang it on clamps in a cotton bag with cedar.
    asked:
    - how to store it
    - I'll only wear it once a year. How do I keep the beasties off?
    - Is hanging or rolling better for the pleats?
  unanswered:
  - Which sock does the knife go in?
  - Can I buy cloth offcuts?
  - Is there a bus from the station?
  - What time do you open?
  - Have you anything on the 3rd?
bookbinder-w:
  services:
  - name: Spine repair
    asked:
    - The strip down the back of my book with the title on it is peeling away
    - Mom's cookbook is split along the backbone and I want to keep the original covers. Can I come Tuesday?
    - book spin broken
    - What does it cost to fix only the back edge and hinges?
  - name: Full leather rebind
    asked:
    - I want a completely new calfskin cover on my Bible
    - My favorite novel has lost its boards and I'd love it redone in goatskin for my birthday. Is Friday good?
    - rebinding in lether
    - How long for the one where you replace the whole cover with real hide?
  - name: Thesis binding
    asked:
    - I need three hardback copies of my dissertation
    - I defended last week, finally, and the grad school wants a bound copy. Could I drop the pages off tomorrow?
    - bind phd theses
    - How much to put my master's paper in hard covers?
  - name: Clamshell box
    asked:
    - I want a fitted case to protect a first edition
    - We have a fragile Civil War diary we'd like left as it is but housed safely. Could you measure it Thursday?
    - clam shell for rare book
    - What's the price of the hinged archival container you make to size?
  - name: Collection care consultation
    asked:
    - I inherited hundreds of old volumes and need advice on looking after them
    - Our historical society has shelves of aging ledgers and we don't know what to tackle first. Can you advise us next week?
    - consult on caring for my library
    - What's your fee to look over all my books and say what they need?
  - name: Sew a journal class
    asked:
    - I'd love to learn to make my own notebook
    - I go through sketchbooks so fast that I might as well learn to stitch them. Any Sunday seats?
    - journal sewing lesson
    - When's the next one where you make a blank book to take home?
  unserved:
  - Can you proofread my thesis?
  - I need a leather jacket repaired
  - Do you run a journal writing class?
  - I have an old book
  - Looking to get something made
  faq:
  - question: Student discount
    answer: Ten percent off with a current college ID. Faculty qualify too.
    asked:
    - student rate?
    - I need two copies and I'm a broke undergrad. Any break on that?
    - Do professors get money off?
  - question: After-hours drop-off
    answer: Use the locked chute by the side door and include your phone number.
    asked:
    - is there a drop box
    - I work nights. Can I leave it somewhere when you're closed?
    - What should I put in the chute with it?
  - question: Payment
    answer: Cards, cash and university purchase orders.
    asked:
    - debit ok
    - I'll pick up Friday. What ways can I pay?
    - Can my department use a PO for the binding?
  - question: Will my handwritten notes be kept?
    answer: Yes. Inscriptions, bookplates and anything tucked inside come back to you.
    asked:
    - will i lose the margin notes
    - Grandma wrote all our birthdays in the front. Will that survive?
    - What happens to the pressed flowers in a rebind?
  - question: Mold
    answer: We can't admit moldy books. Seal them in a bag and freeze them until treated. A musty smell alone is fine.
    asked:
    - take moldy books?
    - The basement flooded and there's fuzz on the pages. Is it okay to bring in?
    - It smells a bit musty, is that a problem?
  - question: Does repair affect value?
    answer: It can lower the price of a rare edition. Ask a dealer first, as we don't appraise.
    asked:
    - will it be worth less
    - I may auction it someday. Would collectors mind that it's been mended?
    - Can you tell me what my book would sell for?
  unanswered:
  - Are my pages kept confidential?
  - Do you take student interns?
  - Is there a restroom?
  - Can I book for noon?
  - What are your hours on Friday?
clockmaker-w:
  services:
  - name: Mantel clock overhaul
    description: Stripped, cleaned and oiled
    asked:
    - The wind-up one over our fireplace keeps stopping
    - My parents' little shelf clock hasn't ticked since 1990 and I'd love it going again. Could I bring it on Wednesday?
    - mantle clock servise
    - How much for a full strip and oil of a small one that sits on the sideboard?
  - name: Longcase overhaul
    description: Grandfather clock movements
    asked:
    - The tall clock in our hall stops after an hour
    - Our grandfather clock hasn't been cleaned in decades and now strikes thirteen. Could you take it on in April?
    - long case clock need overhauling
    - What's the cost to rebuild the works of a six-foot floor-standing one?
  - name: Cuckoo clock repair
    description: Bellows, chains and doors
    asked:
    - The little bird won't come out any more
    - We brought it back from the Black Forest and the chain with the pine cone has come off. Is Saturday all right?
    - cukoo not working
    - Price to mend the chalet sort with the bird?
  - name: Dial restoration
    description: Repainting or resilvering
    asked:
    - The numbers have rubbed off the face
    - It keeps lovely time but the painted face is flaking badly. May I show you on Monday?
    - restore dail
    - How long does it take to have the face silvered again?
  - name: Quartz conversion
    description: Battery movement fitted
    asked:
    - I'm fed up with winding and want it to run on a battery
    - Mum can't turn the key now with her arthritis, so could you put modern electric works in? Thursday suits.
    - convert to quarts
    - What do you charge to swap the insides for the AA kind?
  - name: Valuation appointment
    description: Dated and valued in writing
    asked:
    - I'd like to know what my clock is worth
    - We're sorting out my late aunt's estate and need a figure on three clocks for probate. Anything this week?
    - value old clock pls
    - What's the fee for telling me its age and what it would fetch?
  - name: Beginners' horology evening
    description: Dismantle a practice movement
    asked:
    - I want to learn how to mend clocks
    - I'm a retired engineer and would enjoy being shown how all the wheels go together. Any places in the autumn?
    - horologie class for begginer
    - When's the next night where you take one apart yourself?
  unserved:
  - The clock on my oven is flashing
  - Can you repair a smartwatch?
  - I need a valuation of a painting
  - My clock's playing up
  - Good morning, I wonder if you can help
  faq:
  - question: Warranty
    answer: Two years on our work, except broken mainsprings.
    asked:
    - is it guaranteed
    - It's a fair sum. What if it stops again in six months?
    - Am I covered if the spring goes?
  - question: Areas covered
    answer: We collect throughout Shropshire and as far as Welshpool.
    asked:
    - how far do u travel
    - I'd like the longcase seen to. Are we within your patch in Ludlow?
    - Do you cross into Wales?
  - question: Can someone else collect?
    answer: Yes, with your numbered ticket. If it's lost, we need you and photo ID.
    asked:
    - can my son pick up
    - I'm in hospital that week. Could a neighbour fetch it?
    - I've mislaid my ticket, what now?
  - question: Transporting a clock
    answer: Unhook the pendulum and any weights, and lay it on its back in a blanket.
    asked:
    - how to move it safely
    - I'm coming on Wednesday. Is there anything to do before it goes in the car?
    - Should the pendulum come off first?
  - question: When the clocks go back
    answer: Never turn the hands backwards. Stop it for an hour, then restart.
    asked:
    - how to change the hour
    - Summer time ends on Sunday. What do I do with mine?
    - Can I wind the hands anticlockwise?
  - question: Can the chime be silenced?
    answer: Many have a silent lever beside the dial. Otherwise leave the left keyhole unwound.
    asked:
    - turn off bongs?
    - We have guests staying. How do I keep it quiet at night?
    - What's the little lever by the dial for?
  unanswered:
  - Do you collect antique clocks yourself?
  - Can I have the old parts back?
  - Do you take cards?
  - What time do you close?
  - Is there a slot on Friday morning?
stained-glass-w:
  services:
  - name: Single pane replacement
    asked:
    - One little colored piece in our door window is cracked
    - A baseball took out just one blue diamond and the rest is fine. Could you swap it Monday?
    - replace 1 pain of glass
    - How much to change only the broken bit?
  - name: Full releading
    asked:
    - The whole window is bowing and the metal strips are crumbling
    - Our 1910 stair window sags and rattles, and I'm told it needs taking apart and rebuilding. Can you start in May?
    - re lead entire window
    - What does it cost to renew all the gray metal between the pieces?
  - name: Tiffany-style lamp repair
    asked:
    - My dragonfly shade fell and several pieces broke
    - The movers dented the colored glass light that hangs over our pool table. Can I bring it Saturday?
    - tifany lamp fix
    - How long to mend a glass lampshade?
  - name: Commission consultation
    asked:
    - I'd like to discuss having a new window designed
    - We're remodeling and dream of a heron panel over the front door. Could we talk ideas Thursday?
    - want to comission a panel
    - Is there a charge for the first meeting about a custom piece?
  - name: Suncatcher class (adults)
    asked:
    - I want to try cutting and soldering glass myself
    - Three of us from the office would love to make something to hang in a window. Any Friday nights?
    - sun catcher lesson for adult
    - How much is the grown-up session where you make a small hanging piece?
  - name: Junior glass art (8-14)
    asked:
    - Is there something my ten-year-old could make?
    - My twins are in fifth grade and crazy about crafts. Do you have room over spring break?
    - kids glass class
    - How long is the one for children?
  unserved:
  - My double pane slider is fogged up inside
  - I want a glass blowing class
  - Can you test my paint for lead?
  - Calling about a window
  - I love your stuff, what can I book?
  faq:
  - question: Cancellation policy
    answer: Give 48 hours' notice for a refund. If we close for snow you get a credit.
    asked:
    - cancelation fee?
    - Sign me up, but what if I get sick the day before?
    - Do I lose my money if there's a blizzard?
  - question: Where do I park?
    answer: In the alley behind us. The two spots by the door are for loading.
    asked:
    - parking
    - We're coming in two cars. Will there be space?
    - Can I pull up close to unload a window?
  - question: Gift certificates
    answer: Sold from $25, good for anything, and they never expire.
    asked:
    - gift cards?
    - Mother's Day is coming. Can I prepay and let her choose?
    - I found a certificate from 2019, still good?
  - question: Is the lead dangerous?
    answer: Finished work is safe. Soldering isn't advised if you are pregnant or nursing.
    asked:
    - is it toxic
    - We have a baby at home. Is the old window a health risk?
    - Can I take the class while expecting?
  - question: What should I wear?
    answer: Closed shoes and long pants, with hair tied back. We supply goggles.
    asked:
    - dress code
    - Looking forward to Friday! Are sandals okay?
    - Do I need my own safety glasses?
  - question: What covers the opening while my window is away?
    answer: We fit clear polycarbonate, weathertight and screwed in place, at no charge.
    asked:
    - do u board it up
    - I want the releading, but will we have a hole in the wall for weeks?
    - Will the temporary panel keep rain out?
  unanswered:
  - Do you sell scrap glass?
  - Can I bring wine to class?
  - Can you bill my homeowner's insurance?
  - Are you open Mondays?
  - Could you send me your prices?
saddler-w:
  services:
  - name: Saddle fit consultation
    description: Assessed on the horse at your yard
    asked:
    - My mare's changed shape and I'm not sure her saddle still suits her
    - We've a new cob who puts his ears back when tacked up. Could you come and check how it sits on him on Tuesday?
    - sadle fitting
    - What's the charge for coming out to watch me ride in it?
  - name: Top-up flocking
    description: Wool added to the existing panel
    asked:
    - The panels just need a little more stuffing
    - My instructor says it's settled slightly and wants a touch of wool added at the front. Is Friday possible?
    - top up flock pls
    - How much to add a bit of padding without taking the old out?
  - name: Complete reflock
    description: All wool removed and replaced
    asked:
    - The stuffing has gone hard and lumpy and all needs to come out
    - It's fifteen years old and still on its original wool, so I'd like the lot changed. Can I drop it in on Monday?
    - full reflocking
    - How long does it take to empty the panels and fill them afresh?
  - name: Girth strap replacement
    description: Per pair
    asked:
    - The billets are cracked and the holes have stretched
    - We failed the Pony Club tack check on the straps under the saddle flap. Could you put new ones on by Saturday?
    - replace girth strapps
    - Cost for new leather bits that the girth buckles on to?
  - name: Made-to-measure bridle
    description: Hand stitched
    asked:
    - Nothing off the shelf fits my Shire's head
    - We're showing this season and I'd love a headpiece, noseband and reins made specially for her. Could we start next week?
    - custom bridal for my horse
    - What would a bridle cut to his own sizes come to?
  - name: Belt-making day
    description: Learn hand stitching
    asked:
    - I'd like to have a go at leatherwork
    - My husband and I fancy learning to cut and stitch hide. Have you two places on a Sunday?
    - make a belt class
    - When's the next course where you go home wearing what you made?
  unserved:
  - My bicycle saddle is too high
  - Can you wash and reproof horse rugs?
  - I need a strap for my smartwatch charger bag replaced under warranty
  - Got some tack that needs looking at
  - Hi, it's about my horse
  faq:
  - question: Mileage
    answer: Free within 20 miles, then 50p a mile, shared if several owners book together.
    asked:
    - travel charge?
    - I'd like a visit but we're an hour away. Do you add petrol?
    - Can three of us on the yard split the call-out?
  - question: Paying
    answer: Card on the day or bank transfer within seven days.
    asked:
    - bacs ok?
    - See you Tuesday. Should I get cash out?
    - How long have I got to settle the invoice?
  - question: Are you qualified?
    answer: Yes, apprentice trained and a registered master saddler since 2008.
    asked:
    - qualifications?
    - I had a cowboy last time. What training have you had?
    - How many years have you been doing this?
  - question: What do you need at the yard?
    answer: A clean, dry horse, level standing and somewhere to ride. A field will do.
    asked:
    - what to get ready
    - Booked for Friday. Should I groom him beforehand?
    - We've no arena, does that matter?
  - question: What if my horse is lame?
    answer: We postpone free of charge until your vet says he is sound.
    asked:
    - horse lame, still come?
    - You're due tomorrow but she's limping. Should we wait?
    - Do you need the vet's all-clear after an injury?
  - question: Leather care
    answer: Glycerine soap weekly and balm monthly. Avoid oil, which rots stitching.
    asked:
    - best soap?
    - It's beautiful, thank you. How do I keep it supple?
    - Can I put neatsfoot on the new bridle?
  unanswered:
  - Where is your leather tanned?
  - Do you buy second-hand saddles?
  - Can you recommend a livery yard?
  - When are you next free?
  - Is the workshop open at weekends?
teddy-hospital-w:
  services:
  - name: Bath and fluff
    asked:
    - My daughter's bunny is gray with dirt and smells
    - I found my childhood bear in the attic, in one piece but filthy. Could you wash him this week?
    - teddy bathing
    - How much is the one where you shampoo and brush them?
  - name: Restuffing
    asked:
    - He's been hugged flat and can't hold his head up
    - My son's elephant has gone totally limp after nine years of cuddles. Can we come Saturday to plump him up?
    - new stuffin for bear
    - What do you charge to put fresh filling in?
  - name: Eye and nose replacement
    asked:
    - My panda can only see out of one side, the button fell off
    - The washer knocked both eyes off our toy lion and my kid is spooked. Is tomorrow after school okay?
    - replace teddys nose
    - Price for a matching pair of glass eyes?
  - name: Major surgery
    asked:
    - The dog ripped off a leg and tore the belly open
    - Our puppy got hold of Mr. Buttons and he's in four pieces. Could you possibly see him today?
    - big operation for bear, head is off
    - How long does it take to rebuild one that's been torn apart?
  - name: Memory bear
    asked:
    - I'd like a keepsake made from my late father's shirts
    - I saved my baby's first sleepers and would love you to turn them into a teddy. Can I bring them Thursday?
    - memorial bear from cloths
    - How much is the one you sew out of someone's clothing?
  - name: Antique bear consultation
    asked:
    - I'd like to know who made my old mohair teddy and when
    - Grandma's bear may be German, from around 1910, and I want an expert opinion. Any time Friday?
    - consult about antic bear
    - What's the fee to have a very old one identified?
  - name: Sew a teddy class
    asked:
    - I want to learn to make a jointed bear myself
    - I'm about to be an aunt and would love to be shown how to stitch a toy for the baby. Any Sunday openings?
    - teddy sewing lessons
    - When is the next workshop where we make our own?
  unserved:
  - My real rabbit needs a bath
  - Can you fix the circuit board in a robot toy?
  - I need a bear costume for a party
  - My teddy needs help
  - hello is this the hospital
  faq:
  - question: Can I ship my bear?
    answer: Yes, tracked and in a box, never a padded envelope. Return shipping is $15.
    asked:
    - mail in ok?
    - We live in Alaska. Is there a way to do this without visiting?
    - Would a bubble mailer be enough?
  - question: Payment
    answer: We invoice when the work is done. Cards and PayPal are accepted.
    asked:
    - paypal?
    - Book him in, please. Do I pay ahead?
    - When will I get the bill for the surgery?
  - question: Will I get updates?
    answer: We text a photo on arrival and every few days after.
    asked:
    - do u send pics
    - My four-year-old will worry. Can we hear how he's doing?
    - Will you let me know he got there?
  - question: Will he still look like himself?
    answer: Yes. We keep his expression and any bald spots or old darns you love.
    asked:
    - will she look different
    - I'm nervous about booking. What if my son doesn't recognize him?
    - Can you leave the patch my mom sewed?
  - question: Allergies
    answer: Our soap is unscented, our filling is hypoallergenic and we have no pets.
    asked:
    - hypoallergenic?
    - My daughter has eczema. Is there perfume in what you use?
    - Are there cats where you work?
  - question: Safe for babies?
    answer: For under-threes we embroider the features and leave out buttons and pellets.
    asked:
    - ok for newborn?
    - It's going in a crib afterwards. Will there be anything to choke on?
    - Can the eyes be stitched instead for a one-year-old?
  unanswered:
  - Do you accept donated bears?
  - Can I use your photos in a school newsletter?
  - Is the entrance step-free?
  - What are your hours?
  - Do you have anything at four?
milliner-w:
  services:
  - name: Bespoke occasion hat
    description: Brimmed, made to match an outfit
    asked:
    - I'm mother of the bride and want something made with a big brim
    - We've been invited to the races in June and I'd love a proper wide hat made to go with my coral dress. Could I come on Tuesday?
    - bespoke hat for ocassion
    - What do you charge to make a full-size wedding hat?
  - name: Bespoke fascinator
    description: On a comb or band
    asked:
    - I'd like a small feathery thing made to clip in my hair
    - My niece marries in May and I want just a little piece on a headband, nothing with a brim. Is Friday free?
    - facinator made pls
    - How much for the tiny sort that perches on a comb?
  - name: Reblocking
    description: Shape restored with steam
    asked:
    - Somebody sat on my fedora
    - My panama came back from holiday squashed and wavy. Could I bring it in on Saturday?
    - re block trilby
    - What's the cost of steaming one back into shape?
  - name: Retrimming
    description: New ribbon, flowers or feathers
    asked:
    - I want the decorations on my hat changed to go with a different dress
    - I wore it with pink roses last year but this time I'm in navy. Could you swap them next week?
    - new trim on old hat
    - Price for changing just the ribbon and bow?
  - name: Style consultation
    description: Half an hour trying shapes
    asked:
    - I've no idea what suits my face
    - I always feel daft in hats and would like some honest advice before I commit. Any time on Thursday?
    - consult wich style for me
    - How long is the appointment where I try on lots of shapes?
  - name: Felt hat class
    description: Block your own in a day
    asked:
    - I'd love to learn millinery
    - I do costumes for our drama club and want to be taught to make a cloche. Any November dates?
    - felt hat lesson 1 person
    - When's the next day where you shape your own woollen one?
  unserved:
  - Can you check my riding hat is safe after a fall?
  - I need fifty caps printed with a logo
  - Could you style my hair for a wedding?
  - I've got a do coming up
  - hat enquiry
  faq:
  - question: Deposit
    answer: A third on ordering and the rest when you collect.
    asked:
    - pay upfront?
    - I'd like to go ahead. What do you need from me today to secure it?
    - When do I settle the remainder?
  - question: Running late
    answer: Please ring. After fifteen minutes we may have to rebook you.
    asked:
    - what if im late
    - I'll take the two o'clock, but the trains are awful. Will you wait?
    - Is ten minutes behind still all right for my consultation?
  - question: Can I bring a friend?
    answer: One adult is welcome. No small children, as there are pins everywhere.
    asked:
    - plus one ok?
    - I'd value a second opinion. May my sister come along?
    - Can I have my toddler with me?
  - question: Is a box included?
    answer: Every new piece comes in a sturdy box. Most fit an aircraft locker.
    asked:
    - hatbox?
    - I've nowhere to keep it. Does it come in anything?
    - Will the packaging go as hand luggage?
  - question: Where do your feathers come from?
    answer: They are naturally moulted. We offer silk ones for vegans.
    asked:
    - feathers ethical?
    - I love the look but I do worry. Are any birds harmed?
    - Can a fascinator be animal-free?
  - question: Wigs and hair loss
    answer: We fit over wigs and can add a soft lining. A private room is available.
    asked:
    - i wear a wig, ok?
    - I'm having chemo before the wedding. Will it be comfortable on a bare scalp?
    - Is there somewhere I can try things on without being seen?
  unanswered:
  - Do I get anything for referring a friend?
  - Is lunch included in the class?
  - When should a lady take her hat off?
  - Are you open on Wednesday?
  - Can I rebook for next month?
knife-maker-w:
  services:
  - name: Whetstone sharpening
    asked:
    - My kitchen knives won't even cut a tomato
    - I'm hosting Thanksgiving and every blade in the block is dull. Can I drop them off Monday?
    - sharpen 5 knifes
    - What do you charge to put an edge back on?
  - name: Broken tip and chip regrind
    asked:
    - I snapped the point off prying open a jar
    - My roommate used my santoku on frozen ribs and there's a chunk out of the edge. Could you see it Friday?
    - knife chiped, tip broke
    - How much to grind out a big notch?
  - name: Rehandling
    asked:
    - The wooden grip has split and wobbles
    - Granddad's hunting knife has a good blade but the antler is falling off. Can I come Saturday to have it replaced?
    - new handel pls
    - Cost to put walnut scales on my old cleaver?
  - name: Custom knife consultation
    asked:
    - I'd like to talk about having a chef's knife made for me
    - My wife is finishing culinary school and I want to commission something one of a kind. Can we meet Wednesday?
    - consult for custum blade
    - How long is the meeting where we pick the steel and shape?
  - name: Sharpening class
    asked:
    - I want to learn to keep my own edges keen
    - I bought some water stones and I'm only making things worse. Could you teach me one evening?
    - lesson how to sharpen
    - When's the next one where you show people how to hold the angle?
  - name: Two-day forging course
    asked:
    - I want to hammer out my own blade
    - My brother and I have always wanted a go at the anvil. Got a weekend in September?
    - forge a knife class
    - How much is the one where you start with hot steel and leave with a paring knife?
  unserved:
  - Do you teach a knife skills cooking class?
  - My car door handle is broken
  - Can you forge a driveway gate?
  - Got a knife question
  - I'd like to book something for my dad
  faq:
  - question: Minimum age
    answer: Eighteen, or fourteen with a parent who stays.
    asked:
    - age limit?
    - My son is keen but he's only fifteen. Is he allowed?
    - Do I have to stay with my teen during the course?
  - question: Rescheduling
    answer: Free up to a week ahead, then $30. No-shows forfeit the fee.
    asked:
    - fee to change date?
    - I want the September spot, but I'm on call. What are the rules on switching?
    - What happens if I just don't turn up?
  - question: Cash or card?
    answer: Both. Cards carry a 3% surcharge.
    asked:
    - take visa
    - I'm on my way over. Should I stop at an ATM?
    - Why is there an extra three percent?
  - question: Bringing knives in safely
    answer: Roll them in a towel or tape cardboard over the edges. Never loose in a bag.
    asked:
    - how do i wrap them
    - I'll be taking the subway. What's the best way to carry six knives?
    - Is a dish towel around them enough?
  - question: Carbon steel care
    answer: Hand wash, dry at once and oil lightly. A gray patina is normal.
    asked:
    - how to stop rust
    - Love the knife! Can it go in the dishwasher?
    - The blade turned bluish after onions, is that bad?
  - question: Left-handers
    answer: We grind and shape for lefties at no extra cost, and teach either hand.
    asked:
    - lefty ok?
    - I'd like to order one, but I'm a southpaw. Can you allow for that?
    - Is a left-hand bevel more money?
  unanswered:
  - Is there a minimum order?
  - Where do you buy your steel?
  - Is there a motel near the forge?
  - Open Saturday?
  - What's your earliest appointment?
rug-restorer-w:
  services:
  - name: Fringe renewal
    asked:
    - The vacuum ate the tassels on my rug
    - The white strings at both ends of our Persian have worn to stubs. Could I bring it by Tuesday?
    - new fringes carpet
    - How much to replace the knotted threads at the ends?
  - name: Side cord rebinding
    asked:
    - The long edges of my runner are unraveling
    - Our hall rug's wool wrapping is coming undone all down one side. Is Thursday morning open?
    - bind the sides again
    - What do you charge per foot to rewrap the selvage?
  - name: Hole reweaving
    asked:
    - An ember burned right through the middle
    - We moved a planter and found a patch rotted clean through, big as my fist. Can you take it next week?
    - reweave whole in rug
    - How long to knot the pattern back in where there's a gap?
  - name: Color run correction
    asked:
    - The red has bled into the cream
    - A pipe leaked on our kilim and the dyes have spread everywhere. Could you look at it tomorrow?
    - colors ran, can correct?
    - What's the price for getting bleeding dye out of the light areas?
  - name: Appraisal
    asked:
    - I'd like to know where my rug is from and what it's worth
    - My father brought two carpets from Tehran and our insurer wants a figure. Do you have time Friday?
    - apraise old carpet
    - What's the fee for a written statement of value?
  - name: Hand-knotting class
    asked:
    - I'd like to learn how oriental rugs are made by trying it
    - I've knitted for years and would love a turn at a carpet loom. Any Saturday seats?
    - lesson for knot rug
    - When is the next session where you weave a little sample?
  unserved:
  - I need wall-to-wall carpet installed
  - Can you reweave a hole in my suit?
  - Do you have a macrame knotting class?
  - My rug has seen better days
  - Hi, need some work done
  faq:
  - question: Do you pick up?
    answer: Free within the county. We move the furniture and lay the rug again on return.
    asked:
    - pickup available?
    - It's nine by twelve and I can't lift it. Can you come get it?
    - Will your guys shift the dining table off it?
  - question: Insurance
    answer: Rugs in our care are fully covered, in the van and in the shop.
    asked:
    - are you insured
    - It's an heirloom. What if something happens to it at your place?
    - Is it covered on the road?
  - question: Senior and veteran discount
    answer: Ten percent off for over-65s and those who served.
    asked:
    - senior rate?
    - I'd like the fringe done. Anything off for ex-Navy?
    - I'm 67, do I qualify for the ten percent?
  - question: What yarn do you use?
    answer: Handspun wool or silk, which we color ourselves with plant dyes.
    asked:
    - real wool?
    - Mine is all natural and I'd like it to stay so. What materials go into a repair?
    - Are your dyes chemical?
  - question: Do I need a pad underneath?
    answer: Yes, felt and rubber reduces wear and slipping. Avoid PVC on hardwood.
    asked:
    - underlay needed?
    - Thanks for the repair. How do I keep it from sliding around?
    - Will plastic mesh mark my oak floor?
  - question: Moths
    answer: Tell us first and seal the rug in plastic. We freeze it for a week on arrival.
    asked:
    - has moths, can i bring
    - I want to come Monday, but I've spotted little larvae in the pile. What should I do?
    - Why does it have to go in a freezer?
  unanswered:
  - Can I pick up some leftover yarn for my own crafts?
  - Do you rent rugs for weddings?
  - Does anyone there speak Spanish?
  - When do you close on Saturday?
  - Can I get a slot on the 20th?
