# Customers' turns at appointment businesses (health, beauty, pets, cars, home, professional); model-written and model-labelled.
- scenes: site
  domains: business
  turns: |
    Half my molar came off on a toffee last night. Can I get [wanted:it looked at] {day}?{+book}
    hiya need [wanted:my roots doing] before my sisters wedding, put me in for {day} at {time} pls{+book}{*greet}
    The MOT runs out on the 19th and I'd clean forgotten. Please book it in for an [wanted:[term:MOT]] {day}.{+book}
    Good afternoon. My late husband always dealt with these things, but I should like an appointment to [wanted:make a will].{+book}{*greet}
    yo lemme get a [wanted:[term:skin fade]] {day} around {time}{+book}
    Our cockapoo is more mat than dog at this point. Any space for a [wanted:[term:full groom]] {day}?{+availability}{*book}
    Hello, I am new in this country. I want make appointment for [wanted:check my eyes], {day} please{+book}{*greet}
    Boiler's making a noise like a kettle. How soon can somebody [wanted:come and look at it]?{+soonest}{*availability}{*book}
    I'd like to schedule an [wanted:[term:oil change]] for {day} at {time}. It's a 2016 Civic.{+book}
    Put my back out lifting the grandson. I'll take the first appointment you've got with anyone{+soonest}{+book}
    can me n my mum get [wanted:our nails done] {day}, so {people:2} of us{+book}{*also}
    Two cats due their jabs, both furious about it. I'd like to book [wanted:[term:booster vaccinations]] on {day}{+book}{+also}
    I work nights so this is awkward. Do you have anything [time:before 9] on {day}?{+availability}
    Not booking yet, just seeing how the land lies. Is {day} busy for [wanted:[term:sports massage]]?{+availability}{+hold}
    This is [person:<first-name> <surname>], I've been coming for years. My usual [wanted:[term:cut and blow dry]] on {day} please.{+book}
    tax return due and all I have is a shoebox of receipts. need to book someone to [wanted:sort out my taxes]{+book}
    Is [wanted:[term:Priya]] in on {day}? She did my brows last time and I trust nobody else{+availability}{+staff}{+hours}
    We want to light the stove at Christmas, so could you send someone to [wanted:sweep the chimney] {day} [time:morning]{+book}
    whens ur next free [wanted:[term:lash lift]]{+soonest}{*availability}
    Kindly arrange one [wanted:[term:dental check-up]] for myself on {day} at {time}. Thanking you.{+book}{*thanks}
    AC quit and it's 98 degrees in here. What's the earliest you can get a tech out?{+soonest}{*availability}{*book}
    I'd like a [wanted:[term:hearing test]] on {day}. [note:Please email rather than ring as I struggle on the phone]{+book}
    {people:me and my two boys} need [wanted:haircuts] before school goes back. can we come {day} at {time}{+book}{*availability}{*also}
    Thinking about maybe getting [wanted:a fringe cut in], haven't quite got the nerve. What's {day} looking like?{+availability}{*hold}
    book [wanted:[term:hygienist]] {day} {time}{+book}
    A stone hit the windscreen on the M6 and the crack's spreading. Can you fit me in {day} to [wanted:replace the glass]?{+book}{*availability}
    My GP said to try [wanted:[term:acupuncture]] for the migraines. Sign me up for {day}, any time [time:after 3].{+book}
    We hand the keys back on the 30th. I need an [wanted:[term:end of tenancy clean]] on {day}{+book}
    any cancellations {day:today}? tooth is killing me{+availability}{*soonest}{*book}
    I am writing on behalf of my father, who is 91. Might I book him in to [wanted:have his toenails cut] on {day}?{+book}
    Marathon's in three weeks and my knee has picked now to go. Got any [wanted:[term:physio]] slots {day} [time:evening]?{+availability}
    i need apointment for [wanted:chang the tyres] {day} at {time} thank{+book}{*thanks}
    Could I have a [wanted:[term:pregnancy massage]] {day} at {time}? [note:I'll be 31 weeks by then]{+book}
    Y'all have any openings {day} for a [wanted:[term:nail trim]]? He's clicking all over the hardwood.{+availability}{*book}
    Me again, I was asking about prices yesterday. I've decided, I'll have the [wanted:[term:balayage]] on {day}.{+book}
    Tried the place down the road and regretted it. Can I come back to you to [wanted:get the colour fixed]?{+book}
    I need to [wanted:get a document notarized] on my lunch break. {day} at {time} please{+book}
    wasps in the loft, hundreds of them. send someone asap please{+book}{+soonest}
    Could you do {people:three} of us for [wanted:[term:spray tans]] on {day}? It's for prom{+book}{*availability}
    Our fixed rate ends in the spring. We'd like to come in and [wanted:talk about remortgaging], {day} if possible.{+book}
    I'd like a [wanted:[term:gents cut]] but not with [unwanted:the apprentice] this time. {day} suits{+book}
    Is there a slot at {time} on {day}? Only checking, I haven't asked my boss yet.{+availability}{+hold}
    Just picked up a puppy!! Want to book her [wanted:first check up] for {day}{+book}
    The piano hasn't been touched since 2009. Would you be so good as to come and [wanted:tune it] on {day}?{+book}
    how far out are you booking for [wanted:[term:root canals]] right now{+soonest}{*availability}
    I've a voucher from my daughter that's about to expire. I'll use it on a [wanted:[term:facial]], {day} at {time}.{+book}
    Need the van in for [wanted:new brake pads] first chance you get, I can't earn without it{+book}{+soonest}
    Hi! Do you have room for {people} for [wanted:[term:pedicures]] {day}? Still working out who's coming{+availability}{*greet}{*hold}
    My tenant says the certificate's run out. Book a [wanted:[term:gas safety check]] for {day} under [person:<surname>].{+book}
    I've been putting this off for a year. I would like to book a [wanted:[term:first counselling session]].{+book}
    Hoping to board our spaniel for {stay:4} nights from {day}. Have you got a kennel free?{+availability}{*book}
    washing machine wont drain n its full of school uniform. can u come {day:tmrw} [time:first thing]{+book}{*availability}
    Is possible {day} at {time} for [wanted:[term:eyebrow threading]]?{+availability}{*book}
    Selling the truck next month so I want [wanted:it cleaned inside and out]. Put me down for {day}.{+book}
    I got your reminder card in the post. {day} at {time} for my [wanted:[term:eye test]], please.{+book}
- scenes: site
  domains: business
  turns: |
    I'm down for a filling [was:{~day}] and I've woken up full of cold. Better cancel it.{+has_booking}{+cancel}
    Booked last week and wrote it on an envelope that's now in the recycling. When am I due in?{+has_booking}{+recall}
    stuck behind a tractor, gonna be 10 mins late for my [was:{~time}]{+has_booking}{+message}
    My shifts have been swapped again. Can my [was:Tuesday] appointment go to {day} instead?{+has_booking}{+change}
    Hi, ref [reference:<code>]. Need to push it to {time}, school run{+has_booking}{+change}{*greet}
    We've sold the car, so the service on [was:{~day}] won't be needed{+has_booking}{+cancel}
    I never got a confirmation text. Did my booking for [was:{~day}] actually go through?{+has_booking}{+recall}
    Sadly our old boy passed away at the weekend. Please take all his grooming appointments out of the diary.{+has_booking}{+cancel}{+every}
    I have a cut booked and now I'm wishing I'd gone for colour. Can you switch it to [wanted:[term:half head highlights]]?{+has_booking}{+change}
    I'm coming in for bloods on [was:{~day}]. Do I [asked:need to fast]?{+has_booking}{+amenity}
    need to reschedule, kid's sick{+has_booking}{+change}
    It's [person:Mrs <surname>] here. Would you kindly remind me of all the appointments I have with you?{+has_booking}{+recall}{+every}
    Your engineer's coming [was:{~day}]. Please tell him [note:the doorbell is broken so knock hard]{+has_booking}{+message}
    I have appointment [was:{~day}] but I cannot to come. Please remove it, sorry{+has_booking}{+cancel}
    I've got a massage booked but might get called in to work. Do you [asked:charge for late cancellations]?{+has_booking}{+amenity}{+price}{+forfeit}
    Could my appointment be [shift:half an hour later]? The bus times have changed.{+has_booking}{+change}
    was i 2 or half 2 for the hygienist? cant read my own writing{+has_booking}{+recall}
    I booked with you this morning, then found my insurance won't cover it. Cancel [reference:<code>] please.{+has_booking}{+cancel}
    Dropping the car off [was:{~day}] as arranged. What's the [asked:postcode] for the satnav?{+has_booking}{?address}
    I'm outside for my appointment and the door's locked{+has_booking}{+message}
    I cancelled on Monday and now I'm kicking myself. Could I book again for {day} at {time}?{+book}{*has_booking}{*undo}
    My wife made me an appointment without asking. Could you tell me what it's for and when?{+has_booking}{+recall}
    Any way to bring my root canal forward to {day}? It's got much worse.{+has_booking}{+change}{*availability}
    I've a patch test booked already. I'd like to book the [wanted:[term:full head tint]] as well, on {day}{+has_booking}{+book}{+also}
    dont cancel anything yet but what happens [asked:if i cant make my appointment]{+has_booking}{+hold}{+amenity}{*price}{*forfeit}
    The plumber was meant to be here by [was:noon] and I've taken the day off for this. Nobody's come.{+has_booking}{+message}
    My sister wants to join my facial booking. Can you make it {people:2} people?{+has_booking}{+change}{*join}
    Tooth's stopped hurting, typical. Scrap my [was:{~time}] on [was:{~day}]{+has_booking}{+cancel}
    Something's come up at work and I can't do the consultation I booked. What other days could I move it to?{+has_booking}{+change}{*availability}
    Pretty sure I booked twice by accident. Show me everything under [phone:07700 900412]{+has_booking}{+recall}{+every}
- scenes: site told answered stumped
  domains: business
  turns: |
    I haven't seen a dentist in eleven years and I'm mortified. Are you [asked:good with nervous patients]?{+amenity}
    Before I commit to anything, [asked:how much] is a [wanted:[term:full service]]?{?price}{*hold}{+price}
    He's a rescue and he hates the dryer. Can I [asked:stay with him]?{+amenity}
    do u do [asked:courtesy cars]{+amenity}{*offers}
    I'd be coming on my lunch hour. [asked:How long] does a [wanted:[term:gel manicure]] take?{?duration}
    Do you [asked:take Delta Dental]? My employer just switched plans.{+amenity}{*price}
    Last garage did £400 of work without asking. Will you [asked:ring me before doing anything extra]?{+amenity}
    I don't finish till half five. [asked:How late are you open]?{?openhours}{+hours}
    Mum can't walk far these days. Is there [asked:parking near the door]?{?parking}
    Do I [asked:need a referral] or can I just come?{+amenity}
    I wear a hijab. Is there [asked:a private room] where men won't walk in?{+amenity}
    whats the [asked:damage] for a [wanted:[term:beard trim]]{?price}{+price}
    Are you still above the bakery or have you moved? [asked:Where exactly are you]?{?address}
    I'm on blood thinners. Is it [asked:safe for me to have it done]?{+amenity}
    Are your fitters [asked:Gas Safe registered]? Been burned before, not literally{+amenity}
    Can I [asked:pay in instalments]? January's a long month{+amenity}{*price}
    Sorry my english. [asked:What is the cost] for [wanted:take out one tooth]?{?price}{+price}
    I'd have the baby with me. Is there [asked:room for a pram]?{+amenity}
    do i need a [asked:patch test] if ive had it done somewhere else{+amenity}
    What [asked:number] do I ring if I get lost on the way?{?phone}
    Will I [asked:be able to drive afterwards]? I've nobody to fetch me.{+amenity}
    My son's autistic and can't bear clippers. Do you offer [asked:quiet sessions]?{+amenity}{+offers}
    Is the [asked:first consultation free], or does the meter start as soon as I sit down?{?price}{*amenity}{+price}
    Do you [asked:work on hybrids]? The dealer wants a fortune{+amenity}{+offers}
    We're out past the reservoir, about 12 miles. Do you [asked:come that far]?{+amenity}
    Just getting quotes today, not booking. [asked:What do you charge] to [wanted:clear the gutters]?{?price}{+hold}{+price}
    r u [asked:open sundays]{?openhours}{+hours}
    Does [asked:someone need to be home] or can I leave a key with next door?{+amenity}
    Never had a massage before and feel daft asking. Do I [asked:have to take everything off]?{+amenity}
    If it fails, is the [asked:retest free]?{+amenity}{+price}{*covers}
    [asked:How much] and [asked:how long] for [wanted:[term:teeth whitening]]? Trying to plan my day and my overdraft.{?price}{?duration}{+price}
    Do you [asked:see rabbits]? Our last vet only really knew cats and dogs.{+amenity}{+offers}
    Would you be kind enough to tell me whether there are [asked:any stairs]? I manage with a stick, but slowly.{+amenity}
    can i [asked:supply my own parts]{+amenity}
    Is what I say [asked:kept confidential]? I don't want it getting back to my employer.{+amenity}
    My daughter's [age:15]. Does she [asked:need a parent with her] to get it pierced?{+amenity}
    Can it be done [asked:over Zoom]? I'm abroad until March.{+amenity}{*offers}
    I got a ticket last time I came. [asked:Where am I meant to leave the car]?{?parking}
    is there a [asked:call out fee] on top{+amenity}{+price}{+covers}
    What if [asked:I hate the colour]? Do you redo it?{+amenity}
    Anyone there who [asked:knows how to cut afro hair]? Properly, I mean{+amenity}{*staff}{*offers}
    I've got a parking meter to feed. Roughly [asked:how long will I be in the chair]?{?duration}
    Is the work [asked:guaranteed]?{+amenity}
    Are the sprays [asked:safe around cats]? We have three and they lick everything.{+amenity}
    What [asked:paperwork should I bring]? It's my first year self employed{+amenity}
    [asked:What time do you open]? I'd like to drop the keys on my way to the train.{?openhours}{+hours}
    do you do [asked:student discount] lol im skint{+amenity}{+price}
    Somebody there [asked:speaks Polish]? It is for my mother{+amenity}{*staff}
    Suppose I book and then my shift changes. [asked:Would I lose the deposit]?{+amenity}{+price}{+forfeit}
    My neighbour paid sixty for hers last spring. [asked:What's the price] of an [wanted:[term:oven clean]] these days?{?price}{+price}
    honestly how much does it [asked:hurt]{+amenity}
    Could I [asked:wait while it's done]? There's no bus back to our village.{+amenity}
    I've my prescription from another optician. Will you [asked:put new lenses in my old frames]?{+amenity}{+offers}
    Is there [asked:a lot out back or just street parking]? I drive a dually.{?parking}
    Are you taking on [asked:NHS patients]? I've tried six places this morning{+amenity}{*offers}
    What treatments do you do? I've been given the afternoon off and fancy a treat.{+list}
    No idea what I need, the car just squeaks. Show me what you offer{+list}
    whats on the menu for dogs{+list}
    What's the difference between the [wanted:[term:interim service]] and the [wanted:[term:full service]]? I only do about 4000 miles a year.{+compare}
    [wanted:[term:Gel]] or [wanted:[term:acrylic]], which lasts better? I'm a nurse so forever washing my hands{+compare}
    Money's tight this month. What's your [rank:cheapest] haircut?{*list}{?price}{+price}
    Got anything [bound:under £40]? It's a present for my childminder{*list}
    Who've you got on the team? My old stylist moved to Spain.{+list}{+staff}
    I left my reading glasses by the basins on Friday. Tortoiseshell, in a green case.{+message}
    Two nails have lifted already and it's only been three days. Not impressed tbh{+message}
    The leak you fixed is dripping again. I want to speak to whoever's in charge.{+message}{+person}
    No offence but I'd sooner explain this to a human being{+person}
    I'm not very good with computers, dear. What do I do here?{+help}
    Please pass on to the vet that Biscuit is eating again. We're so relieved.{+message}{*thanks}
    You've charged my card twice for one visit. Can someone sort that out?{+message}{*person}
- scenes: told answered
  domains: business
  turns: |
    Oh that's less than I feared. Go on then, {day} at {time}{+book}
    That puts my mind at rest. I'd like to book him in for {day}.{+book}{*thanks}
    Ouch. Is there anything [rank:cheaper]?{*another}{*list}{*price}
    Right, I'll have a think and ring round a couple of others first{+hold}
    and for [wanted:[term:toes]] as well, [asked:how much] would that be{?price}{+price}{+also}{*total}{*echo}
    Does that [asked:include VAT]? The last lot sprang it on me at the end.{+amenity}{+price}{+covers}
    ok good. what have u got {day}{+availability}
    Fine, you've talked me into it. Earliest you have, please{+book}{+soonest}
    Thanks, that's all I wanted to know. I'll be back after payday.{+thanks}{+hold}{*bye}
    Hmm, longer than I thought. Could I start at {time} on {day} then, so I'm out for the school run?{+book}{*availability}
    Is that [asked:per tyre or for the pair]?{+amenity}{+price}
    The salon in town does it for ten quid less. Do you [asked:price match]?{+amenity}{+price}
    In that case put down {people:my husband and me} for [wanted:[term:flu jabs]] on {day}{+book}{*also}
    Good to know. How does it compare with the [wanted:[term:hot stone massage]]?{+compare}
    k and when could you actually do it, soonest{+soonest}{*availability}
    Let me run that past my other half. It's his car, technically.{+hold}
    Sorry, one more and then I'll leave you be. Do you [asked:take Amex]?{+amenity}{*price}
    Sounds fair. Book the [wanted:[term:diagnostic check]], name's [person:<first-name> <surname>]{+book}
    Well, it has to be done whatever it costs. {day} [time:afternoon], please.{+book}
    Thats too dear for me im afraid. thanks anyway{+decline}{*thanks}{*bye}
    Going back to the [wanted:[term:crown]] you mentioned, [asked:how much] was that again?{?price}{+price}
    Great, so if I did want {day}, would there be room? Don't put me in yet.{+availability}{+hold}
    Understood, thank you. Then I take the [wanted:[term:initial assessment]] on {day}.{+book}{*thanks}
    And is it [asked:the same for a big dog]? She's a Newfoundland{*amenity}{?price}{+price}{*echo}
    You've been most helpful. Good day to you.{+thanks}{+bye}
    ok forget the [unwanted:[term:perm]]. what else could you do with flat hair{+another}{*list}{*among}
    Perfect, that fits round work. Can I grab {time} {day}?{+book}
    That's not really what I asked. I meant can you [asked:collect the car from my office]{+amenity}{*offers}
    Phew. Do you have a [time:late afternoon] free on {day}, by any chance?{+availability}
    Right you are. I'll have that then, and [note:I'd like a female therapist]{+book}{*affirm}
- scenes: stumped
  domains: business
  turns: |
    Well who would know? Put me through to reception{+person}
    no worries ill ask on the day. can i book {day} at {time}{+book}
    I can't really book until I know, it's a serious allergy.{+hold}
    Let me put it another way. Are your gloves [asked:latex free]?{+amenity}
    Is there a [asked:phone number] for the workshop? I'll ask them direct.{?phone}{*person}
    Not much use are you. What CAN you do{+help}
    Never mind, it isn't a deal breaker. When's the next free appointment?{+soonest}{*availability}
    Could you ask the vet to ring me about it? I'm on [phone:07700 900233]{+person}{*message}
    Hm ok. Do you at least know [asked:what it costs]?{?price}
    I'll try somewhere else then, bye{+bye}{*decline}
    Forget I asked. Let's go from the top.{+restart}
    I'll chance it. Put me in for a [wanted:[term:wheel alignment]] {day}{+book}
- scenes: offered
  domains: business
  turns: |
    Yes please, that's exactly what she needs. {day} if you can{+affirm}{+book}
    Maybe. Does it [asked:include a wash]?{+amenity}{*hold}{+price}{+covers}
    no thats for men, i want the [wanted:[term:ladies restyle]]{+decline}{*another}{*book}
    Go on then, before I lose my nerve{+affirm}{*book}
    Not yet. I want to see what the insurance says first.{+hold}{*decline}
    Is that the one with the needles? I'd rather have something else if so{+another}{*decline}{*amenity}
    yeah {day} {time} if its going{+affirm}{+book}{*hedge}
    How's that different to the [wanted:[term:express facial]]? They sound identical to me.{+compare}
    I had that last time and it did nothing for me. What else is there?{+another}{*decline}{*list}
    I would, yes. It'll be for {people:my mother and myself}.{+affirm}{+book}
    depends [asked:how long it takes], i've got to be at the nursery for 3{?duration}{*hold}
    Bit more than I wanted to spend. Anything [bound:below $80]?{*another}{*decline}{*list}
    Yep. Quick as you can, it's dripping through the ceiling{+affirm}{+soonest}{*book}
    No thank you, I was only curious.{+decline}{*hold}{*thanks}
    Is there anyone other than [unwanted:[term:Darren]]? Lovely man but he never stops talking.{+another}{*decline}{*staff}
    Possibly, what days have you got?{+availability}{*affirm}
    Sure, and [note:he'll need a muzzle for his back feet]{+affirm}{*book}
    That's the one! Can I have it with [wanted:[term:Joanne]] on {day}?{+affirm}{+book}
    Hang on, [asked:what's it cost] first{?price}{*hold}{+price}
    Yes I want. {day} in the [time:morning] is good for me{+affirm}{+book}
    I think that's overkill for a ten year old Fiesta. Just the [wanted:[term:oil and filter]] please{*decline}{*another}{+book}
    Let me show my daughter tonight, she's the one paying. I'll come back to you.{+hold}{*decline}
    Would it be [asked:ok on sensitive skin]? I come up in a rash with most things{+amenity}
    nah{+decline}
    Oh why not, you're only sixty once. Book it.{+affirm}{+book}
    Have you got a [rank:longer] one? Thirty minutes won't touch these shoulders{+another}{*decline}
    Actually the first one you showed me sounded better. Can we go back to the [wanted:[term:bath and brush]]?{*decline}{*another}{*book}
    if theres a slot [time:after 6] then yes{*affirm}{*book}{+availability}{+hedge}
    That sounds just the ticket. Would {day} at {time} be convenient?{+affirm}{*book}{*availability}
    No, you've misunderstood. I want [wanted:the old tattoo covered up], not removed{+decline}{*another}{*book}
- scenes: listed
  domains: business
  turns: |
    The [wanted:[term:scale and polish]] please. I drink far too much tea.{*book}
    whichever's [rank:quickest], he won't sit still long{*book}{+any}
    What's the difference between those, in plain English?{+compare}
    None of those really. Do you do anything for [wanted:ingrown toenails]?{*decline}{*another}{*list}{+offers}
    I'll go with [wanted:[term:Dr Patel]], my wife speaks highly of her. {day} if she's in.{+book}{*hedge}
    Anyone but [unwanted:[term:Steve]]{*book}{*another}{*any}
    Which is the [rank:gentlest]? I bruise like a peach{*compare}
    [wanted:[term:full valet]], {day}, {time}. the kids have destroyed it{+book}
    Torn between the [wanted:[term:Swedish]] and the [wanted:[term:deep tissue]]. Which would you say for desk shoulders?{+compare}
    Is that the lot or are there more?{+list}{*another}
    [asked:How much] is the [wanted:[term:puppy trim]]?{?price}{+price}
    I don't mind who, whoever can see me first{+soonest}{*book}{+any}
    Not the [unwanted:[term:hot wax]], never again. The [wanted:[term:sugaring]] please{*book}
    Goodness, what a lot of choice. I only want [wanted:a bit off the ends].{*book}
    give me the [rank:most thorough] one, im driving to France in it{+book}
    I'll need to ask my husband which one we had last year. Bear with me.{+hold}
    Do any of them [asked:come with a written report]? The buyer's solicitor wants one.{+amenity}{+among}{*covers}{*price}
    prob the [wanted:[term:infills]]. is there space {day}{+availability}{*book}
    Who's your [rank:most experienced] colourist? I've had a box dye disaster.{*compare}{*list}{*staff}
    Let's do the [wanted:[term:60 minute session]] for {people}{+book}
    Is the [wanted:[term:premium]] really worth the extra over the [wanted:[term:standard]]? Be honest{+compare}{*price}
    something [bound:no more than 50 quid] ideally{*list}{*book}
    I think [wanted:[term:contact lens fitting]] is correct one. I never wear them before{*book}
    Can I see the prices side by side? I can't hold them all in my head{+compare}{*list}{+price}
    [wanted:[term:Marco]] obviously{*book}
- scenes: asking
  domains: business
  turns: |
    {day} is my only day off. Any time that day{*book}
    {time} would be ideal, straight after I drop the kids{*book}
    Let me look at the calendar... {day} at {time}.{*book}
    whenever, im retired. first one going{+soonest}{*book}
    What have you got? Easier if you tell me and I'll work round it{+availability}
    Monday. No wait, I've got the gas man Monday, make it {day:Wednesday}{*book}{*change}
    just {people:me}{*book}
    It'll be {people:the bride and three bridesmaids}. Mum's doing her own.{*book}
    has to be [time:after 5], my manager's a nightmare about appointments{*book}
    I don't get my rota until Sunday. Can I come back to you?{+hold}
    {day:a week on Friday}, {time:twenty past two} or thereabouts{*book}
    Before I pick a day, do I [asked:have to leave the car all day]?{+amenity}{*hold}
    The wedding's on the 14th so {day:the 12th}, to give the tan time to settle{*book}
    My bus pass doesn't work till half nine, so shall we say {time:half past ten}?{*book}
    {day} [time:lunchtime] if poss x{*book}
    Sorry, can I change it to the [wanted:[term:full leg wax]]? And {day} please{*change}{*book}
    For me is better {day}, at {time}. Other days I am working{*book}
    is {day} any good or are you rammed{+availability}{*book}
    [time:Early as possible in the morning]. She has to be starved beforehand and she'll howl{*book}{*soonest}
    You know what, forget it. I'll have a go at fixing it myself.{+decline}{*cancel}
    {people} people, {day}, {time}{*book}
    Do you have any [time:evenings] at all? Daytime's hopeless{+availability}
    She'd be with you {stay:five} nights, dropping off {day}. We're at a wedding in Cork.{*book}
    How about {time}? That gives me an hour to get across town.{*book}{*availability}
    The sooner the better, I haven't slept for two nights{+soonest}{*book}
    {day:tomorow} {time:3ish}{*book}
    I should be obliged if you could manage {day}. My son can drive me then.{*book}
    wait [asked:what time do you shut]{?openhours}{+hours}
    We get back from Tenerife on the Sunday, so {day:the Tuesday} at {time}{*book}
    {day}, and [note:please allow extra time as my hair is very thick]{*book}
    Which day is [wanted:[term:Hannah]] working? I'll fit in with her{+availability}{+staff}{+hours}
    Was going to say 9 but who am I kidding. {time:11}{*book}
    Only {people:one person}, my husband's just coming to hold my hand{*book}
    anytime [time:between 10 and 2] on {day}{*book}
    Hold on, someone's at the door{+hold}
- scenes: checked
  domains: business
  turns: |
    Lovely, yes. That gives me time to get the dog home first{+affirm}{*book}
    Ah, I've just seen I've got a meeting then. Could you do {time}?{*change}{*decline}{*availability}
    yes book it before someone else nabs it{+affirm}{+book}
    Don't book it yet, I need to see if I can get a lift.{+hold}{*decline}
    If I say yes, can I [asked:still cancel for free]?{+amenity}{*hold}{+price}{+forfeit}
    Perfect. It's [person:<first-name> <surname>], [phone:07700 900871]{+affirm}{*book}
    could it be [shift:15 mins later]? parking's always a faff{*change}{*availability}
    That'll do nicely, thank you.{+affirm}{*book}{*thanks}
    Is there nothing sooner? That's a long time to chew on one side{+soonest}{*availability}{*decline}
    Yes, and [note:the locking wheel nut is in the glovebox]{+affirm}{*book}
    Hmm, what about the same time on {day}? Just weighing it up{+availability}{*change}{*hold}{+same_time}
    No, leave it. I've just looked at my bank balance.{+decline}
    and thats [asked:how much] all in?{?price}{+price}{+total}
    Works for me. Do I [asked:pay now or on the day]?{+affirm}{*book}{+amenity}{*price}
    Sorry to mess you about but can I have the [wanted:[term:90 minute massage]] instead? It's been that sort of week.{*change}{*book}
    ok yes is good{+affirm}{*book}
    Oh, my friend wants hers done too. Can you do {people:two} then?{*change}{*availability}{*join}{*also}
    Good to know it's free. I'll talk to my wife and get back to you tonight.{+hold}{*decline}
    Will I [asked:be finished by 4]? I've a train to catch{?duration}{*amenity}
    lock it in{+affirm}{*book}
    I'd prefer someone other than [unwanted:[term:Dr Lewis]], if it's all the same to you.{+another}{*change}{*decline}
    Not that day, it's my mum's hospital appointment. Try {day}{+decline}{*change}{*availability}
    Sure, go ahead. Might as well get it over with.{+affirm}{*book}
    i said {time:8 in the evening} not morning lol{*change}{*decline}
    Please do. [note:I'm a wheelchair user so will need the ground floor room].{+affirm}{*book}
- scenes: retimed
  domains: business
  turns: |
    {time} then. I'll just have to leave work early{*book}{*affirm}
    None of those work, I'm teaching till four. What about {day}?{+decline}{+availability}{*change}
    ill take the {time:2:40}{+book}{*affirm}
    Is that really all there is? I was hoping for something [time:before noon]{+availability}{*decline}
    Not ideal but beggars can't be choosers. Yes.{+affirm}{*book}{+hedge}
    Can you [asked:put me on a cancellation list] for the time I wanted?{+amenity}{*decline}
    Let me text the babysitter and see which she can do{+hold}
    the [rank:latest] one pls, im not a morning person{*book}{*affirm}{*last}
    Would another stylist be free at {time}? I'm not fussy who.{+availability}{+another}{*any}{*staff}
    {time:Quarter past nine} would suit admirably. I'm always up with the lark.{*book}{*affirm}
    no good. ill try the other garage{+decline}{*bye}
    Oh go on, {time}. I can eat my sandwich in the car{*affirm}{*book}
    What about [shift:the week after]? There's no great rush.{+availability}{*change}{*decline}
    Whichever is earliest, he's really not himself{+soonest}{*book}{*affirm}{+any}
    If I took the later one would you [asked:still have it ready the same day]?{+amenity}
    Actually go back to {day}, the times were better{*change}{*availability}{*decline}
    {time} is ok for me. My name is [person:<first-name> <surname>]{*affirm}{*book}
    ugh those are all during school pickup. anything {day} [time:morning]?{+availability}{*decline}{*change}
    Yeah that works, half an hour makes no odds{+affirm}{*book}
    I'll leave it for now and look again next month, thanks.{+decline}{*hold}{*thanks}
- scenes: naming
  domains: business
  turns: |
    [person:<first-name> <surname>]. You might have me under my maiden name{*book}
    The dog's Waffles, I'm [person:<first-name> <surname>]. [phone:07700 900345]{*book}
    its [person:dev patel] [phone:07700900118]{*book}
    Put it under [person:<surname>], same as last year's service{*book}
    [person:Mrs Edith Cartwright], and the telephone is [phone:01632 960447]. Do let it ring, I'm slow getting there.{*book}
    Why do you [asked:need my number]? I don't want marketing texts{+amenity}
    My name is [person:Nguyen Thi Lan], phone [phone:555-0142]{*book}
    Book it under [person:<first-name> <surname>], I'm just the PA. Best number is [phone:555-0177].{*book}
    [person:Siobhan Doyle]. Oh and can we make it {time} instead{*change}{*book}
    Wait, before I give you that, is there [asked:a deposit]?{+amenity}{*hold}{+price}
    [person:<first-name>], [phone:07700 900562]. [note:text dont call, im on nights]{*book}
    Sorry, I'm getting cold feet. Leave it for today.{+decline}{*hold}{*cancel}
    [person:Dr <first-name> <surname>], email [email:drj@example.com]{*book}
    I'm [person:<first-name> <surname>] and [note:I faint at needles so I'll need to lie down]{*book}
    hang on i think i gave you the wrong day{+reopen}{*change}
    [person:Kathryn Moss], with a K and a Y{*book}
    Name's [person:Hank Dobbs], cell is [phone:555-0109]. Y'all did my transmission a while back.{*book}
    Should be on your system already, [person:<first-name> <surname>]{*book}
- scenes: phoning
  domains: business
  turns: |
    [phone:07700 900774], but I can't pick up during lessons{*book}
    I never remember it, one sec. [phone:07700 900019]{*book}
    We only have the landline, [phone:01632 960381]{*book}
    Can I give an email instead? [email:m.reyes@example.com]{*book}{*amenity}
    use my work cell [phone:555-0163], the other one's smashed{*book}
    [phone:07700 900650]. Will I [asked:get a reminder] the day before?{+amenity}{*book}
    I'd rather not give that out, if you don't mind.{+decline}
    It's [phone:07700 900288] and [note:ask him to ring when he's ten minutes away]{*book}
    [phone:555-0131]. sorry also it should be {day}, i was looking at the wrong month{*change}{*book}
    new phone, gotta look it up, hold on{+hold}
- scenes: confirming
  domains: business
  turns: |
    All correct. Thanks for being so patient with me{+affirm}{*book}{*thanks}
    No, it's {day}. I must have pressed the wrong thing{+decline}{*change}
    yep send it{+affirm}{*book}
    The time's not right{+reopen}{*decline}{*change}
    Nearly. The name is [person:Stephen Marsh], with a ph.{*change}{*decline}
    Yes, and could you note that [note:I'm allergic to penicillin]{+affirm}{*book}
    Wait. Now I see it written down I'm not sure I want to go that short. Give me a minute.{+hold}
    thats my old number, use [phone:07700 900904]{*change}{*decline}{+mistyped}
    Last question, promise. What if [asked:I'm running a few minutes late]?{+amenity}
    That is quite right, please proceed.{+affirm}{*book}
    It should be the [wanted:[term:MOT and service]], not just the test{*change}{*decline}
    Sorry, no. My husband's just told me he already booked it somewhere else.{+decline}{*cancel}
    Yes go ahead. Where do I [asked:park]?{+affirm}{*book}{?parking}
    make it {time} and we have a deal{*change}{*book}{*affirm}
    no no thats all wrong, start again{+restart}{*decline}
    You've got the wrong treatment down{+reopen}{*decline}{*change}
    It's {people:3} of us, you've missed my niece{*change}{*decline}{*join}
    Everything is correct, you can to book{+affirm}{+book}
    Could you hold off till I've heard from the landlord? He's supposed to be paying.{+hold}{*decline}
    Looks good. God help my credit card{+affirm}{*book}
    Can we do [shift:a day earlier]? Just remembered it's parents' evening{*change}{*decline}
    Oops, you've put the cat's name as mine. I'm [person:<first-name> <surname>]{*change}{*decline}
- scenes: made
  domains: business
  turns: |
    Brilliant, thank you. That's been on my list since August{+thanks}
    Oh no, I've just realised that's the day of my driving test. Can we move it to {day}?{+change}
    Great. Can I book my son in for a [wanted:[term:kids cut]] too, at {time}?{+book}{*thanks}{+also}
    wait undo that, i meant to check with work first{+undo}{*cancel}{*hold}
    Should I [asked:wash my hair beforehand] or come as I am?{+amenity}
    cheers pal see you then{+thanks}{+bye}
    Forgot to say, [note:she's in season at the moment]. Hope that's all right{*message}{*change}{*amenity}
    I'm already regretting going for the cheap one. Can you upgrade it to the [wanted:[term:deluxe manicure]]?{+change}
    What's the [asked:address]? I've only ever been to your old place{?address}
    Sorry, my brother says he'll do it for nothing. Please cancel that.{+cancel}{*undo}
    Could you say it all once more while I find a pen?{+recall}
    While I'm here I'd better book the [wanted:[term:follow-up]] too. {day} at {time}{+book}{+also}
    If it clears up on its own, [asked:how do I cancel]?{+amenity}
    hang on thats the wrong day{+reopen}{*change}{*undo}
    I'm much obliged to you. Goodbye.{+thanks}{+bye}
    Do I [asked:need to bring his vaccination card]? No idea where it is{+amenity}
    I typed my number wrong, it's [phone:07700 900437]{+change}{+mistyped}
    Actually could I come [shift:an hour earlier]? Then I'd miss the traffic.{+change}
    Please let the engineer know [note:we have a big soppy dog who barks]{+message}{*change}
    i didnt mean to press yes!!{+undo}{*cancel}
    Ta. [asked:How long] should I allow?{?duration}{*thanks}
    That was easier than phoning. Nothing else, thanks{+thanks}{*bye}{*decline}
- scenes: recalled
  domains: business
  turns: |
    That's the one. I need to shift it to {day}, the in-laws have descended{+change}{*affirm}{*has_booking}
    Oh good, I had it right. Thank you{+thanks}{*affirm}
    Yes, cancel that please. The warning light's gone off by itself.{+cancel}{*affirm}{*has_booking}
    Huh, I could have sworn it was the afternoon. Can it be {time}?{+change}{*has_booking}
    Isn't there another one as well? Show me all of them{+recall}{+every}{*has_booking}
    leave it as is, just checking{*hold}{*decline}{*thanks}
    Could I see [wanted:[term:Aisha]] for that instead? Same time is fine.{+change}{*another}{+same_time}
    Is there anything free on {day}? Don't move it yet, I just want to know.{+availability}{+hold}{*change}
    cant make that anymore, can we rearrange{+change}{*has_booking}
    And [asked:what will I owe] on the day? I like to bring the right cash.{?price}{+price}{+total}
    Push it back [shift:two weeks] please, the plaster's not dry yet{+change}
    Tell them I may be five minutes behind. I'm coming straight from the hospital.{+message}{*has_booking}
    If I dropped it now would I [asked:get my deposit back]?{+amenity}{*hold}{+price}{+forfeit}
    My friend's bailed so it's only {people:me} now{+change}
    That's not what I booked at all{+reopen}{*message}{*decline}{*change}
    Keep that one and add a [wanted:[term:brow tint]] on {day} as a separate appointment{+book}{*has_booking}{+also}
    We're moving to Leeds, so you can cancel that and any others I've got{+cancel}{+every}{*has_booking}
    I don't want to cancel, only to make it {time}{+change}
- scenes: changing
  domains: business
  turns: |
    Yes please, that's a much better day for me{+affirm}{*change}
    Hmm, no. Leave it where it was and I'll swap my shift.{+decline}{*undo}
    is there a [asked:fee for moving it]{+amenity}{+price}{+forfeit}
    Sorry, {time} would be even better if you have it{+change}{*decline}{*availability}
    Will it [asked:still be with the same physio]? I don't want to explain it all again.{+amenity}{*staff}
    do it{+affirm}{*change}
    One moment, I'm waiting for my carer to confirm. Don't touch it yet.{+hold}
    On second thoughts just cancel the thing. I'll rebook when life calms down{+cancel}{*decline}
    Yes, and apologies for all the chopping and changing{+affirm}{*change}
    no i meant {day:next thursday} not this one{+decline}{+change}
    Go ahead. Same car, same problem{+affirm}{*change}
    Right day, wrong time{+reopen}{*decline}{*change}
- scenes: changed
  domains: business
  turns: |
    You're a lifesaver, thank you{+thanks}
    You'll hate me. Can you put it back how it was? The meeting's been called off.{+undo}{*change}
    so what have i got now exactly{+recall}
    Will I [asked:get a new confirmation]? The old one's stuck on the fridge{+amenity}
    One more tweak, {time} rather than on the hour{+change}
    Great, and can you switch it to the [wanted:[term:wash and tidy]]? His coat's not that bad really{+change}{*thanks}
    Smashing. Ta-ra{+bye}{*thanks}
    Please say sorry to Gemma for messing her diary about{+message}
    ugh the first time was better actually, revert pls{+undo}{*change}
    Thanks. My wife needs an [wanted:[term:eye exam]] too, can you book her for {day}?{+book}{*thanks}{+also}
- scenes: cancelling
  domains: business
  turns: |
    Yes, I'm afraid so. I don't want to give you all this bug.{+affirm}{*cancel}
    Wait, will I [asked:be charged]? It's less than 24 hours{+amenity}{*hold}{+price}{+forfeit}
    no keep it, i'll only regret it when the tooth flares up{+decline}
    Could I move it to {day} rather than lose it altogether?{+change}{*decline}
    yep bin it{+affirm}{*cancel}
    Not that one! The other appointment, the hygienist{+decline}{*cancel}{*another}{*reopen}
    Give me an hour to see if my neighbour can take me. Don't cancel just yet.{+hold}{*decline}
    Yes, and all the rest of the course too. My back's fine now.{+affirm}{+cancel}{+every}
    Please do, and give the slot to someone who needs it{+affirm}{*cancel}
    Can my sister [asked:take the appointment instead of me]?{+amenity}{*change}{*hold}
    yes cancel, i am sorry for trouble{+affirm}{+cancel}
    Good heavens, no. I only wished to know the time.{+decline}{*recall}
- scenes: cancelled
  domains: business
  turns: |
    Thanks. I'll rebook once I know what the hospital says{+thanks}{*hold}
    Oh hell, the noise is back. Can you reinstate it?{+undo}
    when does the [asked:deposit come back to my card]{+amenity}{+price}{*forfeit}
    Now can I have a fresh one for {day} at {time}?{+book}
    I've cancelled the wrong one, haven't I. Please put it back.{+undo}
    So there's definitely nothing left in my name? I don't want a no-show fee{+recall}{*every}
    ok ta bye{+bye}{*thanks}
    What's free on {day}? I might manage that if the cough clears.{+availability}{*hold}
    Do tell Mr Shah it's nothing personal, we've simply moved house{+message}
    Feeling guilty now, the poor dog stinks. When's your next slot?{+soonest}{*availability}{*book}{*undo}
- scenes: finding
  domains: business
  turns: |
    [reference:<code>], if that's a zero and not an O{*has_booking}
    No idea, I deleted the text. It's under [person:<first-name> <surname>]{*has_booking}{*decline}
    found it in my spam, [reference:<code>]{*has_booking}
    Can you look it up by phone? [phone:07700 900526]{*has_booking}{*recall}
    The card's in my other handbag. Bear with me a moment.{+hold}
    It's [reference:<code>] and I want it moved to {day}{+change}{*has_booking}
    I booked at the desk and nobody gave me one. It was for {day} at {time}{*has_booking}{*decline}
    [reference:<code>]. just cancel it please{+cancel}{*has_booking}
    where would i [asked:find that]{*help}{*amenity}{*has_booking}
    This is too much bother. Can I talk to the receptionist?{+person}
- scenes: site told
  domains: business
  turns: |
    Job interview coming up and I look like a scarecrow. [wanted:[term:Wet shave]] on {day}, please{+book}
    My heel's agony first thing in the morning. I'd like to see the [wanted:[term:podiatrist]] on {day}{+book}
    need a [wanted:[term:smog check]] {day}, dmv is on my case{+book}
    We're off to Kenya in June. Can {people:the four of us} get [wanted:[term:travel vaccinations]] on {day}?{+book}{*availability}
    Do you have anything {day} for [wanted:[term:ear wax removal]]? The wife's sick of repeating herself{+availability}{*book}
    fuse box keeps tripping when the kettles on. whens the soonest u can come{+soonest}{*availability}{*book}
    I would like to arrange a [wanted:[term:valuation]] of my late aunt's bungalow. {day} at {time}, if you please.{+book}
    Any gaps {day}? Only wondering at this stage{+availability}{+hold}
    The kitten's six months now so it's time. Please book him in to [wanted:be neutered]{+book}
    Had a look at your reviews and I'm sold. [wanted:[term:Microblading]], {day}{+book}
    Please I need [wanted:advice for my visa], it finish soon. Earliest appointment{+book}{+soonest}
    Red wine, cream carpet, you can guess the rest. Could you come {day} at {time}?{+book}{*availability}
    is [wanted:[term:Tony]] cutting {day}{+availability}{+staff}{+hours}
    I chickened out last month but I'm ready now. Book me the [wanted:[term:helix piercing]].{+book}
    Garage door's stuck halfway with my car inside. Got anybody free {day:today}?{+availability}{*book}{*soonest}
    I need [wanted:[term:knotless braids]] for my holiday. Can I come {day} at {time}{+book}{*availability}
    My daughter squints at the telly. Put her down for a [wanted:[term:child's eye test]] [time:after school] on {day}{+book}
    Would there be room for {people:a couple} on {day}? It might be an anniversary surprise, haven't decided{+availability}{*hold}
    [wanted:[term:tire rotation]] {day} {time} thx{+book}{*thanks}
    I'm buying a used Golf and don't trust the seller. Can you [wanted:give it a once over] on {day}?{+book}{*availability}
    The hedge has got away from me since my hip. I'd like it [wanted:cut back] on {day}.{+book}
    Back again, the other clinic had a six week wait. What's your earliest?{+soonest}{*availability}
    I want a [wanted:[term:back massage]] on {day}, [note:no scented oils as they set off my asthma]{+book}
    Starting a little cake business and clueless about the books. I'd like a [wanted:[term:start-up consultation]]{+book}
    dropped my phone in the bath. can i bring it in at {time} {day}{+book}{*availability}
- scenes: site told answered offered
  domains: business
  turns: |
    Do you [asked:sedate them] or is it all done awake? She's fourteen and I worry{+amenity}
    I've a pacemaker. Does that [asked:rule me out]?{+amenity}
    can i [asked:go swimming after]{+amenity}
    Do you [asked:bring your own products], or should I get some in?{+amenity}
    Will using you [asked:void my warranty]? The dealership says it will.{+amenity}
    Can I get [asked:a receipt for my health plan]?{+amenity}
    I'm breastfeeding. Is it [asked:still ok to have]?{+amenity}
    Do you [asked:take the old one away]? I can't get it to the tip myself{+amenity}{*offers}
    [asked:how many sessions] do people usually need{+amenity}
    Are you [asked:insured for breakages]? We have rather a lot of china.{+amenity}
    Is it [asked:cash only]? Nearest machine's miles off{+amenity}{*price}
    Are you [asked:open over lunch]? I came by once and it was all shut up{?openhours}{+hours}
    I'm coming by bus. [asked:Which street are you on]?{?address}
    ballpark, [asked:what am i looking at] for a [wanted:[term:clutch replacement]]{?price}{+price}
    Is it [asked:an all day job]? I need to tell work something{?duration}
    Does the van [asked:need a power socket]? We're on the third floor{+amenity}
    Can my partner [asked:sit in with me]? I forget half of what I'm told.{+amenity}
    do u use [asked:vegan dye]{+amenity}
    Will he [asked:be put in a cage] while he waits?{+amenity}
    Is [asked:the car park free], or do I need coins?{?parking}{+price}
    Could I [asked:buy it as a gift]? It's for my dad, who has everything{+amenity}
    What happens [asked:if it's raining] when you come?{+amenity}
    Which is better for old acne scars, [wanted:[term:microneedling]] or the [wanted:[term:chemical peel]]?{+compare}
    What do I get with the [wanted:[term:senior stylist]] that I don't with the [wanted:[term:graduate stylist]]? Apart from the bill{+compare}{*covers}{*price}
    Remind me what else you do. I've lost track{+list}{*another}
- scenes: asking retimed
  domains: business
  turns: |
    I've chemo on Mondays so not then. {day} would be best{*book}{*change}
    say {time}? i can sneak out between calls{*book}{*availability}
    Could you do {time:ten to five}? I know it's near closing{*book}{*availability}
    Anything [time:in the afternoon]. The carer comes mornings.{*book}{*availability}
    {day:the 23rd}, thats when i get paid{*book}{*change}
    At 4. Sorry, no, {time:4.30}, I forgot about swimming{*book}{*change}
    Which days are you quietest? He's frightened of other dogs{+availability}{*amenity}
    I'll have to ask my daughter when she can bring me.{+hold}
    {day:day after tomorrow}, {time:noon}{*book}{*change}
    Just give me the next one going and I'll make it work{+soonest}{+book}{*any}
    We could do {day} at {time}, provided the builders have gone by then{*book}{*change}{+hedge}
    what about {day}, anything then?{+availability}{*change}
    Maybe {time}, after my English class is finish{*book}
    Honestly this month's a write-off. I'll leave it.{+decline}{*hold}
    [time:not before 10] pls, i do the school run{*book}{*availability}
    {time} and I'll bring the service book with me{*book}{*affirm}
    Is {time} too early for you? I'd like it done before the office{*book}{*availability}
    Let's try {day}. The tenant's home all day then.{*book}{*change}{*availability}
    brb checking my diary{+hold}
    {day}, {time}. Third time lucky{*book}{*change}
- scenes: checked confirming
  domains: business
  turns: |
    Yes, grand. I'll put it on the calendar now{+affirm}{*book}
    Ooh no, that's when the Tesco delivery comes. {time}?{+decline}{*change}
    Can I sleep on it? It's a lot of money for eyebrows{+hold}{*decline}
    yes pls and [note:no small talk if thats ok]{+affirm}{*book}
    Before I agree, is that [asked:a fixed quote or an estimate]?{+amenity}{*hold}{+price}
    Aye, that's fine{+affirm}{*book}
    I've changed my mind again, sorry. Back to the [wanted:[term:classic lashes]]{*change}{*decline}
    Book it. If I don't do it now I never will{+affirm}{+book}
    Scratch that, the car just started. No appointment needed{+decline}{*cancel}
    Yes. Please warn them [note:the cat bites]{+affirm}{*book}{*message}
    Could you add [shift:one more] person? My flatmate's got jealous{*change}{+join}
    Is that [asked:with a qualified vet or a nurse]?{+amenity}{+staff}
    sounds good, [asked:whats the address]{+affirm}{*book}{?address}
    Not so fast, I'm still waiting on another quote{+hold}{*decline}
    That date's off, I think{+reopen}{*decline}{*change}
    Splendid. I shall be there in good time.{+affirm}{*book}
    Same time but {day}, is that doable?{*change}{*availability}{*decline}{+same_time}
    Fine by me. He won't thank you for it, mind{+affirm}{*book}
    No thanks, I thought it was a home visit{+decline}
    yess finally, been trying to get in for weeks{+affirm}{*book}
- scenes: made recalled changed
  domains: business
  turns: |
    The dog's just been sick everywhere, so let's make it {day} instead{+change}
    Is it ok to [asked:eat beforehand]?{+amenity}
    I've slept on it and I can't justify the money. Please cancel{+cancel}{*undo}
    Can you add that [note:the gate code is on the side door]{*message}{*change}
    could i do {time} instead, boss just put a meeting in{+change}
    Same again for my husband on {day}, please. His are worse than mine{+book}{+also}
    What's the best [asked:number to call] if I'm held up?{?phone}
    Which day did we land on? My head's like a sieve{+recall}
    Put it in my married name, [person:<first-name> <surname>], so it matches the insurance{+change}
    My mum thinks the fringe is a mistake. Change it to just a [wanted:[term:trim]]{+change}
    Do I [asked:need to move the furniture] before you come?{+amenity}
    All sorted then. Have a good one{+bye}{*thanks}
    I've just tested positive for covid, so that'll have to be called off{+cancel}
    Can we knock it back [shift:twenty minutes]? I'm cutting it fine otherwise{+change}
    Should I [asked:empty the trunk] first? It's full of hockey gear{+amenity}
    Just so you know, my son will be dropping her off rather than me{+message}
    Would {time} have been free? Leave mine alone, just curious{+availability}{+hold}{*change}
    I need a different day after all{+change}{*reopen}
    Is there [asked:anywhere to park] a Transit?{?parking}
    Thank you so much, I was dreading making this appointment{+thanks}
    We'll be {people} now, word's got round the office{+change}
    What else have I got coming up with you? List the lot{+recall}{+every}
    Can I [asked:send a photo of what I want] ahead of time?{+amenity}
    pls cancel, found somewhere closer to home{+cancel}{*undo}
    Next I need the other car doing. [wanted:[term:Brake check]], {day}{+book}{+also}
- scenes: site
  domains: business
  turns: |
    Hello again. I booked a crown fitting an hour ago and picked a daft time, can it be {time}?{+has_booking}{+change}{*greet}
    The cat's seen the carrier and gone up a tree. We'll be late for our [was:{~time}]{+has_booking}{+message}
    I'm booked for [was:{~day}]. Should I [asked:stop my tablets] first?{+has_booking}{+amenity}
    cancel my lashes [was:{~day}] pls, got an eye infection{+has_booking}{+cancel}
    Could you confirm my mother's appointment? She says Thursday, the calendar says Friday.{+has_booking}{+recall}
    We're snowed in, so our meeting with the solicitor will have to move. {day}?{+has_booking}{+change}
    Got a tattoo booked and I'm having second thoughts. Don't cancel, but can I [asked:talk it over with the artist]?{+has_booking}{+hold}{+amenity}{*person}
    My car's in with you [was:{~day}]. [asked:How long] will you need it?{+has_booking}{?duration}
    I have booking for teeth cleaning, I want change for {day} {time}{+has_booking}{+change}
    I'm having a knee op so I won't need any of my booked sessions. Take them all off.{+has_booking}{+cancel}{+every}
    what time am i in [was:{~day}]{+has_booking}{+recall}
    With regret I must withdraw from my appointment on [was:{~day}], owing to a funeral.{+has_booking}{+cancel}
    Your cleaner left the back door unlocked yesterday. I thought you should know{+message}
    morning! anyone there?{+greet}
    Any idea who won the football?{+offtopic}
