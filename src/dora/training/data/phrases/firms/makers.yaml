# Invented businesses, each with its FAQ, its services and its customers' words. All of it is model-written.
woodturner:
  about: pen turning taster, bowl turning day, tool sharpening clinic, spindle copying, keepsake commission, lathe buying advice
  services:
  - name: Pen turning taster
    description: Two hours at the lathe making a ballpoint
    asked:
    - I'd like to make my own biro
    - that short session where you come away with something to write with
    - my dad wants to have a go at a wooden ballpoint
  - name: Bowl turning day
    description: Learn to mount, hollow and finish a bowl
    asked:
    - I want to make a dish for our fruit
    - teach me to hollow out a blank without catching
    - fancy making something to serve salad in, start to finish
  - name: Tool sharpening clinic
    description: Grinding and honing your own gouges and chisels
    asked:
    - my gouges are blunt and tear the grain
    - can't get a decent edge on my skew
    - I keep burning the steel on the grinder
  - name: Spindle copying
    description: Balusters and furniture legs turned to match an original
    asked:
    - two of the uprights on our banister are missing
    - need a chair leg made the same as the other three
    - the puppy chewed a baluster and nobody sells that shape
  - name: Keepsake commission
    description: A piece made for you from a tree that matters
    asked:
    - Mum's apple tree blew down and I want something to remember it by
    - could you make a memento from our old oak
    - we're moving and I'd love an ornament made of the cherry we planted
  - name: Lathe buying advice
    description: An hour on choosing a machine and chuck
    asked:
    - no idea which machine to get for my shed
    - is it worth paying for variable speed or should I go second hand
    - help me choose a first setup for under a grand
  faq:
  - question: What should I wear?
    answer: Close-fitting sleeves and sturdy shoes. Tie long hair back and take off rings. We lend visors.
    asked:
    - dress code?
    - is sandal ok for lesson
    - Great, and can my wedding ring stay on while I'm at the lathe?
    - Do I need to buy face protection before the bowl day?
  - question: Parking
    answer: Three free spaces behind the barn. Please keep the farm gate clear.
    asked:
    - car park?
    - were i leave the van
    - I'm bringing a boot full of logs, is there a space for the car?
    - Will I have to pay to leave the motor there all day?
  - question: Is there a minimum age?
    answer: Twelve, and under-16s must have an adult with them.
    asked:
    - age limit
    - my son have 10 years he can do?
    - Would a thirteen-year-old be allowed on the pen taster?
    - She's fifteen and sensible. Can I drop her off and go?
  - question: Cancellations
    answer: Full refund with seven days' notice. After that you may send someone in your place.
    asked:
    - refund policy
    - cant come no more, money back?
    - If I can't make the bowl day, could my brother go instead?
    - My shifts change a lot. How late can I pull out?
  - question: Do you sell gift vouchers?
    answer: Yes, by email, valid for a year.
    asked:
    - gift cards?
    - i want give lesson for present how
    - I was given the pen taster last Christmas, has it run out?
    - His birthday's tomorrow. Can you email something to put in the card?
  - question: Is lunch included?
    answer: Soup and bread on full days, and tea throughout.
    asked:
    - food provided?
    - shud i bring sandwichs
    - Do you feed us on the bowl day?
    - Lovely, and will I need a flask?
  - question: How long must wood season?
    answer: About a year per inch of thickness. Seal the cut ends with wax and store under cover.
    asked:
    - timber drying time
    - tree cutted yesterday, when is ready for use
    - How do I stop the logs splitting before you make the keepsake?
    - It's a three-inch slab. Will it be dry by next spring?
  - question: Caring for your piece
    answer: Wipe clean, never soak, and rub in mineral oil when it looks dull. Keep off radiators.
    asked:
    - aftercare
    - can go in dishwasher?
    - The bowl I made has gone dry-looking, what do I put on it?
    - Would a shelf above the heater harm the wood?
  - question: Is it very dusty?
    answer: Every lathe has extraction and we supply masks. Ask your GP first if you have asthma.
    asked:
    - dust extraction?
    - i have bad lungs is problem
    - I use an inhaler. Will the sanding set me off?
    - What do you do to keep the air clean in there?
  - question: Can I turn sitting down?
    answer: One lathe lowers to suit a stool or wheelchair.
    asked:
    - seated lathe?
    - i no can stand long time
    - My hip won't manage a whole bowl day on my feet. Any way round that?
    - Could my husband reach the machine from his wheelchair?
  unanswered:
  - Do you sell wood blanks?
  - Is there a bus that stops near the barn?
  - Can I take the shavings for my hens?
  - Are the tools suitable for left-handers?
  - Can you post the finished piece to Canada?
  - Is there a B&B nearby?
  - How much is the bowl turning day?
  - Any pen tasters free this Saturday?
  - How long does the sharpening clinic last?
  - What time does the workshop close?
  - Can I book two lathes for the 14th?
  - What do you charge per spindle?
  unserved:
  - I need a tree felled
  - want to learn to cut dovetails
  - my lathe motor needs rewinding
  - can you sand our floorboards
basket-maker:
  about: Beginners' round basket, Garden obelisk workshop, Chair recaning, Rush seating, Basket repair, Living willow site visit
  services:
  - name: Beginners' round basket
    asked:
    - never woven before and want to make something to collect eggs in
    - I'd like to learn the basics, base, sides and border
    - a first go at weaving a little bread holder
  - name: Garden obelisk workshop
    asked:
    - I want to make a wigwam for my sweet peas
    - the class where you weave a plant support
    - show me how to build a cone for climbing beans
  - name: Chair recaning
    asked:
    - the rattan mesh on my dining seat has split
    - someone knelt through the seat with the little octagonal holes
    - the see-through lattice on my bentwood rocker is torn
  - name: Rush seating
    asked:
    - the twisted straw on my ladderback is unravelling
    - stool top woven in four triangles of reed has worn through
    - the ropey dried grass on our farmhouse chairs needs replacing
  - name: Basket repair
    asked:
    - the handle's come off my wicker shopper
    - our picnic hamper has a hole in the corner
    - the bottom is falling out of the log carrier
  - name: Living willow site visit
    asked:
    - our school wants a growing tunnel in the playground
    - come and see if a leafy dome would take in our garden
    - thinking of planting a woven hedge and need you to look at the ground
  faq:
  - question: Do I need strong hands?
    answer: A fair grip helps. For arthritis or weak wrists we offer finer rods.
    asked:
    - ok with arthritis?
    - my fingers is weak, i can do it?
    - I broke my wrist last year, would the obelisk be too much?
    - Mum struggles to open jars. Will she cope with the weaving?
  - question: Where does your willow come from?
    answer: We grow it ourselves in Somerset without sprays.
    asked:
    - willow source
    - materials is local or import?
    - Have the rods for the round basket been treated with pesticide?
    - Lovely colours. Do you grow it all yourselves?
  - question: Deposits
    answer: A third up front for seating and repairs, the balance on collection.
    asked:
    - deposit needed?
    - i pay all before or after
    - Do you want money down when I leave the chairs?
    - Fine, and when is the rest due on the recaning?
  - question: Do you collect furniture?
    answer: We fetch and return within twenty miles for £15.
    asked:
    - pick-up service?
    - no car, u can come take chairs?
    - Six rush seats won't fit in my Mini. Could you get them?
    - Will you drop the rocker back once it's mended?
  - question: Can a basket live outside?
    answer: Not for long. Untreated willow lasts about three years outdoors, a little more with linseed oil.
    asked:
    - weatherproof?
    - if rain on it, it rot?
    - How many winters will the obelisk survive?
    - Can I brush anything on so it lasts in the garden?
  - question: Will a new seat match my old ones?
    answer: It starts paler and darkens over a few years. We can stain it to blend in.
    asked:
    - colour match?
    - new one look same like others?
    - If only one chair is recaned, will it stick out from the set?
    - Could you tint it so it looks aged?
  - question: Woodworm
    answer: Please treat anything with fresh holes before it comes into the workshop.
    asked:
    - woodworm policy
    - have small bugs in it, still can bring?
    - The hamper for repair has pinholes and powder under it. Is that a problem?
    - Should I deal with the beetle before you collect?
  - question: Dogs
    answer: Only assistance dogs, as we have sheep.
    asked:
    - dog friendly?
    - can come with puppy
    - Could my spaniel lie outside during the garden workshop?
    - Great, and is my guide dog welcome?
  - question: What should I bring to class?
    answer: An apron and a packed lunch. Secateurs and bodkins are provided.
    asked:
    - kit list
    - need i buy tools?
    - Do I need my own secateurs for the willow?
    - Is there food or should I pack something?
  - question: How big are the groups?
    answer: Six at most, with one tutor.
    asked:
    - class size
    - how many peoples together
    - I get anxious in crowds. Is the beginners' class a large one?
    - How many others will I share the teacher with?
  unanswered:
  - Can I buy willow by the bundle?
  - Is there a toilet at the workshop?
  - Do you take apprentices?
  - Can I pay the deposit with Amex?
  - Will you be at any craft fairs?
  - Can children join a class?
  - What does recaning cost per chair?
  - When's the next obelisk workshop?
  - Are you open on Mondays?
  - How many hours is the beginners' class?
  - Could you do a site visit on Friday?
  - I'd like to book for me and my sister
  unserved:
  - my velvet armchair needs reupholstering
  - can you pollard a weeping willow
  - I want to learn macrame
  - our thatched roof is leaking
candle-maker:
  about: Pour your own jar, Taper dipping, Signature scent consult, Vessel refill, Wedding favors, Wick troubleshooting
  services:
  - name: Pour your own jar
    description: A beginner class making a soy container candle
    asked:
    - want to make one in a glass to take home
    - the intro class with the soy wax
    - we'd like to try making container candles for date night
  - name: Taper dipping
    description: Make a pair of beeswax dinner candles
    asked:
    - I want to make the long skinny kind
    - the colonial way where you dunk the string over and over
    - like to make a pair for my silver candlesticks
  - name: Signature scent consult
    description: Develop an exclusive fragrance for a home or brand
    asked:
    - our hotel wants a smell of its own
    - can you recreate the aroma of my grandma's kitchen
    - need a one-of-a-kind fragrance for my boutique
  - name: Vessel refill
    description: We clean your container and pour it fresh
    asked:
    - I have a pile of burned-out empties I'd like to reuse
    - put new wax in my favorite holder
    - mine is all used up but the pot's too pretty to toss
  - name: Wedding favors
    description: Plan a batch of mini candles for your guests
    asked:
    - need 120 little gifts for our reception tables
    - getting married and want something guests can take home
    - tiny tins for everyone at our big day
  - name: Wick troubleshooting
    description: One-on-one burn testing for home makers
    asked:
    - the ones I make keep tunneling
    - my homemade batch smokes like crazy
    - I sell online and my flames keep drowning
  faq:
  - question: Can I take my candle home the same day?
    answer: Jars need three hours to set. Come back later, or we hold them for two weeks.
    asked:
    - same-day pickup?
    - after class i take it or must wait
    - If we grab dinner after pouring, will they be hard by then?
    - I can't get back until next week. Will you keep my jar?
  - question: Are your candles vegan?
    answer: All but the tapers, which are beeswax. We never use paraffin or tallow.
    asked:
    - wax ingredients
    - is animal things inside?
    - Is there any petroleum in the refills?
    - My maid of honor is plant-based. Would the favors be okay for her?
  - question: BYOB
    answer: Guests 21 and over may bring wine or beer. No corkage.
    asked:
    - alcohol allowed?
    - we can bring wine yes?
    - Cool, and is there a charge to open our own bottle?
    - Okay to have a few beers while we pour?
  - question: Fragrance sensitivity
    answer: The studio smells strong. Ask for our ventilated, unscented room.
    asked:
    - unscented room?
    - perfume make me headache
    - I get migraines from scents, could I still do taper dipping?
    - Is the smell in there overpowering?
  - question: Which containers are safe?
    answer: Thick glass, glazed ceramic or metal with no cracks. No wood or plastic.
    asked:
    - suitable containers
    - coconut shell is ok for put wax?
    - Would a china teacup stand the heat of a refill?
    - My jar has a hairline crack, does that rule it out?
  - question: Do you ship?
    answer: Across the lower 48 for $9, with cold packs in summer.
    asked:
    - shipping?
    - u send to texas
    - Won't the favors melt in the mail in July?
    - Could you mail my refills back to me?
  - question: Running late
    answer: Doors lock ten minutes after class starts.
    asked:
    - grace period?
    - stuck in trafic can i still come in
    - I get off work right as the jar class starts. Is five minutes behind okay?
    - What if my friend shows up halfway through?
  - question: First burn
    answer: Wait a week, trim the wick to a quarter inch and burn for no more than four hours.
    asked:
    - burning instructions
    - when i can light it
    - How short should I cut the wick on the one I took home?
    - Is it all right to leave it lit all evening?
  - question: Can you add our own label?
    answer: Yes. Email a PDF of your logo or wording.
    asked:
    - custom labels?
    - can put our name on sticker
    - Could the wedding favors show our initials and date?
    - What file type do you need for the logo?
  - question: Where do I park?
    answer: The Alder Street garage. We validate for two hours.
    asked:
    - parking
    - is place for car near
    - Do you stamp garage tickets after class?
    - We're driving in for taper dipping, where's the closest lot?
  unanswered:
  - Are the scents safe around cats?
  - Do you sell wicks in bulk?
  - Can we bring a birthday cake?
  - Is the studio wheelchair accessible?
  - Do you have gift cards?
  - How do I get wax out of carpet?
  - How much is a refill?
  - Any jar classes Friday night?
  - How late are you open?
  - How long is the scent consult?
  - Put me down for taper dipping Sunday
  - What's the price on wedding favors?
  unserved:
  - I want to learn soap making
  - do you do ear candling
  - need my brass candelabra replated
  - looking for someone to do our wedding flowers
stained-glass-studio:
  about: Copper foil suncatcher class, Leaded panel course, Fusing workshop, Window restoration survey, Lampshade repair, New window design
  services:
  - name: Copper foil suncatcher class
    description: Make a small hanging ornament
    asked:
    - I'd like to make a little robin to hang in the light
    - want to try the method with sticky metal tape and solder
    - make a small dangly ornament that throws colours
  - name: Leaded panel course
    description: Six evenings of traditional cutting, leading and cementing
    asked:
    - teach me how church windows are put together
    - I want to learn to work with cames and cement
    - after weekly evenings learning the traditional technique
  - name: Fusing workshop
    description: Kiln-formed coasters and dishes
    asked:
    - the one where pieces melt together
    - I want to make coasters
    - like to try slumping a dish in the kiln
  - name: Window restoration survey
    description: We visit to assess damaged leaded lights
    asked:
    - our Victorian door panel is bulging
    - rain gets in round the old coloured panes on the landing
    - a football went through the chapel's east light
  - name: Lampshade repair
    description: Cracked pieces replaced and seams resoldered
    asked:
    - the cat knocked over my Tiffany light
    - the dome over our bulb is pulling away from its cap
    - three petals cracked on my bedside lamp
  - name: New window design
    description: Consultation for an original commission
    asked:
    - we'd love our house number in colour above the door
    - want a kingfisher scene made for the bathroom
    - the parish would like to commission a memorial
  faq:
  - question: Is working with lead safe?
    answer: With our extraction and handwashing, yes, but not if you are pregnant or breastfeeding.
    asked:
    - lead risk
    - solder smoke is poison?
    - I'm four months along, should I skip the suncatcher class?
    - Does it matter that I'm still nursing my baby?
  - question: Clothing
    answer: Closed shoes and long trousers. Goggles are supplied.
    asked:
    - what to wear
    - flipflop ok?
    - It's going to be hot, are shorts all right for fusing?
    - Do I have to bring eye protection?
  - question: Can it be double glazed?
    answer: Yes, old or new panels can be sealed between two toughened sheets.
    asked:
    - encapsulation?
    - can put inside double glass for warm
    - We're getting uPVC frames. Can the original panel go in the sealed unit?
    - Can the new design be insulated like our other windows?
  - question: Insurance claims
    answer: We supply a written report and can invoice your insurer directly.
    asked:
    - insurance work?
    - my insurence want paper from you
    - After the survey, can you write something for the loss adjuster?
    - It was a break-in. Can the bill go straight to my home cover people?
  - question: Can you match old glass?
    answer: Usually, from our salvaged stock. You approve a sample first.
    asked:
    - antique glass matching
    - u have same colour like 1930 one?
    - Will the replacement bits in my lampshade look different?
    - Can I see the piece you've picked before it goes in?
  - question: Which areas do you cover?
    answer: All of Yorkshire and north Lincolnshire.
    asked:
    - coverage area
    - you come to hull?
    - Is Whitby too far for a survey?
    - We're just south of the Humber, would you travel to us?
  - question: Missed lessons
    answer: You may catch up one evening free with another group.
    asked:
    - catch-up sessions?
    - i was sick last lesson, is lost?
    - I'm away for week three of the panel course, what happens?
    - Can I sit in with a different class if I skip one?
  - question: Do I need to be able to draw?
    answer: No, we have hundreds of patterns.
    asked:
    - templates provided?
    - im bad at art is problem
    - Must I come up with my own design for the suncatcher?
    - I can barely manage a stick man. Will that hold me back?
  - question: Payment
    answer: Card or bank transfer. No cash or cheques.
    asked:
    - take cards?
    - can pay cash money
    - Our church treasurer only writes cheques, is that all right?
    - Can I settle the lamp repair by BACS?
  - question: Will you board up the gap?
    answer: We fit temporary clear glazing free while your panel is with us.
    asked:
    - temporary glazing
    - when u take window, there is hole?
    - How is the house kept secure during the restoration?
    - Will the hall be dark while the panel's away?
  unanswered:
  - Do you buy old glass?
  - Can I hire your kiln?
  - Where's the nearest parking?
  - Do I need listed building consent?
  - How should I clean my panel?
  - Is there an age limit for lessons?
  - What does a survey cost?
  - When does the next leaded course start?
  - Are you open Sundays?
  - How long is the fusing workshop?
  - Any room on Thursday's suncatcher class?
  - Can I book a design appointment?
  unserved:
  - my windscreen is chipped
  - I want to try glassblowing
  - need a shower screen fitted
  - can you engrave champagne flutes
knitting-shop:
  about: Learn to knit, Learn to crochet, Sock class, Project rescue, Blocking and seaming, Sweater mending
  services:
  - name: Learn to knit
    asked:
    - I've never held a pair of needles
    - show me how to cast on and purl
    - total newbie, want to make a garter stitch scarf
  - name: Learn to crochet
    asked:
    - I want to make granny squares
    - teach me the one with a single hook
    - my goal is those little amigurumi animals
  - name: Sock class
    asked:
    - I'm ready to try turning a heel
    - want to make something for my feet, toe up
    - gussets and cuffs on double points baffle me, is there a course
  - name: Project rescue
    asked:
    - dropped a stitch ten rows back and I'm panicking
    - I'm lost halfway through my lace chart
    - my count is off and I can't see where I went wrong
  - name: Blocking and seaming
    asked:
    - all the pieces are done but I hate sewing up
    - need my finished shawl washed and pinned to shape
    - can someone put this cardigan together for me
  - name: Sweater mending
    asked:
    - moths got into my cashmere
    - the elbow of my pullover wore through
    - snagged a hole in my favorite cardigan
  faq:
  - question: Can I return yarn?
    answer: Unwound skeins with labels, within 60 days, for store credit.
    asked:
    - returns
    - i buyed too much can give back
    - I have two skeins left from sock class, will you take them?
    - Is it exchangeable once it's been wound?
  - question: Do you wind skeins?
    answer: Free for yarn bought here, $2 each otherwise.
    asked:
    - ball winding?
    - can u make hank in to ball
    - Could you cake up some yarn I got at a festival?
    - Great, and can I have it run through the swift before class?
  - question: Are class supplies included?
    answer: No, but students get 15% off yarn, needles and hooks.
    asked:
    - materials included?
    - i must buy needle myself?
    - Does a hook come with the crochet lesson?
    - Do students get a break on the yarn?
  - question: Left-handers
    answer: Two of our teachers are left-handed and can mirror any lesson.
    asked:
    - lefty friendly?
    - i use other hand, can teach me?
    - Everyone who's tried to teach me crochet was a righty. Can you do it reversed?
    - My son's a southpaw, will he be able to follow?
  - question: Dye lots
    answer: We set aside extra from your lot for 30 days.
    asked:
    - hold same dye lot?
    - if i run out, next ball same shade?
    - Can you keep a few matching skeins behind the counter for my sweater?
    - How long will you save the rest of that batch for me?
  - question: Do you take donations?
    answer: Clean yarn and needles go to the senior center.
    asked:
    - donate yarn
    - i have old wool to give free, want?
    - My aunt passed and left bins of supplies. Could you use them?
    - I'm clearing my stash, do you pass things on to charity?
  - question: Snow days
    answer: If the schools close, so do we. We text you a new date.
    asked:
    - weather policy
    - big snow coming, class still on?
    - How will I hear if the storm cancels sock class?
    - The district just called off school. Does that affect you?
  - question: Is the shop accessible?
    answer: There is a ramp at the side and everything is on one floor.
    asked:
    - wheelchair access
    - have stairs?
    - Mom uses a walker, can she get to the classroom?
    - Which door is best with a mobility scooter?
  - question: Wool allergies
    answer: We stock cotton, linen and bamboo, and any class can use them.
    asked:
    - non-wool options
    - sheep yarn make me itch
    - Could I do the socks in a plant fiber?
    - Merino gives me a rash. What else do you carry?
  - question: Should I wash things before drop-off?
    answer: Yes. Anything with moth damage must also spend three days bagged in the freezer.
    asked:
    - clean it first?
    - jumper is dirty, ok to bring?
    - Anything I should do about moth eggs before the mending?
    - How long does it need freezing before I hand it over?
  unanswered:
  - Do you sell spinning wheels?
  - Is there a weekly social night?
  - Can I take needles on a plane?
  - Do you ship yarn?
  - Can I sell my hand-dyed skeins through you?
  - Where should I park?
  - How much is sock class?
  - Any project rescue slots today?
  - What time do you open Saturday?
  - How long is a crochet lesson?
  - Sign me up for Tuesday
  - What do you charge for seaming?
  unserved:
  - need my jeans hemmed
  - my knitting machine is jammed
  - I'd like to learn quilting
  - can you shear my alpacas
cheesemaker:
  about: Mozzarella morning, Hard cheese day, Bloomy rind workshop, Tutored tasting, Wedding tower consultation, Dairy start-up advice
  services:
  - name: Mozzarella morning
    description: Make and stretch fresh Italian curd
    asked:
    - I want to make the white balls for pizza
    - like to learn burrata
    - the one where you stretch curd in hot water
  - name: Hard cheese day
    description: Cut, mill and press your own truckle
    asked:
    - I'd love to make my own cheddar
    - show me how to press and clothbind a truckle
    - want to make something firm to age for a year
  - name: Bloomy rind workshop
    description: Soft mould-ripened cheeses
    asked:
    - how do I make brie at home
    - I want a go at camembert
    - teach me the gooey sort with the white furry coat
  - name: Tutored tasting
    description: Eight cheeses with the maker
    asked:
    - we only want to eat it, not make it
    - someone to talk us through a board
    - like to sample the range and hear about each
  - name: Wedding tower consultation
    description: Choose a stack of whole cheeses
    asked:
    - we want stacked wheels instead of a cake
    - getting married and need savoury tiers for ninety
    - something for the bride and groom to cut that isn't sweet
  - name: Dairy start-up advice
    description: For farmers planning commercial production
    asked:
    - we milk forty goats and want to sell our own product
    - need help planning a creamery
    - what would it take to go from hobby to business
  faq:
  - question: Is your milk pasteurised?
    answer: Classes use pasteurised. Our aged cheeses are raw and not advised in pregnancy.
    asked:
    - raw milk?
    - milk is heat treated or no
    - I'm expecting. Can I eat everything at the tasting?
    - Is the wedding tower safe for a pregnant bridesmaid?
  - question: Rennet
    answer: We use only vegetarian rennet.
    asked:
    - vegetarian?
    - is from calf stomach inside?
    - My partner doesn't eat meat. Is the mozzarella all right for her?
    - What do you set the milk with?
  - question: Hygiene rules
    answer: No jewellery, nail varnish or perfume. We lend boots and hairnets. Stay away for 48 hours after a stomach upset.
    asked:
    - dairy dress rules
    - i have gel nails its ok?
    - I had a tummy bug yesterday, can I still do the hard cheese day?
    - Do I need my own wellies?
  - question: Do I keep what I make?
    answer: Yes, about a kilo. Bring a cool bag.
    asked:
    - take it home?
    - the cheese i make is for me after?
    - How much mozzarella will I leave with?
    - Should I pack something to carry it back in?
  - question: Can you mature it for me?
    answer: We keep and turn it in our cave for up to a year for £10.
    asked:
    - ageing service
    - my flat too warm, u can store until ready?
    - I've no cellar. Could my truckle stay with you?
    - Who turns it if I leave it in your cave?
  - question: Can we meet the cows?
    answer: Yes, from the yard gallery at afternoon milking.
    asked:
    - see the herd?
    - posible look the animals
    - Could we watch the milking after our tasting?
    - Lovely, and do we get to say hello to the cattle?
  - question: Getting here
    answer: Follow the brown signs, not the satnav. The station is a ten-minute taxi ride, and there is no bus.
    asked:
    - directions
    - how i come without car
    - Will the postcode take me to the dairy?
    - Is the train any good for reaching the mozzarella morning?
  - question: Changing your date
    answer: Free up to ten days before, then £20.
    asked:
    - reschedule fee
    - if i move to other day i pay?
    - How much notice do you need to shift a workshop?
    - Would I be penalised for swapping dates at the last minute?
  - question: Group discounts
    answer: Ten per cent off for six or more.
    asked:
    - group rate?
    - we are 8, is more cheap?
    - Any deal if the whole office does the tasting?
    - How many of us would it take to get money off?
  - question: Do you deliver?
    answer: Chilled overnight to mainland UK only.
    asked:
    - delivery
    - can send to ireland?
    - Could the tower be couriered to our venue?
    - Will it stay cold in the post?
  unanswered:
  - Do you sell milk by the litre?
  - Is any of it lactose free?
  - Can I buy a cheese press from you?
  - Can we camp on the farm?
  - Is wine served at the tasting?
  - Are you hiring in the dairy?
  - How much is the hard cheese day?
  - Are there places on Saturday's tasting?
  - When does the shop shut?
  - How long does the bloomy rind workshop run?
  - I'd like to book a tower consultation
  - What's your fee for start-up advice?
  unserved:
  - I want to learn ice cream making
  - need a relief milker for a fortnight
  - teach me to cure salami
  - can you cater a hot buffet
bread-school:
  about: First loaves, Sourdough fundamentals, Laminated pastry, Gluten-free baking, Wood-fired pizza, Microbakery mentoring
  services:
  - name: First loaves
    description: Simple yeasted bread for beginners
    asked:
    - never baked and just want a plain sandwich bread
    - show me how to knead using packet yeast
    - I need the very easiest class you've got
  - name: Sourdough fundamentals
    description: Natural leavening, shaping and scoring
    asked:
    - I want to bake with wild yeast
    - my levain boules come out like frisbees
    - after that tangy flavor and open crumb
  - name: Laminated pastry
    description: Croissants and Danish
    asked:
    - I dream of making pain au chocolat
    - how do you get all those flaky layers
    - butter leaks out whenever I try croissants
  - name: Gluten-free baking
    description: Bread without wheat, barley or rye
    asked:
    - just diagnosed celiac and I miss toast
    - want to bake for a kid who can't have wheat
    - my rice flour loaves are bricks
  - name: Wood-fired pizza
    description: Dough, stretching and firing
    asked:
    - I'd like to nail a Neapolitan margherita
    - teach me to toss a pie and use a peel
    - want that charred pizzeria crust
  - name: Microbakery mentoring
    description: One-on-one help selling from home
    asked:
    - thinking of a stall at the farmers market
    - neighbors want to buy my bread and I don't know what to charge
    - help me turn my kitchen into a side business
  faq:
  - question: Allergens
    answer: Wheat flour is always in the air, and we use nuts, sesame, eggs and dairy.
    asked:
    - nut free?
    - i am alergic sesame, danger?
    - Is there cross-contact risk in the gluten-free class?
    - My son carries an EpiPen for walnuts. Is your kitchen safe?
  - question: Do I get a starter?
    answer: Everyone leaves with a jar of ours, and we replace it free if it dies.
    asked:
    - free starter?
    - u give the mother dough for home?
    - I killed the culture from sourdough class. Can I have more?
    - Do I have to grow my own starter or do you hand some out?
  - question: Will it work in my home oven?
    answer: Yes, in any gas or electric range that reaches 450F. No mixer needed.
    asked:
    - home equipment needed
    - my oven is normal one, ok?
    - Can I repeat the pastry at home without a stand mixer?
    - How hot does my stove have to get?
  - question: Recipes
    answer: We email a booklet afterward, in grams and cups.
    asked:
    - handouts?
    - must i write all down
    - Will I get the pizza dough formula to keep?
    - I don't own a scale, are the amounts in cups too?
  - question: Can kids attend?
    answer: From age ten, with a paying adult.
    asked:
    - minimum age
    - daughter is 7 she can come?
    - Could my twelve-year-old do pizza by himself?
    - Do I need a ticket if I'm only there to supervise my child?
  - question: Cancellation policy
    answer: Refunds up to 72 hours before class, none for no-shows.
    asked:
    - refunds?
    - if i not come i lose money?
    - Something may come up the day before sourdough. Would I be reimbursed?
    - What's the cutoff for backing out?
  - question: Is there a meal?
    answer: We sit down to soup and salad, with coffee all day.
    asked:
    - lunch included?
    - we eat there or bring food
    - Do we get anything besides bread to eat?
    - Perfect, and should I grab a coffee on the way?
  - question: What flour do you use?
    answer: Organic stone-ground from a local mill. Five-pound bags are on sale.
    asked:
    - organic flour?
    - wher your wheat come from
    - Can I buy a bag of what we used in First loaves?
    - Is your grain milled nearby?
  - question: Is it hands-on?
    answer: Yes, everyone has their own bench and dough.
    asked:
    - demo or practical?
    - we only watch or we do
    - Will I roll the croissants myself?
    - Would I have to share a station with a stranger?
  - question: Scholarships
    answer: One free seat per class goes to someone on a low income. Apply by email.
    asked:
    - financial aid
    - i have no much money, is help?
    - I was laid off, is there assistance toward the sourdough class?
    - How do I apply for the free seat?
  unanswered:
  - Do you sell day-old bread?
  - Can I rent the kitchen?
  - Are any classes taught in Spanish?
  - Do I get a certificate?
  - Is there a bike rack?
  - Can I film the class?
  - What's the price of laminated pastry?
  - Any sourdough seats left in March?
  - How many hours is First loaves?
  - Are you open Labor Day?
  - Reserve two for pizza please
  - Can I get mentoring on Wednesday?
  unserved:
  - I want to learn to pipe buttercream
  - can you build an oven in my yard
  - my bread machine won't turn on
  - looking for a sushi class
gin-distillery:
  about: Distillery tour, Gin school, Cocktail masterclass, Botanical foraging walk, Own-label consultation, Private bar hire
  services:
  - name: Distillery tour
    asked:
    - we'd like a look behind the scenes
    - can someone show us round the stills
    - just curious to see how it's produced
  - name: Gin school
    asked:
    - I want to make a bottle to my own taste
    - the one where you get a mini still each
    - pick my flavours and distil them myself
  - name: Cocktail masterclass
    asked:
    - teach me a proper martini
    - we want to learn shaking and stirring
    - my negronis are awful, help
  - name: Botanical foraging walk
    asked:
    - like to go out picking wild juniper
    - the ramble where you identify plants
    - show me what to gather from the hedgerows
  - name: Own-label consultation
    asked:
    - our pub wants a house spirit
    - I'm launching a brand and need someone to produce it
    - could you develop a range for our hotel to sell
  - name: Private bar hire
    asked:
    - need a venue for my fortieth
    - could we have the place to ourselves for an evening
    - somewhere for the staff Christmas drinks
  faq:
  - question: Age restrictions
    answer: Over-18s only, including no babies. Bring photo ID if you look under 25.
    asked:
    - kids allowed?
    - need show passport?
    - Could I do the tour with my newborn in a sling?
    - My son's seventeen and wouldn't drink. Can he come?
  - question: What if I'm driving?
    answer: We bottle your samples to take home.
    asked:
    - driver's pack?
    - i drive so can take tasters for later?
    - I'm the one behind the wheel after the tour. Do I lose my samples?
    - Could my measures go in miniatures so I stay under the limit?
  - question: Can I reorder my recipe?
    answer: We keep it on file for five years. Repeat bottles are £38.
    asked:
    - repeat bottle
    - i finish my one, u can make same again?
    - Do you still have what I came up with at gin school last year?
    - How long is my blend kept on record?
  - question: Allergies
    answer: Our spirit is gluten free, but almonds are used in the stills.
    asked:
    - contains nuts?
    - is ok for celiac
    - Is there anything in the botanicals for someone who reacts to almonds?
    - I avoid gluten, can I drink the cocktails?
  - question: Do you serve food?
    answer: Only crisps and olives, so eat first.
    asked:
    - snacks?
    - can have dinner there
    - Should we have lunch before the masterclass?
    - Smashing, and is there anything to soak it up?
  - question: Hen and stag parties
    answer: Welcome up to twelve people, without fancy dress.
    asked:
    - hen dos ok?
    - bachelor group is allow?
    - Can the bride's lot wear costumes to the cocktail class?
    - There'd be fifteen on the stag, is that too many?
  - question: Photography
    answer: Fine everywhere but the still room, where phones must be off.
    asked:
    - photos allowed?
    - can i make video inside
    - May I take pictures of the stills on the tour?
    - Why would I need to switch my phone off?
  - question: Accessibility
    answer: Step-free throughout the building, with a hearing loop and accessible toilet.
    asked:
    - disabled access
    - wheelchair can go in?
    - Dad wears hearing aids, will he catch what the guide says?
    - Are there stairs up to the gin school?
  - question: Bottle recycling
    answer: Bring back an empty for £3 off your next.
    asked:
    - return empties?
    - old bottel i give back for discount?
    - I've six of your finished bottles in the garage, do you want them?
    - Is anything knocked off if I bring the glass back?
  - question: Does rain stop outdoor events?
    answer: No. We only call off for gales or lightning, with a full refund.
    asked:
    - wet weather
    - if raining we still go?
    - It's forecast to pour, is the foraging going ahead?
    - Would I get my money back if high winds stop the walk?
  unanswered:
  - Which tonic goes best with your gin?
  - Can I leave my car overnight?
  - Do supermarkets stock your bottles?
  - Are dogs allowed in the bar?
  - Do you sell vouchers?
  - How strong is the navy gin?
  - How much is gin school for two?
  - Any tours at three tomorrow?
  - How long is the foraging walk?
  - What time does the bar close?
  - Is the 12th free for private hire?
  - Book me on the masterclass
  unserved:
  - I want to learn to brew beer
  - can you value my old whisky
  - need my copper still welded
  - looking for a vineyard visit
letterpress-printer:
  about: Wedding suite consultation, Business card consultation, Hand typesetting class, Wood type poster night, Open studio rental, Press repair
  services:
  - name: Wedding suite consultation
    description: Invitations, reply cards and save-the-dates
    asked:
    - just got engaged and need invites
    - we want save-the-dates and RSVPs
    - stationery for our ceremony in June
  - name: Business card consultation
    description: Choose stock and layout for professional cards
    asked:
    - need something classy to hand to clients
    - my name and number on thick stock for networking
    - opened a law practice and have nothing to swap at conferences
  - name: Hand typesetting class
    description: Compose and print with metal type
    asked:
    - I want to set a poem one lead letter at a time
    - teach me to use a composing stick
    - like to learn arranging tiny metal characters like Gutenberg
  - name: Wood type poster night
    description: An evening making large prints
    asked:
    - I'd like to print a big slogan for my wall
    - the evening with the giant block letters
    - want to make an old-time concert bill
  - name: Open studio rental
    description: Unsupervised press time for experienced printers
    asked:
    - I know what I'm doing and only need a machine
    - can I use your Vandercook for my own edition
    - looking for somewhere to run my own plates
  - name: Press repair
    description: Service for tabletop and platen presses
    asked:
    - my grandpa's old platen is rusted solid
    - the rollers on my tabletop machine won't travel
    - my treadle clunks and jams
  faq:
  - question: Is there a minimum order?
    answer: Fifty pieces, then in steps of 25.
    asked:
    - minimum quantity
    - only 20 is posible?
    - It's a tiny wedding, would you print just thirty?
    - Can I get exactly 110 cards or must I round up?
  - question: Can I supply artwork?
    answer: Yes, as a vector PDF with fonts outlined.
    asked:
    - file format
    - i have own desing can use?
    - My sister drew our invitations. How should she send them?
    - Will a JPEG of my logo do?
  - question: Proofs
    answer: Two digital rounds are included. Errors you approve are reprinted at your cost.
    asked:
    - proof included?
    - i can see before u print?
    - Who pays if we spot a typo after signing off?
    - How many rounds of changes do I get on the cards?
  - question: What paper do you use?
    answer: Tree-free cotton in 110 or 220 lb, white or ecru.
    asked:
    - paper stock
    - how thick the card is
    - Are the invitations on something sustainable?
    - Do you have a cream sheet instead of bright white?
  - question: Ink colors
    answer: We mix any Pantone, up to three per piece.
    asked:
    - Pantone matching?
    - how many colour can have
    - Can you hit the exact green of my company logo?
    - Could the lettering match the bridesmaids' dresses?
  - question: Rush jobs
    answer: We can finish in five working days for 40% extra.
    asked:
    - expedite?
    - need very fast pls is posible
    - The trade show is next week, can my cards jump the line?
    - We left the invites way too late. What's the surcharge to hurry?
  - question: Do you keep my plates?
    answer: For two years, so reorders skip the setup fee.
    asked:
    - plate storage
    - if order again i pay setup again?
    - You did my cards last spring, do you still have the die?
    - How long before you throw the plates out?
  - question: Will I get messy?
    answer: Probably. Our ink stains, so wear old clothes. Aprons are provided.
    asked:
    - what to wear
    - ink wash out from shirt?
    - I'm coming to poster night from the office, should I change?
    - Do you have aprons or do I bring one?
  - question: Payment terms
    answer: Half to begin, half before we hand over the order.
    asked:
    - deposit?
    - must pay everything first?
    - Can we split the wedding bill into two payments?
    - Sounds good, and when's the balance due?
  - question: Finding us
    answer: Third floor of the old mill. Buzz 304 at the loading dock.
    asked:
    - which entrance?
    - im outside, door is lock
    - What do I press on the intercom for open studio?
    - Which floor is the typesetting class on?
  unanswered:
  - Do you buy old wood type?
  - Can you mail the invitations to our guests?
  - Do you offer internships?
  - Is there a nonprofit discount?
  - Can kids come to poster night?
  - Is there parking at the mill?
  - What's the hourly rate for open studio?
  - When is the next typesetting class?
  - Are you open weekends?
  - How long is a wedding consultation?
  - Can I come in Thursday about cards?
  - How much is poster night?
  unserved:
  - need fifty T-shirts printed
  - my inkjet keeps jamming
  - can you bind my thesis
  - I want a vinyl banner
doll-and-teddy-hospital:
  about: Bear bath, Restuffing, Eye and nose replacement, Doll restringing, Porcelain repair, Rewigging, Valuation
  services:
  - name: Bear bath
    description: Gentle hand cleaning for soft toys
    asked:
    - he's filthy after thirty years in the loft
    - my daughter's bunny smells of sour milk
    - coffee got spilt on Ted
  - name: Restuffing
    description: Fresh filling for soft toys
    asked:
    - he's been cuddled flat
    - my panda's gone all limp and empty
    - can you plump her up again
  - name: Eye and nose replacement
    description: Glass, plastic or stitched features
    asked:
    - the dog chewed the button off his snout
    - Ted can only see out of one side now
    - both the glass beads on his face are gone
  - name: Doll restringing
    description: New elastic for jointed dolls
    asked:
    - her arms and legs have dropped off
    - the rubber band inside her has perished
    - my jointed dolly's limbs just dangle
  - name: Porcelain repair
    description: Cracks and chips in china and bisque
    asked:
    - her china head smashed on the floor
    - two bisque fingers have snapped
    - there's a crack across her ceramic cheek
  - name: Rewigging
    description: New hair for dolls
    asked:
    - my sister gave her a haircut in 1974
    - she's going bald
    - her curls are matted beyond saving
  - name: Valuation
    description: Identification and written appraisal
    asked:
    - is Gran's old bear worth anything
    - I'd like to know who made her and when
    - need a figure to give the insurers
  faq:
  - question: Can I post a patient?
    answer: Yes, tracked, in a strong box with your phone number inside.
    asked:
    - postal repairs?
    - i live far can send by mail
    - How should I pack a porcelain doll for the courier?
    - What do I put in the parcel along with him?
  - question: Will he still look like himself?
    answer: We keep all the wear and character you ask us to.
    asked:
    - keeps character?
    - i dont want he look new
    - I'm scared I won't recognise him after restuffing.
    - Can you leave the patch my nan sewed on?
  - question: My child can't sleep without it
    answer: We lend a locum bear and send a postcard from the ward.
    asked:
    - loan teddy?
    - son will cry at night without, what do
    - Is there a stand-in she could cuddle while Bunny has his bath?
    - How do you help little ones cope with being apart?
  - question: Do I get the old parts back?
    answer: Yes, in a labelled bag, or sewn inside in a fabric heart.
    asked:
    - originals returned?
    - u throw away old filling?
    - Can I keep her first hair after the rewigging?
    - Could a bit of the old stuffing stay in him?
  - question: Are repaired toys safe for babies?
    answer: Antiques are for display only. Modern toys can have embroidered features for under-threes.
    asked:
    - baby safe?
    - newborn can play with after fix?
    - Would the new eyes be a choking hazard?
    - Could my old bear go in my grandson's cot afterwards?
  - question: Guarantee
    answer: Our work is covered for twelve months.
    asked:
    - warranty?
    - if break again u fix free?
    - The restringing's gone slack after six weeks, am I covered?
    - How long do you stand by your stitching?
  - question: How do I pay?
    answer: By card or PayPal once treatment is finished.
    asked:
    - payment methods
    - paypal ok
    - Do you need the money before you start on her?
    - Lovely, and can I use my debit card on collection?
  - question: Progress updates
    answer: We text photos every Friday.
    asked:
    - updates?
    - how i know how he is doing
    - Will I see pictures while she's on the ward?
    - Do you keep in touch during the repair?
  - question: Uncollected patients
    answer: We keep them six months, then rehome them through a charity.
    asked:
    - collection deadline
    - i forgot pick up, u still have?
    - I'm abroad until spring. Can he wait with you once he's mended?
    - What becomes of dolls nobody comes back for?
  - question: Is the hospital smoke and pet free?
    answer: Yes, and we use only unscented soap.
    asked:
    - smoke-free?
    - u have cats there? im alergic
    - Will he come back from his bath smelling of perfume?
    - Are there animals in the house that might get at her?
  unanswered:
  - Do you buy old dolls?
  - Can our Brownies visit the hospital?
  - Do you sell teddy clothes?
  - Is there parking outside?
  - Can I volunteer as a stitcher?
  - Do you do gift vouchers?
  - How much is restuffing?
  - Can I bring her in on Tuesday?
  - How long is a valuation appointment?
  - Are you open over Easter?
  - What does a new wig cost?
  - When's your next free slot?
  unserved:
  - my clockwork train won't run
  - the rocking horse needs repainting
  - can you rewire a dolls' house
  - I'd like to learn to make bears
saddler:
  about: Saddle fitting, Reflocking, Tree check, Stitching repairs, Made-to-measure bridle, Leatherwork day course
  services:
  - name: Saddle fitting
    asked:
    - my mare's changed shape and everything slips sideways
    - new horse, no idea if my old GP suits him
    - it pinches his withers when I ride
  - name: Reflocking
    asked:
    - the panels have gone hard and lumpy
    - needs new wool underneath
    - the padding's packed flat
  - name: Tree check
    asked:
    - he rolled with it on and now it creaks
    - dropped it on concrete and I'm worried the frame's cracked
    - it flexes oddly in the middle, could something be broken inside
  - name: Stitching repairs
    asked:
    - the thread's rotted on my stirrup leathers
    - a girth strap is coming away
    - the seam on my reins has come undone
  - name: Made-to-measure bridle
    asked:
    - nothing off the shelf goes on my cob's huge head
    - want a headpiece and noseband cut just for her
    - he's between pony and full so I need his headgear custom made
  - name: Leatherwork day course
    asked:
    - I'd like to make my own belt
    - teach me to sew hide by hand
    - fancy learning to use an awl
  faq:
  - question: Call-out charges
    answer: Free within fifteen miles, then 50p a mile, split between owners at one yard.
    asked:
    - mileage fee
    - u charge for come to stable?
    - If three of us have fittings, can we share the travel?
    - We're thirty miles off, does that add anything?
  - question: What do you need at the yard?
    answer: A clean dry horse, level standing and somewhere to ride.
    asked:
    - visit preparation
    - must wash horse before u come?
    - We've no arena, will a field do for the fitting?
    - Does it matter if he's straight in from the mud?
  - question: Are you qualified?
    answer: Yes, a time-served master saddler and registered fitter.
    asked:
    - credentials
    - u have diploma for this
    - What training has the person doing the reflocking had?
    - My vet said only to use someone registered. Are you?
  - question: Trial period
    answer: Seven days on any saddle, provided it comes back unmarked.
    asked:
    - try before buying?
    - can test some days and give back
    - Could I ride in it for a week after the fitting before deciding?
    - What if I buy one and my instructor hates it the next day?
  - question: Part exchange
    answer: We take English leather saddles in good order against a purchase.
    asked:
    - trade-ins?
    - i give old one and pay less?
    - Could my outgrown pony saddle go towards the next?
    - Would you take my dressage one in a swap?
  - question: Do you work on synthetics?
    answer: Yes, but not on Western or treeless saddles.
    asked:
    - synthetic saddles?
    - mine is not real lether, ok?
    - Would you do stitching on a Western?
    - Mine's treeless, is that a type you handle?
  - question: Can I borrow one meanwhile?
    answer: Loan saddles are £10 a week during repairs.
    asked:
    - courtesy saddle
    - how i ride when u have mine
    - I've a show while it's in for reflocking. Have you a spare?
    - What's the hire charge for a stand-in?
  - question: Leather care
    answer: Wipe after riding, use balm monthly and dry away from heat.
    asked:
    - cleaning tips
    - wich cream i put on
    - How often should I condition the new bridle?
    - It got soaked out hacking, can it go by the radiator?
  - question: Cancelling
    answer: Give 48 hours' notice or pay £25. We waive it for lameness.
    asked:
    - cancellation fee
    - if i cancel tomorow must pay?
    - He's come in hopping lame, will I be charged for the fitting?
    - How much warning do you want if I call it off?
  - question: Can I pay in instalments?
    answer: Orders over £500 can be spread over six months, interest free.
    asked:
    - finance?
    - can pay little every month
    - Could I spread the cost of the bridle?
    - Is there interest if I don't pay in one go?
  unanswered:
  - Do you sell riding hats?
  - Can you recommend a farrier?
  - Do you take on apprentices?
  - Where is your leather tanned?
  - Is lunch provided on the course?
  - Can I post my reins to you?
  - How much is a full reflock?
  - Could you come on Monday morning?
  - How long does a fitting take?
  - What are the workshop hours?
  - Any places on the next day course?
  - What's the price of a tree check?
  unserved:
  - my turnout rugs need washing
  - I want riding lessons
  - my horse needs his teeth rasped
  - can you resole my boots
cake-decorator:
  about: Buttercream basics, Fondant covering class, Sugar flower workshop, Wedding cake tasting, Celebration cake consult, Kids' cupcake party
  services:
  - name: Buttercream basics
    description: Smooth frosting and simple piping
    asked:
    - my frosting always ends up full of crumbs
    - I want to learn to use a piping bag
    - teach me swirls and shell borders
  - name: Fondant covering class
    description: Rolled icing with sharp edges
    asked:
    - my rolled icing tears at the corners
    - how do I drape a cake without wrinkles
    - I keep getting elephant skin when I lay the sheet on
  - name: Sugar flower workshop
    description: Wired gum paste blooms
    asked:
    - I'd love to make lifelike peonies
    - show me how to wire petals
    - want to learn gum paste roses
  - name: Wedding cake tasting
    description: Sample flavors and plan your tiers
    asked:
    - we're engaged and want to try flavors
    - need three tiers for our reception
    - my fiance and I have to pick what we'll cut on the big day
  - name: Celebration cake consult
    description: Design a custom cake for any other occasion
    asked:
    - can you make a dinosaur one for my son's fifth
    - need a showstopper for Dad's retirement
    - I want to order something for a baby shower
  - name: Kids' cupcake party
    description: A hosted decorating session for children
    asked:
    - an activity for ten eight-year-olds
    - my daughter wants her friends over to play with sprinkles
    - something hands-on and sweet for our scout troop
  faq:
  - question: Dietary needs
    answer: We offer vegan and gluten-free, but our kitchen handles nuts.
    asked:
    - vegan options?
    - can make without egg
    - One child at the party has a peanut allergy, is that safe?
    - Could one wedding tier be wheat free?
  - question: Delivery and setup
    answer: $45 within thirty miles, including assembly.
    asked:
    - do you deliver?
    - u bring to the hall?
    - Will someone stack the tiers at our venue?
    - I'm nervous about driving with it. Can you drop it off?
  - question: How do I store my cake?
    answer: Boxed in the fridge for up to three days. Take it out two hours before serving.
    asked:
    - storage
    - put in frige or no
    - If I pick up Thursday will it be fresh Saturday?
    - Should the buttercream be served cold?
  - question: Can you copy a photo?
    answer: We use pictures as inspiration, but don't duplicate others' work or licensed characters.
    asked:
    - replicate a design?
    - i have picture, make same?
    - Are you allowed to put a movie princess on it?
    - I saw another baker's wedding cake online, can you do that exact one?
  - question: Retainer
    answer: A nonrefundable 30% holds your order. The rest is due two weeks before.
    asked:
    - deposit?
    - how much pay first
    - If the wedding's called off, do we get the down payment back?
    - Great, and when do you need the balance?
  - question: Do I bake before class?
    answer: No. The cake, tools and a carry box are supplied.
    asked:
    - what to bring
    - i must make sponge at home first?
    - Do I need my own rolling pin for fondant?
    - Will I have a box to get my practice cake home in?
  - question: Stand rental
    answer: $20 plus a card hold. Return it clean within four days.
    asked:
    - rent a stand?
    - u have plate with leg for borrow
    - When does the pedestal have to be back after the wedding?
    - We've nothing nice to display it on, can you lend something?
  - question: What size do I need?
    answer: A six-inch serves 12, an eight-inch 24 and a ten-inch 38.
    asked:
    - servings guide
    - for 35 person how big
    - Will an eight-inch stretch to twenty kids?
    - How many slices come out of the smallest one?
  - question: Will it survive outdoors?
    answer: About an hour in the shade. Above 85F, choose fondant.
    asked:
    - melts in heat?
    - party is in park, sun is problem?
    - Would buttercream hold up at an August barbecue?
    - How long can it sit out on the patio?
  - question: Are you licensed?
    answer: Yes, county inspected and insured. Certificates on request.
    asked:
    - food permit?
    - kitchen is check by goverment?
    - Our venue wants proof of liability coverage, can you send it?
    - Has the health department approved where you bake?
  unanswered:
  - Do you sell piping tips?
  - Are any classes online?
  - Is there a military discount?
  - Can I bring my mom to the tasting?
  - Where do I park for class?
  - Would you donate a cake to our raffle?
  - How much is the flower workshop?
  - Any tastings open Sunday?
  - How long does the cupcake party last?
  - What time do you close today?
  - Sign me up for buttercream basics
  - When's the next fondant class?
  unserved:
  - I want to learn to temper chocolate
  - need a balloon arch
  - can you make a fresh bridal bouquet
  - looking for sandwich platters for a meeting
