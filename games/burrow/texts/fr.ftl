game-title = Burrow
game-tagline = Un petit lapin, si loin de chez lui
game-about = Cours, creuse et plane à travers sept niveaux pour rentrer au terrier.
game-instructions =
    Atteins le terrier au bout de chaque niveau. Plus tu maintiens le bouton, plus tu sautes haut. Pousse contre la terre meuble pour creuser.
    Une bête te coûte un cœur, sauf si tu lui sautes dessus, mais évite les piquants et le feu. Les ronces, la lave et le vide te ramènent à la dernière lanterne.
    Le meilleur temps gagne, et chaque carotte retire une demi-seconde. La partie est enregistrée à chaque niveau.

action-jump = Sauter
action-down = Creuser en bas
table-time = Temps
time = { $minutes }:{ NUMBER($seconds, minimumIntegerDigits: 2, minimumFractionDigits: 1) }

level = Niveau { $number }
level-meadow = Le pré aux trèfles
level-wood = Le bois aux champignons
level-mine = La vieille mine
level-volcano = Le gouffre des braises
level-frost = Le pic des aurores
level-cliffs = Les cimes du vent
level-home = Presque arrivé
cleared = Bien sauté !
home = Enfin chez soi !
carrots = Carottes : { $picked } sur { $all }

sign-jump = { $jump } : sauter. Chaque carotte retire une demi-seconde.
sign-stomp = Les coccinelles mordent. Saute-leur dessus !
sign-high = Maintiens le bouton pour sauter plus haut.
sign-dig = Pousse contre la terre meuble pour creuser.
sign-bounce = On rebondit sur les champignons rouges, pas sur les hérissons.
sign-down = { $down } : creuser vers le bas.
sign-crumble = Les corniches fissurées ne tiennent pas longtemps.
sign-climb = La lave s’agite. Grimpe !
sign-ice = Prends ton élan sur la glace pour sauter loin.
sign-wind = Saute dans le vent et fie-toi à tes oreilles.
sign-owl = Esquive le hibou, puis saute dessus quand il est étourdi.
