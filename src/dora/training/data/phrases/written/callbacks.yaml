# Asks to be rung back, bookings dropped in plain words, one service during another, how much more, days that are not the booking's, rebooking, parties with somebody added, room for everybody and urgent needs, each beside its lookalikes; model-written and model-labelled.
# 1. Asking to be rung back, against a booking with a name and number or of a call.
- scenes: site site listed listed told
  domains: business
  turns: |
    Could someone ring me about a rewire? [person:Gordon Platt], [phone:07700 900412]{+person}{*message}
    pls get the mechanic to call me re the clutch, [person:dan oyelaran] [phone:07700900538]{+person}{*message}
    Hi, this is [person:Marcy Feldman] at [phone:415 555 0142]. Can the office call me back about my insurance claim?{+person}{*message}{*greet}
    I should be grateful if one of the partners would telephone me regarding my late husband's will. [person:Mrs Aldous], [phone:01632 960318].{+person}{*message}
    None of those is quite it. Can somebody give me a bell and talk it through? I'm [person:Kieran], [phone:07700 900826]{+person}{*message}{*decline}
    callback please [person:<first-name> <surname>] [phone:07700 900177]{+person}{*message}
    Have a tech call me about the furnace noise. Name's [person:Walt Dombrowski], cell is [phone:312-555-0186].{+person}{*message}
    Please, can the teacher call to me about level of my son? I am [person:Irina Sokol], number [phone:07700 900653]{+person}{*message}
    Not sure which I need tbh, could a stylist phone me{+person}{*message}
    [person:<first-name> <surname>] here, [phone:01632 960704]. Would the vet ring me with Bramble's blood results?{+person}{*message}
    I'd like a call back about a quote for the driveway{+person}{*message}{*price}
    Can whoever does the wedding cakes ring me after five? [phone:07700 900291], ask for [person:Sunita]{+person}{*message}
    yo can somebody hit me back about a cover up tattoo, [person:dre] [phone:6175550139]{+person}{*message}{*greet}
    It's too complicated to type. Ask the surveyor to phone [person:Hugh Merriman] on [phone:01632 960845].{+person}{*message}
    Before I pick one I want a word with the physio. Could she call me? [phone:07700 900364]{+person}{*message}{*hold}
    My name is [person:<first-name> <surname>] and my number is [phone:202-555-0157]. Please have someone call about commercial rates.{+person}{*message}{*price}
    can u ring me bout the invoice its wrong. [person:shaz] [phone:07700900719]{+person}{*message}
    Would you ask Martin to call me back tomorrow about the gutters? It's [person:Eileen Foy].{+person}{*message}
    I've left two voicemails. Somebody needs to return my call, [person:T. Abiodun], [phone:07700 900085]{+person}{*message}
    Get the instructor to give us a ring about intensive courses would you, [phone:07700 900947], [person:Lewis]{+person}{*message}
    Could a nurse phone my mother about her dressing? She's [person:Doreen Paget] on [phone:01632 960231].{+person}{*message}
    Thanks for the list. I'd like a person to call me about the [*wanted:[term:loft conversion]]. [person:<first-name> <surname>], [phone:07700 900602]{+person}{*message}{*thanks}
    requesting a phone call regarding the [*wanted:[term:corporate package]], [person:Priya Raman], [phone:303 555 0171]{+person}{*message}
    Can I get a [wanted:[term:boiler service]] {day}? [person:Gordon Platt], [phone:07700 900413]{+book}{*availability}
    [wanted:[term:brake check]] {day} {time} pls, [person:femi oduya] [phone:07700900539]{+book}
    Hi, this is [person:Joanne Kessler] at [phone:415 555 0143]. Put me down for a [wanted:[term:cleaning]] on {day}.{+book}{*greet}
    I'd like to book a [wanted:[term:phone consultation]] for {day} at {time}{+book}
    Book me the [wanted:[term:discovery call]] please. [person:<first-name> <surname>], [phone:07700 900178]{+book}
    can i have a [wanted:telephone appointment] with the nurse {day} [time:morning]{+book}{*availability}
    Schedule a [wanted:[term:15-minute intro call]] for {day}, I'm [person:Lou Brandt], [phone:312-555-0187]{+book}
    Any slots for a [wanted:[term:video consultation]] {day}?{+availability}
    The [wanted:[term:telephone review]] is the one I want, {day} if possible. My number is [phone:01632 960319].{+book}
    [wanted:[term:chimney sweep]] on {day} please, and [note:ring me when you're outside]. [person:Ada Quayle] [phone:07700 900655]{+book}
    [asked:How much] is a [wanted:[term:phone consultation]]?{?price}{+price}
- scenes: site site listed stumped
  domains: restaurant hotel
  turns: |
    Could the manager ring me about holding a wake with you? [person:Colm Deasy], [phone:07700 900468]{+person}{*message}
    Please have your events person call me back. [person:Tasha Greenberg], [phone:512 555 0128]{+person}{*message}
    think i left a scarf there can someone phone me, [person:bev] [phone:07700900346]{+person}{*message}
    Good afternoon. [person:Dr Lomax], [phone:01632 960582]. Kindly ask the proprietor to call me about exclusive hire.{+person}{*message}{*greet}
    I need somebody to call me about a charge on my card{+person}{*message}
    We're a coach firm wanting to talk terms. Ring [person:Neville] on [phone:01632 960116] when you've a minute.{+person}{*message}
    is possible somebody call me for explain the access with wheelchair? [phone:07700 900873]{+person}{*message}
    Rather sort it by phone. I'm [person:<first-name>], [phone:07700 900259], any time's fine{+person}{*message}
    {people} of us on {day} please. [person:Niall Deasy], [phone:07700 900469]{+book}
    This is [person:Rhonda Pike], [phone:512 555 0129], I need a reservation for {day}{+book}
    tried ringing but no answer so ill do it here, {day} for {people}, [person:mags] [phone:07700900347]{+book}
    No need to call me, just book {day} under [person:<surname>], [phone:01632 960583]{+book}
# 2. A booking dropped without "cancel", against an extra that is not needed and a message.
- scenes: made made made recalled changed
  domains: business
  turns: |
    Actually I don't need it any more, my neighbour's fixed it{+cancel}{*undo}
    oh its just started working again lol. no need to send anyone{+cancel}{*undo}
    Sorry, I've got it sorted elsewhere{+cancel}{*undo}
    My husband has apparently booked another garage, so we shan't be wanting this one.{+cancel}{*undo}
    Turns out the landlord's sending his own guy, so never mind the appointment{+cancel}{*undo}
    found somewhere that can do it today so ill leave it thanks{+cancel}{*undo}{*thanks}
    The tooth has stopped hurting. You can give my slot to someone else.{+cancel}{*undo}
    Is not necessary any more, my friend will cut for me{+cancel}{*undo}
    She's just passed her test! So the lesson's no longer needed{+cancel}{*undo}
    We sold the piano, as it happens, so there's nothing for him to tune. Take us out of the diary.{+cancel}{*undo}
    dont need the [*wanted:[term:valet]] after all, did it myself{+cancel}{*undo}
    The dealer says it's under warranty, so I won't be bringing it to you{+cancel}{*undo}
    Shoot, my wife already hired somebody. We don't need y'all to come out.{+cancel}{*undo}
    Found my keys!! Call off the locksmith{+cancel}{*undo}
    no longer required thank you{+cancel}{*undo}{*thanks}
    I've got in with my usual girl so I won't be needing that one{+cancel}{*undo}
    I don't need [unwanted:the blow dry], only the rest of it{*change}{*message}
    We won't need [unwanted:the courtesy car] after all, my son's picking me up{*change}{*message}
    no need for [unwanted:helmets] we've got our own{*change}{*message}
    Let the plumber know [note:the side gate sticks]{+message}{*change}
    Tell her [note:I've sorted the parking permit]{+message}{*change}
    pls tell the groomer [note:he doesnt like the dryer any more]{+message}{*change}
    I won't be needing a reminder, it's on the fridge{*thanks}{*message}{*decline}
    Great, that's that sorted. Don't need anything else{*thanks}{*bye}{*decline}
- scenes: made made made recalled changed
  domains: restaurant hotel business
  turns: |
    Oh no, I've just seen my rota. I can't come at all.{+cancel}{*undo}
    we cant make it after all sorry, let it go{+cancel}{*undo}
    I'm afraid we shall not be coming. My wife has been taken poorly.{+cancel}{*undo}
    Welp, trip's off. We won't be there.{+cancel}{*undo}
    My sister went and booked somewhere else, so we don't need it{+cancel}{*undo}
    plans fell thru, not coming now{+cancel}{*undo}
    Sorry sorry, we cannot come, the visa is refused. Please free the place.{+cancel}{*undo}
    We've made other arrangements, thanks all the same{+cancel}{*undo}{*thanks}
    Everyone's dropped out so there's no point keeping it{+cancel}{*undo}
    Scratch that reservation, we're all set someplace else{+cancel}{*undo}
    Boss has just said no to the time off. Count us out.{+cancel}{*undo}
    not going to need that booking now{+cancel}{*undo}
    It's a clash with the school play, we'll have to give it a miss{+cancel}{*undo}
    Ah. They've moved the conference online, so I have no use for it.{+cancel}{*undo}
    u can let someone else have it, we're not going{+cancel}{*undo}
    We don't need [unwanted:the highchair] now, she's grown out of it{*change}{*message}
    Skip [unwanted:the cake], my aunt's made one. We're still coming.{*change}{*message}
    wont need [unwanted:the parking space], getting the train{*change}{*message}
    Please let them know [note:we can't manage stairs]{+message}{*change}
    Tell the front desk [note:we might be ten minutes behind]{+message}{*change}
    [shift:One of us can't come], the rest still are{+change}
    Pass on to the team that [note:the taxi is sorted, so we'll be on time]{+message}{*change}
    If we end up not needing it, [asked:how much notice] do you want?{+amenity}{*forfeit}{*price}
# 3. One service during another, against one after another.
- scenes: site site told listed
  domains: business
  turns: |
    I'd like a [wanted:[term:colour]] on {day} and a [wanted:[term:manicure]] while it develops{+book}{+also}{+same_time}
    [wanted:[term:MOT]] {day} at {time}, and do the [wanted:[term:air con regas]] while it's on the ramp{+book}{+also}{+same_time}
    Book my son a [wanted:[term:swim lesson]] at {time} and meanwhile I'll have a [wanted:[term:back massage]]{+book}{+also}{+same_time}
    Can I get a [wanted:[term:brow shape]] during my [wanted:[term:pedicure]] on {day}?{+book}{*availability}{+also}{+same_time}
    [wanted:[term:skin fade]] for me {day} n a [wanted:[term:kids cut]] for the lad while im in the chair{+book}{+also}{+same_time}
    Whilst my wife has her [wanted:[term:eye test]], I should like a [wanted:[term:hearing check]]. {day}, please.{+book}{+also}{+same_time}
    We need the [wanted:[term:creche]] for the duration of my [wanted:[term:spin class]], {day} at {time}{+book}{+also}{+same_time}
    Please, {day} I want [wanted:[term:facial]] and in the meantime for my mother [wanted:[term:reflexology]]{+book}{+also}{+same_time}
    Put my daughter in a [wanted:[term:pony ride]] while I'm out on the [wanted:[term:trail ride]], {day}{+book}{+also}{+same_time}
    Is there room {day} for him to have a [wanted:[term:golf lesson]] while I have a [wanted:[term:body wrap]]?{+availability}{*book}{+also}{+same_time}
    One of you does the [wanted:[term:oven clean]] while the other does the [wanted:[term:carpet clean]]. {day} at {time}.{+book}{+also}{+same_time}
    [wanted:[term:piano lesson]] for Ella at {time}, meanwhile [wanted:[term:drum lesson]] for Sam{+book}{+also}{+same_time}
    I need a [wanted:[term:dental exam]] {day}, and my kid can get her [wanted:[term:sealants]] during it{+book}{+also}{+same_time}
    While the spaniel's having his [wanted:[term:full groom]] can the pug have a [wanted:[term:nail trim]]? {day} ideally{+book}{*availability}{+also}{+same_time}
    gonna need [wanted:[term:bridal hair]] at {time} with the bridesmaid's [wanted:[term:makeup]] going on meanwhile{+book}{+also}{+same_time}
    During their [wanted:[term:junior coaching]] on {day} we'd like a [wanted:[term:padel court]] for ourselves{+book}{+also}{+same_time}
    Hi! A [wanted:[term:blowout]] {day}, plus a [wanted:[term:polish change]] while she's drying it{+book}{+also}{+same_time}{*greet}
    I'd like a [wanted:[term:colour]] on {day} and a [wanted:[term:manicure]] once it's finished{+book}{+also}{+straight_after}
    [wanted:[term:sauna]] then [wanted:[term:deep tissue]] back to back, {day} from {time}{+book}{+also}{+straight_after}
    Book a [wanted:[term:swim lesson]] at {time} and a [wanted:[term:diving taster]] as soon as he's out{+book}{+also}{+straight_after}
    My [wanted:[term:eye test]] first, followed directly by a [wanted:[term:lens fitting]]. {day}, please.{+book}{+also}{+straight_after}
    can i do [wanted:[term:pilates]] {day} n go straight into [wanted:[term:yoga]]{+book}{*availability}{+also}{+straight_after}
    [wanted:[term:cello lesson]] for Ivo and [wanted:[term:theory class]] for Bea, one after the other, as I have to sit in on both{+book}{+also}{+straight_after}
    An [wanted:[term:oil change]] {day}, and when that's done a [wanted:[term:detail]]{+book}{+also}{+straight_after}
    It's been a while, so a [wanted:[term:check-up]] on {day} please{+book}
    Can I [asked:wait in reception] while you do the [wanted:[term:screen repair]]?{+amenity}
    I'd like a [wanted:[term:window clean]] {day}, while the kids are at school{+book}
- scenes: made made changed noted
  domains: business
  turns: |
    And a [wanted:[term:hand massage]] while that's going on{+book}{+also}{+same_time}{*another}
    meanwhile can my husband have a [wanted:[term:wet shave]]{+book}{+also}{+same_time}{*another}{*availability}
    Add a [wanted:[term:lash tint]] during it, please{+book}{+also}{+same_time}{*another}{*change}
    While she's in her lesson I may as well have a [wanted:[term:gym induction]]{+book}{+also}{+same_time}{*another}
    My friend would like a [wanted:[term:scalp treatment]] in the meantime, so she isn't sat waiting{+book}{+also}{+same_time}{*another}
    could someone do my [wanted:[term:gel toes]] whilst the foils are in{+book}{+also}{+same_time}{*another}{*availability}
    Let's get the twins a [wanted:[term:ski lesson]] during ours{+book}{+also}{+same_time}{*another}
    And in this while, for my wife one [wanted:[term:foot massage]]{+book}{+also}{+same_time}{*another}
    And a [wanted:[term:hand massage]] when that's over{+book}{+also}{+straight_after}{*another}
    Not during, after. A [wanted:[term:lash tint]] the minute it ends{+book}{+also}{+straight_after}{*another}{*change}
    do my brother next, back to back w mine{+book}{+also}{+straight_after}{*another}
    Follow it with a [wanted:[term:stretch session]], no gap please{+book}{+also}{+straight_after}{*another}
    Is there [asked:anywhere to get a coffee] meanwhile?{+amenity}
- scenes: confirming checked
  domains: business
  turns: |
    Yes, and a [wanted:[term:file and polish]] while I'm under the dryer{+affirm}{+book}{+also}{+same_time}{*another}
    yep. meanwhile my mate wants a [wanted:[term:beard trim]]{+affirm}{+book}{+also}{+same_time}{*another}
    No, the second is meant to happen during the first{*decline}{*change}{*book}{*also}{+same_time}
    not back to back, hers while im having mine{*decline}{*change}{*book}{*also}{+same_time}
    Yes, then a [wanted:[term:file and polish]] right afterwards{+affirm}{+book}{+also}{+straight_after}{*another}
    No, not together. One of us has to hold the baby, so his when mine ends.{*decline}{*change}{*book}{*also}{+straight_after}
# 4. How much more or less one of two is, against a plain question of price or length.
- scenes: listed listed answered answered told
  domains: business
  turns: |
    [asked:How much] more is the [wanted:[term:full service]]?{?price}{+price}{+compare}
    [asked:how much] less is the [wanted:[term:dry cut]]{?price}{+price}{+compare}
    And [asked:how much longer] does the [wanted:[term:deluxe facial]] take?{?duration}{+compare}
    [asked:How much] dearer is the second one?{?price}{+price}{+compare}
    By [asked:how much]?{?price}{+price}{+compare}
    So [asked:what would I save] with the [wanted:[term:group class]]?{?price}{+price}{+compare}
    [asked:how much quicker] is the [wanted:[term:express wash]]{?duration}{+compare}
    What's the [asked:price gap] between them?{?price}{+price}{+compare}
    Okay, and the [wanted:[term:synthetic oil change]] runs [asked:how much] more?{?price}{+price}{+compare}
    Might I ask by [asked:how much] the [wanted:[term:structural survey]] exceeds the other?{?price}{+price}{+compare}
    Please, [asked:how many minutes] more is the [wanted:[term:long lesson]]?{?duration}{+compare}
    is there much in it [asked:pricewise]{?price}{+price}{+compare}
    [asked:How much] extra would I be paying for [wanted:[term:Noor]] over [wanted:[term:Callum]]?{?price}{+price}{+compare}
    [asked:How much shorter] is the first?{?duration}{+compare}
    [asked:hw much] more 4 the [wanted:[term:gold valet]]{?price}{+price}{+compare}
    [asked:How much] [rank:cheaper] does the [wanted:[term:half day]] work out?{?price}{+price}{+compare}
    Is the [wanted:[term:sunset sail]] a lot [asked:longer], or only a bit?{?duration}{+compare}
    Right, so [asked:how many dollars] apart are they?{?price}{+price}{+compare}
    [asked:How much more time] do you get with the [wanted:[term:premium shoot]] than the [wanted:[term:mini session]]?{?duration}{+compare}
    whats the jump in [asked:cost] from one to the other{?price}{+price}{+compare}
    [asked:how much longer] is that one then{?duration}{+compare}
    [asked:How much] is the [wanted:[term:full service]]?{?price}{+price}
    and [asked:how long] does the [wanted:[term:deluxe facial]] take{?duration}{*echo}
    Tell me once more [asked:how much] the [wanted:[term:dry cut]] is{?price}{+price}
    [asked:What do you charge] for the second one?{?price}{+price}
    [asked:how much] is the [wanted:[term:group class]], more or less{?price}{+price}
    One more thing, what does the [wanted:[term:sunset sail]] [asked:cost]?{?price}{+price}
    Never mind the other. [asked:How long] is the [wanted:[term:express wash]]?{?duration}
    [asked:How much longer are you open] today?{?openhours}{+hours}
    [asked:price] of the [wanted:[term:gold valet]] pls{?price}{+price}
    [asked:How much] for the [wanted:[term:half day]], all in?{?price}{+price}{*total}
- scenes: listed answered told
  domains: hotel
  turns: |
    [asked:How much] more a night is the [wanted:[term:suite]]?{?price}{+price}{+compare}
    and the [wanted:[term:shepherd's hut]] is [asked:how much] less?{?price}{+price}{+compare}
    [asked:How much bigger] is [wanted:[term:Heron]]?{+compare}{*amenity}
    [asked:What's the upcharge] for the [wanted:[term:ocean king]] versus the other one?{?price}{+price}{+compare}
    [asked:how much] wd we save taking the smaller of the two{?price}{+price}{+compare}
    [asked:How many more] does the [wanted:[term:Barn]] sleep?{+compare}{*amenity}
    Dearer by [asked:how much], exactly?{?price}{+price}{+compare}
    [asked:How much] a night is the [wanted:[term:suite]]?{?price}{+price}
    whats the [asked:rate] for [wanted:[term:Heron]]{?price}{+price}
    And the [wanted:[term:Barn]] is [asked:how much]?{?price}{+price}{*echo}
    [asked:How much] does the first one come to per night?{?price}{+price}
- scenes: listed answered told
  domains: restaurant
  turns: |
    [asked:How much] more a head is the [wanted:[term:tasting menu]]?{?price}{+price}{+compare}
    so the [wanted:[term:set lunch]] is less by [asked:how much]{?price}{+price}{+compare}
    Is the [wanted:[term:champagne tea]] much more [asked:money] than the plain one?{?price}{+price}{+compare}
    [asked:How much] a head is the [wanted:[term:tasting menu]]?{?price}{+price}
    what's the [wanted:[term:set lunch]] [asked:cost] these days{?price}{+price}
# 5. A day or time of dropping off or collecting, which is not the booking's, against a real move.
- scenes: asking asking checked confirming naming
  domains: business
  turns: |
    Can I [asked:drop the car off on Sunday night]?{+amenity}
    could i [asked:leave the bike with you] on {~day} instead of bringing it on the day{+amenity}
    Would it be all right to [asked:collect it] on {~day}? I'm away until then.{+amenity}
    Before we go on, can I [asked:drop him off at 7.30] on my way to work?{+amenity}{*hold}
    Is it okay if I [asked:pick the truck up Saturday morning]?{+amenity}
    my bus gets in at {~time}, can i [asked:wait inside]{+amenity}
    If I [asked:put the keys through the letterbox on Monday evening], is that any good?{+amenity}
    I don't finish till six. Can I [asked:fetch her at half past]?{+amenity}
    Is possible I [asked:bring the dress already on Tuesday] and you keep it?{+amenity}
    Might I [asked:leave the clock with you] on {~day}, as I shall be passing?{+amenity}
    Could the van [asked:stay in your yard until Friday]?{+amenity}
    any chance of [asked:dropping the laptop in tomorrow] so its there ready{+amenity}
    Do y'all have a [asked:key drop]? I'd be swinging by around {~time} the night before.{+amenity}
    Can my wife [asked:collect the cake at 4] rather than me?{+amenity}
    ok to [asked:turn up at quarter to nine] to get changed?{+amenity}
    Will it be [asked:ready to pick up by Thursday]?{+amenity}
    Can we [asked:bring the decorations round] on {~day}, ahead of the party?{+amenity}
    Could we [asked:hand the skis back Monday at 8]?{+amenity}
    Actually can I have the appointment on {day} instead?{*change}{*book}{*decline}{*availability}
    I can't get the car to you that day. Make it {day}.{*change}{*book}{*decline}
    no one to drop him off then, so lets do {day} at {time}{*change}{*book}{*decline}
    My bus doesn't get in early enough, better book me for {time}{*change}{+book}{*decline}
    Move it to {day}, and can I [asked:drop the keys off the evening before]?{*change}{*book}{*decline}{+amenity}
    Could you do the work on {day} instead? Collecting's easier for me then.{*change}{*book}{*decline}{*availability}
    Let's switch to {day}, I need the truck the rest of the week{*change}{*book}{*decline}
- scenes: asking asking checked confirming naming
  domains: hotel
  turns: |
    Could we [asked:leave our cases with you at 10am]?{+amenity}
    Our flight lands at 6 in the morning. Can we [asked:get into the room early]?{+amenity}
    can we [asked:leave the car there till Wednesday] while we walk the coast path{+amenity}
    May I [asked:send my trunk on ahead]? It would reach you on {~day}.{+amenity}
    Is it OK to [asked:park from Thursday night], before our stay starts?{+amenity}
    We would [asked:collect the luggages on Sunday at 17:00], is a problem?{+amenity}
    Quick q, could my brother [asked:drop our bikes off] on {~day}?{+amenity}
    Can you [asked:hold our bags until the 9pm train]?{+amenity}
    We'll come a day early actually, so from {day}{*change}{*book}{*decline}
    flight's changed, make check in {day}{*change}{*book}{*decline}
    Rather than leave bags, we'll just start the stay on {day}{*change}{*book}{*decline}
    Could we arrive {day} instead and sleep there that night?{*change}{*book}{*decline}{*availability}
- scenes: asking checked confirming
  domains: restaurant
  turns: |
    Can I [asked:drop the cake in at 3] that afternoon?{+amenity}
    could we [asked:leave the car overnight] and get it {~day}{+amenity}
    Is it all right to [asked:come at six for a drink at the bar] beforehand?{+amenity}
    I'd want to [asked:bring the balloons by] on {~day}. That okay?{+amenity}
    We'll be early, so make the table {time}{*change}{*book}{*decline}
    sorry can the meal be {day} instead{*change}{*book}{*decline}{*availability}
- scenes: checked confirming
  domains: business
  turns: |
    Yes please. Can I [asked:drop it off] on {~day} though?{+affirm}{*book}{+amenity}{*hedge}
    yep thats fine, ok if i [asked:collect Monday lunchtime]?{+affirm}{*book}{+amenity}
    Go ahead. And could I [asked:leave my bag at the desk from 8]?{+affirm}{*book}{+amenity}
    No, {day} for the job itself, please{*decline}{*change}{*book}
# 6. Another day just after a cancellation, against a question or a goodbye.
- scenes: cancelled
  domains: restaurant hotel business
  turns: |
    Can I have it on {day} instead?{+book}{*availability}
    could we do {day} instead{+book}{*availability}
    Make it {day} then{+book}
    Thanks. Now put the same thing in for {day}, please.{+book}{*thanks}{*same_time}
    {day} instead pls{+book}
    We would still like to come, so might we have {day} in its stead?{+book}{*availability}
    Let's go ahead and reschedule that for {day}{+book}{*change}
    And now I want the same but in {day}{+book}{*same_time}
    actually can u move it to {day} rather than lose it{+book}{*change}{*undo}
    I'll take {day} in place of that one{+book}
    Right, try us on {day}{+book}{*availability}
    Put it back in, only on {day} this time{+book}{*change}
    My sister can do {day}, so we'll have it then{+book}
    ta. rebook {day}{+book}{*thanks}
    How about we come {day} instead, {people} of us{+book}{*availability}
    I only needed a different day really. {day}, please.{+book}{*change}
    Okay, set me up again for {day}{+book}
    Is {day} busy, out of interest? I'm not rebooking yet.{+availability}{+hold}
    I'll look at my diary on Monday and come back to you{*hold}{*bye}
    Will the [asked:refund reach me by Friday]?{+amenity}{*price}
    Some other day, perhaps. Thanks anyway.{*thanks}{*bye}{*hold}
    no wait put it back as it was{+undo}
    what days have you got free [day:next week]{+availability}
    So [was:{~day}] is definitely off?{*recall}{*has_booking}
    Sorry about that, I'm in hospital on Tuesday{*thanks}{*bye}
    Do I [asked:pay the deposit again] if I pick another day?{+amenity}{+price}
- scenes: cancelled
  domains: business
  turns: |
    Can I have the [wanted:[term:massage]] on {day} instead?{+book}{*availability}
    Could he come out {day} instead, about {time}?{+book}{*availability}
    same thing but {day} at {time}{+book}
    I'd like that lesson on {day} instead, at [time:the same time]{+book}{+same_time}
    The car still needs doing, so {day} please{+book}
    can she see me {day} [time:afternoon] instead{+book}{*availability}
    Stick the dog in for {day} instead, would you{+book}
    Now the [wanted:[term:eye exam]] for {day}, since I'm off work{+book}
    Swap it for {day} [time:morning] and we're good{+book}{*change}
    Does [wanted:[term:Priya]] [asked:work] on {day:Saturdays}?{*availability}{*amenity}{+staff}{+hours}
    just wondering if theres anything {day}, dont book it{+availability}{+hold}
    Please cancel my [was:{~day}] one too{+cancel}{*has_booking}
- scenes: cancelled
  domains: restaurant
  turns: |
    Can we have the table {day} at {time} instead?{+book}{*availability}
    we'll do lunch {day} instead, {time}{+book}
    The birthday's moved to {day}, so the same table then please{+book}{*same_time}
    Are you [asked:open] on {day:Mondays}, for future reference?{?openhours}{+hours}
- scenes: cancelled
  domains: hotel
  turns: |
    Could we have that room from {day} instead?{+book}{*availability}
    do it from {day} for {stay} nights instead{+book}
    We'll take the cottage on {day} instead, now the wedding's been put back{+book}
    Any vacancies around {day}? I'd have to ask the others.{+availability}{*hold}
# 7. A party with somebody added who was spoken of, against a pet, a bystander and a late addition.
- scenes: asking asking asking answered told
  domains: restaurant hotel business
  turns: |
    {people:two adults plus her}{*book}{*affirm}
    {people:Us two and the little one}{*book}{*affirm}
    It'll be {people:the three of us plus him}{*book}{*affirm}
    {people:me, my husband and her}, on {day}{*book}{*affirm}
    {people:2 adults + the baby}{*book}{*affirm}
    Just {people:my wife and I and the boy}{*book}{*affirm}
    {people:Four grown-ups and the birthday girl}{*book}{*affirm}
    Good, then {people:both of us plus my mother}, {day} please{*book}{*affirm}
    {people:me n him n the toddler}{*book}{*affirm}
    We are {people:two adult and also she}{*book}{*affirm}
    That'd be {people:us four plus Grandma}{*book}{*affirm}
    {people:Myself, my son and the lady I mentioned}{*book}{*affirm}
    {people:three adults and the wee man}, {day}{*book}{*affirm}
    {people:The two of us plus the kiddo}{*book}{*affirm}
    so {people:her plus two adults}{*book}{*affirm}
    {people:Him and us two}{*book}{*affirm}
    Oh, {people:five of us and Dad}{*book}{*affirm}
    {people:one adult plus them two}{*book}{*affirm}
    {people:Two} of us. She's staying with her gran.{*book}{*affirm}
    {people:Three}, including her{*book}{*affirm}
    {people:two adults}, plus [note:the dog]{*book}{*affirm}
    {people:Just me}, he's only dropping me off{*book}{*affirm}
    {people:4} and thats counting the little one{*book}{*affirm}
    Does [asked:the little one count as a person]?{+amenity}
    {people:Six}, and her name's on the card, [person:<first-name> <surname>]{*book}{*affirm}
- scenes: site told answered
  domains: restaurant business
  turns: |
    Great, book {people:two adults plus her} for {day} at {time}{+book}
    My niece is [age:seven]. Can you fit in {people:us two and her} on {day}?{+availability}{*book}
    Dad's turning eighty, so {people:the four of us plus him}, {day} at {time} please{+book}
    any room {day} for {people:me, the wife and the little un}{+availability}{*book}
    If he's allowed in, then {people:two adults and him} at {time}{*book}{*hedge}
    We'd like to reserve for {people:three adults plus our granddaughter}, {day}{+book}
    {day} {time}, {people:us 2 + bubs}{+book}
    She's [age:twelve], so put down {people:both parents and her} for {day}{+book}
    It's a present for her, but only {people:two} are going. {day} at {time}.{+book}
    Book {people:two adults} for {day}, the little one's at nursery then{+book}
    Is it [asked:half price for her], with two adults paying?{+amenity}{+price}
- scenes: site told answered
  domains: hotel
  turns: |
    A room for {people:us two and the little one} from {day}, {stay} nights{+book}
    Our daughter's [age:four]. Have you anything {day} for {people:two adults plus her}?{+availability}{*book}
    ok {people:me and my partner plus his lad}, {day} for {stay:two} nights{*book}
    We'll need it for {people:the pair of us and the baby}, with [note:a cot]{*book}
    Mom's coming along, so {people:two adults plus her}, checking in {day}{*book}
    {people:Us two} from {day}. The little one's off to camp, thank goodness.{*book}
- scenes: made changed
  domains: restaurant hotel business
  turns: |
    Sorry, that should be {people:two adults plus her}{+change}{*join}
    make it {people:us three and the little one}{+change}{*join}
    Oh, and [shift:she's coming as well]{+change}{+join}
    can we add [shift:the little one] to that{+change}{+join}
# 8. Whether it takes the whole party, against opening hours; places left, against the size of a class.
- scenes: site offered answered told
  domains: hotel
  turns: |
    Does it [asked:sleep] all {people:five} of us?{+amenity}{*availability}
    Will the [wanted:[term:Family Room]] [asked:sleep] all {people:four} of us?{+amenity}{*availability}
    can the [wanted:[term:yurt]] [asked:take] all {people:6} of us{+amenity}{*availability}
    Would [wanted:[term:Mill Cottage]] [asked:accommodate] all {people:seven} of us, or should we need a second?{+amenity}{*availability}
    Are there [asked:enough beds] in there for all {people:eight} of us?{+amenity}{*availability}
    Is the apartment [asked:enough big] for sleep all {people:5 persons}?{+amenity}{*availability}
    Have you a room that sleeps all {people:five} of us?{+among}{*availability}{*list}{*amenity}
    which cabin fits all {people:9} of us{+among}{*availability}{*list}{*amenity}
    Can all {people:three} of us [asked:sleep in the one room]?{+amenity}{*availability}
    Is [asked:reception open] all night?{?openhours}{+hours}{*amenity}
    Are you [asked:open] all year round?{?openhours}{+hours}
- scenes: site offered answered told
  domains: restaurant
  turns: |
    Can you [asked:seat] all {people:ten} of us [asked:at one table]?{+amenity}{*availability}
    will the [wanted:[term:booth]] [asked:seat] all {people:7} of us{+amenity}{*availability}
    Does the [wanted:[term:private room]] [asked:hold] all {people:eighteen} of us?{+amenity}{*availability}
    Would all {people:twelve} of us [asked:fit round the big table]?{+amenity}{*availability}
    Is the [wanted:[term:patio]] [asked:big enough] for all {people:14} of us?{+amenity}{*availability}
    Could you seat all {people:nine} of us on {day} at {time}?{+availability}{*book}
    Are you [asked:open] all day on {day:Sundays}?{?openhours}{+hours}
    What time do you [asked:stop seating]?{?openhours}{+hours}
    is the [asked:kitchen open] all afternoon{?openhours}{+hours}
- scenes: site offered answered told listed
  domains: business
  turns: |
    Does the [wanted:[term:day boat]] [asked:take] all {people:eight} of us?{+amenity}{*availability}
    Can all {people:six} of us [asked:go in the same escape room]?{+amenity}{*availability}
    will the [wanted:[term:limo]] [asked:seat] all {people:11} of us{+amenity}{*availability}
    How many places are left on the [wanted:[term:seal trip]] {day}?{+availability}
    how many spots left in [wanted:[term:hot yoga]] {day:tonight}{+availability}
    How many seats have you still got on the {time:2pm} sailing?{+availability}
    Could you tell me how many spaces remain on the [wanted:[term:bread course]] on {day}?{+availability}
    How many more can you take on {day}?{+availability}
    Is the [wanted:[term:kayak tour]] nearly full? How many left?{+availability}
    How many free place there is still for [wanted:[term:salsa class]]?{+availability}
    how many tix left for {day} at {time}{+availability}
    How many openings do you have left in [wanted:[term:summer camp]]?{+availability}
    I'm rounding up friends. How many places are going on that one?{+availability}{*hold}
    What's the number of unsold seats on the [wanted:[term:whale watch]], {day}?{+availability}
    many spaces left on it?{+availability}
    [asked:How many people] are there in a class, as a rule?{+amenity}
    What's the [asked:maximum group size] on the [wanted:[term:seal trip]]?{+amenity}
    [asked:how many do you need for it to run]{+amenity}
    [asked:How many stops] does the [wanted:[term:food tour]] make?{+amenity}
    Are you [asked:open] all seven days?{?openhours}{+hours}
    [asked:What days] does the [wanted:[term:whale watch]] run?{?openhours}{+hours}{*availability}
    Book all {people:six} of us on the [wanted:[term:kayak tour]] {day}{+book}
    I'll take the last {people:two} places on {day}{+book}
# 9. An urgent need named by one plain noun, against no hurry and other things that are urgent.
- scenes: site site site told listed
  domains: business
  turns: |
    need a [wanted:plumber] asap{+book}{+soonest}
    [wanted:Haircut], soonest you've got{+soonest}{*book}{*availability}
    I need a [wanted:filling] as soon as possible, half my tooth's come away{+book}{+soonest}
    [wanted:locksmith] ASAP please im stood outside in the rain{+book}{+soonest}
    What's the soonest I can get a [wanted:massage]? My neck has seized.{+soonest}{*availability}{*book}
    Car's failed and I need it for work. [wanted:Brakes], asap.{+book}{+soonest}
    We require an [wanted:electrician] at the earliest possible moment, the whole upstairs is dark.{+book}{+soonest}
    soonest [wanted:[term:MOT]] pls, mine runs out at midnight{+soonest}{*book}{*availability}
    Gotta get a [wanted:tow] asap{+book}{+soonest}
    Please I need [wanted:dentist] most soon possible, is big pain{+book}{+soonest}
    My cat needs a [wanted:[term:vaccination]] asap or the cattery won't take her{+book}{+soonest}
    [wanted:physio] asap, done my knee at five a side{+book}{+soonest}
    Interview's been sprung on me! Soonest [wanted:trim] you can do?{+soonest}{*availability}{*book}
    can i get a [wanted:tyre] asap{+book}{+soonest}{*availability}
    Urgent: [wanted:glazier], first slot going{+book}{+soonest}
    I need a [wanted:[term:physical]] ASAP for a new job{+book}{+soonest}
    When's your soonest [wanted:lesson]? Test is coming up fast{+soonest}{*availability}
    Hiya, after a [wanted:wax] asap, going away{+book}{+soonest}{*greet}
    Book the soonest [wanted:[term:consultation]], whoever it's with{+book}{+soonest}{*any}
    Van won't start. [wanted:battery] asap mate{+book}{+soonest}
    We've got mice. Need an [wanted:exterminator] soon as you can.{+book}{+soonest}
    asap [wanted:manicure] if poss{+soonest}{*book}{*availability}
    He's rolled in fox muck and wants a [wanted:bath], the sooner the better{+book}{+soonest}
    Could I have an [wanted:x-ray] at your soonest, please{+book}{+soonest}{*availability}
    [wanted:notary] needed asap, closing on a house{+book}{+soonest}
    Tenants move in any day so a [wanted:clean] asap{+book}{+soonest}
    My glasses snapped. I need a [wanted:repair] right away{+book}{+soonest}
    water coming thru ceiling, [wanted:roofer] soonest{+book}{+soonest}
    What's the earliest you could do a [wanted:valuation]? It's rather pressing.{+soonest}{*availability}
    [wanted:Alterations] asap, the wedding's nearly here and it won't zip{+book}{+soonest}
    need a [wanted:plumber] {day}, no rush{+book}
    A [wanted:haircut] on {day} at {time} please{+book}
    [asked:How much] is a [wanted:filling]? It isn't urgent.{?price}{+price}
    I'd like a [wanted:massage] some time, not desperate{*book}{*availability}
    Can someone ring me asap about the leak? [phone:07700 900734]{+person}{*message}
    cancel my appointment asap{+cancel}{+has_booking}
    I need [asked:a receipt] asap for my expenses, can you email one?{+amenity}{*message}{*person}{*has_booking}
    stuck in traffic, tell her ill be there asap{+message}{+has_booking}
    [asked:How soon after] a [wanted:wax] can I go swimming?{+amenity}
    I'll book a [wanted:lesson] as soon as I've been paid{+hold}
    Do you do [asked:emergency call-outs]?{+amenity}{*offers}
    [wanted:tyre] fitted {day} [time:afternoon] if you can{+book}{*availability}
    need your [asked:address] asap im in the cab{?address}{*has_booking}
    Not the soonest one, I want the [wanted:clean] on {day}{+book}{*decline}
