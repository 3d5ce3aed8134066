<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="es" sourcelanguage="en">
<context>
    <name>taxoscope::ActivityBar</name>
    <message>
        <source>&amp;Stop</source>
        <translation>&amp;Detener</translation>
    </message>
    <message>
        <source>&amp;Resume</source>
        <translation>&amp;Reanudar</translation>
    </message>
    <message>
        <source>The device that the model runs on, and the precision of its arithmetic</source>
        <translation>El dispositivo en el que se ejecuta el modelo y la precisión de sus cálculos</translation>
    </message>
    <message>
        <source>No device</source>
        <translation>Sin dispositivo</translation>
    </message>
    <message>
        <source>Photos identified: %L1 of %L2.</source>
        <translation>Fotos identificadas: %L1 de %L2.</translation>
    </message>
    <message>
        <source>Unreadable: %L1.</source>
        <translation>Ilegibles: %L1.</translation>
    </message>
    <message>
        <source>Stopped.</source>
        <translation>Detenido.</translation>
    </message>
</context>
<context>
    <name>taxoscope::AnswerList</name>
    <message>
        <source>Answers</source>
        <translation>Respuestas</translation>
    </message>
    <message>
        <source>Accept</source>
        <translation>Aceptar</translation>
    </message>
    <message>
        <source>Accept All</source>
        <translation>Aceptar todas</translation>
    </message>
    <message>
        <source>Reject</source>
        <translation>Rechazar</translation>
    </message>
    <message>
        <source>Reject All</source>
        <translation>Rechazar todas</translation>
    </message>
</context>
<context>
    <name>taxoscope::AnswerModel</name>
    <message>
        <source>%L1 questions at once</source>
        <translation>%L1 preguntas a la vez</translation>
    </message>
    <message>
        <source>No usable answer. %1</source>
        <translation>Sin respuesta utilizable. %1</translation>
    </message>
    <message>
        <source>Waiting…</source>
        <translation>En espera…</translation>
    </message>
    <message>
        <source>Class</source>
        <translation>Clase</translation>
    </message>
    <message>
        <source>Question</source>
        <translation>Pregunta</translation>
    </message>
    <message>
        <source>The LLM&apos;s answer</source>
        <translation>Respuesta del LLM</translation>
    </message>
</context>
<context>
    <name>taxoscope::AuditDialog</name>
    <message>
        <source>Check Descriptions</source>
        <translation>Comprobar descripciones</translation>
    </message>
    <message>
        <source>Flagged descriptions</source>
        <translation>Descripciones señaladas</translation>
    </message>
    <message>
        <source>Class</source>
        <translation>Clase</translation>
    </message>
    <message>
        <source>Description</source>
        <translation>Descripción</translation>
    </message>
    <message>
        <source>Ask the LLM for Stereotypes…</source>
        <translation>Buscar estereotipos con el LLM…</translation>
    </message>
    <message>
        <source>Switch Off Flagged</source>
        <translation>Desactivar las señaladas</translation>
    </message>
    <message>
        <source>They will be sent to %1.</source>
        <translation>Se enviarán a %1.</translation>
    </message>
    <message>
        <source>The LLM has read them.</source>
        <translation>El LLM las ha leído.</translation>
    </message>
    <message>
        <source>%1 (%L2)</source>
        <translation>%1 (%L2)</translation>
    </message>
    <message>
        <source>Descriptions flagged: %L1 of %L2.</source>
        <translation>Descripciones señaladas: %L1 de %L2.</translation>
    </message>
    <message>
        <source>Comparing the rest with the other classes…</source>
        <translation>Comparando el resto con las demás clases…</translation>
    </message>
    <message>
        <source>Switch Off %L1</source>
        <translation>Desactivar %L1</translation>
    </message>
</context>
<context>
    <name>taxoscope::CachePage</name>
    <message>
        <source>The cache spares encoding a photo or a text twice. A gigabyte holds about 200,000 photos; past the limit, the oldest entries go. Decisions are never in it.</source>
        <translation>La caché evita codificar dos veces una foto o un texto. En un gigabyte caben unas 200&#xa0;000 fotos; al superar el límite se eliminan las entradas más antiguas. Las decisiones nunca se guardan en ella.</translation>
    </message>
    <message>
        <source>Limit</source>
        <translation>Límite</translation>
    </message>
    <message>
        <source> GB</source>
        <translation> GB</translation>
    </message>
    <message>
        <source>&amp;Empty the Cache</source>
        <translation>&amp;Vaciar la caché</translation>
    </message>
    <message>
        <source>File:</source>
        <translation>Archivo:</translation>
    </message>
    <message>
        <source>Size:</source>
        <translation>Tamaño:</translation>
    </message>
    <message>
        <source>L&amp;imit:</source>
        <translation>Lím&amp;ite:</translation>
    </message>
    <message>
        <source>Empty the cache? Photos and names will have to be encoded again.</source>
        <translation>¿Vaciar la caché? Habrá que volver a codificar las fotos y los nombres.</translation>
    </message>
    <message>
        <source>Emptying…</source>
        <translation>Vaciando…</translation>
    </message>
</context>
<context>
    <name>taxoscope::CandidateList</name>
    <message>
        <source>Best candidates</source>
        <translation>Mejores candidatos</translation>
    </message>
    <message>
        <source>not on the checklist</source>
        <translation>fuera de la lista regional</translation>
    </message>
</context>
<context>
    <name>taxoscope::ChartTabs</name>
    <message>
        <source>Expand All</source>
        <translation>Expandir todo</translation>
    </message>
    <message>
        <source>Severity</source>
        <translation>Gravedad</translation>
    </message>
    <message>
        <source>Confusion</source>
        <translation>Confusión</translation>
    </message>
    <message>
        <source>Pairs</source>
        <translation>Pares</translation>
    </message>
    <message>
        <source>Groups</source>
        <translation>Grupos</translation>
    </message>
    <message>
        <source>Level</source>
        <translation>Nivel</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>Exportar</translation>
    </message>
    <message>
        <source>At level %1</source>
        <translation>Nivel %1</translation>
    </message>
    <message>
        <source>By %1</source>
        <translation>Rango: %1</translation>
    </message>
</context>
<context>
    <name>taxoscope::ChartView</name>
    <message>
        <source>Export Chart…</source>
        <translation>Exportar gráfico…</translation>
    </message>
    <message>
        <source>Export…</source>
        <translation>Exportar…</translation>
    </message>
    <message>
        <source>Export the Chart</source>
        <translation>Exportar el gráfico</translation>
    </message>
    <message>
        <source>PNG picture (*.png);;SVG drawing (*.svg);;PDF (*.pdf);;Its numbers (*.csv)</source>
        <translation>Imagen PNG (*.png);;Dibujo SVG (*.svg);;PDF (*.pdf);;Sus datos (*.csv)</translation>
    </message>
</context>
<context>
    <name>taxoscope::ComparePanel</name>
    <message>
        <source>Scores</source>
        <translation>Resultados</translation>
    </message>
    <message>
        <source>Radar</source>
        <translation>Radar</translation>
    </message>
    <message>
        <source>Severity of each run</source>
        <translation>Gravedad de cada ejecución</translation>
    </message>
    <message>
        <source>Add Runs</source>
        <translation>Añadir ejecuciones</translation>
    </message>
    <message>
        <source>Pin Current</source>
        <translation>Fijar actual</translation>
    </message>
    <message>
        <source>Tune</source>
        <translation>Optimizar</translation>
    </message>
    <message>
        <source>Rename…</source>
        <translation>Renombrar…</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Quitar</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>Detener</translation>
    </message>
    <message>
        <source>With labelled photos, pin the current settings, change something, and see what it did. One click runs each of the papers&apos; comparisons.</source>
        <translation>Con fotos etiquetadas, fija los ajustes actuales, cambia algo y observa el efecto. Cada comparación de los artículos se ejecuta con un clic.</translation>
    </message>
    <message>
        <source>Which method makes better mistakes?</source>
        <translation>¿Qué método se equivoca mejor?</translation>
    </message>
    <message>
        <source>Keeps the result of the current settings, to compare others with</source>
        <translation>Guarda el resultado de los ajustes actuales para compararlo con otros</translation>
    </message>
    <message>
        <source>Chooses the recipe of auto by cross-validation, or λ, on these photos</source>
        <translation>Elige con estas fotos la fórmula de auto, por validación cruzada, o λ</translation>
    </message>
    <message>
        <source>Remove the selected pinned runs? That cannot be undone.</source>
        <translation>¿Quitar las ejecuciones fijadas seleccionadas? No se puede deshacer.</translation>
    </message>
    <message>
        <source>All Methods</source>
        <translation>Todos los métodos</translation>
    </message>
    <message>
        <source>The Seven-Way Ablation of HAPrompts</source>
        <translation>Las siete variantes de ablación de HAPrompts</translation>
    </message>
    <message>
        <source>The Two Ensembles of HAPrompts</source>
        <translation>Los dos ensambles de HAPrompts</translation>
    </message>
    <message>
        <source>The Name Styles</source>
        <translation>Los estilos de nombre</translation>
    </message>
    <message>
        <source>Each Set of Descriptions</source>
        <translation>Cada conjunto de descripciones</translation>
    </message>
    <message>
        <source>Run</source>
        <translation>Ejecución</translation>
    </message>
    <message>
        <source>Data set</source>
        <translation>Datos</translation>
    </message>
    <message>
        <source>Photos</source>
        <translation>Fotos</translation>
    </message>
    <message>
        <source>Per class</source>
        <translation>Por clase</translation>
    </message>
    <message>
        <source>Runs</source>
        <translation>Ejecuciones</translation>
    </message>
    <message>
        <source>Severity</source>
        <translation>Gravedad</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>Exportar</translation>
    </message>
    <message>
        <source>Current: %1</source>
        <translation>Actual: %1</translation>
    </message>
    <message>
        <source>* Tuned on these photos, which flatters it.</source>
        <translation>* Se optimizó con estas fotos, lo que infla el resultado.</translation>
    </message>
    <message>
        <source>From %1 to %2. %3</source>
        <translation>De %1 a %2. %3</translation>
    </message>
    <message>
        <source>Select two runs to see which photos were fixed and which broken.</source>
        <translation>Selecciona dos ejecuciones para ver qué fotos se corrigieron y cuáles empeoraron.</translation>
    </message>
    <message>
        <source>* Tuned on the same photos.</source>
        <translation>* Se optimizó con las mismas fotos.</translation>
    </message>
    <message>
        <source>Fixed: %L1</source>
        <translation>Corregidas: %L1</translation>
    </message>
    <message>
        <source>Broken: %L1</source>
        <translation>Empeoradas: %L1</translation>
    </message>
    <message>
        <source>Rename the Run</source>
        <translation>Renombrar la ejecución</translation>
    </message>
    <message>
        <source>Its name in tables and figures:</source>
        <translation>Su nombre en tablas y figuras:</translation>
    </message>
    <message>
        <source>fixed since %1</source>
        <translation>corregidas respecto a %1</translation>
    </message>
    <message>
        <source>broken since %1</source>
        <translation>empeoradas respecto a %1</translation>
    </message>
</context>
<context>
    <name>taxoscope::DeploymentsDialog</name>
    <message>
        <source>Deployments</source>
        <translation>Despliegues</translation>
    </message>
    <message>
        <source>A row for each camera&apos;s folder. Write dates as 2026-05-31 14:30, in the site&apos;s time. The clock offset is added to the camera&apos;s time, such as -1:00 for one left on summer time. Empty a row to remove it.</source>
        <translation>Una fila por cada carpeta de cámara. Escribe las fechas como 2026-05-31 14:30, en la hora del sitio. El desfase del reloj se suma a la hora de la cámara: por ejemplo, -1:00 si se quedó en horario de verano. Vacía una fila para quitarla.</translation>
    </message>
    <message>
        <source>Folder</source>
        <translation>Carpeta</translation>
    </message>
    <message>
        <source>Site</source>
        <translation>Sitio</translation>
    </message>
    <message>
        <source>Latitude</source>
        <translation>Latitud</translation>
    </message>
    <message>
        <source>Longitude</source>
        <translation>Longitud</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>Inicio</translation>
    </message>
    <message>
        <source>End</source>
        <translation>Fin</translation>
    </message>
    <message>
        <source>Clock offset</source>
        <translation>Desfase del reloj</translation>
    </message>
    <message>
        <source>UTC offset</source>
        <translation>Desfase UTC</translation>
    </message>
    <message>
        <source>&amp;Load a Table…</source>
        <translation>Cargar una &amp;tabla…</translation>
    </message>
    <message>
        <source>Load a Table of Deployments</source>
        <translation>Cargar una tabla de despliegues</translation>
    </message>
    <message>
        <source>Edit Deployments</source>
        <translation>Editar despliegues</translation>
    </message>
</context>
<context>
    <name>taxoscope::DescriptionsMenu</name>
    <message>
        <source>&amp;Descriptions</source>
        <translation>&amp;Descripciones</translation>
    </message>
    <message>
        <source>&amp;Import a File…</source>
        <translation>&amp;Importar un archivo…</translation>
    </message>
    <message>
        <source>&amp;Fetch the Published Ones for This Method</source>
        <translation>&amp;Descargar las publicadas para este método</translation>
    </message>
    <message>
        <source>&amp;Check for Flaws…</source>
        <translation>&amp;Comprobar si tienen defectos…</translation>
    </message>
    <message>
        <source>&amp;Export a Set</source>
        <translation>&amp;Exportar un conjunto</translation>
    </message>
    <message>
        <source>&amp;Remove a Set</source>
        <translation>&amp;Quitar un conjunto</translation>
    </message>
    <message>
        <source>Remove Set</source>
        <translation>Quitar conjunto</translation>
    </message>
    <message>
        <source>Import Descriptions</source>
        <translation>Importar descripciones</translation>
    </message>
    <message>
        <source>Descriptions (*.json)</source>
        <translation>Descripciones (*.json)</translation>
    </message>
    <message>
        <source>Descriptions are published for %1; choose one of those methods first.</source>
        <translation>Hay descripciones publicadas para %1; elige antes uno de esos métodos.</translation>
    </message>
    <message>
        <source>Export Descriptions</source>
        <translation>Exportar descripciones</translation>
    </message>
</context>
<context>
    <name>taxoscope::Document</name>
    <message>
        <source>Unnamed %1</source>
        <translation>Sin nombre %1</translation>
    </message>
    <message>
        <source>Accept Answers</source>
        <translation>Aceptar respuestas</translation>
    </message>
    <message>
        <source>Reject Answers</source>
        <translation>Rechazar respuestas</translation>
    </message>
</context>
<context>
    <name>taxoscope::DropZone</name>
    <message>
        <source>Drop photos or folders here</source>
        <translation>Suelta aquí fotos o carpetas</translation>
    </message>
    <message>
        <source>JPEG, PNG, TIFF, WebP, AVIF, HEIC and camera RAW; or a species list</source>
        <translation>JPEG, PNG, TIFF, WebP, AVIF, HEIC y RAW de cámara; o una lista de especies</translation>
    </message>
    <message>
        <source>Photos stay on this computer. A model is downloaded once, on first use.</source>
        <translation>Las fotos no salen de este equipo. El modelo se descarga una sola vez, en el primer uso.</translation>
    </message>
</context>
<context>
    <name>taxoscope::Exploration</name>
    <message>
        <source>%1, now</source>
        <translation>%1, ahora</translation>
    </message>
</context>
<context>
    <name>taxoscope::ExportDialog</name>
    <message>
        <source>Export Results</source>
        <translation>Exportar resultados</translation>
    </message>
    <message>
        <source>Format</source>
        <translation>Formato</translation>
    </message>
    <message>
        <source>Exact</source>
        <translation>Exactas</translation>
    </message>
    <message>
        <source>Blurred to about 10 km</source>
        <translation>Generalizadas a unos 10 km</translation>
    </message>
    <message>
        <source>Left out</source>
        <translation>Omitidas</translation>
    </message>
    <message>
        <source>Coordinates</source>
        <translation>Coordenadas</translation>
    </message>
    <message>
        <source>Exact places can lead collectors and poachers to rare species</source>
        <translation>Las ubicaciones exactas pueden guiar a coleccionistas y cazadores furtivos hasta especies raras</translation>
    </message>
    <message>
        <source>Reviewer</source>
        <translation>Revisado por</translation>
    </message>
    <message>
        <source>Your name, for Darwin Core and Camtrap DP</source>
        <translation>Tu nombre, para Darwin Core y Camtrap DP</translation>
    </message>
    <message>
        <source>&amp;Export</source>
        <translation>&amp;Exportar</translation>
    </message>
    <message>
        <source>&amp;Format</source>
        <translation>&amp;Formato</translation>
    </message>
    <message>
        <source>C&amp;oordinates</source>
        <translation>C&amp;oordenadas</translation>
    </message>
    <message>
        <source>&amp;Reviewer</source>
        <translation>&amp;Revisado por</translation>
    </message>
    <message>
        <source>Choose a Folder for the Export</source>
        <translation>Elegir una carpeta para la exportación</translation>
    </message>
    <message>
        <source>That folder holds an earlier export. Replace its tables?</source>
        <translation>Esa carpeta contiene una exportación anterior. ¿Reemplazar sus tablas?</translation>
    </message>
    <message>
        <source>Some answers are still to come, or may change. Export what there is?</source>
        <translation>Algunas respuestas están pendientes o pueden cambiar. ¿Exportar lo que hay?</translation>
    </message>
    <message>
        <source>Exporting…</source>
        <translation>Exportando…</translation>
    </message>
    <message>
        <source>Done.</source>
        <translation>Listo.</translation>
    </message>
    <message>
        <source>Written to %1.</source>
        <translation>Guardado en %1.</translation>
    </message>
</context>
<context>
    <name>taxoscope::FilterBar</name>
    <message>
        <source>Search photos by what they show</source>
        <translation>Buscar fotos por lo que muestran</translation>
    </message>
    <message>
        <source>Show</source>
        <translation>Mostrar</translation>
    </message>
    <message>
        <source>Order</source>
        <translation>Orden</translation>
    </message>
    <message>
        <source>Filter by taxon, probability, date and folder</source>
        <translation>Filtrar por taxón, probabilidad, fecha y carpeta</translation>
    </message>
    <message>
        <source>Taxon</source>
        <translation>Taxón</translation>
    </message>
    <message>
        <source>Least probability</source>
        <translation>Probabilidad mínima</translation>
    </message>
    <message>
        <source>Greatest probability</source>
        <translation>Probabilidad máxima</translation>
    </message>
    <message>
        <source>Dates, such as 2026-05 or 2026-05-01 to 2026-06-15</source>
        <translation>Fechas, como 2026-05 o 2026-05-01 a 2026-06-15</translation>
    </message>
    <message>
        <source>Folder</source>
        <translation>Carpeta</translation>
    </message>
    <message>
        <source>All</source>
        <translation>Todas</translation>
    </message>
    <message>
        <source>To review</source>
        <translation>Por revisar</translation>
    </message>
    <message>
        <source>Decided</source>
        <translation>Decididas</translation>
    </message>
    <message>
        <source>Off the checklist</source>
        <translation>Fuera de la lista</translation>
    </message>
    <message>
        <source>Unreadable</source>
        <translation>Ilegibles</translation>
    </message>
    <message>
        <source>By file</source>
        <translation>Por archivo</translation>
    </message>
    <message>
        <source>By time</source>
        <translation>Por fecha</translation>
    </message>
    <message>
        <source>Least certain first</source>
        <translation>Más dudosas primero</translation>
    </message>
    <message>
        <source>By taxon</source>
        <translation>Por taxón</translation>
    </message>
    <message>
        <source>Filters</source>
        <translation>Filtros</translation>
    </message>
    <message>
        <source>Dates: 2026-05</source>
        <translation>Fechas: 2026-05</translation>
    </message>
    <message>
        <source>Search, such as “in flight”</source>
        <translation>Buscar en inglés: «in flight»</translation>
    </message>
    <message>
        <source>Any taxon</source>
        <translation>Cualquier taxón</translation>
    </message>
    <message>
        <source>like %1</source>
        <translation>similares a %1</translation>
    </message>
    <message>
        <source>counted at %1</source>
        <translation>contadas en %1</translation>
    </message>
</context>
<context>
    <name>taxoscope::Gallery</name>
    <message>
        <source>Show All Mistakes</source>
        <translation>Ver todos los errores</translation>
    </message>
    <message>
        <source>Ask How They Differ</source>
        <translation>Preguntar diferencias</translation>
    </message>
    <message>
        <source>Prompts</source>
        <translation>Prompts</translation>
    </message>
    <message>
        <source>Gallery</source>
        <translation>Galería</translation>
    </message>
    <message>
        <source>Order of the gallery</source>
        <translation>Orden de la galería</translation>
    </message>
    <message>
        <source>Worst first</source>
        <translation>Peores primero</translation>
    </message>
    <message>
        <source>Likely label errors</source>
        <translation>Etiquetas sospechosas</translation>
    </message>
    <message>
        <source>Asks the LLM to tell these two apart, and shows the effect before you accept</source>
        <translation>Pide al LLM que distinga estas dos clases y muestra el efecto antes de que aceptes</translation>
    </message>
    <message>
        <source>Edits the texts of this photo&apos;s true class</source>
        <translation>Edita los textos de la clase real de esta foto</translation>
    </message>
    <message>
        <source>%1. Photos: %2.</source>
        <translation>%1. Fotos: %2.</translation>
    </message>
</context>
<context>
    <name>taxoscope::GalleryModel</name>
    <message>
        <source>%1, taken for %2</source>
        <translation>%1, que se toma por %2</translation>
    </message>
</context>
<context>
    <name>taxoscope::HierarchyMenu</name>
    <message>
        <source>Open a List of Classes</source>
        <translation>Abrir una lista de clases</translation>
    </message>
    <message>
        <source>Lists, tables and trees (*.%1);;All files (*)</source>
        <translation>Listas, tablas y árboles (*.%1);;Todos los archivos (*)</translation>
    </message>
    <message>
        <source>Hierarch&amp;y</source>
        <translation>&amp;Jerarquía</translation>
    </message>
    <message>
        <source>&amp;Import a File…</source>
        <translation>Importar un arc&amp;hivo…</translation>
    </message>
    <message>
        <source>Import a Tree of F&amp;olders…</source>
        <translation>Importar un ár&amp;bol de carpetas…</translation>
    </message>
    <message>
        <source>Open a Tree of Folders</source>
        <translation>Abrir un árbol de carpetas</translation>
    </message>
    <message>
        <source>&amp;Build from a Place…</source>
        <translation>Crear a partir &amp;de un lugar…</translation>
    </message>
    <message>
        <source>&amp;Export…</source>
        <translation>E&amp;xportar…</translation>
    </message>
    <message>
        <source>&amp;Look Up Names…</source>
        <translation>Consultar no&amp;mbres…</translation>
    </message>
    <message>
        <source>&amp;Have the LLM Propose Groups…</source>
        <translation>Pedir al LLM &amp;que proponga grupos…</translation>
    </message>
    <message>
        <source>Import &amp;Counts of Names…</source>
        <translation>Importar &amp;recuentos de nombres…</translation>
    </message>
    <message>
        <source>Count Names in Cap&amp;tions…</source>
        <translation>&amp;Contar nombres en pies de foto…</translation>
    </message>
    <message>
        <source>&amp;Fetch Example Photos…</source>
        <translation>Descargar fotos de e&amp;jemplo…</translation>
    </message>
    <message>
        <source>Appl&amp;y a Regional Checklist…</source>
        <translation>Aplicar una &amp;lista regional…</translation>
    </message>
    <message>
        <source>Put All on the Checkli&amp;st</source>
        <translation>Incluir t&amp;odo en la lista regional</translation>
    </message>
    <message>
        <source>Edit Checklist</source>
        <translation>Editar lista regional</translation>
    </message>
    <message>
        <source>Language of &amp;Names</source>
        <translation>&amp;Idioma de los nombres</translation>
    </message>
    <message>
        <source>Export the Hierarchy</source>
        <translation>Exportar la jerarquía</translation>
    </message>
    <message>
        <source>JSON, with everything (*.json);;Table (*.csv);;Newick (*.nwk);;Indented text (*.txt)</source>
        <translation>JSON, con todo (*.json);;Tabla (*.csv);;Newick (*.nwk);;Texto con sangría (*.txt)</translation>
    </message>
    <message>
        <source>Species of a Place, from iNaturalist</source>
        <translation>Especies de un lugar, según iNaturalist</translation>
    </message>
    <message>
        <source>Use It</source>
        <translation>Usarla</translation>
    </message>
    <message>
        <source>Group</source>
        <translation>Grupo</translation>
    </message>
    <message>
        <source>such as birds, or Odonata</source>
        <translation>p. ej., Aves u Odonata</translation>
    </message>
    <message>
        <source>Place</source>
        <translation>Lugar</translation>
    </message>
    <message>
        <source>such as Costa Rica</source>
        <translation>p. ej., Costa Rica</translation>
    </message>
    <message>
        <source>&amp;Search</source>
        <translation>&amp;Buscar</translation>
    </message>
    <message>
        <source>Propose Groups</source>
        <translation>Proponer grupos</translation>
    </message>
    <message>
        <source>Apply</source>
        <translation>Aplicar</translation>
    </message>
    <message>
        <source>The names of the classes that are in no group will be sent to %1.</source>
        <translation>Los nombres de las clases que no están en ningún grupo se enviarán a %1.</translation>
    </message>
    <message>
        <source>&amp;Ask</source>
        <translation>&amp;Preguntar</translation>
    </message>
    <message>
        <source>The groups are model-written.</source>
        <translation>Los grupos los ha escrito un modelo.</translation>
    </message>
    <message>
        <source>Open a File with a Caption on Each Line</source>
        <translation>Abrir un archivo con un pie de foto por línea</translation>
    </message>
    <message>
        <source>Open a File of Counts</source>
        <translation>Abrir un archivo de recuentos</translation>
    </message>
    <message>
        <source>Count Names</source>
        <translation>Contar nombres</translation>
    </message>
    <message>
        <source>Method › Names › Most Frequent goes by the counts.</source>
        <translation>Método › Nombres › Más frecuentes se basa en los recuentos.</translation>
    </message>
    <message>
        <source>Example Photos from iNaturalist</source>
        <translation>Fotos de ejemplo de iNaturalist</translation>
    </message>
    <message>
        <source>&amp;Photos of each class:</source>
        <translation>&amp;Fotos por clase:</translation>
    </message>
    <message>
        <source>Openly licensed photos of %1 (classes: %2), with their credits. It takes a second or two for each class; select a group in the hierarchy to fetch fewer.</source>
        <translation>Fotos de %1 (clases: %2) con licencia abierta y sus créditos. Cada clase tarda uno o dos segundos; selecciona un grupo en la jerarquía para descargar menos.</translation>
    </message>
    <message>
        <source>&amp;Fetch into a Folder…</source>
        <translation>&amp;Descargar en una carpeta…</translation>
    </message>
    <message>
        <source>Choose a Folder for the Photos</source>
        <translation>Elegir una carpeta para las fotos</translation>
    </message>
</context>
<context>
    <name>taxoscope::HierarchyModel</name>
    <message>
        <source>off</source>
        <translation>desact.</translation>
    </message>
    <message>
        <source>capped</source>
        <translation>tope</translation>
    </message>
    <message>
        <source>unlisted</source>
        <translation>fuera de lista</translation>
    </message>
    <message>
        <source>Latin only</source>
        <translation>solo latín</translation>
    </message>
    <message>
        <source>With only a Latin name, most models will often miss it.</source>
        <translation>Con solo un nombre en latín, la mayoría de los modelos fallará a menudo.</translation>
    </message>
    <message>
        <source>Switched off</source>
        <translation>Desactivada</translation>
    </message>
    <message>
        <source>Answers go no deeper than this group.</source>
        <translation>Las respuestas no bajan de este grupo.</translation>
    </message>
    <message>
        <source>Not on the regional checklist</source>
        <translation>No está en la lista regional</translation>
    </message>
    <message>
        <source>Right: %L1 of %L2</source>
        <translation>Aciertos: %L1 de %L2</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Nombre</translation>
    </message>
    <message>
        <source>Probability</source>
        <translation>Probabilidad</translation>
    </message>
    <message>
        <source>For the selected photo. A group&apos;s probability is the sum of its members&apos;.</source>
        <translation>Para la foto seleccionada. La probabilidad de un grupo es la suma de las de sus miembros.</translation>
    </message>
</context>
<context>
    <name>taxoscope::HierarchyPanel</name>
    <message>
        <source>Search common and scientific names</source>
        <translation>Buscar nombre común o científico</translation>
    </message>
    <message>
        <source>Search the hierarchy</source>
        <translation>Buscar en la jerarquía</translation>
    </message>
    <message>
        <source>Hierarchy</source>
        <translation>Jerarquía</translation>
    </message>
    <message>
        <source>Clear</source>
        <translation>Borrar</translation>
    </message>
    <message>
        <source>Nothing in this hierarchy has that name.</source>
        <translation>Nada tiene ese nombre en esta jerarquía.</translation>
    </message>
    <message>
        <source>Matches: %L1</source>
        <translation>Coincidencias: %L1</translation>
    </message>
    <message>
        <source>Classes: %L1</source>
        <translation>Clases: %L1</translation>
    </message>
    <message>
        <source>%1. Latin only: %L2</source>
        <translation>%1. Solo latín: %L2</translation>
    </message>
</context>
<context>
    <name>taxoscope::ImportDialog</name>
    <message>
        <source>(ignore)</source>
        <translation>(ignorar)</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Nombre</translation>
    </message>
    <message>
        <source>Scientific name</source>
        <translation>Nombre científico</translation>
    </message>
    <message>
        <source>English name</source>
        <translation>Nombre en inglés</translation>
    </message>
    <message>
        <source>Accepted id</source>
        <translation>ID aceptado</translation>
    </message>
    <message>
        <source>Epithet</source>
        <translation>Epíteto</translation>
    </message>
    <message>
        <source>Group</source>
        <translation>Grupo</translation>
    </message>
    <message>
        <source>Rank</source>
        <translation>Rango</translation>
    </message>
    <message>
        <source>Id</source>
        <translation>ID</translation>
    </message>
    <message>
        <source>Parent</source>
        <translation>Padre</translation>
    </message>
    <message>
        <source>Status</source>
        <translation>Estado</translation>
    </message>
    <message>
        <source>Synonyms</source>
        <translation>Sinónimos</translation>
    </message>
    <message>
        <source>Aliases</source>
        <translation>Alias</translation>
    </message>
    <message>
        <source>Import %1</source>
        <translation>Importar %1</translation>
    </message>
    <message>
        <source>Import</source>
        <translation>Importar</translation>
    </message>
    <message>
        <source>Columns</source>
        <translation>Columnas</translation>
    </message>
    <message>
        <source>Species, or the deepest level</source>
        <translation>Especies, o el nivel más bajo</translation>
    </message>
    <message>
        <source>Subspecies</source>
        <translation>Subespecies</translation>
    </message>
    <message>
        <source>Genera</source>
        <translation>Géneros</translation>
    </message>
    <message>
        <source>Families</source>
        <translation>Familias</translation>
    </message>
    <message>
        <source>Orders</source>
        <translation>Órdenes</translation>
    </message>
    <message>
        <source>&amp;Classes:</source>
        <translation>C&amp;lases:</translation>
    </message>
    <message>
        <source>Column %1</source>
        <translation>Columna %1</translation>
    </message>
</context>
<context>
    <name>taxoscope::Importer</name>
    <message>
        <source>Apply Checklist</source>
        <translation>Aplicar lista regional</translation>
    </message>
    <message>
        <source>Learn from Examples</source>
        <translation>Aprender de ejemplos</translation>
    </message>
    <message>
        <source>Photos taken as examples: %L1.</source>
        <translation>Fotos usadas como ejemplos: %L1.</translation>
    </message>
    <message>
        <source>Left out: %1, such as %2. %3</source>
        <translation>Omitidas: %1, como %2. %3</translation>
    </message>
    <message>
        <source>Import Descriptions</source>
        <translation>Importar descripciones</translation>
    </message>
    <message>
        <source>The project has these descriptions already.</source>
        <translation>El proyecto ya tiene estas descripciones.</translation>
    </message>
    <message>
        <source>Load Boxes</source>
        <translation>Cargar recuadros</translation>
    </message>
</context>
<context>
    <name>taxoscope::Interview</name>
    <message>
        <source>This LLM has answered all of these questions. To ask one again, reject or delete its answer.</source>
        <translation>Este LLM ya ha respondido a todas estas preguntas. Para repetir una, rechaza o elimina su respuesta.</translation>
    </message>
    <message>
        <source>Further levels follow from the answers, each with up to one question for each class.</source>
        <translation>De las respuestas se derivan más niveles, cada uno con una pregunta por clase como máximo.</translation>
    </message>
</context>
<context>
    <name>taxoscope::LabelsDialog</name>
    <message>
        <source>Unmatched Labels</source>
        <translation>Etiquetas sin asignar</translation>
    </message>
    <message>
        <source>These labels match no one class, so their photos are not counted. Map those that should.</source>
        <translation>Estas etiquetas no coinciden con una clase única, así que sus fotos no cuentan. Asigna las que deban contar.</translation>
    </message>
    <message>
        <source>Unmatched labels</source>
        <translation>Etiquetas sin asignar</translation>
    </message>
    <message>
        <source>Label</source>
        <translation>Etiqueta</translation>
    </message>
    <message>
        <source>Photos</source>
        <translation>Fotos</translation>
    </message>
    <message>
        <source>Nearest class</source>
        <translation>Clase más cercana</translation>
    </message>
    <message>
        <source>Map to the &amp;Nearest</source>
        <translation>Asignar a la &amp;más cercana</translation>
    </message>
    <message>
        <source>Map to &amp;Another…</source>
        <translation>Asignar a &amp;otra…</translation>
    </message>
    <message>
        <source>&amp;Load Aliases…</source>
        <translation>Cargar a&amp;lias…</translation>
    </message>
    <message>
        <source>Load a Table with the Columns alias and name</source>
        <translation>Cargar una tabla con las columnas alias y name</translation>
    </message>
</context>
<context>
    <name>taxoscope::LlmAccount</name>
    <message>
        <source>%1 at %2</source>
        <translation>%1 en %2</translation>
    </message>
</context>
<context>
    <name>taxoscope::LlmDialog</name>
    <message>
        <source>&amp;Economical: put many questions into one request</source>
        <translation>&amp;Económico: reunir muchas preguntas en una solicitud</translation>
    </message>
    <message>
        <source>LLM Settings</source>
        <translation>Ajustes del LLM</translation>
    </message>
    <message>
        <source>Forget the Key</source>
        <translation>Olvidar la clave</translation>
    </message>
    <message>
        <source>Waiting for the keyring…</source>
        <translation>Esperando al llavero…</translation>
    </message>
    <message>
        <source>&amp;Provider:</source>
        <translation>&amp;Proveedor:</translation>
    </message>
    <message>
        <source>&amp;Address:</source>
        <translation>&amp;Dirección:</translation>
    </message>
    <message>
        <source>&amp;Key:</source>
        <translation>C&amp;lave:</translation>
    </message>
    <message>
        <source>&amp;Model:</source>
        <translation>&amp;Modelo:</translation>
    </message>
    <message>
        <source>&amp;Requests at a time:</source>
        <translation>&amp;Solicitudes simultáneas:</translation>
    </message>
    <message>
        <source>Usually none</source>
        <translation>Normalmente ninguna</translation>
    </message>
    <message>
        <source>Empty for %1, or the one in the keyring</source>
        <translation>Vacía para usar %1 o la del llavero</translation>
    </message>
    <message>
        <source>No server has been found on this computer. Start one, type its address, or choose another provider.</source>
        <translation>No se ha encontrado ningún servidor en este equipo. Inicia uno, escribe su dirección o elige otro proveedor.</translation>
    </message>
    <message>
        <source>Asking for the list of models…</source>
        <translation>Solicitando la lista de modelos…</translation>
    </message>
    <message>
        <source>Models there: %L1. It gets names and descriptions, never a photo.</source>
        <translation>Modelos disponibles: %L1. Recibe nombres y descripciones, nunca fotos.</translation>
    </message>
</context>
<context>
    <name>taxoscope::LlmPanel</name>
    <message>
        <source>Ask</source>
        <translation>Preguntar</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>Pausar</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>Detener</translation>
    </message>
    <message>
        <source>The LLM is still answering. Break off the answers that are under way? Finished ones are kept.</source>
        <translation>El LLM sigue respondiendo. ¿Interrumpir las respuestas en curso? Las terminadas se conservan.</translation>
    </message>
    <message>
        <source>&lt;p&gt;&lt;b&gt;A language model can write descriptions of your classes.&lt;/b&gt; It gets their names, never a photo.&lt;/p&gt;&lt;p&gt;Free, on this computer: install &lt;a href=&apos;https://ollama.com&apos;&gt;Ollama&lt;/a&gt; and run &lt;code&gt;ollama pull llama3.2&lt;/code&gt;.&lt;br&gt;With an account: get a key from &lt;a href=&apos;https://platform.openai.com/api-keys&apos;&gt;OpenAI&lt;/a&gt;, &lt;a href=&apos;https://console.anthropic.com&apos;&gt;Anthropic&lt;/a&gt; or &lt;a href=&apos;https://aistudio.google.com/apikey&apos;&gt;Google&lt;/a&gt;.&lt;br&gt;Without either: for the papers&apos; data sets, the Descriptions menu fetches the published ones.&lt;/p&gt;</source>
        <translation>&lt;p&gt;&lt;b&gt;Un modelo de lenguaje puede escribir descripciones de tus clases.&lt;/b&gt; Recibe sus nombres, nunca fotos.&lt;/p&gt;&lt;p&gt;Gratis, en este equipo: instala &lt;a href=&apos;https://ollama.com&apos;&gt;Ollama&lt;/a&gt; y ejecuta &lt;code&gt;ollama pull llama3.2&lt;/code&gt;.&lt;br&gt;Con una cuenta: obtén una clave de &lt;a href=&apos;https://platform.openai.com/api-keys&apos;&gt;OpenAI&lt;/a&gt;, &lt;a href=&apos;https://console.anthropic.com&apos;&gt;Anthropic&lt;/a&gt; o &lt;a href=&apos;https://aistudio.google.com/apikey&apos;&gt;Google&lt;/a&gt;.&lt;br&gt;Sin nada de eso: para los conjuntos de datos de los artículos, el menú Descripciones descarga las publicadas.&lt;/p&gt;</translation>
    </message>
    <message>
        <source>Choose a Provider…</source>
        <translation>Elegir un proveedor…</translation>
    </message>
    <message>
        <source>Look Again</source>
        <translation>Buscar de nuevo</translation>
    </message>
    <message>
        <source>Questions</source>
        <translation>Preguntas</translation>
    </message>
    <message>
        <source>Field marks</source>
        <translation>Rasgos de campo</translation>
    </message>
    <message>
        <source>Questions of %1</source>
        <translation>Preguntas de %1</translation>
    </message>
    <message>
        <source>Classes to ask about</source>
        <translation>Clases sobre las que preguntar</translation>
    </message>
    <message>
        <source>Your own question</source>
        <translation>Tu propia pregunta</translation>
    </message>
    <message>
        <source>for %1</source>
        <translation>para %1</translation>
    </message>
    <message>
        <source>for %1 (%2)</source>
        <translation>para %1 (%2)</translation>
    </message>
    <message>
        <source>for all classes (%L1)</source>
        <translation>para todas las clases (%L1)</translation>
    </message>
    <message>
        <source>Looking for a server on this computer…</source>
        <translation>Buscando un servidor en este equipo…</translation>
    </message>
    <message>
        <source>No server was found on this computer.</source>
        <translation>No se ha encontrado ningún servidor en este equipo.</translation>
    </message>
    <message>
        <source>Resume</source>
        <translation>Reanudar</translation>
    </message>
    <message>
        <source>Retry</source>
        <translation>Reintentar</translation>
    </message>
    <message>
        <source>Your own question about %1</source>
        <translation>Tu propia pregunta sobre %1</translation>
    </message>
    <message>
        <source>Select a class to ask your own question about it</source>
        <translation>Selecciona una clase para hacer tu propia pregunta</translation>
    </message>
    <message>
        <source>Pausing once the answers under way are in…</source>
        <translation>Se pausará cuando lleguen las respuestas en curso…</translation>
    </message>
    <message>
        <source>Paused. %1</source>
        <translation>En pausa. %1</translation>
    </message>
</context>
<context>
    <name>taxoscope::LookupDialog</name>
    <message>
        <source>Look Up Names</source>
        <translation>Consultar nombres</translation>
    </message>
    <message>
        <source>Apply</source>
        <translation>Aplicar</translation>
    </message>
    <message>
        <source>Most models know common names far better than Latin ones. This finds common names, synonyms and groups, either by sending the names to GBIF and iNaturalist, or in a checklist such as eBird&apos;s.</source>
        <translation>La mayoría de los modelos conoce mucho mejor los nombres comunes que los latinos. Aquí se buscan nombres comunes, sinónimos y grupos, ya sea enviando los nombres a GBIF e iNaturalist o en una lista de especies como la de eBird.</translation>
    </message>
    <message>
        <source>Names to review</source>
        <translation>Nombres por revisar</translation>
    </message>
    <message>
        <source>To review</source>
        <translation>Por revisar</translation>
    </message>
    <message>
        <source>Why</source>
        <translation>Motivo</translation>
    </message>
    <message>
        <source>Take it for</source>
        <translation>Tomar como</translation>
    </message>
    <message>
        <source>Look Up &amp;Online</source>
        <translation>Consultar en &amp;línea</translation>
    </message>
    <message>
        <source>Look in a &amp;File…</source>
        <translation>Consultar &amp;un archivo…</translation>
    </message>
    <message>
        <source>Leave it as it is</source>
        <translation>Dejar como está</translation>
    </message>
    <message>
        <source>Found: %L1 of the %L2 that lacked a name or a group.</source>
        <translation>Encontradas: %L1 de las %L2 que no tenían nombre o grupo.</translation>
    </message>
</context>
<context>
    <name>taxoscope::MainWindow</name>
    <message>
        <source>&amp;View</source>
        <translation>&amp;Ver</translation>
    </message>
    <message>
        <source>Photos</source>
        <translation>Fotos</translation>
    </message>
    <message>
        <source>Mistakes</source>
        <translation>Errores</translation>
    </message>
    <message>
        <source>Compare</source>
        <translation>Comparar</translation>
    </message>
    <message>
        <source>Survey</source>
        <translation>Muestreo</translation>
    </message>
    <message>
        <source>&amp;File</source>
        <translation>&amp;Archivo</translation>
    </message>
    <message>
        <source>Close the Se&amp;lected Photos</source>
        <translation>Cerrar las fotos se&amp;leccionadas</translation>
    </message>
    <message>
        <source>&amp;Close All Photos</source>
        <translation>Cerrar &amp;todas las fotos</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>&amp;Salir</translation>
    </message>
    <message>
        <source>&amp;Edit</source>
        <translation>&amp;Editar</translation>
    </message>
    <message>
        <source>&amp;LLM Settings…</source>
        <translation>Ajustes del &amp;LLM…</translation>
    </message>
    <message>
        <source>&amp;Settings…</source>
        <translation>&amp;Ajustes…</translation>
    </message>
    <message>
        <source>Toolbar</source>
        <translation>Barra de herramientas</translation>
    </message>
    <message>
        <source>H&amp;ierarchy</source>
        <translation>Jerar&amp;quía</translation>
    </message>
    <message>
        <source>Meth&amp;od</source>
        <translation>Mét&amp;odo</translation>
    </message>
    <message>
        <source>&amp;Model</source>
        <translation>&amp;Modelo</translation>
    </message>
    <message>
        <source>Hierarchy</source>
        <translation>Jerarquía</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>Resultado</translation>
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
        <translation>E&amp;xplicación</translation>
    </message>
    <message>
        <source>Prompts, LLM and Why</source>
        <translation>Prompts, LLM y Explicación</translation>
    </message>
    <message>
        <source>Hide (Ctrl+E)</source>
        <translation>Ocultar (Ctrl+E)</translation>
    </message>
    <message>
        <source>&amp;Search the Hierarchy</source>
        <translation>&amp;Buscar en la jerarquía</translation>
    </message>
    <message>
        <source>&amp;Reset Layout</source>
        <translation>&amp;Restablecer los paneles</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>Ay&amp;uda</translation>
    </message>
    <message>
        <source>Guided &amp;Tour</source>
        <translation>&amp;Visita guiada</translation>
    </message>
    <message>
        <source>&amp;Manual</source>
        <translation>&amp;Manual</translation>
    </message>
    <message>
        <source>&amp;About Taxoscope</source>
        <translation>&amp;Acerca de Taxoscope</translation>
    </message>
    <message>
        <source>The effect can be measured once all photos have their answers.</source>
        <translation>El efecto podrá medirse cuando todas las fotos tengan respuesta.</translation>
    </message>
</context>
<context>
    <name>taxoscope::ManualDialog</name>
    <message>
        <source>Manual (in English)</source>
        <translation>Manual (en inglés)</translation>
    </message>
    <message>
        <source>Page</source>
        <translation>Página</translation>
    </message>
    <message>
        <source>&amp;Back</source>
        <translation>&amp;Atrás</translation>
    </message>
    <message>
        <source>C&amp;ontents</source>
        <translation>Ín&amp;dice</translation>
    </message>
</context>
<context>
    <name>taxoscope::MessageBar</name>
    <message>
        <source>Try Again</source>
        <translation>Reintentar</translation>
    </message>
    <message>
        <source>Dismiss</source>
        <translation>Descartar</translation>
    </message>
    <message>
        <source>Earlier messages: %L1</source>
        <translation>Mensajes anteriores: %L1</translation>
    </message>
</context>
<context>
    <name>taxoscope::MethodMenu</name>
    <message>
        <source>Me&amp;thod</source>
        <translation>Mé&amp;todo</translation>
    </message>
    <message>
        <source>&amp;Names</source>
        <translation>&amp;Nombres</translation>
    </message>
    <message>
        <source>As the &amp;Model Knows Them Best</source>
        <translation>Como &amp;mejor los conoce el modelo</translation>
    </message>
    <message>
        <source>As &amp;Labelled</source>
        <translation>Como en las &amp;etiquetas</translation>
    </message>
    <message>
        <source>&amp;Common</source>
        <translation>&amp;Comunes</translation>
    </message>
    <message>
        <source>&amp;Scientific</source>
        <translation>C&amp;ientíficos</translation>
    </message>
    <message>
        <source>Most &amp;Frequent in Captions</source>
        <translation>Más &amp;frecuentes en pies de foto</translation>
    </message>
    <message>
        <source>&amp;Whole Lineage</source>
        <translation>&amp;Linaje completo</translation>
    </message>
    <message>
        <source>Minimise the &amp;Risk of a Severe Mistake (CRM)</source>
        <translation>Minimizar el &amp;riesgo de un error grave (CRM)</translation>
    </message>
    <message>
        <source>Weight of &amp;Descriptions in auto</source>
        <translation>Peso de las &amp;descripciones en auto</translation>
    </message>
    <message>
        <source>Weight of the &amp;Template in auto</source>
        <translation>Peso de la &amp;plantilla en auto</translation>
    </message>
    <message>
        <source>&amp;Groups of haprompts</source>
        <translation>&amp;Grupos de haprompts</translation>
    </message>
    <message>
        <source>LP: Against Its Siblings</source>
        <translation>LP: frente a sus clases hermanas</translation>
    </message>
    <message>
        <source>AP: Against Its Ancestors&apos; Siblings</source>
        <translation>AP: frente a los hermanos de sus ancestros</translation>
    </message>
    <message>
        <source>G: General Questions</source>
        <translation>G: preguntas generales</translation>
    </message>
    <message>
        <source>&amp;Ensemble</source>
        <translation>&amp;Ensamble</translation>
    </message>
    <message>
        <source>Of &amp;Embeddings</source>
        <translation>De &amp;embeddings</translation>
    </message>
    <message>
        <source>Of &amp;Log-Probabilities</source>
        <translation>De &amp;log-probabilidades</translation>
    </message>
    <message>
        <source>λ of &amp;hiec and hiet</source>
        <translation>λ de &amp;hiec y hiet</translation>
    </message>
    <message>
        <source>%L1% of Answers Right</source>
        <translation>%L1&#xa0;% de respuestas correctas</translation>
    </message>
    <message>
        <source>Target &amp;Accuracy</source>
        <translation>E&amp;xactitud objetivo</translation>
    </message>
    <message>
        <source>Allow “&amp;Blank” and “None of These”</source>
        <translation>Permitir «&amp;Vacía» y «Ninguna de estas»</translation>
    </message>
    <message>
        <source>&amp;Search Frames That Look Blank</source>
        <translation>&amp;Inspeccionar las imágenes que parecen vacías</translation>
    </message>
    <message>
        <source>&amp;Combine Bursts</source>
        <translation>&amp;Combinar ráfagas</translation>
    </message>
    <message>
        <source>&amp;Learn from My Decisions</source>
        <translation>&amp;Aprender de mis decisiones</translation>
    </message>
    <message>
        <source>Use Only a &amp;Video&apos;s Middle Frame</source>
        <translation>Usar solo el &amp;fotograma central de los videos</translation>
    </message>
</context>
<context>
    <name>taxoscope::MetricTiles</name>
    <message>
        <source>The range below it is the 95% confidence interval.</source>
        <translation>El intervalo de debajo es el de confianza del 95&#xa0;%.</translation>
    </message>
</context>
<context>
    <name>taxoscope::MistakesPanel</name>
    <message>
        <source>Whole Tree</source>
        <translation>Todo el árbol</translation>
    </message>
    <message>
        <source>Where does the model go wrong?</source>
        <translation>¿Dónde se equivoca el modelo?</translation>
    </message>
    <message>
        <source>Run</source>
        <translation>Ejecución</translation>
    </message>
    <message>
        <source>Data set</source>
        <translation>Conjunto de datos</translation>
    </message>
    <message>
        <source>All folders</source>
        <translation>Todas las carpetas</translation>
    </message>
    <message>
        <source>Current: %1</source>
        <translation>Actual: %1</translation>
    </message>
    <message>
        <source>Pinned: %1</source>
        <translation>Fijada: %1</translation>
    </message>
    <message>
        <source>The figures appear as soon as the labelled photos have answers.</source>
        <translation>Las cifras aparecen en cuanto las fotos etiquetadas tienen respuesta.</translation>
    </message>
    <message>
        <source>That takes photos whose classes are known: a folder with a subfolder for each class, a table of files and labels, or photos that you confirm or relabel beside their answer.</source>
        <translation>Hacen falta fotos de clase conocida: una carpeta con una subcarpeta por clase, una tabla de archivos y etiquetas, o fotos que confirmes o reetiquetes junto a su respuesta.</translation>
    </message>
    <message>
        <source>Photos of %1: %2.</source>
        <translation>Fotos de %1: %2.</translation>
    </message>
    <message>
        <source>The settings were tuned on them.</source>
        <translation>Los ajustes se optimizaron con ellas.</translation>
    </message>
    <message>
        <source>Provisional.</source>
        <translation>Provisional.</translation>
    </message>
</context>
<context>
    <name>taxoscope::ModelsPage</name>
    <message>
        <source>&amp;Use</source>
        <translation>&amp;Usar</translation>
    </message>
    <message>
        <source>&amp;Download</source>
        <translation>&amp;Descargar</translation>
    </message>
    <message>
        <source>&amp;Stop</source>
        <translation>De&amp;tener</translation>
    </message>
    <message>
        <source>&amp;Remove</source>
        <translation>&amp;Eliminar</translation>
    </message>
    <message>
        <source>Models</source>
        <translation>Modelos</translation>
    </message>
    <message>
        <source>Model</source>
        <translation>Modelo</translation>
    </message>
    <message>
        <source>Repository</source>
        <translation>Repositorio</translation>
    </message>
    <message>
        <source>On disk</source>
        <translation>En disco</translation>
    </message>
    <message>
        <source>Use a &amp;Folder…</source>
        <translation>Usar una car&amp;peta…</translation>
    </message>
    <message>
        <source>M&amp;irror:</source>
        <translation>&amp;Servidor espejo:</translation>
    </message>
    <message>
        <source>Mirror</source>
        <translation>Servidor espejo</translation>
    </message>
    <message>
        <source>An address to use instead of huggingface.co</source>
        <translation>Una dirección que usar en lugar de huggingface.co</translation>
    </message>
    <message>
        <source>Set by the variable HF_ENDPOINT</source>
        <translation>Definido por la variable HF_ENDPOINT</translation>
    </message>
    <message>
        <source>%1 is ready, and needs no network from now on.</source>
        <translation>%1 está listo y ya no necesita conexión.</translation>
    </message>
    <message>
        <source>Delete %1 from this computer? Other programs that share the Hugging Face cache lose it too.</source>
        <translation>¿Eliminar %1 de este equipo? También lo perderán los demás programas que comparten la caché de Hugging Face.</translation>
    </message>
    <message>
        <source>%1 (in use)</source>
        <translation>%1 (en uso)</translation>
    </message>
</context>
<context>
    <name>taxoscope::PairDialog</name>
    <message>
        <source>How They Differ</source>
        <translation>En qué se diferencian</translation>
    </message>
    <message>
        <source>These two confused</source>
        <translation>Confusiones entre ambas</translation>
    </message>
    <message>
        <source>Effect</source>
        <translation>Efecto</translation>
    </message>
    <message>
        <source>Now</source>
        <translation>Ahora</translation>
    </message>
    <message>
        <source>With these answers</source>
        <translation>Con estas respuestas</translation>
    </message>
    <message>
        <source>Accept</source>
        <translation>Aceptar</translation>
    </message>
    <message>
        <source>Reject</source>
        <translation>Rechazar</translation>
    </message>
    <message>
        <source>Ask Again</source>
        <translation>Preguntar de nuevo</translation>
    </message>
    <message>
        <source>Measuring…</source>
        <translation>Midiendo…</translation>
    </message>
    <message>
        <source>The method %1 uses no descriptions, so nothing changes.</source>
        <translation>El método %1 no usa descripciones, así que nada cambia.</translation>
    </message>
    <message>
        <source>Fixed: %L1. Broken: %L2. %3</source>
        <translation>Corregidas: %L1. Empeoradas: %L2. %3</translation>
    </message>
</context>
<context>
    <name>taxoscope::PhotoGrid</name>
    <message>
        <source>Photos</source>
        <translation>Fotos</translation>
    </message>
</context>
<context>
    <name>taxoscope::PhotoInput</name>
    <message>
        <source>Open a Folder of Photos</source>
        <translation>Abrir una carpeta de fotos</translation>
    </message>
    <message>
        <source>&amp;Open Photos…</source>
        <translation>&amp;Abrir fotos…</translation>
    </message>
    <message>
        <source>Open &amp;Folder…</source>
        <translation>Abrir &amp;carpeta…</translation>
    </message>
    <message>
        <source>&amp;Paste</source>
        <translation>&amp;Pegar</translation>
    </message>
    <message>
        <source>Open Photos</source>
        <translation>Abrir fotos</translation>
    </message>
    <message>
        <source>Photos (%1);;All files (*)</source>
        <translation>Fotos (%1);;Todos los archivos (*)</translation>
    </message>
    <message>
        <source>That is neither a picture nor a file on this computer; copy or save the picture itself.</source>
        <translation>Eso no es una imagen ni un archivo de este equipo; copia o guarda la propia imagen.</translation>
    </message>
    <message>
        <source>Cannot keep the picture in %1; free some space there.</source>
        <translation>No se puede guardar la imagen en %1; libera espacio allí.</translation>
    </message>
</context>
<context>
    <name>taxoscope::PhotoKeeper</name>
    <message>
        <source>Some files now hold other pictures than those that you decided on. Those decisions are kept, and return when their photos are opened again.</source>
        <translation>Algunos archivos contienen ahora imágenes distintas de aquellas sobre las que decidiste. Esas decisiones se conservan y volverán cuando se abran de nuevo sus fotos.</translation>
    </message>
</context>
<context>
    <name>taxoscope::PhotoView</name>
    <message>
        <source>Photo</source>
        <translation>Foto</translation>
    </message>
</context>
<context>
    <name>taxoscope::PhotosPanel</name>
    <message>
        <source>Show All &amp;Photos</source>
        <translation>&amp;Mostrar todas las fotos</translation>
    </message>
    <message>
        <source>Show All</source>
        <translation>Mostrar todas</translation>
    </message>
    <message>
        <source>Draw Box</source>
        <translation>Dibujar recuadro</translation>
    </message>
    <message>
        <source>All Photos</source>
        <translation>Todas las fotos</translation>
    </message>
    <message>
        <source>Previous</source>
        <translation>Anterior</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>Siguiente</translation>
    </message>
    <message>
        <source>Decided: %L1 of %L2.</source>
        <translation>Decididas: %L1 de %L2.</translation>
    </message>
    <message>
        <source>Selected: %L1.</source>
        <translation>Seleccionadas: %L1.</translation>
    </message>
    <message>
        <source>C confirms, R relabels, B is blank, X is none of these.</source>
        <translation>C: confirmar, R: reetiquetar, B: vacía, X: ninguna de estas.</translation>
    </message>
    <message>
        <source>Shown: %L1.</source>
        <translation>Mostradas: %L1.</translation>
    </message>
    <message>
        <source>No photo passes these filters.</source>
        <translation>Ninguna foto pasa estos filtros.</translation>
    </message>
    <message>
        <source>Drag a box to identify a part.</source>
        <translation>Traza un recuadro para identificar una parte.</translation>
    </message>
    <message>
        <source>%L1 of %L2.</source>
        <translation>%L1 de %L2.</translation>
    </message>
</context>
<context>
    <name>taxoscope::Pinboard</name>
    <message>
        <source>This hierarchy has only one name for each class; look its names up first.</source>
        <translation>Esta jerarquía solo tiene un nombre por clase; consulta antes sus nombres.</translation>
    </message>
    <message>
        <source>There is no set of descriptions for this method; ask an LLM, or import a file.</source>
        <translation>No hay ningún conjunto de descripciones para este método; pregunta a un LLM o importa un archivo.</translation>
    </message>
    <message>
        <source>Left out: %1. %2</source>
        <translation>Se omite: %1. %2</translation>
    </message>
</context>
<context>
    <name>taxoscope::ProjectActions</name>
    <message>
        <source>Taxoscope projects (*.%1)</source>
        <translation>Proyectos de Taxoscope (*.%1)</translation>
    </message>
    <message>
        <source>&amp;New Project</source>
        <translation>&amp;Nuevo proyecto</translation>
    </message>
    <message>
        <source>Open Pro&amp;ject…</source>
        <translation>Abrir &amp;proyecto…</translation>
    </message>
    <message>
        <source>Open a Project</source>
        <translation>Abrir un proyecto</translation>
    </message>
    <message>
        <source>R&amp;ecent Projects</source>
        <translation>Proyectos r&amp;ecientes</translation>
    </message>
    <message>
        <source>Save Project &amp;As…</source>
        <translation>&amp;Guardar proyecto como…</translation>
    </message>
    <message>
        <source>project</source>
        <translation>proyecto</translation>
    </message>
    <message>
        <source>Save the Project</source>
        <translation>Guardar el proyecto</translation>
    </message>
    <message>
        <source>The latest changes could not be stored. Save the project elsewhere?</source>
        <translation>No se han podido guardar los últimos cambios. ¿Guardar el proyecto en otro lugar?</translation>
    </message>
</context>
<context>
    <name>taxoscope::PromptDelegate</name>
    <message>
        <source>Text</source>
        <translation>Texto</translation>
    </message>
    <message>
        <source>What can be seen in a photo of it</source>
        <translation>Lo que se ve en una foto de esta clase</translation>
    </message>
</context>
<context>
    <name>taxoscope::PromptModel</name>
    <message>
        <source>name</source>
        <translation>nombre</translation>
    </message>
    <message>
        <source>common name</source>
        <translation>nombre común</translation>
    </message>
    <message>
        <source>scientific name</source>
        <translation>nombre científico</translation>
    </message>
    <message>
        <source>AI: %1</source>
        <translation>IA: %1</translation>
    </message>
    <message>
        <source>you</source>
        <translation>tú</translation>
    </message>
    <message>
        <source>a file</source>
        <translation>un archivo</translation>
    </message>
    <message>
        <source>Add Description</source>
        <translation>Añadir descripción</translation>
    </message>
    <message>
        <source>Add Template</source>
        <translation>Añadir plantilla</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Eliminar</translation>
    </message>
    <message>
        <source>Switch On</source>
        <translation>Activar</translation>
    </message>
    <message>
        <source>Switch Off</source>
        <translation>Desactivar</translation>
    </message>
    <message>
        <source>Edit Text</source>
        <translation>Editar texto</translation>
    </message>
    <message>
        <source>Switches this set on or off for all classes</source>
        <translation>Activa o desactiva este conjunto para todas las clases</translation>
    </message>
    <message>
        <source>%1 (none for this class)</source>
        <translation>%1 (nada para esta clase)</translation>
    </message>
    <message>
        <source>Written by the language model %1, so it can be wrong.</source>
        <translation>Lo escribió el modelo de lenguaje %1, así que puede ser erróneo.</translation>
    </message>
    <message>
        <source>The model gets: %1</source>
        <translation>El modelo recibe: %1</translation>
    </message>
    <message>
        <source>The method %1 does not use this text now.</source>
        <translation>El método %1 no usa ahora este texto.</translation>
    </message>
    <message>
        <source>over %L1</source>
        <translation>más de %L1</translation>
    </message>
    <message>
        <source>%L1 of %L2</source>
        <translation>%L1 de %L2</translation>
    </message>
    <message>
        <source>Text</source>
        <translation>Texto</translation>
    </message>
    <message>
        <source>Origin</source>
        <translation>Origen</translation>
    </message>
    <message>
        <source>Tokens</source>
        <translation>Tokens</translation>
    </message>
    <message>
        <source>Similarity</source>
        <translation>Similitud</translation>
    </message>
    <message>
        <source>Grey texts are not used by the chosen method. Double-click a text to edit it.</source>
        <translation>El método elegido no usa los textos en gris. Haz doble clic en un texto para editarlo.</translation>
    </message>
    <message>
        <source>Who wrote the text</source>
        <translation>Quién escribió el texto</translation>
    </message>
    <message>
        <source>The model reads no further than its limit; the rest is struck out</source>
        <translation>El modelo solo lee hasta su límite; el resto aparece tachado</translation>
    </message>
    <message>
        <source>The cosine between the text and the selected photo</source>
        <translation>El coseno entre el texto y la foto seleccionada</translation>
    </message>
</context>
<context>
    <name>taxoscope::PromptPanel</name>
    <message>
        <source>Add Description</source>
        <translation>Añadir descripción</translation>
    </message>
    <message>
        <source>Add Template</source>
        <translation>Añadir plantilla</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Eliminar</translation>
    </message>
    <message>
        <source>Prompts</source>
        <translation>Prompts</translation>
    </message>
    <message>
        <source>Select a class to see and edit the texts that stand for it.</source>
        <translation>Selecciona una clase para ver y editar los textos que la representan.</translation>
    </message>
    <message>
        <source>%1 is a group; its classes have the descriptions.</source>
        <translation>%1 es un grupo; las descripciones están en sus clases.</translation>
    </message>
</context>
<context>
    <name>taxoscope::ResultPanel</name>
    <message>
        <source>Taken %1</source>
        <translation>Captura: %1</translation>
    </message>
    <message>
        <source>At %L1°, %L2°</source>
        <translation>Ubicación: %L1°; %L2°</translation>
    </message>
    <message>
        <source>A video; frames looked at: %L1</source>
        <translation>Video; fotogramas analizados: %L1</translation>
    </message>
    <message>
        <source>Candidates</source>
        <translation>Candidatos</translation>
    </message>
    <message>
        <source>A photo&apos;s answer appears here, with the best candidates and their lineage.</source>
        <translation>Aquí aparece la respuesta de cada foto, con los mejores candidatos y su linaje.</translation>
    </message>
    <message>
        <source>Choose a hierarchy to identify the photo against.</source>
        <translation>Elige una jerarquía con la que identificar la foto.</translation>
    </message>
    <message>
        <source>Choose Resume to go on.</source>
        <translation>Elige Reanudar para continuar.</translation>
    </message>
    <message>
        <source>This is provisional, until the new texts are encoded.</source>
        <translation>Es provisional hasta que se codifiquen los textos nuevos.</translation>
    </message>
    <message>
        <source>Labelled: %1 (%2).</source>
        <translation>Etiqueta: %1 (%2).</translation>
    </message>
</context>
<context>
    <name>taxoscope::ReviewMenu</name>
    <message>
        <source>&amp;Review</source>
        <translation>&amp;Revisar</translation>
    </message>
    <message>
        <source>Re&amp;ject</source>
        <translation>Rec&amp;hazar</translation>
    </message>
    <message>
        <source>&amp;Confirm</source>
        <translation>&amp;Confirmar</translation>
    </message>
    <message>
        <source>Accepts the answer, or the candidate that you have selected (C, or Ctrl+Enter)</source>
        <translation>Acepta la respuesta o el candidato que hayas seleccionado (C o Ctrl+Intro)</translation>
    </message>
    <message>
        <source>&amp;Relabel…</source>
        <translation>&amp;Reetiquetar…</translation>
    </message>
    <message>
        <source>Names another class or group (R, or Ctrl+L)</source>
        <translation>Asigna otra clase u otro grupo (R o Ctrl+L)</translation>
    </message>
    <message>
        <source>As &amp;Blank</source>
        <translation>Como &amp;vacía</translation>
    </message>
    <message>
        <source>Reject</source>
        <translation>Rechazar</translation>
    </message>
    <message>
        <source>As &amp;None of These</source>
        <translation>Como &amp;ninguna de estas</translation>
    </message>
    <message>
        <source>Take Back My &amp;Decision</source>
        <translation>Retirar mi &amp;decisión</translation>
    </message>
    <message>
        <source>Take Back</source>
        <translation>Retirar decisión</translation>
    </message>
    <message>
        <source>&amp;Group as One Organism</source>
        <translation>&amp;Agrupar como un solo organismo</translation>
    </message>
    <message>
        <source>Group</source>
        <translation>Agrupar</translation>
    </message>
    <message>
        <source>Select several photos of one organism first, with Shift or Ctrl.</source>
        <translation>Selecciona antes varias fotos de un mismo organismo, con Mayús o Ctrl.</translation>
    </message>
    <message>
        <source>&amp;Ungroup</source>
        <translation>Desa&amp;grupar</translation>
    </message>
    <message>
        <source>Ungroup</source>
        <translation>Desagrupar</translation>
    </message>
    <message>
        <source>Remove the Bo&amp;x</source>
        <translation>&amp;Quitar el recuadro</translation>
    </message>
    <message>
        <source>Find &amp;Similar Photos</source>
        <translation>Buscar fotos &amp;similares</translation>
    </message>
    <message>
        <source>Search by &amp;Text</source>
        <translation>Buscar por &amp;texto</translation>
    </message>
    <message>
        <source>Sort and Filter &amp;Again</source>
        <translation>&amp;Ordenar y filtrar de nuevo</translation>
    </message>
    <message>
        <source>Load a Detector&apos;s &amp;Boxes…</source>
        <translation>Cargar los recuadros de &amp;un detector…</translation>
    </message>
    <message>
        <source>Load a MegaDetector or SpeciesNet File</source>
        <translation>Cargar un archivo de MegaDetector o SpeciesNet</translation>
    </message>
    <message>
        <source>JSON (*.json);;All files (*)</source>
        <translation>JSON (*.json);;Todos los archivos (*)</translation>
    </message>
    <message>
        <source>&amp;Learn from a Folder of Examples…</source>
        <translation>A&amp;prender de una carpeta de ejemplos…</translation>
    </message>
    <message>
        <source>Confirm</source>
        <translation>Confirmar</translation>
    </message>
    <message>
        <source>Photos left undecided, since they have no answer to confirm: %L1.</source>
        <translation>Fotos que quedan sin decidir por no tener respuesta que confirmar: %L1.</translation>
    </message>
    <message>
        <source>Label</source>
        <translation>Etiquetar</translation>
    </message>
    <message>
        <source>%1 (%L2 photos)</source>
        <translation>%1 (%L2 fotos)</translation>
    </message>
    <message>
        <source>Remove Box</source>
        <translation>Quitar recuadro</translation>
    </message>
</context>
<context>
    <name>taxoscope::Session</name>
    <message>
        <source>No photos were found there.</source>
        <translation>No se han encontrado fotos allí.</translation>
    </message>
</context>
<context>
    <name>taxoscope::Study</name>
    <message>
        <source>Map Labels</source>
        <translation>Asignar etiquetas</translation>
    </message>
    <message>
        <source>%1 names no class of this hierarchy.</source>
        <translation>%1 no nombra ninguna clase de esta jerarquía.</translation>
    </message>
    <message>
        <source>Files in %1 that were not found: %2, such as “%3”. Open their folder, then load the table again.</source>
        <translation>Archivos de %1 que no se han encontrado: %2, como «%3». Abre su carpeta y vuelve a cargar la tabla.</translation>
    </message>
</context>
<context>
    <name>taxoscope::StudyMenu</name>
    <message>
        <source>L&amp;abels</source>
        <translation>Et&amp;iquetas</translation>
    </message>
    <message>
        <source>Open a Labelled &amp;Folder…</source>
        <translation>Abrir una &amp;carpeta etiquetada…</translation>
    </message>
    <message>
        <source>Load a &amp;Table of Labels…</source>
        <translation>Cargar una &amp;tabla de etiquetas…</translation>
    </message>
    <message>
        <source>Load Another Classifier&apos;s &amp;Predictions…</source>
        <translation>Cargar las &amp;predicciones de otro clasificador…</translation>
    </message>
    <message>
        <source>&amp;Export a Report…</source>
        <translation>&amp;Exportar un informe…</translation>
    </message>
    <message>
        <source>Load a Table of Files and Labels</source>
        <translation>Cargar una tabla de archivos y etiquetas</translation>
    </message>
    <message>
        <source>Load a Table of Files and Predictions</source>
        <translation>Cargar una tabla de archivos y predicciones</translation>
    </message>
    <message>
        <source>&amp;Unmatched Labels: %L1…</source>
        <translation>Etiquetas &amp;sin asignar: %L1…</translation>
    </message>
    <message>
        <source>Photos with this label, which matches no class: %L1.</source>
        <translation>Fotos con esta etiqueta, que no coincide con ninguna clase: %L1.</translation>
    </message>
    <message>
        <source>Export a Report</source>
        <translation>Exportar un informe</translation>
    </message>
    <message>
        <source>PDF (*.pdf);;Web page (*.html)</source>
        <translation>PDF (*.pdf);;Página web (*.html)</translation>
    </message>
</context>
<context>
    <name>taxoscope::SurveyPanel</name>
    <message>
        <source>&amp;Deployments…</source>
        <translation>Desp&amp;liegues…</translation>
    </message>
    <message>
        <source>E&amp;xport Results…</source>
        <translation>E&amp;xportar resultados…</translation>
    </message>
    <message>
        <source>Activity over the day</source>
        <translation>Actividad a lo largo del día</translation>
    </message>
    <message>
        <source>Activity over the season</source>
        <translation>Actividad a lo largo de la temporada</translation>
    </message>
    <message>
        <source>Minutes between detections</source>
        <translation>Minutos entre detecciones</translation>
    </message>
    <message>
        <source>Photos of a taxon at a site are one detection until this much time passes without one</source>
        <translation>Las fotos de un taxón en un sitio son una sola detección hasta que pasa este tiempo sin ninguna</translation>
    </message>
    <message>
        <source> min</source>
        <translation> min</translation>
    </message>
    <message>
        <source>Species table</source>
        <translation>Tabla de especies</translation>
    </message>
    <message>
        <source>Site and taxon</source>
        <translation>Sitio y taxón</translation>
    </message>
    <message>
        <source>Photos</source>
        <translation>Fotos</translation>
    </message>
    <message>
        <source>Decided</source>
        <translation>Decididas</translation>
    </message>
    <message>
        <source>Detections</source>
        <translation>Detecciones</translation>
    </message>
    <message>
        <source>Per 100 nights</source>
        <translation>Por 100 noches</translation>
    </message>
    <message>
        <source>A new detection after</source>
        <translation>Nueva detección tras</translation>
    </message>
    <message>
        <source>%1 (trap-nights: %2)</source>
        <translation>%1 (noches-trampa: %2)</translation>
    </message>
    <message>
        <source>Open a folder of photos, and its species appear here, site by site.</source>
        <translation>Abre una carpeta de fotos y sus especies aparecerán aquí, sitio por sitio.</translation>
    </message>
</context>
<context>
    <name>taxoscope::TaskDialog</name>
    <message>
        <source>Preview</source>
        <translation>Vista previa</translation>
    </message>
    <message>
        <source>Classes: %L1. Levels: %L2. %3</source>
        <translation>Clases: %L1. Niveles: %L2. %3</translation>
    </message>
</context>
<context>
    <name>taxoscope::TourBar</name>
    <message>
        <source>Guided Tour</source>
        <translation>Visita guiada</translation>
    </message>
    <message>
        <source>End Tour</source>
        <translation>Terminar visita</translation>
    </message>
    <message>
        <source>Remove the Tour&apos;s Descriptions</source>
        <translation>Quitar las descripciones de la visita</translation>
    </message>
    <message>
        <source>Drop a photo of an animal or a plant on this window, or select one.</source>
        <translation>Suelta en esta ventana una foto de un animal o una planta, o selecciona una.</translation>
    </message>
    <message>
        <source>%1 of %2. %3</source>
        <translation>%1 de %2. %3</translation>
    </message>
    <message>
        <source>Skip</source>
        <translation>Omitir</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>Siguiente</translation>
    </message>
    <message>
        <source>One moment…</source>
        <translation>Un momento…</translation>
    </message>
    <message>
        <source>On the left, click a group that %1 belongs to.</source>
        <translation>A la izquierda, haz clic en un grupo al que pertenezca %1.</translation>
    </message>
    <message>
        <source>Would it do as well in Latin? Choose Method › Names › Scientific.</source>
        <translation>¿Lo haría igual de bien en latín? Elige Método › Nombres › Científicos.</translation>
    </message>
    <message>
        <source>Below are the texts that stand for %1. Press Add Description, and type something true or something silly.</source>
        <translation>Abajo están los textos que representan a %1. Pulsa Añadir descripción y escribe en inglés algo cierto o algo absurdo.</translation>
    </message>
    <message>
        <source>Suppose %1 is right. On the left, click a close relative, and then a class far from it.</source>
        <translation>Supón que %1 es la respuesta correcta. A la izquierda, haz clic en un pariente cercano y luego en una clase lejana.</translation>
    </message>
    <message>
        <source>%1 went from %2 to %3.</source>
        <translation>%1 pasó del %2 al %3.</translation>
    </message>
    <message>
        <source>Accuracy on the labelled photos went from %1 to %2.</source>
        <translation>La exactitud en las fotos etiquetadas pasó del %1 al %2.</translation>
    </message>
    <message>
        <source>The model was never trained on this list. It compared your photo with each name, and “%1” fitted best.</source>
        <translation>El modelo nunca se entrenó con esta lista. Comparó tu foto con cada nombre, y «%1» fue el que mejor encajó.</translation>
    </message>
    <message>
        <source>Probability flows up the tree: %1 has %2, and with its relatives in “%3” %4. So an answer can be sure of the group, if not of the species.</source>
        <translation>La probabilidad sube por el árbol: %1 tiene un %2 y, con sus parientes de «%3», un %4. Así, una respuesta puede ser segura en el grupo aunque no lo sea en la especie.</translation>
    </message>
    <message>
        <source>This hierarchy has no Latin name for %1. With wildlife or birds-200, you can see here how much worse the model knows those.</source>
        <translation>Esta jerarquía no tiene nombre en latín para %1. Con wildlife o birds-200 puedes ver aquí cuánto peor conoce el modelo esos nombres.</translation>
    </message>
    <message>
        <source>The model learnt from captions on the web, where Latin names are rare.</source>
        <translation>El modelo aprendió de pies de foto de la web, donde los nombres en latín son poco frecuentes.</translation>
    </message>
    <message>
        <source>Words are all that it knows of a class. What you add to this one is removed when the step ends.</source>
        <translation>Todo lo que sabe de una clase son palabras. Lo que añadas a esta se quita al terminar el paso.</translation>
    </message>
    <message>
        <source>Words are all that it knows of a class. Ctrl+Z takes your edit back.</source>
        <translation>Todo lo que sabe de una clase son palabras. Ctrl+Z deshace tu cambio.</translation>
    </message>
    <message>
        <source>“%1” would be a mistake of %2.</source>
        <translation>«%1» sería un error de %2.</translation>
    </message>
    <message>
        <source>Now click one that is farther away, or nearer.</source>
        <translation>Ahora haz clic en una más lejana o más cercana.</translation>
    </message>
    <message>
        <source>Accuracy counts both alike; severity, on the Mistakes tab, tells them apart.</source>
        <translation>Para la exactitud, ambos cuentan igual; la gravedad, en la pestaña Errores, los distingue.</translation>
    </message>
</context>
<context>
    <name>taxoscope::Tr</name>
    <message>
        <source>a quotation mark on line %1 is never closed</source>
        <translation>unas comillas de la línea %1 no se cierran</translation>
    </message>
    <message>
        <source>text follows a closing quotation mark on line %1</source>
        <translation>hay texto tras unas comillas de cierre en la línea %1</translation>
    </message>
    <message>
        <source>line %1 has more cells than there are headings</source>
        <translation>la línea %1 tiene más celdas que encabezados</translation>
    </message>
    <message>
        <source>no line has the headings “%1”</source>
        <translation>ninguna línea tiene los encabezados «%1»</translation>
    </message>
    <message>
        <source>Cannot read %1 (%2); check the path and its permissions.</source>
        <translation>No se puede leer %1 (%2); comprueba la ruta y sus permisos.</translation>
    </message>
    <message>
        <source>Cannot write %1 (%2); check that the folder exists, is writable and has free space.</source>
        <translation>No se puede escribir %1 (%2); comprueba que la carpeta existe, admite escritura y tiene espacio libre.</translation>
    </message>
    <message>
        <source>%1 is not UTF-8 text; save it with the UTF-8 encoding.</source>
        <translation>%1 no es texto UTF-8; guárdalo con la codificación UTF-8.</translation>
    </message>
    <message>
        <source>%1 is not valid JSON (%2); correct it and try again.</source>
        <translation>%1 no es JSON válido (%2); corrígelo y vuelve a intentarlo.</translation>
    </message>
    <message>
        <source>Stopped.</source>
        <translation>Detenido.</translation>
    </message>
    <message>
        <source>%1 cannot be read as a zip archive (%2); download it again.</source>
        <translation>%1 no se puede leer como archivo zip (%2); vuelve a descargarlo.</translation>
    </message>
    <message>
        <source>%1 in %2 is missing, damaged or too large.</source>
        <translation>El archivo %1 de %2 falta, está dañado o es demasiado grande.</translation>
    </message>
    <message>
        <source>The archive cannot be made (%1).</source>
        <translation>No se puede crear el archivo comprimido (%1).</translation>
    </message>
    <message>
        <source>Accurate for its size, and quick on a laptop. 0.8 GB.</source>
        <translation>Certero para su tamaño y rápido en un equipo portátil. 0,8 GB.</translation>
    </message>
    <message>
        <source>Trained on photos of organisms. Large and slower. 1.7 GB.</source>
        <translation>Entrenado con fotos de organismos. Grande y más lento. 1,7 GB.</translation>
    </message>
    <message>
        <source>OpenAI&apos;s model, used by the paper on better mistakes. Slow without a GPU. 1.7 GB.</source>
        <translation>El modelo de OpenAI, usado en el artículo sobre cómo equivocarse mejor. Lento sin GPU. 1,7 GB.</translation>
    </message>
    <message>
        <source>Trained on LAION-400M, used by the paper on scientific names. The quickest. 0.6 GB.</source>
        <translation>Entrenado con LAION-400M, usado en el artículo sobre nombres científicos. El más rápido. 0,6 GB.</translation>
    </message>
    <message>
        <source>Trained on LAION-400M, used by the paper on scientific names. Large and slower. 1.7 GB.</source>
        <translation>Entrenado con LAION-400M, usado en el artículo sobre nombres científicos. Grande y más lento. 1,7 GB.</translation>
    </message>
    <message>
        <source>%1 describes a model that Taxoscope cannot run (%2); choose a CLIP or SigLIP model with a plain vision transformer.</source>
        <translation>%1 describe un modelo que Taxoscope no puede ejecutar (%2); elige un modelo CLIP o SigLIP con un transformer de visión estándar.</translation>
    </message>
    <message>
        <source>it is not a safetensors file</source>
        <translation>no es un archivo safetensors</translation>
    </message>
    <message>
        <source>it is cut short</source>
        <translation>está truncado</translation>
    </message>
    <message>
        <source>its header is unreadable</source>
        <translation>su cabecera es ilegible</translation>
    </message>
    <message>
        <source>The checkpoint %1 is damaged or does not fit its configuration (%2); delete it and get it again.</source>
        <translation>El archivo de pesos %1 está dañado o no se ajusta a su configuración (%2); elimínalo y vuelve a obtenerlo.</translation>
    </message>
    <message>
        <source>The model does not fit in the GPU&apos;s memory; close other programs that use it, or choose the device “cpu”.</source>
        <translation>El modelo no cabe en la memoria de la GPU; cierra otros programas que la usen o elige el dispositivo «cpu».</translation>
    </message>
    <message>
        <source>This model overflows in half precision; choose the precision “bf16”.</source>
        <translation>Este modelo se desborda en media precisión; elige la precisión «bf16».</translation>
    </message>
    <message>
        <source>The model failed (%1); free some memory, or try the device “cpu” with the precision “fp32”.</source>
        <translation>El modelo ha fallado (%1); libera memoria o prueba el dispositivo «cpu» con la precisión «fp32».</translation>
    </message>
    <message>
        <source>No CUDA device is usable; check the NVIDIA driver, or choose the device “cpu”.</source>
        <translation>No hay ningún dispositivo CUDA utilizable; comprueba el controlador de NVIDIA o elige el dispositivo «cpu».</translation>
    </message>
    <message>
        <source>%1 is not a CLIP tokenizer (%2); choose another model.</source>
        <translation>%1 no es un tokenizador de CLIP (%2); elige otro modelo.</translation>
    </message>
    <message>
        <source>%1 does not fit this model&apos;s vocabulary of %2 tokens; use the model&apos;s own tokenizer.</source>
        <translation>%1 no se ajusta al vocabulario de %2 tokens de este modelo; usa el tokenizador del propio modelo.</translation>
    </message>
    <message>
        <source>%1 is not a SentencePiece model; delete it and get it again.</source>
        <translation>%1 no es un modelo de SentencePiece; elimínalo y vuelve a obtenerlo.</translation>
    </message>
    <message>
        <source>These runs differ in their hierarchy, or have no photo in common.</source>
        <translation>Estas ejecuciones tienen jerarquías distintas o ninguna foto en común.</translation>
    </message>
    <message>
        <source>more than noise</source>
        <translation>más que ruido</translation>
    </message>
    <message>
        <source>within noise</source>
        <translation>dentro del ruido</translation>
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
        <translation>Fotos en ambas: %L1.</translation>
    </message>
    <message>
        <source>Top-1 %1 points: %2 (%3). HD@1 %4 ± %5: %6.</source>
        <translation>Top-1 %1 puntos: %2 (%3). HD@1 %4 ± %5: %6.</translation>
    </message>
    <message>
        <source>It is in the table, but not in the folder.</source>
        <translation>Está en la tabla, pero no en la carpeta.</translation>
    </message>
    <message>
        <source>It was decided as something other than a class of this hierarchy.</source>
        <translation>Se decidió que no es ninguna clase de esta jerarquía.</translation>
    </message>
    <message>
        <source>Its class is switched off.</source>
        <translation>Su clase está desactivada.</translation>
    </message>
    <message>
        <source>It is not in a class subfolder.</source>
        <translation>No está en la subcarpeta de una clase.</translation>
    </message>
    <message>
        <source>The table has no label for it.</source>
        <translation>No tiene etiqueta en la tabla.</translation>
    </message>
    <message>
        <source>%1 holds no examples; they go in subfolders named after their classes. %2</source>
        <translation>%1 no contiene ejemplos; deben ir en subcarpetas con el nombre de su clase. %2</translation>
    </message>
    <message>
        <source>“%1” names two classes; move or rename the inner folder.</source>
        <translation>«%1» nombra dos clases; mueve o renombra la carpeta interior.</translation>
    </message>
    <message>
        <source>%1 is not a table of files and labels: %2; correct it and try again.</source>
        <translation>%1 no es una tabla de archivos y etiquetas: %2; corrígela y vuelve a intentarlo.</translation>
    </message>
    <message>
        <source>“%1” on line %2 fits several photos, so it needs its folder</source>
        <translation>«%1», en la línea %2, coincide con varias fotos, así que necesita su carpeta</translation>
    </message>
    <message>
        <source>line %1 gives “%2” a second label</source>
        <translation>la línea %1 da a «%2» una segunda etiqueta</translation>
    </message>
    <message>
        <source>%1 names none of the labelled photos.</source>
        <translation>%1 no nombra ninguna de las fotos etiquetadas.</translation>
    </message>
    <message>
        <source>Labelled photos that %1 has no prediction for: %2.</source>
        <translation>Fotos etiquetadas sin predicción en %1: %2.</translation>
    </message>
    <message>
        <source>Photos left out of %1, since their prediction matches no class: %2. %3</source>
        <translation>Fotos omitidas de %1 porque su predicción no coincide con ninguna clase: %2. %3</translation>
    </message>
    <message>
        <source>predictions from %1</source>
        <translation>predicciones de %1</translation>
    </message>
    <message>
        <source>photos left out for want of a usable one: %L1</source>
        <translation>fotos omitidas por falta de una predicción utilizable: %L1</translation>
    </message>
    <message>
        <source>all</source>
        <translation>todo</translation>
    </message>
    <message>
        <source>right</source>
        <translation>acierto</translation>
    </message>
    <message>
        <source>descriptions: %1</source>
        <translation>descripciones: %1</translation>
    </message>
    <message>
        <source>labels</source>
        <translation>etiquetas</translation>
    </message>
    <message>
        <source>common names</source>
        <translation>nombres comunes</translation>
    </message>
    <message>
        <source>scientific names</source>
        <translation>nombres científicos</translation>
    </message>
    <message>
        <source>frequent names</source>
        <translation>nombres frecuentes</translation>
    </message>
    <message>
        <source>lineages</source>
        <translation>linajes</translation>
    </message>
    <message>
        <source>log-probabilities</source>
        <translation>log-probabilidades</translation>
    </message>
    <message>
        <source>same kingdom</source>
        <translation>mismo reino</translation>
    </message>
    <message>
        <source>same phylum</source>
        <translation>mismo filo</translation>
    </message>
    <message>
        <source>same class</source>
        <translation>misma clase</translation>
    </message>
    <message>
        <source>same order</source>
        <translation>mismo orden</translation>
    </message>
    <message>
        <source>same family</source>
        <translation>misma familia</translation>
    </message>
    <message>
        <source>same genus</source>
        <translation>mismo género</translation>
    </message>
    <message>
        <source>other kingdom</source>
        <translation>otro reino</translation>
    </message>
    <message>
        <source>other phylum</source>
        <translation>otro filo</translation>
    </message>
    <message>
        <source>other class</source>
        <translation>otra clase</translation>
    </message>
    <message>
        <source>other order</source>
        <translation>otro orden</translation>
    </message>
    <message>
        <source>other family</source>
        <translation>otra familia</translation>
    </message>
    <message>
        <source>other genus</source>
        <translation>otro género</translation>
    </message>
    <message>
        <source>same %1</source>
        <translation>coincide en %1</translation>
    </message>
    <message>
        <source>other %1</source>
        <translation>difiere en %1</translation>
    </message>
    <message>
        <source>Top-1</source>
        <translation>Top-1</translation>
    </message>
    <message>
        <source>Mean per class</source>
        <translation>Media por clase</translation>
    </message>
    <message>
        <source>Severity</source>
        <translation>Gravedad</translation>
    </message>
    <message>
        <source>HD@1</source>
        <translation>HD@1</translation>
    </message>
    <message>
        <source>The share of photos whose best candidate is right.</source>
        <translation>La proporción de fotos cuyo mejor candidato es correcto.</translation>
    </message>
    <message>
        <source>The same share, averaged over the classes that have photos.</source>
        <translation>La misma proporción, promediada entre las clases que tienen fotos.</translation>
    </message>
    <message>
        <source>The mean distance in the hierarchy between a mistake and the truth. Lower is better, but more small mistakes lower it too, so read it beside the others.</source>
        <translation>La distancia media en la jerarquía entre un error y la clase real. Cuanto menor, mejor; pero también baja si hay más errores leves, así que léela junto a las demás.</translation>
    </message>
    <message>
        <source>The mean distance between the best candidate and the truth, over all photos. Lower is better.</source>
        <translation>La distancia media entre el mejor candidato y la clase real, en todas las fotos. Cuanto menor, mejor.</translation>
    </message>
    <message>
        <source>kingdom</source>
        <translation>reino</translation>
    </message>
    <message>
        <source>phylum</source>
        <translation>filo</translation>
    </message>
    <message>
        <source>class</source>
        <translation>clase</translation>
    </message>
    <message>
        <source>order</source>
        <translation>orden</translation>
    </message>
    <message>
        <source>family</source>
        <translation>familia</translation>
    </message>
    <message>
        <source>genus</source>
        <translation>género</translation>
    </message>
    <message>
        <source>species</source>
        <translation>especie</translation>
    </message>
    <message>
        <source>%1%</source>
        <translation>%1&#xa0;%</translation>
    </message>
    <message>
        <source>%L1 to %L2</source>
        <translation>%L1 a %L2</translation>
    </message>
    <message>
        <source>distance %1</source>
        <translation>distancia %1</translation>
    </message>
    <message>
        <source>Camtrap DP needs the place of “%1”; give its deployment a latitude and a longitude.</source>
        <translation>Camtrap DP necesita la ubicación de «%1»; indica la latitud y la longitud de su despliegue.</translation>
    </message>
    <message>
        <source>Camtrap DP needs the time zone of “%1”; give its deployment a UTC offset, such as +02:00.</source>
        <translation>Camtrap DP necesita la zona horaria de «%1»; indica el desfase UTC de su despliegue, como +02:00.</translation>
    </message>
    <message>
        <source>Camtrap DP requires coordinates; blur them instead of leaving them out.</source>
        <translation>Camtrap DP exige coordenadas; generalízalas en lugar de omitirlas.</translation>
    </message>
    <message>
        <source>Camtrap DP needs capture times, and none of these photos has one.</source>
        <translation>Camtrap DP necesita horas de captura, y ninguna de estas fotos la tiene.</translation>
    </message>
    <message>
        <source>Before you publish it, put your own contributors, title and sampling design into datapackage.json.</source>
        <translation>Antes de publicarlo, indica en datapackage.json tus colaboradores, el título y el diseño de muestreo.</translation>
    </message>
    <message>
        <source>Photos left out for want of a capture time: %L1.</source>
        <translation>Fotos omitidas por falta de hora de captura: %L1.</translation>
    </message>
    <message>
        <source>Camtrap DP</source>
        <translation>Camtrap DP</translation>
    </message>
    <message>
        <source>A camera trap data package. Each deployment needs its place and its UTC offset.</source>
        <translation>Un paquete de datos de fototrampeo. Cada despliegue necesita su ubicación y su desfase UTC.</translation>
    </message>
    <message>
        <source>%1 is a photo or a project, which this would replace; give another file.</source>
        <translation>%1 es una foto o un proyecto que quedaría reemplazado; indica otro archivo.</translation>
    </message>
    <message>
        <source>%1 exists; give another name, or replace it with --overwrite.</source>
        <translation>%1 ya existe; indica otro nombre o reemplázalo con --overwrite.</translation>
    </message>
    <message>
        <source>it cannot be made a folder</source>
        <translation>no se puede crear como carpeta</translation>
    </message>
    <message>
        <source>Names of sites, folders and files are as you gave them; check that they give no place away.</source>
        <translation>Los nombres de sitios, carpetas y archivos quedan tal como los pusiste; comprueba que no revelen ninguna ubicación.</translation>
    </message>
    <message>
        <source>Its paths start from %1, which is the folder to open in Timelapse.</source>
        <translation>Sus rutas parten de %1, que es la carpeta que hay que abrir en Timelapse.</translation>
    </message>
    <message>
        <source>MegaDetector JSON</source>
        <translation>JSON de MegaDetector</translation>
    </message>
    <message>
        <source>Recognitions for Timelapse and other tools that read MegaDetector&apos;s format.</source>
        <translation>Reconocimientos para Timelapse y otras herramientas que leen el formato de MegaDetector.</translation>
    </message>
    <message>
        <source>No photo names an organism, so there are no occurrences to export.</source>
        <translation>Ninguna foto tiene un organismo identificado, así que no hay registros de presencia que exportar.</translation>
    </message>
    <message>
        <source>Photos left out, since they show people, vehicles or nothing that is named: %L1.</source>
        <translation>Fotos omitidas por mostrar personas, vehículos o nada identificado: %L1.</translation>
    </message>
    <message>
        <source>Occurrences without a scientific name, which GBIF requires: %L1. Look up the hierarchy&apos;s names.</source>
        <translation>Registros sin nombre científico, que GBIF exige: %L1. Consulta los nombres de la jerarquía.</translation>
    </message>
    <message>
        <source>Occurrences without a date, which GBIF requires: %L1.</source>
        <translation>Registros sin fecha, que GBIF exige: %L1.</translation>
    </message>
    <message>
        <source>Occurrences without coordinates: %L1. Give each camera&apos;s place under Deployments.</source>
        <translation>Registros sin coordenadas: %L1. Indica el lugar de cada cámara en Despliegues.</translation>
    </message>
    <message>
        <source>Occurrences without a kingdom, by which GBIF tells namesakes apart: %L1.</source>
        <translation>Registros sin reino, con el que GBIF distingue los homónimos: %L1.</translation>
    </message>
    <message>
        <source>Darwin Core occurrences</source>
        <translation>Registros de presencia Darwin Core</translation>
    </message>
    <message>
        <source>An occurrence for each taxon in each burst, for GBIF: an archive if the name ends in .zip, else a table. People are left out.</source>
        <translation>Un registro por taxón y ráfaga, para GBIF: un archivo comprimido si el nombre termina en .zip y, si no, una tabla. Se omiten las personas.</translation>
    </message>
    <message>
        <source>%1 is left as it is, since it cannot be read (%2).</source>
        <translation>%1 se deja como está porque no se puede leer (%2).</translation>
    </message>
    <message>
        <source>Sidecars written: %L1 of %L2.</source>
        <translation>Archivos auxiliares escritos: %L1 de %L2.</translation>
    </message>
    <message>
        <source>Keywords in XMP sidecars</source>
        <translation>Palabras clave en archivos auxiliares XMP</translation>
    </message>
    <message>
        <source>A small file beside each photo, for digiKam, darktable and Lightroom. Those that exist keep all that they hold.</source>
        <translation>Un pequeño archivo junto a cada foto, para digiKam, darktable y Lightroom. Los que ya existen conservan todo su contenido.</translation>
    </message>
    <message>
        <source>Copies keep whatever coordinates their files hold, so those cannot be blurred or left out.</source>
        <translation>Las copias conservan las coordenadas que tengan sus archivos, así que no se pueden generalizar ni omitir.</translation>
    </message>
    <message>
        <source>Copies sorted into folders</source>
        <translation>Copias ordenadas en carpetas</translation>
    </message>
    <message>
        <source>A folder for each taxon with copies of its photos, and a table of them all.</source>
        <translation>Una carpeta por taxón con copias de sus fotos, y una tabla con todas ellas.</translation>
    </message>
    <message>
        <source>Table of photos (CSV)</source>
        <translation>Tabla de fotos (CSV)</translation>
    </message>
    <message>
        <source>A row for each photo or box, for spreadsheets.</source>
        <translation>Una fila por foto o recuadro, para hojas de cálculo.</translation>
    </message>
    <message>
        <source>Species table (CSV)</source>
        <translation>Tabla de especies (CSV)</translation>
    </message>
    <message>
        <source>Photos, independent detections and their rate, for each site and taxon.</source>
        <translation>Fotos, detecciones independientes y su tasa, por sitio y taxón.</translation>
    </message>
    <message>
        <source>Activity (CSV)</source>
        <translation>Actividad (CSV)</translation>
    </message>
    <message>
        <source>Independent detections by site, taxon, date and hour.</source>
        <translation>Detecciones independientes por sitio, taxón, fecha y hora.</translation>
    </message>
    <message>
        <source>it is not XMP</source>
        <translation>no es XMP</translation>
    </message>
    <message>
        <source>line %1 of meta.xml is not valid XML</source>
        <translation>la línea %1 de meta.xml no es XML válido</translation>
    </message>
    <message>
        <source>it has no meta.xml and no table of taxa</source>
        <translation>no tiene meta.xml ni tabla de taxones</translation>
    </message>
    <message>
        <source>it lacks the file %1</source>
        <translation>le falta el archivo %1</translation>
    </message>
    <message>
        <source>it has no subfolders; give one that has a subfolder for each class</source>
        <translation>no tiene subcarpetas; indica una carpeta con una subcarpeta por clase</translation>
    </message>
    <message>
        <source>nothing in it has the rank “%1”</source>
        <translation>no contiene nada con el rango «%1»</translation>
    </message>
    <message>
        <source>%1 is past the limit of 1 GB; use a part of it.</source>
        <translation>%1 supera el límite de 1 GB; usa solo una parte.</translation>
    </message>
    <message>
        <source>all its classes are switched off</source>
        <translation>todas sus clases están desactivadas</translation>
    </message>
    <message>
        <source>%1 is not a usable hierarchy: %2.</source>
        <translation>%1 no es una jerarquía utilizable: %2.</translation>
    </message>
    <message>
        <source>Cannot tell the format of %1; end its name with .json, .csv, .nwk or .txt.</source>
        <translation>No se puede determinar el formato de %1; su nombre debe terminar en .json, .csv, .nwk o .txt.</translation>
    </message>
    <message>
        <source>&quot;domain&quot; has the wrong form; write it as &quot;bird&quot;</source>
        <translation>&quot;domain&quot; tiene una forma incorrecta; escríbelo como &quot;bird&quot;</translation>
    </message>
    <message>
        <source>a template has no place for the name; write each as &quot;a photo of a {name}.&quot;</source>
        <translation>una plantilla no tiene lugar para el nombre; escribe cada una como &quot;a photo of a {name}.&quot;</translation>
    </message>
    <message>
        <source>it has no classes; list them under &quot;children&quot;</source>
        <translation>no tiene clases; enuméralas en &quot;children&quot;</translation>
    </message>
    <message>
        <source>the root</source>
        <translation>la raíz</translation>
    </message>
    <message>
        <source>a child of “%1”</source>
        <translation>un hijo de «%1»</translation>
    </message>
    <message>
        <source>%1 has no name; write each node as {&quot;name&quot;: &quot;…&quot;, &quot;children&quot;: […]}</source>
        <translation>%1 no tiene nombre; escribe cada nodo como {&quot;name&quot;: &quot;…&quot;, &quot;children&quot;: […]}</translation>
    </message>
    <message>
        <source>&quot;%1&quot; of “%2” has the wrong form; write it as %3</source>
        <translation>&quot;%1&quot; de «%2» tiene una forma incorrecta; escríbelo como %3</translation>
    </message>
    <message>
        <source>“%1” lists nodes under &quot;%2&quot;; call that key &quot;children&quot;</source>
        <translation>«%1» enumera nodos en &quot;%2&quot;; llama &quot;children&quot; a esa clave</translation>
    </message>
    <message>
        <source>it is neither a tree nor a list; write each node as {&quot;name&quot;: &quot;…&quot;, &quot;children&quot;: […]}</source>
        <translation>no es un árbol ni una lista; escribe cada nodo como {&quot;name&quot;: &quot;…&quot;, &quot;children&quot;: […]}</translation>
    </message>
    <message>
        <source>line %1 has another form than the first</source>
        <translation>la línea %1 tiene una forma distinta de la primera</translation>
    </message>
    <message>
        <source>the tree breaks off</source>
        <translation>el árbol se interrumpe</translation>
    </message>
    <message>
        <source>%1 on line %2, at character %3</source>
        <translation>%1 en la línea %2, carácter %3</translation>
    </message>
    <message>
        <source>a quotation mark is never closed</source>
        <translation>hay comillas sin cerrar</translation>
    </message>
    <message>
        <source>a comma is missing</source>
        <translation>falta una coma</translation>
    </message>
    <message>
        <source>the brackets do not match</source>
        <translation>los paréntesis no están emparejados</translation>
    </message>
    <message>
        <source>a tip has no name</source>
        <translation>una hoja no tiene nombre</translation>
    </message>
    <message>
        <source>“%1” is in other groups on line %2 than on line %3; keep one of them</source>
        <translation>«%1» está en grupos distintos en las líneas %2 y %3; deja solo una</translation>
    </message>
    <message>
        <source>“%1” has two parents, on lines %2 and %3; keep one of them</source>
        <translation>«%1» tiene dos padres, en las líneas %2 y %3; deja solo uno</translation>
    </message>
    <message>
        <source>“%1” is the id of both line %2 and line %3; change one of them</source>
        <translation>«%1» es el ID de las líneas %2 y %3; cambia uno de los dos</translation>
    </message>
    <message>
        <source>“%1” on line %2 is its own ancestor; correct its parent</source>
        <translation>«%1», en la línea %2, es su propio ancestro; corrige su padre</translation>
    </message>
    <message>
        <source>it has no classes</source>
        <translation>no tiene clases</translation>
    </message>
    <message>
        <source>no column is recognised; head them with words such as family, scientific name, name or parent, or say what each holds</source>
        <translation>no se reconoce ninguna columna; usa encabezados como family, scientific name, name o parent, o indica qué contiene cada una</translation>
    </message>
    <message>
        <source>line %1 has more cells than there are headings; put a name with a comma in quotation marks</source>
        <translation>la línea %1 tiene más celdas que encabezados; pon entre comillas los nombres que lleven coma</translation>
    </message>
    <message>
        <source>Rows that are not species were left out: %L1, such as “%2”.</source>
        <translation>Se han omitido las filas que no son especies: %L1, como «%2».</translation>
    </message>
    <message>
        <source>Classes in no group, since their cells are blank: %L1.</source>
        <translation>Clases sin grupo por tener celdas vacías: %L1.</translation>
    </message>
    <message>
        <source>it cannot be read as a spreadsheet; save it again as xlsx, or as CSV</source>
        <translation>no se puede leer como hoja de cálculo; vuelve a guardar el archivo como xlsx o CSV</translation>
    </message>
    <message>
        <source>line %1 is not the id of one of ImageNet&apos;s 1,000 classes; write a name after any other id</source>
        <translation>la línea %1 no es el ID de una de las 1000 clases de ImageNet; escribe un nombre tras cualquier otro ID</translation>
    </message>
    <message>
        <source>%1 is not a file of counts; give each class as {&quot;name&quot;: &quot;…&quot;, &quot;alternates&quot;: {&quot;a name&quot;: 12}}.</source>
        <translation>%1 no es un archivo de recuentos; escribe cada clase como {&quot;name&quot;: &quot;…&quot;, &quot;alternates&quot;: {&quot;un nombre&quot;: 12}}.</translation>
    </message>
    <message>
        <source>%1 names no class of this hierarchy.</source>
        <translation>%1 no nombra ninguna clase de esta jerarquía.</translation>
    </message>
    <message>
        <source>The labels cannot be read: %1; write them as a,b,&quot;c, d&quot;.</source>
        <translation>No se pueden leer las etiquetas: %1; escríbelas como a,b,&quot;c, d&quot;.</translation>
    </message>
    <message>
        <source>There are no labels; list them with commas between.</source>
        <translation>No hay etiquetas; enuméralas separadas por comas.</translation>
    </message>
    <message>
        <source>There is no hierarchy “%1”; give the path of a file, or one of: %2.</source>
        <translation>No existe la jerarquía «%1»; indica la ruta de un archivo o una de estas: %2.</translation>
    </message>
    <message>
        <source>%1 is not a table of aliases: %2; correct it and try again.</source>
        <translation>%1 no es una tabla de alias: %2; corrígela y vuelve a intentarlo.</translation>
    </message>
    <message>
        <source>“%1” fits several leaves; give the right one an alias of its own.</source>
        <translation>«%1» coincide con varias hojas; da a la correcta un alias propio.</translation>
    </message>
    <message>
        <source>“%1” is a group, not a leaf; the nearest is “%2”.</source>
        <translation>«%1» es un grupo, no una hoja; la más cercana es «%2».</translation>
    </message>
    <message>
        <source>“%1” matches no leaf; the nearest is “%2”.</source>
        <translation>«%1» no coincide con ninguna hoja; la más cercana es «%2».</translation>
    </message>
    <message>
        <source>found</source>
        <translation>encontrado</translation>
    </message>
    <message>
        <source>only similar names</source>
        <translation>solo nombres parecidos</translation>
    </message>
    <message>
        <source>several have this name</source>
        <translation>varios tienen este nombre</translation>
    </message>
    <message>
        <source>only its group</source>
        <translation>solo su grupo</translation>
    </message>
    <message>
        <source>another class is this too</source>
        <translation>otra clase es el mismo taxón</translation>
    </message>
    <message>
        <source>not found</source>
        <translation>no encontrado</translation>
    </message>
    <message>
        <source>it is past the limit of %L1 nodes or %L2 levels; use a part of it</source>
        <translation>supera el límite de %L1 nodos o %L2 niveles; usa solo una parte</translation>
    </message>
    <message>
        <source>its header is damaged or of an unsupported kind</source>
        <translation>su cabecera está dañada o es de un tipo no admitido</translation>
    </message>
    <message>
        <source>it is damaged, cut short or of an unsupported kind</source>
        <translation>está dañada, truncada o es de un tipo no admitido</translation>
    </message>
    <message>
        <source>The picture cannot be decoded (%1).</source>
        <translation>No se puede decodificar la imagen (%1).</translation>
    </message>
    <message>
        <source>At %1 × %2 pixels it is past the limit of %3 megapixels; scale it down.</source>
        <translation>Con %1 × %2 píxeles, supera el límite de %3 megapíxeles; redúcela.</translation>
    </message>
    <message>
        <source>Its EXIF data is damaged; what could be read of it was used.</source>
        <translation>Sus datos EXIF están dañados; se ha usado lo que se pudo leer.</translation>
    </message>
    <message>
        <source>The file is damaged or cut short; what could be read was used.</source>
        <translation>El archivo está dañado o truncado; se ha usado lo que se pudo leer.</translation>
    </message>
    <message>
        <source>The video is damaged, or in a format that cannot be decoded.</source>
        <translation>El video está dañado o tiene un formato que no se puede decodificar.</translation>
    </message>
    <message>
        <source>The video is damaged or cut short; what could be read was used.</source>
        <translation>El video está dañado o truncado; se ha usado lo que se pudo leer.</translation>
    </message>
    <message>
        <source>The file is past the limit of 2 GB; scale the picture down.</source>
        <translation>El archivo supera el límite de 2 GB; reduce la imagen.</translation>
    </message>
    <message>
        <source>It is damaged, or not a picture in a supported format.</source>
        <translation>El archivo está dañado o no es una imagen en un formato admitido.</translation>
    </message>
    <message>
        <source>The file is not there. If it has moved, open its new folder, and your decisions follow.</source>
        <translation>El archivo no está. Si se ha movido, abre su nueva carpeta y tus decisiones lo seguirán.</translation>
    </message>
    <message>
        <source>It cannot be read (%1).</source>
        <translation>No se puede leer (%1).</translation>
    </message>
    <message>
        <source>The file is empty.</source>
        <translation>El archivo está vacío.</translation>
    </message>
    <message>
        <source>There is no such file or folder.</source>
        <translation>No existe ese archivo o carpeta.</translation>
    </message>
    <message>
        <source>The folder cannot be read (%1).</source>
        <translation>No se puede leer la carpeta (%1).</translation>
    </message>
    <message>
        <source>Its name is not valid UTF-8; rename it.</source>
        <translation>Su nombre no es UTF-8 válido; cámbialo.</translation>
    </message>
    <message>
        <source>It is a broken link, or not an ordinary file.</source>
        <translation>Es un enlace roto o no es un archivo normal.</translation>
    </message>
    <message>
        <source>Cannot save %1 (%2) in %3 (%4); free some space or set HF_HOME to a writable folder, then try again.</source>
        <translation>No se puede guardar %1 (%2) en %3 (%4); libera espacio o define HF_HOME como una carpeta que admita escritura, y vuelve a intentarlo.</translation>
    </message>
    <message>
        <source>The download of %1 broke off (%2); check the connection and try again, and it will go on where it stopped.</source>
        <translation>La descarga de %1 se ha interrumpido (%2); comprueba la conexión y vuelve a intentarlo: seguirá donde se quedó.</translation>
    </message>
    <message>
        <source>the disk is too full</source>
        <translation>no hay espacio suficiente en el disco</translation>
    </message>
    <message>
        <source>%1 was damaged on the way (its checksum is wrong); try again to download it afresh.</source>
        <translation>%1 se dañó en la transferencia (su suma de verificación es incorrecta); vuelve a intentarlo para descargarlo de nuevo.</translation>
    </message>
    <message>
        <source>Cannot write %1; check that the folder is writable and has free space.</source>
        <translation>No se puede escribir %1; comprueba que la carpeta admite escritura y tiene espacio libre.</translation>
    </message>
    <message>
        <source>Cannot delete %1; check its permissions.</source>
        <translation>No se puede eliminar %1; comprueba sus permisos.</translation>
    </message>
    <message>
        <source>The model %1 has no file %2; choose another model.</source>
        <translation>El modelo %1 no tiene el archivo %2; elige otro modelo.</translation>
    </message>
    <message>
        <source>The model %1 has not been downloaded, and HF_HUB_OFFLINE forbids it; unset that once, or choose a folder that holds the model.</source>
        <translation>El modelo %1 no se ha descargado y HF_HUB_OFFLINE lo impide; quita esa variable por una vez o elige una carpeta que contenga el modelo.</translation>
    </message>
    <message>
        <source>Cannot reach %1 to download the model %2 (%3); check the network and proxy settings and try again, or choose a folder that holds the model.</source>
        <translation>No se puede conectar con %1 para descargar el modelo %2 (%3); comprueba los ajustes de red y de proxy y vuelve a intentarlo, o elige una carpeta que contenga el modelo.</translation>
    </message>
    <message>
        <source>%1 does not answer like a model hub; sign in to the network if it asks for that, or check the mirror&apos;s address in the settings or in HF_ENDPOINT.</source>
        <translation>%1 no responde como un hub de modelos; inicia sesión en la red si lo pide, o comprueba la dirección del servidor espejo en los ajustes o en HF_ENDPOINT.</translation>
    </message>
    <message>
        <source>The model hub is busy or down (HTTP %1); try again in a few minutes.</source>
        <translation>El hub de modelos está ocupado o fuera de servicio (HTTP %1); vuelve a intentarlo en unos minutos.</translation>
    </message>
    <message>
        <source>The model %1 is gated; accept its terms on the hub and set HF_TOKEN.</source>
        <translation>El modelo %1 es de acceso restringido; acepta sus condiciones en el hub y define HF_TOKEN.</translation>
    </message>
    <message>
        <source>The hub has no model %1, or refuses access to it (HTTP %2); check the name, and HF_TOKEN if the model is private.</source>
        <translation>El hub no tiene el modelo %1 o deniega el acceso (HTTP %2); comprueba el nombre y, si el modelo es privado, HF_TOKEN.</translation>
    </message>
    <message>
        <source>That is not the address of an LLM server; write it as http://localhost:11434/v1.</source>
        <translation>Esa no es la dirección de un servidor de LLM; escríbela como http://localhost:11434/v1.</translation>
    </message>
    <message>
        <source>There is no key for %1; set %2, or enter one in the window&apos;s LLM settings.</source>
        <translation>No hay clave para %1; define %2 o escribe una en los ajustes del LLM de la ventana.</translation>
    </message>
    <message>
        <source>%1 lists no models (%2); check the address and the key.</source>
        <translation>%1 no ofrece ningún modelo (%2); comprueba la dirección y la clave.</translation>
    </message>
    <message>
        <source>Taxoscope&apos;s key for %1</source>
        <translation>Clave de Taxoscope para %1</translation>
    </message>
    <message>
        <source>The system&apos;s keyring cannot keep the key (%1), so it lasts only until you quit.</source>
        <translation>El llavero del sistema no puede guardar la clave (%1), así que solo durará hasta que salgas.</translation>
    </message>
    <message>
        <source>%1 rejects the setting “%2”, so it is left out.</source>
        <translation>%1 rechaza el ajuste «%2», así que se omite.</translation>
    </message>
    <message>
        <source>Cannot reach %1 (%2); check the address and the network, and try again.</source>
        <translation>No se puede conectar con %1 (%2); comprueba la dirección y la red, y vuelve a intentarlo.</translation>
    </message>
    <message>
        <source>%1 sends no complete answer; check that it is a server of the kind “%2”.</source>
        <translation>%1 no envía una respuesta completa; comprueba que es un servidor de tipo «%2».</translation>
    </message>
    <message>
        <source>The credit or quota at %1 is used up (%2); add to it or wait, and try again.</source>
        <translation>Se ha agotado el crédito o la cuota en %1 (%2); recarga o espera, y vuelve a intentarlo.</translation>
    </message>
    <message>
        <source>%1 does not answer (%2); check the model&apos;s name and the key, and try again.</source>
        <translation>%1 no responde (%2); comprueba el nombre del modelo y la clave, y vuelve a intentarlo.</translation>
    </message>
    <message>
        <source>iNaturalist knows no place “%1”.</source>
        <translation>iNaturalist no conoce el lugar «%1».</translation>
    </message>
    <message>
        <source>“%1” is not one place; write one of: %2.</source>
        <translation>«%1» no designa un único lugar; escribe uno de estos: %2.</translation>
    </message>
    <message>
        <source>“%1” is not the name of one group on iNaturalist; give its scientific name, such as Aves.</source>
        <translation>«%1» no es el nombre de un único grupo en iNaturalist; indica su nombre científico, como Aves.</translation>
    </message>
    <message>
        <source>That is %L1 species, and iNaturalist lists at most %L2; choose a smaller group or place.</source>
        <translation>Son %L1 especies, e iNaturalist muestra como máximo %L2; elige un grupo o un lugar más pequeño.</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1 de %2</translation>
    </message>
    <message>
        <source>iNaturalist has no species of “%1” in “%2”.</source>
        <translation>iNaturalist no tiene especies de «%1» en «%2».</translation>
    </message>
    <message>
        <source>%1 does not answer (%2); check the network and try again. What it has said so far is kept.</source>
        <translation>%1 no responde (%2); comprueba la red y vuelve a intentarlo. Lo recibido hasta ahora se conserva.</translation>
    </message>
    <message>
        <source>Descriptions to moderate: %L1, with about %L2 tokens in.</source>
        <translation>Descripciones por moderar: %L1, con unos %L2 tokens de entrada.</translation>
    </message>
    <message>
        <source>Closer to %1</source>
        <translation>Más cerca de %1</translation>
    </message>
    <message>
        <source>Descriptions on which the LLM gave no readable verdict: %L1; try a larger model.</source>
        <translation>Descripciones sobre las que el LLM no dio un veredicto legible: %L1; prueba con un modelo más grande.</translation>
    </message>
    <message>
        <source>Shards are missing: %1. Run them again, or merge without them by --partial.</source>
        <translation>Faltan particiones: %1. Vuelve a ejecutarlas o fusiona sin ellas con --partial.</translation>
    </message>
    <message>
        <source>%1 has another model or hierarchy than the first project; merge only parts of one run.</source>
        <translation>%1 tiene un modelo o una jerarquía distintos de los del primer proyecto; fusiona solo partes de una misma ejecución.</translation>
    </message>
    <message>
        <source>%1 holds work of yours, which this would replace; give another name.</source>
        <translation>%1 contiene trabajo tuyo que se reemplazaría; indica otro nombre.</translation>
    </message>
    <message>
        <source>%1 cannot be opened as a project (%2); choose another file, or a backup of it.</source>
        <translation>%1 no se puede abrir como proyecto (%2); elige otro archivo o una copia de seguridad.</translation>
    </message>
    <message>
        <source>There is no project %1; it may have been moved or deleted.</source>
        <translation>No existe el proyecto %1; puede que se haya movido o eliminado.</translation>
    </message>
    <message>
        <source>%1 is open in another window; close it there first.</source>
        <translation>%1 está abierto en otra ventana; ciérralo antes allí.</translation>
    </message>
    <message>
        <source>%1 is not a Taxoscope project.</source>
        <translation>%1 no es un proyecto de Taxoscope.</translation>
    </message>
    <message>
        <source>%1 is from a newer Taxoscope; update this one to open it.</source>
        <translation>%1 es de una versión más reciente de Taxoscope; actualiza esta para abrirlo.</translation>
    </message>
    <message>
        <source>%1 has no hierarchy yet; choose one in the window.</source>
        <translation>%1 aún no tiene jerarquía; elige una en la ventana.</translation>
    </message>
    <message>
        <source>it cannot be written</source>
        <translation>no admite escritura</translation>
    </message>
    <message>
        <source>Changes cannot be stored in %1 (%2); free some space, or save the project elsewhere.</source>
        <translation>No se pueden guardar los cambios en %1 (%2); libera espacio o guarda el proyecto en otro lugar.</translation>
    </message>
    <message>
        <source>A name cannot be empty.</source>
        <translation>Un nombre no puede estar vacío.</translation>
    </message>
    <message>
        <source>A template needs {name} in the place of the name.</source>
        <translation>Una plantilla necesita {name} en el lugar del nombre.</translation>
    </message>
    <message>
        <source>Names</source>
        <translation>Nombres</translation>
    </message>
    <message>
        <source>Templates, for all classes</source>
        <translation>Plantillas, para todas las clases</translation>
    </message>
    <message>
        <source>That cannot be done, since then %1.</source>
        <translation>No se puede hacer, porque la jerarquía dejaría de ser válida: %1.</translation>
    </message>
    <message>
        <source>At least one class must stay switched on.</source>
        <translation>Al menos una clase debe quedar activada.</translation>
    </message>
    <message>
        <source>Another class has that name.</source>
        <translation>Otra clase ya tiene ese nombre.</translation>
    </message>
    <message>
        <source>The text</source>
        <translation>El texto</translation>
    </message>
    <message>
        <source>The hierarchy has all of these already.</source>
        <translation>La jerarquía ya las tiene todas.</translation>
    </message>
    <message>
        <source>A group cannot move into itself.</source>
        <translation>Un grupo no se puede mover dentro de sí mismo.</translation>
    </message>
    <message>
        <source>Only a group can be capped; answers then name it, and none of its members.</source>
        <translation>Solo se puede poner tope a un grupo; las respuestas nombran entonces el grupo y ninguno de sus miembros.</translation>
    </message>
    <message>
        <source>Merge classes with classes, or groups with groups that do not lie within them.</source>
        <translation>Fusiona clases con clases, o grupos con grupos que no estén dentro de ellos.</translation>
    </message>
    <message>
        <source>names, %1% in a template</source>
        <translation>nombres, un %1&#xa0;% en plantilla</translation>
    </message>
    <message>
        <source>bare names</source>
        <translation>nombres solos</translation>
    </message>
    <message>
        <source>%1, drawn %2% toward any descriptions</source>
        <translation>%1, acercados un %2&#xa0;% a las descripciones que haya</translation>
    </message>
    <message>
        <source>Your descriptions</source>
        <translation>Tus descripciones</translation>
    </message>
    <message>
        <source>Bundled field marks</source>
        <translation>Rasgos de campo incluidos</translation>
    </message>
    <message>
        <source>%1 describes no class of this hierarchy; choose the hierarchy that it was written for.</source>
        <translation>%1 no describe ninguna clase de esta jerarquía; elige la jerarquía para la que se escribió.</translation>
    </message>
    <message>
        <source>Names in %1 that match no class: %2, such as “%3”.</source>
        <translation>Nombres de %1 que no coinciden con ninguna clase: %2, como «%3».</translation>
    </message>
    <message>
        <source>%1 is not a file of descriptions (see “%2”); write it as {&quot;class&quot;: [&quot;text&quot;, …], …}.</source>
        <translation>%1 no es un archivo de descripciones (mira «%2»); escríbelo como {&quot;clase&quot;: [&quot;texto&quot;, …], …}.</translation>
    </message>
    <message>
        <source>A refusal</source>
        <translation>Negativa a responder</translation>
    </message>
    <message>
        <source>Cut off</source>
        <translation>Truncada</translation>
    </message>
    <message>
        <source>Says nothing of looks</source>
        <translation>No describe el aspecto</translation>
    </message>
    <message>
        <source>A duplicate</source>
        <translation>Duplicada</translation>
    </message>
    <message>
        <source>Closer to another class</source>
        <translation>Más cerca de otra clase</translation>
    </message>
    <message>
        <source>Stereotyped or offensive</source>
        <translation>Estereotipada u ofensiva</translation>
    </message>
    <message>
        <source>Bare names, refined by whatever descriptions there are</source>
        <translation>Nombres solos, afinados con las descripciones que haya</translation>
    </message>
    <message>
        <source>Each name in the hierarchy&apos;s templates, such as “a photo of a …”</source>
        <translation>Cada nombre en las plantillas de la jerarquía, como «a photo of a …»</translation>
    </message>
    <message>
        <source>As clip, but chooses the class with the least expected distance from the truth</source>
        <translation>Como clip, pero elige la clase con la menor distancia esperada a la clase real</translation>
    </message>
    <message>
        <source>An LLM&apos;s answers to general questions about each class</source>
        <translation>Respuestas de un LLM a preguntas generales sobre cada clase</translation>
    </message>
    <message>
        <source>An LLM&apos;s comparisons of each class with its relatives in the hierarchy</source>
        <translation>Comparaciones, hechas por un LLM, de cada clase con sus parientes en la jerarquía</translation>
    </message>
    <message>
        <source>Lists of features, in ever closer comparisons along the hierarchy</source>
        <translation>Listas de rasgos, en comparaciones cada vez más finas a lo largo de la jerarquía</translation>
    </message>
    <message>
        <source>Lists of features, in ever closer comparisons among similar classes</source>
        <translation>Listas de rasgos, en comparaciones cada vez más finas entre clases similares</translation>
    </message>
    <message>
        <source>“Here is a photo of the …”, with or without an LLM&apos;s features</source>
        <translation>«Here is a photo of the …», con o sin los rasgos dados por un LLM</translation>
    </message>
    <message>
        <source>An LLM&apos;s list of visible features for each class</source>
        <translation>Una lista de rasgos visibles de cada clase, hecha por un LLM</translation>
    </message>
    <message>
        <source>These descriptions do not say which group each is of; use all groups, or give a file for each, as in lp=A,ap=B,g=C.</source>
        <translation>Estas descripciones no indican a qué grupo pertenece cada una; usa todos los grupos o indica un archivo para cada uno, como en lp=A,ap=B,g=C.</translation>
    </message>
    <message>
        <source>The method %1 needs descriptions of its kind; give a file of them, fetch the published ones, or ask an LLM.</source>
        <translation>El método %1 necesita descripciones de su tipo; indica un archivo que las contenga, descarga las publicadas o pregunta a un LLM.</translation>
    </message>
    <message>
        <source>Classes that %1 scores by name, for lack of descriptions: %2, such as “%3”.</source>
        <translation>Clases que %1 puntúa por su nombre, por falta de descripciones: %2, como «%3».</translation>
    </message>
    <message>
        <source>Looking for photos…</source>
        <translation>Buscando fotos…</translation>
    </message>
    <message>
        <source>Getting ready…</source>
        <translation>Preparando…</translation>
    </message>
    <message>
        <source>Downloading the model…</source>
        <translation>Descargando el modelo…</translation>
    </message>
    <message>
        <source>Downloading the model, once: %L1 of %L2 MB</source>
        <translation>Descargando el modelo (solo una vez): %L1 de %L2 MB</translation>
    </message>
    <message>
        <source>Encoding names and descriptions, once: %L1 of %L2</source>
        <translation>Codificando nombres y descripciones (solo una vez): %L1 de %L2</translation>
    </message>
    <message>
        <source>Asking the LLM: %L1 of %L2</source>
        <translation>Preguntando al LLM: %L1 de %L2</translation>
    </message>
    <message>
        <source>Looking up: %L1 of %L2</source>
        <translation>Consultando: %L1 de %L2</translation>
    </message>
    <message>
        <source>Identifying photos: %L1 of %L2</source>
        <translation>Identificando fotos: %L1 de %L2</translation>
    </message>
    <message>
        <source>Reading examples: %L1 of %L2</source>
        <translation>Leyendo ejemplos: %L1 de %L2</translation>
    </message>
    <message>
        <source>Searching frames that look blank: %L1 of %L2</source>
        <translation>Inspeccionando imágenes que parecen vacías: %L1 de %L2</translation>
    </message>
    <message>
        <source>%L1 more texts were cut likewise.</source>
        <translation>Otros textos recortados del mismo modo: %L1.</translation>
    </message>
    <message>
        <source>Questions: %L1, of which %L2 already had an answer.</source>
        <translation>Preguntas: %L1; ya respondidas: %L2.</translation>
    </message>
    <message>
        <source>Questions that %1 refused or left empty: %2, such as one about “%3”; try again, or with another model.</source>
        <translation>Preguntas que %1 rechazó o dejó en blanco: %2, como una sobre «%3»; vuelve a intentarlo o prueba con otro modelo.</translation>
    </message>
    <message>
        <source>%1 answers nothing, perhaps spending all its tokens on reasoning; choose a model that can answer without reasoning.</source>
        <translation>%1 no responde nada, quizá porque gasta todos sus tokens en razonar; elige un modelo que pueda responder sin razonamiento.</translation>
    </message>
    <message>
        <source>A text is too long for the model and was cut after “%1”.</source>
        <translation>Un texto es demasiado largo para el modelo y se ha recortado tras «%1».</translation>
    </message>
    <message>
        <source>The example %1 is left out. %2</source>
        <translation>Se omite el ejemplo %1. %2</translation>
    </message>
    <message>
        <source>Cannot fetch a photo from %1 (%2); try again.</source>
        <translation>No se puede descargar una foto de %1 (%2); vuelve a intentarlo.</translation>
    </message>
    <message>
        <source>That is %L1 classes, and the limit is %L2; use a part of the hierarchy, or switch the rest off.</source>
        <translation>Son %L1 clases, y el límite es %L2; usa una parte de la jerarquía o desactiva el resto.</translation>
    </message>
    <message>
        <source>Photos: %L1, with their credits in credits.csv.</source>
        <translation>Fotos: %L1, con sus créditos en credits.csv.</translation>
    </message>
    <message>
        <source>Classes without a scientific name or an open photo: %L1, such as “%2”.</source>
        <translation>Clases sin nombre científico o sin fotos de licencia abierta: %L1, como «%2».</translation>
    </message>
    <message>
        <source>Every class is in a group already.</source>
        <translation>Todas las clases están ya en un grupo.</translation>
    </message>
    <message>
        <source>%1 proposed no groups in a form that can be read; try a larger model.</source>
        <translation>%1 no ha propuesto grupos en una forma legible; prueba con un modelo más grande.</translation>
    </message>
    <message>
        <source>The model %1 lacks the file %2; add it, or choose another model.</source>
        <translation>Al modelo %1 le falta el archivo %2; añádelo o elige otro modelo.</translation>
    </message>
    <message>
        <source>Cannot read %1; check its permissions.</source>
        <translation>No se puede leer %1; comprueba sus permisos.</translation>
    </message>
    <message>
        <source>The model file %1 was damaged and has been removed; try again to download it afresh.</source>
        <translation>El archivo del modelo %1 estaba dañado y se ha eliminado; vuelve a intentarlo para descargarlo de nuevo.</translation>
    </message>
    <message>
        <source>The model file %1 is damaged; delete it and get it again.</source>
        <translation>El archivo del modelo %1 está dañado; elimínalo y vuelve a obtenerlo.</translation>
    </message>
    <message>
        <source>There is no model “%1”; give a folder, a hub repository (owner/name), or one of: %2.</source>
        <translation>No existe el modelo «%1»; indica una carpeta, un repositorio del hub (propietario/nombre) o uno de estos: %2.</translation>
    </message>
    <message>
        <source>The model %1 has no model.safetensors or open_clip_model.safetensors; choose one that has, since other forms of weights can run code.</source>
        <translation>El modelo %1 no tiene model.safetensors ni open_clip_model.safetensors; elige uno que los tenga, ya que otros formatos de pesos pueden ejecutar código.</translation>
    </message>
    <message>
        <source>Cannot fetch the published descriptions from %1 (%2); check the network and try again.</source>
        <translation>No se pueden descargar de %1 las descripciones publicadas (%2); comprueba la red y vuelve a intentarlo.</translation>
    </message>
    <message>
        <source>Descriptions are published only for the classes of CUB-200, Food-101, UCF-101, SUN-324 and ImageNet; for these, ask an LLM.</source>
        <translation>Solo hay descripciones publicadas para las clases de CUB-200, Food-101, UCF-101, SUN-324 e ImageNet; para las tuyas, pregunta a un LLM.</translation>
    </message>
    <message>
        <source>Questions to ask: %L1. Requests: %L2. Tokens: about %L3 in, and at most %L4 out.</source>
        <translation>Preguntas por hacer: %L1. Solicitudes: %L2. Tokens: unos %L3 de entrada y hasta %L4 de salida.</translation>
    </message>
    <message>
        <source>Chose λ = %1 for %2 on %L3 photos.</source>
        <translation>Se ha elegido λ = %1 para %2 con %L3 fotos.</translation>
    </message>
    <message>
        <source>%1, with CRM</source>
        <translation>%1, con CRM</translation>
    </message>
    <message>
        <source>Chose for auto: %1. On these %L2 photos HD@1 is %L3 with it, %L4 with names alone, and %L5 in cross-validation.</source>
        <translation>Elección para auto: %1. En estas %L2 fotos, HD@1 es %L3 con ella, %L4 solo con nombres y %L5 en validación cruzada.</translation>
    </message>
    <message>
        <source>There is no labelled photo to tune %1 on.</source>
        <translation>No hay ninguna foto etiquetada con la que optimizar %1.</translation>
    </message>
    <message>
        <source>Cannot keep results in the cache %1 (%2), so the next run will be slow again; free some space or set XDG_CACHE_HOME to a writable folder.</source>
        <translation>No se pueden guardar resultados en la caché %1 (%2), así que la próxima ejecución volverá a ser lenta; libera espacio o define XDG_CACHE_HOME como una carpeta que admita escritura.</translation>
    </message>
    <message>
        <source>Another run is writing %1; wait for it, or choose another file.</source>
        <translation>Otra ejecución está escribiendo %1; espera a que termine o elige otro archivo.</translation>
    </message>
    <message>
        <source>The hierarchy has no group “%1” to cap; “hierarchy show” lists its groups.</source>
        <translation>La jerarquía no tiene ningún grupo «%1» al que poner tope; «hierarchy show» muestra sus grupos.</translation>
    </message>
    <message>
        <source>Names on the checklist that the hierarchy lacks, which no photo can get: %1, such as “%2”.</source>
        <translation>Nombres de la lista regional que faltan en la jerarquía y que ninguna foto puede recibir: %1, como «%2».</translation>
    </message>
    <message>
        <source>“%1” must be a date such as 2026-05-31, or 2026-05-31 14:30</source>
        <translation>«%1» debe ser una fecha como 2026-05-31 o 2026-05-31 14:30</translation>
    </message>
    <message>
        <source>latitude and longitude must be decimal degrees, such as 51.496 and -4.774</source>
        <translation>la latitud y la longitud deben ir en grados decimales, como 51.496 y -4.774</translation>
    </message>
    <message>
        <source>it names no folder</source>
        <translation>no se indica ninguna carpeta</translation>
    </message>
    <message>
        <source>an offset must be hours and minutes, such as +02:00 or -0:45</source>
        <translation>un desfase debe ir en horas y minutos, como +02:00 o -0:45</translation>
    </message>
    <message>
        <source>it ends before it starts</source>
        <translation>el fin es anterior al inicio</translation>
    </message>
    <message>
        <source>on line %1, %2</source>
        <translation>en la línea %1, %2</translation>
    </message>
    <message>
        <source>for “%1”, %2</source>
        <translation>para «%1», %2</translation>
    </message>
    <message>
        <source>%1 is not a table of deployments: %2.</source>
        <translation>%1 no es una tabla de despliegues: %2.</translation>
    </message>
    <message>
        <source>its boxes are in pixels, not in fractions</source>
        <translation>sus recuadros están en píxeles, no en fracciones</translation>
    </message>
    <message>
        <source>%1 is not an output file of MegaDetector or SpeciesNet (%2).</source>
        <translation>%1 no es un archivo de salida de MegaDetector ni de SpeciesNet (%2).</translation>
    </message>
    <message>
        <source>%1 has detections for none of these photos.</source>
        <translation>%1 no tiene detecciones de ninguna de estas fotos.</translation>
    </message>
    <message>
        <source>Photos without an entry in %1: %2. They are identified as usual.</source>
        <translation>Fotos sin entrada en %1: %2. Se identifican del modo habitual.</translation>
    </message>
    <message>
        <source>Named</source>
        <translation>Identificada</translation>
    </message>
    <message>
        <source>Not sure</source>
        <translation>Dudosa</translation>
    </message>
    <message>
        <source>Blank</source>
        <translation>Vacía</translation>
    </message>
    <message>
        <source>None of these</source>
        <translation>Ninguna de estas</translation>
    </message>
    <message>
        <source>Cannot be read</source>
        <translation>Ilegible</translation>
    </message>
    <message>
        <source>Waiting…</source>
        <translation>En espera…</translation>
    </message>
    <message>
        <source>Named photos without a capture time, which count as no detection: %L1.</source>
        <translation>Fotos identificadas sin hora de captura, que no cuentan como detección: %L1.</translation>
    </message>
    <message>
        <source>A group counts as no detection at a time when one of its members was named.</source>
        <translation>Un grupo no cuenta como detección cuando a la vez se identificó a uno de sus miembros.</translation>
    </message>
    <message>
        <source>Where a deployment has no dates, its trap-nights run from its first photo to its last.</source>
        <translation>Si un despliegue no tiene fechas, sus noches-trampa van de su primera foto a la última.</translation>
    </message>
    <message>
        <source>Photos that are missing, cannot be read or have no answer yet: %L1.</source>
        <translation>Fotos que faltan, son ilegibles o aún no tienen respuesta: %L1.</translation>
    </message>
    <message>
        <source>Photos from outside their deployment&apos;s dates, which count as no detection: %L1. Check the dates and the clock offset.</source>
        <translation>Fotos fuera de las fechas de su despliegue, que no cuentan como detección: %L1. Comprueba las fechas y el desfase del reloj.</translation>
    </message>
    <message>
        <source>No photo lies in the deployment “%1”, whose nights still count.</source>
        <translation>No hay fotos en el despliegue «%1», cuyas noches cuentan igualmente.</translation>
    </message>
    <message>
        <source>No deployment has the folder “%1”, so it is a site of its own.</source>
        <translation>Ningún despliegue tiene la carpeta «%1», así que es un sitio aparte.</translation>
    </message>
    <message>
        <source>Further notes of this kind: %L1.</source>
        <translation>Más notas de este tipo: %L1.</translation>
    </message>
    <message>
        <source>Detections by hour</source>
        <translation>Detecciones por hora</translation>
    </message>
    <message>
        <source>Detections by day</source>
        <translation>Detecciones por día</translation>
    </message>
    <message>
        <source>Detections per %L1 days</source>
        <translation>Detecciones cada %L1 días</translation>
    </message>
    <message>
        <source>mistakes</source>
        <translation>errores</translation>
    </message>
    <message>
        <source>Cannot tell the format of %1; end its name with .png, .svg, .pdf or .csv.</source>
        <translation>No se puede determinar el formato de %1; su nombre debe terminar en .png, .svg, .pdf o .csv.</translation>
    </message>
    <message>
        <source>%L1%</source>
        <translation>%L1&#xa0;%</translation>
    </message>
    <message>
        <source>Confusion matrix</source>
        <translation>Matriz de confusión</translation>
    </message>
    <message>
        <source>Predicted: %1</source>
        <translation>Predicción: %1</translation>
    </message>
    <message>
        <source>Truth ↓   Predicted →</source>
        <translation>Real ↓   Predicción →</translation>
    </message>
    <message>
        <source>Prec.</source>
        <translation>Prec.</translation>
    </message>
    <message>
        <source>Recall</source>
        <translation>Sens.</translation>
    </message>
    <message>
        <source>Precision: of the photos put in a group, the share that belong there.
Recall: of a group&apos;s photos, the share that are put there.</source>
        <translation>Precisión: de las fotos asignadas a un grupo, la proporción que pertenece a él.
Sensibilidad: de las fotos de un grupo, la proporción que se le asigna.</translation>
    </message>
    <message>
        <source>something outside %1</source>
        <translation>algo fuera de %1</translation>
    </message>
    <message>
        <source>anything</source>
        <translation>cualquier cosa</translation>
    </message>
    <message>
        <source>%1 taken for %2</source>
        <translation>%1 se toma por %2</translation>
    </message>
    <message>
        <source>%1k</source>
        <translation>%1k</translation>
    </message>
    <message>
        <source>%1: %2 of %3</source>
        <translation>%1: %2 de %3</translation>
    </message>
    <message>
        <source>%1
Photos: %2. Predicted: %3.</source>
        <translation>%1
Fotos: %2. Predicciones: %3.</translation>
    </message>
    <message>
        <source>Collapse %1</source>
        <translation>Contraer %1</translation>
    </message>
    <message>
        <source>Expand %1</source>
        <translation>Expandir %1</translation>
    </message>
    <message>
        <source>Methods compared; better lies farther out</source>
        <translation>Comparación de métodos; cuanto más afuera, mejor</translation>
    </message>
    <message>
        <source>%1 to %2</source>
        <translation>%1 a %2</translation>
    </message>
    <message>
        <source>%1
From the inner ring to the outer: %2</source>
        <translation>%1
Del anillo interior al exterior: %2</translation>
    </message>
    <message>
        <source>There are none.</source>
        <translation>No hay ninguno.</translation>
    </message>
    <message>
        <source>%1 taken for %2: %3</source>
        <translation>%1 se toma por %2: %3</translation>
    </message>
    <message>
        <source>Most confused pairs</source>
        <translation>Pares más confundidos</translation>
    </message>
    <message>
        <source>Truth → prediction</source>
        <translation>Real → predicción</translation>
    </message>
    <message>
        <source>Photos</source>
        <translation>Fotos</translation>
    </message>
    <message>
        <source>Distance</source>
        <translation>Distancia</translation>
    </message>
    <message>
        <source>%1
Right: %2 of %3</source>
        <translation>%1
Aciertos: %2 de %3</translation>
    </message>
    <message>
        <source>mistakes among %1</source>
        <translation>errores en %1</translation>
    </message>
    <message>
        <source>Accuracy by group</source>
        <translation>Exactitud por grupo</translation>
    </message>
    <message>
        <source>Weakest first</source>
        <translation>Peores primero</translation>
    </message>
    <message>
        <source>Severity of mistakes</source>
        <translation>Gravedad de los errores</translation>
    </message>
    <message>
        <source>Distance from the truth</source>
        <translation>Distancia a la clase real</translation>
    </message>
    <message>
        <source>Mistakes</source>
        <translation>Errores</translation>
    </message>
    <message>
        <source>mistakes at distance %1</source>
        <translation>errores a distancia %1</translation>
    </message>
    <message>
        <source>Any taxon</source>
        <translation>Cualquier taxón</translation>
    </message>
    <message>
        <source>%1 (%2), the group</source>
        <translation>%1 (%2), el grupo</translation>
    </message>
    <message>
        <source>Choose a Class or a Group</source>
        <translation>Elegir una clase o un grupo</translation>
    </message>
    <message>
        <source>Choose a Class</source>
        <translation>Elegir una clase</translation>
    </message>
    <message>
        <source>Type a name</source>
        <translation>Escribe un nombre</translation>
    </message>
    <message>
        <source>Name of the class</source>
        <translation>Nombre de la clase</translation>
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
        <translation>Borrar</translation>
    </message>
    <message>
        <source>Progress</source>
        <translation>Progreso</translation>
    </message>
    <message>
        <source>Identifies photos against any label hierarchy, without training. The source is under the MIT licence; libraries and models have licences of their own.</source>
        <translation>Identifica fotos con cualquier jerarquía de etiquetas, sin entrenamiento. El código fuente tiene licencia MIT; las bibliotecas y los modelos tienen sus propias licencias.</translation>
    </message>
    <message>
        <source>Device: %1. Cores: %L2. System: %3.</source>
        <translation>Dispositivo: %1. Núcleos: %L2. Sistema: %3.</translation>
    </message>
    <message>
        <source>If you publish results, please cite the papers whose methods it follows:</source>
        <translation>Si publicas resultados, cita los artículos cuyos métodos sigue:</translation>
    </message>
    <message>
        <source>The Spanish, French and Chinese interfaces are model-translated.</source>
        <translation>Las interfaces en español, francés y chino están traducidas por un modelo.</translation>
    </message>
    <message>
        <source>About Taxoscope</source>
        <translation>Acerca de Taxoscope</translation>
    </message>
    <message>
        <source>C&amp;opy</source>
        <translation>C&amp;opiar</translation>
    </message>
    <message>
        <source>Run</source>
        <translation>Ejecución</translation>
    </message>
    <message>
        <source>Fixed</source>
        <translation>Corregidas</translation>
    </message>
    <message>
        <source>Broken</source>
        <translation>Empeoradas</translation>
    </message>
    <message>
        <source>Difference</source>
        <translation>Diferencia</translation>
    </message>
    <message>
        <source>Results</source>
        <translation>Resultados</translation>
    </message>
    <message>
        <source>Ranges are 95% confidence intervals.</source>
        <translation>Los intervalos son de confianza del 95&#xa0;%.</translation>
    </message>
    <message>
        <source>* Tuned on these photos, which flatters it.</source>
        <translation>* Se optimizó con estas fotos, lo que infla el resultado.</translation>
    </message>
    <message>
        <source>Against %1</source>
        <translation>Frente a %1</translation>
    </message>
    <message>
        <source>Truth: %1</source>
        <translation>Clase real: %1</translation>
    </message>
    <message>
        <source>The worst mistakes of %1</source>
        <translation>Los peores errores de %1</translation>
    </message>
    <message>
        <source>Cannot tell the format of %1; end its name with .pdf or .html.</source>
        <translation>No se puede determinar el formato de %1; su nombre debe terminar en .pdf o .html.</translation>
    </message>
    <message>
        <source>Mistakes on %1</source>
        <translation>Errores en %1</translation>
    </message>
    <message>
        <source>Setting</source>
        <translation>Ajuste</translation>
    </message>
    <message>
        <source>Value</source>
        <translation>Valor</translation>
    </message>
    <message>
        <source>Made</source>
        <translation>Creado</translation>
    </message>
    <message>
        <source>%1, with Taxoscope %2</source>
        <translation>%1, con Taxoscope %2</translation>
    </message>
    <message>
        <source>Hierarchy</source>
        <translation>Jerarquía</translation>
    </message>
    <message>
        <source>%1; classes: %2, height: %3</source>
        <translation>%1; clases: %2, altura: %3</translation>
    </message>
    <message>
        <source>Settings</source>
        <translation>Ajustes</translation>
    </message>
    <message>
        <source>What</source>
        <translation>Elemento</translation>
    </message>
    <message>
        <source>Why</source>
        <translation>Motivo</translation>
    </message>
    <message>
        <source>Left out: %L1</source>
        <translation>Omitidos: %L1</translation>
    </message>
    <message>
        <source>Almost certain (%1).</source>
        <translation>Casi seguro (%1).</translation>
    </message>
    <message>
        <source>Very likely (%1).</source>
        <translation>Muy probable (%1).</translation>
    </message>
    <message>
        <source>Likely (%1).</source>
        <translation>Probable (%1).</translation>
    </message>
    <message>
        <source>The nearest class is %1.</source>
        <translation>La clase más cercana es %1.</translation>
    </message>
    <message>
        <source>Best guess: %1.</source>
        <translation>Mejor estimación: %1.</translation>
    </message>
    <message>
        <source>Probably %1 (%2).</source>
        <translation>Probablemente %1 (%2).</translation>
    </message>
    <message>
        <source>Best guess: %1 (%2).</source>
        <translation>Mejor estimación: %1 (%2).</translation>
    </message>
    <message>
        <source>This group is capped.</source>
        <translation>Este grupo tiene tope.</translation>
    </message>
    <message>
        <source>You have named another photo of the same subject.</source>
        <translation>Has identificado otra foto del mismo sujeto.</translation>
    </message>
    <message>
        <source>From %L1 photos together.</source>
        <translation>A partir de %L1 fotos en conjunto.</translation>
    </message>
    <message>
        <source>From another photo of the same subject.</source>
        <translation>A partir de otra foto del mismo sujeto.</translation>
    </message>
    <message>
        <source>Without colour, dark animals can pass for pale ones.</source>
        <translation>Sin color, los animales oscuros pueden pasar por claros.</translation>
    </message>
    <message>
        <source>Nothing stands out in the whole frame; it is yet to be searched.</source>
        <translation>Nada destaca en la imagen completa; aún falta inspeccionarla.</translation>
    </message>
    <message>
        <source>Something may be there, but too little of it to name.</source>
        <translation>Puede que haya algo, pero se ve demasiado poco para identificarlo.</translation>
    </message>
    <message>
        <source>No class or group stands out.</source>
        <translation>No destaca ninguna clase ni grupo.</translation>
    </message>
    <message>
        <source>The detector found nothing, and the whole frame shows only scenery.</source>
        <translation>El detector no encontró nada y la imagen completa solo muestra el entorno.</translation>
    </message>
    <message>
        <source>A search of the frame found only scenery.</source>
        <translation>Al inspeccionar la imagen solo se encontró el entorno.</translation>
    </message>
    <message>
        <source>The whole frame shows only scenery. Its parts were not searched.</source>
        <translation>La imagen completa solo muestra el entorno. No se inspeccionaron sus partes.</translation>
    </message>
    <message>
        <source>It looks like something that this hierarchy lacks.</source>
        <translation>Parece algo que no está en esta jerarquía.</translation>
    </message>
    <message>
        <source>Your decision.</source>
        <translation>Tu decisión.</translation>
    </message>
    <message>
        <source>This hierarchy lacks it.</source>
        <translation>No está en esta jerarquía.</translation>
    </message>
    <message>
        <source>The model says: %1.</source>
        <translation>El modelo dice: %1.</translation>
    </message>
    <message>
        <source>Not on the checklist.</source>
        <translation>No está en la lista regional.</translation>
    </message>
    <message>
        <source>A strong match that is not on the checklist: %1.</source>
        <translation>Una coincidencia fuerte que no está en la lista regional: %1.</translation>
    </message>
    <message>
        <source>An LLM is optional. It writes descriptions of your classes, and gets names and descriptions, never a photo.</source>
        <translation>El LLM es opcional. Escribe descripciones de tus clases y recibe nombres y descripciones, nunca fotos.</translation>
    </message>
    <message>
        <source>In use: %1.</source>
        <translation>En uso: %1.</translation>
    </message>
    <message>
        <source>None is set up.</source>
        <translation>No hay ninguno configurado.</translation>
    </message>
    <message>
        <source>Choose a &amp;Provider…</source>
        <translation>Elegir un pr&amp;oveedor…</translation>
    </message>
    <message>
        <source>&amp;Models</source>
        <translation>&amp;Modelos</translation>
    </message>
    <message>
        <source>C&amp;ache</source>
        <translation>Cac&amp;hé</translation>
    </message>
    <message>
        <source>&amp;LLM</source>
        <translation>&amp;LLM</translation>
    </message>
    <message>
        <source>Labels</source>
        <translation>Etiquetas</translation>
    </message>
    <message>
        <source>Classes, on lines or with commas between:</source>
        <translation>Clases, una por línea o separadas por comas:</translation>
    </message>
    <message>
        <source>Open a Model&apos;s Folder</source>
        <translation>Abrir la carpeta de un modelo</translation>
    </message>
    <message>
        <source>Import a File…</source>
        <translation>Importar un archivo…</translation>
    </message>
    <message>
        <source>Type Labels…</source>
        <translation>Escribir etiquetas…</translation>
    </message>
    <message>
        <source>Remove This One from the Project…</source>
        <translation>Quitar esta del proyecto…</translation>
    </message>
    <message>
        <source>A project needs a hierarchy, so choose another one first.</source>
        <translation>Un proyecto necesita una jerarquía, así que elige antes otra.</translation>
    </message>
    <message>
        <source>Remove this hierarchy with all that was made for it? That cannot be undone.</source>
        <translation>¿Quitar esta jerarquía con todo lo que se hizo para ella? No se puede deshacer.</translation>
    </message>
    <message>
        <source>Method</source>
        <translation>Método</translation>
    </message>
    <message>
        <source>Model</source>
        <translation>Modelo</translation>
    </message>
    <message>
        <source>Open a Folder…</source>
        <translation>Abrir una carpeta…</translation>
    </message>
    <message>
        <source>From Hugging Face…</source>
        <translation>De Hugging Face…</translation>
    </message>
    <message>
        <source>Repository (owner/name):</source>
        <translation>Repositorio (propietario/nombre):</translation>
    </message>
    <message>
        <source>&amp;Language</source>
        <translation>&amp;Idioma</translation>
    </message>
    <message>
        <source>As the &amp;System</source>
        <translation>Como el &amp;sistema</translation>
    </message>
    <message>
        <source>&amp;Theme</source>
        <translation>&amp;Tema</translation>
    </message>
    <message>
        <source>&amp;Light</source>
        <translation>&amp;Claro</translation>
    </message>
    <message>
        <source>&amp;Dark</source>
        <translation>&amp;Oscuro</translation>
    </message>
    <message>
        <source>&amp;Presentation Mode</source>
        <translation>Modo de &amp;presentación</translation>
    </message>
    <message>
        <source>%1 (not on the checklist)</source>
        <translation>%1 (fuera de la lista regional)</translation>
    </message>
    <message>
        <source>File</source>
        <translation>Archivo</translation>
    </message>
    <message>
        <source>Answer</source>
        <translation>Respuesta</translation>
    </message>
    <message>
        <source>Candidates</source>
        <translation>Candidatos</translation>
    </message>
    <message>
        <source>strong</source>
        <translation>fuerte</translation>
    </message>
    <message>
        <source>No photos were found there.</source>
        <translation>No se han encontrado fotos allí.</translation>
    </message>
    <message>
        <source>No photo could be used.</source>
        <translation>No se ha podido usar ninguna foto.</translation>
    </message>
    <message>
        <source>Descriptions flagged: %L1 of %L2.</source>
        <translation>Descripciones señaladas: %L1 de %L2.</translation>
    </message>
    <message>
        <source>There are no descriptions to check; give a file of them with --descriptions.</source>
        <translation>No hay descripciones que comprobar; indica un archivo que las contenga con --descriptions.</translation>
    </message>
    <message>
        <source>%1 is the file being checked; give --cleaned another.</source>
        <translation>%1 es el archivo que se está comprobando; indica otro en --cleaned.</translation>
    </message>
    <message>
        <source>Skipped %1: %2</source>
        <translation>Se omite %1: %2</translation>
    </message>
    <message>
        <source>Model %1 on %2</source>
        <translation>Modelo %1 en %2</translation>
    </message>
    <message>
        <source>Cannot write the results (%1); free some space and try again.</source>
        <translation>No se pueden escribir los resultados (%1); libera espacio y vuelve a intentarlo.</translation>
    </message>
    <message>
        <source>Each level is a batch of up to one question for each class, and depends on the one before.</source>
        <translation>Cada nivel es un lote de una pregunta por clase como máximo, y depende del anterior.</translation>
    </message>
    <message>
        <source>%1 is empty; put one text on each line.</source>
        <translation>%1 está vacío; pon un texto en cada línea.</translation>
    </message>
    <message>
        <source>Line %1 is blank, and gets a row like any other.</source>
        <translation>La línea %1 está en blanco y recibe una fila como cualquier otra.</translation>
    </message>
    <message>
        <source>d=%1</source>
        <translation>d=%1</translation>
    </message>
    <message>
        <source>A run with * was tuned on the photos that it is measured on, which flatters it.</source>
        <translation>Una ejecución con * se optimizó con las mismas fotos con las que se mide, lo que infla el resultado.</translation>
    </message>
    <message>
        <source>No prediction in %1 matches a class; map them with --aliases.</source>
        <translation>Ninguna predicción de %1 coincide con una clase; asígnalas con --aliases.</translation>
    </message>
    <message>
        <source>Device</source>
        <translation>Dispositivo</translation>
    </message>
    <message>
        <source>Arguments</source>
        <translation>Argumentos</translation>
    </message>
    <message>
        <source>With one class there is nothing to explain.</source>
        <translation>Con una sola clase no hay nada que explicar.</translation>
    </message>
    <message>
        <source>“%1” is switched off, so it has no score to compare.</source>
        <translation>La clase «%1» está desactivada, así que no tiene puntuación que comparar.</translation>
    </message>
    <message>
        <source>Decided boxes are missing, since their photos have moved; open the new folder in the project&apos;s window first.</source>
        <translation>Faltan recuadros decididos porque sus fotos se han movido; abre antes la nueva carpeta en la ventana del proyecto.</translation>
    </message>
    <message>
        <source>Classes with only a Latin name, which the model will often miss: %L1. “hierarchy lookup” finds their common names.</source>
        <translation>Clases con solo un nombre en latín, en las que el modelo fallará a menudo: %L1. «hierarchy lookup» busca sus nombres comunes.</translation>
    </message>
    <message>
        <source>A project carries the cache&apos;s embeddings; leave out --no-cache.</source>
        <translation>Un proyecto lleva los embeddings de la caché; no uses --no-cache.</translation>
    </message>
    <message>
        <source>%1 is not a folder; give one that has a subfolder for each class.</source>
        <translation>%1 no es una carpeta; indica una con una subcarpeta por clase.</translation>
    </message>
    <message>
        <source>Some of these photos are among the examples, which flatters the result.</source>
        <translation>Algunas de estas fotos están entre los ejemplos, lo que infla el resultado.</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Nombre</translation>
    </message>
    <message>
        <source>There is no candidate %1 for “%2”; run it without --accept to see them.</source>
        <translation>No existe el candidato %1 para «%2»; ejecútalo sin --accept para verlos.</translation>
    </message>
    <message>
        <source>Found: %L1 of %L2.</source>
        <translation>Encontradas: %L1 de %L2.</translation>
    </message>
    <message>
        <source>The rest stay as they are, unless you --accept a candidate.</source>
        <translation>Las demás quedan como están, salvo que aceptes un candidato con --accept.</translation>
    </message>
    <message>
        <source>The result is a project; end its name with .%1.</source>
        <translation>El resultado es un proyecto; su nombre debe terminar en .%1.</translation>
    </message>
    <message>
        <source>
Nodes: %1, leaves: %2, height: %3
</source>
        <translation>
Nodos: %1, hojas: %2, altura: %3
</translation>
    </message>
    <message>
        <source>There is no display for the window; use a subcommand, which --help lists.</source>
        <translation>No hay pantalla para la ventana; usa uno de los subcomandos que muestra --help.</translation>
    </message>
    <message>
        <source>Tables (*.csv *.tsv *.txt);;All files (*)</source>
        <translation>Tablas (*.csv *.tsv *.txt);;Todos los archivos (*)</translation>
    </message>
    <message>
        <source>Open a Folder with a Subfolder for Each Class</source>
        <translation>Abrir una carpeta con una subcarpeta por clase</translation>
    </message>
    <message>
        <source>usual names</source>
        <translation>nombres habituales</translation>
    </message>
    <message>
        <source>Lines are 95% intervals.</source>
        <translation>Las líneas son intervalos del 95&#xa0;%.</translation>
    </message>
    <message>
        <source>Photos: %L1.</source>
        <translation>Fotos: %L1.</translation>
    </message>
    <message>
        <source>Fixed: %L1. Broken: %L2.</source>
        <translation>Corregidas: %L1. Empeoradas: %L2.</translation>
    </message>
    <message>
        <source>Scores of each run</source>
        <translation>Resultados de cada ejecución</translation>
    </message>
</context>
<context>
    <name>taxoscope::TreeEditor</name>
    <message>
        <source>&amp;Add Classes…</source>
        <translation>&amp;Añadir clases…</translation>
    </message>
    <message>
        <source>Add Classes</source>
        <translation>Añadir clases</translation>
    </message>
    <message>
        <source>A name on each line; indent a line to put it within the one above:</source>
        <translation>Un nombre por línea; añade sangría a una línea para ponerla dentro de la anterior:</translation>
    </message>
    <message>
        <source>&amp;Paste a List</source>
        <translation>&amp;Pegar una lista</translation>
    </message>
    <message>
        <source>Paste</source>
        <translation>Pegar</translation>
    </message>
    <message>
        <source>&amp;Rename</source>
        <translation>Re&amp;nombrar</translation>
    </message>
    <message>
        <source>&amp;Edit Names and Rank…</source>
        <translation>Editar nombres &amp;y rango…</translation>
    </message>
    <message>
        <source>Put into a New &amp;Group…</source>
        <translation>Poner en un &amp;grupo nuevo…</translation>
    </message>
    <message>
        <source>New Group</source>
        <translation>Nuevo grupo</translation>
    </message>
    <message>
        <source>Its name:</source>
        <translation>Nombre:</translation>
    </message>
    <message>
        <source>Move &amp;Up a Level</source>
        <translation>&amp;Subir un nivel</translation>
    </message>
    <message>
        <source>Move</source>
        <translation>Desplazar</translation>
    </message>
    <message>
        <source>Mo&amp;ve into the Last Selected</source>
        <translation>Despla&amp;zar dentro del último seleccionado</translation>
    </message>
    <message>
        <source>&amp;Merge into the First Selected</source>
        <translation>&amp;Fusionar en el primero seleccionado</translation>
    </message>
    <message>
        <source>Merge</source>
        <translation>Fusionar</translation>
    </message>
    <message>
        <source>S&amp;witch Off or On</source>
        <translation>Acti&amp;var o desactivar</translation>
    </message>
    <message>
        <source>Switch Off</source>
        <translation>Desactivar</translation>
    </message>
    <message>
        <source>Switch On</source>
        <translation>Activar</translation>
    </message>
    <message>
        <source>&amp;Cap Answers at This Group, or Not</source>
        <translation>Poner o quitar el &amp;tope de respuestas en este grupo</translation>
    </message>
    <message>
        <source>Lift Cap</source>
        <translation>Quitar tope</translation>
    </message>
    <message>
        <source>Cap</source>
        <translation>Poner tope</translation>
    </message>
    <message>
        <source>Take Off or Put On the Chec&amp;klist</source>
        <translation>Incl&amp;uir en la lista regional o quitar de ella</translation>
    </message>
    <message>
        <source>Edit Checklist</source>
        <translation>Editar lista regional</translation>
    </message>
    <message>
        <source>&amp;Delete</source>
        <translation>&amp;Eliminar</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Eliminar</translation>
    </message>
    <message>
        <source>Rename</source>
        <translation>Renombrar</translation>
    </message>
    <message>
        <source>Names and Rank</source>
        <translation>Nombres y rango</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Nombre</translation>
    </message>
    <message>
        <source>Scientific name</source>
        <translation>Nombre científico</translation>
    </message>
    <message>
        <source>Common name (%1)</source>
        <translation>Nombre común (%1)</translation>
    </message>
    <message>
        <source>Synonyms, with ; between</source>
        <translation>Sinónimos, separados por ;</translation>
    </message>
    <message>
        <source>Aliases, with ; between</source>
        <translation>Alias, separados por ;</translation>
    </message>
    <message>
        <source>Rank</source>
        <translation>Rango</translation>
    </message>
    <message>
        <source>Edit Names</source>
        <translation>Editar nombres</translation>
    </message>
</context>
<context>
    <name>taxoscope::WhyPanel</name>
    <message>
        <source>Each region was covered in turn. The brighter it is, the more that cost the best candidate against the other.</source>
        <translation>Se tapó cada región por turnos. Cuanto más clara, más perdió con ello el mejor candidato frente al otro.</translation>
    </message>
    <message>
        <source>Texts of the best candidate</source>
        <translation>Textos del mejor candidato</translation>
    </message>
    <message>
        <source>Texts of the other class</source>
        <translation>Textos de la otra clase</translation>
    </message>
    <message>
        <source>The brighter a region, the more it decides.</source>
        <translation>Cuanto más clara una región, más decisiva es.</translation>
    </message>
    <message>
        <source>Select a photo to see which regions and texts decide its answer.</source>
        <translation>Selecciona una foto para ver qué regiones y textos deciden su respuesta.</translation>
    </message>
    <message>
        <source>Why %1, and not its label, %2?</source>
        <translation>¿Por qué %1 y no su etiqueta, %2?</translation>
    </message>
    <message>
        <source>Why %1, and not the runner-up, %2?</source>
        <translation>¿Por qué %1 y no el segundo candidato, %2?</translation>
    </message>
    <message>
        <source>Covering each region in turn…</source>
        <translation>Tapando cada región por turnos…</translation>
    </message>
    <message>
        <source>For %1</source>
        <translation>A favor de %1</translation>
    </message>
    <message>
        <source>How much more like the photo this text is than the other class&apos;s texts are, on average</source>
        <translation>Cuánto más se parece a la foto este texto que, en promedio, los de la otra clase</translation>
    </message>
</context>
</TS>
