<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="zh_CN" sourcelanguage="en">
<context>
    <name>taxoscope::ActivityBar</name>
    <message>
        <source>&amp;Stop</source>
        <translation>停止(&amp;S)</translation>
    </message>
    <message>
        <source>&amp;Resume</source>
        <translation>继续(&amp;R)</translation>
    </message>
    <message>
        <source>The device that the model runs on, and the precision of its arithmetic</source>
        <translation>运行模型的设备及其计算精度</translation>
    </message>
    <message>
        <source>No device</source>
        <translation>无设备</translation>
    </message>
    <message>
        <source>Photos identified: %L1 of %L2.</source>
        <translation>已识别照片：%L1/%L2。</translation>
    </message>
    <message>
        <source>Unreadable: %L1.</source>
        <translation>无法读取：%L1。</translation>
    </message>
    <message>
        <source>Stopped.</source>
        <translation>已停止。</translation>
    </message>
</context>
<context>
    <name>taxoscope::AnswerList</name>
    <message>
        <source>Answers</source>
        <translation>回答</translation>
    </message>
    <message>
        <source>Accept</source>
        <translation>采纳</translation>
    </message>
    <message>
        <source>Accept All</source>
        <translation>全部采纳</translation>
    </message>
    <message>
        <source>Reject</source>
        <translation>拒绝</translation>
    </message>
    <message>
        <source>Reject All</source>
        <translation>全部拒绝</translation>
    </message>
</context>
<context>
    <name>taxoscope::AnswerModel</name>
    <message>
        <source>%L1 questions at once</source>
        <translation>一次提出 %L1 个问题</translation>
    </message>
    <message>
        <source>No usable answer. %1</source>
        <translation>没有可用的回答。%1</translation>
    </message>
    <message>
        <source>Waiting…</source>
        <translation>等待中…</translation>
    </message>
    <message>
        <source>Class</source>
        <translation>类别</translation>
    </message>
    <message>
        <source>Question</source>
        <translation>问题</translation>
    </message>
    <message>
        <source>The LLM&apos;s answer</source>
        <translation>LLM 的回答</translation>
    </message>
</context>
<context>
    <name>taxoscope::AuditDialog</name>
    <message>
        <source>Check Descriptions</source>
        <translation>检查描述</translation>
    </message>
    <message>
        <source>Flagged descriptions</source>
        <translation>被标记的描述</translation>
    </message>
    <message>
        <source>Class</source>
        <translation>类别</translation>
    </message>
    <message>
        <source>Description</source>
        <translation>描述</translation>
    </message>
    <message>
        <source>Ask the LLM for Stereotypes…</source>
        <translation>让 LLM 检查刻板印象…</translation>
    </message>
    <message>
        <source>Switch Off Flagged</source>
        <translation>停用标记项</translation>
    </message>
    <message>
        <source>They will be sent to %1.</source>
        <translation>这些描述将发送给 %1。</translation>
    </message>
    <message>
        <source>The LLM has read them.</source>
        <translation>LLM 已读完这些描述。</translation>
    </message>
    <message>
        <source>%1 (%L2)</source>
        <translation>%1（%L2）</translation>
    </message>
    <message>
        <source>Descriptions flagged: %L1 of %L2.</source>
        <translation>被标记的描述：%L1/%L2。</translation>
    </message>
    <message>
        <source>Comparing the rest with the other classes…</source>
        <translation>正在将其余描述与其他类别比较…</translation>
    </message>
    <message>
        <source>Switch Off %L1</source>
        <translation>停用 %L1 条</translation>
    </message>
</context>
<context>
    <name>taxoscope::CachePage</name>
    <message>
        <source>The cache spares encoding a photo or a text twice. A gigabyte holds about 200,000 photos; past the limit, the oldest entries go. Decisions are never in it.</source>
        <translation>缓存可避免重复编码照片或文本。1 GB 约可容纳 20 万张照片；超出上限时会清除最早的条目。人工判定从不存放在缓存中。</translation>
    </message>
    <message>
        <source>Limit</source>
        <translation>上限</translation>
    </message>
    <message>
        <source> GB</source>
        <translation> GB</translation>
    </message>
    <message>
        <source>&amp;Empty the Cache</source>
        <translation>清空缓存(&amp;E)</translation>
    </message>
    <message>
        <source>File:</source>
        <translation>文件：</translation>
    </message>
    <message>
        <source>Size:</source>
        <translation>大小：</translation>
    </message>
    <message>
        <source>L&amp;imit:</source>
        <translation>上限(&amp;I)：</translation>
    </message>
    <message>
        <source>Empty the cache? Photos and names will have to be encoded again.</source>
        <translation>要清空缓存吗？照片和名称将需要重新编码。</translation>
    </message>
    <message>
        <source>Emptying…</source>
        <translation>正在清空…</translation>
    </message>
</context>
<context>
    <name>taxoscope::CandidateList</name>
    <message>
        <source>Best candidates</source>
        <translation>最佳候选</translation>
    </message>
    <message>
        <source>not on the checklist</source>
        <translation>不在名录中</translation>
    </message>
</context>
<context>
    <name>taxoscope::ChartTabs</name>
    <message>
        <source>Expand All</source>
        <translation>全部展开</translation>
    </message>
    <message>
        <source>Severity</source>
        <translation>严重度</translation>
    </message>
    <message>
        <source>Confusion</source>
        <translation>混淆矩阵</translation>
    </message>
    <message>
        <source>Pairs</source>
        <translation>易混对</translation>
    </message>
    <message>
        <source>Groups</source>
        <translation>类群</translation>
    </message>
    <message>
        <source>Level</source>
        <translation>层级</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>导出</translation>
    </message>
    <message>
        <source>At level %1</source>
        <translation>第 %1 级</translation>
    </message>
    <message>
        <source>By %1</source>
        <translation>按 %1</translation>
    </message>
</context>
<context>
    <name>taxoscope::ChartView</name>
    <message>
        <source>Export Chart…</source>
        <translation>导出图表…</translation>
    </message>
    <message>
        <source>Export…</source>
        <translation>导出…</translation>
    </message>
    <message>
        <source>Export the Chart</source>
        <translation>导出图表</translation>
    </message>
    <message>
        <source>PNG picture (*.png);;SVG drawing (*.svg);;PDF (*.pdf);;Its numbers (*.csv)</source>
        <translation>PNG 图片 (*.png);;SVG 矢量图 (*.svg);;PDF (*.pdf);;图表数据 (*.csv)</translation>
    </message>
</context>
<context>
    <name>taxoscope::ComparePanel</name>
    <message>
        <source>Scores</source>
        <translation>得分</translation>
    </message>
    <message>
        <source>Radar</source>
        <translation>雷达图</translation>
    </message>
    <message>
        <source>Severity of each run</source>
        <translation>各实验的严重度</translation>
    </message>
    <message>
        <source>Add Runs</source>
        <translation>添加实验</translation>
    </message>
    <message>
        <source>Pin Current</source>
        <translation>固定当前</translation>
    </message>
    <message>
        <source>Tune</source>
        <translation>调优</translation>
    </message>
    <message>
        <source>Rename…</source>
        <translation>重命名…</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>移除</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>停止</translation>
    </message>
    <message>
        <source>With labelled photos, pin the current settings, change something, and see what it did. One click runs each of the papers&apos; comparisons.</source>
        <translation>有了已标注的照片，就可以固定当前设置，做些改动，再看效果如何。论文中的每项对比都可一键运行。</translation>
    </message>
    <message>
        <source>Which method makes better mistakes?</source>
        <translation>哪种方法错得更轻？</translation>
    </message>
    <message>
        <source>Keeps the result of the current settings, to compare others with</source>
        <translation>保留当前设置的结果，以便与其他设置比较</translation>
    </message>
    <message>
        <source>Chooses the recipe of auto by cross-validation, or λ, on these photos</source>
        <translation>在这些照片上，通过交叉验证选择 auto 的配比，或选择 λ</translation>
    </message>
    <message>
        <source>Remove the selected pinned runs? That cannot be undone.</source>
        <translation>要移除所选的已固定实验吗？此操作无法撤销。</translation>
    </message>
    <message>
        <source>All Methods</source>
        <translation>所有方法</translation>
    </message>
    <message>
        <source>The Seven-Way Ablation of HAPrompts</source>
        <translation>HAPrompts 的七组消融实验</translation>
    </message>
    <message>
        <source>The Two Ensembles of HAPrompts</source>
        <translation>HAPrompts 的两种集成方式</translation>
    </message>
    <message>
        <source>The Name Styles</source>
        <translation>各种名称形式</translation>
    </message>
    <message>
        <source>Each Set of Descriptions</source>
        <translation>各个描述集</translation>
    </message>
    <message>
        <source>Run</source>
        <translation>实验</translation>
    </message>
    <message>
        <source>Data set</source>
        <translation>数据集</translation>
    </message>
    <message>
        <source>Photos</source>
        <translation>照片数</translation>
    </message>
    <message>
        <source>Per class</source>
        <translation>类别平均</translation>
    </message>
    <message>
        <source>Runs</source>
        <translation>实验</translation>
    </message>
    <message>
        <source>Severity</source>
        <translation>严重度</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>导出</translation>
    </message>
    <message>
        <source>Current: %1</source>
        <translation>当前：%1</translation>
    </message>
    <message>
        <source>* Tuned on these photos, which flatters it.</source>
        <translation>* 在这些照片上调优过，结果偏乐观。</translation>
    </message>
    <message>
        <source>From %1 to %2. %3</source>
        <translation>从“%1”到“%2”。%3</translation>
    </message>
    <message>
        <source>Select two runs to see which photos were fixed and which broken.</source>
        <translation>选择两个实验，查看哪些照片变对、哪些变错。</translation>
    </message>
    <message>
        <source>* Tuned on the same photos.</source>
        <translation>* 在同一批照片上调优过。</translation>
    </message>
    <message>
        <source>Fixed: %L1</source>
        <translation>变对：%L1</translation>
    </message>
    <message>
        <source>Broken: %L1</source>
        <translation>变错：%L1</translation>
    </message>
    <message>
        <source>Rename the Run</source>
        <translation>重命名实验</translation>
    </message>
    <message>
        <source>Its name in tables and figures:</source>
        <translation>它在表格和图表中的名称：</translation>
    </message>
    <message>
        <source>fixed since %1</source>
        <translation>相比“%1”变对的照片</translation>
    </message>
    <message>
        <source>broken since %1</source>
        <translation>相比“%1”变错的照片</translation>
    </message>
</context>
<context>
    <name>taxoscope::DeploymentsDialog</name>
    <message>
        <source>Deployments</source>
        <translation>相机布设</translation>
    </message>
    <message>
        <source>A row for each camera&apos;s folder. Write dates as 2026-05-31 14:30, in the site&apos;s time. The clock offset is added to the camera&apos;s time, such as -1:00 for one left on summer time. Empty a row to remove it.</source>
        <translation>每台相机的文件夹占一行。日期按位点当地时间填写，格式如 2026-05-31 14:30。时钟校正值会加到相机时间上，例如相机仍停留在夏令时则填 -1:00。清空一行即可将其删除。</translation>
    </message>
    <message>
        <source>Folder</source>
        <translation>文件夹</translation>
    </message>
    <message>
        <source>Site</source>
        <translation>位点</translation>
    </message>
    <message>
        <source>Latitude</source>
        <translation>纬度</translation>
    </message>
    <message>
        <source>Longitude</source>
        <translation>经度</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>开始</translation>
    </message>
    <message>
        <source>End</source>
        <translation>结束</translation>
    </message>
    <message>
        <source>Clock offset</source>
        <translation>时钟校正</translation>
    </message>
    <message>
        <source>UTC offset</source>
        <translation>UTC 偏移</translation>
    </message>
    <message>
        <source>&amp;Load a Table…</source>
        <translation>载入表格(&amp;L)…</translation>
    </message>
    <message>
        <source>Load a Table of Deployments</source>
        <translation>载入布设表</translation>
    </message>
    <message>
        <source>Edit Deployments</source>
        <translation>编辑布设</translation>
    </message>
</context>
<context>
    <name>taxoscope::DescriptionsMenu</name>
    <message>
        <source>&amp;Descriptions</source>
        <translation>描述(&amp;D)</translation>
    </message>
    <message>
        <source>&amp;Import a File…</source>
        <translation>导入文件(&amp;I)…</translation>
    </message>
    <message>
        <source>&amp;Fetch the Published Ones for This Method</source>
        <translation>获取此方法已发表的描述(&amp;F)</translation>
    </message>
    <message>
        <source>&amp;Check for Flaws…</source>
        <translation>检查缺陷(&amp;C)…</translation>
    </message>
    <message>
        <source>&amp;Export a Set</source>
        <translation>导出描述集(&amp;E)</translation>
    </message>
    <message>
        <source>&amp;Remove a Set</source>
        <translation>移除描述集(&amp;R)</translation>
    </message>
    <message>
        <source>Remove Set</source>
        <translation>移除描述集</translation>
    </message>
    <message>
        <source>Import Descriptions</source>
        <translation>导入描述</translation>
    </message>
    <message>
        <source>Descriptions (*.json)</source>
        <translation>描述 (*.json)</translation>
    </message>
    <message>
        <source>Descriptions are published for %1; choose one of those methods first.</source>
        <translation>只有 %1 有已发表的描述；请先选择其中一种方法。</translation>
    </message>
    <message>
        <source>Export Descriptions</source>
        <translation>导出描述</translation>
    </message>
</context>
<context>
    <name>taxoscope::Document</name>
    <message>
        <source>Unnamed %1</source>
        <translation>未命名 %1</translation>
    </message>
    <message>
        <source>Accept Answers</source>
        <translation>采纳回答</translation>
    </message>
    <message>
        <source>Reject Answers</source>
        <translation>拒绝回答</translation>
    </message>
</context>
<context>
    <name>taxoscope::DropZone</name>
    <message>
        <source>Drop photos or folders here</source>
        <translation>将照片或文件夹拖放到此处</translation>
    </message>
    <message>
        <source>JPEG, PNG, TIFF, WebP, AVIF, HEIC and camera RAW; or a species list</source>
        <translation>JPEG、PNG、TIFF、WebP、AVIF、HEIC 和相机 RAW；也可以是物种列表</translation>
    </message>
    <message>
        <source>Photos stay on this computer. A model is downloaded once, on first use.</source>
        <translation>照片只留在本机。模型仅在首次使用时下载一次。</translation>
    </message>
</context>
<context>
    <name>taxoscope::Exploration</name>
    <message>
        <source>%1, now</source>
        <translation>%1（当前）</translation>
    </message>
</context>
<context>
    <name>taxoscope::ExportDialog</name>
    <message>
        <source>Export Results</source>
        <translation>导出结果</translation>
    </message>
    <message>
        <source>Format</source>
        <translation>格式</translation>
    </message>
    <message>
        <source>Exact</source>
        <translation>精确</translation>
    </message>
    <message>
        <source>Blurred to about 10 km</source>
        <translation>模糊至约 10 公里</translation>
    </message>
    <message>
        <source>Left out</source>
        <translation>不包含</translation>
    </message>
    <message>
        <source>Coordinates</source>
        <translation>坐标</translation>
    </message>
    <message>
        <source>Exact places can lead collectors and poachers to rare species</source>
        <translation>精确位置可能让采集者和盗猎者找到珍稀物种</translation>
    </message>
    <message>
        <source>Reviewer</source>
        <translation>审核人</translation>
    </message>
    <message>
        <source>Your name, for Darwin Core and Camtrap DP</source>
        <translation>您的姓名，用于 Darwin Core 和 Camtrap DP</translation>
    </message>
    <message>
        <source>&amp;Export</source>
        <translation>导出(&amp;E)</translation>
    </message>
    <message>
        <source>&amp;Format</source>
        <translation>格式(&amp;F)</translation>
    </message>
    <message>
        <source>C&amp;oordinates</source>
        <translation>坐标(&amp;O)</translation>
    </message>
    <message>
        <source>&amp;Reviewer</source>
        <translation>审核人(&amp;R)</translation>
    </message>
    <message>
        <source>Choose a Folder for the Export</source>
        <translation>选择导出文件夹</translation>
    </message>
    <message>
        <source>That folder holds an earlier export. Replace its tables?</source>
        <translation>该文件夹中有先前导出的内容。要替换其中的表格吗？</translation>
    </message>
    <message>
        <source>Some answers are still to come, or may change. Export what there is?</source>
        <translation>部分结果尚未得出，或可能还会变化。要导出现有结果吗？</translation>
    </message>
    <message>
        <source>Exporting…</source>
        <translation>正在导出…</translation>
    </message>
    <message>
        <source>Done.</source>
        <translation>已完成。</translation>
    </message>
    <message>
        <source>Written to %1.</source>
        <translation>已写入 %1。</translation>
    </message>
</context>
<context>
    <name>taxoscope::FilterBar</name>
    <message>
        <source>Search photos by what they show</source>
        <translation>按画面内容搜索照片</translation>
    </message>
    <message>
        <source>Show</source>
        <translation>显示</translation>
    </message>
    <message>
        <source>Order</source>
        <translation>排序</translation>
    </message>
    <message>
        <source>Filter by taxon, probability, date and folder</source>
        <translation>按分类单元、概率、日期和文件夹筛选</translation>
    </message>
    <message>
        <source>Taxon</source>
        <translation>分类单元</translation>
    </message>
    <message>
        <source>Least probability</source>
        <translation>最低概率</translation>
    </message>
    <message>
        <source>Greatest probability</source>
        <translation>最高概率</translation>
    </message>
    <message>
        <source>Dates, such as 2026-05 or 2026-05-01 to 2026-06-15</source>
        <translation>日期，如 2026-05，或 2026-05-01 至 2026-06-15</translation>
    </message>
    <message>
        <source>Folder</source>
        <translation>文件夹</translation>
    </message>
    <message>
        <source>All</source>
        <translation>全部</translation>
    </message>
    <message>
        <source>To review</source>
        <translation>待审核</translation>
    </message>
    <message>
        <source>Decided</source>
        <translation>已判定</translation>
    </message>
    <message>
        <source>Off the checklist</source>
        <translation>名录外</translation>
    </message>
    <message>
        <source>Unreadable</source>
        <translation>无法读取</translation>
    </message>
    <message>
        <source>By file</source>
        <translation>按文件</translation>
    </message>
    <message>
        <source>By time</source>
        <translation>按时间</translation>
    </message>
    <message>
        <source>Least certain first</source>
        <translation>最不确定的在前</translation>
    </message>
    <message>
        <source>By taxon</source>
        <translation>按分类单元</translation>
    </message>
    <message>
        <source>Filters</source>
        <translation>筛选</translation>
    </message>
    <message>
        <source>Dates: 2026-05</source>
        <translation>日期：2026-05</translation>
    </message>
    <message>
        <source>Search, such as “in flight”</source>
        <translation>用英文搜索，如“in flight”</translation>
    </message>
    <message>
        <source>Any taxon</source>
        <translation>不限分类单元</translation>
    </message>
    <message>
        <source>like %1</source>
        <translation>与 %1 相似</translation>
    </message>
    <message>
        <source>counted at %1</source>
        <translation>在 %1 计入的照片</translation>
    </message>
</context>
<context>
    <name>taxoscope::Gallery</name>
    <message>
        <source>Show All Mistakes</source>
        <translation>显示全部错误</translation>
    </message>
    <message>
        <source>Ask How They Differ</source>
        <translation>询问两者区别</translation>
    </message>
    <message>
        <source>Prompts</source>
        <translation>提示词</translation>
    </message>
    <message>
        <source>Gallery</source>
        <translation>图库</translation>
    </message>
    <message>
        <source>Order of the gallery</source>
        <translation>图库排序</translation>
    </message>
    <message>
        <source>Worst first</source>
        <translation>最严重的在前</translation>
    </message>
    <message>
        <source>Likely label errors</source>
        <translation>疑似标签有误</translation>
    </message>
    <message>
        <source>Asks the LLM to tell these two apart, and shows the effect before you accept</source>
        <translation>让 LLM 区分这两者，并在采纳前显示效果</translation>
    </message>
    <message>
        <source>Edits the texts of this photo&apos;s true class</source>
        <translation>编辑此照片真实类别的文本</translation>
    </message>
    <message>
        <source>%1. Photos: %2.</source>
        <translation>%1。照片：%2 张。</translation>
    </message>
</context>
<context>
    <name>taxoscope::GalleryModel</name>
    <message>
        <source>%1, taken for %2</source>
        <translation>%1，被认作%2</translation>
    </message>
</context>
<context>
    <name>taxoscope::HierarchyMenu</name>
    <message>
        <source>Open a List of Classes</source>
        <translation>打开类别列表</translation>
    </message>
    <message>
        <source>Lists, tables and trees (*.%1);;All files (*)</source>
        <translation>列表、表格和树 (*.%1);;所有文件 (*)</translation>
    </message>
    <message>
        <source>Hierarch&amp;y</source>
        <translation>分类体系(&amp;Y)</translation>
    </message>
    <message>
        <source>&amp;Import a File…</source>
        <translation>导入文件(&amp;I)…</translation>
    </message>
    <message>
        <source>Import a Tree of F&amp;olders…</source>
        <translation>导入文件夹树(&amp;W)…</translation>
    </message>
    <message>
        <source>Open a Tree of Folders</source>
        <translation>打开文件夹树</translation>
    </message>
    <message>
        <source>&amp;Build from a Place…</source>
        <translation>按地点构建(&amp;B)…</translation>
    </message>
    <message>
        <source>&amp;Export…</source>
        <translation>导出(&amp;E)…</translation>
    </message>
    <message>
        <source>&amp;Look Up Names…</source>
        <translation>查询名称(&amp;Q)…</translation>
    </message>
    <message>
        <source>&amp;Have the LLM Propose Groups…</source>
        <translation>让 LLM 建议类群(&amp;Z)…</translation>
    </message>
    <message>
        <source>Import &amp;Counts of Names…</source>
        <translation>导入名称频次(&amp;J)…</translation>
    </message>
    <message>
        <source>Count Names in Cap&amp;tions…</source>
        <translation>统计图注中的名称(&amp;T)…</translation>
    </message>
    <message>
        <source>&amp;Fetch Example Photos…</source>
        <translation>获取样例照片(&amp;F)…</translation>
    </message>
    <message>
        <source>Appl&amp;y a Regional Checklist…</source>
        <translation>应用区域名录(&amp;K)…</translation>
    </message>
    <message>
        <source>Put All on the Checkli&amp;st</source>
        <translation>全部列入名录(&amp;X)</translation>
    </message>
    <message>
        <source>Edit Checklist</source>
        <translation>编辑名录</translation>
    </message>
    <message>
        <source>Language of &amp;Names</source>
        <translation>名称语言(&amp;Y)</translation>
    </message>
    <message>
        <source>Export the Hierarchy</source>
        <translation>导出分类体系</translation>
    </message>
    <message>
        <source>JSON, with everything (*.json);;Table (*.csv);;Newick (*.nwk);;Indented text (*.txt)</source>
        <translation>JSON，含全部内容 (*.json);;表格 (*.csv);;Newick (*.nwk);;缩进文本 (*.txt)</translation>
    </message>
    <message>
        <source>Species of a Place, from iNaturalist</source>
        <translation>从 iNaturalist 获取某地物种</translation>
    </message>
    <message>
        <source>Use It</source>
        <translation>使用</translation>
    </message>
    <message>
        <source>Group</source>
        <translation>类群</translation>
    </message>
    <message>
        <source>such as birds, or Odonata</source>
        <translation>如 birds 或 Odonata</translation>
    </message>
    <message>
        <source>Place</source>
        <translation>地点</translation>
    </message>
    <message>
        <source>such as Costa Rica</source>
        <translation>如 Costa Rica</translation>
    </message>
    <message>
        <source>&amp;Search</source>
        <translation>搜索(&amp;S)</translation>
    </message>
    <message>
        <source>Propose Groups</source>
        <translation>建议类群</translation>
    </message>
    <message>
        <source>Apply</source>
        <translation>应用</translation>
    </message>
    <message>
        <source>The names of the classes that are in no group will be sent to %1.</source>
        <translation>尚未归入类群的类别名称将发送给 %1。</translation>
    </message>
    <message>
        <source>&amp;Ask</source>
        <translation>提问(&amp;A)</translation>
    </message>
    <message>
        <source>The groups are model-written.</source>
        <translation>这些类群由模型生成。</translation>
    </message>
    <message>
        <source>Open a File with a Caption on Each Line</source>
        <translation>打开每行一条图注的文件</translation>
    </message>
    <message>
        <source>Open a File of Counts</source>
        <translation>打开频次文件</translation>
    </message>
    <message>
        <source>Count Names</source>
        <translation>统计名称</translation>
    </message>
    <message>
        <source>Method › Names › Most Frequent goes by the counts.</source>
        <translation>“方法 › 名称 › 图注中最常见”以这些频次为依据。</translation>
    </message>
    <message>
        <source>Example Photos from iNaturalist</source>
        <translation>从 iNaturalist 获取样例照片</translation>
    </message>
    <message>
        <source>&amp;Photos of each class:</source>
        <translation>每个类别的照片数(&amp;P)：</translation>
    </message>
    <message>
        <source>Openly licensed photos of %1 (classes: %2), with their credits. It takes a second or two for each class; select a group in the hierarchy to fetch fewer.</source>
        <translation>获取“%1”（%2 个类别）的开放许可照片及其署名。每个类别需要一两秒；在分类体系中选择一个类群可缩小获取范围。</translation>
    </message>
    <message>
        <source>&amp;Fetch into a Folder…</source>
        <translation>下载到文件夹(&amp;F)…</translation>
    </message>
    <message>
        <source>Choose a Folder for the Photos</source>
        <translation>选择存放照片的文件夹</translation>
    </message>
</context>
<context>
    <name>taxoscope::HierarchyModel</name>
    <message>
        <source>off</source>
        <translation>停用</translation>
    </message>
    <message>
        <source>capped</source>
        <translation>限级</translation>
    </message>
    <message>
        <source>unlisted</source>
        <translation>名录外</translation>
    </message>
    <message>
        <source>Latin only</source>
        <translation>仅学名</translation>
    </message>
    <message>
        <source>With only a Latin name, most models will often miss it.</source>
        <translation>只有拉丁学名时，多数模型常常认不出它。</translation>
    </message>
    <message>
        <source>Switched off</source>
        <translation>已停用</translation>
    </message>
    <message>
        <source>Answers go no deeper than this group.</source>
        <translation>识别结果止于此类群，不再细分。</translation>
    </message>
    <message>
        <source>Not on the regional checklist</source>
        <translation>不在区域名录中</translation>
    </message>
    <message>
        <source>Right: %L1 of %L2</source>
        <translation>正确：%L1/%L2</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>名称</translation>
    </message>
    <message>
        <source>Probability</source>
        <translation>概率</translation>
    </message>
    <message>
        <source>For the selected photo. A group&apos;s probability is the sum of its members&apos;.</source>
        <translation>针对所选照片。类群的概率是其各成员的概率之和。</translation>
    </message>
</context>
<context>
    <name>taxoscope::HierarchyPanel</name>
    <message>
        <source>Search common and scientific names</source>
        <translation>搜索俗名和学名</translation>
    </message>
    <message>
        <source>Search the hierarchy</source>
        <translation>搜索分类体系</translation>
    </message>
    <message>
        <source>Hierarchy</source>
        <translation>分类体系</translation>
    </message>
    <message>
        <source>Clear</source>
        <translation>清除</translation>
    </message>
    <message>
        <source>Nothing in this hierarchy has that name.</source>
        <translation>此分类体系中没有该名称。</translation>
    </message>
    <message>
        <source>Matches: %L1</source>
        <translation>匹配项：%L1</translation>
    </message>
    <message>
        <source>Classes: %L1</source>
        <translation>类别：%L1</translation>
    </message>
    <message>
        <source>%1. Latin only: %L2</source>
        <translation>%1；仅学名：%L2</translation>
    </message>
</context>
<context>
    <name>taxoscope::ImportDialog</name>
    <message>
        <source>(ignore)</source>
        <translation>（忽略）</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>名称</translation>
    </message>
    <message>
        <source>Scientific name</source>
        <translation>学名</translation>
    </message>
    <message>
        <source>English name</source>
        <translation>英文名</translation>
    </message>
    <message>
        <source>Accepted id</source>
        <translation>接受名 ID</translation>
    </message>
    <message>
        <source>Epithet</source>
        <translation>种加词</translation>
    </message>
    <message>
        <source>Group</source>
        <translation>类群</translation>
    </message>
    <message>
        <source>Rank</source>
        <translation>阶元</translation>
    </message>
    <message>
        <source>Id</source>
        <translation>ID</translation>
    </message>
    <message>
        <source>Parent</source>
        <translation>上级</translation>
    </message>
    <message>
        <source>Status</source>
        <translation>状态</translation>
    </message>
    <message>
        <source>Synonyms</source>
        <translation>异名</translation>
    </message>
    <message>
        <source>Aliases</source>
        <translation>别名</translation>
    </message>
    <message>
        <source>Import %1</source>
        <translation>导入 %1</translation>
    </message>
    <message>
        <source>Import</source>
        <translation>导入</translation>
    </message>
    <message>
        <source>Columns</source>
        <translation>列</translation>
    </message>
    <message>
        <source>Species, or the deepest level</source>
        <translation>种，或最深的层级</translation>
    </message>
    <message>
        <source>Subspecies</source>
        <translation>亚种</translation>
    </message>
    <message>
        <source>Genera</source>
        <translation>属</translation>
    </message>
    <message>
        <source>Families</source>
        <translation>科</translation>
    </message>
    <message>
        <source>Orders</source>
        <translation>目</translation>
    </message>
    <message>
        <source>&amp;Classes:</source>
        <translation>类别(&amp;C)：</translation>
    </message>
    <message>
        <source>Column %1</source>
        <translation>第 %1 列</translation>
    </message>
</context>
<context>
    <name>taxoscope::Importer</name>
    <message>
        <source>Apply Checklist</source>
        <translation>应用名录</translation>
    </message>
    <message>
        <source>Learn from Examples</source>
        <translation>从样例学习</translation>
    </message>
    <message>
        <source>Photos taken as examples: %L1.</source>
        <translation>已将 %L1 张照片用作样例。</translation>
    </message>
    <message>
        <source>Left out: %1, such as %2. %3</source>
        <translation>已略过 %1 项，如 %2。%3</translation>
    </message>
    <message>
        <source>Import Descriptions</source>
        <translation>导入描述</translation>
    </message>
    <message>
        <source>The project has these descriptions already.</source>
        <translation>项目中已有这些描述。</translation>
    </message>
    <message>
        <source>Load Boxes</source>
        <translation>载入目标框</translation>
    </message>
</context>
<context>
    <name>taxoscope::Interview</name>
    <message>
        <source>This LLM has answered all of these questions. To ask one again, reject or delete its answer.</source>
        <translation>此 LLM 已回答了所有这些问题。要重新提问，请拒绝或删除相应的回答。</translation>
    </message>
    <message>
        <source>Further levels follow from the answers, each with up to one question for each class.</source>
        <translation>后续各层级取决于这些回答，每级对每个类别最多提一个问题。</translation>
    </message>
</context>
<context>
    <name>taxoscope::LabelsDialog</name>
    <message>
        <source>Unmatched Labels</source>
        <translation>未匹配的标签</translation>
    </message>
    <message>
        <source>These labels match no one class, so their photos are not counted. Map those that should.</source>
        <translation>这些标签无法对应到唯一的类别，因此其照片未计入。请为应计入的标签指定类别。</translation>
    </message>
    <message>
        <source>Unmatched labels</source>
        <translation>未匹配的标签</translation>
    </message>
    <message>
        <source>Label</source>
        <translation>标签</translation>
    </message>
    <message>
        <source>Photos</source>
        <translation>照片数</translation>
    </message>
    <message>
        <source>Nearest class</source>
        <translation>最接近的类别</translation>
    </message>
    <message>
        <source>Map to the &amp;Nearest</source>
        <translation>映射到最接近项(&amp;N)</translation>
    </message>
    <message>
        <source>Map to &amp;Another…</source>
        <translation>映射到其他类别(&amp;A)…</translation>
    </message>
    <message>
        <source>&amp;Load Aliases…</source>
        <translation>载入别名(&amp;L)…</translation>
    </message>
    <message>
        <source>Load a Table with the Columns alias and name</source>
        <translation>载入含 alias 和 name 两列的表格</translation>
    </message>
</context>
<context>
    <name>taxoscope::LlmAccount</name>
    <message>
        <source>%1 at %2</source>
        <translation>%1（%2）</translation>
    </message>
</context>
<context>
    <name>taxoscope::LlmDialog</name>
    <message>
        <source>&amp;Economical: put many questions into one request</source>
        <translation>节省模式(&amp;E)：将多个问题合为一次请求</translation>
    </message>
    <message>
        <source>LLM Settings</source>
        <translation>LLM 设置</translation>
    </message>
    <message>
        <source>Forget the Key</source>
        <translation>清除密钥</translation>
    </message>
    <message>
        <source>Waiting for the keyring…</source>
        <translation>正在等待密钥环…</translation>
    </message>
    <message>
        <source>&amp;Provider:</source>
        <translation>服务商(&amp;P)：</translation>
    </message>
    <message>
        <source>&amp;Address:</source>
        <translation>地址(&amp;A)：</translation>
    </message>
    <message>
        <source>&amp;Key:</source>
        <translation>密钥(&amp;K)：</translation>
    </message>
    <message>
        <source>&amp;Model:</source>
        <translation>模型(&amp;M)：</translation>
    </message>
    <message>
        <source>&amp;Requests at a time:</source>
        <translation>并发请求数(&amp;R)：</translation>
    </message>
    <message>
        <source>Usually none</source>
        <translation>通常不需要</translation>
    </message>
    <message>
        <source>Empty for %1, or the one in the keyring</source>
        <translation>留空则使用 %1 或密钥环中的密钥</translation>
    </message>
    <message>
        <source>No server has been found on this computer. Start one, type its address, or choose another provider.</source>
        <translation>未在本机找到服务器。请启动一个、输入其地址，或选择其他服务商。</translation>
    </message>
    <message>
        <source>Asking for the list of models…</source>
        <translation>正在获取模型列表…</translation>
    </message>
    <message>
        <source>Models there: %L1. It gets names and descriptions, never a photo.</source>
        <translation>该处有 %L1 个模型。只会向其发送名称和描述，绝不发送照片。</translation>
    </message>
</context>
<context>
    <name>taxoscope::LlmPanel</name>
    <message>
        <source>Ask</source>
        <translation>提问</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>暂停</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>停止</translation>
    </message>
    <message>
        <source>The LLM is still answering. Break off the answers that are under way? Finished ones are kept.</source>
        <translation>LLM 仍在回答。要中断进行中的回答吗？已完成的会保留。</translation>
    </message>
    <message>
        <source>&lt;p&gt;&lt;b&gt;A language model can write descriptions of your classes.&lt;/b&gt; It gets their names, never a photo.&lt;/p&gt;&lt;p&gt;Free, on this computer: install &lt;a href=&apos;https://ollama.com&apos;&gt;Ollama&lt;/a&gt; and run &lt;code&gt;ollama pull llama3.2&lt;/code&gt;.&lt;br&gt;With an account: get a key from &lt;a href=&apos;https://platform.openai.com/api-keys&apos;&gt;OpenAI&lt;/a&gt;, &lt;a href=&apos;https://console.anthropic.com&apos;&gt;Anthropic&lt;/a&gt; or &lt;a href=&apos;https://aistudio.google.com/apikey&apos;&gt;Google&lt;/a&gt;.&lt;br&gt;Without either: for the papers&apos; data sets, the Descriptions menu fetches the published ones.&lt;/p&gt;</source>
        <translation>&lt;p&gt;&lt;b&gt;语言模型可以为您的类别撰写描述。&lt;/b&gt;它只会收到类别名称，绝不会收到照片。&lt;/p&gt;&lt;p&gt;在本机免费使用：安装 &lt;a href=&apos;https://ollama.com&apos;&gt;Ollama&lt;/a&gt; 并运行 &lt;code&gt;ollama pull llama3.2&lt;/code&gt;。&lt;br&gt;使用账户：从 &lt;a href=&apos;https://platform.openai.com/api-keys&apos;&gt;OpenAI&lt;/a&gt;、&lt;a href=&apos;https://console.anthropic.com&apos;&gt;Anthropic&lt;/a&gt; 或 &lt;a href=&apos;https://aistudio.google.com/apikey&apos;&gt;Google&lt;/a&gt; 获取密钥。&lt;br&gt;两者都没有：对于论文所用的数据集，可在“描述”菜单中获取已发表的描述。&lt;/p&gt;</translation>
    </message>
    <message>
        <source>Choose a Provider…</source>
        <translation>选择服务商…</translation>
    </message>
    <message>
        <source>Look Again</source>
        <translation>重新查找</translation>
    </message>
    <message>
        <source>Questions</source>
        <translation>问题</translation>
    </message>
    <message>
        <source>Field marks</source>
        <translation>辨识特征</translation>
    </message>
    <message>
        <source>Questions of %1</source>
        <translation>%1 的问题</translation>
    </message>
    <message>
        <source>Classes to ask about</source>
        <translation>要询问的类别</translation>
    </message>
    <message>
        <source>Your own question</source>
        <translation>自定义问题</translation>
    </message>
    <message>
        <source>for %1</source>
        <translation>针对“%1”</translation>
    </message>
    <message>
        <source>for %1 (%2)</source>
        <translation>针对“%1”（%2）</translation>
    </message>
    <message>
        <source>for all classes (%L1)</source>
        <translation>针对所有类别（%L1）</translation>
    </message>
    <message>
        <source>Looking for a server on this computer…</source>
        <translation>正在本机查找服务器…</translation>
    </message>
    <message>
        <source>No server was found on this computer.</source>
        <translation>未在本机找到服务器。</translation>
    </message>
    <message>
        <source>Resume</source>
        <translation>继续</translation>
    </message>
    <message>
        <source>Retry</source>
        <translation>重试</translation>
    </message>
    <message>
        <source>Your own question about %1</source>
        <translation>关于“%1”的自定义问题</translation>
    </message>
    <message>
        <source>Select a class to ask your own question about it</source>
        <translation>选择一个类别，即可就它自行提问</translation>
    </message>
    <message>
        <source>Pausing once the answers under way are in…</source>
        <translation>进行中的回答完成后即暂停…</translation>
    </message>
    <message>
        <source>Paused. %1</source>
        <translation>已暂停。%1</translation>
    </message>
</context>
<context>
    <name>taxoscope::LookupDialog</name>
    <message>
        <source>Look Up Names</source>
        <translation>查询名称</translation>
    </message>
    <message>
        <source>Apply</source>
        <translation>应用</translation>
    </message>
    <message>
        <source>Most models know common names far better than Latin ones. This finds common names, synonyms and groups, either by sending the names to GBIF and iNaturalist, or in a checklist such as eBird&apos;s.</source>
        <translation>多数模型对俗名远比对拉丁学名熟悉。此功能可查找俗名、异名和所属类群：将名称发送给 GBIF 和 iNaturalist 查询，或在 eBird 等名录中查找。</translation>
    </message>
    <message>
        <source>Names to review</source>
        <translation>待审核的名称</translation>
    </message>
    <message>
        <source>To review</source>
        <translation>待审核</translation>
    </message>
    <message>
        <source>Why</source>
        <translation>原因</translation>
    </message>
    <message>
        <source>Take it for</source>
        <translation>认定为</translation>
    </message>
    <message>
        <source>Look Up &amp;Online</source>
        <translation>在线查询(&amp;O)</translation>
    </message>
    <message>
        <source>Look in a &amp;File…</source>
        <translation>在文件中查找(&amp;F)…</translation>
    </message>
    <message>
        <source>Leave it as it is</source>
        <translation>保持不变</translation>
    </message>
    <message>
        <source>Found: %L1 of the %L2 that lacked a name or a group.</source>
        <translation>缺少名称或类群的 %L2 项中，已找到 %L1 项。</translation>
    </message>
</context>
<context>
    <name>taxoscope::MainWindow</name>
    <message>
        <source>&amp;View</source>
        <translation>视图(&amp;V)</translation>
    </message>
    <message>
        <source>Photos</source>
        <translation>照片</translation>
    </message>
    <message>
        <source>Mistakes</source>
        <translation>错误</translation>
    </message>
    <message>
        <source>Compare</source>
        <translation>比较</translation>
    </message>
    <message>
        <source>Survey</source>
        <translation>调查</translation>
    </message>
    <message>
        <source>&amp;File</source>
        <translation>文件(&amp;F)</translation>
    </message>
    <message>
        <source>Close the Se&amp;lected Photos</source>
        <translation>关闭所选照片(&amp;L)</translation>
    </message>
    <message>
        <source>&amp;Close All Photos</source>
        <translation>关闭所有照片(&amp;C)</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>退出(&amp;Q)</translation>
    </message>
    <message>
        <source>&amp;Edit</source>
        <translation>编辑(&amp;E)</translation>
    </message>
    <message>
        <source>&amp;LLM Settings…</source>
        <translation>LLM 设置(&amp;L)…</translation>
    </message>
    <message>
        <source>&amp;Settings…</source>
        <translation>设置(&amp;S)…</translation>
    </message>
    <message>
        <source>Toolbar</source>
        <translation>工具栏</translation>
    </message>
    <message>
        <source>H&amp;ierarchy</source>
        <translation>分类体系(&amp;I)</translation>
    </message>
    <message>
        <source>Meth&amp;od</source>
        <translation>方法(&amp;O)</translation>
    </message>
    <message>
        <source>&amp;Model</source>
        <translation>模型(&amp;M)</translation>
    </message>
    <message>
        <source>Hierarchy</source>
        <translation>分类体系</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>结果</translation>
    </message>
    <message>
        <source>&amp;Prompts</source>
        <translation>提示词(&amp;P)</translation>
    </message>
    <message>
        <source>&amp;LLM</source>
        <translation>&amp;LLM</translation>
    </message>
    <message>
        <source>&amp;Why</source>
        <translation>依据(&amp;W)</translation>
    </message>
    <message>
        <source>Prompts, LLM and Why</source>
        <translation>提示词、LLM 和依据</translation>
    </message>
    <message>
        <source>Hide (Ctrl+E)</source>
        <translation>隐藏（Ctrl+E）</translation>
    </message>
    <message>
        <source>&amp;Search the Hierarchy</source>
        <translation>搜索分类体系(&amp;S)</translation>
    </message>
    <message>
        <source>&amp;Reset Layout</source>
        <translation>重置布局(&amp;R)</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>帮助(&amp;H)</translation>
    </message>
    <message>
        <source>Guided &amp;Tour</source>
        <translation>入门导览(&amp;T)</translation>
    </message>
    <message>
        <source>&amp;Manual</source>
        <translation>手册(&amp;M)</translation>
    </message>
    <message>
        <source>&amp;About Taxoscope</source>
        <translation>关于 Taxoscope(&amp;A)</translation>
    </message>
    <message>
        <source>The effect can be measured once all photos have their answers.</source>
        <translation>所有照片都得出结果后才能评估效果。</translation>
    </message>
</context>
<context>
    <name>taxoscope::ManualDialog</name>
    <message>
        <source>Manual (in English)</source>
        <translation>手册（英文）</translation>
    </message>
    <message>
        <source>Page</source>
        <translation>页面</translation>
    </message>
    <message>
        <source>&amp;Back</source>
        <translation>后退(&amp;B)</translation>
    </message>
    <message>
        <source>C&amp;ontents</source>
        <translation>目录(&amp;O)</translation>
    </message>
</context>
<context>
    <name>taxoscope::MessageBar</name>
    <message>
        <source>Try Again</source>
        <translation>重试</translation>
    </message>
    <message>
        <source>Dismiss</source>
        <translation>关闭</translation>
    </message>
    <message>
        <source>Earlier messages: %L1</source>
        <translation>更早的消息：%L1</translation>
    </message>
</context>
<context>
    <name>taxoscope::MethodMenu</name>
    <message>
        <source>Me&amp;thod</source>
        <translation>方法(&amp;T)</translation>
    </message>
    <message>
        <source>&amp;Names</source>
        <translation>名称(&amp;N)</translation>
    </message>
    <message>
        <source>As the &amp;Model Knows Them Best</source>
        <translation>模型最熟悉的名称(&amp;M)</translation>
    </message>
    <message>
        <source>As &amp;Labelled</source>
        <translation>原标签(&amp;L)</translation>
    </message>
    <message>
        <source>&amp;Common</source>
        <translation>俗名(&amp;C)</translation>
    </message>
    <message>
        <source>&amp;Scientific</source>
        <translation>学名(&amp;S)</translation>
    </message>
    <message>
        <source>Most &amp;Frequent in Captions</source>
        <translation>图注中最常见(&amp;F)</translation>
    </message>
    <message>
        <source>&amp;Whole Lineage</source>
        <translation>完整分类路径(&amp;W)</translation>
    </message>
    <message>
        <source>Minimise the &amp;Risk of a Severe Mistake (CRM)</source>
        <translation>最小化严重错误的风险（CRM）(&amp;R)</translation>
    </message>
    <message>
        <source>Weight of &amp;Descriptions in auto</source>
        <translation>auto 中描述的权重(&amp;D)</translation>
    </message>
    <message>
        <source>Weight of the &amp;Template in auto</source>
        <translation>auto 中模板的权重(&amp;T)</translation>
    </message>
    <message>
        <source>&amp;Groups of haprompts</source>
        <translation>haprompts 的提示词组(&amp;G)</translation>
    </message>
    <message>
        <source>LP: Against Its Siblings</source>
        <translation>LP：与同级类别对比</translation>
    </message>
    <message>
        <source>AP: Against Its Ancestors&apos; Siblings</source>
        <translation>AP：与各上级的同级类群对比</translation>
    </message>
    <message>
        <source>G: General Questions</source>
        <translation>G：通用问题</translation>
    </message>
    <message>
        <source>&amp;Ensemble</source>
        <translation>集成方式(&amp;E)</translation>
    </message>
    <message>
        <source>Of &amp;Embeddings</source>
        <translation>按嵌入向量(&amp;E)</translation>
    </message>
    <message>
        <source>Of &amp;Log-Probabilities</source>
        <translation>按对数概率(&amp;L)</translation>
    </message>
    <message>
        <source>λ of &amp;hiec and hiet</source>
        <translation>hiec 和 hiet 的 λ(&amp;H)</translation>
    </message>
    <message>
        <source>%L1% of Answers Right</source>
        <translation>%L1% 的结果正确</translation>
    </message>
    <message>
        <source>Target &amp;Accuracy</source>
        <translation>目标准确率(&amp;A)</translation>
    </message>
    <message>
        <source>Allow “&amp;Blank” and “None of These”</source>
        <translation>允许“空拍”和“均不符”(&amp;B)</translation>
    </message>
    <message>
        <source>&amp;Search Frames That Look Blank</source>
        <translation>搜索疑似空拍的画面(&amp;S)</translation>
    </message>
    <message>
        <source>&amp;Combine Bursts</source>
        <translation>合并连拍(&amp;C)</translation>
    </message>
    <message>
        <source>&amp;Learn from My Decisions</source>
        <translation>从我的判定中学习(&amp;L)</translation>
    </message>
    <message>
        <source>Use Only a &amp;Video&apos;s Middle Frame</source>
        <translation>仅使用视频的中间帧(&amp;V)</translation>
    </message>
</context>
<context>
    <name>taxoscope::MetricTiles</name>
    <message>
        <source>The range below it is the 95% confidence interval.</source>
        <translation>下方的范围是 95% 置信区间。</translation>
    </message>
</context>
<context>
    <name>taxoscope::MistakesPanel</name>
    <message>
        <source>Whole Tree</source>
        <translation>整棵树</translation>
    </message>
    <message>
        <source>Where does the model go wrong?</source>
        <translation>模型错在哪里？</translation>
    </message>
    <message>
        <source>Run</source>
        <translation>实验</translation>
    </message>
    <message>
        <source>Data set</source>
        <translation>数据集</translation>
    </message>
    <message>
        <source>All folders</source>
        <translation>所有文件夹</translation>
    </message>
    <message>
        <source>Current: %1</source>
        <translation>当前：%1</translation>
    </message>
    <message>
        <source>Pinned: %1</source>
        <translation>已固定：%1</translation>
    </message>
    <message>
        <source>The figures appear as soon as the labelled photos have answers.</source>
        <translation>已标注的照片一有结果，就会显示各项指标。</translation>
    </message>
    <message>
        <source>That takes photos whose classes are known: a folder with a subfolder for each class, a table of files and labels, or photos that you confirm or relabel beside their answer.</source>
        <translation>这需要已知类别的照片：每个类别各有一个子文件夹的文件夹、文件与标签的对照表，或您在识别结果旁确认或重新标注过的照片。</translation>
    </message>
    <message>
        <source>Photos of %1: %2.</source>
        <translation>“%1”的照片：%2 张。</translation>
    </message>
    <message>
        <source>The settings were tuned on them.</source>
        <translation>设置是在这些照片上调优的。</translation>
    </message>
    <message>
        <source>Provisional.</source>
        <translation>暂定结果。</translation>
    </message>
</context>
<context>
    <name>taxoscope::ModelsPage</name>
    <message>
        <source>&amp;Use</source>
        <translation>使用(&amp;U)</translation>
    </message>
    <message>
        <source>&amp;Download</source>
        <translation>下载(&amp;D)</translation>
    </message>
    <message>
        <source>&amp;Stop</source>
        <translation>停止(&amp;S)</translation>
    </message>
    <message>
        <source>&amp;Remove</source>
        <translation>移除(&amp;R)</translation>
    </message>
    <message>
        <source>Models</source>
        <translation>模型</translation>
    </message>
    <message>
        <source>Model</source>
        <translation>模型</translation>
    </message>
    <message>
        <source>Repository</source>
        <translation>仓库</translation>
    </message>
    <message>
        <source>On disk</source>
        <translation>磁盘占用</translation>
    </message>
    <message>
        <source>Use a &amp;Folder…</source>
        <translation>使用文件夹(&amp;F)…</translation>
    </message>
    <message>
        <source>M&amp;irror:</source>
        <translation>镜像(&amp;I)：</translation>
    </message>
    <message>
        <source>Mirror</source>
        <translation>镜像</translation>
    </message>
    <message>
        <source>An address to use instead of huggingface.co</source>
        <translation>用于代替 huggingface.co 的地址</translation>
    </message>
    <message>
        <source>Set by the variable HF_ENDPOINT</source>
        <translation>已由环境变量 HF_ENDPOINT 设定</translation>
    </message>
    <message>
        <source>%1 is ready, and needs no network from now on.</source>
        <translation>%1 已就绪，今后无需联网。</translation>
    </message>
    <message>
        <source>Delete %1 from this computer? Other programs that share the Hugging Face cache lose it too.</source>
        <translation>要从本机删除 %1 吗？共用 Hugging Face 缓存的其他程序也会失去它。</translation>
    </message>
    <message>
        <source>%1 (in use)</source>
        <translation>%1（使用中）</translation>
    </message>
</context>
<context>
    <name>taxoscope::PairDialog</name>
    <message>
        <source>How They Differ</source>
        <translation>两者的区别</translation>
    </message>
    <message>
        <source>These two confused</source>
        <translation>两者相互混淆</translation>
    </message>
    <message>
        <source>Effect</source>
        <translation>效果</translation>
    </message>
    <message>
        <source>Now</source>
        <translation>当前</translation>
    </message>
    <message>
        <source>With these answers</source>
        <translation>采纳这些回答后</translation>
    </message>
    <message>
        <source>Accept</source>
        <translation>采纳</translation>
    </message>
    <message>
        <source>Reject</source>
        <translation>拒绝</translation>
    </message>
    <message>
        <source>Ask Again</source>
        <translation>重新提问</translation>
    </message>
    <message>
        <source>Measuring…</source>
        <translation>正在评估…</translation>
    </message>
    <message>
        <source>The method %1 uses no descriptions, so nothing changes.</source>
        <translation>方法 %1 不使用描述，因此不会有变化。</translation>
    </message>
    <message>
        <source>Fixed: %L1. Broken: %L2. %3</source>
        <translation>变对：%L1。变错：%L2。%3</translation>
    </message>
</context>
<context>
    <name>taxoscope::PhotoGrid</name>
    <message>
        <source>Photos</source>
        <translation>照片</translation>
    </message>
</context>
<context>
    <name>taxoscope::PhotoInput</name>
    <message>
        <source>Open a Folder of Photos</source>
        <translation>打开照片文件夹</translation>
    </message>
    <message>
        <source>&amp;Open Photos…</source>
        <translation>打开照片(&amp;O)…</translation>
    </message>
    <message>
        <source>Open &amp;Folder…</source>
        <translation>打开文件夹(&amp;F)…</translation>
    </message>
    <message>
        <source>&amp;Paste</source>
        <translation>粘贴(&amp;P)</translation>
    </message>
    <message>
        <source>Open Photos</source>
        <translation>打开照片</translation>
    </message>
    <message>
        <source>Photos (%1);;All files (*)</source>
        <translation>照片 (%1);;所有文件 (*)</translation>
    </message>
    <message>
        <source>That is neither a picture nor a file on this computer; copy or save the picture itself.</source>
        <translation>这既不是图片，也不是本机上的文件；请复制或保存图片本身。</translation>
    </message>
    <message>
        <source>Cannot keep the picture in %1; free some space there.</source>
        <translation>无法将图片保存到 %1；请在该处腾出一些空间。</translation>
    </message>
</context>
<context>
    <name>taxoscope::PhotoKeeper</name>
    <message>
        <source>Some files now hold other pictures than those that you decided on. Those decisions are kept, and return when their photos are opened again.</source>
        <translation>部分文件中的图片已不是您判定过的那些。相应的判定仍会保留，再次打开原照片时即可恢复。</translation>
    </message>
</context>
<context>
    <name>taxoscope::PhotoView</name>
    <message>
        <source>Photo</source>
        <translation>照片</translation>
    </message>
</context>
<context>
    <name>taxoscope::PhotosPanel</name>
    <message>
        <source>Show All &amp;Photos</source>
        <translation>显示所有照片(&amp;P)</translation>
    </message>
    <message>
        <source>Show All</source>
        <translation>显示全部</translation>
    </message>
    <message>
        <source>Draw Box</source>
        <translation>绘制目标框</translation>
    </message>
    <message>
        <source>All Photos</source>
        <translation>所有照片</translation>
    </message>
    <message>
        <source>Previous</source>
        <translation>上一张</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>下一张</translation>
    </message>
    <message>
        <source>Decided: %L1 of %L2.</source>
        <translation>已判定：%L1/%L2。</translation>
    </message>
    <message>
        <source>Selected: %L1.</source>
        <translation>已选：%L1。</translation>
    </message>
    <message>
        <source>C confirms, R relabels, B is blank, X is none of these.</source>
        <translation>C 确认，R 重新标注，B 空拍，X 均不符。</translation>
    </message>
    <message>
        <source>Shown: %L1.</source>
        <translation>已显示：%L1。</translation>
    </message>
    <message>
        <source>No photo passes these filters.</source>
        <translation>没有符合筛选条件的照片。</translation>
    </message>
    <message>
        <source>Drag a box to identify a part.</source>
        <translation>拖动画框可识别局部。</translation>
    </message>
    <message>
        <source>%L1 of %L2.</source>
        <translation>第 %L1 张，共 %L2 张。</translation>
    </message>
</context>
<context>
    <name>taxoscope::Pinboard</name>
    <message>
        <source>This hierarchy has only one name for each class; look its names up first.</source>
        <translation>此分类体系的每个类别都只有一个名称；请先查询名称。</translation>
    </message>
    <message>
        <source>There is no set of descriptions for this method; ask an LLM, or import a file.</source>
        <translation>此方法没有描述集；请询问 LLM 或导入文件。</translation>
    </message>
    <message>
        <source>Left out: %1. %2</source>
        <translation>已略过：%1。%2</translation>
    </message>
</context>
<context>
    <name>taxoscope::ProjectActions</name>
    <message>
        <source>Taxoscope projects (*.%1)</source>
        <translation>Taxoscope 项目 (*.%1)</translation>
    </message>
    <message>
        <source>&amp;New Project</source>
        <translation>新建项目(&amp;N)</translation>
    </message>
    <message>
        <source>Open Pro&amp;ject…</source>
        <translation>打开项目(&amp;J)…</translation>
    </message>
    <message>
        <source>Open a Project</source>
        <translation>打开项目</translation>
    </message>
    <message>
        <source>R&amp;ecent Projects</source>
        <translation>最近的项目(&amp;E)</translation>
    </message>
    <message>
        <source>Save Project &amp;As…</source>
        <translation>项目另存为(&amp;A)…</translation>
    </message>
    <message>
        <source>project</source>
        <translation>项目</translation>
    </message>
    <message>
        <source>Save the Project</source>
        <translation>保存项目</translation>
    </message>
    <message>
        <source>The latest changes could not be stored. Save the project elsewhere?</source>
        <translation>最近的更改未能保存。要将项目另存到别处吗？</translation>
    </message>
</context>
<context>
    <name>taxoscope::PromptDelegate</name>
    <message>
        <source>Text</source>
        <translation>文本</translation>
    </message>
    <message>
        <source>What can be seen in a photo of it</source>
        <translation>它在照片中可见的特征</translation>
    </message>
</context>
<context>
    <name>taxoscope::PromptModel</name>
    <message>
        <source>name</source>
        <translation>名称</translation>
    </message>
    <message>
        <source>common name</source>
        <translation>俗名</translation>
    </message>
    <message>
        <source>scientific name</source>
        <translation>学名</translation>
    </message>
    <message>
        <source>AI: %1</source>
        <translation>AI：%1</translation>
    </message>
    <message>
        <source>you</source>
        <translation>您</translation>
    </message>
    <message>
        <source>a file</source>
        <translation>文件</translation>
    </message>
    <message>
        <source>Add Description</source>
        <translation>添加描述</translation>
    </message>
    <message>
        <source>Add Template</source>
        <translation>添加模板</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>删除</translation>
    </message>
    <message>
        <source>Switch On</source>
        <translation>启用</translation>
    </message>
    <message>
        <source>Switch Off</source>
        <translation>停用</translation>
    </message>
    <message>
        <source>Edit Text</source>
        <translation>编辑文本</translation>
    </message>
    <message>
        <source>Switches this set on or off for all classes</source>
        <translation>对所有类别启用或停用此描述集</translation>
    </message>
    <message>
        <source>%1 (none for this class)</source>
        <translation>%1（此类别没有）</translation>
    </message>
    <message>
        <source>Written by the language model %1, so it can be wrong.</source>
        <translation>由语言模型 %1 撰写，可能有误。</translation>
    </message>
    <message>
        <source>The model gets: %1</source>
        <translation>模型收到的是：%1</translation>
    </message>
    <message>
        <source>The method %1 does not use this text now.</source>
        <translation>方法 %1 目前不使用此文本。</translation>
    </message>
    <message>
        <source>over %L1</source>
        <translation>超过 %L1</translation>
    </message>
    <message>
        <source>%L1 of %L2</source>
        <translation>%L1/%L2</translation>
    </message>
    <message>
        <source>Text</source>
        <translation>文本</translation>
    </message>
    <message>
        <source>Origin</source>
        <translation>来源</translation>
    </message>
    <message>
        <source>Tokens</source>
        <translation>词元数</translation>
    </message>
    <message>
        <source>Similarity</source>
        <translation>相似度</translation>
    </message>
    <message>
        <source>Grey texts are not used by the chosen method. Double-click a text to edit it.</source>
        <translation>所选方法不使用灰色的文本。双击文本即可编辑。</translation>
    </message>
    <message>
        <source>Who wrote the text</source>
        <translation>文本的撰写者</translation>
    </message>
    <message>
        <source>The model reads no further than its limit; the rest is struck out</source>
        <translation>模型只读到其长度上限；超出部分以删除线标出</translation>
    </message>
    <message>
        <source>The cosine between the text and the selected photo</source>
        <translation>文本与所选照片的余弦相似度</translation>
    </message>
</context>
<context>
    <name>taxoscope::PromptPanel</name>
    <message>
        <source>Add Description</source>
        <translation>添加描述</translation>
    </message>
    <message>
        <source>Add Template</source>
        <translation>添加模板</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>删除</translation>
    </message>
    <message>
        <source>Prompts</source>
        <translation>提示词</translation>
    </message>
    <message>
        <source>Select a class to see and edit the texts that stand for it.</source>
        <translation>选择一个类别，即可查看和编辑代表它的文本。</translation>
    </message>
    <message>
        <source>%1 is a group; its classes have the descriptions.</source>
        <translation>“%1”是类群；描述属于其下的各个类别。</translation>
    </message>
</context>
<context>
    <name>taxoscope::ResultPanel</name>
    <message>
        <source>Taken %1</source>
        <translation>拍摄于 %1</translation>
    </message>
    <message>
        <source>At %L1°, %L2°</source>
        <translation>位于 %L1°，%L2°</translation>
    </message>
    <message>
        <source>A video; frames looked at: %L1</source>
        <translation>视频；已查看 %L1 帧</translation>
    </message>
    <message>
        <source>Candidates</source>
        <translation>候选</translation>
    </message>
    <message>
        <source>A photo&apos;s answer appears here, with the best candidates and their lineage.</source>
        <translation>此处显示照片的识别结果，以及最佳候选及其分类路径。</translation>
    </message>
    <message>
        <source>Choose a hierarchy to identify the photo against.</source>
        <translation>请选择用于识别照片的分类体系。</translation>
    </message>
    <message>
        <source>Choose Resume to go on.</source>
        <translation>点击“继续”即可接着处理。</translation>
    </message>
    <message>
        <source>This is provisional, until the new texts are encoded.</source>
        <translation>新文本编码完成前，此结果为暂定。</translation>
    </message>
    <message>
        <source>Labelled: %1 (%2).</source>
        <translation>标注为：%1（%2）。</translation>
    </message>
</context>
<context>
    <name>taxoscope::ReviewMenu</name>
    <message>
        <source>&amp;Review</source>
        <translation>审核(&amp;R)</translation>
    </message>
    <message>
        <source>Re&amp;ject</source>
        <translation>排除(&amp;J)</translation>
    </message>
    <message>
        <source>&amp;Confirm</source>
        <translation>确认(&amp;C)</translation>
    </message>
    <message>
        <source>Accepts the answer, or the candidate that you have selected (C, or Ctrl+Enter)</source>
        <translation>采纳识别结果或您选中的候选（C 或 Ctrl+Enter）</translation>
    </message>
    <message>
        <source>&amp;Relabel…</source>
        <translation>重新标注(&amp;R)…</translation>
    </message>
    <message>
        <source>Names another class or group (R, or Ctrl+L)</source>
        <translation>指定其他类别或类群（R 或 Ctrl+L）</translation>
    </message>
    <message>
        <source>As &amp;Blank</source>
        <translation>标为空拍(&amp;B)</translation>
    </message>
    <message>
        <source>Reject</source>
        <translation>排除</translation>
    </message>
    <message>
        <source>As &amp;None of These</source>
        <translation>标为均不符(&amp;N)</translation>
    </message>
    <message>
        <source>Take Back My &amp;Decision</source>
        <translation>撤回我的判定(&amp;D)</translation>
    </message>
    <message>
        <source>Take Back</source>
        <translation>撤回判定</translation>
    </message>
    <message>
        <source>&amp;Group as One Organism</source>
        <translation>组合为同一个体(&amp;G)</translation>
    </message>
    <message>
        <source>Group</source>
        <translation>组合</translation>
    </message>
    <message>
        <source>Select several photos of one organism first, with Shift or Ctrl.</source>
        <translation>请先按住 Shift 或 Ctrl，选择同一个体的多张照片。</translation>
    </message>
    <message>
        <source>&amp;Ungroup</source>
        <translation>取消组合(&amp;U)</translation>
    </message>
    <message>
        <source>Ungroup</source>
        <translation>取消组合</translation>
    </message>
    <message>
        <source>Remove the Bo&amp;x</source>
        <translation>移除目标框(&amp;X)</translation>
    </message>
    <message>
        <source>Find &amp;Similar Photos</source>
        <translation>查找相似照片(&amp;S)</translation>
    </message>
    <message>
        <source>Search by &amp;Text</source>
        <translation>按文本搜索(&amp;T)</translation>
    </message>
    <message>
        <source>Sort and Filter &amp;Again</source>
        <translation>重新排序和筛选(&amp;A)</translation>
    </message>
    <message>
        <source>Load a Detector&apos;s &amp;Boxes…</source>
        <translation>载入检测器的目标框(&amp;B)…</translation>
    </message>
    <message>
        <source>Load a MegaDetector or SpeciesNet File</source>
        <translation>载入 MegaDetector 或 SpeciesNet 文件</translation>
    </message>
    <message>
        <source>JSON (*.json);;All files (*)</source>
        <translation>JSON (*.json);;所有文件 (*)</translation>
    </message>
    <message>
        <source>&amp;Learn from a Folder of Examples…</source>
        <translation>从样例文件夹学习(&amp;L)…</translation>
    </message>
    <message>
        <source>Confirm</source>
        <translation>确认</translation>
    </message>
    <message>
        <source>Photos left undecided, since they have no answer to confirm: %L1.</source>
        <translation>%L1 张照片没有可确认的结果，因此仍未判定。</translation>
    </message>
    <message>
        <source>Label</source>
        <translation>标注</translation>
    </message>
    <message>
        <source>%1 (%L2 photos)</source>
        <translation>%1（%L2 张照片）</translation>
    </message>
    <message>
        <source>Remove Box</source>
        <translation>移除目标框</translation>
    </message>
</context>
<context>
    <name>taxoscope::Session</name>
    <message>
        <source>No photos were found there.</source>
        <translation>该处未找到照片。</translation>
    </message>
</context>
<context>
    <name>taxoscope::Study</name>
    <message>
        <source>Map Labels</source>
        <translation>映射标签</translation>
    </message>
    <message>
        <source>%1 names no class of this hierarchy.</source>
        <translation>%1 未提及此分类体系中的任何类别。</translation>
    </message>
    <message>
        <source>Files in %1 that were not found: %2, such as “%3”. Open their folder, then load the table again.</source>
        <translation>%1 中有 %2 个文件未找到，如“%3”。请先打开它们所在的文件夹，再重新载入表格。</translation>
    </message>
</context>
<context>
    <name>taxoscope::StudyMenu</name>
    <message>
        <source>L&amp;abels</source>
        <translation>标签(&amp;A)</translation>
    </message>
    <message>
        <source>Open a Labelled &amp;Folder…</source>
        <translation>打开已标注的文件夹(&amp;F)…</translation>
    </message>
    <message>
        <source>Load a &amp;Table of Labels…</source>
        <translation>载入标签表(&amp;T)…</translation>
    </message>
    <message>
        <source>Load Another Classifier&apos;s &amp;Predictions…</source>
        <translation>载入其他分类器的预测(&amp;P)…</translation>
    </message>
    <message>
        <source>&amp;Export a Report…</source>
        <translation>导出报告(&amp;E)…</translation>
    </message>
    <message>
        <source>Load a Table of Files and Labels</source>
        <translation>载入文件与标签对照表</translation>
    </message>
    <message>
        <source>Load a Table of Files and Predictions</source>
        <translation>载入文件与预测对照表</translation>
    </message>
    <message>
        <source>&amp;Unmatched Labels: %L1…</source>
        <translation>未匹配的标签(&amp;U)：%L1…</translation>
    </message>
    <message>
        <source>Photos with this label, which matches no class: %L1.</source>
        <translation>此标签不匹配任何类别，带有它的照片共 %L1 张。</translation>
    </message>
    <message>
        <source>Export a Report</source>
        <translation>导出报告</translation>
    </message>
    <message>
        <source>PDF (*.pdf);;Web page (*.html)</source>
        <translation>PDF (*.pdf);;网页 (*.html)</translation>
    </message>
</context>
<context>
    <name>taxoscope::SurveyPanel</name>
    <message>
        <source>&amp;Deployments…</source>
        <translation>相机布设(&amp;D)…</translation>
    </message>
    <message>
        <source>E&amp;xport Results…</source>
        <translation>导出结果(&amp;X)…</translation>
    </message>
    <message>
        <source>Activity over the day</source>
        <translation>日活动节律</translation>
    </message>
    <message>
        <source>Activity over the season</source>
        <translation>季节活动变化</translation>
    </message>
    <message>
        <source>Minutes between detections</source>
        <translation>独立探测的间隔分钟数</translation>
    </message>
    <message>
        <source>Photos of a taxon at a site are one detection until this much time passes without one</source>
        <translation>同一位点同一分类单元的照片算作一次探测，直到这么长时间内未再拍到为止</translation>
    </message>
    <message>
        <source> min</source>
        <translation> 分钟</translation>
    </message>
    <message>
        <source>Species table</source>
        <translation>物种表</translation>
    </message>
    <message>
        <source>Site and taxon</source>
        <translation>位点和分类单元</translation>
    </message>
    <message>
        <source>Photos</source>
        <translation>照片数</translation>
    </message>
    <message>
        <source>Decided</source>
        <translation>已判定</translation>
    </message>
    <message>
        <source>Detections</source>
        <translation>独立探测</translation>
    </message>
    <message>
        <source>Per 100 nights</source>
        <translation>每 100 相机日</translation>
    </message>
    <message>
        <source>A new detection after</source>
        <translation>独立探测间隔</translation>
    </message>
    <message>
        <source>%1 (trap-nights: %2)</source>
        <translation>%1（%2 个相机日）</translation>
    </message>
    <message>
        <source>Open a folder of photos, and its species appear here, site by site.</source>
        <translation>打开照片文件夹后，其中的物种将按位点显示在此处。</translation>
    </message>
</context>
<context>
    <name>taxoscope::TaskDialog</name>
    <message>
        <source>Preview</source>
        <translation>预览</translation>
    </message>
    <message>
        <source>Classes: %L1. Levels: %L2. %3</source>
        <translation>类别：%L1。层级：%L2。%3</translation>
    </message>
</context>
<context>
    <name>taxoscope::TourBar</name>
    <message>
        <source>Guided Tour</source>
        <translation>入门导览</translation>
    </message>
    <message>
        <source>End Tour</source>
        <translation>结束导览</translation>
    </message>
    <message>
        <source>Remove the Tour&apos;s Descriptions</source>
        <translation>移除导览中添加的描述</translation>
    </message>
    <message>
        <source>Drop a photo of an animal or a plant on this window, or select one.</source>
        <translation>将一张动物或植物的照片拖放到此窗口，或选择一张。</translation>
    </message>
    <message>
        <source>%1 of %2. %3</source>
        <translation>第 %1 步，共 %2 步。%3</translation>
    </message>
    <message>
        <source>Skip</source>
        <translation>跳过</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>下一步</translation>
    </message>
    <message>
        <source>One moment…</source>
        <translation>请稍候…</translation>
    </message>
    <message>
        <source>On the left, click a group that %1 belongs to.</source>
        <translation>在左侧点击“%1”所属的一个类群。</translation>
    </message>
    <message>
        <source>Would it do as well in Latin? Choose Method › Names › Scientific.</source>
        <translation>换成拉丁学名还能一样准吗？请选择“方法 › 名称 › 学名”。</translation>
    </message>
    <message>
        <source>Below are the texts that stand for %1. Press Add Description, and type something true or something silly.</source>
        <translation>下方是代表“%1”的文本。点击“添加描述”，用英文写点符合实际的内容，或者随便胡诌一句。</translation>
    </message>
    <message>
        <source>Suppose %1 is right. On the left, click a close relative, and then a class far from it.</source>
        <translation>假设正确答案是“%1”。在左侧先点击它的一个近亲，再点击一个与它相距很远的类别。</translation>
    </message>
    <message>
        <source>%1 went from %2 to %3.</source>
        <translation>“%1”从 %2 变为 %3。</translation>
    </message>
    <message>
        <source>Accuracy on the labelled photos went from %1 to %2.</source>
        <translation>已标注照片上的准确率从 %1 变为 %2。</translation>
    </message>
    <message>
        <source>The model was never trained on this list. It compared your photo with each name, and “%1” fitted best.</source>
        <translation>模型从未针对这份列表训练过。它将您的照片与每个名称逐一比较，其中“%1”最吻合。</translation>
    </message>
    <message>
        <source>Probability flows up the tree: %1 has %2, and with its relatives in “%3” %4. So an answer can be sure of the group, if not of the species.</source>
        <translation>概率沿着树向上汇总：“%1”为 %2，加上它在“%3”中的近亲则为 %4。因此即使定不到种，也能有把握地定到类群。</translation>
    </message>
    <message>
        <source>This hierarchy has no Latin name for %1. With wildlife or birds-200, you can see here how much worse the model knows those.</source>
        <translation>此分类体系中没有“%1”的拉丁学名。改用 wildlife 或 birds-200，就能在这里看到模型对学名要生疏多少。</translation>
    </message>
    <message>
        <source>The model learnt from captions on the web, where Latin names are rare.</source>
        <translation>模型是从网上的图注学习的，而那里很少出现拉丁学名。</translation>
    </message>
    <message>
        <source>Words are all that it knows of a class. What you add to this one is removed when the step ends.</source>
        <translation>模型对一个类别的了解全部来自文字。您为此类别添加的内容会在本步结束时移除。</translation>
    </message>
    <message>
        <source>Words are all that it knows of a class. Ctrl+Z takes your edit back.</source>
        <translation>模型对一个类别的了解全部来自文字。按 Ctrl+Z 可撤销您的修改。</translation>
    </message>
    <message>
        <source>“%1” would be a mistake of %2.</source>
        <translation>若认作“%1”，错误程度为：%2。</translation>
    </message>
    <message>
        <source>Now click one that is farther away, or nearer.</source>
        <translation>现在再点击一个更远或更近的类别。</translation>
    </message>
    <message>
        <source>Accuracy counts both alike; severity, on the Mistakes tab, tells them apart.</source>
        <translation>准确率对两者一视同仁；“错误”选项卡中的严重度则能区分它们。</translation>
    </message>
</context>
<context>
    <name>taxoscope::Tr</name>
    <message>
        <source>a quotation mark on line %1 is never closed</source>
        <translation>第 %1 行的引号没有闭合</translation>
    </message>
    <message>
        <source>text follows a closing quotation mark on line %1</source>
        <translation>第 %1 行的右引号后还有文本</translation>
    </message>
    <message>
        <source>line %1 has more cells than there are headings</source>
        <translation>第 %1 行的单元格多于列标题</translation>
    </message>
    <message>
        <source>no line has the headings “%1”</source>
        <translation>没有任何一行含有列标题“%1”</translation>
    </message>
    <message>
        <source>Cannot read %1 (%2); check the path and its permissions.</source>
        <translation>无法读取 %1（%2）；请检查路径及其权限。</translation>
    </message>
    <message>
        <source>Cannot write %1 (%2); check that the folder exists, is writable and has free space.</source>
        <translation>无法写入 %1（%2）；请确认文件夹存在、可写且有可用空间。</translation>
    </message>
    <message>
        <source>%1 is not UTF-8 text; save it with the UTF-8 encoding.</source>
        <translation>%1 不是 UTF-8 文本；请以 UTF-8 编码保存。</translation>
    </message>
    <message>
        <source>%1 is not valid JSON (%2); correct it and try again.</source>
        <translation>%1 不是有效的 JSON（%2）；请更正后重试。</translation>
    </message>
    <message>
        <source>Stopped.</source>
        <translation>已停止。</translation>
    </message>
    <message>
        <source>%1 cannot be read as a zip archive (%2); download it again.</source>
        <translation>无法将 %1 作为 zip 压缩包读取（%2）；请重新下载。</translation>
    </message>
    <message>
        <source>%1 in %2 is missing, damaged or too large.</source>
        <translation>%2 中的 %1 缺失、已损坏或过大。</translation>
    </message>
    <message>
        <source>The archive cannot be made (%1).</source>
        <translation>无法创建压缩包（%1）。</translation>
    </message>
    <message>
        <source>Accurate for its size, and quick on a laptop. 0.8 GB.</source>
        <translation>在同等大小的模型中较准确，在笔记本电脑上也很快。0.8 GB。</translation>
    </message>
    <message>
        <source>Trained on photos of organisms. Large and slower. 1.7 GB.</source>
        <translation>用生物照片训练。较大、较慢。1.7 GB。</translation>
    </message>
    <message>
        <source>OpenAI&apos;s model, used by the paper on better mistakes. Slow without a GPU. 1.7 GB.</source>
        <translation>OpenAI 的模型，研究如何错得更轻的论文所用。没有 GPU 时较慢。1.7 GB。</translation>
    </message>
    <message>
        <source>Trained on LAION-400M, used by the paper on scientific names. The quickest. 0.6 GB.</source>
        <translation>用 LAION-400M 训练，研究学名的论文所用。速度最快。0.6 GB。</translation>
    </message>
    <message>
        <source>Trained on LAION-400M, used by the paper on scientific names. Large and slower. 1.7 GB.</source>
        <translation>用 LAION-400M 训练，研究学名的论文所用。较大、较慢。1.7 GB。</translation>
    </message>
    <message>
        <source>%1 describes a model that Taxoscope cannot run (%2); choose a CLIP or SigLIP model with a plain vision transformer.</source>
        <translation>%1 描述的模型无法在 Taxoscope 中运行（%2）；请选择采用标准视觉 Transformer 的 CLIP 或 SigLIP 模型。</translation>
    </message>
    <message>
        <source>it is not a safetensors file</source>
        <translation>不是 safetensors 文件</translation>
    </message>
    <message>
        <source>it is cut short</source>
        <translation>文件不完整</translation>
    </message>
    <message>
        <source>its header is unreadable</source>
        <translation>文件头无法读取</translation>
    </message>
    <message>
        <source>The checkpoint %1 is damaged or does not fit its configuration (%2); delete it and get it again.</source>
        <translation>权重文件 %1 已损坏或与其配置不符（%2）；请删除后重新获取。</translation>
    </message>
    <message>
        <source>The model does not fit in the GPU&apos;s memory; close other programs that use it, or choose the device “cpu”.</source>
        <translation>GPU 显存容纳不下此模型；请关闭其他占用显存的程序，或选择设备“cpu”。</translation>
    </message>
    <message>
        <source>This model overflows in half precision; choose the precision “bf16”.</source>
        <translation>此模型在半精度下会溢出；请选择精度“bf16”。</translation>
    </message>
    <message>
        <source>The model failed (%1); free some memory, or try the device “cpu” with the precision “fp32”.</source>
        <translation>模型运行失败（%1）；请释放一些内存，或尝试设备“cpu”和精度“fp32”。</translation>
    </message>
    <message>
        <source>No CUDA device is usable; check the NVIDIA driver, or choose the device “cpu”.</source>
        <translation>没有可用的 CUDA 设备；请检查 NVIDIA 驱动程序，或选择设备“cpu”。</translation>
    </message>
    <message>
        <source>%1 is not a CLIP tokenizer (%2); choose another model.</source>
        <translation>%1 不是 CLIP 分词器（%2）；请选择其他模型。</translation>
    </message>
    <message>
        <source>%1 does not fit this model&apos;s vocabulary of %2 tokens; use the model&apos;s own tokenizer.</source>
        <translation>%1 与此模型的词表（%2 个词元）不符；请使用模型自带的分词器。</translation>
    </message>
    <message>
        <source>%1 is not a SentencePiece model; delete it and get it again.</source>
        <translation>%1 不是 SentencePiece 模型；请删除后重新获取。</translation>
    </message>
    <message>
        <source>These runs differ in their hierarchy, or have no photo in common.</source>
        <translation>这些实验的分类体系不同，或没有共同的照片。</translation>
    </message>
    <message>
        <source>more than noise</source>
        <translation>超出随机波动</translation>
    </message>
    <message>
        <source>within noise</source>
        <translation>在随机波动范围内</translation>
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
        <translation>共同的照片：%L1 张。</translation>
    </message>
    <message>
        <source>Top-1 %1 points: %2 (%3). HD@1 %4 ± %5: %6.</source>
        <translation>Top-1 %1 个百分点：%2（%3）。HD@1 %4 ± %5：%6。</translation>
    </message>
    <message>
        <source>It is in the table, but not in the folder.</source>
        <translation>表格中有它，但文件夹中没有。</translation>
    </message>
    <message>
        <source>It was decided as something other than a class of this hierarchy.</source>
        <translation>对它的判定不是此层级中的任何类别。</translation>
    </message>
    <message>
        <source>Its class is switched off.</source>
        <translation>其类别已停用。</translation>
    </message>
    <message>
        <source>It is not in a class subfolder.</source>
        <translation>它不在任何类别子文件夹中。</translation>
    </message>
    <message>
        <source>The table has no label for it.</source>
        <translation>表格中没有它的标签。</translation>
    </message>
    <message>
        <source>%1 holds no examples; they go in subfolders named after their classes. %2</source>
        <translation>%1 中没有样例；样例应放在以其类别命名的子文件夹中。%2</translation>
    </message>
    <message>
        <source>“%1” names two classes; move or rename the inner folder.</source>
        <translation>“%1”涉及两个类别；请移动或重命名内层文件夹。</translation>
    </message>
    <message>
        <source>%1 is not a table of files and labels: %2; correct it and try again.</source>
        <translation>%1 不是文件与标签对照表：%2；请更正后重试。</translation>
    </message>
    <message>
        <source>“%1” on line %2 fits several photos, so it needs its folder</source>
        <translation>第 %2 行的“%1”对应多张照片，需要注明其文件夹</translation>
    </message>
    <message>
        <source>line %1 gives “%2” a second label</source>
        <translation>第 %1 行为“%2”指定了第二个标签</translation>
    </message>
    <message>
        <source>%1 names none of the labelled photos.</source>
        <translation>%1 未提及任何已标注的照片。</translation>
    </message>
    <message>
        <source>Labelled photos that %1 has no prediction for: %2.</source>
        <translation>有 %2 张已标注的照片在 %1 中没有预测。</translation>
    </message>
    <message>
        <source>Photos left out of %1, since their prediction matches no class: %2. %3</source>
        <translation>%1 中有 %2 张照片的预测不匹配任何类别，已略过。%3</translation>
    </message>
    <message>
        <source>predictions from %1</source>
        <translation>来自 %1 的预测</translation>
    </message>
    <message>
        <source>photos left out for want of a usable one: %L1</source>
        <translation>因没有可用预测而略过的照片：%L1 张</translation>
    </message>
    <message>
        <source>all</source>
        <translation>全部</translation>
    </message>
    <message>
        <source>right</source>
        <translation>正确</translation>
    </message>
    <message>
        <source>descriptions: %1</source>
        <translation>描述：%1</translation>
    </message>
    <message>
        <source>labels</source>
        <translation>标签</translation>
    </message>
    <message>
        <source>common names</source>
        <translation>俗名</translation>
    </message>
    <message>
        <source>scientific names</source>
        <translation>学名</translation>
    </message>
    <message>
        <source>frequent names</source>
        <translation>高频名称</translation>
    </message>
    <message>
        <source>lineages</source>
        <translation>分类路径</translation>
    </message>
    <message>
        <source>log-probabilities</source>
        <translation>对数概率</translation>
    </message>
    <message>
        <source>same kingdom</source>
        <translation>同界</translation>
    </message>
    <message>
        <source>same phylum</source>
        <translation>同门</translation>
    </message>
    <message>
        <source>same class</source>
        <translation>同纲</translation>
    </message>
    <message>
        <source>same order</source>
        <translation>同目</translation>
    </message>
    <message>
        <source>same family</source>
        <translation>同科</translation>
    </message>
    <message>
        <source>same genus</source>
        <translation>同属</translation>
    </message>
    <message>
        <source>other kingdom</source>
        <translation>不同界</translation>
    </message>
    <message>
        <source>other phylum</source>
        <translation>不同门</translation>
    </message>
    <message>
        <source>other class</source>
        <translation>不同纲</translation>
    </message>
    <message>
        <source>other order</source>
        <translation>不同目</translation>
    </message>
    <message>
        <source>other family</source>
        <translation>不同科</translation>
    </message>
    <message>
        <source>other genus</source>
        <translation>不同属</translation>
    </message>
    <message>
        <source>same %1</source>
        <translation>同一 %1</translation>
    </message>
    <message>
        <source>other %1</source>
        <translation>不同 %1</translation>
    </message>
    <message>
        <source>Top-1</source>
        <translation>Top-1</translation>
    </message>
    <message>
        <source>Mean per class</source>
        <translation>类别平均</translation>
    </message>
    <message>
        <source>Severity</source>
        <translation>严重度</translation>
    </message>
    <message>
        <source>HD@1</source>
        <translation>HD@1</translation>
    </message>
    <message>
        <source>The share of photos whose best candidate is right.</source>
        <translation>最佳候选正确的照片所占的比例。</translation>
    </message>
    <message>
        <source>The same share, averaged over the classes that have photos.</source>
        <translation>同一比例在有照片的各类别上的平均值。</translation>
    </message>
    <message>
        <source>The mean distance in the hierarchy between a mistake and the truth. Lower is better, but more small mistakes lower it too, so read it beside the others.</source>
        <translation>错误结果与真实类别在分类体系中的平均距离。越低越好，但小错误增多也会使它降低，因此请结合其他指标来看。</translation>
    </message>
    <message>
        <source>The mean distance between the best candidate and the truth, over all photos. Lower is better.</source>
        <translation>所有照片的最佳候选与真实类别之间的平均距离。越低越好。</translation>
    </message>
    <message>
        <source>kingdom</source>
        <translation>界</translation>
    </message>
    <message>
        <source>phylum</source>
        <translation>门</translation>
    </message>
    <message>
        <source>class</source>
        <translation>纲</translation>
    </message>
    <message>
        <source>order</source>
        <translation>目</translation>
    </message>
    <message>
        <source>family</source>
        <translation>科</translation>
    </message>
    <message>
        <source>genus</source>
        <translation>属</translation>
    </message>
    <message>
        <source>species</source>
        <translation>种</translation>
    </message>
    <message>
        <source>%1%</source>
        <translation>%1%</translation>
    </message>
    <message>
        <source>%L1 to %L2</source>
        <translation>%L1 至 %L2</translation>
    </message>
    <message>
        <source>distance %1</source>
        <translation>距离 %1</translation>
    </message>
    <message>
        <source>Camtrap DP needs the place of “%1”; give its deployment a latitude and a longitude.</source>
        <translation>Camtrap DP 需要“%1”的位置；请为其布设填写纬度和经度。</translation>
    </message>
    <message>
        <source>Camtrap DP needs the time zone of “%1”; give its deployment a UTC offset, such as +02:00.</source>
        <translation>Camtrap DP 需要“%1”的时区；请为其布设填写 UTC 偏移，如 +02:00。</translation>
    </message>
    <message>
        <source>Camtrap DP requires coordinates; blur them instead of leaving them out.</source>
        <translation>Camtrap DP 必须包含坐标；请将坐标模糊处理，而不要省略。</translation>
    </message>
    <message>
        <source>Camtrap DP needs capture times, and none of these photos has one.</source>
        <translation>Camtrap DP 需要拍摄时间，但这些照片都没有。</translation>
    </message>
    <message>
        <source>Before you publish it, put your own contributors, title and sampling design into datapackage.json.</source>
        <translation>发布前，请在 datapackage.json 中填写您自己的贡献者、标题和抽样设计。</translation>
    </message>
    <message>
        <source>Photos left out for want of a capture time: %L1.</source>
        <translation>%L1 张照片因缺少拍摄时间而被略过。</translation>
    </message>
    <message>
        <source>Camtrap DP</source>
        <translation>Camtrap DP</translation>
    </message>
    <message>
        <source>A camera trap data package. Each deployment needs its place and its UTC offset.</source>
        <translation>红外相机数据包。每个布设都需要位置和 UTC 偏移。</translation>
    </message>
    <message>
        <source>%1 is a photo or a project, which this would replace; give another file.</source>
        <translation>%1 是照片或项目，此操作会将其覆盖；请指定其他文件。</translation>
    </message>
    <message>
        <source>%1 exists; give another name, or replace it with --overwrite.</source>
        <translation>%1 已存在；请换一个名称，或用 --overwrite 覆盖。</translation>
    </message>
    <message>
        <source>it cannot be made a folder</source>
        <translation>无法将其创建为文件夹</translation>
    </message>
    <message>
        <source>Names of sites, folders and files are as you gave them; check that they give no place away.</source>
        <translation>位点、文件夹和文件的名称保持原样；请确认它们不会泄露位置。</translation>
    </message>
    <message>
        <source>Its paths start from %1, which is the folder to open in Timelapse.</source>
        <translation>其中的路径以 %1 为起点，请在 Timelapse 中打开该文件夹。</translation>
    </message>
    <message>
        <source>MegaDetector JSON</source>
        <translation>MegaDetector JSON</translation>
    </message>
    <message>
        <source>Recognitions for Timelapse and other tools that read MegaDetector&apos;s format.</source>
        <translation>供 Timelapse 及其他可读取 MegaDetector 格式的工具使用的识别结果。</translation>
    </message>
    <message>
        <source>No photo names an organism, so there are no occurrences to export.</source>
        <translation>没有照片识别出生物，因此没有可导出的出现记录。</translation>
    </message>
    <message>
        <source>Photos left out, since they show people, vehicles or nothing that is named: %L1.</source>
        <translation>%L1 张照片拍到的是人、车辆或未能定名的内容，已略过。</translation>
    </message>
    <message>
        <source>Occurrences without a scientific name, which GBIF requires: %L1. Look up the hierarchy&apos;s names.</source>
        <translation>%L1 条出现记录缺少 GBIF 要求的学名。请查询分类体系中的名称。</translation>
    </message>
    <message>
        <source>Occurrences without a date, which GBIF requires: %L1.</source>
        <translation>%L1 条出现记录缺少 GBIF 要求的日期。</translation>
    </message>
    <message>
        <source>Occurrences without coordinates: %L1. Give each camera&apos;s place under Deployments.</source>
        <translation>%L1 条出现记录缺少坐标。请在“相机布设”中填写每台相机的位置。</translation>
    </message>
    <message>
        <source>Occurrences without a kingdom, by which GBIF tells namesakes apart: %L1.</source>
        <translation>%L1 条出现记录缺少界，GBIF 靠它区分同名分类单元。</translation>
    </message>
    <message>
        <source>Darwin Core occurrences</source>
        <translation>Darwin Core 出现记录</translation>
    </message>
    <message>
        <source>An occurrence for each taxon in each burst, for GBIF: an archive if the name ends in .zip, else a table. People are left out.</source>
        <translation>每组连拍中的每个分类单元生成一条出现记录，供 GBIF 使用：文件名以 .zip 结尾则为压缩包，否则为表格。不包含人。</translation>
    </message>
    <message>
        <source>%1 is left as it is, since it cannot be read (%2).</source>
        <translation>%1 无法读取（%2），因此保持原样。</translation>
    </message>
    <message>
        <source>Sidecars written: %L1 of %L2.</source>
        <translation>已写入附属文件：%L1/%L2。</translation>
    </message>
    <message>
        <source>Keywords in XMP sidecars</source>
        <translation>XMP 附属文件中的关键词</translation>
    </message>
    <message>
        <source>A small file beside each photo, for digiKam, darktable and Lightroom. Those that exist keep all that they hold.</source>
        <translation>在每张照片旁生成一个小文件，供 digiKam、darktable 和 Lightroom 使用。已有附属文件的内容会全部保留。</translation>
    </message>
    <message>
        <source>Copies keep whatever coordinates their files hold, so those cannot be blurred or left out.</source>
        <translation>副本会保留原文件中的坐标，因此无法模糊或省略坐标。</translation>
    </message>
    <message>
        <source>Copies sorted into folders</source>
        <translation>按文件夹归类的副本</translation>
    </message>
    <message>
        <source>A folder for each taxon with copies of its photos, and a table of them all.</source>
        <translation>每个分类单元一个文件夹，存放其照片的副本，另附一份总表。</translation>
    </message>
    <message>
        <source>Table of photos (CSV)</source>
        <translation>照片表（CSV）</translation>
    </message>
    <message>
        <source>A row for each photo or box, for spreadsheets.</source>
        <translation>每张照片或每个目标框一行，供电子表格使用。</translation>
    </message>
    <message>
        <source>Species table (CSV)</source>
        <translation>物种表（CSV）</translation>
    </message>
    <message>
        <source>Photos, independent detections and their rate, for each site and taxon.</source>
        <translation>各位点、各分类单元的照片数、独立探测数及探测率。</translation>
    </message>
    <message>
        <source>Activity (CSV)</source>
        <translation>活动节律（CSV）</translation>
    </message>
    <message>
        <source>Independent detections by site, taxon, date and hour.</source>
        <translation>按位点、分类单元、日期和小时统计的独立探测数。</translation>
    </message>
    <message>
        <source>it is not XMP</source>
        <translation>不是 XMP</translation>
    </message>
    <message>
        <source>line %1 of meta.xml is not valid XML</source>
        <translation>meta.xml 的第 %1 行不是有效的 XML</translation>
    </message>
    <message>
        <source>it has no meta.xml and no table of taxa</source>
        <translation>其中既没有 meta.xml，也没有分类单元表</translation>
    </message>
    <message>
        <source>it lacks the file %1</source>
        <translation>缺少文件 %1</translation>
    </message>
    <message>
        <source>it has no subfolders; give one that has a subfolder for each class</source>
        <translation>其中没有子文件夹；请指定按类别分设子文件夹的文件夹</translation>
    </message>
    <message>
        <source>nothing in it has the rank “%1”</source>
        <translation>其中没有阶元为“%1”的条目</translation>
    </message>
    <message>
        <source>%1 is past the limit of 1 GB; use a part of it.</source>
        <translation>%1 超出 1 GB 的上限；请只使用其中一部分。</translation>
    </message>
    <message>
        <source>all its classes are switched off</source>
        <translation>所有类别都处于停用状态</translation>
    </message>
    <message>
        <source>%1 is not a usable hierarchy: %2.</source>
        <translation>%1 不是可用的分类体系：%2。</translation>
    </message>
    <message>
        <source>Cannot tell the format of %1; end its name with .json, .csv, .nwk or .txt.</source>
        <translation>无法判断 %1 的格式；请使用扩展名 .json、.csv、.nwk 或 .txt。</translation>
    </message>
    <message>
        <source>&quot;domain&quot; has the wrong form; write it as &quot;bird&quot;</source>
        <translation>&quot;domain&quot; 的格式有误；请写成 &quot;bird&quot; 这样的形式</translation>
    </message>
    <message>
        <source>a template has no place for the name; write each as &quot;a photo of a {name}.&quot;</source>
        <translation>有模板未给名称留出位置；每个模板都应写成 &quot;a photo of a {name}.&quot; 这样的形式</translation>
    </message>
    <message>
        <source>it has no classes; list them under &quot;children&quot;</source>
        <translation>其中没有类别；请在 &quot;children&quot; 下列出</translation>
    </message>
    <message>
        <source>the root</source>
        <translation>根节点</translation>
    </message>
    <message>
        <source>a child of “%1”</source>
        <translation>“%1”的一个子节点</translation>
    </message>
    <message>
        <source>%1 has no name; write each node as {&quot;name&quot;: &quot;…&quot;, &quot;children&quot;: […]}</source>
        <translation>%1没有名称；每个节点都应写成 {&quot;name&quot;: &quot;…&quot;, &quot;children&quot;: […]}</translation>
    </message>
    <message>
        <source>&quot;%1&quot; of “%2” has the wrong form; write it as %3</source>
        <translation>“%2”的 &quot;%1&quot; 格式有误；请写成 %3</translation>
    </message>
    <message>
        <source>“%1” lists nodes under &quot;%2&quot;; call that key &quot;children&quot;</source>
        <translation>“%1”在 &quot;%2&quot; 下列出了节点；请将该键改为 &quot;children&quot;</translation>
    </message>
    <message>
        <source>it is neither a tree nor a list; write each node as {&quot;name&quot;: &quot;…&quot;, &quot;children&quot;: […]}</source>
        <translation>它既不是树也不是列表；每个节点都应写成 {&quot;name&quot;: &quot;…&quot;, &quot;children&quot;: […]}</translation>
    </message>
    <message>
        <source>line %1 has another form than the first</source>
        <translation>第 %1 行的格式与第一行不同</translation>
    </message>
    <message>
        <source>the tree breaks off</source>
        <translation>树意外中断</translation>
    </message>
    <message>
        <source>%1 on line %2, at character %3</source>
        <translation>第 %2 行第 %3 个字符处，%1</translation>
    </message>
    <message>
        <source>a quotation mark is never closed</source>
        <translation>引号没有闭合</translation>
    </message>
    <message>
        <source>a comma is missing</source>
        <translation>缺少逗号</translation>
    </message>
    <message>
        <source>the brackets do not match</source>
        <translation>括号不匹配</translation>
    </message>
    <message>
        <source>a tip has no name</source>
        <translation>有末端节点没有名称</translation>
    </message>
    <message>
        <source>“%1” is in other groups on line %2 than on line %3; keep one of them</source>
        <translation>“%1”在第 %2 行和第 %3 行属于不同的类群；请只保留其一</translation>
    </message>
    <message>
        <source>“%1” has two parents, on lines %2 and %3; keep one of them</source>
        <translation>“%1”有两个上级，分别在第 %2 行和第 %3 行；请只保留其一</translation>
    </message>
    <message>
        <source>“%1” is the id of both line %2 and line %3; change one of them</source>
        <translation>第 %2 行和第 %3 行的 ID 都是“%1”；请修改其中之一</translation>
    </message>
    <message>
        <source>“%1” on line %2 is its own ancestor; correct its parent</source>
        <translation>第 %2 行的“%1”成了自己的祖先；请更正其上级</translation>
    </message>
    <message>
        <source>it has no classes</source>
        <translation>其中没有类别</translation>
    </message>
    <message>
        <source>no column is recognised; head them with words such as family, scientific name, name or parent, or say what each holds</source>
        <translation>未能识别任何列；请用 family、scientific name、name 或 parent 等词作列标题，或指明各列的内容</translation>
    </message>
    <message>
        <source>line %1 has more cells than there are headings; put a name with a comma in quotation marks</source>
        <translation>第 %1 行的单元格多于列标题；含逗号的名称请用英文双引号括起</translation>
    </message>
    <message>
        <source>Rows that are not species were left out: %L1, such as “%2”.</source>
        <translation>已略过 %L1 个不是物种的行，如“%2”。</translation>
    </message>
    <message>
        <source>Classes in no group, since their cells are blank: %L1.</source>
        <translation>%L1 个类别因单元格为空而未归入任何类群。</translation>
    </message>
    <message>
        <source>it cannot be read as a spreadsheet; save it again as xlsx, or as CSV</source>
        <translation>无法作为电子表格读取；请重新保存为 xlsx 或 CSV</translation>
    </message>
    <message>
        <source>line %1 is not the id of one of ImageNet&apos;s 1,000 classes; write a name after any other id</source>
        <translation>第 %1 行不是 ImageNet 1,000 个类别之一的 ID；使用其他 ID 时请在其后写上名称</translation>
    </message>
    <message>
        <source>%1 is not a file of counts; give each class as {&quot;name&quot;: &quot;…&quot;, &quot;alternates&quot;: {&quot;a name&quot;: 12}}.</source>
        <translation>%1 不是频次文件；每个类别都应写成 {&quot;name&quot;: &quot;…&quot;, &quot;alternates&quot;: {&quot;a name&quot;: 12}}。</translation>
    </message>
    <message>
        <source>%1 names no class of this hierarchy.</source>
        <translation>%1 未提及此分类体系中的任何类别。</translation>
    </message>
    <message>
        <source>The labels cannot be read: %1; write them as a,b,&quot;c, d&quot;.</source>
        <translation>无法读取标签：%1；请写成 a,b,&quot;c, d&quot; 的形式。</translation>
    </message>
    <message>
        <source>There are no labels; list them with commas between.</source>
        <translation>没有标签；请列出标签，并用英文逗号分隔。</translation>
    </message>
    <message>
        <source>There is no hierarchy “%1”; give the path of a file, or one of: %2.</source>
        <translation>没有分类体系“%1”；请指定文件路径，或以下之一：%2。</translation>
    </message>
    <message>
        <source>%1 is not a table of aliases: %2; correct it and try again.</source>
        <translation>%1 不是别名表：%2；请更正后重试。</translation>
    </message>
    <message>
        <source>“%1” fits several leaves; give the right one an alias of its own.</source>
        <translation>“%1”对应多个叶节点；请为正确的那个设置专属别名。</translation>
    </message>
    <message>
        <source>“%1” is a group, not a leaf; the nearest is “%2”.</source>
        <translation>“%1”是类群而不是叶节点；最接近的是“%2”。</translation>
    </message>
    <message>
        <source>“%1” matches no leaf; the nearest is “%2”.</source>
        <translation>“%1”不匹配任何叶节点；最接近的是“%2”。</translation>
    </message>
    <message>
        <source>found</source>
        <translation>已找到</translation>
    </message>
    <message>
        <source>only similar names</source>
        <translation>只有相似的名称</translation>
    </message>
    <message>
        <source>several have this name</source>
        <translation>有多个同名项</translation>
    </message>
    <message>
        <source>only its group</source>
        <translation>只找到其类群</translation>
    </message>
    <message>
        <source>another class is this too</source>
        <translation>与另一类别相同</translation>
    </message>
    <message>
        <source>not found</source>
        <translation>未找到</translation>
    </message>
    <message>
        <source>it is past the limit of %L1 nodes or %L2 levels; use a part of it</source>
        <translation>超出 %L1 个节点或 %L2 个层级的上限；请只使用其中一部分</translation>
    </message>
    <message>
        <source>its header is damaged or of an unsupported kind</source>
        <translation>文件头已损坏或类型不受支持</translation>
    </message>
    <message>
        <source>it is damaged, cut short or of an unsupported kind</source>
        <translation>文件已损坏、不完整或类型不受支持</translation>
    </message>
    <message>
        <source>The picture cannot be decoded (%1).</source>
        <translation>无法解码图片（%1）。</translation>
    </message>
    <message>
        <source>At %1 × %2 pixels it is past the limit of %3 megapixels; scale it down.</source>
        <translation>图片为 %1 × %2 像素，超出 %3 兆像素的上限；请将其缩小。</translation>
    </message>
    <message>
        <source>Its EXIF data is damaged; what could be read of it was used.</source>
        <translation>EXIF 数据已损坏；已使用其中可读取的部分。</translation>
    </message>
    <message>
        <source>The file is damaged or cut short; what could be read was used.</source>
        <translation>文件已损坏或不完整；已使用可读取的部分。</translation>
    </message>
    <message>
        <source>The video is damaged, or in a format that cannot be decoded.</source>
        <translation>视频已损坏，或其格式无法解码。</translation>
    </message>
    <message>
        <source>The video is damaged or cut short; what could be read was used.</source>
        <translation>视频已损坏或不完整；已使用可读取的部分。</translation>
    </message>
    <message>
        <source>The file is past the limit of 2 GB; scale the picture down.</source>
        <translation>文件超出 2 GB 的上限；请缩小图片。</translation>
    </message>
    <message>
        <source>It is damaged, or not a picture in a supported format.</source>
        <translation>文件已损坏，或不是受支持格式的图片。</translation>
    </message>
    <message>
        <source>The file is not there. If it has moved, open its new folder, and your decisions follow.</source>
        <translation>文件不存在。如已移动，请打开它现在所在的文件夹，您的判定会随之恢复。</translation>
    </message>
    <message>
        <source>It cannot be read (%1).</source>
        <translation>无法读取（%1）。</translation>
    </message>
    <message>
        <source>The file is empty.</source>
        <translation>文件为空。</translation>
    </message>
    <message>
        <source>There is no such file or folder.</source>
        <translation>没有此文件或文件夹。</translation>
    </message>
    <message>
        <source>The folder cannot be read (%1).</source>
        <translation>无法读取文件夹（%1）。</translation>
    </message>
    <message>
        <source>Its name is not valid UTF-8; rename it.</source>
        <translation>其名称不是有效的 UTF-8；请重命名。</translation>
    </message>
    <message>
        <source>It is a broken link, or not an ordinary file.</source>
        <translation>它是失效的链接，或不是普通文件。</translation>
    </message>
    <message>
        <source>Cannot save %1 (%2) in %3 (%4); free some space or set HF_HOME to a writable folder, then try again.</source>
        <translation>无法将 %1（%2）保存到 %3（%4）；请腾出一些空间，或将 HF_HOME 设为可写的文件夹，然后重试。</translation>
    </message>
    <message>
        <source>The download of %1 broke off (%2); check the connection and try again, and it will go on where it stopped.</source>
        <translation>%1 的下载已中断（%2）；请检查网络连接后重试，下载将从中断处继续。</translation>
    </message>
    <message>
        <source>the disk is too full</source>
        <translation>磁盘空间不足</translation>
    </message>
    <message>
        <source>%1 was damaged on the way (its checksum is wrong); try again to download it afresh.</source>
        <translation>%1 在传输中损坏（校验和不符）；请重试以重新下载。</translation>
    </message>
    <message>
        <source>Cannot write %1; check that the folder is writable and has free space.</source>
        <translation>无法写入 %1；请确认文件夹可写且有可用空间。</translation>
    </message>
    <message>
        <source>Cannot delete %1; check its permissions.</source>
        <translation>无法删除 %1；请检查其权限。</translation>
    </message>
    <message>
        <source>The model %1 has no file %2; choose another model.</source>
        <translation>模型 %1 没有文件 %2；请选择其他模型。</translation>
    </message>
    <message>
        <source>The model %1 has not been downloaded, and HF_HUB_OFFLINE forbids it; unset that once, or choose a folder that holds the model.</source>
        <translation>模型 %1 尚未下载，而 HF_HUB_OFFLINE 禁止下载；请暂时取消该变量，或选择存有该模型的文件夹。</translation>
    </message>
    <message>
        <source>Cannot reach %1 to download the model %2 (%3); check the network and proxy settings and try again, or choose a folder that holds the model.</source>
        <translation>无法连接 %1 以下载模型 %2（%3）；请检查网络和代理设置后重试，或选择存有该模型的文件夹。</translation>
    </message>
    <message>
        <source>%1 does not answer like a model hub; sign in to the network if it asks for that, or check the mirror&apos;s address in the settings or in HF_ENDPOINT.</source>
        <translation>%1 的响应不像是模型平台；如果网络要求登录，请先登录，或检查设置或 HF_ENDPOINT 中的镜像地址。</translation>
    </message>
    <message>
        <source>The model hub is busy or down (HTTP %1); try again in a few minutes.</source>
        <translation>模型平台繁忙或已停机（HTTP %1）；请过几分钟再试。</translation>
    </message>
    <message>
        <source>The model %1 is gated; accept its terms on the hub and set HF_TOKEN.</source>
        <translation>模型 %1 需要授权；请在模型平台上接受其条款，并设置 HF_TOKEN。</translation>
    </message>
    <message>
        <source>The hub has no model %1, or refuses access to it (HTTP %2); check the name, and HF_TOKEN if the model is private.</source>
        <translation>模型平台上没有模型 %1，或拒绝访问（HTTP %2）；请检查名称，若是私有模型还请检查 HF_TOKEN。</translation>
    </message>
    <message>
        <source>That is not the address of an LLM server; write it as http://localhost:11434/v1.</source>
        <translation>这不是 LLM 服务器的地址；请写成 http://localhost:11434/v1 的形式。</translation>
    </message>
    <message>
        <source>There is no key for %1; set %2, or enter one in the window&apos;s LLM settings.</source>
        <translation>没有 %1 的密钥；请设置 %2，或在窗口的“LLM 设置”中输入。</translation>
    </message>
    <message>
        <source>%1 lists no models (%2); check the address and the key.</source>
        <translation>%1 未列出任何模型（%2）；请检查地址和密钥。</translation>
    </message>
    <message>
        <source>Taxoscope&apos;s key for %1</source>
        <translation>Taxoscope 用于 %1 的密钥</translation>
    </message>
    <message>
        <source>The system&apos;s keyring cannot keep the key (%1), so it lasts only until you quit.</source>
        <translation>系统密钥环无法保存密钥（%1），因此密钥只保留到退出程序为止。</translation>
    </message>
    <message>
        <source>%1 rejects the setting “%2”, so it is left out.</source>
        <translation>%1 不接受设置“%2”，已将其省略。</translation>
    </message>
    <message>
        <source>Cannot reach %1 (%2); check the address and the network, and try again.</source>
        <translation>无法连接 %1（%2）；请检查地址和网络后重试。</translation>
    </message>
    <message>
        <source>%1 sends no complete answer; check that it is a server of the kind “%2”.</source>
        <translation>%1 未返回完整的回答；请确认它是“%2”类型的服务器。</translation>
    </message>
    <message>
        <source>The credit or quota at %1 is used up (%2); add to it or wait, and try again.</source>
        <translation>%1 的余额或配额已用完（%2）；请充值或稍等，然后重试。</translation>
    </message>
    <message>
        <source>%1 does not answer (%2); check the model&apos;s name and the key, and try again.</source>
        <translation>%1 没有响应（%2）；请检查模型名称和密钥后重试。</translation>
    </message>
    <message>
        <source>iNaturalist knows no place “%1”.</source>
        <translation>iNaturalist 中没有地点“%1”。</translation>
    </message>
    <message>
        <source>“%1” is not one place; write one of: %2.</source>
        <translation>“%1”不能确定唯一的地点；请填写以下之一：%2。</translation>
    </message>
    <message>
        <source>“%1” is not the name of one group on iNaturalist; give its scientific name, such as Aves.</source>
        <translation>“%1”在 iNaturalist 上不能确定唯一的类群；请提供其学名，如 Aves。</translation>
    </message>
    <message>
        <source>That is %L1 species, and iNaturalist lists at most %L2; choose a smaller group or place.</source>
        <translation>共有 %L1 个物种，而 iNaturalist 最多列出 %L2 个；请选择更小的类群或地点。</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%2 的 %1</translation>
    </message>
    <message>
        <source>iNaturalist has no species of “%1” in “%2”.</source>
        <translation>iNaturalist 中没有“%1”在“%2”的物种。</translation>
    </message>
    <message>
        <source>%1 does not answer (%2); check the network and try again. What it has said so far is kept.</source>
        <translation>%1 没有响应（%2）；请检查网络后重试。此前返回的内容已保留。</translation>
    </message>
    <message>
        <source>Descriptions to moderate: %L1, with about %L2 tokens in.</source>
        <translation>待审查的描述：%L1 条，输入约 %L2 个词元。</translation>
    </message>
    <message>
        <source>Closer to %1</source>
        <translation>更接近“%1”</translation>
    </message>
    <message>
        <source>Descriptions on which the LLM gave no readable verdict: %L1; try a larger model.</source>
        <translation>LLM 对 %L1 条描述未给出可解析的结论；请尝试更大的模型。</translation>
    </message>
    <message>
        <source>Shards are missing: %1. Run them again, or merge without them by --partial.</source>
        <translation>缺少分片：%1。请重新运行这些分片，或用 --partial 在缺少它们的情况下合并。</translation>
    </message>
    <message>
        <source>%1 has another model or hierarchy than the first project; merge only parts of one run.</source>
        <translation>%1 的模型或分类体系与第一个项目不同；只能合并同一次运行的各部分。</translation>
    </message>
    <message>
        <source>%1 holds work of yours, which this would replace; give another name.</source>
        <translation>%1 中有您的工作成果，此操作会将其覆盖；请换一个名称。</translation>
    </message>
    <message>
        <source>%1 cannot be opened as a project (%2); choose another file, or a backup of it.</source>
        <translation>无法将 %1 作为项目打开（%2）；请选择其他文件或它的备份。</translation>
    </message>
    <message>
        <source>There is no project %1; it may have been moved or deleted.</source>
        <translation>项目 %1 不存在；它可能已被移动或删除。</translation>
    </message>
    <message>
        <source>%1 is open in another window; close it there first.</source>
        <translation>%1 已在另一个窗口中打开；请先在那里关闭。</translation>
    </message>
    <message>
        <source>%1 is not a Taxoscope project.</source>
        <translation>%1 不是 Taxoscope 项目。</translation>
    </message>
    <message>
        <source>%1 is from a newer Taxoscope; update this one to open it.</source>
        <translation>%1 来自更新版本的 Taxoscope；请升级后再打开。</translation>
    </message>
    <message>
        <source>%1 has no hierarchy yet; choose one in the window.</source>
        <translation>%1 还没有分类体系；请在窗口中选择一个。</translation>
    </message>
    <message>
        <source>it cannot be written</source>
        <translation>无法写入</translation>
    </message>
    <message>
        <source>Changes cannot be stored in %1 (%2); free some space, or save the project elsewhere.</source>
        <translation>无法将更改保存到 %1（%2）；请腾出一些空间，或将项目另存到别处。</translation>
    </message>
    <message>
        <source>A name cannot be empty.</source>
        <translation>名称不能为空。</translation>
    </message>
    <message>
        <source>A template needs {name} in the place of the name.</source>
        <translation>模板中需要用 {name} 标出名称的位置。</translation>
    </message>
    <message>
        <source>Names</source>
        <translation>名称</translation>
    </message>
    <message>
        <source>Templates, for all classes</source>
        <translation>模板（用于所有类别）</translation>
    </message>
    <message>
        <source>That cannot be done, since then %1.</source>
        <translation>无法执行此操作，否则会出现以下问题：%1。</translation>
    </message>
    <message>
        <source>At least one class must stay switched on.</source>
        <translation>至少要有一个类别保持启用。</translation>
    </message>
    <message>
        <source>Another class has that name.</source>
        <translation>已有其他类别使用该名称。</translation>
    </message>
    <message>
        <source>The text</source>
        <translation>所输入的文本</translation>
    </message>
    <message>
        <source>The hierarchy has all of these already.</source>
        <translation>分类体系中已包含所有这些内容。</translation>
    </message>
    <message>
        <source>A group cannot move into itself.</source>
        <translation>不能将类群移入其自身。</translation>
    </message>
    <message>
        <source>Only a group can be capped; answers then name it, and none of its members.</source>
        <translation>只有类群可以限级；限级后，结果只给出该类群，而不给出其成员。</translation>
    </message>
    <message>
        <source>Merge classes with classes, or groups with groups that do not lie within them.</source>
        <translation>类别只能与类别合并，类群只能与互不包含的类群合并。</translation>
    </message>
    <message>
        <source>names, %1% in a template</source>
        <translation>名称（模板占 %1%）</translation>
    </message>
    <message>
        <source>bare names</source>
        <translation>纯名称</translation>
    </message>
    <message>
        <source>%1, drawn %2% toward any descriptions</source>
        <translation>%1，有描述时向描述靠拢 %2%</translation>
    </message>
    <message>
        <source>Your descriptions</source>
        <translation>您的描述</translation>
    </message>
    <message>
        <source>Bundled field marks</source>
        <translation>内置辨识特征</translation>
    </message>
    <message>
        <source>%1 describes no class of this hierarchy; choose the hierarchy that it was written for.</source>
        <translation>%1 未描述此分类体系中的任何类别；请选择与它对应的分类体系。</translation>
    </message>
    <message>
        <source>Names in %1 that match no class: %2, such as “%3”.</source>
        <translation>%1 中有 %2 个名称不匹配任何类别，如“%3”。</translation>
    </message>
    <message>
        <source>%1 is not a file of descriptions (see “%2”); write it as {&quot;class&quot;: [&quot;text&quot;, …], …}.</source>
        <translation>%1 不是描述文件（见“%2”）；请写成 {&quot;class&quot;: [&quot;text&quot;, …], …}。</translation>
    </message>
    <message>
        <source>A refusal</source>
        <translation>拒绝作答</translation>
    </message>
    <message>
        <source>Cut off</source>
        <translation>被截断</translation>
    </message>
    <message>
        <source>Says nothing of looks</source>
        <translation>未描述外观</translation>
    </message>
    <message>
        <source>A duplicate</source>
        <translation>重复</translation>
    </message>
    <message>
        <source>Closer to another class</source>
        <translation>更接近其他类别</translation>
    </message>
    <message>
        <source>Stereotyped or offensive</source>
        <translation>含刻板印象或冒犯内容</translation>
    </message>
    <message>
        <source>Bare names, refined by whatever descriptions there are</source>
        <translation>纯名称，并用现有的描述加以修正</translation>
    </message>
    <message>
        <source>Each name in the hierarchy&apos;s templates, such as “a photo of a …”</source>
        <translation>将各名称套入分类体系的模板，如“a photo of a …”</translation>
    </message>
    <message>
        <source>As clip, but chooses the class with the least expected distance from the truth</source>
        <translation>同 clip，但选择与真实类别的期望距离最小的类别</translation>
    </message>
    <message>
        <source>An LLM&apos;s answers to general questions about each class</source>
        <translation>LLM 对各类别通用问题的回答</translation>
    </message>
    <message>
        <source>An LLM&apos;s comparisons of each class with its relatives in the hierarchy</source>
        <translation>LLM 对各类别与其在分类体系中的近亲所作的比较</translation>
    </message>
    <message>
        <source>Lists of features, in ever closer comparisons along the hierarchy</source>
        <translation>沿分类体系逐级细化比较得到的特征列表</translation>
    </message>
    <message>
        <source>Lists of features, in ever closer comparisons among similar classes</source>
        <translation>在相似类别间逐级细化比较得到的特征列表</translation>
    </message>
    <message>
        <source>“Here is a photo of the …”, with or without an LLM&apos;s features</source>
        <translation>“Here is a photo of the …”，可附带 LLM 给出的特征</translation>
    </message>
    <message>
        <source>An LLM&apos;s list of visible features for each class</source>
        <translation>LLM 为各类别列出的可见特征</translation>
    </message>
    <message>
        <source>These descriptions do not say which group each is of; use all groups, or give a file for each, as in lp=A,ap=B,g=C.</source>
        <translation>这些描述未注明各自属于哪一组；请使用所有组，或为每组各指定一个文件，如 lp=A,ap=B,g=C。</translation>
    </message>
    <message>
        <source>The method %1 needs descriptions of its kind; give a file of them, fetch the published ones, or ask an LLM.</source>
        <translation>方法 %1 需要相应类型的描述；请提供描述文件、获取已发表的描述，或询问 LLM。</translation>
    </message>
    <message>
        <source>Classes that %1 scores by name, for lack of descriptions: %2, such as “%3”.</source>
        <translation>有 %2 个类别缺少描述，%1 将按名称为其评分，如“%3”。</translation>
    </message>
    <message>
        <source>Looking for photos…</source>
        <translation>正在查找照片…</translation>
    </message>
    <message>
        <source>Getting ready…</source>
        <translation>正在准备…</translation>
    </message>
    <message>
        <source>Downloading the model…</source>
        <translation>正在下载模型…</translation>
    </message>
    <message>
        <source>Downloading the model, once: %L1 of %L2 MB</source>
        <translation>正在下载模型（仅需一次）：%L1/%L2 MB</translation>
    </message>
    <message>
        <source>Encoding names and descriptions, once: %L1 of %L2</source>
        <translation>正在编码名称和描述（仅需一次）：%L1/%L2</translation>
    </message>
    <message>
        <source>Asking the LLM: %L1 of %L2</source>
        <translation>正在询问 LLM：%L1/%L2</translation>
    </message>
    <message>
        <source>Looking up: %L1 of %L2</source>
        <translation>正在查询：%L1/%L2</translation>
    </message>
    <message>
        <source>Identifying photos: %L1 of %L2</source>
        <translation>正在识别照片：%L1/%L2</translation>
    </message>
    <message>
        <source>Reading examples: %L1 of %L2</source>
        <translation>正在读取样例：%L1/%L2</translation>
    </message>
    <message>
        <source>Searching frames that look blank: %L1 of %L2</source>
        <translation>正在搜索疑似空拍的画面：%L1/%L2</translation>
    </message>
    <message>
        <source>%L1 more texts were cut likewise.</source>
        <translation>另有 %L1 条文本同样被截断。</translation>
    </message>
    <message>
        <source>Questions: %L1, of which %L2 already had an answer.</source>
        <translation>共 %L1 个问题，其中 %L2 个已有回答。</translation>
    </message>
    <message>
        <source>Questions that %1 refused or left empty: %2, such as one about “%3”; try again, or with another model.</source>
        <translation>%1 拒答或未作答的问题有 %2 个，如关于“%3”的问题；请重试，或换一个模型。</translation>
    </message>
    <message>
        <source>%1 answers nothing, perhaps spending all its tokens on reasoning; choose a model that can answer without reasoning.</source>
        <translation>%1 没有给出任何回答，可能是词元全部用在了推理上；请选择无需推理即可作答的模型。</translation>
    </message>
    <message>
        <source>A text is too long for the model and was cut after “%1”.</source>
        <translation>有一条文本超出模型的长度上限，已在“%1”之后截断。</translation>
    </message>
    <message>
        <source>The example %1 is left out. %2</source>
        <translation>已略过样例 %1。%2</translation>
    </message>
    <message>
        <source>Cannot fetch a photo from %1 (%2); try again.</source>
        <translation>无法从 %1 获取照片（%2）；请重试。</translation>
    </message>
    <message>
        <source>That is %L1 classes, and the limit is %L2; use a part of the hierarchy, or switch the rest off.</source>
        <translation>共有 %L1 个类别，而上限为 %L2 个；请只使用分类体系的一部分，或停用其余类别。</translation>
    </message>
    <message>
        <source>Photos: %L1, with their credits in credits.csv.</source>
        <translation>共 %L1 张照片，署名见 credits.csv。</translation>
    </message>
    <message>
        <source>Classes without a scientific name or an open photo: %L1, such as “%2”.</source>
        <translation>%L1 个类别没有学名或开放许可的照片，如“%2”。</translation>
    </message>
    <message>
        <source>Every class is in a group already.</source>
        <translation>所有类别都已归入类群。</translation>
    </message>
    <message>
        <source>%1 proposed no groups in a form that can be read; try a larger model.</source>
        <translation>%1 未以可解析的形式给出类群建议；请尝试更大的模型。</translation>
    </message>
    <message>
        <source>The model %1 lacks the file %2; add it, or choose another model.</source>
        <translation>模型 %1 缺少文件 %2；请补上该文件，或选择其他模型。</translation>
    </message>
    <message>
        <source>Cannot read %1; check its permissions.</source>
        <translation>无法读取 %1；请检查其权限。</translation>
    </message>
    <message>
        <source>The model file %1 was damaged and has been removed; try again to download it afresh.</source>
        <translation>模型文件 %1 已损坏并已删除；请重试以重新下载。</translation>
    </message>
    <message>
        <source>The model file %1 is damaged; delete it and get it again.</source>
        <translation>模型文件 %1 已损坏；请删除后重新获取。</translation>
    </message>
    <message>
        <source>There is no model “%1”; give a folder, a hub repository (owner/name), or one of: %2.</source>
        <translation>没有模型“%1”；请指定文件夹、模型平台上的仓库（所有者/名称），或以下之一：%2。</translation>
    </message>
    <message>
        <source>The model %1 has no model.safetensors or open_clip_model.safetensors; choose one that has, since other forms of weights can run code.</source>
        <translation>模型 %1 没有 model.safetensors 或 open_clip_model.safetensors；其他格式的权重可能执行代码，请选择含有上述文件的模型。</translation>
    </message>
    <message>
        <source>Cannot fetch the published descriptions from %1 (%2); check the network and try again.</source>
        <translation>无法从 %1 获取已发表的描述（%2）；请检查网络后重试。</translation>
    </message>
    <message>
        <source>Descriptions are published only for the classes of CUB-200, Food-101, UCF-101, SUN-324 and ImageNet; for these, ask an LLM.</source>
        <translation>只有 CUB-200、Food-101、UCF-101、SUN-324 和 ImageNet 的类别有已发表的描述；当前这些类别请询问 LLM。</translation>
    </message>
    <message>
        <source>Questions to ask: %L1. Requests: %L2. Tokens: about %L3 in, and at most %L4 out.</source>
        <translation>待提问题：%L1 个。请求：%L2 次。词元：输入约 %L3，输出最多 %L4。</translation>
    </message>
    <message>
        <source>Chose λ = %1 for %2 on %L3 photos.</source>
        <translation>已根据 %L3 张照片为 %2 选定 λ = %1。</translation>
    </message>
    <message>
        <source>%1, with CRM</source>
        <translation>%1，启用 CRM</translation>
    </message>
    <message>
        <source>Chose for auto: %1. On these %L2 photos HD@1 is %L3 with it, %L4 with names alone, and %L5 in cross-validation.</source>
        <translation>已为 auto 选定：%1。在这 %L2 张照片上，采用该配比时 HD@1 为 %L3，仅用名称时为 %L4，交叉验证中为 %L5。</translation>
    </message>
    <message>
        <source>There is no labelled photo to tune %1 on.</source>
        <translation>没有可用于调优 %1 的已标注照片。</translation>
    </message>
    <message>
        <source>Cannot keep results in the cache %1 (%2), so the next run will be slow again; free some space or set XDG_CACHE_HOME to a writable folder.</source>
        <translation>无法将结果存入缓存 %1（%2），下次运行仍会较慢；请腾出一些空间，或将 XDG_CACHE_HOME 设为可写的文件夹。</translation>
    </message>
    <message>
        <source>Another run is writing %1; wait for it, or choose another file.</source>
        <translation>另一个进程正在写入 %1；请等它完成，或选择其他文件。</translation>
    </message>
    <message>
        <source>The hierarchy has no group “%1” to cap; “hierarchy show” lists its groups.</source>
        <translation>分类体系中没有可限级的类群“%1”；用“hierarchy show”可列出其类群。</translation>
    </message>
    <message>
        <source>Names on the checklist that the hierarchy lacks, which no photo can get: %1, such as “%2”.</source>
        <translation>名录中有 %1 个名称不在分类体系中，照片不会被识别为它们，如“%2”。</translation>
    </message>
    <message>
        <source>“%1” must be a date such as 2026-05-31, or 2026-05-31 14:30</source>
        <translation>“%1”必须是日期，如 2026-05-31 或 2026-05-31 14:30</translation>
    </message>
    <message>
        <source>latitude and longitude must be decimal degrees, such as 51.496 and -4.774</source>
        <translation>纬度和经度必须是十进制度数，如 51.496 和 -4.774</translation>
    </message>
    <message>
        <source>it names no folder</source>
        <translation>未指定文件夹</translation>
    </message>
    <message>
        <source>an offset must be hours and minutes, such as +02:00 or -0:45</source>
        <translation>偏移量必须写成小时和分钟，如 +02:00 或 -0:45</translation>
    </message>
    <message>
        <source>it ends before it starts</source>
        <translation>结束时间早于开始时间</translation>
    </message>
    <message>
        <source>on line %1, %2</source>
        <translation>第 %1 行，%2</translation>
    </message>
    <message>
        <source>for “%1”, %2</source>
        <translation>对于“%1”，%2</translation>
    </message>
    <message>
        <source>%1 is not a table of deployments: %2.</source>
        <translation>%1 不是布设表：%2。</translation>
    </message>
    <message>
        <source>its boxes are in pixels, not in fractions</source>
        <translation>其目标框以像素而非比例表示</translation>
    </message>
    <message>
        <source>%1 is not an output file of MegaDetector or SpeciesNet (%2).</source>
        <translation>%1 不是 MegaDetector 或 SpeciesNet 的输出文件（%2）。</translation>
    </message>
    <message>
        <source>%1 has detections for none of these photos.</source>
        <translation>%1 中没有这些照片的任何检测结果。</translation>
    </message>
    <message>
        <source>Photos without an entry in %1: %2. They are identified as usual.</source>
        <translation>有 %2 张照片在 %1 中没有条目，将照常识别。</translation>
    </message>
    <message>
        <source>Named</source>
        <translation>已定名</translation>
    </message>
    <message>
        <source>Not sure</source>
        <translation>不确定</translation>
    </message>
    <message>
        <source>Blank</source>
        <translation>空拍</translation>
    </message>
    <message>
        <source>None of these</source>
        <translation>均不符</translation>
    </message>
    <message>
        <source>Cannot be read</source>
        <translation>无法读取</translation>
    </message>
    <message>
        <source>Waiting…</source>
        <translation>等待中…</translation>
    </message>
    <message>
        <source>Named photos without a capture time, which count as no detection: %L1.</source>
        <translation>%L1 张已定名的照片没有拍摄时间，不计入探测。</translation>
    </message>
    <message>
        <source>A group counts as no detection at a time when one of its members was named.</source>
        <translation>同一时段内若已定名到某类群的成员，该类群不另计探测。</translation>
    </message>
    <message>
        <source>Where a deployment has no dates, its trap-nights run from its first photo to its last.</source>
        <translation>布设没有起止日期时，其相机日从第一张照片算到最后一张。</translation>
    </message>
    <message>
        <source>Photos that are missing, cannot be read or have no answer yet: %L1.</source>
        <translation>%L1 张照片缺失、无法读取或尚无结果。</translation>
    </message>
    <message>
        <source>Photos from outside their deployment&apos;s dates, which count as no detection: %L1. Check the dates and the clock offset.</source>
        <translation>%L1 张照片拍摄于其布设的起止日期之外，不计入探测。请检查日期和时钟校正。</translation>
    </message>
    <message>
        <source>No photo lies in the deployment “%1”, whose nights still count.</source>
        <translation>布设“%1”中没有照片，但其相机日仍计入。</translation>
    </message>
    <message>
        <source>No deployment has the folder “%1”, so it is a site of its own.</source>
        <translation>文件夹“%1”不属于任何布设，因此单独作为一个位点。</translation>
    </message>
    <message>
        <source>Further notes of this kind: %L1.</source>
        <translation>另有 %L1 条同类说明。</translation>
    </message>
    <message>
        <source>Detections by hour</source>
        <translation>每小时探测数</translation>
    </message>
    <message>
        <source>Detections by day</source>
        <translation>每日探测数</translation>
    </message>
    <message>
        <source>Detections per %L1 days</source>
        <translation>每 %L1 天探测数</translation>
    </message>
    <message>
        <source>mistakes</source>
        <translation>错误</translation>
    </message>
    <message>
        <source>Cannot tell the format of %1; end its name with .png, .svg, .pdf or .csv.</source>
        <translation>无法判断 %1 的格式；请使用扩展名 .png、.svg、.pdf 或 .csv。</translation>
    </message>
    <message>
        <source>%L1%</source>
        <translation>%L1%</translation>
    </message>
    <message>
        <source>Confusion matrix</source>
        <translation>混淆矩阵</translation>
    </message>
    <message>
        <source>Predicted: %1</source>
        <translation>预测：%1</translation>
    </message>
    <message>
        <source>Truth ↓   Predicted →</source>
        <translation>真实 ↓   预测 →</translation>
    </message>
    <message>
        <source>Prec.</source>
        <translation>精确率</translation>
    </message>
    <message>
        <source>Recall</source>
        <translation>召回率</translation>
    </message>
    <message>
        <source>Precision: of the photos put in a group, the share that belong there.
Recall: of a group&apos;s photos, the share that are put there.</source>
        <translation>精确率：归入某类群的照片中，确实属于该类群的比例。
召回率：某类群的照片中，被归入该类群的比例。</translation>
    </message>
    <message>
        <source>something outside %1</source>
        <translation>“%1”以外的类别</translation>
    </message>
    <message>
        <source>anything</source>
        <translation>任意类别</translation>
    </message>
    <message>
        <source>%1 taken for %2</source>
        <translation>%1被认作%2</translation>
    </message>
    <message>
        <source>%1k</source>
        <translation>%1k</translation>
    </message>
    <message>
        <source>%1: %2 of %3</source>
        <translation>%1：%2/%3</translation>
    </message>
    <message>
        <source>%1
Photos: %2. Predicted: %3.</source>
        <translation>%1
照片：%2 张。预测为此项：%3 张。</translation>
    </message>
    <message>
        <source>Collapse %1</source>
        <translation>折叠“%1”</translation>
    </message>
    <message>
        <source>Expand %1</source>
        <translation>展开“%1”</translation>
    </message>
    <message>
        <source>Methods compared; better lies farther out</source>
        <translation>方法比较；越靠外越好</translation>
    </message>
    <message>
        <source>%1 to %2</source>
        <translation>%1 至 %2</translation>
    </message>
    <message>
        <source>%1
From the inner ring to the outer: %2</source>
        <translation>%1
从内圈到外圈：%2</translation>
    </message>
    <message>
        <source>There are none.</source>
        <translation>没有。</translation>
    </message>
    <message>
        <source>%1 taken for %2: %3</source>
        <translation>%1被认作%2：%3</translation>
    </message>
    <message>
        <source>Most confused pairs</source>
        <translation>最易混淆的类别对</translation>
    </message>
    <message>
        <source>Truth → prediction</source>
        <translation>真实 → 预测</translation>
    </message>
    <message>
        <source>Photos</source>
        <translation>照片数</translation>
    </message>
    <message>
        <source>Distance</source>
        <translation>距离</translation>
    </message>
    <message>
        <source>%1
Right: %2 of %3</source>
        <translation>%1
正确：%2/%3</translation>
    </message>
    <message>
        <source>mistakes among %1</source>
        <translation>“%1”中的错误</translation>
    </message>
    <message>
        <source>Accuracy by group</source>
        <translation>各类群的准确率</translation>
    </message>
    <message>
        <source>Weakest first</source>
        <translation>最差的在前</translation>
    </message>
    <message>
        <source>Severity of mistakes</source>
        <translation>错误的严重度</translation>
    </message>
    <message>
        <source>Distance from the truth</source>
        <translation>与真实类别的距离</translation>
    </message>
    <message>
        <source>Mistakes</source>
        <translation>错误数</translation>
    </message>
    <message>
        <source>mistakes at distance %1</source>
        <translation>距离为 %1 的错误</translation>
    </message>
    <message>
        <source>Any taxon</source>
        <translation>不限分类单元</translation>
    </message>
    <message>
        <source>%1 (%2), the group</source>
        <translation>%1（%2），类群</translation>
    </message>
    <message>
        <source>Choose a Class or a Group</source>
        <translation>选择类别或类群</translation>
    </message>
    <message>
        <source>Choose a Class</source>
        <translation>选择类别</translation>
    </message>
    <message>
        <source>Type a name</source>
        <translation>输入名称</translation>
    </message>
    <message>
        <source>Name of the class</source>
        <translation>类别名称</translation>
    </message>
    <message>
        <source>&lt;1%</source>
        <translation>&lt;1%</translation>
    </message>
    <message>
        <source>&gt;99%</source>
        <translation>&gt;99%</translation>
    </message>
    <message>
        <source>Clear</source>
        <translation>清除</translation>
    </message>
    <message>
        <source>Progress</source>
        <translation>进度</translation>
    </message>
    <message>
        <source>Identifies photos against any label hierarchy, without training. The source is under the MIT licence; libraries and models have licences of their own.</source>
        <translation>无需训练，即可按任意标签分类体系识别照片。源代码采用 MIT 许可证；各个库和模型另有各自的许可证。</translation>
    </message>
    <message>
        <source>Device: %1. Cores: %L2. System: %3.</source>
        <translation>设备：%1。核心数：%L2。系统：%3。</translation>
    </message>
    <message>
        <source>If you publish results, please cite the papers whose methods it follows:</source>
        <translation>如发表结果，请引用本软件所依据方法的论文：</translation>
    </message>
    <message>
        <source>The Spanish, French and Chinese interfaces are model-translated.</source>
        <translation>西班牙语、法语和中文界面由模型翻译。</translation>
    </message>
    <message>
        <source>About Taxoscope</source>
        <translation>关于 Taxoscope</translation>
    </message>
    <message>
        <source>C&amp;opy</source>
        <translation>复制(&amp;O)</translation>
    </message>
    <message>
        <source>Run</source>
        <translation>实验</translation>
    </message>
    <message>
        <source>Fixed</source>
        <translation>变对</translation>
    </message>
    <message>
        <source>Broken</source>
        <translation>变错</translation>
    </message>
    <message>
        <source>Difference</source>
        <translation>差异</translation>
    </message>
    <message>
        <source>Results</source>
        <translation>结果</translation>
    </message>
    <message>
        <source>Ranges are 95% confidence intervals.</source>
        <translation>所示范围为 95% 置信区间。</translation>
    </message>
    <message>
        <source>* Tuned on these photos, which flatters it.</source>
        <translation>* 在这些照片上调优过，结果偏乐观。</translation>
    </message>
    <message>
        <source>Against %1</source>
        <translation>与“%1”相比</translation>
    </message>
    <message>
        <source>Truth: %1</source>
        <translation>真实类别：%1</translation>
    </message>
    <message>
        <source>The worst mistakes of %1</source>
        <translation>“%1”最严重的错误</translation>
    </message>
    <message>
        <source>Cannot tell the format of %1; end its name with .pdf or .html.</source>
        <translation>无法判断 %1 的格式；请使用扩展名 .pdf 或 .html。</translation>
    </message>
    <message>
        <source>Mistakes on %1</source>
        <translation>“%1”上的错误</translation>
    </message>
    <message>
        <source>Setting</source>
        <translation>设置项</translation>
    </message>
    <message>
        <source>Value</source>
        <translation>值</translation>
    </message>
    <message>
        <source>Made</source>
        <translation>生成时间</translation>
    </message>
    <message>
        <source>%1, with Taxoscope %2</source>
        <translation>%1，由 Taxoscope %2 生成</translation>
    </message>
    <message>
        <source>Hierarchy</source>
        <translation>分类体系</translation>
    </message>
    <message>
        <source>%1; classes: %2, height: %3</source>
        <translation>%1；类别：%2，树高：%3</translation>
    </message>
    <message>
        <source>Settings</source>
        <translation>设置</translation>
    </message>
    <message>
        <source>What</source>
        <translation>对象</translation>
    </message>
    <message>
        <source>Why</source>
        <translation>原因</translation>
    </message>
    <message>
        <source>Left out: %L1</source>
        <translation>已略过：%L1</translation>
    </message>
    <message>
        <source>Almost certain (%1).</source>
        <translation>几乎可以肯定（%1）。</translation>
    </message>
    <message>
        <source>Very likely (%1).</source>
        <translation>很有可能（%1）。</translation>
    </message>
    <message>
        <source>Likely (%1).</source>
        <translation>较有可能（%1）。</translation>
    </message>
    <message>
        <source>The nearest class is %1.</source>
        <translation>最接近的类别是“%1”。</translation>
    </message>
    <message>
        <source>Best guess: %1.</source>
        <translation>最佳猜测：%1。</translation>
    </message>
    <message>
        <source>Probably %1 (%2).</source>
        <translation>多半是“%1”（%2）。</translation>
    </message>
    <message>
        <source>Best guess: %1 (%2).</source>
        <translation>最佳猜测：%1（%2）。</translation>
    </message>
    <message>
        <source>This group is capped.</source>
        <translation>此类群已限级。</translation>
    </message>
    <message>
        <source>You have named another photo of the same subject.</source>
        <translation>您已为同一对象的另一张照片定名。</translation>
    </message>
    <message>
        <source>From %L1 photos together.</source>
        <translation>综合 %L1 张照片得出。</translation>
    </message>
    <message>
        <source>From another photo of the same subject.</source>
        <translation>根据同一对象的另一张照片得出。</translation>
    </message>
    <message>
        <source>Without colour, dark animals can pass for pale ones.</source>
        <translation>没有色彩时，深色动物可能被认作浅色动物。</translation>
    </message>
    <message>
        <source>Nothing stands out in the whole frame; it is yet to be searched.</source>
        <translation>整幅画面中没有明显目标；尚待局部搜索。</translation>
    </message>
    <message>
        <source>Something may be there, but too little of it to name.</source>
        <translation>画面中可能有目标，但可见部分太少，无法定名。</translation>
    </message>
    <message>
        <source>No class or group stands out.</source>
        <translation>没有明显占优的类别或类群。</translation>
    </message>
    <message>
        <source>The detector found nothing, and the whole frame shows only scenery.</source>
        <translation>检测器未发现目标，整幅画面也只有背景。</translation>
    </message>
    <message>
        <source>A search of the frame found only scenery.</source>
        <translation>搜索画面后只发现背景。</translation>
    </message>
    <message>
        <source>The whole frame shows only scenery. Its parts were not searched.</source>
        <translation>整幅画面只有背景。未进行局部搜索。</translation>
    </message>
    <message>
        <source>It looks like something that this hierarchy lacks.</source>
        <translation>看起来是此分类体系中没有的东西。</translation>
    </message>
    <message>
        <source>Your decision.</source>
        <translation>您的判定。</translation>
    </message>
    <message>
        <source>This hierarchy lacks it.</source>
        <translation>此分类体系中没有它。</translation>
    </message>
    <message>
        <source>The model says: %1.</source>
        <translation>模型的结果：%1。</translation>
    </message>
    <message>
        <source>Not on the checklist.</source>
        <translation>不在名录中。</translation>
    </message>
    <message>
        <source>A strong match that is not on the checklist: %1.</source>
        <translation>有一个高度匹配但不在名录中的类别：%1。</translation>
    </message>
    <message>
        <source>An LLM is optional. It writes descriptions of your classes, and gets names and descriptions, never a photo.</source>
        <translation>LLM 是可选的。它为您的类别撰写描述，只会收到名称和描述，绝不会收到照片。</translation>
    </message>
    <message>
        <source>In use: %1.</source>
        <translation>正在使用：%1。</translation>
    </message>
    <message>
        <source>None is set up.</source>
        <translation>尚未设置。</translation>
    </message>
    <message>
        <source>Choose a &amp;Provider…</source>
        <translation>选择服务商(&amp;P)…</translation>
    </message>
    <message>
        <source>&amp;Models</source>
        <translation>模型(&amp;M)</translation>
    </message>
    <message>
        <source>C&amp;ache</source>
        <translation>缓存(&amp;A)</translation>
    </message>
    <message>
        <source>&amp;LLM</source>
        <translation>&amp;LLM</translation>
    </message>
    <message>
        <source>Labels</source>
        <translation>标签</translation>
    </message>
    <message>
        <source>Classes, on lines or with commas between:</source>
        <translation>类别（每行一个，或用英文逗号分隔）：</translation>
    </message>
    <message>
        <source>Open a Model&apos;s Folder</source>
        <translation>打开模型文件夹</translation>
    </message>
    <message>
        <source>Import a File…</source>
        <translation>导入文件…</translation>
    </message>
    <message>
        <source>Type Labels…</source>
        <translation>输入标签…</translation>
    </message>
    <message>
        <source>Remove This One from the Project…</source>
        <translation>从项目中移除当前分类体系…</translation>
    </message>
    <message>
        <source>A project needs a hierarchy, so choose another one first.</source>
        <translation>项目必须有分类体系，请先选择另一个。</translation>
    </message>
    <message>
        <source>Remove this hierarchy with all that was made for it? That cannot be undone.</source>
        <translation>要移除此分类体系以及为它创建的所有内容吗？此操作无法撤销。</translation>
    </message>
    <message>
        <source>Method</source>
        <translation>方法</translation>
    </message>
    <message>
        <source>Model</source>
        <translation>模型</translation>
    </message>
    <message>
        <source>Open a Folder…</source>
        <translation>打开文件夹…</translation>
    </message>
    <message>
        <source>From Hugging Face…</source>
        <translation>从 Hugging Face 获取…</translation>
    </message>
    <message>
        <source>Repository (owner/name):</source>
        <translation>仓库（所有者/名称）：</translation>
    </message>
    <message>
        <source>&amp;Language</source>
        <translation>语言(&amp;L)</translation>
    </message>
    <message>
        <source>As the &amp;System</source>
        <translation>跟随系统(&amp;S)</translation>
    </message>
    <message>
        <source>&amp;Theme</source>
        <translation>主题(&amp;T)</translation>
    </message>
    <message>
        <source>&amp;Light</source>
        <translation>浅色(&amp;L)</translation>
    </message>
    <message>
        <source>&amp;Dark</source>
        <translation>深色(&amp;D)</translation>
    </message>
    <message>
        <source>&amp;Presentation Mode</source>
        <translation>演示模式(&amp;P)</translation>
    </message>
    <message>
        <source>%1 (not on the checklist)</source>
        <translation>%1（不在名录中）</translation>
    </message>
    <message>
        <source>File</source>
        <translation>文件</translation>
    </message>
    <message>
        <source>Answer</source>
        <translation>结果</translation>
    </message>
    <message>
        <source>Candidates</source>
        <translation>候选</translation>
    </message>
    <message>
        <source>strong</source>
        <translation>高度匹配</translation>
    </message>
    <message>
        <source>No photos were found there.</source>
        <translation>该处未找到照片。</translation>
    </message>
    <message>
        <source>No photo could be used.</source>
        <translation>没有可用的照片。</translation>
    </message>
    <message>
        <source>Descriptions flagged: %L1 of %L2.</source>
        <translation>被标记的描述：%L1/%L2。</translation>
    </message>
    <message>
        <source>There are no descriptions to check; give a file of them with --descriptions.</source>
        <translation>没有可检查的描述；请用 --descriptions 指定描述文件。</translation>
    </message>
    <message>
        <source>%1 is the file being checked; give --cleaned another.</source>
        <translation>%1 是正在检查的文件；请为 --cleaned 指定其他文件。</translation>
    </message>
    <message>
        <source>Skipped %1: %2</source>
        <translation>已跳过 %1：%2</translation>
    </message>
    <message>
        <source>Model %1 on %2</source>
        <translation>模型 %1，运行于 %2</translation>
    </message>
    <message>
        <source>Cannot write the results (%1); free some space and try again.</source>
        <translation>无法写入结果（%1）；请腾出一些空间后重试。</translation>
    </message>
    <message>
        <source>Each level is a batch of up to one question for each class, and depends on the one before.</source>
        <translation>每个层级为一批，对每个类别最多提一个问题，且取决于上一层级。</translation>
    </message>
    <message>
        <source>%1 is empty; put one text on each line.</source>
        <translation>%1 为空；请每行写一条文本。</translation>
    </message>
    <message>
        <source>Line %1 is blank, and gets a row like any other.</source>
        <translation>第 %1 行为空，但会和其他行一样输出一行。</translation>
    </message>
    <message>
        <source>d=%1</source>
        <translation>d=%1</translation>
    </message>
    <message>
        <source>A run with * was tuned on the photos that it is measured on, which flatters it.</source>
        <translation>带 * 的实验是在用于评估的同一批照片上调优的，结果偏乐观。</translation>
    </message>
    <message>
        <source>No prediction in %1 matches a class; map them with --aliases.</source>
        <translation>%1 中没有任何预测与类别匹配；请用 --aliases 进行映射。</translation>
    </message>
    <message>
        <source>Device</source>
        <translation>设备</translation>
    </message>
    <message>
        <source>Arguments</source>
        <translation>参数</translation>
    </message>
    <message>
        <source>With one class there is nothing to explain.</source>
        <translation>只有一个类别，无需解释。</translation>
    </message>
    <message>
        <source>“%1” is switched off, so it has no score to compare.</source>
        <translation>“%1”已停用，因此没有可比较的得分。</translation>
    </message>
    <message>
        <source>Decided boxes are missing, since their photos have moved; open the new folder in the project&apos;s window first.</source>
        <translation>照片已移动，因此缺少已判定的目标框；请先在项目窗口中打开新文件夹。</translation>
    </message>
    <message>
        <source>Classes with only a Latin name, which the model will often miss: %L1. “hierarchy lookup” finds their common names.</source>
        <translation>%L1 个类别只有拉丁学名，模型常会认不出。用“hierarchy lookup”可查找其俗名。</translation>
    </message>
    <message>
        <source>A project carries the cache&apos;s embeddings; leave out --no-cache.</source>
        <translation>项目需要携带缓存中的嵌入向量；请去掉 --no-cache。</translation>
    </message>
    <message>
        <source>%1 is not a folder; give one that has a subfolder for each class.</source>
        <translation>%1 不是文件夹；请指定按类别分设子文件夹的文件夹。</translation>
    </message>
    <message>
        <source>Some of these photos are among the examples, which flatters the result.</source>
        <translation>这些照片中有一部分也是样例，结果会偏乐观。</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>名称</translation>
    </message>
    <message>
        <source>There is no candidate %1 for “%2”; run it without --accept to see them.</source>
        <translation>“%2”没有第 %1 个候选；请去掉 --accept 再运行以查看候选。</translation>
    </message>
    <message>
        <source>Found: %L1 of %L2.</source>
        <translation>已找到：%L1/%L2。</translation>
    </message>
    <message>
        <source>The rest stay as they are, unless you --accept a candidate.</source>
        <translation>其余保持不变，除非您用 --accept 采纳某个候选。</translation>
    </message>
    <message>
        <source>The result is a project; end its name with .%1.</source>
        <translation>结果是一个项目；请使用扩展名 .%1。</translation>
    </message>
    <message>
        <source>
Nodes: %1, leaves: %2, height: %3
</source>
        <translation>
节点：%1，叶节点：%2，树高：%3
</translation>
    </message>
    <message>
        <source>There is no display for the window; use a subcommand, which --help lists.</source>
        <translation>没有可显示窗口的图形环境；请使用子命令，--help 可列出所有子命令。</translation>
    </message>
    <message>
        <source>Tables (*.csv *.tsv *.txt);;All files (*)</source>
        <translation>表格 (*.csv *.tsv *.txt);;所有文件 (*)</translation>
    </message>
    <message>
        <source>Open a Folder with a Subfolder for Each Class</source>
        <translation>打开按类别分设子文件夹的文件夹</translation>
    </message>
    <message>
        <source>usual names</source>
        <translation>常用名称</translation>
    </message>
    <message>
        <source>Lines are 95% intervals.</source>
        <translation>线段为 95% 置信区间。</translation>
    </message>
    <message>
        <source>Photos: %L1.</source>
        <translation>照片：%L1 张。</translation>
    </message>
    <message>
        <source>Fixed: %L1. Broken: %L2.</source>
        <translation>变对：%L1。变错：%L2。</translation>
    </message>
    <message>
        <source>Scores of each run</source>
        <translation>各实验的得分</translation>
    </message>
</context>
<context>
    <name>taxoscope::TreeEditor</name>
    <message>
        <source>&amp;Add Classes…</source>
        <translation>添加类别(&amp;A)…</translation>
    </message>
    <message>
        <source>Add Classes</source>
        <translation>添加类别</translation>
    </message>
    <message>
        <source>A name on each line; indent a line to put it within the one above:</source>
        <translation>每行一个名称；缩进某行可将其归入上一行之下：</translation>
    </message>
    <message>
        <source>&amp;Paste a List</source>
        <translation>粘贴列表(&amp;P)</translation>
    </message>
    <message>
        <source>Paste</source>
        <translation>粘贴</translation>
    </message>
    <message>
        <source>&amp;Rename</source>
        <translation>重命名(&amp;R)</translation>
    </message>
    <message>
        <source>&amp;Edit Names and Rank…</source>
        <translation>编辑名称和阶元(&amp;N)…</translation>
    </message>
    <message>
        <source>Put into a New &amp;Group…</source>
        <translation>归入新类群(&amp;G)…</translation>
    </message>
    <message>
        <source>New Group</source>
        <translation>新建类群</translation>
    </message>
    <message>
        <source>Its name:</source>
        <translation>名称：</translation>
    </message>
    <message>
        <source>Move &amp;Up a Level</source>
        <translation>上移一级(&amp;U)</translation>
    </message>
    <message>
        <source>Move</source>
        <translation>移动</translation>
    </message>
    <message>
        <source>Mo&amp;ve into the Last Selected</source>
        <translation>移入最后选中项(&amp;S)</translation>
    </message>
    <message>
        <source>&amp;Merge into the First Selected</source>
        <translation>合并到最先选中项(&amp;M)</translation>
    </message>
    <message>
        <source>Merge</source>
        <translation>合并</translation>
    </message>
    <message>
        <source>S&amp;witch Off or On</source>
        <translation>停用或启用(&amp;O)</translation>
    </message>
    <message>
        <source>Switch Off</source>
        <translation>停用</translation>
    </message>
    <message>
        <source>Switch On</source>
        <translation>启用</translation>
    </message>
    <message>
        <source>&amp;Cap Answers at This Group, or Not</source>
        <translation>将结果限级到此类群或取消限级(&amp;C)</translation>
    </message>
    <message>
        <source>Lift Cap</source>
        <translation>取消限级</translation>
    </message>
    <message>
        <source>Cap</source>
        <translation>限级</translation>
    </message>
    <message>
        <source>Take Off or Put On the Chec&amp;klist</source>
        <translation>移出或列入名录(&amp;L)</translation>
    </message>
    <message>
        <source>Edit Checklist</source>
        <translation>编辑名录</translation>
    </message>
    <message>
        <source>&amp;Delete</source>
        <translation>删除(&amp;D)</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>删除</translation>
    </message>
    <message>
        <source>Rename</source>
        <translation>重命名</translation>
    </message>
    <message>
        <source>Names and Rank</source>
        <translation>名称和阶元</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>名称</translation>
    </message>
    <message>
        <source>Scientific name</source>
        <translation>学名</translation>
    </message>
    <message>
        <source>Common name (%1)</source>
        <translation>俗名（%1）</translation>
    </message>
    <message>
        <source>Synonyms, with ; between</source>
        <translation>异名（用英文 ; 分隔）</translation>
    </message>
    <message>
        <source>Aliases, with ; between</source>
        <translation>别名（用英文 ; 分隔）</translation>
    </message>
    <message>
        <source>Rank</source>
        <translation>阶元</translation>
    </message>
    <message>
        <source>Edit Names</source>
        <translation>编辑名称</translation>
    </message>
</context>
<context>
    <name>taxoscope::WhyPanel</name>
    <message>
        <source>Each region was covered in turn. The brighter it is, the more that cost the best candidate against the other.</source>
        <translation>各区域已依次遮挡。区域越亮，遮挡它时最佳候选相对另一类别的优势下降得越多。</translation>
    </message>
    <message>
        <source>Texts of the best candidate</source>
        <translation>最佳候选的文本</translation>
    </message>
    <message>
        <source>Texts of the other class</source>
        <translation>另一类别的文本</translation>
    </message>
    <message>
        <source>The brighter a region, the more it decides.</source>
        <translation>区域越亮，对结果的影响越大。</translation>
    </message>
    <message>
        <source>Select a photo to see which regions and texts decide its answer.</source>
        <translation>选择一张照片，查看哪些区域和文本决定了它的结果。</translation>
    </message>
    <message>
        <source>Why %1, and not its label, %2?</source>
        <translation>为什么是“%1”，而不是其标签“%2”？</translation>
    </message>
    <message>
        <source>Why %1, and not the runner-up, %2?</source>
        <translation>为什么是“%1”，而不是排名第二的“%2”？</translation>
    </message>
    <message>
        <source>Covering each region in turn…</source>
        <translation>正在依次遮挡各区域…</translation>
    </message>
    <message>
        <source>For %1</source>
        <translation>支持“%1”</translation>
    </message>
    <message>
        <source>How much more like the photo this text is than the other class&apos;s texts are, on average</source>
        <translation>此文本与照片的相似度，比另一类别各文本的平均值高出多少</translation>
    </message>
</context>
</TS>
