# Who does the work and on which days, when a place is open, and the last slot or train, each beside its lookalikes; model-written and model-labelled.
# 1. Who gives a service.
- scenes: site site told answered
  domains: business
  turns: |
    [asked:Who does] the [wanted:[term:highlights]]?{+amenity}{+staff}
    [asked:who teaches] [wanted:[term:pilates]]{+amenity}{+staff}
    [asked:Who is the instructor] for [wanted:[term:spin]]?{+amenity}{+staff}
    [asked:Who works there]?{+amenity}{+staff}{*list}
    [asked:what stylists do you have]{+amenity}{+staff}{*list}
    [wanted:[term:boxfit]] [asked:coach]?{+amenity}{+staff}
    [asked:hwo dose] the [wanted:[term:acrylics]]{+amenity}{+staff}
    [asked:Who's the go-to] for [wanted:curly hair] at your place?{+amenity}{+staff}
    The [wanted:[term:bread course]] is [asked:led by whom]?{+amenity}{+staff}
    [asked:How is called the professor] of [wanted:[term:salsa]]?{+amenity}{+staff}
    Kindly intimate [asked:which doctor is conducting] the [wanted:[term:diabetes review]].{+amenity}{+staff}
    [asked:Which one of y'all works on] [wanted:transmissions]?{+amenity}{+staff}
    My sister came in before her wedding and hasn't stopped going on about it, and now it's my turn, so I was wondering [asked:who it is that does] your [wanted:[term:bridal make-up]], as she's forgotten the name.{+amenity}{+staff}
    Remind me [asked:what your hygienist is called]{+amenity}{+staff}
    [asked:Run me through the team]{+amenity}{+staff}{*list}
    Does [wanted:[term:Priya]] [asked:teach] [wanted:[term:yin yoga]]?{+amenity}{+staff}
    Does [wanted:Callum] [asked:take] the [wanted:[term:improvers group]]?{+amenity}{+staff}
    is it [wanted:jade] [asked:that does] [wanted:[term:microblading]]{+amenity}{+staff}
    [wanted:[term:Hot stones]] is [wanted:[term:Mei]]'s [asked:department], right?{+amenity}{+staff}
    Does [wanted:Dr Lindqvist] [asked:still practise there]?{+amenity}{+staff}
    I heard [wanted:[term:Winston]] [asked:retired]. Say it isn't so{+amenity}{+staff}
    Have you got a [wanted:Becky] [asked:working for you]?{+amenity}{+staff}
    [asked:who took over] [wanted:[term:zumba]] from carla{+amenity}{+staff}
    Do you do the [wanted:[term:piano tuning]] [asked:yourself or send someone]?{+amenity}{+staff}
    [asked:Who's behind the camera] for the [wanted:[term:newborn shoot]]?{+amenity}{+staff}
    Any idea [asked:who skippers] the [wanted:[term:mackerel trip]]?{+amenity}{+staff}
    [asked:Which artists can I pick from] for a [wanted:[term:half sleeve]]?{+amenity}{+staff}{*list}
    Is the [wanted:[term:chemistry tuition]] [asked:with a man or a woman]?{+amenity}{+staff}
    [asked:Who does] [wanted:[term:acupuncture]] and [asked:how much] is it?{+amenity}{+staff}{?price}{+price}
    Hi, I'd love to know [asked:who your farrier is]{+amenity}{+staff}{*greet}
    Is [wanted:Arjun] [asked:the only one doing] [wanted:[term:automatic lessons]]?{+amenity}{+staff}
    Our old spaniel gets in such a state with strangers, he shook all the way home from the last place, so before anything else could you say [asked:who'd actually be handling him] for the [wanted:[term:bath and clip]]?{+amenity}{+staff}{*hold}
    [asked:name of ur sparky]?{+amenity}{+staff}
    Is [wanted:[term:Noor]] [asked:one of your opticians]?{+amenity}{+staff}
    [asked:Who should I ask for] if I want [wanted:cornrows]?{+amenity}{+staff}
    Am I right that [wanted:Mrs Tranter] [asked:has] the [wanted:[term:grade five ballet]] now?{+amenity}{+staff}
- scenes: offered checked confirming answered
  domains: business
  turns: |
    [asked:who with]?{+amenity}{+staff}
    [asked:Who's that with]?{+amenity}{+staff}
    [asked:Who teaches it]?{+amenity}{+staff}
    [asked:which dentist] tho{+amenity}{+staff}
    [asked:Taught by]?{+amenity}{+staff}
    Is that [asked:with] [wanted:[term:Hamish]]?{+amenity}{+staff}
    is that one of [wanted:leanne]'s [asked:classes]{+amenity}{+staff}
    [asked:Whose chair would I be in]?{+amenity}{+staff}
    And [asked:who will attend me]?{+amenity}{+staff}
    Sounds good, but [asked:who's the provider]?{+amenity}{+staff}{*affirm}
    Before I say yes, [asked:who am I getting]?{+amenity}{+staff}{+hold}
    yep do it. [asked:whos the trainer] btw{+affirm}{*book}{+amenity}{+staff}
    Would that be [wanted:Mr Oyelaran] [asked:or a locum]?{+amenity}{+staff}
    Does [wanted:[term:Tess]] [asked:do that one] herself?{+amenity}{+staff}
    I don't mean to be a nuisance, only my knee was never right after the young man had a go at it, so might I know [asked:which of them it would be]?{+amenity}{+staff}{*hold}
- scenes: listed
  domains: business
  turns: |
    [asked:who does which]{+amenity}{+staff}{*compare}
    [asked:Who takes] the second one?{+amenity}{+staff}
    Does [wanted:Rhian] [asked:teach any of those]?{+amenity}{+staff}{*among}
    Which of those two [asked:does] the [wanted:[term:colour correction]], [wanted:[term:Ali]] or [wanted:[term:Bea]]?{+amenity}{+staff}{*compare}{*among}
    [asked:Different teachers] for those, or the same?{+amenity}{+staff}{*compare}
- scenes: made recalled changed
  domains: business
  turns: |
    [asked:Who am I seeing]?{*recall}{*amenity}{+staff}
    ta. [asked:who do i ask for] when i get there{*thanks}{*recall}{*amenity}{+staff}
    Is it [asked:still with] [wanted:[term:Dominic]]?{*recall}{*amenity}{+staff}
    [asked:Which plumber are you sending]?{*recall}{+amenity}{+staff}
    Will [wanted:Aoife] [asked:be the one doing it]?{*recall}{*amenity}{+staff}
    Awesome, and [asked:who's gonna be our guide]?{*thanks}{*recall}{+amenity}{+staff}
- scenes: site told answered
  domains: business
  turns: |
    [wanted:[term:Sports massage]] {day} at {time} please. [asked:Who will it be with]?{+book}{+amenity}{+staff}
    got space in [wanted:[term:wheel throwing]] {day}? also [asked:whos the tutor]{+availability}{+amenity}{+staff}
    My daughter has a check-up on [was:Friday] and keeps asking [asked:which dentist she's got].{+has_booking}{*recall}{*amenity}{+staff}
    Does [wanted:Marek] [asked:do] the [wanted:[term:bike fit]]? If it's him I'll take {day}{+amenity}{+staff}{+book}{+hedge}
- scenes: asking naming phoning
  domains: business
  turns: |
    wait [asked:who is this with]{+amenity}{+staff}{*hold}
    One sec, [asked:which groomer] would she have?{+amenity}{+staff}{*hold}
    It is [wanted:Katya] [asked:who makes the lesson], yes?{+amenity}{+staff}
- scenes: told stumped
  domains: business
  turns: |
    I meant [asked:the person]. What's their name?{+amenity}{+staff}
    yeah but [asked:who runs it]{+amenity}{+staff}
    And [wanted:[term:waxing]], [asked:who's that]?{+amenity}{+staff}{+echo}
    ok [asked:who else does it]{+amenity}{+staff}{*another}
- scenes: site told answered made
  domains: restaurant hotel
  turns: |
    [asked:Who's the chef]?{+amenity}{+staff}
    is [asked:luigi still behind the bar]{+amenity}{+staff}
    [asked:Who hosts] the [wanted:wine tasting]?{+amenity}{+staff}
    We came for our silver wedding and a lovely girl called Agnieszka looked after us all weekend. [asked:Does she work there still]?{+amenity}{+staff}
    [asked:Who'll be looking after us]?{+amenity}{+staff}
# Who is in, and when.
- scenes: site site told answered
  domains: business
  turns: |
    Is [wanted:Sarah] [asked:working] {day:tomorrow}?{*availability}{*amenity}{+staff}{+hours}
    Is [wanted:[term:Tom]] [asked:working] on {day}?{*availability}{*amenity}{+staff}{+hours}
    [asked:What days does] [wanted:Emma] [asked:work]?{?openhours}{*availability}{+staff}{+hours}
    [asked:when does] [wanted:[term:jake]] [asked:work]{?openhours}{*availability}{+staff}{+hours}
    [asked:When is] [wanted:Dr Patel] [asked:in]?{?openhours}{*availability}{+staff}{+hours}
    [asked:Who is working] on {day}?{*availability}{*amenity}{+staff}{+hours}
    [wanted:dev] [asked:in] {day:2moro}?{*availability}{*amenity}{+staff}{+hours}
    [wanted:[term:Lucia]]'s [asked:days]?{?openhours}{*availability}{+staff}{+hours}
    [wanted:mo] [asked:hours]{?openhours}{*availability}{+staff}{+hours}
    [asked:whos cutting] {day:today}{*availability}{*amenity}{+staff}{+hours}
    Does [wanted:Fenella] [asked:do] {day:Saturdays}?{?openhours}{*availability}{+staff}{+hours}
    is [wanted:[term:gaz]] [asked:wrking] {day:fri}{*availability}{*amenity}{+staff}{+hours}
    [asked:Who's down on the rota] for {day}?{*availability}{*amenity}{+staff}{+hours}
    Is [wanted:DeShawn] [asked:on the schedule] {day}?{*availability}{*amenity}{+staff}{+hours}
    [asked:What time does] [wanted:[term:Kayleigh]] [asked:get off] {day:tonight}?{?openhours}{*availability}{+staff}{+hours}
    [asked:What time does] [wanted:Henrik] [asked:start] in the mornings?{?openhours}{*availability}{+staff}{+hours}
    On which days [wanted:Dr Rao] [asked:is sitting in the clinic]?{?openhours}{*availability}{+staff}{+hours}
    Miss [wanted:[term:Olga]] [asked:she comes] {day:Monday} or no?{*availability}{*amenity}{+staff}{+hours}
    [asked:When's the best time to catch] [wanted:Barry] at the garage?{?openhours}{*availability}{+staff}{+hours}
    [asked:Who's holding the fort] on {day:Sunday}?{*availability}{*amenity}{+staff}{+hours}
    Is [wanted:[term:Colette]] [asked:away] [day:next week]?{*availability}{*amenity}{+staff}{+hours}
    [asked:How long is] [wanted:Brandon] [asked:out on vacation]?{*availability}{*amenity}{+staff}{+hours}
    I only get into town when my neighbour can run me, which is generally a market day, and I do like to see the same face, so does [wanted:Sister Hughes] [asked:have her clinic] on a {day:Thursday}?{?openhours}{*availability}{+staff}{+hours}
    Has [wanted:[term:Yasmin]] [asked:changed her days]?{?openhours}{*availability}{+staff}{+hours}
    does [wanted:ollie] [asked:only do mornings] now{?openhours}{*availability}{+staff}{+hours}
    [asked:Which nights does] [wanted:[term:Sensei Mark]] [asked:teach]?{?openhours}{*availability}{+staff}{+hours}
    [asked:Who covers weekends]?{*availability}{*amenity}{+staff}{+hours}
    {day}, [asked:which physios are there]?{*availability}{*amenity}{+staff}{+hours}
    Is [asked:the lady vet in] on {day}?{*availability}{*amenity}{+staff}{+hours}
    [asked:When is your watchmaker on the premises]?{?openhours}{*availability}{+staff}{+hours}
    [asked:When's] [wanted:Thandi] [asked:next in]?{?openhours}{*availability}{*soonest}{+staff}{+hours}
    Hiya, will [wanted:[term:Rosa]] [asked:be there] {day} [time:evening]?{*greet}{*availability}{*amenity}{+staff}{+hours}
    If I swing by at {time:5}, will [wanted:Chuck] [asked:have gone home]?{?openhours}{*availability}{+staff}{+hours}
    [asked:Who does] [wanted:[term:reiki]] and [asked:what days is she there]?{+amenity}{?openhours}{+staff}{+hours}
    Is it [wanted:Niamh] or [wanted:Zoe] [asked:on the late shift] {day}?{*availability}{*amenity}{+staff}{+hours}
    could u send me [wanted:[term:anton]]s [asked:timetable]{?openhours}{*availability}{+staff}{+hours}
    [wanted:Wendy] [asked:doesn't work] {day:Wednesdays}, does she?{?openhours}{*availability}{+staff}{+hours}
    long story but i was meant to come in last month, car died, kids got chickenpox, anyway is [wanted:[term:simone]] [asked:on] {day} or has she dropped that day{*availability}{*amenity}{+staff}{+hours}
    Is [wanted:Kev] [asked:in]?{*availability}{*amenity}{*person}{+staff}{*hours}
    [wanted:[term:amira]] [asked:there]?{*availability}{*amenity}{*person}{+staff}{*hours}
    [asked:who's in]{*availability}{*amenity}{+staff}{*hours}
    Is [wanted:Paulette] [asked:back] yet after her operation?{*availability}{*amenity}{+staff}{*hours}
    is [wanted:tariq] [asked:in] {day}, if so [wanted:[term:skin fade]] at {time} pls{+book}{+hedge}{*availability}{+staff}{+hours}
    [asked:Which days is] [wanted:[term:Helga]] [asked:in]? I may have to move my appointment{?openhours}{*availability}{+has_booking}{*change}{+staff}{+hours}
- scenes: asking retimed refused checked
  domains: business
  turns: |
    [asked:When's she in]?{?openhours}{*availability}{+staff}{+hours}
    well [asked:what days is] [wanted:robbie] [asked:there]{?openhours}{*availability}{+staff}{+hours}
    [asked:Does he work] {day:Sundays}?{?openhours}{*availability}{+staff}{+hours}
    Oh, is that [wanted:[term:Imogen]]'s [asked:afternoon off]?{*availability}{*amenity}{+staff}{+hours}
    [asked:Who would be on] if I came {day}?{*availability}{*amenity}{+staff}{+hours}
    [asked:Until what hour stays] [wanted:Mr Demir]?{?openhours}{*availability}{+staff}{+hours}
    [asked:is she off] then{*availability}{*amenity}{+staff}{*hours}
    Hmm. [asked:Who's working] then?{*availability}{*amenity}{+staff}{*hours}
- scenes: offered listed confirming made
  domains: business
  turns: |
    [asked:What hours does she do]?{?openhours}{*availability}{+staff}{+hours}
    Is he [asked:there every day]?{?openhours}{*availability}{+staff}{+hours}
    [asked:which of em works evenings]{*availability}{*amenity}{*among}{+staff}{+hours}
    For another time, [asked:when does] [wanted:Gloria] [asked:normally work]?{?openhours}{*availability}{+staff}{+hours}
    Does [wanted:[term:Pawel]] [asked:ever come in at weekends]?{?openhours}{*availability}{+staff}{+hours}
- scenes: told answered
  domains: business
  turns: |
    and [wanted:[term:Josie]], [asked:which days]?{?openhours}{*availability}{+staff}{+hours}{+echo}
    what about {day}, [asked:is he in] then{*availability}{*amenity}{+staff}{+hours}{+echo}
    So [asked:when is she back]?{*availability}{*amenity}{+staff}{+hours}
    Not the salon's hours, [wanted:Mandy]'s. [asked:When's SHE there]?{?openhours}{*availability}{*decline}{+staff}{+hours}
- scenes: site told answered
  domains: restaurant hotel
  turns: |
    [asked:Who's cooking] on {day}?{+amenity}{+staff}{+hours}
    [asked:what nights does danny bartend]{*amenity}{?openhours}{+staff}{+hours}
    Is [asked:Mrs Bellamy on duty] {day:tomorrow}? I've a parcel for her.{+amenity}{+staff}{+hours}
    [asked:Which manager's on] {day:tonight}?{+amenity}{*person}{+staff}{+hours}
# Names, "who" and "working", with no question about the staff.
- scenes: site site told answered
  domains: business
  turns: |
    Can I book with [wanted:Sarah] {day:tomorrow}?{+book}{*availability}
    I'd like to see [wanted:Dr Patel] on {day}{+book}
    [wanted:dev] {day:2moro} at {time:4} pls{+book}
    [wanted:[term:Highlights]] with [wanted:[term:Lucia]], {day}{+book}
    Is [wanted:Emma] free at {time} on {day}?{+availability}
    is [wanted:[term:jake]] fully booked {day}{+availability}
    Does [wanted:Fenella] have anything on {day}?{+availability}
    What slots has [wanted:[term:Tom]] got left {day:today}?{+availability}
    Can [wanted:DeShawn] fit me in {day}?{+availability}{*book}
    Get me on [wanted:[term:Kayleigh]]'s schedule for {day}{+book}
    I know [wanted:Henrik] works {day:Tuesday}, so put me down with him then at {time}{+book}
    Gaz is off so I'll have [wanted:[term:Mo]] on {day}{+book}
    I want take appointment by [wanted:Dr Rao], {day} {time}{+book}
    Earliest I can get with [wanted:Thandi], please{+soonest}{*book}{*availability}
    Becky who does my nails says you're the people for [wanted:[term:ear piercing]]. {day} please{+book}
    Cancel my [was:Monday] with Callum{+cancel}{+has_booking}
    What time am I seeing Priya?{+recall}{+has_booking}
    Tell Barry [note:the car's round the back]{+message}
    can u let jade know [note:im stuck in traffic]{+message}{*has_booking}
    [note:My son is off sick and won't be in for his lesson today]{+message}{*cancel}{+has_booking}
    I'd like to speak to Wendy, please{+person}
    Get me whoever runs this place{+person}
    Is there a human working this chat?{+person}{*help}
    who made you{*offtopic}{*help}
    Who's in goal for Arsenal tonight?{+offtopic}
    who does the voice of shrek{+offtopic}
    [asked:Who can take part] in [wanted:[term:boxfit]]?{+amenity}
    [asked:Who is] the [wanted:[term:improvers group]] [asked:suitable for]?{+amenity}
    [asked:Who provides the helmets], you or us?{+amenity}
    [asked:Who pays] if the part turns out to be faulty?{+amenity}{+price}
    [asked:What number] do I ring when I'm outside?{?phone}
    Are your [asked:engineers Gas Safe registered]?{+amenity}
    do ur [asked:coaches have first aid]{+amenity}
    Are the [asked:teachers native speakers]?{+amenity}
    Y'all [asked:hiring]?{+amenity}
    Is the [asked:sauna working] again?{+amenity}
    is the [asked:lift working] today{+amenity}
    [asked:How does] the [wanted:[term:bike fit]] [asked:work]?{+amenity}
    Is my [asked:prescription in] yet?{+amenity}{*message}
    Is [wanted:[term:pilates]] [asked:in the main hall]?{+amenity}
    [asked:How much] is a [wanted:[term:restyle]] with [wanted:Colette]?{?price}{+price}
    Does [wanted:[term:Anton]] [asked:charge more] than the others?{?price}{+price}{*compare}
    I'm off work {day}, so can I have a [wanted:[term:facial]] then?{+book}{*availability}
    I work nights and my husband's on earlies, so between the two of us it's a job to get the dog anywhere, but we could manage {day} at {time} for the [wanted:[term:bath and clip]].{+book}
    My teacher told me to get [wanted:my violin restrung], {day} if poss{+book}
    Anyone who's free can do it, [wanted:[term:buzz cut]] at {time}{+book}{*any}
    Do you [asked:teach] [wanted:Portuguese]?{+amenity}{+offers}
    Do you [asked:work on] [wanted:hybrids]?{+amenity}{+offers}
    [asked:Does the trainer come to the house]?{+amenity}
    [asked:What does the instructor want us to bring]?{+amenity}
    [asked:Who has to sign for it] at my end?{+amenity}
    [asked:Do I have to be in] while your cleaner's working?{+amenity}
    [wanted:Marek] for the [wanted:[term:gear service]] again please, he did a cracking job{+book}
    Could I swap my lesson over to [wanted:Arjun]?{+change}{+has_booking}
- scenes: offered checked confirming listed
  domains: business
  turns: |
    with [wanted:leanne]{*book}{*affirm}{*change}
    [wanted:[term:Hamish]] please{*book}{*affirm}{*change}
    Can I have [wanted:Aoife] instead?{*book}{*change}{*availability}{*another}
    anyone but [unwanted:Dominic]{*book}{*change}{*another}{*decline}
    dont care who{*book}{*affirm}{+any}
    You choose who, they're all good{*book}{*affirm}{+any}
    Whichever stylist is on is fine{*book}{*affirm}{+any}
    Oh good, I like her. Go ahead{+affirm}{*book}
    Only if it's [wanted:[term:Tess]]{*affirm}{*book}{+hedge}
    No, I'm working then{+decline}
    That works, who needs a lie-in anyway{+affirm}{*book}
    I have to ask who's picking the kids up, don't book yet{+hold}{*decline}
    Let me check if my wife's working that day{+hold}{*decline}
    [asked:How long] does she take over it?{?duration}
- scenes: asking retimed refused
  domains: business
  turns: |
    {day}, that's my day off{*book}{*affirm}
    I'm on shift till two so {time:3pm}{*book}{*affirm}
    When's she next free?{*availability}{+soonest}
    what else has he got that day{+availability}{*decline}{*another}
    Rosa said to come at {time}{*book}{*affirm}
    Does {day} work?{*availability}{*book}{*change}
    I'm back from holiday on {day}, so then{*book}{*affirm}{*change}
    is {time} any good for [wanted:robbie]{+availability}{*book}{*change}
- scenes: naming
  domains: business
  turns: |
    [person:Dr Helen Marsh]{*book}{*affirm}
    It's for [person:Josie Kemp], she's the one who's coming{*book}{*affirm}
    [person:Sam Achebe]. Gloria knows me{*book}{*affirm}
    whose name, mine or my son's?{*help}
- scenes: made recalled changed
  domains: business
  turns: |
    Thanks, say hi to Mandy for me{+thanks}{*message}{*bye}
    make that with [wanted:[term:Pawel]] instead{+change}
    Please warn the therapist [note:I've a bad left hip]{+message}{*has_booking}{*change}
    Who's it booked under?{+recall}
    Guess who's coming too, my mum! Add her on{+change}{+join}{*also}
- scenes: told stumped
  domains: business
  turns: |
    Seeing as she's in {day}, book me for {time}{+book}
    Never heard of him but fine, {day} at {time}{+book}{*affirm}
    ah ok ill wait till shes back{*hold}{*thanks}{*bye}
    Right, [wanted:Niamh] it is{*book}{*affirm}
    I know who teaches it, I want to know [asked:how long it is]{?duration}{*decline}
- scenes: site told answered
  domains: restaurant hotel
  turns: |
    Can [asked:the chef do gluten free]?{+amenity}
    Do [asked:tips go to the staff]?{+amenity}{*price}
    Danny who works for you recommended it. {people} of us, {day}{+book}
    I want a word with the manager{+person}
    It's a staff do, {people} people on {day}{+book}
    Please pass on to the chef that [note:the lamb was wonderful]{+message}{*thanks}
# 2. Hours.
- scenes: site site told answered
  domains: business restaurant
  turns: |
    [asked:What are your opening hours]?{?openhours}{+hours}
    Are you [asked:open] {day:today}?{?openhours}{+hours}
    [asked:when do you close]{?openhours}{+hours}
    [asked:What time do you open] on {day}?{?openhours}{+hours}
    [asked:open til]?{?openhours}{+hours}
    u [asked:open]{?openhours}{+hours}
    {day:sunday} [asked:hours]{?openhours}{+hours}
    [asked:shut] {day:mon}?{?openhours}{+hours}
    [asked:wat time u clsoe]{?openhours}{+hours}
    [asked:opning tiems] plz{?openhours}{+hours}
    [asked:What are your timings]?{?openhours}{+hours}
    [asked:Hours of operation], please{?openhours}{+hours}
    [asked:When do you call it a day]?{?openhours}{+hours}
    You [asked:make pause at midday]?{?openhours}{+hours}
    {day:Tomorrow} is holiday, [asked:you are attending to public]?{?openhours}{+hours}
    Google says you [asked:close at six] and Facebook says eight. Which is it?{?openhours}{+hours}
    We're coming over on the bus, two changes would you believe, and my friend isn't good on her feet, so I don't want her stood on the pavement. [asked:What time do you unlock]? She'll want a sit down.{?openhours}{+hours}
    Is it [asked:worth coming down now or are you about to close]?{?openhours}{+hours}
    Do you guys [asked:take the Fourth of July off]?{?openhours}{+hours}
    [asked:Which days are you not there]?{?openhours}{+hours}
    I take it you're [asked:closed] {day:Boxing Day}{?openhours}{+hours}
    [asked:how early do yous start]{?openhours}{+hours}
- scenes: site site told answered
  domains: business
  turns: |
    Are you [asked:nine to five]?{?openhours}{+hours}
    [asked:When can I pop in] to collect my boots?{?openhours}{+hours}
    [asked:What's the cutoff for picking up] my dry cleaning {day:tonight}?{?openhours}{+hours}
    [asked:When is] [wanted:[term:yoga]] [asked:on]?{?openhours}{+hours}
    [asked:What days do you run] [wanted:[term:puppy class]]?{?openhours}{+hours}
    [wanted:[term:lane swim]] [asked:times]{?openhours}{+hours}
    Is [wanted:[term:karate]] [asked:on] {day:tonight}?{?openhours}{+hours}{*availability}
    does [wanted:toddler gym] [asked:stop for the summer]{?openhours}{+hours}
    [asked:What's the schedule] for [wanted:[term:public skate]]?{?openhours}{+hours}
    [asked:When does] the [wanted:chess club] [asked:meet]?{?openhours}{+hours}
    The [wanted:[term:flu clinic]], it is [asked:every day or only some days]?{?openhours}{+hours}
    Is the range [asked:lit and open after dark], or do you finish at dusk?{?openhours}{+hours}{*amenity}
    [wanted:[term:MOT]] on {day} please, and [asked:from what time are you there]?{+book}{?openhours}{+hours}
    [asked:Where are you] and [asked:till when]?{?address}{?openhours}{+hours}
- scenes: site told answered
  domains: restaurant
  turns: |
    [asked:When does lunch finish]?{?openhours}{+hours}
    [asked:still doing food]?{?openhours}{+hours}
    [asked:How late is brunch served] on {day:Sundays}?{?openhours}{+hours}
    [asked:When's last call]?{?openhours}{+hours}
    The match won't be over till gone nine and the lads will be starving, so will you have [asked:turned the fryers off] by then?{?openhours}{+hours}
    [asked:What days is the carvery on]?{?openhours}{+hours}{*amenity}
- scenes: site told answered made
  domains: hotel
  turns: |
    Are you [asked:open in January]?{?openhours}{+hours}
    [asked:pool hours]?{?openhours}{+hours}{*amenity}
    [asked:When does reception close]?{?openhours}{+hours}{*amenity}
    Do you [asked:shut down for the winter]?{?openhours}{+hours}
- scenes: asking checked confirming retimed refused
  domains: business restaurant
  turns: |
    [asked:what time r u open till]{?openhours}{+hours}
    Oh, are you [asked:closed] then?{?openhours}{+hours}
    Well [asked:what days ARE you open]?{?openhours}{+hours}
    Remind me [asked:when you shut]{?openhours}{+hours}
    Yes please. And you're [asked:there until when]?{+affirm}{*book}{?openhours}{+hours}
    Is that because you [asked:finish early] on a {day:Saturday}?{?openhours}{+hours}
- scenes: made changed cancelled
  domains: business restaurant
  turns: |
    cheers. [asked:when do the doors open]{*thanks}{?openhours}{+hours}
    Oh and are you [asked:open over Easter]?{?openhours}{+hours}
    In case I need to ring, [asked:what hours are you there]?{?openhours}{+hours}
- scenes: told
  domains: business restaurant
  turns: |
    and {day:saturdays}, [asked:till when]?{?openhours}{+hours}{+echo}
    [asked:Same times] all week?{?openhours}{+hours}{*echo}
    That's opening. [asked:And closing]?{?openhours}{+hours}{*echo}
- scenes: offered answered
  domains: attraction restaurant
  turns: |
    [asked:When is it open]?{?openhours}{+hours}
    [asked:open now]?{?openhours}{+hours}
    [asked:What time do they kick you out]?{?openhours}{+hours}
    is it [asked:daily]{?openhours}{+hours}
    It [asked:functions also in the weekend]?{?openhours}{+hours}
    Our coach doesn't get in until teatime and then there's the bags to drop, so I'm worried [asked:they'll have packed up]. Will they?{?openhours}{+hours}
    [asked:Phone] and [asked:opening hours] please{?phone}{?openhours}{+hours}
- scenes: opening elsewhere listed
  domains: attraction restaurant
  turns: |
    [asked:when does] {name} [asked:open]{?openhours}{+hours}
    {name} [asked:closing time]?{?openhours}{+hours}
    Do you happen to know if {name} [asked:opens on bank holidays]?{?openhours}{+hours}
    {name} is [asked:open till when]?{?openhours}{+hours}
    Has {name} [asked:closed for the night] already?{?openhours}{+hours}
# "Open", "close", "when" and "hours", with no such question.
- scenes: site site told answered
  domains: business restaurant
  turns: |
    What times are open on {day}?{+availability}
    is {time} still open{+availability}
    When can you fit me in?{+availability}{*soonest}{*book}
    Are you busy {day:today} or can I get a spot?{+availability}
    What time is my booking?{+recall}{+has_booking}
    when am i due in{+recall}{+has_booking}
    Is the [asked:car park close]?{?parking}{*amenity}
    [asked:Which door do I use]? The side one was shut last time{+amenity}
    The link you sent won't open{*message}{*help}{*person}
    You open at nine, I've seen, so {time:9.15} on {day} please{+book}
    My office is closed {day} so I can finally come. {time}?{+book}{*availability}
    School's shut for snow so I'll have to cancel{+cancel}{+has_booking}
    [asked:How far ahead do you take bookings]?{+amenity}
    what time does the sun set{+offtopic}
    when does the stock market open{+offtopic}
- scenes: site told answered
  domains: business
  turns: |
    [asked:How long] is [wanted:[term:yoga]]?{?duration}
    Is [wanted:[term:karate]] full {day:tonight}?{+availability}
    [asked:hourly rate]?{?price}{+price}
    I need the [wanted:[term:rehearsal room]] for two hours on {day}{+book}
    My [wanted:boot won't shut], could you look at it {day}?{+book}{*availability}
    Is the [wanted:[term:court]] [asked:open air or covered]?{+amenity}
    Do I need [asked:closed shoes]?{+amenity}
    [asked:How many hours before] the [wanted:[term:blood test]] must I stop eating?{+amenity}
    [asked:When will my photos be ready]?{+amenity}
    Is the [wanted:[term:chess club]] [asked:open to non-members]?{+amenity}
    Sign me up for the {day:Saturday} [wanted:[term:open swim]]{+book}
- scenes: site told answered made
  domains: hotel
  turns: |
    [asked:What time is checkout]?{+amenity}
    [asked:check in from]?{+amenity}
    [asked:Until what hour we can keep the room]?{+amenity}
    Do the [asked:curtains close properly]? I'm a light sleeper{+amenity}
- scenes: asking checked confirming
  domains: business restaurant
  turns: |
    im open all day, try {time}{*book}{*affirm}{*availability}
    closer to {time} if you can{*book}{*change}{*availability}
    What time did you say?{*recall}
    Keep it open for now, I need to ask my boss{+hold}{*decline}
    The nursery closes at six so it'd have to be {time:4}{*book}{*change}{*affirm}
    what times have you got{+availability}
- scenes: told
  domains: business restaurant
  turns: |
    Open till eight, brilliant. {time:7} on {day} then{+book}
    oh ur shut, never mind{*hold}{*bye}{*decline}
    Thanks, I'll come by when you're open{+thanks}{*bye}{*hold}
- scenes: opening elsewhere narrowing
  domains: restaurant
  turns: |
    {food} food, [bound:open now]
    I want a diner that's [bound:open 24 hours]
    Our usual is shut so find me something {pricerange} in the {area}
    somewhere [bound:that doesn't close till late], {area}
- scenes: offered answered
  domains: attraction
  turns: |
    [asked:When was it built]?{+amenity}
    Is it [asked:close enough to walk]?{+amenity}
    If it's closed Mondays that's no good. Another one?{+another}{*decline}
    [asked:Is an hour enough] to get round?{+amenity}
- scenes: offered answered
  domains: train
  turns: |
    when does it get in{?arrive}
    How many hours is that?{?duration}
    Does it run on {day} too?{*availability}{*change}
# 3. The last slot or table.
- scenes: site site told answered
  domains: business
  turns: |
    What's [time:your latest appointment] on {day}?{+availability}{+last}
    Can I have [time:the last slot] {day:tomorrow}?{+book}{*availability}{+last}
    [time:last appt] {day}?{+availability}{*book}{+last}
    [time:lastest] u can do {day} for [wanted:[term:gel nails]]{+availability}{*book}{+last}
    Book a [wanted:[term:haircut]] [time:as late as possible] on {day}{+book}{+last}
    I'll be [time:your last job of the day] on {day} if you'll have me, it's only [wanted:a dripping tap]{+book}{*availability}{+last}
    Could [wanted:Sarah] do me [time:last before she goes home] on {day}?{+book}{*availability}{+last}
    Lemme get [time:the last spot of the night] for [wanted:[term:batting cages]] {day}{+book}{+last}
    I need the [wanted:[term:eye exam]] {day} in [time:the last turn of the afternoon], before you are closing{+book}{+last}
    They've got me on stocktake all week and my manager won't let anyone go early, don't get me started, so for the [wanted:[term:filling]] it'll have to be [time:the very latest you do] on {day}.{+book}{+last}
    He's not good with other dogs, so [time:whichever appointment has nobody after it] on {day}{+book}{*any}{+last}
    [time:How late] can I book a [wanted:[term:court]] on {day}?{+availability}{*hours}{+last}
    Any chance of [time:the day's final] [wanted:[term:escape room]] on {day}? {people} players{+book}{*availability}{+last}
    [wanted:[term:car wash]] {day} [time:at the death], just as ur packing up{+book}{+last}
    Kindly allot me [time:the last timing] on {day} for [wanted:[term:physiotherapy]].{+book}{+last}
    Is [wanted:[term:Tom]]'s [time:last one] on {day} still going?{+availability}{+last}
    Can my [was:3pm] go back to [time:the last slot you have]?{+change}{+has_booking}{*later}{+last}
    [time:Latest] [wanted:[term:massage]] {day:today} and [asked:how much]{+availability}{*book}{?price}{+price}{+last}
    [asked:Who's working] {day}? I'd want [time:the last appointment]{*availability}{*book}{*amenity}{+staff}{+hours}{+last}
- scenes: asking
  domains: business restaurant
  turns: |
    [time:latest]{*book}{*affirm}{+last}
    [time:last slot]{*book}{*affirm}{+last}
    [time:The latest one] please{*book}{*affirm}{+last}
    [time:as late as u can]{*book}{*affirm}{+last}
    [time:last availble]{*book}{*affirm}{+last}
    [time:Dead last].{*book}{*affirm}{+last}
    What's [time:the latest you have]?{+availability}{*book}{+last}
    [time:The more late possible]{*book}{*affirm}{+last}
    {day}, [time:very end of the day]{*book}{*affirm}{+last}
    Start from closing and work backwards, I'll take [time:the latest gap you find]{*book}{*affirm}{+last}
    Well, I have my grandson until his mother gets in, and she's never on time, bless her, so you'd best give me [time:the last there is].{*book}{*affirm}{+last}
    [time:late as you like, the latest going]{*book}{*affirm}{+last}
    [time:whatever you finish on]{*book}{*affirm}{+last}
- scenes: checked retimed confirming refused
  domains: business restaurant
  turns: |
    nah [time:last one of the day]{+decline}{*book}{*change}{*later}{+last}
    What's [time:the latest] you can do?{+availability}{*decline}{*later}{+last}
    Later still. [time:As late as it goes].{*decline}{*change}{*book}{*availability}{*later}{+last}
    Bump it [time:all the way to the end of the day]{*change}{*book}{*decline}{*later}{+last}
    I don't get off till six, what's [time:your last opening]?{*decline}{+availability}{*later}{+last}
    and [time:the latest] on {day}?{+availability}{*change}{*echo}{+last}
    Forget mornings, I want [time:your final booking]{+decline}{*book}{*change}{*later}{+last}
    [time:Maximum late], please, I come from far{*book}{*change}{*decline}{*later}{+last}
- scenes: offered listed told
  domains: business
  turns: |
    great, [time:latest time] {day} pls{*affirm}{*book}{+last}
    The [wanted:[term:full groom]], and I'd like [time:the last appointment of the day]{*affirm}{*book}{+last}
    In that case [time:the slot right before you lock up]{*affirm}{*book}{+last}
    When's [time:the last one I could get] on {day}?{+availability}{+last}
- scenes: made recalled changed
  domains: business restaurant
  turns: |
    change it to [time:the last slot]{+change}{*later}{+last}
    Ugh, a meeting just landed. Push it [time:as far back as you can that day]{+change}{*later}{+last}
    Same day but [time:your latest], if it's no trouble{+change}{*later}{+last}
    Can you do {day} instead, [time:last thing before closing]?{+change}{*availability}{+last}
- scenes: site told answered offered
  domains: restaurant
  turns: |
    What's [time:the latest reservation] I can get {day:tonight}?{+availability}{+last}
    [time:last table] {day}, {people} ppl{+book}{+last}
    {people} for dinner on {day}, [time:as late as the kitchen will allow]{+book}{+last}
    My wife's in the play and has to get her make-up off afterwards, so [time:the latest booking you'll take] on {day}, for {people}.{+book}{+last}
    We want eat in [time:the last service of the night], {people} persons{+book}{+last}
    got a [time:last sitting] free {day}?{+availability}{+last}
# The last train.
- scenes: opening elsewhere
  domains: train
  turns: |
    When is the [rank:last] train to {destination}?{+last}
    [rank:latest] train from {departure} {day}{+last}
    [rank:lsat] train to {destination} pls{+last}
    What's the [rank:latest] I can head out of {departure} by rail on {day}?{+last}
    It's my brother's leaving do and I don't want to be the first to go, so find me whichever train to {destination} goes [rank:last] on {day}{+last}
    At what hour parts the [rank:last] train from {departure} to {destination}?{+last}
    {people} tickets, {destination}, [rank:final] train {day}{+book}{+last}
    Have I missed the [rank:last] train to {destination}? When is it?{+last}
- scenes: narrowing asking
  domains: train
  turns: |
    [rank:last] train{+last}
    the [rank:latest] possible{+last}
    From {departure}, [*time:as late as I can get away with]{+last}
    whenever the [rank:last] one is{+last}
- scenes: offered answered listed
  domains: train
  turns: |
    and the [rank:last] one of the night?{*later}{*another}{*echo}{+last}
    [*time:How late] do they run? I want the [rank:latest]{*later}{*another}{+last}
    Nope, gimme the [rank:last] one out{+decline}{*later}{*another}{+last}
    What does the [rank:last] train cost?{?price}{+price}{*later}{*another}{+last}
    Rather the one [*time:after which there are no more]{*decline}{*later}{*another}{+last}
- scenes: booked answered
  domains: train
  turns: |
    [rank:last] one back?{+return}{*book}{+last}
    What's the [rank:latest] we can come home on {day}?{+return}{*book}{+last}
    For the return I take the [rank:last] of the day{+return}{*book}{+last}
# "Last", "latest" and "end", with no such wish.
- scenes: site site told answered
  domains: business
  turns: |
    Can I have the same as last time, on {day}?{+book}
    My last appointment got cancelled so I need a new one, {day} at {time}{+book}
    Cancel my last booking{+cancel}{+has_booking}
    I need the [wanted:[term:MOT]] done by {day} at the latest{+book}
    Do you take [asked:last minute bookings]?{+amenity}{*availability}
    [asked:how long do] [wanted:[term:gel nails]] [asked:last]{+amenity}
    [asked:What's the latest on my laptop]?{+amenity}{*message}{*has_booking}
    I've finals coming up and need [wanted:[term:maths tutoring]] on {day}{+book}
    It's the last lesson of my block on [was:Friday], can it move to {day:Monday}?{+change}{+has_booking}
    [wanted:Split ends] sorted {day} pls{+book}
    My [wanted:boiler's on its last legs], send someone as soon as you can{+book}{+soonest}
    [asked:How late can I be] before you give my slot away?{+amenity}
    [time:Early as possible] {day}, I can't be late for work{+book}{+soonest}
    Anything [time:in the evening] on {day}?{+availability}
    Is that your [asked:final price]?{?price}{+price}
    whats the latest news{+offtopic}
- scenes: asking
  domains: business restaurant
  turns: |
    {time:6} latest{*book}{*affirm}
    [time:lateish]{*book}{*affirm}
    [time:after 5]{*book}{*affirm}
    [day:end of the month]{*book}{*affirm}
    The latest I can manage is {time:4}, so that{*book}{*affirm}
    anything but the last slot, say {time}{*book}{*affirm}
    {people}, final number{*book}{*affirm}
    {time} like last week{*book}{*affirm}{*same_time}
    [time:As early as you can]{*book}{*affirm}{+soonest}
- scenes: checked retimed confirming refused
  domains: business restaurant
  turns: |
    later pls{+later}{*decline}{*change}{*availability}
    Push it back [shift:an hour]{*later}{*change}{*decline}{*availability}
    As a last resort that'll do, yes{+affirm}{*book}
    way too late, got anything before?{+decline}{+earlier}{*availability}
    Better late than never, book it{+affirm}{+book}
    If it's the last one left I'd better grab it{+affirm}{*book}
    One last thing, is there [asked:parking]?{?parking}
- scenes: listed
  domains: business restaurant hotel
  turns: |
    last one{*book}{*affirm}
    the latter{*book}{*affirm}
    I'll go with the final option on your list{*book}{*affirm}
    [asked:Where] is that last place?{?address}
- scenes: made changed
  domains: business restaurant
  turns: |
    [note:We might be a touch late]{+message}{*has_booking}
    Say the last part again?{*recall}
    That's the last of it, thanks, bye{+thanks}{+bye}
    My last name should be [person:Okafor]{+change}
- scenes: site told answered
  domains: restaurant
  turns: |
    We ate with you last night and want to come back {day}, {people} of us{+book}
    End of term dinner for {people}, {day} at {time}{+book}
    [asked:What's the latest you're open] on {day}?{?openhours}{+hours}
- scenes: opening elsewhere
  domains: train
  turns: |
    I missed the last train yesterday so I need the first one to {destination} {day:today}{+soonest}
    train to {destination}, there by {arrive} at the very latest
    I've left it late, but can I get {people} train tickets to {destination} for {day}?{+book}
- scenes: offered answered
  domains: train
  turns: |
    next one after that?{+later}{*another}{*availability}
    Can bikes go in the [asked:last carriage]?{+amenity}
    That's late enough, book {people} seats{+book}{*affirm}
# 4. More of all three, late in a conversation.
- scenes: cancelled changing noted
  domains: business
  turns: |
    Is [wanted:Lorna] [asked:in] on {day} at all?{*availability}{*amenity}{+staff}{+hours}
    [asked:who would i have] on the new day{*recall}{*amenity}{+staff}
    Does [wanted:[term:Felix]] [asked:work Mondays], for future reference?{?openhours}{*availability}{+staff}{+hours}
    Out of curiosity, [asked:who's standing in] for Bronwen?{+amenity}{+staff}
    [asked:Which nurse] does those, dear?{+amenity}{+staff}
    is [wanted:hassan] [asked:still the coach]{+amenity}{+staff}
    Say sorry to Lorna for me, [note:I know it's short notice]{+message}
    Keep it with [wanted:[term:Felix]] though{*change}{*affirm}{*book}
    I'll rebook when I know what days I'm working{*hold}{*bye}{*affirm}
    Who do I call if something comes up, what's the [asked:number]?{?phone}
    Bronwen's always been so good with him, thank you{+thanks}
    [asked:How late are you there] on {day:Thursdays}?{?openhours}{+hours}
    [asked:open weekends]?{?openhours}{+hours}
    I might just wander in sometime. [asked:When aren't you open]?{?openhours}{+hours}{*hold}
    Sorry for all the chopping and changing, my hours are all over the place{*thanks}
    Have you anything open the day after?{+availability}{*change}
    Put me in for {day} instead, [time:latest you can]{*book}{*change}{*decline}{+last}
    That's the last time I mess you about, promise{*thanks}{*bye}
