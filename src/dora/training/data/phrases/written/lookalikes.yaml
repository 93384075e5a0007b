# Questions about the business and new orders that look like something else; model-written and model-labelled.
- scenes: site site told
  domains: business
  turns: |
    what [asked:brand of oil] do you use{+amenity}
    which [asked:door do I come in by]{+amenity}
    [asked:how many steps] are there{+amenity}
    What [asked:hair dye] do you use? I came up in a rash at my last place and I'd rather not go through that again{+amenity}
    what [asked:cards do you take]{+amenity}{*price}
    Which [asked:languages] do your staff speak?{+amenity}
    what sort of [asked:insurance] do you carry{+amenity}
    what [asked:qualifications] have your instructors got{+amenity}
    tell me what [asked:ID you accept], my passport is away being renewed and I never learned to drive{+amenity}
    what kinds of [asked:payment] are there{+amenity}{*price}
    What do you have in the way of [asked:changing rooms]?{+amenity}
    what have you got for [asked:keeping valuables safe] while we're out on the water{+amenity}
    list [asked:what I need to bring] pls{+amenity}
    which [asked:floor] are you on{+amenity}
    what [asked:shampoo] goes on the dogs, mine's a westie and scratches himself raw with anything perfumed{+amenity}
    What make are the [asked:pianos in the teaching rooms]?{+amenity}
    what [asked:ink] do your artists use, is it vegan{+amenity}
    which [asked:insurers] do you work with{+amenity}
    Would you kindly tell me what [asked:cleaning products] your people use, as we have a marble worktop and a rather delicate cat?{+amenity}
    what [asked:music] do you play in there{+amenity}
    what [asked:guarantee] do you offer on the work{+amenity}
    what do you offer in the way of [asked:student discount]{+amenity}{+price}
    Please, what [asked:documents] is necessary for first visit? I am new in this country and not know the system{+amenity}
    which [asked:buzzer do i press]{+amenity}
    what [asked:safety gear] do you provide{+amenity}
    how many [asked:lockers] have you got{+amenity}
    what are my options for [asked:paying in instalments]{+amenity}{*price}
    What's there to do for [asked:parents who are waiting]? It's too far to drive home and back so I'll be hanging about.{+amenity}
    what [asked:file format] do the photos come in{+amenity}
    what [asked:gloves] do u use, latex or the blue ones{+amenity}
    which [asked:vaccinations] does she need to have had{+amenity}
    What all do y'all have for [asked:bug protection] out there? Last summer we about got eaten alive{+amenity}
    what type of [asked:flooring] is in the studio{+amenity}
    show me your [asked:refund policy]{+amenity}{+price}{*forfeit}
    what [asked:shoes should I wear]{+amenity}
    what [asked:animals might we see] on the way round{+amenity}
    Which [asked:exam board] do your tutors follow? His school has just switched and nobody has told the parents anything useful.{+amenity}
    what [asked:pots and pans] are in the cabin{+amenity}
    how many [asked:showers] are there{+amenity}
    what [asked:awards] have you won{+amenity}
    which [asked:side of the building is the ramp] on{+amenity}
    what kind of [asked:needles] are they, single use?{+amenity}
    I'm curious what [asked:glaze] you use and whether it's food safe, since I'd want to actually drink out of the thing afterwards{+amenity}
    what [asked:magazines] do you keep in the waiting room lol{+amenity}
    what [asked:checks do you run on staff] who work with kids{+amenity}
    which [asked:charity] do you support{+amenity}
    What [asked:hygiene measures] do you have?{+amenity}
    what ways are there to [asked:leave a tip]{+amenity}{*price}
    what [asked:forms] are there to fill in{+amenity}
    Give me a rundown of the [asked:house rules], I'm bringing my brother in law and he needs telling in advance{+amenity}
    wat [asked:polish brands] do u stock{+amenity}
    which [asked:phone networks get signal] up there{+amenity}
    What do you do with the [asked:old tyres]?{+amenity}
    what [asked:tools should I have ready] for him{+amenity}
    which [asked:video app] do you use for the online ones, my laptop is ancient and it refuses to install anything new{+amenity}
    what [asked:chemicals go in the pool]{+amenity}
    how many [asked:toilets] on the boat{+amenity}
    what have you got for [asked:people who are hard of hearing]{+amenity}
    Which [asked:professional body] are you registered with, may I ask?{+amenity}
    what [asked:currencies] do you accept{+amenity}{*price}
    what kind of [asked:locks come with the bikes]{+amenity}
    what [asked:wood do you burn] in the stoves{+amenity}
    whats on the [asked:waiver]{+amenity}
    My physio wants to know what [asked:type of treatment couch] you have, because I can't get up onto the high fixed ones any more{+amenity}
    what [asked:loyalty perks] do you do{+amenity}{*price}
    which [asked:gate do we wait at]{+amenity}
    what [asked:fuel] does the van take{+amenity}
    what [asked:snacks are in the vending machine]{+amenity}
    can I get a [asked:receipt]{+amenity}
    can I [asked:borrow a towel]{+amenity}
    can I [asked:have it delivered]{+amenity}
    Could I have a [asked:VAT invoice]? Work will pay me back but only if the paperwork is just so.{+amenity}
    can i get a [asked:glass of water] while im there{+amenity}
    I'd like a [asked:written quote] before any work starts, is that something you do{+amenity}{*price}
    can I get a [asked:text reminder]{+amenity}
    May I have the [asked:old parts back] afterwards?{+amenity}
    can we get a [asked:locker]{+amenity}
    I'll need a [asked:letter for my employer] saying where I was, do you give those out or do I have to ask my GP{+amenity}
    could I grab a [asked:shower after]{+amenity}
    can i have a [asked:copy of my x-rays]{+amenity}
    Can I get it [asked:gift wrapped]?{+amenity}
    can I take the [asked:leftover clay home]{+amenity}
    I want to [asked:pay in cash], ok?{+amenity}{*price}
    I would like to [asked:bring my own mat] if that's permitted, the communal ones give me the creeps a bit{+amenity}
    can I get a [asked:lift back to the station]{+amenity}
    can I have a [asked:look round first]{+amenity}
    could we have the [asked:lights turned down] in general or are they fixed? bright rooms set off my migraines{+amenity}
    can i get [asked:stamps on a loyalty card]{+amenity}
    Do I get a [asked:certificate] at the end{+amenity}
    can I [asked:borrow a pen] for the forms{+amenity}
    can I [asked:use your loo]{+amenity}
    Is possible I take [asked:invoice with company name]? My accountant is very strict person about this{+amenity}
    can I get a [asked:courtesy car] while mine's in{+amenity}
    lemme get the [asked:wifi password] when i'm there, or is it staff only{+amenity}
    could I [asked:leave my pushchair] somewhere{+amenity}
    can I have my [asked:deposit back in cash]{+amenity}{+price}
    I'd love a [asked:cup of tea] while the colour's on, do you do that{+amenity}
    can I get [asked:before and after pictures]{+amenity}
    can I put it [asked:on my account]{+amenity}{*price}
    Might I trouble you for a [asked:chair with arms] in the waiting area, or are they all those low sofas one can never get out of?{+amenity}
    can we [asked:take photos]{+amenity}
    can I have the [asked:results emailed]{+amenity}
    can i [asked:charge my phone] there{+amenity}
    I need a [asked:hair tie], do you keep spares{+amenity}
    can I get a [asked:discount for paying up front]{+amenity}{+price}
    Can I come [asked:straight from work in my overalls]? I'm a plasterer so I do tend to leave a bit of a trail{+amenity}
    can I come [asked:in flip flops]{+amenity}
    can I [asked:keep my glasses on]{+amenity}
    could I get the [asked:recipes to take home]{+amenity}
    can we have [asked:our own playlist on]{+amenity}
    can I [asked:buy the shampoo] you use{+amenity}
    Can I have the [asked:keys dropped through my letterbox] when you're finished, or does that go against your rules?{+amenity}
    can I get my [asked:logbook stamped]{+amenity}
    can i [asked:try the helmet on] first{+amenity}
    I'd want a [asked:map of the trails], are those handed out{+amenity}
    can I pop it on [asked:two different cards]{+amenity}{*price}
    Can I get an [asked:itemized bill] for my HSA? They bounced the last one I sent from another office.{+amenity}
    could I [asked:borrow some wellies]{+amenity}
    can I have a [asked:blanket] if i get cold{+amenity}
    can I [asked:sit in and watch]{+amenity}
    can we get the [asked:raw files] too{+amenity}
    put me out of my misery, do I have to [asked:take my socks off]{+amenity}
    can I have [asked:my hair cuttings to donate]{+amenity}
    I'd like to [asked:bring my mum along] for moral support, she'd only sit in the corner with her crossword, is that allowed{+amenity}
    can i get [asked:change for a fifty]{+amenity}
    can I [asked:drop the bike off the night before]{+amenity}
    if it [asked:pours] are we still on in general{+amenity}
    am I on the hook if [asked:plans fall through]{+amenity}{+price}{+forfeit}
    what happens to a booking if [asked:the instructor is ill]{+amenity}
    Say I booked and then [asked:my kid got chickenpox], would I lose the lot or do you let people carry it over?{+amenity}{+price}{+forfeit}
    do I lose my slot if I'm [asked:a few minutes late]{+amenity}
    would my appointment be [asked:with the same person each time]{+amenity}{*staff}
    is it still on when it [asked:snows]{+amenity}
    if I [asked:had to pull out], what's the damage{+amenity}{+price}{+forfeit}
    do you [asked:charge for no shows]{+amenity}{+price}{+forfeit}
    How much [asked:notice do you need to cancel]? I work on call so I'm asking before I commit to anything.{+amenity}{*price}{*forfeit}
    can bookings be [asked:passed to a friend]{+amenity}
    would I get a [asked:confirmation email]{+amenity}
    are people allowed to [asked:reschedule more than once]{+amenity}
    what if I [asked:forget to turn up]{+amenity}{*price}{*forfeit}
    Suppose [asked:the wind gets up] on the morning, who makes the call and how would we hear about it?{+amenity}
    is a [asked:deposit refundable]{+amenity}{+price}{+forfeit}
    do you ever [asked:cancel on people]{+amenity}
    if [asked:one of the group drops out] do the rest pay more{+amenity}{+price}{*forfeit}
    hypothetically if I [asked:changed my mind halfway through]{+amenity}{*price}{*forfeit}
    I haven't booked yet, but if [asked:the trains are on strike] and I can't get to you, do I still have to pay?{+amenity}{+price}{+forfeit}
    does a class still run if [asked:only one person shows]{+amenity}
    would I need to [asked:show my booking] at the door{+amenity}
    do you [asked:ring the day before] to confirm{+amenity}
    am i stuck with it if i [asked:pick the wrong size]{+amenity}
    In case I will be [asked:sick on the day], the money is lost or you keep for next time? Only to know before{+amenity}{+price}{+forfeit}
    what's the drill if [asked:we bring it back late]{+amenity}{*price}
    do sessions get [asked:called off for thunder]{+amenity}
    when would [asked:my card be charged]{+amenity}{+price}
    is my place safe if I [asked:don't pay straight away]{+amenity}{*price}
    Should one be [asked:obliged to postpone], is there a penalty? At my age one has rather a lot of hospital letters.{+amenity}{+price}{+forfeit}
    do [asked:missed lessons roll over]{+amenity}{*price}{*forfeit}
    what if [asked:the dog won't settle], do you send him home{+amenity}
    are we covered if [asked:something gets broken]{+amenity}{*price}
    if I [asked:turn up early] can I wait inside{+amenity}
    would you tell me if you were [asked:running behind]{+amenity}
    My last garage kept the car a week without a word. If [asked:a part doesn't arrive], do you let people know?{+amenity}
    can people [asked:cancel by text]{+amenity}
    do I have to [asked:be home] when they come{+amenity}
    what becomes of the deposit if [asked:the wedding's called off]{+amenity}{+price}{+forfeit}
    do you [asked:overbook]{+amenity}
    if theres a [asked:heatwave] do the horses still go out{+amenity}
    are bookings [asked:tied to one name]{+amenity}
    Just so I know where I'd stand, if [asked:I got pregnant partway through a course] could I freeze what was left of it?{+amenity}{*price}{*forfeit}
    do you hold it against people if they [asked:cancel last minute]{+amenity}{*price}{*forfeit}
    would I get my money back if [asked:we see no dolphins]{+amenity}{+price}
    can someone [asked:help me lift it]{+amenity}
    is there someone who [asked:speaks Polish]{+amenity}
    will anyone [asked:meet us at the gate]{+amenity}
    Could somebody [asked:help my dad out of the car]? He's fine once he's upright but I can't manage him alone with my shoulder.{+amenity}
    is there a [asked:first aider] on site{+amenity}
    can someone [asked:show me how the gears work]{+amenity}
    does a real person [asked:check the harness] or do we do it ourselves{+amenity}
    is anybody there who [asked:knows sign language]{+amenity}
    can a member of staff [asked:hold the baby] for a sec while i change{+amenity}
    will there be a [asked:lifeguard]{+amenity}
    I'd feel better with a [asked:chaperone in the room], is that something you allow or provide for people who ask?{+amenity}
    who [asked:lets us in]{+amenity}
    is there a human [asked:on site overnight] with the dogs{+amenity}
    can somebody [asked:walk me to my car] after dark{+amenity}
    does the owner [asked:live on the premises]{+amenity}
    Is someone able to [asked:read the form out to me]? My eyes aren't up to small print these days and I hate to hold up a queue.{+amenity}
    can one of your guys [asked:load the trailer]{+amenity}
    will someone [asked:stay with my child] the whole time{+amenity}
    anyone there [asked:trained in autism]{+amenity}
    can someone [asked:take a group photo] for us{+amenity}
    do I get to [asked:talk to the mechanic afterwards]{+amenity}
    Is there person who can [asked:translate for my mother] during the visit? She has only Cantonese and I must be at work{+amenity}
    would someone [asked:carry the kayak down] to the water{+amenity}
    is there an [asked:adult supervising]{+amenity}
    can staff [asked:sign for a parcel]{+amenity}
    does somebody [asked:demonstrate first]{+amenity}
    who [asked:holds the keys] between cleans{+amenity}
    If I went faint, and I have been known to, is there [asked:somebody who'd know what to do]?{+amenity}
    can someone [asked:fit the child seat]{+amenity}
    is the [asked:receptionist there in person] or is it a tablet sign in{+amenity}
    can anyone [asked:help with the zip on a wetsuit]{+amenity}
    will a person [asked:light the fire for us]{+amenity}
    need a hand [asked:getting up the stairs], do your staff do that{+amenity}
    do your people [asked:wear name badges]{+amenity}
    Can someone [asked:come out to the curb to get the cat]? I'll have twins asleep in the back and can't leave them.{+amenity}
    is there a [asked:spotter] around for the heavy lifts{+amenity}
    will the [asked:footy be on] while i get my trim{+amenity}
    yo can i rock up in [asked:crocs]{+amenity}
    u guys do [asked:klarna]{+amenity}{*price}
    [asked:apple pay] or nah{+amenity}{*price}
    Am I gonna get grief for wearing an [asked:Arsenal shirt]? heard you're all Spurs in there and I bruise easily{+amenity}
    is there a [asked:Starbucks nearby] to kill time{+amenity}
    can i keep my [asked:airpods in]{+amenity}
    will my [asked:Fitbit survive] the sauna{+amenity}
    got a [asked:PlayStation for the kids] to mess about on{+amenity}
    bruh is it [asked:gonna hurt]{+amenity}
    can I strap my [asked:GoPro] on{+amenity}
    Big match that weekend and my lot won't come unless they can see it, so does the cabin telly get [asked:Sky Sports]?{+amenity}
    do u take [asked:Groupon]{+amenity}{*price}
    is it chill if i [asked:film a tiktok]{+amenity}
    are [asked:Nikes ok on the court]{+amenity}
    any chance of [asked:Netflix] in the chair{+amenity}
    yall on [asked:ClassPass]?{+amenity}
    ngl im built like a linebacker, is there a [asked:weight limit]{+amenity}
    can I smash a [asked:Greggs in the waiting room]{+amenity}
    My mate Dave reckons you lot give out [asked:free beer] with a cut, is he having me on as usual?{+amenity}{*price}{*covers}
    does [asked:Uber pick up] from there{+amenity}
    is the vibe [asked:beginner friendly] or all gym bros{+amenity}
    will I look like a muppet [asked:coming on my own]{+amenity}
    can i [asked:vape] tho{+amenity}
    do the boats have [asked:bluetooth for Spotify]{+amenity}
    I've got the hand eye coordination of a potato, like Sunday league bad, do you need to be [asked:any good at sport]?{+amenity}
    [asked:venmo] cool?{+amenity}{*price}
    is that [asked:shop dog] on your insta really there{+amenity}
    do you lot use [asked:Dyson dryers]{+amenity}
    can i chug a [asked:Red Bull beforehand]{+amenity}
    will you have [asked:the cricket on the radio]{+amenity}
    Dude it's hotter than a Phoenix sidewalk out here, please say you have [asked:AC]{+amenity}
    do I get [asked:Nectar points]{+amenity}
    is it all [asked:Lululemon] or can i wear any old trackies{+amenity}
    can the kids bring their [asked:Nintendo Switch]{+amenity}
    ok random but is the place [asked:haunted]{+amenity}
    I'm doing the marathon in spring and I'm a nerd about it, do the bikes [asked:sync with Strava]?{+amenity}
    any [asked:Coke Zero] in the fridge there{+amenity}
    do i gotta [asked:make small talk]{+amenity}
- scenes: site site told
  domains: restaurant
  turns: |
    what [asked:oil do you fry in]{+amenity}
    which [asked:entrance has no steps]{+amenity}
    What [asked:brand of coffee] do you use? My husband is an insufferable snob about it and will ask.{+amenity}
    how many [asked:high chairs] have you got{+amenity}
    what [asked:board games] do you have{+amenity}
    what have you got to [asked:keep toddlers busy]{+amenity}
    which [asked:farm is your beef from]{+amenity}
    what [asked:credit cards] do you accept{+amenity}{*price}
    what sort of [asked:chairs] are they, my nan can't do stools or benches and she won't say so till we're there{+amenity}
    can I get a [asked:doggy bag]{+amenity}
    can we have [asked:separate bills]{+amenity}
    could I get a [asked:jug of tap water] or is it bottles only{+amenity}
    can I [asked:borrow a cake knife]{+amenity}
    I'd like to [asked:bring my own wine], it's one we laid down when our son was born, do you allow that?{+amenity}
    can i get it [asked:to go]{+amenity}
    can we get [asked:blankets on the terrace]{+amenity}
    can I have the [asked:menu in large print]{+amenity}
    could I have a [asked:bowl of water for the dog]{+amenity}
    if it [asked:rains] do outside tables get moved in{+amenity}
    do we lose the table if [asked:half of us are late]{+amenity}
    Before I go ahead with anything, am I liable if [asked:fewer turn up than I said]? My family are hopeless.{+amenity}{+price}{+forfeit}
    would we get [asked:kicked off the table] for the next lot{+amenity}
    is there a [asked:fee for bailing]{+amenity}{+price}{+forfeit}
    do you [asked:take card details] to hold a table{+amenity}{*price}
    can someone [asked:sing happy birthday]{+amenity}
    can somebody [asked:warm a baby bottle]{+amenity}
    Is there anybody on the staff who could [asked:help get a wheelchair over the step], or ought I to bring my nephew?{+amenity}
    will someone [asked:take our coats]{+amenity}
    does a waiter [asked:come to the table] or is it an app{+amenity}
    can someone [asked:call us a cab] after{+amenity}
    you showing the [asked:Six Nations]{+amenity}
    [asked:pepsi or coke] place?{+amenity}
    are you on [asked:Deliveroo]{+amenity}
    can i get in wearing [asked:Jordans]{+amenity}
    Coming straight from the Yankees game and we'll look like it, are [asked:jerseys and ball caps] gonna be a problem{+amenity}
    is the ketchup [asked:Heinz] tho{+amenity}
    is it [asked:hotter than Nandos]{+amenity}
    got a [asked:dartboard] mate{+amenity}
- scenes: site site told
  domains: hotel
  turns: |
    what [asked:toiletries] do you have{+amenity}
    which [asked:TV channels] do you get{+amenity}
    what kind of [asked:pillows] are there, feathers make me wheeze like an old accordion{+amenity}
    how many [asked:stairs up to reception]{+amenity}
    what [asked:plug sockets] do you have{+amenity}
    Which [asked:newspapers] do you take of a morning?{+amenity}
    what [asked:machines are in the gym]{+amenity}
    which [asked:door do we use after midnight]{+amenity}
    what [asked:detergent do you wash the sheets in]? My daughter's eczema flares with the biological ones so I always check{+amenity}
    can I [asked:borrow an iron]{+amenity}
    can I get a [asked:wake up call]{+amenity}
    could we have [asked:breakfast brought up]{+amenity}
    can I have a [asked:parcel sent ahead]{+amenity}
    I'd like to [asked:leave my bags] after checking out, as the flight isn't till the evening. Is that a thing you offer guests?{+amenity}
    can i get a [asked:spare key card]{+amenity}
    can we [asked:borrow an umbrella]{+amenity}
    could I get [asked:a shirt pressed]{+amenity}
    can I have a [asked:packed lunch] made up{+amenity}
    am I out of pocket if [asked:my flight's cancelled]{+amenity}{+price}{+forfeit}
    would a room be given away if we [asked:rolled in really late]{+amenity}
    If the [asked:ferry doesn't sail], which I gather happens a lot in winter, do guests still get charged?{+amenity}{+price}{+forfeit}
    what if we had to [asked:leave a day early]{+amenity}{*price}{*forfeit}
    do you [asked:refund if a visa is refused]{+amenity}{+price}{+forfeit}
    would the [asked:rate drop if it goes on sale] later{+amenity}{+price}
    can someone [asked:carry our cases up]{+amenity}
    is anyone [asked:on the desk overnight]{+amenity}{*hours}{*staff}
    Could a member of staff [asked:keep my insulin in a fridge]? It mustn't get warm and I've been caught out before.{+amenity}
    can somebody [asked:fetch us from the station]{+amenity}
    is there someone who [asked:babysits]{+amenity}{*offers}
    does anyone there [asked:speak German]{+amenity}
    can i hook my [asked:Xbox up to the telly]{+amenity}
    [asked:nespresso] in the rooms or sad little sachets{+amenity}
    will [asked:DoorDash deliver to the room]{+amenity}
    We're up for the golf and I love my Callaways more than my kids, anywhere to [asked:lock up clubs]?{+amenity}
    can we catch the [asked:F1 in the bar]{+amenity}
    wifi good enough for [asked:Fortnite]?{+amenity}
- scenes: site site told
  domains: business
  turns: |
    I'm due my [wanted:yearly check], {day:the 22nd} would suit{+book}
    time for [wanted:the dog's clip] again{+book}
    my [wanted:[term:MOT]] runs out soon so it had better be {day}{+book}
    [wanted:roots need doing], {day} at {time} please{+book}
    It's that time of year when [wanted:the chimney wants sweeping], so send him round {day} if you would{+book}
    you'll be seeing me {day} for a [wanted:[term:beard trim]] if you'll have me, stick it in the book{+book}
    got your reminder card about the [wanted:[term:eye test]], let's say {day}{+book}
    same as last time please, [wanted:[term:gel nails]], {day} {time}{+book}
    [wanted:boiler's due its service]. {day} [time:morning] works{+book}
    I cancelled back in the spring and never got round to rebooking, so let's do the [wanted:[term:hygienist]] on {day}{+book}
    the cat's [wanted:jabs] have come round again, {day} please{+book}
    guess it's [wanted:[term:oil change]] o'clock. {day} at {time}{+book}
    My wife says I look like a sheepdog and I'm not to come home without a [wanted:[term:haircut]]. {time} then.{+book}
    back's gone again, [wanted:[term:sports massage]] {day} pls{+book}
    I owe myself a [wanted:[term:facial]], make it {day}{+book}
    The [wanted:piano has gone out of tune] since the heating came on, and {day} would be most convenient for your man to call{+book}
    count {people:me and my sister} in for [wanted:[term:pilates]] {day}{+book}
    lost a bet so I'm getting a [wanted:[term:leg wax]], do me for {day}{+book}
    [wanted:gutters are full] again, come {day}{+book}
    I passed my theory! so now the [wanted:[term:driving lesson]], {day} at {time}{+book}
    we're ready for another go at the [wanted:[term:escape room]], {people} of us, {day}{+book}
    Doctor has told I must do [wanted:[term:physiotherapy]] for the knee. I come {day} at {time}, please write me{+book}
    six weeks are up, [wanted:lashes need topping up], {day}{+book}
    I have a voucher burning a hole in my pocket and it's going on a [wanted:[term:hot stone massage]] {day}{+book}
    the van's yours {day} for its [wanted:[term:full service]], put it in the diary{+book}
    it's been ages since my last [wanted:[term:pedicure]], let's fix that {day}{+book}
    Right, I've put it off long enough. [wanted:That filling]. {day}, {time}, before I lose my nerve.{+book}
    kids have worn me down, [wanted:[term:pony trek]] for {people} on {day}{+book}
    [wanted:winter tyres need to go on], I'll take {day} at {time}{+book}
    my passport's expired so I need [wanted:new photos taken], {day} is good{+book}
    we loved the [wanted:[term:lakeside cabin]] last year so same again, {stay} nights from {day}{+book}
    Landlord's inspecting next month and the [wanted:oven needs a proper clean], so I'll have you round on {day} please{+book}
    another [wanted:[term:guitar lesson]] is in order, {day}{+book}
    sorry to be a pain but it's [wanted:fringe trim] time, {time} {day}{+book}
    Biscuit's [wanted:claws need cutting], she's free {day} and so am I{+book}
    your text said I'm overdue a [wanted:[term:hearing test]]. fine. {day}{+book}
    The Chiefs aren't playing {day} so that's when I'll have my [wanted:[term:deep tissue massage]], {time} please{+book}
    pencil in the usual [wanted:[term:skin fade]] for {day} boss{+book}
    [wanted:windows are filthy], do your worst {day}{+book}
    I'm told [wanted:[term:Marta]] is the one to see, so her, {day} at {time}{+book}
    new year new me, [wanted:[term:personal training]] starting {day}{+book}
    My old dentist has retired after thirty years, so you have inherited me. A [wanted:[term:check-up]] on {day}, if you please.{+book}
    {day} is my day off and I'm spending it in your [wanted:[term:float tank]], {time}{+book}
    [wanted:brakes are squealing], have it in {day} for me{+book}
    [wanted:tax return] season again, give me {day} at {time}{+book}
    that [wanted:[term:pottery class]] has my name on it, {day}{+book}
    We said we'd do it when he turned [age:ten] and now he has, so [wanted:[term:go karting]] for {people}, {day}{+book}
    ready for round two of the [wanted:[term:laser]], {day} [time:after 4]{+book}
    the [wanted:lawn's ready for its cut], {day} suits us{+book}
    missed my last one, sorry, fresh start: [wanted:[term:swim lesson]] {day}{+book}
    I've run out of excuses, [wanted:[term:spin class]] {day} {time}{+book}
    Wedding's nearly here and the [wanted:dress needs taking in], so I shall bring it to you {day} at {time}, do put me down{+book}
    horse is due for [wanted:new shoes], {day} at the yard{+book}
    my turn for a [wanted:[term:blow dry]] now, {day}{+book}
    off to Spain so the dog's coming to you, {stay} nights from {day}{+book}
    go on then, twist my arm, [wanted:[term:spray tan]] {day}{+book}
    it is again the time for [wanted:cleaning of teeth], for me is good {day}{+book}
    rematch time. [wanted:[term:squash court]], {day}, {time}{+book}
    Insurance won't renew till the [wanted:alarm's been serviced], so I need you out here {day}, [time:afternoon] for preference{+book}
    [wanted:bike's due a tune up] before the season, {day} ta{+book}
    [wanted:brows are out of control] send help {day} {time}{+book}
    three months on and I'm due back for [wanted:my feet doing]{+book}
- scenes: site site told
  domains: restaurant
  turns: |
    it's our anniversary again so you know the drill, {people:two} on {day}{+book}
    nobody's cooking {day}, so {people} of us at yours, {time}{+book}
    We're overdue one of your roasts. {day} at {time} would suit, and there'll be {people} of us.{+book}
    payday! {people} for {time} {day}{+book}
    book club's come round again, {people} on {day}{+book}
    I promised Mum lunch and I'm a man of my word, {day}, {time}, {people:the two of us}{+book}
    you're feeding {people} of us {day}, put it in the book{+book}
    The other place cancelled on us, their loss, so we're all yours: {people} people, {day} at {time}{+book}
    usual spot {day} {time} pls, [note:by the window]{+book}
    United won so dinner's on me, {people} at {time}{+book}
    time we had a date night, {day} at {time} will do{+book}
    in-laws are descending and I refuse to cook, so lay {people} places for {day}{+book}
    my birthday's rolled round, make it {people} for {day}{+book}
    Haven't been in since you repainted and it's high time, so expect {people:my wife and me} on {day}, if you'd reserve something{+book}
    curry craving has struck, {time} {day}, {people} heads{+book}
    exams are over!! {people} of us, {day}, lock it in{+book}
    the team's owed a lunch, {day} at {time} for {people}{+book}
    I lost the sweepstake and the forfeit is dinner for {people}, so {day} at {time} please{+book}
    same again next time please, {day}, {people} of us{+book}{*also}
- scenes: site site told
  domains: hotel
  turns: |
    time for our yearly trip, {stay} nights from {day}{+book}
    work's sending me your way again, {day}, {stay} nights{+book}
    The builders are taking our roof off, so {people:my husband and I} will be needing a bed from {day} for {stay} nights{+book}
    we're due a break, {day} would suit, {people} of us{+book}
    got Springsteen tickets so that's me at yours {day}, {stay:one} night{+book}
    graduation's come round, [wanted:[term:twin room]] for {day}{+book}
    I can't face my sister's sofa bed again. {stay} nights with you from {day}, please.{+book}
    same as last summer please, [wanted:a sea view], from {day}{+book}
    flights are sorted, now you: {day}, {stay} nights, {people} adults{+book}
    you'll have {people} of us under your roof {day}, put us down{+book}
    It has been far too long since we took the sea air, and {stay} nights commencing {day} would do us nicely{+book}
    not driving home after that wedding, [wanted:[term:double room]] {day}{+book}
    conference season again ugh. {day} for {stay} nights{+book}
    missed the last train so I'm yours {day:tonight}{+book}
    My daughter begins the university in your city, so I must sleep there {stay} nights from {day}, please write my name{+book}
    marathon place confirmed! now a bed, {day}{+book}
    we owe ourselves a weekend off, give us the [wanted:[term:garden suite]] from {day}{+book}
    the walking club's annual outing is upon us, {people} beds from {day}{+book}
    grandkids have summoned us, so {stay} nights from {day} it is{+book}
- scenes: site site told
  domains: business
  turns: |
    what [asked:massage oil] is it, any nuts in it{+amenity}
    which [asked:bin do the used towels go in]{+amenity}
    what [asked:paint brand] do your decorators use{+amenity}
    What sort of [asked:saddles] are they? I learned western as a girl and have never got on with the English kind.{+amenity}
    how many [asked:mirrors] in the dance studio{+amenity}
    what [asked:warranty comes with the battery]{+amenity}
    can I get a [asked:stamp in my service book]{+amenity}
    can I [asked:borrow goggles]{+amenity}
    could I have the [asked:aftercare written down], I nod along at the time and then it's all gone by the bus stop{+amenity}
    can i get [asked:a bag for my wet stuff]{+amenity}
    can we have [asked:the prints posted abroad]{+amenity}
    can I [asked:use the microwave]{+amenity}
    if it's [asked:foggy] does it normally still go ahead{+amenity}
    am I locked in if I [asked:move house]{+amenity}{*price}{*forfeit}
    Nothing's arranged yet, but were [asked:my shifts to change at short notice], would I be charged for the missed one?{+amenity}{+price}{+forfeit}
    do you [asked:keep the deposit if I chicken out]{+amenity}{+price}{+forfeit}
    what if [asked:your van breaks down] on the way{+amenity}
    would I be [asked:bumped for an emergency]{+amenity}
    can someone [asked:help me onto the horse]{+amenity}
    is anyone around to [asked:watch my bag]{+amenity}
    Would one of your lads be able to [asked:shift the sofa] to get at the carpet under it? I live alone, you see.{+amenity}
    can somebody [asked:tie the knots for me]{+amenity}
    is there a person who [asked:steers], or is that on us{+amenity}
    will someone [asked:wheel him to the room]{+amenity}
    do u do [asked:Afterpay]{+amenity}{*price}
    can i wear my [asked:Ray-Bans on the zipline]{+amenity}
    No judgement pls but I can't miss the Lakers, is it rude to [asked:watch a game on my phone] in the chair{+amenity}
    room to plug in a [asked:Kindle] anywhere{+amenity}
    will my [asked:Uggs get wrecked]{+amenity}
    is it [asked:freezing in there] or what fam{+amenity}
