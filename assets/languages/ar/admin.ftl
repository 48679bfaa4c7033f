## The menu
admin = الإدارة
admin-play = الألعاب والصف
admin-kiosk = الصوت والضوء واللغة
admin-usb = ذاكرة USB
admin-care = الصيانة
admin-yes = نعم
admin-no = لا
admin-wait = لحظة. يرجى ترك الذاكرة في مكانها.
admin-failed = لم ينجح ذلك
admin-amount = { $name }: { $value }
admin-never = أبدًا
admin-always = دائمًا
admin-seconds = { $number } ث
admin-minutes = { $count } د

## Games and class
admin-level = مستوى الموسيقى
admin-deck = بطاقات الموسيقى
admin-value-first-steps = البداية: بلا قفزات
admin-value-five-up = خمس صعودًا من دو الوسطى
admin-value-five-down = خمس نزولًا من دو الوسطى
admin-value-staff = المدرج كله
admin-value-ledger = الخطوط الإضافية
admin-value-listening = بالسمع
admin-games = الألعاب المتاحة
admin-class = الصف
admin-session = أرقام التلاميذ
admin-pupils = عدد التلاميذ
admin-station-minutes = الثنائي التالي بعد
admin-clear-class = مسح الصف
admin-pack = الصور
admin-built-in = المشاهد المدمجة
admin-profile = نوع المكان
admin-value-classroom = صف دراسي
admin-value-museum = متحف
admin-value-library = مكتبة
admin-timers = المؤقتات
admin-idle-seconds = هل من أحد؟
admin-look-times = وقت النظر
admin-rest-seconds = السكون بعد
admin-hours = ساعات العمل
admin-rules = القواعد
admin-clef = المفتاح
admin-value-treble = صول
admin-value-bass = فا
admin-value-both = كلاهما
admin-names = أسماء النغمات
admin-value-none = بلا أسماء
admin-value-letters = C D E
admin-value-do-re-mi = دو ري مي
admin-mistakes = عند الخطأ
admin-value-retry = محاولة أخرى
admin-value-lose-move = تضيع الحركة
admin-rounds = عدد الجولات
admin-hints = التلميحات
admin-gaps = إظهار الثغرات
admin-track = الطريق
admin-equal-turns = أدوار متساوية
admin-together = سباق جماعي
admin-rotate = تدوير الشاشة

## Sound
admin-volume = مستوى الصوت
admin-brightness = سطوع الحلقة
admin-language = اللغة
admin-speech = النطق
admin-access = سهولة الوصول
admin-scanning = زر واحد
admin-scan-seconds = سرعة التنقل
admin-high-contrast = تباين عالٍ
admin-reduced-motion = حركة أقل
admin-colour-questions = أسئلة الألوان
admin-clock = التاريخ والوقت
admin-year = السنة
admin-month = الشهر
admin-day = اليوم
admin-hour = الساعة
admin-minute = الدقيقة
admin-code = الرمز
admin-enter-code = الرمز
admin-new-code = رمز جديد
admin-code-again = مرة أخرى
admin-no-code = بلا رمز
admin-codes-differ = الرمزان مختلفان، فلم يتغير شيء.
admin-code-wrong = ليس هذا هو الرمز. إن ضاع، ففي دليل المعلم طريقة مسحه بذاكرة USB.
admin-code-forgotten = الملف الذي في الذاكرة مسح الرمز.

## USB stick
admin-no-stick = يرجى إدخال ذاكرة USB، والانتظار بضع ثوانٍ، ثم المحاولة ثانية.
admin-import = إضافة صور
admin-no-packs = ليس في الذاكرة مجلد صور.
admin-starter = إنشاء جدول أسئلة
admin-no-starters = لكل مجلد صور في الذاكرة جدول بالفعل.
admin-sheet-written = هذا الجدول الآن في الذاكرة. يمكن ملء ما يلزم منه على حاسوب، ثم إضافة الصور من جديد.
admin-loose-pictures = صور في الذاكرة
admin-all-folders = كلها
admin-also-imported = أضيفت أيضًا: «{ $name }».
admin-not-imported = لم تُضف: «{ $name }».
admin-imported = يعرض سباق الصور الآن «{ $name }». يمكن إخراج الذاكرة.
admin-export = حفظ التقرير
admin-written = تم الحفظ في الذاكرة
admin-back-up = نسخ احتياطي
admin-restore = استعادة
admin-no-backups = ليس في الذاكرة نسخة احتياطية. يبحث الجهاز حتى عمق مجلدين.
admin-restore-sure = هل تحل هذه النسخة محل الإعدادات والصور والأغاني والإحصاءات؟
admin-restored = تمت الاستعادة. تسري تغييرات التوصيل عند التشغيل التالي.
admin-written-in-part = تم الحفظ جزئيًا
admin-card-damaged = ما يلي تالف في بطاقة الجهاز، فلم يُحفظ:
admin-card-behind = ليس في النسخة إلا ما في بطاقة الجهاز.
admin-restored-in-part = تمت الاستعادة جزئيًا
admin-backup-damaged = ما يلي تالف أو مفقود في النسخة:
admin-rest-restored = استُعيد الباقي. تسري تغييرات التوصيل عند التشغيل التالي.
admin-lost-settings = الإعدادات
admin-lost-edits = آخر التغييرات في settings.toml
admin-lost-class = تقدم التلاميذ
admin-lost-statistics = الإحصاءات
admin-lost-rows = جزء من الإحصاءات
admin-lost-packs = مجموعات الصور
admin-lost-pack = المجموعة «{ $name }»
admin-lost-pictures = صور من «{ $name }» وعددها { $count }: { $pictures }
admin-kept-own = { $part }: يحتفظ الجهاز بما لديه.
admin-remove-pack = حذف صور
admin-none-installed = لا توجد مجموعة مثبتة.
admin-remove-sure = حذف «{ $name }»؟

## Songs
admin-tunes = الألحان
admin-value-mixed = أغانٍ وألحان مولّدة
admin-value-composed = ألحان مولّدة
admin-value-songs = الأغاني المدمجة
admin-add-songs = إضافة أغانٍ
admin-no-songs = ليس في الذاكرة أغانٍ. يلزم ملفات ABC أو MusicXML، أو ملف نصي (txt) فيه أسطر مثل هذا:
admin-songs-added = يعزف سباق الألحان الآن «{ $name }». يمكن إخراج الذاكرة.
admin-songs-unsuited = أضيف «{ $name }»، لكن أغانيه لا تناسب المستوى، فتُعزف ألحان أخرى. يرجى اختيار مستوى آخر.
admin-songs-counted = الأغاني المضافة: { $added }. لهذا المستوى: { $suiting }. المتروكة: { $left }.
admin-remove-songs = حذف أغانٍ
admin-no-songbooks = لا يوجد كتاب أغانٍ مثبت.
admin-lost-songbooks = كتب الأغاني
admin-lost-songbook = كتاب الأغاني «{ $name }»
admin-songs-example = Hot Cross Buns: E D C- | E D C-

## Care
admin-faults = الأعطال
admin-fault-count = { $count ->
    [zero] لا أعطال
    [one] عطل واحد
    [two] عطلان
    [few] { $count } أعطال
    [many] { $count } عطلًا
   *[other] { $count } عطل
}
admin-no-faults = كل شيء يعمل.
admin-under-voltage = مصدر الطاقة ضعيف. يرجى استعمال المحوّل الرسمي.
admin-clock-unset = التاريخ غير مضبوط، فساعات العمل معطلة والإحصاءات بلا تواريخ.
admin-self-test = فحص ذاتي
admin-press-lit = هل مصباحه مضاء؟ يرجى ضغطه.
admin-press = يرجى ضغط هذا الزر.
admin-button-silent = { $button }: لم تصل ضغطة. يرجى فحص أسلاكه.
admin-button-crossed = { $button }: وصلت الضغطة من «{ $other }». هل الأسلاك متبادلة؟
admin-buttons-fine = الأزرار السبعة كلها تعمل.
admin-test-leds = هل تضيء الأضواء واحدًا بعد آخر؟
admin-test-colour = الحلقة كلها: { $colour }
admin-test-speaker = هل تُسمع ثماني نغمات وكلام؟
admin-statistics = الإحصاءات
admin-count-games = ألعاب بدأت: { $begun }. اكتملت: { $finished }.
admin-count-answers = الإجابات الأولى: { $answers }. الصحيحة: { $right }.
admin-count-minutes = دقائق اللعب: { $count }.
admin-count-presses = الضغطات: { $presses }
admin-button-count = { $button } { $number }
admin-see-report = الرسوم البيانية في التقرير، ويمكن حفظه في ذاكرة USB.
admin-off = الأزرار الموقوفة
admin-credits = شكر وتقدير
admin-credit-own = برنامج Look & Listen مفتوح المصدر، برخصة MIT.
admin-credit-art = الصور: Twemoji، من Twitter, Inc. ومساهمين آخرين، برخصة CC BY 4.0. غُيّرت بعض الألوان.
admin-credit-music = الرموز الموسيقية: Bravura، من Steinberg، برخصة SIL Open Font License، عن طريق Verovio.
admin-credit-type = الخط: Lexend، من Lexend Project، برخصة SIL Open Font License.
admin-credit-voice = النطق: eSpeak NG و Piper، برخصة GPL.
admin-reset = إعادة الضبط
admin-reset-settings = الإعدادات
admin-reset-settings-sure = العودة إلى الإعدادات الأصلية؟ تبقى التوصيلات كما هي.
admin-reset-statistics-sure = بدء الإحصاءات من جديد؟ تُحفظ القديمة جانبًا.
admin-login = تسجيل الدخول
admin-login-sure = الدخول بلوحة مفاتيح؟ للعودة تُكتب كلمة exit.
admin-shut-down = إيقاف التشغيل
admin-shut-down-sure = إيقاف تشغيل الجهاز؟
admin-shutting-down = يمكن فصل الكهرباء بعد أن تنطفئ الشاشة.
