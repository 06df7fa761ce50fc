package pearsort.plc;

import static java.util.Objects.requireNonNullElse;
import static org.eclipse.milo.opcua.stack.core.types.builtin.unsigned.Unsigned.uint;

import io.netty.channel.ChannelHandlerContext;
import io.netty.channel.ChannelInboundHandlerAdapter;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import org.eclipse.milo.opcua.stack.core.StatusCodes;
import org.eclipse.milo.opcua.stack.core.UaException;
import org.eclipse.milo.opcua.stack.core.types.builtin.StatusCode;
import org.eclipse.milo.opcua.stack.transport.client.tcp.OpcTcpClientTransportConfigBuilder;
import org.eclipse.milo.opcua.stack.transport.client.uasc.UascClientAcknowledgeHandler;

/** Every wait for the PLC has a deadline, and every failure becomes a sentence. */
final class Waits {
    static final int CONNECT_MILLIS = 5000;
    static final int CALL_MILLIS = 2000;

    /** Short, because an attempt that began before the PLC was back holds up the next. */
    private static final int HELLO_MILLIS = 1500;

    private Waits() {}

    static <T> T await(CompletableFuture<T> answer, int millis, String problem, String mend) throws PlcException {
        try {
            return answer.get(millis, TimeUnit.MILLISECONDS);
        } catch (TimeoutException e) {
            throw new PlcException(problem + " (timed out); " + mend + ".", e);
        } catch (ExecutionException e) {
            throw new PlcException(problem + " (" + cause(e) + "); " + mend + ".", e);
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            throw new PlcException(problem + " (interrupted).", e);
        }
    }

    static String cause(Throwable failure) {
        return UaException.extractStatusCode(failure)
                .map(Waits::name)
                .orElseGet(() -> requireNonNullElse(
                        requireNonNullElse(failure.getCause(), failure).getMessage(), "closed"));
    }

    static String name(StatusCode status) {
        return StatusCodes.lookup(status.getValue())
                .map(nameAndText -> nameAndText[0])
                .orElse(status.toString());
    }

    static OpcTcpClientTransportConfigBuilder limit(OpcTcpClientTransportConfigBuilder transport) {
        return transport
                .setConnectTimeout(uint(HELLO_MILLIS))
                .setAcknowledgeTimeout(uint(HELLO_MILLIS))
                .setChannelPipelineCustomizer(pipeline -> pipeline.addFirst(new HangUpBeforeHello()));
    }

    /** A PLC that is starting may accept a socket and close it, and Milo would still wait for its answer. */
    private static final class HangUpBeforeHello extends ChannelInboundHandlerAdapter {
        @Override
        public void channelInactive(ChannelHandlerContext context) {
            if (context.pipeline().get(UascClientAcknowledgeHandler.class) != null) {
                context.fireExceptionCaught(new UaException(StatusCodes.Bad_CommunicationError));
            }
            context.fireChannelInactive();
        }
    }
}
