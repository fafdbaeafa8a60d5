# make apk     the signed app, as fingerpost.apk
# make test    the core's JUnit suite, on this computer's JVM

APK ?= fingerpost.apk
BUILD ?= build
# Android installs an update only if it is signed with the same key, so keep a copy of this file.
KEYSTORE ?= $(or $(XDG_CONFIG_HOME),$(HOME)/.config)/fingerpost/android-signing.p12
export KEYSTORE_PASSWORD ?= fingerpost
ANDROID_TOOLS ?= /usr/local/share/fingerpost-android
JARS ?= /usr/share/java

VERSION := $(shell sed -n 's/^version = "\(.*\)"/\1/p' ../pyproject.toml)
VERSION_CODE := $(shell echo $(VERSION) | awk -F. '{ print $$1 * 10000 + $$2 * 100 + $$3 }')
MIN_SDK := $(shell sed -n 's/.*minSdkVersion="\([0-9]*\)".*/\1/p' AndroidManifest.xml)

newest = $(shell ls -d "$(ANDROID_HOME)"/$(1) 2>/dev/null | sort -V | tail -n 1)
D8 := $(if $(ANDROID_HOME),$(call newest,build-tools/*/d8))
ifneq ($(D8),)
  BIN := $(shell dirname "$(D8)")/
  PLATFORM := $(call newest,platforms/android-[0-9]*/android.jar)
  FRAMEWORK := $(PLATFORM)
  DEX = "$(D8)" --release --min-api $(MIN_SDK) --lib "$(PLATFORM)" --output $(1) $(2)
else
  PLATFORM := $(ANDROID_TOOLS)/android.jar
  # That jar is Android 6, whose resources lack foregroundServiceType.
  FRAMEWORK := /usr/share/android-framework-res/framework-res.apk
  DEX = java -cp "$(ANDROID_TOOLS)/dx.jar" com.android.dx.command.Main --dex \
    --min-sdk-version=$(MIN_SDK) --output=$(1)/classes.dex $(2)
endif

CORE := $(sort $(shell find core -name '*.java'))
APP := $(sort $(shell find app -name '*.java'))
TESTS := $(sort $(shell find test -name '*.java'))
SUITES := $(subst /,.,$(patsubst test/%.java,%,$(filter %Test.java,$(TESTS))))
LIBRARIES := $(JARS)/com.android.json.jar:$(JARS)/sqlite-jdbc.jar:$(JARS)/junit4.jar
JAVAC := javac -J-XX:TieredStopAtLevel=1 -encoding UTF-8 -Xlint:all,-options,-path,-deprecation,-classfile

.PHONY: apk test classpath clean
.DELETE_ON_ERROR:

apk: $(BUILD)/unsigned.apk
	@test -f "$(KEYSTORE)" || { umask 077 && mkdir -p "$$(dirname "$(KEYSTORE)")" && \
	  keytool -genkeypair -keystore "$(KEYSTORE)" -storepass:env KEYSTORE_PASSWORD \
	    -alias fingerpost -keyalg RSA -keysize 2048 -validity 36500 -dname CN=Fingerpost && \
	  echo "Made a signing key in $(KEYSTORE). Keep it: updates need it."; }
	"$(BIN)apksigner" sign --ks "$(KEYSTORE)" --ks-pass env:KEYSTORE_PASSWORD \
	  --v4-signing-enabled false --out "$(APK)" $<

$(BUILD)/unsigned.apk: $(CORE) $(APP) $(shell find res -type f) AndroidManifest.xml ../pyproject.toml
	@test -f "$(PLATFORM)" || { echo "No Android platform found. Set ANDROID_HOME to an SDK," \
	  "or on Debian 12 run android_client/install-tools.sh as root." >&2; exit 1; }
	rm -rf $(BUILD)/apk && mkdir -p $(BUILD)/apk/classes
	"$(BIN)aapt2" compile --dir res -o $(BUILD)/apk/resources.zip
	"$(BIN)aapt2" link -I "$(FRAMEWORK)" --manifest AndroidManifest.xml --java $(BUILD)/apk/java \
	  --version-code $(VERSION_CODE) --version-name $(VERSION) -0 arsc \
	  -o $(BUILD)/apk/unaligned.apk $(BUILD)/apk/resources.zip
	@$(JAVAC) -source 8 -target 8 -bootclasspath "$(PLATFORM)" -d $(BUILD)/apk/classes \
	  $(CORE) $(APP) $(BUILD)/apk/java/org/fingerpost/app/R.java
	jar cf $(BUILD)/apk/classes.jar -C $(BUILD)/apk/classes .
	$(call DEX,$(BUILD)/apk,$(BUILD)/apk/classes.jar)
	cd $(BUILD)/apk && "$(BIN)aapt" add unaligned.apk classes.dex >/dev/null
	"$(BIN)zipalign" -f 4 $(BUILD)/apk/unaligned.apk $@

# Compiled without android.jar, which keeps the core free of the platform.
$(BUILD)/test/compiled: $(CORE) $(TESTS)
	@rm -rf $(@D) && mkdir -p $(@D)
	@$(JAVAC) -cp $(LIBRARIES) -d $(@D) $^
	@touch $@

test: $(BUILD)/test/compiled
	@java -XX:TieredStopAtLevel=1 -cp $(<D):$(LIBRARIES) org.junit.runner.JUnitCore $(SUITES)

# For running the core from other tests.
classpath: $(BUILD)/test/compiled
	@echo $(abspath $(<D)):$(LIBRARIES)

clean:
	rm -rf $(BUILD) $(APK)
