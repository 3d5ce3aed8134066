<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="fr" sourcelanguage="en">
<context>
    <name>taxoscope::ActivityBar</name>
    <message>
        <source>&amp;Stop</source>
        <translation>&amp;Arrêter</translation>
    </message>
    <message>
        <source>&amp;Resume</source>
        <translation>&amp;Reprendre</translation>
    </message>
    <message>
        <source>The device that the model runs on, and the precision of its arithmetic</source>
        <translation>Le processeur sur lequel tourne le modèle, et la précision de ses calculs</translation>
    </message>
    <message>
        <source>No device</source>
        <translation>Aucun processeur</translation>
    </message>
    <message>
        <source>Photos identified: %L1 of %L2.</source>
        <translation>Photos identifiées&#xa0;: %L1 sur %L2.</translation>
    </message>
    <message>
        <source>Unreadable: %L1.</source>
        <translation>Illisibles&#xa0;: %L1.</translation>
    </message>
    <message>
        <source>Stopped.</source>
        <translation>Arrêté.</translation>
    </message>
</context>
<context>
    <name>taxoscope::AnswerList</name>
    <message>
        <source>Answers</source>
        <translation>Réponses</translation>
    </message>
    <message>
        <source>Accept</source>
        <translation>Accepter</translation>
    </message>
    <message>
        <source>Accept All</source>
        <translation>Tout accepter</translation>
    </message>
    <message>
        <source>Reject</source>
        <translation>Rejeter</translation>
    </message>
    <message>
        <source>Reject All</source>
        <translation>Tout rejeter</translation>
    </message>
</context>
<context>
    <name>taxoscope::AnswerModel</name>
    <message>
        <source>%L1 questions at once</source>
        <translation>%L1 questions à la fois</translation>
    </message>
    <message>
        <source>No usable answer. %1</source>
        <translation>Aucune réponse exploitable. %1</translation>
    </message>
    <message>
        <source>Waiting…</source>
        <translation>En attente…</translation>
    </message>
    <message>
        <source>Class</source>
        <translation>Classe</translation>
    </message>
    <message>
        <source>Question</source>
        <translation>Question</translation>
    </message>
    <message>
        <source>The LLM&apos;s answer</source>
        <translation>Réponse du LLM</translation>
    </message>
</context>
<context>
    <name>taxoscope::AuditDialog</name>
    <message>
        <source>Check Descriptions</source>
        <translation>Vérifier les descriptions</translation>
    </message>
    <message>
        <source>Flagged descriptions</source>
        <translation>Descriptions signalées</translation>
    </message>
    <message>
        <source>Class</source>
        <translation>Classe</translation>
    </message>
    <message>
        <source>Description</source>
        <translation>Description</translation>
    </message>
    <message>
        <source>Ask the LLM for Stereotypes…</source>
        <translation>Faire repérer les stéréotypes par le LLM…</translation>
    </message>
    <message>
        <source>Switch Off Flagged</source>
        <translation>Désactiver les descriptions signalées</translation>
    </message>
    <message>
        <source>They will be sent to %1.</source>
        <translation>Elles seront envoyées à %1.</translation>
    </message>
    <message>
        <source>The LLM has read them.</source>
        <translation>Le LLM les a lues.</translation>
    </message>
    <message>
        <source>%1 (%L2)</source>
        <translation>%1 (%L2)</translation>
    </message>
    <message>
        <source>Descriptions flagged: %L1 of %L2.</source>
        <translation>Descriptions signalées&#xa0;: %L1 sur %L2.</translation>
    </message>
    <message>
        <source>Comparing the rest with the other classes…</source>
        <translation>Comparaison du reste avec les autres classes…</translation>
    </message>
    <message>
        <source>Switch Off %L1</source>
        <translation>Désactiver (%L1)</translation>
    </message>
</context>
<context>
    <name>taxoscope::CachePage</name>
    <message>
        <source>The cache spares encoding a photo or a text twice. A gigabyte holds about 200,000 photos; past the limit, the oldest entries go. Decisions are never in it.</source>
        <translation>Le cache évite d’encoder deux fois une photo ou un texte. Un gigaoctet contient environ 200&#xa0;000 photos&#xa0;; au-delà de la limite, les entrées les plus anciennes sont effacées. Les décisions n’y figurent jamais.</translation>
    </message>
    <message>
        <source>Limit</source>
        <translation>Limite</translation>
    </message>
    <message>
        <source> GB</source>
        <translation> Go</translation>
    </message>
    <message>
        <source>&amp;Empty the Cache</source>
        <translation>&amp;Vider le cache</translation>
    </message>
    <message>
        <source>File:</source>
        <translation>Fichier&#xa0;:</translation>
    </message>
    <message>
        <source>Size:</source>
        <translation>Taille&#xa0;:</translation>
    </message>
    <message>
        <source>L&amp;imit:</source>
        <translation>L&amp;imite&#xa0;:</translation>
    </message>
    <message>
        <source>Empty the cache? Photos and names will have to be encoded again.</source>
        <translation>Vider le cache&#xa0;? Les photos et les noms devront être encodés de nouveau.</translation>
    </message>
    <message>
        <source>Emptying…</source>
        <translation>Vidage…</translation>
    </message>
</context>
<context>
    <name>taxoscope::CandidateList</name>
    <message>
        <source>Best candidates</source>
        <translation>Meilleurs candidats</translation>
    </message>
    <message>
        <source>not on the checklist</source>
        <translation>hors liste régionale</translation>
    </message>
</context>
<context>
    <name>taxoscope::ChartTabs</name>
    <message>
        <source>Expand All</source>
        <translation>Tout déplier</translation>
    </message>
    <message>
        <source>Severity</source>
        <translation>Gravité</translation>
    </message>
    <message>
        <source>Confusion</source>
        <translation>Confusion</translation>
    </message>
    <message>
        <source>Pairs</source>
        <translation>Paires</translation>
    </message>
    <message>
        <source>Groups</source>
        <translation>Groupes</translation>
    </message>
    <message>
        <source>Level</source>
        <translation>Niveau</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>Exporter</translation>
    </message>
    <message>
        <source>At level %1</source>
        <translation>Au niveau %1</translation>
    </message>
    <message>
        <source>By %1</source>
        <translation>Par %1</translation>
    </message>
</context>
<context>
    <name>taxoscope::ChartView</name>
    <message>
        <source>Export Chart…</source>
        <translation>Exporter le graphique…</translation>
    </message>
    <message>
        <source>Export…</source>
        <translation>Exporter…</translation>
    </message>
    <message>
        <source>Export the Chart</source>
        <translation>Exporter le graphique</translation>
    </message>
    <message>
        <source>PNG picture (*.png);;SVG drawing (*.svg);;PDF (*.pdf);;Its numbers (*.csv)</source>
        <translation>Image PNG (*.png);;Dessin SVG (*.svg);;PDF (*.pdf);;Données chiffrées (*.csv)</translation>
    </message>
</context>
<context>
    <name>taxoscope::ComparePanel</name>
    <message>
        <source>Scores</source>
        <translation>Scores</translation>
    </message>
    <message>
        <source>Radar</source>
        <translation>Radar</translation>
    </message>
    <message>
        <source>Severity of each run</source>
        <translation>Gravité par essai</translation>
    </message>
    <message>
        <source>Add Runs</source>
        <translation>Ajouter des essais</translation>
    </message>
    <message>
        <source>Pin Current</source>
        <translation>Épingler</translation>
    </message>
    <message>
        <source>Tune</source>
        <translation>Optimiser</translation>
    </message>
    <message>
        <source>Rename…</source>
        <translation>Renommer…</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Retirer</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>Arrêter</translation>
    </message>
    <message>
        <source>With labelled photos, pin the current settings, change something, and see what it did. One click runs each of the papers&apos; comparisons.</source>
        <translation>Avec des photos étiquetées, épinglez les réglages actuels, changez quelque chose et observez l’effet. Un clic suffit pour lancer chacune des comparaisons des articles.</translation>
    </message>
    <message>
        <source>Which method makes better mistakes?</source>
        <translation>Quelle méthode fait les erreurs les moins graves&#xa0;?</translation>
    </message>
    <message>
        <source>Keeps the result of the current settings, to compare others with</source>
        <translation>Conserve le résultat des réglages actuels, pour lui en comparer d’autres</translation>
    </message>
    <message>
        <source>Chooses the recipe of auto by cross-validation, or λ, on these photos</source>
        <translation>Choisit sur ces photos la recette de la méthode auto, par validation croisée, ou λ</translation>
    </message>
    <message>
        <source>Remove the selected pinned runs? That cannot be undone.</source>
        <translation>Retirer les essais épinglés sélectionnés&#xa0;? Cette action est irréversible.</translation>
    </message>
    <message>
        <source>All Methods</source>
        <translation>Toutes les méthodes</translation>
    </message>
    <message>
        <source>The Seven-Way Ablation of HAPrompts</source>
        <translation>L’ablation de HAPrompts en sept variantes</translation>
    </message>
    <message>
        <source>The Two Ensembles of HAPrompts</source>
        <translation>Les deux agrégations de HAPrompts</translation>
    </message>
    <message>
        <source>The Name Styles</source>
        <translation>Les styles de noms</translation>
    </message>
    <message>
        <source>Each Set of Descriptions</source>
        <translation>Chaque jeu de descriptions</translation>
    </message>
    <message>
        <source>Run</source>
        <translation>Essai</translation>
    </message>
    <message>
        <source>Data set</source>
        <translation>Jeu de données</translation>
    </message>
    <message>
        <source>Photos</source>
        <translation>Photos</translation>
    </message>
    <message>
        <source>Per class</source>
        <translation>Par classe</translation>
    </message>
    <message>
        <source>Runs</source>
        <translation>Essais</translation>
    </message>
    <message>
        <source>Severity</source>
        <translation>Gravité</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>Exporter</translation>
    </message>
    <message>
        <source>Current: %1</source>
        <translation>Actuel&#xa0;: %1</translation>
    </message>
    <message>
        <source>* Tuned on these photos, which flatters it.</source>
        <translation>* Optimisé sur ces photos, ce qui flatte le résultat.</translation>
    </message>
    <message>
        <source>From %1 to %2. %3</source>
        <translation>De «&#xa0;%1&#xa0;» à «&#xa0;%2&#xa0;». %3</translation>
    </message>
    <message>
        <source>Select two runs to see which photos were fixed and which broken.</source>
        <translation>Sélectionnez deux essais pour voir les photos corrigées et dégradées.</translation>
    </message>
    <message>
        <source>* Tuned on the same photos.</source>
        <translation>* Optimisé sur les mêmes photos.</translation>
    </message>
    <message>
        <source>Fixed: %L1</source>
        <translation>Corrigées&#xa0;: %L1</translation>
    </message>
    <message>
        <source>Broken: %L1</source>
        <translation>Dégradées&#xa0;: %L1</translation>
    </message>
    <message>
        <source>Rename the Run</source>
        <translation>Renommer l’essai</translation>
    </message>
    <message>
        <source>Its name in tables and figures:</source>
        <translation>Son nom dans les tableaux et les figures&#xa0;:</translation>
    </message>
    <message>
        <source>fixed since %1</source>
        <translation>corrigées depuis %1</translation>
    </message>
    <message>
        <source>broken since %1</source>
        <translation>dégradées depuis %1</translation>
    </message>
</context>
<context>
    <name>taxoscope::DeploymentsDialog</name>
    <message>
        <source>Deployments</source>
        <translation>Déploiements</translation>
    </message>
    <message>
        <source>A row for each camera&apos;s folder. Write dates as 2026-05-31 14:30, in the site&apos;s time. The clock offset is added to the camera&apos;s time, such as -1:00 for one left on summer time. Empty a row to remove it.</source>
        <translation>Une ligne par dossier d’appareil. Écrivez les dates sous la forme 2026-05-31 14:30, à l’heure du site. Le décalage d’horloge s’ajoute à l’heure de l’appareil, par exemple -1:00 s’il est resté à l’heure d’été. Videz une ligne pour la supprimer.</translation>
    </message>
    <message>
        <source>Folder</source>
        <translation>Dossier</translation>
    </message>
    <message>
        <source>Site</source>
        <translation>Site</translation>
    </message>
    <message>
        <source>Latitude</source>
        <translation>Latitude</translation>
    </message>
    <message>
        <source>Longitude</source>
        <translation>Longitude</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>Début</translation>
    </message>
    <message>
        <source>End</source>
        <translation>Fin</translation>
    </message>
    <message>
        <source>Clock offset</source>
        <translation>Décalage d’horloge</translation>
    </message>
    <message>
        <source>UTC offset</source>
        <translation>Décalage UTC</translation>
    </message>
    <message>
        <source>&amp;Load a Table…</source>
        <translation>&amp;Charger un tableau…</translation>
    </message>
    <message>
        <source>Load a Table of Deployments</source>
        <translation>Charger un tableau de déploiements</translation>
    </message>
    <message>
        <source>Edit Deployments</source>
        <translation>Modifier les déploiements</translation>
    </message>
</context>
<context>
    <name>taxoscope::DescriptionsMenu</name>
    <message>
        <source>&amp;Descriptions</source>
        <translation>&amp;Descriptions</translation>
    </message>
    <message>
        <source>&amp;Import a File…</source>
        <translation>&amp;Importer un fichier…</translation>
    </message>
    <message>
        <source>&amp;Fetch the Published Ones for This Method</source>
        <translation>&amp;Télécharger celles publiées pour cette méthode</translation>
    </message>
    <message>
        <source>&amp;Check for Flaws…</source>
        <translation>Rechercher les &amp;défauts…</translation>
    </message>
    <message>
        <source>&amp;Export a Set</source>
        <translation>&amp;Exporter un jeu</translation>
    </message>
    <message>
        <source>&amp;Remove a Set</source>
        <translation>&amp;Retirer un jeu</translation>
    </message>
    <message>
        <source>Remove Set</source>
        <translation>Retirer le jeu</translation>
    </message>
    <message>
        <source>Import Descriptions</source>
        <translation>Importer des descriptions</translation>
    </message>
    <message>
        <source>Descriptions (*.json)</source>
        <translation>Descriptions (*.json)</translation>
    </message>
    <message>
        <source>Descriptions are published for %1; choose one of those methods first.</source>
        <translation>Des descriptions sont publiées pour %1&#xa0;; choisissez d’abord l’une de ces méthodes.</translation>
    </message>
    <message>
        <source>Export Descriptions</source>
        <translation>Exporter les descriptions</translation>
    </message>
</context>
<context>
    <name>taxoscope::Document</name>
    <message>
        <source>Unnamed %1</source>
        <translation>Sans titre %1</translation>
    </message>
    <message>
        <source>Accept Answers</source>
        <translation>Accepter les réponses</translation>
    </message>
    <message>
        <source>Reject Answers</source>
        <translation>Rejeter les réponses</translation>
    </message>
</context>
<context>
    <name>taxoscope::DropZone</name>
    <message>
        <source>Drop photos or folders here</source>
        <translation>Déposez ici des photos ou des dossiers</translation>
    </message>
    <message>
        <source>JPEG, PNG, TIFF, WebP, AVIF, HEIC and camera RAW; or a species list</source>
        <translation>JPEG, PNG, TIFF, WebP, AVIF, HEIC et RAW&#xa0;; ou une liste d’espèces</translation>
    </message>
    <message>
        <source>Photos stay on this computer. A model is downloaded once, on first use.</source>
        <translation>Les photos restent sur cet ordinateur. Un modèle est téléchargé une seule fois, à la première utilisation.</translation>
    </message>
</context>
<context>
    <name>taxoscope::Exploration</name>
    <message>
        <source>%1, now</source>
        <translation>%1, actuel</translation>
    </message>
</context>
<context>
    <name>taxoscope::ExportDialog</name>
    <message>
        <source>Export Results</source>
        <translation>Exporter les résultats</translation>
    </message>
    <message>
        <source>Format</source>
        <translation>Format</translation>
    </message>
    <message>
        <source>Exact</source>
        <translation>Exactes</translation>
    </message>
    <message>
        <source>Blurred to about 10 km</source>
        <translation>Floutées à environ 10 km</translation>
    </message>
    <message>
        <source>Left out</source>
        <translation>Omises</translation>
    </message>
    <message>
        <source>Coordinates</source>
        <translation>Coordonnées</translation>
    </message>
    <message>
        <source>Exact places can lead collectors and poachers to rare species</source>
        <translation>Des localisations exactes peuvent mener collectionneurs et braconniers aux espèces rares</translation>
    </message>
    <message>
        <source>Reviewer</source>
        <translation>Vérifié par</translation>
    </message>
    <message>
        <source>Your name, for Darwin Core and Camtrap DP</source>
        <translation>Votre nom, pour Darwin Core et Camtrap DP</translation>
    </message>
    <message>
        <source>&amp;Export</source>
        <translation>&amp;Exporter</translation>
    </message>
    <message>
        <source>&amp;Format</source>
        <translation>&amp;Format</translation>
    </message>
    <message>
        <source>C&amp;oordinates</source>
        <translation>&amp;Coordonnées</translation>
    </message>
    <message>
        <source>&amp;Reviewer</source>
        <translation>&amp;Vérifié par</translation>
    </message>
    <message>
        <source>Choose a Folder for the Export</source>
        <translation>Choisir un dossier pour l’export</translation>
    </message>
    <message>
        <source>That folder holds an earlier export. Replace its tables?</source>
        <translation>Ce dossier contient un export précédent. Remplacer ses tableaux&#xa0;?</translation>
    </message>
    <message>
        <source>Some answers are still to come, or may change. Export what there is?</source>
        <translation>Certaines réponses sont encore attendues ou peuvent changer. Exporter en l’état&#xa0;?</translation>
    </message>
    <message>
        <source>Exporting…</source>
        <translation>Export en cours…</translation>
    </message>
    <message>
        <source>Done.</source>
        <translation>Terminé.</translation>
    </message>
    <message>
        <source>Written to %1.</source>
        <translation>Enregistré dans %1.</translation>
    </message>
</context>
<context>
    <name>taxoscope::FilterBar</name>
    <message>
        <source>Search photos by what they show</source>
        <translation>Rechercher des photos d’après leur contenu</translation>
    </message>
    <message>
        <source>Show</source>
        <translation>Afficher</translation>
    </message>
    <message>
        <source>Order</source>
        <translation>Tri</translation>
    </message>
    <message>
        <source>Filter by taxon, probability, date and folder</source>
        <translation>Filtrer par taxon, probabilité, date et dossier</translation>
    </message>
    <message>
        <source>Taxon</source>
        <translation>Taxon</translation>
    </message>
    <message>
        <source>Least probability</source>
        <translation>Probabilité minimale</translation>
    </message>
    <message>
        <source>Greatest probability</source>
        <translation>Probabilité maximale</translation>
    </message>
    <message>
        <source>Dates, such as 2026-05 or 2026-05-01 to 2026-06-15</source>
        <translation>Dates, par exemple 2026-05 ou 2026-05-01 à 2026-06-15</translation>
    </message>
    <message>
        <source>Folder</source>
        <translation>Dossier</translation>
    </message>
    <message>
        <source>All</source>
        <translation>Toutes</translation>
    </message>
    <message>
        <source>To review</source>
        <translation>À valider</translation>
    </message>
    <message>
        <source>Decided</source>
        <translation>Validées</translation>
    </message>
    <message>
        <source>Off the checklist</source>
        <translation>Hors liste régionale</translation>
    </message>
    <message>
        <source>Unreadable</source>
        <translation>Illisibles</translation>
    </message>
    <message>
        <source>By file</source>
        <translation>Par fichier</translation>
    </message>
    <message>
        <source>By time</source>
        <translation>Par date</translation>
    </message>
    <message>
        <source>Least certain first</source>
        <translation>Moins sûres d’abord</translation>
    </message>
    <message>
        <source>By taxon</source>
        <translation>Par taxon</translation>
    </message>
    <message>
        <source>Filters</source>
        <translation>Filtres</translation>
    </message>
    <message>
        <source>Dates: 2026-05</source>
        <translation>Dates&#xa0;: 2026-05</translation>
    </message>
    <message>
        <source>Search, such as “in flight”</source>
        <translation>Chercher en anglais&#xa0;: «&#xa0;in flight&#xa0;»</translation>
    </message>
    <message>
        <source>Any taxon</source>
        <translation>Tous les taxons</translation>
    </message>
    <message>
        <source>like %1</source>
        <translation>semblables à %1</translation>
    </message>
    <message>
        <source>counted at %1</source>
        <translation>comptées à %1</translation>
    </message>
</context>
<context>
    <name>taxoscope::Gallery</name>
    <message>
        <source>Show All Mistakes</source>
        <translation>Toutes les erreurs</translation>
    </message>
    <message>
        <source>Ask How They Differ</source>
        <translation>Demander les différences</translation>
    </message>
    <message>
        <source>Prompts</source>
        <translation>Prompts</translation>
    </message>
    <message>
        <source>Gallery</source>
        <translation>Galerie</translation>
    </message>
    <message>
        <source>Order of the gallery</source>
        <translation>Tri de la galerie</translation>
    </message>
    <message>
        <source>Worst first</source>
        <translation>Les pires d’abord</translation>
    </message>
    <message>
        <source>Likely label errors</source>
        <translation>Étiquettes douteuses</translation>
    </message>
    <message>
        <source>Asks the LLM to tell these two apart, and shows the effect before you accept</source>
        <translation>Demande au LLM de distinguer ces deux classes, et montre l’effet avant que vous n’acceptiez</translation>
    </message>
    <message>
        <source>Edits the texts of this photo&apos;s true class</source>
        <translation>Modifie les textes de la vraie classe de cette photo</translation>
    </message>
    <message>
        <source>%1. Photos: %2.</source>
        <translation>%1. Photos&#xa0;: %2.</translation>
    </message>
</context>
<context>
    <name>taxoscope::GalleryModel</name>
    <message>
        <source>%1, taken for %2</source>
        <translation>«&#xa0;%1&#xa0;» pris pour «&#xa0;%2&#xa0;»</translation>
    </message>
</context>
<context>
    <name>taxoscope::HierarchyMenu</name>
    <message>
        <source>Open a List of Classes</source>
        <translation>Ouvrir une liste de classes</translation>
    </message>
    <message>
        <source>Lists, tables and trees (*.%1);;All files (*)</source>
        <translation>Listes, tableaux et arbres (*.%1);;Tous les fichiers (*)</translation>
    </message>
    <message>
        <source>Hierarch&amp;y</source>
        <translation>&amp;Hiérarchie</translation>
    </message>
    <message>
        <source>&amp;Import a File…</source>
        <translation>&amp;Importer un fichier…</translation>
    </message>
    <message>
        <source>Import a Tree of F&amp;olders…</source>
        <translation>Importer une ar&amp;borescence de dossiers…</translation>
    </message>
    <message>
        <source>Open a Tree of Folders</source>
        <translation>Ouvrir une arborescence de dossiers</translation>
    </message>
    <message>
        <source>&amp;Build from a Place…</source>
        <translation>Créer à partir d’un lie&amp;u…</translation>
    </message>
    <message>
        <source>&amp;Export…</source>
        <translation>E&amp;xporter…</translation>
    </message>
    <message>
        <source>&amp;Look Up Names…</source>
        <translation>Rec&amp;hercher les noms…</translation>
    </message>
    <message>
        <source>&amp;Have the LLM Propose Groups…</source>
        <translation>Faire pr&amp;oposer des groupes par le LLM…</translation>
    </message>
    <message>
        <source>Import &amp;Counts of Names…</source>
        <translation>Importer des fré&amp;quences de noms…</translation>
    </message>
    <message>
        <source>Count Names in Cap&amp;tions…</source>
        <translation>Compter les noms en anal&amp;ysant des légendes…</translation>
    </message>
    <message>
        <source>&amp;Fetch Example Photos…</source>
        <translation>&amp;Télécharger des photos d’exemple…</translation>
    </message>
    <message>
        <source>Appl&amp;y a Regional Checklist…</source>
        <translation>Appliquer une liste régionale (chec&amp;klist)…</translation>
    </message>
    <message>
        <source>Put All on the Checkli&amp;st</source>
        <translation>Tout m&amp;ettre sur la liste régionale</translation>
    </message>
    <message>
        <source>Edit Checklist</source>
        <translation>Modifier la liste régionale</translation>
    </message>
    <message>
        <source>Language of &amp;Names</source>
        <translation>&amp;Langue des noms</translation>
    </message>
    <message>
        <source>Export the Hierarchy</source>
        <translation>Exporter la hiérarchie</translation>
    </message>
    <message>
        <source>JSON, with everything (*.json);;Table (*.csv);;Newick (*.nwk);;Indented text (*.txt)</source>
        <translation>JSON complet (*.json);;Tableau (*.csv);;Newick (*.nwk);;Texte indenté (*.txt)</translation>
    </message>
    <message>
        <source>Species of a Place, from iNaturalist</source>
        <translation>Espèces d’un lieu, d’après iNaturalist</translation>
    </message>
    <message>
        <source>Use It</source>
        <translation>Utiliser</translation>
    </message>
    <message>
        <source>Group</source>
        <translation>Groupe</translation>
    </message>
    <message>
        <source>such as birds, or Odonata</source>
        <translation>par exemple Aves ou Odonata</translation>
    </message>
    <message>
        <source>Place</source>
        <translation>Lieu</translation>
    </message>
    <message>
        <source>such as Costa Rica</source>
        <translation>par exemple Costa Rica</translation>
    </message>
    <message>
        <source>&amp;Search</source>
        <translation>&amp;Rechercher</translation>
    </message>
    <message>
        <source>Propose Groups</source>
        <translation>Proposer des groupes</translation>
    </message>
    <message>
        <source>Apply</source>
        <translation>Appliquer</translation>
    </message>
    <message>
        <source>The names of the classes that are in no group will be sent to %1.</source>
        <translation>Les noms des classes qui ne sont dans aucun groupe seront envoyés à %1.</translation>
    </message>
    <message>
        <source>&amp;Ask</source>
        <translation>&amp;Demander</translation>
    </message>
    <message>
        <source>The groups are model-written.</source>
        <translation>Les groupes sont générés par un modèle.</translation>
    </message>
    <message>
        <source>Open a File with a Caption on Each Line</source>
        <translation>Ouvrir un fichier contenant une légende par ligne</translation>
    </message>
    <message>
        <source>Open a File of Counts</source>
        <translation>Ouvrir un fichier de fréquences</translation>
    </message>
    <message>
        <source>Count Names</source>
        <translation>Compter les noms</translation>
    </message>
    <message>
        <source>Method › Names › Most Frequent goes by the counts.</source>
        <translation>Méthode › Noms › Les plus fréquents s’appuie sur ces fréquences.</translation>
    </message>
    <message>
        <source>Example Photos from iNaturalist</source>
        <translation>Photos d’exemple d’iNaturalist</translation>
    </message>
    <message>
        <source>&amp;Photos of each class:</source>
        <translation>&amp;Photos par classe&#xa0;:</translation>
    </message>
    <message>
        <source>Openly licensed photos of %1 (classes: %2), with their credits. It takes a second or two for each class; select a group in the hierarchy to fetch fewer.</source>
        <translation>Photos sous licence ouverte pour «&#xa0;%1&#xa0;» (classes&#xa0;: %2), avec leurs crédits. Comptez une à deux secondes par classe&#xa0;; sélectionnez un groupe dans la hiérarchie pour en télécharger moins.</translation>
    </message>
    <message>
        <source>&amp;Fetch into a Folder…</source>
        <translation>&amp;Télécharger dans un dossier…</translation>
    </message>
    <message>
        <source>Choose a Folder for the Photos</source>
        <translation>Choisir un dossier pour les photos</translation>
    </message>
</context>
<context>
    <name>taxoscope::HierarchyModel</name>
    <message>
        <source>off</source>
        <translation>inactif</translation>
    </message>
    <message>
        <source>capped</source>
        <translation>plafonné</translation>
    </message>
    <message>
        <source>unlisted</source>
        <translation>hors liste</translation>
    </message>
    <message>
        <source>Latin only</source>
        <translation>latin seul</translation>
    </message>
    <message>
        <source>With only a Latin name, most models will often miss it.</source>
        <translation>Avec son seul nom latin, cette classe échappera souvent à la plupart des modèles.</translation>
    </message>
    <message>
        <source>Switched off</source>
        <translation>Désactivé</translation>
    </message>
    <message>
        <source>Answers go no deeper than this group.</source>
        <translation>Les réponses ne descendent pas plus bas que ce groupe.</translation>
    </message>
    <message>
        <source>Not on the regional checklist</source>
        <translation>Hors liste régionale</translation>
    </message>
    <message>
        <source>Right: %L1 of %L2</source>
        <translation>Correctes&#xa0;: %L1 sur %L2</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Nom</translation>
    </message>
    <message>
        <source>Probability</source>
        <translation>Probabilité</translation>
    </message>
    <message>
        <source>For the selected photo. A group&apos;s probability is the sum of its members&apos;.</source>
        <translation>Pour la photo sélectionnée. La probabilité d’un groupe est la somme de celles de ses membres.</translation>
    </message>
</context>
<context>
    <name>taxoscope::HierarchyPanel</name>
    <message>
        <source>Search common and scientific names</source>
        <translation>Nom vernaculaire ou scientifique</translation>
    </message>
    <message>
        <source>Search the hierarchy</source>
        <translation>Rechercher dans la hiérarchie</translation>
    </message>
    <message>
        <source>Hierarchy</source>
        <translation>Hiérarchie</translation>
    </message>
    <message>
        <source>Clear</source>
        <translation>Effacer</translation>
    </message>
    <message>
        <source>Nothing in this hierarchy has that name.</source>
        <translation>Rien ne porte ce nom dans cette hiérarchie.</translation>
    </message>
    <message>
        <source>Matches: %L1</source>
        <translation>Résultats&#xa0;: %L1</translation>
    </message>
    <message>
        <source>Classes: %L1</source>
        <translation>Classes&#xa0;: %L1</translation>
    </message>
    <message>
        <source>%1. Latin only: %L2</source>
        <translation>%1. Latin seul&#xa0;: %L2</translation>
    </message>
</context>
<context>
    <name>taxoscope::ImportDialog</name>
    <message>
        <source>(ignore)</source>
        <translation>(ignorer)</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Nom</translation>
    </message>
    <message>
        <source>Scientific name</source>
        <translation>Nom scientifique</translation>
    </message>
    <message>
        <source>English name</source>
        <translation>Nom anglais</translation>
    </message>
    <message>
        <source>Accepted id</source>
        <translation>Id du nom valide</translation>
    </message>
    <message>
        <source>Epithet</source>
        <translation>Épithète</translation>
    </message>
    <message>
        <source>Group</source>
        <translation>Groupe</translation>
    </message>
    <message>
        <source>Rank</source>
        <translation>Rang</translation>
    </message>
    <message>
        <source>Id</source>
        <translation>Id</translation>
    </message>
    <message>
        <source>Parent</source>
        <translation>Parent</translation>
    </message>
    <message>
        <source>Status</source>
        <translation>Statut</translation>
    </message>
    <message>
        <source>Synonyms</source>
        <translation>Synonymes</translation>
    </message>
    <message>
        <source>Aliases</source>
        <translation>Alias</translation>
    </message>
    <message>
        <source>Import %1</source>
        <translation>Importer %1</translation>
    </message>
    <message>
        <source>Import</source>
        <translation>Importer</translation>
    </message>
    <message>
        <source>Columns</source>
        <translation>Colonnes</translation>
    </message>
    <message>
        <source>Species, or the deepest level</source>
        <translation>Espèces, ou le niveau le plus fin</translation>
    </message>
    <message>
        <source>Subspecies</source>
        <translation>Sous-espèces</translation>
    </message>
    <message>
        <source>Genera</source>
        <translation>Genres</translation>
    </message>
    <message>
        <source>Families</source>
        <translation>Familles</translation>
    </message>
    <message>
        <source>Orders</source>
        <translation>Ordres</translation>
    </message>
    <message>
        <source>&amp;Classes:</source>
        <translation>&amp;Classes&#xa0;:</translation>
    </message>
    <message>
        <source>Column %1</source>
        <translation>Colonne %1</translation>
    </message>
</context>
<context>
    <name>taxoscope::Importer</name>
    <message>
        <source>Apply Checklist</source>
        <translation>Appliquer la liste régionale</translation>
    </message>
    <message>
        <source>Learn from Examples</source>
        <translation>Apprendre à partir d’exemples</translation>
    </message>
    <message>
        <source>Photos taken as examples: %L1.</source>
        <translation>Photos retenues comme exemples&#xa0;: %L1.</translation>
    </message>
    <message>
        <source>Left out: %1, such as %2. %3</source>
        <translation>Écartées&#xa0;: %1, dont %2. %3</translation>
    </message>
    <message>
        <source>Import Descriptions</source>
        <translation>Importer des descriptions</translation>
    </message>
    <message>
        <source>The project has these descriptions already.</source>
        <translation>Le projet contient déjà ces descriptions.</translation>
    </message>
    <message>
        <source>Load Boxes</source>
        <translation>Charger les cadres</translation>
    </message>
</context>
<context>
    <name>taxoscope::Interview</name>
    <message>
        <source>This LLM has answered all of these questions. To ask one again, reject or delete its answer.</source>
        <translation>Ce LLM a répondu à toutes ces questions. Pour en reposer une, rejetez ou supprimez sa réponse.</translation>
    </message>
    <message>
        <source>Further levels follow from the answers, each with up to one question for each class.</source>
        <translation>D’autres niveaux découlent des réponses, chacun avec au plus une question par classe.</translation>
    </message>
</context>
<context>
    <name>taxoscope::LabelsDialog</name>
    <message>
        <source>Unmatched Labels</source>
        <translation>Étiquettes sans correspondance</translation>
    </message>
    <message>
        <source>These labels match no one class, so their photos are not counted. Map those that should.</source>
        <translation>Ces étiquettes ne correspondent pas à une classe unique&#xa0;; leurs photos ne sont donc pas comptées. Associez celles qui doivent l’être.</translation>
    </message>
    <message>
        <source>Unmatched labels</source>
        <translation>Étiquettes sans correspondance</translation>
    </message>
    <message>
        <source>Label</source>
        <translation>Étiquette</translation>
    </message>
    <message>
        <source>Photos</source>
        <translation>Photos</translation>
    </message>
    <message>
        <source>Nearest class</source>
        <translation>Classe la plus proche</translation>
    </message>
    <message>
        <source>Map to the &amp;Nearest</source>
        <translation>Associer à la plus &amp;proche</translation>
    </message>
    <message>
        <source>Map to &amp;Another…</source>
        <translation>Associer à une &amp;autre…</translation>
    </message>
    <message>
        <source>&amp;Load Aliases…</source>
        <translation>&amp;Charger des alias…</translation>
    </message>
    <message>
        <source>Load a Table with the Columns alias and name</source>
        <translation>Charger un tableau avec les colonnes alias et name</translation>
    </message>
</context>
<context>
    <name>taxoscope::LlmAccount</name>
    <message>
        <source>%1 at %2</source>
        <translation>%1 sur %2</translation>
    </message>
</context>
<context>
    <name>taxoscope::LlmDialog</name>
    <message>
        <source>&amp;Economical: put many questions into one request</source>
        <translation>Mode é&amp;conomique&#xa0;: regrouper les questions dans une même requête</translation>
    </message>
    <message>
        <source>LLM Settings</source>
        <translation>Paramètres du LLM</translation>
    </message>
    <message>
        <source>Forget the Key</source>
        <translation>Oublier la clé</translation>
    </message>
    <message>
        <source>Waiting for the keyring…</source>
        <translation>En attente du trousseau…</translation>
    </message>
    <message>
        <source>&amp;Provider:</source>
        <translation>&amp;Fournisseur&#xa0;:</translation>
    </message>
    <message>
        <source>&amp;Address:</source>
        <translation>A&amp;dresse&#xa0;:</translation>
    </message>
    <message>
        <source>&amp;Key:</source>
        <translation>C&amp;lé&#xa0;:</translation>
    </message>
    <message>
        <source>&amp;Model:</source>
        <translation>&amp;Modèle&#xa0;:</translation>
    </message>
    <message>
        <source>&amp;Requests at a time:</source>
        <translation>&amp;Requêtes simultanées&#xa0;:</translation>
    </message>
    <message>
        <source>Usually none</source>
        <translation>Généralement aucune</translation>
    </message>
    <message>
        <source>Empty for %1, or the one in the keyring</source>
        <translation>Vide pour utiliser %1 ou la clé du trousseau</translation>
    </message>
    <message>
        <source>No server has been found on this computer. Start one, type its address, or choose another provider.</source>
        <translation>Aucun serveur n’a été trouvé sur cet ordinateur. Démarrez-en un, saisissez son adresse ou choisissez un autre fournisseur.</translation>
    </message>
    <message>
        <source>Asking for the list of models…</source>
        <translation>Récupération de la liste des modèles…</translation>
    </message>
    <message>
        <source>Models there: %L1. It gets names and descriptions, never a photo.</source>
        <translation>Modèles disponibles&#xa0;: %L1. Le serveur reçoit des noms et des descriptions, jamais de photo.</translation>
    </message>
</context>
<context>
    <name>taxoscope::LlmPanel</name>
    <message>
        <source>Ask</source>
        <translation>Demander</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>Pause</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>Arrêter</translation>
    </message>
    <message>
        <source>The LLM is still answering. Break off the answers that are under way? Finished ones are kept.</source>
        <translation>Le LLM répond encore. Interrompre les réponses en cours&#xa0;? Celles qui sont terminées sont conservées.</translation>
    </message>
    <message>
        <source>&lt;p&gt;&lt;b&gt;A language model can write descriptions of your classes.&lt;/b&gt; It gets their names, never a photo.&lt;/p&gt;&lt;p&gt;Free, on this computer: install &lt;a href=&apos;https://ollama.com&apos;&gt;Ollama&lt;/a&gt; and run &lt;code&gt;ollama pull llama3.2&lt;/code&gt;.&lt;br&gt;With an account: get a key from &lt;a href=&apos;https://platform.openai.com/api-keys&apos;&gt;OpenAI&lt;/a&gt;, &lt;a href=&apos;https://console.anthropic.com&apos;&gt;Anthropic&lt;/a&gt; or &lt;a href=&apos;https://aistudio.google.com/apikey&apos;&gt;Google&lt;/a&gt;.&lt;br&gt;Without either: for the papers&apos; data sets, the Descriptions menu fetches the published ones.&lt;/p&gt;</source>
        <translation>&lt;p&gt;&lt;b&gt;Un modèle de langage peut rédiger des descriptions de vos classes.&lt;/b&gt; Il reçoit leurs noms, jamais de photo.&lt;/p&gt;&lt;p&gt;Gratuitement, sur cet ordinateur&#xa0;: installez &lt;a href=&apos;https://ollama.com&apos;&gt;Ollama&lt;/a&gt; et lancez &lt;code&gt;ollama pull llama3.2&lt;/code&gt;.&lt;br&gt;Avec un compte&#xa0;: obtenez une clé auprès d’&lt;a href=&apos;https://platform.openai.com/api-keys&apos;&gt;OpenAI&lt;/a&gt;, d’&lt;a href=&apos;https://console.anthropic.com&apos;&gt;Anthropic&lt;/a&gt; ou de &lt;a href=&apos;https://aistudio.google.com/apikey&apos;&gt;Google&lt;/a&gt;.&lt;br&gt;Sinon&#xa0;: pour les jeux de données des articles, le menu Descriptions télécharge celles qui sont publiées.&lt;/p&gt;</translation>
    </message>
    <message>
        <source>Choose a Provider…</source>
        <translation>Choisir un fournisseur…</translation>
    </message>
    <message>
        <source>Look Again</source>
        <translation>Chercher à nouveau</translation>
    </message>
    <message>
        <source>Questions</source>
        <translation>Questions</translation>
    </message>
    <message>
        <source>Field marks</source>
        <translation>Critères de terrain</translation>
    </message>
    <message>
        <source>Questions of %1</source>
        <translation>Questions de %1</translation>
    </message>
    <message>
        <source>Classes to ask about</source>
        <translation>Classes visées par les questions</translation>
    </message>
    <message>
        <source>Your own question</source>
        <translation>Votre propre question</translation>
    </message>
    <message>
        <source>for %1</source>
        <translation>pour %1</translation>
    </message>
    <message>
        <source>for %1 (%2)</source>
        <translation>pour %1 (%2)</translation>
    </message>
    <message>
        <source>for all classes (%L1)</source>
        <translation>pour toutes les classes (%L1)</translation>
    </message>
    <message>
        <source>Looking for a server on this computer…</source>
        <translation>Recherche d’un serveur sur cet ordinateur…</translation>
    </message>
    <message>
        <source>No server was found on this computer.</source>
        <translation>Aucun serveur n’a été trouvé sur cet ordinateur.</translation>
    </message>
    <message>
        <source>Resume</source>
        <translation>Reprendre</translation>
    </message>
    <message>
        <source>Retry</source>
        <translation>Réessayer</translation>
    </message>
    <message>
        <source>Your own question about %1</source>
        <translation>Votre propre question sur «&#xa0;%1&#xa0;»</translation>
    </message>
    <message>
        <source>Select a class to ask your own question about it</source>
        <translation>Sélectionnez une classe pour poser votre propre question</translation>
    </message>
    <message>
        <source>Pausing once the answers under way are in…</source>
        <translation>Mise en pause dès réception des réponses en cours…</translation>
    </message>
    <message>
        <source>Paused. %1</source>
        <translation>En pause. %1</translation>
    </message>
</context>
<context>
    <name>taxoscope::LookupDialog</name>
    <message>
        <source>Look Up Names</source>
        <translation>Rechercher les noms</translation>
    </message>
    <message>
        <source>Apply</source>
        <translation>Appliquer</translation>
    </message>
    <message>
        <source>Most models know common names far better than Latin ones. This finds common names, synonyms and groups, either by sending the names to GBIF and iNaturalist, or in a checklist such as eBird&apos;s.</source>
        <translation>La plupart des modèles connaissent bien mieux les noms vernaculaires que les noms latins. Cette recherche trouve noms vernaculaires, synonymes et groupes, soit en envoyant les noms au GBIF et à iNaturalist, soit dans un référentiel comme celui d’eBird.</translation>
    </message>
    <message>
        <source>Names to review</source>
        <translation>Noms à valider</translation>
    </message>
    <message>
        <source>To review</source>
        <translation>À valider</translation>
    </message>
    <message>
        <source>Why</source>
        <translation>Motif</translation>
    </message>
    <message>
        <source>Take it for</source>
        <translation>Nom à retenir</translation>
    </message>
    <message>
        <source>Look Up &amp;Online</source>
        <translation>Rechercher en &amp;ligne</translation>
    </message>
    <message>
        <source>Look in a &amp;File…</source>
        <translation>Rechercher dans un f&amp;ichier…</translation>
    </message>
    <message>
        <source>Leave it as it is</source>
        <translation>Laisser tel quel</translation>
    </message>
    <message>
        <source>Found: %L1 of the %L2 that lacked a name or a group.</source>
        <translation>Trouvés&#xa0;: %L1 sur %L2 sans nom ou sans groupe.</translation>
    </message>
</context>
<context>
    <name>taxoscope::MainWindow</name>
    <message>
        <source>&amp;View</source>
        <translation>&amp;Affichage</translation>
    </message>
    <message>
        <source>Photos</source>
        <translation>Photos</translation>
    </message>
    <message>
        <source>Mistakes</source>
        <translation>Erreurs</translation>
    </message>
    <message>
        <source>Compare</source>
        <translation>Comparer</translation>
    </message>
    <message>
        <source>Survey</source>
        <translation>Inventaire</translation>
    </message>
    <message>
        <source>&amp;File</source>
        <translation>&amp;Fichier</translation>
    </message>
    <message>
        <source>Close the Se&amp;lected Photos</source>
        <translation>Fermer les photos sé&amp;lectionnées</translation>
    </message>
    <message>
        <source>&amp;Close All Photos</source>
        <translation>&amp;Fermer toutes les photos</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>&amp;Quitter</translation>
    </message>
    <message>
        <source>&amp;Edit</source>
        <translation>Éditio&amp;n</translation>
    </message>
    <message>
        <source>&amp;LLM Settings…</source>
        <translation>Paramètres du &amp;LLM…</translation>
    </message>
    <message>
        <source>&amp;Settings…</source>
        <translation>&amp;Paramètres…</translation>
    </message>
    <message>
        <source>Toolbar</source>
        <translation>Barre d’outils</translation>
    </message>
    <message>
        <source>H&amp;ierarchy</source>
        <translation>H&amp;iérarchie</translation>
    </message>
    <message>
        <source>Meth&amp;od</source>
        <translation>Méth&amp;ode</translation>
    </message>
    <message>
        <source>&amp;Model</source>
        <translation>&amp;Modèle</translation>
    </message>
    <message>
        <source>Hierarchy</source>
        <translation>Hiérarchie</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>Résultat</translation>
    </message>
    <message>
        <source>&amp;Prompts</source>
        <translation>&amp;Prompts</translation>
    </message>
    <message>
        <source>&amp;LLM</source>
        <translation>&amp;LLM</translation>
    </message>
    <message>
        <source>&amp;Why</source>
        <translation>Po&amp;urquoi</translation>
    </message>
    <message>
        <source>Prompts, LLM and Why</source>
        <translation>Prompts, LLM et Pourquoi</translation>
    </message>
    <message>
        <source>Hide (Ctrl+E)</source>
        <translation>Masquer (Ctrl+E)</translation>
    </message>
    <message>
        <source>&amp;Search the Hierarchy</source>
        <translation>Re&amp;chercher dans la hiérarchie</translation>
    </message>
    <message>
        <source>&amp;Reset Layout</source>
        <translation>&amp;Réinitialiser la disposition</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>Aid&amp;e</translation>
    </message>
    <message>
        <source>Guided &amp;Tour</source>
        <translation>&amp;Visite guidée</translation>
    </message>
    <message>
        <source>&amp;Manual</source>
        <translation>&amp;Manuel</translation>
    </message>
    <message>
        <source>&amp;About Taxoscope</source>
        <translation>À &amp;propos de Taxoscope</translation>
    </message>
    <message>
        <source>The effect can be measured once all photos have their answers.</source>
        <translation>L’effet pourra être mesuré quand toutes les photos auront leur réponse.</translation>
    </message>
</context>
<context>
    <name>taxoscope::ManualDialog</name>
    <message>
        <source>Manual (in English)</source>
        <translation>Manuel (en anglais)</translation>
    </message>
    <message>
        <source>Page</source>
        <translation>Page</translation>
    </message>
    <message>
        <source>&amp;Back</source>
        <translation>&amp;Retour</translation>
    </message>
    <message>
        <source>C&amp;ontents</source>
        <translation>&amp;Sommaire</translation>
    </message>
</context>
<context>
    <name>taxoscope::MessageBar</name>
    <message>
        <source>Try Again</source>
        <translation>Réessayer</translation>
    </message>
    <message>
        <source>Dismiss</source>
        <translation>Fermer</translation>
    </message>
    <message>
        <source>Earlier messages: %L1</source>
        <translation>Messages précédents&#xa0;: %L1</translation>
    </message>
</context>
<context>
    <name>taxoscope::MethodMenu</name>
    <message>
        <source>Me&amp;thod</source>
        <translation>Mé&amp;thode</translation>
    </message>
    <message>
        <source>&amp;Names</source>
        <translation>&amp;Noms</translation>
    </message>
    <message>
        <source>As the &amp;Model Knows Them Best</source>
        <translation>Les mieux connus du &amp;modèle</translation>
    </message>
    <message>
        <source>As &amp;Labelled</source>
        <translation>Ceux des é&amp;tiquettes</translation>
    </message>
    <message>
        <source>&amp;Common</source>
        <translation>&amp;Vernaculaires</translation>
    </message>
    <message>
        <source>&amp;Scientific</source>
        <translation>&amp;Scientifiques</translation>
    </message>
    <message>
        <source>Most &amp;Frequent in Captions</source>
        <translation>Les plus &amp;fréquents dans les légendes</translation>
    </message>
    <message>
        <source>&amp;Whole Lineage</source>
        <translation>&amp;Lignée complète</translation>
    </message>
    <message>
        <source>Minimise the &amp;Risk of a Severe Mistake (CRM)</source>
        <translation>Minimiser le &amp;risque d’erreur grave (CRM)</translation>
    </message>
    <message>
        <source>Weight of &amp;Descriptions in auto</source>
        <translation>Poids des &amp;descriptions dans auto</translation>
    </message>
    <message>
        <source>Weight of the &amp;Template in auto</source>
        <translation>&amp;Poids du gabarit dans auto</translation>
    </message>
    <message>
        <source>&amp;Groups of haprompts</source>
        <translation>&amp;Groupes de haprompts</translation>
    </message>
    <message>
        <source>LP: Against Its Siblings</source>
        <translation>LP&#xa0;: face aux classes sœurs</translation>
    </message>
    <message>
        <source>AP: Against Its Ancestors&apos; Siblings</source>
        <translation>AP&#xa0;: face aux groupes frères des ancêtres</translation>
    </message>
    <message>
        <source>G: General Questions</source>
        <translation>G&#xa0;: questions générales</translation>
    </message>
    <message>
        <source>&amp;Ensemble</source>
        <translation>&amp;Agrégation</translation>
    </message>
    <message>
        <source>Of &amp;Embeddings</source>
        <translation>Des &amp;plongements</translation>
    </message>
    <message>
        <source>Of &amp;Log-Probabilities</source>
        <translation>Des &amp;log-probabilités</translation>
    </message>
    <message>
        <source>λ of &amp;hiec and hiet</source>
        <translation>λ de &amp;hiec et hiet</translation>
    </message>
    <message>
        <source>%L1% of Answers Right</source>
        <translation>%L1&#xa0;% de réponses correctes</translation>
    </message>
    <message>
        <source>Target &amp;Accuracy</source>
        <translation>&amp;Exactitude visée</translation>
    </message>
    <message>
        <source>Allow “&amp;Blank” and “None of These”</source>
        <translation>A&amp;utoriser «&#xa0;Vide&#xa0;» et «&#xa0;Hors hiérarchie&#xa0;»</translation>
    </message>
    <message>
        <source>&amp;Search Frames That Look Blank</source>
        <translation>E&amp;xplorer les images qui semblent vides</translation>
    </message>
    <message>
        <source>&amp;Combine Bursts</source>
        <translation>&amp;Combiner les rafales</translation>
    </message>
    <message>
        <source>&amp;Learn from My Decisions</source>
        <translation>Apprendre de &amp;mes décisions</translation>
    </message>
    <message>
        <source>Use Only a &amp;Video&apos;s Middle Frame</source>
        <translation>N’utiliser que l’image centrale des &amp;vidéos</translation>
    </message>
</context>
<context>
    <name>taxoscope::MetricTiles</name>
    <message>
        <source>The range below it is the 95% confidence interval.</source>
        <translation>La plage en dessous est l’intervalle de confiance à 95&#xa0;%.</translation>
    </message>
</context>
<context>
    <name>taxoscope::MistakesPanel</name>
    <message>
        <source>Whole Tree</source>
        <translation>Arbre entier</translation>
    </message>
    <message>
        <source>Where does the model go wrong?</source>
        <translation>Où le modèle se trompe-t-il&#xa0;?</translation>
    </message>
    <message>
        <source>Run</source>
        <translation>Essai</translation>
    </message>
    <message>
        <source>Data set</source>
        <translation>Jeu de données</translation>
    </message>
    <message>
        <source>All folders</source>
        <translation>Tous les dossiers</translation>
    </message>
    <message>
        <source>Current: %1</source>
        <translation>Actuel&#xa0;: %1</translation>
    </message>
    <message>
        <source>Pinned: %1</source>
        <translation>Épinglé&#xa0;: %1</translation>
    </message>
    <message>
        <source>The figures appear as soon as the labelled photos have answers.</source>
        <translation>Les chiffres apparaissent dès que les photos étiquetées ont une réponse.</translation>
    </message>
    <message>
        <source>That takes photos whose classes are known: a folder with a subfolder for each class, a table of files and labels, or photos that you confirm or relabel beside their answer.</source>
        <translation>Il faut pour cela des photos dont la classe est connue&#xa0;: un dossier avec un sous-dossier par classe, un tableau de fichiers et d’étiquettes, ou des photos que vous confirmez ou réétiquetez à côté de leur réponse.</translation>
    </message>
    <message>
        <source>Photos of %1: %2.</source>
        <translation>Photos de «&#xa0;%1&#xa0;»&#xa0;: %2.</translation>
    </message>
    <message>
        <source>The settings were tuned on them.</source>
        <translation>Les réglages ont été optimisés sur ces photos.</translation>
    </message>
    <message>
        <source>Provisional.</source>
        <translation>Provisoire.</translation>
    </message>
</context>
<context>
    <name>taxoscope::ModelsPage</name>
    <message>
        <source>&amp;Use</source>
        <translation>&amp;Utiliser</translation>
    </message>
    <message>
        <source>&amp;Download</source>
        <translation>&amp;Télécharger</translation>
    </message>
    <message>
        <source>&amp;Stop</source>
        <translation>&amp;Arrêter</translation>
    </message>
    <message>
        <source>&amp;Remove</source>
        <translation>&amp;Supprimer</translation>
    </message>
    <message>
        <source>Models</source>
        <translation>Modèles</translation>
    </message>
    <message>
        <source>Model</source>
        <translation>Modèle</translation>
    </message>
    <message>
        <source>Repository</source>
        <translation>Dépôt</translation>
    </message>
    <message>
        <source>On disk</source>
        <translation>Sur le disque</translation>
    </message>
    <message>
        <source>Use a &amp;Folder…</source>
        <translation>Utiliser un &amp;dossier…</translation>
    </message>
    <message>
        <source>M&amp;irror:</source>
        <translation>M&amp;iroir&#xa0;:</translation>
    </message>
    <message>
        <source>Mirror</source>
        <translation>Miroir</translation>
    </message>
    <message>
        <source>An address to use instead of huggingface.co</source>
        <translation>Une adresse à utiliser à la place de huggingface.co</translation>
    </message>
    <message>
        <source>Set by the variable HF_ENDPOINT</source>
        <translation>Défini par la variable HF_ENDPOINT</translation>
    </message>
    <message>
        <source>%1 is ready, and needs no network from now on.</source>
        <translation>%1 est prêt et n’a plus besoin du réseau.</translation>
    </message>
    <message>
        <source>Delete %1 from this computer? Other programs that share the Hugging Face cache lose it too.</source>
        <translation>Supprimer %1 de cet ordinateur&#xa0;? Les autres programmes qui partagent le cache Hugging Face le perdront aussi.</translation>
    </message>
    <message>
        <source>%1 (in use)</source>
        <translation>%1 (utilisé)</translation>
    </message>
</context>
<context>
    <name>taxoscope::PairDialog</name>
    <message>
        <source>How They Differ</source>
        <translation>Ce qui les distingue</translation>
    </message>
    <message>
        <source>These two confused</source>
        <translation>Confusions entre les deux</translation>
    </message>
    <message>
        <source>Effect</source>
        <translation>Effet</translation>
    </message>
    <message>
        <source>Now</source>
        <translation>Actuellement</translation>
    </message>
    <message>
        <source>With these answers</source>
        <translation>Avec ces réponses</translation>
    </message>
    <message>
        <source>Accept</source>
        <translation>Accepter</translation>
    </message>
    <message>
        <source>Reject</source>
        <translation>Rejeter</translation>
    </message>
    <message>
        <source>Ask Again</source>
        <translation>Redemander</translation>
    </message>
    <message>
        <source>Measuring…</source>
        <translation>Mesure en cours…</translation>
    </message>
    <message>
        <source>The method %1 uses no descriptions, so nothing changes.</source>
        <translation>La méthode %1 n’utilise pas de descriptions&#xa0;; rien ne change donc.</translation>
    </message>
    <message>
        <source>Fixed: %L1. Broken: %L2. %3</source>
        <translation>Corrigées&#xa0;: %L1. Dégradées&#xa0;: %L2. %3</translation>
    </message>
</context>
<context>
    <name>taxoscope::PhotoGrid</name>
    <message>
        <source>Photos</source>
        <translation>Photos</translation>
    </message>
</context>
<context>
    <name>taxoscope::PhotoInput</name>
    <message>
        <source>Open a Folder of Photos</source>
        <translation>Ouvrir un dossier de photos</translation>
    </message>
    <message>
        <source>&amp;Open Photos…</source>
        <translation>&amp;Ouvrir des photos…</translation>
    </message>
    <message>
        <source>Open &amp;Folder…</source>
        <translation>Ouvrir un &amp;dossier…</translation>
    </message>
    <message>
        <source>&amp;Paste</source>
        <translation>Coll&amp;er</translation>
    </message>
    <message>
        <source>Open Photos</source>
        <translation>Ouvrir des photos</translation>
    </message>
    <message>
        <source>Photos (%1);;All files (*)</source>
        <translation>Photos (%1);;Tous les fichiers (*)</translation>
    </message>
    <message>
        <source>That is neither a picture nor a file on this computer; copy or save the picture itself.</source>
        <translation>Ce n’est ni une image ni un fichier de cet ordinateur&#xa0;; copiez ou enregistrez l’image elle-même.</translation>
    </message>
    <message>
        <source>Cannot keep the picture in %1; free some space there.</source>
        <translation>Impossible de conserver l’image dans %1&#xa0;; libérez-y de l’espace.</translation>
    </message>
</context>
<context>
    <name>taxoscope::PhotoKeeper</name>
    <message>
        <source>Some files now hold other pictures than those that you decided on. Those decisions are kept, and return when their photos are opened again.</source>
        <translation>Certains fichiers contiennent maintenant d’autres images que celles que vous avez validées. Vos décisions sont conservées et reviendront à la réouverture de leurs photos.</translation>
    </message>
</context>
<context>
    <name>taxoscope::PhotoView</name>
    <message>
        <source>Photo</source>
        <translation>Photo</translation>
    </message>
</context>
<context>
    <name>taxoscope::PhotosPanel</name>
    <message>
        <source>Show All &amp;Photos</source>
        <translation>Afficher toutes les &amp;photos</translation>
    </message>
    <message>
        <source>Show All</source>
        <translation>Tout afficher</translation>
    </message>
    <message>
        <source>Draw Box</source>
        <translation>Tracer un cadre</translation>
    </message>
    <message>
        <source>All Photos</source>
        <translation>Toutes les photos</translation>
    </message>
    <message>
        <source>Previous</source>
        <translation>Précédente</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>Suivante</translation>
    </message>
    <message>
        <source>Decided: %L1 of %L2.</source>
        <translation>Validées&#xa0;: %L1 sur %L2.</translation>
    </message>
    <message>
        <source>Selected: %L1.</source>
        <translation>Sélection&#xa0;: %L1.</translation>
    </message>
    <message>
        <source>C confirms, R relabels, B is blank, X is none of these.</source>
        <translation>C&#xa0;: confirmer, R&#xa0;: réétiqueter, B&#xa0;: vide, X&#xa0;: hors hiérarchie.</translation>
    </message>
    <message>
        <source>Shown: %L1.</source>
        <translation>Affichées&#xa0;: %L1.</translation>
    </message>
    <message>
        <source>No photo passes these filters.</source>
        <translation>Aucune photo ne répond à ces filtres.</translation>
    </message>
    <message>
        <source>Drag a box to identify a part.</source>
        <translation>Tracez un cadre pour identifier une partie.</translation>
    </message>
    <message>
        <source>%L1 of %L2.</source>
        <translation>%L1 sur %L2.</translation>
    </message>
</context>
<context>
    <name>taxoscope::Pinboard</name>
    <message>
        <source>This hierarchy has only one name for each class; look its names up first.</source>
        <translation>Cette hiérarchie n’a qu’un nom par classe&#xa0;; recherchez d’abord ses noms.</translation>
    </message>
    <message>
        <source>There is no set of descriptions for this method; ask an LLM, or import a file.</source>
        <translation>Il n’y a aucun jeu de descriptions pour cette méthode&#xa0;; interrogez un LLM ou importez un fichier.</translation>
    </message>
    <message>
        <source>Left out: %1. %2</source>
        <translation>Essais écartés&#xa0;: %1. %2</translation>
    </message>
</context>
<context>
    <name>taxoscope::ProjectActions</name>
    <message>
        <source>Taxoscope projects (*.%1)</source>
        <translation>Projets Taxoscope (*.%1)</translation>
    </message>
    <message>
        <source>&amp;New Project</source>
        <translation>&amp;Nouveau projet</translation>
    </message>
    <message>
        <source>Open Pro&amp;ject…</source>
        <translation>Ouvrir un pro&amp;jet…</translation>
    </message>
    <message>
        <source>Open a Project</source>
        <translation>Ouvrir un projet</translation>
    </message>
    <message>
        <source>R&amp;ecent Projects</source>
        <translation>Projets ré&amp;cents</translation>
    </message>
    <message>
        <source>Save Project &amp;As…</source>
        <translation>Enregistrer le projet &amp;sous…</translation>
    </message>
    <message>
        <source>project</source>
        <translation>projet</translation>
    </message>
    <message>
        <source>Save the Project</source>
        <translation>Enregistrer le projet</translation>
    </message>
    <message>
        <source>The latest changes could not be stored. Save the project elsewhere?</source>
        <translation>Les dernières modifications n’ont pas pu être enregistrées. Enregistrer le projet ailleurs&#xa0;?</translation>
    </message>
</context>
<context>
    <name>taxoscope::PromptDelegate</name>
    <message>
        <source>Text</source>
        <translation>Texte</translation>
    </message>
    <message>
        <source>What can be seen in a photo of it</source>
        <translation>Ce que l’on en voit sur une photo</translation>
    </message>
</context>
<context>
    <name>taxoscope::PromptModel</name>
    <message>
        <source>name</source>
        <translation>nom</translation>
    </message>
    <message>
        <source>common name</source>
        <translation>nom vernaculaire</translation>
    </message>
    <message>
        <source>scientific name</source>
        <translation>nom scientifique</translation>
    </message>
    <message>
        <source>AI: %1</source>
        <translation>IA&#xa0;: %1</translation>
    </message>
    <message>
        <source>you</source>
        <translation>vous</translation>
    </message>
    <message>
        <source>a file</source>
        <translation>un fichier</translation>
    </message>
    <message>
        <source>Add Description</source>
        <translation>Ajouter une description</translation>
    </message>
    <message>
        <source>Add Template</source>
        <translation>Ajouter un gabarit</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Supprimer</translation>
    </message>
    <message>
        <source>Switch On</source>
        <translation>Activer</translation>
    </message>
    <message>
        <source>Switch Off</source>
        <translation>Désactiver</translation>
    </message>
    <message>
        <source>Edit Text</source>
        <translation>Modifier le texte</translation>
    </message>
    <message>
        <source>Switches this set on or off for all classes</source>
        <translation>Active ou désactive ce jeu pour toutes les classes</translation>
    </message>
    <message>
        <source>%1 (none for this class)</source>
        <translation>%1 (rien pour cette classe)</translation>
    </message>
    <message>
        <source>Written by the language model %1, so it can be wrong.</source>
        <translation>Texte rédigé par le modèle de langage %1, qui peut se tromper.</translation>
    </message>
    <message>
        <source>The model gets: %1</source>
        <translation>Le modèle reçoit&#xa0;: %1</translation>
    </message>
    <message>
        <source>The method %1 does not use this text now.</source>
        <translation>La méthode %1 n’utilise pas ce texte actuellement.</translation>
    </message>
    <message>
        <source>over %L1</source>
        <translation>plus de %L1</translation>
    </message>
    <message>
        <source>%L1 of %L2</source>
        <translation>%L1 sur %L2</translation>
    </message>
    <message>
        <source>Text</source>
        <translation>Texte</translation>
    </message>
    <message>
        <source>Origin</source>
        <translation>Origine</translation>
    </message>
    <message>
        <source>Tokens</source>
        <translation>Jetons</translation>
    </message>
    <message>
        <source>Similarity</source>
        <translation>Similarité</translation>
    </message>
    <message>
        <source>Grey texts are not used by the chosen method. Double-click a text to edit it.</source>
        <translation>Les textes en gris ne sont pas utilisés par la méthode choisie. Double-cliquez sur un texte pour le modifier.</translation>
    </message>
    <message>
        <source>Who wrote the text</source>
        <translation>Qui a rédigé le texte</translation>
    </message>
    <message>
        <source>The model reads no further than its limit; the rest is struck out</source>
        <translation>Le modèle ne lit pas au-delà de sa limite&#xa0;; le reste est barré</translation>
    </message>
    <message>
        <source>The cosine between the text and the selected photo</source>
        <translation>Le cosinus entre le texte et la photo sélectionnée</translation>
    </message>
</context>
<context>
    <name>taxoscope::PromptPanel</name>
    <message>
        <source>Add Description</source>
        <translation>Ajouter une description</translation>
    </message>
    <message>
        <source>Add Template</source>
        <translation>Ajouter un gabarit</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Supprimer</translation>
    </message>
    <message>
        <source>Prompts</source>
        <translation>Prompts</translation>
    </message>
    <message>
        <source>Select a class to see and edit the texts that stand for it.</source>
        <translation>Sélectionnez une classe pour voir et modifier les textes qui la représentent.</translation>
    </message>
    <message>
        <source>%1 is a group; its classes have the descriptions.</source>
        <translation>«&#xa0;%1&#xa0;» est un groupe&#xa0;; ce sont ses classes qui portent les descriptions.</translation>
    </message>
</context>
<context>
    <name>taxoscope::ResultPanel</name>
    <message>
        <source>Taken %1</source>
        <translation>Prise le %1</translation>
    </message>
    <message>
        <source>At %L1°, %L2°</source>
        <translation>Position&#xa0;: %L1°&#xa0;; %L2°</translation>
    </message>
    <message>
        <source>A video; frames looked at: %L1</source>
        <translation>Vidéo&#xa0;; images examinées&#xa0;: %L1</translation>
    </message>
    <message>
        <source>Candidates</source>
        <translation>Candidats</translation>
    </message>
    <message>
        <source>A photo&apos;s answer appears here, with the best candidates and their lineage.</source>
        <translation>La réponse pour une photo s’affiche ici, avec les meilleurs candidats et leur lignée.</translation>
    </message>
    <message>
        <source>Choose a hierarchy to identify the photo against.</source>
        <translation>Choisissez la hiérarchie qui servira à identifier la photo.</translation>
    </message>
    <message>
        <source>Choose Resume to go on.</source>
        <translation>Choisissez Reprendre pour continuer.</translation>
    </message>
    <message>
        <source>This is provisional, until the new texts are encoded.</source>
        <translation>Résultat provisoire, jusqu’à l’encodage des nouveaux textes.</translation>
    </message>
    <message>
        <source>Labelled: %1 (%2).</source>
        <translation>Étiquette&#xa0;: %1 (%2).</translation>
    </message>
</context>
<context>
    <name>taxoscope::ReviewMenu</name>
    <message>
        <source>&amp;Review</source>
        <translation>&amp;Validation</translation>
    </message>
    <message>
        <source>Re&amp;ject</source>
        <translation>Re&amp;jeter</translation>
    </message>
    <message>
        <source>&amp;Confirm</source>
        <translation>&amp;Confirmer</translation>
    </message>
    <message>
        <source>Accepts the answer, or the candidate that you have selected (C, or Ctrl+Enter)</source>
        <translation>Accepte la réponse, ou le candidat sélectionné (C ou Ctrl+Entrée)</translation>
    </message>
    <message>
        <source>&amp;Relabel…</source>
        <translation>&amp;Réétiqueter…</translation>
    </message>
    <message>
        <source>Names another class or group (R, or Ctrl+L)</source>
        <translation>Désigne une autre classe ou un autre groupe (R ou Ctrl+L)</translation>
    </message>
    <message>
        <source>As &amp;Blank</source>
        <translation>Comme &amp;vide</translation>
    </message>
    <message>
        <source>Reject</source>
        <translation>Rejeter</translation>
    </message>
    <message>
        <source>As &amp;None of These</source>
        <translation>Comme &amp;hors hiérarchie</translation>
    </message>
    <message>
        <source>Take Back My &amp;Decision</source>
        <translation>Retirer &amp;ma décision</translation>
    </message>
    <message>
        <source>Take Back</source>
        <translation>Retirer la décision</translation>
    </message>
    <message>
        <source>&amp;Group as One Organism</source>
        <translation>&amp;Grouper comme un seul individu</translation>
    </message>
    <message>
        <source>Group</source>
        <translation>Grouper</translation>
    </message>
    <message>
        <source>Select several photos of one organism first, with Shift or Ctrl.</source>
        <translation>Sélectionnez d’abord plusieurs photos d’un même individu, avec Maj ou Ctrl.</translation>
    </message>
    <message>
        <source>&amp;Ungroup</source>
        <translation>&amp;Dégrouper</translation>
    </message>
    <message>
        <source>Ungroup</source>
        <translation>Dégrouper</translation>
    </message>
    <message>
        <source>Remove the Bo&amp;x</source>
        <translation>S&amp;upprimer le cadre</translation>
    </message>
    <message>
        <source>Find &amp;Similar Photos</source>
        <translation>Trouver des photos &amp;semblables</translation>
    </message>
    <message>
        <source>Search by &amp;Text</source>
        <translation>Rechercher par &amp;texte</translation>
    </message>
    <message>
        <source>Sort and Filter &amp;Again</source>
        <translation>Trier et &amp;filtrer à nouveau</translation>
    </message>
    <message>
        <source>Load a Detector&apos;s &amp;Boxes…</source>
        <translation>Charger &amp;les cadres d’un détecteur…</translation>
    </message>
    <message>
        <source>Load a MegaDetector or SpeciesNet File</source>
        <translation>Charger un fichier MegaDetector ou SpeciesNet</translation>
    </message>
    <message>
        <source>JSON (*.json);;All files (*)</source>
        <translation>JSON (*.json);;Tous les fichiers (*)</translation>
    </message>
    <message>
        <source>&amp;Learn from a Folder of Examples…</source>
        <translation>&amp;Apprendre à partir d’un dossier d’exemples…</translation>
    </message>
    <message>
        <source>Confirm</source>
        <translation>Confirmer</translation>
    </message>
    <message>
        <source>Photos left undecided, since they have no answer to confirm: %L1.</source>
        <translation>Photos non validées, faute de réponse à confirmer&#xa0;: %L1.</translation>
    </message>
    <message>
        <source>Label</source>
        <translation>Étiqueter</translation>
    </message>
    <message>
        <source>%1 (%L2 photos)</source>
        <translation>%1 (%L2 photos)</translation>
    </message>
    <message>
        <source>Remove Box</source>
        <translation>Supprimer le cadre</translation>
    </message>
</context>
<context>
    <name>taxoscope::Session</name>
    <message>
        <source>No photos were found there.</source>
        <translation>Aucune photo n’a été trouvée à cet emplacement.</translation>
    </message>
</context>
<context>
    <name>taxoscope::Study</name>
    <message>
        <source>Map Labels</source>
        <translation>Associer les étiquettes</translation>
    </message>
    <message>
        <source>%1 names no class of this hierarchy.</source>
        <translation>%1 ne nomme aucune classe de cette hiérarchie.</translation>
    </message>
    <message>
        <source>Files in %1 that were not found: %2, such as “%3”. Open their folder, then load the table again.</source>
        <translation>Fichiers cités dans %1 et introuvables&#xa0;: %2, dont «&#xa0;%3&#xa0;». Ouvrez leur dossier, puis rechargez le tableau.</translation>
    </message>
</context>
<context>
    <name>taxoscope::StudyMenu</name>
    <message>
        <source>L&amp;abels</source>
        <translation>Éti&amp;quettes</translation>
    </message>
    <message>
        <source>Open a Labelled &amp;Folder…</source>
        <translation>Ouvrir un &amp;dossier étiqueté…</translation>
    </message>
    <message>
        <source>Load a &amp;Table of Labels…</source>
        <translation>Charger un &amp;tableau d’étiquettes…</translation>
    </message>
    <message>
        <source>Load Another Classifier&apos;s &amp;Predictions…</source>
        <translation>Charger les &amp;prédictions d’un autre classifieur…</translation>
    </message>
    <message>
        <source>&amp;Export a Report…</source>
        <translation>&amp;Exporter un rapport…</translation>
    </message>
    <message>
        <source>Load a Table of Files and Labels</source>
        <translation>Charger un tableau de fichiers et d’étiquettes</translation>
    </message>
    <message>
        <source>Load a Table of Files and Predictions</source>
        <translation>Charger un tableau de fichiers et de prédictions</translation>
    </message>
    <message>
        <source>&amp;Unmatched Labels: %L1…</source>
        <translation>Étiquettes &amp;sans correspondance&#xa0;: %L1…</translation>
    </message>
    <message>
        <source>Photos with this label, which matches no class: %L1.</source>
        <translation>Photos portant cette étiquette, qui ne correspond à aucune classe&#xa0;: %L1.</translation>
    </message>
    <message>
        <source>Export a Report</source>
        <translation>Exporter un rapport</translation>
    </message>
    <message>
        <source>PDF (*.pdf);;Web page (*.html)</source>
        <translation>PDF (*.pdf);;Page web (*.html)</translation>
    </message>
</context>
<context>
    <name>taxoscope::SurveyPanel</name>
    <message>
        <source>&amp;Deployments…</source>
        <translation>Dé&amp;ploiements…</translation>
    </message>
    <message>
        <source>E&amp;xport Results…</source>
        <translation>E&amp;xporter les résultats…</translation>
    </message>
    <message>
        <source>Activity over the day</source>
        <translation>Activité journalière</translation>
    </message>
    <message>
        <source>Activity over the season</source>
        <translation>Activité saisonnière</translation>
    </message>
    <message>
        <source>Minutes between detections</source>
        <translation>Minutes entre deux détections</translation>
    </message>
    <message>
        <source>Photos of a taxon at a site are one detection until this much time passes without one</source>
        <translation>Les photos d’un taxon sur un site forment une seule détection tant que ce délai ne s’écoule pas sans photo</translation>
    </message>
    <message>
        <source> min</source>
        <translation> min</translation>
    </message>
    <message>
        <source>Species table</source>
        <translation>Tableau des espèces</translation>
    </message>
    <message>
        <source>Site and taxon</source>
        <translation>Site et taxon</translation>
    </message>
    <message>
        <source>Photos</source>
        <translation>Photos</translation>
    </message>
    <message>
        <source>Decided</source>
        <translation>Validées</translation>
    </message>
    <message>
        <source>Detections</source>
        <translation>Détections</translation>
    </message>
    <message>
        <source>Per 100 nights</source>
        <translation>Pour 100 nuits</translation>
    </message>
    <message>
        <source>A new detection after</source>
        <translation>Nouvelle détection après</translation>
    </message>
    <message>
        <source>%1 (trap-nights: %2)</source>
        <translation>%1 (nuits-pièges&#xa0;: %2)</translation>
    </message>
    <message>
        <source>Open a folder of photos, and its species appear here, site by site.</source>
        <translation>Ouvrez un dossier de photos&#xa0;: ses espèces s’afficheront ici, site par site.</translation>
    </message>
</context>
<context>
    <name>taxoscope::TaskDialog</name>
    <message>
        <source>Preview</source>
        <translation>Aperçu</translation>
    </message>
    <message>
        <source>Classes: %L1. Levels: %L2. %3</source>
        <translation>Classes&#xa0;: %L1. Niveaux&#xa0;: %L2. %3</translation>
    </message>
</context>
<context>
    <name>taxoscope::TourBar</name>
    <message>
        <source>Guided Tour</source>
        <translation>Visite guidée</translation>
    </message>
    <message>
        <source>End Tour</source>
        <translation>Quitter la visite</translation>
    </message>
    <message>
        <source>Remove the Tour&apos;s Descriptions</source>
        <translation>Retirer les descriptions de la visite</translation>
    </message>
    <message>
        <source>Drop a photo of an animal or a plant on this window, or select one.</source>
        <translation>Déposez une photo d’animal ou de plante sur cette fenêtre, ou sélectionnez-en une.</translation>
    </message>
    <message>
        <source>%1 of %2. %3</source>
        <translation>%1 sur %2. %3</translation>
    </message>
    <message>
        <source>Skip</source>
        <translation>Passer</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>Suivant</translation>
    </message>
    <message>
        <source>One moment…</source>
        <translation>Un instant…</translation>
    </message>
    <message>
        <source>On the left, click a group that %1 belongs to.</source>
        <translation>À gauche, cliquez sur un groupe auquel appartient «&#xa0;%1&#xa0;».</translation>
    </message>
    <message>
        <source>Would it do as well in Latin? Choose Method › Names › Scientific.</source>
        <translation>Le modèle ferait-il aussi bien en latin&#xa0;? Choisissez Méthode › Noms › Scientifiques.</translation>
    </message>
    <message>
        <source>Below are the texts that stand for %1. Press Add Description, and type something true or something silly.</source>
        <translation>Ci-dessous figurent les textes qui représentent «&#xa0;%1&#xa0;». Cliquez sur Ajouter une description, et écrivez en anglais quelque chose de vrai ou de farfelu.</translation>
    </message>
    <message>
        <source>Suppose %1 is right. On the left, click a close relative, and then a class far from it.</source>
        <translation>Supposons que «&#xa0;%1&#xa0;» soit la bonne réponse. À gauche, cliquez sur un proche parent, puis sur une classe éloignée.</translation>
    </message>
    <message>
        <source>%1 went from %2 to %3.</source>
        <translation>«&#xa0;%1&#xa0;» passe de %2 à %3.</translation>
    </message>
    <message>
        <source>Accuracy on the labelled photos went from %1 to %2.</source>
        <translation>L’exactitude sur les photos étiquetées passe de %1 à %2.</translation>
    </message>
    <message>
        <source>The model was never trained on this list. It compared your photo with each name, and “%1” fitted best.</source>
        <translation>Le modèle n’a jamais été entraîné sur cette liste. Il a comparé votre photo à chaque nom, et «&#xa0;%1&#xa0;» convenait le mieux.</translation>
    </message>
    <message>
        <source>Probability flows up the tree: %1 has %2, and with its relatives in “%3” %4. So an answer can be sure of the group, if not of the species.</source>
        <translation>La probabilité remonte dans l’arbre&#xa0;: «&#xa0;%1&#xa0;» obtient %2, et %4 avec ses proches du groupe «&#xa0;%3&#xa0;». Une réponse peut donc être sûre du groupe, à défaut de l’espèce.</translation>
    </message>
    <message>
        <source>This hierarchy has no Latin name for %1. With wildlife or birds-200, you can see here how much worse the model knows those.</source>
        <translation>Cette hiérarchie n’a pas de nom latin pour «&#xa0;%1&#xa0;». Avec wildlife ou birds-200, vous verriez ici à quel point le modèle connaît moins bien ces noms.</translation>
    </message>
    <message>
        <source>The model learnt from captions on the web, where Latin names are rare.</source>
        <translation>Le modèle a appris à partir de légendes du web, où les noms latins sont rares.</translation>
    </message>
    <message>
        <source>Words are all that it knows of a class. What you add to this one is removed when the step ends.</source>
        <translation>Il ne connaît d’une classe que des mots. Ce que vous ajoutez à celle-ci est retiré à la fin de l’étape.</translation>
    </message>
    <message>
        <source>Words are all that it knows of a class. Ctrl+Z takes your edit back.</source>
        <translation>Il ne connaît d’une classe que des mots. Ctrl+Z annule votre modification.</translation>
    </message>
    <message>
        <source>“%1” would be a mistake of %2.</source>
        <translation>«&#xa0;%1&#xa0;» serait une erreur de %2.</translation>
    </message>
    <message>
        <source>Now click one that is farther away, or nearer.</source>
        <translation>Cliquez maintenant sur une classe plus éloignée, ou plus proche.</translation>
    </message>
    <message>
        <source>Accuracy counts both alike; severity, on the Mistakes tab, tells them apart.</source>
        <translation>L’exactitude compte ces deux erreurs de la même façon&#xa0;; la gravité, dans l’onglet Erreurs, les distingue.</translation>
    </message>
</context>
<context>
    <name>taxoscope::Tr</name>
    <message>
        <source>a quotation mark on line %1 is never closed</source>
        <translation>un guillemet de la ligne %1 n’est jamais fermé</translation>
    </message>
    <message>
        <source>text follows a closing quotation mark on line %1</source>
        <translation>du texte suit un guillemet fermant à la ligne %1</translation>
    </message>
    <message>
        <source>line %1 has more cells than there are headings</source>
        <translation>la ligne %1 a plus de cellules qu’il n’y a d’en-têtes</translation>
    </message>
    <message>
        <source>no line has the headings “%1”</source>
        <translation>aucune ligne ne porte les en-têtes «&#xa0;%1&#xa0;»</translation>
    </message>
    <message>
        <source>Cannot read %1 (%2); check the path and its permissions.</source>
        <translation>Impossible de lire %1 (%2)&#xa0;; vérifiez le chemin et les droits d’accès.</translation>
    </message>
    <message>
        <source>Cannot write %1 (%2); check that the folder exists, is writable and has free space.</source>
        <translation>Impossible d’écrire %1 (%2)&#xa0;; vérifiez que le dossier existe, qu’il est accessible en écriture et qu’il reste de l’espace.</translation>
    </message>
    <message>
        <source>%1 is not UTF-8 text; save it with the UTF-8 encoding.</source>
        <translation>%1 n’est pas du texte UTF-8&#xa0;; enregistrez-le avec l’encodage UTF-8.</translation>
    </message>
    <message>
        <source>%1 is not valid JSON (%2); correct it and try again.</source>
        <translation>%1 n’est pas du JSON valide (%2)&#xa0;; corrigez-le et réessayez.</translation>
    </message>
    <message>
        <source>Stopped.</source>
        <translation>Arrêté.</translation>
    </message>
    <message>
        <source>%1 cannot be read as a zip archive (%2); download it again.</source>
        <translation>Impossible de lire %1 comme une archive zip (%2)&#xa0;; téléchargez ce fichier de nouveau.</translation>
    </message>
    <message>
        <source>%1 in %2 is missing, damaged or too large.</source>
        <translation>Le fichier %1 de %2 est absent, endommagé ou trop volumineux.</translation>
    </message>
    <message>
        <source>The archive cannot be made (%1).</source>
        <translation>Impossible de créer l’archive (%1).</translation>
    </message>
    <message>
        <source>Accurate for its size, and quick on a laptop. 0.8 GB.</source>
        <translation>Fiable pour sa taille, et rapide sur un portable. 0,8&#xa0;Go.</translation>
    </message>
    <message>
        <source>Trained on photos of organisms. Large and slower. 1.7 GB.</source>
        <translation>Entraîné sur des photos d’organismes. Volumineux et plus lent. 1,7&#xa0;Go.</translation>
    </message>
    <message>
        <source>OpenAI&apos;s model, used by the paper on better mistakes. Slow without a GPU. 1.7 GB.</source>
        <translation>Le modèle d’OpenAI, utilisé dans l’article sur les erreurs moins graves. Lent sans GPU. 1,7&#xa0;Go.</translation>
    </message>
    <message>
        <source>Trained on LAION-400M, used by the paper on scientific names. The quickest. 0.6 GB.</source>
        <translation>Entraîné sur LAION-400M, utilisé dans l’article sur les noms scientifiques. Le plus rapide. 0,6&#xa0;Go.</translation>
    </message>
    <message>
        <source>Trained on LAION-400M, used by the paper on scientific names. Large and slower. 1.7 GB.</source>
        <translation>Entraîné sur LAION-400M, utilisé dans l’article sur les noms scientifiques. Volumineux et plus lent. 1,7&#xa0;Go.</translation>
    </message>
    <message>
        <source>%1 describes a model that Taxoscope cannot run (%2); choose a CLIP or SigLIP model with a plain vision transformer.</source>
        <translation>%1 décrit un modèle que Taxoscope ne peut pas exécuter (%2)&#xa0;; choisissez un modèle CLIP ou SigLIP à transformeur de vision standard.</translation>
    </message>
    <message>
        <source>it is not a safetensors file</source>
        <translation>ce n’est pas un fichier safetensors</translation>
    </message>
    <message>
        <source>it is cut short</source>
        <translation>il est tronqué</translation>
    </message>
    <message>
        <source>its header is unreadable</source>
        <translation>son en-tête est illisible</translation>
    </message>
    <message>
        <source>The checkpoint %1 is damaged or does not fit its configuration (%2); delete it and get it again.</source>
        <translation>Le fichier de poids %1 est endommagé ou ne correspond pas à sa configuration (%2)&#xa0;; supprimez-le et récupérez-le de nouveau.</translation>
    </message>
    <message>
        <source>The model does not fit in the GPU&apos;s memory; close other programs that use it, or choose the device “cpu”.</source>
        <translation>Le modèle ne tient pas dans la mémoire du GPU&#xa0;; fermez les autres programmes qui l’utilisent, ou choisissez le processeur «&#xa0;cpu&#xa0;».</translation>
    </message>
    <message>
        <source>This model overflows in half precision; choose the precision “bf16”.</source>
        <translation>Ce modèle déborde en demi-précision ; choisissez la précision « bf16 ».</translation>
    </message>
    <message>
        <source>The model failed (%1); free some memory, or try the device “cpu” with the precision “fp32”.</source>
        <translation>Le modèle a échoué (%1)&#xa0;; libérez de la mémoire, ou essayez le processeur «&#xa0;cpu&#xa0;» avec la précision «&#xa0;fp32&#xa0;».</translation>
    </message>
    <message>
        <source>No CUDA device is usable; check the NVIDIA driver, or choose the device “cpu”.</source>
        <translation>Aucun GPU CUDA n’est utilisable&#xa0;; vérifiez le pilote NVIDIA, ou choisissez le processeur «&#xa0;cpu&#xa0;».</translation>
    </message>
    <message>
        <source>%1 is not a CLIP tokenizer (%2); choose another model.</source>
        <translation>%1 n’est pas un tokeniseur CLIP (%2)&#xa0;; choisissez un autre modèle.</translation>
    </message>
    <message>
        <source>%1 does not fit this model&apos;s vocabulary of %2 tokens; use the model&apos;s own tokenizer.</source>
        <translation>%1 ne correspond pas au vocabulaire de %2 jetons de ce modèle&#xa0;; utilisez le tokeniseur propre au modèle.</translation>
    </message>
    <message>
        <source>%1 is not a SentencePiece model; delete it and get it again.</source>
        <translation>%1 n’est pas un modèle SentencePiece&#xa0;; supprimez-le et récupérez-le de nouveau.</translation>
    </message>
    <message>
        <source>These runs differ in their hierarchy, or have no photo in common.</source>
        <translation>Ces essais n’ont pas la même hiérarchie, ou n’ont aucune photo en commun.</translation>
    </message>
    <message>
        <source>more than noise</source>
        <translation>au-delà du bruit</translation>
    </message>
    <message>
        <source>within noise</source>
        <translation>dans la marge de bruit</translation>
    </message>
    <message>
        <source>p &lt; %L1</source>
        <translation>p &lt; %L1</translation>
    </message>
    <message>
        <source>p = %L1</source>
        <translation>p = %L1</translation>
    </message>
    <message>
        <source>Photos in both: %L1.</source>
        <translation>Photos en commun&#xa0;: %L1.</translation>
    </message>
    <message>
        <source>Top-1 %1 points: %2 (%3). HD@1 %4 ± %5: %6.</source>
        <translation>Top-1 %1 points&#xa0;: %2 (%3). HD@1 %4 ± %5&#xa0;: %6.</translation>
    </message>
    <message>
        <source>It is in the table, but not in the folder.</source>
        <translation>La photo est dans le tableau, mais pas dans le dossier.</translation>
    </message>
    <message>
        <source>It was decided as something other than a class of this hierarchy.</source>
        <translation>La décision prise ne désigne aucune classe de cette hiérarchie.</translation>
    </message>
    <message>
        <source>Its class is switched off.</source>
        <translation>Sa classe est désactivée.</translation>
    </message>
    <message>
        <source>It is not in a class subfolder.</source>
        <translation>La photo n’est pas dans un sous-dossier de classe.</translation>
    </message>
    <message>
        <source>The table has no label for it.</source>
        <translation>Le tableau ne lui donne pas d’étiquette.</translation>
    </message>
    <message>
        <source>%1 holds no examples; they go in subfolders named after their classes. %2</source>
        <translation>%1 ne contient aucun exemple&#xa0;; placez-les dans des sous-dossiers portant le nom de leur classe. %2</translation>
    </message>
    <message>
        <source>“%1” names two classes; move or rename the inner folder.</source>
        <translation>«&#xa0;%1&#xa0;» désigne deux classes&#xa0;; déplacez ou renommez le dossier intérieur.</translation>
    </message>
    <message>
        <source>%1 is not a table of files and labels: %2; correct it and try again.</source>
        <translation>%1 n’est pas un tableau de fichiers et d’étiquettes&#xa0;: %2&#xa0;; corrigez-le et réessayez.</translation>
    </message>
    <message>
        <source>“%1” on line %2 fits several photos, so it needs its folder</source>
        <translation>«&#xa0;%1&#xa0;», à la ligne %2, correspond à plusieurs photos, il faut donc préciser son dossier</translation>
    </message>
    <message>
        <source>line %1 gives “%2” a second label</source>
        <translation>la ligne %1 donne une seconde étiquette à «&#xa0;%2&#xa0;»</translation>
    </message>
    <message>
        <source>%1 names none of the labelled photos.</source>
        <translation>%1 ne nomme aucune des photos étiquetées.</translation>
    </message>
    <message>
        <source>Labelled photos that %1 has no prediction for: %2.</source>
        <translation>Photos étiquetées sans prédiction dans %1&#xa0;: %2.</translation>
    </message>
    <message>
        <source>Photos left out of %1, since their prediction matches no class: %2. %3</source>
        <translation>Photos écartées de %1, car leur prédiction ne correspond à aucune classe&#xa0;: %2. %3</translation>
    </message>
    <message>
        <source>predictions from %1</source>
        <translation>prédictions issues de %1</translation>
    </message>
    <message>
        <source>photos left out for want of a usable one: %L1</source>
        <translation>photos écartées faute de prédiction exploitable&#xa0;: %L1</translation>
    </message>
    <message>
        <source>all</source>
        <translation>tout</translation>
    </message>
    <message>
        <source>right</source>
        <translation>correct</translation>
    </message>
    <message>
        <source>descriptions: %1</source>
        <translation>descriptions&#xa0;: %1</translation>
    </message>
    <message>
        <source>labels</source>
        <translation>étiquettes</translation>
    </message>
    <message>
        <source>common names</source>
        <translation>noms vernaculaires</translation>
    </message>
    <message>
        <source>scientific names</source>
        <translation>noms scientifiques</translation>
    </message>
    <message>
        <source>frequent names</source>
        <translation>noms fréquents</translation>
    </message>
    <message>
        <source>lineages</source>
        <translation>lignées</translation>
    </message>
    <message>
        <source>log-probabilities</source>
        <translation>log-probabilités</translation>
    </message>
    <message>
        <source>same kingdom</source>
        <translation>même règne</translation>
    </message>
    <message>
        <source>same phylum</source>
        <translation>même embranchement</translation>
    </message>
    <message>
        <source>same class</source>
        <translation>même classe</translation>
    </message>
    <message>
        <source>same order</source>
        <translation>même ordre</translation>
    </message>
    <message>
        <source>same family</source>
        <translation>même famille</translation>
    </message>
    <message>
        <source>same genus</source>
        <translation>même genre</translation>
    </message>
    <message>
        <source>other kingdom</source>
        <translation>autre règne</translation>
    </message>
    <message>
        <source>other phylum</source>
        <translation>autre embranchement</translation>
    </message>
    <message>
        <source>other class</source>
        <translation>autre classe</translation>
    </message>
    <message>
        <source>other order</source>
        <translation>autre ordre</translation>
    </message>
    <message>
        <source>other family</source>
        <translation>autre famille</translation>
    </message>
    <message>
        <source>other genus</source>
        <translation>autre genre</translation>
    </message>
    <message>
        <source>same %1</source>
        <translation>même %1</translation>
    </message>
    <message>
        <source>other %1</source>
        <translation>autre %1</translation>
    </message>
    <message>
        <source>Top-1</source>
        <translation>Top-1</translation>
    </message>
    <message>
        <source>Mean per class</source>
        <translation>Moyenne par classe</translation>
    </message>
    <message>
        <source>Severity</source>
        <translation>Gravité</translation>
    </message>
    <message>
        <source>HD@1</source>
        <translation>HD@1</translation>
    </message>
    <message>
        <source>The share of photos whose best candidate is right.</source>
        <translation>La part des photos dont le meilleur candidat est correct.</translation>
    </message>
    <message>
        <source>The same share, averaged over the classes that have photos.</source>
        <translation>La même part, en moyenne sur les classes qui ont des photos.</translation>
    </message>
    <message>
        <source>The mean distance in the hierarchy between a mistake and the truth. Lower is better, but more small mistakes lower it too, so read it beside the others.</source>
        <translation>La distance moyenne, dans la hiérarchie, entre une erreur et la vérité. Plus elle est basse, mieux c’est&#xa0;; mais multiplier les petites erreurs la fait aussi baisser&#xa0;: lisez-la avec les autres mesures.</translation>
    </message>
    <message>
        <source>The mean distance between the best candidate and the truth, over all photos. Lower is better.</source>
        <translation>La distance moyenne entre le meilleur candidat et la vérité, sur toutes les photos. Plus elle est basse, mieux c’est.</translation>
    </message>
    <message>
        <source>kingdom</source>
        <translation>règne</translation>
    </message>
    <message>
        <source>phylum</source>
        <translation>embranchement</translation>
    </message>
    <message>
        <source>class</source>
        <translation>classe</translation>
    </message>
    <message>
        <source>order</source>
        <translation>ordre</translation>
    </message>
    <message>
        <source>family</source>
        <translation>famille</translation>
    </message>
    <message>
        <source>genus</source>
        <translation>genre</translation>
    </message>
    <message>
        <source>species</source>
        <translation>espèce</translation>
    </message>
    <message>
        <source>%1%</source>
        <translation>%1&#xa0;%</translation>
    </message>
    <message>
        <source>%L1 to %L2</source>
        <translation>%L1 à %L2</translation>
    </message>
    <message>
        <source>distance %1</source>
        <translation>distance %1</translation>
    </message>
    <message>
        <source>Camtrap DP needs the place of “%1”; give its deployment a latitude and a longitude.</source>
        <translation>Camtrap DP exige la position de «&#xa0;%1&#xa0;»&#xa0;; donnez une latitude et une longitude à son déploiement.</translation>
    </message>
    <message>
        <source>Camtrap DP needs the time zone of “%1”; give its deployment a UTC offset, such as +02:00.</source>
        <translation>Camtrap DP exige le fuseau horaire de «&#xa0;%1&#xa0;»&#xa0;; donnez un décalage UTC à son déploiement, par exemple +02:00.</translation>
    </message>
    <message>
        <source>Camtrap DP requires coordinates; blur them instead of leaving them out.</source>
        <translation>Camtrap DP exige des coordonnées&#xa0;; floutez-les au lieu de les omettre.</translation>
    </message>
    <message>
        <source>Camtrap DP needs capture times, and none of these photos has one.</source>
        <translation>Camtrap DP exige des heures de prise de vue, et aucune de ces photos n’en a.</translation>
    </message>
    <message>
        <source>Before you publish it, put your own contributors, title and sampling design into datapackage.json.</source>
        <translation>Avant de publier, indiquez vos contributeurs, votre titre et votre plan d’échantillonnage dans datapackage.json.</translation>
    </message>
    <message>
        <source>Photos left out for want of a capture time: %L1.</source>
        <translation>Photos écartées faute d’heure de prise de vue&#xa0;: %L1.</translation>
    </message>
    <message>
        <source>Camtrap DP</source>
        <translation>Camtrap DP</translation>
    </message>
    <message>
        <source>A camera trap data package. Each deployment needs its place and its UTC offset.</source>
        <translation>Un paquet de données de piégeage photographique. Chaque déploiement doit avoir sa position et son décalage UTC.</translation>
    </message>
    <message>
        <source>%1 is a photo or a project, which this would replace; give another file.</source>
        <translation>%1 est une photo ou un projet, qui serait remplacé&#xa0;; indiquez un autre fichier.</translation>
    </message>
    <message>
        <source>%1 exists; give another name, or replace it with --overwrite.</source>
        <translation>%1 existe déjà&#xa0;; indiquez un autre nom, ou remplacez-le avec --overwrite.</translation>
    </message>
    <message>
        <source>it cannot be made a folder</source>
        <translation>impossible d’en faire un dossier</translation>
    </message>
    <message>
        <source>Names of sites, folders and files are as you gave them; check that they give no place away.</source>
        <translation>Les noms des sites, dossiers et fichiers restent tels quels&#xa0;; vérifiez qu’ils ne trahissent aucun lieu.</translation>
    </message>
    <message>
        <source>Its paths start from %1, which is the folder to open in Timelapse.</source>
        <translation>Les chemins partent de %1, le dossier à ouvrir dans Timelapse.</translation>
    </message>
    <message>
        <source>MegaDetector JSON</source>
        <translation>JSON MegaDetector</translation>
    </message>
    <message>
        <source>Recognitions for Timelapse and other tools that read MegaDetector&apos;s format.</source>
        <translation>Des identifications pour Timelapse et les autres outils qui lisent le format de MegaDetector.</translation>
    </message>
    <message>
        <source>No photo names an organism, so there are no occurrences to export.</source>
        <translation>Aucune photo ne désigne un organisme&#xa0;; il n’y a donc aucune occurrence à exporter.</translation>
    </message>
    <message>
        <source>Photos left out, since they show people, vehicles or nothing that is named: %L1.</source>
        <translation>Photos écartées, car elles montrent des personnes, des véhicules ou rien d’identifié&#xa0;: %L1.</translation>
    </message>
    <message>
        <source>Occurrences without a scientific name, which GBIF requires: %L1. Look up the hierarchy&apos;s names.</source>
        <translation>Occurrences sans nom scientifique, pourtant exigé par le GBIF&#xa0;: %L1. Recherchez les noms de la hiérarchie.</translation>
    </message>
    <message>
        <source>Occurrences without a date, which GBIF requires: %L1.</source>
        <translation>Occurrences sans date, pourtant exigée par le GBIF&#xa0;: %L1.</translation>
    </message>
    <message>
        <source>Occurrences without coordinates: %L1. Give each camera&apos;s place under Deployments.</source>
        <translation>Occurrences sans coordonnées&#xa0;: %L1. Indiquez le lieu de chaque appareil dans Déploiements.</translation>
    </message>
    <message>
        <source>Occurrences without a kingdom, by which GBIF tells namesakes apart: %L1.</source>
        <translation>Occurrences sans règne, qui permet au GBIF de distinguer les homonymes&#xa0;: %L1.</translation>
    </message>
    <message>
        <source>Darwin Core occurrences</source>
        <translation>Occurrences Darwin Core</translation>
    </message>
    <message>
        <source>An occurrence for each taxon in each burst, for GBIF: an archive if the name ends in .zip, else a table. People are left out.</source>
        <translation>Une occurrence par taxon et par rafale, pour le GBIF&#xa0;: une archive si le nom se termine par .zip, sinon un tableau. Les personnes sont exclues.</translation>
    </message>
    <message>
        <source>%1 is left as it is, since it cannot be read (%2).</source>
        <translation>%1 est laissé tel quel, car il est illisible (%2).</translation>
    </message>
    <message>
        <source>Sidecars written: %L1 of %L2.</source>
        <translation>Fichiers annexes écrits&#xa0;: %L1 sur %L2.</translation>
    </message>
    <message>
        <source>Keywords in XMP sidecars</source>
        <translation>Mots-clés en fichiers annexes XMP</translation>
    </message>
    <message>
        <source>A small file beside each photo, for digiKam, darktable and Lightroom. Those that exist keep all that they hold.</source>
        <translation>Un petit fichier à côté de chaque photo, pour digiKam, darktable et Lightroom. Ceux qui existent déjà gardent tout leur contenu.</translation>
    </message>
    <message>
        <source>Copies keep whatever coordinates their files hold, so those cannot be blurred or left out.</source>
        <translation>Les copies gardent les coordonnées contenues dans leurs fichiers, qui ne peuvent donc être ni floutées ni omises.</translation>
    </message>
    <message>
        <source>Copies sorted into folders</source>
        <translation>Copies classées en dossiers</translation>
    </message>
    <message>
        <source>A folder for each taxon with copies of its photos, and a table of them all.</source>
        <translation>Un dossier par taxon avec des copies de ses photos, et un tableau récapitulatif.</translation>
    </message>
    <message>
        <source>Table of photos (CSV)</source>
        <translation>Tableau des photos (CSV)</translation>
    </message>
    <message>
        <source>A row for each photo or box, for spreadsheets.</source>
        <translation>Une ligne par photo ou par cadre, pour les tableurs.</translation>
    </message>
    <message>
        <source>Species table (CSV)</source>
        <translation>Tableau des espèces (CSV)</translation>
    </message>
    <message>
        <source>Photos, independent detections and their rate, for each site and taxon.</source>
        <translation>Photos, détections indépendantes et taux de détection, par site et par taxon.</translation>
    </message>
    <message>
        <source>Activity (CSV)</source>
        <translation>Activité (CSV)</translation>
    </message>
    <message>
        <source>Independent detections by site, taxon, date and hour.</source>
        <translation>Détections indépendantes par site, taxon, date et heure.</translation>
    </message>
    <message>
        <source>it is not XMP</source>
        <translation>ce n’est pas du XMP</translation>
    </message>
    <message>
        <source>line %1 of meta.xml is not valid XML</source>
        <translation>la ligne %1 de meta.xml n’est pas du XML valide</translation>
    </message>
    <message>
        <source>it has no meta.xml and no table of taxa</source>
        <translation>il n’y a ni meta.xml ni tableau de taxons</translation>
    </message>
    <message>
        <source>it lacks the file %1</source>
        <translation>il manque le fichier %1</translation>
    </message>
    <message>
        <source>it has no subfolders; give one that has a subfolder for each class</source>
        <translation>ce dossier n’a aucun sous-dossier&#xa0;; indiquez-en un qui a un sous-dossier par classe</translation>
    </message>
    <message>
        <source>nothing in it has the rank “%1”</source>
        <translation>aucun élément n’a le rang «&#xa0;%1&#xa0;»</translation>
    </message>
    <message>
        <source>%1 is past the limit of 1 GB; use a part of it.</source>
        <translation>%1 dépasse la limite de 1&#xa0;Go&#xa0;; n’en utilisez qu’une partie.</translation>
    </message>
    <message>
        <source>all its classes are switched off</source>
        <translation>toutes ses classes sont désactivées</translation>
    </message>
    <message>
        <source>%1 is not a usable hierarchy: %2.</source>
        <translation>%1 n’est pas une hiérarchie utilisable&#xa0;: %2.</translation>
    </message>
    <message>
        <source>Cannot tell the format of %1; end its name with .json, .csv, .nwk or .txt.</source>
        <translation>Impossible de déterminer le format de %1&#xa0;; terminez son nom par .json, .csv, .nwk ou .txt.</translation>
    </message>
    <message>
        <source>&quot;domain&quot; has the wrong form; write it as &quot;bird&quot;</source>
        <translation>&quot;domain&quot; n’a pas la bonne forme&#xa0;; écrivez par exemple &quot;bird&quot;</translation>
    </message>
    <message>
        <source>a template has no place for the name; write each as &quot;a photo of a {name}.&quot;</source>
        <translation>un gabarit n’a pas d’emplacement pour le nom&#xa0;; écrivez chacun sous la forme &quot;a photo of a {name}.&quot;</translation>
    </message>
    <message>
        <source>it has no classes; list them under &quot;children&quot;</source>
        <translation>elle n’a aucune classe&#xa0;; énumérez-les sous &quot;children&quot;</translation>
    </message>
    <message>
        <source>the root</source>
        <translation>la racine</translation>
    </message>
    <message>
        <source>a child of “%1”</source>
        <translation>un enfant de «&#xa0;%1&#xa0;»</translation>
    </message>
    <message>
        <source>%1 has no name; write each node as {&quot;name&quot;: &quot;…&quot;, &quot;children&quot;: […]}</source>
        <translation>%1 n’a pas de nom&#xa0;; écrivez chaque nœud sous la forme {&quot;name&quot;: &quot;…&quot;, &quot;children&quot;: […]}</translation>
    </message>
    <message>
        <source>&quot;%1&quot; of “%2” has the wrong form; write it as %3</source>
        <translation>&quot;%1&quot; de «&#xa0;%2&#xa0;» n’a pas la bonne forme&#xa0;; écrivez plutôt %3</translation>
    </message>
    <message>
        <source>“%1” lists nodes under &quot;%2&quot;; call that key &quot;children&quot;</source>
        <translation>«&#xa0;%1&#xa0;» énumère des nœuds sous &quot;%2&quot;&#xa0;; nommez cette clé &quot;children&quot;</translation>
    </message>
    <message>
        <source>it is neither a tree nor a list; write each node as {&quot;name&quot;: &quot;…&quot;, &quot;children&quot;: […]}</source>
        <translation>ce n’est ni un arbre ni une liste&#xa0;; écrivez chaque nœud sous la forme {&quot;name&quot;: &quot;…&quot;, &quot;children&quot;: […]}</translation>
    </message>
    <message>
        <source>line %1 has another form than the first</source>
        <translation>la ligne %1 n’a pas la même forme que la première</translation>
    </message>
    <message>
        <source>the tree breaks off</source>
        <translation>l’arbre s’interrompt</translation>
    </message>
    <message>
        <source>%1 on line %2, at character %3</source>
        <translation>%1 à la ligne %2, au caractère %3</translation>
    </message>
    <message>
        <source>a quotation mark is never closed</source>
        <translation>un guillemet n’est jamais fermé</translation>
    </message>
    <message>
        <source>a comma is missing</source>
        <translation>il manque une virgule</translation>
    </message>
    <message>
        <source>the brackets do not match</source>
        <translation>les parenthèses ne sont pas appariées</translation>
    </message>
    <message>
        <source>a tip has no name</source>
        <translation>une feuille n’a pas de nom</translation>
    </message>
    <message>
        <source>“%1” is in other groups on line %2 than on line %3; keep one of them</source>
        <translation>«&#xa0;%1&#xa0;» n’est pas dans les mêmes groupes à la ligne %2 et à la ligne %3&#xa0;; ne gardez que l’une des deux</translation>
    </message>
    <message>
        <source>“%1” has two parents, on lines %2 and %3; keep one of them</source>
        <translation>«&#xa0;%1&#xa0;» a deux parents, aux lignes %2 et %3&#xa0;; n’en gardez qu’un</translation>
    </message>
    <message>
        <source>“%1” is the id of both line %2 and line %3; change one of them</source>
        <translation>«&#xa0;%1&#xa0;» est l’identifiant de la ligne %2 et de la ligne %3&#xa0;; changez l’un des deux</translation>
    </message>
    <message>
        <source>“%1” on line %2 is its own ancestor; correct its parent</source>
        <translation>«&#xa0;%1&#xa0;», à la ligne %2, est son propre ancêtre&#xa0;; corrigez son parent</translation>
    </message>
    <message>
        <source>it has no classes</source>
        <translation>elle n’a aucune classe</translation>
    </message>
    <message>
        <source>no column is recognised; head them with words such as family, scientific name, name or parent, or say what each holds</source>
        <translation>aucune colonne n’est reconnue&#xa0;; donnez-leur des en-têtes comme family, scientific name, name ou parent, ou précisez le contenu de chacune</translation>
    </message>
    <message>
        <source>line %1 has more cells than there are headings; put a name with a comma in quotation marks</source>
        <translation>la ligne %1 a plus de cellules qu’il n’y a d’en-têtes&#xa0;; mettez entre guillemets droits les noms qui contiennent une virgule</translation>
    </message>
    <message>
        <source>Rows that are not species were left out: %L1, such as “%2”.</source>
        <translation>Lignes écartées, car ce ne sont pas des espèces&#xa0;: %L1, dont «&#xa0;%2&#xa0;».</translation>
    </message>
    <message>
        <source>Classes in no group, since their cells are blank: %L1.</source>
        <translation>Classes sans groupe, car leurs cellules sont vides&#xa0;: %L1.</translation>
    </message>
    <message>
        <source>it cannot be read as a spreadsheet; save it again as xlsx, or as CSV</source>
        <translation>le fichier n’est pas lisible comme classeur&#xa0;; réenregistrez-le en xlsx ou en CSV</translation>
    </message>
    <message>
        <source>line %1 is not the id of one of ImageNet&apos;s 1,000 classes; write a name after any other id</source>
        <translation>la ligne %1 n’est pas l’identifiant de l’une des 1&#xa0;000 classes d’ImageNet&#xa0;; faites suivre d’un nom tout autre identifiant</translation>
    </message>
    <message>
        <source>%1 is not a file of counts; give each class as {&quot;name&quot;: &quot;…&quot;, &quot;alternates&quot;: {&quot;a name&quot;: 12}}.</source>
        <translation>%1 n’est pas un fichier de fréquences&#xa0;; donnez chaque classe sous la forme {&quot;name&quot;: &quot;…&quot;, &quot;alternates&quot;: {&quot;un nom&quot;: 12}}.</translation>
    </message>
    <message>
        <source>%1 names no class of this hierarchy.</source>
        <translation>%1 ne nomme aucune classe de cette hiérarchie.</translation>
    </message>
    <message>
        <source>The labels cannot be read: %1; write them as a,b,&quot;c, d&quot;.</source>
        <translation>Impossible de lire les étiquettes&#xa0;: %1&#xa0;; écrivez-les sous la forme a,b,&quot;c, d&quot;.</translation>
    </message>
    <message>
        <source>There are no labels; list them with commas between.</source>
        <translation>Il n’y a aucune étiquette&#xa0;; énumérez-les en les séparant par des virgules.</translation>
    </message>
    <message>
        <source>There is no hierarchy “%1”; give the path of a file, or one of: %2.</source>
        <translation>La hiérarchie «&#xa0;%1&#xa0;» n’existe pas&#xa0;; indiquez le chemin d’un fichier, ou l’une de celles-ci&#xa0;: %2.</translation>
    </message>
    <message>
        <source>%1 is not a table of aliases: %2; correct it and try again.</source>
        <translation>%1 n’est pas un tableau d’alias&#xa0;: %2&#xa0;; corrigez-le et réessayez.</translation>
    </message>
    <message>
        <source>“%1” fits several leaves; give the right one an alias of its own.</source>
        <translation>«&#xa0;%1&#xa0;» correspond à plusieurs feuilles&#xa0;; donnez à la bonne un alias qui lui soit propre.</translation>
    </message>
    <message>
        <source>“%1” is a group, not a leaf; the nearest is “%2”.</source>
        <translation>«&#xa0;%1&#xa0;» est un groupe, pas une feuille&#xa0;; la plus proche est «&#xa0;%2&#xa0;».</translation>
    </message>
    <message>
        <source>“%1” matches no leaf; the nearest is “%2”.</source>
        <translation>«&#xa0;%1&#xa0;» ne correspond à aucune feuille&#xa0;; la plus proche est «&#xa0;%2&#xa0;».</translation>
    </message>
    <message>
        <source>found</source>
        <translation>trouvé</translation>
    </message>
    <message>
        <source>only similar names</source>
        <translation>noms approchants seulement</translation>
    </message>
    <message>
        <source>several have this name</source>
        <translation>plusieurs portent ce nom</translation>
    </message>
    <message>
        <source>only its group</source>
        <translation>son groupe seulement</translation>
    </message>
    <message>
        <source>another class is this too</source>
        <translation>même taxon qu’une autre classe</translation>
    </message>
    <message>
        <source>not found</source>
        <translation>introuvable</translation>
    </message>
    <message>
        <source>it is past the limit of %L1 nodes or %L2 levels; use a part of it</source>
        <translation>elle dépasse la limite de %L1 nœuds ou de %L2 niveaux&#xa0;; n’en utilisez qu’une partie</translation>
    </message>
    <message>
        <source>its header is damaged or of an unsupported kind</source>
        <translation>son en-tête est endommagé ou d’un type non pris en charge</translation>
    </message>
    <message>
        <source>it is damaged, cut short or of an unsupported kind</source>
        <translation>le fichier est endommagé, tronqué ou d’un type non pris en charge</translation>
    </message>
    <message>
        <source>The picture cannot be decoded (%1).</source>
        <translation>Impossible de décoder l’image (%1).</translation>
    </message>
    <message>
        <source>At %1 × %2 pixels it is past the limit of %3 megapixels; scale it down.</source>
        <translation>Avec %1 × %2 pixels, l’image dépasse la limite de %3 mégapixels&#xa0;; réduisez-la.</translation>
    </message>
    <message>
        <source>Its EXIF data is damaged; what could be read of it was used.</source>
        <translation>Ses données EXIF sont endommagées&#xa0;; la partie lisible a été utilisée.</translation>
    </message>
    <message>
        <source>The file is damaged or cut short; what could be read was used.</source>
        <translation>Le fichier est endommagé ou tronqué&#xa0;; la partie lisible a été utilisée.</translation>
    </message>
    <message>
        <source>The video is damaged, or in a format that cannot be decoded.</source>
        <translation>La vidéo est endommagée, ou dans un format impossible à décoder.</translation>
    </message>
    <message>
        <source>The video is damaged or cut short; what could be read was used.</source>
        <translation>La vidéo est endommagée ou tronquée&#xa0;; la partie lisible a été utilisée.</translation>
    </message>
    <message>
        <source>The file is past the limit of 2 GB; scale the picture down.</source>
        <translation>Le fichier dépasse la limite de 2&#xa0;Go&#xa0;; réduisez l’image.</translation>
    </message>
    <message>
        <source>It is damaged, or not a picture in a supported format.</source>
        <translation>Le fichier est endommagé, ou n’est pas une image dans un format pris en charge.</translation>
    </message>
    <message>
        <source>The file is not there. If it has moved, open its new folder, and your decisions follow.</source>
        <translation>Le fichier est introuvable. S’il a été déplacé, ouvrez son nouveau dossier&#xa0;: vos décisions suivront.</translation>
    </message>
    <message>
        <source>It cannot be read (%1).</source>
        <translation>Lecture impossible (%1).</translation>
    </message>
    <message>
        <source>The file is empty.</source>
        <translation>Le fichier est vide.</translation>
    </message>
    <message>
        <source>There is no such file or folder.</source>
        <translation>Ce fichier ou dossier n’existe pas.</translation>
    </message>
    <message>
        <source>The folder cannot be read (%1).</source>
        <translation>Impossible de lire le dossier (%1).</translation>
    </message>
    <message>
        <source>Its name is not valid UTF-8; rename it.</source>
        <translation>Son nom n’est pas en UTF-8 valide&#xa0;; renommez-le.</translation>
    </message>
    <message>
        <source>It is a broken link, or not an ordinary file.</source>
        <translation>C’est un lien rompu, ou ce n’est pas un fichier ordinaire.</translation>
    </message>
    <message>
        <source>Cannot save %1 (%2) in %3 (%4); free some space or set HF_HOME to a writable folder, then try again.</source>
        <translation>Impossible d’enregistrer %1 (%2) dans %3 (%4)&#xa0;; libérez de l’espace ou faites pointer HF_HOME vers un dossier accessible en écriture, puis réessayez.</translation>
    </message>
    <message>
        <source>The download of %1 broke off (%2); check the connection and try again, and it will go on where it stopped.</source>
        <translation>Le téléchargement de %1 s’est interrompu (%2)&#xa0;; vérifiez la connexion et réessayez&#xa0;: il reprendra là où il s’est arrêté.</translation>
    </message>
    <message>
        <source>the disk is too full</source>
        <translation>le disque est trop plein</translation>
    </message>
    <message>
        <source>%1 was damaged on the way (its checksum is wrong); try again to download it afresh.</source>
        <translation>%1 a été endommagé pendant le transfert (somme de contrôle incorrecte)&#xa0;; réessayez pour le télécharger de nouveau.</translation>
    </message>
    <message>
        <source>Cannot write %1; check that the folder is writable and has free space.</source>
        <translation>Impossible d’écrire %1&#xa0;; vérifiez que le dossier est accessible en écriture et qu’il reste de l’espace.</translation>
    </message>
    <message>
        <source>Cannot delete %1; check its permissions.</source>
        <translation>Impossible de supprimer %1&#xa0;; vérifiez ses droits d’accès.</translation>
    </message>
    <message>
        <source>The model %1 has no file %2; choose another model.</source>
        <translation>Le modèle %1 n’a pas de fichier %2&#xa0;; choisissez un autre modèle.</translation>
    </message>
    <message>
        <source>The model %1 has not been downloaded, and HF_HUB_OFFLINE forbids it; unset that once, or choose a folder that holds the model.</source>
        <translation>Le modèle %1 n’a pas été téléchargé, et HF_HUB_OFFLINE l’interdit&#xa0;; retirez cette variable pour une fois, ou choisissez un dossier qui contient le modèle.</translation>
    </message>
    <message>
        <source>Cannot reach %1 to download the model %2 (%3); check the network and proxy settings and try again, or choose a folder that holds the model.</source>
        <translation>Impossible de joindre %1 pour télécharger le modèle %2 (%3)&#xa0;; vérifiez les paramètres du réseau et du proxy et réessayez, ou choisissez un dossier qui contient le modèle.</translation>
    </message>
    <message>
        <source>%1 does not answer like a model hub; sign in to the network if it asks for that, or check the mirror&apos;s address in the settings or in HF_ENDPOINT.</source>
        <translation>%1 ne répond pas comme un hub de modèles&#xa0;; identifiez-vous sur le réseau s’il le demande, ou vérifiez l’adresse du miroir dans les paramètres ou dans HF_ENDPOINT.</translation>
    </message>
    <message>
        <source>The model hub is busy or down (HTTP %1); try again in a few minutes.</source>
        <translation>Le hub de modèles est surchargé ou en panne (HTTP %1)&#xa0;; réessayez dans quelques minutes.</translation>
    </message>
    <message>
        <source>The model %1 is gated; accept its terms on the hub and set HF_TOKEN.</source>
        <translation>Le modèle %1 est à accès restreint&#xa0;; acceptez ses conditions sur le hub et définissez HF_TOKEN.</translation>
    </message>
    <message>
        <source>The hub has no model %1, or refuses access to it (HTTP %2); check the name, and HF_TOKEN if the model is private.</source>
        <translation>Le hub n’a pas de modèle %1, ou en refuse l’accès (HTTP %2)&#xa0;; vérifiez le nom, ainsi que HF_TOKEN si le modèle est privé.</translation>
    </message>
    <message>
        <source>That is not the address of an LLM server; write it as http://localhost:11434/v1.</source>
        <translation>Ce n’est pas l’adresse d’un serveur LLM&#xa0;; écrivez-la sous la forme http://localhost:11434/v1.</translation>
    </message>
    <message>
        <source>There is no key for %1; set %2, or enter one in the window&apos;s LLM settings.</source>
        <translation>Il n’y a pas de clé pour %1&#xa0;; définissez %2, ou saisissez-en une dans les paramètres du LLM de la fenêtre.</translation>
    </message>
    <message>
        <source>%1 lists no models (%2); check the address and the key.</source>
        <translation>%1 ne propose aucun modèle (%2)&#xa0;; vérifiez l’adresse et la clé.</translation>
    </message>
    <message>
        <source>Taxoscope&apos;s key for %1</source>
        <translation>Clé de Taxoscope pour %1</translation>
    </message>
    <message>
        <source>The system&apos;s keyring cannot keep the key (%1), so it lasts only until you quit.</source>
        <translation>Le trousseau du système ne peut pas conserver la clé (%1)&#xa0;; elle sera donc oubliée à la fermeture.</translation>
    </message>
    <message>
        <source>%1 rejects the setting “%2”, so it is left out.</source>
        <translation>%1 refuse le paramètre «&#xa0;%2&#xa0;», qui est donc omis.</translation>
    </message>
    <message>
        <source>Cannot reach %1 (%2); check the address and the network, and try again.</source>
        <translation>Impossible de joindre %1 (%2)&#xa0;; vérifiez l’adresse et le réseau, puis réessayez.</translation>
    </message>
    <message>
        <source>%1 sends no complete answer; check that it is a server of the kind “%2”.</source>
        <translation>%1 n’envoie pas de réponse complète&#xa0;; vérifiez qu’il s’agit d’un serveur de type «&#xa0;%2&#xa0;».</translation>
    </message>
    <message>
        <source>The credit or quota at %1 is used up (%2); add to it or wait, and try again.</source>
        <translation>Le crédit ou le quota chez %1 est épuisé (%2)&#xa0;; rechargez-le ou patientez, puis réessayez.</translation>
    </message>
    <message>
        <source>%1 does not answer (%2); check the model&apos;s name and the key, and try again.</source>
        <translation>%1 ne répond pas (%2)&#xa0;; vérifiez le nom du modèle et la clé, puis réessayez.</translation>
    </message>
    <message>
        <source>iNaturalist knows no place “%1”.</source>
        <translation>iNaturalist ne connaît aucun lieu «&#xa0;%1&#xa0;».</translation>
    </message>
    <message>
        <source>“%1” is not one place; write one of: %2.</source>
        <translation>«&#xa0;%1&#xa0;» ne désigne pas un lieu unique&#xa0;; écrivez l’un de ceux-ci&#xa0;: %2.</translation>
    </message>
    <message>
        <source>“%1” is not the name of one group on iNaturalist; give its scientific name, such as Aves.</source>
        <translation>«&#xa0;%1&#xa0;» ne désigne pas un groupe unique sur iNaturalist&#xa0;; indiquez son nom scientifique, par exemple Aves.</translation>
    </message>
    <message>
        <source>That is %L1 species, and iNaturalist lists at most %L2; choose a smaller group or place.</source>
        <translation>Cela fait %L1 espèces, et iNaturalist en liste au plus %L2&#xa0;; choisissez un groupe ou un lieu plus restreint.</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1 – %2</translation>
    </message>
    <message>
        <source>iNaturalist has no species of “%1” in “%2”.</source>
        <translation>iNaturalist n’a aucune espèce du groupe «&#xa0;%1&#xa0;» pour le lieu «&#xa0;%2&#xa0;».</translation>
    </message>
    <message>
        <source>%1 does not answer (%2); check the network and try again. What it has said so far is kept.</source>
        <translation>%1 ne répond pas (%2)&#xa0;; vérifiez le réseau et réessayez. Les réponses déjà reçues sont conservées.</translation>
    </message>
    <message>
        <source>Descriptions to moderate: %L1, with about %L2 tokens in.</source>
        <translation>Descriptions à modérer&#xa0;: %L1, soit environ %L2 jetons en entrée.</translation>
    </message>
    <message>
        <source>Closer to %1</source>
        <translation>Plus proche de «&#xa0;%1&#xa0;»</translation>
    </message>
    <message>
        <source>Descriptions on which the LLM gave no readable verdict: %L1; try a larger model.</source>
        <translation>Descriptions sans verdict lisible du LLM&#xa0;: %L1&#xa0;; essayez un modèle plus grand.</translation>
    </message>
    <message>
        <source>Shards are missing: %1. Run them again, or merge without them by --partial.</source>
        <translation>Il manque des lots&#xa0;: %1. Relancez-les, ou fusionnez sans eux avec --partial.</translation>
    </message>
    <message>
        <source>%1 has another model or hierarchy than the first project; merge only parts of one run.</source>
        <translation>%1 n’a pas le même modèle ou la même hiérarchie que le premier projet&#xa0;; ne fusionnez que les lots d’une même exécution.</translation>
    </message>
    <message>
        <source>%1 holds work of yours, which this would replace; give another name.</source>
        <translation>%1 contient votre travail, qui serait remplacé&#xa0;; indiquez un autre nom.</translation>
    </message>
    <message>
        <source>%1 cannot be opened as a project (%2); choose another file, or a backup of it.</source>
        <translation>Impossible d’ouvrir %1 comme projet (%2)&#xa0;; choisissez un autre fichier, ou une sauvegarde de celui-ci.</translation>
    </message>
    <message>
        <source>There is no project %1; it may have been moved or deleted.</source>
        <translation>Le projet %1 est introuvable&#xa0;; il a peut-être été déplacé ou supprimé.</translation>
    </message>
    <message>
        <source>%1 is open in another window; close it there first.</source>
        <translation>%1 est ouvert dans une autre fenêtre&#xa0;; fermez-le d’abord dans celle-ci.</translation>
    </message>
    <message>
        <source>%1 is not a Taxoscope project.</source>
        <translation>%1 n’est pas un projet Taxoscope.</translation>
    </message>
    <message>
        <source>%1 is from a newer Taxoscope; update this one to open it.</source>
        <translation>%1 provient d’une version plus récente de Taxoscope&#xa0;; faites la mise à jour pour l’ouvrir.</translation>
    </message>
    <message>
        <source>%1 has no hierarchy yet; choose one in the window.</source>
        <translation>%1 n’a pas encore de hiérarchie&#xa0;; choisissez-en une dans la fenêtre.</translation>
    </message>
    <message>
        <source>it cannot be written</source>
        <translation>écriture impossible</translation>
    </message>
    <message>
        <source>Changes cannot be stored in %1 (%2); free some space, or save the project elsewhere.</source>
        <translation>Impossible d’enregistrer les modifications dans %1 (%2)&#xa0;; libérez de l’espace, ou enregistrez le projet ailleurs.</translation>
    </message>
    <message>
        <source>A name cannot be empty.</source>
        <translation>Un nom ne peut pas être vide.</translation>
    </message>
    <message>
        <source>A template needs {name} in the place of the name.</source>
        <translation>Un gabarit doit contenir {name} à l’emplacement du nom.</translation>
    </message>
    <message>
        <source>Names</source>
        <translation>Noms</translation>
    </message>
    <message>
        <source>Templates, for all classes</source>
        <translation>Gabarits, pour toutes les classes</translation>
    </message>
    <message>
        <source>That cannot be done, since then %1.</source>
        <translation>Impossible, car la hiérarchie serait inutilisable&#xa0;: %1.</translation>
    </message>
    <message>
        <source>At least one class must stay switched on.</source>
        <translation>Au moins une classe doit rester activée.</translation>
    </message>
    <message>
        <source>Another class has that name.</source>
        <translation>Une autre classe porte ce nom.</translation>
    </message>
    <message>
        <source>The text</source>
        <translation>Le texte</translation>
    </message>
    <message>
        <source>The hierarchy has all of these already.</source>
        <translation>La hiérarchie contient déjà tous ces noms.</translation>
    </message>
    <message>
        <source>A group cannot move into itself.</source>
        <translation>Un groupe ne peut pas être déplacé dans lui-même.</translation>
    </message>
    <message>
        <source>Only a group can be capped; answers then name it, and none of its members.</source>
        <translation>Seul un groupe peut être plafonné&#xa0;; les réponses nomment alors ce groupe, et aucun de ses membres.</translation>
    </message>
    <message>
        <source>Merge classes with classes, or groups with groups that do not lie within them.</source>
        <translation>Fusionnez des classes entre elles, ou des groupes qui ne sont pas inclus l’un dans l’autre.</translation>
    </message>
    <message>
        <source>names, %1% in a template</source>
        <translation>noms, à %1&#xa0;% dans un gabarit</translation>
    </message>
    <message>
        <source>bare names</source>
        <translation>noms seuls</translation>
    </message>
    <message>
        <source>%1, drawn %2% toward any descriptions</source>
        <translation>%1, rapprochés à %2&#xa0;% des éventuelles descriptions</translation>
    </message>
    <message>
        <source>Your descriptions</source>
        <translation>Vos descriptions</translation>
    </message>
    <message>
        <source>Bundled field marks</source>
        <translation>Critères de terrain fournis</translation>
    </message>
    <message>
        <source>%1 describes no class of this hierarchy; choose the hierarchy that it was written for.</source>
        <translation>%1 ne décrit aucune classe de cette hiérarchie&#xa0;; choisissez celle pour laquelle ce fichier a été écrit.</translation>
    </message>
    <message>
        <source>Names in %1 that match no class: %2, such as “%3”.</source>
        <translation>Noms dans %1 qui ne correspondent à aucune classe&#xa0;: %2, dont «&#xa0;%3&#xa0;».</translation>
    </message>
    <message>
        <source>%1 is not a file of descriptions (see “%2”); write it as {&quot;class&quot;: [&quot;text&quot;, …], …}.</source>
        <translation>%1 n’est pas un fichier de descriptions (voir «&#xa0;%2&#xa0;»)&#xa0;; écrivez-le sous la forme {&quot;classe&quot;: [&quot;texte&quot;, …], …}.</translation>
    </message>
    <message>
        <source>A refusal</source>
        <translation>Refus</translation>
    </message>
    <message>
        <source>Cut off</source>
        <translation>Texte tronqué</translation>
    </message>
    <message>
        <source>Says nothing of looks</source>
        <translation>Ne dit rien de l’aspect</translation>
    </message>
    <message>
        <source>A duplicate</source>
        <translation>Doublon</translation>
    </message>
    <message>
        <source>Closer to another class</source>
        <translation>Plus proche d’une autre classe</translation>
    </message>
    <message>
        <source>Stereotyped or offensive</source>
        <translation>Stéréotype ou propos offensant</translation>
    </message>
    <message>
        <source>Bare names, refined by whatever descriptions there are</source>
        <translation>Les noms seuls, affinés par les descriptions disponibles</translation>
    </message>
    <message>
        <source>Each name in the hierarchy&apos;s templates, such as “a photo of a …”</source>
        <translation>Chaque nom dans les gabarits de la hiérarchie, comme «&#xa0;a photo of a …&#xa0;»</translation>
    </message>
    <message>
        <source>As clip, but chooses the class with the least expected distance from the truth</source>
        <translation>Comme clip, mais choisit la classe dont la distance attendue à la vérité est la plus faible</translation>
    </message>
    <message>
        <source>An LLM&apos;s answers to general questions about each class</source>
        <translation>Les réponses d’un LLM à des questions générales sur chaque classe</translation>
    </message>
    <message>
        <source>An LLM&apos;s comparisons of each class with its relatives in the hierarchy</source>
        <translation>Les comparaisons, par un LLM, de chaque classe avec ses proches dans la hiérarchie</translation>
    </message>
    <message>
        <source>Lists of features, in ever closer comparisons along the hierarchy</source>
        <translation>Des listes de caractères, par comparaisons de plus en plus fines le long de la hiérarchie</translation>
    </message>
    <message>
        <source>Lists of features, in ever closer comparisons among similar classes</source>
        <translation>Des listes de caractères, par comparaisons de plus en plus fines entre classes semblables</translation>
    </message>
    <message>
        <source>“Here is a photo of the …”, with or without an LLM&apos;s features</source>
        <translation>«&#xa0;Here is a photo of the …&#xa0;», avec ou sans caractères fournis par un LLM</translation>
    </message>
    <message>
        <source>An LLM&apos;s list of visible features for each class</source>
        <translation>La liste, par un LLM, des caractères visibles de chaque classe</translation>
    </message>
    <message>
        <source>These descriptions do not say which group each is of; use all groups, or give a file for each, as in lp=A,ap=B,g=C.</source>
        <translation>Ces descriptions n’indiquent pas leur groupe&#xa0;; utilisez tous les groupes, ou donnez un fichier pour chacun, comme dans lp=A,ap=B,g=C.</translation>
    </message>
    <message>
        <source>The method %1 needs descriptions of its kind; give a file of them, fetch the published ones, or ask an LLM.</source>
        <translation>La méthode %1 a besoin de descriptions qui lui sont propres&#xa0;; fournissez-en un fichier, téléchargez celles qui sont publiées, ou interrogez un LLM.</translation>
    </message>
    <message>
        <source>Classes that %1 scores by name, for lack of descriptions: %2, such as “%3”.</source>
        <translation>Classes que %1 évalue d’après leur nom, faute de descriptions&#xa0;: %2, dont «&#xa0;%3&#xa0;».</translation>
    </message>
    <message>
        <source>Looking for photos…</source>
        <translation>Recherche des photos…</translation>
    </message>
    <message>
        <source>Getting ready…</source>
        <translation>Préparation…</translation>
    </message>
    <message>
        <source>Downloading the model…</source>
        <translation>Téléchargement du modèle…</translation>
    </message>
    <message>
        <source>Downloading the model, once: %L1 of %L2 MB</source>
        <translation>Téléchargement initial du modèle&#xa0;: %L1 sur %L2&#xa0;Mo</translation>
    </message>
    <message>
        <source>Encoding names and descriptions, once: %L1 of %L2</source>
        <translation>Encodage initial des noms et descriptions&#xa0;: %L1 sur %L2</translation>
    </message>
    <message>
        <source>Asking the LLM: %L1 of %L2</source>
        <translation>Interrogation du LLM&#xa0;: %L1 sur %L2</translation>
    </message>
    <message>
        <source>Looking up: %L1 of %L2</source>
        <translation>Recherche&#xa0;: %L1 sur %L2</translation>
    </message>
    <message>
        <source>Identifying photos: %L1 of %L2</source>
        <translation>Identification des photos&#xa0;: %L1 sur %L2</translation>
    </message>
    <message>
        <source>Reading examples: %L1 of %L2</source>
        <translation>Lecture des exemples&#xa0;: %L1 sur %L2</translation>
    </message>
    <message>
        <source>Searching frames that look blank: %L1 of %L2</source>
        <translation>Exploration des images qui semblent vides&#xa0;: %L1 sur %L2</translation>
    </message>
    <message>
        <source>%L1 more texts were cut likewise.</source>
        <translation>Autres textes tronqués de même&#xa0;: %L1.</translation>
    </message>
    <message>
        <source>Questions: %L1, of which %L2 already had an answer.</source>
        <translation>Questions&#xa0;: %L1, dont %L2 ayant déjà une réponse.</translation>
    </message>
    <message>
        <source>Questions that %1 refused or left empty: %2, such as one about “%3”; try again, or with another model.</source>
        <translation>Questions refusées ou laissées sans réponse par %1&#xa0;: %2, dont une sur «&#xa0;%3&#xa0;»&#xa0;; réessayez, au besoin avec un autre modèle.</translation>
    </message>
    <message>
        <source>%1 answers nothing, perhaps spending all its tokens on reasoning; choose a model that can answer without reasoning.</source>
        <translation>%1 ne répond rien, peut-être parce qu’il dépense tous ses jetons à raisonner&#xa0;; choisissez un modèle capable de répondre sans raisonnement.</translation>
    </message>
    <message>
        <source>A text is too long for the model and was cut after “%1”.</source>
        <translation>Un texte trop long pour le modèle a été tronqué après «&#xa0;%1&#xa0;».</translation>
    </message>
    <message>
        <source>The example %1 is left out. %2</source>
        <translation>L’exemple %1 est écarté. %2</translation>
    </message>
    <message>
        <source>Cannot fetch a photo from %1 (%2); try again.</source>
        <translation>Impossible de télécharger une photo depuis %1 (%2)&#xa0;; réessayez.</translation>
    </message>
    <message>
        <source>That is %L1 classes, and the limit is %L2; use a part of the hierarchy, or switch the rest off.</source>
        <translation>Cela fait %L1 classes, pour une limite de %L2&#xa0;; n’utilisez qu’une partie de la hiérarchie, ou désactivez le reste.</translation>
    </message>
    <message>
        <source>Photos: %L1, with their credits in credits.csv.</source>
        <translation>Photos&#xa0;: %L1, avec leurs crédits dans credits.csv.</translation>
    </message>
    <message>
        <source>Classes without a scientific name or an open photo: %L1, such as “%2”.</source>
        <translation>Classes sans nom scientifique ou sans photo sous licence ouverte&#xa0;: %L1, dont «&#xa0;%2&#xa0;».</translation>
    </message>
    <message>
        <source>Every class is in a group already.</source>
        <translation>Toutes les classes sont déjà dans un groupe.</translation>
    </message>
    <message>
        <source>%1 proposed no groups in a form that can be read; try a larger model.</source>
        <translation>%1 n’a proposé aucun groupe sous une forme lisible&#xa0;; essayez un modèle plus grand.</translation>
    </message>
    <message>
        <source>The model %1 lacks the file %2; add it, or choose another model.</source>
        <translation>Il manque le fichier %2 au modèle %1&#xa0;; ajoutez-le, ou choisissez un autre modèle.</translation>
    </message>
    <message>
        <source>Cannot read %1; check its permissions.</source>
        <translation>Impossible de lire %1&#xa0;; vérifiez ses droits d’accès.</translation>
    </message>
    <message>
        <source>The model file %1 was damaged and has been removed; try again to download it afresh.</source>
        <translation>Le fichier de modèle %1 était endommagé et a été supprimé&#xa0;; réessayez pour le télécharger de nouveau.</translation>
    </message>
    <message>
        <source>The model file %1 is damaged; delete it and get it again.</source>
        <translation>Le fichier de modèle %1 est endommagé&#xa0;; supprimez-le et récupérez-le de nouveau.</translation>
    </message>
    <message>
        <source>There is no model “%1”; give a folder, a hub repository (owner/name), or one of: %2.</source>
        <translation>Le modèle «&#xa0;%1&#xa0;» n’existe pas&#xa0;; indiquez un dossier, un dépôt du hub (propriétaire/nom), ou l’un de ceux-ci&#xa0;: %2.</translation>
    </message>
    <message>
        <source>The model %1 has no model.safetensors or open_clip_model.safetensors; choose one that has, since other forms of weights can run code.</source>
        <translation>Le modèle %1 n’a ni model.safetensors ni open_clip_model.safetensors&#xa0;; choisissez-en un qui en dispose, car les autres formats de poids peuvent exécuter du code.</translation>
    </message>
    <message>
        <source>Cannot fetch the published descriptions from %1 (%2); check the network and try again.</source>
        <translation>Impossible de télécharger les descriptions publiées depuis %1 (%2)&#xa0;; vérifiez le réseau et réessayez.</translation>
    </message>
    <message>
        <source>Descriptions are published only for the classes of CUB-200, Food-101, UCF-101, SUN-324 and ImageNet; for these, ask an LLM.</source>
        <translation>Des descriptions ne sont publiées que pour les classes de CUB-200, Food-101, UCF-101, SUN-324 et ImageNet&#xa0;; pour vos classes, interrogez un LLM.</translation>
    </message>
    <message>
        <source>Questions to ask: %L1. Requests: %L2. Tokens: about %L3 in, and at most %L4 out.</source>
        <translation>Questions à poser&#xa0;: %L1. Requêtes&#xa0;: %L2. Jetons&#xa0;: environ %L3 en entrée, et au plus %L4 en sortie.</translation>
    </message>
    <message>
        <source>Chose λ = %1 for %2 on %L3 photos.</source>
        <translation>λ = %1 retenu pour %2 sur %L3 photos.</translation>
    </message>
    <message>
        <source>%1, with CRM</source>
        <translation>%1, avec CRM</translation>
    </message>
    <message>
        <source>Chose for auto: %1. On these %L2 photos HD@1 is %L3 with it, %L4 with names alone, and %L5 in cross-validation.</source>
        <translation>Choix pour auto&#xa0;: %1. Sur ces %L2 photos, HD@1 vaut %L3 avec ce choix, %L4 avec les noms seuls et %L5 en validation croisée.</translation>
    </message>
    <message>
        <source>There is no labelled photo to tune %1 on.</source>
        <translation>Il n’y a aucune photo étiquetée pour optimiser %1.</translation>
    </message>
    <message>
        <source>Cannot keep results in the cache %1 (%2), so the next run will be slow again; free some space or set XDG_CACHE_HOME to a writable folder.</source>
        <translation>Impossible de conserver les résultats dans le cache %1 (%2), la prochaine exécution sera donc aussi lente&#xa0;; libérez de l’espace ou faites pointer XDG_CACHE_HOME vers un dossier accessible en écriture.</translation>
    </message>
    <message>
        <source>Another run is writing %1; wait for it, or choose another file.</source>
        <translation>Une autre exécution est en train d’écrire %1&#xa0;; attendez qu’elle se termine, ou choisissez un autre fichier.</translation>
    </message>
    <message>
        <source>The hierarchy has no group “%1” to cap; “hierarchy show” lists its groups.</source>
        <translation>La hiérarchie n’a pas de groupe «&#xa0;%1&#xa0;» à plafonner&#xa0;; «&#xa0;hierarchy show&#xa0;» liste ses groupes.</translation>
    </message>
    <message>
        <source>Names on the checklist that the hierarchy lacks, which no photo can get: %1, such as “%2”.</source>
        <translation>Noms de la liste régionale absents de la hiérarchie, qu’aucune photo ne peut recevoir&#xa0;: %1, dont «&#xa0;%2&#xa0;».</translation>
    </message>
    <message>
        <source>“%1” must be a date such as 2026-05-31, or 2026-05-31 14:30</source>
        <translation>«&#xa0;%1&#xa0;» doit être une date comme 2026-05-31 ou 2026-05-31 14:30</translation>
    </message>
    <message>
        <source>latitude and longitude must be decimal degrees, such as 51.496 and -4.774</source>
        <translation>la latitude et la longitude doivent être en degrés décimaux, comme 51.496 et -4.774</translation>
    </message>
    <message>
        <source>it names no folder</source>
        <translation>aucun dossier n’est indiqué</translation>
    </message>
    <message>
        <source>an offset must be hours and minutes, such as +02:00 or -0:45</source>
        <translation>un décalage doit être en heures et minutes, comme +02:00 ou -0:45</translation>
    </message>
    <message>
        <source>it ends before it starts</source>
        <translation>la fin précède le début</translation>
    </message>
    <message>
        <source>on line %1, %2</source>
        <translation>à la ligne %1, %2</translation>
    </message>
    <message>
        <source>for “%1”, %2</source>
        <translation>pour «&#xa0;%1&#xa0;», %2</translation>
    </message>
    <message>
        <source>%1 is not a table of deployments: %2.</source>
        <translation>%1 n’est pas un tableau de déploiements&#xa0;: %2.</translation>
    </message>
    <message>
        <source>its boxes are in pixels, not in fractions</source>
        <translation>ses cadres sont en pixels, et non en fractions</translation>
    </message>
    <message>
        <source>%1 is not an output file of MegaDetector or SpeciesNet (%2).</source>
        <translation>%1 n’est pas un fichier de sortie de MegaDetector ou de SpeciesNet (%2).</translation>
    </message>
    <message>
        <source>%1 has detections for none of these photos.</source>
        <translation>%1 ne contient de détections pour aucune de ces photos.</translation>
    </message>
    <message>
        <source>Photos without an entry in %1: %2. They are identified as usual.</source>
        <translation>Photos sans entrée dans %1&#xa0;: %2. Elles sont identifiées comme d’habitude.</translation>
    </message>
    <message>
        <source>Named</source>
        <translation>Identifié</translation>
    </message>
    <message>
        <source>Not sure</source>
        <translation>Incertain</translation>
    </message>
    <message>
        <source>Blank</source>
        <translation>Vide</translation>
    </message>
    <message>
        <source>None of these</source>
        <translation>Hors hiérarchie</translation>
    </message>
    <message>
        <source>Cannot be read</source>
        <translation>Illisible</translation>
    </message>
    <message>
        <source>Waiting…</source>
        <translation>En attente…</translation>
    </message>
    <message>
        <source>Named photos without a capture time, which count as no detection: %L1.</source>
        <translation>Photos identifiées sans heure de prise de vue, qui ne comptent pas comme détections&#xa0;: %L1.</translation>
    </message>
    <message>
        <source>A group counts as no detection at a time when one of its members was named.</source>
        <translation>Un groupe ne compte pas comme détection quand l’un de ses membres a été identifié au même moment.</translation>
    </message>
    <message>
        <source>Where a deployment has no dates, its trap-nights run from its first photo to its last.</source>
        <translation>Quand un déploiement n’a pas de dates, ses nuits-pièges vont de sa première à sa dernière photo.</translation>
    </message>
    <message>
        <source>Photos that are missing, cannot be read or have no answer yet: %L1.</source>
        <translation>Photos manquantes, illisibles ou encore sans réponse&#xa0;: %L1.</translation>
    </message>
    <message>
        <source>Photos from outside their deployment&apos;s dates, which count as no detection: %L1. Check the dates and the clock offset.</source>
        <translation>Photos prises hors des dates de leur déploiement, qui ne comptent pas comme détections&#xa0;: %L1. Vérifiez les dates et le décalage d’horloge.</translation>
    </message>
    <message>
        <source>No photo lies in the deployment “%1”, whose nights still count.</source>
        <translation>Aucune photo n’appartient au déploiement «&#xa0;%1&#xa0;», dont les nuits comptent malgré tout.</translation>
    </message>
    <message>
        <source>No deployment has the folder “%1”, so it is a site of its own.</source>
        <translation>Aucun déploiement n’a le dossier «&#xa0;%1&#xa0;», qui forme donc un site à part.</translation>
    </message>
    <message>
        <source>Further notes of this kind: %L1.</source>
        <translation>Autres remarques de ce type&#xa0;: %L1.</translation>
    </message>
    <message>
        <source>Detections by hour</source>
        <translation>Détections par heure</translation>
    </message>
    <message>
        <source>Detections by day</source>
        <translation>Détections par jour</translation>
    </message>
    <message>
        <source>Detections per %L1 days</source>
        <translation>Détections par période de %L1 jours</translation>
    </message>
    <message>
        <source>mistakes</source>
        <translation>erreurs</translation>
    </message>
    <message>
        <source>Cannot tell the format of %1; end its name with .png, .svg, .pdf or .csv.</source>
        <translation>Impossible de déterminer le format de %1&#xa0;; terminez son nom par .png, .svg, .pdf ou .csv.</translation>
    </message>
    <message>
        <source>%L1%</source>
        <translation>%L1&#xa0;%</translation>
    </message>
    <message>
        <source>Confusion matrix</source>
        <translation>Matrice de confusion</translation>
    </message>
    <message>
        <source>Predicted: %1</source>
        <translation>Prédiction&#xa0;: %1</translation>
    </message>
    <message>
        <source>Truth ↓   Predicted →</source>
        <translation>Vérité ↓   Prédiction →</translation>
    </message>
    <message>
        <source>Prec.</source>
        <translation>Préc.</translation>
    </message>
    <message>
        <source>Recall</source>
        <translation>Rappel</translation>
    </message>
    <message>
        <source>Precision: of the photos put in a group, the share that belong there.
Recall: of a group&apos;s photos, the share that are put there.</source>
        <translation>Précision&#xa0;: parmi les photos classées dans un groupe, la part qui lui appartient.
Rappel&#xa0;: parmi les photos d’un groupe, la part qui y est classée.</translation>
    </message>
    <message>
        <source>something outside %1</source>
        <translation>hors de «&#xa0;%1&#xa0;»</translation>
    </message>
    <message>
        <source>anything</source>
        <translation>toute classe</translation>
    </message>
    <message>
        <source>%1 taken for %2</source>
        <translation>%1 → %2</translation>
    </message>
    <message>
        <source>%1k</source>
        <translation>%1k</translation>
    </message>
    <message>
        <source>%1: %2 of %3</source>
        <translation>%1&#xa0;: %2 sur %3</translation>
    </message>
    <message>
        <source>%1
Photos: %2. Predicted: %3.</source>
        <translation>%1
Photos&#xa0;: %2. Prédictions&#xa0;: %3.</translation>
    </message>
    <message>
        <source>Collapse %1</source>
        <translation>Replier %1</translation>
    </message>
    <message>
        <source>Expand %1</source>
        <translation>Déplier %1</translation>
    </message>
    <message>
        <source>Methods compared; better lies farther out</source>
        <translation>Méthodes comparées&#xa0;; les meilleures vers l’extérieur</translation>
    </message>
    <message>
        <source>%1 to %2</source>
        <translation>%1 à %2</translation>
    </message>
    <message>
        <source>%1
From the inner ring to the outer: %2</source>
        <translation>%1
De l’anneau intérieur à l’anneau extérieur&#xa0;: %2</translation>
    </message>
    <message>
        <source>There are none.</source>
        <translation>Il n’y en a pas.</translation>
    </message>
    <message>
        <source>%1 taken for %2: %3</source>
        <translation>«&#xa0;%1&#xa0;» pris pour «&#xa0;%2&#xa0;»&#xa0;: %3</translation>
    </message>
    <message>
        <source>Most confused pairs</source>
        <translation>Paires les plus confondues</translation>
    </message>
    <message>
        <source>Truth → prediction</source>
        <translation>Vérité → prédiction</translation>
    </message>
    <message>
        <source>Photos</source>
        <translation>Photos</translation>
    </message>
    <message>
        <source>Distance</source>
        <translation>Distance</translation>
    </message>
    <message>
        <source>%1
Right: %2 of %3</source>
        <translation>%1
Correctes&#xa0;: %2 sur %3</translation>
    </message>
    <message>
        <source>mistakes among %1</source>
        <translation>erreurs dans «&#xa0;%1&#xa0;»</translation>
    </message>
    <message>
        <source>Accuracy by group</source>
        <translation>Exactitude par groupe</translation>
    </message>
    <message>
        <source>Weakest first</source>
        <translation>Les plus faibles d’abord</translation>
    </message>
    <message>
        <source>Severity of mistakes</source>
        <translation>Gravité des erreurs</translation>
    </message>
    <message>
        <source>Distance from the truth</source>
        <translation>Distance à la vérité</translation>
    </message>
    <message>
        <source>Mistakes</source>
        <translation>Erreurs</translation>
    </message>
    <message>
        <source>mistakes at distance %1</source>
        <translation>erreurs de distance %1</translation>
    </message>
    <message>
        <source>Any taxon</source>
        <translation>Tous les taxons</translation>
    </message>
    <message>
        <source>%1 (%2), the group</source>
        <translation>%1 (%2), le groupe</translation>
    </message>
    <message>
        <source>Choose a Class or a Group</source>
        <translation>Choisir une classe ou un groupe</translation>
    </message>
    <message>
        <source>Choose a Class</source>
        <translation>Choisir une classe</translation>
    </message>
    <message>
        <source>Type a name</source>
        <translation>Saisissez un nom</translation>
    </message>
    <message>
        <source>Name of the class</source>
        <translation>Nom de la classe</translation>
    </message>
    <message>
        <source>&lt;1%</source>
        <translation>&lt;1&#xa0;%</translation>
    </message>
    <message>
        <source>&gt;99%</source>
        <translation>&gt;99&#xa0;%</translation>
    </message>
    <message>
        <source>Clear</source>
        <translation>Effacer</translation>
    </message>
    <message>
        <source>Progress</source>
        <translation>Progression</translation>
    </message>
    <message>
        <source>Identifies photos against any label hierarchy, without training. The source is under the MIT licence; libraries and models have licences of their own.</source>
        <translation>Identifie des photos selon n’importe quelle hiérarchie d’étiquettes, sans entraînement. Le code source est sous licence MIT&#xa0;; les bibliothèques et les modèles ont leurs propres licences.</translation>
    </message>
    <message>
        <source>Device: %1. Cores: %L2. System: %3.</source>
        <translation>Processeur&#xa0;: %1. Cœurs&#xa0;: %L2. Système&#xa0;: %3.</translation>
    </message>
    <message>
        <source>If you publish results, please cite the papers whose methods it follows:</source>
        <translation>Si vous publiez des résultats, merci de citer les articles dont Taxoscope suit les méthodes&#xa0;:</translation>
    </message>
    <message>
        <source>The Spanish, French and Chinese interfaces are model-translated.</source>
        <translation>Les interfaces en espagnol, en français et en chinois sont traduites par un modèle de langage.</translation>
    </message>
    <message>
        <source>About Taxoscope</source>
        <translation>À propos de Taxoscope</translation>
    </message>
    <message>
        <source>C&amp;opy</source>
        <translation>&amp;Copier</translation>
    </message>
    <message>
        <source>Run</source>
        <translation>Essai</translation>
    </message>
    <message>
        <source>Fixed</source>
        <translation>Corrigées</translation>
    </message>
    <message>
        <source>Broken</source>
        <translation>Dégradées</translation>
    </message>
    <message>
        <source>Difference</source>
        <translation>Différence</translation>
    </message>
    <message>
        <source>Results</source>
        <translation>Résultats</translation>
    </message>
    <message>
        <source>Ranges are 95% confidence intervals.</source>
        <translation>Les plages sont des intervalles de confiance à 95&#xa0;%.</translation>
    </message>
    <message>
        <source>* Tuned on these photos, which flatters it.</source>
        <translation>* Optimisé sur ces photos, ce qui flatte le résultat.</translation>
    </message>
    <message>
        <source>Against %1</source>
        <translation>Par rapport à %1</translation>
    </message>
    <message>
        <source>Truth: %1</source>
        <translation>Vérité&#xa0;: %1</translation>
    </message>
    <message>
        <source>The worst mistakes of %1</source>
        <translation>Les pires erreurs de «&#xa0;%1&#xa0;»</translation>
    </message>
    <message>
        <source>Cannot tell the format of %1; end its name with .pdf or .html.</source>
        <translation>Impossible de déterminer le format de %1&#xa0;; terminez son nom par .pdf ou .html.</translation>
    </message>
    <message>
        <source>Mistakes on %1</source>
        <translation>Erreurs sur %1</translation>
    </message>
    <message>
        <source>Setting</source>
        <translation>Réglage</translation>
    </message>
    <message>
        <source>Value</source>
        <translation>Valeur</translation>
    </message>
    <message>
        <source>Made</source>
        <translation>Création</translation>
    </message>
    <message>
        <source>%1, with Taxoscope %2</source>
        <translation>%1, avec Taxoscope %2</translation>
    </message>
    <message>
        <source>Hierarchy</source>
        <translation>Hiérarchie</translation>
    </message>
    <message>
        <source>%1; classes: %2, height: %3</source>
        <translation>%1&#xa0;; classes&#xa0;: %2, hauteur&#xa0;: %3</translation>
    </message>
    <message>
        <source>Settings</source>
        <translation>Paramètres</translation>
    </message>
    <message>
        <source>What</source>
        <translation>Élément</translation>
    </message>
    <message>
        <source>Why</source>
        <translation>Motif</translation>
    </message>
    <message>
        <source>Left out: %L1</source>
        <translation>Éléments écartés&#xa0;: %L1</translation>
    </message>
    <message>
        <source>Almost certain (%1).</source>
        <translation>Presque certain (%1).</translation>
    </message>
    <message>
        <source>Very likely (%1).</source>
        <translation>Très probable (%1).</translation>
    </message>
    <message>
        <source>Likely (%1).</source>
        <translation>Probable (%1).</translation>
    </message>
    <message>
        <source>The nearest class is %1.</source>
        <translation>Classe la plus proche&#xa0;: %1.</translation>
    </message>
    <message>
        <source>Best guess: %1.</source>
        <translation>Meilleure hypothèse&#xa0;: %1.</translation>
    </message>
    <message>
        <source>Probably %1 (%2).</source>
        <translation>Probablement %1 (%2).</translation>
    </message>
    <message>
        <source>Best guess: %1 (%2).</source>
        <translation>Meilleure hypothèse&#xa0;: %1 (%2).</translation>
    </message>
    <message>
        <source>This group is capped.</source>
        <translation>Ce groupe est plafonné.</translation>
    </message>
    <message>
        <source>You have named another photo of the same subject.</source>
        <translation>Vous avez identifié une autre photo du même sujet.</translation>
    </message>
    <message>
        <source>From %L1 photos together.</source>
        <translation>D’après %L1 photos combinées.</translation>
    </message>
    <message>
        <source>From another photo of the same subject.</source>
        <translation>D’après une autre photo du même sujet.</translation>
    </message>
    <message>
        <source>Without colour, dark animals can pass for pale ones.</source>
        <translation>Sans couleur, un animal sombre peut passer pour un animal clair.</translation>
    </message>
    <message>
        <source>Nothing stands out in the whole frame; it is yet to be searched.</source>
        <translation>Rien ne ressort de l’image entière&#xa0;; il reste à l’explorer.</translation>
    </message>
    <message>
        <source>Something may be there, but too little of it to name.</source>
        <translation>Il y a peut-être quelque chose, mais trop peu visible pour l’identifier.</translation>
    </message>
    <message>
        <source>No class or group stands out.</source>
        <translation>Aucune classe ni aucun groupe ne se détache.</translation>
    </message>
    <message>
        <source>The detector found nothing, and the whole frame shows only scenery.</source>
        <translation>Le détecteur n’a rien trouvé, et l’image entière ne montre que du décor.</translation>
    </message>
    <message>
        <source>A search of the frame found only scenery.</source>
        <translation>L’exploration de l’image n’a trouvé que du décor.</translation>
    </message>
    <message>
        <source>The whole frame shows only scenery. Its parts were not searched.</source>
        <translation>L’image entière ne montre que du décor. Ses parties n’ont pas été explorées.</translation>
    </message>
    <message>
        <source>It looks like something that this hierarchy lacks.</source>
        <translation>Cela ressemble à quelque chose qui ne figure pas dans cette hiérarchie.</translation>
    </message>
    <message>
        <source>Your decision.</source>
        <translation>Votre décision.</translation>
    </message>
    <message>
        <source>This hierarchy lacks it.</source>
        <translation>Le sujet ne figure pas dans cette hiérarchie.</translation>
    </message>
    <message>
        <source>The model says: %1.</source>
        <translation>Selon le modèle&#xa0;: %1.</translation>
    </message>
    <message>
        <source>Not on the checklist.</source>
        <translation>Hors liste régionale.</translation>
    </message>
    <message>
        <source>A strong match that is not on the checklist: %1.</source>
        <translation>Forte correspondance hors liste régionale&#xa0;: %1.</translation>
    </message>
    <message>
        <source>An LLM is optional. It writes descriptions of your classes, and gets names and descriptions, never a photo.</source>
        <translation>Le LLM est facultatif. Il rédige des descriptions de vos classes, et reçoit des noms et des descriptions, jamais de photo.</translation>
    </message>
    <message>
        <source>In use: %1.</source>
        <translation>LLM utilisé&#xa0;: %1.</translation>
    </message>
    <message>
        <source>None is set up.</source>
        <translation>Aucun n’est configuré.</translation>
    </message>
    <message>
        <source>Choose a &amp;Provider…</source>
        <translation>Choisir un f&amp;ournisseur…</translation>
    </message>
    <message>
        <source>&amp;Models</source>
        <translation>&amp;Modèles</translation>
    </message>
    <message>
        <source>C&amp;ache</source>
        <translation>&amp;Cache</translation>
    </message>
    <message>
        <source>&amp;LLM</source>
        <translation>&amp;LLM</translation>
    </message>
    <message>
        <source>Labels</source>
        <translation>Étiquettes</translation>
    </message>
    <message>
        <source>Classes, on lines or with commas between:</source>
        <translation>Classes, une par ligne ou séparées par des virgules&#xa0;:</translation>
    </message>
    <message>
        <source>Open a Model&apos;s Folder</source>
        <translation>Ouvrir le dossier d’un modèle</translation>
    </message>
    <message>
        <source>Import a File…</source>
        <translation>Importer un fichier…</translation>
    </message>
    <message>
        <source>Type Labels…</source>
        <translation>Saisir des étiquettes…</translation>
    </message>
    <message>
        <source>Remove This One from the Project…</source>
        <translation>Retirer celle-ci du projet…</translation>
    </message>
    <message>
        <source>A project needs a hierarchy, so choose another one first.</source>
        <translation>Un projet a besoin d’une hiérarchie&#xa0;; choisissez-en d’abord une autre.</translation>
    </message>
    <message>
        <source>Remove this hierarchy with all that was made for it? That cannot be undone.</source>
        <translation>Retirer cette hiérarchie et tout ce qui a été créé pour elle&#xa0;? Cette action est irréversible.</translation>
    </message>
    <message>
        <source>Method</source>
        <translation>Méthode</translation>
    </message>
    <message>
        <source>Model</source>
        <translation>Modèle</translation>
    </message>
    <message>
        <source>Open a Folder…</source>
        <translation>Ouvrir un dossier…</translation>
    </message>
    <message>
        <source>From Hugging Face…</source>
        <translation>Depuis Hugging Face…</translation>
    </message>
    <message>
        <source>Repository (owner/name):</source>
        <translation>Dépôt (propriétaire/nom)&#xa0;:</translation>
    </message>
    <message>
        <source>&amp;Language</source>
        <translation>&amp;Langue</translation>
    </message>
    <message>
        <source>As the &amp;System</source>
        <translation>Comme le &amp;système</translation>
    </message>
    <message>
        <source>&amp;Theme</source>
        <translation>&amp;Thème</translation>
    </message>
    <message>
        <source>&amp;Light</source>
        <translation>&amp;Clair</translation>
    </message>
    <message>
        <source>&amp;Dark</source>
        <translation>S&amp;ombre</translation>
    </message>
    <message>
        <source>&amp;Presentation Mode</source>
        <translation>&amp;Mode présentation</translation>
    </message>
    <message>
        <source>%1 (not on the checklist)</source>
        <translation>%1 (hors liste régionale)</translation>
    </message>
    <message>
        <source>File</source>
        <translation>Fichier</translation>
    </message>
    <message>
        <source>Answer</source>
        <translation>Réponse</translation>
    </message>
    <message>
        <source>Candidates</source>
        <translation>Candidats</translation>
    </message>
    <message>
        <source>strong</source>
        <translation>forte</translation>
    </message>
    <message>
        <source>No photos were found there.</source>
        <translation>Aucune photo n’a été trouvée à cet emplacement.</translation>
    </message>
    <message>
        <source>No photo could be used.</source>
        <translation>Aucune photo n’a pu être utilisée.</translation>
    </message>
    <message>
        <source>Descriptions flagged: %L1 of %L2.</source>
        <translation>Descriptions signalées&#xa0;: %L1 sur %L2.</translation>
    </message>
    <message>
        <source>There are no descriptions to check; give a file of them with --descriptions.</source>
        <translation>Il n’y a aucune description à vérifier&#xa0;; fournissez-en un fichier avec --descriptions.</translation>
    </message>
    <message>
        <source>%1 is the file being checked; give --cleaned another.</source>
        <translation>%1 est le fichier en cours de vérification&#xa0;; indiquez-en un autre à --cleaned.</translation>
    </message>
    <message>
        <source>Skipped %1: %2</source>
        <translation>%1 ignoré&#xa0;: %2</translation>
    </message>
    <message>
        <source>Model %1 on %2</source>
        <translation>Modèle %1 sur %2</translation>
    </message>
    <message>
        <source>Cannot write the results (%1); free some space and try again.</source>
        <translation>Impossible d’écrire les résultats (%1)&#xa0;; libérez de l’espace et réessayez.</translation>
    </message>
    <message>
        <source>Each level is a batch of up to one question for each class, and depends on the one before.</source>
        <translation>Chaque niveau est une série d’au plus une question par classe, et dépend du précédent.</translation>
    </message>
    <message>
        <source>%1 is empty; put one text on each line.</source>
        <translation>%1 est vide&#xa0;; mettez un texte par ligne.</translation>
    </message>
    <message>
        <source>Line %1 is blank, and gets a row like any other.</source>
        <translation>La ligne %1 est vide, mais donne une ligne de résultat comme les autres.</translation>
    </message>
    <message>
        <source>d=%1</source>
        <translation>d=%1</translation>
    </message>
    <message>
        <source>A run with * was tuned on the photos that it is measured on, which flatters it.</source>
        <translation>Un essai marqué * a été optimisé sur les photos qui servent à l’évaluer, ce qui flatte le résultat.</translation>
    </message>
    <message>
        <source>No prediction in %1 matches a class; map them with --aliases.</source>
        <translation>Aucune prédiction de %1 ne correspond à une classe&#xa0;; associez-les avec --aliases.</translation>
    </message>
    <message>
        <source>Device</source>
        <translation>Processeur</translation>
    </message>
    <message>
        <source>Arguments</source>
        <translation>Arguments</translation>
    </message>
    <message>
        <source>With one class there is nothing to explain.</source>
        <translation>Avec une seule classe, il n’y a rien à expliquer.</translation>
    </message>
    <message>
        <source>“%1” is switched off, so it has no score to compare.</source>
        <translation>La classe «&#xa0;%1&#xa0;» est désactivée et n’a donc pas de score à comparer.</translation>
    </message>
    <message>
        <source>Decided boxes are missing, since their photos have moved; open the new folder in the project&apos;s window first.</source>
        <translation>Il manque des cadres validés, car leurs photos ont été déplacées&#xa0;; ouvrez d’abord le nouveau dossier dans la fenêtre du projet.</translation>
    </message>
    <message>
        <source>Classes with only a Latin name, which the model will often miss: %L1. “hierarchy lookup” finds their common names.</source>
        <translation>Classes n’ayant qu’un nom latin, qui échapperont souvent au modèle&#xa0;: %L1. «&#xa0;hierarchy lookup&#xa0;» trouve leurs noms vernaculaires.</translation>
    </message>
    <message>
        <source>A project carries the cache&apos;s embeddings; leave out --no-cache.</source>
        <translation>Un projet emporte les plongements du cache&#xa0;; retirez --no-cache.</translation>
    </message>
    <message>
        <source>%1 is not a folder; give one that has a subfolder for each class.</source>
        <translation>%1 n’est pas un dossier&#xa0;; indiquez-en un qui a un sous-dossier par classe.</translation>
    </message>
    <message>
        <source>Some of these photos are among the examples, which flatters the result.</source>
        <translation>Certaines de ces photos font partie des exemples, ce qui flatte le résultat.</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Nom</translation>
    </message>
    <message>
        <source>There is no candidate %1 for “%2”; run it without --accept to see them.</source>
        <translation>Il n’y a pas de candidat %1 pour «&#xa0;%2&#xa0;»&#xa0;; relancez sans --accept pour les voir.</translation>
    </message>
    <message>
        <source>Found: %L1 of %L2.</source>
        <translation>Trouvés&#xa0;: %L1 sur %L2.</translation>
    </message>
    <message>
        <source>The rest stay as they are, unless you --accept a candidate.</source>
        <translation>Les autres restent tels quels, sauf si vous retenez un candidat avec --accept.</translation>
    </message>
    <message>
        <source>The result is a project; end its name with .%1.</source>
        <translation>Le résultat est un projet&#xa0;; terminez son nom par .%1.</translation>
    </message>
    <message>
        <source>
Nodes: %1, leaves: %2, height: %3
</source>
        <translation>
Nœuds&#xa0;: %1, feuilles&#xa0;: %2, hauteur&#xa0;: %3
</translation>
    </message>
    <message>
        <source>There is no display for the window; use a subcommand, which --help lists.</source>
        <translation>Aucun affichage n’est disponible pour la fenêtre&#xa0;; utilisez l’une des sous-commandes listées par --help.</translation>
    </message>
    <message>
        <source>Tables (*.csv *.tsv *.txt);;All files (*)</source>
        <translation>Tableaux (*.csv *.tsv *.txt);;Tous les fichiers (*)</translation>
    </message>
    <message>
        <source>Open a Folder with a Subfolder for Each Class</source>
        <translation>Ouvrir un dossier avec un sous-dossier par classe</translation>
    </message>
    <message>
        <source>usual names</source>
        <translation>noms habituels</translation>
    </message>
    <message>
        <source>Lines are 95% intervals.</source>
        <translation>Les traits sont des intervalles à 95&#xa0;%.</translation>
    </message>
    <message>
        <source>Photos: %L1.</source>
        <translation>Photos&#xa0;: %L1.</translation>
    </message>
    <message>
        <source>Fixed: %L1. Broken: %L2.</source>
        <translation>Corrigées&#xa0;: %L1. Dégradées&#xa0;: %L2.</translation>
    </message>
    <message>
        <source>Scores of each run</source>
        <translation>Scores par essai</translation>
    </message>
</context>
<context>
    <name>taxoscope::TreeEditor</name>
    <message>
        <source>&amp;Add Classes…</source>
        <translation>A&amp;jouter des classes…</translation>
    </message>
    <message>
        <source>Add Classes</source>
        <translation>Ajouter des classes</translation>
    </message>
    <message>
        <source>A name on each line; indent a line to put it within the one above:</source>
        <translation>Un nom par ligne&#xa0;; indentez une ligne pour la placer dans celle du dessus&#xa0;:</translation>
    </message>
    <message>
        <source>&amp;Paste a List</source>
        <translation>&amp;Coller une liste</translation>
    </message>
    <message>
        <source>Paste</source>
        <translation>Coller</translation>
    </message>
    <message>
        <source>&amp;Rename</source>
        <translation>&amp;Renommer</translation>
    </message>
    <message>
        <source>&amp;Edit Names and Rank…</source>
        <translation>Modifier les &amp;noms et le rang…</translation>
    </message>
    <message>
        <source>Put into a New &amp;Group…</source>
        <translation>Placer dans un nouveau &amp;groupe…</translation>
    </message>
    <message>
        <source>New Group</source>
        <translation>Nouveau groupe</translation>
    </message>
    <message>
        <source>Its name:</source>
        <translation>Son nom&#xa0;:</translation>
    </message>
    <message>
        <source>Move &amp;Up a Level</source>
        <translation>Re&amp;monter d’un niveau</translation>
    </message>
    <message>
        <source>Move</source>
        <translation>Déplacer</translation>
    </message>
    <message>
        <source>Mo&amp;ve into the Last Selected</source>
        <translation>&amp;Déplacer dans le dernier élément sélectionné</translation>
    </message>
    <message>
        <source>&amp;Merge into the First Selected</source>
        <translation>&amp;Fusionner dans le premier élément sélectionné</translation>
    </message>
    <message>
        <source>Merge</source>
        <translation>Fusionner</translation>
    </message>
    <message>
        <source>S&amp;witch Off or On</source>
        <translation>Désactiver ou acti&amp;ver</translation>
    </message>
    <message>
        <source>Switch Off</source>
        <translation>Désactiver</translation>
    </message>
    <message>
        <source>Switch On</source>
        <translation>Activer</translation>
    </message>
    <message>
        <source>&amp;Cap Answers at This Group, or Not</source>
        <translation>&amp;Plafonner ou non les réponses à ce groupe</translation>
    </message>
    <message>
        <source>Lift Cap</source>
        <translation>Déplafonner</translation>
    </message>
    <message>
        <source>Cap</source>
        <translation>Plafonner</translation>
    </message>
    <message>
        <source>Take Off or Put On the Chec&amp;klist</source>
        <translation>Inclure ou non d&amp;ans la liste régionale</translation>
    </message>
    <message>
        <source>Edit Checklist</source>
        <translation>Modifier la liste régionale</translation>
    </message>
    <message>
        <source>&amp;Delete</source>
        <translation>&amp;Supprimer</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Supprimer</translation>
    </message>
    <message>
        <source>Rename</source>
        <translation>Renommer</translation>
    </message>
    <message>
        <source>Names and Rank</source>
        <translation>Noms et rang</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Nom</translation>
    </message>
    <message>
        <source>Scientific name</source>
        <translation>Nom scientifique</translation>
    </message>
    <message>
        <source>Common name (%1)</source>
        <translation>Nom vernaculaire (%1)</translation>
    </message>
    <message>
        <source>Synonyms, with ; between</source>
        <translation>Synonymes, séparés par «&#xa0;;&#xa0;»</translation>
    </message>
    <message>
        <source>Aliases, with ; between</source>
        <translation>Alias, séparés par «&#xa0;;&#xa0;»</translation>
    </message>
    <message>
        <source>Rank</source>
        <translation>Rang</translation>
    </message>
    <message>
        <source>Edit Names</source>
        <translation>Modifier les noms</translation>
    </message>
</context>
<context>
    <name>taxoscope::WhyPanel</name>
    <message>
        <source>Each region was covered in turn. The brighter it is, the more that cost the best candidate against the other.</source>
        <translation>Chaque zone a été masquée tour à tour. Plus elle est claire, plus son masquage a pénalisé le meilleur candidat face à l’autre.</translation>
    </message>
    <message>
        <source>Texts of the best candidate</source>
        <translation>Textes du meilleur candidat</translation>
    </message>
    <message>
        <source>Texts of the other class</source>
        <translation>Textes de l’autre classe</translation>
    </message>
    <message>
        <source>The brighter a region, the more it decides.</source>
        <translation>Plus une zone est claire, plus elle est décisive.</translation>
    </message>
    <message>
        <source>Select a photo to see which regions and texts decide its answer.</source>
        <translation>Sélectionnez une photo pour voir quelles zones et quels textes déterminent sa réponse.</translation>
    </message>
    <message>
        <source>Why %1, and not its label, %2?</source>
        <translation>Pourquoi «&#xa0;%1&#xa0;», et non son étiquette, «&#xa0;%2&#xa0;»&#xa0;?</translation>
    </message>
    <message>
        <source>Why %1, and not the runner-up, %2?</source>
        <translation>Pourquoi «&#xa0;%1&#xa0;», et non le deuxième candidat, «&#xa0;%2&#xa0;»&#xa0;?</translation>
    </message>
    <message>
        <source>Covering each region in turn…</source>
        <translation>Masquage de chaque zone tour à tour…</translation>
    </message>
    <message>
        <source>For %1</source>
        <translation>Pour %1</translation>
    </message>
    <message>
        <source>How much more like the photo this text is than the other class&apos;s texts are, on average</source>
        <translation>De combien ce texte est plus proche de la photo que ne le sont, en moyenne, ceux de l’autre classe</translation>
    </message>
</context>
</TS>
