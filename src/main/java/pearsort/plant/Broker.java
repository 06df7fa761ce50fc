package pearsort.plant;

import com.hivemq.client.mqtt.MqttClient;
import com.hivemq.client.mqtt.MqttClientSslConfig;
import com.hivemq.client.mqtt.datatypes.MqttQos;
import com.hivemq.client.mqtt.mqtt3.Mqtt3AsyncClient;
import com.hivemq.client.mqtt.mqtt3.Mqtt3ClientBuilder;
import com.hivemq.client.mqtt.mqtt3.message.publish.Mqtt3Publish;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.security.GeneralSecurityException;
import java.security.KeyStore;
import java.security.cert.X509Certificate;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.Future;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import java.util.function.Supplier;
import javax.net.ssl.TrustManagerFactory;
import org.jspecify.annotations.Nullable;
import pearsort.config.StationSettings;
import pearsort.journal.AlarmBoard;
import pearsort.journal.AlarmRecord;
import pearsort.journal.Chore;
import pearsort.journal.Json;
import pearsort.journal.Records;
import pearsort.journal.Report;
import pearsort.journal.Reports;
import pearsort.journal.Trouble;
import pearsort.support.TextFiles;

/**
 * Publishes lot results, alarms and the status over MQTT, from a thread of its own. Nothing is queued here: the
 * journal knows which reports a broker has taken, and the alarm board what has changed.
 */
public final class Broker implements AutoCloseable {
    private static final long PAUSE_MILLIS = 500;
    private static final long PATIENCE_SECONDS = 5;
    private static final long RETRY_NANOS = TimeUnit.SECONDS.toNanos(3);
    private static final long STATUS_NANOS = TimeUnit.SECONDS.toNanos(5);
    private static final int KEEP_ALIVE_SECONDS = 15;

    private final String topic;
    private final Records records;
    private final Supplier<Status> status;
    private final Mqtt3AsyncClient client;
    private final Chore chore = new Chore("mqtt", PAUSE_MILLIS, this::round);
    private long nextTryNanos = System.nanoTime();
    private long nextStatusNanos = nextTryNanos;
    private long alarmsSent;
    /** On a full disk, the journal cannot note what has been sent. */
    private long lotLastSent;

    public Broker(StationSettings.Mqtt settings, Records records, Supplier<Status> status) {
        topic = settings.topic();
        this.records = records;
        this.status = status;
        Mqtt3ClientBuilder builder = MqttClient.builder()
                .useMqttVersion3()
                .identifier("pearsort" + Passwords.random(7))
                .transportConfig()
                .serverHost(settings.host())
                .serverPort(settings.port())
                .socketConnectTimeout(PATIENCE_SECONDS - 1, TimeUnit.SECONDS)
                .mqttConnectTimeout(PATIENCE_SECONDS - 1, TimeUnit.SECONDS)
                // It must be set here: beside a transport config, the client's own sslConfig is silently ignored.
                .sslConfig(settings.usesTls() ? tls(settings.authority()) : null)
                .applyTransportConfig()
                .willPublish(message("online", false, true));

        if (settings.username() != null) {
            String password = settings.passwordFile() == null
                    ? ""
                    : TextFiles.read(settings.passwordFile(), "password file")
                            .lines()
                            .findFirst()
                            .orElse("");
            builder = builder.simpleAuth()
                    .username(settings.username())
                    .password(password.getBytes(StandardCharsets.UTF_8))
                    .applySimpleAuth();
        }
        client = builder.buildAsync();
        chore.start();
    }

    private static MqttClientSslConfig tls(@Nullable Path authority) {
        return MqttClientSslConfig.builder()
                .trustManagerFactory(authority == null ? null : trust(authority))
                .build();
    }

    private static TrustManagerFactory trust(Path authority) {
        try {
            KeyStore store = Identity.emptyStore();
            for (X509Certificate certificate : Identity.certificates(authority)) {
                store.setCertificateEntry("authority" + store.size(), certificate);
            }
            TrustManagerFactory factory = TrustManagerFactory.getInstance(TrustManagerFactory.getDefaultAlgorithm());
            factory.init(store);
            return factory;
        } catch (GeneralSecurityException | IOException e) {
            throw new IllegalStateException(e);
        }
    }

    private void round() {
        if (System.nanoTime() - nextTryNanos < 0) {
            return;
        }
        try {
            if (!client.getState().isConnected()) {
                await(client.connectWith().keepAlive(KEEP_ALIVE_SECONDS).send());
                await(client.publish(message("online", true, true)));
                nextStatusNanos = System.nanoTime();
            }
            sendNews();
            records.alarms().clear(Trouble.BROKER_UNREACHABLE);
            sendLot();
        } catch (InterruptedException closing) {
            Thread.currentThread().interrupt();
        } catch (ExecutionException | TimeoutException e) {

            records.alarms()
                    .raise(
                            Trouble.BROKER_UNREACHABLE,
                            e instanceof TimeoutException
                                    ? "no answer"
                                    : rootOf(e).getMessage());
            nextTryNanos = System.nanoTime() + RETRY_NANOS;
        }
    }

    private static Throwable rootOf(Throwable failure) {
        return failure.getCause() == null ? failure : rootOf(failure.getCause());
    }

    private void sendNews() throws ExecutionException, TimeoutException, InterruptedException {
        AlarmBoard.Changes changes = records.alarms().since(alarmsSent);
        for (AlarmRecord alarm : changes.alarms()) {
            await(client.publish(message("alarms", alarm, false)));
        }
        alarmsSent = changes.revision();
        if (!changes.alarms().isEmpty() || System.nanoTime() - nextStatusNanos >= 0) {
            await(client.publish(message("status", status.get(), true)));
            nextStatusNanos = System.nanoTime() + STATUS_NANOS;
        }
    }

    private void sendLot() throws ExecutionException, TimeoutException, InterruptedException {
        Reports reports = records.archive().reports();
        Report report = reports.nextUnpublished().orElse(null);
        if (report != null) {
            if (report.lot().id() != lotLastSent) {
                await(client.publish(message("lots/" + report.lot().id(), report, true)));
                lotLastSent = report.lot().id();
            }
            reports.markPublished(lotLastSent);
        }
    }

    private Mqtt3Publish message(String subtopic, Object content, boolean isRetained) {
        return Mqtt3Publish.builder()
                .topic(topic + "/" + subtopic)
                .qos(MqttQos.AT_LEAST_ONCE)
                .retain(isRetained)
                .payload(Json.write(content).getBytes(StandardCharsets.UTF_8))
                .build();
    }

    private static void await(Future<?> answer) throws ExecutionException, TimeoutException, InterruptedException {
        answer.get(PATIENCE_SECONDS, TimeUnit.SECONDS);
    }

    /** A broker that is gone already will publish our will instead. */
    @Override
    public void close() {
        chore.interrupt();
        chore.close();
        if (client.getState().isConnected()) {
            client.publish(message("online", false, true))
                    .thenCompose(sent -> client.disconnect())
                    .handle((done, failure) -> true)
                    .completeOnTimeout(true, 1, TimeUnit.SECONDS)
                    .join();
        }
    }
}
