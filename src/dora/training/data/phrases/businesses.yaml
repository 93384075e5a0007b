# Invented trades, for the domain that an operator declares. `any` is what they share.
# A `service` is spelt as in the catalogue, and a `need` is in the customer's own words.
any:
  noun: (place|option|one)
  venue: (place|option|one|<a-service>)
  booking: (appointment|appointment|booking|session|slot)
  unit: (<a-slot>|<a-service>|<a-service>|<a-service> <with>|<a-slot> <with>|<a-slot> for <a-service>)
  a-slot: (an appointment|an appointment|a session|a slot|an appt)
  term: ([wanted:[term:<service>]]|[wanted:[term:<service>]]|[wanted:[term:<service>]]|[wanted:<service>]|[wanted:<service>]|[wanted:[term:<word> <word>]])
  a-service: (a |a |a |the |)<term>
  who: ([wanted:[term:<resource>]]|[wanted:[term:<resource>]]|[wanted:[term:<resource>]]|[wanted:<resource>])
  resource: (<first-name>|<first-name>|<first-name> <surname>)
  with: with <who>
  time-bare: (||||at |around |about |say |for ){time}
  time-part: (at|at|at|at|around|about|for|@) {time}
  stay-bare: ({stay}|{stay} (nights|days)|{stay:a week})
  stay-part: ((for |){stay} (nights|days)|for {stay:a whole week}|for {stay:a fortnight})
  term-bare: (<a-service>|<term>|just <a-service>|<who>|<with>|[wanted:<need>]|I want to [wanted:<need>]|the <term> one)
  term-part: (<a-service>|for <a-service>|<with>)
  part: (<a-service>|<a-service>|<with>)
  detail: (<day-part>|<day-part>|<time-part>|<time-part>|{day} at {time}|{time} {day}|{day} {time})
  details: (<detail>|<detail>|<day-part> <time-part>|<time-part> <day-part>|<day-part>(,|) <window>|{day} [time:<part-of-day>])
  new: ({time}|{time}|{day}|{day}|{day} at {time}|<a-service>|{day} [time:<part-of-day>])
  correction: ({time}(,|) not <old-time>|{day}(,|) not <old-day>|{day} instead of <old-day>|change the (time to {time}|day to {day})|can I (see|have) <who> instead)
  swap: (<term>(,|) not [unwanted:[term:<service>]]|<who> (instead of|rather than) [unwanted:[term:<resource>]])
  negation: |
    (not|anyone but|anything but|not with|I don't want|anybody except|please not|I'd rather not have) [unwanted:[term:<resource>]]
    (neither|not) [unwanted:[term:<resource>]] (nor|or) [unwanted:[term:<resource>]]
    (no|not a|I don't need the|without the) [unwanted:[term:<service>]](||, just <a-service>)
  fact: (<contact>|price{?price}|opening hours{?openhours})
  own-question: |
    ([asked:how much] (is|for|do you charge for|does it cost for|would it be for)|what's the [asked:(price|cost)] (of|for)|what do you [asked:charge] for|[asked:price] of) (<a-service>|<a-service>|<a-service> <with>){?price}
    ([asked:how much] (is it|is that|will it be|does it cost|do you charge)|what are your [asked:(prices|rates|fees)]|what's the [asked:(price|cost|damage)]){?price}
    [asked:how much] (is it |would it cost |)to [wanted:<need>]{?price}
    [asked:how long] (does <a-service> take|is <a-service>|will it take|does it last|should I allow|is the <booking>){?duration}
    (do you (do|offer)|can you do|does anyone there do|does <who> do) [asked:[*wanted:[term:<service>]]]{+amenity}
    [asked:who] (does|can do|offers) <term>{*amenity}{*list}
    (what days|when) does <who> [asked:work]{?openhours}{*availability}
    <own-fact>
  offering: (services|treatments|options|sessions|things|kinds of <booking>)
  order: |
    <request>
    (I need|I want|I'd like|need|can I get|could I have|I'm after|I'm due|looking for|I could do with|can I come in for|I'd like to come in for|book me in for|put me down for|sign me up for|can I schedule) {+book}<a-service>(|| <with>)( <at>| <at>|)
    (I need to|I want to|I'd like to|can I|need to|could I|I've got to|looking to|hoping to|I'd love to|is it possible to|can I come in to|I need an appointment to) {+book}[wanted:<need>](||| <with>)( <at>| <at>|)
    (can I|could I|I'd like to|I need to|I want to) (see|book|get in with|book in with|have) {+book}<who>(|| for <a-service>)( <at>| <at>|)
    [wanted:<trouble>]<stop> (can I come in|can someone take a look|I need an appointment|can you book me in|could I be seen|I'd like to book){+book}(| <at>)
    [wanted:<trouble>]{*book}
    <term>(| <with>)(,|) <details>{*book}
    <book> {+book}<a-service> (and|or|plus) <a-service>(| <at>)
  search: (<order>|(<want> |)<a-service>{*book})
  own-room: |
    (is|will) <who> (free|available|in|working|around|be free) <at>
    (does|has) <who> (have|got) <room> <at>
    (when is|when's|what times is) <who> (free|available|next free{+soonest})(| <day-part>)
    (do you have|have you got|is there|any) (time|space|anything|a slot|availability) (for <a-service>|to [wanted:<need>]) <at>
    (who|which one|what) is (free|available) <at>
trades:
  - service: (haircut|cut and blow dry|blow dry|colour|highlights|balayage|root touch-up|perm|fringe trim|keratin treatment|men's cut|kids cut|updo|toner|trim)
    need: (get my roots done|get my hair cut|have my hair done|go blonde|get my ends tidied|cover my greys|have my hair put up|get my bangs trimmed|get a bit taken off)
    trouble: (my hair is a mess|my roots are showing|my fringe is in my eyes)
  - service: (skin fade|beard trim|hot towel shave|buzz cut|manicure|pedicure|gel nails|brow shape|lash lift|facial|leg wax|spray tan|acrylics)
    need: (get my nails done|have my beard tidied|get my eyebrows threaded|have my legs waxed|get a shave|have my lashes done|get my gels removed)
    trouble: (I've broken a nail|my beard is out of control|my skin is really dry)
  - service: (check-up|hygienist visit|filling|whitening|extraction|scale and polish|eye test|contact lens fitting|flu jab|blood test|consultation|hearing test|travel vaccination|x-ray|follow-up)
    need: (get my teeth cleaned|have my eyes tested|see a dentist|see the doctor|get a tooth looked at|have my blood pressure checked|get my ears checked|get a mole checked|renew my prescription)
    trouble: (I've got toothache|I chipped a tooth|my vision is blurry|I've had a cough for weeks|my knee hurts|my filling fell out)
    resource: (Dr <surname>|Dr. <surname>|Nurse <first-name>|<first-name>)
  - service: (MOT|full service|oil change|tyre change|brake check|wheel alignment|diagnostic|valet|air con regas|battery replacement|puncture repair|bike service|screen repair|inspection)
    need: (get my car serviced|have my brakes looked at|get new tyres fitted|bring my van in|have the oil changed|get my bike fixed|get my car washed|have my phone repaired|get my laptop fixed)
    trouble: (my car is making a noise|the engine light is on|I've got a flat tyre|my brakes are squeaking|I cracked my screen)
  - service: (tennis|squash|badminton|padel|five-a-side|pickleball|indoor court|clay court|table tennis|bowling|snooker|cricket net|golf simulator|lane swim)
    need: (play tennis|have a game of squash|play some padel|have a kickabout|hit some balls|go bowling|play doubles|play a round)
    trouble: (we fancy a game|we want a knockabout)
    resource: (court <digit>|pitch <digit>|lane <digit>|the <noun-word> court|centre court)
    with: (on|on|for) <who>
    a-slot: (a court|a court|a pitch|a lane|a game|a tee time)
    booking: (court|game|booking|pitch|slot)
    details: &groups (<detail>|<day-part> <time-part>|<detail> <people-part>|<people-part> <detail>|<detail> for [length:<lapse>]|<day-part> <window>)
  - service: (yoga|pilates|spin class|personal training|boxing|reformer class|swimming lesson|climbing induction|salsa class|piano lesson|guitar lesson|maths tutoring|pottery class|cookery class|riding lesson|life drawing)
    need: (try yoga|learn to swim|work out with a trainer|learn the piano|join a class|have a go at pottery|brush up my French|learn to dance|get my son some tuition)
    trouble: (I'm a total beginner|my daughter is struggling with maths|I want to get fit)
    a-slot: (a class|a lesson|a place|a spot|a session)
    booking: (class|lesson|session|place)
    details: *groups
  - service: (rehearsal room|recording session|meeting room|hot desk|boardroom|podcast booth|photo shoot|headshots|karaoke room|function hall|darkroom|passport photos|family portrait)
    need: (record a demo|hold a meeting|rehearse with my band|get some photos taken|run a workshop|throw a party|work somewhere quiet)
    trouble: (we have a gig coming up|I need new pictures for work)
    resource: (studio (A|B|<digit>)|room <digit>|the <noun-word> room|the <noun-word> suite)
    with: (in|in|for) <who>
    a-slot: (a room|a studio|a desk|a space|a session)
    details: *groups
  - service: (tent pitch|electric pitch|yurt|glamping pod|shepherd's hut|caravan pitch|cabin|bell tent|bunk|motorhome bay|treehouse|lodge)
    need: (pitch a tent|bring our caravan|camp|park the campervan|go glamping|stay over)
    trouble: (we're touring with a campervan|we've got a big family tent)
    resource: (the <noun-word> field|pitch <digit>|<noun-word> Meadow)
    with: (in|on|at) <who>
    a-slot: (a pitch|a spot|a place|a site)
    booking: (pitch|stay|booking)
    detail: (<day-part>|<stay-part>|<people-part>|<range>)
    details: &stays (<day-part> <stay-part>|<stay-part> from {day}|<range>|<range> <people-part>|<people-part> <stay-part> <day-part>|<detail>)
    at: <details>
    new: ({day}|{stay} nights|{people} people|<range>)
    shifting: (<other-length>|<more-people>)
  - service: (kennel|cattery pen|day care|large kennel|dog boarding|luxury suite|parking bay|storage unit|van|e-bike|camera kit)
    need: (board my dog|leave our cat with you|have my puppy looked after|leave the car|hire a van|rent some bikes|store some boxes)
    trouble: (we're going away and have two dogs|I'm moving house)
    a-slot: (a place|a space|a stay)
    booking: (stay|booking|hire)
    detail: (<day-part>|<stay-part>|<range>)
    details: *stays
    at: <details>
  - service: (full groom|bath and brush|nail clip|vaccination|booster|microchipping|health check|puppy trim|dental clean|dog walk|puppy class)
    need: (get my dog groomed|have my cat seen|get his claws clipped|get her jabs done|bring my rabbit in|have my spaniel washed|see the vet)
    trouble: (my dog is limping|our cat won't eat|my poodle is matted)
  - service: (deep tissue massage|Swedish massage|hot stones|spa day|sauna session|reflexology|body scrub|float|aromatherapy|sports massage|60 minute massage|foot treatment)
    need: (get a massage|have my back rubbed|get pampered|use the sauna|have my shoulders worked on|treat my mum to a spa day)
    trouble: (my back is killing me|my neck is really stiff)
  - service: (boiler service|chimney sweep|deep clean|window cleaning|quote|survey|valuation|viewing|tax return|will review|suit fitting|alteration|bridal fitting|mortgage advice|lawn treatment)
    need: (get my boiler checked|have the house cleaned|get a quote|view the flat|talk to an adviser|have my trousers taken up|try on dresses|get a plumber out|have my piano tuned)
    trouble: (my tap is leaking|the heating has stopped|my dress doesn't fit|the drain is blocked)
    a-slot: (an appointment|a visit|a call-out|a meeting|a consultation)
  - service: (wine tasting|brewery tour|walking tour|ghost walk|zip line|go-karting|paintball|matinee|comedy night|soft play|farm visit|balloon flight|skating session|cellar tour)
    need: (do the tour|come to the tasting|see the show|take the kids karting|go skating|join the walk|feed the lambs)
    trouble: (we're planning a day out|it's a team outing)
    a-slot: (tickets|places|a tour|seats|spaces)
    booking: (tickets|tour|booking|visit)
    details: (<people-part> <detail>|<detail> <people-part>|<day-part> <time-part> <people-part>|<people-part>|<detail>)
    new: ({time}|{day}|{people} people|{people} tickets)
  - service: (manual lesson|automatic lesson|refresher|mock test|motorway lesson|intensive course|theory session|taster lesson|assessment|Spanish lesson|singing lesson|drum lesson|exam prep)
    need: (learn to drive|practise my parking|brush up before my test|get back behind the wheel|start lessons|have a first go|get ready for my exam|improve my conversation)
    trouble: (I haven't driven for years|my test is coming up|I failed last time|I've never had a lesson)
    a-slot: (a lesson|a lesson|a slot|an hour)
    booking: (lesson|lesson|booking|slot)
  - service: (The <Word> Vault|<Word>'s Tomb|Escape from <Word>|The Haunted <noun-word>|laser tag|axe throwing|VR arena|mini golf|murder mystery|trampoline hour|treasure hunt|darts lane)
    need: (do an escape room|play a game|try the horror one|do something for a birthday|throw some axes|have a go at the VR|bring the team for a game)
    trouble: (we've never done one before|it's for a kids party|we want something hard)
    a-slot: (a game|a room|a slot|a session)
    booking: (game|booking|room|slot)
    details: *groups
  - service: (initial assessment|physio session|acupuncture|osteopathy|podiatry|counselling|nutrition review|gait analysis|ear wax removal|sports rehab|hypnotherapy|speech therapy)
    need: (get my shoulder looked at|see someone about my back|have my feet seen to|talk to someone|get my ankle checked|sort out my posture|have a review)
    trouble: (I've done my back in|I twisted my knee running|I can't sleep|my heel is sore|I keep getting headaches)
  - service: (small tattoo|cover-up|ear piercing|touch-up|henna|microblading|make-up trial|colour analysis|watch repair|key cutting|shoe repair|framing|engraving|ring sizing)
    need: (get a tattoo|have my nose pierced|get my watch mended|have a picture framed|get my boots resoled|have a ring made smaller|talk through a design)
    trouble: (my watch has stopped|the heel came off|I've got an old one I hate|the clasp is broken)
