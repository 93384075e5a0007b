# Particulars of one business's services, rooms and menus: who does them, when they run, what a price covers, what is allowed, and orders that say what will be eaten, each beside its lookalikes; model-written and model-labelled.
# 1. Who gives, teaches, leads or does a service.
- scenes: site site told answered
  domains: business
  turns: |
    [asked:Who teaches] the [wanted:[term:beginners' salsa]]?{+amenity}{+staff}
    [asked:who takes] [wanted:[term:spin]] these days{+amenity}{+staff}
    Could you tell me [asked:who leads] the [wanted:[term:fungus foray]]? I'd want somebody who really knows their stuff.{+amenity}{+staff}
    [asked:Who gives] the [wanted:[term:cello lessons]], please?{+amenity}{+staff}
    hiya [asked:who does] the [wanted:[term:brow lamination]]{+amenity}{*greet}{+staff}
    [asked:Who's the instructor] for [wanted:[term:aqua aerobics]]?{+amenity}{+staff}
    Excuse me, [asked:who is the professor] of the [wanted:[term:conversation course]]?{+amenity}{+staff}
    My friend came home raving about the [wanted:[term:knife skills class]] but can't remember the chef's name. [asked:Who runs it]?{+amenity}{+staff}
    I should be glad to know [asked:by whom] the [wanted:[term:cathedral roof tour]] is conducted.{+amenity}{+staff}
    [asked:Which vet does] the [wanted:[term:rabbit dental]]?{+amenity}{*list}{+staff}
    So [asked:who all coaches] the [wanted:[term:pitching clinic]]?{+amenity}{+staff}
    [wanted:[term:reiki]], [asked:whos that with]{+amenity}{+staff}
    If I had the [wanted:[term:hearing test]], [asked:who would I be seeing]?{+amenity}{*hold}{+staff}
    [asked:Who skippers] the [wanted:[term:mackerel trip]] now that old Dennis has retired?{+amenity}{+staff}
    What's the [asked:name of the tutor] on the [wanted:[term:bookbinding weekend]]?{+amenity}{+staff}
    I'm a bit shy about these things. [asked:Who carries out] the [wanted:[term:mole check]]?{+amenity}{+staff}
    [asked:who is making] the [wanted:[term:thai massage]], is a man or a woman?{+amenity}{+staff}
    Do you know [asked:who's guiding] the [wanted:[term:bat walk]] this season?{+amenity}{+staff}
    [asked:Whose class] is [wanted:[term:yin yoga]]?{+amenity}{+staff}
    And the [wanted:[term:newborn shoot]], [asked:who takes the photos] for that?{+amenity}{+staff}
    [asked:Who comes out] to do a [wanted:[term:damp survey]], one of your own people?{+amenity}{+staff}
    [asked:who teaches] [wanted:the drums]{+amenity}{+staff}
    [asked:Who hosts] the [wanted:[term:whisky evening]] and [asked:how long] does it go on?{+amenity}{?duration}{+staff}
    [asked:How much] is [wanted:[term:puppy school]] and [asked:who's the trainer]?{?price}{+amenity}{+staff}{+price}
    Is it the same person for both? I mean, [asked:who teaches] [wanted:[term:tap]] and who teaches [wanted:[term:ballet]]?{+amenity}{+staff}
- scenes: listed listed told offered
  domains: business
  turns: |
    The [wanted:[term:wheel throwing]], I think. [asked:Who teaches it]?{+amenity}{*book}{*affirm}{+staff}
    ill go [wanted:[term:deep tissue]]. [asked:who does it]{+amenity}{*book}{*affirm}{+staff}
    Ooh, the [wanted:[term:dawn chorus walk]] please! [asked:Who leads that one]?{+amenity}{*book}{*affirm}{+staff}
    Let's do the [wanted:[term:private lesson]]. [asked:Who would my coach be]?{+amenity}{*book}{*affirm}{+staff}
    I believe the [wanted:[term:chair exercise]] would suit me best. May I ask [asked:who takes it]?{+amenity}{*book}{*affirm}{+staff}
    I choose [wanted:[term:intensive course]]. [asked:Who will be teacher]?{+amenity}{*book}{*affirm}{+staff}
    [wanted:[term:hot towel shave]] then, [asked:whos the barber] for that{+amenity}{*book}{*affirm}{+staff}
    We'll have the [wanted:[term:cellar tour]] for {people}. [asked:Who shows you round]?{+amenity}{+book}{*affirm}{+staff}
    Put me down for [wanted:[term:screen printing]] on {day}, and [asked:who's running it]?{+book}{+amenity}{+staff}
    Not the [unwanted:[term:group class]], the [wanted:[term:one-to-one]]. [asked:Who gives those]?{+amenity}{*book}{*decline}{*another}{+staff}
    The [rank:shorter] one will do us. [asked:Who's the guide]?{+amenity}{*book}{*affirm}{+staff}
    She's picked [wanted:[term:street dance]] and now wants to know [asked:who the teacher is]{+amenity}{*book}{*affirm}{+staff}
    Guess I need the [wanted:[term:transmission flush]]. [asked:Who'd be working on it]?{+amenity}{*book}{*affirm}{+staff}
    [wanted:[term:Gait analysis]] sounds like the one. [asked:Who does that], a physio?{+amenity}{*book}{*affirm}{+staff}
    Book the [wanted:[term:singing lesson]] for {day} at {time}. [asked:Who is it with], by the way?{+book}{+amenity}{+staff}
    go on, [wanted:the pasta one]. [asked:which chef takes it]{+amenity}{*book}{*affirm}{+staff}
- scenes: offered answered checked confirming
  domains: business
  turns: |
    And [asked:who teaches it]?{+amenity}{+staff}
    [asked:who wud be doing it]{+amenity}{+staff}
    Before I say yes, [asked:who's leading it]?{+amenity}{*hold}{+staff}
    Yes please. [asked:Who will I have]?{+affirm}{*book}{+amenity}{+staff}
    That's fine, book it. Do you know [asked:who gives the talk]?{+affirm}{+book}{+amenity}{+staff}
- scenes: site told answered
  domains: restaurant hotel
  turns: |
    [asked:Who does the cooking] these days, is it still the two sisters?{+amenity}{+staff}
    [asked:who leads] the [wanted:wine tasting] you advertise{+amenity}{+staff}
    I saw there's live piano in the bar. [asked:Who plays]?{+amenity}{+staff}
# The same words, with no such question.
- scenes: site site told
  domains: business
  turns: |
    I don't care who teaches it, just get me into [wanted:[term:beginners' salsa]] on {day}{+book}{*any}
    My sister, who teaches all week, needs a [wanted:[term:back massage]]. {day} at {time} please.{+book}
    [wanted:[term:Cello lesson]] with [wanted:[term:Ottilie]] please, {day}{+book}
    whos free for a [wanted:[term:wet cut]] {day} at {time}{+availability}{*list}{*staff}
    [asked:Who is] the [wanted:[term:improvers' group]] [asked:meant for]?{+amenity}
    Can I talk to whoever runs the place?{+person}
    Who can fit me in first for a [wanted:[term:filling]]?{+soonest}{*availability}{*book}{*staff}
    What else does [wanted:[term:Kwame]] teach?{+list}{*another}{*amenity}{*staff}
    Whoever does the [wanted:[term:gel nails]] is fine by me. Anything {day}?{+availability}{*book}{*any}
    who sings that one off the car advert{+offtopic}
# 2. Which days or times a service runs.
- scenes: site site told answered
  domains: business
  turns: |
    [asked:Which days] does the [wanted:[term:seal cruise]] run?{?openhours}{+hours}
    [asked:what nights] is [wanted:[term:kickboxing]] on{?openhours}{+hours}
    [asked:What time] does [wanted:[term:toddler gym]] normally start?{?openhours}{+hours}
    Would you kindly tell me [asked:on which days] the [wanted:[term:tea dance]] is held?{?openhours}{+hours}
    [asked:In which days] there is the [wanted:[term:bread course]]?{?openhours}{+hours}
    [asked:What days] do y'all do [wanted:[term:trail rides]]?{?openhours}{+hours}
    I work shifts so I need to plan round it. [asked:Which evenings] is [wanted:[term:life drawing]]?{?openhours}{+hours}
    [wanted:[term:lane swim]] [asked:times]?{?openhours}{+hours}
    Is the [wanted:[term:brewery tour]] [asked:on every day] or only some?{?openhours}{+hours}
    Does [wanted:[term:open mat]] [asked:run at weekends]?{?openhours}{*availability}{+hours}
    What's the [asked:timetable] for [wanted:[term:reformer pilates]]?{?openhours}{+hours}
    [asked:when] do u hold the [wanted:[term:flu clinic]] usually{?openhours}{+hours}
    Remind me [asked:what day of the week] [wanted:[term:junior chess]] meets{?openhours}{+hours}
    Not booking yet, I only want to know [asked:what times] the [wanted:[term:planetarium show]] runs.{?openhours}{+hold}{+hours}
    Between [asked:what hours] do you do [wanted:[term:emissions testing]]?{?openhours}{+hours}
    is [wanted:[term:baby massage]] [asked:mornings or afternoons]{?openhours}{+hours}
    [asked:Which days] are [wanted:the cave trips]? The leaflet got wet and I can't read it.{?openhours}{+hours}
    [asked:Which days] do the [wanted:[term:kayak tour]] and the [wanted:[term:coasteering]] run?{?openhours}{+hours}
    [asked:what times] are [wanted:[term:hatha]] and [wanted:[term:vinyasa]]{?openhours}{+hours}
    [asked:When] is the [wanted:[term:candle workshop]] on, and when is the [wanted:[term:soap workshop]]?{?openhours}{+hours}
    I've one child for [wanted:[term:judo]] and one for [wanted:[term:trampolining]]. [asked:What days] are they each on?{?openhours}{+hours}
    Please, [asked:at what hour] begins the [wanted:[term:old town walk]] and the [wanted:[term:market tour]]?{?openhours}{+hours}
    Can you give me the [asked:schedule] for both [wanted:[term:public skate]] and [wanted:[term:stick and puck]]?{?openhours}{+hours}
    [wanted:[term:zumba]] n [wanted:[term:body pump]], [asked:wot days] r they{?openhours}{+hours}
    Do [wanted:[term:watercolours]] and [wanted:[term:oils]] [asked:run on the same day]? I've only the one bus.{?openhours}{+hours}
    We might do either the [wanted:[term:lambing tour]] or the [wanted:[term:tractor ride]]. [asked:What times] do they go?{?openhours}{*hold}{+hours}
    My wife fancies the [wanted:[term:cheese making]] and I the [wanted:[term:butchery]]; [asked:on what days] do you hold them?{?openhours}{+hours}
    [asked:Which nights] are [wanted:[term:improv]] and [wanted:[term:stand-up]], respectively?{?openhours}{+hours}
    and the other two, [wanted:[term:bouldering intro]] and [wanted:[term:ropes course]], [asked:when do they run]{?openhours}{+hours}
    What are the [asked:start times] for the [wanted:[term:morning sail]] and the [wanted:[term:twilight sail]]?{?openhours}{+hours}
    [asked:Which days] is the [wanted:[term:hygienist]] in, and which the [wanted:[term:orthodontist]]?{?openhours}{+staff}{+hours}
    [asked:What days] is [wanted:[term:agility]] on and [asked:how much] is it?{?openhours}{?price}{+hours}{+price}
    [asked:Who takes] [wanted:[term:tai chi]], and [asked:on which mornings]?{+amenity}{?openhours}{+staff}{+hours}
- scenes: offered answered listed
  domains: business
  turns: |
    [asked:Which days] does that run?{?openhours}{+hours}
    [asked:what days] r those two on{?openhours}{+hours}
    And [asked:at what times] are they held, as a rule?{?openhours}{+hours}
    The [wanted:[term:lino cutting]] appeals. [asked:What days] is it on?{?openhours}{*book}{*affirm}{+hours}
    is it [asked:weekdays only]{?openhours}{+hours}
- scenes: site told answered
  domains: restaurant
  turns: |
    [asked:Which days] do you do the [wanted:carvery]?{?openhours}{*amenity}{+hours}
    [asked:what times] are [wanted:brunch] and [wanted:afternoon tea] served{?openhours}{+hours}
    [asked:What nights] is the [wanted:oyster happy hour]?{?openhours}{*amenity}{+hours}
# Real comparisons.
- scenes: site site told listed
  domains: business
  turns: |
    How is the [wanted:[term:kayak tour]] different from the [wanted:[term:coasteering]]?{+compare}
    [wanted:[term:hatha]] and [wanted:[term:vinyasa]], whats the difference{+compare}
    Which would a child get more out of, [wanted:[term:judo]] or [wanted:[term:trampolining]]?{+compare}
    Does the [wanted:[term:morning sail]] run [rank:longer] than the [wanted:[term:twilight sail]]?{+compare}{?duration}
    I go back and forth for days between [wanted:[term:watercolours]] and [wanted:[term:oils]]. Set them side by side for me, would you?{+compare}
    What is more good for tourist, [wanted:[term:old town walk]] or [wanted:[term:market tour]]?{+compare}
    [wanted:[term:zumba]] v [wanted:[term:body pump]] which is [rank:harder]{+compare}
    Are [wanted:[term:public skate]] and [wanted:[term:freestyle ice]] pretty much the same deal?{+compare}
    I know when they're on, what I don't know is how the [wanted:[term:candle workshop]] compares with the [wanted:[term:soap workshop]].{+compare}
    What does the [wanted:[term:weekend course]] give you that the [wanted:[term:evening course]] doesn't?{+compare}
    I've been told several times that [wanted:[term:dry needling]] and [wanted:[term:acupuncture]] aren't alike. In what way?{+compare}
# Real questions about room.
- scenes: site site told answered
  domains: business
  turns: |
    Which days has the [wanted:[term:seal cruise]] still got seats for {people}?{+availability}
    what nights is there space in [wanted:[term:kickboxing]] {day:next week}{+availability}
    What times are left for [wanted:[term:toddler gym]] on {day}?{+availability}
    Are there any places remaining at the [wanted:[term:tea dance]] on {day}, or is it quite full?{+availability}
    In which days you have free place in the [wanted:[term:bread course]]?{+availability}
    What days do y'all have openings for a [wanted:[term:trail ride]]? There's {people} of us.{+availability}
    [wanted:[term:lane swim]] slots {day}?{+availability}
    Is there room on either the [wanted:[term:lambing tour]] or the [wanted:[term:tractor ride]] {day}?{+availability}
    Which evenings isn't [wanted:[term:life drawing]] sold out?{+availability}
    When could the [wanted:[term:hygienist]] fit me in?{+availability}{*soonest}{*book}
    whens the next [wanted:[term:brewery tour]] i can actually get on{+soonest}{*availability}{*book}
    I know [wanted:[term:agility]] runs twice a week, but is there a spot for us on {day}?{+availability}{*book}
    What times could you take {people} for the [wanted:[term:planetarium show]] {day}?{+availability}
# 3. Per head, per hour or in all.
- scenes: answered answered told offered checked
  domains: business
  turns: |
    Is that [asked:per head]?{?price}{*amenity}{+price}
    is the £45 [asked:each or for both of us]{?price}{*amenity}{+price}{*total}
    Is that $80 [asked:an hour or for the whole job]?{?price}{*amenity}{+price}{*total}
    Forgive me, is the thirty pounds [asked:per lesson or for the term]?{?price}{*amenity}{+price}
    60 quid [asked:each or all in]??{?price}{*amenity}{+price}{*total}
    The 25 euro is [asked:for one person or for all the group]?{?price}{*amenity}{+price}{*total}
    You said £120. [asked:Per boat or per passenger]?{?price}{*amenity}{+price}
    Do you charge [asked:by the hour or a flat rate]?{?price}{*amenity}{+price}
    so 18 is [asked:per child] yeah{?price}{*amenity}{+price}
    Wait, $200 [asked:total, or apiece]?{?price}{*amenity}{+price}{*total}
    I need to tell the others what to bring in cash. Is the £35 [asked:a head or between us]?{?price}{*amenity}{+price}{*total}
    Is twelve pounds [asked:for the court or for each player]?{?price}{*amenity}{+price}
    that 40 [asked:per dog or per walk]{?price}{*amenity}{+price}
    Am I right in thinking the £90 is [asked:the total] and not [asked:an hourly rate]?{?price}{*amenity}{+price}{*total}
    £8 seems very reasonable. Is it [asked:per window]?{?price}{*amenity}{+price}
    Does the 150 [asked:cover the whole day or is it hourly]?{?price}{*amenity}{+price}{*covers}
    [asked:pp or total]{?price}{*amenity}{+price}{*total}
    Fifteen [asked:each], or fifteen [asked:for the lot]?{?price}{*amenity}{+price}{*total}
- scenes: site site told
  domains: business
  turns: |
    Your flyer has the [wanted:[term:escape room]] at £24. Is that [asked:per player]?{?price}{*amenity}{+price}
    is the [wanted:[term:rehearsal room]] priced [asked:per hour or per session]{?price}{*amenity}{+price}
    I saw $65 for the [wanted:[term:couples massage]]. Is that [asked:for the pair or each]?{?price}{*amenity}{+price}{*total}
    For the [wanted:[term:sauna hire]] we pay [asked:by person or one price]?{?price}{*amenity}{+price}
    It says from £50 for [wanted:[term:garden clearance]], but [asked:per hour or altogether] it doesn't say.{?price}{*amenity}{+price}{*total}
- scenes: site told answered offered
  domains: business
  turns: |
    Book the [wanted:[term:laser tag]] for {people} on {day}. Is the £16 [asked:per head]?{+book}{?price}{*amenity}{+price}
    We'll take the [wanted:[term:pontoon rental]] {day} at {time}. That $95 is [asked:per hour], right?{+book}{?price}{*amenity}{+price}
    [wanted:[term:karaoke booth]] {day} {time} for {people} pls, is 30 [asked:each or for the room]{+book}{?price}{*amenity}{+price}
    I should like {people:two} places on the [wanted:[term:chocolate workshop]] on {day}. Is the fifty-five pounds [asked:for each of us]?{+book}{?price}{*amenity}{+price}
    I want reserve [wanted:[term:surf lesson]] for {people}, {day}. The 40 is [asked:total]?{+book}{?price}{*amenity}{+price}{*total}
    Is the £70 [asked:for the whole party]? Either way put {people} of us down for {day}.{+book}{?price}{*amenity}{+price}{*total}
    Send the [wanted:[term:handyman]] round {day} at {time} then. £38 [asked:an hour, is it, or the job]?{+book}{?price}{*amenity}{+price}
    Sign us up for [wanted:[term:archery]], {people:me and my three nephews}, and tell me if the 22 is [asked:a head]{+book}{?price}{*amenity}{+price}
- scenes: asking
  domains: business restaurant
  turns: |
    {people} of us. Is the £28 [asked:each]?{?price}{*amenity}{*book}{+price}
    {day} at {time}, and is that 50 [asked:per person or in all]{?price}{*amenity}{*book}{+price}{*total}
    We are {people}. Sorry, the price is [asked:for everybody together]?{?price}{*amenity}{*book}{+price}{*total}
    {time} please. I take it the forty-two pounds is [asked:a head]?{?price}{*amenity}{*book}{+price}
- scenes: checked confirming
  domains: business restaurant hotel
  turns: |
    Yes, go ahead. Is the £85 [asked:for all of us]?{+affirm}{*book}{?price}{*amenity}{+price}{*total}
    yep book it. thats 60 [asked:total not each] right{+affirm}{+book}{?price}{*amenity}{+price}{*total}
    Hold on, is $140 [asked:per person]? Don't book until I know.{+hold}{?price}{*amenity}{*decline}{+price}
    Yes, so long as the £100 is [asked:between us and not each]{+affirm}{+hedge}{*book}{?price}{*amenity}{+price}{*total}
- scenes: naming naming phoning
  domains: business restaurant hotel
  turns: |
    [person:<first-name> <surname>], [phone:07700 900314]. Is the £48 [asked:per person]?{?price}{*amenity}{*book}{*affirm}{+price}
    its [person:<first-name>], [phone:07700900527], n is that 35 [asked:each or altogether]{?price}{*amenity}{*book}{*affirm}{+price}{*total}
    [person:Mrs <surname>], on [phone:01632 960218]. And the ninety pounds, is that [asked:for the two of us]?{?price}{*amenity}{*book}{*affirm}{+price}{*total}
    Name's [person:<first-name> <surname>], cell is [phone:202-555-0147]. Is the $75 [asked:a head or the total]?{?price}{*amenity}{*book}{*affirm}{+price}{*total}
    My name is [person:<first-name> <surname>], telephone [phone:07700 900662]. One question, 120 is [asked:price for all]?{?price}{*amenity}{*book}{*affirm}{+price}{*total}
    Is that £64 [asked:in total], by the way? [person:<first-name> <surname>] [phone:07700 900845]{?price}{*amenity}{*book}{*affirm}{+price}{*total}
    [person:<surname>], [phone:07700 900173]. 20 [asked:each]?{?price}{*amenity}{*book}{*affirm}{+price}
    Put it under [person:<first-name> <surname>], [email:rowan.h@example.com], and just confirm the £110 is [asked:for everyone]{?price}{*amenity}{*book}{*affirm}{+price}{*total}
- scenes: naming phoning
  domains: business
  turns: |
    [person:<first-name> <surname>], [phone:07700 900459]. Is the £32 [asked:per hour or for the session]?{?price}{*amenity}{*book}{*affirm}{+price}
    [phone:07700 900736], [person:<first-name>]. is 55 [asked:the hourly rate]{?price}{*amenity}{*book}{*affirm}{+price}
- scenes: site told answered
  domains: hotel
  turns: |
    Is the £135 [asked:per night or for the stay]?{?price}{*amenity}{+price}{*total}
    is 89 [asked:for the room or per guest]{?price}{*amenity}{+price}
    We'll have the [wanted:[term:Orchard Room]] from {day} for {stay} nights. The £160 is [asked:for both of us], I hope?{+book}{?price}{*amenity}{+price}{*total}
    That $210, is it [asked:nightly]?{?price}{*amenity}{+price}
- scenes: site told answered
  domains: restaurant
  turns: |
    Is the £58 for the sharing platter [asked:per head or for the table]?{?price}{*amenity}{+price}{*total}
    Table for {people} {day} at {time} please, and is the 39 on the banquet [asked:each]?{+book}{?price}{*amenity}{+price}
    the hotpot says 26, [asked:per person]?{?price}{*amenity}{+price}
# Sums that are bounds, and numbers that are parties.
- scenes: site told answered listed
  domains: business
  turns: |
    What have you got for [bound:under £45 a head]?{+list}
    I can stretch to [bound:$80 an hour at most], what does that get me{*list}
    anything [bound:60 quid or less all in] for {people}{*list}{*availability}
    We can pay [bound:maximum 25 euro for person]. What is possible?{*list}
    It's {people:fifteen} in all, for the [wanted:[term:laser tag]] on {day}{+book}
    [asked:What would it come to] for {people:twelve} of us?{?price}{+price}{+total}
    £20 each is fine. Book {people} for {day}.{+book}{*affirm}
    Is it [asked:one kart each] or do we share?{+amenity}
    how many [asked:arrows do you get per person]{+amenity}
# 4. The price of something with an adjective or a feature in its name.
- scenes: site site told answered
  domains: business
  turns: |
    [asked:How much] is the [wanted:[term:large kennel]]?{?price}{+price}
    [asked:how much] for the [wanted:[term:heated studio]]{?price}{+price}
    What does the [wanted:[term:Riverside Pitch with Electric]] [asked:cost]?{?price}{+price}
    [asked:How much] is your [wanted:[term:Hot Tub Lodge]] a night?{?price}{+price}
    [asked:price] of the [wanted:[term:quick wash]] pls{?price}{+price}
    Might I ask [asked:what you charge] for the [wanted:[term:Gentle Hack]]?{?price}{+price}
    [asked:How much costs] the [wanted:[term:Private Sauna]]?{?price}{+price}
    What's the [wanted:[term:Climate-Controlled Unit]] [asked:run per month]?{?price}{+price}
    My beagle's filthy. [asked:How much] is the [wanted:[term:Small Dog Groom]]?{?price}{+price}
    [wanted:[term:Long Hair Blow Dry]] [asked:how much]{?price}{+price}
    And the [wanted:[term:Dog-Friendly Cabin]], [asked:what's that cost]?{?price}{+price}
    [asked:How much] is the [wanted:[term:Accessible Yurt]], please?{?price}{+price}
    whats the [wanted:[term:indoor court]] [asked:cost]{?price}{+price}
    I'd like to know the [asked:fee] for the [wanted:[term:Advanced Driving Lesson]].{?price}{+price}
    [asked:How much] is the [wanted:[term:Budget Valet]]?{?price}{+price}
    [asked:How much] would the [wanted:[term:Big Barn]] be for {people}?{?price}{*availability}{+price}{*total}
    What are you [asked:asking] for the [wanted:[term:Soundproof Booth]]?{?price}{+price}
    [asked:hw much] is the [wanted:[term:electric bike]]{?price}{+price}
    Is the [wanted:[term:Luxury Pedicure]] very [asked:dear]?{?price}{+price}
    [asked:How much] is the [wanted:[term:Early Bird Swim]]?{?price}{+price}
    Could I get a [asked:price] on the [wanted:[term:Same-Day Screen Repair]]?{?price}{+price}
    [asked:What do I pay] for the [wanted:[term:Meeting Room with Projector]]?{?price}{+price}
    [asked:How much] is the [wanted:[term:Short Flight]] and how much the [wanted:[term:Long Flight]]?{?price}{*compare}{+price}
    just curious [asked:what] the [wanted:[term:Vegan Baking Class]] [asked:costs], not booking{?price}{+hold}{+price}
    [asked:How much] is the [wanted:[term:Quiet Hour]]? It's for my grandson, who doesn't like crowds.{?price}{+price}
    The [wanted:[term:Free Range Farm Tour]] is [asked:how much]?{?price}{+price}
    [asked:How much] is the [wanted:[term:Two Hour Paddle]]?{?price}{+price}
    [asked:cost] of [wanted:[term:automatic lessons]]?{?price}{+price}
- scenes: site site told answered
  domains: hotel
  turns: |
    [asked:How much] is the [wanted:[term:Sea View Double]]?{?price}{+price}
    [asked:how much] for the [wanted:[term:cosy single]]{?price}{+price}
    What's the [asked:rate] on the [wanted:[term:King with Balcony]]?{?price}{+price}
    Would you tell me the [asked:tariff] for the [wanted:[term:Ground Floor Twin]]?{?price}{+price}
    [asked:What is price] of [wanted:[term:Superior Room with Terrace]] for one night?{?price}{+price}
    [asked:How much] would the [wanted:[term:Large Family Room]] be for {stay} nights?{?price}{*availability}{+price}{+total}
    and the [wanted:[term:Jacuzzi Suite]]? [asked:how much] is that{?price}{+price}{*echo}
    What does the [wanted:[term:Pet-Friendly Queen]] [asked:go for]?{?price}{+price}
    We've been saving up. [asked:How much] is the [wanted:[term:Grand Lake Suite]]?{?price}{+price}
    [wanted:[term:Small Double]] [asked:price]?{?price}{+price}
    [asked:How much] is the [wanted:[term:Quiet Garden Room]] on {day}?{?price}{*availability}{+price}
    whats the [wanted:[term:economy twin]] [asked:a night]{?price}{+price}
    [asked:How much] is the [wanted:[term:Four Poster with Roll-Top Bath]]? Just dreaming for now.{?price}{*hold}{+price}
- scenes: site told answered
  domains: restaurant
  turns: |
    [asked:How much] is the [wanted:[term:Private Dining Room]]?{?price}{+price}
    [asked:how much] is the [wanted:[term:bottomless brunch]]{?price}{+price}
    What does the [wanted:[term:Vegetarian Feast]] [asked:cost]?{?price}{+price}
# The adjective or the feature as a question, a wish or a rank.
- scenes: site told answered
  domains: business
  turns: |
    Is the [wanted:[term:studio]] [asked:heated]?{+amenity}
    [asked:How large] is the [wanted:[term:large kennel]]?{+amenity}
    Does the [wanted:[term:Riverside Pitch]] come with [asked:electric]?{+amenity}
    [asked:how private] is the [wanted:[term:Private Sauna]] really{+amenity}
    [asked:How much] is your [rank:smallest] [wanted:unit]?{?price}{+price}
    I'll have the [wanted:[term:Budget Valet]] on {day} please{+book}
    [asked:How much walking] is there on the [wanted:[term:Easy Ramble]]?{+amenity}
    is the [wanted:[term:Hot Tub Lodge]] free {day}{+availability}
- scenes: site told answered
  domains: hotel
  turns: |
    [asked:How much of the sea] can you actually see from the [wanted:[term:Sea View Double]]?{+amenity}
    Has the [wanted:[term:King]] got a [asked:balcony]?{+amenity}
    is the [wanted:[term:Garden Room]] [asked:quiet]{+amenity}
    The [wanted:[term:Ground Floor Twin]] for {stay} nights from {day}, please.{+book}
# 5. Permission or policy, with a changed party, day or time.
- scenes: checked confirming refused retimed answered
  domains: restaurant
  turns: |
    Is the [asked:dog allowed] if we were only {people}?{+amenity}{*change}{*availability}
    Could we [asked:order off the normal menu] if we came down to {people}?{+amenity}{*change}{*availability}
    if we made it {time} are [asked:kids still allowed in]{+amenity}{*change}{*availability}
    Would we be permitted to [asked:bring our own wine] if we came on {day} instead?{+amenity}{*change}{*availability}{*decline}
    Say we're {people}, do you still need a [asked:deposit]?{+amenity}{*change}{*availability}{+price}
    If we are only {people} persons, is possible [asked:pay separate]?{+amenity}{*change}{*availability}{*price}
    Make it {people}. Is a [asked:cake from outside] okay?{+amenity}{*change}{*book}{*decline}
    Let's go with {time} instead. Does the [asked:dress code] apply that early?{+amenity}{*change}{*book}{*decline}
    Two have cried off, so we're {people} now. Are we still [asked:obliged to pre-order]?{+amenity}{*change}{*decline}
    Is there an [asked:automatic gratuity] if we bump it to {people}?{+amenity}{*change}{*availability}{+price}
    {day} then. can we [asked:bring the pram in]{+amenity}{*change}{*book}{*affirm}
    Supposing we came at {time}, might we [asked:keep the table all evening]?{+amenity}{*change}{*availability}
    Are [asked:balloons allowed]? And it's {day} now, not the day I said.{+amenity}{*change}{*decline}
    would u let us [asked:sit at the counter] if it was just {people:the two of us}{+amenity}{*change}{*availability}
    What about {people} at {time}, is there still a [asked:minimum spend]?{+amenity}{*change}{*availability}{+price}
    Can [asked:[*age:under-18s] stay] if we push it to {time} on {day}?{+amenity}{*change}{*availability}
- scenes: checked confirming refused retimed answered
  domains: business
  turns: |
    Is [asked:bringing our own food allowed] if we were only {people}?{+amenity}{*change}{*availability}
    Can my [asked:husband sit in and watch] if we do {day} instead?{+amenity}{*change}{*availability}{*decline}
    if theres just {people} of us can we still [asked:have it private]{+amenity}{*change}{*availability}
    Were I to come at {time} rather, should I be allowed to [asked:leave the car in your yard]?{+amenity}{*change}{*availability}
    If I change for {day}, I can [asked:use the voucher] still?{+amenity}{*change}{*availability}{*price}
    Does an [asked:adult have to stay] if it's {people} kids?{+amenity}{*change}{*availability}
    Actually we'll be {people}. Is it OK to [asked:take photos]?{+amenity}{*change}{*decline}{*book}
    Do {time} instead. Am I allowed to [asked:drive afterwards]?{+amenity}{*change}{*decline}{*book}
    My brother-in-law wants in, which makes {people}. Do we all need to [asked:sign a waiver]?{+amenity}{*change}
    wot if we came {day}, r [asked:dogs allowed on the boat] then{+amenity}{*change}{*availability}
    Would the [asked:cancellation terms] be the same for {people}?{+amenity}{*change}{*availability}{*price}{*forfeit}
    Can we [asked:play amplified music] if we start at {time}?{+amenity}{*change}{*availability}
    Is the [asked:student discount valid] if I switch to {day} at {time}?{+amenity}{*change}{*availability}{+price}
    It'll only be {people:me} after all. Do you let people [asked:go out on their own]?{+amenity}{*change}{*decline}
    Could a [asked:[age:nine-year-old] join in] if we took the {time} one?{+amenity}{*change}{*availability}
    Are [asked:campfires permitted]? We'd come {day} and make it {stay} nights if so.{+amenity}{*change}{*hedge}{*book}
    Okay, {day} works too. Can I [asked:pay by check]?{+amenity}{*change}{*affirm}{*book}{*price}
    Is [asked:alcohol allowed] in the [wanted:[term:party room]] if we cut it to {people}?{+amenity}{*change}{*availability}
    {time} is better for me, is it alright to [asked:bring the baby]{+amenity}{*change}{*book}{*decline}
    If we dropped to {people}, could we [asked:share one instructor]?{+amenity}{*change}{*availability}
- scenes: checked confirming refused answered
  domains: hotel
  turns: |
    Is a [asked:cot allowed in that room] if we were only {people}?{+amenity}{*change}{*availability}
    If we arrived {day} instead, could we [asked:check in early]?{+amenity}{*change}{*availability}
    can we [asked:all share one room] if its {people} of us{+amenity}{*change}{*availability}
    Make that {stay} nights. May we [asked:leave the car with you] on the last day?{+amenity}{*change}{*decline}{*book}
    Does the [asked:two-night minimum] still apply if we come {day}?{+amenity}{*change}{*availability}
    Now my mother comes also, so {people} persons. Is permitted [asked:extra bed]?{+amenity}{*change}{*decline}
    Would it be [asked:refundable] if we only did {stay} nights?{+amenity}{*change}{*availability}{+price}{+forfeit}
    Let's say {day}, for {people}. Are [asked:pets okay] then?{+amenity}{*change}{*book}
- scenes: made recalled changed
  domains: restaurant business
  turns: |
    Can you change it to {people}? And are we allowed to [asked:put up a banner]?{+change}{+amenity}
    move us to {time} pls, is it ok if [asked:one of us turns up late]{+change}{+amenity}
    Would I [asked:lose the deposit] if we went to {day}?{+amenity}{*change}{*hold}{*availability}{+price}{+forfeit}
    We're down to {people}, so please amend it. Is there any [asked:penalty for that]?{+change}{+amenity}{+price}{*forfeit}
    If we ended up being {people}, would the [asked:dog still be welcome]?{+amenity}{*change}{*availability}
    Switch it to {day}. Can I still [asked:use my gift card]?{+change}{+amenity}{*price}
- scenes: site told
  domains: restaurant business
  turns: |
    Are [asked:children allowed] if we come at {time}?{+amenity}{*availability}
    There'd only be {people} of us. Could we [asked:bring our own bubbly]?{+amenity}{*availability}{*book}
    is it ok to [asked:bring a guide dog] if i come {day}{+amenity}{*availability}
# Numbers and days that belong to the rule, and changes with no question.
- scenes: checked confirming answered
  domains: restaurant business
  turns: |
    Is the [asked:deposit only for groups of eight or more]?{+amenity}{+price}
    Why aren't [asked:children allowed after seven]?{+amenity}
    are we allowed [asked:two dogs]{+amenity}
    Is it true you can't [asked:use vouchers on Saturdays]?{+amenity}{*price}
    Do you need [asked:48 hours' notice] to cancel?{+amenity}{*price}{*forfeit}
    Can [asked:one of us leave early]?{+amenity}
    Is there space if we were only {people}?{+availability}{*change}
    The dog's staying home, and we'll be {people}{*change}{*decline}{*book}
    I'm not allowed out of work till late, so {time} instead{*change}{*decline}{*book}{*later}
    would {day} be possible instead{*availability}{*change}{*decline}{*book}
# 6. Which of them have or allow something.
- scenes: site site told answered
  domains: business
  turns: |
    Which pitches have [wanted:electric hook-up]?{+list}{*amenity}{+among}
    We've just bought our first caravan and I'm terrified of getting it stuck. Which of your pitches are [wanted:hardstanding]?{+list}{*amenity}{+among}
    which pods [wanted:let u bring a dog]{+list}{*amenity}{+among}
    The boys have been promised marshmallows since February. Which pitches [wanted:allow a campfire]?{+list}{*amenity}{+among}
    I had a new knee in the spring and am still rather slow. Which of your walks are [wanted:on the flat]?{+list}{*amenity}{+among}
    My wife is pregnant of five months. Which massages are [wanted:safe for pregnancy]?{+list}{*amenity}{+among}
    Our drummer doesn't drive and can't lug his stuff on the bus. Which rooms come with [wanted:a drum kit]?{+list}{*amenity}{+among}
    Which of y'all's cabins have [wanted:a full kitchen]?{+list}{*amenity}{+among}
    Dad's been in a chair since his stroke but he still loves the water. Which boats can [wanted:take a wheelchair]?{+list}{*amenity}{+among}
    wich classes [wanted:can i bring the baby to]{+list}{*amenity}{+among}
    We've got people dialling in from three countries. Which meeting rooms have [wanted:video conferencing]?{+list}{*amenity}{+among}
    It always rains on my day off. Which courts are [wanted:covered]?{+list}{*amenity}{+among}
    Our old tabby has never been away from home and she feels the cold. Which of the pens are [wanted:heated]?{+list}{*amenity}{+among}
    Which tours [wanted:include lunch]?{+list}{*amenity}{*price}{*covers}{+among}
    I came out in a rash last time I had my face done. Tell me which facials are [wanted:fragrance free].{+list}{*amenity}{+among}
    My granddaughter is [age:six] and horse mad. Which rides [wanted:take little ones]?{+list}{*amenity}{+among}
    I'm storing a motorcycle over the winter. What units have [wanted:drive-up access]?{+list}{*amenity}{+among}
    Of your halls, which [wanted:permit outside caterers]?{+list}{*amenity}{+among}
    I need it for my job application. Which courses give [wanted:a certificate]?{+list}{*amenity}{+among}
    never passed in a manual lol. which cars are [wanted:automatic]{+list}{*amenity}{+among}
    Which lodges have both [wanted:a log burner] and [wanted:an enclosed garden]?{+list}{*amenity}{+among}
    My son's coeliac and fed up of being left out. Which of the cookery classes can be done [wanted:gluten free]?{+list}{*amenity}{+among}
    Which of the valets [wanted:include the engine bay]?{+list}{*amenity}{*price}{*covers}{+among}
    I get vertigo on a stepladder. Which activities have [unwanted:no heights]?{+list}{*amenity}{+among}
    We're {people} and coming {day}. Which huts have [wanted:their own toilet]?{+list}{*amenity}{*availability}{*book}{+among}
    List the studios with [wanted:natural light], please{+list}{*amenity}{*among}
    I'm not in your state anymore but I'd like to keep going. Which sessions can be [wanted:done over video]?{+list}{*amenity}{+among}
- scenes: site site told answered
  domains: hotel
  turns: |
    Which rooms have [wanted:a bath]?{+list}{*amenity}{+among}
    We lost our old collie last year and have just taken on a rescue who can't be left. Which of your rooms [wanted:allow dogs]?{+list}{*amenity}{+among}
    My husband is six foot six and his feet hang off everything. Which rooms have [wanted:a super king]?{+list}{*amenity}{+among}
    which ones got [wanted:a balcony]{+list}{*amenity}{+among}
    I am eighty-four and stairs are quite beyond me. Which bedrooms are [wanted:on the ground floor]?{+list}{*amenity}{+among}
    We travel with baby of ten months. In which rooms [wanted:can go a cot]?{+list}{*amenity}{+among}
    I'll be working the whole trip, unfortunately. Which of the rooms have [wanted:a real desk]?{+list}{*amenity}{+among}
    Last time we were over the bins. Which rooms [wanted:face the harbour]?{+list}{*amenity}{+among}
    My sister and I love each other dearly but not that dearly. Which rooms can be made up with [wanted:twin beds]?{+list}{*amenity}{+among}
    Which suites come with [wanted:a kitchenette] and [wanted:a pull-out couch]?{+list}{*amenity}{+among}
    cant sleep in the heat, what rooms have [wanted:aircon]{+list}{*amenity}{+among}
- scenes: site told
  domains: restaurant
  turns: |
    Grandad's coming on his scooter. Which of your dining areas are [wanted:step free]?{+list}{*amenity}{+among}
    We'll have come straight off the hill with the spaniel. Which rooms [wanted:can dogs go in]?{+list}{*amenity}{+among}
    which of ur menus have [wanted:a vegan version]{+list}{*amenity}{+among}
- scenes: listed
  domains: business
  turns: |
    Which of those [wanted:allow children]?{+list}{*amenity}{*compare}{+among}
    He snores, so I shall need somewhere to escape to. Which of them has [wanted:a second bedroom]?{+list}{*amenity}{*compare}{+among}
    n which have [wanted:a shower]{+list}{*amenity}{*compare}{+among}
# Bringing someone to a named one.
- scenes: site site told answered
  domains: business
  turns: |
    We've a very old, very sleepy greyhound. Can we [asked:bring him] to the [wanted:[term:Meadow Pitch]]?{+amenity}
    My daughter's only [age:four]. Could I [asked:bring her] to the [wanted:[term:blacksmith demo]]?{+amenity}
    got a puppy now, can we [asked:take him] on the [wanted:[term:river cruise]]{+amenity}
    Mother uses a walking frame. Would we be able to [asked:bring her] on the [wanted:[term:garden tour]]?{+amenity}
    I have a small dog, very calm. I can [asked:bring her] in the [wanted:[term:Birch Cabin]]?{+amenity}
    My son's [age:twelve] but tall for it. Can I [asked:bring him along] to [wanted:[term:circuit training]]?{+amenity}
    The sitter bailed and the baby mostly sleeps. Okay to [asked:bring her] to my [wanted:[term:colour appointment]]?{+amenity}{*has_booking}
    Can we [asked:bring him] to the [wanted:[term:Shepherd's Hut]] though?{+amenity}
    and the [wanted:[term:bell tent]], can [asked:she come] in that one? shes a cockapoo{+amenity}
    My husband doesn't drink but hates being left at home. May I [asked:bring him] to the [wanted:[term:cider tasting]]?{+amenity}
- scenes: site told answered
  domains: hotel
  turns: |
    Our terrier goes everywhere with us. Can we [asked:bring him] to the [wanted:[term:Coach House]]?{+amenity}
    can we [asked:have her with us] in the [wanted:[term:Loft Suite]]? shes a house cat{+amenity}
    We have our grandson that week, he's [age:three]. Could we [asked:bring him] if we took the [wanted:[term:Tower Room]]?{+amenity}{*book}
    Bella's a forty-pound doodle. Can [asked:she stay] in the [wanted:[term:Patio King]]?{+amenity}
    Does the [wanted:[term:Mill Room]] have [asked:a bath]?{+amenity}
    do [asked:all the rooms have a kettle]{+amenity}{*among}
    Which rooms are free on {day}?{+availability}{*list}
    Which room did I book? It's under [person:<surname>].{+recall}{+has_booking}
    We'll take the [wanted:[term:Coach House]] from {day} for {stay} nights, and [note:we're bringing our terrier]{+book}
# Bringing someone as an order.
- scenes: site told answered
  domains: business
  turns: |
    His claws are clicking on the floor. Can we bring him in for a [wanted:[term:nail trim]] on {day}?{+book}{*availability}
    She's just turned [age:five] and is desperate to start. Can I bring her to [wanted:[term:mini tennis]] {day} at {time}?{+book}{*availability}{*amenity}
    can i bring him {day} for his [wanted:[term:booster]]{+book}{*availability}
    Which pitches have you got left for {day}?{+availability}{*list}
# 7. A vague wish, and what is on offer.
- scenes: site site site told stumped
  domains: business
  turns: |
    I feel like trying something new. What do you do?{+list}
    need to get out the house more. what do u offer{+list}
    It's my wife's birthday soon and I haven't the faintest idea. What sort of things do you do?{+list}
    I want to treat myself a bit, what have you got?{+list}
    Hello, I would like make some activity. What you offer?{+list}{*greet}
    We're in town for a bit and looking for something fun. What all do you guys do?{+list}
    Since retiring I find the days rather long. Might I ask what you offer?{+list}
    My hair needs something, I just don't know what. What do you do there?{+list}
    car could do with a bit of love, what do you offer{+list}
    I've been told to get fitter. What do you run?{+list}
    Somebody gave me one of your vouchers and I'd like to use it up. What is there?{+list}
    I've been put in charge of the office outing, God help me. What can you offer us?{+list}
    Thinking of taking up a hobby. What do you teach?{+list}
    The garden's got away from me and I'd like some help with it. What kind of work do you take on?{+list}
    just want to switch off for a bit tbh. what do you do{+list}
    I'd like to do something nice with my mum. What are the options?{+list}
    Hi! Walked past your sign and got curious, I'd love to have a go at something. What do you do exactly?{+list}{*greet}{*help}
    I want to be more good in my free time, learn something with hands. What do you have?{+list}
    Looking to spoil the dog a little. What services do you offer?{+list}
    We'd like to get on the water somehow. What do you do?{+list}
    I ought to get my affairs in some sort of order. What does your firm offer?{+list}
    bored. whats on offer{+list}
    Been feeling kind of run down and a coworker said to try you. What do you offer?{+list}
    I'd like to book something but I don't know what. What do you do?{+list}{*book}
    After a present that isn't more socks. Tell me what you do.{+list}
    We fancy doing something different on {day}. What do you offer?{+list}{*availability}
    There's {people} of us wanting a bit of a laugh, what do you do?{+list}{*availability}
    I want to look half decent for a wedding, what sort of thing do you offer{+list}
    The house needs a general going-over. What do you people do?{+list}
    I'd quite like a little adventure, nothing [bound:over £50]. What do you offer?{+list}
- scenes: site told
  domains: hotel
  turns: |
    We just need to get away for a bit. What do you offer?{+list}{*help}
    fancy somewhere a bit special, what rooms do u do{+list}
    I'd like to surprise my husband, and haven't got further than that. What have you got?{+list}
- scenes: site told
  domains: restaurant
  turns: |
    We'd like to make a bit of an occasion of it. What do you offer?{+list}{*amenity}
    want to do something nice for the team, what menus do you do{+list}{*amenity}
# The same words, of a policy or of the assistant.
- scenes: site told answered
  domains: business
  turns: |
    I'd love to try it but I'm a worrier. What do you do [asked:if someone panics]?{+amenity}
    What do you do about [asked:lost property]?{+amenity}
    what do you offer as a [asked:guarantee]{+amenity}
    I've never had one. [asked:What do you actually do] in a [wanted:[term:sound bath]]?{+amenity}
    I feel like trying something new. Do you do [asked:gift cards] as well?{+amenity}{*list}
    Never used one of these chat things. What are you able to do?{+help}
    I want to treat myself, so a [wanted:[term:hot stone massage]] on {day} please{+book}
    what do you do for fun, robot{+offtopic}
# 8. An order that says what they will have or celebrate.
- scenes: site site told answered
  domains: restaurant
  turns: |
    Table for {people} on {day} at {time}, and [note:we'll do the tasting menu].{+book}
    {people} for {day} at {time:1} please, [note:it's the set lunch we want]{+book}
    Can I book {day} at {time}? There are {people} of us and [note:we'll all be having the roast].{+book}{*availability}
    book {people} {day} {time}, [note:were doing the bottomless brunch]{+book}
    I should like a table for {people} on {day}. [note:We shall be taking afternoon tea].{+book}
    Hello, I want reserve for {people} persons {day} at {time}. [note:We will eat the paella].{+book}{*greet}
    Party of {people}, {day} at {time}. [note:We're going with the prix fixe].{+book}
    [note:We're coming for the seafood platter], so put us down for {day} at {time}, {people} of us{+book}
    [note:It's the pre-theatre menu we're after]. {people} at {time:5.30} on {day}, please.{+book}
    Reserve {day} at {time} for {people}; [note:seven courses with the wine pairing for everyone].{+book}
    Get us in {day} for {people} would you, [note:we want the banquet]{+book}
    I'd like to book for {people} on {day} and [note:we'll have the beef Wellington], as I gather you need warning.{+book}
    table {day} {time} x{people:4}, [note:omakase pls]{+book}
    We've heard so much about it that [note:we're going to try the chef's menu]. {day} at {time} for {people}.{+book}
    Could you do {people} at {time} {day}? [note:Two of us will have the vegan tasting menu].{+book}{*availability}
    A table for {people:one} {day} at {time}. [note:I'll just be having the soup and sandwich deal].{+book}
    {day}, {time}, {people} people, [note:Christmas menu]{+book}
    Put {people} down for {day}. [note:We'll order à la carte, not the set menu].{+book}
    We'd like to come {day} [time:evening], {people} of us, and [note:we plan on sharing the whole duck]{+book}
    need a res for {people} {day} at {time}, [note:we're all getting the crab boil]{+book}
    Please book {people} for {day} at {time}. [note:We're celebrating my daughter's graduation].{+book}
    [note:It's our ruby wedding] and [note:we'll do the tasting menu]. {people:Two}, {day}, {time}.{+book}
    table for {people} {day}, [note:its a leaving do]{+book}
    [note:My father turns ninety] on {day} and I should like a table for {people} at {time}.{+book}
    We want to book {day} at {time} for {people}, [note:we celebrate that my wife has the citizenship]{+book}
    [note:We just got engaged]!! Book us in {day} at {time}, {people:two} obviously{+book}
    Reservation for {people} on {day}, please. [note:It's a retirement dinner] and [note:we'll do the family-style menu].{+book}
    Can we have {day} at {time} for {people}? [note:It's after a christening], and [note:the buffet is what we'd like].{+book}{*availability}
    {people} of us {day} at {time}, [note:we'll take the thali], name of [person:<first-name> <surname>], [phone:07700 900381]{+book}
    Have you a table for {people} on {day}? [note:We'd be having the set lunch].{+availability}{*book}
    Book {day} at {time} for {people}, [note:we'll do the fondue]. Is there [asked:parking]?{+book}{?parking}
    [note:We'll have the mezze feast], {people} of us on {day}. [asked:How much] is it these days?{+book}{?price}{+price}
- scenes: asking
  domains: restaurant
  turns: |
    {people}, and [note:we'll all do the tasting menu]{*book}
    {time} please, [note:it's the early bird we want]{*book}
    {day}. [note:We're coming for the curry night]{*book}
    We shall be {people}, at {time}, and [note:would like the fixed-price luncheon].{*book}
    {day} at {time}, [note:its to celebrate my new job]{*book}
- scenes: checked confirming
  domains: restaurant
  turns: |
    Yes please, and [note:we'll do the tasting menu]{+affirm}{*book}
    Perfect. [note:It's the set lunch we want], if you'd put that down.{+affirm}{*book}
    yep book it, [note:were having the tomahawk]{+affirm}{+book}
    Yes is good. [note:We take the menu of five plates].{+affirm}{*book}
    That's right. [note:We're marking ten years of the book club].{+affirm}{*book}
- scenes: naming
  domains: restaurant
  turns: |
    [person:<first-name> <surname>], [phone:07700 900574], and [note:we'll be having the sharing menu]{*book}{*affirm}
    Under [person:<surname>]. [note:It's the lobster we're coming for].{*book}{*affirm}
- scenes: made
  domains: restaurant
  turns: |
    Thanks. Could you add that [note:we'll do the tasting menu]?{*thanks}{*change}{*message}
    oh and tell the kitchen [note:its the set lunch for all of us]{*change}{*message}
# Mere questions about that menu.
- scenes: site site told answered
  domains: restaurant
  turns: |
    Do you do a [asked:tasting menu]?{+amenity}{*offers}
    [asked:How many courses] is the [wanted:tasting menu]?{+amenity}
    [asked:whats on the set lunch]{+amenity}
    [asked:How much] is the [wanted:set lunch]?{?price}{+price}
    If we did the tasting menu, [asked:how long] would we be there?{?duration}{*amenity}{*hold}
    Must the [asked:Wellington be ordered in advance]?{+amenity}
    The [asked:paella is with meat] or only fish?{+amenity}
    Does the [asked:prix fixe come with dessert]?{+amenity}{+price}{+covers}
    can u do the [asked:banquet without peanuts]{+amenity}
    [asked:Until what time] is the [wanted:pre-theatre menu] served?{?openhours}{*amenity}{+hours}
    We had the chef's menu last spring. Has it [asked:changed since]?{+amenity}
    Is the [asked:wine pairing optional]?{+amenity}
    Can [asked:children have half a roast]?{+amenity}
    We might do the tasting menu, we might not. Is there a [asked:vegetarian version]?{+amenity}{*hold}
    Do you [asked:do anything for anniversaries]?{+amenity}{*offers}
    is the [asked:omakase only at the counter]{+amenity}
    Table for {people} on {day} at {time}. Will the [asked:set lunch be on]?{+book}{+amenity}{*hours}
    Book {people} for {day}, and do we have to [asked:decide on the tasting menu now]?{+book}{+amenity}
    {day} at {time} for {people} please. [asked:what comes on the seafood platter]{+book}{+amenity}
    We'll come {day} if the [asked:Christmas menu has started]. Has it?{+amenity}{*book}{+hedge}{*hours}
- scenes: checked confirming
  domains: restaurant
  turns: |
    Yes please. Is the [asked:tasting menu very filling]?{+affirm}{*book}{+amenity}
    wait, can we [asked:get the set lunch at that time]{+amenity}{*hold}{*hours}
# 9. One question ranks and the other asks a fact.
- scenes: site site told answered
  domains: business
  turns: |
    Which is your [rank:cheapest] [wanted:massage], and [asked:how long] does it last?{?duration}{*list}{*compare}{+price}
    What's the [rank:longest] [wanted:trek] you do? And is there [asked:parking]?{?parking}{*list}{*compare}
    whats ur [rank:biggest] [wanted:van] n do i need a [asked:special licence]{+amenity}{*list}{*compare}
    Which [wanted:class] is the [rank:easiest], and [asked:who teaches it]?{+amenity}{*list}{*compare}{+staff}
    Are you [asked:open] on {day}, and which [wanted:wash] is the [rank:quickest]?{?openhours}{*list}{*compare}{+hours}
    Two questions, if I may. Which is the [rank:shortest] of your [wanted:cruises], and is there a [asked:lavatory on board]?{+amenity}{*list}{*compare}
    Which [wanted:course] is [rank:most cheap]? And [asked:where] is your school?{?address}{*list}{*compare}{+price}
    What's your [rank:most popular] [wanted:package] and do you take [asked:Venmo]?{+amenity}{*list}{*compare}{*price}
    Do you [asked:provide helmets]? Also which [wanted:bike] is the [rank:lightest]?{+amenity}{*list}{*compare}
    [rank:smallest] [wanted:unit]? and [asked:how much]{?price}{*list}{*compare}{+price}
    Which [wanted:pitch] is [rank:nearest the showers], and what time does the [asked:gate shut]?{?openhours}{*amenity}{*list}{*compare}{*hours}
    I'm on a pension, so which is the [rank:least expensive] [wanted:foot treatment]? And are there [asked:steps up to your door]?{+amenity}{*list}{*compare}{+price}
    Which [wanted:hall] [rank:holds the most], and can we [asked:use the kitchen]?{+amenity}{*list}{*compare}
    [asked:How long] is the [wanted:[term:full valet]], and what's the [rank:cheapest] thing you do?{?duration}{*list}{*compare}{+price}
    What's the [rank:scariest] [wanted:room] you've got, and is there an [asked:[age:age limit]]?{+amenity}{*list}{*compare}
    whats the [asked:postcode], and which [wanted:lesson] is [rank:shortest]{?address}{*list}{*compare}
    Which [wanted:tasting] is the [rank:dearest], and [asked:what days] does it run?{?openhours}{*list}{*compare}{+hours}{+price}
    Tell me your [rank:best rated] [wanted:tour] and whether [asked:dogs can come].{+amenity}{*list}{*compare}
    Is there a [asked:deposit]? And which of the [wanted:marquees] is [rank:largest]?{+amenity}{*list}{*compare}{+price}
    What is the [rank:most fast] [wanted:repair] you have, and you give [asked:guarantee]?{+amenity}{*list}{*compare}
    Which [wanted:kennel] is the [rank:roomiest]? Also, what's your [asked:phone number] in case my flight's late?{?phone}{*list}{*compare}
    [asked:How much] is the [wanted:[term:tandem jump]], and which one goes [rank:highest]?{?price}{*list}{*compare}{+price}
    My nephew has no attention span whatever. Which [wanted:workshop] is [rank:over quickest], and does he [asked:get to keep what he makes]?{+amenity}{*list}{*compare}
    which [wanted:membership] [rank:costs least] and is there a [asked:joining fee]{+amenity}{*list}{*compare}{+price}
    What's your [rank:top of the line] [wanted:detail], and [asked:how long] would you need the truck?{?duration}{*list}{*compare}
    Who's your [rank:most experienced] [wanted:instructor], and do they [asked:pick up from home]?{+amenity}{*list}{*compare}{*staff}
    Can I [asked:pay in cash], and what's the [rank:lowest priced] [wanted:eye test]?{+amenity}{*list}{*compare}{+price}
    Which is [rank:longer], the [wanted:[term:canyon ride]] or the [wanted:[term:ridge ride]], and is there a [asked:weight limit]?{+compare}{+amenity}
    Is the [wanted:[term:shellac]] [rank:cheaper] than the [wanted:[term:builder gel]]? And when do you [asked:close]?{+compare}{?openhours}{+hours}{+price}
- scenes: listed listed answered
  domains: business
  turns: |
    Which of those is the [rank:cheapest], and does it [asked:include the equipment]?{+amenity}{*compare}{*list}{+price}{+covers}
    whichs [rank:shortest] and [asked:where do we meet]{*amenity}{?address}{*compare}{*list}
    Which is the [rank:gentlest] of them? And [asked:what should I wear]?{+amenity}{*compare}{*list}
    Are they all [asked:indoors], and which [rank:lasts longest]?{+amenity}{*compare}{*list}
    Which one is [rank:more big], and [asked:how much] it costs?{?price}{*compare}{*list}{+price}
    Out of those, what's the [rank:priciest], and [asked:who leads it]?{+amenity}{*compare}{*list}{+staff}{+price}
- scenes: site site told answered
  domains: hotel
  turns: |
    Which is your [rank:cheapest] [wanted:room], and is [asked:breakfast included]?{+amenity}{*list}{*compare}{+price}{+covers}
    What time is [asked:check-in], and which [wanted:room] is the [rank:biggest]?{+amenity}{*list}{*compare}
    [rank:quietest] [wanted:room]? also is there [asked:parking]{?parking}{*list}{*compare}
    Which of the [wanted:suites] is the [rank:grandest], and have you a [asked:lift]?{+amenity}{*list}{*compare}
    Which [wanted:room] has the [rank:best view] and [asked:how much] it is for night?{?price}{*list}{*compare}{+price}
    Do you have an [asked:airport shuttle]? And what's your [rank:least expensive] [wanted:king]?{+amenity}{*list}{*compare}{+price}
    which [wanted:room] [rank:sleeps the most] and is the [asked:wifi] free{?internet}{*list}{*compare}{+price}{*covers}
    It's only me and a rucksack. What's the [rank:smallest] [wanted:room] you have, and [asked:how far are you from the station]?{+amenity}{*list}{*compare}
    Is the [wanted:[term:Loft]] [rank:larger] than the [wanted:[term:Snug]], and when is [asked:check-out]?{+compare}{+amenity}
- scenes: site told answered
  domains: restaurant
  turns: |
    Which is your [rank:cheapest] [wanted:set menu], and do you charge [asked:corkage]?{+amenity}{*list}{*compare}{+price}
    What's your [rank:largest] [wanted:private room] and what time do you [asked:close]?{?openhours}{*amenity}{*list}{*compare}{+hours}
    do u have [asked:high chairs] and which [wanted:menu] is [rank:quickest]{+amenity}{*list}{*compare}
    Which [wanted:tasting menu] is the [rank:shorter], and can one [asked:park] nearby?{?parking}{*amenity}{*list}{*compare}
# Two facts, two ranks, and words that only look like a rank.
- scenes: site told answered
  domains: business
  turns: |
    [asked:How long] is the [wanted:[term:canyon ride]], and is there a [asked:weight limit]?{?duration}{+amenity}
    Which [wanted:tour] is the [rank:cheapest] and which is the [rank:longest]?{*list}{*compare}{+price}
    What's the [asked:[age:youngest age] you take], and [asked:where] are you?{+amenity}{?address}
    wheres the [asked:nearest bus stop] and do u take [asked:card]{+amenity}{*price}
    What's the [asked:best thing to wear], and are there [asked:lockers]?{+amenity}
    I'll take the [rank:cheapest] [wanted:massage] on {day}. Is there [asked:parking]?{+book}{?parking}
    What's the [asked:latest I can cancel], and [asked:how much] is the [wanted:[term:day pass]]?{+amenity}{?price}{+price}{*forfeit}
# The same kinds, later in a conversation.
- scenes: made recalled
  domains: business
  turns: |
    Lovely, thanks. [asked:Who's taking the class]?{+amenity}{*thanks}{+staff}
    forgot to ask, [asked:who does the piercing]{+amenity}{+staff}
    My son would like to know [asked:who his examiner will be].{+amenity}{+staff}
    For another time, [asked:which days] do [wanted:[term:barre]] and [wanted:[term:stretch]] run?{?openhours}{+hours}
    Great. And that's £26 [asked:each, not between us]?{?price}{*amenity}{+price}{*total}
    Before I go, [asked:how much] is the [wanted:[term:Deluxe Wax]]?{?price}{+price}
    We've been landed with my sister's pug that week. Can we [asked:bring him] to the [wanted:[term:Lakeside Pod]]?{+amenity}{*has_booking}
    That's sorted then. I might like something for myself too, what else do you offer?{+list}{*another}{*also}
- scenes: stumped told answered
  domains: business
  turns: |
    No, I asked [asked:who teaches] the [wanted:[term:ukulele group]].{+amenity}{*decline}{+staff}
    not the price, the person. [asked:who gives] the [wanted:[term:first aid course]]{+amenity}{*decline}{+staff}
    I mean [asked:which member of staff does] the [wanted:[term:ear syringing]]{+amenity}{+staff}
    I wasn't asking how they differ. [asked:What days] are [wanted:[term:fly tying]] and [wanted:[term:casting]] on?{?openhours}{*decline}{+hours}
    No date in mind, just [asked:which days] the [wanted:[term:steam train]] runs in general{?openhours}{*hold}{*decline}{+hours}
    yes but [asked:what time] r the [wanted:[term:otter feed]] and the [wanted:[term:keeper talk]]{?openhours}{+hours}
    I am not asking for book. Only [asked:the horary] of [wanted:[term:aqua gym]].{?openhours}{+hold}{*decline}{+hours}
    I understood it's £30. What I'm asking is whether that's [asked:per head].{?price}{*amenity}{+price}
    no 75 isnt my budget, its what u told me. is it [asked:per hour]{?price}{*amenity}{*decline}{+price}
    We aren't forty people! I meant is the 40 [asked:for each of us]{?price}{*amenity}{*decline}{+price}
    I know it has a stove. [asked:How much] is the [wanted:[term:Wagon with Wood Stove]]?{?price}{+price}
    Just the [asked:price] of the [wanted:[term:Extra Large Locker]], please.{?price}{+price}
    ok and the [wanted:[term:floodlit pitch]], [asked:how much]{?price}{+price}{*echo}
    So if not that one, which of them do [wanted:allow cats]?{+list}{*amenity}{*another}{+among}
    Oh dear, and he was so looking forward to it. Which trips can [wanted:a [age:seven-year-old] go on]?{+list}{*amenity}{*another}{+among}
    Well, could we [asked:bring her] to the [wanted:[term:Woodland Pitch]] instead?{+amenity}{*another}{*change}
    Never mind that, I only want cheering up. What do you do?{+list}{*decline}
    Right. So which [wanted:session] is the [rank:shortest], and are there [asked:showers]?{+amenity}{*list}{*compare}
- scenes: narrowing listed
  domains: business
  turns: |
    Depends [asked:which days] they run. When's [wanted:[term:crochet]] and when's [wanted:[term:macramé]]?{?openhours}{*hold}{+hours}
    [asked:what times] is each of them on{?openhours}{+hours}
    [asked:Who teaches] each of those?{+amenity}{+staff}
    The [wanted:[term:sea fishing]] for me. [asked:Who takes you out]?{+amenity}{*book}{*affirm}{+staff}
    [wanted:[term:balayage]] pls, and [asked:whos the colourist]{+amenity}{*book}{*affirm}{+staff}
    Are those prices [asked:per person]?{?price}{*amenity}{+price}
    The [wanted:[term:tennis coaching]] then. Is the £36 [asked:hourly]?{?price}{*amenity}{*book}{*affirm}{+price}
    [asked:How much] is the [wanted:[term:Panoramic Dome]]?{?price}{+price}
    [asked:how much] is [wanted:the one with the sauna]{?price}{+price}
    I don't really know, something restful. What do you offer?{+list}
    Whichever, but we've a toddler who bolts. Which ones have [wanted:a gate]?{+list}{*amenity}{*compare}{*any}{+among}
- scenes: asking
  domains: restaurant business
  turns: |
    Probably {people} rather than what I said. Are [asked:buggies allowed inside]?{+amenity}{*change}{*book}
    If I said {time}, would we be allowed to [asked:come in early and decorate]?{+amenity}{*book}{*availability}
    {day} maybe, can u [asked:pay on the day] if its only {people}{+amenity}{*book}{*change}{*price}
    Is it permitted to [asked:bring a carer] if we come on {day} instead?{+amenity}{*change}{*book}{*availability}
- scenes: refused retimed
  domains: restaurant
  turns: |
    Fine, {time} then, and [note:we'll still do the tasting menu]{*affirm}{*book}{*change}
    Try {day} instead. [note:It's the rib of beef we want], whichever day.{*book}{*change}{*decline}{*availability}{*any}
    Would we be allowed to [asked:eat in the bar] if there were just {people}?{+amenity}{*change}{*availability}
    is the [asked:set menu still allowed] if we come at {time}{+amenity}{*change}{*availability}
    That'll do. [note:We're toasting my wife's all-clear], so any hour is a good one.{+affirm}{*book}
- scenes: answered told
  domains: restaurant
  turns: |
    That sounds wonderful, [note:we'll do the tasting menu] then. {people} on {day} at {time}.{+book}{*affirm}
    sold. {day} {time} for {people}, [note:set lunch all round]{+book}{*affirm}
    At that price [note:we'll have the three courses]. Book {people} for {day}, please.{+book}{*affirm}
    In that case [note:it's the vegetarian banquet we want], {day} at {time}{+book}{*affirm}
    Good, so I reserve for {day}, we are {people} and [note:we take the menu of the day]{+book}{*affirm}
    And is the 72 for the tasting menu [asked:a head]?{?price}{*amenity}{+price}
    That sounds wonderful. Does it [asked:come with wine]?{+amenity}{*price}{*covers}
    [asked:which days] is the [wanted:set lunch] on{?openhours}{*amenity}{+hours}
- scenes: listed offered
  domains: hotel
  turns: |
    [asked:How much] is the [wanted:[term:Deluxe Courtyard Double]]?{?price}{+price}
    The [wanted:[term:Attic Twin]] will do. Is the £98 [asked:per person]?{?price}{*amenity}{*book}{*affirm}{+price}
    My wife has a bad hip, you see. Which of those has [wanted:a walk-in shower]?{+list}{*amenity}{*compare}{+among}
    can we [asked:bring him] to the [wanted:[term:Stable Room]] or is that one no dogs{+amenity}
    Which of them is [rank:cheapest], and do they all have a [asked:TV]?{+amenity}{*list}{*compare}{+price}{*among}
