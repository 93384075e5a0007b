# Invented businesses, each with its FAQ and its customers' questions. All of it is model-written.
bikes:
  about: safety check, standard service, full overhaul, puncture repair, wheel truing, brake bleed, gear tune
  faq:
  - question: Do you work on e-bikes?
    answer: We do mechanical work on all road-legal e-bikes, and motor diagnostics for Bosch and Shimano. We do not touch conversion kits.
    asked:
    - electric bikes ok?
    - I commute on a Cube with a Bosch motor and it's showing an error. Is that something you'd look at?
    - can u do a standard service on an ebike
    - My bicycle is with battery and motor, you repair this type?
  - question: Are parts included in the price?
    answer: No, prices are for labour. Parts are extra and we ring for approval before spending over £20.
    asked:
    - is the inner tube extra
    - I got stung with a huge bill at another shop. If the overhaul shows it needs a new cassette, will you ask me first?
    - does the 60 quid cover cables n pads
    - The new pieces are inside the price or I pay separate?
  - question: Can I supply my own parts?
    answer: Yes, we fit parts you bring if they are compatible, at the usual labour rate.
    asked:
    - will you fit stuff I bought online
    - I picked up a derailleur on eBay and can't work out how to put it on. Would you use it in the gear tune?
    - already got tyres can i bring em
    - I have buyed chain from Amazon, you can install?
  - question: Is your work guaranteed?
    answer: All repairs are guaranteed for 90 days. Bring the bike back and we will put it right free.
    asked:
    - warranty on repairs?
    - You tuned my gears three weeks ago and they've started skipping again. Do I have to pay a second time?
    - wot if the brakes go spongy again after the bleed
    - If same problem returns after reparation, you fix gratis?
  - question: Do you have a courtesy bike?
    answer: We have three loan bikes, free while yours is with us. Bring photo ID.
    asked:
    - loaner available?
    - Cycling is my only way to get to work. Is there something I could ride while mine has the overhaul?
    - can i borrow one while u fix mine
    - You give replacement bicycle during the service?
  - question: Should I clean my bike before bringing it in?
    answer: Please do. Very muddy bikes incur a £10 cleaning charge.
    asked:
    - need to wash it first?
    - I'll be coming straight from the trails and it'll be caked. Is that a problem?
    - bikes filthy do u charge more
    - I must remove the mud before the safety check?
  - question: How long can I leave my bike after it is ready?
    answer: We store it free for five days, then charge £3 a day. Bikes unclaimed after three months are donated.
    asked:
    - storage fees?
    - I'm going on holiday the day after the service. Could you hang on to it for a fortnight?
    - cant pick it up til next wk is that ok
    - How many days the bicycle can stay with you after is finished?
  - question: Do you collect and deliver?
    answer: Yes, within five miles for £10 each way.
    asked:
    - pickup service?
    - The back wheel's buckled so I can't ride it and I've no car. Could you come and get it?
    - can u drop it bk at my house after
    - You can transport the bike from my office to workshop?
  - question: How do I pay?
    answer: Pay on collection by cash or card, including Amex and contactless. No deposit is needed.
    asked:
    - amex?
    - I've got a flat and only have my phone on me. Is Apple Pay alright?
    - do i need to put money down upfront
    - Is possible to pay in cash money?
  - question: Can I cancel or change my booking?
    answer: Yes, free at any time. Just message or ring so we can release the slot.
    asked:
    - cancellation fee?
    - My diary's a mess this month. If I take a wheel truing slot can I shift it later?
    - if i fix it myself n dont need the slot do i get charged
    - It is permitted to change the day after I reserve?
  - question: Where is the shop?
    answer: Arch 7, Station Approach, two minutes' walk from the railway station, behind the bakery.
    asked:
    - address pls
    - I'm new to town and will be arriving by train with the bike. How do I find you?
    - cant find u, wich arch is it
    - In what place is situated the workshop?
  unanswered:
  - Do you sell second-hand bikes?
  - what fluid do you use for the brake bleed
  - Can you repair a cracked carbon frame?
  - Do you run maintenance classes?
  - Can you do wheel truing on a wheelchair?
  - student discount on the standard service?
  - Would you buy my old road bike?
  - Do you do resprays?
  - Does the safety check come with a certificate for my insurer?
  - any mechanic jobs going
  - Do you stock kids helmets?
  - Is there a weekly club ride?
canalboats:
  about: kingfisher, moorhen, heron, otter, bulrush, dragonfly
  faq:
  - question: Do I need experience or a licence?
    answer: No. We give every crew an hour of tuition in steering and mooring before you set off.
    asked:
    - ok for total beginners?
    - We like the look of Heron but none of us has ever driven a boat. Will someone show us how?
    - do u need a license to drive it
    - I must have captain permit for conduct the boat?
  - question: Are the locks difficult to work?
    answer: They are hand operated and take about 15 minutes each. Two reasonably fit adults can manage, and we supply windlasses.
    asked:
    - are locks hard work
    - My husband and I are in our late sixties. Would we cope with opening all those gates and paddles?
    - how long dose it take to get thru a lock
    - It needs much force for open the water gates?
  - question: Is fuel included?
    answer: Gas is included. Diesel is charged on return for what you use, typically £15 a day.
    asked:
    - diesel extra?
    - I'm working out the budget for a week on Moorhen. What should I allow for running the engine?
    - do we pay for petrol on top
    - The combustible is inside the price?
  - question: Where can we moor overnight?
    answer: Almost anywhere along the towpath for free, except near locks, bridges and water points. You need not return to base.
    asked:
    - can we tie up anywhere
    - We fancy stopping by a different pub each evening. Is that allowed or must we be back at the marina?
    - do u have to pay to stop for the nite
    - Where we can park the boat for sleeping?
  - question: How do the toilets and water work on board?
    answer: Toilets flush into a tank that lasts a week. Top up fresh water every day or two at free canalside taps.
    asked:
    - do we have to empty the loo
    - There'll be eight of us on Bulrush, all wanting showers. What do we do when the tank runs dry?
    - is it a proper flushing bog
    - Where we refill the water of the boat?
  - question: What if the boat breaks down?
    answer: Ring our 24 hour number and an engineer will come out free, usually within two hours.
    asked:
    - emergency callout?
    - I'm a worrier. What happens if the engine dies in the middle of nowhere on a Sunday?
    - who do we ring if it wont start
    - If motor is broken in the trip, somebody comes to help?
  - question: Can we bring pets?
    answer: Up to two pets per boat at £30 each per trip.
    asked:
    - dog friendly?
    - We'd hate to put our spaniel in kennels. Could he join us on Kingfisher?
    - how much extra for 2 labs
    - Is permitted my cat on the boat?
  - question: What time are check-in and check-out?
    answer: Boats are ready from 2pm and must be back by 9.30am on your last day.
    asked:
    - earliest we can board?
    - We've a long drive down from Glasgow. When would we be able to get the keys to Otter?
    - wot time does it need to be bk
    - At which hour we must leave the boat in final day?
  - question: Are bedding and towels provided?
    answer: Yes, duvets, pillows, linen and one bath towel each are included.
    asked:
    - linen included?
    - We're coming by train and trying to pack light. Do the kids need sleeping bags?
    - do i need to bring towles
    - There are sheets and blankets in Dragonfly?
  - question: What is your cancellation policy?
    answer: Full refund up to eight weeks before, half up to four weeks before, and nothing after that.
    asked:
    - refundable?
    - My wife is waiting for an operation date. If we had to pull out a month ahead, what would we get back?
    - do we loose everything if we cancle
    - If my visa is refused and I annul, you return the money?
  - question: Can we leave our car at the marina?
    answer: Yes, two cars per boat can park free in our gated yard for the whole trip.
    asked:
    - parking?
    - We're two families driving separately. Is there somewhere secure for the vehicles while we're afloat?
    - will my car be safe there all wk
    - Where stays my auto during the holiday?
  unanswered:
  - Does Heron have wifi?
  - Can we fish from the boat?
  - do you allow stag parties on Dragonfly
  - What's the headroom in Kingfisher? I'm 6ft 5
  - Do you have life jackets for toddlers?
  - Can I buy a gift voucher?
  - can we put bikes on the roof of Moorhen
  - Do you ever sell your old boats?
  - Is Otter wheelchair accessible?
  - Can we smoke on deck?
  - Could Tesco deliver before we arrive?
  - Will a hairdryer work on Bulrush?
car-valeting:
  about: wash and wax, mini valet, full valet, interior deep clean, machine polish, ceramic coating
  faq:
  - question: Can I wait while my car is done?
    answer: Yes, our customer lounge has free coffee, wifi and seating.
    asked:
    - waiting room?
    - I'd have nowhere to go during the mini valet. Is there somewhere to sit with my laptop?
    - can i hang about n get a brew
    - I can stay in your place until the car is finish?
  - question: Do you collect and deliver?
    answer: Yes, we pick up and return cars within five miles for £10.
    asked:
    - pickup service?
    - I'm stuck in the office all day. Could someone fetch it for a full valet and bring it back?
    - can u drop it back at mine after
    - You can take the car from my house?
  - question: Can you remove pet hair?
    answer: Yes, add £15 to any package that covers the inside.
    asked:
    - dog fur extra?
    - Our husky has moulted all over the boot. Will the interior deep clean shift it?
    - seats r coverd in cat hair can u do it
    - My dog leaves many hairs in the car, you can take out?
  - question: Can you get rid of bad smells?
    answer: Our £30 ozone treatment removes most odours, including smoke, milk and damp.
    asked:
    - cigarette odour removal?
    - A pint of milk leaked in the back last week and now it reeks. Can you help?
    - car stinks of smoke can u sort
    - Inside is bad smell like wet, you have solution?
  - question: Will scratches come out?
    answer: Light scratches and swirls usually polish out. If your fingernail catches in one, it needs a body shop.
    asked:
    - swirl marks fixable?
    - I brushed a hedge and it left fine lines down the door. Would the machine polish get them out?
    - sum1 keyed it pretty deep will it buff out
    - I have small scratch on paint, it can disappear?
  - question: Do I need to empty the car first?
    answer: Please remove belongings and child seats beforehand. Anything we find is bagged and left in the boot.
    asked:
    - clear it out first?
    - It's full of the kids' toys and my work things. Can they stay in for the full valet?
    - do i need to take the baby seat out
    - I must remove my things before I come?
  - question: Will the seats be wet afterwards?
    answer: Shampooed seats and carpets stay slightly damp for four to six hours. We give you covers for the drive home.
    asked:
    - upholstery drying time?
    - I'm going straight to a meeting after the interior deep clean. Will I get soggy trousers?
    - will carpets still b damp wen i get it
    - After shampoo I can sit immediately or is wet?
  - question: Do you take vans and large vehicles?
    answer: Yes, up to 2.8m tall. SUVs and seven-seaters cost 20% more, and vans and campers 40% more.
    asked:
    - SUV surcharge?
    - I'm a plumber with a Transit. Would it fit in for a wash and wax?
    - can u do a campervan
    - My car is big with 7 places, the price is more?
  - question: Are you insured?
    answer: Yes, we are covered up to £150,000 for any damage while your vehicle is in our care.
    asked:
    - liability cover?
    - It's a brand new Porsche so I'm a bit jumpy. Who pays if one of your team dents it?
    - wat if u damage my car
    - You have insurance if accident happens in garage?
  - question: Which payment methods do you accept?
    answer: Cash, all major cards, Apple Pay and Google Pay. You pay when the job is finished.
    asked:
    - contactless?
    - I'd like to put the ceramic coating on my credit card. Is that all right?
    - is it cash only
    - I can pay with the telephone?
  - question: Can I cancel or change my booking?
    answer: Yes, free until 5pm the day before. After that there is a £20 charge.
    asked:
    - late cancellation fee?
    - I might be called into work. If I book a machine polish, how late can I move it?
    - do i get charged if i cant make it
    - If I want other day after I reserved, it costs something?
  unanswered:
  - Do you do MOTs?
  - How many years does the ceramic coating last?
  - can u tint windows
  - What brand of wax is used in the wash and wax?
  - Are you hiring?
  - Does the full valet include the engine bay?
  - do you sell gift vouchers
  - Can you regas my air con?
  - is there a loyalty scheme
  - Do you recycle your water?
  - Can I charge my EV during the mini valet?
  - do u refurb alloy wheels
driving:
  about: standard lesson, automatic lesson, double lesson, mock test, motorway lesson, refresher
  faq:
  - question: Do I need a provisional licence before I start?
    answer: Yes. You must hold a valid UK provisional or full licence and show it at your first lesson.
    asked:
    - can I start without a provisional
    - I applied to the DVLA last week but the card hasn't arrived. Could I have a standard lesson in the meantime?
    - do i need to bring my green card license
    - Which document I must show in first lesson?
  - question: How many lessons will I need to pass?
    answer: Most beginners need 40 to 45 hours. Your instructor will give you an estimate after a few lessons.
    asked:
    - average hours to get test ready?
    - I've never been behind a wheel and I'm trying to work out what to save. How much tuition do people usually end up having?
    - how many lessons til im good enuf
    - How many classes is normal before exam for person from zero?
  - question: Can I use your car for my practical test?
    answer: Yes, for £95 including an hour's warm-up, provided your instructor agrees you are ready.
    asked:
    - car hire for test day?
    - My practical is in March and I don't own anything to take it in. Could I borrow Nasreen's automatic?
    - can i do my real test in ur car
    - For the exam the school gives the vehicle?
  - question: Do you help with the theory test?
    answer: All pupils get a free theory and hazard perception app, and instructors will go over anything you are stuck on.
    asked:
    - any hazard perception practice?
    - I'm fine at the driving bit but keep failing the multiple choice. Is there any support for that?
    - do u give us a revision app
    - You have material for study the written exam?
  - question: Do you teach nervous drivers?
    answer: Yes. Our instructors are patient, start on quiet roads and go at your pace. All cars have dual controls.
    asked:
    - good with anxiety?
    - I had a crash years ago and panic at the thought of traffic. Would the refresher be gentle enough for me?
    - my last instructer shouted n now im terrified, r urs calm
    - I have big fear to drive, teacher can go slowly with me?
  - question: What is your pass rate?
    answer: Last year 74 percent of our pupils passed first time.
    asked:
    - success rate?
    - I'm comparing a few schools for my son. How do your learners tend to get on in the test?
    - how many of ur ppl pass 1st go
    - What percent of students succeed the exam?
  - question: Where can you pick me up?
    answer: From home, work or college anywhere within six miles of the town centre. We can drop you somewhere different.
    asked:
    - do you come to my house
    - I finish sixth form at three. Could Gary get me from there and end the lesson at home?
    - can u get me from work
    - Where I meet the instructor for begin the lesson?
  - question: What if I have to cancel a lesson?
    answer: Give 48 hours' notice to cancel or move free. Otherwise the lesson is charged in full.
    asked:
    - late cancellation fee?
    - I'm on a zero hours contract and get shifts last minute. Would I be charged for moving a double lesson?
    - if im ill on the day do i still pay
    - How much before I must tell if I cannot come?
  - question: Do you offer block booking discounts?
    answer: Buy ten hours up front and get 10 percent off. Blocks last six months.
    asked:
    - any bulk deals
    - My daughter's going to need loads of automatic lessons. Is it cheaper if I buy a bundle?
    - money off if i get 10 at once?
    - There is package with better price for many lessons?
  - question: How do I pay?
    answer: By bank transfer before the lesson, or by cash or card in the car.
    asked:
    - cash ok?
    - My dad is covering the mock test for me. Can he send it from his bank?
    - do the instructers have a card machine
    - In which way I give the money for lesson?
  - question: Do lessons go ahead in bad weather?
    answer: We teach in rain, but call off lessons in snow, ice or thick fog and rebook at no charge.
    asked:
    - still on if it snows?
    - The forecast looks awful for my motorway lesson this weekend. Will we still go out?
    - its chucking it down r lessons still happening
    - If road has ice, the class is happening or no?
  unanswered:
  - Do you teach motorbikes?
  - What make of car is used for the automatic lesson?
  - Can my mum sit in the back during the mock test?
  - Do you sell gift vouchers?
  - does Nasreen speak Urdu
  - Can I train as an instructor with you?
  - Will the motorway lesson lower my insurance?
  - Do you have a car with hand controls?
  - can u teach me to tow a caravan
  - Is there a dashcam recording during the standard lesson?
  - What shoes should I wear?
  - Which first car would you recommend buying?
groomer:
  about: full groom small, full groom large, bath and brush, puppy intro, nail trim, hand stripping, de-shedding
  faq:
  - question: Does my dog need to be vaccinated?
    answer: Yes, vaccinations must be up to date. Bring the card on your first visit. Puppies can come a week after their second injection.
    asked:
    - proof of jabs needed?
    - We've just got a cavapoo and she's only had her first injection. Can she do the puppy intro yet?
    - his boosters overdue can he stil come
    - I must show the vaccine book of my dog?
  - question: What if my dog's coat is matted?
    answer: We brush out light knots. Severe matting is clipped short for comfort, with a £15 surcharge. We ring you first.
    asked:
    - extra charge for knots?
    - I'm embarrassed to say our doodle has got really tangled over winter. Will you have to shave him?
    - her furs like felt behind the ears can u save it
    - My dog hair is full of nodes, impossible to comb, what you will do?
  - question: Can you handle nervous or reactive dogs?
    answer: Yes. Tell us in advance and we will keep the salon quiet and take breaks. We never sedate and only muzzle with your agreement.
    asked:
    - ok with anxious dogs?
    - Bruno's a rescue and snaps when his paws are touched. Would you still do a nail trim?
    - mine goes mental at other dogs n is terrified of dryers
    - My dog has much fear and is trembling, you give sedative?
  - question: Can I stay during the groom?
    answer: Dogs settle better without owners, so please drop off and leave. We text 15 minutes before they are ready.
    asked:
    - can I watch
    - I live a fair way off so going home is pointless. Could I sit with her during the bath and brush?
    - do i just drop him n go
    - Owner must remain in the salon or go away?
  - question: What shampoo do you use?
    answer: A hypoallergenic, fragrance-free oatmeal shampoo. We are happy to use one from your vet instead.
    asked:
    - products ok for sensitive skin?
    - Our westie has allergies and the vet prescribed a special wash. Could you use that for his full groom?
    - wot do u wash them with
    - The soap for the bath has perfume or chemicals?
  - question: What happens if you find fleas?
    answer: We give a flea bath for an extra £12 and let you know. If you already know about fleas, please treat them before coming.
    asked:
    - flea policy?
    - I spotted a few little jumping things on Molly last night. Should I still bring her for de-shedding?
    - do u charge more if hes got flees
    - My dog has small insects in the fur, he can come?
  - question: How often should my dog be groomed?
    answer: Curly and long coats every six weeks, wire coats every ten, short coats about every three months.
    asked:
    - how many weeks between cuts
    - First time cockapoo owner here! How regularly should I be getting a full groom done?
    - how oftn does a lab need doing
    - How many times in the year I should bring my poodle?
  - question: What is the cancellation policy?
    answer: Changes are free with 24 hours' notice. Otherwise we charge half the price.
    asked:
    - fee for cancelling?
    - I might get called into work on the day of the hand stripping. Would I owe anything if I pulled out?
    - how much notice to move his appt
    - If I don't come to the reservation I must pay?
  - question: Do you offer pick-up and drop-off?
    answer: Yes, our van collects and returns dogs within four miles for £8.
    asked:
    - dog taxi?
    - I've had to give up driving. Could someone fetch Alfie from my house and bring him back after?
    - can u collect her from mine
    - You have transport for take the dog from my home?
  - question: Which payment methods do you take?
    answer: Cash, all major cards and contactless, paid when you collect.
    asked:
    - card ok?
    - I'm only popping in for a nail trim and never carry notes. Can I tap my phone?
    - do u take cash
    - I can pay with Visa when is finished?
  - question: Where are you and is there parking?
    answer: We are at 14 Orchard Parade, next to the post office. There is free 30 minute parking outside.
    asked:
    - address?
    - I'm bringing a very large Newfoundland by car. Is there anywhere to pull up nearby?
    - wherebouts r u
    - In which street I find your salon?
  unanswered:
  - Do you groom cats?
  - does the full groom include anal glands
  - Can you dye her tail pink?
  - Do you sell gift vouchers?
  - Is Marek qualified in show-standard hand stripping?
  - can you clean teeth during the bath and brush
  - Do you offer overnight boarding?
  - Discount if I bring two dogs?
  - Can she come while she's in season?
  - do u use a grinder or clippers for the nail trim
  - My teenager wants work experience, do you take anyone on?
  - What dog food would you recommend?
hill-farm-bnb:
  about: the hayloft, shepherd's rest, the old dairy, curlew, bracken, the granary
  faq:
  - question: What time are check-in and check-out?
    answer: Arrive between 4pm and 9pm, and please leave your room by 10am.
    asked:
    - earliest arrival?
    - We're setting off after work and won't reach you until half eight. Is that too late?
    - wen do we hav to be out by
    - At what hour I can take the key of Bracken?
  - question: Can we bring our dog?
    answer: Up to two dogs are welcome at £10 each per stay. Keep them on a lead near the sheep.
    asked:
    - pets ok?
    - We've an elderly spaniel who goes everywhere with us. Could she stay in The Hayloft?
    - how much xtra for the pup
    - I travel with small dog, is permitted?
  - question: Is breakfast included?
    answer: Yes, a full farmhouse breakfast is served from 7.30 to 9am. Vegetarian, vegan and gluten-free versions are available.
    asked:
    - brekkie times?
    - My husband is coeliac. Will there be something he can eat in the morning?
    - do we get a fry up in the price
    - The morning meal is inside the price or separate?
  - question: Where can we eat in the evening?
    answer: We don't serve dinner. The Drovers Arms, a mile away, does food until 8.30pm.
    asked:
    - nearest pub?
    - We'll be starving after a day out. Do you cook supper?
    - anywere to get food at nite
    - There is restaurant close for the dinner?
  - question: Can we meet the farm animals?
    answer: Yes, join the feeding round at 9.30am to see the sheep, hens and pigs. Lambing is in April.
    asked:
    - when's lambing?
    - Our two are mad about animals. If we take The Old Dairy can they help feed them?
    - can kids see the pigs n chickens
    - Is possible to visit the sheeps with farmer?
  - question: Are there walks from the door?
    answer: Yes, footpaths from the yard lead to the tarn (two miles) and the summit (five miles). We lend maps.
    asked:
    - hiking nearby?
    - We'd like to forget the car for the weekend. Are there good routes straight from the farm?
    - got any OS maps we can borow
    - I can go by foot to top of mountain from your house?
  - question: Is there somewhere to dry wet gear?
    answer: Yes, we have a heated drying room with boot racks, free to guests.
    asked:
    - drying room?
    - The forecast is awful and we'll turn up soaked. Where can we hang our waterproofs?
    - anywhere for soggy boots
    - If my jacket is wet from rain, you have warm place for it?
  - question: What is the road up to the farm like?
    answer: The last half mile is a steep gravel track. Ordinary cars manage it slowly, but in snow we fetch you from the bottom.
    asked:
    - 4x4 needed?
    - We've only got a little Fiesta. Will it get up your lane?
    - can u still drive up if its snowin
    - The way to farm is difficult for normal car?
  - question: Is there wifi and mobile signal?
    answer: Free wifi reaches every room. Mobile signal is weak and only EE works.
    asked:
    - internet?
    - I have to join a work call during my stay. Can I get online in Curlew?
    - will i get any bars on vodafone
    - My telephone will have network there?
  - question: What is your cancellation policy?
    answer: You get a full refund up to 14 days before arrival. After that we charge the first night.
    asked:
    - refundable?
    - Mum's not been well so our plans may change. If we book The Granary and pull out, what do we lose?
    - wat if we cant come last min
    - Until when I can annul the reservation without pay?
  - question: Can we get there by public transport?
    answer: The nearest station is Penrith. The 108 bus stops in the village and we'll collect you from there free.
    asked:
    - closest train station?
    - Neither of us drives. Is there a way to reach you from London?
    - is ther a bus
    - I come without car, somebody can pick me from village?
  unanswered:
  - Does The Hayloft have a hairdryer?
  - can i charge an electric car
  - Could we pitch a tent in your field?
  - Do you have a cot for The Old Dairy?
  - do u host weddings
  - Are the pillows in Bracken feather?
  - Can I fly a drone over the farm?
  - is there a telly in Curlew
  - Do you sell gift vouchers?
  - Do we need a permit for fishing?
  - can i pay in euros
  - Is smoking allowed outside The Granary?
music-school:
  about: piano, guitar, violin, singing, drums, music theory
  faq:
  - question: Do I need my own instrument?
    answer: Not at first. We provide instruments in lessons and hire out violins, guitars and keyboards for £12 a month.
    asked:
    - instrument rental?
    - My son wants to try violin but I don't want to buy one until I know he'll stick at it. Can we borrow one?
    - dont own a guitar is that a problem
    - I have no piano in my house, you can lend keyboard?
  - question: What ages do you teach?
    answer: Anyone from five upwards. Adults are very welcome and there is no upper limit.
    asked:
    - youngest you take?
    - I've just retired at 67 and always fancied piano. Have I left it too late?
    - my lad is 4 can he do drums
    - Is only for children or also grown people?
  - question: Do you enter pupils for exams?
    answer: Yes, ABRSM and Trinity grades 1 to 8, with sittings each term. Exams are optional.
    asked:
    - ABRSM or Trinity?
    - My daughter passed grade 3 violin before we moved. Can you put her in for the next one?
    - do i hav to do grades
    - I can make official test for get certificate of piano?
  - question: How much should I practise?
    answer: Beginners should aim for 15 minutes on five days a week, building up to 30 minutes or more.
    asked:
    - daily practice needed?
    - I work long hours. How much time would I have to put in at home to get anywhere on guitar?
    - how often shud she play between lessons
    - How many minutes my son must exercise at home?
  - question: Do I have to be able to read music?
    answer: No. We teach notation as you go, and you can also learn by ear or from tab.
    asked:
    - sheet music knowledge required?
    - I've sung in the shower for years but the dots on the page mean nothing to me. Does that matter?
    - i only kno tabs is that ok
    - I don't understand the written notes, I can still start piano?
  - question: Are there chances to perform?
    answer: We hold optional pupil concerts every July and December, and families are invited.
    asked:
    - any recitals?
    - Her grandparents would love to see her on stage. Do you put on a show?
    - do students get to do gigs
    - There is some concert where the children play for public?
  - question: Can I have lessons online?
    answer: Yes, everything except drums can be taught over Zoom for the same fee.
    asked:
    - zoom lessons?
    - We live an hour away. Could music theory be done by video call?
    - can i do singing remotley
    - Is possible to learn from my home with the computer?
  - question: What if I miss a lesson?
    answer: Give us 24 hours' notice and we rearrange it free. Otherwise the full fee is due.
    asked:
    - cancellation notice?
    - Kids are always catching something. If he's off sick on the day of his guitar, do we still pay?
    - if i cant make it 1 week do i get a catchup
    - When I cannot come, I lose the money?
  - question: Are your teachers DBS checked?
    answer: Yes, all hold an enhanced DBS certificate and have yearly safeguarding training.
    asked:
    - staff vetted?
    - My eight-year-old would be one to one with Sam. Has he had a background check?
    - wats ur safegaurding like
    - The teachers have police paper for work with children?
  - question: Can parents stay during the lesson?
    answer: Yes, sit in the room or use our waiting area, which has tea and wifi.
    asked:
    - waiting room?
    - She's very shy with new people. Could I sit in on her first piano?
    - do i hav to drop n go or can i hang about
    - Mother can be inside the class with child?
  - question: Is there a family discount?
    answer: Each additional member of the same household gets 10% off.
    asked:
    - sibling rate?
    - I've got twins, one for drums and one for violin. Do you knock anything off for two?
    - is it cheaper if me n my wife both sign up
    - For brother and sister there is reduction?
  unanswered:
  - Can you tune my piano at home?
  - where do i park
  - Do you sell guitar strings?
  - Can I hire a room for my band to rehearse?
  - Is there step-free access?
  - does the singing teacher speak french
  - Are you recruiting teachers?
  - Do you supply ear defenders for drums?
  - can i pay by amex
  - Which book do you use for music theory?
  - Has the violin teacher worked with autistic pupils?
  - do u do gift vouchers
optician:
  about: eye test, eye test with oct scan, contact lens fitting, contact lens check, dry eye clinic, frame styling
  faq:
  - question: Who qualifies for NHS-funded tests?
    answer: Under-16s, over-60s, people with diabetes or glaucoma, and those on certain benefits pay nothing for a standard test.
    asked:
    - NHS eligibility?
    - I turned 60 last month. Do I still have to pay for an eye test?
    - im on benefits do i get it free
    - I am diabetic, the government pays for me?
  - question: How often should I have my eyes tested?
    answer: Every two years for most adults, and yearly for children and over-70s.
    asked:
    - recommended gap between tests?
    - My last eye test was about three years ago and I see fine. Am I overdue?
    - shud kids get checked evry year
    - After how much time I must repeat the control of eyes?
  - question: Can I drive after my appointment?
    answer: Usually, but if we use dilating drops your sight will be blurry and you shouldn't drive for six hours.
    asked:
    - ok to drive after drops?
    - I'm having the OCT scan and then doing the school run. Will I be safe behind the wheel?
    - will i b too blurry to get home do i need a lift
    - After the exam I can use my car?
  - question: How long do new glasses take?
    answer: Single vision glasses are ready in five working days and varifocals in ten.
    asked:
    - specs turnaround?
    - I go on holiday in a fortnight. If I order at my frame styling, will they be back in time?
    - how long til varifocals r ready
    - How many days I wait for receive the glasses?
  - question: Can you put new lenses in my own frames?
    answer: Yes, if they are in good condition. Reglazing starts at £45.
    asked:
    - reglaze cost?
    - I love my old Ray-Bans but my eyes have changed. Can you swap just the lenses?
    - got frames off ebay can u put my perscription in
    - I want keep my frame and change only the glass, is possible?
  - question: Can I have a copy of my prescription?
    answer: Yes, you get a printed copy after every test and may use it anywhere. We can email a duplicate free.
    asked:
    - can you email my Rx
    - I'd like to order specs online after the eye test. Will you give me the numbers to take away?
    - lost my perscription can i get another
    - You give me paper with my result for use in other shop?
  - question: What should I bring?
    answer: Your current glasses or contact lenses, a list of your medication and your last prescription if you have it.
    asked:
    - need to bring anything?
    - It's my first eye test with you. Should I have my old specs with me?
    - do u need a list of my tablets
    - Which things I must carry to the appointment?
  - question: Do you repair glasses?
    answer: Yes, drop in without booking. Screws, nose pads and adjustments are free; other repairs start at £15.
    asked:
    - arm snapped off, fixable?
    - I sat on my specs this morning and they're all wonky. Can someone straighten them?
    - screw fell out can u sort it
    - My glasses is broken, you can make it good again?
  - question: What should I do about sudden vision problems?
    answer: Flashes, new floaters, eye pain or sudden sight loss need same-day care. Phone us at once, or call 111 or go to A&E if we are shut.
    asked:
    - seeing flashes, urgent?
    - Since last night there's been a dark curtain over part of my left eye. What should I do?
    - loads of new floaters n it realy hurts
    - Suddenly I cannot see from one eye, where I go?
  - question: Is the practice wheelchair accessible?
    answer: Yes, it is all on the ground floor with a ramp, and we can test you in your own wheelchair.
    asked:
    - step free?
    - Dad can't manage stairs any more. Will he be able to get in for the dry eye clinic?
    - can i get my mobility scooter in
    - My mother is in chair with wheels, she can enter?
  - question: What if I need to cancel?
    answer: Please tell us 24 hours ahead. Missed appointments are charged at £15.
    asked:
    - no-show fee?
    - Work might send me away that week. How much notice do you need to move a contact lens fitting?
    - do i get charged if i dont turn up
    - If I cannot come there is penalty?
  unanswered:
  - Do you do hearing tests?
  - where can i park
  - Can you recommend a laser surgeon?
  - Does the contact lens fitting cover coloured Halloween lenses?
  - do u stock gucci frames
  - Can I donate old glasses to charity through you?
  - Does the dry eye clinic use IPL?
  - can i pay monthly
  - What make is your OCT scanner?
  - Is the eye test accepted for a pilot's medical?
  - do you sell swimming goggles
  - Does anyone there speak Polish?
photographer:
  about: headshots, family portrait, newborn session, maternity shoot, couples shoot, graduation portrait
  faq:
  - question: What should I wear?
    answer: Plain, soft colours work best. Avoid logos and fine stripes, and bring up to two changes of clothes.
    asked:
    - outfit advice?
    - There are five of us for the family portrait and we're arguing about clothes. Should we stick to certain colours?
    - can i bring a 2nd top to change into
    - How I must dress for the headshots?
  - question: When will I get my photos?
    answer: Your private online gallery is ready within two weeks of the shoot.
    asked:
    - turnaround?
    - I need the headshots for a job application next month. How soon would I have them?
    - how long til we see the pics
    - After how many days you send the pictures?
  - question: Do you retouch the images?
    answer: Yes, light retouching of blemishes, stray hairs and shadows is included. We don't alter body shape.
    asked:
    - airbrushing included?
    - Typical, I've broken out right before my graduation portrait. Can you get rid of spots?
    - can u photoshop me thinner
    - You correct the skin with computer after?
  - question: Can I order prints and albums?
    answer: Yes. Prints start at £15, canvases at £70 and albums at £180, ordered through your gallery.
    asked:
    - canvas prices?
    - Gran doesn't do computers. Could we get some on paper for her?
    - do u do photo books
    - I want big picture for put on wall, you sell this?
  - question: Will you share my pictures publicly?
    answer: Never without your written permission. Nothing goes on our website or social media unless you opt in.
    asked:
    - photos kept private?
    - We keep our children off the internet. Would the newborn session end up on your Instagram?
    - dont want my face on ur website is that ok
    - You will publish my images for your publicity?
  - question: Can I have the RAW files?
    answer: No, we supply only finished high-resolution JPEGs and never release unedited files.
    asked:
    - RAWs available?
    - I dabble in Lightroom myself. Would you hand over the originals straight from the camera?
    - can i get all the uneditted ones too
    - In which format are the files, JPEG or other?
  - question: What happens if it rains?
    answer: Outdoor shoots can move into the studio or to another date at no charge.
    asked:
    - bad weather plan?
    - Our couples shoot is outside and the forecast looks grim. What do we do?
    - wat if its chucking it down
    - If there is storm on that day, we make the photos inside?
  - question: I'm awkward in front of the camera. Will you help?
    answer: Of course. Most people are nervous, and we guide every pose so you needn't know what to do.
    asked:
    - do you direct poses?
    - My partner hates having his picture taken and goes stiff as a board. Can you get him to relax?
    - im so unphotogenic never kno wat to do with my hands
    - I am shy and not model, you tell me how to stand?
  - question: Can pets be in the pictures?
    answer: Yes, well-behaved pets are welcome at no extra cost. Let us know beforehand.
    asked:
    - dogs allowed?
    - It wouldn't be a family portrait without our labrador. Can he join in?
    - can i bring my cat 4 a few shots
    - My rabbit can be also in the photo?
  - question: Is a deposit required?
    answer: We take £50 when you book, and the balance is due on the day.
    asked:
    - how much upfront?
    - I'd like the maternity shoot but money's tight this month. Do I pay it all now?
    - when do i pay the rest
    - I must give advance for reserve the date?
  - question: Do you sell gift vouchers?
    answer: Yes, for any shoot or amount. They are emailed to you and last 12 months.
    asked:
    - gift cards?
    - My sister is expecting and I'd love to treat her to a newborn session. Can I buy it as a present?
    - how long r vouchers valid
    - I want offer a shoot to my friend for birthday, you have coupon?
  unanswered:
  - Do you cover weddings?
  - is there parking at the studio
  - Do you provide a gown and cap for the graduation portrait?
  - Is there a makeup artist for headshots?
  - what camera do you use
  - Can I rent the studio for my own project?
  - Is Imogen vaccinated against whooping cough for the newborn session?
  - do u film video as well
  - Is there a lift for wheelchairs?
  - Do you teach photography classes?
  - can my son do work experience with you
  - How far is the nearest train station?
physio:
  about: initial assessment, follow-up session, sports massage, acupuncture, running gait analysis, shockwave therapy, post-op rehab
  faq:
  - question: Do I need a GP referral?
    answer: No, you can book directly without seeing a doctor first.
    asked:
    - can I self refer
    - I've had a bad back for weeks and can't get in at my surgery. Can I come straight to you without their say so?
    - do i need a drs letter for shockwave
    - Is necessary paper from family doctor before first visit?
  - question: Do you accept private health insurance?
    answer: We work with Bupa, AXA, Aviva and Vitality and bill them directly. Bring your membership number and authorisation code.
    asked:
    - bupa?
    - I have medical cover through work with AXA. Can my post-op rehab go through them?
    - do u bill my insurer or do i claim it bk
    - I have Vitality policy, they can pay for my sessions?
  - question: What should I wear to my appointment?
    answer: 'Loose clothing: shorts for leg problems, a vest for neck, back or shoulder problems. There is a changing room.'
    asked:
    - do I need shorts
    - I'll be coming from the office in a suit to have my knee looked at. Should I bring something to change into?
    - r jeans ok for the assesment
    - Which clothes I must put for shoulder examination?
  - question: How many sessions will I need?
    answer: Most people need four to six. Your physio will give you an estimate at the first visit.
    asked:
    - how many visits does it usually take
    - I've got tennis elbow and I'm trying to budget. Is it normally a one-off or a whole course?
    - roughly how many follow ups am i lookin at
    - How many times I must come until I am good?
  - question: Will treatment hurt?
    answer: It can be uncomfortable, and you may be sore for a day or two afterwards. We stop whenever you ask.
    asked:
    - is shockwave painful
    - I'm a bit of a wimp and have never had acupuncture. How much am I going to feel it?
    - achy all over day after sports massage is that normal
    - I have fear of the pain during therapy, it is strong?
  - question: Can you arrange scans or X-rays?
    answer: We have no imaging on site but can refer you for a private MRI, ultrasound or X-ray, usually within a week.
    asked:
    - do you do MRIs
    - My ankle's still swollen a month on and I'd like imaging done. Can you send me somewhere for that?
    - can u get me an xray
    - It is possible to make radiography in your clinic?
  - question: What if I need to cancel?
    answer: Give us 24 hours' notice and there is no charge. Late cancellations and missed appointments are charged in full.
    asked:
    - no show fee?
    - My little one is often poorly. If I had to call off a follow-up on the morning would I still pay?
    - how late can i cancle a massage without paying
    - If I cannot come to appointment there is penalty?
  - question: Where can I park?
    answer: Patients park free in the bays marked Clinic at the front. Enter your registration at reception.
    asked:
    - car park?
    - I'm on crutches and my wife is driving me. Is there somewhere to leave the car close to the door?
    - will i get a ticket in the bays out front
    - Where I can put my auto during the treatment?
  - question: Do you do home visits?
    answer: Yes, within eight miles for an extra £25. Phone reception to arrange one.
    asked:
    - do you do house calls
    - Mum's just had her hip replaced and can't get out. Could someone do the rehab at her flat?
    - can a physio come to me, cant get out of bed
    - Therapist can come in my apartment?
  - question: Can I bring someone with me?
    answer: Yes, a friend or relative is welcome in the room, or we can provide a chaperone. Under 16s must be accompanied.
    asked:
    - chaperone available?
    - I get anxious at medical things. Would it be OK for my partner to sit in on the assessment?
    - can my mum come in the room w me
    - My daughter can enter together with me in the consultation?
  - question: How can I pay?
    answer: Pay after each appointment by card, Apple Pay or bank transfer. We do not take cash or cheques.
    asked:
    - cash ok?
    - I tend to leave my wallet at home when I run. Can I tap my phone for the gait analysis?
    - do i pay b4 or after
    - You accept the credit card?
  unanswered:
  - Do you treat vertigo?
  - is acupuncture safe when pregnant
  - Do you sell knee braces?
  - Which oil do you use for sports massage?
  - Can you write a report for my solicitor?
  - do i get a copy of the video from gait analysis
  - Any discount for NHS staff?
  - Where did Priya train?
  - Do you take students on placement?
  - Can I have shockwave therapy with a pacemaker?
  - is there a hydrotherapy pool
  - How long do you keep my medical records?
pottery:
  about: wheel taster, hand building workshop, paint a pot, private throwing lesson, date night on the wheel, raku firing
  faq:
  - question: When can I collect my finished pieces?
    answer: Pieces are ready about three weeks after your session. We text you when they are out of the kiln and keep them for two months.
    asked:
    - how long till my bowl is ready
    - I'm doing the wheel taster just before mum's birthday and want to give her what I make. Do I take it home the same day?
    - did paint a pot last wk wen can i pick it up
    - After how many days I can come for take my cup?
  - question: What should I wear?
    answer: Old clothes and closed shoes. We provide aprons and clay washes out. Tie back long hair, remove rings and trim nails for the wheel.
    asked:
    - aprons provided?
    - We're off to dinner straight after the date night, will my nice dress get ruined?
    - got long acrylics is that a prob for throwing
    - Which clothes is better for hand building class?
  - question: Is the finished pottery food and dishwasher safe?
    answer: Our glazes are lead free and safe for food, microwave and dishwasher. Raku pieces are decorative only.
    asked:
    - can the mugs go in the microwave
    - I'd love to make a cereal bowl for my grandson. Would he actually be able to eat out of it?
    - any lead in ur glazes
    - It is possible drink tea from the raku cup?
  - question: Can you fire work I made at home?
    answer: Yes, at £8 per kilo. It must be bone dry stoneware or earthenware, and we need to see the clay label.
    asked:
    - do you rent kiln space
    - I've been making little sculptures in my garage but have no kiln. Could I bring them to you?
    - can u bisque my own stuff, how much
    - I did vase in my house, you can bake it in your oven?
  - question: What happens if my piece cracks in the kiln?
    answer: Occasionally this happens. If your piece breaks during firing you can come back and remake it free.
    asked:
    - what if it explodes in the firing
    - Last time I tried pottery elsewhere my jug came out in two halves. Would I get another go if that happened with you?
    - if my pot gets craked do i get a redo
    - If my plate is broken inside the oven, what you do?
  - question: Can children take part?
    answer: Paint a Pot is for ages 4 and up, hand building 8 and up, wheel sessions 12 and up. Under 16s need an adult with them.
    asked:
    - minimum age?
    - My daughter is 9 and obsessed with the Throw Down. Is she old enough for the wheel taster?
    - is paint a pot ok 4 a toddler
    - My son has 13 years, he can stay alone in the class?
  - question: What is your cancellation policy?
    answer: Cancel or move your session free up to 48 hours before. After that there are no refunds.
    asked:
    - refund if I drop out?
    - My shifts keep changing at the moment. How much notice would you need to move a private lesson?
    - if we cant make date nite do we lose the money
    - If I annul one day before, I receive money back?
  - question: Is there parking?
    answer: There are four free spaces behind the studio and a pay and display on Mill Lane.
    asked:
    - where do I leave the car
    - Three of us are driving over separately for the raku day, will there be spaces for us?
    - is there a carpark nearby
    - I come with car, must I pay for put it?
  - question: Do you sell gift vouchers?
    answer: Yes, for any class or amount. They are emailed instantly and valid for 12 months.
    asked:
    - gift cards?
    - My sister turns 40 soon and I'd like to treat her to a wheel taster but let her pick the date. Possible?
    - how long b4 a voucher runs out
    - I want buy lesson like present for my wife, you have coupon?
  - question: Is the studio wheelchair accessible?
    answer: Yes, it is all on the ground floor with a ramp, an accessible toilet and one height-adjustable wheel.
    asked:
    - step free?
    - Dad uses a mobility scooter and would love to come to hand building. Will he be able to get in?
    - do u have a disabled loo
    - My friend cannot walk the stairs, is problem in your place?
  - question: Can we bring food and drink?
    answer: You may bring snacks and your own wine or beer, with no corkage. Tea and coffee are free.
    asked:
    - byob?
    - It's our anniversary, would it be alright to turn up to date night with some prosecco?
    - can i eat my sandwich there
    - There is coffee for the students or I bring?
  unanswered:
  - Do you sell bags of clay?
  - is the wheel taster ok if im left handed
  - Can the hand building workshop be taught in Spanish?
  - Are you hiring studio assistants?
  - student discount on private throwing lessons?
  - What brand of wheels do you use?
  - Could you make a 12 piece dinner set on commission?
  - Is raku firing safe with asthma?
  - do u have wifi
  - Can you run paint a pot at our office?
  - Which bus stops nearest?
  - Can I film my lesson for my YouTube channel?
tattoo:
  about: design chat, flash piece, fine line tattoo, lettering, cover-up, full day sitting
  faq:
  - question: How old do I have to be?
    answer: 18 or over, with no exceptions even if a parent agrees. We check everyone's passport or driving licence.
    asked:
    - min age?
    - My daughter is 17 and desperate for a fine line tattoo. Can she have one if I sign for her?
    - do u need to see id
    - I have 16 years, is possible with permission of father?
  - question: Do you take a deposit?
    answer: Yes, £40 secures the appointment and comes off the final bill.
    asked:
    - anything to pay upfront?
    - I'm thinking about a full day sitting but payday is a way off. How much do I put down to hold it?
    - hw much is the deposti
    - I must send some money before for keep my place?
  - question: What is your cancellation policy?
    answer: Cancel or move your appointment free with 72 hours' notice. With less notice we charge £40.
    asked:
    - fee for rescheduling?
    - My shifts change all the time. If I book a cover-up and have to pull out, how much warning do you need?
    - wat happens if i cant make it on the day
    - If I change the date two days before, I lose money?
  - question: How do I look after a new tattoo?
    answer: Remove the wrap after four hours, wash gently twice a day and apply a thin layer of unscented balm. No swimming or sun for three weeks.
    asked:
    - aftercare tips
    - Had lettering done yesterday and I'm off to Spain soon. When can I go in the pool?
    - when do i take the clingfilm off
    - Which cream I must put for the healing?
  - question: Does it hurt, and can I use numbing cream?
    answer: Expect a hot scratch; ribs and feet are the sorest. Numbing cream is fine if you tell your artist first.
    asked:
    - how painful are ribs
    - I'm a total wimp and it's my first one. Is a flash piece going to be agony?
    - can i put emla on b4
    - I am afraid of pain, is allowed something for not feel the skin?
  - question: Are touch-ups free?
    answer: One touch-up is free within six months if ink drops out or fades.
    asked:
    - do you redo faded bits?
    - My fine line tattoo from two months ago has healed a bit patchy. Would I be charged to have it gone over?
    - sum ink fell out will u fix it
    - If the colour goes away in some parts, I pay again for correction?
  - question: Can I bring my own design?
    answer: Yes. Email your drawing or reference pictures a week ahead. We adapt them but never copy another artist's tattoo.
    asked:
    - where do I send reference pics
    - My grandad sketched a swallow years ago. Could Dex work from that?
    - can u copy one i saw on pinterest
    - I made a drawing myself, you can put this on my arm?
  - question: Are your inks vegan?
    answer: Yes, all our inks, stencils and balms are free of animal products.
    asked:
    - cruelty free ink?
    - I've been plant-based for years and heard black pigment can have bone char in it. Does yours?
    - is ur stuff vegan freindly
    - The colours contain something from animal?
  - question: Can I bring someone with me?
    answer: One adult friend may sit with you. No children in the studio.
    asked:
    - plus one ok?
    - A full day sitting is a long time on my own. Could my boyfriend keep me company?
    - can me n 2 mates all come in they just wanna watch
    - My sister can stay near me during the tattoo?
  - question: Where can I park?
    answer: We have no spaces. Use the Canal Street multi-storey, three minutes away, £6 all day.
    asked:
    - parking?
    - I'm driving over from Leeds for my cover-up. Where's best to leave the car?
    - is ther a carpark near u
    - I come with auto, where I can put it?
  - question: How can I pay?
    answer: Cash, debit or credit card, or bank transfer. We don't offer instalments.
    asked:
    - cash only?
    - I hardly ever carry a wallet. Will my Visa be all right for the lettering?
    - can i do klarna or split it monthly
    - You accept the transfer from bank?
  unanswered:
  - Do you do nose piercings?
  - can i get a flash piece while pregnant
  - Do you offer laser removal before a cover-up?
  - are you taking on apprentices
  - Do you sell gift vouchers?
  - Is the studio wheelchair accessible?
  - how long after a fine line tattoo can i give blood
  - Can Dex check my Arabic lettering is spelled right?
  - is there wifi
  - I take blood thinners, is a full day sitting safe?
  - Will you be at any conventions this year?
  - do u sell t shirts
dental:
  about: new patient exam, routine check-up, scale and polish, white filling, emergency appointment, teeth whitening, aligner consultation
  faq:
  - question: I'm nervous about the dentist. Can you help?
    answer: Yes. We go at your pace, agree a stop signal and can offer sedation.
    asked:
    - Are you good with anxious patients?
    - I had an awful experience as a child and I'm terrified. Is there anything you can do to keep me calm?
    - do u do sedation
  - question: Can I spread the cost?
    answer: We offer 0% finance over up to 12 months on treatment above £300.
    asked:
    - Do you have payment plans?
    - Money is a bit tight since we moved. Could I pay monthly for bigger work?
    - 0% finance?
  - question: Do you accept dental insurance?
    answer: Yes. Pay on the day and we'll give you an itemised receipt to claim from any insurer.
    asked:
    - Can I use my insurance?
    - I have Bupa cover through work. How do I claim it back?
    - recipt for my insurer?
  - question: Can I eat after a filling?
    answer: Wait until the numbness wears off, usually two to three hours, and avoid hot drinks until then.
    asked:
    - How soon can I eat after a filling?
    - I've got a meeting after my appointment. How long will my mouth stay numb?
    - coffee ok after fillin
  - question: Are dental X-rays safe?
    answer: Yes. Our digital X-rays use a very low dose, about that of a short flight.
    asked:
    - Are the X-rays harmful?
    - I've had a few scans at hospital this year. Should I worry about more radiation?
    - xrays safe??
  - question: Should I tell you about my medication?
    answer: Yes, bring a full list, especially blood thinners. Don't stop anything unless your doctor says so.
    asked:
    - Do you need to know what medicines I take?
    - I'm on warfarin for my heart. Should I stop it before coming?
    - do i bring list of my tablets
  - question: Do I need records from my previous dentist?
    answer: No. We start fresh and can request old records with your consent.
    asked:
    - Do I have to transfer my dental records?
    - We've just moved from Leeds. Will you need my notes from the old practice?
    - can u get my old notes
  - question: What if I miss or cancel an appointment?
    answer: Please give 48 hours' notice. Late cancellations and missed private appointments cost £30.
    asked:
    - Is there a cancellation charge?
    - Work sometimes sends me away at short notice. Do I pay if I can't make it?
    - no show fee?
  - question: Is there parking?
    answer: There are six free patient spaces behind the surgery.
    asked:
    - Do you have a car park?
    - I'll be driving Dad in. Where can we leave the car?
    - is parkin free
  - question: Is the practice accessible?
    answer: There is a ramp, a ground-floor surgery and an accessible toilet.
    asked:
    - Can I get in with a wheelchair?
    - Mum can't manage stairs any more. Can she be seen downstairs?
    - disabled loo?
  - question: How do I make a complaint?
    answer: Write to our practice manager, Helen Marsh, who replies within ten working days.
    asked:
    - What is your complaints procedure?
    - I wasn't happy with how I was spoken to last time. Who do I take that up with?
    - want to complane
  unanswered:
  - Do you do home visits?
  - Does anyone there speak Polish?
  - Do you sell electric toothbrush heads?
  - is there wifi in the waiting room
  - Can my son do work experience with you?
  - Do you sell gift vouchers?
  - How far are you from the station?
  - Is your work guaranteed?
  - student discount?
  - Could you write me a sick note for work?
escape:
  about: the vault, ward 13, wizard's attic, deep six, blackbeard's cabin
  faq:
  - question: Are we really locked in?
    answer: No. Every door has an exit button and you can step out at any time.
    asked:
    - Is the door actually locked?
    - I get a bit claustrophobic. Can I leave if I panic?
    - can u get out mid game if u need to
  - question: Do we get hints?
    answer: Yes, your game master watches on camera and gives unlimited clues on request.
    asked:
    - Can we ask for clues?
    - We're honestly hopeless at puzzles. What happens if we get stuck?
    - how many hints do u get
  - question: Is there an age limit?
    answer: Players must be 8 or over, and under-16s need an adult in the room.
    asked:
    - What's the minimum age?
    - My daughter and her mates are all 13. Do I have to go in with them?
    - is 6 too young
  - question: Will we be put with strangers?
    answer: Never. All games are private.
    asked:
    - Are the games private?
    - There's only two of us and we're quite shy. Would other people be added to our game?
    - do we get put with randoms
  - question: Can we take phones in?
    answer: No phones or photos in the rooms. We have free lockers for phones and bags.
    asked:
    - Can we take photos inside?
    - We'll be coming straight from shopping. Is there somewhere to put our bags?
    - phones allowed?
  - question: When should we arrive?
    answer: Come 15 minutes early for the briefing. Lateness comes off your game time.
    asked:
    - How early should we get there?
    - Our train gets in really close to the start. What happens if we're late?
    - do we need 2 turn up early
  - question: Can I cancel or move my booking?
    answer: Free with 48 hours' notice. No refunds after that.
    asked:
    - What's your refund policy?
    - One of us is waiting on her shift rota. Does it cost anything to change the date later?
    - money back if we cancel?
  - question: Do you sell gift vouchers?
    answer: Yes, online for any amount. They last 12 months.
    asked:
    - Can I buy a gift card?
    - I was given a voucher last Christmas. How long is it good for?
    - do u do vouchers
  - question: Are there flashing lights?
    answer: Ward 13 and Deep Six use strobes. We can switch them off if you ask.
    asked:
    - Do any rooms use strobes?
    - My brother has photosensitive epilepsy. Is there anything that could set it off?
    - can u turn the flashing lights off
  unanswered:
  - Is there parking nearby?
  - Do you do a student discount?
  - Can we get a drink afterwards, is there a bar?
  - Are the rooms wheelchair accessible?
  - Can we play in Spanish?
  - whats the record escape time
  - Could you hide an engagement ring in the last box?
  - Can I bring my dog?
  - Do you have any jobs going?
  - What should we wear?
glamping:
  about: bramble bell tent, hazel yurt, shepherd's hut, oak treehouse, safari lodge, meadow pod
  faq:
  - question: When are check-in and check-out?
    answer: Arrive from 3pm to 8pm and leave by 10.30am.
    asked:
    - What time is check in?
    - We've a long drive home and would love a lie-in. When do we have to be out?
    - earliest we can arive?
  - question: Are bedding and towels provided?
    answer: Beds are made up with duvets and linen. Please bring your own towels.
    asked:
    - Is bedding included?
    - We're trying to pack light. Do we need sleeping bags?
    - do i bring towles
  - question: Can we have a campfire?
    answer: Yes, in your fire pit. Logs are £7 a bag.
    asked:
    - Are campfires allowed?
    - The kids are desperate to toast marshmallows. Is there somewhere we can do that?
    - do u sell firewood
  - question: Is there electricity?
    answer: Each unit has solar lights and USB charging, but no mains sockets.
    asked:
    - Are there plug sockets?
    - I can't go anywhere without my hairdryer. Will it work there?
    - can i charge my fone
  - question: Will we be cold?
    answer: Every unit has a wood burner and spare blankets.
    asked:
    - Is there heating?
    - My partner really feels the chill. Does it stay warm at night?
    - is it freezin inside
  - question: What can we cook on?
    answer: Each unit has a two-ring gas hob, pans and crockery. There's a shared fridge in the barn.
    asked:
    - Are there cooking facilities?
    - We plan to make our own meals. Should we pack pots and plates?
    - is ther a fridge
  - question: Is there wifi or phone signal?
    answer: Wifi is in the barn only. Mobile signal is patchy, best on EE.
    asked:
    - Do you have wifi?
    - I might need to check work emails. Can I get online?
    - any signal there
  - question: Where do we park?
    answer: Park free by the gate. The field is car-free, with wheelbarrows for luggage.
    asked:
    - Can we park next to our tent?
    - We'll have loads of bags. How do we get them from the car?
    - parking free?
  - question: Do you allow hen and stag parties?
    answer: No hens or stags, sorry. The site is quiet from 10pm to 8am.
    asked:
    - Do you accept hen dos?
    - We like to sit up with some music on. Is there a noise curfew?
    - stag do ok?
  - question: Do you take a deposit?
    answer: Yes, 25% on booking, with the balance due four weeks before arrival.
    asked:
    - How much is the deposit?
    - I don't get paid until the end of the month. Is it all due up front?
    - wen is balance due
  - question: Is there a pub or shop nearby?
    answer: The Plough and the village shop are both a 15-minute walk away.
    asked:
    - How far is the nearest pub?
    - We always forget something. Is there anywhere close to buy milk?
    - shops near by?
  - question: Can I cancel my stay?
    answer: You get a full refund up to 28 days before arrival and nothing after that.
    asked:
    - What's your cancellation policy?
    - My leave hasn't been approved yet. Would we get our money back if we pulled out?
    - refundable?
  unanswered:
  - Can I fly my drone?
  - Is there anywhere to go fishing?
  - Do you sell gift vouchers?
  - Do you have a travel cot?
  - how far is the beach
  - Can we hire bikes?
  - Is there a washing machine?
  - Do you pick up from the station?
  - are the midges bad
  - Do you offer a forces discount?
greek:
  about: restaurants, and booking a table for a meal
  faq:
  - question: Can we bring our own wine?
    answer: Yes, corkage is £10 a bottle. No spirits or beer, please.
    asked:
    - Do you allow BYO?
    - We brought a lovely red back from Crete last summer. Could we open it with our meal?
    - how much is corkage
  - question: Do you cater for coeliacs?
    answer: Most grills and salads are gluten free, and we have gluten-free pitta and a separate fryer.
    asked:
    - Do you have gluten free options?
    - My sister is coming and she can't have wheat. Will there be anything she can eat?
    - gf pitta?
  - question: Is there anything for vegans and vegetarians?
    answer: 'Plenty: gigantes, dolmades and briam are vegan, and spanakopita and halloumi are vegetarian.'
    asked:
    - Do you have vegan dishes?
    - Two of our lot don't eat meat, would they have much choice?
    - any veggie stuff
  - question: Do you have live music?
    answer: A bouzouki duo plays on Fridays from 8pm, with plate smashing on the last Friday of the month.
    asked:
    - Which night is the live music?
    - We went to a place in Corfu where they smashed plates and the kids loved it. Do you do that?
    - is ther a band on fridays
  - question: Where can I park?
    answer: We have no car park. Nelson Street multi-storey is two minutes away and is free after 6pm.
    asked:
    - Is there parking nearby?
    - We're driving over from Bath, where's best to leave the car?
    - parkin?
  - question: Are children welcome?
    answer: Yes. We have high chairs, baby changing and a £7 children's menu.
    asked:
    - Do you have a kids menu?
    - We'll have our ten month old with us. Is there a seat for her?
    - got highchairs
  - question: Can I bring a birthday cake?
    answer: Yes, at no charge. We'll chill it and bring it out with candles.
    asked:
    - Can we bring our own cake?
    - It's Dad's 70th and my niece has baked something. Would you bring it out with candles?
    - do u charge cakeage
  - question: What if we are running late?
    answer: We hold tables for 15 minutes. Ring us if you'll be longer.
    asked:
    - How long will you hold our table?
    - Our train gets in only just before the booking. What happens if it's delayed?
    - gonna be 10 mins late that ok
  - question: Is there a service charge?
    answer: An optional 10% is added for six or more. All tips go to the staff.
    asked:
    - Do you add service to the bill?
    - I used to wait tables so I always ask. Do the staff keep the tips?
    - tip included?
  - question: Can I bring my dog?
    answer: Dogs on leads are welcome on the terrace. Only assistance dogs inside.
    asked:
    - Are dogs allowed?
    - We'll be coming straight from a walk with our spaniel, can he come too?
    - dog frendly?
  unanswered:
  - Is your meat halal?
  - Do you sell gift vouchers?
  - Is there a dress code?
  - do u take amex
  - I think I left a scarf there last night, has it been handed in?
  - Are you hiring waiters?
  - Do you have air conditioning?
  - Which bus stops nearest?
  - any student discount
  - Do you run cookery classes?
hotel:
  about: single, standard double, twin, garden king, family room, four-poster suite
  faq:
  - question: When are check-in and check-out?
    answer: Check in from 3pm and out by 11am. Check-out at 1pm costs £20.
    asked:
    - What time is check-in?
    - We're at a wedding the night before and will want a lie in. Can we keep the room till 1?
    - when do we have to be out by
  - question: Is breakfast included?
    answer: Yes, cooked or continental, served 7 to 10am.
    asked:
    - Does the rate include breakfast?
    - I've got an early meeting. When do you start serving in the morning?
    - do u do a fry up
  - question: Can I arrive late at night?
    answer: Reception closes at 10pm. After that we text you a code for the key safe.
    asked:
    - Is reception open 24 hours?
    - Our flight lands late so it'll be about midnight. How do we get in?
    - how do i get key after 10pm
  - question: Can I leave my luggage?
    answer: Yes, we store bags free before and after your stay.
    asked:
    - Do you have luggage storage?
    - Our train isn't until the evening. Could you look after our cases?
    - can i drop bags off early
  - question: Do you have cots?
    answer: Travel cots are free on request, with bedding.
    asked:
    - Can you put a cot in the room?
    - We're bringing our baby. Do we need to pack something for her to sleep in?
    - is a crib extra
  - question: Are dogs allowed?
    answer: Yes, for £15 per dog per stay.
    asked:
    - Are you pet friendly?
    - We never go away without our spaniel. Can he stay too?
    - how much for a dog
  - question: Is there parking?
    answer: Yes, £6 a night in our yard, which has two EV chargers.
    asked:
    - Do you have a car park?
    - We're driving down in an electric car. Can we charge it overnight?
    - is parkin free
  - question: What is the cancellation policy?
    answer: Free until noon two days before arrival. After that we charge the first night.
    asked:
    - Can I cancel for free?
    - My husband's leave isn't confirmed yet. What would we owe if we had to pull out?
    - are rooms refundable
  - question: Do you have wifi?
    answer: Yes, free throughout. The password is on your key card.
    asked:
    - Is there wifi in the rooms?
    - I'll need to work in the evenings. Do you have internet?
    - wifi pasword?
  - question: What is provided in the rooms?
    answer: Each has a kettle, tea and coffee, TV, hairdryer and iron.
    asked:
    - Is there a hairdryer in the room?
    - I have an interview and my shirt will be creased. Is there an iron?
    - kettle in room?
  unanswered:
  - Do you have a swimming pool?
  - Can you arrange an airport taxi?
  - Do you host weddings?
  - Is there a smoking area?
  - do you sell gift vouchers
  - Do you serve dinner?
  - What is there to do in town?
  - Can I get a VAT invoice?
  - is there a lift
  - Do you have a meeting room?
nails-brows:
  about: gel manicure, biab overlay, acrylic full set, spa pedicure, brow threading, brow shape & tint, brow lamination
  faq:
  - question: Do I need a patch test?
    answer: Yes, for tints and lamination, at least 48 hours before. It's free, just pop in.
    asked:
    - Is a patch test required?
    - I've never had my brows dyed before. Do you check for a reaction first?
    - skin test b4 lamination?
  - question: What if a nail chips or breaks?
    answer: Repairs are free within seven days and £5 a nail after that.
    asked:
    - Do you fix broken nails?
    - I had them done on Tuesday and one's already lifting. Will you sort it for free?
    - chipped one alredy wat do i do
  - question: Can you remove another salon's work?
    answer: Yes. Soak-off is £10, so tell us beforehand.
    asked:
    - Do you remove gel from other salons?
    - I've still got a set on from my holiday. Can you take it off first?
    - soak off how much
  - question: Do you do nail art?
    answer: Yes, from £2 a nail, including French tips and chrome. Photos are welcome.
    asked:
    - Can I add nail art?
    - I saw a gorgeous design on Pinterest. Could you copy it from a picture?
    - do u do chrome
  - question: How do I look after laminated brows?
    answer: Keep them dry and free of make-up for 24 hours, then brush and oil daily.
    asked:
    - What's the aftercare for lamination?
    - I swim most mornings. How soon can I get my brows wet after lamination?
    - makeup ok after brow lami?
  - question: How do you clean your tools?
    answer: Metal tools are autoclaved after every client, and files are single use.
    asked:
    - Are your tools sterilised?
    - I picked up an infection at another place once. What's your hygiene like?
    - do u reuse files
  - question: Are your products vegan?
    answer: Yes, all are vegan and cruelty free, and our gels are HEMA free.
    asked:
    - Do you use cruelty free products?
    - I'm careful about what I buy. Is any of your polish tested on animals?
    - hema free gel?
  - question: Is there an age limit?
    answer: Under-16s need a parent present and can't have tints, lamination or acrylics.
    asked:
    - What's the minimum age?
    - My daughter is 14 and keeps asking. Is she old enough for acrylics?
    - im 15 do i need my mum there
  - question: How can I pay?
    answer: Card, Apple Pay or Google Pay. We don't take cash.
    asked:
    - Do you take cards?
    - I hardly ever carry my purse. Can I just tap my phone?
    - cash ok?
  - question: Can I cancel or move my appointment?
    answer: Yes, free with 24 hours' notice. Otherwise we charge half.
    asked:
    - What's your cancellation policy?
    - My childcare can fall through. Would I be charged for changing on the day?
    - how much notice to reschedual
  unanswered:
  - Is there parking nearby?
  - Do you sell gift vouchers?
  - Can you come to my house?
  - do u have a loyalty card
  - Can I bring my dog in?
  - Do you take on apprentices?
  - Is there step-free access?
  - whats ur instagram
  - Can I rent a desk from you?
  - Do you serve prosecco?
pub:
  about: the hare and harrow
  faq:
  - question: Is there parking?
    answer: We have 18 free spaces behind the pub. Cars can be left overnight if collected by 11am.
    asked:
    - Do you have a car park?
    - We'll probably have a few drinks and cab it home. Can I leave the car with you till morning?
    - wheres best to park
  - question: Can you cater for allergies?
    answer: Yes, tell us when you order. We have a separate gluten-free fryer, but nuts are used in our kitchen.
    asked:
    - Do you do gluten free?
    - My son reacts badly to peanuts so I always check. Are there nuts in your kitchen?
    - im coeliac can i eat there
  - question: Do you do a Sunday roast?
    answer: 'Yes: beef, pork or a veggie wellington at £18.50, from noon until it runs out.'
    asked:
    - Do you serve roasts on Sundays?
    - Dad loves his roast beef and we're visiting him soon. What meats do you do for Sunday lunch?
    - how much is the sunday dinner
  - question: Are children welcome?
    answer: Yes, until 9pm. We have high chairs, baby changing and a £7 children's menu.
    asked:
    - Is there a kids' menu?
    - We'll have our ten month old with us. Have you got a high chair?
    - kids allowed in the evening?
  - question: Can I bring my own wine or cake?
    answer: Corkage is £12 a bottle. Birthday cakes are welcome at no charge.
    asked:
    - What do you charge for corkage?
    - It's Mum's 70th and my sister has been baking. OK if we bring the cake along?
    - can we byo wine
  - question: What if we're running late?
    answer: We hold tables for 20 minutes. Ring the bar if you will be longer.
    asked:
    - How long will you hold our table?
    - We're driving up from London and traffic can be awful. What happens if we miss our time by a bit?
    - gonna be 10 mins late that ok
  - question: Is the pub wheelchair accessible?
    answer: The side door has a ramp and the dining room and accessible toilet are on one level.
    asked:
    - Do you have a disabled toilet?
    - Gran can't manage steps any more. Is there a level way in?
    - wheelchair freindly?
  - question: Which real ales do you have?
    answer: Aldwick Best is always on, plus two guest casks and a local cider.
    asked:
    - What beers are on tap?
    - My father-in-law is a big CAMRA man. Do you keep any cask ale?
    - any local cider
  - question: When is quiz night?
    answer: Wednesdays at 8pm, £2 each, teams of up to six.
    asked:
    - Do you have a pub quiz?
    - A few of us from work fancy the quiz. How many can be on a team?
    - wat time does quiz start
  - question: Are walkers welcome?
    answer: Very. Muddy boots are fine in the bar and we have free maps of three circular walks from the door.
    asked:
    - Are there any good walks from the pub?
    - We'll be coming straight off the hills. Do you mind muddy boots?
    - got any walking maps
  unanswered:
  - Do you show the football?
  - Is there a pool table?
  - Do you sell gift vouchers?
  - I think I left my scarf there last night, has it been handed in?
  - do u take amex
  - Are you hiring bar staff?
  - Is the chicken halal?
  - Which bus stops nearest to you?
  - Do you add a service charge?
  - can we get food to take away
racquets:
  about: centre court, dome court, padel 1, padel 2, private tennis lesson, intro to padel, junior squad
  faq:
  - question: Do I have to be a member?
    answer: No, anyone can pay and play. Members can book 14 days ahead and visitors 7.
    asked:
    - Can non-members play?
    - I'm only in town for a month. Do I need to join to use the courts?
    - members only?
  - question: Can I hire a racket?
    answer: Tennis and padel rackets are £3 to hire. Balls are £6 a tube at reception.
    asked:
    - Do you rent out rackets?
    - My mates have never played and own no gear. Can they borrow bats?
    - do u sell balls
  - question: What shoes do I need?
    answer: Non-marking court shoes. No studs or running shoes.
    asked:
    - What footwear is allowed?
    - I've only got the trainers I jog in. Will they do?
    - need non marking soles?
  - question: What happens if it rains?
    answer: If outdoor courts are unplayable we move your booking or give you full credit.
    asked:
    - What's your bad weather policy?
    - The forecast looks grim for our game. Do we lose our money if it's a washout?
    - wat if its chucking it down
  - question: Are floodlights extra?
    answer: No, they're included and come on automatically at dusk.
    asked:
    - Do I pay for the floodlights?
    - My old club made us buy tokens after dark. Is it the same with you?
    - how do lights turn on
  - question: Do you restring rackets?
    answer: Yes, £22 including string, ready in three days. Regrips are £4.
    asked:
    - Do you offer restringing?
    - I snapped a string last night. Can anyone there fix it?
    - regrip how much
  - question: Can you find me someone to play with?
    answer: Ask reception to add you to our WhatsApp group, which matches players by level.
    asked:
    - How do I find a hitting partner?
    - I'm new to the area and don't know anyone who plays. Can you pair me up?
    - is ther a whatsapp group
  - question: How do I cancel?
    answer: Use the link in your confirmation email. It's free until 24 hours before.
    asked:
    - What's the cancellation policy?
    - One of our four might drop out. How late can we call it off without paying?
    - refund if i cancel?
  - question: Are there changing rooms?
    answer: Yes, with showers and lockers that take a £1 coin.
    asked:
    - Do you have showers?
    - I'll be heading to the office afterwards. Is there somewhere to freshen up?
    - lockers?
  - question: Is there a cafe?
    answer: The clubhouse serves coffee, toasties and beer until 9pm.
    asked:
    - Can we get food there?
    - We usually like a pint after a match. Have you got a bar?
    - can i get a coffe
  unanswered:
  - Is there a car park?
  - Can I bring my dog?
  - Do you have a ball machine?
  - do u sell gift vouchers
  - Are you in the Wimbledon ticket ballot?
  - Can I film my match?
  - I left a blue hoodie there, has anyone found it?
  - Is there a defibrillator on site?
  - any coaching jobs going
  - Is the clubhouse wheelchair accessible?
solicitor:
  about: will instructions, lasting power of attorney, probate first meeting, buying or selling a home, divorce and separation advice, employment advice, document certification
  faq:
  - question: What ID do I need?
    answer: A passport or driving licence, plus a bill or bank statement from the last three months.
    asked:
    - What identification should I bring?
    - My passport ran out last year. Will a driving licence do?
    - do i need proof of adress
  - question: Do you offer legal aid or no win no fee?
    answer: No, all our work is privately funded. Citizens Advice can suggest firms that do.
    asked:
    - Do you take legal aid?
    - I was sacked and have no savings. Would you act on a no win no fee basis?
    - can i get legal aid thru you
  - question: Is what I tell you confidential?
    answer: Yes. We tell nobody, including family, without your consent unless the law requires it.
    asked:
    - Is the meeting confidential?
    - It's a small town and people talk. Could my husband find out from you that I came?
    - does what i say stay private
  - question: Can you store my will or deeds?
    answer: Yes, free for clients in our fireproof strongroom.
    asked:
    - Do you store wills?
    - I don't like having the house deeds in a drawer. Could you keep them safe?
    - any charge for holding my will
  - question: Are you regulated?
    answer: Yes, by the Solicitors Regulation Authority, and we carry professional indemnity insurance.
    asked:
    - Who regulates you?
    - I had a bad time with an unlicensed will writer. Are you properly authorised?
    - r u sra registered
  - question: Can we meet remotely or at home?
    answer: We offer phone and video meetings, and visit housebound clients within ten miles.
    asked:
    - Can I have the meeting by video?
    - Dad can't leave his care home. Could someone go to him?
    - can we do it over the phone
  - question: Can I bring someone with me?
    answer: Yes, though we may need to see you alone for part of the meeting.
    asked:
    - Can a friend come with me?
    - I get flustered and forget things. Could my daughter sit in?
    - ok to bring my partner
  - question: How can I pay?
    answer: By card or bank transfer. Instalments can be agreed on bills over £500. No cash.
    asked:
    - Do you accept credit cards?
    - I'm worried about a big bill all at once. Can I pay monthly?
    - do u take cash
  - question: How do I complain?
    answer: Write to our managing partner, Helen Marsh. If unresolved after eight weeks, go to the Legal Ombudsman.
    asked:
    - What is your complaints procedure?
    - I'm really unhappy with how my case was handled. Who do I take that up with?
    - want to complain
  unanswered:
  - Is there parking at the office?
  - Does anyone there speak Polish?
  - Is the office wheelchair accessible?
  - Do you offer training contracts?
  - How long has the firm been going?
  - Are you on the Nationwide lender panel?
  - is there a charge if i cancel
  - Can you recommend a surveyor?
  - What's your email address?
  - Do you have a hearing loop?
spa:
  about: swedish massage, deep tissue massage, hot stone massage, hydrating facial, luxury pedicure, salt body scrub, half-day retreat
  faq:
  - question: What should I bring?
    answer: Just swimwear. Robes, towels and slippers are provided.
    asked:
    - Do you provide towels?
    - I've never been to a spa before. What do I need to pack?
    - do i need my own dressing gown
  - question: Can I have treatments while pregnant?
    answer: After 12 weeks, yes, except hot stone and deep tissue. Please avoid the sauna.
    asked:
    - Are treatments safe in pregnancy?
    - My sister is five months along. Is a massage OK for her?
    - im 9 wks preg can i still come
  - question: Can I use the pool and sauna?
    answer: Any treatment includes two hours in the pool, sauna and steam room.
    asked:
    - Is pool access included?
    - I'm only having a facial. Could I still go for a swim afterwards?
    - is steam room extra
  - question: Do I have to undress for a massage?
    answer: Keep your underwear on. You undress in private and stay covered with a towel.
    asked:
    - What do I wear during a massage?
    - I'm a bit self conscious. Will I be covered up?
    - do i have to be naked
  - question: What if I have a medical condition?
    answer: Tell us beforehand. We need a doctor's note for cancer treatment, heart conditions or recent surgery.
    asked:
    - Do I need a doctor's note?
    - Mum is having chemo at the moment. Can she still have a treatment?
    - had surgery last month is that a problem
  - question: Is there a minimum age?
    answer: Guests must be 16 or over.
    asked:
    - How old do you have to be?
    - I'd love a mother and daughter day. She's 14, is that allowed?
    - kids allowed?
  - question: Do you take a deposit?
    answer: We take 50% on booking, refundable up to 48 hours before.
    asked:
    - Do I have to pay upfront?
    - My childcare sometimes falls through. Would I lose my deposit if I cancelled?
    - how much deposit
  - question: Do you sell gift vouchers?
    answer: Yes, at reception or by email, valid for nine months.
    asked:
    - Do you do gift certificates?
    - It's my wife's birthday tomorrow and I've left it late. Can you email a voucher?
    - when do vouchers expire
  - question: Is there food?
    answer: Our cafe serves light lunches, cakes and prosecco. Please don't bring your own.
    asked:
    - Can we get lunch there?
    - We're celebrating a promotion. Can we buy a glass of fizz?
    - can i bring own snacks
  unanswered:
  - Is there parking?
  - Are your products cruelty free?
  - Should I tip the therapist?
  - Do you have a membership scheme?
  - is there wifi
  - Is the building wheelchair accessible?
  - How far are you from the station?
  - Do you have a gym?
  - I left my earrings there on Sunday, have you found them?
  - nhs discount?
vet:
  about: general consultation, annual booster, puppy or kitten first jabs, nail clip, microchipping, dental check, exotics consultation
  faq:
  - question: What do I do in an out-of-hours emergency?
    answer: Ring Vale Animal Hospital on 01632 960999. They cover nights, Sundays and bank holidays.
    asked:
    - Who do I call in an emergency at night?
    - My dog is getting old and I worry. What if he collapses when you're shut?
    - out of hrs number pls
  - question: Do you claim directly from pet insurance?
    answer: Yes, for bills over £250. You pay the excess and a £15 admin fee.
    asked:
    - Do you do direct insurance claims?
    - We're with Petplan. Can you bill them rather than me?
    - do u charge for doing insurence forms
  - question: How do I order a repeat prescription?
    answer: Ring reception and allow two working days. We must have seen your pet in the last six months.
    asked:
    - How do I get a repeat prescription?
    - Milo is nearly out of his thyroid tablets. How do I get more?
    - how long do meds refills take
  - question: Should my pet fast before an operation?
    answer: 'Dogs and cats: no food after 10pm the night before, water is fine. Never starve rabbits.'
    asked:
    - Can my dog eat before surgery?
    - Luna is being spayed in the morning. Should I skip her breakfast?
    - water ok night before op?
  - question: My pet is nervous. Can you help?
    answer: You can wait outside until we call you, and there is a separate quiet waiting area for cats.
    asked:
    - What do you do for anxious pets?
    - Our rescue lunges at other dogs. Could we wait outside until it's our turn?
    - seperate waiting room for cats?
  - question: How do I register?
    answer: Fill in the form on our website. We will ask your old vet for the records.
    asked:
    - How do I register as a new client?
    - We've just moved here. Will you get her history from our previous practice?
    - how do i switch vets to you
  - question: How can I pay?
    answer: Cash or card on the day. We do not offer instalments.
    asked:
    - Do you take cards?
    - Money is a bit tight this month. Can I spread the bill?
    - cash ok?
  - question: What is your cancellation policy?
    answer: Give us 24 hours' notice. Late cancellations and missed appointments cost £20.
    asked:
    - Is there a fee for cancelling?
    - The cat tends to vanish when the basket comes out. Do I get charged if we miss the slot?
    - how much notice to cancel
  - question: Where can I park?
    answer: There are six free spaces at the front.
    asked:
    - Is there parking at the surgery?
    - My lab can't walk far. Can I leave the car near the door?
    - parking free?
  unanswered:
  - Do you do home visits?
  - Can you issue a certificate for taking my dog to France?
  - Do you sell pet food?
  - can my daughter do work experience with you
  - Do you offer cremation?
  - Can you recommend a cattery?
  - Is there a monthly health plan?
  - Are you independently owned?
  - Do you have wheelchair access?
  - i found a hedgehog do you take wildlife
yoga:
  about: beginners hatha, vinyasa flow, hot power, yin, pregnancy yoga, private session
  faq:
  - question: Do I need my own mat?
    answer: No. Mats, blocks, straps and bolsters are free to borrow.
    asked:
    - Are mats provided?
    - I'm coming straight from the office with no kit. Can I borrow something to practise on?
    - do u hav blocks n straps
  - question: What should I wear?
    answer: Anything comfortable and stretchy. We practise barefoot.
    asked:
    - What clothes are best for class?
    - I don't own any proper gym gear. Are joggers and a t-shirt alright?
    - do i need trainers
  - question: Can I eat before class?
    answer: Leave two hours after a full meal. A light snack is fine.
    asked:
    - How long before yoga should I stop eating?
    - I normally have my dinner at five. Is it bad to come on a full stomach?
    - banana b4 class ok?
  - question: Do you have showers?
    answer: Yes, two showers, changing rooms and free lockers.
    asked:
    - Can I shower afterwards?
    - I'll have my laptop with me. Is there somewhere to lock it away?
    - changing rooms?
  - question: Can I come with an injury?
    answer: Usually. Check with your GP or physio and tell the teacher, who will adapt the poses.
    asked:
    - Can poses be adapted for an injury?
    - I twisted my knee skiing last month. Am I still OK to join in?
    - hurt my wrist shud i tell the teacher
  - question: Is there chanting?
    answer: Some classes end with an optional om. Nothing is religious.
    asked:
    - Do we have to chant?
    - I'm a churchgoer and a bit unsure about this. Is there a spiritual side to the classes?
    - is it all omming n stuff
  - question: What is your cancellation policy?
    answer: Cancel at least 12 hours ahead for a refund. After that you pay in full.
    asked:
    - How much notice do I need to give to cancel?
    - My shifts change at the last minute. Would I get my money back if I dropped out?
    - cancelation fee?
  - question: When should I arrive?
    answer: Ten minutes early. We lock the door at the start and can't admit latecomers.
    asked:
    - How early should I get there?
    - My bus is really unreliable. Can I slip in after it's started?
    - wat if im 5 min late
  - question: Do you sell gift vouchers?
    answer: Yes, from £20 at reception, valid for a year.
    asked:
    - Can I buy a gift card?
    - My sister loves your studio. Can I get her some credit as a present?
    - vouchers how long valid
  unanswered:
  - Is there parking?
  - Do you run teacher training?
  - Can my 13 year old join in?
  - do u do nhs discount
  - Are any classes streamed online?
  - Can I hire the room for my own workshop?
  - Is there step-free access?
  - Do you run retreats abroad?
  - can i pay cash
  - Is there a creche?
