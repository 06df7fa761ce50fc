package pearsort.plc.files;

import java.io.StringWriter;
import javax.xml.parsers.DocumentBuilderFactory;
import javax.xml.parsers.ParserConfigurationException;
import javax.xml.transform.OutputKeys;
import javax.xml.transform.Transformer;
import javax.xml.transform.TransformerException;
import javax.xml.transform.TransformerFactory;
import javax.xml.transform.dom.DOMSource;
import javax.xml.transform.stream.StreamResult;
import org.w3c.dom.Document;
import org.w3c.dom.Element;

/** An element of a document that is being built. Attributes come as names and values by turns. */
record Xml(Element element) {
    static Xml root(String namespace, String name) {
        try {
            Document document = DocumentBuilderFactory.newDefaultInstance()
                    .newDocumentBuilder()
                    .newDocument();
            return new Xml((Element) document.appendChild(document.createElementNS(namespace, name)));
        } catch (ParserConfigurationException e) {
            throw new IllegalStateException(e);
        }
    }

    Xml add(String name, String... attributes) {
        Xml child = addIn(element.getNamespaceURI(), name);
        for (int i = 0; i < attributes.length; i += 2) {
            child.element.setAttribute(attributes[i], attributes[i + 1]);
        }
        return child;
    }

    Xml addIn(String namespace, String name) {
        return new Xml((Element) element.appendChild(element.getOwnerDocument().createElementNS(namespace, name)));
    }

    void text(String text) {
        element.setTextContent(text);
    }

    String document() {
        try {
            Transformer writer = TransformerFactory.newDefaultInstance().newTransformer();
            writer.setOutputProperty(OutputKeys.OMIT_XML_DECLARATION, "yes");
            writer.setOutputProperty(OutputKeys.INDENT, "yes");
            writer.setOutputProperty("{http://xml.apache.org/xslt}indent-amount", "1");
            StringWriter text = new StringWriter();
            writer.transform(new DOMSource(element), new StreamResult(text));
            return "<?xml version=\"1.0\" encoding=\"utf-8\"?>\n" + text;
        } catch (TransformerException e) {
            throw new IllegalStateException(e);
        }
    }
}
