d20:
  refused:
    notYourTurn: { ru: Сейчас чужой ход., en: It is someone else’s turn. }
    dazed: { ru: "Ошеломлённый боец не может действовать.", en: "Dazed: no actions." }
    stunned:
      { ru: "Оглушённый боец может либо двигаться, либо атаковать.", en: "Stunned: a move or an attack, not both." }
    away: { ru: "{who} сейчас вне боя.", en: "{who} is out of the fight for now." }
    down: { ru: "{who} без сознания.", en: "{who} is down." }
    dead: { ru: "{who} уже не подаёт признаков жизни.", en: "{who} is dead." }
    noReaction: { ru: "Реакция уже потрачена или недоступна.", en: No reaction is left. }
    spent:
      move: { ru: Действие движения уже потрачено., en: The move action is spent. }
      attack: { ru: Действие атаки уже потрачено., en: The attack action is spent. }
      full: { ru: Нужны оба действия хода., en: It needs both of the turn’s actions. }
    alreadyActed: { ru: В этот ход уже было действие., en: An action has already been taken this turn. }
    pool: { ru: "Не хватает запаса «{pool}»: нужно {n}.", en: "{pool}: {n} needed." }
    self: { ru: Выберите целью кого-то другого., en: Choose someone else as the target. }
    enemy:
      ru: "{who} — враг. Снимите цель, чтобы применить это к себе."
      en: "{who} is an enemy. Clear the target to use this on yourself."
    notAlly: { ru: "{who} — враг. Выберите целью союзника.", en: "{who} is an enemy. Target an ally." }
    outOfReach:
      ru: "До цели {n} м, а достать можно только на {reach} м."
      en: The target is {n} m away, and it reaches {reach} m.
    wall: { ru: Мешает стена., en: A wall is in the way. }
    noticed:
      ru: "{who} уже знает об угрозе: захват из скрытности не выйдет."
      en: "{who} has noticed the threat, and cannot be seized from stealth."
    tooFar:
      { ru: "Путь займёт {n} м, а пройти можно только {most} м.", en: "That is {n} m, and the move allows {most} m." }
    noRunUp:
      ru: Для разбега слишком далеко или путь перекрыт.
      en: It is too far to run up, or the way is blocked.
    notInFront: { ru: Все цели должны стоять впереди., en: All the targets must be in front. }
    onlyQuick:
      ru: По тому, кто вплотную, возможен только быстрый выстрел.
      en: Only a quick shot works on someone adjacent.
    pointBlank: { ru: "Этот приём проводят только в упор.", en: Point-blank only. }
    unloaded: { ru: "Сначала перезарядите оружие «{item}».", en: "{item} needs reloading." }
    oneShot: { ru: "В оружии «{item}» заряжен только один выстрел.", en: "{item} holds only one shot." }
    loaded: { ru: Перезаряжать нечего., en: There is nothing to reload. }
    noAmmunition: { ru: "Для оружия «{item}» не хватает боеприпасов.", en: "{item}: not enough ammunition." }
    hands: { ru: "Чтобы держать предмет «{item}», не хватает рук.", en: "{item}: too few hands." }
    noArms: { ru: Для этого нужна хотя бы одна рука., en: That takes at least one arm. }
    broken: { ru: "Предмет «{item}» сломан.", en: "{item} is broken." }
    dressing: { ru: В бою переодеваться некогда., en: There is no time to change armour in a fight. }
    noRangedWeapon: { ru: В руках нет оружия дальнего боя., en: No ranged weapon is in hand. }
    noWeaponFor: { ru: В руках нет оружия с этим приёмом., en: No weapon in hand has this technique. }
    noFocus:
      ru: Нужен магический фокус в руках или дар мага.
      en: It takes a mage, or a magic focus in hand.
    noSpell: { ru: "Боец не знает заклинаний.", en: No spell is known. }
    noPoison: { ru: В сумке нет яда., en: There is no poison in the bag. }
    nothingToCoat: { ru: "В руках нет оружия, которое можно смазать.", en: No weapon in hand can be coated. }
    nothingToCarry: { ru: У этого оружия нет другого приёма-удара., en: This weapon has no other striking technique. }
    nothingDelayed:
      ru: Отложенного взмаха нет, или его раунд прошёл.
      en: No swing is delayed, or its round has passed.
    nothingToKnock:
      light: { ru: У цели в руках нет лёгкого оружия., en: The target holds no light weapon. }
      medium:
        ru: Нужна цель со средним оружием и без средней или тяжёлой брони.
        en: The target must hold a medium weapon and wear no medium or heavy armour.
    noShield: { ru: У цели в руках нет щита., en: The target holds no shield. }
    defendsAll: { ru: После третьей защиты атаковать нельзя., en: There is no attacking after a third defence. }
    oncePerFight: { ru: "Это можно сделать только раз за бой.", en: Only once a fight. }
    twicePerFight: { ru: "Это можно сделать только дважды за бой.", en: Only twice a fight. }
    everyOtherTurn: { ru: "Это можно делать только раз в два хода.", en: Only once in two turns. }
    nothingToRegain:
      ru: "Отдых ничего не вернёт: потрачено меньше двух единиц."
      en: "A rest would return nothing: less than 2 of any pool is spent."
    noHelpNeeded:
      ru: Помочь можно только стабилизированному или тому, кто под Доминированием.
      en: Help is for someone stable or dominated.
    held: { ru: Сначала нужно вырваться из захвата., en: The grapple must be broken first. }
    onlyHolder:
      ru: Из захвата можно атаковать только захватчика.
      en: While held you can attack only the holder.
    onTheGround: { ru: Сначала нужно подняться., en: Standing up comes first. }
    noCrutch:
      ru: "Без ноги нужна опора: протез, посох в руках или клюка и свободная рука для неё."
      en: A lost leg needs a prosthesis, a staff in hand, or a crutch and a free hand for it.
    grip:
      str:
        ru: Захват через Силу — только с лёгким оружием или без оружия.
        en: A grip by Strength needs a light weapon or none.
      ref:
        ru: Захват через Рефлексы — только с лёгким оружием.
        en: A grip by Reflexes needs a light weapon.
    grappleWait: { ru: После прошлого захвата нужно выждать ход., en: A turn must pass after the last grapple. }
    inGrapple: { ru: "{who} уже в захвате.", en: "{who} is already in a grapple." }
    noGrapple: { ru: "Боец ни с кем не борется.", en: There is no grapple. }
    needsInjury:
      ru: "Травмирование начинается с удара; сразу дать травму можно действием «Нанести травму»."
      en: "Maiming starts with a blow; “Give an injury” gives one at once."
    needsTwo:
      ru: "Для этого нужны двое: выберите действие в палитре."
      en: "That takes two: use the action in the palette."
    emptyBag: { ru: В сумке нет подходящего расходника., en: The bag holds nothing suitable. }
    onlyConstructs:
      ru: Ремонтный набор работает только на конструктах.
      en: A repair kit works only on constructs.
    bagKinds:
      ru: В сумке может быть не больше {most} видов расходников.
      en: A bag holds at most {most} kinds of consumable.
    bagCount:
      {
        ru: "Расходников вида «{kind}» в сумке может быть не больше {most}.",
        en: "{kind}: a bag holds at most {most}.",
      }
    noInjuryTable: { ru: В мире нет таблиц травм., en: The world has no injury table. }
    stillFighting: { ru: "{who} ещё в бою.", en: "{who} is still in the fight." }
  warning:
    armour:
      ru: "Надето несколько доспехов. Действует только первый: {item}. Не в счёт: {items}."
      en: "Several suits of armour are worn. Only the first counts: {item}. Left out: {items}."
    hands:
      ru: "На всё не хватает рук. Считается убранным: {items}."
      en: "There are too few hands for all that is held. Counted as stowed: {items}."
    gauge:
      ru: "Запас «{gauge}» выше максимума, и излишек не считается."
      en: "{gauge} is above its maximum, and the excess does not count."
    limbs:
      ru: В травмах потеряно больше рук, ног или глаз, чем есть у этого тела. Уберите лишнюю травму.
      en: The injuries take more arms, legs or eyes than this body has. Remove the extra one.
    proof:
      ru: Эффект «{effect}» на такое существо не действует и урона не наносит.
      en: “{effect}” does not work on such a creature, and deals no damage.
