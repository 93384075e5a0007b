# Invented businesses, each with its FAQ, its services and its customers' words. All of it is model-written.
glassblowing-studio:
  about: paperweight taster, blow your own ornament, tumbler workshop, lampwork beads, memorial glass consultation, bench rental
  services:
  - name: Paperweight taster
    description: Shape a solid glass dome with swirls of color
    asked:
    - I'd like to make one of those heavy round things for a desk
    - want to try a solid lump of glass with a swirl inside
    - something I can make to hold down the letters in my office
  - name: Blow your own ornament
    description: Make a hollow hanging ball
    asked:
    - we want to make baubles for the Christmas tree
    - a colored globe to hang in the window, made by me
    - I'd love to puff up a little holiday decoration
  - name: Tumbler workshop
    description: Make a pair of drinking glasses
    asked:
    - my husband wants to make something to sip his bourbon from
    - can I make my own cup
    - I'd like to come away with a couple of water glasses
  - name: Lampwork beads
    description: Melt glass rods at a tabletop torch
    asked:
    - I want to make little pieces to string on a bracelet
    - the one where you sit at a small flame
    - interested in learning torch work for jewelry
  - name: Memorial glass consultation
    description: Plan a keepsake containing cremation ashes
    asked:
    - my mother passed and I'd like some of her remains put in a heart
    - we had our dog cremated and want something to remember him by
    - need to talk about a piece with Dad's ashes in it
  - name: Bench rental
    description: Independent hot shop time for experienced blowers
    asked:
    - I'm a working artist and just need a furnace for the afternoon
    - no teacher needed, I want space to make my own stock
    - my glory hole is down and I have orders to finish, can I work at yours
  faq:
  - question: When can I take my piece home?
    answer: Glass cools overnight in the annealer. Pick it up after 48 hours; we hold it for 60 days.
    asked:
    - same day pickup?
    - when my glass is ready for take
    - Great, and do I walk out with the ornament at the end of class?
    - I made a tumbler last month and forgot all about it. Will you still have it?
  - question: Shipping
    answer: We mail finished work anywhere in the US for $16. We do not send abroad.
    asked:
    - postage cost
    - can u mail it too me
    - We fly home that night, so could the paperweight follow us to Ohio?
    - Would you send my piece to Canada?
  - question: What should I wear?
    answer: Cotton clothes and closed shoes, with long hair tied back. No synthetics.
    asked:
    - dress code
    - is ok come in sandal
    - My kid lives in polyester leggings. Is that a problem near the furnace?
    - Do I need to put my hair up for the bead class?
  - question: Minimum age
    answer: Eight for ornaments and paperweights, fourteen for everything else.
    asked:
    - age limit?
    - my son have 6 years he can do
    - My daughter is happy to watch, but at twelve could she make beads herself?
    - Is a third grader old enough for the ornament one?
  - question: Can people watch?
    answer: Spectators are welcome on our bleachers at no charge.
    asked:
    - spectators allowed?
    - wife just want look not make
    - Does Grandma have to pay if she only sits there while we do the workshop?
    - Thanks. Is there somewhere my friend can see me working from?
  - question: What if my piece breaks?
    answer: If it drops in class or cracks while cooling, you can remake it free.
    asked:
    - cracked in the kiln
    - wat if i drop it and it smash
    - If the tumbler doesn't survive the night, is my money wasted?
    - I'm clumsy. Do I get a second go if it falls off the pipe?
  - question: How hot does it get?
    answer: The shop can reach 100F in summer. We have fans and ice water but no air conditioning.
    asked:
    - is there AC
    - is very warm inside?
    - We're visiting in August and I wilt easily. Will it be bearable?
    - Is there cold water to drink when you've been at the furnace?
  - question: Cancellations
    answer: Cancel 72 hours ahead for a full refund. Later than that we keep the fee.
    asked:
    - refund policy
    - if i cant come i get money back?
    - Our flight may be scrapped. How late can we pull out of the workshop?
    - Am I still charged for the bench if I drop out the night before?
  - question: Parking
    answer: Use the free gravel lot behind the foundry building.
    asked:
    - where to park
    - is there place for car
    - When I come to pick up my piece, where do I leave the truck?
    - Is the lot free for people taking a class?
  - question: Gift certificates
    answer: Available in any amount, sent by email and good for two years.
    asked:
    - gift cards?
    - i want buy voucher for sister
    - Can I give the taster as a present and let him choose the day?
    - I got a certificate two Christmases ago. Is it still good?
  unanswered:
  - Can the tumblers go in the dishwasher?
  - Is the hot shop wheelchair accessible?
  - Do you use recycled glass?
  - Can I bring my dog to watch?
  - Should I tip the instructor?
  - Are there lockers for our things?
  - How much is the paperweight taster?
  - Any room for two on Saturday?
  - How long does the bead class run?
  - What time do you close on Fridays?
  - Book me a bench for Tuesday morning
  - Are you open Sundays in summer?
  unserved:
  - my stained glass window needs releading
  - I want names engraved on champagne flutes
  - need a glass tabletop cut to size
  - I'd like to learn to bend neon signs
cookery-school:
  about: knife skills, sourdough day, fresh pasta evening, curry from scratch, patisserie masterclass, student survival cooking
  services:
  - name: Knife skills
    description: Slicing, dicing and sharpening safely
    asked:
    - it takes me ten minutes to chop an onion
    - I keep nicking my fingers doing the veg
    - want to julienne quickly like the chefs on telly
  - name: Sourdough day
    description: Starters, shaping and baking bread
    asked:
    - my loaves come out like bricks
    - I can't keep a starter alive
    - I'd like to bake crusty bread without packet yeast
  - name: Fresh pasta evening
    description: Roll, cut and fill egg dough
    asked:
    - my ravioli always burst
    - I'd love to make tagliatelle by hand
    - we fancy a night learning Italian
  - name: Curry from scratch
    description: Indian spice blends, sauces and sides
    asked:
    - I want to stop buying jars of tikka masala
    - teach me a proper dal and rogan josh
    - I'd like to match our Indian takeaway at home
  - name: Patisserie masterclass
    description: French pastries and desserts
    asked:
    - my macarons never get feet
    - I want to crack choux and eclairs
    - those fancy little tarts you see in Paris windows
  - name: Student survival cooking
    description: Cheap everyday meals for young people leaving home
    asked:
    - my son's off to uni and can only do toast
    - moving into halls and need some budget dinners
    - our eighteen-year-old has to learn to feed herself by September
  faq:
  - question: Allergies and diets
    answer: With three days' notice we adapt for vegans, halal and most allergies. Nuts and flour are always present in the kitchen.
    asked:
    - vegan options?
    - i eat only halal is posible
    - Could the pasta evening be done without egg? It brings me out in hives.
    - My partner carries an EpiPen for cashews. Are they among your ingredients?
  - question: Do we eat what we cook?
    answer: Yes, every class ends with a sit-down meal, and we box up leftovers for you.
    asked:
    - doggy bags?
    - we eat the food after or no
    - Should I have dinner before the curry class or will we be fed?
    - Lovely, and can whatever I don't finish come home with me?
  - question: What do I need to bring?
    answer: Nothing. Aprons, knives and all ingredients are supplied.
    asked:
    - aprons provided?
    - must i buy ingredient before
    - For knife skills, do I turn up with my own set?
    - Is there a shopping list for the sourdough day?
  - question: Wine
    answer: A glass is included with the meal. You may bring a bottle for £5 corkage.
    asked:
    - BYOB?
    - there is alcohol included?
    - Do we need to bring our own red or do you pour some?
    - We've some prosecco for her birthday. Is there a charge to open it?
  - question: Recipes
    answer: We email a recipe pack the next day, so there is no need to take notes.
    asked:
    - recipe sheets?
    - u send the recipies after?
    - I'll never remember the spice quantities. Do we get them written down?
    - Should I be scribbling in a notebook while chef talks?
  - question: How big are the classes?
    answer: Ten at most, two to a workstation. Solo guests are paired up.
    asked:
    - class size
    - how many peoples in group
    - Will I have to share a hob on the pasta evening?
    - I'm coming without a partner. Who would I cook with?
  - question: Can I change my date?
    answer: One free transfer with seven days' notice. Otherwise you may send someone in your place.
    asked:
    - rescheduling rules
    - is fee for move to other day?
    - I can't make the masterclass, so could my sister go instead?
    - How much warning do you need if my shifts get swapped?
  - question: Getting here
    answer: We are above the corn exchange, five minutes' walk from the station. The number 12 bus stops outside.
    asked:
    - nearest station
    - wich bus go to you
    - My son doesn't drive. Can he reach the student class by train?
    - Great, and whereabouts in town is the kitchen?
  - question: Accessibility
    answer: There is a lift, a lowered worktop, stools and a hearing loop.
    asked:
    - wheelchair access?
    - i cant do stairs u have lift
    - I can't stand for a whole day of baking. May I sit to work?
    - Will Dad be able to follow chef with his hearing aids?
  - question: Payment
    answer: Pay in full when booking, by card or PayPal. We do not take cash or instalments.
    asked:
    - PayPal ok?
    - can i pay cash wen i come
    - Could I spread the cost of the masterclass over two months?
    - Do you take all the money up front or on the date?
  unanswered:
  - Do you sell the knives you use?
  - Are the hobs gas or induction?
  - Will I get a certificate?
  - Do we have to wash up afterwards?
  - Which restaurants has the chef worked in?
  - Do you do gift vouchers?
  - What does the sourdough day cost?
  - Are there places on Thursday's pasta evening?
  - How many hours is knife skills?
  - When's the next curry date?
  - Are you open on Mondays?
  - Put two of us down for patisserie please
  unserved:
  - I need a caterer for forty guests
  - I'd like to learn to roll sushi
  - need a food hygiene qualification for work
  - do you teach cocktail mixing
florist-workshops:
  about: hand-tied bouquet class, Christmas wreath workshop, flower crown party, terrarium building, wedding flowers consultation, funeral tribute consultation
  services:
  - name: Hand-tied bouquet class
    asked:
    - I want to learn to spiral stems into a proper bunch
    - teach me to put together a posy and wrap it
    - I'd like to make a bunch that looks shop-bought
  - name: Christmas wreath workshop
    asked:
    - I'd like to make something festive for the front door
    - the one with the moss ring and holly
    - we want to do a fir and pine cone hoop in December
  - name: Flower crown party
    asked:
    - the hens want to make floral headbands
    - a group of us want garlands for our hair before a festival
    - birthday do where the girls make rosy headpieces
  - name: Terrarium building
    asked:
    - I want to plant a tiny garden in a jar
    - those little ferns under glass, can I make one
    - I'd like to put together a sealed bottle ecosystem
  - name: Wedding flowers consultation
    asked:
    - we're getting married in June and need buttonholes and centrepieces
    - just engaged and want to discuss an arch for the ceremony
    - need to plan what my bridesmaids and I will carry
  - name: Funeral tribute consultation
    asked:
    - we need a spray for Dad's coffin
    - I'd like NAN spelled out in white for the hearse
    - my brother has died and we need something for the crematorium
  faq:
  - question: Where do your flowers come from?
    answer: British farms from April to October, and Dutch growers in winter.
    asked:
    - locally grown?
    - flowers is from which country
    - I worry about air miles. Are the bouquet stems flown in?
    - Who supplies you over the winter?
  - question: How long will my arrangement last?
    answer: Cut flowers last a week with fresh water. Wreaths last five weeks outdoors if misted.
    asked:
    - vase life
    - how many day before they die
    - If I make my wreath in late November, will it still be green on Boxing Day?
    - Thanks, and how do I stop it wilting once it's home?
  - question: Pets and toxic plants
    answer: Lilies, ivy and berries can harm animals. Tell us and we will swap in pet-safe stems.
    asked:
    - cat safe?
    - my puppy eat everything is poison?
    - Could you leave out anything that would make our rabbit ill?
    - My kitten will chew whatever I bring home. Are lilies a danger?
  - question: Can I choose my colours?
    answer: Yes. Pick pastel, bright or white and green at least four days ahead.
    asked:
    - colour choices
    - i can have only pastel ones?
    - Can the crowns all be white to go with our outfits?
    - By when do you need to know which palette I'd like?
  - question: Do you use floral foam?
    answer: Never. We use moss, wire and twine, and our wrapping is compostable.
    asked:
    - foam free?
    - do u use that green oasis stuff
    - The woodland burial ground bans plastic. Would your tribute be allowed?
    - Can the wrapping go on my compost heap?
  - question: Delivery
    answer: We deliver commissioned flowers within twenty miles for £15.
    asked:
    - delivery charge
    - can u bring flowers to the church
    - Our wedding barn is fifteen miles out. Do you come that far?
    - Will you drop the spray at the undertaker's or must we fetch it?
  - question: Deposits
    answer: Commissions need 25% down, with the balance due a fortnight before the event.
    asked:
    - deposit amount?
    - how much i pay first for hold order
    - When is the rest of the money due for wedding flowers?
    - Do you want something up front before you order the stems?
  - question: Refreshments
    answer: Tea, coffee and cake are included, with mulled wine in December.
    asked:
    - drinks included?
    - is there sumthing to eat
    - I'm coming straight from work. Any chance of a cuppa?
    - Do we get mulled wine with the Christmas one?
  - question: Can children come?
    answer: Over-tens may take part with an adult. Babies in slings are welcome.
    asked:
    - kids allowed?
    - can bring my newborn
    - Is seven too young to build a terrarium?
    - Could I drop my twelve-year-old off or do I have to stay?
  - question: Running late
    answer: You can join up to twenty minutes after the start. We cannot finish later.
    asked:
    - late arrival
    - stuck in trafic can i still come in
    - My train gets in ten minutes after the bouquet class begins. Does that matter?
    - If we miss the start, can we stay on to make up the time?
  unanswered:
  - Is there parking by the shop?
  - Can I borrow left-handed secateurs?
  - Do you take work experience students?
  - Is there a loo in the workshop?
  - Do you sell vases?
  - Is there a loyalty discount on classes?
  - How long is the wreath workshop?
  - What's the price of terrarium building?
  - Can I come on Friday about wedding flowers?
  - When do you open in the morning?
  - Is the December class full?
  - I'd like to book three places for the 14th
  unserved:
  - I want my bridal bouquet preserved in resin
  - need someone to prune my roses
  - I'd like to learn bonsai
  - can you redesign our back garden
sewing-school:
  about: machine basics, beginner dressmaking, pattern drafting, quilting, visible mending, serger clinic
  services:
  - name: Machine basics
    description: Threading, bobbins and first seams
    asked:
    - I got one for Christmas and it's still in the box
    - I don't even know how to wind a bobbin
    - never sewn a stitch and just want to manage a straight line
  - name: Beginner dressmaking
    description: Sew a first garment from a store-bought pattern
    asked:
    - I've done pillowcases and now want to make a skirt
    - I'd like to sew my first thing I can actually wear
    - help me follow the packet instructions for a simple top
  - name: Pattern drafting
    description: Create a sloper from your own measurements
    asked:
    - I want to turn my sketches into paper templates
    - I'd like to draw up a bodice block for my own body
    - I sew well and want to design clothes from scratch
  - name: Quilting
    description: Piecing, batting and binding
    asked:
    - I want to make a patchwork blanket for my grandbaby
    - turn my scraps into a bedspread
    - I'd like to learn log cabin squares
  - name: Visible mending
    description: Decorative darning and patching by hand
    asked:
    - moths got my sweater and I want to learn to fix it
    - show me sashiko for the knees of my jeans
    - I'd like to darn my own socks
  - name: Serger clinic
    description: Threading and tension on an overlocker
    asked:
    - my overlocker terrifies me
    - I can't figure out the loopers on the four-spool thing
    - want to learn the machine that trims and wraps the edge at once
  faq:
  - question: Do I need my own machine?
    answer: No, there is one for every student, though you may bring yours with its pedal and cord.
    asked:
    - machines provided?
    - i dont have machine is problem?
    - I'd rather learn quilting on the one I use at home. Is that allowed?
    - If I bring my serger, which bits need to come with it?
  - question: Fabric and notions
    answer: Buy your own fabric and zippers from the supply list and prewash the fabric. Thread and pins are on us.
    asked:
    - materials included?
    - i must buy cloth myself?
    - Should my cotton go through the laundry before dressmaking?
    - Okay, and do I pay extra for the thread the machine uses?
  - question: Missed classes
    answer: You get one free make-up session per course.
    asked:
    - make-up sessions?
    - i was sick last lesson how catch up
    - I'm on vacation for week three of quilting. Do I just lose it?
    - What happens if I have to skip one evening?
  - question: What sizes do your patterns cover?
    answer: US 0 to 32, with petite and tall versions.
    asked:
    - plus sizes?
    - im very tall the pattern is ok for me?
    - I wear a 26. Will the dressmaking project go up that far?
    - Store clothes swamp me. Do your patterns come in petite?
  - question: Can I leave my project at the studio?
    answer: Yes, each student has a cubby until the course ends.
    asked:
    - project storage
    - can i keep my stuffs there
    - I bike in, so must I haul all my fabric home every week?
    - Is there a shelf for a half-finished quilt between classes?
  - question: Left-handed students
    answer: We keep left-handed shears and cutters and can demonstrate stitches in reverse.
    asked:
    - lefty friendly?
    - i use left hand u have scissor for me
    - I'm a southpaw. Will the mending stitches be shown my way around?
    - Regular shears hurt because I cut with my left. Do I need my own?
  - question: Discounts
    answer: Seniors, veterans and college students get 15% off with ID.
    asked:
    - senior rate?
    - is cheaper for collage student
    - I served in the Navy. Does that take anything off the drafting course?
    - Do I have to show a card to get the reduced price?
  - question: Bad weather
    answer: We close when the county schools do, text you by 7am and add a week to the course.
    asked:
    - snow days?
    - big storm coming class still happen?
    - How will I hear if you cancel because of ice?
    - The schools just shut for the blizzard. Do you as well?
  - question: Refunds
    answer: Withdraw ten days before a course starts for a full refund, or later for studio credit.
    asked:
    - cancellation policy
    - i change mind want money back
    - If I drop the whole quilting course, is it cash or credit?
    - How close to the first class can I back out?
  - question: Do you teach in Spanish?
    answer: Two teachers speak Spanish and all handouts are bilingual.
    asked:
    - Spanish spoken?
    - my english not good, teacher speak espanol?
    - My mom is from Peru and only has a little English. Could she follow machine basics?
    - Are the handouts translated?
  unanswered:
  - Which machine brand should I buy?
  - Where do students park?
  - Do you accept fabric donations?
  - Can I eat dinner during class?
  - Is there an elevator to the studio?
  - Are you hiring teachers?
  - How much is pattern drafting?
  - When does the next quilting course start?
  - Any seats left in machine basics?
  - How long is the serger clinic?
  - What are your Saturday hours?
  - Sign me up for mending on Wednesday
  unserved:
  - can you hem my pants by Friday
  - my sewing machine's motor burned out
  - I want to learn to crochet
  - I'd like to reupholster an armchair
life-drawing-studio:
  about: untutored life drawing, tutored figure class, watercolour landscapes, oil painting, portfolio review, portrait commission sitting
  services:
  - name: Untutored life drawing
    description: A model and poses, with no teaching
    asked:
    - I just want a model to sketch and to be left alone
    - nude practice without anyone instructing me
    - I'm an animator after quick poses, no lesson needed
  - name: Tutored figure class
    description: Guided study of proportion and anatomy
    asked:
    - my people always look out of proportion and I need help
    - I want someone to teach me to draw the human body
    - need guidance on foreshortened arms and legs
  - name: Watercolour landscapes
    description: Washes, skies and scenery
    asked:
    - my skies go muddy when I do a wash
    - I'd like to paint hills and seaside views on holiday
    - want to learn wet-in-wet for countryside scenes
  - name: Oil painting
    description: Layering and glazing on canvas
    asked:
    - I'd like to learn to work like the old masters
    - I don't understand fat over lean
    - want to try thick impasto on canvas with linseed and turps
  - name: Portfolio review
    description: One-to-one advice for art school applicants
    asked:
    - my daughter's applying for a foundation course and needs her work looked over
    - which pieces should I submit to art college
    - I want feedback on my folder before a degree interview
  - name: Portrait commission sitting
    description: Be painted by our resident artist
    asked:
    - I'd like a picture of my wife painted for her sixtieth
    - we want our retiring headmaster's likeness for the hall
    - can one of your artists paint me
  faq:
  - question: Are the models nude?
    answer: Yes, fully. We use men and women of all ages and shapes.
    asked:
    - naked models?
    - the person have clothes or no
    - Is it a man or a woman posing in the figure class?
    - I'm a bit shy. Do they keep their underwear on?
  - question: Photography
    answer: No cameras or phones while a model is present. You may photograph your own work afterwards.
    asked:
    - photos allowed?
    - can i take pic of pose for finish at home
    - May I snap my drawing for Instagram at the end?
    - Does my phone have to stay in my bag when the model's in?
  - question: Materials
    answer: Easels, paper, charcoal and paints are provided. Canvases are £6.
    asked:
    - easels supplied?
    - do i need bring pencil and paper
    - Must I buy a set of paints before the watercolour class?
    - Great, and is the canvas extra?
  - question: How do I become a model?
    answer: Email the studio for a trial. We pay £20 an hour.
    asked:
    - modelling jobs
    - i want pose for u how apply
    - What do you pay the people who sit nude?
    - I'm a dancer and good at keeping still. Do you need anyone?
  - question: Fumes
    answer: We use odourless solvent only and run extractor fans. Turpentine is banned.
    asked:
    - solvent smell?
    - i have asthma the paint air is bad?
    - Is the room well ventilated during oil painting?
    - Can I bring my own turps?
  - question: Wet work
    answer: Leave it on our drying racks for up to three weeks.
    asked:
    - drying racks?
    - painting not dry can i leave it
    - I can't take a sticky canvas on the bus. What do people do?
    - How long will you hang on to my oil before I have to fetch it?
  - question: Under-18s
    answer: Sessions with a model are for adults only. Painting classes and reviews are open from fourteen.
    asked:
    - minimum age
    - im 15 can i join watercolor
    - Is my sixteen-year-old old enough for a portfolio review?
    - Do you have to be an adult for life drawing?
  - question: Concessions
    answer: Students, pensioners and people on benefits pay a third less.
    asked:
    - student discount?
    - no job now is less price for me?
    - I've just retired. Is there anything off the tutored class?
    - Does being on Universal Credit get me a lower rate?
  - question: Access
    answer: We are on the second floor, up 34 stairs, with no lift.
    asked:
    - step free?
    - i use wheelchair can get in?
    - Mum's coming for her portrait on a walking frame. Are there many steps?
    - Which floor would I be lugging my easel up to?
  - question: Cancelling
    answer: Give us 24 hours' notice and we will refund you.
    asked:
    - cancellation terms
    - cant come tomorow do i loose the money
    - How much notice do you want if I call off my sitting?
    - If I wake up ill on the day of the class, am I refunded?
  unanswered:
  - Do you exhibit students' work?
  - Is there music while we draw?
  - Can I lock my bike up nearby?
  - Where did the tutor train?
  - Do you take American Express?
  - Is there a tea break?
  - What does a portfolio review cost?
  - Is there an easel free this Tuesday night?
  - How long does a portrait sitting take?
  - Are you open on the bank holiday?
  - Book me into oil painting
  - What time does life drawing start?
  unserved:
  - I need an old painting cleaned and restored
  - can you frame a print
  - I'd like to throw pots on a wheel
  - what's my grandmother's seascape worth at auction
leatherwork-studio:
  about: belt making class, wallet class, tote bag weekend, tooling and carving, custom holster fitting, repair assessment
  services:
  - name: Belt making class
    asked:
    - I want to make something to hold my jeans up
    - I'd like to cut a strap for my waist and put Grandpa's buckle on it
    - the one where you punch the holes and set a buckle
  - name: Wallet class
    asked:
    - I'd like to stitch my own billfold
    - want to make a little holder for cards and cash
    - a bifold I can sew myself
  - name: Tote bag weekend
    asked:
    - I want to make a big purse that fits my laptop
    - the two-day one where you build a shopper
    - I'd love to sew my own carryall with shoulder straps
  - name: Tooling and carving
    asked:
    - teach me those western floral designs
    - I want to learn the swivel knife
    - how to stamp basketweave patterns into a hide
  - name: Custom holster fitting
    asked:
    - I need something molded to carry my revolver
    - nothing off the shelf fits my pistol
    - want a hip rig made for my sidearm
  - name: Repair assessment
    asked:
    - the handle tore off my briefcase
    - my dog chewed my satchel, can it be saved
    - stitching's coming apart on my old saddlebags
  faq:
  - question: What leather do you use?
    answer: Full-grain, vegetable-tanned American cowhide. We have no synthetic or vegan option.
    asked:
    - veg tan or chrome?
    - is from cow or wat animal
    - My girlfriend avoids animal products. Could she do the tote in cork or faux?
    - Are the hides for the belts imported?
  - question: Can I add initials?
    answer: Up to four letters are stamped free, or in gold foil for $8.
    asked:
    - monogramming?
    - can put my name letters on it
    - The wallet's a gift, so could it say JRT in the corner?
    - Is gold lettering extra?
  - question: Do I need strong hands?
    answer: Stitching takes some grip, but we have presses and padded tools for sore joints.
    asked:
    - ok with arthritis?
    - my hands is weak i can do?
    - I had carpal tunnel surgery last year. Will the carving be too much?
    - Does pushing the needle through take a lot of muscle?
  - question: Caring for your piece
    answer: Condition twice a year. If it gets wet, air dry it away from heat.
    asked:
    - care instructions
    - it got rain on it how to dry
    - Should I be rubbing oil into the belt I made?
    - Great, and how do I keep the leather from cracking?
  - question: Turnaround on orders
    answer: Custom work takes eight weeks and repairs two. Rush jobs cost 30% more.
    asked:
    - lead time
    - how many week til my order finish
    - After the fitting, when would I actually have the holster?
    - Can I pay more to get my bag back sooner?
  - question: Warranty
    answer: Stitching and hardware on anything we make are guaranteed for life.
    asked:
    - guarantee?
    - if thing u made break is fix free?
    - A snap failed on a piece you made me five years back. Am I covered?
    - How long do you stand behind your stitching?
  - question: Deposits
    answer: Half is due when you order custom work and is not refundable once we cut.
    asked:
    - down payment?
    - i pay all now or half
    - If I call off the holster after you've started, do I get my half back?
    - What share do you need up front on a commission?
  - question: Age requirements
    answer: Students must be sixteen, or twelve with a parent, as the blades are sharp.
    asked:
    - kids ok?
    - how old need to be for class
    - Could my thirteen-year-old make a wallet alongside me?
    - My son's a high school senior. Does a parent have to stay?
  - question: Finding us
    answer: We are behind the feed store on Mill Road. Use the green door in the alley.
    asked:
    - address?
    - im outside cant find entrence
    - Where do I bring the briefcase?
    - My GPS put me at a feed store. Is that right?
  - question: Lunch
    answer: Food is not provided. There is a fridge and microwave, and a diner next door.
    asked:
    - food provided?
    - can i heat my meal there
    - Should I pack sandwiches for the tote weekend?
    - Is there anywhere close to grab a bite during class?
  unanswered:
  - Do you sell leather scraps?
  - Can I buy a set of tools from you?
  - Do you ship orders to Alaska?
  - Is there a military discount?
  - How many students are in a class?
  - Do you have gift cards?
  - How much is the belt class?
  - How long does the wallet class take?
  - Any openings for a fitting on Thursday?
  - Are you open past six?
  - When is the next tote weekend?
  - Reserve me a spot in carving
  unserved:
  - my boots need new soles
  - can you recover my truck seats
  - I want to learn to tan a deer hide
  - I'd like a motorcycle jacket made to measure
chocolate-maker:
  about: truffle making, bean to bar day, tempering masterclass, guided tasting, children's party, wedding favours consultation
  services:
  - name: Truffle making
    description: Pipe, roll and dip your own ganache centres
    asked:
    - I'd like to roll those soft round ones dusted in cocoa
    - want to learn ganache fillings
    - we fancy making a box of creamy-centred chocs
  - name: Bean to bar day
    description: Roast, winnow and grind raw cacao
    asked:
    - I want to do the whole process from the raw crop
    - teach me roasting and grinding nibs
    - I'd like to start with cacao and end up with a slab
  - name: Tempering masterclass
    description: Get a reliable shine and snap
    asked:
    - mine always sets dull and streaky
    - my home-made shells won't go glossy or leave the mould
    - I'm a baker and can't get a proper snap
  - name: Guided tasting
    description: Sample eight single origins
    asked:
    - we don't want to make anything, just eat
    - like a wine flight but with cocoa
    - I'd like to compare flavours from different countries
  - name: Children's party
    description: Lollipops and decorating for ages six to twelve
    asked:
    - my daughter's turning eight and wants her friends along
    - birthday do for ten little boys
    - a messy celebration for a bunch of seven-year-olds
  - name: Wedding favours consultation
    description: Design small gifts for your guests
    asked:
    - we want a little box at each place at our reception
    - getting married and need 120 sweet thank-yous
    - something edible for guests to take away on our big day
  faq:
  - question: Allergens
    answer: We handle nuts, milk and soya and cannot rule out traces. Nothing contains gluten.
    asked:
    - nut free?
    - im celiac is safe
    - One child at the party reacts to peanuts. Can she join in?
    - Is there soya lecithin in the tasting samples?
  - question: Do you have vegan options?
    answer: Our dark range is plant-based and we can use oat cream in any class.
    asked:
    - plant-based?
    - i dont eat animal product u have somthing
    - Could I do my truffles with oat cream?
    - Half our guests are vegan. Would the dark ones suit them?
  - question: Is your cocoa ethical?
    answer: We buy direct from co-operatives in Ghana and Peru, paying above Fairtrade rates.
    asked:
    - fair trade?
    - where u buy the beans
    - I've read about child labour on plantations. How do you source yours?
    - Do the farmers get a decent price?
  - question: Storage
    answer: Keep it cool and dark, never in the fridge. Truffles keep two weeks and bars a year.
    asked:
    - shelf life
    - i put in fridge or not
    - If we collect the favours a month early, will they go off?
    - How long will my truffles stay good at home?
  - question: How much do I take home?
    answer: Everything you make, about 400g, in a ribboned box.
    asked:
    - keep what we make?
    - how many gram i get after class
    - Will I leave the masterclass with enough to share at the office?
    - Do I need a tub for carrying mine home?
  - question: What to wear
    answer: Short sleeves and flat shoes, no rings or nail varnish. We lend aprons and hairnets.
    asked:
    - dress code?
    - i have gel nails is ok
    - Must my wedding ring come off for the class?
    - Do the children get something to cover their clothes?
  - question: Postage
    answer: We post UK-wide for £4.95, with ice packs in summer.
    asked:
    - do you deliver
    - can u send to scotland how much
    - Won't they melt in the van in July?
    - We can't collect the favours, so could they be couriered?
  - question: Cancellation
    answer: Full refund up to five days before, and none after that.
    asked:
    - refunds?
    - if we not come money is lost?
    - What if he gets chickenpox the day before his party and we call it off?
    - How late can I back out of the tasting?
  - question: Vouchers
    answer: Gift vouchers cover any class and last twelve months.
    asked:
    - gift card expiry
    - want give class for present to mum
    - I was given a voucher for truffles. Can it go towards the bean day?
    - Can I treat someone without picking a date?
  - question: Parking
    answer: There is none on site. Use the pay and display on Castle Street.
    asked:
    - car park?
    - were i leave the car
    - Lots of parents will be driving to the party. Have you spaces for them?
    - Great, and will I need coins for a meter?
  unanswered:
  - Do you have anything sugar-free?
  - Is your chocolate certified kosher?
  - Do you supply cafes wholesale?
  - Can we bring our own prosecco?
  - Is the kitchen step-free?
  - Can I take photos in class?
  - How much is the children's party?
  - How long does the tasting last?
  - Have you two places on Sunday?
  - What time does the shop shut?
  - I'd like to book tempering for March
  - Are you open over Easter?
  unserved:
  - we want to hire a chocolate fountain
  - I need a three-tier wedding cake
  - teach me to make gelato
  - I'd like to learn to pull boiled sweets
perfume-studio:
  about: signature scent session, couples blending, scent matching, candle pouring, natural perfumery course, brand fragrance consultation
  services:
  - name: Signature scent session
    description: Create a personal fragrance one-on-one with a perfumer
    asked:
    - I want to smell like nobody else
    - I'd like to invent a cologne that's just mine
    - nothing in stores feels like me, so I want to design my own
  - name: Couples blending
    description: Two people compose fragrances for each other
    asked:
    - a date night where we each make one for the other
    - something for me and my wife on our anniversary
    - my boyfriend and I want to mix ours together
  - name: Scent matching
    description: Recreate a fragrance from a sample
    asked:
    - my favorite was discontinued and I have a few drops left
    - can you copy what my grandmother used to wear
    - they changed the formula and I want the old one back
  - name: Candle pouring
    description: Fragrance and pour a soy wax jar
    asked:
    - I'd like to make something to burn in the living room
    - the one with wax and wicks
    - want to make my own votives
  - name: Natural perfumery course
    description: Six weeks of botanical materials and technique
    asked:
    - I want to study essential oils and absolutes seriously
    - looking for weekly training in plant-based formulation
    - I'd like to learn tinctures and accords in depth
  - name: Brand fragrance consultation
    description: Scent design for businesses
    asked:
    - our hotel lobby needs its own smell
    - I run a clothing label and want an aroma for our stores
    - we'd like customers to recognize our spa by nose
  faq:
  - question: How should I prepare?
    answer: Come without fragrance or scented lotion, and skip coffee and smoking for an hour before.
    asked:
    - any prep?
    - can i wear my perfume wen i come
    - Is it okay to have a latte right before the session?
    - Should I leave off my body lotion that morning?
  - question: Can I reorder my blend?
    answer: We keep your formula on file for five years. Refills are $55.
    asked:
    - refills?
    - my bottle finish how i get more same
    - I did a signature session three years ago. Do you still have my recipe?
    - If he loves it, can we buy it again without coming back to blend?
  - question: Bottle size
    answer: Each person leaves with a 30ml spray, which is fine for carry-on. Upgrade to 100ml for $40.
    asked:
    - how many ml
    - how big the bottel is
    - We fly out that night. Is it small enough for airport security?
    - Can I get a larger amount of my blend on the day?
  - question: How long does it last on skin?
    answer: We blend at eau de parfum strength, which wears six to eight hours.
    asked:
    - staying power?
    - smell go away fast or stay
    - Will my signature scent get me through a workday?
    - Is it as concentrated as an eau de parfum?
  - question: Sensitivities
    answer: We offer patch tests and allergen lists. Ask your doctor first if you are pregnant or have asthma or migraines.
    asked:
    - patch test?
    - i am pregnant is safe for me
    - Strong smells can set off my headaches. Is the course a bad idea?
    - Some perfumes give me a rash on my skin. Could yours?
  - question: Are you cruelty-free?
    answer: Yes. Nothing is tested on animals and our musks are synthetic.
    asked:
    - animal testing?
    - is the musk from real deer
    - I'm vegan. Is there civet or anything like it in the ingredients?
    - Great, and were any rabbits harmed for these oils?
  - question: Shipping
    answer: Ground only, within the lower 48, for $12, because perfume is flammable.
    asked:
    - ship overseas?
    - can u mail to hawaii
    - Could you overnight my refill?
    - What's the postage to get the bottle to Denver?
  - question: Returns
    answer: Custom blends cannot be returned, but we will adjust yours once for free within 30 days.
    asked:
    - return policy
    - i dont like my perfume can change it?
    - It turned out sweeter than I wanted. Could you tweak it?
    - If my wife hates the finished bottle, do I get a refund?
  - question: Rescheduling
    answer: Free with 48 hours' notice, otherwise $25. The fee is waived if you have a cold.
    asked:
    - reschedule fee
    - it cost for change my day?
    - I woke up congested and can't smell a thing. Will I be charged to move it?
    - How much notice do you need if our sitter falls through?
  - question: Payment and tips
    answer: We take cards and Apple Pay but no cash. Tips are not expected.
    asked:
    - Apple Pay?
    - u accept cash money
    - Should I add a gratuity for the perfumer?
    - Can we split the couples session across two cards?
  unanswered:
  - Can you engrave the bottle?
  - Is there parking near the studio?
  - Can a ten-year-old take part?
  - Do you sell gift certificates?
  - Do you serve wine during sessions?
  - Does the course come with a diploma?
  - How long does the signature session last?
  - What's the price for couples blending?
  - Anything open on Valentine's Day?
  - Are you open Mondays?
  - Book candle pouring for three
  - When does the next course begin?
  unserved:
  - I'd like an aromatherapy massage
  - I want to make cold process soap
  - can you get the smoke smell out of my apartment
  - I'd like a custom lipstick shade
screen-printing-studio:
  about: T-shirt printing workshop, poster printing workshop, screen exposure, open access session, merch order consultation, artwork separation
  services:
  - name: T-shirt printing workshop
    asked:
    - I'd like to learn to put my drawing on a top
    - show me how to print my own tee
    - want a go at inking a design onto clothes myself
  - name: Poster printing workshop
    asked:
    - I want to learn to make art prints for my wall
    - teach me to pull an edition on paper
    - I'd love to make a gig flyer by hand, big enough to frame
  - name: Screen exposure
    asked:
    - I print at home and just need my stencil burned
    - can you coat my mesh and put the image on it
    - I've a frame and a film positive but no UV unit
  - name: Open access session
    asked:
    - I know what I'm doing and just need a press for the day
    - want to use your kit without a tutor
    - looking for bench space to run my own job
  - name: Merch order consultation
    asked:
    - my band needs 200 hoodies for a tour
    - we want our logo on staff tops, done by you
    - need to talk about a bulk run of totes for a festival
  - name: Artwork separation
    asked:
    - I need my illustration split into one layer per ink
    - can someone break my picture down into four colour channels
    - my image is flattened and I need it divided into spot colours
  faq:
  - question: What files do you accept?
    answer: PDF, AI or PSD at 300dpi, emailed three days ahead.
    asked:
    - file format?
    - jpeg from phone is ok?
    - What resolution should my artwork be for the poster workshop?
    - How far in advance do you need my design sent over?
  - question: Minimum order
    answer: Twenty-five items per design, in any mix of sizes.
    asked:
    - MOQ?
    - can u do only 10 piece
    - We're a tiny band. What's the fewest hoodies you'd run?
    - Do smalls and larges count together towards the total?
  - question: Can I supply my own garments?
    answer: Yes, if they are at least 80% cotton. We cannot print on nylon or waterproofs.
    asked:
    - own blanks ok?
    - i bring my shirt from home can?
    - We've already bought nylon jackets. Will they work?
    - Could I use an old cotton sweatshirt in the T-shirt workshop?
  - question: Inks
    answer: All our inks are water-based and solvent-free. We stock metallics and neons and can match Pantones.
    asked:
    - plastisol or water based?
    - u have gold colour?
    - Can you hit the exact green of our logo?
    - Is the stuff you print with eco-friendly?
  - question: Washing
    answer: Wash inside out at 30 degrees. Do not tumble dry or iron the print.
    asked:
    - wash care
    - can go in dryer machine?
    - How do I stop the ink fading in the laundry?
    - Great, and is it safe to iron the shirt I made?
  - question: Copyright
    answer: You must own the design or have permission. We will not print club badges or cartoon characters.
    asked:
    - trademarked logos?
    - can i use picture i find on internet
    - Could I put my football team's crest on a poster?
    - It's fan art of a film character. Is that allowed?
  - question: Turnaround
    answer: Orders are ready ten working days after you approve the proof.
    asked:
    - lead time?
    - how fast my order is done
    - The tour starts in three weeks. Would the merch be ready?
    - Once I've signed off the design, what's the wait?
  - question: Will I get messy?
    answer: Probably. We lend aprons, but ink stains, so wear old clothes and shoes.
    asked:
    - what to wear
    - u give apron?
    - I'm coming from the office in a good shirt. Should I change?
    - Will the ink ruin my trainers?
  - question: Invoices
    answer: We issue VAT invoices and accept bank transfer. Schools and charities get 30 days to pay.
    asked:
    - VAT receipt?
    - can pay by bank tranfer
    - We're a school. Can we settle up after the order arrives?
    - My accountant needs paperwork for the open access time. Can you send some?
  - question: Parking and loading
    answer: Use the loading bay for twenty minutes. Street parking is free after six.
    asked:
    - parking?
    - where i stop van for unload
    - I've six boxes of garments to drop off. Can I pull up outside?
    - Do I pay to leave the car during an evening workshop?
  unanswered:
  - Do you sell squeegees?
  - Is there a minimum age for workshops?
  - Do you take interns?
  - Is there wifi in the studio?
  - Can I sell my prints in your shop?
  - Are dogs allowed in?
  - How much is screen exposure?
  - Is a press free on Wednesday?
  - How long is the poster workshop?
  - What time do you shut tonight?
  - Book two of us on the T-shirt workshop
  - Do you open at weekends?
  unserved:
  - I need caps embroidered
  - can you wrap my van in vinyl
  - I want to learn copperplate etching
  - my phone screen is cracked
bridal-boutique:
  about: first bridal appointment, bridesmaid appointment, mother of the bride styling, alterations fitting, custom gown consultation, veil and accessories styling, gown preservation
  services:
  - name: First bridal appointment
    description: Try on gowns from our collection with a stylist
    asked:
    - I just got engaged and want to start trying things on
    - no idea what shape suits me for my wedding
    - I'm ready to start hunting for the dress
  - name: Bridesmaid appointment
    description: Choose styles and colors for your attendants
    asked:
    - my five girls need matching outfits
    - looking for something in sage for my maid of honor
    - need to dress the friends standing up with me
  - name: Mother of the bride styling
    description: Formal outfits for moms
    asked:
    - my daughter's getting married and I have nothing to wear
    - Mom needs an outfit for my big day
    - I'm walking my girl down the aisle and don't want to look frumpy
  - name: Alterations fitting
    description: Hems, bustles and seams
    asked:
    - I've lost weight and the bodice gapes
    - it's three inches too long and I keep tripping
    - I need a bustle put in
  - name: Custom gown consultation
    description: Design a one-off with our dressmaker
    asked:
    - I have a sketch and want it made from scratch
    - what I'm picturing doesn't exist in any store
    - I'd like something one of a kind designed for me
  - name: Veil and accessories styling
    description: Headpieces, jewelry and sashes
    asked:
    - I have the dress and need something for my hair
    - want to try tiaras and earrings
    - just the finishing touches left, maybe a sash
  - name: Gown preservation
    description: Cleaning and archival boxing
    asked:
    - the wedding's over and I don't want it to yellow
    - I'd like it boxed up for my daughter someday
    - need the reception stains out before it goes in the attic
  faq:
  - question: How many guests can I bring?
    answer: Up to four, counting children. Anyone else can join by video call.
    asked:
    - guest limit
    - can come with 6 friend?
    - My mom, both sisters and all the bridesmaids want to watch. Too many?
    - Grandma's in Florida. Could she see it over FaceTime?
  - question: What should I bring?
    answer: Nude underwear, a strapless bra and shoes at your planned heel height.
    asked:
    - bring heels?
    - wat bra i need wear
    - Do I need my actual wedding shoes at the alterations fitting?
    - Great, and what should I have on underneath?
  - question: Sample sizes
    answer: We carry samples from 4 to 28 and clip them to fit.
    asked:
    - plus size?
    - im big girl u have dress for try
    - I'm a 22. Will there be anything I can actually zip up?
    - What if all the samples are too large on me?
  - question: When should I order?
    answer: Gowns take six to eight months to arrive. Rush orders take twelve weeks.
    asked:
    - lead time
    - wedding in 4 month is too late?
    - Once I say yes, how long until it comes in?
    - We're marrying next fall. How early do I need to decide?
  - question: Payment plans
    answer: Pay 50% to order and spread the rest over six months, interest-free.
    asked:
    - financing?
    - can pay little every month
    - How much do I put down the day I order?
    - Is there interest if Mom and I pay it off gradually?
  - question: Returns
    answer: All sales are final, with no refunds or exchanges.
    asked:
    - return policy
    - i dont like dress now can swap?
    - The wedding's been called off. Will you take the gown back?
    - One bridesmaid dropped out after we ordered. Can she get her money?
  - question: Photos
    answer: Take all the pictures you like, and feel free to post them.
    asked:
    - pictures allowed?
    - can i make selfie in dress
    - May my guests snap each gown so I can compare later?
    - Do you mind if the try-on ends up on Instagram?
  - question: Champagne and snacks
    answer: We pour a free glass of bubbly or sparkling cider. No outside food or drink, please.
    asked:
    - drinks served?
    - we can bring cupcake?
    - Should I bring a bottle so we can toast?
    - One of my guests is pregnant. Is there something alcohol-free?
  - question: Can you store my dress?
    answer: Yes, free until the week of your wedding, and we steam it before pickup.
    asked:
    - dress storage
    - u can keep it in shop til wedding?
    - My fiance snoops in closets. Could it stay with you once it arrives?
    - Will the wrinkles be out when I come for it?
  - question: No-shows
    answer: We hold a card and charge $50 if you miss an appointment or cancel within 24 hours.
    asked:
    - cancellation fee
    - if i forget apointment u charge?
    - Why do you need my card just to try things on?
    - What happens if I have to call off my fitting that morning?
  unanswered:
  - Which designers do you carry?
  - Is there parking at the boutique?
  - Do you buy used gowns?
  - Can I bring my dog?
  - Can you recommend a photographer?
  - Are the fitting rooms wheelchair accessible?
  - How long is the first appointment?
  - Do you have anything Saturday afternoon?
  - What does gown preservation cost?
  - Are you open Sundays?
  - I'd like to schedule a fitting for next week
  - How late are you there on Thursday?
  unserved:
  - the groom needs to rent a tux
  - I want a hair and makeup trial
  - we need someone to plan the whole wedding
  - my engagement ring needs resizing
