# Invented price lists, each with its customers' words. All of it is model-written.
high-street-solicitor-list:
  services:
  - name: Single will
    description: A will drafted and witnessed for one person
    asked:
    - I live alone and want it in writing that my niece gets the house when I die
    - need to set down who inherits my things, just for me
    - I was widowed last spring and my son keeps on at me to put on paper who gets what after I've gone. Could I come on Tuesday morning?
    - i want make testament, only me
  - name: Mirror wills
    description: Matching wills for a couple
    asked:
    - my husband and I want to leave everything to each other and then the kids
    - we both need to name guardians and say who inherits if we die
    - We've just had twins and it dawned on us that neither of us has anything written about who inherits. Any chance you could see us both on Friday?
    - 2 wills me and wife same thing
  - name: Lasting power of attorney
    description: Appointing someone to decide on your money or health
    asked:
    - I want my daughter to be able to run my bank accounts if I lose my marbles
    - Dad would like me to make decisions for him when he no longer can
    - Mum has early dementia and wants to appoint my sister to handle her affairs while she can still sign. Wednesdays suit us best.
    - how to do the lpa for my father
  - name: Grant of probate application
    description: Getting authority to deal with an estate
    asked:
    - my mother has died and the bank won't release her savings without a court document
    - I'm my late uncle's executor and have no idea where to begin
    - We lost Dad in March and I'm only now facing sorting out his estate. I'm down from Leeds next Monday if someone is free.
    - probate pls, grandma passed
  - name: Conveyancing - purchase
    description: Legal work on buying a home
    asked:
    - our offer on a flat has been accepted and the agent wants to know who acts for us
    - first time buyer, need someone to do the searches and contracts
    - After a year of looking we've finally found a bungalow and the mortgage is agreed. Could we get the legal side started on Thursday?
    - i am buy house need lawyer
  - name: Conveyancing - sale
    description: Legal work on selling a home
    asked:
    - we've found a buyer for our terrace and need the contracts drawn up
    - I've accepted an offer on my flat, can you act for me
    - I'm moving in with my partner so my place went on the market, and it was snapped up in a week. Can I bring the deeds in tomorrow?
    - sellin my house need the legal bit done
  - name: Divorce first consultation
    description: An hour on ending a marriage
    asked:
    - my marriage is over and I need to know where I stand
    - my wife has left and I want to end things legally
    - We've lived apart for two years now and I think it's time I stopped being married to him. Is there a lunchtime slot next week?
    - want devorce from husband
  unserved:
  - I need an attorney to defend me on a drink driving charge
  - can you do my application for a spouse visa
  - I want a structural survey before my purchase
  - I need to see a solicitor
  - it's about some paperwork
  - have you anything on Friday afternoon
tax-adviser-us-list:
  services:
  - name: Individual return (W-2 only)
    asked:
    - I have one regular job and nothing else, need to file for the year
    - just a paycheck and the standard deduction, want to get my refund
    - I'm a teacher with no side income and my dad always filed for me until now. Could I stop by Saturday morning?
    - do my taxes, only have w2
  - name: Self-employed return (Schedule C)
    asked:
    - I drive rideshare and have a pile of 1099s to file
    - first year freelancing and I need to file with all my expenses
    - I quit my job last January to clean houses on my own and now it's time to file. Are you around Monday evening?
    - i work for my self need do last year taxes
  - name: S-corp or partnership return
    asked:
    - our company needs its 1120-S filed
    - three of us own a restaurant and need the business filing and K-1s done
    - My brother and I opened a landscaping LLC fifty-fifty and its first 1065 is due soon. Can we both come Wednesday?
    - scorp taxes how much
  - name: Amended return
    asked:
    - I already filed and then found a form I left out
    - forgot to claim my son last year, can it be corrected
    - I sent everything in back in February and just noticed I typed my income wrong. Could you fix it Thursday after work?
    - need ammend my 2022, made mistake
  - name: IRS notice response
    asked:
    - the government sent me a letter saying I underreported my income
    - got a CP2000 in the mail and I don't agree with it
    - I came home from vacation to a scary envelope from the feds giving me thirty days to explain my deductions. Can I bring it in tomorrow?
    - irs send me letter i no understand
  - name: Payroll setup
    asked:
    - I'm hiring my first employee and don't know how to do withholding
    - need a proper system for cutting my staff's paychecks
    - The food truck has taken off and two helpers start next month, so I have to get set up to pay them legally. Is Tuesday open?
    - help to start pay wages for my workers
  unserved:
  - can you appeal the county's property assessment notice for me
  - I want a payroll advance until Friday
  - I need individual health insurance
  - I have a tax question
  - can I come in next week
  - how much to do a return
portrait-photographer-list:
  services:
  - name: Newborn session
    description: Sleepy posed pictures in the first three weeks
    asked:
    - our son is six days old and we'd love pictures while he's tiny
    - I want those curled up asleep in a basket photos of my baby
    - We only got home from the hospital on Sunday and she's changing already. Could we bring her in on Thursday morning?
    - pics for new born girl
  - name: Maternity session
    description: Portraits in late pregnancy
    asked:
    - I'd like some nice pictures of my bump
    - I'm 32 weeks and want to remember how I look
    - This is our last baby and I never had photos taken while expecting the others. I'm due in May, so is next Saturday free?
    - foto of me pregnant
  - name: First birthday cake smash
    description: Cake, backdrop and a splash bath after
    asked:
    - my boy is turning one and I want pictures of him covered in icing
    - do you do the shoot where the baby destroys a sponge
    - I can't believe she's twelve months next week! We'd love the messy photos with balloons and buttercream, on Friday if possible.
    - smash pics 1 yr old
  - name: Family session
    description: Up to eight people in the studio or park
    asked:
    - we haven't got one decent picture of us with the kids
    - I'd like three generations together for Nan's wall
    - My brother's over from Australia so Mum and Dad have all their children in one place for once. Could you photograph us on Sunday?
    - famly pic 5 ppl
  - name: Professional headshots
    description: Three retouched images for work
    asked:
    - my LinkedIn picture is a cropped holiday snap and has to go
    - I need a smart photo of me for the company website
    - I'm starting out as a mortgage broker and need my face on the business cards. Any lunchtime slots this week?
    - head shot for cv
  - name: Passport and visa photos
    description: Printed set with digital code
    asked:
    - the booth picture for my travel document was rejected
    - I need two 35 by 45 pictures on a plain background for the embassy
    - We fly in six weeks and I've to renew online, and it's asking for a photo code. Can I pop in at four today?
    - pasport pic quick
  unserved:
  - can you restore a torn old family photo
  - I need someone to fill in my visa form
  - can you video my fortieth birthday party
  - I'd like some photos done
  - I've been given a voucher
  - is the studio free on Saturday
tattoo-studio-us-list:
  services:
  - name: Flash tattoo
    asked:
    - I want one of the ready-drawn designs off your wall
    - can I get the little dagger from the sheet you posted
    - I'm in town for the weekend and fell for the swallow in your book of pre-made pieces. Anyone free Saturday?
    - u got any flash today
  - name: Custom design consultation
    asked:
    - I have an idea for an original piece and want to talk it over with an artist
    - can someone sit down with me and plan something from my own sketches
    - My grandpa was a fisherman and I'd like to discuss having something drawn up in his memory before I commit. Could we chat Tuesday?
    - consult for my own idea
  - name: Full-day sitting
    asked:
    - I want seven or eight hours on my sleeve in one go
    - can I have an artist from open to close for my back piece
    - The stencil for my leg is approved and I'm driving a long way, so I'd like to sit morning to night. Is the 14th open?
    - book whole day ink
  - name: Cover-up
    asked:
    - I need my ex's name hidden under something else
    - can you put a new piece over an ugly tribal band
    - I got a cartoon devil at eighteen and I'd love flowers on top so nobody can see it. Do you have any Fridays?
    - want cover old tatto with other one
  - name: Touch-up
    asked:
    - some of the ink fell out while it healed
    - my lines have faded and need going over
    - You did my fern in June and I love it, but two leaves came out patchy. Could I swing by Thursday after five?
    - retouch color is gone a bit
  - name: Ear piercing
    asked:
    - I'd like a second hole in each lobe
    - do you do helix or tragus
    - I'm forty and have worn clip-ons all my life, and I'm finally ready for real studs. How's Sunday afternoon?
    - make hole for earing
  - name: Nose piercing
    asked:
    - I want a ring through my septum
    - looking to get a tiny stud in my nostril
    - My new job doesn't mind face jewelry so I'm finally getting my left nostril done. Anything tomorrow around noon?
    - nose peirced how much
  unserved:
  - do you do laser tattoo removal
  - I want a custom henna design for a wedding
  - can you stitch my torn ear lobe
  - I want to get something done
  - how much is a piercing
  - who's working Friday
village-florist-list:
  services:
  - name: Hand-tied bouquet
    description: Seasonal flowers, gift wrapped
    asked:
    - I'd like a nice bunch for my mum's birthday
    - need a dozen roses wrapped up to say sorry
    - My neighbour fed the cat for a fortnight and I'd like to take her some blooms as a thank you. Can I collect on Friday?
    - bunch of flowrs for girlfriend
  - name: Bridal bouquet
    description: Made to match the dress and colours
    asked:
    - I need something to carry down the aisle
    - I'm getting married and want peonies to hold
    - We're having a tiny register office do and all I want is a posy to hold with my ivory dress. It's on Saturday the 9th.
    - boquet for the bride
  - name: Buttonholes and corsages
    description: Flowers to pin on or wear at the wrist
    asked:
    - the groom and four ushers need a rose for their lapels
    - my daughter wants flowers on her wrist for prom
    - I'm best man and have just been told that the things we pin to our jackets are my job. Could six be ready on Saturday morning?
    - small flower for suit x3
  - name: Funeral wreath
    description: A ring of flowers with a card
    asked:
    - I'd like a circle of white flowers sent to the crematorium
    - our colleague has died and we want a round tribute for the service
    - An old friend from bowls has passed away and the club would like to lay a ring of chrysanths. The burial is Tuesday at eleven.
    - reef for funral
  - name: Casket spray
    description: A long arrangement for the top of the coffin
    asked:
    - we need the big arrangement that lies on Dad's coffin
    - lilies to run the length of the lid in the hearse
    - Mum loved her garden and we'd like her coffin covered in cottage flowers. The service is next Thursday at two.
    - flowers for on top casket
  - name: Weekly office flowers
    description: A fresh vase delivered to your workplace
    asked:
    - we want a fresh display on reception every Monday
    - can you keep our waiting room vase filled on a regular contract
    - I manage a dental practice and we're tired of the plastic orchids. Could you bring something new every seven days, starting on the 1st?
    - flower each week for our company
  unserved:
  - can you freeze-dry my old bridal bouquet and frame it
  - I need someone to spray my roses for greenfly
  - do you do weekly lawn mowing
  - I'd like to place an order
  - are you about on Saturday
  - I've an occasion coming up
cake-maker-list:
  services:
  - name: Children's character cake
    asked:
    - my son is turning five and wants one shaped like a dinosaur
    - can you do a unicorn for a little girl's party
    - Our twins are mad about pirates and I tried baking a ship last year, never again. Could I collect one on Saturday?
    - kids cake with cartoon dog
  - name: Classic celebration cake (8 inch)
    asked:
    - a simple round sponge with Happy Retirement piped on it
    - need a chocolate one for about twelve for my husband's fiftieth
    - Gran is ninety next week and wants no fuss, just a jam and buttercream one with her name on. Is Friday pickup ok?
    - normal 8in bday cake for adult
  - name: Tiered wedding cake
    asked:
    - we're getting married and want to order three layers with sugar roses
    - I need the big one we cut at our reception, for 120 guests
    - We've settled on lemon and vanilla and I'm ready to order for our big day, stacked four high. Can you deliver on the 6th of June?
    - order cake for marriage 3 floors
  - name: Wedding tasting appointment
    asked:
    - can my fiance and I try some flavours before we decide
    - we'd like to sample the fillings ahead of our big day
    - We're just engaged and can't agree between carrot and red velvet. Could we come and try a few on Sunday?
    - taster for bride n groom
  - name: Cupcakes by the dozen
    asked:
    - I need 24 little individual ones with swirls on top
    - twelve small iced sponges in paper cases for the office
    - It's my last day at work and I'd like to take in fairy cakes so nobody needs a knife. Could I get 36 for Thursday?
    - cup cakes x12 pls
  - name: Iced biscuit favours
    asked:
    - I'd like wrapped cookies with each guest's name on
    - can you put our logo on fifty shortbreads
    - I'm throwing my sister's baby shower and want everyone to go home with a decorated cookie. Could they be ready for the 20th?
    - biscits with icing for guest gift
  unserved:
  - do you run cake decorating classes
  - can you cater a hot wedding buffet
  - I want to hire a character to entertain at a children's party
  - I need a cake
  - are you taking orders for May
  - can I pick something up Friday
interior-designer-us-list:
  services:
  - name: Color consultation
    description: Choosing paint for walls and trim
    asked:
    - I have nine paint swatches on the wall and can't pick
    - which white would go with my oak trim
    - The painters start in two weeks and every gray we try turns purple. Could you come look on Wednesday?
    - help choose colour for wall
  - name: Single room design
    description: Layout, mood board and shopping list for one room
    asked:
    - our den feels all wrong and needs a new layout and furniture
    - I want a complete new look for just the main bedroom
    - Our youngest left for college and I'd love to turn her space into a study, the rest of the house is fine. Are you free Friday?
    - decorate only livingroom
  - name: Whole-home design
    description: One scheme through every room
    asked:
    - we bought an empty four-bedroom and need all of it furnished
    - I want the entire place redone top to bottom in one style
    - We've been here twenty years and nothing matches, upstairs or down. We're ready to redo it all, could you visit next Monday?
    - design for all my house
  - name: Kitchen remodel plan
    description: Cabinet drawings and finishes for your contractor
    asked:
    - I need drawings for new cabinets and an island
    - want to rethink where the stove, sink and fridge go
    - I cook every night in a galley from 1978 and we're finally gutting it. Could you come measure Thursday?
    - new kitchn layout
  - name: Home staging
    description: Dressing a property for sale
    asked:
    - we're listing soon and it has to look good to buyers
    - my realtor says the vacant condo needs furniture for showings
    - Mom's place has sat on the market since April and we think it needs dressing up. Can you get there before Sunday's open house?
    - stage my apt for sell
  - name: Custom window treatments
    description: Drapes and shades measured and made
    asked:
    - no store curtains are long enough for our ceilings
    - I'd like Roman shades made for the bay
    - The neighbors just built a deck that looks right in on us, so I want lined drapes made. Could you bring fabrics Tuesday?
    - need blinds made for 3 window
  unserved:
  - can you replace a cracked window pane
  - I need a design for my backyard planting
  - my kitchen faucet is leaking
  - I could use a designer
  - can someone come out next week
  - I have a project in mind
bespoke-tailor-list:
  services:
  - name: Bespoke two-piece suit
    asked:
    - I want a jacket and matching trousers cut from scratch for me
    - nothing off the peg fits, I need a business outfit made, no waistcoat
    - I've just made partner and promised myself a navy jacket and trousers made properly. Could I be measured on Thursday?
    - make me 2 pc suit
  - name: Bespoke three-piece suit
    asked:
    - I'd like jacket, trousers and waistcoat made in the same tweed
    - can you make me the full set including the vest
    - I'm marrying in October and want the whole outfit made, with a waistcoat so I look smart when the jacket's off. Is Saturday possible?
    - new suit with waistcoat 3pc
  - name: Made-to-measure shirts
    asked:
    - if the collar fits the body is like a tent, can you make me some
    - I want five in white poplin with double cuffs, cut to my size
    - I'm six foot six and fed up with buying button-downs that stop short of my wrists. Could you measure me for a few on Monday?
    - sew shirt for my size
  - name: Bespoke overcoat
    asked:
    - I'd like something long and warm made to wear over my work clothes
    - can you make me a knee-length camel cashmere for winter
    - I stand on a freezing platform every morning and have decided to have a proper wool topcoat made. May I see cloths on Friday?
    - long winter coat make for me
  - name: Trouser hemming
    asked:
    - my new chinos drag on the floor
    - can you take an inch off the legs
    - I bought slacks online for an interview and they bunch over my shoes. Could you turn them up by Wednesday?
    - pants too long make short
  - name: Jacket relining
    asked:
    - the silky inside of my blazer is in shreds
    - I want the inner fabric of my sports coat replaced
    - I've inherited Dad's old tweed and the outside is perfect, but the satin within has rotted. Can I drop it in tomorrow?
    - new lining for jaket
  unserved:
  - can I hire a morning suit for the weekend
  - do you wash and iron shirts
  - I'd like a pair of bespoke shoes
  - I need a fitting
  - I'd like something made
  - could I call in on Tuesday
goldsmith-list:
  services:
  - name: Engagement ring commission
    description: Designed and made around a stone you choose
    asked:
    - I'm going to propose and want something one of a kind
    - can you make a sapphire solitaire for when I pop the question
    - We're off to Skye in August and I plan to ask her to marry me there, with something made just for her. Could I sneak in on Thursday?
    - make ring for ask girlfriend marry
  - name: Pair of wedding bands
    description: Two handmade rings for the ceremony
    asked:
    - we need two matching ones to exchange on the day
    - his and hers in plain platinum for our vows
    - Our ceremony is in June and we've sorted everything except what goes on our fingers. Can we both come on Saturday?
    - 2 marriage rings
  - name: Ring resizing
    description: Made larger or smaller
    asked:
    - it won't go over my knuckle any more
    - my signet keeps slipping off my finger
    - I've lost two stone and my eternity band flew off in the garden yesterday. Could you make it tighter on Friday?
    - ring to big make smaller
  - name: Heirloom remodelling
    description: Old gold and gems made into a new piece
    asked:
    - can you melt my gran's bits down into a pendant
    - I've inherited a brooch I'd never wear and want it turned into earrings
    - Mum left me a box of dated jewellery and I'd love one modern bangle out of it all. May I bring it on Tuesday?
    - use my old gold make new thing
  - name: Stone resetting
    description: Loose or fallen gems secured
    asked:
    - my diamond rattles in its claws
    - the ruby fell out but I've still got it
    - I caught my hand on the car door and the emerald popped clean out, luckily into my lap. Can you put it back this week?
    - stone come off pls fix
  - name: Hand engraving
    description: Names, dates and crests
    asked:
    - I'd like a date written inside my band
    - can you cut initials into a locket
    - My godson is being christened and I've a silver cup that needs his name on it. Could it be done by Friday?
    - engrave name on braclet
  - name: Insurance valuation
    description: A written report of replacement cost
    asked:
    - my home policy needs proof of what my necklace is worth
    - I need a certificate saying what these would cost to replace
    - We're changing contents cover and they want a figure in writing for my pearls. Have you time on Monday morning?
    - value my jewlery for insurer
  unserved:
  - can you sell me an insurance policy for my ring
  - I need a rubber band for my smartwatch
  - will you lend me money against a gold ring
  - it's about a ring
  - can I bring something in to show you
  - I'd like an appointment on Saturday
sign-painter-us-list:
  services:
  - name: Storefront fascia lettering
    asked:
    - I need our name painted on the board above the shop door
    - the long panel over my barbershop is blank and nobody knows we're there
    - We open the deli next month and want the name big across the top of the front. Can you come look Tuesday?
    - paint name over my store
  - name: Gold leaf on glass
    asked:
    - I want gilded letters on our front window
    - can you do that shiny old-time law office look on a door pane
    - We're restoring a 1920s bar and would love the name gilded on the transom window. Could you stop by Thursday?
    - golden letter on window
  - name: Truck and van lettering
    asked:
    - I want my company name and number on my pickup doors
    - can you hand paint our logo on the delivery vehicle
    - Just went out on my own as a plumber and my ride is plain white, no name on it. Could I leave it with you Saturday?
    - writing on my van
  - name: Sidewalk A-frame
    asked:
    - I need a folding board to stand outside the cafe
    - something double-sided I can put by the curb and bring in at night
    - We're tucked down an alley and people walk right by, so I'd like a sandwich board for the corner. Could it be ready Friday?
    - a frame sign how much
  - name: Wall mural
    asked:
    - we have thirty feet of bare brick that needs a big picture
    - can you paint a huge scene on the side of our building
    - Our brewery patio faces ugly cinder block and we're picturing hops and mountains all over it. Can you visit Monday?
    - big muriel for gym wall
  - name: House number plaque
    asked:
    - delivery drivers can't find our home, I want the address on something pretty
    - a small wooden plate with 418 for our porch
    - My parents just retired to a cottage and I'd like to give them their address painted on oak. Could I get it by the 12th?
    - little sign with number for my home
  unserved:
  - can you repair the neon on my storefront
  - I need my whole truck resprayed
  - do you paint house siding
  - I need a sign
  - can I get a quote
  - are you available next week
portrait-artist-list:
  services:
  - name: Pencil head study
    description: One person in graphite, A4
    asked:
    - I'd like a simple black and white drawing of my daughter's face
    - could you sketch my late grandad in graphite from a photo
    - My wife doesn't care for colour or grand paintings, but she'd love a small drawing of our son. Could it be ready for the 3rd?
    - pencil pic of my mum
  - name: Oil portrait, one sitter
    description: Head and shoulders on canvas
    asked:
    - we want our retiring headmaster painted for the hall
    - I'd like a traditional canvas of my husband on his own
    - I turn seventy this year and the children insist I be painted properly, just me. Could I start sitting on Wednesdays?
    - oil paint of 1 person
  - name: Oil portrait, family group
    description: Two to six people on one canvas
    asked:
    - I want all five of us painted together for over the fireplace
    - can you put my three children on one canvas
    - It's our parents' golden anniversary and we'd like them painted with the grandchildren around them. Could we meet on Sunday?
    - big painting whole famly
  - name: Pet portrait in pastel
    description: Any animal, from photographs
    asked:
    - our spaniel died and I'd love a picture to remember him by
    - could you draw my horse
    - My sister is besotted with her ginger cat and I'd like him drawn for her birthday. Can you manage it by the end of the month?
    - draw my dog pls
  - name: House portrait in watercolour
    description: Your home in ink and wash
    asked:
    - we're leaving our cottage and want a painting of it
    - could you paint the farm where I grew up
    - My in-laws are downsizing after forty years and I'd like to give them a picture of the old place. Could you come and see it on Friday?
    - paint picture of my home
  - name: Live event caricatures
    description: Quick comic sketches of guests, by the hour
    asked:
    - we want someone doing funny drawings of guests at our party
    - can you do five-minute cartoons of people at our trade stand
    - I'm organising the office Christmas do and thought everyone could go home with a silly sketch of themselves. Are you free on the 15th?
    - caricture man for wedding
  unserved:
  - can you clean and restore an antique oil portrait
  - do you teach watercolour classes
  - I need a photographer for a live event
  - I'd like to commission something
  - how much is a portrait
  - may I visit the studio on Thursday
bank-branch-list:
  services:
  - name: Open a current account
    asked:
    - I need somewhere for my wages to be paid in, with a debit card
    - I want to switch my everyday banking and direct debits to you
    - I've just moved here for work and have nowhere for my salary to go yet. Could I come in on Monday with my ID?
    - new in uk need normal account
  - name: Open a business account
    asked:
    - I've set up a limited company and it needs its own sort code and number
    - I want to keep my shop's takings apart from my own money
    - My dog walking has grown and the accountant says clients should stop paying me personally. Can I set something up on Wednesday?
    - acount for my company
  - name: First-time buyer mortgage appointment
    asked:
    - we're renting and want to know what we could borrow for a house
    - I've never owned a home and need an agreement in principle
    - We've finally saved a deposit after years at my parents' and have seen a flat. Could we talk to someone on Saturday?
    - morgage for my first home
  - name: Remortgage review
    asked:
    - the fixed rate on our house ends in March
    - I want a better deal on my existing home loan
    - We bought five years ago and the repayments are about to jump by three hundred a month. Can we look at new rates on Thursday?
    - change my mortage deal
  - name: Personal loan appointment
    asked:
    - I'd like to borrow six thousand for a car
    - I need a lump sum for my wedding, paid back over three years
    - The boiler has packed in and I haven't got the four grand to replace it. Could I see someone about borrowing tomorrow?
    - want small loan 3000
  - name: Bereavement appointment
    asked:
    - my father has died and he banked with you
    - I need to close my late wife's accounts
    - My aunt passed away last month and I've got the certificate and her cards. Could I sit down with someone on Friday?
    - mum dead what to do with her account
  - name: Digital banking help
    asked:
    - I can't get the app to work on my new phone
    - could someone show me how to pay bills on the computer
    - I'm eighty-one and my grandson has given me a tablet, so I'd like to learn to check my balance on it. Is Tuesday morning quiet?
    - online bank no login help
  unserved:
  - can you do my business accounts and VAT return
  - I'm looking for bereavement counselling
  - do you rent out personal safe deposit boxes
  - I'd like to see an adviser
  - it's about my account
  - can I come in at lunchtime
pharmacy-us-list:
  services:
  - name: Flu shot
    description: Seasonal influenza vaccine
    asked:
    - I need my yearly influenza vaccine
    - time for the seasonal one everybody gets each fall
    - I was flat on my back with influenza last January and I'm not going through that again. Can I get vaccinated Saturday?
    - flu injection pls
  - name: Shingles vaccine (50+)
    description: Two-dose series
    asked:
    - my doctor says I should get the zoster series
    - I want protection from that painful rash you get after having chickenpox
    - I just turned sixty and my sister had an awful time with zoster, so I'd like my first dose. Is Monday good?
    - shingle shot 2nd dose
  - name: Travel health consult
    description: Vaccines and pills for your destination
    asked:
    - I'm going to Kenya and don't know what shots I need
    - do I need malaria pills for Peru
    - We're backpacking around Asia for our honeymoon and someone mentioned typhoid. Could we both come Thursday evening?
    - vacine for trip india
  - name: Medication review
    description: A pharmacist goes through everything you take
    asked:
    - I take eleven pills and worry that they clash
    - can someone check whether my supplements are safe with my prescriptions
    - Mom sees three doctors and each keeps adding something. Could I bring all her bottles for you to go over on Wednesday?
    - check all my meds ok together
  - name: Blood pressure check
    description: A five-minute reading
    asked:
    - can someone put the cuff on me and tell me my numbers
    - I want to find out if I have hypertension
    - My home monitor said 160 over 95 and I don't really trust it. Could you take a reading tomorrow morning?
    - bp test
  - name: Rapid strep test
    description: Throat swab with results in 15 minutes
    asked:
    - it hurts to swallow and there are white spots on my tonsils
    - can you swab my son's sore throat
    - Half my daughter's class is on antibiotics for their throats and now hers is raw too. Can we come by at four?
    - check for strep pls
  - name: Blister pack setup
    description: Doses sorted by day and time
    asked:
    - Dad keeps forgetting which pills he's taken, can you sort them by day
    - I'd like my tablets to come sealed in morning and evening doses
    - I spend every Sunday filling my aunt's pill organizer and heard you can package it all for her. Could we start Friday?
    - medicine in weekly packs
  unserved:
  - can I donate blood here
  - my dog needs his rabies vaccine
  - can you drain a blister on my heel
  - I need a shot
  - is the pharmacist in today
  - I'd like to come by Friday
town-library-list:
  services:
  - name: Public computer, one hour
    asked:
    - I've no internet at home and need to fill in a form online
    - can I use one of your PCs to type my CV
    - My laptop died and I've a job application due, I just need a machine for a bit. Is one free at two?
    - use computor 1 hr
  - name: One-to-one tech help
    asked:
    - I've been given a smartphone and can't work it
    - could someone sit with me and show me how to do email
    - My grandchildren are in Canada and I'd love to be taught how to video call them. Is anybody in on Tuesday morning?
    - need help learn my tablet
  - name: Study pod
    asked:
    - I need a quiet space to myself to revise
    - is there a booth for one where I can shut the door and work
    - I've got finals coming and my housemates never stop playing music. Could I have a private desk on Thursday?
    - pod for 1 person tmrw
  - name: Meeting room hire
    asked:
    - our residents' association needs somewhere for twenty people
    - have you a space with a projector for a committee
    - I run a knitting circle of fifteen and the pub has got too noisy. Could we have somewhere on Wednesday evening?
    - rent room for group
  - name: Family history session
    asked:
    - I'm trying to trace my great-grandparents
    - can someone help me search the census and parish records
    - I found Grandad's medals in the loft and realised I know nothing about his side. Could someone help me dig on Saturday?
    - find my ancesters
  - name: Baby rhyme time
    asked:
    - is there a singing group for my eight-month-old
    - I want to bring my little one to the nursery songs
    - I'm on maternity leave and going a bit spare, and a friend said you do action songs for tots. Any space on Friday?
    - rhymes for bebe
  - name: Home book delivery
    asked:
    - I'm housebound and have run out of things to read
    - can someone bring large print novels to my mother
    - Since my hip operation I can't manage the bus and I do miss my murder mysteries. Could a volunteer drop some round on Monday?
    - bring books to my house cant walk
  unserved:
  - can you replace the broken screen on my computer
  - I'd like my rare book valued
  - can you look after my baby for an hour
  - I'd like to reserve a slot
  - what's on this week
  - can I come in after work
rehearsal-rooms-list:
  services:
  - name: Standard band room
    description: Up to five players, with PA and backline
    asked:
    - four of us need somewhere loud to run our set
    - our trio has been kicked out of the garage and needs a place to play
    - We've a pub gig coming and haven't played together since summer, just two guitars, bass and drums. Is Tuesday at seven free?
    - normal room 4 piece band
  - name: Large live room
    description: Up to twenty players, with a stage
    asked:
    - we're a sixteen-piece swing outfit looking for space
    - we need a stage to run the full show before our tour
    - I lead a soul revue with horns and backing singers, twelve in all. Could we have Sunday afternoon?
    - ur biggest room pls
  - name: Solo drum booth
    description: A full kit for one player
    asked:
    - my neighbours hate my kit and I need somewhere to bash on my own
    - just me and my sticks for an hour
    - I've only got rubber pads in the flat and want time on real cymbals before my grade exam. Anything tomorrow lunchtime?
    - practise drums alone
  - name: Piano practice room
    description: A tuned acoustic upright
    asked:
    - I only have a keyboard and need time on real keys
    - is there an upright I can play for a couple of hours
    - I'm here for a month with work and my Chopin is getting rusty. Could I come and play on Wednesday mornings?
    - want play pianno 1 hour
  - name: Demo recording day
    description: Eight hours with an engineer
    asked:
    - we want to get three songs down to send to promoters
    - need an engineer to track our first EP
    - We've written enough at last to put something online and phone clips won't cut it. Could you mic us up and tape us on Saturday?
    - record our song how much
  - name: Monthly gear locker
    description: Secure storage on site
    asked:
    - can we leave our amps with you between sessions
    - I need somewhere safe to keep my bass cab
    - I'm sick of lugging everything up three flights after each practice. Could we keep it at yours from the 1st?
    - storage for equipement
  - name: PA hire, off site
    description: Speakers, mixer and microphones to take away
    asked:
    - the venue has no sound system, can we borrow one
    - need speakers and mics for a village hall gig
    - We're playing my cousin's wedding in a barn with nothing to sing through. Could we collect something on Friday?
    - rent pa for party
  unserved:
  - do you give drum lessons
  - can you come and tune my piano
  - I want to hire a live band for a party
  - I need a room
  - anything free tonight
  - what are your rates for two hours
lake-boat-rental-list:
  services:
  - name: Single kayak
    asked:
    - just me, I want to sit in something and paddle around
    - do you have a one-seater I can paddle to the island
    - My wife's at the spa all morning so I thought I'd take a little sit-in boat out by myself. Anything at nine?
    - kayac for 1
  - name: Tandem kayak
    asked:
    - my girlfriend and I want to paddle in the same boat
    - do you have a two-seater so my kid can paddle up front
    - It's our anniversary and we figured we'd test the marriage by paddling one boat together. Is Saturday morning open?
    - double kayak pls
  - name: Stand-up paddleboard
    asked:
    - I'd like to rent a SUP
    - I want one of those big surfboard things you balance on with an oar
    - I've been doing yoga all winter and want to try it floating on the lake. Got a board for Sunday at ten?
    - padle board 1 hr
  - name: Pontoon, half day
    asked:
    - eight of us want to cruise with a cooler for four hours
    - do you have the flat party boat for just the afternoon
    - My in-laws are visiting and we'd like something roomy with shade to drive around until lunch. How's Friday, eight to noon?
    - pontoon 4 hrs
  - name: Pontoon, full day
    asked:
    - we want the big deck boat from morning until evening
    - ten people, swimming and picnicking on the water for eight hours
    - It's our family reunion and we plan to take the party barge out at nine and not come back till supper. Is July 6 open?
    - pontoon all day how much
  - name: Fishing boat with outboard
    asked:
    - two of us want to get out after bass
    - need a small skiff with a motor, we have our own rods
    - My dad and I go for walleye every year but he sold his rig. Could we have something at six on Saturday morning?
    - motor boat for catch fish
  - name: Captained sunset cruise
    asked:
    - we'd like someone to drive us around the lake at dusk
    - is there an evening ride where we just sit with wine and watch the sky
    - It's Mom's seventieth and none of us can steer, but she'd love to see the sun go down from the water. Is Thursday available?
    - sunset trip 4 ppl
  unserved:
  - can you repair my outboard
  - I want to sell you my used kayak
  - do you store a pontoon over the winter
  - I want to rent a boat
  - we'd like to get on the water
  - what's open Saturday
picture-framer-list:
  services:
  - name: Standard frame and mount
    description: For prints, photos and certificates
    asked:
    - I want my degree certificate behind glass for the wall
    - I've an odd-sized poster and nothing in the shops fits it
    - We brought a print home from Lisbon and it's been sat in its tube for a year. Can I come and choose a surround on Saturday?
    - frame for foto a3
  - name: Sports shirt framing
    description: Pinned and displayed flat
    asked:
    - I've a signed football top I want on the wall
    - can you put my rugby jersey behind glass
    - My lad got his kit autographed by the whole team and I'm terrified it'll go in the wash. Could I bring it on Thursday?
    - frame my footy top
  - name: Medal and keepsake box
    description: A deep case for objects
    asked:
    - I'd like Grandad's war decorations and cap badge displayed
    - can you put my baby's first shoes in a deep case
    - I've been keeping Dad's service ribbons and whistle in a biscuit tin and they deserve better. Are you in on Tuesday?
    - 3d box for medals
  - name: Canvas stretching
    description: Rolled paintings fitted to wooden bars
    asked:
    - I bought a rolled-up oil painting and need it put on bars
    - my painting has gone saggy and needs pulling tight
    - We got a big acrylic on loose cloth at a market in Bali and want it taut on wood, no border. Can I drop it off on Friday?
    - strech my canvas
  - name: Replacement glass
    description: New glazing in your own frame
    asked:
    - my picture fell off the wall and the front smashed
    - the pane over my print is cracked but the wood is fine
    - The cat knocked our wedding photo off the shelf and it's only the clear bit that broke. Could you do it while I wait tomorrow?
    - glass broke need new
  - name: Picture hanging visit
    description: We put them up at your home
    asked:
    - I've twelve prints and no drill, can someone put them up
    - need a gallery wall arranged up the stairs
    - We moved in at Easter and all our art is still leaning against the skirting. Could someone come round on Monday?
    - come hang my paintings
  unserved:
  - I need replacement glass for my greenhouse
  - can you print a name on a sports shirt
  - do you buy old medals
  - I've something to bring in
  - could I get a price
  - are you there on Wednesday
party-rental-us-list:
  services:
  - name: Backyard tent (20x20)
    asked:
    - need cover for about thirty guests in case it rains
    - a small canopy for a cookout behind the house
    - My son's graduation party is at home with 35 people and we don't have a single shade tree. Could you set up Saturday?
    - small tent for yard
  - name: Wedding tent (40x80)
    asked:
    - we need to seat two hundred under cover at our reception
    - getting married in a field and need a huge marquee
    - Our daughter is tying the knot at the farm and the guest list has hit 220, so we need a roof over them. Is September 14 open?
    - biggest tent for marriage
  - name: Tables and chairs
    asked:
    - I have forty people coming and nowhere for them to sit and eat
    - need six rounds and fifty folding seats
    - Somehow I'm hosting Thanksgiving for the whole clan and my dining set seats four. Could you deliver Wednesday?
    - 30 chair rent
  - name: Bounce house
    asked:
    - I want an inflatable for the kids to jump in
    - do you have a blow-up castle
    - My daughter's turning six and I need to wear out fifteen first graders. Is anything inflatable left for Sunday?
    - bouncy thing for bday
  - name: Dance floor
    asked:
    - we need a hard surface over the grass for the salsa
    - do you have parquet panels so guests can boogie
    - We've hired a band for our anniversary and I don't want heels sinking in the lawn during the waltz. Can you lay something Friday?
    - floor for dancing 12x12
  - name: Patio heaters
    asked:
    - guests will be freezing outside after dark
    - do you have those tall propane mushroom things
    - We planned an outdoor dinner and the forecast has dropped to the forties. Could I get something to keep folks warm tomorrow night?
    - 3 heater for outside
  unserved:
  - can I rent a camping tent for a hiking trip
  - do you teach a wedding first dance
  - I need my dining chairs reupholstered
  - I'm throwing a party
  - what do you have for the 18th
  - I need to rent a few things
translation-office-list:
  services:
  - name: Certified certificate translation
    description: Birth, marriage and degree papers, stamped
    asked:
    - the Home Office wants my Polish birth record in English
    - I need an official English version of my diploma
    - We got married in Turkey and I can't change my name until the paper is in English with a stamp. Can I bring it on Monday?
    - translate birth paper with stamp
  - name: Contract translation
    description: Commercial and legal agreements
    asked:
    - our supplier sent forty pages of terms in German
    - I need a lease put into Spanish
    - We're taking on a distributor in Lyon and they won't sign the agreement unless it's in French. Could you do it by Friday?
    - translate buisness agreement
  - name: Website localisation
    description: Pages and product listings for a new market
    asked:
    - we want our online shop available in Italian
    - our homepage needs to read naturally to Japanese customers
    - We sell candles online and keep getting Dutch visitors who can't read the pages. Could we talk on Wednesday?
    - make my site in arabic
  - name: In-person interpreter
    description: At your appointment, two-hour minimum
    asked:
    - my mother speaks only Punjabi and needs someone with her at the hospital
    - we need a Mandarin speaker to walk round the factory with our visitors
    - I've a meeting at my son's school and my English isn't good enough to follow. Can someone come with me on Thursday at three?
    - translator come with me to doctor
  - name: Telephone interpreter
    description: Three-way calls by the minute
    asked:
    - can someone join a call and put my words into Portuguese
    - I have to ring a Greek hotel and need help on the line
    - My tenant only speaks Romanian and I need to ring him about the boiler. Could someone dial in tomorrow at ten?
    - translator by phone 10 min
  - name: Video subtitling
    description: Timed captions in another language
    asked:
    - I need English captions on my Spanish documentary
    - can you put Polish text along the bottom of our training film
    - My short has got into a festival in France and they want the dialogue written on screen. Is next Tuesday doable?
    - subs for my clip
  unserved:
  - can you build me a website
  - I need a lawyer to draft a contract
  - do you give Spanish lessons in person
  - I need something translated
  - which languages do you cover
  - can I come by on Thursday
career-coach-us-list:
  services:
  - name: Resume rewrite
    asked:
    - my CV is four pages and ten years out of date
    - can you redo the work history document I send to employers
    - I was laid off after fifteen years and the two pages I've been sending out read like a list of chores. Could you start on them Monday?
    - fix my resumee
  - name: LinkedIn profile makeover
    asked:
    - recruiters never find me online
    - my headline and About section are embarrassing
    - Everyone says hiring happens on that networking site now and my page is basically blank. Can we work on it Thursday?
    - make my linked in better
  - name: Mock interview
    asked:
    - I freeze when hiring managers ask me questions
    - I want to rehearse before I face the panel
    - I made the final round for a nurse manager job and haven't been grilled in years. Could we do a dry run tomorrow night?
    - practice interveiw
  - name: Salary negotiation session
    asked:
    - I got an offer but it's low and I don't know how to counter
    - how do I ask my boss for a raise
    - I just found out the new hire makes ten grand more than me and my review is next week. Can you prep me Wednesday?
    - help ask more salary
  - name: Career change package
    asked:
    - I'm done with teaching but have no idea what else I could do
    - I want to move into a totally different field
    - I'm forty-five, I've been in accounting forever and I dread every Monday. I'd like to find a new path, starting some Saturday.
    - want change profession dont know which
  - name: Cover letter
    asked:
    - the application wants a page on why I'm a good fit
    - I never know what to write after Dear Hiring Manager
    - There's a dream job at the museum and all I'm missing is the note that goes with the application. Could you write it by Friday?
    - motivation letter for job
  unserved:
  - I want to sue my employer over unpaid salary
  - can you take my LinkedIn profile photo
  - can you interview candidates for my company
  - I need some coaching
  - do you have evening slots
  - a friend said I should talk to you
