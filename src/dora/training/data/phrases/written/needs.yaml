# Needs, questions that order nothing, and remarks that set no slot; model-written and model-labelled.
# A need with no service named, beside a question or an order in much the same words.
- scenes: site site told
  domains: business
  turns: |
    [wanted:my zip's gone on my best coat], can you do anything {day:Thursday}?{+availability}{*book}
    if a zip's gone do I have to [asked:bring the new zip myself]{+amenity}
    [wanted:These trousers drag on the floor] and I keep treading on them{*book}
    Should I [asked:wear the shoes I'll have on with the trousers] when you pin them?{+amenity}
    I've lost two stone and [wanted:none of my suits fit]. Could I come in {day}?{+book}{*availability}
    [asked:how many weeks does a wedding dress take]?{+amenity}
    [wanted:The lining of my jacket is in shreds]{*book}
    Do you [asked:keep the offcuts] after shortening a jacket?{+amenity}
    [wanted:bridesmaid dress won't do up at the back], help. anything {day}?{+availability}{*book}
    Does a bridesmaid dress need to be [asked:cleaned before I bring it]?{+amenity}
    [wanted:moths have been at my overcoat]{*book}
    My skirt [wanted:is too much wide in the waist], I can come {day}?{+book}{*availability}
    [wanted:Split my pants right down the seam] and I need them for work. Earliest you've got?{+soonest}{+availability}
    if it still doesn't fit after, is the [asked:second go free]{+amenity}{+price}
    I've never done it before and [wanted:want to have a go]{*book}
    I've never done it, [asked:is that a problem]?{+amenity}
    I'd love to [wanted:try making a bowl], is there room {day}?{+availability}{*book}
    [asked:what would she take home] from the [*wanted:[term:taster]]?{+amenity}
    Been watching it on telly and now I [wanted:fancy a go on the wheel]{*book}
    Does everybody [asked:get a wheel to themselves]?{+amenity}
    We made mugs on holiday and I'd like to [wanted:learn to do it properly]{*book}
    [asked:How many days until the mugs are fired]?{+amenity}
    my daughter [wanted:wants to get her hands in some clay], book her in {day} pls{+book}
    does the [asked:clay wash out of clothes]{+amenity}
    I want [wanted:make a plate with my own hands] for gift. Is possible {day}?{+availability}{*book}
    If my pot [asked:cracks in the kiln] do I get another try?{+amenity}
    [wanted:My dog's coat is one big knot]{*book}
    If he's knotted, would you [asked:ring me before shaving him]?{+amenity}
    [wanted:she can't see out from under her fringe], poor thing. any space {day}{+availability}
    Can I [asked:stay with her] during the [*wanted:[term:puppy groom]]?{+amenity}
    [wanted:I can hear his claws clicking on the floor], can I bring him {day} at {time}{+book}{*availability}
    Is there [asked:a charge if he has fleas]?{+amenity}{+price}
    Our husky [wanted:is shedding all over the house] and I can't keep up{*book}
    he's 14 weeks, does he [asked:need both jabs first]{+amenity}
    [wanted:dog went in the canal and he stinks]. how soon can u do{+soonest}{+availability}
    do you [asked:use a cage dryer] after the bath{+amenity}
    My dog [wanted:has a lot of hair and is very hot], please appointment {day}{+book}
    Do two dogs from one house [asked:get done side by side]?{+amenity}
    [wanted:My lower back seizes up every morning]{*book}
    Do I need [asked:a letter from my GP] about my back?{+amenity}
    [wanted:can't lift my arm above my shoulder], anyone free {day}?{+availability}
    should i [asked:wear shorts] if it's my knee{+amenity}
    [wanted:I get pins and needles down one leg] when I drive. I'd like to see somebody {day}.{+book}
    Will I [asked:be sore the day after]?{+amenity}
    [wanted:heel hurts first thing], been 3 weeks now{*book}
    [asked:how many sessions do people usually need] for a heel{+amenity}
    I [wanted:woke up and couldn't turn my head]. What's your first opening?{+soonest}{+availability}
    I had an X-ray on Monday, should I [asked:bring the pictures]?{+amenity}
    Since the baby [wanted:I have pain in the hips when I walk]. Can you book me {day} at {time}?{+book}
    Can I [asked:bring the baby in with me] to the [*wanted:[term:assessment]]?{+amenity}
    [wanted:car's making a squealing noise when I start it]{*book}
    if you can't find the noise [asked:do I still pay]{+amenity}{+price}
    [wanted:There's a puddle of something under the engine], can I drop it round {day}?{+book}{*availability}
    Can I [asked:leave it with you the night before]?{+amenity}
    [wanted:AC only blows warm air]. Y'all have anything {day}?{+availability}
    does an [*wanted:[term:oil change]] [asked:include topping off the fluids]{+amenity}{+price}{+covers}
    [wanted:The steering wheel shakes at 60] and my wife refuses to get in it{*book}
    If it fails the [*wanted:[term:MOT]], [asked:how many days do I get for a retest]?{+amenity}
    [wanted:battery keeps dying overnight], book it in {day} {time}{+book}
    Can I [asked:supply my own battery]?{+amenity}
    My car [wanted:is making white smoke from behind]. When you can see it most soon?{+soonest}{+availability}
    Is the work [asked:guaranteed for 12 months]?{+amenity}
    [wanted:My son is falling behind in maths]{*book}
    Do you [asked:set homework] between maths lessons?{+amenity}
    She [wanted:freezes in exams] though she knows it all. Is anyone free {day} [time:after 4]?{+availability}
    Which [asked:exam boards] do your tutors know?{+amenity}
    [wanted:fractions have defeated both of us], can he come {day}{+book}{*availability}
    do parents [asked:sit in on the first one]{+amenity}
    I need to [wanted:get my English better for a job interview]{*book}
    If we miss one week, [asked:does it roll over]?{+amenity}{*price}{*forfeit}
    My junior [wanted:is failing chemistry] and finals are close. Get her in as soon as you can.{+soonest}{+book}
    Do I get [asked:a progress report] after 6 lessons?{+amenity}
    [wanted:chain keeps coming off]{*book}
    is a new chain [asked:included] in the [*wanted:[term:full service]]{+amenity}{+price}{+covers}
    [wanted:My back wheel wobbles] since I hit a kerb. Can you look at it {day}?{+availability}{*book}
    Do I need to [asked:wash the bike] before I bring it?{+amenity}
    [wanted:brakes go right to the handlebar and nothing happens], put me in {day}{+book}
    [asked:how many days would you keep the bike]{+amenity}
    [wanted:Something clicks every time I pedal] and it's driving me up the wall{*book}
    Can I [asked:borrow a bike] while mine's in?{+amenity}
    I bought bicycle online and [wanted:it is in pieces in the box]. You have time {day}?{+availability}
    If I can't collect until [*day:Monday], is there [asked:a storage fee]?{+amenity}{+price}
    We [wanted:haven't got one decent picture of all of us]{*book}
    [asked:how many pictures do we get] from the [*wanted:[term:family session]]{+amenity}{*price}{*covers}
    I need [wanted:something professional for my LinkedIn], any slots {day}?{+availability}
    Can I [asked:change outfits] halfway through [*wanted:[term:headshots]]?{+amenity}
    Baby's due in May and I [wanted:want some pictures of the bump]{*book}
    Do the photos [asked:come back within two weeks]?{+amenity}
    [wanted:visa people rejected my photo], need a new one asap{+soonest}{+book}
    what if [asked:the baby cries the whole time]{+amenity}
    We just got engaged and would love [wanted:a few shots outdoors]. Put us down for {day}.{+book}
    If it's [asked:raining on the day] do we move indoors?{+amenity}
    I've always [wanted:wanted to play an instrument] and I've just retired{*book}
    Do I have to [asked:own a piano] to start?{+amenity}
    Got a guitar for Christmas and [wanted:don't know where to put my fingers]. Anything {day}?{+availability}
    do i need to [asked:bring anything] to the [*wanted:[term:beginners class]]?{+amenity}
    My daughter [wanted:needs to get through grade 3] by the summer{*book}
    Do you [asked:enter pupils for grade 3] yourselves?{+amenity}{*offers}
    I [wanted:can't hit the high notes] and I've an audition coming. Book me {day} at {time}.{+book}
    I can't read music, [asked:does that matter]?{+amenity}
    my boy [wanted:wants to learn to drum], god help us{*book}
    Do lessons [asked:carry on through half term]?{+amenity}{+hours}
    [wanted:Road signs have gone blurry]{*book}
    Am I [asked:ok to drive home] after the [*wanted:[term:eye test]]?{+amenity}
    [wanted:sat on my glasses], can someone see me {day:today}{+availability}{*book}
    should I [asked:bring my old glasses]{+amenity}
    I'm fed up with specs and [wanted:want to try lenses]. {day} would suit.{+book}
    Should I [asked:leave my lenses out] for 24 hours first?{+amenity}
    [wanted:My eyes are dry and gritty by the evening], have you a space {day}?{+availability}
    Is the test [asked:free for over 60s]?{+amenity}{+price}
    [wanted:frames keep sliding down my nose]{*book}
    [asked:how many days for new glasses to arrive]{+amenity}
    [wanted:My fringe is in my eyes] and I can't stand it any longer{*book}
    Does the [asked:patch test have to be 48 hours before]?{+amenity}
    [wanted:greys are showing again], squeeze me in {day}?{+availability}{*book}
    should I [asked:come with dirty hair] for [*wanted:[term:highlights]]{+amenity}
    [wanted:It hurts when I drink anything cold]. I'd like an appointment {day}.{+book}
    Can I [asked:eat straight after] a [*wanted:[term:filling]]?{+amenity}
    [wanted:the cat keeps scratching her ear]{*book}
    does she [asked:have to be in a carrier]{+amenity}
    [wanted:There's water coming through the kitchen ceiling], how fast can you come?{+soonest}{+availability}
    Is there [asked:a call-out charge] on [*day:Sundays]?{+amenity}{+price}
    I'm [wanted:all knots between the shoulder blades]{*book}
    I've never had one before, [asked:what do I wear]?{+amenity}
    [wanted:The hem's come down on my work dress]. Could I pop in at {time}?{+book}{*availability}
    Is there [asked:a minimum charge] for just one hem?{+amenity}{+price}
    [wanted:curtains are a foot too long for the new house]{*book}
    I've three shirts and a coat, is there [asked:a discount for several things]?{+amenity}{+price}
    looking to [wanted:do something creative with my mum] {day}, got room?{+availability}
    Mum's left-handed, [asked:will that make it harder]?{+amenity}
    [wanted:His beard's gone all crusty and brown], he's a schnauzer{*book}
    He's 13 and wobbly. Can he [asked:lie down while you do him]?{+amenity}
    [wanted:tweaked my hamstring] at practice, need to get it looked at{+book}
    Can I [asked:train the same evening] as a [*wanted:[term:sports massage]]?{+amenity}
    [wanted:Driver's window is stuck down] and it's about to rain. Anything {day:today}?{+availability}
    Does a 2009 diesel [asked:need anything extra] for the test?{+amenity}
    My twins [wanted:need a push with their spelling]{*book}
    Can two children [asked:share one lesson]?{+amenity}
    [wanted:flat again], third time this month, {day} {time} ok?{+availability}{*book}
    do you [asked:stock 26 inch tubes]{+amenity}
    I [wanted:need pictures of my cakes for a website], are you free {day}?{+availability}
    Who [asked:owns the copyright] on [*wanted:[term:product photos]]?{+amenity}
    I played as a girl and would like to [wanted:pick the violin up again]{*book}
    Is 67 [asked:[*age:too old] to start] the violin?{+amenity}
    [wanted:I keep seeing little floaty specks]. Please book me the first you have.{+soonest}{+book}
    Do you [asked:do the puff of air thing]? I hate it{+amenity}
    [wanted:pocket's ripped clean off]{*book}
    can you [asked:match the thread] on a green coat{+amenity}
    [wanted:My throwing is always off centre] and I want someone to show me why{*book}
    Do I have to [asked:come all six weeks] of the [*wanted:[term:evening course]]?{+amenity}
    [wanted:puppy's never been near clippers], want to get him used to it{*book}
    is it [asked:the same groomer each time]{+amenity}{*staff}
    [wanted:My wrist aches from typing], book me whatever you've got {day}{+book}
    Do you [asked:bill my insurer directly] for [*wanted:[term:physio]]?{+amenity}{*price}
    [wanted:It won't go into reverse]{*book}
    can i [asked:wait there] during the [*wanted:[term:MOT]]{+amenity}
    He [wanted:has the 11 plus coming and isn't ready]. When could he start?{+soonest}{+availability}
    Is it [asked:one to one or a group] on [*day:Saturdays]?{+amenity}
    [wanted:The saddle's stuck and I can't raise it]{*book}
    Does the [*wanted:[term:basic service]] [asked:cover electric bikes]?{+amenity}{*price}{*covers}{*offers}
    Gran turns 90 and we [wanted:want a picture of four generations]{*book}
    Can we [asked:bring the dog] to the [*wanted:[term:portrait sitting]]?{+amenity}
    I [wanted:want to sing at my sister's wedding without embarrassing myself]{*book}
    Do you [asked:lend out violins] for the first month?{+amenity}
    my kid [wanted:sits right up against the tv], can you see him {day}{+availability}{*book}
    He's [age:4] and doesn't know his letters. [asked:How do you test him]?{+amenity}
# Practical questions with a service's words, a day or a number in them.
- scenes: site told answered offered
  domains: business
  turns: |
    Is the [asked:deposit 50 percent] for a [*wanted:[term:wedding dress alteration]]?{+amenity}{+price}
    [asked:How many fittings] does a suit usually need?{+amenity}
    if i drop jeans off on a [*day:friday] are they [asked:ready by the monday]{+amenity}
    Does the [*wanted:[term:taster]] [asked:include glazing]?{+amenity}{+price}{+covers}
    Is [asked:[age:eight] [age:too young]] for the wheel?{+amenity}
    are the pots [asked:dishwasher safe]{+amenity}
    Can my husband [asked:just watch] the [*wanted:[term:wheel class]]?{+amenity}
    I have long nails, [asked:must I cut them] for pottery?{+amenity}
    What happens if I'm [asked:ten minutes late]?{+amenity}
    Do you need [asked:24 hours' notice to cancel]?{+amenity}
    Is it [asked:dearer at weekends]?{+amenity}{+price}
    Do I [asked:pay for all ten up front]?{+amenity}{+price}
    does the [*wanted:[term:full groom]] [asked:include ears and teeth]{+amenity}{+price}{+covers}
    [asked:How often should a cockapoo be clipped]?{+amenity}
    Is there [asked:a surcharge over 30 kilos]?{+amenity}{+price}
    Should I [asked:feed him before] a morning groom?{+amenity}
    It's my first time at a physio. [asked:What actually happens]?{+amenity}
    Will I get [asked:exercises to take home]?{+amenity}
    I'm on blood thinners, [asked:is that an issue]?{+amenity}
    My son's [age:16], does [asked:an adult have to come with him]?{+amenity}
    do you [asked:stamp the service book]{+amenity}
    Can I get the [*wanted:[term:MOT]] done [asked:a month early and keep the date]?{+amenity}
    Will you [asked:call me before doing anything over £100]?{+amenity}{*price}
    Is there [asked:a loaner car] with the [*wanted:[term:major service]]?{+amenity}{*price}{*covers}
    Are your tutors [asked:background checked]?{+amenity}
    does he need his [asked:own calculator]{+amenity}
    Can the [*wanted:[term:GCSE maths]] be [asked:done over Zoom]?{+amenity}
    Is [asked:once a week enough] to go up a grade?{+amenity}
    Are [asked:parts on top of the 45]?{+amenity}{+price}{+covers}
    do i take the [asked:child seat off] first{+amenity}
    Can I get the [asked:raw files] from the shoot?{+amenity}
    [asked:What colours should we wear] for a [*wanted:[term:family portrait]]?{+amenity}
    [asked:How many weeks old should the baby be] for [*wanted:[term:newborn photos]]?{+amenity}
    Is [asked:a keyboard with 61 keys good enough] to practise on?{+amenity}
    I'm tone deaf according to my wife. [asked:Is that a lost cause]?{+amenity}
    is there [asked:a concert at the end of term]{+amenity}
    Is [asked:every two years] often enough for an [*wanted:[term:eye exam]]?{+amenity}
    Can I [asked:take my prescription elsewhere] afterwards?{+amenity}
    Excuse me, for the [*wanted:[term:contact lens fitting]] I must [asked:bring some document]?{+amenity}
    I have no experience, [asked:it is ok]?{+amenity}
    My voucher ran out on the 3rd, will you [asked:still honour it]?{+amenity}
    Are you [asked:open] on [*day:Saturdays] for drop-offs?{?openhours}{+hours}
    [asked:What time do you shut] on a [*day:Wednesday]? I'd be collecting a suit{?openhours}{+hours}
    where do people [asked:park] for the evening class{?parking}
    I'm rubbish at art, [asked:will I hold the others up]?{+amenity}
    She's quite shy. [asked:How big are the groups]?{+amenity}
# A remark that sets nothing, then an order or a question.
- scenes: site site told
  domains: business
  turns: |
    I finish work at 6. Can I book a [wanted:[term:bike service]] for {day}?{+book}
    I'm 72 and a bit slow with these things. An [wanted:[term:eye test]] on {day}, please.{+book}
    It's for my wife's 40th. [wanted:[term:Pottery taster]] for {people} on {day}{+book}
    never done it before but here goes, [wanted:[term:wheel throwing]] {day} {time}{+book}
    My son is [age:ten]. I'd like a [wanted:[term:guitar lesson]] for him on {day}.{+book}
    We've just moved here from Leeds. Any [wanted:[term:full groom]] slots {day}?{+availability}
    Wedding's in 9 weeks! Could I have a [wanted:[term:dress fitting]] {day} at {time}?{+book}
    I've been running for twenty years. [wanted:[term:Sports massage]], {day}, please.{+book}
    Car's my mother's, I only drive it Sundays. Book an [wanted:[term:MOT]] for {day}.{+book}
    She's in Year 9 and a bright kid. Is there [wanted:[term:science tutoring]] on {day}?{+availability}
    It's our tenth anniversary so we're treating ourselves. [wanted:[term:Couples shoot]] on {day} please{+book}
    I did two terms at college years ago. Put me on the [wanted:[term:improvers class]] {day}.{+book}
    im off all next week so {day:tuesday} {time} for [wanted:[term:trouser hemming]]{+book}
    My neighbour at number 12 swears by you. [wanted:[term:Nail clip]] for my pug, {day}.{+book}
    I have three kids and no time. What's your soonest [wanted:[term:sight test]]?{+soonest}{+availability}
    Just turned 50 and promised myself this. [wanted:[term:Piano lesson]], {day} at {time}.{+book}
    I am nurse and I work in the nights. I want [wanted:[term:physio assessment]] {day} [time:afternoon].{+book}
    We leave for Florida on the 18th. Can I get a [wanted:[term:tire rotation]] {day}?{+book}{*availability}
    This is a present for my dad. [asked:How much] is a [wanted:[term:bike fit]]?{?price}{+price}
    I've only got an hour on the meter. [asked:How long] is the [wanted:[term:eye exam]]?{?duration}
    She's [age:six] and has never had a lesson. [asked:What do you charge] for [wanted:[term:violin]]?{?price}{+price}
    Starting a new job on Monday. Got any [wanted:[term:headshot]] slots {day:Friday}?{+availability}
    I'm asking for my grandson. Do you [asked:teach left-handed guitar]?{+amenity}{+offers}
    I've had dogs for 40 years. Do you [asked:hand dry]?{+amenity}{*offers}
    School run's done by 9. [wanted:[term:Bath and brush]] at {time:10} {day} please{+book}
    It's a surprise so she doesn't know. {people:Two} for the [wanted:[term:date night class]] on {day}.{+book}
    last one was in 2022 i think. [wanted:[term:eye test]] {day}{+book}
    The bus only comes once an hour. Is {time} free on {day} for a [wanted:[term:follow-up]]?{+availability}
    I'm best man, for my sins. [wanted:[term:Suit alteration]] {day} at {time}.{+book}
    Doing London to Brighton in June, so book me a [wanted:[term:full service]] on {day}{+book}
    He's a rescue, we've had him 5 months. Could he have a [wanted:[term:puppy trim]] {day}?{+book}{*availability}
    My shifts are four on four off. I'll take {day} at {time} for a [wanted:[term:singing lesson]].{+book}
    Her mocks are in January. [wanted:[term:English tuition]], {day} [time:after 5]{+book}
    Baby is 8 days old today! Any space for a [wanted:[term:newborn session]] {day}?{+availability}
    I get paid on the 25th. Book the [wanted:[term:brake check]] for {day:the 26th}.{+book}
    Long story but I'm between cars. [asked:Where are you] exactly?{?address}
    My sister did it in March and loved it. What classes do you run?{+list}
    I'm a retired teacher with time on my hands. What lessons do you offer?{+list}
    My husband he is 65 next week. I like to book [wanted:[term:portrait session]] for {day}.{+book}
    first dog, first groom, no idea what im doing lol. [wanted:[term:puppy intro]] {day} pls{+book}
    I usually go to a place in town but they've shut. [wanted:[term:Zip replacement]], {day}.{+book}
    We're only here for 3 days. Is the [wanted:[term:pottery painting]] on {day} full?{+availability}
    I've worn glasses since I was five. [wanted:[term:Contact lens trial]] on {day}, please.{+book}
    Got a meeting till 2. Could do {time:3} for the [wanted:[term:gear tune]]{+book}{*availability}
    It's for my mother, who's 81. [asked:Are there stairs]?{+amenity}
    I'm a student so money's tight. [asked:How much] for a [wanted:[term:puncture repair]]?{?price}{+price}
    Played trumpet in high school, that's about it. Sign me up for [wanted:[term:beginner piano]] {day}.{+book}
    Truck has 140,000 on it and runs great. Just an [wanted:[term:oil change]], {day} at {time}.{+book}
    Graduation is at 11 and lunch is at 1. [wanted:[term:Graduation photos]] at {time:4} on {day}?{+availability}{*book}
    My surgeon retired last year. Anyway, [wanted:[term:rehab session]] {day} at {time}{+book}
    I pick the kids up at 3.15, so anything [time:before 2] on {day}?{+availability}
    She passed grade 2 with merit last week! Another [wanted:[term:flute lesson]] {day} please{+book}
    hes my sisters dog im just minding him. [wanted:[term:wash and dry]] {day}{+book}
    We're both complete beginners. {people:Two} places on [wanted:[term:hand building]], {day}.{+book}
    I live about 20 minutes away. Is [wanted:[term:Priya]] in on {day} with any gaps?{+availability}{+staff}{*hours}
    It was my father's jacket and means a lot. I'd like a [wanted:[term:relining]] booked for {day}.{+book}
    My exam is on 12 May. When is the next free [wanted:[term:French lesson]]?{+soonest}{+availability}
    Been meaning to do this since January. Book me in for {day} at {time}.{+book}
    I work from home Mondays and Fridays. Let's do {day:Friday} at {time}.{+book}
    It's my day off and I've nothing planned. Anything going {day:today}?{+availability}
# An order and a question in one turn.
- scenes: site site told answered
  domains: business
  turns: |
    [wanted:[term:Pottery taster]] for {people} on {day} please. Do you [asked:provide aprons]?{+book}{+amenity}
    Do I need to [asked:bring anything]? And book me the [wanted:[term:beginners class]] {day}{+book}{+amenity}
    Book a [wanted:[term:full groom]] {day} at {time}, and [asked:how long] will he be there?{?duration}{+book}
    [asked:how much] is an [wanted:[term:MOT]], and can you put me in for {day}{?price}{+book}{+price}
    I'd like an [wanted:[term:eye test]] on {day}. Will you [asked:use drops]?{+book}{+amenity}
    Is there [asked:parking]? I want a [wanted:[term:physio assessment]] {day} at {time}.{?parking}{+book}
    [wanted:[term:trouser hem]] {day} {time} pls, do u [asked:take card]{+book}{+amenity}{*price}
    Can I [asked:pay on collection]? Either way book the [wanted:[term:bike service]] for {day}.{+book}{+amenity}{*price}
    Put my son down for [wanted:[term:maths tuition]] {day}. Should he [asked:bring his school books]?{+book}{+amenity}
    [asked:What's your address]? Also I need [wanted:[term:passport photos]] {day} at {time}{?address}{+book}
    We'll take the [wanted:[term:family shoot]] on {day}. Are [asked:prints included]?{+book}{+amenity}{+price}{+covers}
    [wanted:[term:guitar lesson]] {day} [time:evening], and have you [asked:got one I can borrow]{+book}{+amenity}
    [wanted:My coat's lost all its buttons]. Book me {day}, and do you [asked:have buttons there]?{+book}{+amenity}
    Do you [asked:treat [age:under 18s]]? My lad [wanted:has hurt his ankle] and I'd like him seen {day}.{+book}{+amenity}{*offers}
    Any [wanted:[term:wheel class]] spaces {day}, and [asked:when would I get my pots back]?{+availability}{+amenity}
    [asked:What time do you open]? I'd like the first [wanted:[term:oil change]] on {day}.{?openhours}{+soonest}{+book}{+hours}
    Schedule a [wanted:[term:brake inspection]] for {day} at {time}. Is there [asked:wifi in the waiting room]?{+book}{+amenity}
    i want book [wanted:[term:piano lesson]] {day}. [asked:how much it cost]?{?price}{+book}{+price}
    Is a [asked:deposit needed]? Please reserve a [wanted:[term:dress fitting]] for {day}.{+book}{+amenity}{+price}
    Is [wanted:[term:Tom]] free {day}, and does he [asked:work on tandems]?{+availability}{+amenity}{*offers}{*staff}
    [wanted:[term:Nail trim]] at {time} please. Can I [asked:hold her while you do it]?{+book}{+amenity}
    [asked:how long] does the [wanted:[term:contact lens check]] take? book it for {day} anyway{?duration}{+book}
    Sign {people:me and my daughter} up for [wanted:[term:pottery painting]] {day}. Is there [asked:an [age:age limit]]?{+book}{+amenity}
    Do you [asked:sell gift vouchers]? And I'll have a [wanted:[term:singing lesson]] myself on {day}.{+book}{+amenity}
    Get me in for [wanted:[term:headshots]] {day}. Do you [asked:retouch them]?{+book}{+amenity}{*offers}
    [wanted:Engine's rattling]. Can you fit it in {day}, and do you [asked:collect]?{+availability}{+amenity}{*book}
    [wanted:[term:follow-up]] {day} at {time}, and can i get [asked:a receipt for my insurance]{+book}{+amenity}
    Can she [asked:keep the same tutor each week]? Start her on {day} at {time} please.{+book}{+amenity}
    I'd like the [wanted:[term:puppy groom]] on {day}; [asked:what does it come to]?{?price}{+book}{+price}{+total}
    whats ur [asked:number] in case im late, and book [wanted:[term:gear tune]] {day} {time}{?phone}{+book}
    Please book [wanted:[term:jacket sleeves]] for {day}. Would it be [asked:done within the week]?{+book}{+amenity}
    Is it [asked:step free]? If so, an [wanted:[term:eye test]] for my father on {day}.{+amenity}{*book}{+hedge}
# A yes and a question.
- scenes: confirming confirming checked offered
  domains: business
  turns: |
    Yes please. Do I need to [asked:bring anything]?{+affirm}{*book}{+amenity}
    yes, and [asked:what should I wear]{+affirm}{*book}{+amenity}
    Go ahead. [asked:How long] will it take?{?duration}{+affirm}{*book}
    yep book it, [asked:how much] will that be{?price}{+affirm}{*book}{+price}{*total}
    That's right. Can I [asked:wait while you do it]?{+affirm}{*book}{+amenity}
    Perfect, yes. [asked:Where exactly are you]?{?address}{+affirm}{*book}
    Sure. Do you [asked:take Amex]?{+affirm}{*book}{+amenity}{*price}
    yes ok. i never did before, [asked:is problem]?{+affirm}{*book}{+amenity}
    Lovely, do that. Should I [asked:walk him first]?{+affirm}{*book}{+amenity}
    Can I [asked:pay cash]? And yes, that's fine.{+affirm}{*book}{+amenity}{*price}
    Yes. [asked:What does she take home] at the end?{+affirm}{*book}{+amenity}
    yeah go on, is there [asked:parking] round there{?parking}{+affirm}{*book}
    Sounds good, book it. Should I [asked:come ten minutes early]?{+affirm}{*book}{+amenity}
    Yes thanks. Will it be [asked:ready the same day]?{+affirm}{*book}{+amenity}{*thanks}
    correct. do i [asked:leave the keys] with someone{+affirm}{*book}{+amenity}
    All good, confirm it. Does he [asked:need his own music book]?{+affirm}{*book}{+amenity}
    Yes, and can my [asked:friend come to watch]?{+affirm}{*book}{+amenity}
    Please do. Is it [asked:24 hours to cancel]?{+affirm}{*book}{+amenity}
    yup. do you [asked:text when it's done]{+affirm}{*book}{+amenity}
    Do I [asked:bring the shoes too]? Yes to the booking.{+affirm}{*book}{+amenity}
    That works. [asked:How many photos] do we end up with?{+affirm}{*book}{+amenity}
    Yes indeed. Ought I to [asked:bring my reading glasses]?{+affirm}{*book}{+amenity}
    ok yes, [asked:when do you close] that day{?openhours}{+affirm}{*book}{+hours}
    Absolutely. She's [age:7], do I [asked:stay in the room]?{+affirm}{*book}{+amenity}
    Aye, that'll do. Is [asked:VAT included]?{+affirm}{*book}{+amenity}{+price}{+covers}
    yes pls and [asked:which door] do i use{+affirm}{*book}{+amenity}
    Book it. I've a bad hip, is there [asked:somewhere to sit]?{+affirm}{*book}{+amenity}
    Great, yes. Are [asked:clay and firing extra]?{+affirm}{*book}{+amenity}{+price}{+covers}
# Which service suits, and two compared.
- scenes: site site told listed answered
  domains: business
  turns: |
    which of your lessons is [wanted:ok for a complete beginner]?{*list}{*amenity}{+among}
    what would you suggest [wanted:for a [age:ten year old]]?{*list}{*amenity}{*among}
    Is the [*wanted:[term:wheel class]] [asked:ok for a [age:ten year old]]?{+amenity}
    Which groom is right [wanted:for a doodle with a thick coat]?{*list}{*amenity}{+among}
    What should I book [wanted:for a sore shoulder]?{*list}{*amenity}{*among}
    what do you recommend [wanted:for a car that only does short trips]{*list}{*amenity}{*among}
    Would the [*wanted:[term:interim service]] be [asked:enough for a low mileage car]?{+amenity}
    Which test do I need [wanted:for contact lenses]?{*list}{*amenity}{*among}
    I've never touched clay. Which class is [wanted:for total novices]?{*list}{*amenity}{+among}
    What have you got [wanted:for a teenager who hates maths]?{*list}{*amenity}{+among}
    which service [wanted:for a bike that's sat outside all winter]{*list}{*amenity}{*among}
    Which package works [wanted:for a big family with toddlers]?{*list}{*amenity}{+among}
    Is the [*wanted:[term:mini session]] [asked:long enough for a toddler]?{+amenity}
    What instrument would you start [wanted:a [age:five year old]] on?{*list}{*amenity}{*among}
    Please, which lesson is good [wanted:for person with no experience]?{*list}{*amenity}{+among}
    what would be [wanted:good as a birthday present]{*list}{*amenity}{*among}
    My mum's 78. Which of the classes is [wanted:easy on the hands]?{*list}{*amenity}{+among}
    Not sure what to pick [wanted:for a nervous older dog]{*list}{*amenity}{*among}
    Which appointment is the one [wanted:for a new patient]?{*list}{*amenity}{+among}
    Is the [*wanted:[term:group lesson]] [asked:alright for someone shy]?{+amenity}
    which one do i choose [wanted:for taking in a dress]{*list}{*amenity}{*among}
    What do y'all suggest [wanted:for a first groom]?{*list}{*amenity}{*among}
    Anything [wanted:suitable for a couple]?{*list}{*amenity}{+among}
    She's about grade 4. Which teacher is [wanted:good with teenagers]?{*list}{*amenity}{+among}{*staff}
    what's the right exam [wanted:for a diabetic]{*list}{*amenity}{*among}
    Which shoot would you advise [wanted:for an actor's portfolio]?{*list}{*amenity}{*among}
    I've done one taster. What's [wanted:the next step for an improver]?{*list}{*amenity}{*among}
    Which sessions are [wanted:aimed at adults]?{*list}{*amenity}{+among}
    Would a [*wanted:[term:standard eye test]] [asked:do for a child]?{+amenity}
    what do most people get [wanted:for a commuter bike]{*list}{*amenity}{*among}
    Where would you start someone [wanted:who can't read music]?{*list}{*amenity}{*among}
    Which tutor is [wanted:used to dyslexia]?{*list}{*amenity}{+among}{*staff}
    Which of your classes could [wanted:a parent and child do together]?{*list}{*amenity}{+among}
    what would u put [wanted:a short haired dog] in for{*list}{*amenity}{*among}
    Which treatment is meant [wanted:for runners]?{*list}{*amenity}{+among}
    [wanted:[term:taster]] or [wanted:[term:six week course]] for someone who's never tried?{+compare}
    What's the difference between a [wanted:[term:bath and brush]] and a [wanted:[term:full groom]]?{+compare}
    Would [wanted:[term:physio]] or [wanted:[term:sports massage]] be [*rank:better] for a tight calf?{+compare}
    is the [wanted:[term:full service]] much more than the [wanted:[term:interim]]{+compare}{*price}
    For an [age:eight year old], [wanted:[term:piano]] or [wanted:[term:violin]]?{+compare}
    [wanted:[term:online tutoring]] vs [wanted:[term:in person]], how do they differ{+compare}
    How is a [wanted:[term:safety check]] different to a [wanted:[term:tune-up]]?{+compare}
    Can't decide between [wanted:the studio shoot] and [wanted:the outdoor one]{+compare}
    whats the [wanted:[term:OCT scan]] got that the [wanted:[term:standard test]] hasnt{+compare}
    Is [wanted:[term:invisible mending]] the same as a [wanted:[term:patch repair]]?{+compare}
    Which is [rank:cheaper], [wanted:[term:hand building]] or [wanted:[term:throwing]]?{+compare}{+price}
    [wanted:half hour] or [wanted:full hour] for a kid who fidgets?{+compare}
    What is different between [wanted:[term:hand strip]] and [wanted:[term:clip]]? Sorry for my English{+compare}
    Which is [rank:quicker], the [wanted:[term:diagnostic]] or the [wanted:[term:health check]]?{+compare}
    He's [age:12]. Would you go [wanted:[term:group class]] or [wanted:[term:one to one]]?{+compare}
    [wanted:[term:machine hem]] v [wanted:[term:original hem]], talk me through it{+compare}
    I'm torn. [wanted:[term:Acoustic guitar]] or [wanted:[term:electric guitar]] to begin with?{+compare}
    [asked:how much] more is the [wanted:[term:full day]] than the [wanted:[term:half day]]{?price}{+compare}{+price}
    Should I see [wanted:[term:Priya]] or [wanted:[term:Tom]] about a knee?{+compare}
    Is the [wanted:[term:pottery painting]] more of a kids' thing than the [wanted:[term:clay workshop]]?{+compare}
# Everything run together, and wishes for a member of staff.
- scenes: site site told
  domains: business
  turns: |
    [wanted:[term:eye test]] {day} {time} [person:<first-name> <surname>] [phone:07700 900412]{+book}
    hi book [wanted:[term:full groom]] {day} {time} name [person:<first-name> <surname>] phone [phone:07700 900587]{+book}{*greet}
    [person:<first-name> <surname>] [phone:555-0171] [wanted:[term:oil change]] {day} {time}{+book}
    i want [wanted:[term:piano lesson]] {day} at {time} my name [person:<first-name> <surname>] my number [phone:07700 900236]{+book}
    pls [wanted:[term:mot]] {day} {time} [person:dave okoro] [phone:07700900651] thx{+book}{*thanks}
    hello i am [person:Agnieszka Wrona] i need [wanted:shorten trousers] {day} {time} tel [phone:07700 900904]{+book}{*greet}
    {day} {time} [wanted:[term:physio]] [person:sam whitlow] [phone:555 0138]{+book}
    [wanted:[term:pottery taster]] {people} people {day} {time} under [person:bhatt] [phone:07700 900119]{+book}
    its [person:mo] [phone:07700 900763] [wanted:bike brakes broke] can i come {day} {time}{+book}{*availability}
    book for my son [wanted:[term:maths]] {day} {time} i am [person:<first-name> <surname>] [phone:555-0126]{+book}
    [wanted:[term:headshots]] {day} {time} [person:<first-name> <surname>] [email:kit.lowe@example.com]{+book}
    Good day, myself [person:Ravi Menon], kindly book [wanted:[term:eye exam]] {day} {time}, mobile [phone:07700 900845]{+book}{*greet}
    need [wanted:[term:nail trim]] {day} {time} [person:tasha greer] cell [phone:312-555-0149]{+book}
    name [person:li wen] phone [phone:07700 900372] want [wanted:[term:violin lesson]] {day} {time}{+book}
    [phone:07700 900528] [person:gary] [wanted:[term:full service]] {day} at {time} cheers{+book}{*thanks}
    please for {day} hour {time} one [wanted:[term:dress fitting]], [person:Carmen Ibarra], [phone:555-0193]{+book}
    yo [wanted:[term:tune up]] {day} {time} [person:deshawn] [phone:555-0104]{+book}
    my dog [wanted:need haircut] {day} {time} name is [person:yusuf demir] number [phone:07700 900690]{+book}
    [wanted:[term:family photos]] {people} of us {day} {time} [person:<first-name> <surname>] [phone:07700 900457]{+book}
    can u do [wanted:[term:sports massage]] {day} {time} im [person:ellie marsh] on [phone:07700 900981]{+book}{*availability}
    [person:<first-name> <surname>] here [wanted:[term:guitar]] w [wanted:[term:tom]] {day} {time} [phone:555-0157]{+book}
    i like reserve [wanted:[term:wheel class]] {day} {time} for {people:2 person} [person:hana sato] [phone:07700 900043]{+book}
    [person:mrs adeyemi] [wanted:[term:sight test]] {day} {time} ring [phone:01632 960218]{+book}
    [wanted:car no start good] i bring {day} {time} [person:ionut] [phone:07700 900326]{+book}
    [wanted:[term:zip repair]] {day} {time} [person:jo pike]{+book}
    {time} {day} [wanted:[term:english lesson]] [person:Thiago Reis] whatsapp [phone:07700 900874]{+book}
    book [wanted:[term:puncture repair]] {day} [time:morning] [person:ned] [phone:07700900165]{+book}
    appointment {day} {time} please [person:<first-name> <surname>] [phone:555-0188] [wanted:back pain]{+book}
    [wanted:[term:singing lesson]] with [wanted:[term:priya]] {day} {time} [person:<first-name> <surname>] [phone:07700 900709]{+book}
    hiya [wanted:[term:puppy trim]] {day} {time} dog is milo im [person:becca shaw] [phone:07700 900252]{+book}{*greet}
    for my daughter [age:9 years] [wanted:[term:piano]] {day} {time} mother name [person:Olena Koval] [phone:07700 900538]{+book}
    [wanted:[term:brake pads]] ford focus {day} {time} [person:r. hussain] [phone:07700 900617]{+book}
    [wanted:[term:passport photo]] {day} {time} [person:ana] [phone:555-0112] thank you very much{+book}{*thanks}
    [wanted:[term:contact lens check]] {day} {time} surname [person:<surname>] mob [phone:07700 900493]{+book}
    A [wanted:[term:follow-up]] with [wanted:[term:Priya]] on {day}, please{+book}
    [wanted:[term:guitar lesson]] {day}, anyone but [unwanted:[term:Tom]]{+book}{+any}
    [wanted:[term:full groom]] {day} at {time}, whoever's free{+book}{+any}
    Could it be [wanted:[term:Marta]] who does the [wanted:[term:fitting]]? {day} if she's in{+book}{*availability}{*hedge}
    I'd like [wanted:[term:Dr Shah]] for my [wanted:[term:eye test]], not [unwanted:[term:Mr Bell]]{+book}
    any mechanic is fine, [wanted:[term:MOT]] {day}{+book}{+any}
    Does [wanted:[term:Owen]] have a [wanted:[term:bike fit]] free {day}?{+availability}
    i want with teacher [wanted:[term:Elena]] please, {day} {time}{+book}
    Book [wanted:[term:maths]] for {day} with someone other than [unwanted:[term:Graham]], they didn't click{+book}{*any}
    Don't mind who takes it. [wanted:[term:Wheel class]], {day}.{+book}{+any}
    [wanted:[term:Jess]] did him last time and he adored her. Same again {day}?{+book}{*availability}{*same_time}{*also}
    when's [wanted:[term:priya]] next in with a gap{+soonest}{+availability}{*staff}{*hours}
    I'd rather have [wanted:a female physio], {day} if poss{+book}
    [wanted:[term:Portraits]] {day} at {time}, [wanted:[term:Callum]] behind the camera please{+book}
    not [unwanted:[term:tom]] pls. [wanted:[term:sports massage]] {day} {time}{+book}
    Whoever can do it soonest, I need a [wanted:[term:hem]]{+soonest}{+book}{+any}
- scenes: asking offered checked retimed
  domains: business
  turns: |
    with [wanted:[term:Priya]]{*book}
    anyone but [unwanted:[term:Tom]]{*book}{*another}{+any}
    whoever's free{*book}{+any}
    can it be [wanted:[term:Sunil]]{*book}{*another}{*availability}
    I don't mind who does it{*book}{+any}
    [wanted:[term:Hannah]] if she's around, {day}{*book}{*availability}{*hedge}
    Preferably not [unwanted:[term:Derek]], he's a bit rough{*book}{*another}
    any of them is fine, {time}{*book}{+any}
    with [wanted:[term:Mei]] please, she knows my back{*book}
    is not important who, {day} {time}{*book}{+any}
    Put me with [wanted:[term:Luca]] rather than [unwanted:[term:Ben]]{*book}{*another}{*change}
    Either teacher's fine by us{*book}{+any}
- scenes: naming
  domains: business
  turns: |
    [person:nadia karim] [phone:07700 900184]{*book}
    its [person:pete] [phone:07700900742] and with [wanted:[term:priya]] if poss{*book}
    my name [person:Duc Tran] my phone [phone:555-0135]{*book}
    [person:<first-name> <surname>], [phone:07700 900366]. Do I need to [asked:bring anything]?{+amenity}{*book}
    [person:carol finch] [phone:01632 960774] [asked:where do i park]{?parking}{*book}
    It's for my son but put it under [person:<first-name> <surname>], [phone:555-0167]{*book}
# Follow-ups that lean on the last answer.
- scenes: answered answered told listed offered
  domains: business
  turns: |
    and the [rank:longer] one?{*another}{+echo}
    [asked:how much] is that{?price}{+price}
    ok that one then, {day:saturday} [time:morning]{+book}{*affirm}
    and [asked:how long] is that one{?duration}
    what about the [wanted:kids] one?{+echo}
    [asked:how much] for the [rank:shorter] one{?price}{+price}
    Right, I'll have that. {day} at {time}.{+book}{*affirm}
    is that [asked:per person]{?price}{*amenity}{+price}
    Is that [asked:with parts] or without?{+amenity}{+price}{+covers}
    does that [asked:include the firing]{+amenity}{+price}{+covers}
    and for [wanted:a big dog]?{+echo}
    And if it's [wanted:lined]?{+echo}
    is that one free {day}{+availability}
    When's the next one of those?{+soonest}{+availability}
    go on then, that one, {day}{+book}{*affirm}
    Would that be [asked:ok for a beginner]?{+amenity}
    and would she [asked:need anything for it]{+amenity}
    Sounds like the one. Anything {day} [time:after 5]?{+availability}{*book}
    [asked:What's that cost] these days?{?price}{+price}
    and the [wanted:[term:full service]]?{+echo}
    what about with [wanted:[term:Priya]]{*another}{*availability}{*echo}
    Is it [asked:the same price] on a [*day:Sunday]?{?price}{*amenity}{+price}
    ok the [rank:cheaper] one, {day} {time}{+book}
    That sounds right for him. Book it for {day}.{+book}{*affirm}
    So [asked:how much] for {people:two} of us?{?price}{+price}{+total}
    this one is good, i take it {day}{+book}{*affirm}
    and the [wanted:evening] one, [asked:how long] is that{?duration}
    Do I get to [asked:keep it]?{+amenity}
    does that one [asked:come with prints]{+amenity}{+price}{+covers}
    Fine, let's do that, {day} [time:afternoon] if you have it{+book}{*affirm}{*availability}{*hedge}
    and [wanted:both legs]?{+echo}
    Hmm. And the [wanted:private] one?{+echo}
    is that [asked:every week]{+amenity}{*hours}
    [asked:How many lessons] is that altogether?{+amenity}
    Oh that's not bad. Can I do it {day}?{+book}{*availability}
    ok and [asked:how much] if i add the [wanted:[term:nail trim]]{?price}{+price}{*total}{*also}
    Is that the one that [asked:takes the photo of your eye]?{+amenity}
    cool, that, {time}{+book}{*affirm}
    and this [asked:how much cost]?{?price}{+price}
    Could [wanted:[term:Tom]] do that one on {day}?{+availability}{*book}
    Great, the [wanted:hour] one then, {day} at {time}{+book}
    would that [asked:fix the clicking] though{+amenity}
    And the [wanted:basic] one is [asked:how much]?{?price}{+price}
    Good to know. Put me down for it {day}, then.{+book}{*affirm}
    Is that [asked:instead of the test or as well]?{+amenity}
    in that case the [wanted:[term:taster]], {day}, {people} of us{+book}
    [asked:how long] would i be without it{?duration}{*amenity}
    Same question for the [wanted:[term:improvers class]]{+echo}
    That's the one I meant. Soonest you have?{+soonest}{+availability}{*book}
    alright, two of those, {people:me and my wife}, {day}{+book}{*also}
    Does that [asked:apply to children too]?{+amenity}
    k what times {day} for that{+availability}
    I'll think about that one, don't book it yet{+hold}{*decline}
    and is that [asked:indoors]{+amenity}
    Then we'll go with what you suggested, {day} at {time}{+book}{*affirm}
    what about the [wanted:online] version, [asked:how much]{?price}{+price}{*echo}
    Is there a [rank:shorter] one of those?{*another}
    Would she [asked:be with kids her own age] in that?{+amenity}
    That'll do nicely. {day}, and it's [person:<first-name> <surname>].{+book}{*affirm}
    ok so just the [wanted:[term:hem]] then, {day} [time:lunchtime]{+book}
# "Just" and "only" choose or ask, and hold nothing back.
- scenes: listed listed told answered
  domains: business
  turns: |
    Just the [wanted:[term:trim]] I think{*book}
    just the [wanted:[term:basic]] one I reckon{*book}
    Only the [wanted:[term:service]] for now, thanks{*book}{*thanks}
    I think just the [wanted:[term:polish]]{*book}
    Probably just a [wanted:[term:check-up]]{*book}
    Only the [wanted:[term:lesson]], I suppose{*book}{*hedge}
    just [wanted:[term:brakes]] i guess{*book}{*hedge}
    Hmm, just the [wanted:short one] I think{*book}
    Maybe only the [wanted:[term:consultation]] to begin with{*book}
    Just the [wanted:[term:hem]], I'd say{*book}
    Just looking for now I think{+hold}
    Only asking at this stage{+hold}
    Only twenty minutes? So I [asked:get it back] that afternoon?{+amenity}
    Just an hour? And then it's [asked:ready to take home]?{+amenity}
    Only £20? Does that [asked:include the parts]?{+amenity}{+price}{+covers}
    So I'd [asked:have it back] the same day?{+amenity}
    I'm asking [asked:when it would be ready]{+amenity}
    I meant [asked:how soon I can collect it]{+amenity}
    Is it [asked:free]?{?price}{+price}
    And is the first visit [asked:free of charge]?{?price}{+price}
    Does that [asked:cost anything]?{?price}{+price}
    Do they [asked:take as long] as each other?{?duration}{*compare}
# To come and see somebody is an appointment.
- scenes: site site told answered
  domains: business
  turns: |
    Can I come in and talk to someone about [wanted:a wedding order]?{+book}
    Could I come and see somebody about [wanted:my knee]?{+book}
    I'd like to pop in and speak to someone about [wanted:new glasses]{+book}
    can i come have a chat with someone about [wanted:a tattoo] {day}{+book}
    I'd like to sit down with one of you and go over [wanted:my tax return]{+book}
    Could we meet someone to discuss [wanted:a family portrait]? [asked:What would that cost]?{+book}{?price}{+price}
    I want to come by and talk to a mechanic about [wanted:a noise]{+book}
    May I make an appointment to talk to someone about [wanted:lessons]?{+book}
    Can I talk to someone now instead of this chat?{+person}
    I'd like someone to ring me about it{+person}{*message}
    Is there a person I can speak to on the phone?{+person}{*amenity}
    [wanted:[term:taster]] {day} {time} {people:jus me}{+book}
    hiya can i get on the [wanted:[term:beginners class]] {day}, {people:just me}{+book}{*greet}
    book the [wanted:[term:tour]] {day} at {time}, {people:only me}{+book}
- scenes: retimed retimed checked offered
  domains: business restaurant
  turns: |
    Before I cannot. You have something more late?{+later}{*decline}{*availability}
    that is too soon, is possible more late the same day?{+later}{*decline}{*availability}
    I can't do earlier, what is there after?{+later}{*decline}{*availability}
    too late for me, something more early?{+earlier}{*decline}{*availability}
    nothing further on in the day?{+later}{*availability}
    no good, what about further into the afternoon{+later}{*decline}{*availability}
    nah the day before, {day} same time{*decline}{*book}{*availability}{+same_time}
