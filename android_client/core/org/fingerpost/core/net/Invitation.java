package org.fingerpost.core.net;

import java.io.UnsupportedEncodingException;
import java.net.URLDecoder;
import java.util.HashMap;
import java.util.Locale;
import java.util.Map;
import org.fingerpost.core.base.Refusal;

/** A server and a one-time code for it, from a link or typed. */
public final class Invitation {
  private static final String LINK_START = "fingerpost://pair";
  private static final int MAX_LINK_LENGTH = 2_000;

  public final Endpoint endpoint;
  public final String code;

  public Invitation(Endpoint endpoint, String code) {
    this.endpoint = endpoint;
    this.code = code;
  }

  public static boolean isLink(String text) {
    return text.trim().toLowerCase(Locale.US).startsWith(LINK_START);
  }

  public static Invitation typed(String address, String code) throws Refusal {
    Endpoint endpoint = Endpoint.parse(address);
    if (code.trim().isEmpty()) {
      throw new Refusal("Type the code that \"fingerpost pair\" prints.");
    }
    return new Invitation(endpoint, code.trim());
  }

  public static Invitation fromLink(String link) throws Refusal {
    Refusal damaged = new Refusal(
        "This pairing link is incomplete or damaged. Make a new one with \"fingerpost pair\".");
    if (!isLink(link) || link.length() > MAX_LINK_LENGTH) {
      throw damaged;
    }
    Map<String, String> fields = new HashMap<>();
    try {
      for (String field : link.substring(link.indexOf('?') + 1).trim().split("&")) {
        String[] nameAndValue = field.split("=", 2);
        if (nameAndValue.length == 2) {
          fields.put(nameAndValue[0], URLDecoder.decode(nameAndValue[1], "UTF-8"));
        }
      }
    } catch (IllegalArgumentException | UnsupportedEncodingException badEscape) {
      throw damaged;
    }
    if (!fields.containsKey("url") || !fields.containsKey("code")) {
      throw damaged;
    }
    Invitation unpinned = typed(fields.get("url"), fields.get("code"));
    String pin = fields.get("pin");
    if (pin == null) {
      return unpinned;
    }
    if (!pin.matches("[0-9a-fA-F]{64}") || unpinned.endpoint.cleartext()) {
      throw damaged;
    }
    return unpinned.pinnedTo(pin.toLowerCase(Locale.US));
  }

  public Invitation pinnedTo(String pin) {
    return new Invitation(new Endpoint(endpoint.address, pin), code);
  }
}
