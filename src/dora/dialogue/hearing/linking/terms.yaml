# Customers' own words for values that catalogues often hold, in the form of topics.yaml.
# A value takes on the phrasings of its topic. A topic that no value has stops a near miss, such
# as Korean for Chinese or south for north.
version: 1
sections:
  hair:
    hairdressing:
      says: get my hair done; a hair appointment; do my hair
      near: haircut; mens_cut; womens_cut; colour; blow_dry
    haircut:
      words: cut; haircut; trim; restyle; tidy up; split ends; chop
      says: get my hair cut; take a bit off the ends; my hair is too long; a new hairstyle; a bob; some layers
    mens_cut:
      words: mens cut; mens haircut; gents; gentlemans; barber; short back and sides; fade; buzz cut; clipper; mans haircut; mens trim
      near: haircut
      says: a haircut for a man; a cut for my husband
    womens_cut:
      words: womens cut; womens haircut; ladies; ladys; womans; womens trim
      near: haircut
      says: a haircut for a woman; a cut for my wife
    childs_cut:
      words: kids cut; childrens cut; childs cut; kids haircut; childs haircut; boys cut; girls cut
      near: haircut
      says: a haircut for my little boy; a trim for my young daughter
    fringe:
      words: fringe; bangs; fringe trim
      near: haircut
    colour:
      words: colour; color; colouring; coloring; coloured; colored; dye; dyed; tint; roots; greys; grays; regrowth; toner
      near: highlights
      says: get my roots done; cover my grey hair; go blonde; go darker; a root touch up
    highlights:
      words: highlights; lowlights; balayage; foils; ombre; bleach
      near: colour
    blow_dry:
      words: blow dry; blowdry; blowout; blow out; blow dried; blow wave
      says: wash and style; have my hair styled; a wash and dry
    updo:
      words: updo; hair up; bridal hair; wedding hair; occasion hair
    perm:
      words: perm; permed
    straightening:
      words: keratin; straightening; straightened; relaxer; smoothing
    extensions:
      words: hair extensions; weave; braids
    beard:
      words: beard; shave; moustache; beard trim; stubble
  beauty:
    manicure:
      words: manicure; mani; nails; claws; gel; acrylics; shellac; fingernails
      says: get my nails done
    pedicure:
      words: pedicure; pedi; toenails; toes; toe nails
      says: get my feet done
    facial:
      words: facial; skin treatment; peel; blackheads
      says: something for my skin
    waxing:
      words: wax; waxing; waxed; hair removal; bikini line; sugaring
      says: get my legs done
    brows:
      words: brow; eyebrow; threading; brow tint
    lashes:
      words: lash; eyelash; lash tint
    makeup:
      words: makeup; make up; makeover
    tan:
      words: tan; tanning; sunbed
    massage:
      words: massage; back rub; rub down; knots
      says: my shoulders are tense; something relaxing for sore muscles
    piercing:
      words: piercing; pierced
    tattoo:
      words: tattoo; inked
  health:
    check_up:
      words: check up; checkup; examination; exam; physical; health check
      says: a routine visit; have my teeth looked at; a once over; get checked over
    consultation:
      words: consultation; assessment; advice; first visit; initial
      says: talk to someone about it first
    follow_up:
      words: follow up; review appointment; return visit
    hygienist:
      words: hygienist; hygiene; scale and polish; teeth cleaning; teeth cleaned; descale; plaque; tartar
      says: a clean
    filling:
      words: filling; cavity
      says: a hole in my tooth
    extraction:
      words: extraction; tooth out; tooth pulled; wisdom tooth
    whitening:
      words: whitening; whitened; whiter
    braces:
      words: braces; orthodontist; orthodontics; invisalign; aligners
    emergency:
      words: emergency; urgent; toothache; killing me; agony; in pain
    vaccination:
      words: vaccination; vaccine; jab; shot; booster; immunisation; immunization; injection
    blood_test:
      words: blood test; bloods; blood work; phlebotomy
    eyes:
      words: eye test; eye exam; sight test; optician; optometrist; ophthalmologist; glasses; eyes
    ears:
      words: hearing test; audiology; ent; ears; throat
    physiotherapy:
      words: physio; physiotherapy; physical therapy; rehab
      says: my knee hurts; a bad back; a sports injury
    counselling:
      words: counselling; counseling; counsellor; psychologist; psychotherapy; talking therapy
    psychiatry:
      words: psychiatrist; psychiatry
    skin:
      words: dermatologist; dermatology; skin doctor; rash; mole; acne; eczema
    heart:
      words: cardiology; cardiologist; heart
    general_practice:
      words: gp; general practitioner; family doctor; general practice
    paediatrics:
      words: paediatrician; pediatrician; paediatrics; pediatrics; childrens doctor
    gynaecology:
      words: gynaecologist; gynecologist; gynaecology; gynecology; smear
    neutering:
      words: neutering; neutered; spay; spayed; castration
    grooming:
      words: groom; grooming; groomed
  garage:
    car_service:
      words: full service; servicing; serviced; oil change
    roadworthiness:
      words: mot; inspection; smog check
    tyres:
      words: tyre; tire; puncture
    brakes:
      words: brake
    car_wash:
      words: car wash; valet; detailing
  sport:
    tennis: {words: tennis}
    table_tennis: {words: table tennis; ping pong}
    padel: {words: padel}
    squash: {words: squash}
    badminton: {words: badminton}
    pickleball: {words: pickleball}
    football: {words: football; soccer; five a side; 5 a side; kickabout}
    basketball: {words: basketball; hoops}
    yoga: {words: yoga; vinyasa; hatha}
    pilates: {words: pilates; reformer}
    spinning: {words: spin; spinning; indoor cycling}
    swimming: {words: swim; swimming; pool; swimmingpool; lido}
    climbing: {words: climbing; bouldering}
    lesson: {words: lesson; coaching; tuition}
    indoor: {words: indoor; inside; covered; under cover}
    outdoor: {words: outdoor; outside; open air}
    beginner: {words: beginner; novice; intro; introduction; taster, says: I have never done it before}
    advanced: {words: advanced; expert; experienced}
  food:
    italian: {words: italian; pasta; risotto; lasagne; lasagna; spaghetti; trattoria; carbonara}
    pizza: {words: pizza; pizzeria, near: italian}
    indian: {words: indian; curry; tandoori; biryani; tikka; balti; dosa}
    chinese: {words: chinese; dim sum; dumplings; cantonese; szechuan; sichuan; peking duck; chow mein}
    japanese: {words: japanese; ramen; teriyaki; tempura; izakaya, near: sushi}
    sushi: {words: sushi; sashimi, near: japanese}
    thai: {words: thai; pad thai; green curry}
    vietnamese: {words: vietnamese; pho; banh mi}
    korean: {words: korean; kimchi; bibimbap}
    asian: {words: asian; oriental; noodles}
    mexican: {words: mexican; burrito; enchiladas; tex mex; fajitas; nachos, near: tacos}
    tacos: {words: taco; taqueria, near: mexican}
    spanish: {words: spanish; tapas; paella}
    portuguese: {words: portuguese; piri piri}
    french: {words: french; bistro; brasserie; crepes}
    greek: {words: greek; souvlaki; gyros; moussaka}
    turkish: {words: turkish; kebab}
    lebanese: {words: lebanese; middle eastern; falafel; mezze; shawarma}
    british: {words: british; english; sunday roast; pie and mash}
    american: {words: american; diner}
    burgers: {words: burger; hamburger; cheeseburger, near: american}
    steak: {words: steak; steakhouse; ribeye; sirloin}
    barbecue: {words: barbecue; bbq; ribs; brisket; smokehouse}
    seafood: {words: seafood; fish; oysters; lobster; crab; mussels; chowder}
    vegetarian: {words: vegetarian; veggie; meat free, near: vegan}
    vegan: {words: vegan; plant based}
    cafe: {words: cafe; coffee; coffee shop; espresso; tea room}
    bakery: {words: bakery; pastries; croissants; patisserie}
    pub: {words: pub; gastropub; pub grub; a pint; brewery; brewpub}
    german: {words: german; schnitzel; bratwurst}
    caribbean: {words: caribbean; jamaican; jerk chicken}
    african: {words: african}
    ethiopian: {words: ethiopian; injera}
  places:
    museum: {words: museum; exhibits, says: something historical; learn about history}
    gallery: {words: gallery; art; paintings; sculpture}
    park: {words: park; gardens; green space; picnic, says: somewhere for a stroll}
    trail: {words: trail; hike; hiking, near: park}
    beach: {words: beach; seaside; sand}
    zoo: {words: zoo; animals; wildlife; safari}
    aquarium: {words: aquarium; sharks; sea life; marine life}
    theatre: {words: theatre; theater; a play; a show; musical}
    cinema: {words: cinema; movie; film; movie theater}
    concerts: {words: concert; concerthall; gig; live music}
    nightclub: {words: nightclub; night club; clubbing; dancing; nightlife}
    boats: {words: boat; punting; cruise; sailing}
    worship: {words: church; cathedral; chapel; place of worship; temple; mosque}
    landmark: {words: landmark; monument; architecture; historic buildings}
    college: {words: college; university; campus}
    theme_park: {words: theme park; amusement park; rides; roller coaster}
    shopping: {words: shopping; mall; shops; market}
    guesthouse: {words: guesthouse; guest house; bed and breakfast; b and b; bnb}
    hotel: {words: hotel}
    motel: {words: motel; motor inn; motor lodge}
    hostel: {words: hostel; backpackers; dorm; bunk}
    apartment: {words: apartment; flat; self catering; condo}
    campsite: {words: campsite; campground; camping; tent; rv park}
  opposites:
    north: {words: north; northern}
    south: {words: south; southern}
    east: {words: east; eastern; eastside}
    west: {words: west; western; westside}
    centre: {words: centre; center; central; downtown; middle of town}
    waterfront: {words: waterfront; harbour; harbor; seafront; by the water; quayside}
    cheap: {words: cheap; budget; inexpensive; affordable; low cost}
    moderate: {words: moderate; mid range; mid priced; reasonably priced}
    expensive: {words: expensive; upscale; luxury; posh; fancy; high end; upmarket}
    small: {words: small; little; compact}
    large: {words: large; big; spacious}
